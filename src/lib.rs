//! A Sudoku trainer for the terminal, where every hint is a checked proof.

mod board;
mod budget;
mod cli;
mod formats;
mod game;
mod generate;
mod knights;
mod learn;
mod logic;
mod proof;
mod random;
mod search;
mod step;
mod store;
mod tui;

pub use cli::main;
