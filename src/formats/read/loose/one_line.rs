//! Puzzles written as one run of symbols, among ids, solutions, ratings and remarks.

use crate::formats::read::Reading;
use crate::formats::read::cells::{self, is_blank};
use crate::formats::read::rule_words::RuleWords;
use crate::formats::{Fault, library_line};

/// Longer than any row of a grid.
const SHORTEST_NEAR_MISS: usize = 28;

/// A run of symbols that is a puzzle or was meant to be one.
struct Run {
    blanks: usize,
    length: usize,
    position: Reading,
}

impl Run {
    /// A puzzle hides the faults and full grids on its line, and a fault hides the full grids.
    fn rank(&self) -> u8 {
        match &self.position {
            Ok(position) if position.is_solved() => 0,
            Err(fault) if !matches!(fault, Fault::Clash(_)) || self.blanks == 0 => 1,
            _ => 2,
        }
    }
}

/// The puzzles on the line, without the solutions beside them.
pub fn read(line: &str, words: &RuleWords) -> Vec<Reading> {
    let fields = line.split(|c: char| c.is_whitespace() || ",;:|=&/\\#\"'`()[]{}<>".contains(c));
    let fields = fields.filter(|field| !field.is_empty()).enumerate().filter(|(_, field)| field.len() >= 16);
    let mut runs: Vec<Run> = fields.filter_map(|(index, field)| run(field, index == 0, words)).collect();

    // An id or a hash is much shorter than the puzzle beside it.
    let longest = runs.iter().map(|run| run.length).max().unwrap_or_default();
    runs.retain(|run| run.length * 2 > longest);
    let best = runs.iter().map(Run::rank).max();
    runs.retain(|run| Some(run.rank()) == best || (run.position.is_err() && run.blanks > 9 && run.length < 90));
    // A link may repeat its puzzle as its text, and one fault is enough.
    runs.dedup_by(|a, b| a.position.as_ref().ok() == b.position.as_ref().ok());
    runs.into_iter().map(|run| run.position).collect()
}

fn run(field: &str, first: bool, words: &RuleWords) -> Option<Run> {
    let text = &*cells::with_e_as_blank(without_punctuation(field));
    let length = text.chars().count();
    let count = |wanted: fn(char) -> bool| text.chars().filter(|&symbol| wanted(symbol)).count();
    let (blanks, digits) = (count(is_blank), count(|c| matches!(c, '1'..='9' | '+')));
    let letters = count(|c| c.is_ascii_alphabetic() && !is_blank(c));
    let is_puzzle_like = match length {
        25 | 49 if words.has_regions() => blanks + digits == length,
        // Otherwise it is a line drawn across the page.
        _ if blanks == length => first && cells::side(length).is_some() && !text.contains(['-', '_', '*']),
        16 => blanks + count(|c| matches!(c, '1'..='4')) == 16 && !(text.contains('0') && text.contains(['.', '-'])),
        _ if length < SHORTEST_NEAR_MISS || is_drawn_line(text) => false,
        _ if length < 100 => (blanks + digits) * 100 >= length * 85,
        _ => {
            let one_case = !(text.contains(|c| matches!(c, 'a'..='w')) && text.contains(|c| matches!(c, 'A'..='W')));
            let is_dense = blanks * 8 >= length || digits * 2 >= length || (one_case && cells::side(length).is_some());
            (blanks + digits + letters) * 100 >= length * 95 && is_dense
        }
    };
    if !is_puzzle_like {
        return None;
    }
    let (length, position) = match length {
        729 => (81, words.rules(9).and_then(|rules| cells::read_candidates(text, rules))),
        // The grid of a library line, by itself.
        _ if length > 81 && length - count(|c| c == '+') == 81 && words.is_empty() => {
            (81, library_line::read(&format!(":0000:x:{text}:::")))
        }
        _ => (length, cells::read_symbols(text, |size| words.rules(size))),
    };
    Some(Run { blanks, length, position })
}

/// `+-----+-----+`, or `--------12--------`.
fn is_drawn_line(text: &str) -> bool {
    let inside = text.trim_matches(['-', '+', '.', '*', '_']);
    inside.is_empty() || (inside.len() < 12 && cells::side(text.len()).is_none())
}

/// Without a full stop or marks of emphasis: those that are not the blank used inside.
fn without_punctuation(field: &str) -> &str {
    const PUNCTUATION: [char; 6] = ['.', '*', '_', '-', '?', '!'];
    let inside = field.trim_matches(PUNCTUATION);
    if inside.contains(is_blank) && (field.len() < 100 || !inside.contains('0')) {
        field.trim_matches(|c| PUNCTUATION.contains(&c) && !inside.contains(c))
    } else {
        field
    }
}
