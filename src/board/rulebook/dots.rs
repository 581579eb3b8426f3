//! Kropki dots: white between consecutive digits, and black where one is double the other.

use super::prelude::*;

pub const WHITE: Row = Row {
    word: "white",
    name: "Kropki",
    noun: "white dot",
    sentence: "A white dot joins consecutive digits.",
    relation: "joined by a white dot",
    demand: Some(|_| "{} joins consecutive digits".to_owned()),
    panel: Some(|_, _| "White dot: 1 away from {others}".to_owned()),
    key: Key::List(List { keys: &["difference"], fixed: Fixed::Usual(|_| 1), ..LIST }),
    site: Site::Side,
    look: Some(Look::Side(Dot::White)),
    holds: |_, digits| are_consecutive(digits[0], digits[1]),
    facts: |it, facts| facts.each_pair(&it.cells, |a, b, _| are_consecutive(a, b)),
    genre: Some("kropki"),
    ..CLUE
};

pub const BLACK: Row = Row {
    word: "black",
    noun: "black dot",
    sentence: "A black dot joins a digit and its double.",
    relation: "joined by a black dot",
    demand: Some(|_| "{} joins a digit and its double".to_owned()),
    panel: Some(|_, _| "Black dot: half or double {others}".to_owned()),
    key: Key::List(List { keys: &["ratio"], fixed: Fixed::Usual(|_| 2), ..LIST }),
    look: Some(Look::Side(Dot::Black)),
    holds: |_, digits| is_one_double(digits[0], digits[1]),
    facts: |it, facts| facts.each_pair(&it.cells, |a, b, _| is_one_double(a, b)),
    ..WHITE
};

pub const ALL_DOTS: Row = Row {
    word: "all-dots",
    name: "All dots",
    noun: "all dots",
    sentence: "Neighbours with no dot are neither consecutive nor double.",
    relation: "side by side with no dot",
    key: Key::flags(&["nonconsecutive", "negative:ratio"]),
    sizes: CLUE.sizes,
    holds: |it, grid| it.bare_sides().iter().all(|[a, b]| need_no_dot(grid[a.index()], grid[b.index()])),
    facts: |it, facts| it.bare_sides().into_iter().for_each(|side| facts.pair(side, need_no_dot)),
    genre: WHITE.genre,
    freed_by: &[Rule::White, Rule::Black],
    ..VARIANT
};

fn are_consecutive(a: usize, b: usize) -> bool {
    a.abs_diff(b) == 1
}

fn is_one_double(a: usize, b: usize) -> bool {
    a == 2 * b || b == 2 * a
}

fn need_no_dot(a: usize, b: usize) -> bool {
    !are_consecutive(a, b) && !is_one_double(a, b)
}
