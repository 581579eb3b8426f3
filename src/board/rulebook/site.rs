//! How a clue's cells are picked. Parsing, typing in and generating go by this, and not by the rule.

use super::Clue;
use crate::board::look::Outside;
use crate::board::{Cell, Notation};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    /// It has no cells: it is a variant.
    Board,
    /// Any cells, of which it says only what digits each admits.
    Cells,
    /// One cell. A list of them is a clue for each.
    Cell,
    /// Two cells that share a side.
    Side,
    /// The four cells round a corner.
    Corner,
    /// Cells in no order.
    Area,
    /// Two lists of one length, one after the other.
    Twins,
    Line(Revisit),
    /// A circle, and then its shaft.
    Arrow,
    /// The same, where the value says how many cells come before the shaft.
    Pill,
    /// A whole row or column, from the end where the clue stands. The first two cells are enough to give.
    Outside,
    /// The same along a diagonal of any length.
    Diagonal,
}

/// What it means when a line comes back to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Revisit {
    Never,
    /// The order does not matter, so a link's line is read without the repeat.
    CountsOnce,
    CountsAgain,
    /// Only neighbours matter, so a link's line that is no plain loop is read as its steps.
    InSteps,
}

impl Site {
    /// Whether the order of the cells says something.
    pub fn is_ordered(self) -> bool {
        !matches!(self, Self::Cells | Self::Side | Self::Corner | Self::Area)
    }

    pub fn is_outside(self) -> bool {
        matches!(self, Self::Outside | Self::Diagonal)
    }

    /// Why a clue's cells, all on the board, do not make such a site.
    pub(super) fn fault(self, clue: &Clue, size: usize) -> Option<String> {
        let cells = &clue.cells[..];
        let place = |cell: Cell| (cell.index() / size, cell.index() % size);
        let is_repeat = |&at: &usize| match self {
            Self::Line(Revisit::CountsAgain | Revisit::InSteps) => cells[at.saturating_sub(2)..at].contains(&cells[at]),
            _ => cells[..at].contains(&cells[at]),
        };
        if let Some((row, column)) = (1..cells.len()).find(is_repeat).map(|at| place(cells[at])) {
            return Some(format!("it names {} twice", Notation::RowColumn.cell(row, column)));
        }
        let within = |rows, columns| {
            let near = |a, b| place(a).0.abs_diff(place(b).0) <= rows && place(a).1.abs_diff(place(b).1) <= columns;
            cells.iter().all(|&a| cells.iter().all(|&b| near(a, b)))
        };
        let runs_inward = |is_diagonal| {
            let whole = Outside::before(cells, size).filter(|outside| outside.cells(size) == cells);
            whole.is_some_and(|outside| (outside.down * outside.across != 0) == is_diagonal)
        };
        let (fits, need) = match self {
            Self::Board | Self::Cells | Self::Area => return None,
            Self::Cell => (cells.len() == 1, "one cell"),
            Self::Side => (cells.len() == 2 && (within(0, 1) || within(1, 0)), "two cells that share a side"),
            Self::Corner => (cells.len() == 4 && within(1, 1), "the four cells round a corner"),
            Self::Twins => (cells.len().is_multiple_of(2), "as many cells in its second half as in its first"),
            Self::Line(_) | Self::Arrow => (cells.len() > 1, "two cells or more"),
            Self::Pill => (clue.value.is_some_and(|pill| (1..cells.len()).contains(&pill)), "a pill, and then a shaft"),
            Self::Outside => (runs_inward(false), "the first two cells of a row or a column, from the edge"),
            Self::Diagonal => (runs_inward(true), "the first two cells of a diagonal, from the edge"),
        };
        (!fits).then(|| format!("it needs {need}"))
    }
}
