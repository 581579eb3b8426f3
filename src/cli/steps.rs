//! `hint`, `steps`, `explain` and `why`.

use anyhow::Result;
use serde_json::{Value, json};

use super::batch::for_each_puzzle;
use super::input::Input;
use super::item::{Item, Stand};
use super::output::{Outcome, Output, Record, Style};
use super::share::{Drawn, PictureFlags};
use super::trouble::{Trouble, require_one_solution};
use super::{draw, json, ladder};
use crate::board::{Candidate, Digit, Notation, Position};
use crate::budget::{Budget, Stopped};
use crate::formats::puzzle_line;
use crate::logic;
use crate::picture::Telling;
use crate::step::phrases::conclusion;
use crate::step::{Step, Techniques, Text, say};

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Path {
    /// The simplest step each time
    #[default]
    Simple,
    /// Few steps above medium, and none that nothing later uses
    Short,
}

impl Path {
    fn first_step(self, position: &Position, budget: &Budget) -> Result<Vec<Step>, Stopped> {
        Ok(Vec::from_iter(match self {
            Self::Simple => logic::next_step(position, Techniques::ALL, budget)?,
            Self::Short => logic::short_step(position, Techniques::ALL, Techniques::ALL, budget)?,
        }))
    }
}

/// Some steps, and what stood in the way of more.
struct Answer {
    steps: Vec<Step>,
    trouble: Option<Trouble>,
}

impl Answer {
    /// A puzzle with several solutions still gets the steps that hold in all of them.
    fn find(item: &Item, find: impl FnOnce(&Budget) -> Result<Vec<Step>, Stopped>) -> Self {
        let trouble = require_one_solution(item).err();
        match trouble {
            None | Some(Trouble::Several(_)) => match find(&Budget::new(Budget::LOGIC)) {
                Ok(steps) => Self { steps, trouble },
                Err(stopped) => Self { steps: Vec::new(), trouble: trouble.or(Some(stopped.into())) },
            },
            _ => Self { steps: Vec::new(), trouble },
        }
    }

    fn stuck_if(self, stuck: bool) -> Self {
        Self { trouble: self.trouble.or(stuck.then_some(Trouble::Stuck)), ..self }
    }

    /// The last step, on the board that the others lead to.
    fn drawn(self, position: &Position) -> Drawn {
        let Some((last, earlier)) = self.steps.split_last() else {
            let solved =
                position.is_solved().then(|| "the puzzle is already solved, so there is no step to draw".to_owned());
            return Drawn { told: None, trouble: solved.or(Some(self.trouble.unwrap_or(Trouble::Stuck).to_string())) };
        };
        let (mut position, mut telling) = (position.clone(), Telling::from(last));
        earlier.iter().for_each(|step| step.apply(&mut position));
        let firsts = earlier
            .iter()
            .map(|step| say!("First, by {}: {}", step.technique.name(), conclusion(&step.place, &step.remove)));
        telling.frame.text = Text::join(firsts.chain([telling.frame.text.clone()]), " ");
        Drawn { told: Some((position, telling)), trouble: self.trouble.map(|trouble| trouble.to_string()) }
    }

    /// `fields` are the command's own JSON fields; `otherwise` is what people read when there is nothing else to say.
    fn record(&self, output: &Output, item: &Item, fields: impl FnOnce() -> Value, otherwise: &str) -> Record {
        let record = if output.is_json() {
            let mut record = fields();
            record["puzzle"] = json!(puzzle_line::write(&item.position));
            if let Some(trouble) = &self.trouble {
                record["error"] = json!(trouble.to_string());
                record["line"] = json!(item.line);
            }
            Record::json(&record)
        } else {
            let mut parts = self.paragraphs(output.style, &item.position);
            parts.extend(self.trouble.iter().map(|trouble| format!("line {}: {trouble}", item.line)));
            Record::text(if parts.is_empty() { otherwise.to_owned() } else { parts.join("\n") })
        };
        record.fine_if(self.trouble.is_none())
    }

    fn paragraphs(&self, style: Style, position: &Position) -> Vec<String> {
        let numbered = self.steps.iter().enumerate().map(|(index, step)| {
            let number = if self.steps.len() > 1 { format!("{}. ", index + 1) } else { String::new() };
            number + &draw::explanation(position.rules(), step, style)
        });
        let board = match (style, &self.steps[..]) {
            (Style::Terminal { colour }, [step]) => Some(draw::marks(position, step.frames.last(), colour)),
            (Style::Terminal { colour }, [_, ..]) => Some(draw::marks(position, None, colour)),
            _ => None,
        };
        board.into_iter().chain(numbered).collect()
    }
}

const SOLVED: &str = "The puzzle is already solved.";

pub fn hint(output: &Output, input: &Input, path: Path, picture: PictureFlags) -> Result<Outcome> {
    let find = |item: &Item| Answer::find(item, |budget| path.first_step(&item.position, budget));
    if picture.is_wanted() {
        return picture.print(output, input, |item| Ok(find(item).drawn(&item.position)));
    }
    for_each_puzzle(output, input, Stand::AsPlayed, |item| {
        let answer = find(item);
        let stuck = answer.steps.is_empty() && !item.position.is_solved();
        let answer = answer.stuck_if(stuck);
        answer.record(output, item, || json!({"step": json::steps(&item.position, &answer.steps).get(0)}), SOLVED)
    })
}

