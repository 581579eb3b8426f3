//! Solves and counts, by search and not by technique.

mod choices;
mod clued;
mod fast;
mod marks;
mod narrowing;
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
    count(position, 2, budget).map(Verdict::from)
}

impl From<Solutions> for Verdict {
    /// They must have been counted up to 2 at least.
    fn from(solutions: Solutions) -> Self {
        match solutions {
            Solutions { count: 1, first: Some(grid), .. } => Self::Unique(grid),
            Solutions { count: 0, .. } => Self::NoSolution,
            _ => Self::Several,
        }
    }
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
    if !position.rules().treats_digits_alike() {
        clued::search(position, limit, random, budget)
    } else if position.rules().cell_count() <= Narrow::CAPACITY {
        plain::search::<Narrow>(position, limit, random, budget)
    } else {
        plain::search::<Wide>(position, limit, random, budget)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Cell, Clue, Rule, Rules, Shape};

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

    fn fill(rules: &Rules, grid: &mut Vec<usize>, grids: &mut Vec<Vec<usize>>) {
        if grid.len() == rules.cell_count() {
            return grids.push(grid.clone());
        }
        for digit in 1..=rules.size() {
            if rules.peers(Cell::new(grid.len())).iter().all(|peer| grid.get(peer.index()) != Some(&digit)) {
                grid.push(digit);
                fill(rules, grid, grids);
                grid.pop();
            }
        }
    }

    #[test]
    fn the_solver_of_clues_counts_what_brute_force_does() {
        use Rule::*;
        let (mut random, mut grids, mut solvable) = (Random::new(3), Vec::new(), 0);
        let plain = Rules::new(Shape::plain(4)).unwrap();
        fill(&plain, &mut Vec::new(), &mut grids);
        for _ in 0..3000 {
            let (model, mut clues) = (&grids[random.below(grids.len())], Vec::new());
            for _ in 0..1 + random.below(5) {
                let (first, step) = (random.below(16), [1, 1, 3, 5][random.below(4)]);
                let cells = (0..2 + random.below(3)).map(|place| Cell::new((first + place * step) % 16));
                let mut clue =
                    Clue::new([Cage, Cage, Cage, Arrow, Thermo, Whisper, Renban, Odd][random.below(8)], cells);
                clue.value = (clue.rule == Cage).then(|| clue.cells.iter().map(|cell| model[cell.index()]).sum());
                clues.push(clue);
            }
            let keeps_to = |clue, grid: &[usize]| plain.placed(clue).holds(|cell| grid[cell.index()]);
            let wanted = grids.iter().filter(|grid| clues.iter().all(|clue| keeps_to(clue, grid))).count() as u64;
            let rules = Rules::new(Shape { clues: clues.clone(), ..Shape::plain(4) });
            let counted = rules.map_or(0, |it| count(&Position::empty(it), 999, &Budget::unlimited()).unwrap().count);
            assert_eq!(counted, wanted, "{clues:?}");
            solvable += u32::from(wanted > 0);
        }
        assert!(solvable > 500, "{solvable}");
    }

    #[test]
    fn running_out_of_budget_is_not_a_verdict() {
        let empty = Position::empty(Rules::classic());
        assert_eq!(verdict(&empty, &Budget::new(20)), Err(Stopped::OutOfBudget));
    }
}
