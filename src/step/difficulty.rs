//! How hard a step or a puzzle is.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
    Extreme,
}

impl Level {
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    pub const fn id(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "extreme"][self as usize]
    }

    pub const fn name(self) -> &'static str {
        ["Easy", "Medium", "Hard", "Expert", "Extreme"][self as usize]
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.id() == id)
    }
}

/// How hard a step is, in tenths, on a scale like Sudoku Explainer's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub u8);

impl Score {
    pub fn as_f64(self) -> f64 {
        f64::from(self.0) / 10.0
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// How the score of an instance follows from its size.
#[derive(Clone, Copy)]
pub enum Scoring {
    Fixed,
    /// One in a box, which has size 0, is seen sooner than one in a line, and has this score.
    InBox(Score),
    /// The base score holds up to the size `from`, and gains some `tenths` each time that the size doubles.
    Grows {
        from: usize,
        tenths: u32,
    },
}

impl Scoring {
    pub(super) fn score(self, base: Score, size: usize) -> Score {
        match self {
            Self::InBox(score) if size == 0 => score,
            Self::Fixed | Self::InBox(_) => base,
            Self::Grows { from, tenths } => {
                // In whole numbers, so that a rating is the same on every machine.
                let growth = (size.max(from) as u128).pow(tenths) / (from as u128).pow(tenths);
                Score(base.0 + growth.ilog2() as u8)
            }
        }
    }
}
