//! The headers and sections of an `.sdk` file, around a loose grid.

use crate::board::{Digits, Notation, Position};
use crate::formats::Fault;
use crate::formats::read::cells;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Section {
    #[default]
    Puzzle,
    State,
    /// With the number of its rows that have been read.
    PencilMarks(usize),
    /// Nothing in it bears on the puzzle.
    Other,
}

impl Section {
    pub fn from_heading(line: &str) -> Option<Self> {
        let name = line.trim().strip_prefix('[')?.strip_suffix(']')?.to_ascii_lowercase();
        match name.replace(' ', "").as_str() {
            "state" => Some(Self::State),
            "pencilmarks" => Some(Self::PencilMarks(0)),
            "colours" | "colors" | "pencilmarkcolours" | "pencilmarkcolors" => Some(Self::Other),
            _ if name.starts_with("puzzle") => Some(Self::Puzzle),
            _ => None,
        }
    }
}

/// Lines such as `#AAuthor` and `#D Description`, above one puzzle.
#[derive(Default)]
pub struct Headers {
    any: bool,
    description: Option<String>,
}

impl Headers {
    /// For a header, the description so far. A first line such as `#Hard one` is a comment.
    pub fn read(&mut self, line: &str) -> Option<Option<&str>> {
        let text = line.strip_prefix('#')?.strip_prefix(['A', 'B', 'C', 'D', 'H', 'L', 'N', 'S', 'T', 'U'])?;
        if line.starts_with("#D") {
            self.description = Some(text.trim().to_owned()).filter(|text| !text.is_empty());
        }
        let is_word = pattern!("^([A-Z]{2}|[a-z])").is_match(text) && !text.starts_with("http");
        (std::mem::replace(&mut self.any, true) || !is_word).then_some(self.description.as_deref())
    }
}

/// Enters the digits that `state` has beyond the givens.
pub fn apply_state(position: &mut Position, state: &Position) -> Result<(), Fault> {
    let rules = state.rules();
    if rules.size() != position.rules().size() {
        return Err(Fault::Other("the state and the puzzle differ in size".to_owned()));
    }
    for cell in rules.cells() {
        match (position.value(cell), state.value(cell)) {
            (None, Some(digit)) => position.enter(cell.with(digit))?,
            (Some(given), Some(digit)) if given != digit => {
                let cell = rules.cell_name(cell, Notation::RowColumn);
                return Err(Fault::Other(format!("the state has {digit} in {cell}, where the puzzle has {given}")));
            }
            _ => {}
        }
    }
    Ok(())
}

/// One row of groups between commas. An empty group is a cell that is not marked.
pub fn read_marks(size: usize, row: usize, line: &str) -> Result<Vec<Digits>, Fault> {
    let groups: Vec<&str> = line.split(',').map(str::trim).collect();
    if groups.len() != size {
        return Err(Fault::RowLength { found: groups.len(), wanted: size });
    }
    let read = |(column, group): (usize, &str)| match group {
        "" => Ok(Digits::NONE),
        _ => cells::group(group, size).ok_or_else(|| Fault::cell(group, row * size + column, size)),
    };
    groups.into_iter().enumerate().map(read).collect()
}
