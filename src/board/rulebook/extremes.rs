//! Maximum and minimum cells: above, or below, each side neighbour that lacks the same mark.

use super::prelude::*;

pub const MAXIMUM: Row = Row {
    word: "maximum",
    name: "Min-max",
    noun: "maximum",
    sentence: "A cell whose chevrons point out is higher than the cells that they point at.",
    relation: "a maximum and its neighbour",
    demand: Some(|_| "{} is higher than its neighbours".to_owned()),
    clash: |it, _, _| it.demand(),
    panel: Some(|it, _| format!("Maximum: above {}", neighbours(it))),
    also_called: &["fortress"],
    key: Key::list(&["maximum"]),
    site: Site::Cell,
    look: Some(Look::Shape(Figure::Outward, Tint::Grey)),
    reach: |it| {
        let sides = it.pairs_apart(&[(0, 1), (1, 0)]).into_iter().filter(|side| side.contains(&it.cells[0]));
        let is_marked = |cell| cell == it.cells[0] || it.clues.iter().any(|c| c.rule == it.rule && c.cells == [cell]);
        [it.cells[0]].into_iter().chain(sides.flatten().filter(|&cell| !is_marked(cell))).collect()
    },
    holds: |_, digits| digits[1..].iter().all(|&other| other < digits[0]),
    facts: |it, facts| it.reach()[1..].iter().for_each(|&other| facts.pair([it.cells[0], other], |a, b| a > b)),
    ..CLUE
};

pub const MINIMUM: Row = Row {
    word: "minimum",
    noun: "minimum",
    sentence: "A cell whose chevrons point in is lower than the cells that they come from.",
    relation: "a minimum and its neighbour",
    demand: Some(|_| "{} is lower than its neighbours".to_owned()),
    panel: Some(|it, _| format!("Minimum: below {}", neighbours(it))),
    also_called: &[],
    key: Key::list(&["minimum"]),
    look: Some(Look::Shape(Figure::Inward, Tint::Grey)),
    holds: |_, digits| digits[1..].iter().all(|&other| other > digits[0]),
    facts: |it, facts| it.reach()[1..].iter().for_each(|&other| facts.pair([it.cells[0], other], |a, b| a < b)),
    ..MAXIMUM
};

fn neighbours(it: &Placed) -> String {
    match &it.reach()[1..] {
        [] => "no cell, as all beside it are marked too".to_owned(),
        cells => listed(cells.iter().map(|&cell| it.name(cell))),
    }
}
