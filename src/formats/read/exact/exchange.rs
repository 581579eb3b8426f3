//! Sudoku Exchange links, `?s=`.

use super::link::Link;
use crate::board::{Digit, Position, Rules};
use crate::formats::Fault;
use crate::formats::read::Reading;

pub fn read(link: &Link) -> Option<Reading> {
    link.parameter("s").filter(|_| link.page.contains("sudokuexchange")).map(|s| unpack(s.trim_end_matches('.')))
}

/// A character of value n is the digit n mod 10, and then n div 10 blanks.
fn unpack(packed: &str) -> Reading {
    let mut givens = Vec::new();
    for symbol in packed.chars() {
        let value = match symbol {
            '0'..='9' => symbol as usize - '0' as usize,
            'A'..='Z' => symbol as usize - 'A' as usize + 10,
            'a'..='x' => symbol as usize - 'a' as usize + 36,
            _ => return Err(Fault::Symbol(symbol)),
        };
        givens.push(Digit::new(value % 10));
        givens.resize(givens.len() + value / 10, None);
    }
    Ok(Position::new(Rules::classic(), &givens)?)
}
