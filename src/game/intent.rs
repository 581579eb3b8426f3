//! Turns what the player means into an action.

use super::{Action, Colour, Sheet};
use crate::board::{Cell, Digit};
use crate::step::{Premise, Step};

/// What a key or a click asks for. `cells` is the selection, or just the cursor's cell.
/// `clear_peers` is the setting that takes an entered digit from its peers' marks.
#[derive(Clone, Copy, Debug)]
pub enum Intent<'a> {
    /// Givens are passed over. A digit that clashes is entered, and leaves marks alone.
    Enter {
        cells: &'a [Cell],
        digit: Digit,
        clear_peers: bool,
    },
    /// Takes the entries, which uncovers the marks that they hid; with no entry among the cells, takes the marks.
    Erase {
        cells: &'a [Cell],
    },
    /// Pencils the digit into the empty cells, or strikes it out if all of them that can hold it have it.
    ToggleMark {
        cells: &'a [Cell],
        digit: Digit,
    },
    /// Pencils in every candidate, except those that the player has struck out.
    Fill,
    /// Colours the cells, or uncolours them if all wear that colour. `None` always uncolours.
    ColourCells {
        cells: &'a [Cell],
        colour: Option<Colour>,
    },
    /// The same for the digit's mark, in those of the cells where it is pencilled.
    ColourMarks {
        cells: &'a [Cell],
        digit: Digit,
        colour: Option<Colour>,
    },
    ClearColours,
    /// Takes steps found for the present position, as one move under the name of the hardest.
    ApplyAll {
        steps: &'a [Step],
        /// A removal brings the marks of every cell, and not just those that it rests on.
        fill_all: bool,
        clear_peers: bool,
    },
    /// Back to the start. It can be undone, and the clock runs on.
    Restart,
    /// From here entries are [trials](super::SheetCell::trial), and [`Sheet::contradiction`] tells if they fail.
    BeginWhatIf,
    KeepWhatIf,
    /// Puts back the entries, marks and colours of when the what-if began.
    DiscardWhatIf,
}

impl Intent<'_> {
    /// `None` if the sheet is solved and this would spoil it: a stray key should not reopen a finished game.
    pub fn action(self, sheet: &Sheet) -> Option<Action> {
        let those = |cells: &[Cell], keep: &dyn Fn(Cell) -> bool| -> Vec<Cell> {
            cells.iter().copied().filter(|&cell| cell.index() < sheet.squares.len() && keep(cell)).collect()
        };
        Some(match self {
            Self::Enter { .. } | Self::Erase { .. } if sheet.is_solved() => return None,
            Self::Enter { cells, digit, clear_peers } => {
                Action::Enter { cells: those(cells, &|cell| !sheet[cell].given), digit, clear_peers }
            }
            Self::Erase { cells } => {
                let entries = those(cells, &|cell| sheet[cell].entry().is_some());
                Action::Erase {
                    cells: if entries.is_empty() { those(cells, &|cell| !sheet[cell].given) } else { entries },
                }
            }
            Self::ToggleMark { cells, digit } => {
                let empty = those(cells, &|cell| sheet[cell].value.is_none());
                let (marked, unmarked): (Vec<_>, Vec<_>) =
                    empty.into_iter().partition(|&cell| sheet[cell].marks().contains(digit));
                if !marked.is_empty() && !unmarked.iter().any(|&cell| sheet.allowed(cell).contains(digit)) {
                    Action::Unmark { cells: marked, digit }
                } else {
                    Action::Mark { cells: unmarked, digit }
                }
            }
            Self::Fill => Action::Fill,
            Self::ColourCells { cells, colour } => {
                let cells = those(cells, &|_| true);
                let colour = colour.filter(|_| cells.iter().any(|&cell| sheet[cell].colour != colour));
                Action::ColourCells { cells, colour }
            }
            Self::ColourMarks { cells, digit, colour } => {
                let cells = those(cells, &|cell| sheet[cell].marks().contains(digit));
                let colour = colour.filter(|_| cells.iter().any(|&cell| sheet[cell].mark_colour(digit) != colour));
                Action::ColourMarks { cells, digit, colour }
            }
            Self::ClearColours => Action::ClearColours,
            Self::ApplyAll { steps, fill_all, clear_peers } => Action::Hint {
                technique: steps.iter().map(|step| step.technique).max()?,
                fill: cells_to_fill(steps, fill_all, sheet),
                remove: steps.iter().flat_map(|step| &step.remove).copied().collect(),
                place: steps.iter().flat_map(|step| &step.place).copied().collect(),
                clear_peers,
            },
            Self::Restart => Action::Restart,
            Self::BeginWhatIf => Action::BeginWhatIf,
            Self::KeepWhatIf => Action::KeepWhatIf,
            Self::DiscardWhatIf => Action::DiscardWhatIf,
        })
    }
}

/// A removal shows, and stays, only in a cell that has its marks; and the pattern's own marks show why it was made.
fn cells_to_fill(steps: &[Step], fill_all: bool, sheet: &Sheet) -> Vec<Cell> {
    let mut cells: Vec<Cell> = steps.iter().flat_map(|step| &step.remove).map(|candidate| candidate.cell).collect();
    if fill_all && !cells.is_empty() {
        cells = sheet.rules().cells().collect();
    }
    for premise in steps.iter().filter(|step| !step.remove.is_empty()).flat_map(|step| &step.premises) {
        match premise {
            Premise::Cell(cell) => cells.push(*cell),
            Premise::House(house, digit) => {
                let house = sheet.rules().cells_of(*house);
                cells.extend(house.iter().filter(|&&cell| sheet.candidates(cell).contains(*digit)));
            }
            Premise::Deadly(pattern) => cells.extend(pattern.iter().map(|&(cell, _)| cell)),
        }
    }
    cells.sort_unstable();
    cells.dedup();
    cells.retain(|&cell| sheet[cell].marks() != sheet.candidates(cell));
    cells
}
