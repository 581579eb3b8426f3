//! Reading and writing puzzles.

pub mod library_line;
pub mod puzzle_line;
mod reader;

pub use reader::{Entry, Reader};

use thiserror::Error;

use crate::board::{Clash, ShapeError};

/// Why some text is not a puzzle.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum Fault {
    #[error("found {0} cells, where a puzzle has 81 (or 16, 36, 64, 144, 225, 256 or 625)")]
    CellCount(usize),
    #[error("{0:?} is not a digit or a blank")]
    Symbol(char),
    #[error("{0}")]
    Other(String),
    #[error(transparent)]
    Shape(#[from] ShapeError),
    #[error(transparent)]
    Clash(#[from] Clash),
}
