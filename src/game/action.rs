//! Moves, and what each does to a sheet.
//!
//! Saves are replayed through this file, so an action's meaning is part of the save format: to change one, add another.

use std::sync::Arc;
use std::time::Duration;

use super::{Colour, Colours, Sheet, SheetCell, clues};
use crate::board::{Candidate, Cell, ClueId, Digit, Digits, Rules};
use crate::step::Technique;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    /// The game's clock when it was made.
    pub at: Duration,
    pub action: Action,
}

/// One undo's worth of change. It holds all that replaying it needs, so a replay never depends on the settings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Enter {
        cells: Vec<Cell>,
        digit: Digit,
        clear_peers: bool,
    },
    /// Takes each cell's entry, or else its marks.
    Erase {
        cells: Vec<Cell>,
    },
    Mark {
        cells: Vec<Cell>,
        digit: Digit,
    },
    /// Only a mark taken from a cell's full list is ruled out, unless the move `always_strikes`, as in version 1.
    Unmark {
        cells: Vec<Cell>,
        digit: Digit,
        always_strikes: bool,
    },
    Corners {
        add: Vec<Candidate>,
        remove: Vec<Candidate>,
    },
    /// Progress that was made elsewhere. A cell's centre marks are taken as all that it can be.
    Copy {
        entries: Vec<Candidate>,
        marks: Vec<Candidate>,
        corners: Vec<Candidate>,
    },
    Fill,
    /// Rules out what the clues do not allow. Those `for_now` rest on entries, and last until one is erased or changed.
    Narrow {
        remove: Vec<Candidate>,
        for_now: Vec<Candidate>,
    },
    /// Strikes out combinations of a cage, or brings them back.
    Combinations {
        cage: ClueId,
        sets: Vec<Digits>,
        struck: bool,
    },
    /// Puts one colour on the cells or takes it off, and leaves their others.
    WearColour {
        cells: Vec<Cell>,
        colour: Colour,
        worn: bool,
    },
    /// In place of all the colours that they had.
    ColourCells {
        cells: Vec<Cell>,
        colour: Option<Colour>,
    },
    ColourMarks {
        cells: Vec<Cell>,
        digit: Digit,
        colour: Option<Colour>,
    },
    ClearColours,
    /// A hint, taken: it fills in the marks of the cells in `fill`, and then removes and places.
    Hint {
        technique: Technique,
        fill: Vec<Cell>,
        remove: Vec<Candidate>,
        place: Vec<Candidate>,
        clear_peers: bool,
        /// It was no hint, but the player's own idea, judged sound.
        own: bool,
    },
    Restart,
    BeginWhatIf,
    KeepWhatIf,
    DiscardWhatIf,
}

impl Action {
    /// Whether the board has every cell, digit and combination that the action names.
    pub(super) fn fits(&self, rules: &Rules) -> bool {
        let has_cells = |cells: &[Cell]| cells.iter().all(|cell| cell.index() < rules.cell_count());
        let has = |candidate: &Candidate| has_cells(&[candidate.cell]) && rules.digits().contains(candidate.digit);
        let has_all = |lists: &[&Vec<Candidate>]| lists.iter().copied().flatten().all(has);
        match self {
            Self::Enter { cells, digit, .. }
            | Self::Mark { cells, digit }
            | Self::Unmark { cells, digit, .. }
            | Self::ColourMarks { cells, digit, .. } => has_cells(cells) && rules.digits().contains(*digit),
            Self::Erase { cells } | Self::ColourCells { cells, .. } | Self::WearColour { cells, .. } => {
                has_cells(cells)
            }
            Self::Hint { fill, remove, place, .. } => has_cells(fill) && has_all(&[remove, place]),
            Self::Narrow { remove, for_now } => has_all(&[remove, for_now]),
            Self::Corners { add, remove } => has_all(&[add, remove]),
            Self::Copy { entries, marks, corners } => has_all(&[entries, marks, corners]),
            Self::Combinations { cage, sets, .. } => {
                !sets.is_empty() && sets.iter().all(|&set| clues::ways_to_make(rules, *cage).any(|way| way == set))
            }
            Self::Fill | Self::ClearColours | Self::Restart => true,
            Self::BeginWhatIf | Self::KeepWhatIf | Self::DiscardWhatIf => true,
        }
    }
}

impl Sheet {
    pub(super) fn is_changed_by(&self, action: &Action) -> bool {
        let mut after = self.clone();
        after.apply(action);
        after != *self
    }

