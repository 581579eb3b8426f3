//! Marks the cells that the reader says form a pattern.

use std::collections::BTreeSet;

use super::{Outcome, Question, Remark, WORK, source};
use crate::board::{Cell, Digits, Position};
use crate::budget::{Budget, Stopped};
use crate::judge::{Idea, Verdict, all_options, judge, options, tell};
use crate::logic;
use crate::step::phrases::{and, number, or};
use crate::step::{Frame, Phrase, Premise, Role, Step, Techniques, Text, say};

/// The rest of a larger pattern is given.
const MOST_PICKS: usize = 4;

#[derive(Clone, Debug)]
pub struct Pattern {
    /// Those of the question's own step, the given ones first.
    cells: Vec<Cell>,
    /// Every instance on the board, since another may reach the same conclusion.
    instances: Vec<Step>,
}

/// The cells that a step rests on, in the order of its premises.
pub fn cells(position: &Position, step: &Step) -> Vec<Cell> {
    let of = |premise: &Premise| match premise {
        Premise::Deadly(pattern) => pattern.iter().map(|&(cell, _)| cell).collect(),
        _ => options(position, premise).iter().map(|option| option.cell).collect::<Vec<_>>(),
    };
    let mut met = BTreeSet::new();
    step.premises.iter().flat_map(of).filter(|&cell| met.insert(cell)).collect()
}

impl Pattern {
    pub fn new(position: &Position, step: &Step, budget: &Budget) -> Result<Self, Stopped> {
        let mut instances = logic::all_steps(position, Techniques::only(step.technique), budget)?;
        instances.insert(0, step.clone());
        Ok(Self { cells: cells(position, step), instances })
    }

    pub fn wanted(&self) -> usize {
        self.cells.len().min(MOST_PICKS)
    }

    fn given(&self) -> &[Cell] {
        &self.cells[..self.cells.len() - self.wanted()]
    }

    pub fn prompt(&self, deed: Text) -> Frame {
        let (all, wanted) = (number(self.cells.len()), number(self.wanted()));
        let text = match self.given().len() {
            0 => say!("The pattern that {} has {} cells. Pick them.", deed, all),
            given => {
                let shaded = say!("{} {} shaded", number(given), if given == 1 { "is" } else { "are" });
                let text = "The pattern that {} has {} cells, of which {}. Pick the other {}.";
                say!(text, deed, all, shaded.role(Role::Base), wanted)
            }
        };
        Frame::new(text).mark(Role::Base, self.given().iter().copied())
    }

    /// `None` until enough are picked. After a wrong answer, only the picks that belong are kept.
    pub fn pick(&self, question: &Question, cell: Cell, picked: &mut Vec<Cell>) -> Option<Remark> {
        match picked.iter().position(|&other| other == cell) {
            Some(place) => _ = picked.remove(place),
            None if self.given().contains(&cell) => {}
            None => picked.push(cell),
        }
        let remark = (picked.len() == self.wanted()).then(|| self.mark(question, &[self.given(), picked].concat()))?;
        picked.retain(|cell| self.cells.contains(cell));
        Some(remark)
    }

    fn mark(&self, question: &Question, chosen: &[Cell]) -> Remark {
        let (position, step) = (question.position(), &question.step);
        let claim = source::claim(step, &question.task);
        let is_chosen = |step: &&Step| BTreeSet::from_iter(&cells(position, step)) == BTreeSet::from_iter(chosen);
        let mut instances = self.instances.iter().filter(is_chosen);
        if let Some(instance) = instances.find(|instance| question.test(&instance.premises, claim).is_ok()) {
            return Remark::right(instance.frames[0].clone());
        }
        let picture = |text| question.exhibit.picture.then(text).mark(Role::Base, chosen.iter().copied());
        let facts = facts(position, step, chosen);
        let odd: Vec<Cell> = chosen.iter().copied().filter(|cell| !self.cells.contains(cell)).collect();
        let kept = match self.wanted() - odd.len() {
            0 => say!("Start again."),
            count => say!("You keep the {} that {}.", number(count), if count == 1 { "belongs" } else { "belong" }),
        };
        let misfit = odd.iter().find_map(|&cell| misfit(position, step, &facts, cell));
        let frame = match (misfit, question.test(&facts, claim)) {
            (Some(reason), _) => picture(say!("{} {}", reason, kept)),
            (None, Err(picks)) => {
                let frame = tell::refuted(picture(say!("Your cells do not prove it.")), &picks, claim);
                frame.then(say!("{} {}", &frame.text, kept))
            }
            (None, Ok(())) if step.technique.properties().many_routes => {
                return Remark::right(picture(say!("Your cells prove it, by a route of their own.")));
            }
            (None, Ok(())) => {
                let idea = Idea { premises: facts, claims: vec![claim], ..Idea::default() };
                let text = match judge(position, &idea, &Budget::new(WORK)) {
                    Ok(Verdict::Sound(found)) if found.step.technique != step.technique => {
                        say!("Your cells do prove it, but by another technique: {}.", found.step.technique.name())
                    }
                    _ => say!("Your cells do prove it, but by other reasoning."),
                };
                let text = say!("{} Look for the {}. {}", text, step.technique.name(), kept);
                return Remark::new(Outcome::Aside, "Another way", picture(text));
            }
        };
        Remark::new(Outcome::Wrong, "Not those", frame.mark(Role::Conflict, odd))
    }
}

/// The digits that a step speaks of.
fn digits(position: &Position, step: &Step) -> Digits {
    all_options(position, &step.premises).iter().map(|option| option.digit).collect()
}

/// All that is known within some cells, of the kinds that the step uses.
fn facts(position: &Position, step: &Step, chosen: &[Cell]) -> Vec<Premise> {
    let (mut facts, digits) = (Vec::new(), digits(position, step));
    if step.premises.iter().any(|premise| matches!(premise, Premise::Cell(_))) {
        facts.extend(chosen.iter().copied().map(Premise::Cell));
    }
    if step.premises.iter().any(|premise| matches!(premise, Premise::House(..))) {
        let all = position.rules().houses().flat_map(|house| digits.iter().map(move |it| Premise::House(house, it)));
        facts.extend(all.filter(|fact| options(position, fact).iter().all(|option| chosen.contains(&option.cell))));
    }
    let is_within = |premise: &&Premise| matches!(premise, Premise::Deadly(pattern) if pattern.iter().all(|(cell, _)| chosen.contains(cell)));
    facts.extend(step.premises.iter().filter(is_within).cloned());
    facts
}

/// A plain reason why a cell has no part in the pattern, if there is one.
fn misfit(position: &Position, step: &Step, facts: &[Premise], cell: Cell) -> Option<Text> {
    if let Some(Premise::Deadly(pattern)) = step.premises.iter().find(|it| matches!(it, Premise::Deadly(_)))
        && !facts.iter().any(|fact| matches!(fact, Premise::Deadly(_)))
    {
        return Some(say!("Your cells make no deadly rectangle on {}.", and(pattern.first()?.1)));
    }
    let (digits, named) = (digits(position, step), cell.role(Role::Conflict));
    let shared = digits & position.candidates(cell);
    let is_used = |fact: &Premise| options(position, fact).iter().any(|option| option.cell == cell);
    if position.value(cell).is_some() {
        Some(say!("{} is already filled.", named))
    } else if shared.is_empty() {
        Some(say!("{} has no {}, and the pattern is made of those.", named, or(digits)))
    } else {
        let text = "Every house of {} has a place for {} outside your cells, so nothing is forced there.";
        (!facts.iter().any(is_used)).then(|| say!(text, named, or(shared)))
    }
}
