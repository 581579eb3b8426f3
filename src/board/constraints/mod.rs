//! The rules beyond rows, columns and boxes, one to a file. [`Rules`](super::Rules) turn a list of them into tables.

mod all_dots;
mod all_xv;
mod anti_king;
mod anti_knight;
mod arrow;
mod cage;
mod clue;
mod diagonal;
mod disjoint;
mod dots;
mod non_consecutive;
mod parity;
mod renban;
#[cfg(test)]
mod tests;
mod thermo;
mod whisper;
mod windoku;
mod xv;

pub(super) use cage::HOUSE as CAGE_HOUSE;
pub use clue::{Clue, ClueId, ClueKind};

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

use super::{Candidate, Cell, Digit, Digits, HouseKind};

/// The constraints that a word alone switches on, in the order that they are written and offered.
pub static VARIANTS: LazyLock<Vec<Arc<dyn Constraint>>> = LazyLock::new(|| {
    vec![
        Arc::new(diagonal::Diagonal),
        Arc::new(windoku::Windoku),
        Arc::new(anti_knight::AntiKnight),
        Arc::new(anti_king::AntiKing),
        Arc::new(non_consecutive::NonConsecutive),
        Arc::new(disjoint::Disjoint),
        Arc::new(all_dots::AllDots),
        Arc::new(all_xv::AllXv),
    ]
});

/// The sizes that clues, and the rules that go with them, are played on.
const SMALL_BOARDS: RangeInclusive<usize> = 4..=9;

/// One rule. It may hold data, such as its cells. `size` is always that of a board which it [fits](Self::sizes).
pub trait Constraint: Send + Sync {
    /// What stands for it in a puzzle line. Constraints with the same word are equal.
    fn word(&self) -> &str;

    fn name(&self) -> &'static str;

    /// The rule in one sentence, short enough to go under a small printed board.
    fn rule(&self) -> &'static str;

    fn sizes(&self) -> RangeInclusive<usize> {
        1..=Digit::MAX
    }

    /// The groups of cells, each in reading order, that hold every digit once. `boxes` gives each cell's box.
    fn houses(&self, _size: usize, _boxes: &[u8]) -> Vec<(HouseKind, Vec<Cell>)> {
        Vec::new()
    }

    /// Whether the cell starts with this candidate.
    fn admits(&self, _cell: Cell, _digit: Digit) -> bool {
        true
    }

    /// The other cells that a digit in `cell` bears on, houses aside.
    fn tied_to(&self, _size: usize, _cell: Cell) -> Vec<Cell> {
        Vec::new()
    }

    /// The digits that `held` rules out of a cell that is tied to its own. Every clash must be given from both ends.
    fn rules_out(&self, _size: usize, held: Candidate, _other: Cell) -> Digits {
        Digits::only(held.digit)
    }

    /// The clues that must be drawn wherever they would hold. Two cells that have one are free of this rule.
    fn needs_drawn(&self) -> &'static [ClueKind] {
        &[]
    }

    /// What is said of two tied cells, after "they are".
    fn relation(&self) -> &'static str {
        "tied by a rule"
    }

    fn drawing(&self, _size: usize) -> Vec<(Cell, Decoration)> {
        Vec::new()
    }

    /// Whether swapping the digits of a deadly pattern always keeps to this rule, as it does if the rule is only houses.
    fn keeps_deadly_patterns(&self) -> bool {
        false
    }
}

/// What a constraint draws in a cell, on the screen and on paper alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decoration {
    Shade,
    /// A line from the top left corner to the bottom right.
    Falling,
    /// A line from the bottom left corner to the top right.
    Rising,
}

impl dyn Constraint + '_ {
    /// The boards that it fits: "9x9", or "4x4 to 9x9".
    pub fn boards(&self) -> String {
        match self.sizes().into_inner() {
            (least, most) if least == most => format!("{most}x{most}"),
            (least, most) => format!("{least}x{least} to {most}x{most}"),
        }
    }
}

impl PartialEq for dyn Constraint {
    fn eq(&self, other: &Self) -> bool {
        self.word() == other.word()
    }
}

impl Eq for dyn Constraint {}

impl fmt::Debug for dyn Constraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}

/// The cells that lie some rows and columns from `cell`, and on the board.
fn offset_from(size: usize, cell: Cell, offsets: &[(isize, isize)]) -> Vec<Cell> {
    let step = |from: usize, by| from.checked_add_signed(by).filter(|&to| to < size);
    let (row, column) = (cell.index() / size, cell.index() % size);
    offsets
        .iter()
        .filter_map(|&(down, right)| Some(Cell::new(step(row, down)? * size + step(column, right)?)))
        .collect()
}

fn side_by_side(size: usize, cell: Cell) -> Vec<Cell> {
    offset_from(size, cell, &[(-1, 0), (0, -1), (0, 1), (1, 0)])
}

/// The digits that one of these kinds of clue could join to `digit`.
fn partners(size: usize, digit: Digit, kinds: &[ClueKind]) -> Digits {
    let joins = |other, &kind| Clue::new(kind, []).allows(size, (0, digit), (1, other));
    Digits::all(size).iter().filter(|&other| kinds.iter().any(|kind| joins(other, kind))).collect()
}
