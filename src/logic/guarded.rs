//! Patterns as links: a pattern that cannot stand says that at least one of its ways out is true.

use std::rc::Rc;

use super::explanation::Explanation;
use crate::board::{Candidate, Position, Rules};
use crate::step::{Role, Text, say};

/// The most premises that the chains from a rectangle, a loop or a ring may add to it.
pub const MOST_FURTHER_PREMISES: usize = 25;

/// The most ways out that such a pattern may have: with more, it reads as a search. Large boards have too many patterns.
pub fn most_cases(rules: &Rules) -> usize {
    if rules.size() <= 9 { 5 } else { 3 }
}

/// One way out of a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Case {
    /// A guardian.
    Is(Candidate),
    /// For a pattern that says "if this, then one of those": either this is false, or one of those is true.
    IsNot(Candidate),
}

/// A pattern, and the cases of which at least one holds. [Chains](super::chains::cases) and nets take it as a link.
#[derive(Clone)]
pub struct Guarded {
    /// "the Tridagon"
    pub name: &'static str,
    pub cases: Vec<Case>,
    /// How many premises `tell` gives.
    pub premises: usize,
    /// The premises, and the frames that build the pattern up and end by saying that one of the cases holds.
    pub tell: Rc<dyn Fn(&Position) -> Explanation>,
}

impl Case {
    pub fn candidate(self) -> Candidate {
        let (Self::Is(candidate) | Self::IsNot(candidate)) = self;
        candidate
    }

    /// "r1c1 is 3", "r1c1 is not 3"
    pub fn text(self) -> Text {
        match self {
            Self::Is(Candidate { cell, digit }) => say!("{} is {}", cell, digit),
            Self::IsNot(Candidate { cell, digit }) => say!("{} is not {}", cell, digit),
        }
    }

    /// How it is drawn where it is known to hold.
    pub fn role(self) -> Role {
        if matches!(self, Self::Is(_)) { Role::On } else { Role::Off }
    }
}
