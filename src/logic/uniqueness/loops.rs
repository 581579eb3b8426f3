//! Unique Loops: cells on one pair of digits, two or none in every house. The rectangle is the smallest.

use crate::board::{Cell, CellSet, Digit};
use crate::budget::{Budget, Stopped};
use crate::logic::board::Board;
use crate::logic::effects::Effects;
use crate::logic::extras::{self, Extras};
use crate::logic::sink::{Flow, Sink};

#[derive(Clone, Copy)]
pub struct Loop<S> {
    pub pair: [Digit; 2],
    /// The cells that take the same digit as each other. A house has one of each half, or none.
    pub halves: [S; 2],
}

pub fn find<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    if board.fixed_cells(sink.budget)?.is_none() {
        return Ok(());
    }
    let is_of_use = |extras: Extras<S>| match extras.cells.pair() {
        Some([first, second]) if board.rules.sees(first, second) => true,
        _ => extras.have_victims(board),
    };
    walk(board, sink.budget, board.singles_and_pairs().1, is_of_use, &mut |found, extras| {
        if found.cells().len() > 4 {
            sink.consider(found.cells().len(), extras.effects(board), |effects| found.tell_extras(board, effects));
            locked_side(board, sink, found, extras.cells);
        }
    })?;
    Ok(())
}

/// The two cells with extras are a house's only places for one digit of the pair.
fn locked_side<S: CellSet>(board: &Board<S>, sink: &mut Sink, found: Loop<S>, roof: S) {
    if roof.len() != 2 {
        return;
    }
    for [locked, other] in [found.pair, [found.pair[1], found.pair[0]]] {
        let Some(house) = board.houses_holding(roof).find(|&house| board.spots(house, locked) == roof) else {
            continue;
        };
        sink.consider(found.cells().len(), Effects::clearing(other, roof), |effects| {
            found.tell_locked_side(board, house, [locked, other], effects)
        });
    }
}

type Report<'a, S> = &'a mut dyn FnMut(Loop<S>, Extras<S>);

/// Reports each loop, rectangles included, that passes through one of `starts` and has the whole pair in every cell.
pub fn walk<S: CellSet>(
    board: &Board<S>,
    budget: &Budget,
    starts: S,
    is_of_use: impl Fn(Extras<S>) -> bool,
    report: Report<S>,
) -> Result<(), Stopped> {
    let longest = if board.rules.size() <= 9 { 14 } else { 8 };
    let mut walk = LoopSearch { board, budget, longest, is_of_use, report };
    for (pair, mut free) in extras::pairs(board) {
        for start in (free & starts).iter() {
            walk.enter(start, 0, Loop { pair, halves: [S::EMPTY; 2] }, Extras::none(pair), [free; 2])?;
            free = free.without(start);
        }
    }
    Ok(())
}

struct LoopSearch<'a, 'b, S, F> {
    board: &'a Board<'a, S>,
    budget: &'a Budget,
    longest: usize,
    is_of_use: F,
    report: Report<'b, S>,
}

impl<S: CellSet, F: Fn(Extras<S>) -> bool> LoopSearch<'_, '_, S, F> {
    /// Adds the cell to one half. `free` are the cells that each half may yet take.
    fn enter(
        &mut self,
        cell: Cell,
        half: usize,
        mut found: Loop<S>,
        extras: Extras<S>,
        mut free: [S; 2],
    ) -> Result<(), Stopped> {
        let (board, extras) = (self.board, extras.with(self.board, cell));
        if !(self.is_of_use)(extras) {
            return Ok(());
        }
        self.budget.spend(4)?;
        found.halves[half] = found.halves[half].with(cell);
        free = free.map(|cells| cells.without(cell));
        free[half] -= board.masks.peers(cell);
        // Of the houses that still lack a second cell, the one with the least choice goes first.
        let lacking = [0, 1].into_iter().flat_map(|half| {
            let own = found.halves[1 - half].iter().flat_map(|cell| board.rules.houses_of(cell));
            let cells = own.map(|&house| board.masks.house(house));
            cells.filter(move |cells| !cells.meets(found.halves[half])).map(move |cells| (half, cells & free[half]))
        });
        match lacking.min_by_key(|(_, choice)| choice.len()) {
            None if extras.count > 0 => (self.report)(found, extras),
            Some((half, choice)) if found.cells().len() < self.longest => {
                choice.iter().try_for_each(|next| self.enter(next, half, found, extras, free))?;
            }
            _ => {}
        }
        Ok(())
    }
}

impl<S: CellSet> Loop<S> {
    pub fn cells(self) -> S {
        self.halves[0] | self.halves[1]
    }
}
