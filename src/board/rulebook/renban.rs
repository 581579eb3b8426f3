//! Renbans: a run of consecutive digits, in any order.

use super::prelude::*;

pub const RENBAN: Row = Row {
    word: "renban",
    name: "Renban",
    noun: "renban",
    sentence: "A renban holds consecutive digits, in any order.",
    relation: "on one renban",
    demand: Some(|it| {
        let length = ["two", "three", "four", "five", "six", "seven", "eight", "nine"].get(it.cells.len() - 2);
        format!("{{}} is a run of {} digits", length.unwrap_or(&"consecutive"))
    }),
    clash: |it, a, b| if a.digit == b.digit { Some("{} holds no digit twice".to_owned()) } else { it.demand() },
    panel: Some(|_, _| "Renban: a run, in any order, with {others}".to_owned()),
    key: Key::List(List { keys: &["renban"], redrawn: Some(("Renban", "#F067F0")), ..LIST }),
    site: Site::Line(Revisit::CountsOnce),
    look: Some(Look::line(Tint::Purple, Stroke::Hollow)),
    holds: |_, digits| {
        let least = digits.iter().copied().min().unwrap_or(0);
        (least..least + digits.len()).all(|digit| digits.contains(&digit))
    },
    facts: |it, facts| {
        let length = it.cells.len();
        facts.each_pair(&it.cells, |a, b, _| (1..length).contains(&a.abs_diff(b)));
        facts.sets = (length..=it.size).map(|last| Digits::all(last) - Digits::all(last - length)).collect();
    },
    impossible: too_long,
    is_generated: true,
    ..CLUE
};
