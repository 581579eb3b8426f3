//! Diagonal Sudoku: the two long diagonals are houses, or one of them is.

use super::prelude::*;

const NAMES: [&str; 2] = ["the main diagonal", "the rising diagonal"];
const BOTH: ExtraKind =
    ExtraKind { letter: 'd', noun: "diagonal", plural: "diagonals", names: &NAMES, is_straight: true };
/// Alone, it is the first of its kind, and `d1` is the other.
const RISING: ExtraKind = ExtraKind { letter: 'u', names: &[NAMES[1]], ..BOTH };
const FALLING: ExtraKind = ExtraKind { names: &[NAMES[0]], ..BOTH };

pub const DIAGONAL: Row = Row {
    word: "diagonal",
    name: "Diagonal",
    sentence: "Each long diagonal holds every digit.",
    also_called: &["sudokux", "xsudoku"],
    key: Key::flags(&["diagonal+", "diagonal-"]),
    look: Some(Look::Line { colour: Tint::Grey, stroke: Stroke::Hair, start: End::Corner, end: End::Corner }),
    holds: |it, grid| differ(falling(it), grid) && differ(rising(it), grid),
    facts: |it, facts| facts.houses = [falling(it), rising(it)].map(|cells| (HouseKind::Extra(&BOTH), cells)).into(),
    only_houses: true,
    ..VARIANT
};

pub const RISING_DIAGONAL: Row = Row {
    word: "rising-diagonal",
    name: "Rising diagonal",
    sentence: "The diagonal that rises to the right holds every digit.",
    also_called: &[],
    key: Key::flags(&["diagonal+"]),
    holds: |it, grid| differ(rising(it), grid),
    facts: |it, facts| facts.houses.push((HouseKind::Extra(&RISING), rising(it))),
    is_generated: false,
    ..DIAGONAL
};

pub const FALLING_DIAGONAL: Row = Row {
    word: "falling-diagonal",
    name: "Falling diagonal",
    sentence: "The diagonal that falls to the right holds every digit.",
    key: Key::flags(&["diagonal-"]),
    holds: |it, grid| differ(falling(it), grid),
    facts: |it, facts| facts.houses.push((HouseKind::Extra(&FALLING), falling(it))),
    ..RISING_DIAGONAL
};

fn falling(&Placed { size, .. }: &Placed) -> Vec<Cell> {
    (0..size).map(|row| Cell::new(row * size + row)).collect()
}

fn rising(&Placed { size, .. }: &Placed) -> Vec<Cell> {
    (0..size).map(|row| Cell::new(row * size + size - 1 - row)).collect()
}

fn differ(cells: Vec<Cell>, grid: &[usize]) -> bool {
    all_differ(&Vec::from_iter(cells.iter().map(|cell| grid[cell.index()])))
}
