//! The next step, and other questions about a game. They can be slow, and put mistakes first:
//! each fails with the [`Advice`] to show in its place.

use super::advice::dead_end;
use super::{Action, Advice, Check, Game, Sheet, check};
use crate::board::{Candidate, Position};
use crate::budget::{Budget, Stopped};
use crate::formats::Understood;
use crate::logic;
use crate::search::Verdict;
use crate::step::phrases::{a, clash_reason};
use crate::step::{Frame, Level, Phrase, Role, Step, Techniques, say};

/// A position with no mistake in it, and the techniques that may be used there.
#[derive(Clone, Debug)]
pub struct SoundPosition {
    pub position: Position,
    pub allowed: Techniques,
    /// The puzzle has several solutions.
    several: bool,
    /// That is because the setter has a rule that we cannot read.
    lacks_a_rule: bool,
}

/// What there is to say of one candidate.
#[derive(Clone, Debug)]
pub enum Why {
    /// It takes no technique.
    Plain(Frame),
    /// One or more, from that position.
    Steps(Position, Vec<Step>),
}

impl SoundPosition {
    pub fn of(game: &Game, allowed: Techniques, budget: &Budget) -> Result<Self, Box<Advice>> {
        let understood = game.understood(budget)?;
        let position = match check(game, budget)? {
            Check::AsTheSetter | Check::NoClash if understood == Understood::No => Err(Advice::SettersRule(understood)),
            Check::AsTheSetter | Check::NoClash if let Some(mistake) = dead_end(game, budget)? => {
                Err(Advice::Mistake(mistake))
            }
            Check::AllRight | Check::AsTheSetter | Check::NoClash => game.sheet().position().ok_or(Advice::NoSolution),
            Check::Solved => Err(Advice::Solved),
            Check::Mistake(mistake) => Err(Advice::Mistake(mistake)),
            Check::NoSolution => Err(Advice::NoSolution),
        }?;
        let verdict = game.verdict(budget)?;
        let (several, lacks_a_rule) = (*verdict == Verdict::Several, understood == Understood::Partly);
        Ok(Self { position, allowed: logic::sound_techniques(allowed, verdict), several, lacks_a_rule })
    }

    pub(super) fn stuck(&self) -> Box<Advice> {
        Box::new(match self.lacks_a_rule {
            true => Advice::SettersRule(Understood::Partly),
            false => Advice::NoTechnique { several: self.several },
        })
    }

    pub fn next_step(&self, budget: &Budget) -> Result<Step, Box<Advice>> {
        logic::next_step(&self.position, self.allowed, budget)?.ok_or_else(|| self.stuck())
    }

    /// The steps that are no challenge in a puzzle of this level: singles, and from Hard on, Medium's patterns too.
    pub fn routine_steps(&self, level: Option<Level>, budget: &Budget) -> Result<logic::SolvePath, Stopped> {
        let top = if level >= Some(Level::Hard) { Level::Medium } else { Level::Easy };
        logic::path(&self.position, self.allowed & Techniques::up_to(top), budget)
    }
}

impl From<Stopped> for Box<Advice> {
    fn from(stopped: Stopped) -> Self {
        Self::new(Advice::Stopped(stopped))
    }
}

/// The simplest reasoning that places or removes a candidate, even one that the player has settled already.
pub fn why(game: &Game, target: Candidate, allowed: Techniques, budget: &Budget) -> Result<Why, Box<Advice>> {
    let sound = SoundPosition::of(game, allowed, budget)?;
    let mut sheet = game.sheet().clone();
    if sheet[target.cell].entry().is_some() {
        sheet.apply(&Action::Erase { cells: vec![target.cell] });
    }
    if let Some(frame) = plain_reason(&sheet, target) {
        return Ok(Why::Plain(frame));
    }
    sheet.apply(&Action::Mark { cells: vec![target.cell], digit: target.digit });
    let position = sheet.position().ok_or(Advice::NoSolution)?;
    let steps = logic::why(&position, target, sound.allowed, budget)?;
    if steps.is_empty() { Err(sound.stuck()) } else { Ok(Why::Steps(position, steps)) }
}

fn plain_reason(sheet: &Sheet, Candidate { cell, digit }: Candidate) -> Option<Frame> {
    if let Some(given) = sheet[cell].value {
        return Some(
            Frame::new(say!("The {} in {} is a given.", given, cell.role(Role::Base))).mark(Role::Base, [cell]),
        );
    }
    let rules = sheet.rules();
    if let Some(marked) = rules.barring_mark(cell.with(digit)).filter(|_| rules.digits().contains(digit)) {
        let text = say!("{} cannot be {}: it is marked as {}.", cell.role(Role::Remove), digit, marked);
        return Some(Frame::new(text).mark(Role::Remove, [cell.with(digit)]));
    }
    let held = sheet.blocker(cell.with(digit))?;
    let house = rules.clash_house(held, cell.with(digit));
    let tie = match house {
        Some(house) => say!("which shares {} with it", house.role(Role::Base)),
        None => say!("and {}", clash_reason(rules, held, cell.with(digit))),
    };
    let text = say!(
        "{} cannot be {}: there is {} in {}, {}.",
        cell.role(Role::Remove),
        digit,
        a(held.digit),
        held.cell.role(Role::Pivot),
        tie
    );
    Some(Frame::new(text).mark(Role::Base, house).mark(Role::Pivot, [held.cell]).mark(Role::Remove, [cell.with(digit)]))
}
