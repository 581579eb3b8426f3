//! Marks an answer against every instance of the technique, and says what kind of wrong a wrong one is.

mod cover;
mod tell;
#[cfg(test)]
pub mod tests;

use self::cover::{Cover, settles};
use super::drill::{Answer, ClaimKind, Drill, Task};
use super::progress::Grade;
use crate::board::{Candidate, Digit, Position};
use crate::budget::{Budget, Stopped};
use crate::logic;
use crate::search::Verdict;
use crate::step::{Level, Score, Step, Technique, Techniques};

#[derive(Clone, Debug, PartialEq)]
pub enum Marking {
    /// Every claim follows from `steps`, of which there is at least one. `missed` is what else they show.
    Sound { steps: Vec<Step>, missed: Answer },
    /// The first claim that fails. One that is false comes before one that is only unproven.
    Wrong { candidate: Candidate, claim: ClaimKind, fault: WhyWrong },
}

#[derive(Clone, Debug, PartialEq)]
pub enum WhyWrong {
    /// The solution says otherwise: it has this digit in the cell.
    False(Digit),
    /// It follows, but by this step, whose technique was not asked for.
    OtherTechnique(Box<Step>),
    DoesNotFollow,
}

impl Marking {
    /// Before any help is counted.
    pub fn grade(&self) -> Grade {
        let has_many_routes = |step: &Step| step.technique.properties().many_routes;
        match self {
            Self::Sound { steps, missed } if missed.is_empty() || steps.iter().all(has_many_routes) => Grade::Right,
            Self::Sound { .. } => Grade::Partly,
            Self::Wrong { .. } => Grade::Wrong,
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
    let claims: Vec<(Candidate, ClaimKind)> =
        answer.claims().filter(|&(candidate, _)| position.has(candidate)).collect();
    if claims.is_empty() {
        return Ok(None);
    }
    let verdict = logic::verdict(&position.puzzle(), budget)?;
    if let Verdict::Unique(solution) = &verdict {
        let truth = |candidate: Candidate| solution[candidate.cell.index()];
        let is_false = |&&(candidate, claim): &&(Candidate, ClaimKind)| {
            (truth(candidate) == candidate.digit) != (claim == ClaimKind::Place)
        };
        if let Some(&(candidate, claim)) = claims.iter().find(is_false) {
            return Ok(Some(Marking::Wrong { candidate, claim, fault: WhyWrong::False(truth(candidate)) }));
        }
    }
    let target = match drill.technique() {
        Some(technique) => technique,
        None => drill.model_answer(budget)?.map_or(Technique::FullHouse, |step| step.technique),
    };
    let sound = logic::sound_techniques(Techniques::ALL, &verdict);
    let fair = sound & if let Task::Named(_) = drill.task { with_special_cases(target) } else { as_hard_as(target) };
    let cover = Cover::of(position, &claims, fair, budget)?;
    Ok(Some(match cover.unproven.first() {
        None => Marking::Sound { missed: cover.missed(), steps: cover.steps },
        Some(&(candidate, claim)) => {
            let other = first_to_settle(position, (candidate, claim), (sound & worth_naming(target)) - fair, budget)?;
            let fault = other.map_or(WhyWrong::DoesNotFollow, |step| WhyWrong::OtherTechnique(Box::new(step)));
            Marking::Wrong { candidate, claim, fault }
        }
    }))
}

fn with_special_cases(technique: Technique) -> Techniques {
    technique.properties().special_cases.iter().copied().chain([technique]).collect()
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
    claim: (Candidate, ClaimKind),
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
