//! The command line's grammar.

use std::num::NonZeroU16;
use std::path::PathBuf;

use clap::{Parser, Subcommand, value_parser};

use super::input::Input;
use super::{drill, generate, ladder, steps};

/// A Sudoku trainer for the terminal, where every hint is a checked proof.
///
/// With no command, opens the home screen.
#[derive(Parser)]
#[command(name = "pencilmark", version, after_long_help = EXIT_CODES)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Print one JSON object per line
    #[arg(long, global = true, help_heading = EVERYWHERE)]
    pub json: bool,
    /// Threads to work with; the output never depends on it [default: one per core]
    #[arg(long, global = true, value_name = "N", help_heading = EVERYWHERE)]
    pub threads: Option<NonZeroU16>,
    /// The folder for saves, progress and settings
    #[arg(long, global = true, value_name = "DIR", env = "PENCILMARK_HOME", help_heading = EVERYWHERE)]
    pub data_dir: Option<PathBuf>,
}

const EVERYWHERE: &str = "Options of every command";

const EXIT_CODES: &str = "Exit codes:
  0  all went well
  1  some puzzle was unreadable, had no or several solutions, or was left unsolved
  2  wrong usage, no puzzle at all, or a limit was passed";

#[derive(Subcommand)]
pub enum Command {
    /// Play a puzzle or a save; with no input, the latest unfinished game or a new easy one
    Play {
        #[command(flatten)]
        input: Input,
    },
    /// Solve puzzles and count their solutions
    Solve {
        #[command(flatten)]
        input: Input,
        /// Count no further than this
        #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u64).range(1..))]
        limit: u64,
    },
    /// Give the next step
    Hint {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        picture: super::share::PictureFlags,
        /// The path that the step starts
        #[arg(long, value_enum, default_value_t)]
        path: steps::Path,
    },
    /// List every step available now
    Steps {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        only: ladder::Only,
    },
    /// Give the whole solution path
    Explain {
        #[command(flatten)]
        input: Input,
        /// Which path to give
        #[arg(long, value_enum, default_value_t)]
        path: steps::Path,
        #[command(flatten)]
        only: ladder::Only,
    },
    /// Give the simplest reasoning that removes or places one candidate
    Why {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        question: steps::Question,
        #[command(flatten)]
        picture: super::share::PictureFlags,
    },
    /// Say whether your own reasoning holds, and if not, why not
    Judge(super::judge::Options),
    /// Rate the difficulty of puzzles
    Rate {
        #[command(flatten)]
        input: Input,
    },
    /// Show what is read from a screenshot or a photograph; every other command takes one too
    Scan {
        #[command(flatten)]
        input: Input,
    },
    /// Make new puzzles
    Generate(generate::Options),
    /// Open the course, or one lesson; with --json or in a pipe, list the lessons
    Learn(super::learn::Options),
    /// Print practice positions for a technique
    Drill(drill::Options),
    /// Print a fresh bank of drill positions, for assets/drills.tsv
    #[command(hide = true)]
    Bank(drill::BankOptions),
    /// Count the ways to place chess pieces in peace; with no options, open the knights screen
    Knights(super::knights::Options),
    /// Write puzzles in another format, or as a PDF for printing
    Convert(super::convert::Options),
    /// List the techniques, simplest first
    Techniques,
    /// List the commands of the screens, and their keys
    Keys,
    /// List the saved games
    Saves,
    /// Print shell completions
    Completions { shell: clap_complete::Shell },
    /// Print the manual page, of the program or of one command
    Man { command: Option<String> },
}
