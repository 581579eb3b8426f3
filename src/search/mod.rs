//! Solves and counts, by search and not by technique.

mod plain;

use crate::board::{CellSet, Digit, Narrow, Position, Wide};
use crate::budget::{Budget, Stopped};
use crate::random::Random;

/// A full grid: one digit for each cell, in reading order.
pub type Grid = Vec<Digit>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solutions {
    /// No more than the limit that was asked for.
    pub count: u64,
    pub first: Option<Grid>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    NoSolution,
    Unique(Grid),
    Several,
}

/// Counts the position's solutions, up to `limit`. Struck-out candidates are respected.
pub fn count(position: &Position, limit: u64, budget: &Budget) -> Result<Solutions, Stopped> {
    search_plainly(position, limit, None, budget)
}

pub fn verdict(position: &Position, budget: &Budget) -> Result<Verdict, Stopped> {
    Ok(match count(position, 2, budget)? {
        Solutions { count: 1, first: Some(grid) } => Verdict::Unique(grid),
        Solutions { count: 0, .. } => Verdict::NoSolution,
        _ => Verdict::Several,
    })
}

/// One of the position's solutions, drawn by trying candidates in a random order.
pub fn random_solution(position: &Position, random: &mut Random, budget: &Budget) -> Result<Option<Grid>, Stopped> {
    Ok(search_plainly(position, 1, Some(random), budget)?.first)
}

fn search_plainly(
    position: &Position,
    limit: u64,
    random: Option<&mut Random>,
    budget: &Budget,
) -> Result<Solutions, Stopped> {
    if position.rules().cell_count() <= Narrow::CAPACITY {
        plain::search::<Narrow>(position, limit, random, budget)
    } else {
        plain::search::<Wide>(position, limit, random, budget)
    }
}
