//! A board in a lesson: a position, a picture drawn on it, and perhaps a step for the engine to find there.

use super::LessonError;
use crate::board::{Candidate, Cell, Digit, Notation, Position, Rules};
use crate::budget::{Budget, Stopped};
use crate::formats::{library_line, puzzle_line};
use crate::judge::concludes;
use crate::logic;
use crate::step::{Claim, Frame, Link, Role, Step, Target, Technique, Techniques};

const ROLES: [(&str, Role); 16] = [
    ("focus", Role::Focus),
    ("base", Role::Base),
    ("cover", Role::Cover),
    ("fin", Role::Fin),
    ("pivot", Role::Pivot),
    ("colour-a", Role::ColourA),
    ("colour-b", Role::ColourB),
    ("colour-c", Role::ColourC),
    ("colour-d", Role::ColourD),
    ("either", Role::Either),
    ("on", Role::On),
    ("off", Role::Off),
    ("assumed", Role::Assumed),
    ("conflict", Role::Conflict),
    ("place", Role::Place),
    ("remove", Role::Remove),
];

#[derive(Clone, Debug)]
pub struct Exhibit {
    pub position: Position,
    pub shows_marks: bool,
    /// A lesson's own has no words, since the page has those.
    pub picture: Frame,
    pub example: Option<Example>,
    /// What the learner is to do here.
    pub deed: Option<Deed>,
}

#[derive(Clone, Copy, Debug)]
pub enum Deed {
    /// Say what follows from the example, before being shown.
    Conclude,
    /// Build the example's pattern first.
    Find,
    /// Finish the board.
    Fill,
    /// Colour so many marks, starting from this one.
    Colour(Candidate, usize),
    /// Say whether two marks are strongly linked.
    Link([Candidate; 2]),
}

/// Enough to pick out one step. Its pictures and words are the engine's, so they are always those of a real hint.
#[derive(Clone, Copy, Debug)]
pub struct Example {
    pub technique: Technique,
    pub conclusion: Claim,
}

impl Exhibit {
    /// Reads lines of `name: value`, the position first.
    pub(super) fn parse(lines: &str) -> Result<Self, LessonError> {
        let mut fields = lines.lines().map(|line| line.split_once(": ").ok_or_else(|| not(line, "`name: value`")));
        let Some(("position", line)) = fields.next().transpose()? else {
            return Err(LessonError("a board must begin with its position".to_owned()));
        };
        let read = if line.starts_with(':') { library_line::read } else { puzzle_line::read };
        let position = read(line).map_err(|fault| LessonError(fault.to_string()))?;
        let mut exhibit = Self { position, shows_marks: true, picture: Frame::default(), example: None, deed: None };
        for field in fields {
            let (name, value) = field?;
            exhibit.set(name, value)?;
        }
        Ok(exhibit)
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), LessonError> {
        let rules = self.position.rules();
        match name {
            "marks" if value == "hidden" => self.shows_marks = false,
            "example" | "question" | "find" => {
                self.example =
                    Some(read_example(rules, value).ok_or_else(|| not(value, "a technique and its conclusion"))?);
                self.deed = (name != "example").then_some(if name == "find" { Deed::Find } else { Deed::Conclude });
            }
            "fill" if value == "all" => self.deed = Some(Deed::Fill),
            "colour" => {
                let read =
                    |(start, marks): (_, &str)| Some(Deed::Colour(read_candidate(rules, start)?, marks.parse().ok()?));
                self.deed =
                    Some(value.split_once(' ').and_then(read).ok_or_else(|| not(value, "a candidate and a count"))?);
            }
            "is-strong" => self.deed = Some(Deed::Link(read_ends(rules, value)?)),
            "strong" | "weak" => {
                for ends in value.split(", ") {
                    let [from, to] = read_ends(rules, ends)?;
                    self.picture.links.push(Link { from, to, strong: name == "strong" });
                }
            }
            _ => {
                let role = role_named(name)?;
                for words in value.split(", ") {
                    let target = read_target(rules, words).ok_or_else(|| not(words, "on the board"))?;
                    self.picture.marks.push((target, role));
                }
            }
        }
        Ok(())
    }

    /// The smallest step that fits the example, if there is an example and the engine finds one.
    pub fn step(&self, budget: &Budget) -> Result<Option<Step>, Stopped> {
        let Some(Example { technique, conclusion }) = self.example else { return Ok(None) };
        let steps = logic::all_steps(&self.position, Techniques::only(technique), budget)?;
        Ok(steps.into_iter().filter(|step| concludes(step, conclusion)).min_by_key(|step| step.premises.len()))
    }
}

pub(super) fn role_named(name: &str) -> Result<Role, LessonError> {
    ROLES.iter().find(|(own, _)| *own == name).map(|&(_, role)| role).ok_or_else(|| not(name, "a role"))
}

fn not(found: &str, wanted: &str) -> LessonError {
    LessonError(format!("{found:?} is not {wanted}"))
}

/// `x-wing r5c3<>5` or `full-house r1c1=4`.
fn read_example(rules: &Rules, words: &str) -> Option<Example> {
    let (id, conclusion) = words.split_once(' ')?;
    let (cell, digit) = conclusion.split_once('=').or_else(|| conclusion.split_once("<>"))?;
    let claim = if conclusion.contains('=') { Claim::Place } else { Claim::Remove };
    let conclusion = claim(read_cell(rules, cell)?.with(read_digit(rules, digit)?));
    Some(Example { technique: Technique::from_id(id)?, conclusion })
}

fn read_ends(rules: &Rules, words: &str) -> Result<[Candidate; 2], LessonError> {
    let read = |(from, to)| Some([read_candidate(rules, from)?, read_candidate(rules, to)?]);
    words.split_once(' ').and_then(read).ok_or_else(|| not(words, "two candidates"))
}

/// `row 3`, `r4c5`, `7r4c5` or `7`.
fn read_target(rules: &Rules, words: &str) -> Option<Target> {
    let house = rules.houses().find(|&house| rules.house_name(house, Notation::RowColumn) == words);
    (house.map(Target::House))
        .or_else(|| read_cell(rules, words).map(Target::Cell))
        .or_else(|| read_candidate(rules, words).map(Target::Candidate))
        .or_else(|| read_digit(rules, words).map(Target::Digit))
}

fn read_candidate(rules: &Rules, word: &str) -> Option<Candidate> {
    let (digit, cell) = word.split_at_checked(1)?;
    Some(read_cell(rules, cell)?.with(read_digit(rules, digit)?))
}

fn read_cell(rules: &Rules, name: &str) -> Option<Cell> {
    rules.cells().find(|&cell| rules.cell_name(cell, Notation::RowColumn) == name)
}

fn read_digit(rules: &Rules, symbol: &str) -> Option<Digit> {
    Digit::from_symbol(symbol.parse().ok()?).filter(|&digit| rules.digits().contains(digit))
}
