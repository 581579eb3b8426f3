//! Cells whose digits all differ, and the sets of digits that they can hold between them.

use super::{ClueBoard, Each};
use crate::board::{CellSet, Digits, Narrow};

/// The candidates of some open cells that all see each other.
#[derive(Clone, Copy)]
pub struct Group {
    each: Each,
    count: usize,
    pub digits: Digits,
}

impl Group {
    pub fn new(scene: &ClueBoard, cells: Narrow) -> Self {
        Self::holding(scene.each(cells), cells.len())
    }

    pub fn holding(each: Each, count: usize) -> Self {
        Self { each, count, digits: in_any(each) }
    }

    /// Whether every digit of the set has a cell, and every cell a digit of the set: what can be seen at a glance.
    pub fn might_hold(&self, set: Digits) -> bool {
        set.is_subset(self.digits) && self.each[..self.count].iter().all(|&own| !(own & set).is_empty())
    }

    /// The combinations for a total that pass at a glance.
    pub fn likely(&self, total: i32) -> impl Iterator<Item = Digits> + Clone {
        self.digits.combinations(self.count, total).filter(|&set| self.might_hold(set))
    }

    /// Those whose digits can really be dealt out to the cells.
    pub fn combinations(&self, total: i32) -> impl Iterator<Item = Digits> + Clone {
        self.likely(total).filter(|&set| self.holds(0, set))
    }

    fn holds(&self, at: usize, set: Digits) -> bool {
        at == self.count
            || self.each[at..self.count].iter().fold(set, |homeless, &own| homeless - own).is_empty()
                && (self.each[at] & set).iter().any(|digit| self.holds(at + 1, set.without(digit)))
    }

    /// The digits that each cell takes in some dealing of one of the sets.
    pub fn support(&self, sets: impl IntoIterator<Item = Digits>) -> Each {
        // The digits still to deal say how many cells are left, so they alone name a state.
        let (mut used, mut known) = (Each::default(), [None; 1 << 9]);
        for set in sets {
            self.deal(0, set, &mut used, &mut known);
        }
        used
    }

    fn deal(&self, at: usize, set: Digits, used: &mut Each, known: &mut [Option<bool>]) -> bool {
        if let Some(works) = known[set.bits() as usize] {
            return works;
        }
        let mut works = at == self.count;
        for digit in self.each[at] & set {
            if self.deal(at + 1, set.without(digit), used, known) {
                used[at].insert(digit);
                works = true;
            }
        }
        known[set.bits() as usize] = Some(works);
        works
    }
}

/// The digits that are in any of the sets.
pub fn in_any(sets: impl IntoIterator<Item = Digits>) -> Digits {
    sets.into_iter().fold(Digits::NONE, |all, set| all | set)
}

/// The digits that are in every one of the sets, and none if there is no set.
pub fn in_all(sets: impl IntoIterator<Item = Digits>) -> Digits {
    sets.into_iter().reduce(|all, set| all & set).unwrap_or_default()
}
