//! A Sudoku trainer for the terminal, where every hint is a checked proof.
//!
//! The library makes, solves, rates and explains puzzles, reads them from pictures, draws their steps, judges arguments,
//! and counts knights. The screens are reached through [`main`].
//!
//! ```
//! use pencilmark::Puzzle;
//!
//! let mut puzzle = Puzzle::generate("hard", 7)?;
//! let solution = puzzle.solve()?;
//! assert_eq!(puzzle.rate()?.level, "hard");
//! while let Some(hint) = puzzle.hint()? {
//!     println!("{}: {}", hint.technique(), hint.text());
//!     puzzle = hint.apply();
//! }
//! assert_eq!(puzzle, solution);
//! # Ok::<(), pencilmark::Error>(())
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod api;
mod board;
mod budget;
mod cli;
mod formats;
mod game;
mod generate;
mod judge;
mod knights;
mod learn;
mod logic;
mod picture;
mod proof;
mod random;
mod scan;
mod search;
mod step;
mod store;
mod tui;

pub use api::{Error, Hint, Judgement, Mark, Puzzle, Rating, count_knights};
pub use cli::main;
