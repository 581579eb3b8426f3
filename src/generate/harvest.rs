//! Gathers drill positions from the paths of fresh puzzles.

use std::collections::BTreeMap;

use super::dig::Digger;
use super::{Symmetry, grid};
use crate::board::{Position, Rules};
use crate::budget::{Budget, Stopped};
use crate::logic;
use crate::random::Random;
use crate::step::{DRILLED, Level, Technique, Techniques};

/// How many different puzzles to keep for each technique.
pub const QUOTA: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// The technique is the simplest that applies.
    Needed,
    /// It applies under its own name, though a simpler one of its level does too.
    Present,
}

pub type Finds = BTreeMap<Technique, (Fit, Position)>;

/// The best drills so far, at most one from a puzzle for each technique.
#[derive(Default)]
pub struct Harvest {
    pub drills: BTreeMap<Technique, Vec<(Fit, Position)>>,
}

impl Harvest {
    pub fn add(&mut self, finds: Finds) {
        for (technique, find) in finds {
            let drills = self.drills.entry(technique).or_default();
            drills.push(find);
            drills.sort_by_key(|(fit, _)| *fit);
            drills.truncate(QUOTA);
        }
    }

    /// The techniques that are short of their quota.
    pub fn lacking(&self) -> Techniques {
        DRILLED.filter(|technique| self.drills.get(&technique).is_none_or(|drills| drills.len() < QUOTA))
    }
}

/// The drills on the path of the `index`th puzzle of a seed. Only `lacking` techniques are sought off the path.
pub fn search(seed: u64, index: u64, lacking: Techniques, budget: &Budget) -> Result<Finds, Stopped> {
    let (rules, mut random, mut finds) = (Rules::classic(), Random::stream(seed, index), Finds::new());
    let Some(solution) = grid::random(&rules, &mut random, budget)? else { return Ok(finds) };
    let mut digger = Digger::new(rules, &solution, Symmetry::HalfTurn, &mut random, budget);
    digger.dig_while_unique()?;
    let mut position = digger.puzzle();
    let easy = Techniques::of_level(Level::Easy);
    loop {
        if lacking & easy == Techniques::NONE {
            position = logic::advance(&position, easy, budget)?;
        }
        let Some(step) = logic::next_step(&position, DRILLED, budget)? else { return Ok(finds) };
        let level = Techniques::of_level(step.technique.level());
        if finds.get(&step.technique).is_none_or(|(fit, _)| *fit == Fit::Present) {
            finds.insert(step.technique, (Fit::Needed, position.clone()));
        }
        for technique in (lacking & level).iter() {
            if !finds.contains_key(&technique) && applies_by_its_own_name(&position, technique, budget)? {
                finds.insert(technique, (Fit::Present, position.clone()));
            }
        }
        step.apply(&mut position);
    }
}

fn applies_by_its_own_name(position: &Position, technique: Technique, budget: &Budget) -> Result<bool, Stopped> {
    let no_harder = Techniques::of_level(technique.level()).filter(|other| other <= technique);
    Ok(logic::next_technique(position, Techniques::only(technique), budget)?.is_some()
        && logic::all_steps(position, no_harder, budget)?.iter().any(|step| step.technique == technique))
}
