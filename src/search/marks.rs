//! The digits that each cell has left, as the [solver of clues](super::clued) keeps them.

use std::ops::Index;

use crate::board::{Cell, CellSet, Digit, Digits, Narrow, Position};

#[derive(Clone, Copy)]
pub struct Marks {
    digits: [Digits; 81],
    /// Each cell's digits as they were when its change was last taken.
    taken: [Digits; 81],
    /// By digit. They go by `taken`, so a changed cell may still be among them.
    places: [Narrow; 9],
    changed: Narrow,
}

impl Index<Cell> for Marks {
    type Output = Digits;

    #[inline]
    fn index(&self, cell: Cell) -> &Digits {
        &self.digits[cell.index()]
    }
}

impl Marks {
    pub fn new(position: &Position) -> Self {
        let (rules, mut digits) = (position.rules(), [Digits::NONE; 81]);
        for cell in rules.cells() {
            digits[cell.index()] = position.possible(cell);
        }
        let all = Narrow::from_cells(rules.cells());
        Self { digits, taken: [rules.digits(); 81], places: [all; 9], changed: all }
    }

    #[inline]
    pub fn places(&self, digit: Digit) -> Narrow {
        self.places[digit.index()]
    }

    #[inline]
    pub fn keep(&mut self, cell: Cell, digits: Digits) {
        if !self[cell].is_subset(digits) {
            self.digits[cell.index()] &= digits;
            self.changed |= Narrow::only(cell);
        }
    }

    #[inline]
    pub fn strike(&mut self, cells: Narrow, digit: Digit) {
        let cells = cells & self.places(digit);
        cells.iter().for_each(|cell| self.digits[cell.index()].remove(digit));
        self.changed |= cells;
    }

    /// A cell that has changed, and the digits that it has lost.
    #[inline]
    pub fn take_change(&mut self) -> Option<(Cell, Digits)> {
        let cell = self.changed.pop()?;
        let lost = std::mem::replace(&mut self.taken[cell.index()], self.digits[cell.index()]) - self[cell];
        lost.iter().for_each(|digit| self.places[digit.index()] -= Narrow::only(cell));
        Some((cell, lost))
    }
}
