//! Checks a step from its premises alone. It imports no finder and never sees the solution.
//!
//! Deny a conclusion. If no candidate can then be picked from every premise without two picks clashing, it is proven.
//! A sum asks for a pick in each of its cells, and for picks that meet its total.

use thiserror::Error;

use crate::board::{Candidate, Cell, Digit, Digits, Equation, Position, Rules};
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
    #[error("its sum adds up a clue that has no total")]
    NoTotal,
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
    let unplaced = step.place.iter().map(|&placed| (placed, premises.narrowed(|other| other != placed)));
    let kept = step.remove.iter().map(|&removed| (removed, premises.supposing(rules, removed)));
    for (conclusion, denied) in unplaced.chain(kept) {
        if denied.pick(rules, budget)?.is_some() {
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
    let left = all.narrowed(|option| !falsehoods.contains(&option));
    let Some(truth) = truth else { return left.pick(rules, budget) };
    let own = left.choices.iter().any(|options| options.contains(&truth)).then_some(truth);
    Ok(left.supposing(rules, truth).pick(rules, budget)?.map(|picks| picks.into_iter().chain(own).collect()))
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

/// What some premises still ask for.
#[derive(Default)]
struct Demands {
    /// One candidate of each is to be picked.
    choices: Vec<Vec<Candidate>>,
    /// Each of their cells is one of the choices too.
    equations: Vec<Equation>,
}

impl Demands {
    fn add(&mut self, position: &Position, premise: &Premise) -> Result<(), Flaw> {
        if let Premise::Sum(sum) = premise {
            let equation = sum.equation(position.rules()).ok_or(Flaw::NoTotal)?;
            equation.cells().try_for_each(|cell| self.add(position, &Premise::Cell(cell)))?;
            self.equations.push(equation);
        } else {
            self.choices.push(options(position, premise)?);
        }
        Ok(())
    }

    fn narrowed(&self, keep: impl Fn(Candidate) -> bool) -> Self {
        let kept = |options: &Vec<Candidate>| options.iter().copied().filter(|&option| keep(option)).collect();
        Self { choices: self.choices.iter().map(kept).collect(), equations: self.equations.clone() }
    }

    /// What is still to be met once `pick` is true.
    fn supposing(&self, rules: &Rules, pick: Candidate) -> Self {
        let mut left = self.narrowed(|other| !rules.clash(pick, other));
        left.choices.retain(|options| !options.contains(&pick));
        for equation in &mut left.equations {
            *equation = equation.given(|cell| (cell == pick.cell).then_some(pick.digit));
        }
        left
    }

    /// Exact once the equation has no cell left. Until then it only saves searching.
    fn might_meet(&self, rules: &Rules, equation: &Equation) -> bool {
        let in_cell = |cell: Cell| {
            let own = self.choices.iter().filter(|options| options.iter().all(|option| option.cell == cell));
            own.fold(rules.digits(), |digits, options| digits & options.iter().map(|option| option.digit).collect())
        };
        let (groups, mut least, mut most) = (equation.groups(rules), 0, 0);
        for &(ref cells, weight) in &groups {
            let each: Vec<Digits> = cells.iter().map(|&cell| in_cell(cell)).collect();
            let digits = each.iter().fold(Digits::NONE, |all, &own| all | own);
            if groups.len() == 1 && weight.abs() == 1 {
                let mut sets = digits.combinations(cells.len(), equation.total * weight);
                return sets.any(|set| each.iter().all(|&own| !(own & set).is_empty()));
            }
            let Some(range) = digits.sum_range(cells.len()) else { return false };
            let (a, b) = (weight * *range.start() as i32, weight * *range.end() as i32);
            (least, most) = (least + a.min(b), most + a.max(b));
        }
        (least..=most).contains(&equation.total)
    }

    fn pick(&self, rules: &Rules, budget: &Budget) -> Result<Option<Vec<Candidate>>, Stopped> {
        budget.spend((self.choices.len() * (1 + self.equations.len())) as u64)?;
        if !self.equations.iter().all(|equation| self.might_meet(rules, equation)) {
            return Ok(None);
        }
        let Some(tightest) = self.choices.iter().min_by_key(|it| it.len()) else { return Ok(Some(Vec::new())) };
        for &option in tightest {
            if let Some(mut picks) = self.supposing(rules, option).pick(rules, budget)? {
                picks.push(option);
                return Ok(Some(picks));
            }
        }
        Ok(None)
    }
}
