//! Short paths: few steps above medium, none harder than the simplest path needs, and none that leads nowhere.
//!
//! Easy and medium steps, the basics, are free: they are taken wherever they apply, and the idle ones dropped at the end.

mod beam;
mod prune;

use self::beam::{Choice, Effort};
use super::SolvePath;
use super::board::Board;
use super::ladder;
use super::rating::Rating;
use super::sink::{Found, Want};
use crate::board::CellSet;
use crate::budget::{Budget, Stopped};
use crate::step::{Level, Step, Techniques};

/// The work that a whole path may spend on searching. What is then left of the puzzle goes simplest step first.
const PATH_WORK: u64 = 6_000_000;
/// Each search within that.
const PLAN_EFFORT: Effort = Effort { width: 6, work: 3_000_000 };
/// A hint's search. It may spend as much work again on learning how hard the puzzle gets.
const HINT_EFFORT: Effort = Effort { width: 6, work: 200_000 };
/// Among lines and dots a unit of work takes far longer, and there are fewer ways forward to choose from.
const HINT_EFFORT_AMONG_CLUES: Effort = Effort { width: 6, work: 30_000 };

fn basics(allowed: Techniques) -> Techniques {
    allowed & Techniques::up_to(Level::Medium)
}

fn advanced_count(steps: &[Step]) -> usize {
    steps.iter().filter(|step| step.technique.level() > Level::Medium).count()
}

pub fn path<S: CellSet>(start: &Board<S>, allowed: Techniques, budget: &Budget) -> SolvePath {
    let (mut simplest, mut ceiling) = (Vec::new(), Rating::default());
    let climbed = ladder::climb(&mut start.clone(), allowed, Want::EXPLAINED, budget, |found| {
        ceiling.add(&found);
        simplest.extend(found.into_step());
    });
    if climbed != Ok(true) {
        return SolvePath::ending(simplest, climbed);
    }
    let simplest = prune::needed(start.position(), simplest);
    let (steps, stopped) = match shorter(start, &simplest, &ceiling, allowed, budget) {
        Ok(shorter) => (shorter.unwrap_or(simplest), None),
        // The simplest path is then the best that the work could find.
        Err(Stopped::OutOfBudget) => (simplest, None),
        Err(stopped) => (simplest, Some(stopped)),
    };
    SolvePath { steps, solved: true, stopped }
}

/// A path with fewer steps above medium than the simplest, and none above its ceiling.
fn shorter<S: CellSet>(
    start: &Board<S>,
    simplest: &[Step],
    ceiling: &Rating,
    allowed: Techniques,
    budget: &Budget,
) -> Result<Option<Vec<Step>>, Stopped> {
    if advanced_count(simplest) < 2 {
        return Ok(None);
    }
    let choice = Choice::under(ceiling, allowed, Techniques::ALL);
    let mut walk = PathSoFar { board: start.clone(), steps: Vec::new() };
    budget.at_most(PATH_WORK, |part| {
        while walk.follow(&beam::plan(&walk.board, &choice, PLAN_EFFORT, part)?, &choice, part)?
            || walk.take_simplest(choice.techniques, part)?
        {}
        Ok(())
    })?;
    while walk.take_simplest(choice.techniques, budget)? {}
    let steps = prune::needed(start.position(), walk.steps);
    // Away from the simplest path, a pattern that it used may be gone, and only a harder step left.
    let is_better = walk.board.open().is_empty()
        && steps.iter().all(|step| step.score <= ceiling.score)
        && advanced_count(&steps) < advanced_count(simplest);
    Ok(is_better.then_some(steps))
}

/// The first step that a short path needs on its way to the next digit.
pub fn step<S: CellSet>(
    start: &Board<S>,
    allowed: Techniques,
    known: Techniques,
    budget: &Budget,
) -> Result<Option<Step>, Stopped> {
    let mut walk = PathSoFar { board: start.clone(), steps: Vec::new() };
    let familiar = basics(allowed) & (known | Techniques::of_level(Level::Easy));
    let placed = |walk: &PathSoFar<S>| walk.board.open() != start.open();
    while !placed(&walk) && (walk.take_simplest(familiar, budget)? || walk.take_simplest(basics(allowed), budget)?) {}
    if !placed(&walk) {
        // Where the work runs out, the ceiling is that of the path so far, which is no higher than the whole path's.
        let mut ceiling = Rating::default();
        let mut first = walk.clone();
        let has_clues = start.rules.clues().any(|(_, clue)| clue.cage_sum().is_none());
        let effort = if has_clues { HINT_EFFORT_AMONG_CLUES } else { HINT_EFFORT };
        // With a basic step at hand, no one should wait long to learn whether it is needed.
        let patience = if has_clues && !walk.steps.is_empty() { HINT_EFFORT.work } else { u64::MAX };
        if budget.at_most(patience, |part| first.take_simplest(allowed, part))? != Some(true) {
            return Ok(walk.steps.into_iter().next());
        }
        first.steps.iter().for_each(|step| ceiling.raise(step.technique, step.score));
        budget.at_most(effort.work, |part| {
            ladder::climb(&mut first.board, allowed, Want::UNEXPLAINED, part, |found| ceiling.add(&found))
        })?;
        let choice = Choice::under(&ceiling, allowed, known);
        let plan = beam::plan(&walk.board, &choice, effort, budget)?;
        if !walk.follow(&plan[..plan.len().min(1)], &choice, budget)? {
            walk = first;
        }
    }
    Ok(prune::needed(start.position(), walk.steps).into_iter().next())
}

/// How many more cells the basics fill.
pub fn unlocked<S: CellSet>(board: &mut Board<S>, budget: &Budget) -> Result<usize, Stopped> {
    let open = board.open().len();
    ladder::advance(board, basics(Techniques::ALL), budget)?;
    Ok(open - board.open().len())
}

/// A board, and the explained steps that led to it.
#[derive(Clone)]
struct PathSoFar<'a, S> {
    board: Board<'a, S>,
    steps: Vec<Step>,
}

impl<S: CellSet> PathSoFar<'_, S> {
    /// Says whether there was a step to take.
    fn take(&mut self, found: Option<Found>) -> bool {
        let Some(found) = found else { return false };
        self.board.apply(&found.effects);
        self.steps.extend(found.into_step());
        true
    }

    fn take_simplest(&mut self, allowed: Techniques, budget: &Budget) -> Result<bool, Stopped> {
        Ok(self.take(ladder::simplest(&self.board, allowed, Want::EXPLAINED, budget)?))
    }

    /// Takes the steps of a plan, each after the basics that come before it. Says whether it took any.
    fn follow(&mut self, plan: &[Found], choice: &Choice, budget: &Budget) -> Result<bool, Stopped> {
        for (index, planned) in plan.iter().enumerate() {
            while self.take_simplest(basics(choice.techniques), budget)? {}
            // With some of the basics left out, the order of the others can matter, and the step may not be there.
            if !self.take(ladder::explain(&self.board, planned, choice.want(), budget)?) {
                return Ok(index > 0);
            }
        }
        Ok(!plan.is_empty())
    }
}
