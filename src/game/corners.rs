//! Corner marks. Those of one digit in one box say "it is in one of these cells".

use std::collections::BTreeSet;

use super::{Action, Sheet};
use crate::board::{Candidate, Cell, Digit, House, Position};
use crate::step::Claim;

impl Sheet {
    /// Every corner mark on show, in reading order.
    pub fn corner_marks(&self) -> impl Iterator<Item = Candidate> {
        self.rules().cells().flat_map(|cell| self[cell].corners().iter().map(move |digit| cell.with(digit)))
    }

    /// The cells to which corner marks confine a digit in a box.
    /// A lone mark says nothing, since it may be the first of two; nor do marks of a digit that has been entered.
    pub fn cornered(&self, house: House, digit: Digit) -> Option<Vec<Cell>> {
        let cells = self.rules().cells_of(house);
        let marked: Vec<Cell> = cells.iter().copied().filter(|&cell| self[cell].cornered.contains(digit)).collect();
        (marked.len() > 1 && cells.iter().all(|&cell| self[cell].value != Some(digit))).then_some(marked)
    }

    /// The candidates that the corner marks around this one rule out.
    pub fn ruled_out_by_corners(&self, Candidate { cell, digit }: Candidate) -> Vec<Candidate> {
        let house = self.rules().box_of(cell);
        let Some(marked) = self.cornered(house, digit) else { return Vec::new() };
        let others = self.rules().cells_of(house).iter().filter(|cell| !marked.contains(cell));
        others.filter(|&&cell| self.candidates(cell).contains(digit)).map(|cell| cell.with(digit)).collect()
    }

    /// All that the corner marks rule out.
    pub(super) fn corner_removals(&self) -> BTreeSet<Candidate> {
        self.corner_marks().flat_map(|mark| self.ruled_out_by_corners(mark)).collect()
    }

    /// Takes those from a position.
    pub fn apply_corners(&self, position: &mut Position) {
        self.corner_removals().into_iter().for_each(|gone| position.remove(gone));
    }

    /// What a run of corner marks claims, once it is over. `next` is the move that follows it.
    pub(super) fn corner_claims(&self, action: &Action, next: Option<&Action>) -> Vec<Claim> {
        let touched = |action: &Action| match action {
            Action::Corners { add, remove } => [&add[..], remove].concat(),
            _ => Vec::new(),
        };
        let place = |mark: &Candidate| (self.rules().box_of(mark.cell), mark.digit);
        let going_on: Vec<_> = next.map(touched).unwrap_or_default().iter().map(place).collect();
        let finished = touched(action).into_iter().filter(|mark| !going_on.contains(&place(mark)));
        let mut ruled_out: Vec<_> = finished.flat_map(|mark| self.ruled_out_by_corners(mark)).collect();
        ruled_out.sort_unstable();
        ruled_out.dedup();
        ruled_out.into_iter().map(Claim::Remove).collect()
    }

    /// The missing corner marks of the digits that have just two places in a box.
    pub(super) fn corner_pairs(&self) -> Vec<Candidate> {
        let rules = self.rules();
        let has_two_places = |mark: &Candidate| {
            let cells = rules.cells_of(rules.box_of(mark.cell)).iter();
            cells.filter(|&&cell| self.candidates(cell).contains(mark.digit)).count() == 2
        };
        let missing = |cell: Cell| (self.candidates(cell) - self[cell].corners()).iter().map(move |d| cell.with(d));
        rules.cells().flat_map(missing).filter(has_two_places).collect()
    }
}
