//! Boards, squares and symmetries.

use std::fmt;
use std::num::IntErrorKind;
use std::str::FromStr;

/// Each side is from 1 to [`Board::LONGEST`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub rows: u64,
    pub cols: u64,
}

/// Counted from 0 at the top left. Squares sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    pub row: u64,
    pub col: u64,
}

impl Square {
    pub fn is_dark(self) -> bool {
        (self.row + self.col) % 2 == 1
    }

    pub(super) fn transposed(self) -> Self {
        Self { row: self.col, col: self.row }
    }

    /// The move must stay on the board.
    pub(super) fn moved(self, (down, right): (i64, i64), times: u64) -> Self {
        let along = |at: u64, step: i64| at.wrapping_add_signed(step * times as i64);
        Self { row: along(self.row, down), col: along(self.col, right) }
    }
}

impl Board {
    pub const LONGEST: u64 = 1_000_000_000_000_000_000;

    pub const fn square(side: u64) -> Self {
        Self { rows: side, cols: side }
    }

    pub fn squares(self) -> u128 {
        u128::from(self.rows) * u128::from(self.cols)
    }

    pub(super) fn short(self) -> u64 {
        self.rows.min(self.cols)
    }

    pub(super) fn long(self) -> u64 {
        self.rows.max(self.cols)
    }

    /// Turned so that its rows are short, which is how it is cheapest to sweep.
    pub(super) fn upright(self) -> Self {
        Self { rows: self.long(), cols: self.short() }
    }

    /// In how many places a box of this size lies on the board.
    pub(super) fn fits(self, rows: u64, cols: u64) -> u128 {
        u128::from((self.rows + 1).saturating_sub(rows)) * u128::from((self.cols + 1).saturating_sub(cols))
    }

    /// In reading order.
    pub fn iter(self) -> impl Iterator<Item = Square> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Square { row, col }))
    }

    /// The square's place in reading order, on a board small enough to list.
    pub(super) fn index(self, square: Square) -> usize {
        (square.row * self.cols + square.col) as usize
    }

    /// The length of a side, as typed.
    pub fn read_side(text: &str) -> Result<u64, String> {
        let too_long = || Err("a side can be up to 10^18 squares".to_owned());
        match text.trim().parse() {
            Ok(0) => Err("a side needs at least one square".to_owned()),
            Ok(side @ ..=Self::LONGEST) => Ok(side),
            Ok(_) => too_long(),
            Err(error) if *error.kind() == IntErrorKind::PosOverflow => too_long(),
            Err(_) => Err("give rows and columns in whole numbers, such as 8x8".to_owned()),
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

impl FromStr for Board {
    type Err = String;

    /// `6x20`, or `8` for 8x8.
    fn from_str(text: &str) -> Result<Self, String> {
        let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        Ok(Self { rows: Self::read_side(rows)?, cols: Self::read_side(cols)? })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symmetry {
    Identity,
    HalfTurn,
    /// Left and right change places.
    Mirror,
    /// Top and bottom change places.
    Flip,
    QuarterTurn,
    Diagonal,
}

impl Symmetry {
    /// One of each kind that the board has, with how many there are of that kind.
    pub fn kinds(board: Board) -> &'static [(Self, u32)] {
        if board.rows == board.cols {
            &[(Self::Identity, 1), (Self::HalfTurn, 1), (Self::Mirror, 2), (Self::QuarterTurn, 2), (Self::Diagonal, 2)]
        } else {
            &[(Self::Identity, 1), (Self::HalfTurn, 1), (Self::Mirror, 1), (Self::Flip, 1)]
        }
    }

    pub fn apply(self, board: Board, Square { row, col }: Square) -> Square {
        let (far_row, far_col) = (board.rows - 1 - row, board.cols - 1 - col);
        let (row, col) = match self {
            Self::Identity => (row, col),
            Self::HalfTurn => (far_row, far_col),
            Self::Mirror => (row, far_col),
            Self::Flip => (far_row, col),
            Self::QuarterTurn => (col, far_row),
            Self::Diagonal => (col, row),
        };
        Square { row, col }
    }

    /// How many times it is applied before every square is back.
    pub fn order(self) -> usize {
        match self {
            Self::Identity => 1,
            Self::QuarterTurn => 4,
            _ => 2,
        }
    }

    /// How many squares lie on its axis or at its centre.
    pub fn axis(self, board: Board) -> u64 {
        match self {
            Self::Identity => 0,
            Self::HalfTurn | Self::QuarterTurn => board.rows % 2 * (board.cols % 2),
            Self::Mirror => board.cols % 2 * board.rows,
            Self::Flip => board.rows % 2 * board.cols,
            Self::Diagonal => board.rows,
        }
    }
}
