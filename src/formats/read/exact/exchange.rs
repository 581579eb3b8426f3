//! Sudoku Exchange links, `?s=`, and SudokuPad's `scf` links, which are packed alike.

use percent_encoding::percent_decode_str;

use super::Piece;
use super::link::Link;
use crate::board::{Digit, Position, Rules, Shape};
use crate::formats::read::{Preface, Reading};
use crate::formats::{Fault, quoted, title_by};

pub fn read(link: &Link) -> Option<Reading> {
    let packed = link.parameter("s").filter(|_| link.page.contains("sudokuexchange"))?;
    Some(unpack(packed.trim_end_matches('.')).and_then(|givens| Ok(Position::new(Rules::classic(), &givens)?)))
}

/// After the cells, each `*` brings `x` for diagonals, `w` for windows, `t` and a title, or `a` and an author.
pub fn read_scf(word: &str) -> Option<Piece> {
    word.contains("scf").then_some(())?;
    let parts = pattern!(r"(?:^|[/=])scf([0-9A-Za-x]{14,81})(\*[^?&#]*)?(?:[?&#.,]|$)").captures(word)?;
    let extras = percent_decode_str(parts.get(2).map_or("", |extras| extras.as_str())).decode_utf8_lossy();
    let extras: Vec<&str> = extras.split('*').filter(|extra| !extra.is_empty()).collect();
    let text = |key| extras.iter().find_map(|extra| extra.strip_prefix(key)).unwrap_or_default();
    let has = |flag| extras.iter().any(|extra| !extra.starts_with(['t', 'a']) && extra.contains(flag));
    let is_known = |extra: &&&str| extra.starts_with(['t', 'a']) || extra.chars().all(|flag| "xw".contains(flag));
    // A short link's name may start with `scf` too.
    let mut givens = unpack(&parts[1]).ok().filter(|givens| (55..=81).contains(&givens.len()))?;
    givens.resize(81, None);
    let shape = Shape::plain(9).with_variants(|word| word == "diagonal" && has('x') || word == "windoku" && has('w'));
    let position = || match extras.iter().find(|extra| !is_known(extra)) {
        Some(extra) => Err(Fault::Other(format!("this link has a rule that is not supported: {}", quoted(extra)))),
        None => Ok(Position::new(Rules::new(shape)?, &givens)?),
    };
    Some(Piece::Game((position(), Preface { title: title_by(text('t'), text('a')), ..Preface::default() })))
}

/// A character of value n is the digit n mod 10, and then n div 10 blanks.
fn unpack(packed: &str) -> Result<Vec<Option<Digit>>, Fault> {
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
    Ok(givens)
}
