//! Sue de Coq: cells where two houses cross, with a helper set in each house, that together use up all their digits.

use std::rc::Rc;

use super::{Group, Groups};
use crate::board::{CellSet, Digits, House};
use crate::logic::board::Board;
use crate::logic::effects::Effects;
use crate::logic::explanation::{Explanation, conclude, look_at_house};
use crate::logic::sink::{Flow, Sink};
use crate::logic::subsets::{candidate_masks, cells_at, for_each_subset};
use crate::step::phrases::{and, number, or, within};
use crate::step::{Frame, Phrase, Premise, Role, Text, say};

pub fn find<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    let rules = board.rules;
    let undecided = board.open() - board.singles_and_pairs().0;
    let groups = Groups::by_house(board);
    for line in rules.houses().filter(|&house| rules.kind(house).is_line()) {
        for block in rules.houses().filter(|&house| !rules.kind(house).is_line()) {
            let crossing = undecided & board.masks.house(line) & board.masks.house(block);
            if crossing.len() < 2 {
                continue;
            }
            let masks = candidate_masks(board, line, crossing);
            for size in 2..=crossing.len().min(3) {
                for_each_subset(&masks[..rules.size()], size, rules.size(), &mut |places, digits| {
                    let core = Group { cells: cells_at(board, line, places), digits: Digits::from_bits(digits), size };
                    if core.digits.len() >= size + 2 {
                        find_around(board, sink, &groups, [line, block], core)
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
    groups: &[Rc<Groups<S>>],
    houses: [House; 2],
    core: Group<S>,
) -> Flow {
    let in_line = helpers(&groups[houses[0].index()], core);
    let in_block = if in_line.is_empty() { Vec::new() } else { helpers(&groups[houses[1].index()], core) };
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
fn helpers<S: CellSet>(groups: &Groups<S>, core: Group<S>) -> Vec<Group<S>> {
    let helps = |group: &&Group<S>| {
        !group.cells.meets(core.cells)
            & (group.digits.len() < group.size + core.size)
            & ((group.digits - core.digits).len() < group.size)
    };
    groups.up_to(6).iter().filter(helps).copied().collect()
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
    let count = number(cells.len());
    let pattern = Frame::new(say!(
        "{} lie where {} crosses {}, and their candidates are {}. Add {} from the {}, and {} from the {}. That makes {} cells to fill.",
        and(core.cells.iter()).role(Role::Pivot),
        houses[0].role(Role::Cover),
        houses[1].role(Role::Cover),
        and(core.digits),
        say!("{} ({})", and(one.cells.iter()), or(one.digits)).role(Role::ColourA),
        board.rules.kind(houses[0]).noun(),
        say!("{} ({})", and(other.cells.iter()), or(other.digits)).role(Role::ColourB),
        board.rules.kind(houses[1]).noun(),
        &count
    ))
    .mark(Role::Cover, houses)
    .mark(Role::Pivot, core.cells.iter())
    .mark(Role::ColourA, one.cells.iter())
    .mark(Role::ColourB, other.cells.iter())
    .mark(Role::Pivot, board.candidates_in(core.cells, core_only))
    .mark(Role::ColourA, board.candidates_in(core.cells | one.cells, one.digits))
    .mark(Role::ColourB, board.candidates_in(core.cells | other.cells, other.digits));
    let mut frames = vec![pattern.clone()];
    for (house, helper, role) in [(houses[0], one, Role::ColourA), (houses[1], other, Role::ColourB)] {
        let group = core.cells | helper.cells;
        let text = say!(
            "{} are all {}, so they can use each of {} only once. Those digits can fill at most {} of them.",
            and(group.iter()),
            within(board.rules, house).role(Role::Cover),
            and(helper.digits).role(role),
            number(helper.digits.len())
        );
        let picture = Frame::new(text).mark(Role::Cover, [house]).mark(Role::Pivot, core.cells.iter());
        frames.push(picture.mark(role, helper.cells.iter()).mark(role, board.candidates_in(group, helper.digits)));
    }
    let mut shares = vec![number(one.digits.len()), number(other.digits.len())];
    let mut homes = vec![
        say!("{} {}", or(one.digits).role(Role::ColourA), within(board.rules, houses[0])),
        say!("{} {}", or(other.digits).role(Role::ColourB), within(board.rules, houses[1])),
    ];
    if !core_only.is_empty() {
        let (digits, share) = (and(core_only).role(Role::Pivot), number(core_only.len()));
        frames.push(pattern.then(say!(
            "That leaves {}, found only in the crossing, to fill at most {} more.",
            &digits,
            &share
        )));
        shares.push(share);
        homes.push(say!("{} in either", or(core_only).role(Role::Pivot)));
    }
    let reason = say!(
        "{} is {}: only just enough for the {} cells, so they must use every one of those digits. No other cell can have {}.",
        Text::join(shares, " plus "),
        &count,
        &count,
        Text::join(homes, ", nor ")
    );
    frames.push(conclude(&pattern, reason, effects));
    Explanation::new(cells.iter().map(Premise::Cell), look_at_house(houses[1]), frames)
}
