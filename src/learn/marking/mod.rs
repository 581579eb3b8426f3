//! Marks an answer against every instance of the technique, and says what kind of wrong a wrong one is.

mod cover;
mod diagnose;
mod errors;
mod tell;
#[cfg(test)]
pub mod tests;

use self::cover::{Cover, settles};
use self::diagnose::{Diagnosis, diagnose};
pub(super) use self::errors::miscount;
use super::drill::{Answer, Drill, Task, with_special_cases};
use super::progress::Grade;
use super::ramp::Rung;
use crate::board::{Candidate, Position};
use crate::budget::{Budget, Stopped};
use crate::logic;
use crate::search::Verdict;
use crate::step::{Claim, Level, Score, Step, Technique, Techniques};

#[derive(Clone, Debug, PartialEq)]
pub enum Marking {
    /// Every claim follows from `steps`, of which there is at least one. `missed` is what else they show.
    /// `is_enough` says whether that is forgiven.
    Sound { steps: Vec<Step>, missed: Answer, is_enough: bool },
    /// The first claim that fails.
    Wrong { claim: Claim, fault: WhyWrong },
    /// "There is none", said rightly.
    Absent,
    /// The same, said wrongly.
    Present,
}

#[derive(Clone, Debug, PartialEq)]
pub enum WhyWrong {
    /// One of the usual errors.
    Diagnosed(Box<Diagnosis>),
    /// It follows, but by this step, whose technique was not asked for.
    OtherTechnique(Box<Step>),
    /// Whether it is true is not told.
    DoesNotFollow,
}

impl Marking {
    /// Of the answer "there is none".
    pub fn of_none(drill: &Drill) -> Self {
        if drill.near_miss.is_some() { Self::Absent } else { Self::Present }
    }

    /// Before any help is counted.
    pub fn grade(&self) -> Grade {
        match self {
            Self::Sound { is_enough: true, .. } | Self::Absent => Grade::Right,
            Self::Sound { .. } => Grade::Partly,
            Self::Wrong { .. } | Self::Present => Grade::Wrong,
        }
    }

    /// The claims to take back before another try.
    pub fn failed(&self) -> Vec<Candidate> {
        match self {
            Self::Wrong { fault: WhyWrong::Diagnosed(diagnosis), .. } => diagnosis.claims.clone(),
            Self::Wrong { claim, .. } => vec![claim.candidate()],
            _ => Vec::new(),
        }
    }

    /// The technique that the result counts for: in a mixed drill, the one that the learner used.
    pub fn counts_for(&self, drill: &Drill) -> Option<Technique> {
        match (self, drill.task) {
            (Self::Sound { steps, .. }, Task::Mixed(_) | Task::Open) => steps.first().map(|step| step.technique),
            _ => drill.technique(),
        }
    }
}

/// `None` for an answer that says nothing of any open candidate.
pub fn mark(drill: &Drill, answer: &Answer, budget: &Budget) -> Result<Option<Marking>, Stopped> {
    let position = &drill.position;
    let wrong = |claim, fault| Ok(Some(Marking::Wrong { claim, fault }));
    let mut claims = answer.claims();
    let mut entries = claims.iter().filter(|it| it.places() && !drill.shows_marks).map(|it| it.candidate());
    if let Some(clash) = entries.find_map(|entry| errors::clash(position, entry)) {
        return wrong(Claim::Place(clash.claims[0]), WhyWrong::Diagnosed(Box::new(clash)));
    }
    claims.retain(|claim| position.has(claim.candidate()));
    if claims.is_empty() {
        return Ok(None);
    }
    let usual_error = |claim| {
        let diagnosis = diagnose(drill, &claims, claim, budget)?;
        Ok(diagnosis.map_or(WhyWrong::DoesNotFollow, |diagnosis| WhyWrong::Diagnosed(Box::new(diagnosis))))
    };
    let verdict = logic::verdict(&position.puzzle(), budget)?;
    // Nothing proves a false claim, so the solution saves a long search. The learner hears nothing of it.
    if let Verdict::Unique(solution) = &verdict {
        let is_true = |candidate: Candidate| solution[candidate.cell.index()] == candidate.digit;
        if let Some(&failed) = claims.iter().find(|claim| is_true(claim.candidate()) != claim.places()) {
            return wrong(failed, usual_error(failed)?);
        }
    }
    let (target, fair) = accepted(drill, budget)?;
    let sound = logic::sound_techniques(Techniques::ALL, &verdict);
    let cover = Cover::of(position, &claims, sound & fair, budget)?;
    let Some(&failed) = cover.unproven.first() else {
        let missed = cover.missed();
        // The learner's own chain may show less than ours, and without marks nobody lists every removal.
        let is_enough = missed.is_empty()
            || drill.rung == Some(Rung::NoMarks)
            || cover.steps.iter().all(|step| step.technique.properties().many_routes);
        return Ok(Some(Marking::Sound { missed, steps: cover.steps, is_enough }));
    };
    // With a pattern on show or planted, it is luck if some other technique agrees with a misreading of it.
    let is_misread = drill.pattern_on_show().is_some() || drill.near_miss.is_some();
    let others = (sound & worth_naming(target)) - fair;
    let fault = match (usual_error(failed)?, first_to_settle(position, failed, others, budget)?) {
        (fault @ WhyWrong::Diagnosed(_), _) if is_misread => fault,
        (_, Some(step)) => WhyWrong::OtherTechnique(Box::new(step)),
        (fault, None) => fault,
    };
    wrong(failed, fault)
}

