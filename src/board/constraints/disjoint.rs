//! Disjoint groups: the cells at the same place in each box make a house.

use std::ops::RangeInclusive;

use super::{Constraint, SMALL_BOARDS};
use crate::board::{Cell, ExtraKind, HouseKind};

const KIND: HouseKind =
    HouseKind::Extra(&ExtraKind { letter: 'g', noun: "group", plural: "groups", names: &[], is_straight: false });

pub struct Disjoint;

impl Constraint for Disjoint {
    fn word(&self) -> &str {
        "disjoint"
    }

    fn name(&self) -> &'static str {
        "Disjoint"
    }

    fn rule(&self) -> &'static str {
        "Cells at the same place in their boxes differ."
    }

    fn sizes(&self) -> RangeInclusive<usize> {
        SMALL_BOARDS
    }

    fn houses(&self, size: usize, boxes: &[u8]) -> Vec<(HouseKind, Vec<Cell>)> {
        let mut groups = vec![(KIND, Vec::new()); size];
        for (index, number) in boxes.iter().enumerate() {
            let place = boxes[..index].iter().filter(|&earlier| earlier == number).count();
            groups[place].1.push(Cell::new(index));
        }
        groups
    }

    fn keeps_deadly_patterns(&self) -> bool {
        true
    }
}
