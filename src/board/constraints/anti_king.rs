//! Anti-king: equal digits never touch, even at a corner.

use std::ops::RangeInclusive;

use super::{Constraint, SMALL_BOARDS, offset_from};
use crate::board::Cell;

pub struct AntiKing;

impl Constraint for AntiKing {
    fn word(&self) -> &str {
        "anti-king"
    }

    fn name(&self) -> &'static str {
        "Anti-king"
    }

    fn rule(&self) -> &'static str {
        "Cells that touch at a corner differ."
    }

    fn sizes(&self) -> RangeInclusive<usize> {
        SMALL_BOARDS
    }

    fn tied_to(&self, size: usize, cell: Cell) -> Vec<Cell> {
        offset_from(size, cell, &[(-1, -1), (-1, 1), (1, -1), (1, 1)])
    }

    fn relation(&self) -> &'static str {
        "touching at a corner"
    }
}
