//! The drill screen.

mod attempt;
mod page;
#[cfg(test)]
mod tests;
mod view;
mod workings;

use std::time::Duration;

use self::attempt::{Attempt, Showing};
use crate::board::Cell;
use crate::budget::{Budget, Stopped};
use crate::game::Stage;
use crate::learn::drill::{ClaimKind, Drill, Task};
use crate::learn::marking::{self, Marking};
use crate::learn::progress::{Grade, Progress};
use crate::learn::run::{Run, Source};
use crate::step::{Level, Technique};
use crate::store;
use crate::tui::editor::{ABOUT_THE_MOUSE, Edit, Editor, Mode};
use crate::tui::idea::{Opening, Outcome};
use crate::tui::prelude::*;
use crate::tui::standings::Standings;
use crate::tui::viewer::{Lead, Viewer};

pub struct DrillScreen {
    run: Run,
    attempt: Attempt,
    standing: Standings,
    /// Its digit mode places, and its pencil mode strikes out.
    editor: Editor,
    /// Until the cursor leaves it, the digit there is not picked out, since that would look like a clue.
    first_cell: Option<Cell>,
}

impl DrillScreen {
    /// The keys that answer the drill on show rightly, from wherever the cursor is.
    #[cfg(test)]
    pub fn right_answer(&self) -> String {
        let (drill, rules) = (&self.attempt.drill, self.attempt.drill.position.rules());
        let step = drill.model_answer(&Budget::unlimited()).unwrap().unwrap();
        let (claims, pen) = if step.place.is_empty() { (step.remove, Mode::Pencil) } else { (step.place, Mode::Digit) };
        let typed = claims
            .iter()
            .map(|it| format!("/ {} {} {} ", rules.row_of(it.cell) + 1, rules.column_of(it.cell) + 1, it.digit));
        format!("{}{}Enter", if self.editor.pen == pen { "" } else { "p " }, typed.collect::<String>())
    }

