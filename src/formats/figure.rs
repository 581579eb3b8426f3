//! What a drawn board shows of its rules. Distances are in cells, from the top left corner.

use crate::board::{Cell, Clue, ClueKind, Constraint, Decoration, Digit, Rules};

pub type Point = (f32, f32);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    Decoration,
    Cell,
    Box,
}

/// As `0xRRGGBB`.
pub type Colour = u32;

/// A part of a clue's drawing.
#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    /// Its ends and bends are round.
    Line {
        points: Vec<Point>,
        width: f32,
        colour: Colour,
        dashed: bool,
    },
    Disc {
        centre: Point,
        radius: f32,
        colour: Colour,
    },
    Square {
        corner: Point,
        side: f32,
        colour: Colour,
    },
    /// In black. `size` is the font's.
    Label {
        text: String,
        centre: Point,
        size: f32,
    },
}

/// The length of a dash, and of the gap after it.
pub const DASH: [f32; 2] = [0.055, 0.055];
/// The width of a figure, as a share of the font's size.
pub const FIGURE_WIDTH: f32 = 0.556;
const SUM_SIZE: f32 = 0.24;
/// From a cell's side to its cage's outline.
const INSET: f32 = 0.08;
const BLACK: Colour = 0x000000;
const WHITE: Colour = 0xffffff;
const GREY: Colour = 0xd2d2d2;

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

/// The top left and the bottom right of the part of a cell that marks may take, clear of any outline and sum.
pub fn room_for_marks(rules: &Rules) -> [Point; 2] {
    if cages(rules).next().is_some() { [(0.14, 0.28), (0.86, 0.89)] } else { [(0.05, 0.05), (0.95, 0.95)] }
}

/// The middle of a pencil mark, and the height that it may take.
pub fn mark(rules: &Rules, cell: Cell, digit: Digit) -> (Point, f32) {
    let per_side = (rules.size() - 1).isqrt() + 1;
    let ((x, y), [(left, top), (right, bottom)]) = (corner(rules, cell), room_for_marks(rules));
    let share = |place: usize| (place as f32 + 0.5) / per_side as f32;
    let (across, down) = (share(digit.index() % per_side), share(digit.index() / per_side));
    ((x + left + (right - left) * across, y + top + (bottom - top) * down), (bottom - top) / per_side as f32)
}

pub fn cages(rules: &Rules) -> impl Iterator<Item = &Clue> {
    rules.shape().pictured().filter(|clue| clue.kind == ClueKind::Cage)
}

/// Each cage's sum, in the first of its cells that has none yet.
pub fn sums(rules: &Rules) -> Vec<(Cell, usize)> {
    let mut sums: Vec<(Cell, usize)> = Vec::new();
    for cage in cages(rules) {
        let free = cage.cells.iter().copied().filter(|&cell| sums.iter().all(|&(taken, _)| taken != cell));
        sums.extend(free.min().zip(cage.total));
    }
    sums
}

fn centre(rules: &Rules, cell: Cell) -> Point {
    let (x, y) = corner(rules, cell);
    (x + 0.5, y + 0.5)
}

/// The point that lies some way from one point towards another.
fn towards((x, y): Point, to: Point, distance: f32) -> Point {
    let share = distance / (to.0 - x).hypot(to.1 - y);
    (x + (to.0 - x) * share, y + (to.1 - y) * share)
}

/// The clues that lie under the board's lines, the broadest first so that none hides another.
pub fn under(rules: &Rules) -> Vec<Piece> {
    use ClueKind::*;
    let mut pieces = Vec::new();
    for kind in [Even, Odd, Thermo, Renban, Whisper, Arrow] {
        for clue in rules.shape().pictured().filter(|clue| clue.kind == kind) {
            let mut points: Vec<_> = clue.cells.iter().map(|&cell| centre(rules, cell)).collect();
            let disc = |centre, radius, colour| Piece::Disc { centre, radius, colour };
            let square = |&(x, y): &Point| Piece::Square { corner: (x - 0.36, y - 0.36), side: 0.72, colour: GREY };
            match kind {
                Even => pieces.extend(points.iter().map(square)),
                // Smaller than a bulb, and with a rim.
                Odd => pieces.extend(points.iter().flat_map(|&at| [disc(at, 0.33, 0xa8a8a8), disc(at, 0.31, GREY)])),
                Thermo => pieces.extend(line(&points, 0.26, GREY).chain([disc(points[0], 0.38, GREY)])),
                // Hollow, to differ from a whisper on a printer with no colour.
                Renban => pieces.extend(line(&points, 0.24, 0xcf9ff0).chain(line(&points, 0.14, 0xf8f0fe))),
                Whisper => pieces.extend(line(&points, 0.12, 0x8fd694)),
                _ => {
                    let (circle, last, colour) = (points[0], points.len() - 1, 0x909090);
                    let (tip, back) = (towards(points[last], points[last - 1], -0.2), points[last - 1]);
                    let (x, y) = towards(tip, back, 0.14);
                    let head = [(x + tip.1 - y, y - tip.0 + x), tip, (x - tip.1 + y, y + tip.0 - x)];
                    let ring = (0..=48).map(|step| (step as f32 * std::f32::consts::TAU / 48.0).sin_cos());
                    let ring: Vec<_> = ring.map(|(sin, cos)| (circle.0 + 0.39 * cos, circle.1 + 0.39 * sin)).collect();
                    points[0] = towards(circle, points[1], 0.39);
                    points.push(tip);
                    pieces.extend([&points[..], &head, &ring].into_iter().flat_map(|it| line(it, 0.035, colour)));
                }
            }
        }
    }
    pieces
}

