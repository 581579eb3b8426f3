//! The pieces, and how they attack.

use std::str::FromStr;

use num_bigint::BigInt;
use num_integer::Integer;

use super::{BoardSize, Square};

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
    Nightrider,
    Amazon,
    /// One with no name of its own, by the shorter and the longer part of its leap. See [`Piece::leaper`].
    Leaper(u64, u64),
}

/// Rows down and columns to the right.
pub type Move = (i64, i64);

/// A way of moving, in every direction.
#[derive(Clone, Copy)]
pub(super) struct Step {
    short: u64,
    long: u64,
    /// It is repeated as far as the piece likes.
    pub rides: bool,
}

impl Step {
    /// Some are the same, if the step is straight or diagonal.
    pub fn moves(self) -> [Move; 8] {
        let (a, b) = (self.short as i64, self.long as i64);
        [(a, b), (a, -b), (-a, b), (-a, -b), (b, a), (b, -a), (-b, a), (-b, -a)]
    }
}

impl Piece {
    pub const NAMED: [Self; 11] = {
        use Piece::*;
        [Knight, King, Queen, Rook, Bishop, Camel, Zebra, Wazir, Fers, Nightrider, Amazon]
    };
    const LONGEST_LEAP: u64 = 100;

    /// From a leap as typed: `1,4`.
    pub fn leaper(leap: &str) -> Result<Self, String> {
        let part = |text: &str| text.trim().parse().ok().filter(|&part| part <= Self::LONGEST_LEAP);
        match leap.split_once(',').and_then(|(a, b)| part(a).zip(part(b))) {
            None => Err(format!("give a leap as two numbers up to {}, such as 1,4", Self::LONGEST_LEAP)),
            Some((0, 0)) => Err("a leap of 0,0 goes nowhere".to_owned()),
            Some((a, b)) => {
                let leaper = Self::Leaper(a.min(b), a.max(b));
                Ok(Self::NAMED.into_iter().find(|named| named.leap() == leaper.leap()).unwrap_or(leaper))
            }
        }
    }

    /// As it is typed and stored.
    pub fn id(self) -> String {
        if let Self::Leaper(short, long) = self { format!("leaper:{short},{long}") } else { self.name() }
    }

    pub fn name(self) -> String {
        match self {
            Self::Leaper(short, long) => format!("({short},{long})-leaper"),
            _ => format!("{self:?}").to_lowercase(),
        }
    }

    /// Its mark on a diagram.
    pub fn letter(self) -> char {
        if self == Self::Knight { 'N' } else { format!("{self:?}").chars().next().unwrap_or('?') }
    }

    pub fn plural(self) -> String {
        self.name() + if self == Self::Fers { "es" } else { "s" }
    }

    pub(super) fn steps(self) -> impl Iterator<Item = Step> {
        let step = |short, long, rides| Some(Step { short, long, rides });
        let steps = match self {
            Self::Knight | Self::Nightrider => [step(1, 2, self == Self::Nightrider), None, None],
            Self::Camel => [step(1, 3, false), None, None],
            Self::Zebra => [step(2, 3, false), None, None],
            Self::Leaper(short, long) => [step(short, long, false), None, None],
            Self::Wazir | Self::Rook => [step(0, 1, self == Self::Rook), None, None],
            Self::Fers | Self::Bishop => [step(1, 1, self == Self::Bishop), None, None],
            Self::King | Self::Queen => [step(0, 1, self == Self::Queen), step(1, 1, self == Self::Queen), None],
            Self::Amazon => [step(0, 1, true), step(1, 1, true), step(1, 2, false)],
        };
        steps.into_iter().flatten()
    }

    /// A rider repeats a step as far as it likes. The other pieces are leapers.
    pub fn is_rider(self) -> bool {
        matches!(self, Self::Queen | Self::Rook | Self::Bishop | Self::Nightrider | Self::Amazon)
    }

    /// Whether it attacks its whole row and column.
    pub(super) fn holds_lines(self) -> bool {
        matches!(self, Self::Queen | Self::Rook | Self::Amazon)
    }

    /// The shorter and the longer part of its move, if it has just one leap.
    pub fn leap(self) -> Option<(u64, u64)> {
        self.steps().next().filter(|_| !self.is_rider() && self != Self::King).map(|step| (step.short, step.long))
    }

    /// The most rows that one step crosses.
    pub fn reach(self) -> u64 {
        self.steps().map(|step| step.long).max().unwrap_or(0)
    }

    /// The most rows and columns together that one step crosses.
    pub(super) fn stride(self) -> u64 {
        self.steps().map(|step| step.short + step.long).max().unwrap_or(0)
    }

    /// Whether it never leaves the colour of its square.
    pub(super) fn keeps_colour(self) -> bool {
        self.steps().all(|step| (step.short + step.long).is_multiple_of(2))
    }

    /// A piece with one leap has these: every move crosses from one side to the other.
    pub fn sides(self) -> Option<Sides> {
        let (short, long) = self.leap()?;
        let width = short.gcd(&long);
        Some(Sides { width, striped: ((short + long) / width).is_multiple_of(2) })
    }

