//! A line that may be a row of a grid, and the ways to split it into cells.

use crate::formats::read::cells::{self, is_blank};
use crate::formats::read::exact::sdx;

/// More than any row or spaced-out puzzle.
const LONGEST: usize = 8192;

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || "|,;:+=!~[]{}()\"'`\\".contains(symbol)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Split {
    /// Between delimiters, where an empty field is a blank.
    Fields,
    /// The same, where a bar at a row's end is no frame but follows a blank.
    Unframed,
    Words,
    Symbols,
    /// `| 5 3   |   7   |       |`: three boxes, with spaces for blanks.
    Spaced,
}

pub struct Row {
    pub line: usize,
    /// The number of blank lines above it.
    pub gap: usize,
    pub text: String,
    /// None unless it is a row of a table.
    fields: Vec<String>,
    /// It has no digit or letter, so it is a border or a wholly blank row.
    pub is_bare: bool,
    /// It has only digits and blanks, or those of a large board.
    pub is_clean: bool,
    pub symbol_count: usize,
}

impl Row {
    /// `None` for words. A row with a wrong symbol or two is still a row, so that its fault can be named.
    pub fn new(line: usize, gap: usize, text: &str) -> Option<Self> {
        let is_date = pattern!(r"^\W*(20\d\d[-./]\d\d?[-./]\d\d?|\d\d?[-.]\d\d?[-.]20\d\d|\d\d?/\d\d?/\d+)([\s,;]|$)");
        if text.len() > LONGEST || is_date.is_match(text) {
            return None;
        }
        let text = cells_only(text);
        let symbols = || words(&text).flat_map(str::chars);
        let others: Vec<char> = symbols().filter(|&symbol| !symbol.is_ascii_digit() && !is_blank(symbol)).collect();
        let (fields, symbol_count) = (fields(&text), symbols().count());
        let is_bare = !symbols().any(|symbol| symbol.is_alphanumeric() && !matches!(symbol, 'x' | 'X'));
        // One letter may be the row's label.
        let is_row = (symbol_count >= 4 || !fields.is_empty()) && others.len().saturating_sub(1) * 3 < symbol_count;
        // So is a row of a table with a word or an error code in one cell.
        let numbers = fields.iter().filter(|field| field.parse::<u8>().is_ok()).count();
        let is_row = is_row || (fields.len() >= 9 && numbers >= 2 && words(&text).count() <= numbers + 2);
        let has_own_letters = (symbol_count >= 12 && is_large_row(&text, &others)) || sdx::is_row(words(&text));
        let is_clean = others.is_empty() || has_own_letters;
        (is_bare || is_row || has_own_letters).then_some(Self {
            line,
            gap,
            text,
            fields,
            is_bare,
            is_clean,
            symbol_count,
        })
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        words(&self.text)
    }

    /// Whether it is surely no border: it has digits, or blanks that borders are not drawn with.
    pub fn has_cells(&self) -> bool {
        !self.is_bare || (self.symbol_count >= 4 && self.text.contains(['.', 'x', 'X']) && !self.text.contains("--"))
    }

    /// Nothing, if it cannot be split that way.
    pub fn split(&self, split: Split) -> Vec<&str> {
        match split {
            Split::Fields => self.fields.iter().map(String::as_str).collect(),
            Split::Unframed => {
                let before = self.opens_with_bar().then_some("");
                let after = before.filter(|_| self.text.trim_end().ends_with('|'));
                before.into_iter().chain(self.split(Split::Fields)).chain(after).collect()
            }
            Split::Words => self.words().collect(),
            Split::Symbols => self.words().flat_map(|word| word.split_inclusive(|_| true)).collect(),
            Split::Spaced => spaced(&self.text).unwrap_or_default(),
        }
    }

    pub fn opens_with_bar(&self) -> bool {
        self.text.trim_start().starts_with('|')
    }

