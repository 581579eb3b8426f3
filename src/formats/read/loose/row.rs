//! A line that may be a row of a grid, and the ways to split it into cells.

use std::cell::OnceCell;

use crate::formats::read::cells::{self, is_blank};
use crate::formats::read::exact::sdx;

/// More than any row or spaced-out puzzle.
const LONGEST: usize = 8192;
const DELIMITERS: [char; 4] = [';', '\t', ',', '|'];
const NOTHING: [&str; 10] = ["None", "none", "null", "NULL", "nil", "nan", "NaN", "NA", "N/A", "n/a"];

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || "|,;:+=!~[]{}()\"'`\\".contains(symbol)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    /// Between delimiters, where an empty field is a blank.
    Fields(char),
    Words,
    Symbols,
    /// `| 5 3   |   7   |       |`: three boxes, with spaces for blanks.
    Spaced,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub line: usize,
    /// The number of blank lines above it.
    pub gap: usize,
    text: String,
    /// It has no digit or letter, so it is a border or a wholly blank row.
    pub is_bare: bool,
    /// It has only digits and blanks, or those of a large board.
    pub is_clean: bool,
    pub symbol_count: usize,
    /// Some of its spaces were bytes that are not UTF-8, and may have been blanks.
    pub has_lost_bytes: bool,
    /// Its fields under each of the delimiters, where it has quotes.
    records: [OnceCell<csv::StringRecord>; 4],
}

impl Row {
    /// `None` for words. A row with a wrong symbol or two is still a row, so that its fault can be named.
    pub fn new(line: usize, gap: usize, text: &str, has_lost_bytes: bool) -> Option<Self> {
        if text.len() > LONGEST {
            return None;
        }
        let text = cells_only(text);
        let symbols: Vec<char> = text.chars().filter(|&symbol| !is_separator(symbol)).collect();
        let is_plain = |symbol: char| symbol.is_ascii_digit() || is_blank(symbol);
        let others: Vec<char> = symbols.iter().copied().filter(|&symbol| !is_plain(symbol)).collect();
        let is_bare = !symbols.iter().any(|symbol| symbol.is_alphanumeric() && !matches!(symbol, 'x' | 'X'));
        let is_table = DELIMITERS.iter().any(|&delimiter| text.matches(delimiter).count() >= 3);
        let is_large = symbols.len() >= 12 && is_large_row(&text, &others);
        // One letter may be the row's label.
        let is_row = (symbols.len() >= 4 || is_table) && others.len().saturating_sub(1) * 3 < symbols.len();
        // So is a row of a table with a word or an error code in one cell.
        let numbers = words(&text).filter(|word| word.len() == 1 && word.starts_with(is_plain)).count();
        let is_wide_table = DELIMITERS.iter().any(|&delimiter| text.matches(delimiter).count() >= 8);
        let is_row = is_row || (is_wide_table && numbers >= 2 && words(&text).count() <= numbers + 2);
        let is_row = is_row || (has_lost_bytes && others.is_empty());
        let is_sdx = sdx::is_row(words(&text));
        let is_clean = others.is_empty() || is_large || is_sdx;
        let row = Self {
            line,
            gap,
            text,
            is_bare,
            is_clean,
            symbol_count: symbols.len(),
            has_lost_bytes,
            records: Default::default(),
        };
        (is_bare || ((is_row || is_large || is_sdx) && !row.words().next().is_some_and(is_date))).then_some(row)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        words(&self.text)
    }

    pub fn symbols(&self) -> String {
        self.words().collect()
    }

    /// The splits that are worth trying, most telling first.
    pub fn splits(&self) -> impl Iterator<Item = Split> {
        let delimiters = DELIMITERS.into_iter().filter(|&delimiter| self.text.matches(delimiter).count() >= 3);
        let spaced = self.text.contains('|').then_some(Split::Spaced);
        delimiters.map(Split::Fields).chain([Split::Words, Split::Symbols]).chain(spaced)
    }

