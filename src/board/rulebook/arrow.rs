//! Arrows: the digit in the circle is the sum of those along the shaft, which may repeat.

use super::prelude::*;

pub const ARROW: Row = Row {
    word: "arrow",
    name: "Arrow",
    noun: "arrow",
    sentence: "An arrow's digits add up to the one in its circle.",
    relation: "on one arrow",
    panel: Some(|it, _| format!("Arrow: {} = {}", it.name(it.cells[0]), it.joined(&it.cells[1..], " + "))),
    key: Key::list(&["arrow"]),
    site: Site::Arrow,
    look: Some(Look::Line { colour: Tint::Grey, stroke: Stroke::Thin, start: End::Circle, end: End::Arrowhead }),
    holds: |_, digits| digits[0] == digits[1..].iter().sum::<usize>(),
    facts: |it, facts| facts.sums.push(Equation::balancing(&it.cells[1..], &it.cells[..1])),
    impossible: |it| {
        let (shaft, size) = (it.cells.len() - 1, it.size);
        (shaft > size).then(|| format!("the {shaft} cells of its shaft make more than {size}"))
    },
    ..CLUE
};
