//! Sets of different digits, for a few cells that all see each other: which of them are left, as bits.

use std::sync::OnceLock;

use super::marks::Marks;
use crate::board::{Cell, Digits, Masks, Narrow};

/// A bit for each way to choose so many of nine digits. There are 126 at most.
pub type Choices = u128;

/// Cells whose digits all differ.
pub struct Group {
    pub cells: Vec<Cell>,
    table: &'static ChoiceTable,
}

struct ChoiceTable {
    /// By set of digits: the choices that have one of them.
    meeting: Vec<Choices>,
    /// By digit.
    having: [Choices; 9],
    /// By total. The bits are in the order of the totals.
    making: [Choices; 46],
    sets: Vec<Digits>,
    totals: Vec<i32>,
}

const NINE: Digits = Digits::all(9);

impl ChoiceTable {
    fn new(count: usize) -> Self {
        let sets = Vec::from_iter((0..=45).flat_map(|total| NINE.combinations(count, total)));
        let (mut having, mut making) = ([0; 9], [0; 46]);
        for (bit, set) in sets.iter().enumerate() {
            set.iter().for_each(|digit| having[digit.index()] |= 1 << bit);
            making[set.sum()] |= 1 << bit;
        }
        let mut meeting = vec![0; 512];
        for bits in 1..512_usize {
            meeting[bits] = meeting[bits & (bits - 1)] | having[bits.trailing_zeros() as usize];
        }
        Self { meeting, having, making, totals: sets.iter().map(|set| set.sum() as i32).collect(), sets }
    }
}

impl Group {
    pub fn new(cells: Vec<Cell>) -> Self {
        static TABLES: [OnceLock<ChoiceTable>; 10] = [const { OnceLock::new() }; 10];
        Self { table: TABLES[cells.len().min(9)].get_or_init(|| ChoiceTable::new(cells.len())), cells }
    }

    pub fn those(&self, is_wanted: impl Fn(Digits) -> bool) -> Choices {
        self.table.sets.iter().enumerate().filter(|(_, set)| is_wanted(**set)).map(|(bit, _)| 1 << bit).sum()
    }

    #[inline]
    pub fn making(&self, total: i32) -> Choices {
        self.table.making.get(total as usize).copied().unwrap_or(0)
    }

    /// The least and the most that some choices make. There must be one.
    #[inline]
    pub fn reach(&self, choices: Choices) -> (i32, i32) {
        (self.table.totals[choices.trailing_zeros() as usize], self.table.totals[choices.ilog2() as usize])
    }

    /// Those that have a digit for each cell, and no digit that the cells lack.
    #[inline]
    pub fn left(&self, marks: &Marks, mut choices: Choices) -> Choices {
        let mut any = Digits::NONE;
        for &cell in &self.cells {
            any |= marks[cell];
            choices &= self.table.meeting[marks[cell].bits() as usize];
        }
        choices & !self.table.meeting[(NINE - any).bits() as usize]
    }

    /// Holds the cells to some choices that are [left](Self::left). False if it cannot.
    #[inline]
    pub fn narrow(&self, marks: &mut Marks, masks: &Masks<Narrow>, choices: Choices) -> bool {
        let (mut once, mut twice, mut placed) = (Digits::NONE, Digits::NONE, Digits::NONE);
        for own in self.cells.iter().map(|&cell| marks[cell]) {
            (once, twice) = (once | own, twice | once & own);
            placed |= if own.len() == 1 { own } else { Digits::NONE };
        }
        let (mut possible, mut needed) = (placed.bits(), 0);
        for digit in once - placed {
            let having = choices & self.table.having[digit.index()];
            possible |= u32::from(having != 0) << digit.index();
            needed |= u32::from(having == choices) << digit.index();
        }
        let (possible, needed) = (Digits::from_bits(possible), Digits::from_bits(needed));
        let hidden = needed - twice;
        for &cell in self.cells.iter().filter(|_| possible != once || !hidden.is_empty()) {
            let own = marks[cell] & hidden;
            if own.len() > 1 {
                return false;
            }
            marks.keep(cell, if own.is_empty() { possible } else { own });
        }
        // A digit that the cells must hold leaves those that see all its places.
        for digit in needed & twice {
            let sees =
                |seen: Narrow, &cell: &Cell| if marks[cell].contains(digit) { seen & masks.peers(cell) } else { seen };
            let victims = self.cells.iter().fold(marks.places(digit), sees);
            marks.strike(victims, digit);
        }
        choices != 0
    }
}
