//! What a board shows, as plain data. The scene and the board of characters both draw it.

use std::sync::Arc;

use super::Colours;
use crate::board::{Candidate, Cell, Digit, Digits, Notation, Position, Rules};
use crate::scan::Picture;
use crate::step::{Frame, Role, Target};

/// Who put a cell's value there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DigitOrigin {
    Given,
    #[default]
    Entry,
    WhatIf,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellView {
    pub value: Option<Digit>,
    pub kind: DigitOrigin,
    /// The centre marks, which have fixed places. Not drawn under a value.
    pub marks: Digits,
    /// The player's corner marks. Not drawn under a value.
    pub corners: Digits,
    /// A peer holds the same value.
    pub clash: bool,
    /// A check found a mistake here.
    pub wrong: bool,
    pub colours: Colours,
}

/// Which marks stand out. The others recede.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Filter {
    #[default]
    None,
    Digit(Digit),
    /// Cells with two marks.
    Pairs,
}

#[derive(Clone, Debug)]
pub struct BoardView<'a> {
    pub rules: Arc<Rules>,
    /// One for each cell, in reading order.
    pub cells: Vec<CellView>,
    /// The player's colours on single candidates, from 0 to 5.
    pub mark_colours: Vec<(Candidate, u8)>,
    /// Candidates that the player has given a role, such as the answer to a drill. They show under any filter.
    pub claims: Vec<(Candidate, Role)>,
    pub cursor: Option<Cell>,
    /// Digits typed now are marks, and the cursor shows it.
    pub pencil: bool,
    pub selection: Vec<Cell>,
    /// Shade the cells that the cursor sees.
    pub highlight_peers: bool,
    /// Pick out the values and marks that match the value under the cursor.
    pub highlight_same: bool,
    /// A digit to pick out wherever the cursor is, for digit-first entry.
    pub digit: Option<Digit>,
    pub filter: Filter,
    /// A hint's picture. Filters, highlights and the player's colours give way to it, unless it marks nothing.
    pub frame: Option<&'a Frame>,
    /// Dim the cells that the frame leaves out. Off where the reader still has to search them.
    pub recede: bool,
    /// Paused: an empty grid.
    pub hidden: bool,
    pub notation: Notation,
    /// The picture that the board was read from, to stand beside it where pixels can be shown.
    pub original: Option<Arc<Picture>>,
}

impl BoardView<'_> {
    /// An empty board with no cursor.
    pub fn new(rules: Arc<Rules>) -> Self {
        Self {
            cells: vec![CellView::default(); rules.cell_count()],
            rules,
            mark_colours: Vec::new(),
            claims: Vec::new(),
            cursor: None,
            pencil: false,
            selection: Vec::new(),
            highlight_peers: true,
            highlight_same: true,
            digit: None,
            filter: Filter::None,
            frame: None,
            recede: true,
            hidden: false,
            notation: Notation::default(),
            original: None,
        }
    }

    /// For a board that is only scanned. A digit that the frame enters, rightly or against the rules, fills its cell.
    pub fn hide_marks(&mut self, but: Option<Digit>) {
        self.cells
            .iter_mut()
            .for_each(|cell| cell.marks = but.into_iter().filter(|&it| cell.marks.contains(it)).collect());
        for mark in self.frame.iter().flat_map(|frame| &frame.marks) {
            if let &(Target::Candidate(entry), Role::Place | Role::Conflict) = mark {
                self.cells[entry.cell.index()].value.get_or_insert(entry.digit);
            }
        }
    }

    /// Givens and entries, with every open candidate as a mark.
    pub fn from_position(position: &Position) -> Self {
        let cell_view = |cell| CellView {
            value: position.value(cell),
            kind: if position.is_given(cell) { DigitOrigin::Given } else { DigitOrigin::Entry },
            marks: position.candidates(cell),
            ..CellView::default()
        };
        Self { cells: position.rules().cells().map(cell_view).collect(), ..Self::new(Arc::clone(position.rules())) }
    }

    /// Draws the position's own entries as givens, on a board for study, where their blue would pass for a hint's.
    pub fn settle_entries(&mut self, position: &Position) {
        let filled = self.cells.iter_mut().zip(position.values()).filter(|(_, value)| value.is_some());
        filled.for_each(|(cell, _)| cell.kind = DigitOrigin::Given);
    }

    pub fn cell(&self, cell: Cell) -> CellView {
        self.cells.get(cell.index()).copied().filter(|_| !self.hidden).unwrap_or_default()
    }
}
