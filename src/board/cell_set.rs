//! Sets of cells as bits. Their width is the only thing about a board that is a type.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use super::{Cell, House, Rules};

/// A set of cells. Iterates in reading order.
pub trait CellSet:
    'static
    + Copy
    + Debug
    + Default
    + Eq
    + Ord
    + Hash
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Sub<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + SubAssign
{
    const EMPTY: Self;
    /// The most cells that a board can have.
    const CAPACITY: usize;
    /// Testing this first keeps what only small boards need from being compiled for the large.
    const IS_NARROW: bool = Self::CAPACITY <= Narrow::CAPACITY;

    fn only(cell: Cell) -> Self;
    fn contains(self, cell: Cell) -> bool;
    fn len(self) -> usize;
    /// Removes the first cell and returns it.
    fn pop(&mut self) -> Option<Cell>;
    /// The rules' houses and peers at this width, worked out once.
    fn masks(rules: &Rules) -> &Masks<Self>;

    fn from_cells(cells: impl IntoIterator<Item = Cell>) -> Self {
        cells.into_iter().fold(Self::EMPTY, Self::with)
    }

    fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[must_use]
    fn with(self, cell: Cell) -> Self {
        self | Self::only(cell)
    }

    #[must_use]
    fn without(self, cell: Cell) -> Self {
        self - Self::only(cell)
    }

    fn first(mut self) -> Option<Cell> {
        self.pop()
    }

    /// The one cell in the set, if there is exactly one.
    fn single(mut self) -> Option<Cell> {
        self.pop().filter(|_| self.is_empty())
    }

    /// Whether there are two or more. It is far quicker than counting them.
    fn has_several(mut self) -> bool {
        self.pop();
        !self.is_empty()
    }

    /// The two cells in the set, if there are exactly two.
    fn pair(mut self) -> Option<[Cell; 2]> {
        Some([self.pop()?, self.single()?])
    }

    fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        std::iter::from_fn(move || self.pop())
    }
}

/// Enough for boards up to 9x9.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Narrow(u128);

/// Enough for boards up to 25x25.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Wide([u64; 10]);

impl CellSet for Narrow {
    const EMPTY: Self = Self(0);
    const CAPACITY: usize = 128;

    #[inline]
    fn only(cell: Cell) -> Self {
        Self(1 << cell.index())
    }

    #[inline]
    fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.index() & 1 != 0
    }

    #[inline]
    fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    fn pop(&mut self) -> Option<Cell> {
        let cell = (self.0 != 0).then(|| Cell::new(self.0.trailing_zeros() as usize))?;
        self.0 &= self.0 - 1;
        Some(cell)
    }

    fn masks(rules: &Rules) -> &Masks<Self> {
        rules.narrow.get_or_init(|| Masks::new(rules))
    }
}

impl CellSet for Wide {
    const EMPTY: Self = Self([0; 10]);
    const CAPACITY: usize = 640;

    fn only(cell: Cell) -> Self {
        let mut set = Self::EMPTY;
        set.0[cell.index() / 64] = 1 << (cell.index() % 64);
        set
    }

    fn contains(self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 != 0
    }

    fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Comparing it with the empty set would call `memcmp`, which is far slower.
    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    fn pop(&mut self) -> Option<Cell> {
        let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let cell = Cell::new(index * 64 + word.trailing_zeros() as usize);
        *word &= *word - 1;
        Some(cell)
    }

    fn masks(rules: &Rules) -> &Masks<Self> {
        rules.wide.get_or_init(|| Masks::new(rules))
    }
}

/// Gives both widths an operator and its assigning form, from what it does to one word.
macro_rules! set_operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $word:expr) => {
        impl $Op for Narrow {
            type Output = Self;

            #[inline]
            fn $op(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($word)
            }
        }

        impl $Op for Wide {
            type Output = Self;

            #[inline]
            fn $op(mut self, other: Self) -> Self {
                for (word, $b) in self.0.iter_mut().zip(other.0) {
                    let $a = *word;
                    *word = $word;
                }
                self
            }
        }

        set_operator!(@assign Narrow, $op, $Assign $assign);
        set_operator!(@assign Wide, $op, $Assign $assign);
    };
    (@assign $Set:ident, $op:ident, $Assign:ident $assign:ident) => {
        impl $Assign for $Set {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$op(other);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

/// The houses and peers of some rules, as sets of cells.
pub struct Masks<S> {
    houses: Vec<S>,
    peers: Vec<S>,
    all: S,
}

impl<S: CellSet> Masks<S> {
    fn new(rules: &Rules) -> Self {
        let set = |cells: &[Cell]| S::from_cells(cells.iter().copied());
        Self {
            houses: rules.houses().map(|house| set(rules.cells_of(house))).collect(),
            peers: rules.cells().map(|cell| set(rules.peers(cell))).collect(),
            all: S::from_cells(rules.cells()),
        }
    }

    #[inline]
    pub fn house(&self, house: House) -> S {
        self.houses[house.index()]
    }

    #[inline]
    pub fn peers(&self, cell: Cell) -> S {
        self.peers[cell.index()]
    }

    /// The cells that see every one of `cells`.
    #[inline]
    pub fn seen_by_all(&self, cells: S) -> S {
        cells.iter().fold(self.all, |seen, cell| seen & self.peers(cell))
    }

    /// The cells that see at least one of `cells`.
    #[inline]
    pub fn seen_by_any(&self, cells: S) -> S {
        cells.iter().fold(S::EMPTY, |seen, cell| seen | self.peers(cell))
    }
}
