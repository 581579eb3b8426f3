//! Finders report to a sink, so that one search serves hints, ratings and listings.

use rustc_hash::{FxHashMap, FxHashSet};

use super::effects::Effects;
use super::explanation::Explanation;
use crate::board::{Candidate, CellSet, Digit, Rules};
use crate::budget::{Budget, Stopped};
use crate::step::{Score, Step, Technique};

/// A step that a finder found, with its explanation if one was wanted.
#[derive(Clone)]
pub struct Found {
    pub technique: Technique,
    /// How long it is among instances of its technique; 0 where all are alike.
    pub size: usize,
    pub effects: Effects,
    pub step: Option<Box<Step>>,
}

impl Found {
    pub fn into_step(self) -> Option<Step> {
        self.step.map(|step| *step)
    }
}

/// Why a finder should go no further.
#[derive(Clone, Copy, Debug)]
pub enum Halt {
    Enough,
    Stopped(Stopped),
}

impl From<Stopped> for Halt {
    fn from(stopped: Stopped) -> Self {
        Self::Stopped(stopped)
    }
}

pub type Flow = Result<(), Halt>;

#[derive(Clone, Copy)]
pub struct Want {
    /// Every instance, and not just the shortest.
    pub all: bool,
    /// With premises and frames. A rating pays for no prose.
    pub explained: bool,
    /// Only instances that place this candidate or take it off the board.
    pub target: Option<Candidate>,
    /// In a listing, only instances that score no more than this.
    pub hardest: Option<Score>,
}

impl Want {
    pub const UNEXPLAINED: Self = Self { all: false, explained: false, target: None, hardest: None };
    pub const EXPLAINED: Self = Self { explained: true, ..Self::UNEXPLAINED };
    pub const ALL: Self = Self { all: true, ..Self::EXPLAINED };
}

/// Collects the instances of one technique.
pub struct Sink<'a> {
    pub technique: Technique,
    pub budget: &'a Budget,
    rules: &'a Rules,
    want: Want,
    found: Vec<Found>,
    listed: Option<Box<Listed>>,
    /// An instance that is explained even though the rest are not.
    sought: Option<&'a Found>,
}

/// No instance that is listed by its score is longer.
const LONGEST: usize = 128;

/// What a listing holds so far.
#[derive(Default)]
struct Listed {
    effects: FxHashSet<Effects>,
    shortest: FxHashMap<(Candidate, bool), usize>,
    /// The least size that scores too much to be wanted.
    too_long: Option<usize>,
}

impl<'a> Sink<'a> {
    pub fn new(technique: Technique, rules: &'a Rules, want: Want, budget: &'a Budget) -> Self {
        let listed = want.all.then(|| {
            let too_long = want.hardest.and_then(|most| (0..=LONGEST).find(|&size| technique.score_at(size) > most));
            Box::new(Listed { too_long, ..Listed::default() })
        });
        Self { technique, budget, rules, want, found: Vec::new(), listed, sought: None }
    }

    #[must_use]
    pub fn explaining(self, sought: &'a Found) -> Self {
        Self { sought: Some(sought), ..self }
    }

    /// Reports an instance from a finder that meets the shortest first, and halts it if one is enough.
    pub fn offer(&mut self, size: usize, effects: Effects, tell: impl FnOnce(&Effects) -> Explanation) -> Flow {
        self.consider(size, effects, tell);
        self.enough()
    }

    /// Reports an instance from a finder that may yet meet a shorter one.
    pub fn consider(&mut self, size: usize, effects: Effects, tell: impl FnOnce(&Effects) -> Explanation) {
        let mut tell = Some(tell);
        self.weigh(size, effects, &mut |effects| tell.take().expect("an instance is told once")(effects));
    }

    /// Not generic, so that it is compiled once and not for every finder.
    fn weigh(&mut self, size: usize, mut effects: Effects, tell: &mut dyn FnMut(&Effects) -> Explanation) {
        if effects.is_empty() || !self.would_take(size) || !self.settles_target(&effects) {
            return;
        }
        effects.remove.sort_unstable();
        effects.remove.dedup();
        match &mut self.listed {
            Some(listed) => {
                if !listed.admit(size, &effects) {
                    return;
                }
            }
            None => self.found.clear(),
        }
        let technique = self.technique;
        let is_sought = self.sought.is_some_and(|sought| sought.size == size && sought.effects == effects);
        let step = (self.want.explained || is_sought).then(|| {
            let Explanation { premises, nudge, frames, eureka } = tell(&effects);
            let (Effects { place, remove }, score) = (effects.clone(), technique.score_at(size));
            Box::new(Step { technique, score, place, remove, premises, nudge, frames, eureka })
        });
        self.found.push(Found { technique, size, effects, step });
    }

    fn settles_target(&self, effects: &Effects) -> bool {
        self.want.target.is_none_or(|target| effects.remove.contains(&target))
            || effects.place.iter().any(|&placed| self.wants_placed(placed))
    }

    /// Whether placing this candidate could be of use.
    pub fn wants_placed(&self, placed: Candidate) -> bool {
        self.want.target.is_none_or(|target| placed == target || self.rules.clash(placed, target))
    }

    pub fn is_listing(&self) -> bool {
        self.want.all
    }

    /// Whether removing this candidate could be of use, for the finders that start from their victims.
    pub fn wants(&self, victim: Candidate) -> bool {
        self.want.target.is_none_or(|target| target == victim)
    }

    /// Those of the cells from which removing `digit` could be of use.
    pub fn wanted_among<S: CellSet>(&self, digit: Digit, cells: S) -> S {
        match self.want.target {
            Some(target) if target.digit == digit => cells & S::only(target.cell),
            Some(_) => S::EMPTY,
            None => cells,
        }
    }

    /// Whether an instance of this size could be of use.
    pub fn would_take(&self, size: usize) -> bool {
        match &self.listed {
            Some(listed) => listed.too_long.is_none_or(|too_long| size < too_long),
            None => self.found.first().is_none_or(|best| size < best.size),
        }
    }

    /// Halts if one instance is wanted and there is one.
    pub fn enough(&self) -> Flow {
        if self.want.all || self.found.is_empty() { Ok(()) } else { Err(Halt::Enough) }
    }

    /// What was found, shortest first.
    pub fn finish(mut self) -> Vec<Found> {
        if let Some(listed) = &self.listed {
            self.found.retain(|found| found.effects.conclusions().any(|c| listed.shortest[&c] == found.size));
            self.found.sort_by_key(|found| found.size);
        }
        self.found
    }
}

impl Listed {
    /// A fixed pattern is listed unless another has the very same conclusions. Anything with a length, of which
    /// there can be thousands, is listed only if it is the shortest way to some conclusion.
    fn admit(&mut self, size: usize, effects: &Effects) -> bool {
        let mut shortest_yet = false;
        for conclusion in effects.conclusions() {
            let shortest = self.shortest.entry(conclusion).or_insert(usize::MAX);
            shortest_yet |= size < *shortest;
            *shortest = size.min(*shortest);
        }
        let new_pattern = size == 0 && self.effects.insert(effects.clone());
        shortest_yet || new_pattern
    }
}
