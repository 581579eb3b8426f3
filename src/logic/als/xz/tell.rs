//! Explains an ALS-XZ by its two colours, and a WXYZ-Wing by counting its digits.

use super::Pair;
use crate::board::{Candidate, CellSet, Digit, Digits, House};
use crate::logic::als::tell::{home, introduce, introduce_by, look_for_set, marks, sees_every};
use crate::logic::board::Board;
use crate::logic::colours::Colour;
use crate::logic::effects::Effects;
use crate::logic::explanation::{Explanation, conclude, conclude_by_ends, conclude_saying, joined, unusual_sights};
use crate::step::phrases::{a, and, number, or, plurals, within};
use crate::step::{Frame, Phrase, Premise, Role, Text, say};

/// "all their 3s lie in row 3"
fn confined<S: CellSet>(board: &Board<S>, digits: Digits, house: Option<House>, role: Role) -> Text {
    let theirs = plurals(digits).role(role);
    match house {
        Some(house) => say!("all their {} lie {}", theirs, within(board.rules, house).role(role)),
        None => say!("all their {} see each other", theirs),
    }
}

pub fn pair<S: CellSet>(board: &Board<S>, pair: &Pair<S>, effects: &Effects) -> Explanation {
    let (sets, cells) = (pair.sets.map(|set| set.cells), pair.cells());
    let pattern = match pair.restricted.len() {
        // The two cases will list the digits.
        1 => introduce_by(board, &sets, |set| match board.houses_holding(set).next() {
            Some(house) => say!("share {}", house),
            None => say!("see each other"),
        }),
        _ => introduce(board, &sets),
    };
    let pattern = pattern.mark(Role::Pivot, board.candidates_in(cells, pair.restricted));
    let frames = match pair.restricted.single() {
        Some(shared) => one_is_locked(board, sets, shared, &pattern, effects),
        None => {
            let lies = |digit| confined(board, Digits::only(digit), home(board, cells, digit), Role::Pivot);
            let facts = Text::join(pair.restricted.iter().map(lies), ". ");
            let linked = pattern.then(say!("{}.", facts));
            vec![linked.clone(), both_are_locked(board, pair, &linked, effects)]
        }
    };
    Explanation::new(cells.iter().map(Premise::Cell), look_for_set(board, &sets), [vec![pattern], frames].concat())
}

fn victims_of(effects: &Effects, digit: Digit) -> Vec<Candidate> {
    effects.remove.iter().copied().filter(|victim| victim.digit == digit).collect()
}

/// Why one set goes without the digit that they share, and what that set must then hold.
fn one_is_locked<S: CellSet>(
    board: &Board<S>,
    sets: [S; 2],
    shared: Digit,
    picture: &Frame,
    effects: &Effects,
) -> Vec<Frame> {
    let (cells, removed) = (sets[0] | sets[1], Digits::of(&effects.remove));
    let house = home(board, cells, shared);
    let places = cells & board.cells_with(shared);
    let meet = house.map_or(say!("see each other"), |it| say!("share {}", it.role(Role::Pivot)));
    let limit = if places.len() == 2 { "they are not both" } else { "only one can be" };
    let text = say!("{} {}, so {} {}.", and(places.iter()), meet, limit, shared.role(Role::Pivot));
    let clash = picture.then(text).mark(Role::Pivot, house);
    let cases = [0, 1].map(|index| {
        let rest = board.digits_in(sets[index]).without(shared).into_iter();
        let rest = and(rest.map(|it| if removed.contains(it) { it.role(Role::Either) } else { it.into_text() }));
        let (name, shared) = (Colour(index).name(), shared.role(Role::Pivot));
        match ((places & sets[index]).single(), sets[index].len()) {
            (Some(cell), 1) => say!("If {} is not {}, it is {}.", cell, shared, rest),
            (Some(cell), count) => {
                say!("If {} is not {}, {}'s {} cells must be {}.", cell, shared, name, number(count), rest)
            }
            (None, count) => say!("If {} has no {}, its {} cells must be {}.", name, shared, number(count), rest),
        }
    });
    let picture = &clash.then(Text::join(cases, " "));
    if let Some(digit) = removed.single() {
        let ends = marks(board, cells, digit);
        let reason = say!(
            "Either way there is {}, in {}.",
            a(digit).role(Role::Either),
            or(ends.iter().map(|end| end.cell)).role(Role::Either)
        );
        return vec![clash, picture.clone(), conclude_by_ends(board.rules, picture, reason, &ends, effects)];
    }
    let sees = |victims: &[Candidate]| sees_every(victims, say!("both sets"));
    let is_alike = |victim: &Candidate| removed.iter().all(|digit| effects.remove.contains(&victim.cell.with(digit)));
    let told = match effects.remove.iter().all(is_alike) {
        true => sees(&effects.remove),
        false => Text::join(removed.iter().map(|digit| sees(&victims_of(effects, digit))), " "),
    };
    let sights = removed.iter().flat_map(|digit| {
        Vec::from_iter(unusual_sights(board.rules, &marks(board, cells, digit), &victims_of(effects, digit)))
    });
    let held = say!("So blue or orange has {}.", and(removed.iter().map(a)).role(Role::Either));
    let told = Text::join([held].into_iter().chain(sights).chain([told]), " ");
    let last = removed.iter().fold(conclude_saying(picture, told, effects), |picture, digit| {
        let ends = marks(board, cells, digit);
        joined(picture.mark(Role::Either, ends.iter().copied()), &ends, &victims_of(effects, digit))
    });
    vec![clash.clone(), picture.clone(), last]
}

