//! Takes givens out of a full grid until it is a puzzle of the kind asked for.

use std::sync::Arc;

use super::unavoidable::Unavoidable;
use super::{Goal, Symmetry, grid};
use crate::board::{Cell, CellSet, Digit, Narrow, Position, Rules};
use crate::budget::{Budget, Stopped};
use crate::logic;
use crate::random::Random;
use crate::search;
use crate::step::{Level, Technique, Techniques};

pub struct Digger<'a> {
    rules: Arc<Rules>,
    solution: &'a [Digit],
    givens: Vec<Option<Digit>>,
    /// The groups of cells that the symmetry ties together, in the order that they are tried.
    orbits: Vec<Vec<Cell>>,
    /// Known only once it digs by search.
    unavoidable: Unavoidable,
    budget: &'a Budget,
}

/// Whether the simplest path comes to the technique before any harder one, as far as that can be asked of it.
pub fn is_needed(position: &Position, technique: Technique, budget: &Budget) -> Result<bool, Stopped> {
    if technique.properties().always_replaced {
        return Ok(true);
    }
    let stuck = logic::advance(position, Techniques::ALL.filter(|earlier| earlier < technique), budget)?;
    // Asked for alone, mutant fish are sought at sizes that a simplest path passes over.
    let allowed = if technique == Technique::MutantFish { Techniques::ALL } else { Techniques::only(technique) };
    Ok(logic::next_technique(&stuck, allowed, budget)? == Some(technique))
}

impl<'a> Digger<'a> {
    pub fn new(
        rules: Arc<Rules>,
        solution: &'a [Digit],
        symmetry: Symmetry,
        random: &mut Random,
        budget: &'a Budget,
    ) -> Self {
        let mut orbits = symmetry.orbits(&rules);
        random.shuffle(&mut orbits);
        Self {
            rules,
            solution,
            givens: solution.iter().copied().map(Some).collect(),
            orbits,
            unavoidable: Unavoidable::default(),
            budget,
        }
    }

    /// `None` if this grid and this order of digging do not lead to the goal.
    pub fn dig_for(mut self, goal: Goal, random: &mut Random) -> Result<Option<Position>, Stopped> {
        let budget = self.budget;
        let puzzle = if goal.level() == Level::Easy {
            self.dig_while_finished_by(goal.enough())?;
            Ok(Some(self.puzzle()))
        } else if self.rules.is_classic() {
            self.dig_while_unique()?;
            if goal.level() < Level::Extreme || self.could_be_extreme()? {
                self.approach(goal, random)
            } else {
                Ok(None)
            }
        } else {
            self.deepen_towards(goal)
        }?;
        match (puzzle, goal) {
            (Some(puzzle), Goal::Technique(technique)) => Ok(is_needed(&puzzle, technique, budget)?.then_some(puzzle)),
            (puzzle, _) => Ok(puzzle),
        }
    }

    pub fn puzzle(&self) -> Position {
        Position::new(Arc::clone(&self.rules), &self.givens).expect("a solution's digits do not clash")
    }

    fn set(&mut self, orbit: usize, is_given: bool) {
        for cell in &self.orbits[orbit] {
            self.givens[cell.index()] = is_given.then(|| self.solution[cell.index()]);
        }
    }

    fn is_given(&self, orbit: usize) -> bool {
        self.givens[self.orbits[orbit][0].index()].is_some()
    }

    /// Takes out an orbit, and puts it back unless the puzzle is still `good`.
    fn try_without(
        &mut self,
        orbit: usize,
        good: impl FnOnce(&Position) -> Result<bool, Stopped>,
    ) -> Result<bool, Stopped> {
        if !self.is_given(orbit) {
            return Ok(false);
        }
        self.set(orbit, false);
        self.budget.spend(self.givens.len() as u64 * 2)?;
        let good = good(&self.puzzle())?;
        self.set(orbit, !good);
        Ok(good)
    }

    /// Takes out an orbit of a puzzle with one solution, unless another solution then differs there.
    fn drop_if_needless(&mut self, orbit: usize) -> Result<(), Stopped> {
        self.set(orbit, false);
        if self.misses_a_set() {
            self.set(orbit, true);
            return Ok(());
        }
        self.budget.spend(self.givens.len() as u64 * 2)?;
        let mut puzzle = self.puzzle();
        for known in self.orbits[orbit].iter().map(|&cell| cell.with(self.solution[cell.index()])) {
            if puzzle.candidates(known.cell).len() > 1 {
                puzzle.remove(known);
                if let Some(other) = search::count(&puzzle, 1, self.budget)?.first {
                    self.unavoidable.learn(&self.rules, self.solution, &other);
                    self.set(orbit, true);
                    break;
                }
            }
            puzzle.place(known);
        }
        Ok(())
    }

