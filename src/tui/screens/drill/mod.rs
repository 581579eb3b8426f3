//! The drill screen, and the list of drills.

mod actions;
mod attempt;
mod chooser;
mod edit;
mod page;
mod run;
#[cfg(test)]
mod tests;
mod view;
mod workings;

use std::time::Duration;

use ratatui::layout::{Rect, Size};

pub use self::chooser::Drills;

use self::actions::Action;
use self::attempt::{Attempt, Showing};
use self::run::{Run, Source};
use super::lesson::LessonScreen;
use super::play::Cursor;
use super::standings::Standings;
use crate::board::{Digit, Position};
use crate::game::{Colour, Stage};
use crate::learn::course::Topic;
use crate::learn::drill::{ClaimKind, Drill, Task};
use crate::learn::marking::Marking;
use crate::learn::progress::Grade;
use crate::step::{Level, Technique};
use crate::tui::board::{Filter, frame_cells};
use crate::tui::context::Context;
use crate::tui::keys::{Key, KeyTable};
use crate::tui::message::Mouse;
use crate::tui::screen::{Canvas, Screen};
use crate::tui::widgets::{BoardPane, Movement, TextPanel, cycle};

/// What a digit key does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    Answer(ClaimKind),
    Colour,
}

pub struct DrillScreen {
    run: Run,
    drill: Drill,
    /// The technique in a sentence, if the drill names it.
    idea: String,
    attempt: Attempt,
    standing: Standings,
    cursor: Cursor,
    /// Until then the digit under it is not picked out, since that would look like a clue.
    cursor_moved: bool,
    claim: ClaimKind,
    colouring: bool,
    colour: Colour,
    filter: Filter,
    /// The next digit chooses the filter.
    choosing_filter: bool,
    text: TextPanel,
    /// When the attempt's time was last moved on. `None` while another screen is on top.
    ticked: Option<Duration>,
    pane: BoardPane,
}

impl DrillScreen {
    /// Opens an endless run of drills on a technique, or says that it has none.
    pub fn open<S: Screen>(technique: Technique, cx: &mut Context<S>) {
        Self::open_run(Source::Technique(technique), cx);
    }

    pub fn open_practice<S: Screen>(cx: &mut Context<S>) {
        Standings::read(cx, |_, standings, cx| {
            Self::open_run(Source::Practice(standings.plan(cx.settings()).drills()), cx)
        });
    }

    /// A single drill on any position. With no technique, any step as simple as the simplest will do.
    pub fn at(position: Position, technique: Option<Technique>) -> Self {
        Self::new(Run::new(Source::Given), Drill { position, task: technique.map_or(Task::Open, Task::Named) })
    }

    fn open_run<S: Screen>(source: Source, cx: &mut Context<S>) {
        let run = Run::new(source);
        match run.drill() {
            Some(drill) => cx.open(Self::new(run, drill)),
            None => cx.toast(run.why_empty()),
        }
    }

    fn new(run: Run, drill: Drill) -> Self {
        Self {
            run,
            claim: first_claim(&drill),
            idea: page::idea(&drill),
            drill,
            attempt: Attempt::default(),
            standing: Standings::default(),
            cursor: Cursor::default(),
            cursor_moved: false,
            colouring: false,
            colour: Colour::ALL[0],
            filter: Filter::None,
            choosing_filter: false,
            text: TextPanel::default(),
            ticked: None,
            pane: BoardPane::default(),
        }
    }

    fn mode(&self) -> Mode {
        if self.colouring { Mode::Colour } else { Mode::Answer(self.claim) }
    }

    fn takes_edits(&self) -> bool {
        match &self.attempt.showing {
            Showing::Task | Showing::Help => true,
            Showing::Marked(marked) => marked.mark.grade() != Grade::Right,
            Showing::Waiting { .. } | Showing::Summary => false,
        }
    }

    fn read_progress(&mut self, cx: &mut Context<Self>) {
        Standings::read(cx, |screen, standing, _| screen.standing = standing);
    }

