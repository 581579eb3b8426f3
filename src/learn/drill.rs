//! A drill: a position, what is asked of the learner, and their answer.

use std::collections::BTreeMap;

use super::near_miss::NearMiss;
use super::ramp::Rung;
use crate::board::{Candidate, Position};
use crate::budget::{Budget, Stopped};
use crate::generate::bank;
use crate::logic;
use crate::random::Random;
use crate::step::{Claim, Step, Technique, Techniques, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Named(Technique),
    /// The position was chosen for this technique, but only its level is told.
    Mixed(Technique),
    /// Any position: the simplest step sets the level.
    Open,
}

#[derive(Clone, Debug)]
pub struct Drill {
    pub position: Position,
    pub task: Task,
    /// `None` off the ramp: in a test, a mixed drill or a timed round.
    pub rung: Option<Rung>,
    pub shows_marks: bool,
    /// The instance that a helped rung points to.
    pub given: Option<Box<Step>>,
    /// With one, the position has no true instance.
    pub near_miss: Option<Box<NearMiss>>,
}

/// What a drill on the technique accepts.
pub fn with_special_cases(technique: Technique) -> Techniques {
    technique.properties().special_cases.iter().copied().chain([technique]).collect()
}

impl Drill {
    /// Unaided, with its marks filled in.
    pub fn new(position: Position, task: Task) -> Self {
        Self { position, task, rung: None, shows_marks: true, given: None, near_miss: None }
    }

    /// The `index`th of a seed's endless run. `None` for a technique that has no drills.
    pub fn named(technique: Technique, seed: u64, index: u64) -> Option<Self> {
        Some(Self::new(bank::position(technique, seed, index)?, Task::Named(technique)))
    }

    /// The same, for a technique drawn by lot. `None` if none of them has drills.
    pub fn mixed(among: Techniques, seed: u64, index: u64) -> Option<Self> {
        let techniques: Vec<Technique> = among.iter().filter(|it| it.properties().has_drills).collect();
        let technique = *Random::stream(seed, index).pick(&techniques)?;
        Some(Self { task: Task::Mixed(technique), ..Self::named(technique, seed, index)? })
    }

    /// The technique that the position was chosen for.
    pub fn technique(&self) -> Option<Technique> {
        match self.task {
            Task::Named(technique) | Task::Mixed(technique) => Some(technique),
            Task::Open => None,
        }
    }

    pub fn pattern_on_show(&self) -> Option<&Step> {
        self.given.as_deref().filter(|_| self.rung == Some(Rung::Guided))
    }

    /// What help goes through. It leads to a near miss as it would to an instance, or asking would give the answer away.
    pub fn help(&self, budget: &Budget) -> Result<Option<Step>, Stopped> {
        let Some(miss) = &self.near_miss else { return self.model_answer(budget) };
        let (sighting, flaw) = (&miss.step.frames[0], miss.frame());
        let frames = vec![
            sighting.then(say!("This looks like one. Check every mark that it rests on.")),
            flaw.then(say!("There is none. {}", &flaw.text)),
        ];
        Ok(Some(Step { frames, eureka: None, ..miss.step.clone() }))
    }

    pub fn model_answer(&self, budget: &Budget) -> Result<Option<Step>, Stopped> {
        let asked = self.technique().map_or(Techniques::ALL, Techniques::only);
        let sound = logic::sound_techniques(asked, &logic::verdict(&self.position.puzzle(), budget)?);
        logic::next_step(&self.position, sound, budget)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer(BTreeMap<Candidate, Claim>);

impl FromIterator<Claim> for Answer {
    fn from_iter<I: IntoIterator<Item = Claim>>(claims: I) -> Self {
        let mut answer = Self::default();
        claims.into_iter().for_each(|claim| answer.set(claim));
        answer
    }
}

impl Answer {
    pub fn claims(&self) -> Vec<Claim> {
        self.0.values().copied().collect()
    }

    pub fn has(&self, claim: Claim) -> bool {
        self.0.get(&claim.candidate()) == Some(&claim)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A cell takes one digit, so a placement replaces any other there.
    pub fn set(&mut self, claim: Claim) {
        self.0.retain(|other, said| !(claim.places() && said.places() && other.cell == claim.candidate().cell));
        self.0.insert(claim.candidate(), claim);
    }

    /// Takes back what is said of the candidates that pass the test.
    pub fn withdraw(&mut self, test: impl Fn(&Candidate) -> bool) {
        self.0.retain(|candidate, _| !test(candidate));
    }
}