    fn misses_a_set(&self) -> bool {
        let givens = self.rules.cells().filter(|cell| self.givens[cell.index()].is_some());
        self.unavoidable.is_any_missed_by(Narrow::from_cells(givens))
    }

    /// For classic boards.
    pub fn dig_while_unique(&mut self) -> Result<(), Stopped> {
        self.unavoidable = Unavoidable::of_pairs(&self.rules, self.solution);
        // Nearly all of the first half can go, so it is tried in batches, with the same result as one at a time.
        let (half, batch) = (self.orbits.len() / 2, self.orbits.len().div_ceil(6));
        for first in (0..half).step_by(batch) {
            let orbits = first..first + batch;
            orbits.clone().for_each(|orbit| self.set(orbit, false));
            if self.misses_a_set() || search::count(&self.puzzle(), 2, self.budget)?.count > 1 {
                orbits.clone().for_each(|orbit| self.set(orbit, true));
                orbits.into_iter().try_for_each(|orbit| self.drop_if_needless(orbit))?;
            }
        }
        (half.next_multiple_of(batch)..self.orbits.len()).try_for_each(|orbit| self.drop_if_needless(orbit))
    }

    /// A puzzle that plain logic finishes has one solution, so this needs no search, which large boards cannot afford.
    fn dig_while_finished_by(&mut self, techniques: Techniques) -> Result<(), Stopped> {
        let budget = self.budget;
        (0..self.orbits.len()).try_for_each(|orbit| {
            budget.report(orbit as f32 / self.orbits.len() as f32);
            self.try_without(orbit, |puzzle| Ok(logic::advance(puzzle, techniques, budget)?.is_solved())).map(drop)
        })
    }

    /// Where the goal's techniques leave off, if they get further than the lower levels do.
    fn progress(puzzle: &Position, goal: Goal, budget: &Budget) -> Result<Option<Position>, Stopped> {
        Self::progress_from(&logic::advance(puzzle, goal.too_weak(), budget)?, goal, budget)
    }

    fn progress_from(stuck: &Position, goal: Goal, budget: &Budget) -> Result<Option<Position>, Stopped> {
        let stronger = goal.enough() - goal.too_weak();
        if stuck.is_solved()
            || matches!(goal, Goal::Technique(_)) && logic::next_technique(stuck, stronger, budget)?.is_none()
        {
            return Ok(None);
        }
        let further = logic::advance(stuck, goal.enough(), budget)?;
        Ok(match goal {
            _ if further == *stuck => None,
            Goal::Technique(technique) if !is_needed(stuck, technique, budget)? => None,
            _ => Some(further),
        })
    }

    /// From a puzzle with no given to spare to one of the goal, if its techniques are of use there or nearby.
    fn approach(&mut self, goal: Goal, random: &mut Random) -> Result<Option<Position>, Stopped> {
        /// Neighbours of a puzzle that sticks are likelier to stick than fresh ones. So many are tried in a row.
        const PATIENCE: usize = 3;
        let (budget, is_picky) = (self.budget, matches!(goal, Goal::Technique(_)));
        let (mut met, mut sticking, mut patience) = (Vec::new(), Vec::new(), 0);
        loop {
            let stuck = logic::advance(&self.puzzle(), goal.too_weak(), budget)?;
            let candidates = stuck.open_candidates().count();
            if !stuck.is_solved() && !met.contains(&candidates) {
                met.push(candidates);
                (sticking, patience) = (self.givens.clone(), if is_picky { PATIENCE } else { 0 });
                let reached = match Self::progress_from(&stuck, goal, budget)? {
                    None if is_picky => self.help_towards(&stuck, goal)?,
                    reached => reached,
                };
                if let Some(puzzle) = self.ease_towards(reached, goal)? {
                    return Ok(Some(puzzle));
                }
            }
            if patience == 0 {
                return Ok(None);
            }
            patience -= 1;
            self.givens.clone_from(&sticking);
            self.swap_givens(random)?;
        }
    }

