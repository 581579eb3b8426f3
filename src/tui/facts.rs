//! An argument, set a fact to a line. Where a fact needs several, it is broken where a speaker would pause.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::prose::{self, append, hanging};
use super::theme::Theme;
use crate::board::{Notation, Rules};
use crate::step::{Corners, Text};

/// Enough to be seen, in a panel that has few columns to spare.
const HANG: usize = 1;

/// How freely rows are spent, the freest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    /// A blank row after each fact.
    Airy,
    /// A blank row after each part of the argument.
    Grouped,
    /// A blank row after each case, or else after the first part and before the last.
    Framed,
    /// The same, with each fact in as few rows as can be.
    Snug,
    /// A fact takes another row if it reads better for that.
    Phrased,
    Tight,
}

/// Letters between spaces.
struct Word {
    letters: Vec<(char, Style)>,
    text: String,
    /// Whether the space before it is in a colour of its own, as in the midst of a name or a list.
    is_inside: bool,
    space: Style,
}

/// Some sentences that belong together, and the rows of any figure that ends the last.
pub struct Part {
    spans: Vec<Span<'static>>,
    figure: Vec<Line<'static>>,
}

pub fn parts(text: &Text, rules: &Rules, notation: Notation, theme: &Theme) -> Vec<Part> {
    let part = |mut text: Text| {
        let figure = text.take_corners().map(|it| corners(it, rules, notation, theme)).unwrap_or_default();
        Part { spans: prose::spans(&text, rules, notation, theme), figure }
    };
    text.paragraphs().map(part).collect()
}

impl Part {
    pub fn dim(&mut self, style: Style) {
        self.spans.iter_mut().for_each(|span| span.style = style);
    }
}

/// A rectangle's two ways, side by side, each as its cells stand on the board.
fn corners(corners: Corners, rules: &Rules, notation: Notation, theme: &Theme) -> Vec<Line<'static>> {
    let [r, c] = if notation == Notation::RowColumn { ["r", "c"] } else { ["", ""] };
    let [left, right] = corners.span.map(|cell| format!("{c}{}", notation.column(rules.column_of(cell))));
    let [top, bottom] = corners.span.map(|cell| format!("{r}{}", rules.row_of(cell) + 1));
    let [a, b] = corners.pair.map(|digit| digit.name(theme.numbers));
    // On a ground of its own, a square is not read across into the other. A colour would have a meaning on the board.
    let square = |one: &str, other: &str| Span::styled(format!("{one:>2} {other:>2} "), theme.text.reversed());
    let row = |label: &str, one, other, between: &str| {
        let between = Span::styled(format!("{between:^4}"), theme.text);
        Line::from(vec![
            Span::styled(format!("{label:>3} "), theme.dim),
            square(one, other),
            between,
            square(other, one),
        ])
    };
    let heads = Line::styled(format!("{left:>6}{right:>3}{left:>7}{right:>3}"), theme.dim);
    vec![heads, row(&top, &a, &b, corners.joint), row(&bottom, &b, &a, "")]
}

