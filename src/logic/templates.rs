//! Templates: the ways to place one digit throughout the board.
//!
//! A candidate that lies in none is false. Every pattern on one digit removes only such candidates, so they also tell
//! those searches where to look.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::board::Board;
use crate::board::{CellSet, Digit, Digits};

/// How many placements to try before taking it that a template exists. Only large boards come near it.
const PATIENCE: usize = 20_000;

/// The digit's candidates that lie in no template.
pub fn in_no_template<S: CellSet>(board: &Board<S>, digit: Digit) -> S {
    // Most steps leave most digits' places as they were.
    let by_places = board.lasting(RefCell::<FxHashMap<S, S>>::default);
    *by_places.borrow_mut().entry(board.cells_with(digit)).or_insert_with(|| rule_out(board, digit))
}

/// The digits for which a pattern on one digit may remove something. On large boards, asking costs more than it saves.
pub fn promising_digits<S: CellSet>(board: &Board<S>) -> Digits {
    struct Promising(Digits);
    let is_promising = |&digit: &Digit| board.rules.size() > 9 || !in_no_template(board, digit).is_empty();
    board.remembered(|| Promising(board.rules.digits().iter().filter(is_promising).collect())).0
}

fn rule_out<S: CellSet>(board: &Board<S>, digit: Digit) -> S {
    let spots = board.cells_with(digit);
    let mut houses = Vec::with_capacity(board.rules.house_count());
    houses.extend(board.rules.houses().map(|house| board.spots(house, digit)).filter(|spots| !spots.is_empty()));
    let (mut unknown, mut ruled_out) = (spots, S::EMPTY);
    while let Some(cell) = unknown.pop() {
        let free = (spots - ruled_out - board.masks.peers(cell)).without(cell);
        match complete(board, &houses, S::only(cell), free, &mut { PATIENCE }) {
            Some(template) => unknown -= template,
            None => ruled_out |= S::only(cell),
        }
    }
    ruled_out
}

fn complete<S: CellSet>(board: &Board<S>, houses: &[S], placed: S, free: S, patience: &mut usize) -> Option<S> {
    let mut unfilled = houses.iter().filter(|house| !house.meets(placed)).map(|&house| house & free);
    let Some(first) = unfilled.next().filter(|_| *patience > 0) else { return Some(placed) };
    *patience -= 1;
    let is_forced = |spots: &S| spots.is_empty() || spots.single().is_some();
    let spots = if is_forced(&first) { first } else { unfilled.find(is_forced).unwrap_or(first) };
    spots.iter().find_map(|cell| {
        complete(board, houses, placed.with(cell), (free - board.masks.peers(cell)).without(cell), patience)
    })
}
