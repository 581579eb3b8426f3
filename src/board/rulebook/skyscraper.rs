//! Skyscraper clues: from its side, so many digits are higher than all before them.

use super::prelude::*;

pub const SKYSCRAPER: Row = Row {
    word: "skyscraper",
    name: "Skyscrapers",
    noun: "skyscraper clue",
    sentence: "A boxed number outside counts the digits that are higher than all before them.",
    demand: Some(|it| {
        let skyscrapers = if it.number() == 1 { "skyscraper" } else { "skyscrapers" };
        format!("looking from {}, exactly {} {skyscrapers} must be seen", it.name(it.cells[0]), it.number())
    }),
    panel: Some(|it, _| format!("Skyscrapers: {} seen from {}", it.number(), it.name(it.cells[0]))),
    argument: Some(Argument::Sight),
    key: Key::list(&["skyscraper"]),
    site: Site::Outside,
    value: Value::Number { noun: "count", is_optional: false, range: |it| 1..=it.size },
    look: Some(Look::Outside(Badge::Square)),
    holds: |it, digits| {
        (0..digits.len()).filter(|&at| digits[..at].iter().all(|&before| before < digits[at])).count() == it.number()
    },
    facts: |it, facts| {
        let step = |(highest, seen): (usize, usize), _, digit| match digit > highest {
            true => (seen < it.number()).then_some((digit, seen + 1)),
            false => Some((highest, seen)),
        };
        facts.automaton(it, (0, 0), step, |(_, seen)| seen == it.number());
    },
    ..CLUE
};