    fn go_on(&mut self, cx: &mut Context<Self>) {
        if self.attempt.help.is_some() {
            self.keep_result(self.drill.technique(), Grade::Wrong, cx);
        }
        self.run.index += 1;
        (self.colouring, self.filter) = (false, Filter::None);
        match self.run.drill() {
            Some(drill) => {
                self.idea = page::idea(&drill);
                (self.claim, self.drill, self.attempt) = (first_claim(&drill), drill, Attempt::default());
                self.cursor.jump(self.cursor.cell);
                self.cursor_moved = false;
                self.show(Showing::Task);
            }
            None if !self.run.counts() || self.run.results.is_empty() => cx.close(),
            None if matches!(self.attempt.showing, Showing::Summary) => cx.close(),
            None => self.show(Showing::Summary),
        }
    }

    /// The filters give way to an explanation, so asking for one puts the explanation away.
    fn set_filter(&mut self, filter: Filter) {
        self.filter = filter;
        self.show(Showing::Task);
    }
}

/// The singles place a digit. Nearly everything else removes candidates.
fn first_claim(drill: &Drill) -> ClaimKind {
    match drill.task {
        Task::Named(Technique::Bug) => ClaimKind::Place,
        Task::Named(technique) | Task::Mixed(technique) if technique.level() == Level::Easy => ClaimKind::Place,
        _ => ClaimKind::Strike,
    }
}

impl Screen for DrillScreen {
    type Action = Action;

