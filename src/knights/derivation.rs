//! Four pieces by inclusion-exclusion over the pairs that attack, for the leapers whose graphs have no triangle.

use std::collections::{BTreeMap, BTreeSet};

use num_bigint::BigInt;

use super::piece::Move;
use super::{Board, Error, Piece, Pieces, Question, Square};

/// A way for some pairs among four pieces, numbered 0 to 3, to attack.
#[derive(Debug)]
pub struct Shape {
    /// The term's name, as in `a_21`.
    pub id: &'static str,
    pub name: &'static str,
    pub pairs: &'static [(usize, usize)],
}

/// Pieces 0 and 2 are one army, and 1 and 3 the other.
const SHAPES: [Shape; 7] = [
    Shape { id: "S", name: "no condition", pairs: &[] },
    Shape { id: "a_1", name: "one edge", pairs: &[(0, 1)] },
    Shape { id: "a_21", name: "a path of two edges", pairs: &[(0, 1), (1, 2)] },
    Shape { id: "a_22", name: "two separate edges", pairs: &[(0, 1), (2, 3)] },
    Shape { id: "a_31", name: "a star of three edges", pairs: &[(0, 1), (0, 2), (0, 3)] },
    Shape { id: "a_32", name: "a path of three edges", pairs: &[(0, 1), (1, 2), (2, 3)] },
    Shape { id: "a_4", name: "a 4-cycle", pairs: &[(0, 1), (1, 2), (2, 3), (0, 3)] },
];

impl Shape {
    fn labellings(&self, armies: bool) -> BTreeSet<Vec<(usize, usize)>> {
        let namings = (0..256).map(|code: usize| [0, 2, 4, 6].map(|shift| code >> shift & 3));
        let rename = |names: [usize; 4]| {
            let pairs = self.pairs.iter().map(|&(a, b)| (names[a].min(names[b]), names[a].max(names[b])));
            pairs.collect::<BTreeSet<_>>().into_iter().collect::<Vec<_>>()
        };
        let renamed = namings.filter(|names| BTreeSet::from(*names).len() == 4).map(rename);
        renamed.filter(|pairs| !armies || pairs.iter().all(|(a, b)| a % 2 != b % 2)).collect()
    }

    /// Four squares where just these pairs attack, and the small board that they are on.
    pub fn example(&self, piece: Piece) -> (Board, Vec<Square>) {
        let board = Board::square((2 * piece.reach() + 1).max(5));
        let mut squares = Vec::new();
        self.embed(piece, board, &mut squares);
        (board, squares)
    }

    fn embed(&self, piece: Piece, board: Board, squares: &mut Vec<Square>) -> bool {
        let new = squares.len();
        new == 4
            || board.iter().any(|square| {
                let suits = |(old, &other): (usize, &Square)| {
                    other != square && piece.attacks(other, square) == self.pairs.contains(&(old, new))
                };
                squares.truncate(new);
                squares.iter().enumerate().all(suits) && {
                    squares.push(square);
                    self.embed(piece, board, squares)
                }
            })
    }
}

#[derive(Debug)]
pub struct Term {
    pub shape: &'static Shape,
    /// Each set of pairs that has this shape.
    pub labellings: BTreeSet<Vec<(usize, usize)>>,
    /// How many those are, with the sign that they are added with.
    pub factor: i64,
    /// The placements of four numbered pieces in which at least these pairs attack.
    pub value: BigInt,
}

/// Four moves of one length that close up make a rhombus, so every 4-cycle is one of these.
#[derive(Debug)]
pub struct Rhombus {
    /// In order round the cycle, within its box.
    pub corners: [Square; 4],
    pub size: Board,
    /// How many times the box fits on the board.
    pub places: u128,
}

#[derive(Debug)]
pub struct Derivation {
    pub question: Question,
    /// Pairs of squares that attack.
    pub edges: u128,
    /// How many squares have each number of moves.
    pub p1: BTreeMap<u64, u128>,
    /// How many squares have neighbours with just these numbers of moves, in rising order.
    pub p2: BTreeMap<Vec<u64>, u128>,
    /// How many edges touch so many edges, themselves included.
    pub pe: BTreeMap<u64, u128>,
    pub rhombi: Vec<Rhombus>,
    pub terms: Vec<Term>,
    /// The ways to number the pieces of one placement.
    pub divisor: u32,
}

