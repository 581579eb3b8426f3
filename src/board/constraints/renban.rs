//! Renbans: a run of consecutive digits, in any order.

use super::clue::{ClueRule, USUAL, too_long};

pub const RULE: ClueRule = ClueRule {
    word: "renban",
    puzzle: "Renban",
    noun: "renban",
    rule: "A renban holds consecutive digits, in any order.",
    relation: "on one renban",
    allows: |pair| (1..pair.length).contains(&pair.earlier.abs_diff(pair.later)),
    impossible: too_long,
    ..USUAL
};
