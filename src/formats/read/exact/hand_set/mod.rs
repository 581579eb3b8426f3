//! Hand-set puzzles, as f-puzzles and SudokuPad pass them on: JSON of two kinds, by itself or packed into a link.

mod draft;
mod f_puzzles;
mod packed;
mod scl;
mod shorthand;

use percent_encoding::percent_decode_str;
use serde_json::Value;

use super::{End, Format, Piece, link};
use crate::formats::Fault;
use crate::formats::read::{Preface, Reading};

/// SudokuPad's shorthand by itself, which is always one line.
pub const SHORTHAND: Format = Format {
    opens: |line| line.starts_with('{') && line.contains("ce:[["),
    ends: |_, _| End::WithLine,
    read: |document| {
        let puzzle = shorthand::parse(&document.text).as_ref().and_then(read_json);
        Ok(vec![(document.first_line, puzzle.map_or(Piece::Loose(None), Piece::HandSet))])
    },
};

pub type HandSet = (Reading, Preface);

pub fn read_json(value: &Value) -> Option<HandSet> {
    let draft = f_puzzles::read(value).or_else(|| scl::read(value))?;
    Some(draft.map_or_else(refusal, draft::Draft::finish))
}

/// The puzzle of the first such link on the line. Its data may also stand alone.
pub fn read_link(line: &str) -> Option<HandSet> {
    let text = match packed::unpack(&link::words(line).find_map(data)?) {
        Ok(text) => text,
        Err(fault) => return Some(refusal(fault)),
    };
    let value = serde_json::from_str(&text).ok().or_else(|| shorthand::parse(&text));
    let no_grid = || refusal(Fault::Other("this link's data is no f-puzzles or SudokuPad puzzle".to_owned()));
    Some(value.as_ref().and_then(read_json).unwrap_or_else(no_grid))
}

/// Whether the address only names a puzzle that is kept on a server.
pub fn is_short_link(word: &str) -> bool {
    word.len() < 200
        && !word.contains("N4I")
        && pattern!(r"(?i)(sudokupad|crackingthecryptic|tinyurl)[a-z.]*/[^\s]{3,60}$|f-puzzles\.com/?\?id=")
            .is_match(word)
}

fn data(word: &str) -> Option<String> {
    // Most words are spared the search.
    (word.contains('/') || word.len() > 40 && word.contains("N4I")).then_some(())?;
    let start = pattern!(
        r"(?x) (?i:f-puzzles\.com)/?\?(?:[^\#]*&)?load=
        | (?i:sudokupad|crackingthecryptic)[A-Za-z.]*(?:/[a-z]+)?/?(?:/|\?(?:[^\#]*&)?puzzleid=)(?:fpuzzles|fpuz|scl|ctc)
        | ^(?:fpuzzles|fpuz|scl|ctc)?(?<bare>N4I)"
    );
    let found = start.captures(&word[..word.floor_char_boundary(200)])?;
    let start = found.name("bare").map_or(found.get(0)?.end(), |bare| bare.start());
    let decoded = percent_decode_str(&word[start..]).decode_utf8_lossy();
    let data = decoded.split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '+' | '/')).next()?;
    // A short link's name may start with `scl` too.
    (data.len() > 30 || data.starts_with("N4I")).then(|| data.to_owned())
}

fn refusal(fault: Fault) -> HandSet {
    (Err(fault), Preface::default())
}
