//! Styled words, wrapped to a width.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::theme::Theme;
use crate::board::{Notation, Rules};
use crate::step::{Frame, Text};

/// An explanation, wrapped, with each word in the colour of what it names.
pub fn lines(text: &Text, rules: &Rules, notation: Notation, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    wrap(spans(text, rules, notation, theme), width)
}

/// An explanation, not yet wrapped.
pub fn spans(text: &Text, rules: &Rules, notation: Notation, theme: &Theme) -> Vec<Span<'static>> {
    let styled =
        |(words, role): (String, Option<_>)| Span::styled(words, role.map_or(theme.text, |r| theme.role_text(r)));
    text.in_numbers(theme.numbers).spans(rules, notation).into_iter().map(styled).collect()
}

/// The key to a frame's picture, with as many items to a line as fit. To keep within some `rows`, it does
/// without the signs of lines, which the sentences can spare.
pub fn legend(frame: &Frame, theme: &Theme, width: u16, rows: u16) -> Vec<Line<'static>> {
    let hidden = |clues: &str| {
        let only = frame.only.as_ref()?;
        let words = match only[0].single().filter(|_| only.iter().all(|it| *it == only[0])) {
            Some(digit) => format!("only {}s are shown", digit.name(theme.numbers)),
            None if frame.drawings.is_some() && theme.pixels.is_none() => format!("other {clues} hidden"),
            None => "other marks hidden".to_owned(),
        };
        Some(Span::styled(words, theme.dim))
    };
    let (items, colours) = (theme.legend(frame), theme.role_legend(frame).len());
    let with = |count: usize, clues| {
        let mut wrapper = Wrapper::new(width);
        for (sample, name) in &items[..count] {
            wrapper.space = vec![Span::raw("  ")];
            wrapper.word = vec![sample.clone(), Span::styled(format!(" {name}"), theme.dim)];
            wrapper.end_word();
        }
        [wrapper.finish(), wrap(hidden(clues), width)].concat()
    };
    // Patches of colour stand apart from the words by themselves.
    let gap = usize::from(colours == 0);
    let shorter = (colours..=items.len()).rev().map(|count| with(count, "clues"));
    let mut choices = [with(items.len(), "marks and clues")].into_iter().chain(shorter);
    choices.find(|lines| lines.len() + gap <= rows.into()).unwrap_or_else(|| with(colours, "clues"))
}

/// Breaks lines at spaces and at each `\n`. A word may change style midway, and is cut only if no line can hold it.
pub fn wrap<'a>(spans: impl IntoIterator<Item = Span<'a>>, width: u16) -> Vec<Line<'static>> {
    hanging(spans, width, 0)
}

/// The same, with every line but the first set in by `hang`.
pub fn hanging<'a>(spans: impl IntoIterator<Item = Span<'a>>, width: u16, hang: usize) -> Vec<Line<'static>> {
    Wrapper { hang, ..Wrapper::new(width) }.wrap(spans)
}

/// Whether a space parts "row" from its number, which on a line of its own would be read as a digit.
fn is_in_house_name((before, after): (&str, &str)) -> bool {
    let word = before.rsplit(' ').next().unwrap_or_default();
    after[1..].starts_with(|it: char| it.is_ascii_digit())
        && ["row", "column", "box"].iter().any(|kind| word.eq_ignore_ascii_case(kind))
}

struct Wrapper {
    width: usize,
    /// The indent of every line but the first.
    hang: usize,
    lines: Vec<Line<'static>>,
    line: Vec<Span<'static>>,
    /// Held back until it is known whether the next word fits after it.
    space: Vec<Span<'static>>,
    word: Vec<Span<'static>>,
}

impl Wrapper {
    fn new(width: u16) -> Self {
        Self {
            width: width.max(1).into(),
            hang: 0,
            lines: Vec::new(),
            line: Vec::new(),
            space: Vec::new(),
            word: Vec::new(),
        }
    }