pub fn list(output: &Output, input: &Input, only: Techniques) -> Result<Outcome> {
    for_each_puzzle(output, input, Stand::AsPlayed, |item| {
        let answer = Answer::find(item, |budget| logic::all_steps(&item.position, only, budget));
        answer.record(
            output,
            item,
            || json!({"steps": json::steps(&item.position, &answer.steps)}),
            "No such step is available.",
        )
    })
}

pub fn explain(output: &Output, input: &Input, path: Path, only: Techniques) -> Result<Outcome> {
    for_each_puzzle(output, input, Stand::AsPlayed, |item| {
        let (mut solved, mut stopped) = (false, None);
        let answer = Answer::find(item, |budget| {
            let path = match path {
                Path::Simple => logic::path_so_far(&item.position, only, budget),
                Path::Short => logic::short_path_so_far(&item.position, only, budget),
            };
            (solved, stopped) = (path.solved, path.stopped);
            Ok(path.steps)
        });
        let answer = Answer { trouble: answer.trouble.or(stopped.map(Trouble::from)), ..answer }.stuck_if(!solved);
        answer.record(
            output,
            item,
            || json!({"solved": solved, "steps": json::path(&item.position, &answer.steps)}),
            SOLVED,
        )
    })
}

#[derive(clap::Args)]
pub struct Question {
    /// The candidate's cell, as r4c5 or E4
    #[arg(long, value_parser = row_and_column)]
    cell: (usize, usize),
    /// The candidate's digit
    #[arg(long, value_parser = digit)]
    digit: Digit,
    #[command(flatten)]
    only: ladder::Only,
}

/// Counted from 0.
fn row_and_column(name: &str) -> Result<(usize, usize), &'static str> {
    let name = name.to_ascii_lowercase();
    let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
    let by_numbers = || name.strip_prefix('r')?.split_once('c').and_then(|(row, column)| index(row).zip(index(column)));
    let by_letter = || index(name.get(1..)?).zip(('a'..='y').position(|letter| name.starts_with(letter)));
    by_numbers().or_else(by_letter).ok_or("a cell is written r4c5 or E4")
}

fn digit(text: &str) -> Result<Digit, &'static str> {
    let by_symbol = || Digit::from_symbol(text.parse::<char>().ok()?.to_ascii_uppercase());
    text.parse().ok().and_then(Digit::new).or_else(by_symbol).ok_or("a digit is 1 to 25, or a letter from A to P")
}

impl Question {
    /// The open candidate that is asked about, or why there is nothing to reason out.
    fn candidate(&self, position: &Position) -> Result<Candidate, String> {
        let (rules, (row, column), digit) = (position.rules(), self.cell, self.digit);
        let (name, size) = (Notation::RowColumn.cell(row, column), rules.size());
        let cell = rules.cell_at(row, column).ok_or_else(|| format!("a {size}x{size} board has no {name}"))?;
        let blocker = rules.digits().contains(digit).then(|| position.blocker(cell.with(digit))).flatten();
        match (position.value(cell), blocker) {
            _ if position.has(cell.with(digit)) => Ok(cell.with(digit)),
            _ if !rules.digits().contains(digit) => Err(format!("a {size}x{size} board has no digit {digit}")),
            (Some(value), _) => Err(format!("{name} already holds {value}")),
            _ if let Some(mark) = rules.barring_mark(cell.with(digit)) => {
                Err(format!("{name} cannot be {digit}: it is marked as {mark}"))
            }
            (_, Some(held)) => Err(format!(
                "{name} cannot be {digit}: it sees the {} in {}",
                held.digit,
                rules.cell_name(held.cell, Notation::RowColumn)
            )),
            _ => Err(format!("{digit} has already been struck out of {name}")),
        }
    }
}

pub fn why(output: &Output, input: &Input, question: &Question, picture: PictureFlags) -> Result<Outcome> {
    let find = |item: &Item| {
        let (position, allowed) = (&item.position, question.only.techniques());
        question
            .candidate(position)
            .map(|target| Answer::find(item, |budget| logic::why(position, target, allowed, budget)))
    };
    if picture.is_wanted() {
        let refused = |reason| Drawn { told: None, trouble: Some(reason) };
        return picture.print(output, input, |item| Ok(find(item).map_or_else(refused, |it| it.drawn(&item.position))));
    }
    for_each_puzzle(output, input, Stand::AsPlayed, |item| match find(item) {
        Ok(answer) => {
            let stuck = answer.steps.is_empty();
            let answer = answer.stuck_if(stuck);
            answer.record(output, item, || json!({"steps": json::path(&item.position, &answer.steps)}), "")
        }
        Err(reason) if output.is_json() => {
            Record::json(&json!({"steps": [], "error": reason, "line": item.line})).fine_if(false)
        }
        Err(reason) => Record::text(format!("line {}: {reason}", item.line)).fine_if(false),
    })
}
