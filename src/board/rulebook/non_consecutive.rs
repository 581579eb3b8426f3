//! Non-consecutive: cells that share a side never hold consecutive digits, unless a white dot says so.

use super::prelude::*;

pub const NON_CONSECUTIVE: Row = Row {
    word: "non-consecutive",
    name: "Non-consecutive",
    sentence: "Cells that share a side are never consecutive.",
    relation: "side by side",
    // There a dot of either colour frees its cells.
    key: Key::Flags { all: &["nonconsecutive"], unless: super::dots::ANY_DOT },
    sizes: CLUE.sizes,
    freed_by: &[Rule::White],
    holds: |it, grid| it.bare_sides().iter().all(|[a, b]| grid[a.index()].abs_diff(grid[b.index()]) != 1),
    facts: |it, facts| it.bare_sides().into_iter().for_each(|side| facts.pair(side, |a, b| a.abs_diff(b) != 1)),
    ..VARIANT
};
