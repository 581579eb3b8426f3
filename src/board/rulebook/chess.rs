//! Equal digits are never a knight's move apart, or a king's.

use super::prelude::*;

const KNIGHT: &[(usize, isize)] = &[(1, -2), (1, 2), (2, -1), (2, 1)];
const KING: &[(usize, isize)] = &[(1, -1), (1, 1)];

pub const ANTI_KNIGHT: Row = Row {
    word: "anti-knight",
    name: "Anti-knight",
    sentence: "Cells a knight's move apart differ.",
    relation: "a knight's move apart",
    sight: "by a knight's move",
    clash: |it, _, _| Some(format!("they are {}", it.rule.relation)),
    key: Key::flags(&["antiknight"]),
    holds: |it, grid| it.pairs_apart(KNIGHT).iter().all(|[a, b]| grid[a.index()] != grid[b.index()]),
    facts: |it, facts| it.pairs_apart(KNIGHT).into_iter().for_each(|pair| facts.differ(pair)),
    ..VARIANT
};

pub const ANTI_KING: Row = Row {
    word: "anti-king",
    name: "Anti-king",
    sentence: "Cells that touch at a corner differ.",
    relation: "touching at a corner",
    sight: "by a king's move",
    key: Key::flags(&["antiking"]),
    sizes: CLUE.sizes,
    holds: |it, grid| it.pairs_apart(KING).iter().all(|[a, b]| grid[a.index()] != grid[b.index()]),
    facts: |it, facts| it.pairs_apart(KING).into_iter().for_each(|pair| facts.differ(pair)),
    ..ANTI_KNIGHT
};
