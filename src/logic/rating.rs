//! How hard a puzzle is.

use std::collections::BTreeMap;

use super::sink::Found;
use crate::step::{Level, Score, Technique};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rating {
    /// The highest score on the path.
    pub score: Score,
    pub level: Level,
    /// The technique on the path that stands highest on the ladder.
    pub hardest: Technique,
    pub uses: BTreeMap<Technique, u32>,
}

impl Default for Rating {
    fn default() -> Self {
        Self { score: Score(0), level: Level::Easy, hardest: Technique::FullHouse, uses: BTreeMap::new() }
    }
}

impl Rating {
    pub(super) fn add(&mut self, found: &Found) {
        self.raise(found.technique, found.technique.score_at(found.size));
    }

    pub(super) fn raise(&mut self, technique: Technique, score: Score) {
        self.score = self.score.max(score);
        self.hardest = self.hardest.max(technique);
        self.level = self.hardest.level();
        *self.uses.entry(technique).or_default() += 1;
    }
}
