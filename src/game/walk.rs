//! Steps in a row, gone through frame by frame.

use crate::board::Position;
use crate::step::{Frame, Step};

/// A move through a [`Walk`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    /// To the next frame, which may be the next step's.
    Forward,
    Back,
    NextStep,
    PreviousStep,
    /// To the step's first frame, and from there to the first step.
    First,
    /// To the step's last frame, and from there to the last step's.
    Last,
}

/// One step or more, and the frame of them that is on show.
#[derive(Clone, Debug)]
pub struct Walk {
    steps: Vec<Step>,
    /// The position before each step, and then the one after the last.
    positions: Vec<Position>,
    step: usize,
    frame: usize,
}

impl Walk {
    pub fn new(start: Position, step: Step) -> Self {
        let mut walk = Self { steps: Vec::new(), positions: vec![start], step: 0, frame: 0 };
        walk.extend([step]);
        walk
    }

    /// `None` if there are no steps.
    pub fn through(start: Position, steps: Vec<Step>) -> Option<Self> {
        let mut steps = steps.into_iter();
        let mut walk = Self::new(start, steps.next()?);
        walk.extend(steps);
        Some(walk)
    }

    /// Adds steps that go on from the [`end`](Self::end).
    pub fn extend(&mut self, steps: impl IntoIterator<Item = Step>) {
        for step in steps {
            let mut after = self.end().clone();
            step.apply(&mut after);
            self.positions.push(after);
            self.steps.push(step);
        }
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The step on show.
    pub fn step(&self) -> &Step {
        &self.steps[self.step]
    }

    pub fn frame(&self) -> &Frame {
        &self.step().frames[self.frame]
    }

    /// The board before the step on show.
    pub fn position(&self) -> &Position {
        &self.positions[self.step]
    }

    /// The board after the last step.
    pub fn end(&self) -> &Position {
        &self.positions[self.steps.len()]
    }

    /// Which step is on show and which of its frames, each from 0.
    pub fn place(&self) -> (usize, usize) {
        (self.step, self.frame)
    }

    /// To the first frame of a step, or of the last one.
    pub fn go_to(&mut self, step: usize) {
        (self.step, self.frame) = (step.min(self.steps.len() - 1), 0);
    }

    /// Where a stride would lead, if anywhere.
    pub fn reach(&self, stride: Stride) -> Option<(usize, usize)> {
        let (step, frame) = self.place();
        let end_of = |step: usize| (step, self.steps[step].frames.len() - 1);
        let at_end = self.place() == end_of(step);
        let reached = match stride {
            Stride::Forward if !at_end => (step, frame + 1),
            Stride::Forward | Stride::NextStep => (step + 1, 0),
            Stride::Back if frame > 0 => (step, frame - 1),
            Stride::Back => end_of(step.checked_sub(1)?),
            Stride::PreviousStep => (step.checked_sub(1)?, 0),
            Stride::First => (if frame > 0 { step } else { 0 }, 0),
            Stride::Last => end_of(if at_end { self.steps.len() - 1 } else { step }),
        };
        (reached.0 < self.steps.len() && reached != self.place()).then_some(reached)
    }

    /// Says whether that went anywhere.
    pub fn go(&mut self, stride: Stride) -> bool {
        self.reach(stride).map(|reached| (self.step, self.frame) = reached).is_some()
    }
}
