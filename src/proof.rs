//! Checks a step from its premises alone. It imports no finder and never sees the solution.
//!
//! Deny a conclusion. If no candidate can then be picked from every premise without two picks clashing, it is proven.
//! A sum asks for a pick in each of its cells, and for picks that meet its total: digit by digit, if it sets houses
//! against houses. A clue asks for picks that meet its rule's definition.

use thiserror::Error;

use crate::board::{
    Batch, Candidate, Cell, CellSet, ClueId, Digit, Digits, Equation, Extreme, Narrow, Position, Rules,
};
use crate::budget::{Budget, Stopped};
use crate::step::{Claim, Premise, Step};

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum Flaw {
    #[error("it concludes nothing")]
    NoConclusion,
    #[error("it concludes about a candidate that is not there")]
    NotOpen(Candidate),
    #[error("its deadly pattern is not deadly under these rules")]
    NotDeadly,
    #[error("its sum adds up a clue that has no total")]
    NoTotal,
    #[error("it names a clue that is not there")]
    NoClue,
    #[error("a conclusion does not follow from its premises")]
    DoesNotFollow(Candidate),
}

/// Whether the step is proven, unless the budget runs out first: that says nothing either way.
///
/// A deadly premise is taken to be about a puzzle with one solution; that much is for the caller to know.
pub fn check(position: &Position, step: &Step, budget: &Budget) -> Result<Result<(), Flaw>, Stopped> {
    let rules = position.rules();
    let demands = match well_formed(position, step) {
        Ok(demands) => demands,
        Err(flaw) => return Ok(Err(flaw)),
    };
    let start = Picks::none(position);
    let unplaced = step.place.iter().map(|&placed| (placed, start.without(&[placed])));
    let kept = step.remove.iter().map(|&removed| (removed, start.with(rules, removed)));
    for (conclusion, denied) in unplaced.chain(kept) {
        if demands.meet(rules, &denied, budget)?.is_some() {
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
    let mut all = Demands::default();
    for premise in premises {
        let _ = all.add(position, premise);
    }
    let left = Picks::none(position).without(falsehoods);
    let Some(truth) = truth else { return all.meet(rules, &left, budget) };
    let own = all.choices.iter().any(|options| options.contains(&truth)).then_some(truth);
    Ok(all.meet(rules, &left.with(rules, truth), budget)?.map(|picks| picks.into_iter().chain(own).collect()))
}

/// What the premises ask for, unless the step has a flaw that takes no search to see.
fn well_formed(position: &Position, step: &Step) -> Result<Demands, Flaw> {
    if step.place.is_empty() && step.remove.is_empty() {
        return Err(Flaw::NoConclusion);
    }
    if let Some(&gone) = step.place.iter().chain(&step.remove).find(|&&candidate| !position.has(candidate)) {
        return Err(Flaw::NotOpen(gone));
    }
    let mut demands = Demands::default();
    step.premises.iter().try_for_each(|premise| demands.add(position, premise))?;
    Ok(demands)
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

/// By cell: the digits that clash with no pick, and the one that has been picked.
#[derive(Clone)]
struct Picks(Vec<(Digits, Option<Digit>)>);

impl Picks {
    fn none(position: &Position) -> Self {
        Self(position.rules().cells().map(|cell| (position.possible(cell), None)).collect())
    }

    fn left_in(&self, cell: Cell) -> Digits {
        self.0[cell.index()].0
    }

    fn picked_in(&self, cell: Cell) -> Option<Digit> {
        self.0[cell.index()].1
    }

    fn without<'a>(&self, candidates: impl IntoIterator<Item = &'a Candidate>) -> Self {
        let mut left = self.clone();
        candidates.into_iter().for_each(|gone| left.0[gone.cell.index()].0.remove(gone.digit));
        left
    }

    fn with(&self, rules: &Rules, pick: Candidate) -> Self {
        let mut left = self.clone();
        rules.ruled_out_by(pick).for_each(|gone| left.0[gone.cell.index()].0.remove(gone.digit));
        left.0[pick.cell.index()] = (self.left_in(pick.cell) & Digits::only(pick.digit), Some(pick.digit));
        left
    }
}

/// What some premises ask for.
#[derive(Default)]
struct Demands {
    /// One candidate of each is to be picked.
    choices: Vec<Vec<Candidate>>,
    /// Each of their cells is one of the choices too.
    equations: Vec<Equation>,
    /// The open cells of each, as batches, and what is left of its total.
    bounded: Vec<(Vec<Batch>, i32)>,
    /// Those of the equations that hold digit by digit.
    balances: Vec<Equation>,
    /// So is each cell that one of these bears on.
    clues: Vec<ClueId>,
}

impl Demands {
    fn add(&mut self, position: &Position, premise: &Premise) -> Result<(), Flaw> {
        if let Premise::Sum(sum) = premise {
            let equation = sum.equation(position.rules()).ok_or(Flaw::NoTotal)?;
            equation.cells().try_for_each(|cell| self.add(position, &Premise::Cell(cell)))?;
            let (rules, left) = (position.rules(), equation.given(|cell| position.value(cell)));
            if rules.cell_count() <= Narrow::CAPACITY {
                self.bounded.extend((left.terms.len() > 2).then(|| (left.batches(rules), left.total)));
                self.balances.extend(sum.is_balance().then(|| equation.clone()));
            }
            self.equations.push(equation);
        } else if let &Premise::Clue(id) = premise {
            let rules = position.rules();
            rules.shape().clues.get(id.index()).ok_or(Flaw::NoClue)?;
            rules.facts(id).reach.iter().try_for_each(|&cell| self.add(position, &Premise::Cell(cell)))?;
            self.clues.push(id);
        } else {
            self.choices.push(options(position, premise)?);
        }
        Ok(())
    }

    /// Further picks that meet them all, the last made first.
    fn meet(&self, rules: &Rules, picks: &Picks, budget: &Budget) -> Result<Option<Vec<Candidate>>, Stopped> {
        budget.spend((1 + self.choices.len() / 2 + 8 * self.equations.len()) as u64)?;
        if !self.equations.iter().all(|equation| might_meet(rules, equation, picks)) {
            return Ok(None);
        }
        let marks = |cell| picks.left_in(cell);
        let is_in_reach = |(batches, total): &(Vec<Batch>, i32)| {
            Extreme::BOTH.into_iter().all(|extreme| Batch::spare(batches, *total, extreme, &marks) >= Some(0))
        };
        budget.spend(200 * self.balances.len() as u64)?;
        if !self.bounded.iter().all(is_in_reach) || !self.balances.iter().all(|it| might_balance(rules, it, picks)) {
            return Ok(None);
        }
        for &id in &self.clues {
            if !might_hold(rules, id, picks, budget)? {
                return Ok(None);
            }
        }
        let is_left = |option: &&Candidate| picks.left_in(option.cell).contains(option.digit);
        let is_picked = |option: &Candidate| picks.picked_in(option.cell) == Some(option.digit);
        let unmet = self.choices.iter().filter(|options| !options.iter().filter(is_left).any(is_picked));
        let Some(tightest) = unmet.min_by_key(|options| options.iter().filter(is_left).count()) else {
            return Ok(Some(Vec::new()));
        };
        let mut picks_left = picks.clone();
        for option in tightest.iter().filter(is_left) {
            if let Some(mut further) = self.meet(rules, &picks_left.with(rules, *option), budget)? {
                further.push(*option);
                return Ok(Some(further));
            }
            picks_left = picks_left.without([option]);
        }
        Ok(None)
    }
}

/// The rule's plain definition, once each of its cells has a pick. Until then its facts save searching.
fn might_hold(rules: &Rules, id: ClueId, picks: &Picks, budget: &Budget) -> Result<bool, Stopped> {
    let facts = rules.facts(id);
    let mut work = (facts.reach.len() + 8 * facts.sums.len()) as u64;
    let might = if facts.reach.iter().all(|&cell| picks.picked_in(cell).is_some()) {
        rules.placed(rules.clue(id)).holds(|cell| picks.picked_in(cell).map_or(0, Digit::value))
    } else {
        let mut left = Vec::from_iter(facts.reach.iter().map(|&cell| picks.left_in(cell)));
        facts.sums.iter().all(|sum| might_meet(rules, sum, picks))
            && facts.automaton.as_ref().is_none_or(|automaton| automaton.narrow(&mut left, &mut work))
    };
    budget.spend(work).map(|()| might)
}

/// For any digits, the cells of one side that must hold them are no more than those of the other that may.
fn might_balance(rules: &Rules, equation: &Equation, picks: &Picks) -> bool {
    (1..rules.digits().bits()).map(Digits::from_bits).all(|digits| {
        let least = |&(cell, weight): &(Cell, i32)| match picks.left_in(cell) {
            left if weight > 0 => weight * i32::from(left.is_subset(digits)),
            left => weight * i32::from(!(left & digits).is_empty()),
        };
        equation.terms.iter().map(least).sum::<i32>() <= 0
    })
}

/// Exact once each of the equation's cells has a pick. Until then it only saves searching.
fn might_meet(rules: &Rules, equation: &Equation, picks: &Picks) -> bool {
    let equation = equation.given(|cell| picks.picked_in(cell));
    let (groups, mut least, mut most) = (equation.groups(rules), 0, 0);
    for &(ref cells, weight) in &groups {
        let digits = cells.iter().fold(Digits::NONE, |all, &cell| all | picks.left_in(cell));
        if groups.len() == 1 {
            let mut sets = digits.weighing(cells.len(), weight, equation.total);
            return sets.any(|set| cells.iter().all(|&cell| !(picks.left_in(cell) & set).is_empty()));
        }
        let Some(range) = digits.sum_range(cells.len()) else { return false };
        let (a, b) = (weight * *range.start() as i32, weight * *range.end() as i32);
        (least, most) = (least + a.min(b), most + a.max(b));
    }
    (least..=most).contains(&equation.total)
}

impl Claim {
    /// A way to meet the premises that defeats the claim. `None` proves the claim.
    pub fn counterexample(
        self,
        position: &Position,
        premises: &[Premise],
        budget: &Budget,
    ) -> Result<Option<Vec<Candidate>>, Stopped> {
        match self {
            Self::Place(entry) => counterexample(position, premises, None, &[entry], budget),
            Self::Remove(victim) => counterexample(position, premises, Some(victim), &[], budget),
        }
    }
}
