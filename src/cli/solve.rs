//! `solve` and `rate`.

use anyhow::Result;
use serde_json::{Map, json};

use super::batch::for_each_puzzle;
use super::draw;
use super::input::Input;
use super::item::{Item, Stand};
use super::output::{Outcome, Output, Record, Style};
use super::trouble::{Trouble, require_one_solution};
use crate::budget::Budget;
use crate::formats::puzzle_line;
use crate::logic::{self, Rating, Tally};
use crate::search::{self, Verdict};

pub fn solve(output: &Output, input: &Input, limit: u64) -> Result<Outcome> {
    for_each_puzzle(output, input, Stand::AsSet, |item| {
        // Even under a limit of 1, a solution is given only once it is known to be the only one.
        let found = search::count(&item.position, limit.max(2), &Budget::new(Budget::SEARCH));
        if item.setter.is_some() {
            item.remember(found.clone().map(Verdict::from));
        }
        let found = match found {
            Ok(found) => found,
            Err(stopped) => return Trouble::from(stopped).record(output, item),
        };
        let grid = found.first.filter(|_| found.count == 1);
        let line = grid.as_ref().map(|grid| puzzle_line::write_cells(grid.iter().copied().map(Some)));
        let trouble = || if found.count == 0 { Trouble::no_solution(item) } else { Trouble::several(item) };
        let record = match (output.style, &grid, line) {
            (Style::Json, _, solution) => {
                let puzzle = puzzle_line::write(&item.position);
                let mut fields = json!({"puzzle": puzzle, "solutions": found.count.min(limit), "solution": solution});
                if grid.is_none() {
                    (fields["error"], fields["line"]) = (json!(trouble().to_string()), json!(item.line));
                }
                Record::json(&fields)
            }
            (Style::Terminal { colour }, Some(grid), _) => Record::text(draw::solution(&item.position, grid, colour)),
            (_, _, Some(line)) => Record::text(line),
            _ => match trouble() {
                several @ Trouble::Several(None) => {
                    let bound = if found.count < limit { "" } else { "at least " };
                    Record::text(format!("line {}: {several}: {bound}{}", item.line, found.count))
                }
                trouble => trouble.record(output, item),
            },
        };
        record.fine_if(grid.is_some())
    })
}

pub fn rate(output: &Output, input: &Input) -> Result<Outcome> {
    for_each_puzzle(output, input, Stand::AsSet, |item| {
        rating_record(output.style, item).unwrap_or_else(|trouble| trouble.record(output, item))
    })
}

/// Works out only what the style shows, since counts and minutes take longer than the rating.
fn rating_record(style: Style, item: &Item) -> Result<Record, Trouble> {
    require_one_solution(item)?;
    let position = &item.position;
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
