//! Thermometers: the digits rise from the bulb.

use super::clue::{ClueRule, USUAL, too_long};

pub const RULE: ClueRule = ClueRule {
    word: "thermo",
    puzzle: "Thermo",
    noun: "thermometer",
    rule: "Digits rise along a thermometer from its bulb.",
    relation: "on one thermometer",
    allows: |pair| pair.later >= pair.earlier + pair.apart,
    impossible: too_long,
    ..USUAL
};
