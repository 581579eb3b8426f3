//! What a drawn board shows of its rules. Distances are in cells, from the top left corner.

use crate::board::{Cell, Digit, HouseKind, Rules};

pub type Point = (f32, f32);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    Diagonal,
    Cell,
    Box,
}

/// The lines of the board, in drawing order.
pub fn lines(rules: &Rules) -> Vec<(Weight, Vec<[Point; 2]>)> {
    let side = rules.size() as f32;
    let diagonals = [[(0.0, 0.0), (side, side)], [(0.0, side), (side, 0.0)]];
    let across =
        (1..rules.size()).map(|at| at as f32).flat_map(|at| [[(at, 0.0), (at, side)], [(0.0, at), (side, at)]]);
    let mut edges = vec![[(0.0, 0.0), (side, 0.0)], [(0.0, 0.0), (0.0, side)]];
    for cell in rules.cells() {
        let (row, column, (x, y)) = (rules.row_of(cell), rules.column_of(cell), corner(rules, cell));
        let leaves_box =
            |row, column| rules.cell_at(row, column).is_none_or(|next| rules.box_of(next) != rules.box_of(cell));
        edges.extend(leaves_box(row, column + 1).then_some([(x + 1.0, y), (x + 1.0, y + 1.0)]));
        edges.extend(leaves_box(row + 1, column).then_some([(x, y + 1.0), (x + 1.0, y + 1.0)]));
    }
    let diagonals = diagonals.into_iter().filter(|_| rules.shape().diagonal).collect();
    vec![(Weight::Diagonal, diagonals), (Weight::Cell, across.collect()), (Weight::Box, edges)]
}

/// The cells of a windoku's windows.
pub fn shaded(rules: &Rules) -> impl Iterator<Item = Cell> {
    rules.houses_of_kind(HouseKind::Window).flat_map(|window| rules.cells_of(window)).copied()
}

pub fn corner(rules: &Rules, cell: Cell) -> Point {
    (rules.column_of(cell) as f32, rules.row_of(cell) as f32)
}

/// The middle of a pencil mark, and the height that it may take.
pub fn mark(rules: &Rules, cell: Cell, digit: Digit) -> (Point, f32) {
    let per_side = (rules.size() - 1).isqrt() + 1;
    let step = 0.9 / per_side as f32;
    let ((x, y), offset) = (corner(rules, cell), |place: usize| 0.05 + (place as f32 + 0.5) * step);
    ((x + offset(digit.index() % per_side), y + offset(digit.index() / per_side)), step)
}

/// A sentence for each rule that someone without the program would not know.
pub fn notes(rules: &Rules) -> Vec<String> {
    let shape = rules.shape();
    let letters = format!("Use 1-9 and A-{}.", Digit::from_index(shape.size - 1));
    let notes = [
        (shape.size > 9, letters.as_str()),
        (shape.diagonal, "Each diagonal holds every digit."),
        (shape.windoku, "Each shaded window holds every digit."),
        (shape.anti_knight, "Cells a knight's move apart differ."),
    ];
    notes.into_iter().filter(|&(applies, _)| applies).map(|(_, note)| note.to_owned()).collect()
}
