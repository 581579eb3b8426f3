//! An X between two digits that add up to 10, and a V between two that add up to 5.

use super::clue::{ClueRule, USUAL};
use crate::board::Equation;

pub const X: ClueRule = ClueRule {
    word: "x",
    puzzle: "XV",
    noun: "X",
    rule: "An X joins digits that add up to 10.",
    relation: "joined by an X",
    on_a_side: true,
    allows: |pair| pair.earlier + pair.later == 10,
    equation: |x| Some(Equation::adding(&x.cells, 10)),
    impossible: |_, size| (size < 6).then(|| format!("no two digits up to {size} make 10")),
    ..USUAL
};

pub const V: ClueRule = ClueRule {
    word: "v",
    noun: "V",
    rule: "A V joins digits that add up to 5.",
    relation: "joined by a V",
    allows: |pair| pair.earlier + pair.later == 5,
    equation: |v| Some(Equation::adding(&v.cells, 5)),
    impossible: USUAL.impossible,
    ..X
};
