//! German whispers: neighbours on the line differ by half the board's size or more.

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
        format!("Whisper: {} or more away from {}", gap(it.size), it.joined(&neighbours, " and "))
    }),
    key: Key::List(List {
        keys: &["whispers"],
        fixed: Fixed::Usual(gap),
        redrawn: Some(("Whispers", "#67F067")),
        ..LIST
    }),
    site: Site::Line(Revisit::InSteps),
    look: Some(Look::line(Tint::Green, Stroke::Solid)),
    holds: |it, digits| digits.windows(2).all(|pair| 2 * pair[0].abs_diff(pair[1]) >= it.size),
    facts: |it, facts| {
        it.cells.windows(2).for_each(|pair| facts.each_pair(pair, |a, b, _| a.abs_diff(b) >= gap(it.size)));
    },
    ..CLUE
};

fn gap(size: usize) -> usize {
    size.div_ceil(2)
}

fn demand(it: &Placed) -> String {
    format!("neighbours on {{}} differ by {} or more", gap(it.size))
}