/// Marks a pattern and its conclusions, which the judge has found sound and named.
pub fn mark_idea(drill: &Drill, idea: Step, budget: &Budget) -> Result<Option<Marking>, Stopped> {
    let (fair, said) = (accepted(drill, budget)?.1, Answer::from_iter(Claim::all_of(&idea)));
    let right = |step| Ok(Some(Marking::Sound { steps: vec![step], missed: Answer::default(), is_enough: true }));
    if fair.contains(idea.technique) {
        return right(idea);
    }
    // The judge gives the simplest name, and one pattern can have two. A heap of facts is no pattern, whatever it proves.
    let is_it = |step: &Step| {
        Claim::all_of(step).all(|claim| said.has(claim))
            && idea.premises.len() <= 2 * step.premises.len()
            && idea.premises.iter().any(|premise| step.premises.contains(premise))
    };
    let asked = drill.technique().map_or(Techniques::NONE, with_special_cases);
    if let Some(step) = logic::all_steps(&drill.position, asked, budget)?.into_iter().find(is_it) {
        return right(step);
    }
    let fault = WhyWrong::OtherTechnique(Box::new(idea));
    Ok(said.claims().first().map(|&claim| Marking::Wrong { claim, fault }))
}

/// The technique that sets the drill's difficulty, and all those that it takes.
fn accepted(drill: &Drill, budget: &Budget) -> Result<(Technique, Techniques), Stopped> {
    let target = match drill.technique() {
        Some(technique) => technique,
        None => drill.model_answer(budget)?.map_or(Technique::FullHouse, |step| step.technique),
    };
    Ok((target, if let Task::Named(_) = drill.task { with_special_cases(target) } else { as_hard_as(target) }))
}

/// Its whole level, less the harder ones that would excuse a guess.
fn as_hard_as(technique: Technique) -> Techniques {
    Techniques::up_to(technique.level()).filter(|other| other <= technique || !other.properties().excuses_guesses)
}

/// A little beyond the drill. A learner of pairs is not helped by hearing that some long chain agrees with a guess.
fn worth_naming(technique: Technique) -> Techniques {
    match technique.level() {
        Level::Easy | Level::Medium => Techniques::up_to(Level::Hard),
        Level::Hard => Techniques::ALL.filter(|other| other.score() < Score(70)),
        Level::Expert | Level::Extreme => as_hard_as(technique),
    }
}

fn first_to_settle(
    position: &Position,
    claim: Claim,
    techniques: Techniques,
    budget: &Budget,
) -> Result<Option<Step>, Stopped> {
    for technique in techniques.iter() {
        let steps = logic::all_steps(position, Techniques::only(technique), budget)?;
        if let Some(step) = steps.into_iter().find(|step| settles(position, step, claim)) {
            return Ok(Some(step));
        }
    }
    Ok(None)
}
