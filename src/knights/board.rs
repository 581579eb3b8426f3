//! Boards, squares and symmetries.

use std::fmt;
use std::num::IntErrorKind;
use std::str::FromStr;

/// Each side is from 1 to [`BoardSize::LONGEST`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardSize {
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

    /// `r1c1,r8c8`.
    pub fn list(squares: impl IntoIterator<Item = Self>) -> String {
        squares.into_iter().map(|square| square.to_string()).collect::<Vec<_>>().join(",")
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

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.col + 1)
    }
}

impl FromStr for Square {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim().to_lowercase();
        let number = |text: &str| Some(BoardSize::read_side(text).ok()? - 1);
        let square = || {
            let (row, col) = text.strip_prefix('r')?.split_once('c')?;
            Some(Self { row: number(row)?, col: number(col)? })
        };
        square().ok_or_else(|| "name a square by its row and column, counted from 1, such as r1c8".to_owned())
    }
}

/// Which of the board's edges are joined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Topology {
    #[default]
    Flat,
    /// Left to right.
    Cylinder,
    /// Top to bottom as well.
    Torus,
}

impl Topology {
    pub const ALL: [Self; 3] = [Self::Flat, Self::Cylinder, Self::Torus];

    pub fn name(self) -> &'static str {
        ["flat", "cylinder", "torus"][self as usize]
    }

    /// `8x8`, or `the 8x8 torus`.
    pub fn describe(self, size: impl fmt::Display) -> String {
        if self == Self::Flat { size.to_string() } else { format!("the {size} {}", self.name()) }
    }
}

impl FromStr for Topology {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let name = name.trim().to_lowercase().replace("plane", "flat");
        let found = Self::ALL.into_iter().find(|topology| topology.name() == name);
        found.ok_or_else(|| "a board can be flat, a cylinder or a torus".to_owned())
    }
}

impl BoardSize {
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

    pub fn contains(self, square: Square) -> bool {
        square.row < self.rows && square.col < self.cols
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
    pub fn index(self, square: Square) -> usize {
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

impl fmt::Display for BoardSize {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

impl FromStr for BoardSize {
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
    QuarterTurnBack,
    Diagonal,
    OtherDiagonal,
}

impl Symmetry {
    /// The first four are those of a rectangle.
    pub const ALL: [Self; 8] = {
        use Symmetry::*;
        [Identity, HalfTurn, Mirror, Flip, QuarterTurn, QuarterTurnBack, Diagonal, OtherDiagonal]
    };

    /// One that leaves as many placements unchanged, on a board that has all eight.
    pub fn kind(self) -> Self {
        Self::ALL[[0, 1, 2, 2, 4, 4, 6, 6][self as usize]]
    }

    pub fn apply(self, board: BoardSize, Square { row, col }: Square) -> Square {
        let (far_row, far_col) = (board.rows - 1 - row, board.cols - 1 - col);
        let (row, col) = match self {
            Self::Identity => (row, col),
            Self::HalfTurn => (far_row, far_col),
            Self::Mirror => (row, far_col),
            Self::Flip => (far_row, col),
            Self::QuarterTurn => (col, far_row),
            Self::QuarterTurnBack => (far_col, row),
            Self::Diagonal => (col, row),
            Self::OtherDiagonal => (far_col, far_row),
        };
        Square { row, col }
    }

    /// How many times it is applied before every square is back.
    pub fn order(self) -> usize {
        match self {
            Self::Identity => 1,
            Self::QuarterTurn | Self::QuarterTurnBack => 4,
            _ => 2,
        }
    }

    /// How many squares lie on its axis or at its centre.
    pub fn axis(self, board: BoardSize) -> u64 {
        match self {
            Self::Identity => 0,
            Self::HalfTurn | Self::QuarterTurn | Self::QuarterTurnBack => board.rows % 2 * (board.cols % 2),
            Self::Mirror => board.cols % 2 * board.rows,
            Self::Flip => board.rows % 2 * board.cols,
            Self::Diagonal | Self::OtherDiagonal => board.rows,
        }
    }
}
