//! SudoCue's `.sdx`: nine rows of groups, where `5` is a given, `u5` an entry and `358` marks.

use crate::board::Digit;
use crate::formats::read::cells;
use crate::formats::read::saved::Saved;

fn entry(word: &str) -> Option<Digit> {
    Digit::new(word.strip_prefix(['u', 'U'])?.parse().ok().filter(|&value| value <= 9)?)
}

pub fn is_row<'a>(words: impl Iterator<Item = &'a str> + Clone) -> bool {
    words.clone().any(|word| entry(word).is_some()) && words.count() == 9
}

/// With no entry, the grid is plain pencil marks.
pub fn read(words: &[&str]) -> Option<Vec<Saved>> {
    (words.len() == 81 && words.iter().any(|word| entry(word).is_some())).then_some(())?;
    let cell = |&word: &&str| match word {
        "0" | "." => Some(Saved::BLANK),
        _ if word.starts_with(['u', 'U']) => entry(word).map(Saved::Entry),
        _ => cells::group(word, 9).map(|marks| marks.single().map_or(Saved::Marks(marks), Saved::Given)),
    };
    words.iter().map(cell).collect()
}
