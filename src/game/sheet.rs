//! What the player sees on the board. Unlike a [`Position`], it may hold clashes and any marks at all.

use std::collections::BTreeSet;
use std::ops::Index;
use std::sync::Arc;

use super::{Colour, Colours, clues};
use crate::board::{Candidate, Cell, ClueId, Digit, Digits, Position, Rules};

/// The contents of one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SheetCell {
    /// The given or the entry.
    pub value: Option<Digit>,
    pub given: bool,
    /// The entry was made in the what-if that is under way.
    pub trial: bool,
    pub colours: Colours,
    /// Kept under an entry, so that erasing the entry brings them back.
    pub(super) pencilled: Digits,
    /// The corner marks, kept likewise.
    pub(super) cornered: Digits,
    /// Ruled out by the player, as against never pencilled.
    pub(super) struck: Digits,
    /// Ruled out by a clue together with some entries, and so only until an entry goes.
    pub(super) barred: Digits,
    /// The marks that wear each colour.
    pub(super) painted: [Digits; Colour::ALL.len()],
}

impl SheetCell {
    /// The centre marks on show: none in a filled cell.
    pub fn marks(&self) -> Digits {
        if self.value.is_some() { Digits::NONE } else { self.pencilled }
    }

    pub fn corners(&self) -> Digits {
        if self.value.is_some() { Digits::NONE } else { self.cornered }
    }

    /// Its marks of either kind.
    pub fn noted(&self) -> Digits {
        self.marks() | self.corners()
    }

    /// The digits that the player has ruled out: none in a filled cell.
    pub fn struck_out(&self) -> Digits {
        if self.value.is_some() { Digits::NONE } else { self.struck }
    }

    pub fn mark_colour(&self, digit: Digit) -> Option<Colour> {
        Colour::ALL.into_iter().find(|colour| (self.painted[colour.index()] & self.noted()).contains(digit))
    }

    /// The value, unless it is a given.
    pub fn entry(&self) -> Option<Digit> {
        self.value.filter(|_| !self.given)
    }

    /// A mark that goes takes its colour with it.
    pub(super) fn set_marks(&mut self, marks: Digits) {
        self.pencilled = marks;
        self.painted.iter_mut().for_each(|painted| *painted &= marks | self.cornered);
    }

    /// Takes a digit from both kinds of mark.
    pub(super) fn rub_out(&mut self, digit: Digit) {
        self.cornered.remove(digit);
        self.set_marks(self.pencilled.without(digit));
    }
}

/// A [`SheetCell`] for each cell: `sheet[cell]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    rules: Arc<Rules>,
    pub(super) squares: Vec<SheetCell>,
    pub(super) struck_combinations: Combinations,
    /// What a restart goes back to.
    pub(super) opening: Arc<[SheetCell]>,
    /// What discarding the what-if goes back to.
    pub(super) before_what_if: Option<Arc<(Vec<SheetCell>, Combinations)>>,
}

/// Each with its cage.
type Combinations = BTreeSet<(ClueId, Digits)>;

impl Index<Cell> for Sheet {
    type Output = SheetCell;

    fn index(&self, cell: Cell) -> &SheetCell {
        &self.squares[cell.index()]
    }
}

impl Sheet {
    /// If the position has struck-out candidates, the rest are pencilled in; otherwise there are no marks.
    pub fn new(position: &Position) -> Self {
        let unmarked = position.unmarked();
        let marked = *position != unmarked;
        let square = |cell| SheetCell {
            value: position.value(cell),
            given: position.is_given(cell),
            pencilled: if marked { position.candidates(cell) } else { Digits::NONE },
            struck: unmarked.candidates(cell) - position.candidates(cell),
            ..SheetCell::default()
        };
        let rules = Arc::clone(position.rules());
        let squares: Vec<SheetCell> = rules.cells().map(square).collect();
        let (opening, struck_combinations) = (squares.as_slice().into(), Combinations::new());
        Self { rules, opening, squares, struck_combinations, before_what_if: None }
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    /// Every cell's given or entry, in reading order.
    pub fn values(&self) -> impl Iterator<Item = Option<Digit>> + Clone {
        self.squares.iter().map(|square| square.value)
    }

    /// Every centre mark on show, in reading order.
    pub fn marks(&self) -> impl Iterator<Item = Candidate> {
        self.rules.cells().flat_map(|cell| self[cell].marks().iter().map(move |digit| cell.with(digit)))
    }

    /// The digits that the cell starts with, less those that a digit in another cell rules out.
    pub fn allowed(&self, cell: Cell) -> Digits {
        let free =
            self.rules.admitted(cell) - self.rules.peers(cell).iter().filter_map(|&peer| self[peer].value).collect();
        let is_held = |other: &Candidate| self[other.cell].value == Some(other.digit);
        free.iter().filter(|&digit| !self.rules.extra_clashes(cell.with(digit)).iter().any(is_held)).collect()
    }

    /// A digit in another cell that rules the candidate out.
    pub fn blocker(&self, candidate: Candidate) -> Option<Candidate> {
        self.rules.blocker(candidate, |cell| self[cell].value)
    }

    /// The digits still possible in an empty cell, pencilled or not: those allowed and not struck out.
    pub fn candidates(&self, cell: Cell) -> Digits {
        if self[cell].value.is_some() {
            Digits::NONE
        } else {
            self.allowed(cell) - self[cell].struck - self[cell].barred
        }
    }

    /// Whether this cell's digit clashes with another, with even or odd, or with a sum.
    pub fn clashes(&self, cell: Cell) -> bool {
        clues::clashes(&self.rules, cell, |cell| self[cell].value)
    }

    /// How many more times the digit has to be entered.
    pub fn left(&self, digit: Digit) -> usize {
        self.rules.size().saturating_sub(self.values().filter(|&value| value == Some(digit)).count())
    }

    pub fn empty_cells(&self) -> usize {
        self.values().filter(Option::is_none).count()
    }

    pub fn is_solved(&self) -> bool {
        self.empty_cells() == 0 && !self.rules.cells().any(|cell| self.clashes(cell))
    }

    pub fn in_what_if(&self) -> bool {
        self.before_what_if.is_some()
    }

    /// The position that hints reason from, with each cell's [`candidates`](Self::candidates). `None` on a clash,
    /// unless it is only with a sum.
    pub fn position(&self) -> Option<Position> {
        let givens: Vec<_> = self.squares.iter().map(|square| square.value.filter(|_| square.given)).collect();
        let mut position = Position::new(Arc::clone(&self.rules), &givens).ok()?;
        for cell in self.rules.cells() {
            match self[cell].entry() {
                Some(digit) => position.enter(cell.with(digit)).ok()?,
                None => position.restrict(cell, self.rules.digits() - self[cell].struck - self[cell].barred),
            }
        }
        Some(position)
    }
}
