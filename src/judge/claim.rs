//! What can be asked of one claim, whether it comes from an idea, a drill or a lesson.

use crate::board::{Candidate, Position};
use crate::budget::{Budget, Stopped};
use crate::game::Claim;
use crate::proof;
use crate::step::{Premise, Role, Step};

impl Claim {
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

    /// A way to meet the premises that defeats the claim. `None` proves the claim.
    pub fn counterexample(
        self,
        position: &Position,
        premises: &[Premise],
        budget: &Budget,
    ) -> Result<Option<Vec<Candidate>>, Stopped> {
        match self {
            Self::Place(entry) => proof::counterexample(position, premises, None, &[entry], budget),
            Self::Remove(victim) => proof::counterexample(position, premises, Some(victim), &[], budget),
        }
    }

    /// The picks of a counterexample that are worth showing: the open ones, other than the claim's own.
    pub fn witnesses(self, position: &Position, picks: &[Candidate]) -> Vec<Candidate> {
        picks.iter().copied().filter(|&pick| pick != self.candidate() && position.has(pick)).collect()
    }
}
