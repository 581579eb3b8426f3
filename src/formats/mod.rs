//! Reading and writing puzzles.

mod credits;
pub mod library_line;
pub mod meanings;
mod pad_link;
pub mod pdf;
pub mod puzzle_line;
mod read;
mod setter;
pub mod svg;
#[cfg(test)]
pub mod tests;
mod text;
mod wiki_link;

pub use credits::{Credits, title_by};
pub use read::{Entry, Preface, Reader};
pub use setter::{Setter, Understood};
pub use text::TextFormat;

use std::str::FromStr;

use thiserror::Error;

use crate::board::{Clash, Notation, Rules, ShapeError};

/// Why some text is not a puzzle. Its message holds no control character.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum Fault {
    #[error("found {0} cells, where a puzzle has 81 (or 16, 36, 64, 144, 225, 256 or 625; with regions, 25 or 49)")]
    CellCount(usize),
    #[error("{0:?} is not a digit or a blank")]
    Symbol(char),
    #[error("{cell} holds {found}, which is neither a digit of a {size}x{size} board nor a blank")]
    Cell { cell: String, found: String, size: usize },
    #[error("this row has {found} cells, where the others have {wanted}")]
    RowLength { found: usize, wanted: usize },
    #[error("found {rows} rows of {columns} cells ({} cells), where a puzzle has 9 rows of 9 or is another square", rows * columns)]
    GridShape { rows: usize, columns: usize },
    #[error(
        "cannot tell which blank rows and columns belong to the grid: delete the others, or write 0 for each blank"
    )]
    UnclearBlanks,
    #[error("this is a samurai, five grids that overlap, which is not supported")]
    Samurai,
    #[error("{0}")]
    Other(String),
    #[error(transparent)]
    Shape(#[from] ShapeError),
    #[error(transparent)]
    Clash(#[from] Clash),
}

impl Fault {
    /// The format has no way to write these rules.
    fn not_ordinary(format: &str, rules: &Rules) -> Self {
        let words: Vec<_> = rules.shape().rules_in_use().into_iter().map(|rule| rule.word).collect();
        let lost =
            if words.is_empty() { String::new() } else { format!(", and not these rules: {}", words.join(", ")) };
        Self::Other(format!("{format} holds only ordinary 9x9 Sudoku{lost}"))
    }

    /// The cell with this index holds something that it cannot.
    fn cell(found: &str, index: usize, size: usize) -> Self {
        Self::Cell { cell: Notation::RowColumn.cell(index / size, index % size), found: quoted(found), size }
    }
}

/// At most `most` characters of text from outside, with a stand-in for any that a terminal would obey.
pub fn printable(text: &str, most: usize) -> String {
    let is_unsafe = |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut shown: String = text.chars().take(most).map(|c| if is_unsafe(c) { '?' } else { c }).collect();
    if text.chars().nth(most).is_some() {
        shown.push_str("...");
    }
    shown
}

/// The same, with one space for each run of white space.
fn one_line(text: &str, most: usize) -> String {
    printable(&text.split_whitespace().collect::<Vec<_>>().join(" "), most)
}

/// The two numbers of a name such as `r4c5`, whether or not a board has that cell.
fn row_and_column<T: FromStr>(name: &str) -> Option<(T, T)> {
    let (row, column) = name.strip_prefix('r')?.split_once('c')?;
    row.parse().ok().zip(column.parse().ok())
}

/// A short piece of the input, for a message.
fn quoted(text: &str) -> String {
    format!("\"{}\"", printable(text, 30))
}
