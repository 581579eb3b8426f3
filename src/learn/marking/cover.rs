//! Finds the instances that account for an answer's claims.

use std::cmp::Reverse;

use crate::board::{Candidate, Position};
use crate::budget::{Budget, Stopped};
use crate::learn::drill::Answer;
use crate::logic::{self, is_single};
use crate::step::{Claim, Step, Techniques};

pub struct Cover<'a> {
    start: &'a Position,
    /// The start, with the whole answer made on it.
    answered: Position,
    /// The start, with all that is proven so far made on it.
    reached: Position,
    pub steps: Vec<Step>,
    pub unproven: Vec<Claim>,
}

impl<'a> Cover<'a> {
    pub fn of(start: &'a Position, claims: &[Claim], fair: Techniques, budget: &Budget) -> Result<Self, Stopped> {
        let mut answered = start.clone();
        for &claim in claims {
            match claim {
                Claim::Place(entry) if answered.has(entry) => answered.place(entry),
                _ => answered.remove(claim.candidate()),
            }
        }
        let mut cover = Self { start, answered, reached: start.clone(), steps: Vec::new(), unproven: claims.to_vec() };
        // One instance may open up another, so the search goes round again from where the last round got to.
        loop {
            let (from, left) = (cover.reached.clone(), cover.unproven.len());
            let mut instances = Vec::new();
            for technique in fair.iter() {
                if cover.unproven.is_empty() {
                    break;
                }
                instances.extend(logic::all_steps(&from, Techniques::only(technique), budget)?);
                // An instance that the answer completes explains it better than a simpler one that it does not.
                cover.take_from(&from, &instances, true);
            }
            cover.take_from(&from, &instances, false);
            if cover.unproven.is_empty() || cover.unproven.len() == left {
                return Ok(cover);
            }
        }
    }

    /// What the steps conclude that the answer does not.
    pub fn missed(&self) -> Answer {
        self.steps.iter().flat_map(|step| self.missed_of(step)).collect()
    }

    /// A placement takes candidates with it, and striking out all of a digit's rivals in its cell amounts to placing it.
    fn missed_of(&self, step: &Step) -> Vec<Claim> {
        let is_alone = |position: &Position, placed: Candidate| position.candidates(placed.cell).single().is_some();
        let amounts_to = |placed| !is_alone(self.start, placed) && is_alone(&self.answered, placed);
        let is_said =
            |claim: &Claim| !self.answered.has(claim.candidate()) || claim.places() && amounts_to(claim.candidate());
        Claim::all_of(step).filter(|claim| !is_said(claim)).collect()
    }

    /// Takes the instance that settles the most claims and leaves the least unsaid, until none settles any.
    fn take_from(&mut self, from: &Position, instances: &[Step], complete_only: bool) {
        loop {
            let merit = |step: &Step| {
                let missed = self.missed_of(step).len();
                if complete_only && missed > 0 {
                    return None;
                }
                let settled = self.unproven.iter().filter(|&&claim| settles(from, step, claim)).count();
                (settled > 0).then_some((Reverse(settled), missed))
            };
            let ranked = instances.iter().filter_map(|step| Some((merit(step)?, step)));
            let Some((_, best)) = ranked.min_by_key(|&(merit, _)| merit) else { return };
            best.apply(&mut self.reached);
            self.steps.push(best.clone());
            let left = self.unproven.len();
            self.follow_on();
            if self.unproven.len() == left {
                return;
            }
        }
    }

    /// Accepts the claims that the position reached makes plain, and those that they make plain in turn.
    fn follow_on(&mut self) {
        while let Some(index) = self.unproven.iter().position(|&claim| is_plain(self.start, &self.reached, claim)) {
            if let Claim::Place(candidate) = self.unproven.remove(index) {
                self.reached.place(candidate);
            }
        }
    }
}

/// Whether the step concludes the claim, or leaves it plain to see.
pub fn settles(position: &Position, step: &Step, claim: Claim) -> bool {
    let mut after = position.clone();
    step.apply(&mut after);
    is_plain(position, &after, claim)
}

/// Whether a candidate has gone, or a digit is placed or has become a single, between two positions.
fn is_plain(before: &Position, after: &Position, claim: Claim) -> bool {
    let placed = |entry: Candidate| after.value(entry.cell) == Some(entry.digit);
    match claim {
        Claim::Remove(mark) => !placed(mark) && !after.has(mark),
        Claim::Place(entry) => placed(entry) || is_single(after, entry) && !is_single(before, entry),
    }
}
