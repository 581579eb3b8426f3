//! Whether one move was right, and whether a player could have seen that it was.

use std::cell::{OnceCell, RefCell};
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::Label;
use crate::board::{Candidate, Digit, Digits, Equation, Position};
use crate::budget::{Budget, Stopped};
use crate::game::{Game, Sheet};
use crate::logic::{self, Reach};
use crate::search::{self, Verdict};
use crate::step::{Claim, Level, Step, Techniques};

/// The most work on one question about one move.
pub const WORK: u64 = 30_000_000;
/// How much a player is credited with holding in their head: see [`effort`].
const MOST_EFFORT: usize = 4;
/// How far the simplest path is followed in search of a move's reason: enough for a whole 9x9.
const MOST_STEPS: usize = 81;

/// What each cell holds or can hold, and a candidate with whether it is claimed to be true.
type Question = (Vec<(Option<Digit>, Digits)>, Candidate, bool);

pub struct Judge<'a> {
    start: &'a Position,
    /// The digits of the simplest path and of the short one, each in its order.
    own_orders: OnceCell<[Vec<Candidate>; 2]>,
    /// A long game makes the same claims on the same boards again and again. `None` where the work ran out.
    routes: RefCell<FxHashMap<Question, Option<Vec<Step>>>>,
    verdict: &'a Verdict,
    allowed: Techniques,
    budget: &'a Budget,
}

impl<'a> Judge<'a> {
    pub fn new(game: &'a Game, allowed: Techniques, budget: &'a Budget) -> Result<Self, Stopped> {
        let verdict = budget.at_most(Budget::LOGIC, |budget| game.verdict(budget))?.ok_or(Stopped::OutOfBudget)?;
        let allowed = logic::sound_techniques(allowed, verdict);
        Ok(Self {
            start: game.start(),
            own_orders: OnceCell::new(),
            routes: RefCell::default(),
            verdict,
            allowed,
            budget,
        })
    }

    /// The sheet less its mistakes. Where there is no one solution to tell them by, `None` if it has any.
    pub fn sound_position(&self, sheet: &Sheet) -> Result<Option<Position>, Stopped> {
        let Verdict::Unique(solution) = self.verdict else {
            let Some(position) = sheet.position() else { return Ok(None) };
            return Ok(self.is_open(&position)?.then_some(position));
        };
        let mut mended = sheet.clone();
        for (square, &truth) in mended.squares.iter_mut().zip(solution) {
            square.value = square.value.filter(|&digit| digit == truth && !square.trial);
            square.struck.remove(truth);
            square.barred.remove(truth);
        }
        Ok(mended.position())
    }

    /// A position that is too hard to settle gets the benefit of the doubt.
    fn is_open(&self, position: &Position) -> Result<bool, Stopped> {
        let solutions = self.budget.at_most(WORK, |budget| search::count(position, 1, budget))?;
        Ok(solutions.is_none_or(|solutions| solutions.count > 0))
    }

    pub fn is_wrong(&self, position: &Position, claim: Claim) -> Result<bool, Stopped> {
        let (Candidate { cell, digit }, placed) = (claim.candidate(), claim.places());
        if let Verdict::Unique(solution) = self.verdict {
            return Ok((solution[cell.index()] == digit) != placed);
        }
        if position.value(cell).is_some() {
            return Ok(false);
        }
        let mut after = position.clone();
        claim.apply(&mut after);
        Ok(placed && !position.has(claim.candidate()) || !self.is_open(&after)?)
    }

    pub fn simplest(&self, position: &Position) -> Result<Option<Step>, Stopped> {
        Ok(self.budget.at_most(WORK, |budget| logic::next_step(position, self.allowed, budget))?.flatten())
    }

    /// Right claims that were made at once are as hard as the hardest of them.
    pub fn justify_all(&self, position: &Position, claims: &[Claim]) -> Result<(Label, Vec<Step>), Stopped> {
        let mut hardest = None;
        for &claim in claims.iter().filter(|claim| position.has(claim.candidate())) {
            let Some(route) = self.remembered_route(position, claim)? else {
                return Ok((Label::Undecided, Vec::new()));
            };
            match route.iter().map(|step| step.technique).max() {
                Some(technique) if hardest.as_ref().is_some_and(|&(other, _)| other >= technique) => {}
                Some(technique) => hardest = Some((technique, route)),
                None => return Ok((Label::Leap, Vec::new())),
            }
        }
        Ok(hardest.map_or((Label::Leap, Vec::new()), |(technique, route)| (Label::Justified(technique), route)))
    }

    /// Forcing nets are left out: they justify any lucky guess.
    fn fair(&self) -> Techniques {
        self.allowed & Techniques::up_to(Level::Expert)
    }

