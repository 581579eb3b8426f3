//! The techniques: one file for each family, and the ladder that tries them simplest first.
//!
//! The width of a set of cells is chosen here, once; everything below is generic over it.

mod als;
mod board;
mod chains;
mod clues;
mod colours;
mod effects;
mod exotic;
mod explanation;
mod extras;
mod fireworks;
mod fish;
mod guarded;
mod ladder;
mod lists;
mod locked;
mod nets;
mod pace;
mod rating;
mod rings;
mod short;
mod singles;
mod sink;
mod subsets;
mod templates;
#[cfg(test)]
mod tests;
mod uniqueness;
mod why;
mod wings;

pub use clues::{barred_by_clues, can_be_met};
pub use rating::{Rating, Tally};
pub use singles::is_single;
pub use why::{Reach, Route};

use self::board::Board;
use self::sink::{Found, Want};
use crate::board::{Candidate, CellSet, Narrow, Position, Wide};
use crate::budget::{Budget, Stopped};
use crate::search::{self, Verdict};
use crate::step::{Level, Step, Technique, Techniques};

/// Runs `$work` with `$board` set up at the width that the position needs.
macro_rules! with_board {
    ($position:expr, |$board:pat_param| $work:expr) => {
        if $position.rules().cell_count() <= Narrow::CAPACITY {
            let $board = Board::<Narrow>::new($position, verdict);
            $work
        } else {
            let $board = Board::<Wide>::new($position, verdict);
            $work
        }
    };
}

/// The steps from a position, simplest first each time, as far as they go.
#[derive(Clone, Debug, Default)]
pub struct SolvePath {
    pub steps: Vec<Step>,
    pub solved: bool,
    /// Why the work ended early. The steps found until then hold all the same.
    pub stopped: Option<Stopped>,
}

impl SolvePath {
    fn ending(steps: Vec<Step>, climbed: Result<bool, Stopped>) -> Self {
        Self { steps, solved: climbed == Ok(true), stopped: climbed.err() }
    }

    fn whole(self) -> Result<Self, Stopped> {
        self.stopped.map_or(Ok(self), Err)
    }
}

/// The simplest step, or `None` if none of the allowed techniques applies.
pub fn next_step(position: &Position, allowed: Techniques, budget: &Budget) -> Result<Option<Step>, Stopped> {
    let found = with_board!(position, |board| ladder::simplest(&board, allowed, Want::EXPLAINED, budget))?;
    Ok(found.and_then(Found::into_step))
}

/// The technique of the step that [`next_step`] would give.
pub fn next_technique(position: &Position, allowed: Techniques, budget: &Budget) -> Result<Option<Technique>, Stopped> {
    let found = with_board!(position, |board| ladder::simplest(&board, allowed, Want::UNEXPLAINED, budget))?;
    Ok(found.map(|found| found.technique))
}

/// Every step available now, simplest first. Of chains and the like, the shortest for each conclusion.
pub fn all_steps(position: &Position, allowed: Techniques, budget: &Budget) -> Result<Vec<Step>, Stopped> {
    let found = with_board!(position, |board| ladder::all(&board, allowed, budget))?;
    Ok(found.into_iter().filter_map(Found::into_step).collect())
}

pub fn path(position: &Position, allowed: Techniques, budget: &Budget) -> Result<SolvePath, Stopped> {
    path_so_far(position, allowed, budget).whole()
}

/// As [`path`], but work that is stopped keeps its steps.
pub fn path_so_far(position: &Position, allowed: Techniques, budget: &Budget) -> SolvePath {
    let mut steps = Vec::new();
    let climbed = with_board!(position, |mut board| {
        ladder::climb(&mut board, allowed, Want::EXPLAINED, budget, |found| steps.extend(found.into_step()))
    });
    SolvePath::ending(steps, climbed)
}

/// A path with few steps above medium, none of a higher level or score than [`path`] needs, and no idle step.
pub fn short_path(position: &Position, allowed: Techniques, budget: &Budget) -> Result<SolvePath, Stopped> {
    short_path_so_far(position, allowed, budget).whole()
}

/// As [`short_path`], but work that is stopped keeps the steps of the simplest path, with which it begins.
pub fn short_path_so_far(position: &Position, allowed: Techniques, budget: &Budget) -> SolvePath {
    with_board!(position, |board| short::path(&board, allowed, budget))
}