    fn wrap<'a>(mut self, spans: impl IntoIterator<Item = Span<'a>>) -> Vec<Line<'static>> {
        for span in spans {
            for (at, letter) in span.content.char_indices() {
                match letter {
                    ' ' if is_in_house_name(span.content.split_at(at)) => append(&mut self.word, letter, span.style),
                    '\n' => {
                        self.end_word();
                        self.end_line();
                    }
                    ' ' | '\t' => {
                        self.end_word();
                        append(&mut self.space, ' ', span.style);
                    }
                    _ if letter.is_control() => {}
                    _ => append(&mut self.word, letter, span.style),
                }
            }
        }
        self.finish()
    }

    fn end_word(&mut self) {
        if self.word.is_empty() {
            return;
        }
        let (mut space, mut word) = (std::mem::take(&mut self.space), std::mem::take(&mut self.word));
        if !self.line.is_empty() && columns(&self.line) + columns(&space) + columns(&word) > self.width {
            self.end_line();
        }
        if self.line.is_empty() {
            space.clear();
            space.extend((self.hang > 0 && !self.lines.is_empty()).then(|| Span::raw(" ".repeat(self.hang))));
        }
        space.append(&mut word);
        let mut used = columns(&self.line);
        for span in space {
            for letter in span.content.chars() {
                let wide = Span::raw(&*letter.encode_utf8(&mut [0; 4])).width();
                if used > 0 && used + wide > self.width {
                    self.end_line();
                    used = 0;
                }
                append(&mut self.line, letter, span.style);
                used += wide;
            }
        }
    }

    fn end_line(&mut self) {
        self.lines.push(Line::from(std::mem::take(&mut self.line)));
        self.space.clear();
    }

    fn finish(mut self) -> Vec<Line<'static>> {
        self.end_word();
        if !self.line.is_empty() {
            self.end_line();
        }
        self.lines
    }
}

fn columns(spans: &[Span]) -> usize {
    spans.iter().map(Span::width).sum()
}

pub(super) fn append(spans: &mut Vec<Span<'static>>, letter: char, style: Style) {
    match spans.last_mut() {
        Some(last) if last.style == style => last.content.to_mut().push(letter),
        _ => spans.push(Span::styled(letter.to_string(), style)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Cell, Digit};
    use crate::step::{Phrase, Role, phrases, say};

    fn wrapped(text: &str, width: u16) -> Vec<String> {
        wrap([Span::raw(text)], width).iter().map(Line::to_string).collect()
    }

    #[test]
    fn lines_break_at_spaces_and_newlines_and_in_words_only_if_they_must() {
        assert_eq!(wrapped("one two three\n\nfour", 7), ["one two", "three", "", "four"]);
        assert_eq!(wrapped("a Swordfish", 4), ["a", "Swor", "dfis", "h"]);
        assert_eq!(wrapped("数独数", 5), ["数独", "数"]);
        assert_eq!(wrapped("outside row 3: 56", 12), ["outside", "row 3: 56"]);
        assert_eq!(wrapped("ab", 0), ["a", "b"]);
    }

    #[test]
    fn numbers_take_the_place_of_letters_with_the_right_article() {
        let [ten, eleven] = [9, 10].map(|index| phrases::a(Digit::from_index(index)));
        let text = say!("{} or {}", ten, eleven);
        let told = |numbers| {
            lines(&text, &Rules::classic(), Notation::RowColumn, &Theme { numbers, ..Theme::default() }, 40)[0]
                .to_string()
        };
        assert_eq!([false, true].map(told), ["An A or a B", "A 10 or an 11"]);
    }

    #[test]
    fn a_word_wears_its_role_and_keeps_its_full_stop() {
        let (theme, text) = (Theme::default(), say!("See {}.", Cell::new(10).role(Role::Fin)));
        let lines = lines(&text, &Rules::classic(), Notation::RowColumn, &theme, 8);
        assert_eq!(lines[1].spans, [Span::styled("r2c2", theme.role_text(Role::Fin)), Span::styled(".", theme.text)]);
    }
}
