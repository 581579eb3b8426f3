//! Sue de Coq: cells where two houses cross, with a helper set in each house, that together use up all their digits.

use std::rc::Rc;

use super::{Group, Groups};
use crate::board::{CellSet, Digits, House};
use crate::logic::board::Board;
use crate::logic::colours::Colour;
use crate::logic::effects::Effects;
use crate::logic::explanation::{Explanation, conclude_saying};
use crate::logic::sink::{Flow, Sink};
use crate::logic::subsets::{candidate_masks, cells_at, for_each_subset};
use crate::step::phrases::{and, number, plurals, removals, within};
use crate::step::{Frame, Phrase, Premise, Role, Text, say};

pub fn find<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    let rules = board.rules;
    let undecided = board.undecided();
    let (groups, mut helpers) = (Groups::by_house(board), [Vec::new(), Vec::new()]);
    for line in rules.houses().filter(|&house| rules.kind(house).is_line()) {
        for block in rules.houses().filter(|&house| !rules.kind(house).is_line()) {
            let crossing = undecided & board.masks.house(line) & board.masks.house(block);
            if !crossing.has_several() {
                continue;
            }
            let masks = candidate_masks(board, line, crossing);
            for size in 2..=crossing.len().min(3) {
                for_each_subset(&masks[..rules.size()], size, rules.size(), &mut |places, digits| {
                    let core = Group { cells: cells_at(board, line, places), digits: Digits::from_bits(digits), size };
                    if core.digits.len() >= size + 2 {
                        find_around(board, sink, &groups, [line, block], core, &mut helpers)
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
    [in_line, in_block]: &mut [Vec<Group<S>>; 2],
) -> Flow {
    list_helpers(&groups[houses[0].index()], core, in_line);
    in_block.clear();
    if !in_line.is_empty() {
        list_helpers(&groups[houses[1].index()], core, in_block);
    }
    sink.budget.spend(20 + (in_line.len() * in_block.len()) as u64 / 8)?;
    for &one in &*in_line {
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
fn list_helpers<S: CellSet>(groups: &Groups<S>, core: Group<S>, helpers: &mut Vec<Group<S>>) {
    let helps = |group: &&Group<S>| {
        !group.cells.meets(core.cells)
            && (group.digits - core.digits).len() < group.size
            && group.digits.len() < group.size + core.size
    };
    helpers.clear();
    helpers.extend(groups.up_to(6).iter().filter(helps));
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
    let mut shares = vec![
        (core.cells | one.cells, one.digits, within(board.rules, houses[0])),
        (core.cells | other.cells, other.digits, within(board.rules, houses[1])),
    ];
    shares.extend((!core_only.is_empty()).then(|| (core.cells, core_only, say!("in both"))));
    let count = number(cells.len());
    let mut picture = Frame::new(say!("{} cells need filling: {}.", &count, and(cells.iter()).role(Role::Pivot)))
        .mark(Role::ColourA, [houses[0]])
        .mark(Role::ColourB, [houses[1]])
        .mark(Role::Pivot, cells.iter());
    let mut facts = Vec::new();
    for (index, (own, digits, place)) in shares.into_iter().enumerate() {
        let (colour, most) = (Colour(index), number(digits.len()));
        picture = picture.mark(colour.role(), board.candidates_in(own, digits));
        let named = colour.of(plurals(digits));
        facts.push(say!("Their {} all lie {}, so can fill only {}.", named, place.role(colour.role()), most));
    }
    let counted = picture.then(Text::join(facts, " "));
    let (mut text, mut untold) = (say!("So the {} cells need all these digits.", count), effects.remove.clone());
    for (index, (house, helper)) in [(houses[0], one), (houses[1], other)].into_iter().enumerate() {
        let (rest, digits) = (board.masks.house(house) - core.cells - helper.cells, helper.digits | core_only);
        let gone: Vec<_> = untold.extract_if(.., |it| rest.contains(it.cell) && digits.contains(it.digit)).collect();
        if !gone.is_empty() {
            let place = within(board.rules, house).role(Colour(index).role());
            text.push(say!(" Elsewhere {}, remove {}.", place, removals(&gone).role(Role::Remove)));
        }
    }
    let last = conclude_saying(&picture, text, effects);
    let [line, block] = houses.map(|house| house.role(Role::Focus));
    let nudge = Frame::new(say!("Count the digits where {} crosses {}.", line, block)).mark(Role::Focus, houses);
    Explanation::new(cells.iter().map(Premise::Cell), nudge, vec![picture, counted, last])
}
