//! Kropki dots: white between consecutive digits, and black where one is double the other.

use super::clue::{ClueRule, USUAL};

pub const WHITE: ClueRule = ClueRule {
    word: "white",
    puzzle: "Kropki",
    noun: "white dot",
    rule: "A white dot joins consecutive digits.",
    relation: "joined by a white dot",
    on_a_side: true,
    allows: |pair| pair.earlier.abs_diff(pair.later) == 1,
    ..USUAL
};

pub const BLACK: ClueRule = ClueRule {
    word: "black",
    noun: "black dot",
    rule: "A black dot joins a digit and its double.",
    relation: "joined by a black dot",
    allows: |pair| pair.earlier == 2 * pair.later || pair.later == 2 * pair.earlier,
    ..WHITE
};
