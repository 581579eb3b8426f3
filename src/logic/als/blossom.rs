//! Death Blossom: whichever digit a stem cell takes, it locks one of several sets, and each then holds the same digit.

use super::Als;
use super::tell::{draw, draw_locked, locked, marks};
use crate::board::{Candidate, Cell, CellSet, Digit};
use crate::logic::board::Board;
use crate::logic::colours::Colour;
use crate::logic::effects::{Effects, candidates_of};
use crate::logic::explanation::{Explanation, conclude_by_ends};
use crate::logic::lists::Lists;
use crate::logic::sink::{Flow, Sink};
use crate::step::phrases::or;
use crate::step::{Frame, Phrase, Premise, Role, say};

const MOST_CELLS: usize = 30;

pub fn find<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    let (sets, size) = (&*super::all(board), board.rules.size());
    // By candidate: the sets that it would lock.
    let mut locks = Vec::with_capacity(sets.len() * 4);
    for (number, set) in (0_u32..).zip(sets) {
        for stem in set.linking.iter().flat_map(|digit| candidates_of(digit, set.reach(digit) - set.cells)) {
            locks.push((board.rules.candidate_index(stem) as u32, number));
        }
    }
    let locks = Lists::grouping(board.rules.candidate_count(), &locks);
    // With two digits, the stem would be the middle of an ALS-XY-Wing.
    for stem in board.open().iter().filter(|&cell| board.candidates(cell).len() >= 3) {
        sink.budget.spend(sets.len() as u64 / 4)?;
        let petals_for = |digit: Digit| {
            locks[board.rules.candidate_index(stem.with(digit))].iter().map(|&number| &sets[number as usize])
        };
        // For each digit, the cells that lose it in every case so far.
        let mut victims: Vec<S> =
            board.rules.digits().iter().map(|digit| board.cells_with(digit).without(stem)).collect();
        for digit in board.candidates(stem) {
            let mut lost = [S::EMPTY; Digit::MAX];
            lost[digit.index()] = board.masks.peers(stem);
            for set in petals_for(digit) {
                set.digits.without(digit).iter().for_each(|other| lost[other.index()] |= set.reach(other));
            }
            victims.iter_mut().zip(&lost[..size]).for_each(|(victims, &lost)| *victims &= lost);
            if victims.iter().all(|cells| cells.is_empty()) {
                break;
            }
        }
        for Candidate { cell, digit: z } in
            board.rules.digits().iter().flat_map(|z| candidates_of(z, victims[z.index()]))
        {
            let smallest = |digit| {
                Some((digit, petals_for(digit).find(|set| set.digits.contains(z) && set.reach(z).contains(cell))?))
            };
            let petals: Vec<_> = board.candidates(stem).without(z).iter().filter_map(smallest).collect();
            let cells = petals.iter().fold(S::only(stem), |cells, (_, set)| cells | set.cells);
            if (3..=MOST_CELLS).contains(&cells.len()) {
                let effects = Effects::clearing(z, board.victims_of_set(z, cells));
                sink.consider(cells.len(), effects, |effects| tell(board, stem, &petals, z, effects));
            }
        }
    }
    Ok(())
}

fn tell<S: CellSet>(
    board: &Board<S>,
    stem: Cell,
    petals: &[(Digit, &Als<S>)],
    z: Digit,
    effects: &Effects,
) -> Explanation {
    // One set may answer for several digits.
    let mut sets: Vec<S> = Vec::new();
    for (_, set) in petals {
        if !sets.contains(&set.cells) {
            sets.push(set.cells);
        }
    }
    let cells = sets.iter().fold(S::only(stem), |cells, &set| cells | set);
    let opening = say!("{} is {}.", stem.role(Role::Pivot), or(board.candidates(stem)));
    let stage = draw(board, Frame::new(opening), &sets).mark(Role::Pivot, [stem]);
    let ends = marks(board, cells, z);
    let mut frames = vec![stage.clone().mark(Role::Either, ends.iter().copied())];
    for &(digit, set) in petals {
        let colour = Colour(sets.iter().position(|&own| own == set.cells).unwrap_or(0));
        let supposed = say!("{} is {}", stem, digit).role(Role::Assumed);
        let case = stage.then(say!("If {}, {}.", supposed, locked(board, set.cells, colour, digit)));
        frames.push(draw_locked(board, case, set.cells, digit).mark(Role::Assumed, [stem.with(digit)]));
    }
    let reason = say!("In every case, {} is {}.", or(ends.iter().map(|end| end.cell)).role(Role::Either), z);
    frames.push(conclude_by_ends(board.rules, &stage, reason, &ends, effects));
    let home = board.rules.box_of(stem);
    let nudge = say!("Every digit of one cell in {} leads to the same result.", home.role(Role::Focus));
    Explanation::new(cells.iter().map(Premise::Cell), Frame::new(nudge).mark(Role::Focus, [home]), frames)
}
