//! What each clue allows by itself, for a player who wants their marks filled in that far.

use super::MOST_CELLS;
use super::demand::{Demand, open_demands};
use crate::board::{Candidate, CellSet, Narrow, Position};

/// A line too long to search whole is taken in overlapping pieces of this many cells.
const PIECE: usize = 4;

/// The candidates that are in no way of filling some one clue. A clue that cannot be filled at all bars nothing.
pub fn barred_by_clues(position: &Position) -> Vec<Candidate> {
    let (rules, mut barred) = (position.rules(), Vec::new());
    for (id, _) in rules.clues() {
        let facts = rules.facts(id);
        let length = if facts.reach.len() > MOST_CELLS { PIECE } else { facts.reach.len().max(1) };
        let pieces = facts.reach.windows(length).filter(|_| !facts.ties.is_empty()).filter_map(|piece| {
            Demand::pairs(id, Narrow::from_cells(piece.iter().copied().filter(|&cell| position.value(cell).is_none())))
        });
        for demand in open_demands(position, id).chain(pieces) {
            let kept = demand.support(rules, &|cell| position.candidates(cell), &mut 0).unwrap_or_default();
            for (cell, kept) in demand.open.iter().zip(kept) {
                barred.extend((position.candidates(cell) - kept).iter().map(|digit| cell.with(digit)));
            }
        }
    }
    barred.sort_unstable();
    barred.dedup();
    barred
}
