//! Makes puzzles with exactly one solution, graded by the techniques that they need.

pub mod bank;
mod dig;
mod grid;
pub mod harvest;
mod jigsaw;
mod request;
mod shuffle;
mod symmetry;
#[cfg(test)]
mod tests;

pub use request::{Error, Goal, Request};
pub use symmetry::Symmetry;

use self::dig::Digger;
use crate::board::{Position, Rules};
use crate::budget::Budget;
use crate::random::Random;

/// The work allowed for one puzzle before giving up.
const EFFORT: u64 = 1_000_000_000;

/// The `index`th puzzle of a seed. It depends on nothing else.
pub fn puzzle(request: &Request, seed: u64, index: u64, budget: &Budget) -> Result<Position, Error> {
    request.check()?;
    let mut random = Random::stream(seed, index);
    let rules = Rules::new(request.shape.clone())?;
    let made = budget.at_most(EFFORT, |budget| {
        loop {
            let Some(mut solution) = grid::random(&rules, &mut random, budget)? else { return Ok(None) };
            let rules = if request.jigsaw {
                jigsaw::warp(&rules, &mut solution, &mut random, budget)?
            } else {
                Some(rules.clone())
            };
            let Some(rules) = rules else { continue };
            let digger = Digger::new(rules, &solution, request.symmetry, &mut random, budget);
            if let Some(puzzle) = digger.dig_for(request.goal)? {
                return Ok(Some(puzzle));
            }
        }
    })?;
    made.ok_or(Error::NotFound)?.ok_or(Error::NoGrid)
}