/// The rows of each sentence, from the parts of an argument.
pub fn set(parts: &[Part], plain: Style, width: u16, spacing: Spacing) -> Vec<Vec<Line<'static>>> {
    let mut facts = Vec::new();
    let told = Vec::from_iter(parts.iter().map(|part| sentences(&part.spans, plain)));
    // A case opens with "Case one:" or "If", and is kept together.
    let is_case = Vec::from_iter(
        told.iter().map(|part| part.first().is_some_and(|words| ["case", "if"].contains(&&*words[0].text))),
    );
    let numbered = told.into_iter().enumerate().flat_map(|(part, sentences)| {
        let last = sentences.len().saturating_sub(1);
        sentences.into_iter().enumerate().map(move |(nth, words)| (part, nth, nth == last, words))
    });
    for (part, nth, is_last, mut words) in numbered {
        let figure = parts[part].figure.iter().filter(|_| is_last).cloned();
        close_up_sums(&mut words, width.into());
        // In a list, a full stop is not worth a second row.
        if words.iter().any(|word| word.text.ends_with(':'))
            && words.iter().map(|word| word.letters.len() + 1).sum::<usize>() == usize::from(width) + 2
        {
            words.last_mut().map(|word| word.letters.pop_if(|letter| letter.0 == '.'));
        }
        let starts =
            line_starts(&words, width.into(), if matches!(spacing, Spacing::Snug | Spacing::Tight) { 1000 } else { 5 });
        let mut spans = Vec::new();
        for (at, word) in words.iter().enumerate() {
            let gap = (at > 0).then(|| (if starts.contains(&at) { '\n' } else { ' ' }, word.space));
            gap.iter().chain(&word.letters).for_each(|&(letter, style)| append(&mut spans, letter, style));
        }
        let stands_apart = match spacing {
            _ if nth > 0 => spacing == Spacing::Airy && !is_case[part],
            Spacing::Airy | Spacing::Grouped => true,
            Spacing::Framed | Spacing::Snug if is_case.contains(&true) => is_case[part.saturating_sub(1)],
            Spacing::Framed | Spacing::Snug => part == 1 || part + 1 == is_case.len(),
            Spacing::Phrased | Spacing::Tight => false,
        };
        let gap = (stands_apart && !facts.is_empty()).then(Line::default);
        facts.push(gap.into_iter().chain(hanging(spans, width, HANG)).chain(figure).collect());
    }
    facts
}

/// Takes the spaces from round the plus signs of an equation, if that lets it stand on one line.
fn close_up_sums(words: &mut Vec<Word>, width: usize) {
    let is_sign = |word: Option<&Word>| word.is_some_and(|it| ["+", "-", "="].contains(&&*it.text));
    let mut from = 0;
    while from < words.len() {
        let terms = (1..).find(|terms| !is_sign(words.get(from + 2 * terms - 1))).unwrap_or(1);
        let end = (from + 2 * terms - 1).min(words.len());
        let spaced = HANG + words[from..end].iter().map(|word| word.letters.len() + 1).sum::<usize>() - 1;
        let pluses = Vec::from_iter((from + 1..end - 1).filter(|&at| words[at].text == "+"));
        let is_closed = spaced > width && spaced - 2 * pluses.len() <= width;
        for &at in pluses.iter().rev().filter(|_| is_closed) {
            for word in Vec::from_iter(words.drain(at..at + 2)) {
                words[at - 1].letters.extend(word.letters);
                words[at - 1].text += &word.text;
            }
        }
        from += 1;
    }
}

fn sentences(spans: &[Span], plain: Style) -> Vec<Vec<Word>> {
    let letters = Vec::from_iter(spans.iter().flat_map(|span| span.content.chars().map(|letter| (letter, span.style))));
    let (mut sentences, mut words, mut space) = (Vec::new(), Vec::new(), plain);
    for piece in letters.split_inclusive(|it| it.0.is_whitespace()) {
        let end = piece.last().filter(|it| it.0.is_whitespace());
        let letters = piece[..piece.len() - usize::from(end.is_some())].to_vec();
        let text = letters.iter().map(|it| it.0).collect::<String>().to_lowercase();
        let is_last = text.ends_with(['.', '?']) || end.is_none_or(|it| it.0 == '\n');
        words.extend((!text.is_empty()).then_some(Word { letters, text, is_inside: space != plain, space }));
        space = end.map_or(plain, |it| it.1);
        sentences.extend((is_last && !words.is_empty()).then(|| std::mem::take(&mut words)));
    }
    sentences.extend((!words.is_empty()).then_some(words));
    sentences
}