    /// Fails with the reason why there is no drill.
    pub fn new(source: Source) -> Result<Self, &'static str> {
        let run = Run::new(source);
        let drill = run.drill().ok_or(run.why_empty())?;
        Ok(Self::at(run, drill))
    }

    fn at(run: Run, drill: Drill) -> Self {
        let (editor, standing) = (editor_for(&drill), Standings::default());
        Self { run, first_cell: Some(editor.cursor.cell), editor, attempt: Attempt::new(drill), standing }
    }

    fn read_progress(cx: &mut Context<Self>) {
        Standings::read(cx, |screen, standing, _| screen.standing = standing);
    }

    fn edit(&mut self, edit: Edit, cx: &mut Context<Self>) {
        let Attempt { pad, drill, .. } = &mut self.attempt;
        match pad.edit(edit, &drill.position) {
            Ok(()) => self.attempt.back_to_work(),
            Err(digit) => cx.toast(format!("There is no {digit} pencilled here.")),
        }
    }

    fn go_on(&mut self, cx: &mut Context<Self>) {
        // In a test, a position that is passed over is a miss.
        if self.attempt.help.is_some() || self.run.exam().is_some() {
            self.keep_result(self.attempt.drill.technique(), Grade::Wrong, cx);
        }
        self.run.index += 1;
        match self.run.drill() {
            Some(drill) => {
                let cell = self.editor.cursor.cell;
                (self.editor, self.first_cell) = (editor_for(&drill), Some(cell));
                self.editor.cursor.jump(cell);
                self.attempt = Attempt::new(drill);
            }
            None if !self.run.counts() || self.run.results.is_empty() => cx.close(),
            None => {
                let passed = self.run.exam().map(|exam| exam.passed(&self.run.grades())).unwrap_or_default();
                cx.update_document(move |progress: &mut Progress| {
                    progress.note_practice(store::now());
                    passed.into_iter().for_each(|stretch| progress.pass(stretch.milestone()));
                });
                Self::read_progress(cx);
                self.attempt.showing = Showing::Summary;
            }
        }
    }

    /// Takes back the claim that failed, and leaves the rest.
    fn retry(&mut self) {
        if let Some(&Marking::Wrong { candidate, .. }) = self.attempt.marked().map(|marked| &marked.mark) {
            self.editor.cursor.jump(candidate.cell);
            self.attempt.pad.change(|workings| workings.answer.withdraw(candidate));
            self.attempt.back_to_work();
        }
    }

    fn submit(&mut self, cx: &mut Context<Self>) {
        let answer = self.attempt.pad.now.answer.clone();
        if answer.is_empty() {
            return cx.advise("Strike out or place a candidate first. Press {hint} for a hint, or {skip} to skip.");
        }
        let mark = move |drill: &Drill, budget: &Budget| marking::mark(drill, &answer, budget);
        self.work_out(mark, cx, |screen, mark, cx| {
            let (technique, grade) = (mark.counts_for(&screen.attempt.drill), screen.attempt.take_mark(mark));
            screen.keep_result(technique, grade, cx);
        });
    }

    fn try_idea(&mut self, cx: &mut Context<Self>) {
        let on_close = Some(cx.reply(|Self { attempt, .. }, Outcome { helped, time, .. }, _| {
            attempt.help = attempt.help.max(helped.then_some(Stage::Pattern));
            attempt.time += if attempt.grade.is_none() { time } else { Duration::ZERO };
        }));
        let cursor = self.editor.cursor.cell;
        cx.open(Route::Idea(Opening { cursor, on_close, ..Opening::on(&self.attempt.drill.position) }));
    }

    /// Turns a page of whatever is on show, or opens the help.
    fn turn(&mut self, command: Command, cx: &mut Context<Self>) {
        let attempt = &mut self.attempt;
        if let Some(viewer) = attempt.viewer() {
            viewer.act(command);
            attempt.help = attempt.help.max(attempt.hint.as_ref().map(Viewer::stage));
            if attempt.help == Some(Stage::Conclusion) {
                self.keep_result(self.attempt.drill.technique(), Grade::Wrong, cx);
            }
        } else if command == Command::Hint && attempt.hint.is_some() {
            attempt.showing = Showing::Help;
        } else if command == Command::Hint {
            self.work_out(Drill::model_answer, cx, |Self { attempt, .. }, step, _| {
                let lead = if matches!(attempt.drill.task, Task::Named(_)) { Lead::NamedHint } else { Lead::Hint };
                attempt.hint = Some(Viewer::new(attempt.drill.position.clone(), step, lead));
                (attempt.help, attempt.showing) = (Some(Stage::Where), Showing::Help);
            });
        }
    }

    /// Only the first result of a position is kept.
    fn keep_result(&mut self, technique: Option<Technique>, grade: Grade, cx: &mut Context<Self>) {
        if self.attempt.grade.is_some() {
            return;
        }
        self.attempt.grade = Some(grade);
        self.run.results.push((technique, grade));
        if let Some(technique) = technique.filter(|_| self.run.counts()) {
            let time = self.attempt.time;
            cx.update_document(move |progress: &mut Progress| progress.add_drill(technique, grade, time, store::now()));
            Self::read_progress(cx);
        }
    }

    fn work_out<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Drill, &Budget) -> Result<Option<T>, Stopped> + Send + 'static,
        cx: &mut Context<Self>,
        then: impl FnOnce(&mut Self, T, &mut Context<Self>) + 'static,
    ) {
        let drill = self.attempt.drill.clone();
        let finish = move |screen: &mut Self, outcome, cx: &mut Context<Self>| {
            let Showing::Waiting(waiting) = std::mem::take(&mut screen.attempt.showing) else { return };
            match outcome {
                Ok(Some(value)) => then(screen, value, cx),
                Ok(None) => cx.toast("No step of this kind applies in this position."),
                Err(_) => cx.toast("The search reached its limit before it had an answer."),
            }
            screen.catch_up(waiting.queue, cx);
        };
        self.attempt.showing =
            Showing::Waiting(cx.spawn(Budget::LOGIC, move |budget| work(&drill, budget), finish).awaited());
    }
}

fn editor_for(drill: &Drill) -> Editor {
    let mut editor = Editor::new(drill.position.rules());
    editor.pen = if first_claim(drill) == ClaimKind::Place { Mode::Digit } else { Mode::Pencil };
    editor
}

/// The singles place a digit. Nearly everything else removes candidates.
fn first_claim(drill: &Drill) -> ClaimKind {
    match drill.task {
        Task::Named(technique) if technique.properties().places => ClaimKind::Place,
        Task::Mixed(technique) if technique.level() == Level::Easy => ClaimKind::Place,
        _ => ClaimKind::Strike,
    }
}

