//! Aligned Exclusion: two cells cannot take two digits from an almost locked set that both see.

use super::Als;
use super::tell::{draw, draw_locked, locked};
use crate::board::{Candidate, Cell, CellSet, Digits};
use crate::logic::board::Board;
use crate::logic::colours::Colour;
use crate::logic::effects::Effects;
use crate::logic::explanation::{Explanation, conclude};
use crate::logic::sink::{Flow, Sink};
use crate::step::phrases::and;
use crate::step::{Frame, Phrase, Premise, Role, say};

const LARGEST_SET: usize = 4;

/// A set, and the cells that see all of it.
type Seen<'a, S> = (&'a Als<S>, S);

pub fn find<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    let all = super::all(board);
    let small = all.iter().take_while(|set| set.size <= LARGEST_SET);
    let sets: Vec<Seen<S>> = small.map(|set| (set, board.masks.seen_by_all(set.cells))).collect();
    let undecided = board.undecided();
    let (mut in_sight, mut spared) = (Vec::new(), Vec::new());
    for cell in undecided.iter() {
        in_sight.clear();
        let only = S::only(cell);
        in_sight.extend(sets.iter().filter(|(_, seers)| seers.meets(only)));
        sink.budget.spend((sets.len() / 32 + in_sight.len()) as u64)?;
        for victim in board.candidates(cell).iter().map(|digit| cell.with(digit)) {
            // For each digit, the cells that can still take it if the victim is true.
            spared.clear();
            spared.extend(board.rules.digits().iter().map(|digit| board.cells_with(digit)));
            spared[victim.digit.index()] -= board.masks.peers(cell);
            for &(set, seers) in in_sight.iter().filter(|(set, _)| set.digits.contains(victim.digit)) {
                set.digits.without(victim.digit).iter().for_each(|digit| spared[digit.index()] -= seers);
            }
            for partner in spared.iter().fold(undecided, |emptied, &cells| emptied - cells).iter() {
                let used = cover(board, &in_sight, victim, partner);
                let cells = used.iter().fold(S::only(partner), |cells, (set, _)| cells | set.cells);
                if used.len() >= 2 && cells.len() <= sink.technique.properties().most_premises {
                    let tell = |effects: &Effects| tell(board, victim, partner, &used, effects);
                    sink.consider(cells.len(), Effects::removing([victim]), tell);
                }
            }
        }
    }
    Ok(())
}

/// Sets that rule out the partner's digits, each with those that it answers for. Those that do most for their size are
/// taken first.
fn cover<'a, S: CellSet>(
    board: &Board<S>,
    in_sight: &[Seen<'a, S>],
    victim: Candidate,
    partner: Cell,
) -> Vec<(&'a Als<S>, Digits)> {
    let (mut used, mut left) = (Vec::new(), board.candidates(partner).without(victim.digit));
    let usable = in_sight.iter().filter(|(set, seers)| set.digits.contains(victim.digit) && seers.contains(partner));
    loop {
        let offers = usable.clone().map(|&(set, _)| (set, set.digits & left)).filter(|(_, it)| !it.is_empty());
        let Some(best) = offers.min_by_key(|(set, digits)| set.size * 60 / digits.len()) else { return used };
        left -= best.1;
        // It also answers for any earlier set that adds nothing to it.
        let taken_over = used.extract_if(.., |(_, digits): &mut (_, Digits)| digits.is_subset(best.0.digits));
        let digits = taken_over.fold(best.1, |all, (_, digits)| all | digits);
        used.push((best.0, digits));
    }
}

fn tell<S: CellSet>(
    board: &Board<S>,
    victim: Candidate,
    partner: Cell,
    used: &[(&Als<S>, Digits)],
    effects: &Effects,
) -> Explanation {
    let Candidate { cell, digit } = victim;
    let (sets, own): (Vec<S>, _) = (used.iter().map(|(set, _)| set.cells).collect(), board.candidates(partner));
    let colours = and((0..sets.len().min(4)).map(|index| Colour(index).name()));
    let opening = say!("{} both see every {} cell.", and([cell, partner]).role(Role::Pivot), colours);
    let pattern = draw(board, Frame::new(opening), &sets).mark(Role::Pivot, [cell, partner]);
    let supposed = say!("Suppose {}.", say!("{} is {}", cell, digit).role(Role::Assumed));
    let mut picture = pattern.then(supposed).mark(Role::Assumed, [victim]);
    let mut frames = vec![pattern.clone(), picture.clone()];
    for (index, &set) in sets.iter().enumerate() {
        picture = picture.then(say!("Then {}.", locked(board, set, Colour(index), digit)));
        picture = draw_locked(board, picture, set, digit);
        frames.push(picture.clone());
    }
    let text = say!("These cells take {} from {}.", and(own), partner.role(Role::Pivot));
    frames.push(picture.then(text).mark(Role::Off, board.candidates_in(S::only(partner), own)));
    frames.push(conclude(&pattern, say!("That leaves {} with no digit.", partner.role(Role::Pivot)), effects));
    let home = board.rules.box_of(partner);
    let nudge = Frame::new(say!("One mark would leave a cell of {} with no digit.", home.role(Role::Focus)));
    let cells = used.iter().flat_map(|(set, _)| set.cells.iter()).chain([partner]);
    Explanation::new(cells.map(Premise::Cell), nudge.mark(Role::Focus, [home]), frames)
}
