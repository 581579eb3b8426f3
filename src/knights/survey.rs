//! What the derivation needs to know of a flat board: its squares by their moves, its edges and its 4-cycles.

use std::collections::{BTreeMap, BTreeSet};

use num_bigint::BigInt;

use super::graph::Field;
use super::piece::Move;
use super::{BoardSize, Family, Formula, Piece, Square};

/// Four moves of one length that close up make a rhombus, so every 4-cycle is one of these.
#[derive(Debug)]
pub struct Rhombus {
    /// In order round the cycle, within its box.
    pub corners: [Square; 4],
    pub size: BoardSize,
    /// How many times the box fits on the board.
    pub places: u128,
}

/// For a piece with one leap.
#[derive(Debug)]
pub struct Survey {
    pub piece: Piece,
    pub board: BoardSize,
    /// Pairs of squares that attack.
    pub edges: u128,
    /// How many squares have each number of moves.
    pub p1: BTreeMap<u64, u128>,
    /// How many squares have neighbours with just these numbers of moves, in rising order.
    pub p2: BTreeMap<Vec<u64>, u128>,
    /// How many edges touch so many edges, themselves included.
    pub pe: BTreeMap<u64, u128>,
    pub rhombi: Vec<Rhombus>,
}

/// A run of rows, or of columns, that are all alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Band {
    pub start: u64,
    pub width: u64,
}

impl Band {
    /// Cuts a side wherever it changes which ways of making up to so many moves stay on the board.
    pub fn all(piece: Piece, size: u64, moves: usize) -> Vec<Self> {
        let mut shifts = BTreeSet::from([0]);
        for _ in 0..moves {
            shifts =
                piece.moves().iter().flat_map(|by| shifts.iter().flat_map(|shift| [*shift, shift + by.0])).collect();
        }
        let inside = shifts.into_iter().map(i64::unsigned_abs).filter(|&shift| shift <= size);
        let cuts = Vec::from_iter(inside.flat_map(|shift| [shift, size - shift]).collect::<BTreeSet<_>>());
        cuts.windows(2).map(|ends| Self { start: ends[0], width: ends[1] - ends[0] }).collect()
    }
}

impl Survey {
    pub fn new(piece: Piece, board: BoardSize) -> Self {
        let (p1, p2, pe) = Default::default();
        let mut survey = Self { piece, board, edges: 0, p1, p2, pe, rhombi: rhombi(piece, board) };
        let (field, across) = (Field::new(piece, board), Band::all(piece, board.cols, 2));
        for rows in Band::all(piece, board.rows, 2) {
            for cols in &across {
                let (square, times) =
                    (Square { row: rows.start, col: cols.start }, u128::from(rows.width) * u128::from(cols.width));
                let mut degrees: Vec<u64> =
                    field.targets(square).into_iter().map(|to| piece.degree(board, to)).collect();
                degrees.sort_unstable();
                let degree = degrees.len() as u64;
                *survey.p1.entry(degree).or_default() += times;
                degrees.iter().for_each(|other| *survey.pe.entry(degree + other - 1).or_default() += times);
                *survey.p2.entry(degrees).or_default() += times;
            }
        }
        // Each edge was met from both ends.
        survey.pe.values_mut().for_each(|edges| *edges /= 2);
        Self { edges: survey.pe.values().sum(), ..survey }
    }

    /// A derivative of p1 at 1: the ways to choose a square and then so many of its moves in order.
    pub fn p1_derivative(&self, order: u64) -> BigInt {
        let falling = |degree: u64| (0..order).map(|taken| degree.saturating_sub(taken)).product::<u64>();
        self.p1.iter().map(|(&degree, &squares)| BigInt::from(squares) * falling(degree)).sum()
    }

    /// The derivative of pE at 1: the ordered pairs of edges that share a square.
    pub fn touching_edges(&self) -> BigInt {
        self.pe.iter().map(|(&touched, &edges)| BigInt::from(edges) * touched).sum()
    }

    pub fn cycles(&self) -> u128 {
        self.rhombi.iter().map(|rhombus| rhombus.places).sum()
    }

    /// The ways to choose a square, a neighbour, and one more move from each.
    pub fn long_paths(&self) -> BigInt {
        let onward = |degrees: &[u64]| {
            (degrees.len() as u64).saturating_sub(1) * degrees.iter().map(|degree| degree - 1).sum::<u64>()
        };
        self.p2.iter().map(|(degrees, &squares)| BigInt::from(squares) * onward(degrees)).sum()
    }
}

/// The surveys of n x n from n = 1, which give any of their figures as a polynomial in n.
pub struct InN(Vec<Survey>);

impl InN {
    /// That of four pieces.
    const DEGREE: u64 = 8;

    /// From the n at which no square is within two moves of opposite edges, only the middle band grows.
    pub fn new(piece: Piece) -> Self {
        Self((1..=4 * piece.reach() + Self::DEGREE).map(|n| Survey::new(piece, BoardSize::square(n))).collect())
    }

    /// On a board large enough to have every kind of square.
    pub fn large(&self) -> &Survey {
        &self.0[self.0.len() - 1]
    }

    pub fn formula<T: Into<BigInt>>(&self, figure: impl Fn(&Survey) -> T) -> Formula {
        let mut values: Vec<BigInt> = self.0.iter().map(|survey| figure(survey).into()).collect();
        let last = values.split_off(values.len() - 1 - Self::DEGREE as usize);
        Formula::fit(Family::Square, values.len() as u64 + 1, 1, &last).extended(values.into_iter().map(Some).collect())
    }
}

/// One for each two directions of move.
fn rhombi(piece: Piece, board: BoardSize) -> Vec<Rhombus> {
    let moves = piece.moves();
    let directions = &moves[moves.len() / 2..];
    let rhombus = |a: Move, b: Move| {
        let start = Square { row: 0, col: (a.1.min(0) + b.1.min(0)).unsigned_abs() };
        let size = BoardSize { rows: (a.0 + b.0 + 1) as u64, cols: a.1.unsigned_abs() + b.1.unsigned_abs() + 1 };
        let corners = [start, start.moved(a, 1), start.moved(a, 1).moved(b, 1), start.moved(b, 1)];
        Rhombus { corners, size, places: board.fits(size.rows, size.cols) }
    };
    let with_later = |first: usize| directions[first + 1..].iter().map(move |&b| rhombus(directions[first], b));
    let mut rhombi: Vec<Rhombus> = (0..directions.len()).flat_map(with_later).collect();
    rhombi.sort_by_key(|rhombus| (rhombus.size.rows.abs_diff(rhombus.size.cols), rhombus.size.rows));
    rhombi
}
