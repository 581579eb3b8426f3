//! The pieces, and how they attack.

use std::str::FromStr;

use num_bigint::BigInt;

use super::{Board, Square};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Piece {
    #[default]
    Knight,
    King,
    Queen,
    Rook,
    Bishop,
    Camel,
    Zebra,
    Wazir,
    Fers,
}

/// Rows down and columns to the right.
pub type Move = (i64, i64);

impl Piece {
    pub const ALL: [Self; 9] = {
        use Piece::*;
        [Knight, King, Queen, Rook, Bishop, Camel, Zebra, Wazir, Fers]
    };

    pub fn name(self) -> &'static str {
        ["knight", "king", "queen", "rook", "bishop", "camel", "zebra", "wazir", "fers"][self as usize]
    }

    pub fn plural(self) -> String {
        format!("{}{}", self.name(), if self == Self::Fers { "es" } else { "s" })
    }

    /// A rider repeats its step as far as it likes. The other pieces are leapers.
    pub fn is_rider(self) -> bool {
        matches!(self, Self::Queen | Self::Rook | Self::Bishop)
    }

    /// Each step once, as its shorter and its longer part.
    pub(super) fn steps(self) -> &'static [(u64, u64)] {
        match self {
            Self::Knight => &[(1, 2)],
            Self::Camel => &[(1, 3)],
            Self::Zebra => &[(2, 3)],
            Self::Wazir | Self::Rook => &[(0, 1)],
            Self::Fers | Self::Bishop => &[(1, 1)],
            Self::King | Self::Queen => &[(0, 1), (1, 1)],
        }
    }

    /// The most rows that one step crosses.
    pub(super) fn reach(self) -> u64 {
        self.steps()[0].1
    }

    /// The most rows and columns together that one step crosses.
    pub(super) fn stride(self) -> u64 {
        self.steps().iter().map(|(short, long)| short + long).max().unwrap_or(0)
    }

    /// Whether it never leaves the colour of its square.
    pub fn keeps_colour(self) -> bool {
        self.steps().iter().all(|(short, long)| (short + long).is_multiple_of(2))
    }

    /// Whether the squares fall into two sides, with every move crossing between them.
    pub(super) fn is_bipartite(self) -> bool {
        !self.is_rider() && self != Self::King
    }

    /// The step in every direction, sorted, so that the second half holds one of each opposite pair.
    pub(super) fn moves(self) -> Vec<Move> {
        let turns = |(a, b): Move| [(a, b), (a, -b), (-a, b), (-a, -b), (b, a), (b, -a), (-b, a), (-b, -a)];
        let mut moves: Vec<Move> = self.steps().iter().flat_map(|&(a, b)| turns((a as i64, b as i64))).collect();
        moves.sort_unstable();
        moves.dedup();
        moves
    }

    /// Nothing in between blocks an attack.
    pub fn attacks(self, from: Square, to: Square) -> bool {
        let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
        let (short, long) = (rows.min(cols), rows.max(cols));
        let times = if self.is_rider() { long.max(1) } else { 1 };
        self.steps().iter().any(|&(a, b)| (a * times, b * times) == (short, long))
    }

    /// How many squares it attacks from this one.
    pub fn degree(self, board: Board, from: Square) -> u64 {
        self.moves().into_iter().map(|step| self.range(board, from, step)).sum()
    }

    /// How many times it can take this step before the edge.
    pub(super) fn range(self, board: Board, from: Square, (down, right): Move) -> u64 {
        let room = |at: u64, size: u64, step: i64| match step {
            0 => u64::MAX,
            1.. => (size - 1 - at) / step.unsigned_abs(),
            _ => at / step.unsigned_abs(),
        };
        let times = room(from.row, board.rows, down).min(room(from.col, board.cols, right));
        if self.is_rider() { times } else { times.min(1) }
    }

    /// How many pairs of squares attack each other.
    pub(super) fn edges(self, board: Board) -> BigInt {
        let (long, short) = (BigInt::from(board.long()), BigInt::from(board.short()));
        let straight = || &long * &short * (&long + &short - 2) / 2;
        let diagonal = || &short * (&short - 1) * (3 * &long - &short - 1) / 3;
        match self {
            Self::Rook => straight(),
            Self::Bishop => diagonal(),
            Self::Queen => straight() + diagonal(),
            _ => {
                let fits = |(down, right): Move| board.fits(down.unsigned_abs() + 1, right.unsigned_abs() + 1);
                BigInt::from(self.moves().into_iter().map(fits).sum::<u128>() / 2)
            }
        }
    }

    /// No more than this many can stand in peace, though fewer may be the most that fit.
    pub(super) fn ceiling(self, board: Board) -> u128 {
        let (long, short) = (u128::from(board.long()), u128::from(board.short()));
        match self {
            Self::Rook | Self::Queen => short,
            Self::Bishop => long + short - 1,
            Self::King => long.div_ceil(2) * short.div_ceil(2),
            // All squares but at most one can be paired off by moves, and a pair holds one piece.
            Self::Wazir => board.squares().div_ceil(2),
            Self::Knight if short >= 3 => board.squares().div_ceil(2),
            _ => board.squares(),
        }
    }
}

impl FromStr for Piece {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let name = name.to_lowercase();
        let found = Self::ALL.into_iter().find(|piece| piece.name() == name || piece.plural() == name);
        found.ok_or_else(|| format!("the pieces are {}", Self::ALL.map(Self::name).join(", ")))
    }
}
