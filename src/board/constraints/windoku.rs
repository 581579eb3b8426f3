//! Windoku: four windows of 3x3, each a cell in from two edges, are houses.

use std::ops::RangeInclusive;

use super::{Constraint, Decoration};
use crate::board::{Cell, ExtraKind, HouseKind};

const KIND: HouseKind =
    HouseKind::Extra(&ExtraKind { letter: 'w', noun: "window", plural: "windows", names: &[], is_straight: false });

pub struct Windoku;

impl Constraint for Windoku {
    fn word(&self) -> &str {
        "windoku"
    }

    fn name(&self) -> &'static str {
        "Windoku"
    }

    fn rule(&self) -> &'static str {
        "Each shaded window holds every digit."
    }

    fn sizes(&self) -> RangeInclusive<usize> {
        9..=9
    }

    fn houses(&self, size: usize, _boxes: &[u8]) -> Vec<(HouseKind, Vec<Cell>)> {
        let window = |(top, left)| (0..9).map(|place| Cell::new((top + place / 3) * size + left + place % 3)).collect();
        [(1, 1), (1, 5), (5, 1), (5, 5)].map(|corner: (usize, usize)| (KIND, window(corner))).into()
    }

    fn drawing(&self, size: usize) -> Vec<(Cell, Decoration)> {
        self.houses(size, &[]).into_iter().flat_map(|(_, cells)| cells).map(|cell| (cell, Decoration::Shade)).collect()
    }

    fn keeps_deadly_patterns(&self) -> bool {
        true
    }
}
