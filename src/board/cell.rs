//! Cells, candidates and the ways to name them.

use super::Digit;

/// A cell, numbered from 0 in reading order. Its row and column depend on the [`Rules`](super::Rules).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u16);

impl Cell {
    pub const fn new(index: usize) -> Self {
        Self(index as u16)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The claim that this cell holds `digit`.
    pub const fn with(self, digit: Digit) -> Candidate {
        Candidate { cell: self, digit }
    }
}

/// The claim that one cell holds one digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

/// How cells are named to the reader.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Notation {
    /// `r4c5`
    #[default]
    RowColumn,
    /// `E4`: the column's letter, then the row's number.
    Letters,
}

impl Notation {
    /// The name of the cell at a row and column counted from 0.
    pub fn cell(self, row: usize, column: usize) -> String {
        match self {
            Self::RowColumn => format!("r{}c{}", row + 1, column + 1),
            Self::Letters => format!("{}{}", self.column(column), row + 1),
        }
    }

    /// The label of a column counted from 0.
    pub fn column(self, column: usize) -> String {
        match self {
            Self::RowColumn => (column + 1).to_string(),
            Self::Letters => char::from(b'A' + column as u8).to_string(),
        }
    }
}
