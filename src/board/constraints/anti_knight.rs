//! Anti-knight: equal digits are never a chess knight's move apart.

use super::{Constraint, offset_from};
use crate::board::Cell;

pub struct AntiKnight;

impl Constraint for AntiKnight {
    fn word(&self) -> &str {
        "anti-knight"
    }

    fn name(&self) -> &'static str {
        "Anti-knight"
    }

    fn rule(&self) -> &'static str {
        "Cells a knight's move apart differ."
    }

    fn tied_to(&self, size: usize, cell: Cell) -> Vec<Cell> {
        offset_from(size, cell, &[(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)])
    }

    fn relation(&self) -> &'static str {
        "a knight's move apart"
    }
}