    fn remembered_route(&self, position: &Position, claim: Claim) -> Result<Option<Vec<Step>>, Stopped> {
        let cells = position.rules().cells().map(|cell| (position.value(cell), position.candidates(cell)));
        let question = (cells.collect(), claim.candidate(), claim.places());
        Ok(match self.routes.borrow_mut().entry(question) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(new) => {
                new.insert(self.budget.at_most(WORK, |budget| self.route(position, claim, budget))?).clone()
            }
        })
    }

    /// The steps that justify a claim. None if it is a leap.
    fn route(&self, position: &Position, claim: Claim, budget: &Budget) -> Result<Vec<Step>, Stopped> {
        let (target, allowed, is_true) = (claim.candidate(), self.fair(), claim.places());
        let reach = Reach { path: MOST_STEPS, reasons: MOST_EFFORT + 1, is_true };
        let route = logic::why_within(position, target, allowed, reach, budget)?;
        if !route.steps.is_empty() && effort(&route.steps) <= MOST_EFFORT {
            return Ok(route.steps);
        }
        // That route takes every single first. A player may well pass those by, and see one pattern that does it.
        let is_small = position.rules().size() <= 9;
        let is_hard = route.level.map_or(is_small, |level| level >= Level::Hard || is_small && !is_true);
        let patterns = (allowed & Techniques::up_to(if is_hard { Level::Hard } else { Level::Medium }))
            .filter(|it| !it.properties().places || it.level() > Level::Easy);
        let is_shown = |after: &Position| !after.has(target) || is_single(after, claim);
        if let Some(step) = logic::step_towards(position, patterns, &is_shown, budget)? {
            let (mut after, mut steps) = (position.clone(), vec![step]);
            steps[0].apply(&mut after);
            if after.has(target) {
                steps.extend(logic::why(&after, target, allowed, budget)?);
            }
            if effort(&steps) <= MOST_EFFORT {
                return Ok(steps);
            }
        }
        // However long the way to the next digit is, there was no shorter one to take.
        if route.is_next {
            return Ok(route.steps);
        }
        if is_true && self.is_in_turn(position, target)? {
            return logic::why(position, target, allowed, budget);
        }
        Ok(Vec::new())
    }

    /// Whether one of the program's own paths places the digit, and all that it places first is on the board.
    fn is_in_turn(&self, position: &Position, entry: Candidate) -> Result<bool, Stopped> {
        if self.own_orders.get().is_none() {
            let order = |find: fn(&Position, Techniques, &Budget) -> logic::SolvePath| {
                let path = self.budget.at_most(WORK, |budget| Ok(find(self.start, self.fair(), budget)))?;
                Ok(path.into_iter().flat_map(|path| path.steps).flat_map(|step| step.place).collect())
            };
            _ = self.own_orders.set([order(logic::path_so_far)?, order(logic::short_path_so_far)?]);
        }
        let next = |order: &Vec<Candidate>| order.iter().copied().find(|it| position.value(it.cell).is_none());
        Ok(self.own_orders.get().into_iter().flatten().any(|order| next(order) == Some(entry)))
    }

    /// The steps, however many, that show the first of the claims which no short route does.
    pub fn long_way(&self, position: &Position, claims: &[Claim]) -> Result<Vec<Step>, Stopped> {
        for &claim in claims.iter().filter(|claim| position.has(claim.candidate())) {
            if self.justify_all(position, &[claim])?.0 == Label::Leap {
                return logic::why(position, claim.candidate(), self.allowed, self.budget);
            }
        }
        Ok(Vec::new())
    }
}

/// The weight of the steps before the last, none of which the player wrote down. Passing over an entry is less
/// usual than keeping a pair or a cage's combinations in mind.
fn effort(route: &[Step]) -> usize {
    let weight = |step: &Step| match step.technique.level() {
        Level::Easy if step.place.is_empty() => 1,
        Level::Medium => 1,
        Level::Easy | Level::Hard => 2,
        Level::Expert | Level::Extreme => 3,
    };
    route.iter().rev().skip(1).map(weight).sum()
}

/// Whether the claim places the last candidate of its cell, its digit's last in some house, or what a sum still lacks.
pub fn is_single(position: &Position, claim: Claim) -> bool {
    let Claim::Place(entry) = claim else { return false };
    let value = |cell| if cell == entry.cell { Some(entry.digit) } else { position.value(cell) };
    let mut sums = position.rules().clues_of(entry.cell).flat_map(|(id, _)| &position.rules().facts(id).sums);
    logic::is_single(position, entry) || position.has(entry) && sums.any(|sum| sum.given(value) == Equation::default())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::step::Technique;

    #[test]
    fn the_combinations_of_a_few_cages_can_be_kept_in_mind() {
        let position = crate::formats::puzzle_line::read(crate::game::tests::KILLER).unwrap();
        let steps = logic::all_steps(&position, Techniques::only(Technique::CageCombinations), &Budget::unlimited());
        assert_eq!(effort(&steps.unwrap()[..4]), 3);
    }
}
