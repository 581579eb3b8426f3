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
        let (from, to, steps) = ends(it, [a.cell, b.cell])?;
        let by = if steps > 1 { format!(" by {steps} or more") } else { String::new() };
        Some(format!("{{}} rises{by} from {from} to {to}"))
    },
    panel: Some(|it, _| format!("Thermo: {}", it.joined(&it.cells, " < "))),
    key: Key::list(&["thermometer"]),
    site: Site::Line(Revisit::Never),
    look: Some(Look::Line { colour: Tint::Grey, stroke: Stroke::Broad, start: End::Bulb, end: End::Plain }),
    holds: |_, digits| digits.is_sorted_by(|a, b| a < b),
    facts: |it, facts| facts.each_pair(&it.cells, |earlier, later, apart| later >= earlier + apart),
    impossible: too_long,
    is_generated: true,
    ..CLUE
};

pub const SLOW_THERMO: Row = Row {
    word: "slowthermo",
    name: "Slow thermo",
    noun: "slow thermometer",
    sentence: "Digits never fall along a blue thermometer from its bulb.",
    relation: "on one slow thermometer",
    demand: Some(|_| "the digits on {} rise from the bulb, or stay the same".to_owned()),
    clash: |it, a, b| ends(it, [a.cell, b.cell]).map(|(from, to, _)| format!("{{}} never falls from {from} to {to}")),
    panel: Some(|it, _| format!("Slow thermo: never falls from {} to {}", it.name(it.cells[0]), it.name(it.last()))),
    key: Key::list(&["slowthermometer"]),
    look: Some(Look::Line { colour: Tint::Blue, stroke: Stroke::Broad, start: End::Bulb, end: End::Plain }),
    holds: |_, digits| digits.is_sorted(),
    facts: |it, facts| facts.each_pair(&it.cells, |earlier, later, _| later >= earlier),
    impossible: CLUE.impossible,
    is_generated: false,
    ..THERMO
};

/// The names of two of its cells, from the bulb, and how many steps part them.
fn ends(it: &Placed, cells: [Cell; 2]) -> Option<(String, String, usize)> {
    let is_end = |cell| cells.contains(cell);
    let (from, to) = (it.cells.iter().position(is_end)?, it.cells.iter().rposition(is_end)?);
    Some((it.name(it.cells[from]), it.name(it.cells[to]), to - from))
}
