//! Even and odd cells, which start with only those candidates.

use super::prelude::*;

pub const EVEN: Row = Row {
    word: "even",
    name: "Odd-even",
    noun: "even square",
    sentence: "A square holds an even digit.",
    relation: "even",
    panel: Some(|_, _| "Square: an even digit".to_owned()),
    key: Key::list(&["even"]),
    site: Site::Cells,
    look: Some(Look::Shape(Figure::Square, Tint::Grey)),
    holds: |_, digits| digits.iter().all(|digit| digit % 2 == 0),
    facts: |it, facts| it.cells.iter().for_each(|&cell| facts.admit(cell, |digit| digit % 2 == 0)),
    genre: Some("even-odd"),
    is_generated: true,
    ..CLUE
};

pub const ODD: Row = Row {
    word: "odd",
    noun: "odd circle",
    sentence: "A small circle holds an odd digit.",
    relation: "odd",
    panel: Some(|_, _| "Circle: an odd digit".to_owned()),
    key: Key::list(&["odd"]),
    look: Some(Look::Shape(Figure::Circle, Tint::Grey)),
    holds: |_, digits| digits.iter().all(|digit| digit % 2 == 1),
    facts: |it, facts| it.cells.iter().for_each(|&cell| facts.admit(cell, |digit| digit % 2 == 1)),
    ..EVEN
};
