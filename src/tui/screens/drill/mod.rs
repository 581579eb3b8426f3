//! The drill screen.

mod attempt;
mod page;
mod session;
#[cfg(test)]
mod tests;
mod view;
mod workings;

use self::attempt::{Attempt, Showing};
use crate::board::Cell;
use crate::game::Stage;
use crate::learn::drill::{Drill, Task};
use crate::learn::guide::Assignment;
use crate::learn::marking::{self, Marking};
use crate::learn::progress::Grade;
use crate::learn::ramp::Rung;
use crate::learn::run::{Run, Source};
use crate::step::Claim;
use crate::tui::editor::{ABOUT_THE_MOUSE, Edit, Editor, Mode};
use crate::tui::idea::{Opening, Outcome};
use crate::tui::prelude::*;
use crate::tui::standings::Standings;
use crate::tui::viewer::{Lead, Viewer};

pub struct DrillScreen {
    run: Run,
    attempt: Attempt,
    standing: Standings,
    /// What the course has next, once the progress has been read.
    next: Option<Assignment>,
    /// Its digit mode places, and its pencil mode strikes out.
    editor: Editor,
    /// Until the cursor leaves it, the digit there is not picked out, since that would look like a clue.
    first_cell: Option<Cell>,
    /// False while the next position is being fitted to the learner's rung.
    is_dealt: bool,
    /// The best score before the timed round that has just ended.
    best_before: usize,
}

impl DrillScreen {
    /// The keys that answer the drill on show rightly, from wherever the cursor is.
    #[cfg(test)]
    pub fn right_answer(&self) -> String {
        let drill = &self.attempt.drill;
        let Some(step) = drill.model_answer(&Budget::unlimited()).unwrap() else { return "x".to_owned() };
        let (claims, pen) = if step.place.is_empty() { (step.remove, Mode::Pencil) } else { (step.place, Mode::Digit) };
        let typed = claims.iter().map(|&it| crate::tui::harness::pick(&drill.position, it) + " ");
        format!("{}{}Enter", if self.editor.pen == pen { "" } else { "p " }, typed.collect::<String>())
    }

