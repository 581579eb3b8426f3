//! All dots are drawn: neighbours with no dot are neither consecutive nor one double the other.

use std::ops::RangeInclusive;

use super::{ClueKind, Constraint, SMALL_BOARDS, partners, side_by_side};
use crate::board::{Candidate, Cell, Digits};

pub struct AllDots;

impl Constraint for AllDots {
    fn word(&self) -> &str {
        "all-dots"
    }

    fn name(&self) -> &'static str {
        "All dots"
    }

    fn rule(&self) -> &'static str {
        "Neighbours with no dot are neither consecutive nor double."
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
        &[ClueKind::White, ClueKind::Black]
    }

    fn relation(&self) -> &'static str {
        "side by side with no dot"
    }
}
