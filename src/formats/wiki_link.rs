//! A link to SudokuWiki's solver, with the entries and every candidate that is left.

use super::Fault;
use crate::board::{Cell, Position};

const PAGE: &str = "https://www.sudokuwiki.org/sudoku.htm?bd=S9B";

/// Two base-36 characters a cell: a given, an entry plus 9, or a mask plus 18.
pub fn write(position: &Position) -> Result<String, Fault> {
    if !position.rules().is_classic() {
        return Err(Fault::not_ordinary("a SudokuWiki link", position.rules()));
    }
    let code = |cell: Cell| match position.value(cell) {
        Some(digit) => Some(digit.value() as u32 + if position.is_given(cell) { 0 } else { 9 }),
        None => Some(position.candidates(cell).bits() + 18).filter(|&code| code > 18),
    };
    let codes = position.rules().cells().map(code).collect::<Option<Vec<_>>>();
    let codes = codes.ok_or_else(|| Fault::Other("a link cannot show a cell that has no candidate".to_owned()))?;
    let symbols = codes.into_iter().flat_map(|code| [code / 36, code % 36]).filter_map(|n| char::from_digit(n, 36));
    Ok(PAGE.chars().chain(symbols).collect())
}
