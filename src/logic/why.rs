//! The simplest reasoning that settles one candidate.

use super::board::Board;
use super::ladder;
use super::sink::{Found, Want};
use crate::board::{Candidate, CellSet, Position};
use crate::budget::{Budget, Stopped};
use crate::step::{Family, Level, Premise, Step, Target, Techniques};

/// One step that settles the candidate, if that takes no higher level than getting there by way of other steps would.
/// Otherwise those steps, less any that it does not depend on. None if the path has not got there in `most_steps`.
pub fn explain<S: CellSet>(
    start: &Board<S>,
    target: Candidate,
    allowed: Techniques,
    most_steps: usize,
    budget: &Budget,
) -> Result<Vec<Step>, Stopped> {
    let settle = |board: &Board<S>, level: Level| {
        let want = Want { target: Some(target), ..Want::EXPLAINED };
        Ok(ladder::simplest(board, allowed & Techniques::up_to(level), want, budget)?.and_then(Found::into_step))
    };
    let mut board = start.restarted();
    let (mut route, mut level) = (Vec::new(), Level::Easy);
    while board.candidates(target.cell).contains(target.digit) {
        let next = ladder::simplest(&board, allowed, Want::EXPLAINED, budget)?;
        let Some(next) = next.filter(|_| route.len() < most_steps) else { return Ok(Vec::new()) };
        level = level.max(next.technique.level());
        // The costly levels are searched for the target only where the path itself needs them.
        if let Some(last) = settle(&board, level.min(next.technique.level().max(Level::Hard)))? {
            route.push(last);
            break;
        }
        board.apply(&next.effects);
        route.extend(next.into_step());
    }
    let route = needed_steps(start.position(), route);
    let level = route.iter().map(|step| step.technique.level()).max().unwrap_or(Level::Easy);
    Ok(settle(start, level)?.map_or(route, |direct| vec![direct]))
}

/// The last step, and the earlier ones that it rests on or speaks of.
fn needed_steps(start: &Position, route: Vec<Step>) -> Vec<Step> {
    let rules = start.rules();
    let mut position = start.clone();
    let mut removed_by = Vec::new();
    for step in &route {
        let before = position.clone();
        step.apply(&mut position);
        removed_by.push(before.open_candidates().filter(|&candidate| !position.has(candidate)).collect::<Vec<_>>());
    }
    let mut needed = vec![false; route.len()];
    for (index, step) in route.iter().enumerate().rev() {
        if index + 1 < route.len() && !needed[index] {
            continue;
        }
        needed[index] = true;
        let mut used: Vec<Candidate> = step.premises.iter().flat_map(|premise| premise.candidates(rules)).collect();
        let mut spoken_of: Vec<_> = step.frames[0].marks.iter().map(|&(target, _)| target).collect();
        // A single's words tell which cells of its house are filled.
        if let (Family::Singles, [Premise::House(house, _)]) = (step.technique.properties().family, &step.premises[..])
        {
            spoken_of.extend(rules.cells_of(*house).iter().map(|&cell| Target::Cell(cell)));
        }
        used.sort_unstable();
        for earlier in 0..index {
            needed[earlier] |= removed_by[earlier].iter().any(|candidate| used.binary_search(candidate).is_ok())
                || route[earlier].place.iter().any(|placed| spoken_of.contains(&placed.cell.into()));
        }
    }
    route.into_iter().zip(needed).filter_map(|(step, needed)| needed.then_some(step)).collect()
}
