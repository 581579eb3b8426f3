//! A board as a graph of attacks, folded by a symmetry.

use num_traits::ToPrimitive;

use super::board::Symmetry;
use super::{Board, Piece, Square};

/// A piece on the board. A lone army is army 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Placed {
    pub army: usize,
    pub square: Square,
}

/// Where pieces are to be placed: only in ways that the symmetry leaves unchanged, and around those already there.
#[derive(Clone, Debug)]
pub(super) struct Field {
    pub piece: Piece,
    pub board: Board,
    pub symmetry: Symmetry,
    pub placed: Vec<Placed>,
}

impl Field {
    pub fn new(piece: Piece, board: Board) -> Self {
        Self { piece, board, symmetry: Symmetry::Identity, placed: Vec::new() }
    }

    pub fn is_plain(&self) -> bool {
        self.symmetry == Symmetry::Identity && self.placed.is_empty()
    }

    /// Whether one more piece may stand here. Those of its own `army`, if it has one, do not attack it.
    pub fn is_open(&self, square: Square, army: Option<usize>) -> bool {
        let attacks = |other: &Placed| Some(other.army) != army && self.piece.attacks(other.square, square);
        !self.placed.iter().any(|other| other.square == square || attacks(other))
    }

    /// The logarithm of the chance that two squares taken at random do not attack.
    pub fn ln_peace(&self) -> f64 {
        let squares = self.board.squares() as f64;
        let edges = self.piece.edges(self.board).to_f64().unwrap_or(0.0);
        (-2.0 * edges / (squares * squares)).ln_1p()
    }
}

/// The squares that a symmetry takes to one another, which are filled together or not at all.
pub(super) struct Orbit {
    /// The first in reading order.
    pub square: Square,
    pub size: usize,
    /// The orbits that it attacks, which may include itself.
    pub attacks: Vec<usize>,
}

/// The orbits whose squares are to be kept, in reading order.
pub(super) fn orbits(field: &Field, keep: impl Fn(Square) -> bool) -> Vec<Orbit> {
    let Field { piece, board, symmetry, .. } = *field;
    let mut orbit_of = vec![None; board.squares() as usize];
    let mut orbits = Vec::new();
    for square in board.iter().filter(|&square| keep(square)) {
        let (mut image, mut size) = (square, 0);
        while orbit_of[board.index(image)].is_none() {
            orbit_of[board.index(image)] = Some(orbits.len());
            (image, size) = (symmetry.apply(board, image), size + 1);
        }
        if size > 0 {
            orbits.push(Orbit { square, size, attacks: Vec::new() });
        }
    }
    let moves = piece.moves();
    for orbit in &mut orbits {
        let from = orbit.square;
        let ray = |&step| (1..=piece.range(board, from, step)).map(move |times| from.moved(step, times));
        orbit.attacks = moves.iter().flat_map(ray).filter_map(|target| orbit_of[board.index(target)]).collect();
    }
    orbits
}
