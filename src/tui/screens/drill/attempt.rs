//! One position from start to finish: the workings, the help and the mark.

use std::time::Duration;

use super::workings::Pad;
use crate::game::Stage;
use crate::learn::drill::{Drill, Task};
use crate::learn::marking::Marking;
use crate::learn::progress::Grade;
use crate::step::{Frame, Technique};
use crate::tui::message::Waiting;
use crate::tui::viewer::{Lead, Viewer};

pub struct Attempt {
    pub drill: Drill,
    /// The technique in a sentence, if the drill names it.
    pub idea: String,
    pub pad: Pad,
    pub showing: Showing,
    /// Kept when it is put away, so that asking again goes on from where it was.
    pub hint: Option<Viewer>,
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
    Waiting(Waiting),
    Help,
    Marked(Box<Marked>),
    /// The end of a set, a test or a round.
    Summary,
}

pub struct Marked {
    pub mark: Marking,
    pub frame: Frame,
    /// The steps that bear the mark out. They come after its own frame.
    pub reasons: Option<Viewer>,
}

impl Attempt {
    pub fn new(drill: Drill) -> Self {
        let (pad, showing, time) = Default::default();
        Self { idea: super::page::idea(&drill), drill, pad, showing, hint: None, help: None, time, grade: None }
    }

    pub fn marked(&self) -> Option<&Marked> {
        if let Showing::Marked(marked) = &self.showing { Some(marked) } else { None }
    }

    /// Shows the mark, and gives the grade that it earns.
    pub fn take_mark(&mut self, mark: Marking) -> Grade {
        let grade = match (mark.grade(), self.help) {
            (Grade::Right | Grade::Partly, Some(stage)) => Grade::Helped(stage.number()),
            (grade, _) => grade,
        };
        let frame = mark.frame(&self.drill, &self.pad.now.answer);
        let reasons = Viewer::through(self.drill.position.clone(), mark.steps().to_vec(), Lead::Glance);
        self.showing = Showing::Marked(Box::new(Marked { mark, frame, reasons }));
        grade
    }

    /// The one step that a right answer is all of. Its whole argument is the result.
    pub fn argument(&self) -> Option<&Viewer> {
        let marked = self.marked()?;
        let is_all =
            matches!(&marked.mark, Marking::Sound { steps, missed, .. } if steps.len() == 1 && missed.is_empty());
        marked.reasons.as_ref().filter(|reasons| is_all && !reasons.has_begun())
    }

    /// The explanation whose pages turn now.
    pub fn viewer(&mut self) -> Option<&mut Viewer> {
        match &mut self.showing {
            Showing::Marked(marked) => marked.reasons.as_mut(),
            Showing::Help => self.hint.as_mut(),
            _ => None,
        }
    }

    /// The one that the mark explains, or else the drill's own once the learner has been told it.
    pub fn technique_on_show(&self) -> Option<Technique> {
        let explained = self.marked().and_then(|marked| marked.reasons.as_ref());
        explained.map(|reasons| reasons.step().technique).or(match (self.drill.task, &self.hint) {
            (Task::Named(technique), _) => Some(technique),
            (_, Some(hint)) if self.help >= Some(Stage::Name) => Some(hint.step().technique),
            _ => None,
        })
    }

    /// Puts away a mark. Help stays, to be worked from.
    pub fn back_to_work(&mut self) {
        if !matches!(self.showing, Showing::Help) {
            self.showing = Showing::Task;
        }
    }

    pub fn takes_edits(&self) -> bool {
        match &self.showing {
            Showing::Task | Showing::Help => true,
            Showing::Marked(marked) => marked.mark.grade() != Grade::Right,
            Showing::Waiting(_) | Showing::Summary => false,
        }
    }

    /// There is nothing left to do but go on.
    pub fn is_over(&self) -> bool {
        match &self.showing {
            Showing::Help => self.help == Some(Stage::Conclusion) && self.pad.now.answer.is_empty(),
            Showing::Marked(marked) => marked.mark.grade() != Grade::Wrong,
            showing => matches!(showing, Showing::Summary),
        }
    }
}
