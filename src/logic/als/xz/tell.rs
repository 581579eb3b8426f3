//! Explains an ALS-XZ or a WXYZ-Wing by its two colours.

use std::cmp::Reverse;

use super::Pair;
use super::case::Case;
use crate::board::{Candidate, CellSet, Digit, Digits};
use crate::logic::als::tell::{home, introduce, look_for_set, marks, sees_every};
use crate::logic::board::Board;
use crate::logic::colours::Colour;
use crate::logic::effects::Effects;
use crate::logic::explanation::{
    Explanation, conclude, conclude_saying, joined, sees_all, sees_so_loses, unusual_sights,
};
use crate::step::phrases::{a, and, or, within};
use crate::step::{Frame, Phrase, Premise, Role, Text, say};

pub fn pair<S: CellSet>(board: &Board<S>, pair: &Pair<S>, effects: &Effects) -> Explanation {
    let (sets, cells) = (pair.sets.map(|set| set.cells), pair.cells());
    let frames = match pair.restricted.single() {
        Some(shared) => {
            let sets = in_order(board, sets, shared);
            [vec![preface(board, &sets, pair.restricted)], two_cases(board, sets, shared, effects)].concat()
        }
        None => {
            let pattern = preface(board, &sets, pair.restricted);
            let lies = pair.restricted.iter().map(|digit| {
                let place = home(board, cells, digit).map(|house| say!("lie {}", within(board.rules, house)));
                let place = say!("{}s all {}", digit, place.unwrap_or(say!("see each other"))).role(Role::Pivot);
                say!("The sets' {}.", place)
            });
            let (blue, orange) = (Colour(0).name(), Colour(1).name());
            let spare = say!("The {} set and the {} each have one digit to spare.", blue, orange);
            let linked = pattern.then(Text::paused([&spare, &Text::join(lies, " ")]));
            let last = both_are_locked(board, pair, &linked, effects);
            vec![pattern, linked, last]
        }
    };
    Explanation::new(cells.iter().map(Premise::Cell), look_for_set(board, &sets), frames)
}

/// The sets, with the digits that the pattern is known by.
fn preface<S: CellSet>(board: &Board<S>, sets: &[S], known_by: Digits) -> Frame {
    let lit = sets.iter().flat_map(|&set| board.candidates_in(set, known_by));
    Frame { is_preface: true, ..introduce(board, sets).mark(Role::Pivot, lit) }
}

fn victims_of(effects: &Effects, digit: Digit) -> Vec<Candidate> {
    effects.remove.iter().copied().filter(|victim| victim.digit == digit).collect()
}

/// Last the set whose places for the `shared` digit give the plainest cases: best, one cell of two marks.
fn in_order<S: CellSet>(board: &Board<S>, mut sets: [S; 2], shared: Digit) -> [S; 2] {
    let places = |set: S| set & board.cells_with(shared);
    sets.sort_by_key(|&set| Reverse((places(set).len(), board.digits_in(places(set)).len(), set.len())));
    sets
}

