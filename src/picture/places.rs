//! Where each cell and each mark of a scene lies, for drawing and for clicks alike.

use super::scene::distance;
use super::{Emphasis, Point, clues};
use crate::board::{Candidate, Cell, Digit, Digits, Look, Rules};

/// The top of a cell that a sum or corner marks take.
const STRIP: f32 = 0.27;

#[derive(Clone, Debug, Default)]
pub struct Places {
    size: usize,
    /// From a cell's sides to its marks, which keep clear of outlines and dots.
    edge: f32,
    cells: Vec<Holding>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Holding {
    corners: Digits,
    /// How far across the cell its sum reaches.
    sum_end: f32,
}

/// The middle of a mark, and the height that it may take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub at: Point,
    pub height: f32,
}

pub fn corner(rules: &Rules, cell: Cell) -> Point {
    (rules.column_of(cell) as f32, rules.row_of(cell) as f32)
}

pub fn centre(rules: &Rules, cell: Cell) -> Point {
    let (x, y) = corner(rules, cell);
    (x + 0.5, y + 0.5)
}

impl Places {
    pub fn new(emphasis: &Emphasis) -> Self {
        let rules = &*emphasis.view.rules;
        let holding = |cell| Holding { corners: emphasis.corners(cell), sum_end: 0.0 };
        let mut cells: Vec<_> = rules.cells().map(holding).collect();
        clues::sums(rules).iter().for_each(|(cell, sum)| cells[cell.index()].sum_end = clues::sum_end(sum));
        let is_crowded = rules.rough_drawings().iter().any(|it| matches!(it.look, Look::Cage | Look::Side(_)));
        Self { size: rules.size(), edge: if is_crowded { 0.1 } else { 0.05 }, cells }
    }

    /// The side of the least square that holds a mark for each digit.
    pub fn marks_across(size: usize) -> usize {
        (size - 1).isqrt() + 1
    }

    fn origin(&self, cell: Cell) -> Point {
        ((cell.index() % self.size) as f32, (cell.index() / self.size) as f32)
    }

    /// A centre mark has a fixed place, as on a telephone.
    pub fn mark(&self, Candidate { cell, digit }: Candidate) -> Spot {
        let (per_side, (x, y), holding) = (Self::marks_across(self.size), self.origin(cell), self.cells[cell.index()]);
        let edge = self.edge;
        let top = if holding.sum_end > 0.0 || !holding.corners.is_empty() { STRIP + 0.02 } else { edge };
        let rows = self.size.div_ceil(per_side);
        let (wide, tall) = ((1.0 - 2.0 * edge) / per_side as f32, (1.0 - edge - top) / rows as f32);
        let (across, down) = ((digit.index() % per_side) as f32 + 0.5, (digit.index() / per_side) as f32 + 0.5);
        Spot { at: (x + edge + wide * across, y + top + tall * down), height: tall.min(wide).min(0.36) }
    }

    /// Corner marks stand along the top, after any sum.
    pub fn corners(&self, cell: Cell) -> impl Iterator<Item = (Digit, Spot)> {
        let (Holding { corners, sum_end }, (x, y)) = (self.cells[cell.index()], self.origin(cell));
        let start = sum_end.max(self.edge);
        let wide = ((0.95 - start) / corners.len() as f32).min(0.22);
        let spot =
            move |place: f32| Spot { at: (x + start + wide * (place + 0.5), y + 0.18), height: STRIP.min(wide * 1.5) };
        corners.iter().enumerate().map(move |(place, digit)| (digit, spot(place as f32)))
    }

    /// The cell at a point, and the digit whose mark has its place there, pencilled or not.
    pub fn hit(&self, point @ (x, y): Point) -> Option<(Cell, Option<Digit>)> {
        let line = |at: f32| (0.0..self.size as f32).contains(&at).then_some(at as usize);
        let cell = Cell::new(line(y)? * self.size + line(x)?);
        let marks = Digits::all(self.size).iter().map(|digit| (digit, self.mark(cell.with(digit))));
        let away = |spot: &Spot| distance(spot.at, point);
        let nearest = marks.chain(self.corners(cell)).min_by(|a, b| away(&a.1).total_cmp(&away(&b.1)));
        Some((cell, nearest.filter(|(_, spot)| away(spot) < spot.height).map(|(digit, _)| digit)))
    }
}
