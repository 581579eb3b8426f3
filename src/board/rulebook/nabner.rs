//! Nabners: no two cells anywhere on the line are equal or consecutive.

use super::prelude::*;

pub const NABNER: Row = Row {
    word: "nabner",
    name: "Nabner",
    noun: "nabner",
    sentence: "No two digits anywhere on a yellow line are equal or consecutive.",
    relation: "on one nabner",
    demand: Some(|_| DEMAND.to_owned()),
    clash: |_, _, _| Some(DEMAND.to_owned()),
    panel: Some(|_, _| "Nabner: 2 or more away from {others}".to_owned()),
    key: Key::List(List { keys: &["nabner"], redrawn: Some(("Nabner", "#F0D040")), ..LIST }),
    site: Site::Line(Revisit::CountsOnce),
    look: Some(Look::line(Tint::Yellow, Stroke::Solid)),
    holds: |_, digits| (1..digits.len()).all(|at| digits[..at].iter().all(|other| other.abs_diff(digits[at]) > 1)),
    facts: |it, facts| {
        facts.each_pair(&it.cells, |a, b, _| a.abs_diff(b) > 1);
        let is_spread = |bits: &u32| bits & bits >> 1 == 0 && bits.count_ones() as usize == it.cells.len();
        facts.sets = (0..1 << it.size).filter(is_spread).map(Digits::from_bits).collect();
    },
    impossible: |it| {
        let (length, most) = (it.cells.len(), it.size.div_ceil(2));
        (length > most).then(|| format!("it has {length} cells, and only {most} digits can be kept apart"))
    },
    ..CLUE
};

const DEMAND: &str = "no two digits on {} are equal or consecutive";
