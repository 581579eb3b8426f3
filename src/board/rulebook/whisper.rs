//! Whispers: neighbours on the line differ by half the board's size or more, or on an orange one by its number.

use super::prelude::*;

pub const WHISPER: Row = Row {
    word: "whisper",
    name: "Whispers",
    noun: "whisper",
    sentence: "Neighbours on a whisper differ by half the size or more: 5 at 9x9.",
    relation: "neighbours on a whisper",
    demand: Some(demand),
    clash: |it, _, _| Some(demand(it)),
    panel: Some(|it, here| {
        let steps = it.cells.windows(2).filter(|pair| pair.contains(&here));
        let neighbours = Vec::from_iter(steps.flatten().copied().filter(|&cell| cell != here));
        format!("Whisper: {} or more away from {}", gap(it), it.joined(&neighbours, " and "))
    }),
    key: Key::List(List {
        keys: &["whispers"],
        fixed: Fixed::Usual(|size| size.div_ceil(2)),
        redrawn: Some(("Whispers", "#67F067")),
        ..LIST
    }),
    site: Site::Line(Revisit::InSteps),
    look: Some(Look::line(Tint::Green, Stroke::Solid)),
    holds: |it, digits| digits.windows(2).all(|pair| pair[0].abs_diff(pair[1]) >= gap(it)),
    facts: |it, facts| {
        it.cells.windows(2).for_each(|pair| facts.each_pair(pair, |a, b, _| a.abs_diff(b) >= gap(it)));
    },
    kinds: |size| vec![Digits::all(size / 2), Digits::all(size) - Digits::all(size.div_ceil(2))],
    is_generated: true,
    ..CLUE
};

/// At 4 on a 9x9 it is a Dutch whisper.
pub const DUTCH: Row = Row {
    word: "dutch",
    name: "Dutch whispers",
    noun: "orange whisper",
    sentence: "Neighbours on an orange line differ by its number or more.",
    key: Key::List(List { keys: &["whispers"], redrawn: Some(("Whispers", "#FF9A00")), ..LIST }),
    value: Value::Number { noun: "difference", is_optional: false, range: |it| 1..=it.size - 1 },
    look: Some(Look::line(Tint::Orange, Stroke::Solid)),
    kinds: CLUE.kinds,
    is_generated: false,
    ..WHISPER
};

fn gap(it: &Placed) -> usize {
    it.value.unwrap_or(it.size.div_ceil(2))
}

fn demand(it: &Placed) -> String {
    format!("neighbours on {{}} differ by {} or more", gap(it))
}
