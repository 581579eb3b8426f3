//! A game in progress, as other programs save it: each cell by itself.

use std::sync::Arc;

use super::{Preface, Prefaced, Reading};
use crate::board::{Cell, Digit, Digits, Position, Rules};
use crate::formats::Fault;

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

    /// The marks count only where there is no digit.
    pub fn of(digit: Option<Digit>, is_given: bool, marks: Digits) -> Self {
        digit.map_or(Self::Marks(marks), if is_given { Self::Given } else { Self::Entry })
    }

    pub fn as_given(self) -> Option<Digit> {
        if let Self::Given(digit) = self { Some(digit) } else { None }
    }

    /// From a value, with 0 for none. `None` if the value or a mark is too large for the board.
    pub fn new(value: usize, is_given: bool, marks: Digits, size: usize) -> Option<Self> {
        (value <= size && marks.is_subset(Digits::all(size))).then(|| Self::of(Digit::new(value), is_given, marks))
    }

    /// A replayed move, which leaves a given as it is.
    pub fn play(&mut self, next: Self) {
        if !matches!(self, Self::Given(_)) {
            *self = next;
        }
    }
}

/// A game from a program with one kind of note. Its marks rule digits out only if they are plainly every candidate.
pub fn game(rules: &Arc<Rules>, cells: &[Saved]) -> Prefaced {
    let without_marks: Vec<_> =
        cells.iter().map(|&saved| if matches!(saved, Saved::Marks(_)) { Saved::BLANK } else { saved }).collect();
    let unmarked = match position(rules, &without_marks) {
        Ok(unmarked) => unmarked,
        Err(fault) => return (Err(fault), Preface::default()),
    };
    let marks = |cell: Cell| if let Saved::Marks(marks) = cells[cell.index()] { marks } else { Digits::NONE };
    let preface = Preface { unplayed: Some(unmarked.puzzle()), ..Preface::default() };
    if unmarked.is_full_grid(marks) {
        return (position(rules, cells), preface);
    }
    let notes = rules.cells().flat_map(|cell| marks(cell).iter().map(move |digit| cell.with(digit))).collect();
    (Ok(unmarked), Preface { notes, ..preface })
}

/// The outcome of reading a game, with a fault in the place of its position.
pub fn or_fault(game: Result<Prefaced, Fault>) -> Prefaced {
    game.unwrap_or_else(|fault| (Err(fault), Preface::default()))
}

/// From a grid of candidates. A cell keeps all its candidates if it has no marks, or only stale ones that the digits around it rule out.
pub fn position(rules: &Arc<Rules>, cells: &[Saved]) -> Reading {
    let mut position =
        Position::new(Arc::clone(rules), &cells.iter().map(|saved| saved.as_given()).collect::<Vec<_>>())?;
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
