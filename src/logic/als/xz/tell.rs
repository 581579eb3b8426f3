//! Explains an ALS-XZ or a WXYZ-Wing by its two colours.

use std::cmp::Reverse;

use super::Pair;
use super::hinge::Hinge;
use crate::board::{Candidate, CellSet, Digit, Digits};
use crate::logic::als::tell::{draw, draw_locked, home, introduce, look_for_set, marks, none_is, sees_every, set_noun};
use crate::logic::board::Board;
use crate::logic::colours::Colour;
use crate::logic::effects::Effects;
use crate::logic::explanation::{
    Explanation, conclude, conclude_saying, joined, one_of, sees_all, sees_so_loses, sentences, unusual_sights,
};
use crate::step::phrases::{a, and, number, or, within};
use crate::step::{Frame, Phrase, Premise, Role, Text, say};

/// More places than this are not listed a second time.
const MOST_ENDS: usize = 4;

pub fn pair<S: CellSet>(board: &Board<S>, pair: &Pair<S>, effects: &Effects) -> Explanation {
    let (sets, cells) = (pair.sets.map(|set| set.cells), pair.cells());
    let frames = match pair.restricted.single() {
        Some(shared) => {
            let sets = in_order(board, sets, shared);
            let cases = match Hinge::find(board, cells, effects) {
                Some(hinge) => hinge.tell(board, &sets, effects),
                None => two_cases(board, sets, shared, effects),
            };
            [vec![preface(board, &sets, pair.restricted)], cases].concat()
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
    let (sought, pattern) = (Digits::of(&effects.remove), draw(board, Frame::default(), &sets));
    let holders = sets.map(|set| set & board.cells_with(shared));
    let must_hold = |index: usize| {
        let (set, colour) = (sets[index], Colour(index));
        let cells = match sets[0].meets(sets[1]) {
            false => say!("the {} {} cells", number(set.len()), colour.name()).role(colour.role()),
            // A cell of both sets has the shade of only one.
            true => and(set.iter()).role(colour.role()),
        };
        let found = sought.iter().map(|digit| match set & board.cells_with(digit) {
            places if places == set => say!("So {}.", say!("one of them is {}", digit).role(Role::Either)),
            places => say!("Only {} can take the {}.", or(places.iter()).role(Role::Either), digit),
        });
        say!(
            "{} become a naked {}: {}. {}",
            cells,
            set_noun(set.len()),
            and(board.digits_in(set).without(shared)),
            sentences(found)
        )
    };
    let [lost, supposed] = sets.map(|set| marks(board, set, shared));
    let removal =
        say!("If {} is {}, that removes {} from {}.", or(holders[1].iter()), shared, shared, and(holders[0].iter()));
    let taken =
        sentences([removal].into_iter().chain(unusual_sights(board.rules, &supposed, &lost)).chain([must_hold(0)]));
    let taken = draw_locked(board, pattern.then(taken), sets[0], shared).mark(Role::Assumed, supposed);
    let (choice, spared) = match sets[1].single() {
        Some(cell) => (
            Some(pattern.then(say!("{} is {}.", cell, or(board.candidates(cell))))),
            say!("Otherwise {} is {}.", cell, and(sought)),
        ),
        None => (None, say!("If {}, {}", none_is(holders[1], shared), must_hold(1))),
    };
    let spared = draw_locked(board, pattern.then(spared), sets[1], shared);

    let ends = |digit| marks(board, sets[0] | sets[1], digit);
    let losses = sought.iter().map(|digit| {
        let (ends, victims) = (ends(digit), victims_of(effects, digit));
        if ends.len() <= MOST_ENDS && sought.len() == 1 {
            return Text::paused([
                &say!("Either way, {}.", one_of(&ends).role(Role::Either)),
                &sees_all(board.rules, &ends, &victims),
            ]);
        }
        let all = say!("all those {}s", digit).role(Role::Either);
        sentences(unusual_sights(board.rules, &ends, &victims).chain([sees_so_loses(&victims, all)]))
    });
    let last = conclude_saying(
        &pattern.mark(Role::Either, sought.iter().flat_map(ends)),
        Text::paused(&Vec::from_iter(losses)),
        effects,
    );
    let last = sought.iter().fold(last, |last, digit| joined(last, &ends(digit), &victims_of(effects, digit)));
    choice.into_iter().chain([taken, spared, last]).collect()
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
    let cases = match Hinge::find(board, wing.cells(), effects) {
        Some(hinge) => hinge.tell(board, &[wing.cells()], effects),
        None => two_cases(board, in_order(board, wing.sets.map(|set| set.cells), x), x, effects),
    };
    // A wing is known by its Z.
    let frames = [vec![preface(board, &[wing.cells()], Digits::of(&effects.remove))], cases].concat();
    Explanation::new(wing.cells().iter().map(Premise::Cell), Frame::new(text).mark(Role::Focus, start), frames)
}
