//! `generate`.

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use serde_json::json;

use super::output::{Outcome, Output, Record, Style};
use super::{batch, draw, ladder};
use crate::board::{Boxes, Shape};
use crate::budget::{Budget, Handle};
use crate::formats::puzzle_line;
use crate::generate::{self, Goal, Request, Symmetry};
use crate::random::Random;
use crate::step::{Level, Technique};

#[derive(clap::Args)]
pub struct Options {
    /// easy, medium, hard, expert or extreme
    #[arg(long, value_parser = ladder::level, default_value = "easy")]
    level: Level,
    /// Make puzzles that lower levels finish only with this technique added
    #[arg(long, value_name = "ID", value_parser = ladder::technique, conflicts_with = "level")]
    technique: Option<Technique>,
    /// Make puzzles of this technique's level that need nothing harder than it
    #[arg(long, value_name = "ID", value_parser = ladder::technique, conflicts_with_all = ["level", "technique"])]
    hardest: Option<Technique>,
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The same seed and options give the same puzzles [default: a fresh one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// half-turn, quarter-turn, mirror, flip, diagonal or none
    #[arg(long, value_name = "S", value_parser = symmetry, default_value = "half-turn")]
    symmetry: Symmetry,
    /// 4 to 9, 12, 15, 16 or 25; 5 and 7 need --variant jigsaw [default: 9, or as --box implies]
    #[arg(long, value_name = "N")]
    size: Option<u8>,
    /// Rows x columns of a box, such as 3x2 [default: the squarest, wider than tall]
    #[arg(long = "box", value_name = "RxC", value_parser = puzzle_line::read_box)]
    boxes: Option<Boxes>,
    #[arg(long, value_name = "V", value_delimiter = ',', value_parser = PossibleValuesParser::new(Request::words()))]
    #[arg(hide_possible_values = true, help = format!("Any of {}, with commas between", Request::words().join(", ")))]
    variant: Vec<String>,
}

impl Options {
    fn request(&self) -> Request {
        let size = match (self.size, &self.boxes) {
            (Some(size), _) => size.into(),
            (None, Some(Boxes::Regular { rows, columns })) => rows.saturating_mul(*columns),
            (None, _) => 9,
        };
        let has = |word: &str| self.variant.iter().any(|variant| variant == word);
        let usual = if has(Request::JIGSAW) { Shape::to_reshape(size) } else { Shape::plain(size) };
        let boxes = self.boxes.clone().unwrap_or(usual.boxes);
        let goal = Goal::new(self.level, self.technique, self.hardest);
        let shape = Shape { boxes, ..Shape::plain(size) };
        Request { goal, symmetry: self.symmetry, shape, ..Request::new(self.level) }.with_words(has)
    }
}

fn symmetry(id: &str) -> Result<Symmetry, String> {
    Symmetry::from_id(id).ok_or_else(|| format!("the symmetries are {}", Symmetry::ALL.map(Symmetry::id).join(", ")))
}

pub fn run(output: &Output, options: &Options) -> Result<Outcome> {
    let request = options.request();
    request.check()?;
    let seed = options.seed.unwrap_or_else(Random::fresh_seed);
    let given_up = Handle::default();
    batch::for_each(output, options.count, |index| {
        let made = generate::puzzle(&request, seed, index, &Budget::unlimited().watched_by(given_up.clone()));
        if made.is_err() && index == 0 {
            // The others would search for longer, and then not be printed.
            given_up.cancel();
        }
        let puzzle = made?;
        let line = puzzle_line::write(&puzzle);
        Ok(match output.style {
            Style::Json => Record::json(&json!({"puzzle": line, "seed": seed.to_string()})),
            Style::Pipe => Record::text(line),
            Style::Terminal { colour } => Record::text(draw::puzzle(&puzzle, colour) + &line),
        })
    })
}
