//! What a game has to teach: why its mistakes were wrong, and which moment matters most.

use super::judge::WORK;
use super::{Label, Moment, Review, review};
use crate::budget::{Budget, Stopped};
use crate::game::{Game, why};
use crate::step::Techniques;

/// Why a moment is worth seeing again, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Worth {
    Find,
    Pause,
    Leap,
    Help,
    Mistake,
}

impl Moment {
    /// `None` if it says nothing of the player.
    pub fn worth(&self) -> Option<Worth> {
        match self.label {
            Label::Mistake => Some(Worth::Mistake),
            Label::KnockOn | Label::Trial => None,
            Label::Given(_) => (self.entries() <= 1).then_some(Worth::Help),
            _ if self.was_helped() => Some(Worth::Help),
            Label::Leap => Some(Worth::Leap),
            _ if self.is_long_pause() => Some(Worth::Pause),
            Label::Justified(_) => Some(Worth::Find),
            Label::Undecided | Label::Unplayed => None,
        }
    }

    /// Among moments of one kind, the hardest teaches most.
    fn rank(&self) -> impl Ord + use<> {
        (self.worth(), self.technique(), self.thought)
    }
}

impl Review {
    /// The place of the moment most worth seeing: of equals, the first.
    pub fn highlight(&self) -> usize {
        (0..self.moments.len()).rev().max_by_key(|&index| self.moments[index].rank()).unwrap_or(0)
    }

    /// The moment whose technique is most worth practising. A plain clash has none.
    pub fn to_practise(&self) -> Option<&Moment> {
        let teaches = |moment: &&Moment| moment.worth().is_some() && moment.technique().is_some();
        self.moments.iter().rev().filter(teaches).max_by_key(|moment| moment.rank())
    }
}

/// A [`review`] in which each mistake has its refutation, if that is found within the work limit.
pub fn coached(game: &Game, allowed: Techniques, budget: &Budget) -> Result<Review, Stopped> {
    let mut review = review(game, allowed, budget)?;
    for mistake in review.moments.iter_mut().filter(|moment| moment.label == Label::Mistake) {
        // The question is put to a game without the earlier mistakes, which would be answered first.
        let (mended, target) = (Game::new(mistake.position.clone()), mistake.claims[0].candidate());
        mistake.refutation = budget.at_most(WORK, |budget| Ok(why(&mended, target, allowed, budget).ok()))?.flatten();
        mistake.available.take_if(|_| mistake.refutation.is_some());
    }
    Ok(review)
}