/// Where it leaps it is thin and dashed, lest it seem to hold the cells between.
fn line(points: &[Point], width: f32, colour: Colour) -> impl Iterator<Item = Piece> {
    let touch = |a: &Point, b: &Point| (a.0 - b.0).abs().max((a.1 - b.1).abs()) < 1.1;
    let runs = points.chunk_by(touch).map(move |run| {
        let points = run.iter().chain(run.first().filter(|_| run.len() == 1)).copied().collect();
        Piece::Line { points, width, colour, dashed: false }
    });
    let leaps = points.windows(2).filter(move |pair| !touch(&pair[0], &pair[1]));
    runs.chain(leaps.map(move |pair| Piece::Line { points: pair.to_vec(), width: width / 8.0, colour, dashed: true }))
}

/// The clues that lie over the board's lines: cages, dots and letters.
pub fn over(rules: &Rules) -> Vec<Piece> {
    let (sums, mut pieces) = (sums(rules), Vec::new());
    for (index, cage) in cages(rules).enumerate() {
        let overlaps = |other: &&Clue| other.cells.iter().any(|cell| cage.cells.contains(cell));
        let depth = cages(rules).take(index).filter(overlaps).count().min(2);
        pieces.extend(outline(rules, cage, INSET + 0.04 * depth as f32, &sums));
    }
    for &(cell, total) in &sums {
        let (x, y) = corner(rules, cell);
        let centre = (x + 0.06 + sum_width(total) / 2.0, y + 0.155);
        pieces.push(Piece::Label { text: total.to_string(), centre, size: SUM_SIZE });
    }
    for clue in rules.shape().pictured().filter(|clue| clue.kind.rule().on_a_side) {
        let centre = towards(centre(rules, clue.cells[0]), centre(rules, clue.cells[1]), 0.5);
        let disc = |radius, colour| Piece::Disc { centre, radius, colour };
        let letter = || Piece::Label { text: clue.kind.rule().word.to_uppercase(), centre, size: 0.28 };
        pieces.extend(match clue.kind {
            ClueKind::White => vec![disc(0.11, BLACK), disc(0.09, WHITE)],
            ClueKind::Black => vec![disc(0.11, BLACK)],
            _ => vec![disc(0.14, WHITE), letter()],
        });
    }
    pieces
}

fn sum_width(total: usize) -> f32 {
    total.to_string().len() as f32 * FIGURE_WIDTH * SUM_SIZE
}

/// A dashed line inside each straight stretch of a cage's edge. Those that would start at a sum start after it.
fn outline(rules: &Rules, cage: &Clue, inset: f32, sums: &[(Cell, usize)]) -> Vec<Piece> {
    let cells: Vec<_> =
        cage.cells.iter().map(|&cell| (rules.column_of(cell) as i32, rules.row_of(cell) as i32)).collect();
    let mut pieces = Vec::new();
    for (&cell, &(x, y)) in cage.cells.iter().zip(&cells) {
        let sum = sums.iter().find(|&&(other, _)| other == cell).map(|&(_, total)| total);
        for (out, along) in [((0, -1), (1, 0)), ((0, 1), (1, 0)), ((-1, 0), (0, 1)), ((1, 0), (0, 1))] {
            let holds =
                |on: i32, off: i32| cells.contains(&(x + along.0 * on + out.0 * off, y + along.1 * on + out.1 * off));
            let is_edge = |on: i32| holds(on, 0) && !holds(on, 1);
            if !is_edge(0) || is_edge(-1) {
                continue;
            }
            let length = (1..).take_while(|&on| is_edge(on)).count() as i32 + 1;
            // It stops short of an outer corner, and goes past an inner one.
            let past = |on: i32| if holds(on, 0) { inset } else { -inset };
            let start = match (sum, out) {
                (Some(total), (0, -1)) => 0.1 + sum_width(total),
                (Some(_), (-1, 0)) => 0.3,
                _ => -past(-1),
            };
            let at = |on: f32| {
                let place = |cell: i32, along: i32, out: i32| {
                    cell as f32 + 0.5 + along as f32 * (on - 0.5) + out as f32 * (0.5 - inset)
                };
                (place(x, along.0, out.0), place(y, along.1, out.1))
            };
            let points = vec![at(start), at(length as f32 + past(length))];
            pieces.push(Piece::Line { points, width: 0.016, colour: 0x303030, dashed: true });
        }
    }
    pieces
}

/// A sentence for each rule that someone without the program would not know.
pub fn notes(rules: &Rules) -> Vec<String> {
    let shape = rules.shape();
    let letters = (shape.size > 9).then(|| format!("Use 1-9 and A-{}.", Digit::from_index(shape.size - 1)));
    let note = |constraint: &dyn Constraint| match ClueKind::from_word(constraint.word()) {
        Some(ClueKind::Whisper) => format!("Solid green line: {}", constraint.rule()),
        Some(ClueKind::Renban) => format!("Hollow purple line: {}", constraint.rule()),
        _ => constraint.rule().to_owned(),
    };
    letters.into_iter().chain(shape.kinds_of_constraint().into_iter().map(note)).collect()
}
