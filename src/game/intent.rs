//! Turns what the player means into an action.

use super::{Action, Colour, Sheet, SheetCell};
use crate::board::{Candidate, Cell, ClueId, Digit, Digits};
use crate::logic::barred_by_clues;
use crate::step::Step;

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
    /// The same for corner marks.
    ToggleCorner {
        cells: &'a [Cell],
        digit: Digit,
    },
    EraseCorners {
        cells: &'a [Cell],
    },
    /// Puts in the corner marks of the digits that have two places in a box.
    FillCorners,
    /// Pencils in every candidate, except those that the player has struck out.
    Fill,
    /// Rules out the candidates that some one clue does not allow, given the digits on the board.
    Narrow,
    /// Strikes out combinations of a cage, or brings them back if all of them are struck out.
    ToggleCombinations {
        cage: ClueId,
        sets: &'a [Digits],
    },
    /// Adds a colour to the cells, or takes it off if all wear it. `None` takes off every colour.
    ColourCells {
        cells: &'a [Cell],
        colour: Option<Colour>,
    },
    /// The same for the digit's mark, in those of the cells where it is pencilled. A mark has one colour.
    ColourMarks {
        cells: &'a [Cell],
        digit: Digit,
        colour: Option<Colour>,
    },
    ClearColours,
    /// Takes steps found for the present position, as one move under the name of the hardest.
    ApplyAll {
        steps: &'a [Step],
        /// A removal brings the marks of every cell, for a player who wants to go on from there.
        fill_all: bool,
        clear_peers: bool,
    },
    /// Takes the player's own idea, judged sound in the present position.
    ApplyIdea {
        step: &'a Step,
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
    pub fn action(self, sheet: &Sheet) -> Option<Action> {
        let those = |cells: &[Cell], keep: &dyn Fn(Cell) -> bool| -> Vec<Cell> {
            cells.iter().copied().filter(|&cell| cell.index() < sheet.squares.len() && keep(cell)).collect()
        };
        // The cells to change, and whether the mark goes on.
        let toggle = |cells: &[Cell], digit: Digit, marks: fn(&SheetCell) -> Digits| {
            let empty = those(cells, &|cell| sheet[cell].value.is_none());
            let (marked, unmarked): (Vec<_>, Vec<_>) =
                empty.into_iter().partition(|&cell| marks(&sheet[cell]).contains(digit));
            let on = marked.is_empty() || unmarked.iter().any(|&cell| sheet.allowed(cell).contains(digit));
            (if on { unmarked } else { marked }, on)
        };
        let taking = |steps: &[Step], fill_all, clear_peers, own| {
            let technique = steps.iter().map(|step| step.technique).max()?;
            let remove = steps.iter().flat_map(|step| &step.remove).copied().collect();
            let place = steps.iter().flat_map(|step| &step.place).copied().collect();
            Some(Action::Hint {
                technique,
                fill: cells_to_fill(steps, fill_all, sheet),
                remove,
                place,
                clear_peers,
                own,
            })
        };
        Some(match self {
            Self::Enter { cells, digit, clear_peers } => {
                Action::Enter { cells: those(cells, &|cell| !sheet[cell].given), digit, clear_peers }
            }
            Self::Erase { cells } => {
                let entries = those(cells, &|cell| sheet[cell].entry().is_some());
                Action::Erase {
                    cells: if entries.is_empty() { those(cells, &|cell| !sheet[cell].given) } else { entries },
                }
            }
            Self::ToggleMark { cells, digit } => match toggle(cells, digit, SheetCell::marks) {
                (cells, true) => Action::Mark { cells, digit },
                (cells, false) => Action::Unmark { cells, digit, always_strikes: false },
            },
            Self::ToggleCorner { cells, digit } => {
                let (cells, on) = toggle(cells, digit, SheetCell::corners);
                let marks = cells.iter().map(|cell| cell.with(digit)).collect();
                let (add, remove) = if on { (marks, Vec::new()) } else { (Vec::new(), marks) };
                Action::Corners { add, remove }
            }
            Self::EraseCorners { cells } => Action::Corners {
                add: Vec::new(),
                remove: sheet.corner_marks().filter(|mark| cells.contains(&mark.cell)).collect(),
            },
            Self::FillCorners => Action::Corners { add: sheet.corner_pairs(), remove: Vec::new() },
            Self::Fill => Action::Fill,
            Self::Narrow => narrowing(sheet)?,
            Self::ToggleCombinations { cage, sets } => {
                let struck = sets.iter().any(|&set| !sheet.struck_combinations.contains(&(cage, set)));
                Action::Combinations { cage, sets: sets.to_vec(), struck }
            }
            Self::ColourCells { cells, colour: None } => {
                Action::ColourCells { cells: those(cells, &|_| true), colour: None }
            }
            Self::ColourCells { cells, colour: Some(colour) } => {
                let cells = those(cells, &|_| true);
                let worn = cells.iter().any(|&cell| !sheet[cell].colours.contains(colour));
                Action::WearColour { cells, colour, worn }
            }
            Self::ColourMarks { cells, digit, colour } => {
                let cells = those(cells, &|cell| sheet[cell].noted().contains(digit));
                let colour = colour.filter(|_| cells.iter().any(|&cell| sheet[cell].mark_colour(digit) != colour));
                Action::ColourMarks { cells, digit, colour }
            }
            Self::ClearColours => Action::ClearColours,
            Self::ApplyAll { steps, fill_all, clear_peers } => taking(steps, fill_all, clear_peers, false)?,
            Self::ApplyIdea { step, clear_peers } => taking(std::slice::from_ref(step), false, clear_peers, true)?,
            Self::Restart => Action::Restart,
            Self::BeginWhatIf => Action::BeginWhatIf,
            Self::KeepWhatIf => Action::KeepWhatIf,
            Self::DiscardWhatIf => Action::DiscardWhatIf,
        })
    }
}

/// It goes by the digits alone, so a mark that was wrongly struck out spoils no other. `None` if nothing would go.
fn narrowing(sheet: &Sheet) -> Option<Action> {
    let position = sheet.position()?.unmarked();
    let is_open = |mark: &Candidate| sheet.candidates(mark.cell).contains(mark.digit);
    let remove: Vec<_> = barred_by_clues(&position.puzzle()).into_iter().filter(is_open).collect();
    let for_now: Vec<_> =
        barred_by_clues(&position).into_iter().filter(|it| is_open(it) && !remove.contains(it)).collect();
    (remove.len() + for_now.len() > 0).then_some(Action::Narrow { remove, for_now })
}

/// A removal that would otherwise leave no trace brings its cell's marks. The player's own are left as they are.
fn cells_to_fill(steps: &[Step], fill_all: bool, sheet: &Sheet) -> Vec<Cell> {
    let removals = || steps.iter().flat_map(|step| &step.remove);
    let would_not_show =
        |gone: &Candidate| sheet[gone.cell].marks().is_empty() && !sheet[gone.cell].corners().contains(gone.digit);
    let is_wanted = |&cell: &Cell| removals().any(|gone| fill_all || gone.cell == cell && would_not_show(gone));
    sheet.rules().cells().filter(is_wanted).filter(|&cell| sheet[cell].marks() != sheet.candidates(cell)).collect()
}
