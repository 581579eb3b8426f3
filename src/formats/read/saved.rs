//! A game in progress, as other programs save it: each cell by itself.

use std::sync::Arc;

use super::Reading;
use crate::board::{Digit, Digits, Position, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    Given(Digit),
    Entry(Digit),
    Marks(Digits),
}

impl Saved {
    pub const BLANK: Self = Self::Marks(Digits::NONE);

    pub fn given(digit: Option<Digit>) -> Self {
        digit.map_or(Self::BLANK, Self::Given)
    }

    /// From a value, with 0 for none. `None` if the value or a mark is too large for the board.
    pub fn new(value: usize, is_given: bool, marks: Digits, size: usize) -> Option<Self> {
        match Digit::new(value) {
            _ if value > size || !marks.is_subset(Digits::all(size)) => None,
            Some(digit) => Some(if is_given { Self::Given(digit) } else { Self::Entry(digit) }),
            None => Some(Self::Marks(marks)),
        }
    }

    /// A replayed move, which leaves a given as it is.
    pub fn play(&mut self, next: Self) {
        if !matches!(self, Self::Given(_)) {
            *self = next;
        }
    }
}

/// A cell keeps all its candidates if it has no marks, or only stale ones that the digits around it rule out.
pub fn position(rules: &Arc<Rules>, cells: &[Saved]) -> Reading {
    let given = |saved: &Saved| if let Saved::Given(digit) = *saved { Some(digit) } else { None };
    let mut position = Position::new(Arc::clone(rules), &cells.iter().map(given).collect::<Vec<_>>())?;
    for (cell, &saved) in rules.cells().zip(cells) {
        if let Saved::Entry(digit) = saved {
            position.enter(cell.with(digit))?;
        }
    }
    for (cell, &saved) in rules.cells().zip(cells) {
        if let Saved::Marks(marks) = saved
            && !(position.candidates(cell) & marks).is_empty()
        {
            position.restrict(cell, marks);
        }
    }
    Ok(position)
}
