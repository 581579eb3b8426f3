//! Words, formulas and long numbers as lines.

use num_bigint::BigInt;

use crate::knights::{Error, Formula, Question, Script, grouped};
use crate::step::phrases::capitalised;
use crate::tui::prelude::*;

const ASCII: [(char, &str); 13] = [
    ('×', "x"),
    ('−', "-"),
    ('÷', "/"),
    ('≥', ">="),
    ('²', "^2"),
    ('₁', "1"),
    ('₂', "2"),
    ('′', "'"),
    ('″', "''"),
    ('‴', "'''"),
    ('…', "..."),
    ('·', "-"),
    (GLUE, " "),
];
/// A space that no line breaks at.
pub const GLUE: char = '\u{a0}';

pub fn script(theme: &Theme) -> Script {
    theme.glyph(Script::Unicode, Script::Ascii)
}

/// The text in symbols that the theme may draw.
pub fn plain(text: &str, theme: &Theme) -> String {
    let swaps = ASCII.iter().filter(|(symbol, _)| theme.ascii || *symbol == GLUE);
    swaps.fold(text.to_owned(), |text, (symbol, ascii)| text.replace(*symbol, ascii))
}

/// Wraps text in which `{braces}` hold what matters and `[brackets]` hold mathematics.
pub fn marked(text: &str, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let (mut spans, mut style) = (Vec::new(), theme.text);
    for part in text.split_inclusive(['{', '}', '[', ']']) {
        let words: Vec<String> =
            part.trim_end_matches(['{', '}', '[', ']']).split(GLUE).map(|w| plain(w, theme)).collect();
        spans.push(Span::styled(words.join(&GLUE.to_string()), style));
        style = match part.chars().last() {
            Some('{') => theme.title,
            Some('[') => Style::new().fg(theme.palette.teal.ink),
            _ => theme.text,
        };
    }
    let mut lines = prose::wrap(spans, width);
    for span in lines.iter_mut().flat_map(|line| &mut line.spans) {
        span.content = span.content.replace(GLUE, " ").into();
    }
    lines
}

/// Wraps words that name keys by their commands, as in `{accept}`.
pub fn advice(words: &str, canvas: &Canvas, width: u16) -> Vec<Line<'static>> {
    let span = |(index, part): (usize, &str)| match index % 2 {
        0 => Span::styled(plain(part, canvas.theme), canvas.theme.text),
        _ => Span::styled(canvas.keys.fill(&format!("{{{part}}}")), canvas.theme.title),
    };
    prose::wrap(words.split(['{', '}']).enumerate().map(span), width)
}

/// Why there is no answer, and the advice that offers the nearest question.
pub fn refusal(error: &Error, offer: fn(&Question) -> String, canvas: &Canvas, width: u16) -> Vec<Line<'static>> {
    let force = error.can_force.then(|| "{force} runs it anyway.".to_owned());
    let offer = error.nearest.first().map(offer).into_iter().chain(force).collect::<Vec<_>>().join(" ");
    [paragraph(&sentence(error), canvas.theme.warning, width), advice(&offer, canvas, width)].concat()
}

/// The terms of a sum, so that a line breaks only between two.
pub fn sum(terms: &[String]) -> String {
    terms.iter().map(|term| term.replace(' ', &GLUE.to_string())).collect::<Vec<_>>().join(" ")
}

/// The numerator over the denominator.
pub fn fraction(formula: &Formula, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let numerator = marked(&format!("[{}]", sum(&formula.terms(script(theme)))), theme, width.saturating_sub(4));
    let length = numerator.iter().map(Line::width).max().unwrap_or(0) + 2;
    let indent = |line: Line<'static>| Line::from_iter([Span::raw("  ")].into_iter().chain(line.spans));
    let mut lines: Vec<Line> = numerator.into_iter().map(indent).collect();
    if formula.denominator != BigInt::from(1) {
        lines.push(Line::styled(format!(" {}", theme.glyph("─", "-").repeat(length)), theme.text));
        let denominator = number_lines(&formula.denominator, cells(length.max(8)), usize::MAX);
        lines.extend(denominator.iter().map(|part| Line::styled(format!(" {part:^length$}"), theme.palette.teal.ink)));
    }
    lines
}

/// The counts from n = 1, as words to mark.
pub fn by_n(counts: &[BigInt]) -> String {
    let each: Vec<String> =
        counts.iter().zip(1..).map(|(count, n)| format!("n = {n}: {{{}}}", grouped(count))).collect();
    sum(&each).replace(' ', "   ")
}

pub fn sentence(error: &Error) -> String {
    capitalised(&error.to_string()) + "."
}

/// In whole groups of digits on up to `most` lines. If they cannot hold it, the last says how long it is.
pub fn number_lines(number: &BigInt, width: u16, most: usize) -> Vec<String> {
    let text = grouped(number);
    let groups: Vec<&str> = text.split_inclusive(',').collect();
    let mut lines: Vec<String> = groups.chunks(usize::from(width / 4).max(1)).map(<[&str]>::concat).collect();
    if lines.len() > 1 {
        lines[0].insert_str(0, &" ".repeat(4 - groups[0].len()));
    }
    if lines.len() > most {
        let ending = format!("... ({} digits)", grouped(&(text.len() + 1 - groups.len())));
        lines.truncate(most.max(1));
        if let Some(last) = lines.last_mut() {
            last.truncate(usize::from(width).saturating_sub(ending.len()) / 4 * 4);
            *last += &ending;
        }
    }
    lines
}

/// On one line.
pub fn number(number: &BigInt, width: u16) -> String {
    let text = grouped(number);
    if text.len() <= width.into() { text } else { number_lines(number, width, 1).concat().trim_start().to_owned() }
}
