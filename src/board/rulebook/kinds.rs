//! Lines on which each stretch of three cells holds three kinds of digit: entropic and modular.

use super::prelude::*;

pub const ENTROPIC: Row = Row {
    word: "entropic",
    name: "Entropic",
    noun: "entropic line",
    sentence: "Any three cells along a peach line hold a low, a middle and a high digit.",
    relation: "on one entropic line",
    demand: Some(demand),
    clash: |it, a, b| {
        let place = |cell| it.cells.iter().position(|&own| own == cell);
        Some(match place(a.cell)?.abs_diff(place(b.cell)?) {
            ..3 => demand(it),
            _ => format!("{{}} takes {} in turn, so each comes back every third cell", names(it)),
        })
    },
    panel: Some(|it, _| format!("{}: any three in a row hold {}", it.rule.name, names(it))),
    also_called: &["entropy"],
    key: Key::List(List { keys: &["entropicline"], redrawn: Some(("Entropic Line", "#FFCCAA")), ..LIST }),
    site: Site::Line(Revisit::CountsAgain),
    look: Some(Look::line(Tint::Peach, Stroke::Solid)),
    kinds: |size| {
        let ends = (size + 1) / 3;
        vec![
            Digits::all(ends),
            Digits::all(size - ends) - Digits::all(ends),
            Digits::all(size) - Digits::all(size - ends),
        ]
    },
    holds: |it, digits| {
        digits
            .windows(digits.len().min(3))
            .all(|run| all_differ(&Vec::from_iter(run.iter().map(|&digit| kind(it, digit)))))
    },
    facts: |it, facts| {
        let kinds = Vec::from_iter((0..=it.size).map(|digit| kind(it, digit)));
        facts.each_pair(&it.cells, |a, b, apart| (kinds[a] == kinds[b]) == (apart % 3 == 0));
    },
    ..CLUE
};

pub const MODULAR: Row = Row {
    word: "modular",
    name: "Modular",
    noun: "modular line",
    sentence: "Any three cells along a teal line hold one each of 147, 258 and 369.",
    relation: "on one modular line",
    also_called: &[],
    key: Key::List(List { keys: &["modularline"], redrawn: Some(("Modular Line", "#33BBAA")), ..LIST }),
    look: Some(Look::line(Tint::Teal, Stroke::Solid)),
    kinds: |size| (0..3).map(|first| Digits::all(size).iter().skip(first).step_by(3).collect()).collect(),
    ..ENTROPIC
};

fn kind(it: &Placed, digit: usize) -> usize {
    (it.rule.kinds)(it.size).iter().take_while(|kind| kind.iter().all(|own| own.value() != digit)).count()
}

/// "123, 456 and 789"
fn names(it: &Placed) -> String {
    listed((it.rule.kinds)(it.size))
}

fn demand(it: &Placed) -> String {
    format!("each stretch of three cells on {{}} holds one each of {}", names(it))
}
