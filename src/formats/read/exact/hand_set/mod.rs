//! Hand-set puzzles, as f-puzzles and SudokuPad pass them on: JSON of two kinds, by itself or packed into a link.

mod draft;
mod drawn;
mod f_puzzles;
mod packed;
mod scl;
mod shorthand;

use percent_encoding::percent_decode_str;
use serde_json::Value;

use super::{End, Format, Piece, link};
use crate::formats::Fault;
use crate::formats::read::{Prefaced, saved};

/// SudokuPad's shorthand by itself, which is always one line.
pub const SHORTHAND: Format = Format {
    opens: |line| line.starts_with('{') && line.contains("ce:[["),
    ends: |_, _| End::WithLine,
    read: |document| {
        let puzzle = shorthand::parse(&document.text).as_ref().and_then(read_json);
        Ok(vec![(document.first_line, puzzle.map_or(Piece::Loose(None), Piece::HandSet))])
    },
};

pub fn read_json(value: &Value) -> Option<Prefaced> {
    read(value, false)
}

fn read(value: &Value, is_for_sudokupad: bool) -> Option<Prefaced> {
    let draft = f_puzzles::read(value).or_else(|| scl::read(value))?;
    Some(saved::or_fault(draft.and_then(|draft| draft.finish(is_for_sudokupad))))
}

/// The puzzle of the first such link on the line. Its data may also stand alone.
pub fn read_link(line: &str) -> Option<Prefaced> {
    let (data, is_for_sudokupad) = link::words(line).find_map(data)?;
    let puzzle = packed::unpack(&data).and_then(|text| {
        let value = serde_json::from_str(&text).ok().or_else(|| shorthand::parse(&text));
        let no_grid = || Fault::Other("this link's data is no f-puzzles or SudokuPad puzzle".to_owned());
        value.and_then(|value| read(&value, is_for_sudokupad)).ok_or_else(no_grid)
    });
    Some(saved::or_fault(puzzle))
}

/// With whether it has one of SudokuPad's prefixes, which other sites have taken up.
fn data(word: &str) -> Option<(String, bool)> {
    // Most words are spared the search.
    (word.contains('/') || word.len() > 40 && word.contains("N4")).then_some(())?;
    let start = pattern!(
        r"(?x) (?i:f-puzzles\.com)/?\?(?:[^\#]*&)?load=
        | (?i:sudokupad|crackingthecryptic)[A-Za-z.]*(?:/[a-z]+)?/?(?:/|\?(?:[^\#]*&)?puzzleid=)(?<own>fpuzzles|fpuz|scl|ctc)
        | (?:^|[/=\#])(?:fpuzzles|fpuz|scl|ctc)=?(?<prefixed>N4)
        | (?:^|[?&]load=)(?<bare>N4I)"
    );
    let found = start.captures(&word[..word.floor_char_boundary(200)])?;
    let start = found.name("bare").or(found.name("prefixed")).map_or(found.get(0)?.end(), |data| data.start());
    let decoded = percent_decode_str(&word[start..]).decode_utf8_lossy();
    let data = decoded.split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '+' | '/')).next()?;
    let is_for_sudokupad = found.name("own").or(found.name("prefixed")).is_some();
    // A short link's name may start with `scl` too.
    (data.len() > 30 || data.starts_with("N4I")).then(|| (data.to_owned(), is_for_sudokupad))
}
