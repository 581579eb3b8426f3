//! Palindromes: the line reads the same from both ends.

use super::prelude::*;

pub const PALINDROME: Row = Row {
    word: "palindrome",
    name: "Palindrome",
    noun: "palindrome",
    sentence: "A palindrome reads the same from both ends.",
    relation: "twins on a palindrome",
    demand: Some(|_| "{} reads the same from both ends".to_owned()),
    clash: |it, a, b| Some(format!("{{}} makes {} equal", it.joined(&[a.cell, b.cell], " and "))),
    panel: Some(|it, here| match twins(it).find(|pair| pair.contains(&here)) {
        Some(pair) => format!("Palindrome: {}", it.joined(&pair, " = ")),
        None => "Palindrome: its middle is free".to_owned(),
    }),
    key: Key::list(&["palindrome"]),
    site: Site::Line(Revisit::CountsAgain),
    look: Some(Look::line(Tint::Grey, Stroke::Solid)),
    holds: |_, digits| digits.iter().eq(digits.iter().rev()),
    facts: |it, facts| twins(it).for_each(|pair| facts.pair(pair, |a, b| a == b)),
    impossible: |it| in_one_house(it, twins(it)),
    is_generated: true,
    ..CLUE
};

fn twins(it: &Placed) -> impl Iterator<Item = [Cell; 2]> {
    it.cells.iter().zip(it.cells.iter().rev()).take(it.cells.len() / 2).map(|(&a, &b)| [a, b])
}
