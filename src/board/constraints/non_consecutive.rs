//! Non-consecutive: cells that share a side never hold consecutive digits, unless a white dot says so.

use std::ops::RangeInclusive;

use super::{ClueKind, Constraint, SMALL_BOARDS, partners, side_by_side};
use crate::board::{Candidate, Cell, Digits};

pub struct NonConsecutive;

impl Constraint for NonConsecutive {
    fn word(&self) -> &str {
        "non-consecutive"
    }

    fn name(&self) -> &'static str {
        "Non-consecutive"
    }

    fn rule(&self) -> &'static str {
        "Cells that share a side are never consecutive."
    }

    fn sizes(&self) -> RangeInclusive<usize> {
        SMALL_BOARDS
    }

    fn tied_to(&self, size: usize, cell: Cell) -> Vec<Cell> {
        side_by_side(size, cell)
    }

    fn rules_out(&self, size: usize, held: Candidate, _other: Cell) -> Digits {
        partners(size, held.digit, self.needs_drawn())
    }

    fn needs_drawn(&self) -> &'static [ClueKind] {
        &[ClueKind::White]
    }

    fn relation(&self) -> &'static str {
        "side by side"
    }
}
