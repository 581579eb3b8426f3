//! Naked and hidden pairs, triples and quads.

use super::board::Board;
use super::effects::{Effects, candidates_of};
use super::explanation::{Explanation, conclude, conclude_saying, look_at_house};
use super::sink::{Flow, Sink};
use crate::board::{CellSet, Digit, Digits, House};
use crate::step::phrases::{and, houses, number, one_house_of, or};
use crate::step::{Frame, Phrase, Premise, Role, say};

/// Calls `visit` with each choice of `size` non-empty masks whose union has at most `most` bits. It is given the
/// chosen indices, as bits, and the union.
pub fn for_each_subset(masks: &[u32], size: usize, most: usize, visit: &mut impl FnMut(u32, u32) -> Flow) -> Flow {
    fn extend(
        masks: &[u32],
        (mut usable, chosen, union): (u32, u32, u32),
        (wanted, most): (usize, u32),
        visit: &mut impl FnMut(u32, u32) -> Flow,
    ) -> Flow {
        while usable != 0 {
            let index = usable.trailing_zeros();
            usable &= usable - 1;
            let (chosen, union) = (chosen | 1 << index, union | masks[index as usize]);
            match wanted {
                _ if union.count_ones() > most => {}
                1 => visit(chosen, union)?,
                _ => extend(masks, (usable, chosen, union), (wanted - 1, most), visit)?,
            }
        }
        Ok(())
    }
    let fits = |mask: u32| mask != 0 && mask.count_ones() as usize <= most;
    let usable = masks.iter().enumerate().fold(0, |usable, (index, &mask)| usable | u32::from(fits(mask)) << index);
    if (usable.count_ones() as usize) < size {
        return Ok(());
    }
    extend(masks, (usable, 0, 0), (size, most as u32), visit)
}

/// For each cell of a house that is among `cells`, its candidates as bits.
pub fn candidate_masks<S: CellSet>(board: &Board<S>, house: House, cells: S) -> [u32; Digit::MAX] {
    let mut masks = [0; Digit::MAX];
    for (mask, &cell) in masks.iter_mut().zip(board.rules.cells_of(house)) {
        if cells.contains(cell) {
            *mask = board.candidates(cell).bits();
        }
    }
    masks
}

/// The cells of a house at some of its places, given as bits.
pub fn cells_at<S: CellSet>(board: &Board<S>, house: House, places: u32) -> S {
    let cells = board.rules.cells_of(house);
    S::from_cells(Digits::from_bits(places).iter().map(|place| cells[place.index()]))
}

pub fn naked<S: CellSet>(board: &Board<S>, sink: &mut Sink, size: usize) -> Flow {
    let undecided = board.undecided_up_to(size);
    for house in board.changed_houses(sink.technique).filter(|&it| (undecided & board.masks.house(it)).len() >= size) {
        let masks = candidate_masks(board, house, undecided);
        for_each_subset(&masks[..board.rules.size()], size, size, &mut |places, digits| {
            let (cells, digits) = (cells_at(board, house, places), Digits::from_bits(digits));
            let reach = board.houses_holding(cells).fold(S::EMPTY, |reach, house| reach | board.masks.house(house));
            let holders = digits.iter().fold(S::EMPTY, |holders, digit| holders | board.cells_with(digit));
            if digits.len() < size {
                return Ok(());
            }
            let effects = Effects::removing(board.candidates_in((reach & holders) - cells, digits));
            sink.offer(0, effects, |effects| tell_naked(board, cells, digits, effects))
        })?;
    }
    Ok(())
}

/// The houses of a naked set that lose something: just one, where one is enough.
pub fn cleared_houses<S: CellSet>(board: &Board<S>, cells: S, effects: &Effects) -> Vec<House> {
    let victims = S::from_cells(effects.remove.iter().map(|victim| victim.cell));
    match board.houses_holding(cells | victims).next() {
        Some(house) => vec![house],
        None => board.houses_holding(cells).filter(|&house| board.masks.house(house).meets(victims)).collect(),
    }
}