    /// Whether it only counts off the columns.
    pub fn is_ruler(&self) -> bool {
        counts_off(&self.split(Split::Words)) || counts_off(&self.split(Split::Symbols))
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

fn fields(text: &str) -> Vec<String> {
    let Some(delimiter) = [';', '\t', ',', '|'].into_iter().find(|&mark| text.matches(mark).count() >= 3) else {
        return Vec::new();
    };
    let bars = text.trim().strip_prefix('|').filter(|_| delimiter == '|');
    let text = bars.map_or(text, |inside| inside.strip_suffix('|').unwrap_or(inside));
    // Without quotes of any kind, a formula's `=`, or Markdown's emphasis.
    let bare = |field: &str| field.trim_matches(|c: char| c.is_whitespace() || "\"'`=".contains(c)).replace("**", "");
    if !text.contains('"') {
        return text.split(delimiter).map(bare).collect();
    }
    let mut reader = csv::ReaderBuilder::new().delimiter(delimiter as u8).from_reader(text.as_bytes());
    reader.headers().into_iter().flatten().map(bare).collect()
}

fn spaced(text: &str) -> Option<Vec<&str>> {
    let [_, first, second, third, _] = text.split('|').collect::<Vec<_>>()[..] else { return None };
    let cells = |part| {
        let places = pattern!(r"^(?:(.)(.)(.)|(.) (.) (.)| (.) (.) (.) | (.)  (.)  (.) )$").captures(part)?;
        Some(places.iter().skip(1).flatten().map(|place| place.as_str().trim()).collect::<Vec<_>>())
    };
    (first.len() == second.len() && first.len() == third.len()).then_some(())?;
    Some([cells(first)?, cells(second)?, cells(third)?].concat())
}

/// Whether the labels run 1, 2, 3 or 0, 1, 2 or A, B, C, in either direction.
pub fn counts_off(labels: &[&str]) -> bool {
    let place = |label: &str| match label.trim_end_matches('.').as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(letter.to_ascii_uppercase() - b'A' + 1),
        _ => label.trim_end_matches('.').trim_end_matches(".0").parse().ok(),
    };
    let Some(mut places) = labels.iter().map(|label| place(label)).collect::<Option<Vec<u8>>>() else { return false };
    if places.first() > places.last() {
        places.reverse();
    }
    // Letters often skip I.
    let follows = |pair: &[u8]| pair[1].checked_sub(pair[0]) == Some(1) || pair == [8, 10];
    places.len() >= 4 && places[0] <= 1 && places.windows(2).all(follows)
}

/// Letters in one case, and few of them twice unless they are pencil marks.
fn is_large_row(text: &str, others: &[char]) -> bool {
    let one_case = others.iter().all(char::is_ascii_uppercase) || others.iter().all(char::is_ascii_lowercase);
    let repeats = others.iter().enumerate().filter(|&(index, letter)| others[..index].contains(letter)).count();
    one_case && (repeats <= 1 || (words(text).count() >= 12 && words(text).all(|word| word.as_bytes().is_sorted())))
}

/// The line without code or a label around the cells, and with a dot for each word that means a blank.
fn cells_only(line: &str) -> String {
    // `Row 3:` or `3.` before a row; `Puzzle:` before the first; any name before a whole puzzle.
    let numbered = pattern!(r#"(?i)^[ "|]*(?:r|row|line)[ _#]*\d\d?\b[ "]*[:=,;\t]?(.*)|^ *\d[.)] +([^ ]{9}) *$"#);
    let named = pattern!(r"(?i)^ *(?:puzzle|grid|sudoku|board):(.{9,})|^ *[a-z]{3}[^:=]*[:=](.{81,})");
    let rest = numbered.captures(line).or_else(|| named.captures(line));
    let mut text = rest.and_then(|rest| rest.get(1).or(rest.get(2))).map_or(line, |rest| rest.as_str()).to_owned();
    if text.contains(char::is_alphabetic) {
        // NumPy writes 5 as 5.000e+00.
        text = pattern!(r"(?i)\b(none|null|nil|nan|n/?a)\b")
            .replace_all(&text, ".")
            .replace("e+00", "")
            .replace("E+00", "");
    }
    // A row of an array: what is outside the brackets is code.
    if let Some(open) = text.rfind(['[', '{']) {
        let inside = text[open + 1..].split([']', '}']).next().unwrap_or_default();
        if inside.matches([',', ' ']).count() >= 3 && !text[..open].contains([']', '}']) {
            text = inside.trim_end().trim_end_matches(',').to_owned();
        }
    }
    cells::with_e_as_blank(&text).into_owned()
}
