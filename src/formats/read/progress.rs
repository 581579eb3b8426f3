//! Entries and marks that follow a grid: Simple Sudoku moves, and the sections of an `.sdk` file.

use super::cells;
use crate::board::{Candidate, Cell, Digit, Notation, Position};
use crate::formats::{Fault, quoted};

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

/// Whether the line has the look of `I405` or `E40005`.
pub fn is_move(line: &str) -> bool {
    line.strip_prefix(['I', 'E'])
        .is_some_and(|rest| (2..=7).contains(&rest.len()) && rest.bytes().all(|b| b.is_ascii_digit()))
}

pub fn apply_move(position: &mut Position, text: &str) -> Result<(), Fault> {
    let enters = text.starts_with('I');
    let candidate = || -> Option<Candidate> {
        let cell = text[1..3].parse().ok().filter(|&cell| cell < 81 && position.rules().size() == 9)?;
        let digit = text[3..].parse().ok().filter(|&digit| digit <= 9).and_then(Digit::new)?;
        (text.len() == if enters { 4 } else { 6 }).then_some(Cell::new(cell).with(digit))
    };
    let form = "a move on a 9x9 grid is Innd or Ennddd, with a cell from 00 to 80 and one digit";
    let candidate = candidate().ok_or_else(|| Fault::Other(format!("{} cannot be read: {form}", quoted(text))))?;
    if enters {
        position.enter(candidate)?;
    } else {
        position.remove(candidate);
    }
    Ok(())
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

/// One row of groups between commas. An empty group is a cell that is not marked yet.
pub fn apply_marks(position: &mut Position, row: usize, line: &str) -> Result<(), Fault> {
    let size = position.rules().size();
    let groups: Vec<&str> = line.split(',').map(str::trim).collect();
    if groups.len() != size {
        return Err(Fault::RowLength { found: groups.len(), wanted: size });
    }
    for (column, group) in groups.into_iter().enumerate().filter(|(_, group)| !group.is_empty()) {
        let index = row * size + column;
        position.restrict(Cell::new(index), cells::group(group, size).ok_or_else(|| Fault::cell(group, index, size))?);
    }
    Ok(())
}
