//! What can be asked.

use std::fmt;
use std::str::FromStr;

use num_bigint::BigInt;
use num_traits::Zero;

use super::numbers::{binomial, grouped, ln_binomial, log10};
use super::{Board, Piece};

/// How many pieces to place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pieces {
    /// This many, with none attacking another.
    Exactly(u64),
    /// Two or more armies, with none attacking a piece of another army.
    Armies(Vec<u64>),
    /// Any number, the empty board included.
    All,
}

impl Pieces {
    pub const MOST_ARMIES: usize = 6;

    /// The size of each army. Empty for [`All`](Self::All).
    pub fn sizes(&self) -> &[u64] {
        match self {
            Self::Exactly(count) => std::slice::from_ref(count),
            Self::Armies(sizes) => sizes,
            Self::All => &[],
        }
    }

    pub fn armies(&self) -> usize {
        self.sizes().len().max(1)
    }

    pub fn total(&self) -> u64 {
        self.sizes().iter().fold(0, |total, &size| total.saturating_add(size))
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
            _ => f.write_str(&self.sizes().iter().map(u64::to_string).collect::<Vec<_>>().join(",")),
        }
    }
}

impl FromStr for Pieces {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.eq_ignore_ascii_case("all") {
            return Ok(Self::All);
        }
        let size = |part: &str| part.trim().parse().ok().filter(|&size| size <= Board::LONGEST);
        match text.split(',').map(size).collect::<Option<Vec<u64>>>() {
            None => Err("give a number from 0 to 10^18, armies such as 2,2, or all".to_owned()),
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
    pub board: Board,
    pub pieces: Pieces,
    /// Placements that differ only by turning or reflecting the board count as one.
    pub distinct: bool,
}

impl Default for Question {
    fn default() -> Self {
        Self { piece: Piece::Knight, board: Board::square(8), pieces: Pieces::Exactly(4), distinct: false }
    }
}

impl Question {
    #[must_use]
    pub fn with_pieces(&self, pieces: Pieces) -> Self {
        Self { pieces, ..self.clone() }
    }

    #[must_use]
    pub fn with_board(&self, board: Board) -> Self {
        Self { board, ..self.clone() }
    }

    /// How many placements there are, peaceful or not. `None` where that number has thousands of digits.
    fn placements(&self) -> Option<BigInt> {
        const LONGEST: f64 = 20_000.0;
        let mut free = self.board.squares();
        if self.pieces == Pieces::All {
            return (free < LONGEST as u128).then(|| BigInt::from(1) << free);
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
        write!(f, "{} on {}{distinct}", self.pieces.describe(self.piece), self.board)
    }
}
