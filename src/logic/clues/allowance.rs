//! What each clue allows by itself, for a player who wants their marks filled in that far.

use super::filling::Filling;
use super::{MOST_CELLS, each};
use crate::board::{Candidate, Cell, CellSet, Clue, Digits, Narrow, Position};

/// A line too long to search whole is taken in overlapping pieces of this many cells.
const PIECE: usize = 4;

/// The candidates that are in no way of filling some one clue. A clue that cannot be filled at all bars nothing.
pub fn barred_by_clues(position: &Position) -> Vec<Candidate> {
    let mut barred = Vec::new();
    for (_, clue) in position.rules().clues() {
        let length = if clue.cells.len() > MOST_CELLS { PIECE } else { clue.cells.len() };
        clue.cells.windows(length).for_each(|piece| barred.extend(barred_in(piece, clue, position)));
    }
    barred.sort_unstable();
    barred.dedup();
    barred
}

fn barred_in(piece: &[Cell], clue: &Clue, position: &Position) -> Vec<Candidate> {
    let rules = position.rules();
    let open = Narrow::from_cells(piece.iter().copied().filter(|&cell| position.value(cell).is_none()));
    // A large cage's combinations spare the search its longest dead ends.
    let usable: Digits = match clue.total {
        Some(total) => rules.digits().combinations(clue.cells.len(), total as i32).flatten().collect(),
        None => rules.digits(),
    };
    let mut filling = Filling::new(rules, open, each(open.iter().map(|cell| position.candidates(cell) & usable)));
    if let Some(equation) = clue.equation().filter(|_| piece.len() == clue.cells.len()) {
        let left = equation.given(|cell| position.value(cell));
        let added = left.terms.iter().filter(|&&(_, weight)| weight > 0).map(|&(cell, _)| cell);
        filling = filling.making(Narrow::from_cells(added), left.total);
    }
    let kept = open.iter().zip(filling.support().into_iter().flatten());
    kept.flat_map(|(cell, kept)| (position.candidates(cell) - kept).iter().map(move |digit| cell.with(digit))).collect()
}
