//! One conclusion, whether of a step, a move, an idea or a drill.

use super::{Role, Step};
use crate::board::{Candidate, Position};

/// That a cell holds a digit, or that it does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Place(Candidate),
    Remove(Candidate),
}

impl Claim {
    pub fn candidate(self) -> Candidate {
        let (Self::Place(candidate) | Self::Remove(candidate)) = self;
        candidate
    }

    pub fn apply(self, position: &mut Position) {
        match self {
            Self::Place(candidate) => position.place(candidate),
            Self::Remove(candidate) => position.remove(candidate),
        }
    }

    /// All that a step concludes.
    pub fn all_of(step: &Step) -> impl Iterator<Item = Self> {
        step.place.iter().copied().map(Self::Place).chain(step.remove.iter().copied().map(Self::Remove))
    }

    /// The placements, and the removals.
    pub fn split(claims: &[Self]) -> [Vec<Candidate>; 2] {
        [true, false].map(|places| claims.iter().filter(|it| it.places() == places).map(|it| it.candidate()).collect())
    }

    pub fn places(self) -> bool {
        matches!(self, Self::Place(_))
    }

    pub fn role(self) -> Role {
        if self.places() { Role::Place } else { Role::Remove }
    }

    /// The picks of a counterexample that are worth showing: the open ones, other than the claim's own.
    pub fn witnesses(self, position: &Position, picks: &[Candidate]) -> Vec<Candidate> {
        picks.iter().copied().filter(|&pick| pick != self.candidate() && position.has(pick)).collect()
    }
}
