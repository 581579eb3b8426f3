//! Arrows: the digit in the circle is the sum of those along the shaft, which may repeat.

use super::clue::{ClueRule, USUAL};
use crate::board::Equation;

pub const RULE: ClueRule = ClueRule {
    word: "arrow",
    puzzle: "Arrow",
    noun: "arrow",
    rule: "An arrow's digits add up to the one in its circle.",
    relation: "on one arrow",
    equation: |arrow| {
        let (circle, shaft) = arrow.cells.split_first()?;
        Some(Equation::adding(shaft, 0).plus(&Equation::adding(&[*circle], 0), -1))
    },
    impossible: |arrow, size| {
        let shaft = arrow.cells.len() - 1;
        (shaft > size).then(|| format!("the {shaft} cells of its shaft make more than {size}"))
    },
    ..USUAL
};
