//! Zippers: cells equally far from the middle have one sum, which on an odd line is the middle digit.

use super::prelude::*;

pub const ZIPPER: Row = Row {
    word: "zipper",
    name: "Zipper",
    noun: "zipper",
    sentence: "Cells equally far from a zipper's middle have one sum: the middle digit, if there is one.",
    demand: Some(|it| match it.cells.len() % 2 {
        1 => "cells equally far from the middle of {} add up to the middle digit".to_owned(),
        _ => "cells equally far from the middle of {} have the same sum".to_owned(),
    }),
    panel: Some(|it, here| match pairs(it).find(|pair| pair.contains(&here)) {
        Some(pair) => format!("Zipper: {} = {}", it.joined(&pair, " + "), it.joined(middle(it), " + ")),
        None => format!("Zipper: each pair outwards makes {}", it.joined(middle(it), " + ")),
    }),
    key: Key::List(List { keys: &["zipperline"], redrawn: Some(("Zipper Line", "#C9B3FF")), ..LIST }),
    site: Site::Line(Revisit::Never),
    look: Some(Look::line(Tint::Lavender, Stroke::Solid)),
    holds: |_, digits| {
        let sum = |at: usize| digits[at] + if 2 * at + 1 == digits.len() { 0 } else { digits[digits.len() - 1 - at] };
        (0..digits.len()).all(|at| sum(at) == sum(0))
    },
    facts: |it, facts| facts.sums.extend(pairs(it).map(|pair| Equation::balancing(&pair, middle(it)))),
    ..CLUE
};

/// One cell or two.
fn middle<'a>(it: &'a Placed) -> &'a [Cell] {
    &it.cells[(it.cells.len() - 1) / 2..=it.cells.len() / 2]
}

/// Those outside the middle.
fn pairs(it: &Placed) -> impl Iterator<Item = [Cell; 2]> {
    it.cells.iter().zip(it.cells.iter().rev()).take((it.cells.len() - 1) / 2).map(|(&a, &b)| [a, b])
}
