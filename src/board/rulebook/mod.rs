//! The table of rules beyond rows, columns and boxes. A rule is one [`Row`], and code outside this folder reads rows.

mod automaton;
mod clue;
mod facts;
mod row;
mod site;
#[cfg(test)]
mod tests;

pub use automaton::Automaton;
pub use cage::HOUSE as CAGE_HOUSE;
pub use clue::{Clue, ClueId, Placed};
pub use facts::{Facts, Tie};
pub use row::{Argument, Fixed, Gist, Key, List, Row, Value};
pub use site::{Revisit, Site};

use std::ops::Deref;

use super::{Cell, HouseKind};

/// What a rule's file needs.
mod prelude {
    pub use super::row::{CLUE, LIST, VARIANT};
    pub use super::{Argument, Facts, Fixed, Gist, Key, List, Placed, Revisit, Row, Rule, Site, Value};
    pub use crate::board::look::{Badge, Dot, End, Figure, Look, Stroke, Tint};
    pub use crate::board::{Cell, Digits, Equation, ExtraKind, HouseKind};

    pub fn all_differ(digits: &[usize]) -> bool {
        (1..digits.len()).all(|at| !digits[..at].contains(&digits[at]))
    }

    /// "1+2+4"
    pub fn added(digits: impl Iterator<Item = usize>) -> String {
        digits.map(|digit| digit.to_string()).collect::<Vec<_>>().join("+")
    }

    /// "1, 2 and 4"
    pub fn listed(items: impl IntoIterator<Item: ToString>) -> String {
        let mut items = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
        let last = items.pop().unwrap_or_default();
        if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
    }

    /// For a clue that makes pairs of cells equal.
    pub fn in_one_house(it: &Placed, mut twins: impl Iterator<Item = [Cell; 2]>) -> Option<String> {
        let pair = twins.find(|&[a, b]| it.share_a_house(a, b))?;
        Some(format!("{} must be equal, but they share a house", it.joined(&pair, " and ")))
    }

    /// For a clue whose digits all differ.
    pub fn too_long(it: &Placed) -> Option<String> {
        let (length, size) = (it.cells.len(), it.size);
        (length > size).then(|| format!("its {length} cells must all differ, and there are only {size} digits"))
    }
}

macro_rules! rulebook {
    ($($file:ident: $($rule:ident = $row:ident),+;)*) => {
        $(mod $file;)*

        /// A rule, which reads as its [`Row`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Rule {
            $($($rule,)+)*
        }

        impl Rule {
            pub const ALL: &[Self] = &[$($(Self::$rule,)+)*];
        }

        static TABLE: &[Row] = &[$($($file::$row,)+)*];
    };
}

// A file, and then a name for each of its rows. Rules are written and offered in this order.
rulebook! {
    diagonal: Diagonal = DIAGONAL, RisingDiagonal = RISING_DIAGONAL, FallingDiagonal = FALLING_DIAGONAL;
    windoku: Windoku = WINDOKU;
    chess: AntiKnight = ANTI_KNIGHT, AntiKing = ANTI_KING;
    non_consecutive: NonConsecutive = NON_CONSECUTIVE;
    disjoint: Disjoint = DISJOINT;
    cage: Cage = CAGE;
    thermo: Thermo = THERMO, SlowThermo = SLOW_THERMO;
    arrow: Arrow = ARROW, Pill = PILL, DoubleArrow = DOUBLE_ARROW;
    dots: White = WHITE, Black = BLACK, Difference = DIFFERENCE, Ratio = RATIO,
        AllDots = ALL_DOTS, AllWhite = ALL_WHITE, AllBlack = ALL_BLACK;
    xv: X = X, V = V, AllXv = ALL_XV;
    whisper: Whisper = WHISPER, Dutch = DUTCH;
    renban: Renban = RENBAN;
    parity: Even = EVEN, Odd = ODD;
    palindrome: Palindrome = PALINDROME;
    sandwich: Sandwich = SANDWICH;
    little_killer: LittleKiller = LITTLE_KILLER;
    quadruple: Quadruple = QUADRUPLE;
    between: Between = BETWEEN, Lockout = LOCKOUT;
    region_sum: RegionSum = REGION_SUM;
    zipper: Zipper = ZIPPER;
    kinds: Entropic = ENTROPIC, Modular = MODULAR;
    nabner: Nabner = NABNER;
    clone: Clone = CLONE;
    extremes: Maximum = MAXIMUM, Minimum = MINIMUM;
    x_sum: XSum = X_SUM;
    skyscraper: Skyscraper = SKYSCRAPER;
    indexer: ColumnIndexer = COLUMN_INDEXER, RowIndexer = ROW_INDEXER, BoxIndexer = BOX_INDEXER;
}

impl Deref for Rule {
    type Target = Row;

    fn deref(&self) -> &Row {
        &TABLE[*self as usize]
    }
}

impl Rule {
    /// The rules of the whole board, which a word alone switches on.
    pub fn variants() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied().filter(|rule| rule.site == Site::Board)
    }

    /// The rules that are drawn on particular cells.
    pub fn of_clues() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied().filter(|rule| rule.site != Site::Board)
    }

    /// That of a clue, by what stands before its `=`.
    pub fn from_word(word: &str) -> Option<Self> {
        Self::of_clues().find(|rule| rule.word == word)
    }

    /// The kind of puzzle that has such clues, as `generate --variant` takes it.
    pub fn genre(self) -> &'static str {
        self.genre.unwrap_or(self.word)
    }

    /// Whether it is a variant about the cells that share a side.
    pub fn is_on_neighbours(self) -> bool {
        !self.freed_by.is_empty()
    }

    /// Whether an explanation speaks of it.
    pub(crate) fn is_named_in(self, words: &str) -> bool {
        [self.noun, self.relation, self.sentence].iter().any(|name| !name.is_empty() && words.contains(name))
    }

    /// The boards that it fits: "9x9", or "4x4 to 9x9".
    pub fn boards(self) -> String {
        match self.sizes.clone().into_inner() {
            (least, most) if least == most => format!("{most}x{most}"),
            (least, most) => format!("{least}x{least} to {most}x{most}"),
        }
    }

    /// Those that a variant adds to a board which it fits. `boxes` gives each cell's box.
    pub fn houses(self, size: usize, boxes: &[u8]) -> Vec<(HouseKind, Vec<Cell>)> {
        let fits = self.only_houses && self.sizes.contains(&size);
        if fits { Placed { clue: &Clue::new(self, []), size, boxes, clues: &[] }.facts().houses } else { Vec::new() }
    }
}
