//! `hint`, `steps` and `explain`.

use anyhow::Result;
use serde_json::{Value, json};

use super::batch::{Item, for_each_puzzle};
use super::input::Input;
use super::output::{Outcome, Output, Record, Style};
use super::solve::{Trouble, require_one_solution};
use super::{draw, json};
use crate::board::Position;
use crate::budget::{Budget, Stopped};
use crate::formats::puzzle_line;
use crate::logic;
use crate::step::{Step, Techniques};

/// Some steps, and what stood in the way of more.
struct Answer {
    steps: Vec<Step>,
    trouble: Option<Trouble>,
}

impl Answer {
    /// A puzzle with several solutions still gets the steps that hold in all of them.
    fn find(position: &Position, find: impl FnOnce(&Budget) -> Result<Vec<Step>, Stopped>) -> Self {
        let trouble = require_one_solution(position).err();
        match trouble {
            None | Some(Trouble::Several) => match find(&Budget::new(Budget::LOGIC)) {
                Ok(steps) => Self { steps, trouble },
                Err(stopped) => Self { steps: Vec::new(), trouble: trouble.or(Some(stopped.into())) },
            },
            _ => Self { steps: Vec::new(), trouble },
        }
    }

    fn stuck_if(self, stuck: bool) -> Self {
        Self { trouble: self.trouble.or(stuck.then_some(Trouble::Stuck)), ..self }
    }

    fn steps_json(&self, item: &Item) -> Value {
        self.steps.iter().map(|step| json::step(item.position.rules(), step)).collect()
    }

    /// `fields` are the command's own JSON fields; `otherwise` is what people read when there is nothing else to say.
    fn record(&self, output: &Output, item: &Item, fields: impl FnOnce() -> Value, otherwise: &str) -> Record {
        let record = if output.is_json() {
            let mut record = fields();
            record["puzzle"] = json!(puzzle_line::write(&item.position));
            if let Some(trouble) = self.trouble {
                record["error"] = json!(trouble.to_string());
                record["line"] = json!(item.line);
            }
            Record::json(&record)
        } else {
            let mut parts = self.paragraphs(output.style, &item.position);
            parts.extend(self.trouble.map(|trouble| format!("line {}: {trouble}", item.line)));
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

pub fn hint(output: &Output, input: &Input) -> Result<Outcome> {
    for_each_puzzle(output, input, |item| {
        let next = |budget: &_| Ok(Vec::from_iter(logic::next_step(&item.position, Techniques::ALL, budget)?));
        let answer = Answer::find(&item.position, next);
        let stuck = answer.steps.is_empty() && !item.position.is_solved();
        let answer = answer.stuck_if(stuck);
        answer.record(output, item, || json!({"step": answer.steps_json(item).get(0)}), SOLVED)
    })
}

pub fn list(output: &Output, input: &Input, only: Techniques) -> Result<Outcome> {
    for_each_puzzle(output, input, |item| {
        let answer = Answer::find(&item.position, |budget| logic::all_steps(&item.position, only, budget));
        answer.record(output, item, || json!({"steps": answer.steps_json(item)}), "No such step is available.")
    })
}

pub fn explain(output: &Output, input: &Input, only: Techniques) -> Result<Outcome> {
    for_each_puzzle(output, input, |item| {
        let mut solved = false;
        let answer = Answer::find(&item.position, |budget| {
            let path = logic::path(&item.position, only, budget)?;
            solved = path.solved;
            Ok(path.steps)
        });
        let answer = answer.stuck_if(!solved);
        answer.record(output, item, || json!({"solved": solved, "steps": answer.steps_json(item)}), SOLVED)
    })
}
