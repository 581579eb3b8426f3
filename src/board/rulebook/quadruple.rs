//! Quadruples: the digits in a circle on a corner are among the four cells round it.

use super::prelude::*;

pub const QUADRUPLE: Row = Row {
    word: "quadruple",
    name: "Quadruple",
    noun: "quadruple",
    sentence: "The digits in a corner's circle are among the four cells round it.",
    demand: Some(|it| format!("the four cells round {{}} include {}", listed(it.listed()))),
    panel: Some(|it, _| format!("Quadruple: {} round the circle", listed(it.listed()))),
    argument: Some(Argument::Places),
    also_called: &["quad"],
    key: Key::list(&["quadruple"]),
    site: Site::Corner,
    value: Value::Digits,
    look: Some(Look::Corner),
    holds: |it, digits| {
        let count = |all: &[usize], digit| all.iter().filter(|&other| other == digit).count();
        it.listed().iter().all(|digit| count(digits, digit) >= count(&it.listed(), digit))
    },
    facts: |it, facts| {
        let listed = it.listed();
        let step = |met: u8, _, digit| {
            let next = (0..listed.len()).find(|&at| listed[at] == digit && met >> at & 1 == 0);
            Some(next.map_or(met, |at| met | 1 << at))
        };
        facts.automaton(it, 0, step, |met| met.count_ones() as usize == listed.len());
    },
    is_generated: true,
    ..CLUE
};
