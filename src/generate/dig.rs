//! Takes clues out of a full grid.

use std::sync::Arc;

use super::Symmetry;
use crate::board::{Digit, Position, Rules};
use crate::budget::{Budget, Stopped};
use crate::random::Random;
use crate::search;

/// Removes clues in a random order, keeping the symmetry, for as long as there is one solution.
pub fn dig(
    rules: &Arc<Rules>,
    solution: &[Digit],
    symmetry: Symmetry,
    random: &mut Random,
    budget: &Budget,
) -> Result<Position, Stopped> {
    let puzzle = |givens: &[_]| Position::new(Arc::clone(rules), givens).expect("a solution's digits do not clash");
    let mut givens: Vec<_> = solution.iter().copied().map(Some).collect();
    let mut orbits = symmetry.orbits(rules);
    random.shuffle(&mut orbits);
    for orbit in orbits {
        orbit.iter().for_each(|cell| givens[cell.index()] = None);
        if search::count(&puzzle(&givens), 2, budget)?.count != 1 {
            orbit.iter().for_each(|cell| givens[cell.index()] = Some(solution[cell.index()]));
        }
    }
    Ok(puzzle(&givens))
}
