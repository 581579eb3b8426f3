//! Works out what a wrong answer was meant to be, and shows why it fails. It never looks at the solution.
//!
//! Each pattern that the learner may have had in mind is a suspect: a true instance that was misread, or one that an
//! overlooked candidate spoils. The suspect that accounts for most of the answer is the one that is told.

use std::cmp::Reverse;

use super::errors::{self, Misreading};
use crate::board::{Candidate, Position};
use crate::budget::{Budget, Stopped};
use crate::judge::concludes;
use crate::learn::drill::{Drill, with_special_cases};
use crate::learn::near_miss::NearMiss;
use crate::logic;
use crate::step::{Claim, Frame, Step, Technique, Techniques};

/// For the search among overlooked candidates. What it has found by then is used.
const WORK_ON_STRAYS: u64 = 10_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Diagnosis {
    /// The error's name.
    pub title: &'static str,
    pub frame: Frame,
    /// All the claims that come of the error. The frame speaks of the first.
    pub claims: Vec<Candidate>,
}

enum Cause {
    Misread(Step, Misreading),
    Overlooked(Step, Candidate),
}

struct Suspect {
    cause: Cause,
    /// The claims that it would explain, of those that no true instance bears out. There is at least one.
    wrong: Vec<Claim>,
    /// How many claims it accounts for, right ones included.
    accounts_for: usize,
}

impl Suspect {
    fn merit(&self) -> (usize, u8, Reverse<usize>) {
        let (step, likelihood) = match &self.cause {
            Cause::Misread(step, Misreading::OwnMark | Misreading::Undecided) => (step, 3),
            Cause::Misread(step, Misreading::SeesPart) if errors::has_ends(step) => (step, 2),
            Cause::Overlooked(step, _) => (step, 1),
            Cause::Misread(step, _) => (step, 0),
        };
        (self.accounts_for, likelihood, Reverse(step.premises.len()))
    }
}

/// `None` if the answer looks like no usual error. `failed` is one of its claims that is known not to follow.
pub fn diagnose(drill: &Drill, claims: &[Claim], failed: Claim, budget: &Budget) -> Result<Option<Diagnosis>, Stopped> {
    let (position, Some(technique)) = (&drill.position, drill.technique()) else { return Ok(None) };
    if technique.is_single() {
        return Ok(errors::no_single(position, technique, failed));
    }
    let instances = logic::all_steps(position, with_special_cases(technique), budget)?;
    let is_proven = |claim: &Claim| instances.iter().any(|step| concludes(step, *claim));
    let unproven: Vec<Claim> = claims.iter().copied().filter(|claim| !is_proven(claim)).collect();
    let suspect = |cause, step: &Step, wrong: Vec<Claim>| {
        let right = claims.iter().filter(|&&claim| concludes(step, claim) && !wrong.contains(&claim)).count();
        wrong.contains(&failed).then(|| Suspect { cause, accounts_for: right + wrong.len(), wrong })
    };

    let mut suspects = Vec::new();
    let shown = drill.pattern_on_show();
    for step in shown.map_or(&instances[..], std::slice::from_ref) {
        let error = errors::misreading(position, step, failed);
        let alike = unproven.iter().copied().filter(|&claim| errors::misreading(position, step, claim) == error);
        // Nearly any mark has something to do with some chain, and is missed by every pattern.
        let needs_witness = technique.properties().many_routes || error == Misreading::Unrelated;
        if shown.is_some() || !needs_witness || claims.iter().any(|&claim| concludes(step, claim)) {
            suspects.extend(suspect(Cause::Misread(step.clone(), error), step, alike.collect()));
        }
    }
    if shown.is_none() {
        let planted = drill.near_miss.iter().filter(|miss| concludes(&miss.step, failed));
        let mut spoilt: Vec<_> = planted.map(|miss| (miss.step.clone(), miss.stray)).collect();
        // Among clues there are hundreds of candidates to overlook, and a slip in the arithmetic is the likelier error.
        if spoilt.is_empty() && technique.is_classic() {
            budget.at_most(WORK_ON_STRAYS, |budget| find_spoilt(position, technique, failed, &mut spoilt, budget))?;
        }
        for (step, stray) in spoilt {
            let wrong = unproven.iter().copied().filter(|&claim| concludes(&step, claim)).collect();
            suspects.extend(suspect(Cause::Overlooked(step.clone(), stray), &step, wrong));
        }
    }
    suspects.sort_by_key(|suspect| Reverse(suspect.merit()));
    for suspect in suspects {
        if let Some(diagnosis) = tell(position, suspect, budget)? {
            return Ok(Some(diagnosis));
        }
    }
    Ok(None)
}

/// The instances that would prove the claim but for one candidate, each with that candidate.
fn find_spoilt(
    position: &Position,
    technique: Technique,
    claim: Claim,
    found: &mut Vec<(Step, Candidate)>,
    budget: &Budget,
) -> Result<(), Stopped> {
    let target = claim.candidate();
    let mut strays: Vec<_> =
        position.open_candidates().filter(|&it| it != target && !logic::is_single(position, it)).collect();
    strays.sort_by_key(|stray| stray.digit != target.digit);
    for stray in strays {
        let mut seen = position.clone();
        seen.remove(stray);
        let steps = logic::all_steps(&seen, Techniques::only(technique), budget)?;
        found.extend(steps.into_iter().filter(|step| concludes(step, claim)).map(|step| (step, stray)));
    }
    Ok(())
}

/// Speaks of the first claim that the checker defeats, and not of the one that failed, which the solution may have picked.
fn tell(position: &Position, suspect: Suspect, budget: &Budget) -> Result<Option<Diagnosis>, Stopped> {
    let (Cause::Misread(step, _) | Cause::Overlooked(step, _)) = &suspect.cause;
    for (index, &claim) in suspect.wrong.iter().enumerate() {
        let Some(picks) = claim.counterexample(position, &step.premises, budget)? else { continue };
        let (title, frame) = match suspect.cause {
            Cause::Misread(_, error) => errors::misread(position, step, error, claim, &picks),
            Cause::Overlooked(_, stray) => {
                let (position, step) = (position.clone(), step.clone());
                errors::overlooked(&NearMiss { position, step, stray, claim, counterexample: picks })
            }
        };
        let claims = suspect.wrong[index..].iter().map(|claim| claim.candidate()).collect();
        return Ok(Some(Diagnosis { title, frame, claims }));
    }
    Ok(None)
}