    /// Fails with the reason why there is no drill.
    pub fn new(source: Source) -> Result<Self, &'static str> {
        let run = Run::new(source);
        let drill = run.drill().ok_or(run.why_empty())?;
        let (editor, attempt, standing) = (editor_for(&drill), Attempt::new(drill), Standings::default());
        Ok(Self { run, attempt, standing, next: None, editor, first_cell: None, is_dealt: false, best_before: 0 })
    }

    /// The singles come before pencil marks and colours are taught, so their drills do not speak of modes.
    fn is_plain(&self) -> bool {
        let drill = &self.attempt.drill;
        !drill.shows_marks && asks_to_place(drill) && self.editor.mode() == Mode::Digit
    }

    fn read_progress(cx: &mut Context<Self>) {
        Standings::read(cx, |screen, standing, cx| {
            (screen.next, screen.standing) = (Some(standing.next(cx.settings())), standing);
            if !screen.is_dealt && matches!(screen.attempt.showing, Showing::Task) {
                screen.deal(screen.attempt.drill.clone(), cx);
            }
        });
    }

    fn edit(&mut self, edit: Edit, cx: &mut Context<Self>) {
        let Attempt { pad, drill, .. } = &mut self.attempt;
        match pad.edit(edit, drill) {
            Ok(()) => self.attempt.back_to_work(),
            Err(digit) if drill.shows_marks => cx.toast(format!("There is no {digit} pencilled here.")),
            Err(digit) => cx.toast(format!("The digits on the board already rule out {digit} here.")),
        }
    }

    /// Takes back the claims that failed, and leaves the rest.
    fn retry(&mut self) {
        let failed = self.attempt.marked().map(|marked| marked.mark.failed()).unwrap_or_default();
        failed.first().into_iter().for_each(|first| self.editor.cursor.jump(first.cell));
        self.attempt.pad.change(|workings| workings.answer.withdraw(|candidate| failed.contains(candidate)));
        self.attempt.back_to_work();
    }

    fn submit(&mut self, cx: &mut Context<Self>) {
        let answer = self.attempt.pad.now.answer.clone();
        if answer.is_empty() {
            let what = if self.attempt.drill.shows_marks { "Strike out or place a candidate" } else { "Type a digit" };
            let hint = if self.offers(Command::Hint) { "{hint} for a hint, or " } else { "" };
            return cx.advise(&format!("{what} first. Press {hint}{{skip}} to skip."));
        }
        self.work_out(move |drill, budget| marking::mark(drill, &answer, budget), cx, Self::take_mark);
    }

    fn take_mark(&mut self, mark: Marking, cx: &mut Context<Self>) {
        let (technique, grade) = (mark.counts_for(&self.attempt.drill), self.attempt.take_mark(mark));
        self.keep_result(technique, grade, cx);
        // Against the clock, nobody wants to read that they were right.
        if self.run.round().is_some() && grade == Grade::Right {
            let scores = self.attempt.grade == Some(grade);
            cx.toast(if scores { "Right." } else { "Right, but only a first answer scores." });
            self.go_on(cx);
        }
    }

    /// A sound idea that is applied is the answer. One that had to be corrected on the way was helped.
    fn try_idea(&mut self, cx: &mut Context<Self>) {
        let on_close = Some(cx.reply(|screen: &mut Self, Outcome { step, helped, refuted, time }, cx| {
            let attempt = &mut screen.attempt;
            attempt.help = attempt.help.max(helped.then_some(Stage::Pattern)).max(refuted.then_some(Stage::Where));
            attempt.time += if attempt.grade.is_none() { time } else { Duration::ZERO };
            if let Some(step) = step {
                attempt.pad.change(|workings| workings.answer = Claim::all_of(&step).collect());
                screen.work_out(move |drill, budget| marking::mark_idea(drill, step, budget), cx, Self::take_mark);
            }
        }));
        let (cursor, can_apply) = (self.editor.cursor.cell, self.attempt.takes_edits());
        cx.open(Route::Idea(Opening { cursor, can_apply, on_close, ..Opening::on(&self.attempt.drill.position) }));
    }

    /// Turns a page of whatever is on show, or opens the help.
    fn turn(&mut self, command: Command, cx: &mut Context<Self>) {
        let (is_marked, attempt) = (self.attempt.marked().is_some(), &mut self.attempt);
        if let Some(viewer) = attempt.viewer() {
            // A mark's reason is asked for whole.
            viewer.act(if is_marked && command == Command::Hint && !viewer.has_begun() {
                Command::Last
            } else {
                command
            });
            attempt.help = attempt.help.max(attempt.hint.as_ref().map(Viewer::stage));
            if attempt.help == Some(Stage::Conclusion) {
                self.keep_result(self.attempt.drill.technique(), Grade::Wrong, cx);
            }
        } else if command == Command::Hint && attempt.hint.is_some() {
            attempt.showing = Showing::Help;
        } else if command == Command::Hint {
            self.work_out(Drill::help, cx, |screen, step, cx| {
                let attempt = &mut screen.attempt;
                let lead = match attempt.drill.task {
                    _ if attempt.drill.given.is_some() => Lead::None,
                    Task::Named(_) => Lead::NamedHint,
                    _ => Lead::Hint,
                };
                let hint = Viewer::new(attempt.drill.position.clone(), step, lead);
                (attempt.help, attempt.hint, attempt.showing) = (Some(hint.stage()), Some(hint), Showing::Help);
                // Help begins with what the rung does not already show.
                if attempt.drill.pattern_on_show().is_some() {
                    screen.turn(Command::Hint, cx);
                }
            });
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
    editor.pen = if asks_to_place(drill) { Mode::Digit } else { Mode::Pencil };
    editor
}

/// The singles place a digit. Nearly everything else removes candidates.
fn asks_to_place(drill: &Drill) -> bool {
    match drill.task {
        Task::Named(technique) => technique.properties().places,
        task => matches!(task, Task::Mixed(technique) if !technique.needs_marks()),
    }
}

impl Screen for DrillScreen {
    const KEYS: &Layer = layers::DRILL;
    const ABOUT: &[&str] = &[
        "Find the technique on the board, strike out what it removes or place what it proves, and submit. \
         In pencil mode a digit strikes out, and otherwise it places; again takes that back. \
         Any instance counts. Only your first answer to a position counts.",
        "A technique's drills ramp up: you are led to its pattern, then there is a clue, then no help, then some boards \
         have only a near miss, and for some techniques the marks go. Right answers lead up, and two misses in a row \
         lead down. The first two are warm-ups, which change no mastery and do not count in the course.",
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
            SkipNext => {
                Standings::skip(self.next.as_ref(), cx);
                Self::read_progress(cx);
            }
            Submit => self.submit(cx),
            NoneHere => self.take_mark(Marking::of_none(&self.attempt.drill), cx),
            TimedRound => self.play_again(cx),
            Retry => self.retry(),
            GoOn | Skip => self.go_on(cx),
            Hint | ReadOn | NextPart | PreviousPart | First | Last => self.turn(command, cx),
            Lesson => self.attempt.technique_on_show().into_iter().for_each(|it| cx.open(Route::lesson(it))),
            _ => {}
        }
    }

    fn offers(&self, command: Command) -> bool {
        use Command::*;
        let (attempt, mark) = (&self.attempt, self.attempt.marked().map(|marked| &marked.mark));
        let is_timed = self.run.round().is_some();
        match command {
            PageUp | PageDown | Zoom => self.editor.offers(command),
            SkipNext => {
                let has_pass_mark = matches!(self.next, Some(Assignment::Drills(_) | Assignment::Test(_)));
                has_pass_mark && !is_timed && matches!(attempt.showing, Showing::Summary)
            }
            _ if matches!(attempt.showing, Showing::Summary) => command == if is_timed { TimedRound } else { Next },
            _ if !self.is_dealt && matches!(attempt.showing, Showing::Task) => false,
            Next | TimedRound => false,
            TryIdea | Hint | Lesson if is_timed => false,
            Hint if mark == Some(&Marking::Absent) || attempt.argument().is_some() => false,
            TryIdea | ShowDigit | NextDigit | PreviousDigit | Pairs if !attempt.drill.shows_marks => false,
            NoneHere => attempt.drill.rung == Some(Rung::NearMisses) && attempt.takes_edits() && !attempt.is_over(),
            GoOn => attempt.is_over(),
            Retry => mark.is_some_and(|mark| mark.grade() == Grade::Wrong),
            Submit => mark.is_none() && !self.editor.colouring && !attempt.is_over(),
            ReadOn | NextPart | PreviousPart | First | Last => !matches!(attempt.showing, Showing::Task),
            Unfold => false,
            Skip | TryIdea | Hint => true,
            Lesson => attempt.technique_on_show().is_some(),
            _ => {
                (attempt.takes_edits() || matches!(attempt.showing, Showing::Waiting(_))) && self.editor.offers(command)
            }
        }
    }

    fn bar(&self) -> Vec<Button> {
        let other = if self.editor.pen == Mode::Pencil { "place" } else { "strike out" };
        let tools = match self.editor.colouring {
            _ if self.attempt.argument().is_some() => {
                buttons![GoOn = page::onward(&self.run), Lesson = "the lesson"]
            }
            true => buttons![Colour, Undo, ClearColours, ShowDigit],
            false if self.is_plain() => buttons![Undo, Skip = "skip", Glossary],
            false => buttons![Pencil = other, TryIdea, ShowDigit, Pairs, Colour, Undo, Skip = "skip"],
        };
        [buttons![PageDown = "read on", PageUp = "earlier"], tools].concat()
    }

    fn badge(&self) -> Option<&'static str> {
        (self.is_dealt && self.attempt.takes_edits() && !self.is_plain()).then_some(match self.editor.mode() {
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
        if !self.is_dealt {
            cx.close();
        } else if self.editor.prompt.is_none() && !is_at_task && !self.attempt.is_over() {
            self.attempt.showing = Showing::Task;
        } else if self.editor.prompt.is_none() && !is_at_task || !self.editor.back() {
            cx.close();
        }
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        if let Some(edit) = self.editor.mouse(mouse).filter(|_| self.is_dealt && self.attempt.takes_edits()) {
            self.edit(edit, cx);
        }
    }

    fn next_tick(&self) -> Option<Duration> {
        let left = self.run.time_left.filter(|left| !left.is_zero())?;
        Some(Duration::from_millis(u64::from(left.subsec_millis()) + 1))
    }

    /// A round's clock stops while the program is at work, so that an answer given in time is marked.
    fn tick(&mut self, passed: Duration, cx: &mut Context<Self>) {
        if !self.is_dealt {
            return;
        }
        if self.attempt.grade.is_none() {
            self.attempt.time += passed;
        }
        if let Some(left) = &mut self.run.time_left
            && !matches!(self.attempt.showing, Showing::Waiting(_) | Showing::Summary)
        {
            *left = left.saturating_sub(passed);
            if left.is_zero() {
                self.finish(cx);
            }
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        self.first_cell.take_if(|cell| *cell != self.editor.cursor.cell);
        let page = page::on_show(self).offered(self);
        let mut view = view::board(&self.attempt, &self.editor, &page.frame, canvas.settings);
        view.hidden = !self.is_dealt && self.first_cell.is_none() && self.run.index == 0;
        view.highlight_same &= self.first_cell.is_none();
        let side = self.editor.draw(&mut view, area, canvas);
        let rest = view::draw_status(self, &view, side, canvas);
        self.editor.pane.draw_page(&page, &view.rules, rest, canvas);
    }
}
