//! Game ids of Simon Tatham's Solo, such as `3x3:c5c2b1…`, alone or at the end of a link.

use percent_encoding::percent_decode_str;

use crate::board::{Boxes, Digit, Position, Rules, Shape};
use crate::formats::Fault;
use crate::formats::read::Reading;

fn number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

pub fn read_id(word: &str) -> Option<Reading> {
    let id = percent_decode_str(word.rsplit(['#', '=']).next()?).decode_utf8().ok()?;
    let (parameters, description) = id.trim_end_matches('.').split_once(':')?;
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
    description.contains(|c: char| c.is_ascii_digit()).then(|| read_cells(shape, description))
}

fn read_cells(shape: Shape, mut description: &str) -> Reading {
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