impl Derivation {
    pub fn new(question: &Question) -> Result<Self, Error> {
        let Question { piece, board, ref pieces, .. } = *question;
        let armies = pieces.is_armies();
        let nearest = Question {
            piece: if piece.is_bipartite() { piece } else { Piece::Knight },
            pieces: Pieces::of_sizes(if armies { vec![2, 2] } else { vec![4] }),
            distinct: false,
            board,
        };
        if nearest != *question {
            let reason = "the derivation is for 4 or 2,2 knights, camels, zebras, wazirs or ferses, \
                          with turned and reflected placements counted apart";
            return Err(Error::refused(reason, [nearest]));
        }
        let mut derivation = Self {
            question: nearest,
            edges: 0,
            p1: BTreeMap::new(),
            p2: BTreeMap::new(),
            pe: BTreeMap::new(),
            rhombi: rhombi(piece, board),
            terms: Vec::new(),
            divisor: if armies { 4 } else { 24 },
        };
        derivation.survey();
        let term = |(shape, value): (&'static Shape, BigInt)| {
            let sign = if shape.pairs.len().is_multiple_of(2) { 1 } else { -1 };
            let labellings = shape.labellings(armies);
            Term { shape, factor: sign * labellings.len() as i64, labellings, value }
        };
        derivation.terms = SHAPES.iter().zip(derivation.values()).map(term).collect();
        Ok(derivation)
    }

    fn survey(&mut self) {
        let Question { piece, board, .. } = self.question;
        // Further than two moves from both ends, all rows are alike, and one stands for the rest.
        let margin = 2 * piece.reach();
        let kinds = |size: u64| -> Vec<(u64, u64)> {
            let near = (0..size.min(margin)).chain(size.saturating_sub(margin).max(margin)..size).map(|at| (at, 1));
            near.chain((size > 2 * margin).then(|| (margin, size - 2 * margin))).collect()
        };
        for (row, rows) in kinds(board.rows) {
            for (col, cols) in kinds(board.cols) {
                let (square, times) = (Square { row, col }, u128::from(rows) * u128::from(cols));
                let moves = piece.moves().into_iter().filter(|&step| piece.range(board, square, step) > 0);
                let mut degrees: Vec<u64> = moves.map(|step| piece.degree(board, square.moved(step, 1))).collect();
                degrees.sort_unstable();
                let degree = degrees.len() as u64;
                *self.p1.entry(degree).or_default() += times;
                degrees.iter().for_each(|other| *self.pe.entry(degree + other - 1).or_default() += times);
                *self.p2.entry(degrees).or_default() += times;
            }
        }
        // Each edge was met from both ends.
        self.pe.values_mut().for_each(|edges| *edges /= 2);
        self.edges = self.pe.values().sum();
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

    fn values(&self) -> [BigInt; 7] {
        let free = |taken: u32| BigInt::from(self.question.board.squares()) - taken;
        let onward = |degrees: &[u64]| {
            (degrees.len() as u64).saturating_sub(1) * degrees.iter().map(|degree| degree - 1).sum::<u64>()
        };
        [
            (0..4).map(free).product(),
            self.p1_derivative(1) * free(2) * free(3),
            self.p1_derivative(2) * free(3),
            4 * (BigInt::from(self.edges).pow(2) - self.touching_edges()),
            self.p1_derivative(3),
            self.p2.iter().map(|(degrees, &squares)| BigInt::from(squares) * onward(degrees)).sum(),
            8 * BigInt::from(self.cycles()),
        ]
    }

    /// The peaceful placements of numbered pieces.
    pub fn sum(&self) -> BigInt {
        self.terms.iter().map(|term| &term.value * term.factor).sum()
    }

    pub fn count(&self) -> BigInt {
        self.sum() / self.divisor
    }
}

/// One for each two directions of move.
fn rhombi(piece: Piece, board: Board) -> Vec<Rhombus> {
    let moves = piece.moves();
    let directions = &moves[moves.len() / 2..];
    let rhombus = |a: Move, b: Move| {
        let start = Square { row: 0, col: (a.1.min(0) + b.1.min(0)).unsigned_abs() };
        let size = Board { rows: (a.0 + b.0 + 1) as u64, cols: a.1.unsigned_abs() + b.1.unsigned_abs() + 1 };
        let corners = [start, start.moved(a, 1), start.moved(a, 1).moved(b, 1), start.moved(b, 1)];
        Rhombus { corners, size, places: board.fits(size.rows, size.cols) }
    };
    let with_later = |first: usize| directions[first + 1..].iter().map(move |&b| rhombus(directions[first], b));
    let mut rhombi: Vec<Rhombus> = (0..directions.len()).flat_map(with_later).collect();
    rhombi.sort_by_key(|rhombus| (rhombus.size.rows.abs_diff(rhombus.size.cols), rhombus.size.rows));
    rhombi
}
