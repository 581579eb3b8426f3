//! A board as a graph of attacks, folded by a symmetry.

use num_traits::ToPrimitive;

use super::board::Symmetry;
use super::{BoardSize, Piece, Question, Square, Topology};

/// A rider's moves on a wrapped board are found by listing them, on up to this many squares.
pub const MOST_LISTED: u128 = 10_000;

/// A piece on the board. A lone army is army 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Placed {
    pub army: usize,
    pub square: Square,
}

/// Whether the first row follows the last, and the first column the last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Wrap {
    pub rows: bool,
    pub cols: bool,
}

/// Where pieces are to be placed: only in ways that the symmetry leaves unchanged, and around those already there.
#[derive(Clone, Debug)]
pub(super) struct Field {
    pub piece: Piece,
    pub board: BoardSize,
    pub wrap: Wrap,
    /// In reading order.
    pub holes: Vec<Square>,
    pub symmetry: Symmetry,
    pub placed: Vec<Placed>,
}

impl Field {
    pub fn new(piece: Piece, board: BoardSize) -> Self {
        let (holes, placed) = Default::default();
        Self { piece, board, wrap: Wrap::default(), holes, symmetry: Symmetry::Identity, placed }
    }

    pub fn of(question: &Question) -> Self {
        // A rook gains nothing by going round.
        let topology = if question.piece == Piece::Rook { Topology::Flat } else { question.topology };
        let wrap = Wrap { rows: topology == Topology::Torus, cols: topology != Topology::Flat };
        Self { wrap, holes: question.without.iter().copied().collect(), ..Self::new(question.piece, question.board) }
    }

    #[must_use]
    pub fn on(&self, board: BoardSize) -> Self {
        Self { board, ..self.clone() }
    }

    /// With its holes and pieces moved.
    pub fn moved(&self, board: BoardSize, to: impl Fn(Square) -> Square) -> Self {
        let mut holes: Vec<Square> = self.holes.iter().copied().map(&to).collect();
        holes.sort_unstable();
        let placed = self.placed.iter().map(|&Placed { army, square }| Placed { army, square: to(square) }).collect();
        Self { board, holes, placed, ..*self }
    }

    pub fn transposed(&self) -> Self {
        let symmetry = match self.symmetry {
            Symmetry::Mirror => Symmetry::Flip,
            Symmetry::Flip => Symmetry::Mirror,
            other => other,
        };
        let wrap = Wrap { rows: self.wrap.cols, cols: self.wrap.rows };
        let board = BoardSize { rows: self.board.cols, cols: self.board.rows };
        Self { wrap, symmetry, ..self.moved(board, Square::transposed) }
    }

    /// Turned so that its rows are short, which is how it is cheapest to sweep.
    pub fn upright(&self) -> Self {
        if self.board.cols > self.board.rows { self.transposed() } else { self.clone() }
    }

    pub fn is_flat(&self) -> bool {
        self.wrap == Wrap::default()
    }

    /// With no symmetry to keep, no holes and no pieces.
    pub fn is_bare(&self) -> bool {
        self.symmetry == Symmetry::Identity && self.placed.is_empty() && self.holes.is_empty()
    }

    pub fn is_plain(&self) -> bool {
        self.is_bare() && self.is_flat()
    }

    /// The lengths of the sides that wrap.
    pub fn wrapped_sides(&self) -> impl Iterator<Item = u64> {
        let sides = [(self.board.rows, self.wrap.rows), (self.board.cols, self.wrap.cols)];
        sides.into_iter().filter_map(|(side, wraps)| wraps.then_some(side))
    }

    pub fn attacks(&self, from: Square, to: Square) -> bool {
        if self.is_flat() {
            return self.piece.attacks(from, to);
        }
        let periods = (self.board.rows * u64::from(self.wrap.rows), self.board.cols * u64::from(self.wrap.cols));
        self.piece.attacks_round(periods, from, to)
    }

    /// The squares that it attacks, holes among them, in reading order.
    pub fn targets(&self, from: Square) -> Vec<Square> {
        let along = |at: u64, step: i64, size: u64, wraps: bool| {
            let to = at as i64 + step;
            if wraps { Some(to.rem_euclid(size as i64) as u64) } else { ((to as u64) < size).then_some(to as u64) }
        };
        let mut targets = Vec::new();
        for by in self.piece.moves() {
            let next = |at: &Square| {
                let row = along(at.row, by.0, self.board.rows, self.wrap.rows)?;
                Some(Square { row, col: along(at.col, by.1, self.board.cols, self.wrap.cols)? })
                    .filter(|&to| to != from)
            };
            let steps = if self.piece.rides(by) { usize::MAX } else { 1 };
            targets.extend(std::iter::successors(next(&from), next).take(steps));
        }
        targets.sort_unstable();
        targets.dedup();
        targets
    }

    /// Whether one more piece may stand here. Those of its own `army`, if it has one, do not attack it.
    pub fn is_open(&self, square: Square, army: Option<usize>) -> bool {
        let attacks = |other: &Placed| Some(other.army) != army && self.attacks(other.square, square);
        self.holes.binary_search(&square).is_err()
            && !self.placed.iter().any(|other| other.square == square || attacks(other))
    }

    /// For estimates: about how many squares a piece attacks.
    pub fn mean_degree(&self) -> f64 {
        let BoardSize { rows, cols } = self.board;
        if self.is_flat() || self.board.squares() > MOST_LISTED {
            return 2.0 * self.piece.edges(self.board).to_f64().unwrap_or(0.0) / self.board.squares() as f64;
        }
        self.targets(Square { row: rows / 5, col: cols / 5 }).len() as f64
    }

    /// The logarithm of the chance that two squares taken at random do not attack.
    pub fn ln_peace(&self) -> f64 {
        (-self.mean_degree() / self.board.squares() as f64).ln_1p()
    }

    /// The most rows that an attack crosses, but for one straight down a column. `None` if there is no small bound.
    pub fn reach_down(&self) -> Option<u64> {
        match self.piece {
            piece if !piece.is_rider() => Some(piece.reach()),
            piece => (!self.wrap.cols && self.board.cols <= 64).then(|| piece.reach() * self.board.cols),
        }
    }
}

/// The squares that a symmetry takes to one another, which are filled together or not at all.
pub(super) struct Orbit {
    /// The first to be met, and how many rows were passed before it.
    pub square: Square,
    pub line: u64,
    pub size: usize,
    /// The orbits that it attacks, which may include itself.
    pub attacks: Vec<usize>,
}

/// The orbits whose squares are to be kept, row by row. Rows that wrap are taken from the two ends in turn, so that
/// neighbours stay near each other.
pub(super) fn orbits(field: &Field, keep: impl Fn(Square) -> bool) -> Vec<Orbit> {
    let Field { board, symmetry, .. } = *field;
    let mut orbit_of = vec![None; board.squares() as usize];
    let mut orbits = Vec::new();
    for Square { row: line, col } in board.iter() {
        let row = if field.wrap.rows { [line / 2, board.rows - 1 - line / 2][line as usize % 2] } else { line };
        let square = Square { row, col };
        let (mut image, mut size) = (square, 0);
        while orbit_of[board.index(image)].is_none() && keep(square) {
            orbit_of[board.index(image)] = Some(orbits.len());
            (image, size) = (symmetry.apply(board, image), size + 1);
        }
        if size > 0 {
            orbits.push(Orbit { square, line, size, attacks: Vec::new() });
        }
    }
    for orbit in &mut orbits {
        orbit.attacks = field.targets(orbit.square).into_iter().filter_map(|to| orbit_of[board.index(to)]).collect();
    }
    orbits
}