fn both_are_locked<S: CellSet>(board: &Board<S>, pair: &Pair<S>, picture: &Frame, effects: &Effects) -> Frame {
    let shares = Text::join(pair.restricted.iter().map(|digit| digit.role(Role::Pivot)), ", the other ");
    let reason = say!("So one colour leaves out {}.", shares);
    let (mut losses, mut holdings, mut ends) = (Vec::new(), Vec::new(), Vec::new());
    for digit in board.digits_in(pair.cells()) {
        let holders = match pair.restricted.contains(digit) {
            true => vec![(pair.cells(), say!("both sets"), say!("one"))],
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
        [loss] => conclude_saying(
            &picture.clone().mark(Role::Either, ends),
            say!("{} Both need all their other digits. {}", reason, loss),
            effects,
        ),
        _ => conclude(picture, say!("{} {}", reason, Text::join(holdings, " ")), effects),
    }
}

pub fn wing<S: CellSet>(board: &Board<S>, pair: &Pair<S>, effects: &Effects) -> Explanation {
    let (cells, z) = (pair.cells(), effects.remove[0].digit);
    let digits = board.digits_in(cells);
    let (others, ends) = (digits.without(z), marks(board, cells, z));
    let opening = say!("{} have only {}.", and(cells.iter()).role(Role::Base), and(digits));
    let pattern = Frame::new(opening).mark(Role::Base, cells.iter());

    // As few houses as will do.
    let (mut untold, mut facts, mut once) = (others, Vec::new(), pattern.clone());
    while !untold.is_empty() {
        let held = |house| -> Digits {
            let is_inside = |&digit: &Digit| (cells & board.cells_with(digit)).is_subset(board.masks.house(house));
            untold.iter().filter(is_inside).collect()
        };
        let house = board
            .rules
            .houses()
            .filter(|&house| !held(house).is_empty())
            .min_by_key(|&house| ((untold - held(house)).len(), (cells - board.masks.house(house)).len()));
        let told = house.map_or(untold, held);
        // Houses of one colour would run together.
        let role = [Role::Cover, Role::Pivot, Role::Yellow][facts.len()];
        facts.push(say!("{}.", confined(board, told, house, role)));
        once = once.mark(role, house).mark(role, board.candidates_in(cells, told));
        untold -= told;
    }
    let count = say!("So {} can each fill only one of these cells.", and(others));
    let once = once.then(say!("{} {}", Text::join(facts, " "), count));

    let holders = or(ends.iter().map(|end| end.cell)).role(Role::Either);
    let reason = say!(
        "That is three cells of the four, so {} is needed too. So {}.",
        a(z),
        say!("{} is {}", holders, z).role(Role::Either)
    );
    let last = conclude_by_ends(board.rules, &once, reason, &ends, effects);
    let pattern = pattern.mark(Role::Base, board.candidates_in(cells, others)).mark(Role::Pivot, ends);
    let boxes = cells.iter().map(|cell| board.rules.box_of(cell));
    let start = boxes.max_by_key(|&house| (cells & board.masks.house(house)).len());
    let text = say!("Look in and around {} for four cells with only four digits.", and(start).role(Role::Focus));
    let nudge = Frame::new(text).mark(Role::Focus, start);
    Explanation::new(cells.iter().map(Premise::Cell), nudge, vec![pattern, once, last])
}
