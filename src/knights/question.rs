//! What can be asked.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use num_bigint::BigInt;
use num_traits::Zero;

use super::board::Symmetry;
use super::graph::Field;
use super::numbers::{binomial, grouped, ln_binomial, log10};
use super::{BoardSize, Piece, Square, Topology};

/// How many pieces to place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pieces {
    /// This many, with none attacking another.
    Exactly(u64),
    /// Two or more armies, with none attacking a piece of another army.
    Armies(Vec<u64>),
    /// Any number, the empty board included.
    All,
    /// As many as fit.
    Most,
}

impl Pieces {
    pub const MOST_ARMIES: usize = 6;

    /// The size of each army. Empty if the number is not [fixed](Self::is_fixed).
    pub fn sizes(&self) -> &[u64] {
        match self {
            Self::Exactly(count) => std::slice::from_ref(count),
            Self::Armies(sizes) => sizes,
            Self::All | Self::Most => &[],
        }
    }

    pub fn armies(&self) -> usize {
        self.sizes().len().max(1)
    }

    pub fn total(&self) -> u64 {
        self.sizes().iter().fold(0, |total, &size| total.saturating_add(size))
    }

    pub fn is_fixed(&self) -> bool {
        !self.sizes().is_empty()
    }

    pub fn is_armies(&self) -> bool {
        matches!(self, Self::Armies(_))
    }

    /// One size is so many pieces, and several are armies.
    pub fn of_sizes(sizes: Vec<u64>) -> Self {
        if let [count] = sizes[..] { Self::Exactly(count) } else { Self::Armies(sizes) }
    }

    /// `4 knights`, `armies of 2 and 2 knights`.
    pub fn describe(&self, piece: Piece) -> String {
        match self {
            Self::Exactly(1) => format!("1 {}", piece.name()),
            Self::Exactly(count) => format!("{count} {}", piece.plural()),
            Self::All => format!("any number of {}", piece.plural()),
            Self::Most => format!("as many {} as fit", piece.plural()),
            Self::Armies(sizes) => {
                let list = sizes.iter().map(u64::to_string).collect::<Vec<_>>().join(", ");
                let (first, last) = list.rsplit_once(", ").unwrap_or_default();
                format!("armies of {first} and {last} {}", piece.plural())
            }
        }
    }
}

impl fmt::Display for Pieces {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::All => f.write_str("all"),
            Self::Most => f.write_str("max"),
            _ => f.write_str(&self.sizes().iter().map(u64::to_string).collect::<Vec<_>>().join(",")),
        }
    }
}

