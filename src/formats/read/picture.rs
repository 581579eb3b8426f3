//! A screenshot or a photograph, as an entry.

use std::sync::Arc;

use super::saved::{self, Saved};
use super::{Entry, Preface, Prefaced};
use crate::board::{Candidate, Digit, Digits, Notation, Rules};
use crate::formats::Fault;
use crate::scan::Scan;

impl Scan {
    /// One for each cell.
    pub fn givens(&self) -> impl Iterator<Item = Option<Digit>> {
        self.readings().map(|(_, reading)| reading.digit.filter(|_| reading.is_given))
    }

    pub fn entries(&self) -> impl Iterator<Item = Candidate> {
        self.readings().filter_map(|(cell, reading)| Some(cell.with(reading.digit.filter(|_| !reading.is_given)?)))
    }

    pub fn marks(&self) -> impl Iterator<Item = Candidate> {
        let open = self.readings().filter(|(_, reading)| reading.digit.is_none());
        open.flat_map(|(cell, reading)| reading.marks.iter().map(move |digit| cell.with(digit)))
    }
}

pub fn entry(scan: Scan) -> Entry {
    let entry = Entry::prefaced(1, saved::or_fault(game(&scan)));
    Entry { scan: Some(Arc::new(scan)), ..entry }
}

/// The marks rule nothing out, since nobody has seen that each was read.
fn game(scan: &Scan) -> Result<Prefaced, Fault> {
    let rules = Rules::classic();
    if scan.has_doubt_that_matters() {
        let name = |cell| rules.cell_name(cell, Notation::RowColumn);
        let cells = scan.doubtful().map(name).collect::<Vec<_>>().join(", ");
        return Err(Fault::Other(format!("the picture is unclear at {cells}: `pencilmark play` lets you correct it")));
    }
    let cells: Vec<_> = scan.readings().map(|(_, it)| Saved::of(it.digit, it.is_given, Digits::NONE)).collect();
    let position = saved::position(&rules, &cells)?;
    let preface = Preface { unplayed: Some(position.puzzle()), notes: scan.marks().collect(), ..Preface::default() };
    Ok((Ok(position), preface))
}
