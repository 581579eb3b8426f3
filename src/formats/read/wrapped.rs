//! A puzzle line with clues is long, so mail and editors break it. Its parts are joined before it is read.

use super::exact::killer_code;
use super::{LINE_LIMIT, rule_words, tidy};

/// No ordinary 9x9 puzzle has fewer.
const FEWEST_GIVENS: usize = 17;

/// The export screen breaks a line of 81 cells after six rows.
const FIRST_PART: usize = 54;

/// A line that may go on, with its number.
#[derive(Default)]
pub struct Wrapped(pub Option<(usize, String)>);

impl Wrapped {
    /// Keeps the line if more of it may follow: it has clues, or too few givens to do without, or only six rows.
    pub fn hold(&mut self, number: usize, line: &str) -> bool {
        let has_clues = line.contains('=') && pattern!(r"(?i)=[\d: ]*r\d+c\d").is_match(line);
        let may_go_on = has_clues || is_cells(line.trim(), FIRST_PART) || killer_code::is_unfinished(line);
        let has_no_comment = || tidy::without_comment(line) == line && !tidy::is_comment(line.trim());
        let is_held =
            (may_go_on || is_sparse(line.split_whitespace().next().unwrap_or_default().as_bytes())) && has_no_comment();
        self.0 = is_held.then(|| (number, line.to_owned()));
        is_held
    }

    /// Adds the line to the one that is held, if it has nothing but rules and cells.
    pub fn join(&mut self, line: &str) -> bool {
        let Some((_, held)) = self.0.as_mut().filter(|(_, held)| held.len() < LINE_LIMIT) else { return false };
        let is_the_rest = line.split_whitespace().next().is_some_and(|rest| is_cells(rest, 81 - FIRST_PART));
        if is_cells(held.trim(), FIRST_PART) && is_the_rest
            || killer_code::is_unfinished(held) && killer_code::is_part(line)
        {
            *held = [held.trim(), line.trim()].concat();
            return true;
        }
        let rules = pattern!(r"(?i)^[\w:=,]{0,20}r\d+c\d|^(variant|box|regions)=|^\w+=\d*:?$");
        let line = &*rule_words::with_equals(line);
        let mut words = tidy::without_comment(line).split_whitespace().peekable();
        let goes_on = words.peek().is_some() && words.all(|word| rules.is_match(word));
        if goes_on {
            held.extend([" ", tidy::without_comment(line).trim()]);
        }
        goes_on
    }
}

fn is_cells(text: &str, count: usize) -> bool {
    text.len() == count && text.bytes().all(|cell| matches!(cell, b'.' | b'0'..=b'9'))
}

/// Whether these are a puzzle's cells, and so empty that it must have rules.
pub fn is_sparse(cells: &[u8]) -> bool {
    let givens = cells.iter().filter(|&&cell| cell > b'0').count();
    cells.len() >= 36
        && givens * 81 < FEWEST_GIVENS * cells.len()
        && cells.iter().all(|cell| matches!(cell, b'.' | b'0'..=b'9'))
}