    /// With `labelled`, the label is always one item, whatever its length.
    pub fn split(&self, split: Split, labelled: bool) -> Vec<&str> {
        match split {
            Split::Fields(delimiter) => self.fields(delimiter),
            Split::Words => self.words().collect(),
            Split::Symbols => {
                let mut words = self.words();
                let label = words.by_ref().take(usize::from(labelled)).collect::<Vec<_>>();
                label.into_iter().chain(words.flat_map(symbols)).collect()
            }
            Split::Spaced => spaced(&self.text, labelled).unwrap_or_default(),
        }
    }

    fn fields(&self, delimiter: char) -> Vec<&str> {
        let bars = self.text.trim().strip_prefix('|').filter(|_| delimiter == '|');
        let text = bars.map_or(&self.text[..], |inside| inside.strip_suffix('|').unwrap_or(inside));
        if !text.contains('"') {
            return text.split(delimiter).map(bare_field).collect();
        }
        let parse = || {
            let mut reader = csv::ReaderBuilder::new().delimiter(delimiter as u8).from_reader(text.as_bytes());
            reader.headers().cloned().unwrap_or_default()
        };
        let record = &self.records[DELIMITERS.iter().position(|&other| other == delimiter).unwrap_or_default()];
        record.get_or_init(parse).iter().map(bare_field).collect()
    }

    /// Of a bare row: whether it has cells, as a border or a code fence has not.
    pub fn is_blank_row(&self) -> bool {
        let is_table = self.splits().any(|split| matches!(split, Split::Fields(_)));
        !self.text.contains(['-', '=']) && (self.symbol_count > 0 || is_table)
    }

    /// Whether it only counts off the columns.
    pub fn is_ruler(&self) -> bool {
        let words: Vec<&str> = self.words().collect();
        let symbols: Vec<&str> = words.iter().copied().flat_map(symbols).collect();
        symbols.len() >= 4 && (counts_off(&words) || counts_off(&symbols))
    }

    /// How many cells stand between each pair of bars, if that is the same all along.
    pub fn box_width(&self, split: Split, size: usize) -> Option<usize> {
        let count = |part| if split == Split::Words { words(part).count() } else { words(part).map(str::len).sum() };
        let widths: Vec<usize> = self.text.split('|').map(count).filter(|&width| width > 1).collect();
        let width = *widths.first()?;
        (width < size && widths.iter().all(|&other| other == width) && width * widths.len() == size).then_some(width)
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|word| !word.is_empty())
}

fn symbols(word: &str) -> impl Iterator<Item = &str> {
    word.split_inclusive(|_| true)
}

/// Without quotes of any kind, a formula's `=`, or Markdown's emphasis.
fn bare_field(field: &str) -> &str {
    let field = field.trim_matches(|c: char| c.is_whitespace() || "\"'`=".contains(c));
    field.strip_prefix("**").and_then(|inside| inside.strip_suffix("**")).unwrap_or(field)
}

fn spaced(text: &str, labelled: bool) -> Option<Vec<&str>> {
    let [label, first, second, third, _] = text.split('|').collect::<Vec<_>>()[..] else { return None };
    let mut cells = Vec::from_iter(labelled.then_some(label.trim()));
    for part in [first, second, third] {
        let places = match part.len() {
            3 => [0, 1, 2],
            5 => [0, 2, 4],
            7 => [1, 3, 5],
            9 => [1, 4, 7],
            _ => return None,
        };
        if part.len() != first.len() || part.bytes().enumerate().any(|(at, byte)| byte != b' ' && !places.contains(&at))
        {
            return None;
        }
        cells.extend(places.into_iter().filter_map(|at| part.get(at..=at)).map(str::trim));
    }
    Some(cells)
}

