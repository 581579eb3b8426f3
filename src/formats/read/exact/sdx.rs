//! SudoCue's `.sdx`: nine rows of groups, where `5` is a given, `u5` an entry and `358` marks.

use crate::board::Digit;
use crate::formats::read::rule_words::RuleWords;
use crate::formats::read::saved::{self, Saved};
use crate::formats::read::{Reading, cells};

fn entry(word: &str) -> Option<Digit> {
    Digit::new(word.strip_prefix(['u', 'U'])?.parse().ok().filter(|&value| value <= 9)?)
}

pub fn is_row<'a>(words: impl Iterator<Item = &'a str> + Clone) -> bool {
    words.clone().any(|word| entry(word).is_some()) && words.count() == 9
}

/// With no entry, the grid is plain pencil marks.
pub fn read(words: &[&str], rules: &RuleWords) -> Option<Reading> {
    (words.len() == 81 && words.iter().any(|word| entry(word).is_some())).then_some(())?;
    let cell = |&word: &&str| match word {
        "0" | "." => Some(Saved::BLANK),
        _ if word.starts_with(['u', 'U']) => entry(word).map(Saved::Entry),
        _ => cells::group(word, 9).map(|marks| marks.single().map_or(Saved::Marks(marks), Saved::Given)),
    };
    let cells = words.iter().map(cell).collect::<Option<Vec<_>>>()?;
    Some(rules.rules(9).and_then(|rules| saved::position(&rules, &cells)))
}
