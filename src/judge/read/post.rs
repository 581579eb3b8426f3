//! Finds the chain in a forum's post: inside its markup, and after its number, its title or its grid.

use super::{ARROWS, Read, STRONG, Scanner, Term, WEAK};
use crate::board::Rules;

const TAGS: &[&str] = &[
    "b", "center", "code", "color", "font", "hidden", "i", "list", "pre", "quote", "size", "spoiler", "tt", "u", "url",
    "*",
];
const ESCAPES: [(&str, &str); 6] = [("&lt;", "<"), ("&gt;", ">"), ("&amp;", "&"), ("**", ""), ("`", " "), ("\\", "")];

/// Less the forums' tags, Markdown's, and the `>` of a quoted line.
pub(super) fn without_markup(text: &str) -> String {
    let is_tag = |inside: &str| {
        let name = inside.trim_start_matches('/').split('=').next().unwrap_or_default();
        TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name))
    };
    let mut pieces = text.split('[');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once(']').filter(|(inside, _)| is_tag(inside)) {
            // Emphasis may fall inside a node, but a block stands apart.
            Some((inside, rest)) if inside.to_ascii_lowercase().contains("code") => plain.extend(["\n", rest]),
            Some((_, rest)) => plain.push_str(rest),
            None => plain.extend(["[", piece]),
        }
    }
    let plain = ESCAPES.iter().fold(plain, |plain, (escape, meant)| plain.replace(escape, meant));
    Vec::from_iter(plain.split(['\n', '\r']).map(|line| line.trim_start_matches(['>', ' ']))).join("\n")
}

/// The chain's terms, and what follows its arrow.
pub(super) fn chain<'a>(rules: &Rules, text: &'a str) -> Read<(Vec<Term>, Option<&'a str>)> {
    // It begins no later than its first linked cell, so that no part of it is passed over as a title.
    let cells = || cells_in(rules, text);
    let is_linked = |&at: &usize| !is_in_title(&text[at..]) && Scanner { rules, rest: &text[at..] }.is_at_linked_cell();
    let first = cells().find(is_linked).or_else(|| cells().next()).unwrap_or(0);
    let arrow = ARROWS.iter().filter_map(|arrow| Some((first + text[first..].find(arrow)?, arrow.len()))).min();
    let (links, ending) = arrow.map_or((text, None), |(at, length)| (&text[..at], Some(&text[at + length..])));
    let from = |at: usize| Scanner { rules, rest: &links[at..] };
    if from(first).is_at_nice_link() {
        return Ok((from(first).nice_terms(&links[..first])?, ending));
    }
    // Of the places where it could begin, the one that reads furthest has the fault that is worth telling.
    let mut furthest = (usize::MAX, from(0).expected(super::A_CANDIDATE));
    for mut scanner in (0..=first).filter(|&at| can_begin_at(links, at)).map(from) {
        match scanner.terms() {
            Ok(terms) => return Ok((terms, ending)),
            Err(fault) if scanner.rest.len() < furthest.0 => furthest = (scanner.rest.len(), fault),
            Err(_) => {}
        }
    }
    Err(furthest.1)
}

/// Where each cell is named.
pub(super) fn cells_in(rules: &Rules, text: &str) -> impl Iterator<Item = usize> {
    let letters = text.match_indices(['r', 'R', 'b', 'B']).map(|(at, _)| at);
    letters.filter(move |&at| Scanner { rules, rest: &text[at..] }.is_at_cell())
}

/// As the cells of `XY-Chain r9c2-r1c7:` are. The colon of `ALS:r7c45` ends no title.
fn is_in_title(rest: &str) -> bool {
    let words = rest.split_once(':').map(|(words, _)| words);
    words.is_some_and(|words| !words.contains(['=', '\n']) && !words.to_ascii_lowercase().ends_with("als"))
}

/// At the start of a word, but not inside brackets, nor at the number of `Step 1 - (2=5)r9c2`.
fn can_begin_at(text: &str, at: usize) -> bool {
    let Some((before, after)) = text.split_at_checked(at) else { return false };
    let line = before.rsplit('\n').next().unwrap_or_default();
    let after_number = after.trim_start_matches(|c: char| c.is_ascii_digit() || ") ".contains(c));
    (at == 0 || before.ends_with(|c: char| c.is_whitespace() || ":.)".contains(c)))
        && line.rfind('(') <= line.rfind(')')
        && !WEAK.iter().any(|dash| after_number.starts_with(dash))
}

impl Scanner<'_> {
    /// Whether cells come next, and then a link or an arrow.
    fn is_at_linked_cell(mut self) -> bool {
        // A cell that is off the board is a fault to be told, and no title.
        self.cells(super::BETWEEN_CELLS).is_err() || {
            while self.eat(&[")", "]", "}"]) {}
            let rest = self.rest.trim_start();
            let is_rule = ["---", "==="].iter().any(|rule| rest.starts_with(rule));
            !is_rule && (self.eat(STRONG) || self.eat(WEAK) || self.eat(&ARROWS))
        }
    }
}
