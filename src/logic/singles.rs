//! Full houses, hidden singles and naked singles.

use super::board::Board;
use super::effects::Effects;
use super::explanation::{Explanation, conclude, look_at_house};
use super::sink::{Flow, Sink};
use crate::board::{Candidate, Cell, CellSet, Digits, House, HouseKind, Position};
use crate::step::phrases::{a, and, or, within};
use crate::step::{Frame, Phrase, Premise, Role, Text, say};

/// Whether the candidate is the last of its cell, or its digit's last in some house.
pub fn is_single(position: &Position, candidate: Candidate) -> bool {
    let (rules, Candidate { cell, digit }) = (position.rules(), candidate);
    let alone_in =
        |&house| rules.cells_of(house).iter().all(|&other| other == cell || !position.has(other.with(digit)));
    position.has(candidate) && (position.candidates(cell).len() == 1 || rules.houses_of(cell).iter().any(alone_in))
}

/// Places the singles that one pass over the board meets, and says whether there were any.
pub fn place_all<S: CellSet>(board: &mut Board<S>) -> bool {
    let before = board.open();
    for cell in board.singles_and_pairs().0.iter() {
        if let Some(digit) = board.candidates(cell).single() {
            board.place(cell.with(digit));
        }
    }
    // Naked singles are much the cheaper to find, so they go on alone while they last.
    if board.open() == before {
        for digit in board.rules.digits() {
            for house in board.rules.houses().take(if board.cells_with(digit).is_empty() { 0 } else { usize::MAX }) {
                if let Some(cell) = board.spots(house, digit).single() {
                    board.place(cell.with(digit));
                }
            }
        }
    }
    board.open() != before
}

pub fn full_house<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    for house in board.rules.houses() {
        let Some(cell) = (board.open() & board.masks.house(house)).single() else { continue };
        let Some(digit) = board.candidates(cell).single() else { continue };
        sink.offer(0, Effects::placing(cell.with(digit)), |effects| {
            let pattern = Frame::new(say!(
                "{} has just one empty cell, {}, and just one digit is missing from it.",
                house.role(Role::Base),
                cell.role(Role::Pivot)
            ))
            .mark(Role::Base, [house])
            .mark(Role::Pivot, [cell]);
            let last = conclude(&pattern, say!("The missing digit is {}.", digit), effects);
            Explanation::new([Premise::House(house, digit)], look_at_house(house), vec![pattern, last])
        })?;
    }
    Ok(())
}

pub fn hidden<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    let rules = board.rules;
    let is_box = |&house: &House| matches!(rules.kind(house), HouseKind::Box | HouseKind::Region);
    for house in rules.houses().filter(is_box).chain(rules.houses().filter(|house| !is_box(house))) {
        for digit in rules.digits() {
            if let Some(cell) = board.spots(house, digit).single() {
                let single = cell.with(digit);
                let size = usize::from(!is_box(&house));
                sink.offer(size, Effects::placing(single), |effects| tell_hidden(board, house, single, effects))?;
            }
        }
    }
    Ok(())
}

fn tell_hidden<S: CellSet>(board: &Board<S>, house: House, single: Candidate, effects: &Effects) -> Explanation {
    let Candidate { cell, digit } = single;
    let others = (board.open() & board.masks.house(house)).without(cell);
    let placed: Vec<Cell> = board.rules.cells().filter(|&cell| board.value(cell) == Some(digit)).collect();
    let (mut blockers, mut uncrossed) = (Vec::new(), others);
    while let Some(&best) = placed.iter().max_by_key(|&&cell| (board.masks.peers(cell) & uncrossed).len()) {
        if !board.masks.peers(best).meets(uncrossed) {
            break;
        }
        uncrossed -= board.masks.peers(best);
        blockers.push(best);
    }
    blockers.sort_unstable();

    let crossing = match blockers[..] {
        [] => Text::default(),
        [one] => say!("the {} crosses out", say!("{} in {}", digit, one).role(Role::Pivot)),
        _ => say!("the {} cross out", say!("{}s in {}", digit, and(blockers.iter().copied())).role(Role::Pivot)),
    };
    let struck = || say!("{} has already been removed from {}.", digit, and(uncrossed.iter()).role(Role::Off));
    let reason = match (blockers.is_empty(), uncrossed.is_empty()) {
        (true, true) => say!("Its other cells are filled."),
        (false, true) => say!("{} all of its empty cells but one.", crossing),
        (true, false) => struck(),
        (false, false) => say!("{} {}, and {}", crossing, and((others - uncrossed).iter()).role(Role::Off), struck()),
    };
    let beams = blockers.iter().flat_map(|&blocker| {
        let crosses = move |&beam: &House| board.masks.house(beam).meets(others);
        board.rules.houses_of(blocker).iter().copied().filter(crosses)
    });
    let pattern = Frame::new(say!("{} needs {}. {}", house.role(Role::Base), a(digit), reason))
        .mark(Role::Cover, beams)
        .mark(Role::Base, [house])
        .mark(Role::Off, others.iter())
        .mark(Role::Pivot, blockers.iter().copied());
    let last = conclude(&pattern, say!("That leaves one place for {} {}.", digit, within(board.rules, house)), effects);
    Explanation::new([Premise::House(house, digit)], look_at_house(house), vec![pattern, last])
}

pub fn naked<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    for cell in board.singles_and_pairs().0.iter() {
        if let Some(digit) = board.candidates(cell).single() {
            let single = cell.with(digit);
            sink.offer(0, Effects::placing(single), |effects| tell_naked(board, single, effects))?;
        }
    }
    Ok(())
}

fn tell_naked<S: CellSet>(board: &Board<S>, Candidate { cell, digit }: Candidate, effects: &Effects) -> Explanation {
    let rules = board.rules;
    let holder = |digit| rules.peers(cell).iter().copied().find(|&peer| board.value(peer) == Some(digit));
    let seen: Digits = rules.digits().iter().filter(|&digit| holder(digit).is_some()).collect();
    let struck = rules.digits().without(digit) - seen;
    let sees = say!("already sees {}", and(seen).role(Role::Pivot));
    let reason = match (seen.is_empty(), struck.is_empty()) {
        (false, true) => sees,
        (false, false) => say!("{}, and earlier steps showed that it is not {}", sees, or(struck)),
        (true, _) => say!("has lost {} in earlier steps", and(struck)),
    };
    let pattern = Frame::new(say!("{} {}.", cell.role(Role::Base), reason))
        .mark(Role::Cover, rules.houses_of(cell).iter().copied())
        .mark(Role::Pivot, seen.iter().filter_map(holder))
        .mark(Role::Base, [cell]);
    let last = conclude(&pattern, say!("Only one digit is left for it."), effects);
    let nudge = Frame::new(say!("Look at what each cell of {} can still hold.", rules.box_of(cell).role(Role::Focus)));
    Explanation::new([Premise::Cell(cell)], nudge.mark(Role::Focus, [rules.box_of(cell)]), vec![pattern, last])
}
