//! `knights`.

mod benchmark;
mod counts;
mod formulas;

use std::path::PathBuf;
use std::str::FromStr;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
use indicatif::{ProgressBar, ProgressFinish};
use num_bigint::BigInt;
use serde_json::Value;

use super::output::{Outcome, Output, Record, Style};
use crate::budget::{Budget, Handle};
use crate::knights::{self, BoardSize, Effort, Family, Piece, Pieces, Question, Square, Topology, grouped};
use crate::tui::Start;

const LONGEST_SEQUENCE: u64 = 10_000;

#[derive(clap::Args, Default, PartialEq)]
pub struct Options {
    /// knight, king, queen, rook, bishop, camel, zebra, wazir, fers, nightrider, amazon, or any leaper, such as
    /// leaper:1,4 [default: knight]
    #[arg(long, value_name = "P")]
    piece: Option<Piece>,
    /// Rows and columns [default: 8x8]. With --formula: nxn, mxn or a strip such as 3xn. With --derive, also nxn
    #[arg(long, value_name = "MxN")]
    board: Option<Boards>,
    /// flat, cylinder (left and right are joined) or torus (top and bottom too) [default: flat]
    #[arg(long, value_name = "T")]
    topology: Option<Topology>,
    /// Squares that are missing, such as r1c1,r8c8. They block nothing
    #[arg(long, value_name = "SQUARES", value_delimiter = ',')]
    without: Vec<Square>,
    /// How many pieces: a number, armies such as 2,2, all, or max for the most that fit [default: 4]
    #[arg(short = 'k', value_name = "K")]
    pieces: Option<Pieces>,
    /// Count as one the placements that differ only by rotation or reflection
    #[arg(long)]
    distinct: bool,
    /// Derive the polynomial that gives the count on n x n, or on the boards that --board names
    #[arg(long, group = "task")]
    formula: bool,
    /// Write the formula in LaTeX
    #[arg(long, requires = "formula")]
    latex: bool,
    /// Show inclusion-exclusion term by term, for -k 2, 3, 4 or 2,2
    #[arg(long, group = "task")]
    derive: bool,
    /// Print n and the count on n x n, a line each, for a range such as 1..20
    #[arg(long, value_name = "A..B", group = "task", conflicts_with_all = ["board", "without"])]
    sequence: Option<Sides>,
    /// Count how many placements use each square
    #[arg(long, group = "task", conflicts_with = "distinct")]
    heat_map: bool,
    /// Draw the first N placements [default: 1 with -k max]
    #[arg(long, value_name = "N", group = "task", value_parser = clap::value_parser!(u16).range(..=1000))]
    show: Option<u16>,
    /// Draw challenge N: a board with holes, on which to fit the most pieces
    #[arg(long, value_name = "N", group = "task", value_parser = clap::value_parser!(u64).range(1..),
        conflicts_with_all = ["piece", "board", "topology", "without", "pieces", "distinct"])]
    challenge: Option<u64>,
    /// Your answer to the challenge, to be judged
    #[arg(long, value_name = "SQUARES", value_delimiter = ',', requires = "challenge")]
    place: Vec<Square>,
    /// Run a count that would take more than about a minute or 4 GiB
    #[arg(long)]
    force: bool,
    /// Time the counts that the manual lists, and check their answers
    #[arg(long, hide = true, group = "task", conflicts_with_all = ["piece", "board", "topology", "without", "pieces", "distinct"])]
    benchmark: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Boards {
    One(BoardSize),
    Many(Family),
}

impl FromStr for Boards {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.contains(['m', 'n', 'M', 'N']) { text.parse().map(Self::Many) } else { text.parse().map(Self::One) }
    }
}

#[derive(Clone, PartialEq)]
struct Sides(Vec<u64>);

impl FromStr for Sides {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (first, last) = text.split_once("..").ok_or("give the first and the last n, such as 1..20")?;
        let side = |text: &str| BoardSize::read_side(text).map_err(|_| "each n must be a whole number from 1 to 10^18");
        let (first, last) = (side(first)?, side(last.trim_start_matches('='))?);
        match last.checked_sub(first) {
            None => Err("the first n is larger than the last".to_owned()),
            Some(LONGEST_SEQUENCE..) => Err(format!("a sequence can have up to {} terms", grouped(&LONGEST_SEQUENCE))),
            Some(_) => Ok(Self((first..=last).collect())),
        }
    }
}

