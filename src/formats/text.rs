//! The text formats. What each writes reads back as the same position, but for what it says that it [omits](TextFormat::omits).

use super::{Credits, Fault, Setter, library_line, pad_link, puzzle_line, wiki_link};
use crate::board::{Cell, Digit, Digits, Position, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextFormat {
    Line,
    Grid,
    Marks,
    Library,
    Csv,
    Link,
    SudokuPad,
}

impl TextFormat {
    pub const ALL: [Self; 7] =
        [Self::Line, Self::Grid, Self::Marks, Self::Library, Self::Csv, Self::Link, Self::SudokuPad];

    /// Without a final newline.
    pub fn write(self, position: &Position) -> Result<String, Fault> {
        self.write_with(position, Credits::default())
    }

    /// Only a SudokuPad link has a place for the credits.
    pub fn write_with(self, position: &Position, credits: Credits) -> Result<String, Fault> {
        let rules = position.rules();
        let body = match self {
            Self::Line => return Ok(puzzle_line::write(position)),
            Self::Library => {
                return library_line::write(position).ok_or_else(|| Fault::not_ordinary("a library line", rules));
            }
            Self::Link => return wiki_link::write(position),
            Self::SudokuPad => return pad_link::write(position, credits),
            Self::Grid => grid(position),
            Self::Marks => marks(position)?,
            Self::Csv => csv(position),
        };
        let heading = puzzle_line::write_rules(rules);
        Ok(match heading.trim_start() {
            "" => body,
            // The commas between its cells must not make columns.
            heading if self == Self::Csv && rules.shape().pictured().next().is_some() => {
                format!("\"{heading}\"\n{body}")
            }
            heading => format!("{heading}\n{body}"),
        })
    }

    pub fn is_one_line(self) -> bool {
        matches!(self, Self::Line | Self::Library | Self::Link | Self::SudokuPad)
    }

    /// Whether it has no way to write an entry under these rules.
    pub fn holds_only_givens(self, rules: &Rules) -> bool {
        matches!(self, Self::Line | Self::Csv) || (self == Self::Grid && rules.size() != 9)
    }

    /// What this position has that the format cannot hold, or that the page it leads to does not show.
    pub fn omits(self, position: &Position, credits: Credits) -> Option<&'static str> {
        let rules = position.rules();
        let says_more = |setter: &Setter| setter.changes_rules || setter.own_words(rules.shape()).is_some();
        if self != Self::SudokuPad && credits.setter.is_some_and(says_more) {
            return Some(
                "this format does not hold the setter's rules in words, or their solution: a SudokuPad link does",
            );
        }
        if self != Self::SudokuPad && rules.shape().unnamed().next().is_some() {
            return Some("this format does not hold the setter's drawings: a SudokuPad link does");
        }
        let has_entries = || position.entries().next().is_some();
        let has_progress = || *position != position.puzzle();
        let reads_as_given = |cell: Cell| match position.candidates(cell).single() {
            Some(digit) => {
                !rules.peers(cell).iter().any(|&p| position.has(p.with(digit)) && position.candidates(p).len() > 1)
            }
            None => position.value(cell).is_some() && !position.is_given(cell),
        };
        match self {
            Self::Line | Self::Csv => {
                has_progress().then_some("this format holds only the givens, not entries or marks")
            }
            Self::Grid => (rules.size() != 9 && has_progress())
                .then_some("a grid of this size holds only the givens, not entries or marks"),
            Self::Marks => (rules.cells().any(reads_as_given))
                .then_some("pencil marks do not tell an entry, or a cell's last candidate, from a given"),
            Self::SudokuPad if credits.setter.is_some_and(|setter| !setter.left_out.is_empty()) => {
                Some("the link lacks what was not understood when the puzzle was read")
            }
            Self::SudokuPad => has_entries().then_some("SudokuPad does not show entries, though the link holds them"),
            Self::Library | Self::Link => None,
        }
    }
}

/// Rows of cells in aligned columns, with borders around the boxes. A cell with no digits is a dot.
fn bordered(rules: &Rules, cells: &[Digits]) -> String {
    let size = rules.size();
    let (tall, wide) = rules.shape().box_sides();
    let mut widths = [1; Digit::MAX];
    for row in cells.chunks(size) {
        widths.iter_mut().zip(row).for_each(|(width, digits)| *width = digits.len().max(*width));
    }
    // Each row is written over a blank one, since this runs for every puzzle of a collection.
    let (mut border, mut blank, mut starts) = (Vec::with_capacity(128), Vec::with_capacity(128), [0; Digit::MAX]);
    blank.push(b'|');
    for (column, start) in starts[..size].iter_mut().enumerate() {
        *start = blank.len() + 1;
        blank.extend(b" .");
        blank.resize(*start + widths[column], b' ');
        blank.extend(if (column + 1) % wide == 0 { &b" |"[..] } else { b"" });
    }
    border.extend(blank.iter().map(|&byte| if byte == b'|' { b'+' } else { b'-' }));
    let mut text = Vec::with_capacity((blank.len() + 1) * (size + size / tall + 1) + 1);
    text.extend(&border);
    for (row, cells) in cells.chunks(size).enumerate() {
        text.push(b'\n');
        let left = text.len();
        text.extend(&blank);
        for (digits, start) in cells.iter().zip(starts) {
            text[left + start..].iter_mut().zip(*digits).for_each(|(byte, digit)| *byte = digit.symbol() as u8);
        }
        if (row + 1) % tall == 0 {
            text.push(b'\n');
            text.extend(&border);
        }
    }
    String::from_utf8(text).expect("symbols and borders are ASCII")
}

/// The givens and then, at 9x9, the entries and struck-out candidates as Simple Sudoku moves.
fn grid(position: &Position) -> String {
    let rules = position.rules();
    let cells: Vec<_> = position.givens().map(Digits::from_iter).collect();
    let mut text = bordered(rules, &cells);
    if rules.size() == 9 && *position != position.puzzle() {
        // Simple Sudoku looks for its moves after a blank line.
        text.push('\n');
        text.extend(position.entries().map(|entry| format!("\nI{:02}{}", entry.cell.index(), entry.digit)));
        text.extend(position.struck_out().iter().map(|gone| format!("\nE{:02}00{}", gone.cell.index(), gone.digit)));
    }
    text
}

fn marks(position: &Position) -> Result<String, Fault> {
    let cells: Vec<_> = position.rules().cells().map(|cell| position.possible(cell)).collect();
    if cells.contains(&Digits::NONE) {
        return Err(Fault::Other("pencil marks cannot show a cell that has no candidate".to_owned()));
    }
    Ok(bordered(position.rules(), &cells))
}

fn csv(position: &Position) -> String {
    let cells: Vec<_> = position.givens().map(|given| given.map_or(0, Digit::value).to_string()).collect();
    cells.chunks(position.rules().size()).map(|row| row.join(",")).collect::<Vec<_>>().join("\n")
}
