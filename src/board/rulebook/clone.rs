//! Clones: two areas that hold the same digits in the same places.

use super::palindrome::PALINDROME;
use super::prelude::*;

pub const CLONE: Row = Row {
    word: "clone",
    name: "Clones",
    noun: "clone",
    sentence: "Grey areas of one shape hold the same digits in the same places.",
    relation: "twins in a clone",
    demand: Some(|_| "{} and its copy hold the same digits in the same places".to_owned()),
    clash: PALINDROME.clash,
    panel: Some(|it, here| {
        format!("Clone: {}", it.joined(&twins(it).find(|pair| pair.contains(&here)).unwrap_or([here; 2]), " = "))
    }),
    key: Key::list(&["clone"]),
    site: Site::Twins,
    look: Some(Look::Shade(Tint::Grey)),
    holds: |_, digits| digits[..digits.len() / 2] == digits[digits.len() / 2..],
    facts: |it, facts| twins(it).for_each(|pair| facts.pair(pair, |a, b| a == b)),
    impossible: |it| in_one_house(it, twins(it)),
    ..CLUE
};

fn twins(it: &Placed) -> impl Iterator<Item = [Cell; 2]> {
    it.parts().0.iter().zip(it.parts().1).map(|(&a, &b)| [a, b])
}
