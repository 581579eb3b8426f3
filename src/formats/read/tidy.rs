//! Undoes what word processors, forums, mail and terminals do to plain text.

use std::borrow::Cow;

use regex_lite::Captures;

/// The line as its reader sees it. Where it stands for several lines, they are parted by `\n`.
pub fn without_markup(line: &str) -> Cow<'_, str> {
    let quotation = line.len() - line.trim_start_matches([' ', '>']).len();
    let line = &line[line[..quotation].rfind('>').map_or(0, |at| at + 1)..];
    if line.bytes().all(|byte| matches!(byte, b'\t' | b' '..=b'~') && !b"\\[]}".contains(&byte)) {
        return Cow::Borrowed(line);
    }
    let markup = pattern!(
        r"(?x) \x1b\[[\d;?]*[A-Za-z]                                             # a terminal's colours
        | \[/?(?i:b|i|u|code|quote|pre|tt|colou?r|size|font|center|spoiler|hidden)(?:[\ =][^\[\]]*)?\]
        | [\u{feff}\u{200b}-\u{200f}\u{202a}-\u{202e}\u{2060}-\u{2069}\xad\x1a]  # what does not show
        | \\(?<escaped>[*_.|-])                                                  # Markdown
        | (?<newline>\\n|[\u{2028}\u{2029}\x85\x0c\x0b])
        | [\]}][,\ ]*(?<next_row>[\[{][^\]}/][^\]}])                             # between the rows of an array"
    );
    markup.replace_all(line, |found: &Captures| match (found.name("escaped"), found.name("next_row")) {
        (Some(symbol), _) => symbol.as_str().to_owned(),
        (_, Some(start)) => format!("]\n{}", start.as_str()),
        _ => found.name("newline").map_or("", |_| "\n").to_owned(),
    })
}

/// With the cells and borders in ASCII. Titles are taken from the line as it was.
pub fn in_ascii(line: &str) -> Cow<'_, str> {
    if line.is_ascii() { Cow::Borrowed(line) } else { line.replace('…', "...").chars().map(plain).collect() }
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

/// Pencil marks without borders may start with a group that `#` decorates.
pub fn is_comment(line: &str) -> bool {
    let is_marks = || line.split_whitespace().count() >= 9 && line.bytes().all(|b| b"123456789 \t*#-|".contains(&b));
    (line.starts_with('#') && !is_marks()) || line.starts_with("//")
}

/// The line up to a comment. A `#` against a digit is left, since it may decorate pencil marks or number a puzzle.
pub fn without_comment(line: &str) -> &str {
    let comment = line.contains(['#', '/']).then(|| pattern!(r"\s(//|#([^\d*#-]|$))").find(line)).flatten();
    comment.map_or(line, |comment| &line[..=comment.start()])
}
