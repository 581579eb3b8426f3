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
const MOST_ENDS: usize = 6;
/// A set of more cells than this is taken whole.
const MOST_IN_TURN: usize = 4;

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

/// Whether some cells go by their colour alone: it picks out just them, and their names would be a blur.
fn is_taken_whole<S: CellSet>(sets: [S; 2], cells: S) -> bool {
    sets.contains(&cells) && cells.len() > 2 && !sets[0].meets(sets[1])
}

/// What a set must hold without the `shared` digit, and the cells among which the `sought` digits then are.
/// The first set's words stand alone, and the second's go on from "If r1c1 is not 5,".
fn without<S: CellSet>(board: &Board<S>, sets: [S; 2], index: usize, shared: Digit, sought: Digits) -> (Text, S) {
    let (set, colour, goes_on) = (sets[index], Colour(index), index == 1);
    let (mut left, mut used, mut told) = (set, Digits::NONE, Vec::new());
    let open = |cell, used| board.candidates(cell).without(shared) - used;
    let placed = |seen: Digits| match seen.single() {
        Some(digit) => say!("that {}", digit),
        None => and(seen.iter().map(|digit| say!("the {}", digit))),
    };
    // A few cells of which one is settled do not look like a naked set, so they are taken in turn.
    let goes_in_turn = set.len() <= MOST_IN_TURN && sought.len() == 1;
    while goes_in_turn && let Some(mark) = left.iter().find_map(|cell| Some(cell.with(open(cell, used).single()?))) {
        let (name, seen) = (mark.cell.role(colour.role()), board.candidates(mark.cell) & used);
        told.push(match (seen.is_empty(), goes_on && told.is_empty()) {
            (false, _) => say!("{} sees {}, so it must be {}.", name, placed(seen), mark.digit),
            (_, true) if set & board.cells_with(shared) == S::only(mark.cell) => say!("it is {}.", mark.digit),
            (_, true) => say!("{} is {}.", name, mark.digit),
            _ => say!("So {} must be {}.", name, mark.digit),
        });
        if sought.contains(mark.digit) {
            return (sentences(told), S::only(mark.cell));
        }
        left = left.without(mark.cell);
        used.insert(mark.digit);
    }
    let (names, digits) = (and(left.iter()).role(colour.role()), board.digits_in(left).without(shared));
    let naked = say!("a naked {}: {}", set_noun(left.len()), and(digits - used));
    // Cells in a line plainly see each other.
    let house = board.houses_holding(left).next().filter(|&it| !board.rules.kind(it).is_line());
    let names = house.map_or(names.clone(), |house| say!("{} {}", names, within(board.rules, house)));
    told.push(match digits & used {
        seen if !seen.is_empty() => say!("That takes {} from {}, leaving {}.", and(seen), names, naked),
        _ if is_taken_whole(sets, left) => {
            let cells = say!("{} {} cells", number(left.len()), colour.name()).role(colour.role());
            let home = board.houses_holding(left).next().map(|it| say!(" {}", within(board.rules, it)));
            // A larger set has no name that a player knows.
            let held = if left.len() > 4 {
                say!("have only {} digits: {}", number(left.len()), and(digits))
            } else {
                say!("form {}", naked)
            };
            say!("the {}{} now {}.", cells, home.unwrap_or_default(), held)
        }
        _ => say!("then {} form {}.", names, naked),
    });
    told.extend(sought.iter().map(|digit| match left & board.cells_with(digit) {
        places if places == left => say!("So {}.", say!("one of them is {}", digit).role(Role::Either)),
        places => say!("They need {}, which fits only in {}.", a(digit), or(places.iter()).role(Role::Either)),
    }));
    (sentences(told), left)
}

/// The second set has the `shared` digit, or it has not. Either way one set is without it, and needs all its others.
fn two_cases<S: CellSet>(board: &Board<S>, sets: [S; 2], shared: Digit, effects: &Effects) -> Vec<Frame> {
    let (sought, pattern) = (Digits::of(&effects.remove), draw(board, Frame::default(), &sets));
    let holders = sets.map(|set| set & board.cells_with(shared));
    let [(first, first_ends), (second, second_ends)] = [0, 1].map(|index| without(board, sets, index, shared, sought));
    // A cell that both cases name takes the colour of neither.
    let both = S::from_cells((sets[0] & sets[1]).iter().filter(|&it| first.names(it) && second.names(it)));
    let pattern =
        pattern.mark(Role::Pivot, both.iter()).mark(Role::Pivot, board.candidates_in(both, board.rules.digits()));
    let [lost, supposed] = sets.map(|set| marks(board, set, shared));
    // Among the many marks of large sets, those that the cases turn on would have to be hunted for.
    let is_large = [first_ends, second_ends].into_iter().any(|it| is_taken_whole(sets, it));
    let pattern = pattern.mark(Role::Pivot, lost.iter().chain(&supposed).copied().filter(|_| is_large));
    let link = if is_large { shared.role(Role::Pivot) } else { shared.into_text() };
    let removal =
        say!("If {} is {}, that removes {} from {}.", or(holders[1].iter()), &link, &link, and(holders[0].iter()));
    let taken = sentences([removal].into_iter().chain(unusual_sights(board.rules, &supposed, &lost)).chain([first]));
    let taken = draw_locked(board, pattern.then(taken), sets[0], shared).mark(Role::Assumed, supposed);
    let choice = holders[1].single().filter(|&cell| board.candidates(cell).len() == 2 && sets[1].len() <= 2);
    let choice = choice.map(|cell| say!("{} is {}.", cell, or(board.candidates(cell))));
    let overlap = (!both.is_empty()).then(|| say!("Both cases below use {}.", and(both.iter())));
    let choice = Some(sentences(choice.into_iter().chain(overlap))).filter(|it| !it.is_empty());
    let choice = choice.map(|text| pattern.then(text));
    let spared = say!("If {}, {}", none_is(holders[1], shared), second);
    let spared = draw_locked(board, pattern.then(spared), sets[1], shared);

    let ends = |digit| [first_ends, second_ends - first_ends].map(|cells| marks(board, cells, digit)).concat();
    let losses = sought.iter().map(|digit| {
        let (ends, victims) = (ends(digit), victims_of(effects, digit));
        if ends.len() <= MOST_ENDS && sought.len() == 1 {
            return Text::paused([
                &say!("Either way, {}.", one_of(&ends).role(Role::Either)),
                &sees_all(board.rules, &ends, &victims),
            ]);
        }
        let all = say!("every place for those {}s", digit).role(Role::Either);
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
