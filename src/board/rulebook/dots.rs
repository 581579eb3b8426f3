//! Kropki dots: white between consecutive digits, and black where one is double the other. A number changes that.

use super::prelude::*;

pub const WHITE: Row = Row {
    word: "white",
    kinds: |size| (0..2).map(|first| Digits::all(size).iter().skip(first).step_by(2).collect()).collect(),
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
    is_generated: true,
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
    kinds: CLUE.kinds,
    ..WHITE
};

pub const DIFFERENCE: Row = Row {
    word: "difference",
    name: "Difference dots",
    noun: "difference dot",
    sentence: "A white dot with a number joins digits that differ by it.",
    relation: "joined by a difference dot",
    demand: Some(|it| format!("{{}} joins digits that differ by {}", it.number())),
    clash: |it, _, _| it.demand(),
    panel: Some(|it, _| format!("White dot: {} away from {{others}}", it.number())),
    key: Key::list(&["difference"]),
    site: Site::Side,
    value: Value::Number { noun: "difference", is_optional: false, range: |it| 2..=it.size - 1 },
    look: WHITE.look,
    holds: |it, digits| digits[0].abs_diff(digits[1]) == it.number(),
    facts: |it, facts| facts.each_pair(&it.cells, |a, b, _| a.abs_diff(b) == it.number()),
    ..CLUE
};

pub const RATIO: Row = Row {
    word: "ratio",
    name: "Ratio dots",
    noun: "ratio dot",
    sentence: "A black dot with a number joins a digit and that many times it.",
    relation: "joined by a ratio dot",
    demand: Some(|it| format!("{{}} joins a digit and {} times it", it.number())),
    panel: Some(|it, _| format!("Black dot: {} times {{others}}, or the other way", it.number())),
    key: Key::list(&["ratio"]),
    value: Value::Number { noun: "ratio", is_optional: false, range: |it| 3..=it.size },
    look: BLACK.look,
    holds: |it, digits| digits[0].max(digits[1]) == digits[0].min(digits[1]) * it.number(),
    facts: |it, facts| facts.each_pair(&it.cells, |a, b, _| a.max(b) == a.min(b) * it.number()),
    ..DIFFERENCE
};

pub const ANY_DOT: &[Rule] = &[Rule::White, Rule::Black, Rule::Difference, Rule::Ratio];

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
    freed_by: ANY_DOT,
    ..VARIANT
};

pub const ALL_WHITE: Row = Row {
    word: "all-white",
    name: "All white dots",
    sentence: "Neighbours with no dot are not consecutive.",
    key: Key::flags(&["nonconsecutive"]),
    holds: |it, grid| it.bare_sides().iter().all(|[a, b]| !are_consecutive(grid[a.index()], grid[b.index()])),
    facts: |it, facts| it.bare_sides().into_iter().for_each(|side| facts.pair(side, |a, b| !are_consecutive(a, b))),
    is_generated: false,
    ..ALL_DOTS
};

pub const ALL_BLACK: Row = Row {
    word: "all-black",
    name: "All black dots",
    sentence: "Neighbours with no dot are never a digit and its double.",
    key: Key::flags(&["negative:ratio"]),
    holds: |it, grid| it.bare_sides().iter().all(|[a, b]| !is_one_double(grid[a.index()], grid[b.index()])),
    facts: |it, facts| it.bare_sides().into_iter().for_each(|side| facts.pair(side, |a, b| !is_one_double(a, b))),
    ..ALL_WHITE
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
