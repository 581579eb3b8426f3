//! Lessons are written with `r4c5` and "column 5", and read in the notation that the player has chosen.

use crate::board::Notation;

pub fn in_notation(text: &str, notation: Notation) -> String {
    let mut rewritten = String::new();
    // How many numbers may still be columns: one after "column", and a list after "columns".
    let mut columns = 0;
    for piece in text.split_inclusive(|symbol: char| !symbol.is_ascii_alphanumeric()) {
        let word = piece.trim_end_matches(|symbol: char| !symbol.is_ascii_alphanumeric());
        let after = &piece[word.len()..];
        match (cell_place(word), index(word)) {
            (Some((row, column)), _) => rewritten += &notation.cell(row, column),
            (_, Some(column)) if columns > 0 => rewritten += &notation.column(column),
            _ => rewritten += word,
        }
        rewritten += after;
        columns = match word {
            "column" | "Column" if after == " " => 1,
            "columns" | "Columns" if after == " " => usize::MAX,
            _ if columns < 2 || ![" ", ","].contains(&after) => 0,
            "and" | "or" => 1,
            _ if word.is_empty() || index(word).is_some() => columns,
            _ => 0,
        };
    }
    rewritten
}

/// The row and the column of a word such as `r4c5`, from 0.
pub(super) fn cell_place(word: &str) -> Option<(usize, usize)> {
    let (row, column) = word.strip_prefix('r')?.split_once('c')?;
    Some((index(row)?, index(column)?))
}

fn index(number: &str) -> Option<usize> {
    number.parse::<usize>().ok()?.checked_sub(1)
}
