//! One position from start to finish: help, marking, and the result that is kept.

use std::time::Duration;

use super::DrillScreen;
use super::actions::Action;
use super::workings::Pad;
use crate::budget::{Budget, Stopped};
use crate::game::{Hint, Stage, Stride, Walk};
use crate::learn::drill::{Drill, Task};
use crate::learn::marking::{self, Marking};
use crate::learn::progress::{Grade, Progress};
use crate::step::{Frame, Technique};
use crate::store;
use crate::tui::context::Context;
use crate::tui::message::Job;
use crate::tui::screen::Screen;

#[derive(Default)]
pub struct Attempt {
    pub pad: Pad,
    pub showing: Showing,
    /// Kept when it is put away, so that asking again goes on from where it was.
    pub hint: Option<Hint>,
    /// The furthest stage of help seen.
    pub help: Option<Stage>,
    pub time: Duration,
    /// The first result, which is the one that counts.
    pub grade: Option<Grade>,
}

#[derive(Default)]
pub enum Showing {
    #[default]
    Task,
    /// Keys pressed meanwhile wait for the job.
    Waiting {
        _job: Job,
        queue: Vec<Action>,
    },
    Help,
    Marked(Box<Marked>),
    /// The end of today's practice.
    Summary,
}

pub struct Marked {
    pub mark: Marking,
    pub frame: Frame,
    /// The steps that bear the mark out. They come after its own frame.
    pub walk: Option<Walk>,
    walking: bool,
}

impl Marked {
    pub fn walk_on_show(&self) -> Option<&Walk> {
        self.walk.as_ref().filter(|_| self.walking)
    }

    fn turn(&mut self, forward: bool) {
        let Some(walk) = &mut self.walk else { return };
        let moved = self.walking && walk.go(if forward { Stride::Forward } else { Stride::Back });
        self.walking = forward || moved;
    }
}

impl DrillScreen {
    pub(super) fn marked(&self) -> Option<&Marked> {
        if let Showing::Marked(marked) = &self.attempt.showing { Some(marked) } else { None }
    }

    /// The one that the mark explains, or else the drill's own once the learner has been told it.
    pub(super) fn technique_on_show(&self) -> Option<Technique> {
        let explained = self.marked().and_then(|marked| marked.walk.as_ref()).map(|walk| walk.step().technique);
        explained.or(match (self.drill.task, &self.attempt.hint) {
            (Task::Named(technique), _) => Some(technique),
            (_, Some(hint)) if self.attempt.help >= Some(Stage::Name) => Some(hint.step().technique),
            _ => None,
        })
    }

    pub(super) fn show(&mut self, showing: Showing) {
        self.attempt.showing = showing;
        self.text = Default::default();
    }

    /// Puts away a mark. Help stays, to be worked from.
    pub(super) fn back_to_work(&mut self) {
        if !matches!(self.attempt.showing, Showing::Help) {
            self.show(Showing::Task);
        }
    }

    /// Takes back the claim that failed, and leaves the rest.
    pub(super) fn retry(&mut self) {
        if let Some(&Marking::Wrong { candidate, .. }) = self.marked().map(|marked| &marked.mark) {
            self.cursor.jump(candidate.cell);
            self.change(|workings| workings.answer.withdraw(candidate));
        }
    }

    pub(super) fn submit(&mut self, cx: &mut Context<Self>) {
        let answer = self.attempt.pad.now.answer.clone();
        if answer.is_empty() {
            return cx.toast("Strike out or place a candidate first. Press t for a hint, or n to skip.");
        }
        self.work_out(move |drill, budget| marking::mark(drill, &answer, budget), Self::take_mark, cx);
    }

    fn take_mark(&mut self, mark: Marking, cx: &mut Context<Self>) {
        let grade = match (mark.grade(), self.attempt.help) {
            (Grade::Right | Grade::Partly, Some(stage)) => Grade::Helped(stage.number()),
            (grade, _) => grade,
        };
        self.keep_result(mark.counts_for(&self.drill), grade, cx);
        let frame = mark.frame(&self.drill, &self.attempt.pad.now.answer);
        let walk = Walk::through(self.drill.position.clone(), mark.steps().to_vec());
        self.pane.reveal_frame(&frame, self.drill.position.rules());
        self.colouring = false;
        self.show(Showing::Marked(Box::new(Marked { mark, frame, walk, walking: false })));
    }

    /// Opens the help, or turns on a page of whatever is on show.
    pub(super) fn help(&mut self, cx: &mut Context<Self>) {
        if matches!(self.attempt.showing, Showing::Help) || self.marked().is_some_and(|marked| marked.walk.is_some()) {
            self.turn(1, cx);
        } else if self.attempt.hint.is_some() {
            self.show(Showing::Help);
        } else {
            let open = |screen: &mut Self, step, _: &mut Context<Self>| {
                (screen.attempt.hint, screen.attempt.help) = (Some(Hint::new(step)), Some(Stage::Where));
                screen.show(Showing::Help);
            };
            self.work_out(Drill::model_answer, open, cx);
        }
    }

    pub(super) fn turn(&mut self, by: isize, cx: &mut Context<Self>) {
        self.text = Default::default();
        match (&mut self.attempt.showing, &mut self.attempt.hint) {
            (Showing::Marked(marked), _) => marked.turn(by > 0),
            (Showing::Help, Some(hint)) => {
                let go = if by > 0 { Hint::forward } else { Hint::back };
                // A drill that names its technique has no need of the stage that names it.
                if go(hint) && hint.stage() == Stage::Name && matches!(self.drill.task, Task::Named(_)) {
                    go(hint);
                }
                self.attempt.help = self.attempt.help.max(Some(hint.stage()));
                if hint.stage() == Stage::Conclusion {
                    self.keep_result(self.drill.technique(), Grade::Wrong, cx);
                }
            }
            _ => {}
        }
    }

    /// Only the first result of a position is kept.
    pub(super) fn keep_result(&mut self, technique: Option<Technique>, grade: Grade, cx: &mut Context<Self>) {
        if self.attempt.grade.is_some() {
            return;
        }
        self.attempt.grade = Some(grade);
        self.run.results.push((technique, grade));
        if let Some(technique) = technique.filter(|_| self.run.counts()) {
            let time = self.attempt.time;
            cx.update_document(move |progress: &mut Progress| progress.add_drill(technique, grade, time, store::now()));
            self.read_progress(cx);
        }
    }

    fn work_out<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Drill, &Budget) -> Result<Option<T>, Stopped> + Send + 'static,
        then: impl FnOnce(&mut Self, T, &mut Context<Self>) + 'static,
        cx: &mut Context<Self>,
    ) {
        let drill = self.drill.clone();
        let finish = move |screen: &mut Self, outcome, cx: &mut Context<Self>| {
            let Showing::Waiting { queue, .. } = std::mem::take(&mut screen.attempt.showing) else { return };
            match outcome {
                Ok(Some(value)) => then(screen, value, cx),
                Ok(None) => cx.toast("No step of this kind applies in this position."),
                Err(_) => cx.toast("The search reached its limit before it had an answer."),
            }
            // An Enter typed ahead must not sweep away a mark that the learner has not yet seen.
            for action in queue {
                if screen.offers(action) {
                    screen.act(action, cx);
                }
            }
        };
        let job = cx.spawn(Budget::LOGIC, move |budget| work(&drill, budget), finish);
        self.show(Showing::Waiting { _job: job, queue: Vec::new() });
    }
}
