//! Non-consecutive: cells that share a side never hold consecutive digits, unless a white dot says so.

use super::dots::{ALL_WHITE, ANY_DOT};
use super::prelude::*;

pub const NON_CONSECUTIVE: Row = Row {
    word: "non-consecutive",
    name: "Non-consecutive",
    sentence: "Cells that share a side are never consecutive.",
    relation: "side by side",
    // There a dot of either colour frees its cells.
    key: Key::Flags { all: &["nonconsecutive"], unless: ANY_DOT },
    sizes: CLUE.sizes,
    freed_by: &[Rule::White],
    holds: ALL_WHITE.holds,
    facts: ALL_WHITE.facts,
    ..VARIANT
};
