//! A step, shown a little at a time.

use std::time::Duration;

use crate::step::{Frame, Step, Technique};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// Where to look, without the name.
    Where,
    Name,
    Pattern,
    /// One frame, or for a chain one frame for each link.
    Conclusion,
}

impl Stage {
    pub const ALL: [Self; 4] = [Self::Where, Self::Name, Self::Pattern, Self::Conclusion];

    /// From 1 to 4.
    pub const fn number(self) -> usize {
        self as usize + 1
    }
}

/// The record of one hint that was asked for, whether or not it was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HintRequest {
    /// The game's clock when it was first shown.
    pub at: Duration,
    /// How many moves stood then. If those were undone and replaced, the point where play branched.
    pub after: usize,
    /// `None` where the hint was about a mistake or found no step.
    pub technique: Option<Technique>,
    /// The furthest stage seen.
    pub stage: Stage,
}

/// A step, and how much of it is on show. Draw [`frame`](Self::frame) under the heading [`name`](Self::name).
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    step: Step,
    /// 0 and 1 show the nudge, and the rest show the step's frames in turn.
    page: usize,
}

const FIRST_FRAME: usize = Stage::Pattern as usize;

impl Hint {
    /// At the first stage.
    pub fn new(step: Step) -> Self {
        Self { step, page: 0 }
    }

    pub fn step(&self) -> &Step {
        &self.step
    }

    pub fn stage(&self) -> Stage {
        Stage::ALL.get(self.page).copied().unwrap_or(Stage::Conclusion)
    }

    /// The technique's name, from the second stage on.
    pub fn name(&self) -> Option<&'static str> {
        (self.stage() >= Stage::Name).then(|| self.step.technique.name())
    }

    /// The words and the colours to show. The first two stages share the step's nudge.
    pub fn frame(&self) -> &Frame {
        self.page.checked_sub(FIRST_FRAME).and_then(|index| self.step.frames.get(index)).unwrap_or(&self.step.nudge)
    }

    /// In a last stage of several frames: which is on show, from 1, and how many there are.
    pub fn progress(&self) -> Option<(usize, usize)> {
        let count = self.last_page().saturating_sub(FIRST_FRAME);
        (self.stage() == Stage::Conclusion && count > 1).then(|| (self.page - FIRST_FRAME, count))
    }

    /// Whether there is no more to show.
    pub fn is_at_end(&self) -> bool {
        self.page >= self.last_page()
    }

    /// Shows the next stage or frame. `false` at the end.
    pub fn forward(&mut self) -> bool {
        let moved = !self.is_at_end();
        self.page += usize::from(moved);
        moved
    }

    /// Shows the stage or frame before. `false` at the start.
    pub fn back(&mut self) -> bool {
        let moved = self.page > 0;
        self.page -= usize::from(moved);
        moved
    }

    /// Jumps to the pattern.
    pub fn first(&mut self) {
        self.page = FIRST_FRAME;
    }

    /// Jumps to the conclusion.
    pub fn last(&mut self) {
        self.page = self.last_page();
    }

    fn last_page(&self) -> usize {
        FIRST_FRAME + self.step.frames.len() - 1
    }
}
