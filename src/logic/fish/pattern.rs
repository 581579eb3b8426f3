//! A fish of any kind, and its explanation.

use crate::board::{Candidate, CellSet, Digit, House};
use crate::logic::board::Board;
use crate::logic::effects::{Effects, candidates_of};
use crate::logic::explanation::{Explanation, conclude, look_at_digit};
use crate::step::phrases::{a, and, houses, number, same_kind};
use crate::step::{Frame, Phrase, Premise, Role, say};

pub struct Fish<S> {
    pub digit: Digit,
    pub bases: Vec<House>,
    pub covers: Vec<House>,
    /// The digit's places in the bases.
    pub body: S,
    /// The places that no cover holds, or that two bases share.
    pub fins: S,
}

pub fn tell<S: CellSet>(board: &Board<S>, fish: &Fish<S>, effects: &Effects) -> Explanation {
    let (rules, digit, fins) = (board.rules, fish.digit, fish.fins);
    let mut covers = fish.covers.clone();
    covers.sort_unstable();
    let count = number(covers.len());
    let noun = |group: &[_], otherwise| same_kind(rules, group).map_or(otherwise, |kind| kind.plural());
    let bases_are = say!("{} {}", &count, noun(&fish.bases, "base houses")).role(Role::Base);
    let covers_are = say!("{} {}", &count, noun(&covers, "cover houses")).role(Role::Cover);
    let places = say!(
        "In {}, {} fits only in {}",
        houses(rules, &fish.bases).role(Role::Base),
        a(digit),
        houses(rules, &covers).role(Role::Cover)
    );
    let picture = Frame { diagonals: diagonals(board, fish), ..Frame::default() }
        .mark(Role::Cover, covers.iter().copied())
        .mark(Role::Base, fish.bases.iter().copied())
        .mark(Role::Base, candidates_of(digit, fish.body - fins))
        .mark(Role::Fin, candidates_of(digit, fins));
    let used_up = say!(
        "the {} need {} {}s, and the {} can take only one each, so those get all their {}s from the pattern",
        bases_are,
        count,
        digit,
        covers_are,
        digit
    );
    let frames = if fins.is_empty() {
        vec![picture.then(say!("{}.", places)), conclude(&picture, say!("{}.", used_up), effects)]
    } else {
        let (fin, no_fin, a_fin) = match fins.len() {
            1 => ("the fin", "the fin is not", "the fin is"),
            _ => ("the fins", "no fin is", "a fin is"),
        };
        let victims = and(effects.remove.iter().map(|victim| victim.cell));
        let without =
            say!("If {} {}, {}. Then {} cannot be {}.", no_fin.role(Role::Fin), digit, used_up, &victims, digit);
        let sees = if effects.remove.len() == 1 { "sees" } else { "see" };
        let with = say!("If {} {}, then {} {} it, with the same result.", a_fin.role(Role::Fin), digit, victims, sees);
        let in_two_bases = |cell| fish.bases.iter().filter(|&&base| board.masks.house(base).contains(cell)).count() > 1;
        let note = if fins.iter().any(in_two_bases) { " (a place in two bases counts as a fin)" } else { "" };
        vec![
            picture.then(say!(
                "{}, apart from {}{}.",
                places,
                say!("{} at {}", fin, and(fins.iter())).role(Role::Fin),
                note
            )),
            picture.then(without).mark(Role::Off, candidates_of(digit, fins).chain(effects.remove.iter().copied())),
            conclude(&picture, with, effects),
        ]
    };
    Explanation::new(fish.bases.iter().map(|&house| Premise::House(house, digit)), look_at_digit(digit), frames)
}

/// The X of an X-Wing: the digit is at both ends of one stroke or of the other.
fn diagonals<S: CellSet>(board: &Board<S>, fish: &Fish<S>) -> Vec<[Candidate; 2]> {
    let corners: Vec<_> = candidates_of(fish.digit, fish.body).collect();
    let [a, b, c, d] = corners[..] else { return Vec::new() };
    let level = |one: Candidate, other: Candidate| board.rules.row_of(one.cell) == board.rules.row_of(other.cell);
    let plumb = |one: Candidate, other: Candidate| board.rules.column_of(one.cell) == board.rules.column_of(other.cell);
    // Between neighbouring rows, the strokes would lie on top of each other.
    let has_room = board.rules.row_of(a.cell).abs_diff(board.rules.row_of(c.cell)) > 1;
    let is_x_wing = has_room
        && fish.bases.len() == 2
        && fish.fins.is_empty()
        && level(a, b)
        && level(c, d)
        && plumb(a, c)
        && plumb(b, d);
    if is_x_wing { vec![[a, d], [b, c]] } else { Vec::new() }
}
