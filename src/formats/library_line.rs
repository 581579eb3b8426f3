//! The library line, `:0000:x:GRID:REMOVED::`: a 9x9 position with its entries and struck-out candidates.
//!
//! Our own lines may go on with the words of a [puzzle line](super::puzzle_line), for clues and variants.

use super::{Fault, puzzle_line, quoted};
use crate::board::{Candidate, Cell, Digit, Position, Rule};

pub fn read(line: &str) -> Result<Position, Fault> {
    let (line, words) = line
        .split_once(":: ")
        .filter(|(_, words)| is_rule(words))
        .map_or((line.to_owned(), ""), |(line, words)| (format!("{line}::"), words));
    let fields: Vec<&str> = line.trim().split(':').collect();
    let ["", _code, _digits, grid, removed, ..] = fields[..] else {
        return Err(Fault::Other("a library line has the form :0000:x:GRID:REMOVED::".to_owned()));
    };
    let (mut givens, mut entries) = (Vec::new(), Vec::new());
    let mut entered = false;
    for symbol in grid.chars() {
        match (symbol, Digit::from_symbol(symbol)) {
            ('+', _) if !entered => {}
            ('.' | '0', _) if !entered => givens.push(None),
            (_, Some(digit)) if entered => {
                entries.push(Cell::new(givens.len()).with(digit));
                givens.push(None);
            }
            (_, Some(digit)) => givens.push(Some(digit)),
            _ => return Err(Fault::Symbol(symbol)),
        }
        entered = symbol == '+';
    }
    let mut position = Position::new(puzzle_line::read_rules(9, words.split_ascii_whitespace())?, &givens)?;
    entries.into_iter().try_for_each(|entry| position.enter(entry))?;
    for word in removed.split_whitespace() {
        let fault =
            || Fault::Other(format!("{} is not a candidate: expected a digit, a row and a column", quoted(word)));
        position.remove(read_candidate(word).ok_or_else(fault)?);
    }
    Ok(position)
}

/// Whether the text opens with a word such as `cage=`, and not with another program's notes.
pub fn is_rule(text: &str) -> bool {
    let name = text.trim_start().split_once('=').map_or("", |(name, _)| name);
    ["variant", "regions"].contains(&name) || Rule::from_word(name).is_some()
}

fn read_candidate(word: &str) -> Option<Candidate> {
    let [digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = *word.as_bytes() else { return None };
    let index = |symbol: u8| usize::from(symbol - b'1');
    Some(Cell::new(index(row) * 9 + index(column)).with(Digit::from_index(index(digit))))
}

/// `None` unless the rules are those of ordinary 9x9 Sudoku, the only ones that the form can hold.
pub fn write(position: &Position) -> Option<String> {
    write_with_rules(position).filter(|_| position.rules().is_classic())
}

/// Any 9x9 position, in a line that only this program reads.
pub fn write_with_rules(position: &Position) -> Option<String> {
    let rules = position.rules();
    if rules.size() != 9 {
        return None;
    }
    let mut grid = String::new();
    for cell in rules.cells() {
        if position.value(cell).is_some() && !position.is_given(cell) {
            grid.push('+');
        }
        grid.push(position.value(cell).map_or('.', Digit::symbol));
    }
    let word = |c: Candidate| format!("{}{}{}", c.digit, rules.row_of(c.cell) + 1, rules.column_of(c.cell) + 1);
    let removed: Vec<String> = position.struck_out().into_iter().map(word).collect();
    Some(format!(":0000:x:{grid}:{}::{}", removed.join(" "), puzzle_line::write_rules(rules)))
}