    /// One step in every direction, sorted, so that the second half holds one of each opposite pair.
    pub(super) fn moves(self) -> Vec<Move> {
        let mut moves: Vec<Move> = self.steps().flat_map(Step::moves).collect();
        moves.sort_unstable();
        moves.dedup();
        moves
    }

    /// On a flat board. Nothing in between blocks an attack.
    pub fn attacks(self, from: Square, to: Square) -> bool {
        let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
        let (short, long) = (rows.min(cols), rows.max(cols));
        self.steps().any(|step| {
            let times = if step.rides { (long / step.long).max(1) } else { 1 };
            (step.short * times, step.long * times) == (short, long)
        })
    }

    /// Where rows and columns come round again after so many. 0 is for those that never do.
    pub(super) fn attacks_round(self, (rows, cols): (u64, u64), from: Square, to: Square) -> bool {
        let (rows, cols) = (rows as i64, cols as i64);
        let (down, right) = (to.row as i64 - from.row as i64, to.col as i64 - from.col as i64);
        let divides = |period: i64, gap: i64| gap.checked_rem(period).unwrap_or(gap) == 0;
        let leaps = |(a, b): Move| divides(rows, down - a) && divides(cols, right - b);
        // Finds one number of steps that reaches the row, and how many more reach it again.
        let rides = |(a, b): Move| {
            let first_lap = || (0..a.abs()).map(|lap| down + lap * rows).find(|gap| gap % a == 0).map(|gap| gap / a);
            let (times, again) =
                if a == 0 { ((down == 0).then_some(0), 1) } else { (first_lap(), rows / rows.gcd(&a)) };
            times.is_some_and(|times| divides((again * b).gcd(&cols), right - times * b))
        };
        let reaches = |step: Step| step.moves().into_iter().any(|by| if step.rides { rides(by) } else { leaps(by) });
        from != to && self.steps().any(reaches)
    }

    /// How many squares it attacks from this one, on a flat board.
    pub fn degree(self, board: BoardSize, from: Square) -> u64 {
        let room = |at: u64, size: u64, step: i64| match step {
            0 => u64::MAX,
            1.. => (size - 1 - at) / step.unsigned_abs(),
            _ => at / step.unsigned_abs(),
        };
        let range = |(down, right): Move| {
            let times = room(from.row, board.rows, down).min(room(from.col, board.cols, right));
            if self.rides((down, right)) { times } else { times.min(1) }
        };
        self.moves().into_iter().map(range).sum()
    }

    pub(super) fn rides(self, by: Move) -> bool {
        self.steps().any(|step| step.rides && step.moves().contains(&by))
    }

    /// How many pairs of squares attack each other on a flat board.
    pub(super) fn edges(self, board: BoardSize) -> BigInt {
        // The sum of (rows - t * a)(cols - t * b) over the numbers of steps t that fit.
        let pairs = |by: Move| {
            let (a, b) = (by.0.unsigned_abs(), by.1.unsigned_abs());
            let fit = |size: u64, step| (size - 1).checked_div(step).unwrap_or(u64::MAX);
            let t =
                BigInt::from(fit(board.rows, a).min(fit(board.cols, b)).min(if self.rides(by) { u64::MAX } else { 1 }));
            let sum: BigInt = &t * (&t + 1) / 2;
            &t * board.squares() - &sum * board.rows * b - &sum * board.cols * a + &sum * (2 * &t + 1) / 3 * (a * b)
        };
        self.moves().into_iter().map(pairs).sum::<BigInt>() / 2
    }

    /// No more than this many can stand in peace, though fewer may be the most that fit.
    pub(super) fn ceiling(self, board: BoardSize) -> u128 {
        let (long, short) = (u128::from(board.long()), u128::from(board.short()));
        match self {
            _ if self.holds_lines() => short,
            Self::Bishop => long + short - 1,
            Self::King => long.div_ceil(2) * short.div_ceil(2),
            // All squares but at most one can be paired off by moves, and a pair holds one piece.
            Self::Wazir => board.squares().div_ceil(2),
            Self::Knight | Self::Nightrider if short >= 3 => board.squares().div_ceil(2),
            _ => board.squares(),
        }
    }

    /// Whether the [`ceiling`](Self::ceiling) is sure to be reached on a flat, whole board.
    pub(super) fn fills(self, board: BoardSize) -> bool {
        match self {
            Self::Rook | Self::King | Self::Wazir => true,
            Self::Queen => board.long() >= 4,
            _ => self == Self::Knight && board.short() >= 3,
        }
    }
}

/// A colouring of the board in two: in square blocks like a chessboard, or in stripes of rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sides {
    pub width: u64,
    pub striped: bool,
}

impl Sides {
    pub fn is_dark(self, Square { row, col }: Square) -> bool {
        Square { row: row / self.width, col: if self.striped { 0 } else { col / self.width } }.is_dark()
    }
}

impl FromStr for Piece {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let name = name.trim().to_lowercase();
        if let Some(leap) = name.strip_prefix("leaper") {
            return Self::leaper(leap.trim_start_matches(':'));
        }
        let found = Self::NAMED.into_iter().find(|piece| piece.name() == name || piece.plural() == name);
        let names = || Self::NAMED.map(Self::name).join(", ");
        found.ok_or_else(|| format!("the pieces are {}, and any leaper, such as leaper:1,4", names()))
    }
}