    /// Gives back five orbits, and takes out others that they make needless.
    fn swap_givens(&mut self, random: &mut Random) -> Result<(), Stopped> {
        random.shuffle(&mut self.orbits);
        let (mut givens, gaps): (Vec<_>, Vec<_>) = (0..self.orbits.len()).partition(|&orbit| self.is_given(orbit));
        for &orbit in gaps.iter().take(5) {
            self.set(orbit, true);
            givens.push(orbit);
        }
        givens.into_iter().try_for_each(|orbit| self.drop_if_needless(orbit))
    }

    /// Where the goal's techniques get further than lower ones but not to the end, puts givens back in the part that is
    /// left, so long as the lower ones still stick.
    fn ease_towards(&mut self, reached: Option<Position>, goal: Goal) -> Result<Option<Position>, Stopped> {
        let Some(mut reached) = reached else { return Ok(None) };
        for orbit in 0..self.orbits.len() {
            if self.orbits[orbit].iter().any(|&cell| reached.value(cell).is_none()) {
                self.set(orbit, true);
                match Self::progress(&self.puzzle(), goal, self.budget)? {
                    Some(further) => reached = further,
                    None => self.set(orbit, false),
                }
            }
        }
        Ok(reached.is_solved().then(|| self.puzzle()))
    }

    /// One more given leaves it stuck somewhere else, which is a cheaper chance at a technique than a new grid.
    fn help_towards(&mut self, stuck: &Position, goal: Goal) -> Result<Option<Position>, Stopped> {
        for orbit in 0..self.orbits.len() {
            let mut open = self.orbits[orbit].iter().filter(|&&cell| stuck.value(cell).is_none()).peekable();
            if open.peek().is_some() {
                let mut helped = stuck.clone();
                open.for_each(|&cell| helped.place(cell.with(self.solution[cell.index()])));
                if let Some(further) = Self::progress(&helped, goal, self.budget)? {
                    self.set(orbit, true);
                    return Ok(Some(further));
                }
            }
        }
        Ok(None)
    }

    /// Extreme puzzles are one in several hundred, and grading the rest is most of the cost. Those that a search
    /// finishes with one guess are seldom extreme, and those that plain chains finish never are.
    fn could_be_extreme(&self) -> Result<bool, Stopped> {
        use Technique as T;
        let quick = [T::Pointing, T::Claiming, T::NakedPair, T::XyWing, T::XyChain, T::Aic, T::GroupedAic];
        let quick = Techniques::up_to(Level::Easy) | quick.into_iter().collect();
        let puzzle = self.puzzle();
        Ok(search::count(&puzzle, 2, self.budget)?.guesses >= 2
            && !logic::advance(&puzzle, quick, self.budget)?.is_solved())
    }

    /// Digs as far as the cheap levels go, and then on, one orbit at a time, until the lower levels stick.
    fn deepen_towards(&mut self, goal: Goal) -> Result<Option<Position>, Stopped> {
        // The solver of clues spends more than a descent before its first guess.
        let quarters = if self.rules.treats_digits_alike() { 1 } else { 16 };
        let (budget, patience) = (self.budget, grid::one_descent(&self.rules) * quarters / 4);
        let cheap = Techniques::up_to(Level::Medium) & goal.enough();
        self.dig_while_finished_by(cheap)?;
        if goal.level() == Level::Medium {
            let puzzle = self.puzzle();
            return Ok((!logic::advance(&puzzle, goal.too_weak(), budget)?.is_solved()).then_some(puzzle));
        }
        for orbit in 0..self.orbits.len() {
            budget.report(orbit as f32 / self.orbits.len() as f32);
            let mut is_hard_enough = false;
            let is_fair = |puzzle: &Position| {
                let stuck = logic::advance(puzzle, cheap, budget)?;
                if budget.at_most(patience, |part| search::count(&stuck, 2, part))?.is_none_or(|found| found.count != 1)
                {
                    return Ok(false);
                }
                let finish = |part: &Budget| {
                    let stuck = logic::advance(&stuck, goal.too_weak(), part)?;
                    is_hard_enough = !stuck.is_solved();
                    Ok(logic::advance(&stuck, goal.enough(), part)?.is_solved())
                };
                Ok(budget.at_most(Budget::LOGIC / 100, finish)? == Some(true))
            };
            if self.try_without(orbit, is_fair)? && is_hard_enough {
                return Ok(Some(self.puzzle()));
            }
        }
        Ok(None)
    }
}