/// The second set has the `shared` digit, or it has not. Either way one set is without it, and needs all its others.
fn two_cases<S: CellSet>(board: &Board<S>, sets: [S; 2], shared: Digit, effects: &Effects) -> Vec<Frame> {
    let (sought, places) = (Digits::of(&effects.remove), sets[1] & board.cells_with(shared));
    // Each set wears the colour of the case that fills it. Both cases start from the places of the shared digit.
    let draw = |cells: S| {
        let parts = [(Colour(1).role(), sets[1]), (Colour(0).role(), sets[0]), (Role::Pivot, places)];
        parts.into_iter().fold(Frame::default(), |picture, (role, set)| {
            picture.mark(role, (set & cells).iter()).mark(role, board.candidates_in(set & cells, board.rules.digits()))
        })
    };
    let pattern = draw(sets[0] | sets[1]);
    let case = |index: usize| Case::new(board, &pattern, sets[index], shared, sought);
    let (taken, spared) = (case(0).taken(shared, places), case(1).spared(shared));

    let ends_of = |digit: Digit| {
        let ends = taken.ends.iter().chain(spared.ends.iter().filter(|end| !taken.ends.contains(end)));
        Vec::from_iter(ends.copied().filter(|end| end.digit == digit))
    };
    let told = sought.iter().map(|digit| {
        let (ends, victims) = (ends_of(digit), victims_of(effects, digit));
        // After two naked sets there is no room to list their places again.
        if ends.len() > 4 || taken.is_counted && spared.is_counted || sought.len() > 1 {
            let losses = say!("Either way, {}", sees_so_loses(&victims, a(digit).role(Role::Either)));
            return Text::join(unusual_sights(board.rules, &ends, &victims).chain([losses]), " ");
        }
        let either = say!("{} is {}", or(ends.iter().map(|end| end.cell)), digit).role(Role::Either);
        Text::paused([
            &say!(if ends.len() > 2 { "Either way, {}." } else { "So {}." }, either),
            &sees_all(board.rules, &ends, &victims),
        ])
    });
    let picture = draw(taken.told | spared.told).mark(Role::Either, sought.iter().flat_map(ends_of));
    let last = conclude_saying(&picture, Text::paused(&Vec::from_iter(told)), effects);
    let last = sought.iter().fold(last, |last, digit| joined(last, &ends_of(digit), &victims_of(effects, digit)));

    let choice = places.single().filter(|&cell| board.candidates(cell).len() == 2);
    let choice = choice.map(|cell| pattern.then(say!("{} is {}.", cell, or(board.candidates(cell)))));
    choice.into_iter().chain([taken.frame, spared.frame, last]).collect()
}

fn both_are_locked<S: CellSet>(board: &Board<S>, pair: &Pair<S>, picture: &Frame, effects: &Effects) -> Frame {
    let shares = Text::join(pair.restricted.iter().map(|digit| digit.role(Role::Pivot)), ", the other ");
    let reason = say!("So one set leaves out {}. Both need all their other digits.", shares);
    let (mut losses, mut holdings, mut ends) = (Vec::new(), Vec::new(), Vec::new());
    for digit in board.digits_in(pair.cells()) {
        let holders = match pair.restricted.contains(digit) {
            true => vec![(pair.cells(), say!("both sets"), say!("blue or orange"))],
            false => (0..2).map(|index| (pair.sets[index].cells, Colour(index).name(), Colour(index).name())).collect(),
        };
        let mut untold = victims_of(effects, digit);
        for (cells, name, holder) in holders.into_iter().filter(|(cells, ..)| cells.meets(board.cells_with(digit))) {
            let reach = board.victims_of_set(digit, cells);
            let victims: Vec<_> = untold.extract_if(.., |victim| reach.contains(victim.cell)).collect();
            if !victims.is_empty() {
                let all = (cells & board.cells_with(digit)) | S::from_cells(victims.iter().map(|it| it.cell));
                holdings.push(match board.houses_holding(all).next() {
                    Some(house) => say!("{} has {}'s {}.", holder, house, digit),
                    None => say!("{} has {}.", holder, a(digit)),
                });
                losses.push(sees_every(&victims, name));
                ends.extend(marks(board, cells, digit));
            }
        }
    }
    match &losses[..] {
        [loss] => conclude_saying(&picture.clone().mark(Role::Either, ends), say!("{} {}", reason, loss), effects),
        _ => conclude(picture, say!("{} {}", reason, Text::join(holdings, " ")), effects),
    }
}

pub fn wing<S: CellSet>(board: &Board<S>, wing: &Pair<S>, x: Digit, effects: &Effects) -> Explanation {
    let boxes = wing.cells().iter().map(|cell| board.rules.box_of(cell));
    let start = boxes.max_by_key(|&house| (wing.cells() & board.masks.house(house)).len());
    let text = say!("Look in and around {} for four cells with only four digits.", and(start).role(Role::Focus));
    let cases = two_cases(board, in_order(board, wing.sets.map(|set| set.cells), x), x, effects);
    // A wing is known by its Z.
    let frames = [vec![preface(board, &[wing.cells()], Digits::of(&effects.remove))], cases].concat();
    Explanation::new(wing.cells().iter().map(Premise::Cell), Frame::new(text).mark(Role::Focus, start), frames)
}
