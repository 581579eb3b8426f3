//! Indexers: the digit in a tinted cell says where its house has the number of the cell's own place.

use super::prelude::*;
use crate::board::Digit;

pub const COLUMN_INDEXER: Row = Row {
    word: "columnindexer",
    name: "Indexing",
    noun: "column indexer",
    sentence: "A red cell in column 1 gives the column of its row's 1, and so on.",
    relation: "tied by an indexer",
    demand: Some(|it| demand(it, "column", "row", it.place(it.cells[0]).0)),
    clash: |it, _, _| it.demand(),
    points_to: |it, digit| Some(it.reach()[digit.index()].with(Digit::new(own_place(it))?)),
    panel: Some(|it, _| format!("Indexer: the column of this row's {}", own_place(it))),
    key: Key::List(List { keys: &["columnindexer"], lists_cell: true, ..LIST }),
    site: Site::Cell,
    look: Some(Look::Shade(Tint::Red)),
    reach: |it| alike(it, |cell| it.place(cell).0),
    holds: |it, digits| digits[digits[own_place(it) - 1] - 1] == own_place(it),
    facts: |it, facts| {
        let own = own_place(it);
        for (place, cell) in (1..).zip(it.reach()).filter(|&(place, _)| place != own) {
            facts.pair([it.cells[0], cell], |index, digit| (index == place) == (digit == own));
        }
    },
    ..CLUE
};

pub const ROW_INDEXER: Row = Row {
    word: "rowindexer",
    noun: "row indexer",
    sentence: "A green cell in row 1 gives the row of its column's 1, and so on.",
    demand: Some(|it| demand(it, "row", "column", it.place(it.cells[0]).1)),
    panel: Some(|it, _| format!("Indexer: the row of this column's {}", own_place(it))),
    key: Key::List(List { keys: &["rowindexer"], lists_cell: true, ..LIST }),
    look: Some(Look::Shade(Tint::Green)),
    reach: |it| alike(it, |cell| it.place(cell).1),
    ..COLUMN_INDEXER
};

pub const BOX_INDEXER: Row = Row {
    word: "boxindexer",
    noun: "box indexer",
    sentence: "A blue cell at place 1 gives the place of its box's 1, and so on.",
    demand: Some(|it| demand(it, "place", "box", it.boxes[it.cells[0].index()].into())),
    panel: Some(|it, _| format!("Indexer: the place of this box's {}", own_place(it))),
    key: Key::List(List { keys: &["boxindexer"], lists_cell: true, ..LIST }),
    look: Some(Look::Shade(Tint::Blue)),
    reach: |it| alike(it, |cell| it.boxes[cell.index()].into()),
    ..COLUMN_INDEXER
};

/// The cells of the clue's house, in reading order.
fn alike(it: &Placed, house_of: impl Fn(Cell) -> usize) -> Vec<Cell> {
    (0..it.size * it.size).map(Cell::new).filter(|&cell| house_of(cell) == house_of(it.cells[0])).collect()
}

/// In its house, from 1.
fn own_place(it: &Placed) -> usize {
    it.reach().iter().take_while(|&&cell| cell != it.cells[0]).count() + 1
}

fn demand(it: &Placed, place: &str, house: &str, index: usize) -> String {
    format!("{{}} gives the {place} of {house} {}'s {}", index + 1, own_place(it))
}
