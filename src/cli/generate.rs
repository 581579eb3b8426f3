//! `generate`.

use anyhow::Result;
use serde_json::json;

use super::output::{Outcome, Output, Record, Style};
use super::{batch, draw, ladder};
use crate::budget::Budget;
use crate::formats::puzzle_line;
use crate::generate::{self, Request, Symmetry};
use crate::random::Random;
use crate::step::Level;

#[derive(clap::Args)]
pub struct Options {
    /// easy, medium, hard, expert or extreme
    #[arg(long, value_parser = ladder::level, default_value = "easy")]
    level: Level,
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The same seed and options give the same puzzles [default: a fresh one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// half-turn, quarter-turn, mirror, flip, diagonal or none
    #[arg(long, value_name = "S", value_parser = symmetry, default_value = "half-turn")]
    symmetry: Symmetry,
}

fn symmetry(id: &str) -> Result<Symmetry, String> {
    Symmetry::from_id(id).ok_or_else(|| format!("the symmetries are {}", Symmetry::ALL.map(Symmetry::id).join(", ")))
}

pub fn run(output: &Output, options: &Options) -> Result<Outcome> {
    let request = Request { symmetry: options.symmetry, ..Request::new(options.level) };
    let seed = options.seed.unwrap_or_else(Random::fresh_seed);
    let outcome = batch::for_each(output, (0..options.count).map(Ok), |index| {
        let puzzle = generate::puzzle(&request, seed, index, &Budget::unlimited())?;
        let line = puzzle_line::write(&puzzle);
        Ok(match output.style {
            Style::Json => Record::json(&json!({"puzzle": line, "seed": seed.to_string()})),
            Style::Pipe => Record::text(line),
            Style::Terminal { colour } => Record::text(draw::puzzle(&puzzle, colour) + &line),
        })
    })?;
    Ok(outcome.unwrap_or(Outcome::Fine))
}
