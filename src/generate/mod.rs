//! Makes puzzles with exactly one solution, graded by the techniques that they need.

pub mod appraisal;
pub mod bank;
pub mod clue_bank;
mod clues;
mod dig;
mod grid;
pub mod harvest;
mod jigsaw;
mod killer;
pub mod plant;
mod request;
mod shuffle;
mod symmetry;
#[cfg(test)]
mod tests;
mod unavoidable;

#[cfg(test)]
pub use clues::Pen;
pub use clues::{GENRES, Genre};
pub use request::{Error, Goal, Request};
pub use shuffle::Shuffle;
pub use symmetry::Symmetry;

use std::sync::Arc;

use self::dig::Digger;
use self::killer::Tiling;
use crate::board::{CellSet, Clue, Digit, Narrow, Position, Rules, Shape};
use crate::budget::{Budget, Stopped};
use crate::random::Random;
use crate::step::{Level, Technique};

/// The work allowed for one puzzle before giving up.
const EFFORT: u64 = 1_000_000_000;
/// The same for the first puzzle of a doubtful request: about three seconds. Once one is made, so can more be.
const DOUBTFUL_EFFORT: u64 = 100_000_000;

/// The work on a fresh puzzle for a technique, before one from the bank is taken: well under a second.
const PRACTICE_EFFORT: u64 = 4_000_000;

/// The `index`th puzzle of a seed. It depends on nothing else.
pub fn puzzle(request: &Request, seed: u64, index: u64, budget: &Budget) -> Result<Position, Error> {
    let request = &request.clone().with_its_clues();
    request.check()?;
    let mut random = Random::stream(seed, index);
    let rules = Rules::new(clues::before_drawing(&request.shape))?;
    let made = match request.goal {
        Goal::Technique(technique) if !technique.is_classic() => {
            let is_banked = *request == Request::needing(technique);
            let effort = if is_banked { PRACTICE_EFFORT } else { EFFORT / 5 };
            let fresh = budget.at_most(effort, |budget| using(request, technique, &rules, &mut random, budget))?;
            match fresh {
                None if is_banked => bank::puzzle(technique, &mut random, budget).map(Some),
                fresh => Ok(fresh),
            }
        }
        Goal::Technique(technique) if request.suits_the_bank() && bank::has_puzzles(technique) => {
            let effort = if technique.properties().rare { 0 } else { PRACTICE_EFFORT };
            let fresh = budget.at_most(effort, |budget| afresh(request, &rules, &mut random, budget))?.flatten();
            return fresh
                .map_or_else(|| bank::puzzle(technique, &mut random, budget), |puzzle| Ok(Some(puzzle)))?
                .ok_or(Error::NotFound);
        }
        _ if index == 0 && request.is_doubtful() => {
            budget.at_most(DOUBTFUL_EFFORT, |budget| afresh(request, &rules, &mut random, budget))
        }
        _ => budget.at_most(EFFORT, |budget| afresh(request, &rules, &mut random, budget)),
    }?;
    made.ok_or(Error::NotFound)?.ok_or(request.no_grid())
}

/// `None` if the rules allow no grid.
fn afresh(
    request: &Request,
    rules: &Arc<Rules>,
    random: &mut Random,
    budget: &Budget,
) -> Result<Option<Position>, Stopped> {
    while let Some(mut solution) = grid::random(rules, random, budget)? {
        let rules =
            if request.jigsaw { jigsaw::warp(rules, &mut solution, random, budget)? } else { Some(Arc::clone(rules)) };
        let Some(rules) = rules else { continue };
        let puzzle = if request.clues.is_empty() {
            Digger::new(rules, &solution, request.symmetry, random, budget).dig_for(request.goal, random)?
        } else {
            with_clues(request, &rules, &solution, random, budget)?
        };
        if puzzle.is_some() {
            return Ok(puzzle);
        }
    }
    Ok(None)
}

/// A puzzle of the technique's level whose simplest path uses it. `None` if the rules allow no grid.
fn using(
    request: &Request,
    technique: Technique,
    rules: &Arc<Rules>,
    random: &mut Random,
    budget: &Budget,
) -> Result<Option<Position>, Stopped> {
    let of_its_level = Request { goal: Goal::Level(technique.level()), ..request.clone() };
    while let Some(puzzle) = afresh(&of_its_level, rules, random, budget)? {
        if bank::uses(&puzzle, technique, budget)? {
            return Ok(Some(puzzle));
        }
    }
    Ok(None)
}

/// `None` if this grid does not lead to the goal.
fn with_clues(
    request: &Request,
    rules: &Rules,
    solution: &[Digit],
    random: &mut Random,
    budget: &Budget,
) -> Result<Option<Position>, Stopped> {
    budget.spend(20_000)?;
    let (level, kinds) = (request.goal.level(), &request.clues);
    let mut shape = Shape { boxes: rules.shape().boxes.clone(), ..request.shape.clone() };
    let mut pen = clues::Pen { rules, solution, level, random, used: Narrow::EMPTY };
    kinds.iter().for_each(|&kind| pen.draw(kind, &mut shape));
    let is_bare = shape.clues.is_empty() && !kinds.contains(&Clue::CAGE);
    let Some(mut rules) = Rules::new(shape).ok().filter(|_| !is_bare) else { return Ok(None) };
    if kinds.contains(&Clue::CAGE) {
        let Some(tiling) = Tiling::new(&rules, solution, request.symmetry, level, random) else { return Ok(None) };
        if level > Level::Easy {
            return tiling.tune(request.goal, random, budget);
        }
        rules = tiling.rules();
    }
    Digger::new(rules, solution, request.symmetry, random, budget).dig_for(request.goal, random)
}
