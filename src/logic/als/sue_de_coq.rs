//! Sue de Coq: cells where two houses cross, with a helper set in each house, that together use up all their digits.

use super::largest;
use crate::board::{CellSet, Digits, House};
use crate::logic::board::Board;
use crate::logic::effects::Effects;
use crate::logic::explanation::{Explanation, conclude, look_at_house};
use crate::logic::sink::{Flow, Sink};
use crate::logic::subsets::{candidate_masks, cells_at, for_each_subset};
use crate::step::phrases::{and, number};
use crate::step::{Frame, Phrase, Premise, Role, Text, say};

#[derive(Clone, Copy)]
struct Group<S> {
    cells: S,
    digits: Digits,
}

pub fn find<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    let rules = board.rules;
    let undecided = board.open() - board.singles_and_pairs().0;
    for line in rules.houses().filter(|&house| rules.kind(house).is_line()) {
        for block in rules.houses().filter(|&house| !rules.kind(house).is_line()) {
            let crossing = undecided & board.masks.house(line) & board.masks.house(block);
            let masks = candidate_masks(board, line, crossing);
            for size in 2..=crossing.len().min(3) {
                for_each_subset(&masks[..rules.size()], size, rules.size(), &mut |places, digits| {
                    let core = Group { cells: cells_at(board, line, places), digits: Digits::from_bits(digits) };
                    if core.digits.len() >= size + 2 {
                        find_around(board, sink, undecided, [line, block], core)
                    } else {
                        Ok(())
                    }
                })?;
            }
        }
    }
    Ok(())
}

fn find_around<S: CellSet>(
    board: &Board<S>,
    sink: &mut Sink,
    undecided: S,
    houses: [House; 2],
    core: Group<S>,
) -> Flow {
    let [in_line, in_block] = houses.map(|house| helpers(board, house, undecided - core.cells, core));
    sink.budget.spend(20 + (in_line.len() * in_block.len()) as u64 / 8)?;
    for &one in &in_line {
        for &other in in_block
            .iter()
            .filter(|other| (one.digits & other.digits & core.digits).is_empty() && !one.cells.meets(other.cells))
        {
            let size = (core.cells | one.cells | other.cells).len();
            let core_only = core.digits - one.digits - other.digits;
            if size != one.digits.len() + other.digits.len() + core_only.len() {
                continue;
            }
            let victims = [(houses[0], one), (houses[1], other)].into_iter().flat_map(|(house, helper)| {
                board.candidates_in(board.masks.house(house) - core.cells - helper.cells, helper.digits | core_only)
            });
            sink.consider(size, Effects::removing(victims), |effects| tell(board, houses, core, [one, other], effects));
        }
    }
    Ok(())
}

/// The sets in a house that take more of the core's digits than they can fill by themselves.
fn helpers<S: CellSet>(board: &Board<S>, house: House, cells: S, core: Group<S>) -> Vec<Group<S>> {
    let masks = candidate_masks(board, house, cells);
    let mut helpers = Vec::new();
    for size in 1..=largest(board).min(6).min((cells & board.masks.house(house)).len()) {
        let _ =
            for_each_subset(&masks[..board.rules.size()], size, size + core.cells.len() - 1, &mut |places, digits| {
                let digits = Digits::from_bits(digits);
                if digits.len() > size && (digits - core.digits).len() < size {
                    helpers.push(Group { cells: cells_at(board, house, places), digits });
                }
                Ok(())
            });
    }
    helpers
}

fn tell<S: CellSet>(
    board: &Board<S>,
    houses: [House; 2],
    core: Group<S>,
    [one, other]: [Group<S>; 2],
    effects: &Effects,
) -> Explanation {
    let cells = core.cells | one.cells | other.cells;
    let core_only = core.digits - one.digits - other.digits;
    let pattern = Frame::new(say!(
        "{} lie where {} crosses {}, and hold {}. Join to them {} from the {}, and {} from the {}.",
        and(core.cells.iter()).role(Role::Pivot),
        houses[0].role(Role::Cover),
        houses[1].role(Role::Cover),
        and(core.digits),
        say!("{} ({})", and(one.cells.iter()), and(one.digits)).role(Role::ColourA),
        board.rules.kind(houses[0]).noun(),
        say!("{} ({})", and(other.cells.iter()), and(other.digits)).role(Role::ColourB),
        board.rules.kind(houses[1]).noun()
    ))
    .mark(Role::Cover, houses)
    .mark(Role::Pivot, core.cells.iter())
    .mark(Role::ColourA, one.cells.iter())
    .mark(Role::ColourB, other.cells.iter())
    .mark(Role::Pivot, board.candidates_in(core.cells, core_only))
    .mark(Role::ColourA, board.candidates_in(core.cells | one.cells, one.digits))
    .mark(Role::ColourB, board.candidates_in(core.cells | other.cells, other.digits));
    let mut shares = vec![
        say!("{} once each in {}", and(one.digits).role(Role::ColourA), houses[0]),
        say!("{} once each in {}", and(other.digits).role(Role::ColourB), houses[1]),
    ];
    shares.extend((!core_only.is_empty()).then(|| say!("{} once where they cross", and(core_only).role(Role::Pivot))));
    let count = number(cells.len());
    let tally = say!("These {} cells can use {}: {} digits at most.", &count, Text::join(shares, "; "), &count);
    let reason = say!("That is only just enough, so every one is used here, and goes from the rest of its house.");
    let frames = vec![pattern.clone(), pattern.then(tally), conclude(&pattern, reason, effects)];
    Explanation::new(cells.iter().map(Premise::Cell), look_at_house(houses[1]), frames)
}