impl FromStr for Pieces {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if let Some(word) =
            [Self::All, Self::Most].into_iter().find(|word| text.eq_ignore_ascii_case(&word.to_string()))
        {
            return Ok(word);
        }
        let size = |part: &str| part.trim().parse().ok().filter(|&size| size <= BoardSize::LONGEST);
        match text.split(',').map(size).collect::<Option<Vec<u64>>>() {
            None => Err("give a number from 0 to 10^18, armies such as 2,2, all, or max".to_owned()),
            Some(sizes) if sizes.len() > Self::MOST_ARMIES => {
                Err(format!("there can be up to {} armies", Self::MOST_ARMIES))
            }
            Some(sizes) => Ok(Self::of_sizes(sizes)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub piece: Piece,
    pub board: BoardSize,
    pub topology: Topology,
    /// Squares of the board that are missing. They block nothing.
    pub without: BTreeSet<Square>,
    pub pieces: Pieces,
    /// Placements that differ only by turning or reflecting the board count as one.
    pub distinct: bool,
}

impl Default for Question {
    fn default() -> Self {
        Self::new(Piece::Knight, BoardSize::square(8), Pieces::Exactly(4))
    }
}

impl Question {
    /// On a flat, whole board.
    pub fn new(piece: Piece, board: BoardSize, pieces: Pieces) -> Self {
        Self { piece, board, topology: Topology::Flat, without: BTreeSet::new(), pieces, distinct: false }
    }

    #[must_use]
    pub fn with_pieces(&self, pieces: Pieces) -> Self {
        Self { pieces, ..self.clone() }
    }

    /// With so many pieces in each of its armies.
    #[must_use]
    pub fn with_each(&self, size: u64) -> Self {
        self.with_pieces(Pieces::of_sizes(vec![size; self.pieces.armies()]))
    }

    /// Missing squares that lie outside it are forgotten.
    #[must_use]
    pub fn with_board(&self, board: BoardSize) -> Self {
        let without = self.without.iter().copied().filter(|&square| board.contains(square)).collect();
        Self { board, without, ..self.clone() }
    }

    /// With no square missing.
    #[must_use]
    pub fn on_whole(&self, board: BoardSize) -> Self {
        Self { board, without: BTreeSet::new(), ..self.clone() }
    }

    pub fn attacks(&self, from: Square, to: Square) -> bool {
        match self.topology {
            Topology::Flat => self.piece.attacks(from, to),
            Topology::Cylinder => self.piece.attacks_round((0, self.board.cols), from, to),
            Topology::Torus => self.piece.attacks_round((self.board.rows, self.board.cols), from, to),
        }
    }

    /// How many squares a piece attacks from this one. `None` for a rider on a large wrapped board, where it is slow to find.
    pub fn degree(&self, from: Square) -> Option<u64> {
        let field = Field::of(self);
        let all = match field.is_flat() {
            true => self.piece.degree(self.board, from),
            false if self.piece.is_rider() && self.board.squares() > 1000 => return None,
            false => field.targets(from).len() as u64,
        };
        Some(all - self.without.iter().filter(|&&hole| self.attacks(from, hole)).count() as u64)
    }

    /// The turns and reflections that take the board, with its joins and its missing squares, to itself.
    pub(super) fn symmetries(&self) -> Vec<Symmetry> {
        let turns = self.board.rows == self.board.cols && self.topology != Topology::Cylinder;
        let keeps = |symmetry: &Symmetry| {
            self.without.iter().all(|&hole| self.without.contains(&symmetry.apply(self.board, hole)))
        };
        Symmetry::ALL.into_iter().take(if turns { 8 } else { 4 }).filter(keeps).collect()
    }

    /// How many placements there are, peaceful or not. `None` where that number has thousands of digits.
    fn placements(&self) -> Option<BigInt> {
        const LONGEST: f64 = 20_000.0;
        let mut free = self.board.squares() - self.without.len() as u128;
        if !self.pieces.is_fixed() {
            return (self.pieces == Pieces::All && free < LONGEST as u128).then(|| BigInt::from(1) << free);
        }
        let mut product = BigInt::from(1);
        for &size in self.pieces.sizes() {
            let Some(left) = free.checked_sub(size.into()) else { return Some(BigInt::zero()) };
            if ln_binomial(free as f64, left.min(size.into()) as f64) > LONGEST {
                return None;
            }
            product *= binomial(free, size);
            free = left;
        }
        Some(product)
    }

    /// The share of all placements that are peaceful: `59.27%`, or `1 in 3.2e12` where it is slight.
    pub fn share(&self, count: &BigInt) -> Option<String> {
        let all = self.placements().filter(|all| !all.is_zero() && !self.distinct)?;
        if count.is_zero() || *count == all {
            return Some(if *count == all { "100%" } else { "0%" }.to_owned());
        }
        let odds = log10(&all) - log10(count);
        Some(match 100.0 / 10_f64.powf(odds) {
            99.995.. => "over 99.99%".to_owned(),
            percent @ 0.1.. => format!("{percent:.2}%"),
            _ if odds < 9.0 => format!("1 in {}", grouped(&10_f64.powf(odds).round())),
            _ => format!("1 in {:.1}e{}", (10_f64.powf(odds.fract()) * 10.0).floor() / 10.0, odds.floor()),
        })
    }
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let distinct = if self.distinct { ", up to rotation and reflection" } else { "" };
        let without = match self.without.len() {
            0 => String::new(),
            1..=3 => format!(" without {}", Square::list(self.without.iter().copied()).replace(',', ", ")),
            many => format!(" with {many} squares missing"),
        };
        write!(f, "{} on {}{without}{distinct}", self.pieces.describe(self.piece), self.topology.describe(self.board))
    }
}
