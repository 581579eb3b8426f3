//! Going far in one move: by box, to an empty cell, to a typed cell, and selecting many cells at once.

use super::{Editor, Prompt};
use crate::board::{Boxes, Cell, Digit};
use crate::game;
use crate::tui::board::{CellView, Filter};

impl Editor {
    /// To the same place in the next box, going round at the edge.
    pub(super) fn jump_box(&mut self, down: isize, right: isize) {
        let size = self.rules.size();
        let (rows, columns) = match self.rules.shape().boxes {
            Boxes::Regular { rows, columns } => (rows, columns),
            Boxes::Jigsaw(_) => (size.isqrt(), size.isqrt()),
        };
        self.cursor.step((down * rows.cast_signed(), right * columns.cast_signed()), true, &self.rules);
    }

    /// In reading order, going round at the end.
    pub(super) fn jump_to_empty(&mut self, forwards: bool) {
        let (here, count) = (self.cursor.cell.index(), self.drawn.len());
        let mut ahead = (1..count).map(|away| (here + if forwards { away } else { count - away }) % count);
        if let Some(index) = ahead.find(|&index| self.drawn[index].value.is_none()) {
            self.cursor.go(Cell::new(index));
        }
    }

    /// A row and then a column; or, on a board with no letters among its digits, a column's letter and then a row.
    pub(super) fn type_cell(&mut self, first: Option<Digit>, digit: Digit) {
        let Some(first) = first else { return self.prompt = Some(Prompt::Cell(Some(digit))) };
        let cell = match first.index().checked_sub(9).filter(|_| self.rules.size() <= 9) {
            Some(column) => self.rules.cell_at(digit.index(), column),
            None => self.rules.cell_at(first.index(), digit.index()),
        };
        self.cursor.go(cell.unwrap_or(self.cursor.cell));
    }

    /// The cells that wear all the cursor's colours, or else those of the digit that is picked out. With neither, it asks.
    pub(super) fn select_alike(&mut self) {
        let here = self.drawn(self.cursor.cell);
        let filtered = if let Filter::Digit(digit) = self.filter { Some(digit) } else { None };
        match (here.colours.is_empty(), filtered.or(self.in_hand), here.value) {
            (false, ..) => self.select_where(|cell| here.colours.is_subset(cell.colours)),
            (_, Some(digit), _) => self.select_digit(digit),
            (_, _, Some(_)) => self.select_where(|cell| cell.value == here.value),
            _ => self.prompt = Some(Prompt::Select),
        }
    }

    /// The cells that have it as a mark, or else those that hold it.
    pub(super) fn select_digit(&mut self, digit: Digit) {
        self.select_where(|cell| (cell.marks | cell.corners).contains(digit));
        if self.cursor.selection.is_empty() {
            self.select_where(|cell| cell.value == Some(digit));
        }
    }

    /// The cursor's box, or in place of the house that was just added its row, its column, any other, and none.
    pub(super) fn select_house(&mut self, last: Option<(usize, Vec<Cell>)>) {
        let mut houses = self.rules.houses_of(self.cursor.cell).to_vec();
        houses[..3].rotate_right(1);
        let (place, before) = last.map_or((0, self.cursor.selection.clone()), |(place, before)| (place + 1, before));
        self.cursor.selection.clone_from(&before);
        if let Some(&house) = houses.get(place) {
            self.cursor.add(self.rules.cells_of(house));
            self.house = Some((place, before));
        }
    }

    /// Completes the cages that the selection cuts. Where it cuts none, adds the cursor's cage or takes it out.
    pub(super) fn select_cage(&mut self) {
        let selected = self.cursor.selection.clone();
        let touched = game::cages(&self.rules).filter(|(_, cells, _)| cells.iter().any(|it| selected.contains(it)));
        touched.for_each(|(_, cells, _)| self.cursor.add(cells));
        match game::cage_at(&self.rules, self.cursor.cell).filter(|_| self.cursor.selection == selected) {
            Some((_, cells, _)) if selected.contains(&cells[0]) => {
                self.cursor.selection.retain(|it| !cells.contains(it))
            }
            Some((_, cells, _)) => self.cursor.add(cells),
            None => {}
        }
    }

    fn select_where(&mut self, wanted: impl Fn(&CellView) -> bool) {
        self.cursor.deselect();
        let cells = self.rules.cells().zip(&self.drawn).filter(|(_, view)| wanted(view));
        self.cursor.selection = cells.map(|(cell, _)| cell).collect();
    }
}
