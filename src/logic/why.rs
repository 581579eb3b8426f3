//! The simplest reasoning that settles one candidate.

use std::collections::BTreeSet;

use super::board::Board;
use super::ladder;
use super::sink::{Found, Want};
use crate::board::{Candidate, CellSet, Position};
use crate::budget::{Budget, Stopped};
use crate::step::{Family, Level, Premise, Step, Target, Technique, Techniques};

/// How far to look for a candidate's reasons.
#[derive(Clone, Copy, Debug)]
pub struct Reach {
    /// The most steps of the simplest path that are followed.
    pub path: usize,
    /// The most of them that the reasons may be.
    pub reasons: usize,
    /// The candidate is known to be true. Neither limit then holds while it could be the path's next digit.
    pub is_true: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Route {
    /// None if they are out of reach.
    pub steps: Vec<Step>,
    /// The level that getting there takes. `None` if the path did not get there.
    pub level: Option<Level>,
    /// The candidate is true, and the simplest path has no digit to place before it.
    pub is_next: bool,
}

/// A step of the simplest path, with what it takes to find it again.
struct WhyStage {
    before: Position,
    found: Found,
    allowed: Techniques,
    want: Want,
}

/// One step that settles the candidate, if that takes no higher level than getting there by way of other steps would.
/// Otherwise those steps, less any that it does not depend on.
pub fn explain<S: CellSet>(
    start: &Board<S>,
    target: Candidate,
    allowed: Techniques,
    reach: Option<Reach>,
    budget: &Budget,
) -> Result<Route, Stopped> {
    // Within a reach, few of the steps will be needed, so only those are explained.
    let want = Want { explained: reach.is_none(), ..Want::UNEXPLAINED };
    let reach = reach.unwrap_or(Reach { path: usize::MAX, reasons: usize::MAX, is_true: false });
    let can_place = |it: Technique| it.properties().places || it.is_classic() && it.level() > Level::Medium;
    let settling = if reach.is_true { allowed.filter(can_place) } else { allowed };
    let settle = Want { target: Some(target), ..want };

    let mut board = start.clone();
    let (mut path, mut level, mut is_next) = (Vec::new(), Level::Easy, reach.is_true);
    while board.candidates(target.cell).contains(target.digit) {
        let next = ladder::simplest(&board, allowed, want, budget)?;
        let Some(next) = next.filter(|_| is_next || path.len() < reach.path) else { return Ok(Route::default()) };
        level = level.max(next.technique.level());
        // The costly levels are searched for the target only where the path itself needs them.
        let settling = settling & Techniques::up_to(level.min(next.technique.level().max(Level::Hard)));
        let before = board.position().clone();
        if let Some(found) = ladder::simplest(&board, settling, settle, budget)? {
            path.push(WhyStage { before, found, allowed: settling, want: settle });
            break;
        }
        board.apply(&next.effects);
        is_next &= next.effects.place.is_empty();
        path.push(WhyStage { before, found: next, allowed, want });
    }
    let needed = needed_steps(start, &path, if is_next { usize::MAX } else { reach.reasons }, budget)?;
    if let Some(steps) = &needed {
        level = steps.iter().map(|step| step.technique.level()).max().unwrap_or(Level::Easy);
    }
    let direct =
        ladder::simplest(start, settling & Techniques::up_to(level), Want { explained: true, ..settle }, budget)?;
    let steps = direct.and_then(Found::into_step).map(|step| vec![step]).or(needed).unwrap_or_default();
    Ok(Route { steps, level: Some(level), is_next })
}

/// The last step, and the earlier ones that it rests on or speaks of. `None` if they are more than `most`.
fn needed_steps<S: CellSet>(
    start: &Board<S>,
    path: &[WhyStage],
    most: usize,
    budget: &Budget,
) -> Result<Option<Vec<Step>>, Stopped> {
    let (rules, mut steps) = (start.rules, Vec::new());
    let mut needed = BTreeSet::from_iter(path.len().checked_sub(1));
    while let Some(index) = needed.pop_last() {
        if steps.len() + needed.len() >= most {
            return Ok(None);
        }
        let step = explained(start, &path[..index], &path[index], budget)?;
        for used in step.premises.iter().flat_map(|premise| premise.candidates(rules)) {
            let last_seen = path[..=index].partition_point(|stage| stage.before.has(used)).checked_sub(1);
            needed.extend(last_seen.filter(|&earlier| earlier < index));
        }
        let mut spoken_of: Vec<_> = step.frames[0].marks.iter().map(|&(target, _)| target).collect();
        // A single's words tell which cells of its house are filled.
        if let (Family::Singles, [Premise::House(house, _)]) = (step.technique.properties().family, &step.premises[..])
        {
            spoken_of.extend(rules.cells_of(*house).iter().map(|&cell| Target::Cell(cell)));
        }
        let is_spoken_of = |placed: &Candidate| spoken_of.contains(&placed.cell.into());
        needed.extend((0..index).filter(|&earlier| path[earlier].found.effects.place.iter().any(is_spoken_of)));
        steps.push(step);
    }
    steps.reverse();
    Ok(Some(steps))
}

fn explained<S: CellSet>(
    start: &Board<S>,
    earlier: &[WhyStage],
    stage: &WhyStage,
    budget: &Budget,
) -> Result<Step, Stopped> {
    if let Some(step) = &stage.found.step {
        return Ok(Step::clone(step));
    }
    let mut board = start.clone();
    earlier.iter().for_each(|stage| board.apply(&stage.found.effects));
    let want = Want { explained: true, ..stage.want };
    let mut again = ladder::find(&board, stage.found.technique, stage.allowed, want, budget)?;
    again.pop().filter(|again| again.effects == stage.found.effects).and_then(Found::into_step).ok_or(Stopped::Unproven)
}
