//! Words and pictures that the explanations of clues share.

use super::{Scene, cells_of};
use crate::board::{CellSet, Clue, Digit, Digits, Narrow};
use crate::logic::effects::Effects;
use crate::step::phrases::{self, and, number, or};
use crate::step::{Frame, Phrase, Role, Text, say};

/// A list of more combinations than this is only counted.
const MOST_LISTED: usize = 8;

pub fn figure(number: i32) -> Text {
    number.to_string().into_text()
}

/// "1+2+4"
pub fn added(digits: impl IntoIterator<Item = Digit>) -> Text {
    Text::join(digits, "+")
}

/// "1+6, 2+5 or 3+4", or "one of eleven combinations".
pub fn combinations(sets: &[Digits]) -> Text {
    match sets.len() {
        ..=MOST_LISTED => or(sets.iter().map(|&set| added(set))),
        count => say!("one of {} combinations", number(count)),
    }
}

/// "3 + 4 + 5 = 12", or just "12".
pub fn addition(terms: impl IntoIterator<Item = i32>) -> Text {
    let terms: Vec<i32> = terms.into_iter().collect();
    let total = figure(terms.iter().sum());
    if terms.len() < 2 { total } else { say!("{} = {}", Text::join(terms.into_iter().map(figure), " + "), total) }
}

pub fn cells(cells: Narrow, role: Role) -> Text {
    and(cells.iter()).role(role)
}

/// The word for one cell, or that for several.
pub fn agreeing(cells: Narrow, one: &'static str, several: &'static str) -> &'static str {
    if cells.len() == 1 { one } else { several }
}

pub fn name(clue: &Clue) -> Text {
    phrases::clue(clue).role(Role::Base)
}

pub fn picture(clue: &Clue, text: Text) -> Frame {
    Frame::new(text).mark(Role::Base, cells_of(clue).iter())
}

pub fn look_at(clue: &Clue) -> Frame {
    Frame::new(say!("Look at {}.", phrases::clue(clue).role(Role::Focus))).mark(Role::Focus, cells_of(clue).iter())
}

pub fn removed_digits(effects: &Effects) -> Digits {
    effects.remove.iter().map(|candidate| candidate.digit).collect()
}

pub fn removed_from(effects: &Effects) -> Narrow {
    Narrow::from_cells(effects.remove.iter().map(|candidate| candidate.cell))
}

/// The frame that says where some cells have the digits that they must hold, and the reason that follows from it.
pub fn pointing(scene: &Scene, picture: &Frame, lead: Text, cells: Narrow, effects: &Effects) -> (Frame, Text) {
    let needed = removed_digits(effects);
    let places = |digit| say!("{} is in {}", digit, or(scene.spots(cells, digit).iter()).role(Role::Pivot));
    let is_anywhere = needed.iter().all(|digit| scene.spots(cells, digit) == cells);
    let text = match is_anywhere {
        true => say!("{}, so {} must be in {}.", lead, and(needed), or(cells.iter()).role(Role::Pivot)),
        false => say!("{}, so {}.", lead, Text::join(needed.iter().map(places), "; ")),
    };
    let spots = needed.iter().flat_map(|digit| scene.spots(cells, digit).iter().map(move |cell| cell.with(digit)));
    let reason = match needed.single() {
        Some(digit) => say!("A cell that sees every such place cannot be {}.", digit),
        None => say!("A cell that sees every place of one of these digits cannot have it."),
    };
    (picture.then(text).mark(Role::Pivot, spots), reason)
}
