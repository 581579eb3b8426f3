//! Thermometers: the digits rise from the bulb.

use super::prelude::*;

pub const THERMO: Row = Row {
    word: "thermo",
    name: "Thermo",
    noun: "thermometer",
    sentence: "Digits rise along a thermometer from its bulb.",
    relation: "on one thermometer",
    demand: Some(|_| "the digits on {} rise from the bulb".to_owned()),
    clash: |it, a, b| {
        let is_end = |cell: &Cell| [a.cell, b.cell].contains(cell);
        let (from, to) = (it.cells.iter().position(is_end)?, it.cells.iter().rposition(is_end)?);
        let by = if to - from > 1 { format!(" by {} or more", to - from) } else { String::new() };
        Some(format!("{{}} rises{by} from {} to {}", it.name(it.cells[from]), it.name(it.cells[to])))
    },
    panel: Some(|it, _| format!("Thermo: {}", it.joined(&it.cells, " < "))),
    key: Key::list(&["thermometer"]),
    site: Site::Line(Revisit::Never),
    look: Some(Look::Line { colour: Tint::Grey, stroke: Stroke::Broad, start: End::Bulb, end: End::Plain }),
    holds: |_, digits| digits.is_sorted_by(|a, b| a < b),
    facts: |it, facts| facts.each_pair(&it.cells, |earlier, later, apart| later >= earlier + apart),
    impossible: too_long,
    ..CLUE
};