fn tell_naked<S: CellSet>(board: &Board<S>, cells: S, digits: Digits, effects: &Effects) -> Explanation {
    let shared = cleared_houses(board, cells, effects);
    let (place, count) = (houses(board.rules, &shared).role(Role::Cover), number(cells.len()));
    let opening = say!("{} can only be {}.", and(cells.iter()).role(Role::Base), or(digits).role(Role::Base));
    let pattern = Frame::new(opening)
        .mark(Role::Cover, shared.iter().copied())
        .mark(Role::Base, cells.iter())
        .mark(Role::Base, board.candidates_in(cells, digits));
    let taken = match digits.pair() {
        Some([one, other]) => say!("one is {} and the other is {}", one, other),
        None => say!("the {} cells take all {} digits", &count, &count),
    };
    let reason = say!("They share {}, so {}.", &place, taken);
    let last = match effects.remove.len() {
        ..=5 => conclude(
            &pattern,
            say!(
                "{} So no other cell of {} can be {}.",
                reason,
                one_house_of(board.rules, &shared).role(Role::Cover),
                or(digits)
            ),
            effects,
        ),
        _ => {
            let gone = or(digits).role(Role::Remove);
            conclude_saying(
                &pattern,
                say!("{} Remove any {} from the other cells of {}.", reason, gone, place),
                effects,
            )
        }
    };
    Explanation::new(cells.iter().map(Premise::Cell), look_at_house(shared[0]), vec![pattern, last])
}

pub fn hidden<S: CellSet>(board: &Board<S>, sink: &mut Sink, size: usize) -> Flow {
    for house in board.changed_houses(sink.technique).filter(|&it| (board.open() & board.masks.house(it)).len() > size)
    {
        let mut masks = [0_u32; Digit::MAX];
        for (place, &cell) in board.rules.cells_of(house).iter().enumerate() {
            board.candidates(cell).iter().for_each(|digit| masks[digit.index()] |= 1 << place);
        }
        // A digit with one place is a hidden single, and no part of a larger set.
        masks.iter_mut().filter(|mask| mask.is_power_of_two()).for_each(|mask| *mask = 0);
        for_each_subset(&masks[..board.rules.size()], size, size, &mut |digits, places| {
            let (cells, digits): (S, _) = (cells_at(board, house, places), Digits::from_bits(digits));
            if cells.len() < size {
                return Ok(());
            }
            let effects = Effects::removing(board.candidates_in(cells, board.rules.digits() - digits));
            sink.offer(0, effects, |effects| tell_hidden(board, house, cells, digits, effects))
        })?;
    }
    Ok(())
}

/// More marks than this are sooner told by what is left.
const MOST_NAMED: usize = 7;

fn tell_hidden<S: CellSet>(board: &Board<S>, house: House, cells: S, digits: Digits, effects: &Effects) -> Explanation {
    let count = number(cells.len());
    let pattern = Frame::new(say!(
        "{}'s {} fit only in {}.",
        house.role(Role::Cover),
        and(digits).role(Role::Base),
        and(cells.iter()).role(Role::Base)
    ))
    .mark(Role::Cover, [house])
    .mark(Role::Base, cells.iter())
    .mark(Role::Base, digits.iter().flat_map(|digit| candidates_of(digit, board.spots(house, digit))));
    let taken = match digits.pair() {
        Some([one, other]) => say!("one cell is {} and the other is {}", one, other),
        None => say!("these {} digits fill all {} cells", &count, &count),
    };
    let last = match effects.remove.len() {
        ..=MOST_NAMED => conclude(&pattern, say!("So {}. They have no room for other digits.", taken), effects),
        _ => {
            conclude_saying(&pattern, say!("So {}. Remove {}.", taken, "their other marks".role(Role::Remove)), effects)
        }
    };
    Explanation::new(digits.iter().map(|digit| Premise::House(house, digit)), look_at_house(house), vec![pattern, last])
}