/// A hint that leads somewhere: a single if there is one, or else the next step of a short path, from a search that
/// is quick enough to wait for. Of steps that do as well, it takes one of the `known` techniques.
pub fn short_step(
    position: &Position,
    allowed: Techniques,
    known: Techniques,
    budget: &Budget,
) -> Result<Option<Step>, Stopped> {
    with_board!(position, |board| short::step(&board, allowed, known, budget))
}

/// How many cells follow from a step by easy and medium steps, besides any that it fills itself.
pub fn unlocks(position: &Position, step: &Step, budget: &Budget) -> Result<usize, Stopped> {
    let mut after = position.clone();
    step.apply(&mut after);
    with_board!(&after, |mut board| short::unlocked(&mut board, budget))
}

/// The simplest steps that remove or place an open candidate; none if the allowed techniques cannot.
pub fn why(position: &Position, target: Candidate, allowed: Techniques, budget: &Budget) -> Result<Vec<Step>, Stopped> {
    Ok(with_board!(position, |board| why::explain(&board, target, allowed, None, budget))?.steps)
}

/// As [`why`], but only for reasoning that is within reach. It is much the quicker where there is none.
pub fn why_within(
    position: &Position,
    target: Candidate,
    allowed: Techniques,
    reach: Reach,
    budget: &Budget,
) -> Result<Route, Stopped> {
    with_board!(position, |board| why::explain(&board, target, allowed, Some(reach), budget))
}

/// The simplest step after which `is_wanted` holds. No other is explained.
pub fn step_towards(
    position: &Position,
    allowed: Techniques,
    is_wanted: &dyn Fn(&Position) -> bool,
    budget: &Budget,
) -> Result<Option<Step>, Stopped> {
    with_board!(position, |board| ladder::towards(&board, allowed, is_wanted, budget))
}

/// The rating of the same path that [`path`] gives, or `None` if that path does not end in a full grid.
pub fn rate(position: &Position, budget: &Budget) -> Result<Option<Rating>, Stopped> {
    with_board!(position, |mut board| Rating::of(&mut board, budget))
}

/// The same with the techniques counted, for which the singles must be taken one by one.
pub fn tally(position: &Position, budget: &Budget) -> Result<Option<Tally>, Stopped> {
    let mut tally = Tally::default();
    let solved = with_board!(position, |mut board| {
        ladder::climb(&mut board, Techniques::ALL, Want::UNEXPLAINED, budget, |found| tally.add(&found))
    })?;
    Ok(solved.then_some(tally))
}

/// The minutes that a regular player can expect to take from here, or `None` where [`rate`] gives none.
pub fn minutes(position: &Position, budget: &Budget) -> Result<Option<f64>, Stopped> {
    Ok(tally_and_time(position, budget)?.map(|(_, minutes)| minutes))
}

/// Both [`tally`] and [`minutes`], for the price of the second.
pub fn tally_and_time(position: &Position, budget: &Budget) -> Result<Option<(Tally, f64)>, Stopped> {
    with_board!(position, |board| pace::tally_and_time(&board, budget))
}

/// The same answer as [`search::verdict`], but sooner on large boards, where a pair saves much searching.
pub fn verdict(position: &Position, budget: &Budget) -> Result<Verdict, Stopped> {
    if position.rules().cell_count() <= Narrow::CAPACITY {
        return search::verdict(position, budget);
    }
    search::verdict(&advance(position, Techniques::up_to(Level::Medium), budget)?, budget)
}

/// Those of the techniques that hold in a puzzle with this verdict: uniqueness needs it to have one solution.
pub fn sound_techniques(allowed: Techniques, verdict: &Verdict) -> Techniques {
    allowed.filter(|technique| matches!(verdict, Verdict::Unique(_)) || !technique.needs_uniqueness())
}

/// Whether a search short enough to come before a game opens shows that there is no solution.
pub fn plainly_has_no_solution(position: &Position) -> bool {
    const QUICK_SEARCH: u64 = 1_000_000;
    verdict(position, &Budget::new(QUICK_SEARCH)) == Ok(Verdict::NoSolution)
}

/// The position in which the allowed techniques leave off.
pub fn advance(position: &Position, allowed: Techniques, budget: &Budget) -> Result<Position, Stopped> {
    with_board!(position, |mut board| {
        budget.spend(board.pass_cost() * 20)?;
        ladder::advance(&mut board, allowed, budget)?;
        Ok(board.into_position())
    })
}
