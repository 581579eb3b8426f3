//! Diagonal Sudoku: the two long diagonals are houses.

use super::{Constraint, Decoration};
use crate::board::{Cell, ExtraKind, HouseKind};

const KIND: HouseKind = HouseKind::Extra(&ExtraKind {
    letter: 'd',
    noun: "diagonal",
    plural: "diagonals",
    names: &["the main diagonal", "the rising diagonal"],
    is_straight: true,
});

pub struct Diagonal;

impl Constraint for Diagonal {
    fn word(&self) -> &str {
        "diagonal"
    }

    fn name(&self) -> &'static str {
        "Diagonal"
    }

    fn rule(&self) -> &'static str {
        "Each long diagonal holds every digit."
    }

    fn houses(&self, size: usize, _boxes: &[u8]) -> Vec<(HouseKind, Vec<Cell>)> {
        let main = (0..size).map(|row| Cell::new(row * size + row));
        let rising = (0..size).map(|row| Cell::new(row * size + size - 1 - row));
        vec![(KIND, main.collect()), (KIND, rising.collect())]
    }

    fn drawing(&self, size: usize) -> Vec<(Cell, Decoration)> {
        let lines = self.houses(size, &[]).into_iter().zip([Decoration::Falling, Decoration::Rising]);
        lines.flat_map(|((_, cells), line)| cells.into_iter().map(move |cell| (cell, line))).collect()
    }

    fn keeps_deadly_patterns(&self) -> bool {
        true
    }
}