impl Screen for DrillScreen {
    const KEYS: &Layer = layers::DRILL;
    const ABOUT: &[&str] = &[
        "Find the technique on the board, strike out what it removes or place what it proves, and submit. \
         In pencil mode a digit strikes out, and otherwise it places; again takes that back. \
         Any instance counts. Only your first answer to a position changes your mastery.",
        ABOUT_THE_MOUSE,
    ];

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        use Command::*;
        if let Showing::Waiting(waiting) = &mut self.attempt.showing {
            return waiting.queue.push(command);
        }
        let filter = self.editor.filter;
        if let Some(edit) = self.editor.act(command, cx.settings()) {
            return self.edit(edit, cx);
        }
        // Filters and colours give way to an explanation, so asking for one puts the explanation away.
        if command == Colour || self.editor.filter != filter {
            self.attempt.showing = Showing::Task;
        }
        match command {
            Undo if self.attempt.pad.undo() => self.attempt.back_to_work(),
            Undo => cx.toast("Nothing to undo."),
            Redo if self.attempt.pad.redo() => self.attempt.back_to_work(),
            Redo => cx.toast("Nothing to redo."),
            TryIdea => self.try_idea(cx),
            Next => Standings::open_next(cx),
            Submit => self.submit(cx),
            Retry => self.retry(),
            GoOn | Skip => self.go_on(cx),
            Hint | NextPart | PreviousPart | First | Last => self.turn(command, cx),
            Lesson => self.attempt.technique_on_show().into_iter().for_each(|it| cx.open(Route::lesson(it))),
            _ => {}
        }
    }

    fn offers(&self, command: Command) -> bool {
        use Command::*;
        let (attempt, mark) = (&self.attempt, self.attempt.marked().map(|marked| &marked.mark));
        match command {
            PageUp | PageDown | Zoom => self.editor.offers(command),
            _ if matches!(attempt.showing, Showing::Summary) => command == Next,
            Next => false,
            GoOn => attempt.is_over(),
            Retry => matches!(mark, Some(Marking::Wrong { .. })),
            Submit => mark.is_none() && !self.editor.colouring && !attempt.is_over(),
            Skip | TryIdea | Hint | NextPart | PreviousPart | First | Last => true,
            Lesson => attempt.technique_on_show().is_some(),
            _ => {
                (attempt.takes_edits() || matches!(attempt.showing, Showing::Waiting(_))) && self.editor.offers(command)
            }
        }
    }

    fn bar(&self) -> Vec<Button> {
        let other = if self.editor.pen == Mode::Pencil { "place" } else { "strike out" };
        match self.editor.colouring {
            true => buttons![PageDown = "read on", PageUp = "earlier", Colour, Undo, ClearColours, ShowDigit],
            false => {
                buttons![
                    PageDown = "read on",
                    PageUp = "earlier",
                    Pencil = other,
                    TryIdea,
                    ShowDigit,
                    Pairs,
                    Colour,
                    Undo,
                    Skip
                ]
            }
        }
    }

    fn badge(&self) -> Option<&'static str> {
        self.attempt.takes_edits().then_some(match self.editor.mode() {
            Mode::Pencil | Mode::Corner => "STRIKE",
            Mode::Digit => "PLACE",
            Mode::Colour => "COLOUR",
        })
    }

    fn least_size(&self) -> Size {
        self.editor.least_size()
    }

    fn shown(&mut self, cx: &mut Context<Self>) {
        Self::read_progress(cx);
    }

    /// Puts away one thing at a time, and leaves only when there is none.
    fn back(&mut self, cx: &mut Context<Self>) {
        let is_at_task = matches!(self.attempt.showing, Showing::Task);
        if self.editor.prompt.is_none() && !is_at_task && !self.attempt.is_over() {
            self.attempt.showing = Showing::Task;
        } else if self.editor.prompt.is_none() && !is_at_task || !self.editor.back() {
            cx.close();
        }
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        if let Some(edit) = self.editor.mouse(mouse).filter(|_| self.attempt.takes_edits()) {
            self.edit(edit, cx);
        }
    }

    fn tick(&mut self, passed: Duration, _: &mut Context<Self>) {
        if self.attempt.grade.is_none() {
            self.attempt.time += passed;
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        self.first_cell.take_if(|cell| *cell != self.editor.cursor.cell);
        let page = page::on_show(self, canvas.settings).offered(self);
        let mut view = view::board(&self.attempt, &self.editor, &page.frame, canvas.settings);
        view.highlight_same &= self.first_cell.is_none();
        let side = self.editor.draw(&mut view, area, canvas);
        let rest = view::draw_status(self, &view, side, canvas);
        self.editor.pane.draw_page(&page, &view.rules, rest, canvas);
    }
}
