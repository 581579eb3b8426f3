//! The commands and their output.

mod args;
mod batch;
mod convert;
mod destination;
mod draw;
mod drill;
mod generate;
mod in_place;
mod input;
mod item;
mod json;
mod judge;
mod keys;
mod knights;
mod ladder;
mod learn;
mod manual;
mod output;
mod play;
mod progress;
mod saves;
mod scan;
mod share;
mod solve;
mod steps;
mod trouble;

use std::io;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use self::args::{Args, Command};
use self::output::{Outcome, Output, warn};
use crate::store::Store;
use crate::tui::Start;

/// Runs the `pencilmark` program with this process's arguments.
pub fn main() -> ExitCode {
    // Caught, a limit on file sizes fails the write like a full disk. Otherwise it would kill the program.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
    match run(Args::parse()) {
        Ok(Outcome::Fine) => ExitCode::SUCCESS,
        Ok(Outcome::Trouble) => ExitCode::from(1),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = warn(&format!("{error:#}"));
            ExitCode::from(2)
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

fn run(args: Args) -> Result<Outcome> {
    let output = Output::new(args.json, args.threads);
    match args.command {
        None => play::open(args.data_dir, Start::Home),
        Some(Command::Play { input }) => play::play(args.data_dir, &input),
        Some(Command::Solve { input, limit }) => solve::solve(&output, &input, limit),
        Some(Command::Hint { input, picture, path }) => steps::hint(&output, &input, path, picture),
        Some(Command::Steps { input, only }) => steps::list(&output, &input, only.techniques()),
        Some(Command::Explain { input, path, only }) => steps::explain(&output, &input, path, only.techniques()),
        Some(Command::Why { input, question, picture }) => steps::why(&output, &input, &question, picture),
        Some(Command::Judge(options)) => judge::run(&output, &options),
        Some(Command::Scan { input }) => scan::run(&output, &input),
        Some(Command::Rate { input }) => solve::rate(&output, &input),
        Some(Command::Generate(options)) => generate::run(&output, &options),
        Some(Command::Learn(options)) => learn::run(&output, args.data_dir, &options),
        Some(Command::Drill(options)) => drill::run(&output, &options),
        Some(Command::Bank(options)) => drill::bank(&output, &options),
        Some(Command::Knights(options)) => knights::run(&output, args.data_dir, &options),
        Some(Command::Convert(options)) => convert::run(&output, &options),
        Some(Command::Completions { shell }) => manual::completions(&output, shell),
        Some(Command::Man { command }) => manual::man(&output, command.as_deref()),
        Some(Command::Techniques) => ladder::list(&output),
        Some(Command::Keys) => keys::list(&output, args.data_dir),
        Some(Command::Saves) => saves::list(&output, &Store::open(args.data_dir)?),
    }
}
