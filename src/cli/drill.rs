//! `drill`, and `bank`, which makes the positions that it draws on.

use anyhow::{Context, Result};
use rayon::prelude::*;
use serde_json::json;

use super::output::{Outcome, Output, Record, Style};
use super::progress::Progress;
use super::{batch, draw, ladder};
use crate::budget::Budget;
use crate::formats::{library_line, puzzle_line};
use crate::generate::harvest::{self, Fit, Harvest};
use crate::generate::plant::{self, Planted};
use crate::generate::{bank, clue_bank};
use crate::random::Random;
use crate::step::{Family, Technique, Techniques};

#[derive(clap::Args)]
pub struct Options {
    /// A technique's id, as `pencilmark techniques` lists them
    #[arg(value_name = "ID", value_parser = ladder::technique)]
    technique: Technique,
    /// How many positions to print
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The same seed gives the same positions [default: a fresh one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

pub fn run(output: &Output, &Options { technique, count, seed }: &Options) -> Result<Outcome> {
    let seed = seed.unwrap_or_else(Random::fresh_seed);
    batch::for_each(output, count, |index| {
        let position = bank::position(technique, seed, index)
            .with_context(|| format!("the {} has no drills; try forcing-net", technique.name()))?;
        let line = library_line::write_with_rules(&position).context("drills are 9x9")?;
        Ok(match output.style {
            Style::Json => Record::json(&json!({"technique": technique.id(), "position": line})),
            Style::Pipe => Record::text(line),
            Style::Terminal { colour } => Record::text(draw::marks(&position, None, colour) + &line),
        })
    })
}

#[derive(clap::Args)]
pub struct BankOptions {
    /// How many puzzles to search, after the patterns that are planted
    #[arg(long, value_name = "N", default_value_t = 150_000)]
    puzzles: u64,
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Print the puzzles for assets/clue-drills.tsv instead
    #[arg(long)]
    clues: bool,
    /// Print only the practice puzzles of the planted patterns
    #[arg(long, conflicts_with = "puzzles")]
    planted_puzzles: bool,
}

pub fn bank(output: &Output, &BankOptions { puzzles, seed, clues, planted_puzzles }: &BankOptions) -> Result<Outcome> {
    if clues {
        return clue_bank(output, seed);
    }
    // What is still lacking changes only between rounds, so that the bank does not depend on the threads.
    const ROUND: u64 = 200;
    let (mut harvest, mut progress, pool) = (Harvest::default(), Progress::default(), batch::thread_pool(output)?);
    let grow = |index| plant::grow(seed, index, &Budget::unlimited());
    let count = (plant::KINDS * harvest::QUOTA) as u64;
    // A net that a puzzle cannot do without is far too long for a drill.
    let is_of_use =
        |&index: &u64| planted_puzzles || plant::technique(index).properties().family != Family::LastResorts;
    let mut planted: Vec<_> =
        progress.during(&pool, || (0..count).into_par_iter().filter(is_of_use).map(grow).collect::<Result<_, _>>())?;
    if planted_puzzles {
        drop(progress);
        // A deadly net takes only what plain nets cannot, so it never finishes a puzzle without them.
        planted.retain(|planted| planted.is_enough || planted.technique == Technique::DeadlyNet);
        planted.sort_by_key(|planted| planted.technique);
        let row = |planted: &Planted| format!("{}\t{}", planted.technique.id(), puzzle_line::write(&planted.puzzle));
        return output.print(planted.iter().map(row).map(Record::text));
    }
    planted.into_iter().for_each(|it| harvest.add([(it.technique, (Fit::Needed, it.drill))].into()));
    for start in (0..puzzles).step_by(ROUND as usize) {
        let lacking = harvest.lacking();
        let search = |index| harvest::search(seed, index, lacking, &Budget::unlimited());
        let end = puzzles.min(start + ROUND);
        let round: Result<Vec<_>, _> = progress.during(&pool, || (start..end).into_par_iter().map(search).collect());
        progress.show(end as usize, Some((end, puzzles)));
        round?.into_iter().for_each(|finds| harvest.add(finds));
    }
    drop(progress);
    output.print(harvest.drills.iter().flat_map(|(technique, drills)| {
        let lines = drills.iter().filter_map(|(_, position)| library_line::write(position));
        lines.map(|line| Record::text(format!("{}\t{line}", technique.id())))
    }))
}

fn clue_bank(output: &Output, seed: u64) -> Result<Outcome> {
    let techniques: Vec<Technique> = (Techniques::ALL - Techniques::CLASSIC).iter().collect();
    batch::for_each(output, techniques.len() as u64, |index| {
        let technique = techniques[index as usize];
        let puzzles = clue_bank::harvest(technique, seed, &Budget::unlimited())?;
        let rows: Vec<_> = puzzles.iter().map(|it| format!("{}\t{}", technique.id(), puzzle_line::write(it))).collect();
        Ok(Record::text(rows.join("\n")))
    })
}
