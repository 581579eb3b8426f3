//! How hard a step is, and how hard a puzzle.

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
        self.score = self.score.max(found.score());
        self.hardest = self.hardest.max(found.technique);
        self.level = self.hardest.level();
        *self.uses.entry(found.technique).or_default() += 1;
    }
}

/// The score of an instance of some size.
pub(super) fn score(technique: Technique, size: usize) -> Score {
    use Technique as T;
    // The size up to which the base score holds, and the tenths added each time that the size doubles.
    let (short, per_doubling) = match technique {
        // One in a box is seen sooner than one in a line.
        T::HiddenSingle if size == 0 => return Score(12),
        T::ColourTrap | T::ColourWrap => (3, 4),
        T::RemotePair | T::SueDeCoq | T::MultiColours | T::Medusa | T::AlsXz => (4, 2),
        T::XChain | T::XyChain | T::Aic | T::GroupedAic | T::Template | T::UniqueRectangle3 => (2, 2),
        T::AlsXyWing | T::AlsChain | T::AlsAic | T::DeathBlossom | T::ForcingChain => (4, 2),
        T::ForcingNet => (4, 3),
        T::NestedNet => (8, 6),
        _ => return technique.score(),
    };
    // In whole numbers, so that a rating is the same on every machine.
    let growth = (size.max(short) as u128).pow(per_doubling) / (short as u128).pow(per_doubling);
    Score(technique.score().0 + growth.ilog2() as u8)
}