/// The words that start a line, for the least cost in pauses and rows.
fn line_starts(words: &[Word], width: usize, row_cost: u32) -> Vec<usize> {
    // From each word: the least cost of the rest, and where the next line starts.
    let mut best = vec![(0, words.len()); words.len() + 1];
    let supposition = words.iter().take(5).position(|word| word.text.ends_with(',')).map(|at| at + 1);
    let supposition = supposition.filter(|&end| words[0].text == "if" && (4..words.len()).contains(&end));
    for from in (0..words.len()).rev() {
        let length = |to: usize| words[from..to].iter().map(|word| word.letters.len() + 1).sum::<usize>() - 1;
        let fits = |&to: &usize| to == from + 1 || length(to) + if from > 0 { HANG } else { 0 } <= width;
        let cost = |to: usize| {
            let stub = if length(to) < 5 { 5 } else { 0 };
            // A new clause would be read as more of the one before.
            let ends_clause = |word: &Word| word.text.ends_with(';') || word.text == "both:";
            let joint = if words[from..to - 1].iter().any(ends_clause) { 15 } else { 0 };
            // A supposition ends its line, or the cell after "If r1c1 is 5," would be read as more of a list.
            let is_astray =
                supposition.is_some_and(|end| to < end || from < end && end < to && words[end].text != "that");
            let joint = joint + if is_astray && (from, to) != (0, words.len()) { 15 } else { 0 };
            row_cost + stub + joint + if to < words.len() { pause_cost(words, to) + best[to].0 } else { 0 }
        };
        let ends = (from + 1..=words.len()).take_while(fits).map(|to| (cost(to), to));
        best[from] = ends.min_by_key(|&(cost, to)| (cost, std::cmp::Reverse(to))).unwrap_or_default();
    }
    std::iter::successors(Some(best[0].1), |&at| (at < words.len()).then(|| best[at].1)).collect()
}

