//! How hard a puzzle is.

use std::collections::BTreeMap;

use super::board::Board;
use super::sink::{Found, Want};
use super::{ladder, singles};
use crate::board::CellSet;
use crate::budget::{Budget, Stopped};
use crate::step::{Level, Score, Technique, Techniques};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    /// The highest score on the path.
    pub score: Score,
    pub level: Level,
    /// The technique on the path that stands highest on the ladder.
    pub hardest: Technique,
}

impl Default for Rating {
    fn default() -> Self {
        Self { score: Score(0), level: Level::Easy, hardest: Technique::FullHouse }
    }
}

impl Rating {
    /// `None` if the techniques do not fill the board.
    pub(super) fn of<S: CellSet>(board: &mut Board<S>, budget: &Budget) -> Result<Option<Self>, Stopped> {
        let (mut rating, mut allowed) = (Self::default(), Techniques::ALL);
        while let Some(found) = ladder::simplest(board, allowed, Want::UNEXPLAINED, budget)? {
            board.apply(&found.effects);
            rating.add(&found);
            // No single can raise it now, and they run out in the same position whatever their order.
            if rating.hardest >= Technique::NakedSingle && rating.score >= Technique::NakedSingle.score() {
                allowed = Techniques::ALL - Techniques::SINGLES;
                singles::place_all(board, budget)?;
            }
        }
        Ok(board.open().is_empty().then_some(rating))
    }

    pub(super) fn add(&mut self, found: &Found) {
        self.raise(found.technique, found.technique.score_at(found.size));
    }

    pub(super) fn raise(&mut self, technique: Technique, score: Score) {
        self.score = self.score.max(score);
        self.hardest = self.hardest.max(technique);
        self.level = self.hardest.level();
    }
}

/// A rating, with how often its path uses each technique.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub rating: Rating,
    pub uses: BTreeMap<Technique, u32>,
}

impl Tally {
    pub(super) fn add(&mut self, found: &Found) {
        self.rating.add(found);
        *self.uses.entry(found.technique).or_default() += 1;
    }
}
