//! What a position asks: its givens or, where they leave several solutions, the marks that came with them too.

use crate::board::Position;
use crate::budget::{Budget, Stopped};
use crate::logic;
use crate::search::Verdict;

/// The puzzle to solve and to rate, and its verdict. Marks count only if they make the solution unique, so that a
/// player's slip in a sound puzzle stays a mistake.
pub fn posed(start: &Position, budget: &Budget) -> Result<(Position, Verdict), Stopped> {
    let (puzzle, struck) = (start.puzzle(), start.struck_out());
    let verdict = logic::verdict(&puzzle, budget)?;
    if verdict == Verdict::Several && !struck.is_empty() {
        let mut marked = puzzle.clone();
        struck.into_iter().for_each(|candidate| marked.remove(candidate));
        // An entry hides what was struck out of its cell, and must then stand in for it.
        for narrowed in [marked, start.clone()] {
            if let unique @ Verdict::Unique(_) = logic::verdict(&narrowed, budget)? {
                return Ok((narrowed, unique));
            }
        }
    }
    Ok((puzzle, verdict))
}
