//! Diagonal Sudoku: the two long diagonals are houses.

use super::prelude::*;

const KIND: HouseKind = HouseKind::Extra(&ExtraKind {
    letter: 'd',
    noun: "diagonal",
    plural: "diagonals",
    names: &["the main diagonal", "the rising diagonal"],
    is_straight: true,
});

pub const DIAGONAL: Row = Row {
    word: "diagonal",
    name: "Diagonal",
    sentence: "Each long diagonal holds every digit.",
    also_called: &["sudokux", "xsudoku"],
    key: Key::flags(&["diagonal+", "diagonal-"]),
    look: Some(Look::Line { colour: Tint::Grey, stroke: Stroke::Hair, start: End::Corner, end: End::Corner }),
    holds: |it, grid| {
        let rows = || grid.chunks(it.size).enumerate();
        all_differ(&Vec::from_iter(rows().map(|(at, row)| row[at])))
            && all_differ(&Vec::from_iter(rows().map(|(at, row)| row[it.size - 1 - at])))
    },
    facts: |&Placed { size, .. }, facts| {
        let main = (0..size).map(|row| Cell::new(row * size + row));
        let rising = (0..size).map(|row| Cell::new(row * size + size - 1 - row));
        facts.houses = vec![(KIND, main.collect()), (KIND, rising.collect())];
    },
    only_houses: true,
    ..VARIANT
};
