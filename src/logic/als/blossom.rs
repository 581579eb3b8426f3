//! Death Blossom: whichever digit a stem cell takes, it locks one of several sets, and each then holds the same digit.

use super::Als;
use crate::board::{Candidate, Cell, CellSet, Digit};
use crate::logic::board::Board;
use crate::logic::effects::{Effects, candidates_of};
use crate::logic::explanation::{Explanation, conclude, look_near};
use crate::logic::lists::Lists;
use crate::logic::sink::{Flow, Sink};
use crate::step::phrases::{and, or};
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
                let effects = Effects::clearing(z, board.victims(z, cells & board.cells_with(z)));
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
    let role = |index: usize| [Role::ColourA, Role::ColourB, Role::ColourC, Role::ColourD][index % 4];
    let cells = petals.iter().fold(S::only(stem), |cells, (_, set)| cells | set.cells);
    let opening = say!(
        "The stem {} is {}. Around it are petals: sets with one digit more than they have cells, each of which can hold {}.",
        stem.role(Role::Pivot),
        or(board.candidates(stem)),
        z.role(Role::Base)
    );
    let pattern = petals
        .iter()
        .enumerate()
        .fold(Frame::new(opening), |picture, (index, (_, set))| set.draw(picture, role(index)));
    let pattern = pattern.mark(Role::Pivot, [stem]).mark(Role::Base, candidates_of(z, cells & board.cells_with(z)));
    let mut frames = vec![pattern.clone()];
    for (index, &(digit, set)) in petals.iter().enumerate() {
        let holders = set.cells & board.cells_with(z);
        let case = say!(
            "If {}, the petal {} loses its {} and needs {}, so {}.",
            say!("the stem is {}", digit).role(Role::Assumed),
            set.described(role(index)),
            digit,
            and(set.digits.without(digit)),
            say!("{} is {}", or(holders.iter()), z).role(Role::On)
        );
        let picture =
            set.draw(Frame::new(case), role(index)).mark(Role::Pivot, [stem]).mark(Role::Assumed, [stem.with(digit)]);
        frames.push(
            picture
                .mark(Role::Off, candidates_of(digit, set.cells & board.cells_with(digit)))
                .mark(Role::On, candidates_of(z, holders)),
        );
    }
    let own = if board.candidates(stem).contains(z) { say!("Otherwise the stem itself is {}. ", z) } else { say!("") };
    frames.push(conclude(
        &pattern,
        say!("{}One of these {}s is true in every case, and a cell that sees them all cannot be {}.", own, z, z),
        effects,
    ));
    Explanation::new(cells.iter().map(Premise::Cell), look_near(board, S::only(stem)), frames)
}