pub fn run(output: &Output, data_dir: Option<PathBuf>, options: &Options) -> Result<Outcome> {
    if *options == Options::default() && !output.is_json() {
        return super::play::open(data_dir, Start::Knights);
    }
    if let Some(threads) = output.threads {
        let most = thread::available_parallelism().map_or(1, usize::from);
        rayon::ThreadPoolBuilder::new().num_threads(most.min(threads.get().into())).build_global()?;
    }
    if options.benchmark {
        return benchmark::run(output);
    }
    if let Some(number) = options.challenge {
        return output.print([counts::challenge(output, number, &options.place)?]);
    }
    let question = options.question()?;
    let effort = if options.force { Effort::Forced } else { Effort::Ordinary };
    let record = match (options, options.board) {
        (Options { formula: true, .. }, Some(Boards::One(board))) => {
            bail!(
                "a formula is for boards of every size, not for {board}: give --board nxn, mxn or a strip such as 3xn"
            )
        }
        (Options { formula: true, latex, .. }, board) => {
            let family = if let Some(Boards::Many(family)) = board { family } else { Family::Square };
            formulas::formula(output, &question, family, *latex, effort)
        }
        (Options { derive: true, .. }, Some(Boards::Many(Family::Square))) => formulas::derive_in_n(output, &question),
        (Options { derive: true, .. }, Some(Boards::Many(_))) => bail!("the derivation is for one board, or for nxn"),
        (_, Some(Boards::Many(family))) => bail!("{family} is many boards: add --formula, or give a size such as 8x8"),
        (Options { derive: true, .. }, _) => formulas::derive(output, &question),
        (Options { sequence: Some(Sides(sides)), .. }, _) => counts::sequence(output, &question, sides, effort),
        (Options { heat_map: true, .. }, _) => counts::heat_map(output, &question),
        _ => counts::count(output, &question, options.show, effort),
    };
    output.print([record.map_err(|error| options.refusal(&error))?])
}

impl Options {
    fn question(&self) -> Result<Question> {
        let usual = Question::default();
        let board = if let Some(Boards::One(board)) = self.board { board } else { usual.board };
        for &square in self.without.iter().filter(|_| !self.formula) {
            ensure!(board.contains(square), "{square} is not on a board of {board}");
        }
        Ok(Question {
            piece: self.piece.unwrap_or(usual.piece),
            board,
            topology: self.topology.unwrap_or(usual.topology),
            without: self.without.iter().copied().collect(),
            pieces: self.pieces.clone().unwrap_or(usual.pieces),
            distinct: self.distinct,
        })
    }

    fn refusal(&self, error: &knights::Error) -> anyhow::Error {
        let mut text = error.to_string();
        if error.can_force {
            text += "\nAdd --force to run it anyway.";
        }
        if !error.nearest.is_empty() {
            text += "\nThe nearest that can be answered:";
        }
        for Question { piece, board, topology, without, pieces, distinct } in &error.nearest {
            let boards = match (self.board, &self.sequence) {
                (_, Some(Sides(sides))) => Some(format!("--sequence {}..{}", sides[0], board.rows)),
                (Some(Boards::Many(family)), _) => Some(format!("--board {family}")),
                _ => (!self.formula).then(|| format!("--board {board}")),
            };
            let flags = [(*distinct, "--distinct"), (self.formula, "--formula"), (self.derive, "--derive")];
            let words = [
                (*piece != Piece::Knight).then(|| format!("--piece {}", piece.id())),
                boards,
                (*topology != Topology::Flat).then(|| format!("--topology {}", topology.name())),
                (!without.is_empty()).then(|| format!("--without {}", Square::list(without.iter().copied()))),
                Some(format!("-k {pieces}")),
            ];
            let words = words.into_iter().chain(flags.map(|(given, flag)| given.then(|| flag.to_owned())));
            text += &format!("\n  pencilmark knights {}", words.flatten().collect::<Vec<_>>().join(" "));
        }
        anyhow!(text)
    }
}

fn strings<T: ToString>(values: impl IntoIterator<Item = T>) -> Value {
    values.into_iter().map(|value| value.to_string()).collect()
}

/// In a pipe, numbers are left whole for other programs to read.
fn number(output: &Output, number: &BigInt) -> String {
    if output.style == Style::Pipe { number.to_string() } else { grouped(number) }
}

/// A JSON record that says what was asked.
fn record(question: &Question, mut fields: Value) -> Record {
    fields["piece"] = question.piece.id().into();
    fields["pieces"] = question.pieces.to_string().into();
    fields["topology"] = question.topology.name().into();
    if !question.without.is_empty() {
        fields["without"] = strings(&question.without);
    }
    Record::json(&fields)
}

/// Shows how far slow work has come, if standard error is a terminal.
fn with_progress<T>(work: impl FnOnce(&Budget) -> T) -> T {
    let (handle, (done, finished)) = (Handle::default(), mpsc::channel::<()>());
    let budget = Budget::unlimited().watched_by(handle.clone());
    thread::scope(|scope| {
        scope.spawn(move || {
            let bar = ProgressBar::new(100).with_finish(ProgressFinish::AndClear);
            while finished.recv_timeout(Duration::from_millis(300)) == Err(RecvTimeoutError::Timeout) {
                bar.set_position((handle.progress() * 100.0) as u64);
            }
        });
        let outcome = work(&budget);
        drop(done);
        outcome
    })
}
