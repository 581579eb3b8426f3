//! German whispers: neighbours on the line differ by half the board's size or more.

use super::clue::{ClueRule, USUAL};

pub const RULE: ClueRule = ClueRule {
    word: "whisper",
    puzzle: "Whispers",
    noun: "whisper",
    rule: "Neighbours on a whisper differ by half the size or more: 5 at 9x9.",
    relation: "neighbours on a whisper",
    allows: |pair| pair.apart > 1 || pair.earlier.abs_diff(pair.later) >= pair.size.div_ceil(2),
    ..USUAL
};
