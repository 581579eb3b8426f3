//! What to draw, as plain data.

use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::text::Span;

use super::clues::Clues;
use super::geometry::Geometry;
use super::lettering::Small;
use super::look::{Glyph, Looks};
use super::marks::TICK;
use super::raster::Raster;
use super::{BoardLayout, CornerMarks, cages, cells, grid, links};
use crate::board::{Candidate, Cell, Digit, Digits, Notation, Position, Rules};
use crate::game::Colours;
use crate::step::{Frame, Role, Target};
use crate::tui::theme::Theme;
use crate::tui::widgets::cycle;

/// Who put a cell's value there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    Given,
    #[default]
    Entry,
    WhatIf,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellView {
    pub value: Option<Digit>,
    pub kind: Kind,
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

impl Filter {
    /// The next or the previous digit's, with none between the last digit and the first.
    #[must_use]
    pub fn step(self, by: isize, rules: &Rules) -> Self {
        let filters: Vec<_> = [Self::None].into_iter().chain(rules.digits().iter().map(Self::Digit)).collect();
        cycle(&filters, self, by)
    }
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
            kind: if position.is_given(cell) { Kind::Given } else { Kind::Entry },
            marks: position.candidates(cell),
            ..CellView::default()
        };
        Self { cells: position.rules().cells().map(cell_view).collect(), ..Self::new(Arc::clone(position.rules())) }
    }

    /// Draws the position's own entries as givens, on a board for study, where their blue would pass for a hint's.
    pub fn settle_entries(&mut self, position: &Position) {
        let filled = self.cells.iter_mut().zip(position.values()).filter(|(_, value)| value.is_some());
        filled.for_each(|(cell, _)| cell.kind = Kind::Given);
    }

    /// Draws inside `layout.area()`. The layout must be one for the same rules.
    pub fn render(&self, layout: &BoardLayout, theme: &Theme, buffer: &mut Buffer) -> CornerMarks {
        if layout.area().is_empty() || layout.size() != self.rules.size() {
            return CornerMarks::default();
        }
        let looks = Looks::new(self, theme, layout.geometry);
        let mut raster = Raster::new(layout.area(), theme);
        grid::draw(&mut raster, layout, &looks);
        let corners = cells::draw(&mut raster, layout, &looks);
        Clues { raster: &mut raster, layout, looks: &looks }.strokes();
        match looks.has_cages() {
            true => cages::underline(&mut raster, layout, &looks),
            false => grid::underline_regions(&mut raster, layout, &looks),
        }
        links::draw(&mut raster, layout, &looks);
        raster.copy_to(buffer);
        corners
    }

    /// A cell's corner marks and then its centre marks, styled as on the board and with spaces between, for `prose::wrap`.
    /// The side panel shows them when [`BoardLayout::shows_all_marks`] is false.
    pub fn mark_spans(&self, cell: Cell, theme: &Theme) -> Vec<Span<'static>> {
        let looks = Looks::new(self, theme, Geometry { figures: 1 + i32::from(theme.numbers), ..Geometry::SMALLEST });
        let span = |glyph: Glyph, name: String| {
            let text: String = glyph.cue.filter(|&cue| cue != ' ').into_iter().chain(name.chars()).collect();
            [Span::styled(text, glyph.style), Span::raw(" ")]
        };
        let corners = looks.corners(cell).iter().flat_map(|digit| {
            let name = theme.digit(digit);
            let name = if looks.can_shrink() { Small::Raised.write(&name) } else { format!("{name}{TICK}") };
            span(looks.corner(cell.with(digit)), name)
        });
        let centres = looks.marks(cell).iter().flat_map(|digit| span(looks.mark(cell.with(digit)), theme.digit(digit)));
        corners.chain(centres).collect()
    }

    pub(super) fn cell(&self, cell: Cell) -> CellView {
        self.cells.get(cell.index()).copied().filter(|_| !self.hidden).unwrap_or_default()
    }
}

/// The cells that a frame speaks of, those that matter most first, for [`BoardLayout::reveal`].
pub fn frame_cells(frame: &Frame, rules: &Rules) -> Vec<Cell> {
    // A frame's latest marks are its news.
    let targets = || frame.marks.iter().rev().map(|&(target, _)| target);
    let named = targets().filter_map(|target| match target {
        Target::Cell(cell) | Target::Candidate(Candidate { cell, .. }) => Some(cell),
        Target::House(_) | Target::Digit(_) => None,
    });
    let housed = targets().flat_map(|target| match target {
        Target::House(house) => rules.cells_of(house),
        _ => &[],
    });
    named.chain(housed.copied()).collect()
}
