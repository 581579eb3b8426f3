//! Solves and counts, by search and not by technique.

mod fast;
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
    /// How many times the search had to branch: a rough measure of difficulty.
    pub guesses: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    NoSolution,
    Unique(Grid),
    Several,
}

/// Counts the position's solutions, up to `limit`. Struck-out candidates are respected.
pub fn count(position: &Position, limit: u64, budget: &Budget) -> Result<Solutions, Stopped> {
    if position.rules().is_classic() {
        fast::search(position, limit, budget)
    } else {
        search_plainly(position, limit, None, budget)
    }
}

pub fn verdict(position: &Position, budget: &Budget) -> Result<Verdict, Stopped> {
    Ok(match count(position, 2, budget)? {
        Solutions { count: 1, first: Some(grid), .. } => Verdict::Unique(grid),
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Cell, Rules, Shape};

    #[test]
    fn there_are_288_grids_of_4x4() {
        let empty = Position::empty(Rules::new(Shape::plain(4)).unwrap());
        assert_eq!(count(&empty, 1000, &Budget::unlimited()).unwrap().count, 288);
    }

    #[test]
    fn the_fast_solver_agrees_with_the_plain_one() {
        let (mut random, budget) = (Random::new(9), Budget::unlimited());
        let mut verdicts = [0; 3];
        for _ in 0..1500 {
            let mut position = Position::empty(Rules::classic());
            let grid = random_solution(&position, &mut random, &budget).unwrap().unwrap();
            for _ in 0..28 + random.below(40) {
                let cell = Cell::new(random.below(81));
                position.place(cell.with(grid[cell.index()]));
            }
            for _ in 0..random.below(12) {
                position.remove(Cell::new(random.below(81)).with(Digit::from_index(random.below(9))));
            }
            let fast = fast::search(&position, 50, &budget).unwrap();
            let plain = search_plainly(&position, 50, None, &budget).unwrap();
            assert_eq!(fast.count, plain.count, "{position:?}");
            assert!(fast.count != 1 || fast.first == plain.first);
            verdicts[fast.count.min(2) as usize] += 1;
        }
        assert!(verdicts.iter().all(|&times| times > 100), "{verdicts:?}");
    }

    #[test]
    fn running_out_of_budget_is_not_a_verdict() {
        let empty = Position::empty(Rules::classic());
        assert_eq!(verdict(&empty, &Budget::new(20)), Err(Stopped::OutOfBudget));
    }
}
