//! Even and odd cells, which start with only those candidates.

use super::clue::{ClueRule, USUAL};

pub const EVEN: ClueRule = ClueRule {
    word: "even",
    puzzle: "Odd-even",
    noun: "even square",
    rule: "A square holds an even digit.",
    fewest_cells: 1,
    admits: |digit| digit % 2 == 0,
    ..USUAL
};

pub const ODD: ClueRule = ClueRule {
    word: "odd",
    noun: "odd circle",
    rule: "A small circle holds an odd digit.",
    admits: |digit| digit % 2 == 1,
    ..EVEN
};
