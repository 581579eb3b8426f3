//! Every X and V is drawn: neighbours with neither add up to neither 10 nor 5.

use std::ops::RangeInclusive;

use super::{ClueKind, Constraint, SMALL_BOARDS, partners, side_by_side};
use crate::board::{Candidate, Cell, Digits};

pub struct AllXv;

impl Constraint for AllXv {
    fn word(&self) -> &str {
        "all-xv"
    }

    fn name(&self) -> &'static str {
        "All XV"
    }

    fn rule(&self) -> &'static str {
        "Neighbours with no X or V add up to neither 10 nor 5."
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
        &[ClueKind::X, ClueKind::V]
    }

    fn relation(&self) -> &'static str {
        "side by side with no X or V"
    }
}
