//! The stages of a hint, and the record of those that were asked for.

use std::time::Duration;

use crate::step::Technique;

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
