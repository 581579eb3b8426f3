//! Cells that would hold nothing but one pair of digits, were it not for their extra candidates.

use super::board::Board;
use super::effects::Effects;
use crate::board::{Candidate, Cell, CellSet, Digit, Digits, Position};

/// What some cells have beyond the pair.
#[derive(Clone, Copy)]
pub struct Extras<S> {
    pub pair: Digits,
    /// The cells that have any.
    pub cells: S,
    pub digits: Digits,
    pub count: usize,
}

impl<S: CellSet> Extras<S> {
    pub fn none(pair: [Digit; 2]) -> Self {
        Self { pair: Digits::from_iter(pair), cells: S::EMPTY, digits: Digits::NONE, count: 0 }
    }

    #[must_use]
    pub fn with(self, board: &Board<S>, cell: Cell) -> Self {
        let more = board.candidates(cell) - self.pair;
        let cells = if more.is_empty() { self.cells } else { self.cells.with(cell) };
        Self { cells, digits: self.digits | more, count: self.count + more.len(), ..self }
    }

    /// Whether it would remove something to know that one of them is true.
    pub fn have_victims(self, board: &Board<S>) -> bool {
        self.cells.len() < 2 || self.digits.single().is_some_and(|digit| !board.victims(digit, self.cells).is_empty())
    }

    /// What goes if one of them is true.
    pub fn effects(self, board: &Board<S>) -> Effects {
        match (self.cells.single(), self.digits.single()) {
            (Some(_), _) => Effects::removing(board.candidates_in(self.cells, self.pair)),
            (_, Some(digit)) => Effects::clearing(digit, board.victims(digit, self.cells)),
            _ => Effects::default(),
        }
    }
}

/// Every two digits, with the cells that have both.
pub fn pairs<S: CellSet>(board: &Board<S>) -> impl Iterator<Item = ([Digit; 2], S)> {
    let digits = board.rules.digits().iter();
    digits.flat_map(move |high| {
        Digits::all(high.index()).iter().map(move |low| ([low, high], board.cells_with(low) & board.cells_with(high)))
    })
}

/// The candidates of some cells beyond a pair.
pub fn beyond(position: &Position, cells: impl IntoIterator<Item = Cell>, pair: [Digit; 2]) -> Vec<Candidate> {
    let of = |cell: Cell| (position.candidates(cell) - Digits::from_iter(pair)).iter().map(move |it| cell.with(it));
    let mut extras: Vec<_> = cells.into_iter().flat_map(of).collect();
    extras.sort_unstable();
    extras
}
