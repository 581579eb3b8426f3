//! `solve` and `rate`.

use anyhow::Result;
use serde_json::{Map, json};

use super::batch::{Item, for_each_puzzle};
use super::draw;
use super::input::Input;
use super::output::{Outcome, Output, Record, Style};
use crate::board::Position;
use crate::budget::{Budget, Stopped};
use crate::formats::puzzle_line;
use crate::logic::{self, Rating, Tally};
use crate::search::{self, Verdict};

/// Why a puzzle gets no whole answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error("the puzzle has no solution")]
    NoSolution,
    #[error("the puzzle has several solutions")]
    Several,
    #[error("no allowed technique applies")]
    Stuck,
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

pub fn require_one_solution(position: &Position) -> Result<(), Trouble> {
    match logic::verdict(position, &Budget::new(Budget::SEARCH))? {
        Verdict::Unique(_) => Ok(()),
        Verdict::NoSolution => Err(Trouble::NoSolution),
        Verdict::Several => Err(Trouble::Several),
    }
}

impl Trouble {
    pub fn record(self, output: &Output, item: &Item) -> Record {
        let record = if output.is_json() {
            Record::json(
                &json!({"puzzle": puzzle_line::write(&item.position), "error": self.to_string(), "line": item.line}),
            )
        } else {
            Record::text(format!("line {}: {self}", item.line))
        };
        record.fine_if(false)
    }
}

pub fn solve(output: &Output, input: &Input, limit: u64) -> Result<Outcome> {
    for_each_puzzle(output, input, |item| {
        // Even under a limit of 1, a solution is given only once it is known to be the only one.
        let count = |position| search::count(position, limit.max(2), &Budget::new(Budget::SEARCH));
        // A link is saved as it stands, with any slip of its last player.
        let (position, found) = match (count(&item.position), &item.unplayed) {
            (Ok(found), Some(unplayed)) if found.count == 0 => (unplayed, count(unplayed)),
            (found, _) => (&item.position, found),
        };
        let found = match found {
            Ok(found) => found,
            Err(stopped) => return Trouble::from(stopped).record(output, item),
        };
        let grid = found.first.filter(|_| found.count == 1);
        let line = grid.as_ref().map(|grid| puzzle_line::write_cells(grid.iter().copied().map(Some)));
        let record = match (output.style, &grid, line) {
            (Style::Json, _, solution) => {
                let puzzle = puzzle_line::write(&item.position);
                Record::json(&json!({"puzzle": puzzle, "solutions": found.count.min(limit), "solution": solution}))
            }
            (Style::Terminal { colour }, Some(grid), _) => Record::text(draw::solution(position, grid, colour)),
            (_, _, Some(line)) => Record::text(line),
            _ if found.count == 0 => Trouble::NoSolution.record(output, item),
            _ => {
                let bound = if found.count < limit { "" } else { "at least " };
                Record::text(format!("line {}: {}: {bound}{}", item.line, Trouble::Several, found.count))
            }
        };
        record.fine_if(grid.is_some())
    })
}

pub fn rate(output: &Output, input: &Input) -> Result<Outcome> {
    for_each_puzzle(output, input, |item| {
        rating_record(output.style, &item.position).unwrap_or_else(|trouble| trouble.record(output, item))
    })
}

/// Works out only what the style shows, since counts and minutes take longer than the rating.
fn rating_record(style: Style, position: &Position) -> Result<Record, Trouble> {
    require_one_solution(position)?;
    let (puzzle, budget) = (puzzle_line::write(position), Budget::new(Budget::LOGIC));
    Ok(match style {
        Style::Json => {
            let (Tally { rating, uses }, minutes) = logic::tally_and_time(position, &budget)?.ok_or(Trouble::Stuck)?;
            let uses = uses.iter().map(|(technique, uses)| (technique.id().to_owned(), json!(uses)));
            Record::json(&json!({
                "puzzle": puzzle,
                "rating": rating.score.as_f64(),
                "level": rating.level.id(),
                "minutes": (minutes * 100.0).round() / 100.0,
                "hardest": rating.hardest.id(),
                "techniques": uses.collect::<Map<_, _>>(),
            }))
        }
        Style::Pipe => {
            let Rating { score, level, hardest } = logic::rate(position, &budget)?.ok_or(Trouble::Stuck)?;
            Record::text(format!("{puzzle} # {score} {} {}", level.id(), hardest.id()))
        }
        Style::Terminal { colour } => {
            let Tally { rating, uses } = logic::tally(position, &budget)?.ok_or(Trouble::Stuck)?;
            let rows = uses.iter().map(|(technique, uses)| format!("{uses:>4}  {}\n", technique.name()));
            let Rating { score, level, hardest } = rating;
            let heading = format!("{}, {score}. Hardest technique: {}", level.name(), hardest.name());
            Record::text(format!("{}{heading}\n{}", draw::puzzle(position, colour), rows.collect::<String>()))
        }
    })
}