/// How ill it reads to break the line before a word.
fn pause_cost(words: &[Word], at: usize) -> u32 {
    let text = |at: usize| words.get(at).map_or("", |word| word.text.as_str());
    let bare = |at| text(at).trim_end_matches([',', ':']);
    let (last, next) = (text(at - 1), text(at));
    let is_among = |word: &str, list: &str| list.split(' ').any(|it| it == word);
    // A digit, a figure or a cell.
    let is_item = |word: &str| word.contains(|letter: char| letter.is_ascii_digit()) && !word.contains('\'');
    let is_sign = |word| is_among(word, "+ - = x");
    let is_list = is_item(last) && is_item(text(at + 1)) && is_among(next, "and or");
    let cost = match () {
        // A house's number would be read as a digit.
        () if next.starts_with(|it: char| it.is_ascii_digit())
            && is_among(last, "row column box rows columns boxes") =>
        {
            2000
        }
        // A line that ends before a minus sign reads as a whole, and a wrong one.
        () if last == "-" || next == "-" => 2000,
        () if last.ends_with([':', ';']) => return 0,
        // "Sees that" would seem to open a clause.
        () if last == "that" && is_item(next) => 20,
        // A colour's name at the end of a line would be read as all its cells.
        () if is_item(next) && is_among(last, "blue orange") => 20,
        // "Row 5's" is nothing without its digit.
        () if last.ends_with("'s") => 12,
        () if last == "row," || last == "are" && next == "all" => 9,
        () if last == "in" && at > 1 && is_item(text(at - 2)) && is_item(next) => 7,
        // "The run is 6" would be read as all there is to it.
        () if next == "to" && is_item(last) && is_item(text(at + 1)) => 12,
        () if next == "=" => 9,
        () if is_sign(last) || is_sign(next) => 12,
        () if last.ends_with(',') && is_item(last) && is_item(next) && !is_among(bare(at + 1), "is must sees") => 6,
        () if last.ends_with(',') => return 0,
        () if is_among(last, "a an at naked the its their no not every each all other and or so if then it") => 10,
        () if is_list || next == "from" && is_item(last) => 7,
        () if is_among(next, "and or but so which") => 1,
        () if last == "suppose" || next.starts_with("solutions") => 8,
        () if is_among(bare(at), "both them") && is_among(last, "see sees") || last == "fit" && next == "only" => 8,
        () if is_among(last, "of to for with by can must")
            || last == "only" && next == "be"
            || last == "be" && next == "in" =>
        {
            6
        }
        () if last == "in" && is_among(next, "row column box") => 6,
        () => 3,
    };
    cost + if words[at].is_inside { 2 } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Cell, Digit};
    use crate::step::say;

    fn rows(text: &str, spacing: Spacing) -> Vec<String> {
        let part = |words: &str| Part { spans: vec![Span::raw(words.to_owned())], figure: Vec::new() };
        set(&Vec::from_iter(text.split('|').map(part)), Style::new(), 22, spacing)
            .concat()
            .iter()
            .map(Line::to_string)
            .collect()
    }

    #[test]
    fn a_list_a_sum_and_a_house_s_name_stay_on_one_line() {
        assert_eq!(rows("Row 3's 5 is in r3c1 or r3c9.", Spacing::Tight), ["Row 3's 5 is in", " r3c1 or r3c9."]);
        assert_eq!(rows("So the cell is 45 - 40 = 5.", Spacing::Tight), ["So the cell is", " 45 - 40 = 5."]);
        assert_eq!(rows("By the cage, r2c3 + r3c2 + r3c3 = 18.", Spacing::Tight)[1], " r2c3+r3c2+r3c3 = 18.");
        assert_eq!(rows("Both cells are in row 8.", Spacing::Tight), ["Both cells are", " in row 8."]);
        assert_eq!(rows("In the same box, so row 7's 6 is r7c7.", Spacing::Tight)[1], " so row 7's 6 is r7c7.");
        let removals = rows("Remove 3 from r6c4; 6 from r6c1.", Spacing::Tight);
        assert_eq!(removals, ["Remove 3 from r6c4;", " 6 from r6c1."]);
        let removals = rows("Remove 2 and 5 from r9c1; 5 from r9c5.", Spacing::Phrased);
        assert_eq!(removals[removals.len() - 1], " 5 from r9c5.");
        assert_eq!(rows("r7c1 and r8c4 each see both: remove their 3s.", Spacing::Tight)[1], " each see both:");
    }

    #[test]
    fn a_supposition_ends_its_line_and_keeps_its_case_together() {
        let case = rows("If r7c4 is not 9, r7c4 and r7c9 are 2 and 4.", Spacing::Phrased);
        assert_eq!(case[0], "If r7c4 is not 9,");
        assert_eq!(rows("If r2c7 is 2, r3c7 loses its 2, leaving 3.", Spacing::Phrased)[0], "If r2c7 is 2,");
        assert_eq!(rows("If A. B.|C. D.", Spacing::Airy).join("/"), "If A./B.//C.//D.");
    }

    #[test]
    fn a_rectangle_s_two_ways_are_set_as_they_stand_on_the_board() {
        let (rules, theme) = (Rules::classic(), Theme::default());
        let (span, pair) = ([Cell::new(1), Cell::new(22)], [7, 4].map(|it| Digit::new(it).unwrap()));
        let text = Text::paused([&say!("They are {}", Corners { span, pair, joint: "or" }), &say!("So on.")]);
        let rows = |notation| {
            let rows = set(&parts(&text, &rules, notation, &theme), theme.text, 22, Spacing::Tight).concat();
            Vec::from_iter(rows.iter().map(Line::to_string))
        };
        let figure = ["    c2 c5     c2 c5", " r1  7  4  or  4  7 ", " r3  4  7      7  4 "];
        assert_eq!(rows(Notation::RowColumn), [&["They are"][..], &figure, &["So on."]].concat());
        assert_eq!(rows(Notation::Letters)[1..3], ["     B  E      B  E", "  1  7  4  or  4  7 "]);
        assert_eq!(text.plain(&rules, Notation::RowColumn), "They are 7 4 over 4 7 or 4 7 over 7 4. So on.");
    }

    #[test]
    fn each_fact_starts_a_line_and_with_room_stands_apart() {
        assert_eq!(rows("One. Two?\nThree\n", Spacing::Phrased), ["One.", "Two?", "Three"]);
        assert_eq!(rows("Column 1: r4c1 or r2c1.", Spacing::Phrased), ["Column 1: r4c1 or r2c1"]);
        assert_eq!(rows("One. Two.", Spacing::Airy), ["One.", "", "Two."]);
        assert_eq!(rows("Case one: A. B.|C. D.", Spacing::Airy).join("/"), "Case one: A./B.//C.//D.");
        assert_eq!(rows("A.|Case B.|Case C.|D.|E.", Spacing::Framed).join("/"), "A./Case B.//Case C.//D./E.");
        assert_eq!(rows("A. B.|C.|D.|E.", Spacing::Grouped).join("/"), "A./B.//C.//D.//E.");
        assert_eq!(rows("A. B.|C.|D.|E.", Spacing::Framed).join("/"), "A./B.//C./D.//E.");
    }
}