/// Whether the labels run 1, 2, 3 or 0, 1, 2 or A, B, C, in either direction.
pub fn counts_off(labels: &[&str]) -> bool {
    let place = |label: &str| match label.trim_end_matches(['.', ':', ')']).as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(i32::from(letter.to_ascii_uppercase() - b'A') + 1),
        _ => label.trim_end_matches(['.', ':', ')']).trim_end_matches(".0").parse().ok(),
    };
    let Some(mut places) = labels.iter().map(|label| place(label)).collect::<Option<Vec<i32>>>() else { return false };
    if places.first() > places.last() {
        places.reverse();
    }
    // Letters often skip I.
    let follows = |pair: &[i32]| pair[1].checked_sub(pair[0]) == Some(1) || pair == [8, 10];
    places.len() >= 4 && matches!(places[0], 0 | 1) && places.windows(2).all(follows)
}

/// Letters in one case, and few of them twice unless they are pencil marks.
fn is_large_row(text: &str, others: &[char]) -> bool {
    let one_case = others.iter().all(char::is_ascii_uppercase) || others.iter().all(char::is_ascii_lowercase);
    let repeats = others.iter().enumerate().filter(|&(index, letter)| others[..index].contains(letter)).count();
    one_case && (repeats <= 1 || (words(text).count() >= 12 && words(text).all(|word| word.as_bytes().is_sorted())))
}

fn is_date(word: &str) -> bool {
    let parts: Vec<&str> = word.split(['-', '.', '/']).collect();
    let within = |part: &str, most: u32| part.len() <= 2 && part.parse().is_ok_and(|value| (1..=most).contains(&value));
    let is_year = |part: &str| part.len() == 4 && part.starts_with("20") && part.parse::<u32>().is_ok();
    match parts[..] {
        [year, month, day] if is_year(year) => within(month, 12) && within(day, 31),
        [first, second, year] => (is_year(year) || word.contains('/')) && within(first, 31) && within(second, 31),
        _ => false,
    }
}

/// The line without code or a label around the cells.
fn cells_only(line: &str) -> String {
    // As spreadsheets and NumPy can write small whole numbers.
    let line = &line.replace("E+00", "").replace("e+00", "");
    let mut text = String::with_capacity(line.len());
    for piece in without_label(line).split_inclusive(is_separator) {
        let word = piece.trim_end_matches(is_separator);
        text.extend(if NOTHING.contains(&word) { [".", &piece[word.len()..]] } else { [piece, ""] });
    }
    // A row of an array: what is outside the brackets is code.
    if let Some(open) = text.rfind(['[', '{']) {
        let inside = text[open + 1..].split([']', '}']).next().unwrap_or_default();
        if inside.matches([',', ' ']).count() >= 3 && !text[..open].contains([']', '}']) {
            text = inside.trim_end().trim_end_matches(',').to_owned();
        }
    }
    if text.contains('e') && cells::has_e_blanks(words(&text).flat_map(str::chars)) {
        text.replace('e', ".")
    } else {
        text
    }
}

/// Without `Row 3:`, `r3` or `Puzzle 12:`.
fn without_label(line: &str) -> &str {
    let start = line.trim_start_matches([' ', '"', '|']);
    let after_word = start.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let word = start[..start.len() - after_word.len()].to_ascii_lowercase();
    let number = after_word.trim_start_matches([' ', '_', '#']);
    let rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = (1..=2).contains(&(number.len() - rest.len())) && rest.starts_with(is_separator);
    let rest = rest.trim_start_matches([' ', '"']);
    match word.as_str() {
        "r" | "row" | "line" if is_numbered && rest.starts_with('|') => rest,
        "r" | "row" | "line" if is_numbered => rest.strip_prefix([':', '=', ',', ';', '\t']).unwrap_or(rest),
        // The first row may share the heading's line, but so may the puzzle's number.
        "puzzle" | "grid" | "sudoku" | "board" if after_word.matches(is_blank).count() >= 3 && after_word.len() > 9 => {
            after_word.strip_prefix(':').unwrap_or_else(|| after_any_label(line))
        }
        _ if word.len() > 2 => after_any_label(line),
        _ => line,
    }
}

/// A whole puzzle may follow any label.
fn after_any_label(line: &str) -> &str {
    line.split_once([':', '=']).map(|(_, rest)| rest).filter(|rest| rest.len() > 80).unwrap_or(line)
}
