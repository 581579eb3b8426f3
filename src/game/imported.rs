//! A game that comes from elsewhere: with notes, or from a setter whose rules we may not be able to read.

use std::sync::Arc;

use super::{Action, Game};
use crate::board::{Candidate, Cell, Digit, Position};
use crate::budget::{Budget, Stopped};
use crate::formats::{Credits, Preface, Understood};
use crate::logic;
use crate::search::Verdict;

impl Game {
    /// A puzzle or another program's game, with the notes that came with it pencilled in.
    pub fn imported(position: Position, Preface { title, setter, notes, .. }: Preface) -> Self {
        let mut game = Self { title, setter: setter.map(Arc::new), ..Self::new(position) };
        game.pencil_in(&notes);
        game
    }

    /// Progress that was made on paper. Its centre marks rule digits out only if they are a full grid of candidates.
    pub fn copied(puzzle: Position, entries: Vec<Candidate>, marks: Vec<Candidate>, corners: Vec<Candidate>) -> Self {
        let mut game = Self::new(puzzle);
        let mut sheet = game.sheet().clone();
        sheet.apply(&Action::Copy { entries: entries.clone(), marks: Vec::new(), corners: Vec::new() });
        let of = |cell| marks.iter().filter(|mark| mark.cell == cell).map(|mark| mark.digit).collect();
        let is_full = sheet.position().is_some_and(|position| position.is_full_grid(of));
        let (marks, notes) = if is_full { (marks, Vec::new()) } else { (Vec::new(), marks) };
        game.play(Action::Copy { entries, marks, corners });
        game.pencil_in(&notes);
        game
    }

    fn pencil_in(&mut self, notes: &[Candidate]) {
        for digit in self.rules().digits() {
            let cells = notes.iter().filter(|note| note.digit == digit).map(|note| note.cell).collect();
            self.play(Action::Mark { cells, digit });
        }
    }

    pub fn credits(&self) -> Credits<'_> {
        Credits { title: self.title.as_deref(), setter: self.setter.as_deref() }
    }

    /// `Fully` for a puzzle that has no setter, however many solutions it has.
    pub fn understood(&self, budget: &Budget) -> Result<Understood, Stopped> {
        match &self.setter {
            None => Ok(Understood::Fully),
            Some(setter) if setter.changes_rules => Ok(Understood::No),
            Some(setter) => Ok(setter.understood(self.verdict(budget)?)),
        }
    }

    /// Whether the givens plainly have no solution, and no setter's rule could give them one. Wrong entries that came
    /// with a sound puzzle are for the check to point out.
    pub fn is_hopeless(&self) -> bool {
        !self.setter.as_ref().is_some_and(|setter| setter.changes_rules)
            && logic::plainly_has_no_solution(&self.start.puzzle())
    }

    /// Whether nothing is known to say that a full grid is the one meant.
    pub fn has_unchecked_rules(&self) -> bool {
        self.setter.as_ref().is_some_and(|setter| {
            let is_unique = !setter.changes_rules && matches!(self.verdict.get(), Some(Verdict::Unique(_)));
            !is_unique && setter.whole_solution().is_none()
        })
    }

    /// The digit that belongs in the cell, by the setter or once something has asked for the [`verdict`](Self::verdict).
    pub fn true_digit(&self, cell: Cell) -> Option<Digit> {
        let by_setter = self.setters_solution().and_then(|solution| solution[cell.index()]);
        match self.verdict.get() {
            Some(Verdict::Unique(grid)) if !self.has_unchecked_rules() => by_setter.or(Some(grid[cell.index()])),
            _ => by_setter,
        }
    }

    pub(super) fn setters_solution(&self) -> Option<&[Option<Digit>]> {
        self.setter.as_ref()?.solution.as_deref()
    }

    /// Full, and the setter's solution as far as they gave one. Otherwise any legal grid will do.
    pub fn is_solved(&self) -> bool {
        let sheet = self.sheet();
        let Some(solution) = self.setters_solution() else { return sheet.is_solved() };
        let agrees = |cell: Cell| match solution[cell.index()] {
            _ if sheet[cell].given => true,
            Some(digit) => sheet[cell].value == Some(digit),
            None => sheet[cell].value.is_some() && !sheet.clashes(cell),
        };
        self.rules().cells().all(agrees)
    }

    /// The one solution to print: ours, or else the setter's.
    pub fn solution(&self, budget: &Budget) -> Option<Vec<Digit>> {
        match (self.understood(budget), self.verdict(budget)) {
            (Ok(Understood::Fully), Ok(Verdict::Unique(grid))) => Some(grid.clone()),
            _ => self.setter.as_ref()?.whole_solution(),
        }
    }
}