    /// The action must [fit](Action::fits) the board. Any part of it that makes no sense here does nothing.
    pub(super) fn apply(&mut self, action: &Action) {
        match action {
            Action::Enter { cells, digit, clear_peers } => self.enter(cells, *digit, *clear_peers),
            Action::Erase { cells } => cells.iter().for_each(|&cell| self.erase(cell)),
            Action::Mark { cells, digit } => cells.iter().for_each(|cell| self.mark(cell.with(*digit))),
            Action::Unmark { cells, digit, always_strikes } => {
                cells.iter().for_each(|cell| self.unmark(cell.with(*digit), *always_strikes));
            }
            Action::Corners { add, remove } => {
                add.iter().for_each(|&mark| self.corner(mark, true));
                remove.iter().for_each(|&mark| self.corner(mark, false));
            }
            Action::Copy { entries, marks, corners } => {
                entries.iter().for_each(|entry| self.enter(&[entry.cell], entry.digit, false));
                corners.iter().for_each(|&mark| self.corner(mark, true));
                marks.iter().for_each(|&mark| self.mark(mark));
                for mark in marks {
                    self.square(mark.cell).struck = self.allowed(mark.cell) - self[mark.cell].pencilled;
                }
            }
            Action::Fill => self.rules().cells().for_each(|cell| self.fill(cell)),
            Action::Narrow { remove, for_now } => {
                remove.iter().for_each(|&candidate| self.strike(candidate));
                for &Candidate { cell, digit } in for_now {
                    self.square(cell).barred.insert(digit);
                    self.square(cell).rub_out(digit);
                }
            }
            Action::Combinations { cage, sets, struck } => {
                self.struck_combinations.retain(|(other, set)| other != cage || !sets.contains(set));
                self.struck_combinations.extend(sets.iter().filter(|_| *struck).map(|&set| (*cage, set)));
            }
            Action::WearColour { cells, colour, worn } => {
                cells.iter().for_each(|&cell| self.square(cell).colours.set(*colour, *worn));
            }
            Action::ColourCells { cells, colour } => {
                cells.iter().for_each(|&cell| self.square(cell).colours = Colours::from_iter(*colour));
            }
            Action::ColourMarks { cells, digit, colour } => {
                cells.iter().for_each(|cell| self.colour_mark(cell.with(*digit), *colour));
            }
            Action::ClearColours => {
                for square in &mut self.squares {
                    *square = SheetCell { colours: Colours::NONE, painted: Default::default(), ..*square };
                }
            }
            Action::Hint { fill, remove, place, clear_peers, .. } => {
                fill.iter().for_each(|&cell| self.fill(cell));
                remove.iter().for_each(|&candidate| self.strike(candidate));
                place.iter().for_each(|entry| self.enter(&[entry.cell], entry.digit, *clear_peers));
            }
            Action::Restart => {
                self.squares = self.opening.to_vec();
                self.struck_combinations.clear();
                self.before_what_if = None;
            }
            Action::BeginWhatIf => {
                let now = || Arc::new((self.squares.clone(), self.struck_combinations.clone()));
                self.before_what_if.get_or_insert_with(now);
            }
            Action::KeepWhatIf => {
                self.before_what_if = None;
                self.squares.iter_mut().for_each(|square| square.trial = false);
            }
            Action::DiscardWhatIf => {
                if let Some(before) = self.before_what_if.take() {
                    (self.squares, self.struck_combinations) = Arc::unwrap_or_clone(before);
                }
            }
        }
    }

    fn square(&mut self, cell: Cell) -> &mut SheetCell {
        &mut self.squares[cell.index()]
    }

    fn enter(&mut self, cells: &[Cell], digit: Digit, clear_peers: bool) {
        let trial = self.in_what_if();
        let mut entered = Vec::new();
        for &cell in cells {
            if self[cell].entry().is_some_and(|old| old != digit) {
                self.lift_bars();
            }
            let square = self.square(cell);
            if !square.given && square.value != Some(digit) {
                *square = SheetCell { value: Some(digit), trial, ..*square };
                entered.push(cell);
            }
        }
        // Only once all are entered is it known which of them clash.
        entered.retain(|&cell| clear_peers && !self.clashes(cell));
        let rules = Arc::clone(self.rules());
        for lost in entered.iter().flat_map(|&cell| rules.ruled_out_by(cell.with(digit))) {
            self.square(lost.cell).rub_out(lost.digit);
        }
    }

    fn lift_bars(&mut self) {
        self.squares.iter_mut().for_each(|square| square.barred = Digits::NONE);
    }

    fn erase(&mut self, cell: Cell) {
        if self[cell].entry().is_some() {
            self.lift_bars();
        }
        let square = self.square(cell);
        match square.value {
            Some(_) if square.given => {}
            Some(_) => *square = SheetCell { value: None, trial: false, ..*square },
            None => *square = SheetCell { colours: square.colours, ..SheetCell::default() },
        }
    }

    fn mark(&mut self, Candidate { cell, digit }: Candidate) {
        let square = self.square(cell);
        if square.value.is_none() {
            square.pencilled.insert(digit);
            square.struck.remove(digit);
            square.barred.remove(digit);
        }
    }

    fn corner(&mut self, Candidate { cell, digit }: Candidate, on: bool) {
        let square = self.square(cell);
        if square.value.is_none() {
            square.cornered = if on { square.cornered.with(digit) } else { square.cornered.without(digit) };
            square.set_marks(square.pencilled);
        }
    }

    /// Rules a candidate out, whether or not it was pencilled in.
    fn strike(&mut self, Candidate { cell, digit }: Candidate) {
        if self.candidates(cell).contains(digit) {
            self.square(cell).struck.insert(digit);
        }
        self.square(cell).rub_out(digit);
    }

    fn unmark(&mut self, Candidate { cell, digit }: Candidate, always_strikes: bool) {
        if !self[cell].marks().contains(digit) {
            return;
        }
        // Tidying away a mark that a peer's digit forbids is no deduction, and must not outlive that digit.
        let is_full_list = self.candidates(cell).is_subset(self[cell].marks());
        let deduced = self.allowed(cell).contains(digit) && (is_full_list || always_strikes);
        let square = self.square(cell);
        square.set_marks(square.pencilled.without(digit));
        if square.pencilled.is_empty() {
            // A cell with no marks is one that is not marked yet.
            (square.struck, square.barred) = (Digits::NONE, Digits::NONE);
        } else if deduced {
            square.struck.insert(digit);
        }
    }

    fn fill(&mut self, cell: Cell) {
        if self[cell].value.is_none() {
            let candidates = self.candidates(cell);
            self.square(cell).set_marks(candidates);
        }
    }

    fn colour_mark(&mut self, Candidate { cell, digit }: Candidate, colour: Option<Colour>) {
        let square = self.square(cell);
        if square.noted().contains(digit) {
            square.painted.iter_mut().for_each(|painted| painted.remove(digit));
            if let Some(colour) = colour {
                square.painted[colour.index()].insert(digit);
            }
        }
    }
}