    const KEYS: KeyTable<Action> = actions::KEYS;

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        if let Showing::Waiting { queue, .. } = &mut self.attempt.showing {
            return queue.push(action);
        }
        let choosing_filter = std::mem::take(&mut self.choosing_filter);
        self.cursor_moved |= matches!(action, Action::Move(_) | Action::Extend(_));
        let rules = self.drill.position.rules();
        match action {
            Action::Move(direction) => self.cursor.step(direction, cx.settings().wrap_cursor, rules),
            Action::Extend(direction) => self.cursor.extend(direction, rules),
            Action::Select => self.cursor.pick(self.cursor.cell),
            Action::Digit(digit) if choosing_filter => self.set_filter(Filter::Digit(digit)),
            Action::Digit(digit) => self.write_digit(digit, self.mode(), cx),
            Action::Erase => self.erase(),
            Action::Strike => (self.claim, self.colouring) = (ClaimKind::Strike, false),
            Action::Place => (self.claim, self.colouring) = (ClaimKind::Place, false),
            Action::Undo if self.attempt.pad.undo() => self.back_to_work(),
            Action::Undo => cx.toast("Nothing to undo."),
            Action::Redo if self.attempt.pad.redo() => self.back_to_work(),
            Action::Redo => cx.toast("Nothing to redo."),
            Action::Submit => self.submit(cx),
            Action::Retry => self.retry(),
            Action::GoOn | Action::Skip => self.go_on(cx),
            Action::Help => self.help(cx),
            Action::Lesson => {
                self.technique_on_show().into_iter().for_each(|it| LessonScreen::open(Topic::of(it), None, cx))
            }
            Action::Turn(by) => self.turn(by, cx),
            Action::Scroll(movement) => self.text.go(movement),
            Action::FilterDigit if matches!(self.filter, Filter::Digit(_)) => self.set_filter(Filter::None),
            Action::FilterDigit => self.choosing_filter = !choosing_filter,
            Action::StepFilter(by) => self.set_filter(self.filter.step(by, rules)),
            Action::FilterPairs if self.filter == Filter::Pairs => self.set_filter(Filter::None),
            Action::FilterPairs => self.set_filter(Filter::Pairs),
            Action::Colour => {
                self.colouring = !self.colouring;
                self.show(Showing::Task);
            }
            Action::StepColour(by) => self.colour = cycle(&Colour::ALL, self.colour, by),
            Action::Paint => self.paint(),
            Action::ClearColours => self.change(|workings| {
                workings.cell_colours.clear();
                workings.mark_colours.clear();
            }),
        }
        let wanted = match action {
            Action::Move(_) | Action::Extend(_) | Action::Retry => vec![self.cursor.cell],
            Action::Help | Action::Turn(_) => frame_cells(&self.page().frame, self.drill.position.rules()),
            _ => return,
        };
        self.pane.reveal(wanted);
    }

    fn offers(&self, action: Action) -> bool {
        let showing = &self.attempt.showing;
        let (mark, waiting) = (self.marked().map(|marked| &marked.mark), matches!(showing, Showing::Waiting { .. }));
        let answer_shown = matches!(showing, Showing::Help) && self.attempt.help == Some(Stage::Conclusion);
        let given_up = answer_shown && self.attempt.pad.now.answer.is_empty();
        match action {
            Action::Scroll(_) => self.text.overflows(),
            Action::GoOn => {
                given_up || matches!(showing, Showing::Summary) || matches!(mark, Some(Marking::Sound { .. }))
            }
            _ if matches!(showing, Showing::Summary) => false,
            Action::Retry => matches!(mark, Some(Marking::Wrong { .. })),
            Action::Submit => mark.is_none() && !self.colouring && !given_up,
            Action::Skip | Action::Help => true,
            Action::Lesson => self.technique_on_show().is_some(),
            Action::Turn(_) => waiting || mark.is_some() || matches!(showing, Showing::Help),
            _ if !waiting && !self.takes_edits() => false,
            Action::Place => self.claim == ClaimKind::Strike,
            Action::Strike => self.claim == ClaimKind::Place,
            Action::Paint | Action::StepColour(_) => self.colouring,
            Action::StepFilter(_) => !self.colouring,
            _ => true,
        }
    }

    fn read_key(&self, key: &Key) -> Option<Action> {
        let digits = self.drill.position.rules().digits();
        let digit = Digit::from_symbol(key.character()?).filter(|&digit| digits.contains(digit));
        digit.map(Action::Digit).filter(|&action| self.offers(action))
    }

    fn bar(&self) -> Vec<Action> {
        let mut bar = vec![Action::Scroll(Movement::PageDown)];
        bar.extend_from_slice(match self.mode() {
            Mode::Colour => &[Action::Colour, Action::Undo, Action::ClearColours, Action::FilterDigit],
            Mode::Answer(_) => &[
                Action::Place,
                Action::Strike,
                Action::FilterDigit,
                Action::FilterPairs,
                Action::Colour,
                Action::Undo,
                Action::Skip,
            ],
        });
        bar
    }

    fn badge(&self) -> Option<&'static str> {
        self.takes_edits().then_some(match self.mode() {
            Mode::Answer(ClaimKind::Strike) => "STRIKE",
            Mode::Answer(ClaimKind::Place) => "PLACE",
            Mode::Colour => "COLOUR",
        })
    }

    fn about(&self) -> &'static [&'static str] {
        actions::ABOUT
    }

    fn least_size(&self) -> Size {
        self.pane.least_size(self.drill.position.rules())
    }

    fn shown(&mut self, cx: &mut Context<Self>) {
        self.ticked = Some(cx.now());
        self.read_progress(cx);
    }

    fn hidden(&mut self, _cx: &mut Context<Self>) {
        self.ticked = None;
    }

    /// Puts away one thing at a time, and leaves only when there is none.
    fn back(&mut self, cx: &mut Context<Self>) {
        let finished = self.offers(Action::GoOn);
        if self.choosing_filter {
            self.choosing_filter = false;
        } else if finished {
            cx.close();
        } else if !matches!(self.attempt.showing, Showing::Task) {
            self.show(Showing::Task);
        } else if !self.cursor.selection.is_empty() {
            self.cursor.jump(self.cursor.cell);
        } else if self.colouring {
            self.colouring = false;
        } else if self.filter != Filter::None {
            self.filter = Filter::None;
        } else {
            cx.close();
        }
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        if !self.pane.wheel(mouse) {
            self.point(mouse, self.pane.hit(mouse), cx);
        }
    }

    fn tick(&mut self, cx: &mut Context<Self>) {
        if let Some(before) = self.ticked.replace(cx.now()).filter(|_| self.attempt.grade.is_none()) {
            self.attempt.time += cx.now().saturating_sub(before);
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        self.draw_drill(area, canvas);
    }
}
