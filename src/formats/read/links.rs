//! Puzzles in a code of their own: library lines, web links and Solo game ids. Links are never fetched.

use super::cells;
use super::rule_words::RuleWords;
use crate::board::{Boxes, Digit, Position, Rules, Shape};
use crate::formats::{Fault, library_line};

/// `None` if the line holds none of these.
pub fn read(line: &str) -> Option<Result<Position, Fault>> {
    library(line).or_else(|| {
        let line = line.replace("%3A", ":").replace("%3a", ":");
        let mut words = line.split(|c: char| c.is_whitespace() || "\"'`<>()[]".contains(c));
        words.find_map(|word| link(word).or_else(|| word.rsplit(['#', '=']).next().and_then(solo)))
    })
}

fn library(line: &str) -> Option<Result<Position, Fault>> {
    line.match_indices(':').take(8).find_map(|(at, _)| {
        let fields: Vec<_> = line[at + 1..].splitn(5, ':').collect();
        let [code, _digits, grid, _removed, _] = fields[..] else { return None };
        let is_grid =
            grid.len() > 40 && !grid.contains([' ', ',']) && grid.contains(|c: char| c == '.' || c.is_ascii_digit());
        (is_grid && code.starts_with(|c: char| c.is_ascii_digit())).then(|| library_line::read(&line[at..]))
    })
}

fn link(word: &str) -> Option<Result<Position, Fault>> {
    let (page, query) = word.split_once('?')?;
    let page = page.to_ascii_lowercase();
    let parameter = |name: &str| {
        let value = query.split(['&', '#', ';']).find_map(|pair| pair.strip_prefix(name))?;
        value.split(',').next()
    };
    if let Some(packed) = parameter("s=").filter(|_| page.contains("sudokuexchange")) {
        return Some(unpack(packed.trim_end_matches('.')));
    }
    let board = parameter("bd=")?;
    if let Some(kind) = ["killer", "jigsaw", "kenken", "str8ts"].into_iter().find(|kind| page.contains(kind)) {
        return Some(Err(Fault::Other(format!("this is a link to a {kind} puzzle, and such links are not supported"))));
    }
    let variant = [("sudokux", "variant=diagonal"), ("windoku", "variant=windoku")];
    let words = variant.into_iter().find(|(name, _)| page.contains(name)).map_or("", |(_, words)| words);
    let board = if board.contains('0') { board.trim_end_matches('.') } else { board };
    Some(cells::read_symbols(board, |size| RuleWords::take(words).0.rules(size)))
}

/// A character of value n is the digit n mod 10, and then n div 10 blanks.
fn unpack(packed: &str) -> Result<Position, Fault> {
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

fn number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

/// `3x3:c5c2b1…`
fn solo(word: &str) -> Option<Result<Position, Fault>> {
    let (parameters, description) = word.trim_end_matches('.').split_once(':')?;
    let (rows, rest) = number(parameters)?;
    let (columns, flags) = rest.strip_prefix('x').and_then(number).unwrap_or((0, rest));
    let in_code = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_' || c == ',';
    let has_runs = description.contains(|c: char| c.is_ascii_lowercase() || c == '_');
    let is_code = description.chars().all(in_code) && has_runs && description.len() > 3;
    if !is_code || rows > 25 || columns > 5 || (columns == 0 && !flags.starts_with('j')) {
        return None;
    }
    let refusal =
        |kind| Some(Err(Fault::Other(format!("this is a Solo id of a {kind} puzzle, which is not supported"))));
    if flags.contains('k') {
        return refusal("killer");
    }
    if flags.contains('j') {
        return refusal("jigsaw");
    }
    // The x of a difficulty, as in `dx`, is not the x of diagonals.
    let shape = Shape { boxes: Boxes::Regular { rows, columns }, ..Shape::plain(rows * columns) };
    let shape = shape.with_variants(|word| word == "diagonal" && flags.starts_with('x'));
    description.contains(|c: char| c.is_ascii_digit()).then(|| solo_cells(shape, description))
}

fn solo_cells(shape: Shape, mut description: &str) -> Result<Position, Fault> {
    let rules = Rules::new(shape)?;
    let mut givens = Vec::new();
    while let Some(symbol) = description.chars().next() {
        if let Some((value, rest)) = number(description) {
            let unknown = || Fault::cell(&value.to_string(), givens.len(), rules.size());
            givens.push(Some(Digit::new(value).ok_or_else(unknown)?));
            description = rest;
            continue;
        }
        match symbol {
            'a'..='z' => givens.resize(givens.len() + usize::from(symbol as u8 - b'a') + 1, None),
            '_' => {}
            _ => return Err(Fault::Symbol(symbol)),
        }
        description = &description[1..];
    }
    Ok(Position::new(rules, &givens)?)
}
