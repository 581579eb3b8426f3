//! Words and pictures for almost locked sets, each of which is called by its colour.

use crate::board::{Candidate, CellSet, Digit, Digits, House};
use crate::logic::board::Board;
use crate::logic::colours::Colour;
use crate::logic::effects::candidates_of;
use crate::logic::explanation::sees_so_loses;
use crate::step::phrases::{and, number, or, within};
use crate::step::{Frame, Phrase, Role, Text, say};

/// Each set and its marks in one colour. A cell of two sets has the shade of one, and its marks in the other's colour.
pub fn draw<S: CellSet>(board: &Board<S>, picture: Frame, sets: &[S]) -> Frame {
    let mut drawn = S::EMPTY;
    sets.iter().enumerate().fold(picture, |picture, (index, &set)| {
        let (role, shared) = (Colour(index).role(), set & drawn);
        drawn |= set;
        picture.mark(role, (set - shared).iter()).mark(role, board.candidates_in(set, board.rules.digits()))
    })
}

/// "Blue r3c1 and r3c5 have only 3, 4 and 9." for each set.
pub fn introduce<S: CellSet>(board: &Board<S>, sets: &[S]) -> Frame {
    let lines = sets.iter().enumerate().map(|(index, &set)| {
        let (colour, digits) = (Colour(index), board.digits_in(set));
        match set.single() {
            Some(cell) => say!("{} is {}.", colour.of(cell), or(digits)),
            None => say!("{} have only {}.", colour.of(and(set.iter())), and(digits)),
        }
    });
    let shared = if let [first, second] = *sets { first & second } else { S::EMPTY };
    let verb = if shared.len() == 1 { "is" } else { "are" };
    let overlap = (!shared.is_empty()).then(|| say!("{} {} in both.", and(shared.iter()), verb));
    draw(board, Frame::new(Text::join(lines.chain(overlap), " ")), sets)
}

/// Points to the house of the largest set.
pub fn look_for_set<S: CellSet>(board: &Board<S>, sets: &[S]) -> Frame {
    let set = sets.iter().copied().max_by_key(|set| set.len()).unwrap_or(S::EMPTY);
    let house = board.houses_holding(set).next().unwrap_or(board.rules.box_of(set.first().unwrap_or_default()));
    let (place, cells, digits) = (within(board.rules, house), number(set.len()), number(set.len() + 1));
    let text = say!("Start {}, with {} cells that have only {} digits.", place.role(Role::Focus), cells, digits);
    Frame::new(text).mark(Role::Focus, [house])
}

/// The marks of a digit in some cells.
pub fn marks<S: CellSet>(board: &Board<S>, cells: S, digit: Digit) -> Vec<Candidate> {
    candidates_of(digit, cells & board.cells_with(digit)).collect()
}

/// A house that has all the places of a digit in some cells.
pub fn home<S: CellSet>(board: &Board<S>, cells: S, digit: Digit) -> Option<House> {
    board.houses_holding(cells & board.cells_with(digit)).next()
}

/// What a set is left with when it loses a digit: "blue r1c1 is 4", "blue r1c1 and r1c2 have no 3, so must hold 4 and 7".
pub fn locked<S: CellSet>(board: &Board<S>, set: S, colour: Colour, lost: Digit) -> Text {
    let verb = if set.len() == 1 { say!("is") } else { say!("have no {}, so must hold", lost) };
    say!("{} {} {}", colour.of(and(set.iter())), verb, and(board.digits_in(set).without(lost)))
}

/// Adds that to a picture. Of several places only one is true, so only a digit with one place is drawn as true.
pub fn draw_locked<S: CellSet>(board: &Board<S>, picture: Frame, set: S, lost: Digit) -> Frame {
    let kept = board.digits_in(set).without(lost).into_iter();
    let settled = kept.filter_map(|digit| Some((set & board.cells_with(digit)).single()?.with(digit)));
    picture.mark(Role::Off, marks(board, set, lost)).mark(Role::On, settled)
}

/// "r1c1 is not 3", "neither r1c1 nor r1c2 is 3"
pub fn none_is<S: CellSet>(cells: S, digit: Digit) -> Text {
    match (cells.single(), cells.pair()) {
        (Some(cell), _) => say!("{} is not {}", cell, digit),
        (_, Some([one, other])) => say!("neither {} nor {} is {}", one, other, digit),
        _ => say!("none of {} is {}", and(cells.iter()), digit),
    }
}

/// What so many cells with as many digits are called.
pub fn set_noun(size: usize) -> &'static str {
    ["pair", "triple", "quad"].get(size.wrapping_sub(2)).unwrap_or(&"set")
}

/// "r3c3 sees every 4 in both: remove its 4." The victims' cells all lose the same digits.
pub fn sees_every(victims: &[Candidate], among: Text) -> Text {
    let digits = Digits::of(victims);
    sees_so_loses(victims, say!("{} in {}", say!("every {}", and(digits)).role(Role::Either), among))
}
