//! What a drawn board shows of its rules. Distances are in cells, from the top left corner.

use crate::board::{Cell, Decoration, Digit, Rules};

pub type Point = (f32, f32);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    Decoration,
    Cell,
    Box,
}

/// The lines of the board, in drawing order.
pub fn lines(rules: &Rules) -> Vec<(Weight, Vec<[Point; 2]>)> {
    let side = rules.size() as f32;
    let mut decorations = Vec::new();
    let across =
        (1..rules.size()).map(|at| at as f32).flat_map(|at| [[(at, 0.0), (at, side)], [(0.0, at), (side, at)]]);
    let mut edges = vec![[(0.0, 0.0), (side, 0.0)], [(0.0, 0.0), (0.0, side)]];
    for cell in rules.cells() {
        let (row, column, (x, y)) = (rules.row_of(cell), rules.column_of(cell), corner(rules, cell));
        let leaves_box =
            |row, column| rules.cell_at(row, column).is_none_or(|next| rules.box_of(next) != rules.box_of(cell));
        edges.extend(leaves_box(row, column + 1).then_some([(x + 1.0, y), (x + 1.0, y + 1.0)]));
        edges.extend(leaves_box(row + 1, column).then_some([(x, y + 1.0), (x + 1.0, y + 1.0)]));
        decorations.extend(rules.decorations(cell).iter().filter_map(|decoration| match decoration {
            Decoration::Falling => Some([(x, y), (x + 1.0, y + 1.0)]),
            Decoration::Rising => Some([(x, y + 1.0), (x + 1.0, y)]),
            Decoration::Shade => None,
        }));
    }
    vec![(Weight::Decoration, decorations), (Weight::Cell, across.collect()), (Weight::Box, edges)]
}

pub fn shaded(rules: &Rules) -> impl Iterator<Item = Cell> {
    rules.cells().filter(|&cell| rules.decorations(cell).contains(&Decoration::Shade))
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
    let letters = (shape.size > 9).then(|| format!("Use 1-9 and A-{}.", Digit::from_index(shape.size - 1)));
    letters
        .into_iter()
        .chain(shape.kinds_of_constraint().iter().map(|constraint| constraint.rule().to_owned()))
        .collect()
}
