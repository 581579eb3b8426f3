//! Undoes what word processors, forums, mail and terminals do to plain text.

use std::borrow::Cow;

const BB_CODES: &[&str] =
    &["b", "i", "u", "code", "quote", "pre", "tt", "color", "colour", "size", "font", "center", "spoiler", "hidden"];

/// The line as its reader sees it. Where it stands for several lines, they are parted by `\n`.
pub fn without_markup(line: &str) -> Cow<'_, str> {
    let mut rest = unquote(line);
    if rest.bytes().all(|byte| matches!(byte, b'\t' | b' '..=b'~') && !b"\\[]}".contains(&byte)) {
        return Cow::Borrowed(rest);
    }
    let mut text = String::with_capacity(line.len());
    while let Some(first) = rest.chars().next() {
        let (length, replacement) = markup(rest).or_else(|| Some((first.len_utf8(), unseen(first)?))).unzip();
        let length = length.unwrap_or(first.len_utf8());
        text.push_str(replacement.unwrap_or(&rest[..length]));
        rest = &rest[length..];
    }
    Cow::Owned(text)
}

/// With the cells and borders in ASCII. Titles are taken from the line as it was.
pub fn in_ascii(line: &str) -> Cow<'_, str> {
    if line.is_ascii() { Cow::Borrowed(line) } else { line.replace('…', "...").chars().map(plain).collect() }
}

/// Without the `>` marks of a quotation.
fn unquote(mut line: &str) -> &str {
    while let Some(rest) = line.trim_start_matches(' ').strip_prefix('>') {
        line = rest;
    }
    line
}

fn plain(symbol: char) -> char {
    match symbol {
        '\t' | ' '..='~' => symbol,
        '\u{ff01}'..='\u{ff5e}' => char::from((symbol as u32 - 0xfee0) as u8),
        '·' | '•' | '∙' | '⋅' | '・' | '□' => '.',
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '×' => 'x',
        '“' | '”' | '„' | '‘' | '’' | '«' | '»' => '"',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '‖' => '|',
        '\u{2500}'..='\u{257f}' => '=',
        // A byte that is not UTF-8 is most often a non-breaking space.
        _ if symbol.is_whitespace() || symbol == char::REPLACEMENT_CHARACTER => ' ',
        _ => symbol,
    }
}

/// What a character that does not show stands for.
fn unseen(symbol: char) -> Option<&'static str> {
    match symbol {
        // A byte order mark, joiners, marks of direction, a soft hyphen, the end of a DOS file.
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => Some(""),
        '\u{ad}' | '\u{1a}' => Some(""),
        '\u{2028}' | '\u{2029}' | '\u{85}' | '\u{c}' | '\u{b}' => Some("\n"),
        _ => None,
    }
}

/// The length of the markup that `text` starts with, and what it stands for.
fn markup(text: &str) -> Option<(usize, &'static str)> {
    let bytes = &text.as_bytes()[..text.len().min(120)];
    let (length, replacement) = match bytes {
        [0x1b, b'[', rest @ ..] => (rest.iter().position(u8::is_ascii_alphabetic)? + 3, ""),
        [b'\\', b'n', ..] => (2, "\n"),
        [b'\\', b'*' | b'_' | b'.' | b'-' | b'|', ..] => (1, ""),
        [b'[', ..] => (bb_code_length(bytes)?, ""),
        // Between two rows of an array.
        [close @ (b']' | b'}'), rest @ ..] => {
            let between = rest.iter().position(|byte| !b", ".contains(byte))?;
            let opens_row = rest[between] == close - 2 && rest.get(between + 2) != Some(close);
            opens_row.then_some((between + 1, "]\n"))?
        }
        _ => return None,
    };
    Some((length, replacement))
}

fn bb_code_length(bytes: &[u8]) -> Option<usize> {
    let inside = bytes[1..].strip_prefix(b"/").unwrap_or(&bytes[1..]);
    let name = inside.split(|byte| b"] =".contains(byte)).next()?;
    BB_CODES.iter().find(|known| known.as_bytes().eq_ignore_ascii_case(name))?;
    Some(bytes.iter().position(|&byte| byte == b']')? + 1)
}

/// Pencil marks without borders may start with a group that `#` decorates.
pub fn is_comment(line: &str) -> bool {
    let is_marks = || line.split_whitespace().count() >= 9 && line.bytes().all(|b| b"123456789 \t*#-|".contains(&b));
    (line.starts_with('#') && !is_marks()) || line.starts_with("//")
}

/// The line up to a comment. A `#` against a digit is left, since it may decorate pencil marks or number a puzzle.
pub fn without_comment(line: &str) -> &str {
    let starts_comment = |&(at, _): &(usize, &str)| {
        let spaced = line[..at].ends_with(char::is_whitespace);
        let rest = &line[at..];
        let is_hash =
            rest.starts_with('#') && !rest[1..].starts_with(|c: char| c.is_ascii_digit() || "*#-".contains(c));
        spaced && (is_hash || rest.starts_with("//"))
    };
    line.match_indices(['#', '/']).find(starts_comment).map_or(line, |(at, _)| &line[..at])
}
