//! An X between two digits that add up to 10, and a V between two that add up to 5.

use super::prelude::*;

pub const X: Row = Row {
    word: "x",
    name: "XV",
    noun: "X",
    sentence: "An X joins digits that add up to 10.",
    relation: "joined by an X",
    demand: Some(|_| "{} joins digits that add up to 10".to_owned()),
    panel: Some(|_, _| "X: makes 10 with {others}".to_owned()),
    key: Key::List(List { keys: &["xv"], fixed: Fixed::Label, ..LIST }),
    site: Site::Side,
    look: Some(Look::Side(Dot::Bare)),
    label: "X",
    holds: |_, digits| digits[0] + digits[1] == 10,
    facts: |it, facts| make(10, it, facts),
    impossible: |it| (it.size < 6).then(|| format!("no two digits up to {} make 10", it.size)),
    genre: Some("xv"),
    is_generated: true,
    ..CLUE
};

pub const V: Row = Row {
    word: "v",
    noun: "V",
    sentence: "A V joins digits that add up to 5.",
    relation: "joined by a V",
    demand: Some(|_| "{} joins digits that add up to 5".to_owned()),
    panel: Some(|_, _| "V: makes 5 with {others}".to_owned()),
    label: "V",
    holds: |_, digits| digits[0] + digits[1] == 5,
    facts: |it, facts| make(5, it, facts),
    impossible: CLUE.impossible,
    ..X
};

pub const ALL_XV: Row = Row {
    word: "all-xv",
    name: "All XV",
    noun: "all drawn",
    sentence: "Cells side by side make 10 only with an X, and 5 only with a V.",
    relation: "side by side with no X or V",
    clash: |_, a, b| {
        let sum = a.digit.value() + b.digit.value();
        Some(format!("{}+{} = {sum} needs {}", a.digit, b.digit, if sum == 5 { "a V" } else { "an X" }))
    },
    key: Key::flags(&["negative:xv"]),
    sizes: CLUE.sizes,
    holds: |it, grid| it.bare_sides().iter().all(|[a, b]| ![5, 10].contains(&(grid[a.index()] + grid[b.index()]))),
    facts: |it, facts| it.bare_sides().into_iter().for_each(|side| facts.pair(side, |a, b| a + b != 5 && a + b != 10)),
    genre: X.genre,
    freed_by: &[Rule::X, Rule::V],
    ..VARIANT
};

/// Chains see the pair, and the rule of 45 sees the sum.
fn make(sum: usize, it: &Placed, facts: &mut Facts) {
    facts.each_pair(&it.cells, |a, b, _| a + b == sum);
    facts.sums.push(Equation::adding(&it.cells, sum));
}
