//! Checks a step from its premises alone. It imports no finder and never sees the solution.
//!
//! Deny a conclusion. If no candidate can then be picked from every premise without two picks clashing, it is proven.

use thiserror::Error;

use crate::board::{Candidate, Cell, Digit, Position, Rules};
use crate::budget::{Budget, Stopped};
use crate::step::{Premise, Step};

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum Flaw {
    #[error("it concludes nothing")]
    NoConclusion,
    #[error("it concludes about a candidate that is not there")]
    NotOpen(Candidate),
    #[error("its deadly pattern is not deadly under these rules")]
    NotDeadly,
    #[error("a conclusion does not follow from its premises")]
    DoesNotFollow(Candidate),
}

/// Whether the step is proven, unless the budget runs out first: that says nothing either way.
///
/// A deadly premise is taken to be about a puzzle with one solution; that much is for the caller to know.
pub fn check(position: &Position, step: &Step, budget: &Budget) -> Result<Result<(), Flaw>, Stopped> {
    let rules = position.rules();
    let premises = match well_formed(position, step) {
        Ok(premises) => premises,
        Err(flaw) => return Ok(Err(flaw)),
    };
    let unplaced = step.place.iter().map(|&placed| (placed, narrowed(&premises, |other| other != placed)));
    let kept = step.remove.iter().map(|&removed| (removed, supposing(rules, &premises, removed)));
    for (conclusion, denied) in unplaced.chain(kept) {
        if pick(rules, &denied, budget)?.is_some() {
            return Ok(Err(Flaw::DoesNotFollow(conclusion)));
        }
    }
    Ok(Ok(()))
}

/// Candidates that meet every premise without a clash, where `truth` holds and none of `falsehoods` does. They are the
/// counterexample to whatever was denied, and `None` proves it. A pattern that is not deadly asks for nothing.
pub fn counterexample(
    position: &Position,
    premises: &[Premise],
    truth: Option<Candidate>,
    falsehoods: &[Candidate],
    budget: &Budget,
) -> Result<Option<Vec<Candidate>>, Stopped> {
    let rules = position.rules();
    budget.spend((premises.len() * rules.size()) as u64)?;
    let all: Vec<_> = premises.iter().filter_map(|premise| options(position, premise).ok()).collect();
    let left = narrowed(&all, |option| !falsehoods.contains(&option));
    let Some(truth) = truth else { return pick(rules, &left, budget) };
    let own = left.iter().any(|options| options.contains(&truth)).then_some(truth);
    Ok(pick(rules, &supposing(rules, &left, truth), budget)?.map(|picks| picks.into_iter().chain(own).collect()))
}

/// The [`options`] of each premise, unless the step has a flaw that takes no search to see.
fn well_formed(position: &Position, step: &Step) -> Result<Vec<Vec<Candidate>>, Flaw> {
    if step.place.is_empty() && step.remove.is_empty() {
        return Err(Flaw::NoConclusion);
    }
    if let Some(&gone) = step.place.iter().chain(&step.remove).find(|&&candidate| !position.has(candidate)) {
        return Err(Flaw::NotOpen(gone));
    }
    step.premises.iter().map(|premise| options(position, premise)).collect()
}

/// The candidates, open or placed, of which the premise says that one is true.
pub fn options(position: &Position, premise: &Premise) -> Result<Vec<Candidate>, Flaw> {
    if matches!(premise, Premise::Deadly(pattern) if !is_deadly(position, pattern)) {
        return Err(Flaw::NotDeadly);
    }
    let is_live = |c: &Candidate| position.has(*c) || position.value(c.cell) == Some(c.digit);
    Ok(premise.candidates(position.rules()).into_iter().filter(is_live).collect())
}

fn is_deadly(position: &Position, pattern: &[(Cell, [Digit; 2])]) -> bool {
    let rules = position.rules();
    let repeats = |index: usize| pattern[..index].iter().any(|(cell, _)| *cell == pattern[index].0);
    let balanced = |house| {
        let inside = pattern.iter().filter(|(cell, _)| rules.houses_of(*cell).contains(&house));
        let digits: Vec<Digit> = inside.flat_map(|(_, pair)| *pair).collect();
        digits.iter().all(|digit| digits.iter().filter(|&other| other == digit).count() == 2)
    };
    !pattern.is_empty()
        && rules.keeps_deadly_patterns()
        && !(0..pattern.len()).any(repeats)
        && pattern.iter().all(|&(cell, [a, b])| a != b && !position.is_given(cell))
        && rules.houses().all(balanced)
}

fn narrowed(premises: &[Vec<Candidate>], keep: impl Fn(Candidate) -> bool) -> Vec<Vec<Candidate>> {
    premises.iter().map(|options| options.iter().copied().filter(|&option| keep(option)).collect()).collect()
}

/// The premises that are still to be met once `pick` is true.
fn supposing(rules: &Rules, premises: &[Vec<Candidate>], pick: Candidate) -> Vec<Vec<Candidate>> {
    let mut left = narrowed(premises, |other| !rules.clash(pick, other));
    left.retain(|options| !options.contains(&pick));
    left
}

fn pick(rules: &Rules, premises: &[Vec<Candidate>], budget: &Budget) -> Result<Option<Vec<Candidate>>, Stopped> {
    budget.spend(premises.len() as u64)?;
    let Some(tightest) = premises.iter().min_by_key(|options| options.len()) else { return Ok(Some(Vec::new())) };
    for &option in tightest {
        if let Some(mut picks) = pick(rules, &supposing(rules, premises, option), budget)? {
            picks.push(option);
            return Ok(Some(picks));
        }
    }
    Ok(None)
}
