//! Makes puzzles with exactly one solution, graded by the techniques that they need.

mod dig;
mod grid;
mod symmetry;

pub use symmetry::Symmetry;

use thiserror::Error;

use crate::board::{Position, Rules, Shape, ShapeError};
use crate::budget::{Budget, Stopped};
use crate::logic;
use crate::random::Random;
use crate::step::{Level, Techniques};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub level: Level,
    pub symmetry: Symmetry,
    pub shape: Shape,
}

impl Request {
    /// An ordinary 9x9 puzzle, symmetric under a half turn.
    pub fn new(level: Level) -> Self {
        Self { level, symmetry: Symmetry::default(), shape: Shape::plain(9) }
    }
}

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum Error {
    #[error("no grid obeys these rules")]
    NoGrid,
    #[error("no such puzzle turned up in {0} tries")]
    NotFound(usize),
    #[error(transparent)]
    Shape(#[from] ShapeError),
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// The `index`th puzzle of a seed. It depends on nothing else.
pub fn puzzle(request: &Request, seed: u64, index: u64, budget: &Budget) -> Result<Position, Error> {
    const TRIES: usize = 2000;
    let mut random = Random::stream(seed, index);
    let rules = Rules::new(request.shape.clone())?;
    let (lower, allowed) = (Techniques::below(request.level), Techniques::up_to(request.level));
    for _ in 0..TRIES {
        let solution = grid::random(&rules, &mut random, budget)?.ok_or(Error::NoGrid)?;
        let puzzle = dig::dig(&rules, &solution, request.symmetry, &mut random, budget)?;
        let stuck = logic::advance(&puzzle, lower, budget)?;
        if !stuck.is_solved() && logic::advance(&stuck, allowed, budget)?.is_solved() {
            return Ok(puzzle);
        }
    }
    Err(Error::NotFound(TRIES))
}

#[cfg(test)]
mod tests;
