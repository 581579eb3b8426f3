//! Templates: the ways to place one digit throughout the board.
//!
//! A candidate that lies in none is false. Every fish removes only such candidates, so they also tell the costly
//! fish searches where to look.

use super::board::Board;
use crate::board::{CellSet, Digit};

/// How many placements to try before taking it that a template exists. Only large boards come near it.
const PATIENCE: usize = 20_000;

/// What [`in_no_template`] gives for each digit.
struct RuledOut<S>(Vec<S>);

/// The digit's candidates that lie in no template.
pub fn in_no_template<S: CellSet>(board: &Board<S>, digit: Digit) -> S {
    let all = || RuledOut(board.rules.digits().iter().map(|digit| rule_out(board, digit)).collect());
    board.remembered(all).0[digit.index()]
}

fn rule_out<S: CellSet>(board: &Board<S>, digit: Digit) -> S {
    let spots = board.cells_with(digit);
    let houses: Vec<S> =
        board.rules.houses().map(|house| board.spots(house, digit)).filter(|spots| !spots.is_empty()).collect();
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
