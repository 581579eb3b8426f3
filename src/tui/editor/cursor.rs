//! The cursor and the cells selected with it.

use crate::board::{Cell, Rules};

/// Rows down, and columns to the right.
type Direction = (isize, isize);

#[derive(Debug, Default)]
pub struct Cursor {
    pub cell: Cell,
    pub selection: Vec<Cell>,
    /// Cells are being picked one by one, so moving keeps the selection.
    picking: bool,
}

impl Cursor {
    /// The cells that the next key acts on. After that, moving ends the selection.
    pub fn targets(&mut self) -> Vec<Cell> {
        self.picking = false;
        if self.selection.is_empty() { vec![self.cell] } else { self.selection.clone() }
    }

    pub fn jump(&mut self, cell: Cell) {
        *self = Self { cell, ..Self::default() };
    }

    /// Says whether there was a selection.
    pub fn deselect(&mut self) -> bool {
        self.picking = false;
        !std::mem::take(&mut self.selection).is_empty()
    }

    /// With `wrap`, past an edge it comes round to the other side.
    pub fn step(&mut self, direction: Direction, wrap: bool, rules: &Rules) {
        self.go(self.neighbour(direction, wrap, rules));
    }

    /// Moves as a key does, which keeps the cells that are being picked.
    pub fn go(&mut self, cell: Cell) {
        self.cell = cell;
        if !self.picking {
            self.selection.clear();
        }
    }

    pub fn extend(&mut self, direction: Direction, rules: &Rules) {
        self.extend_to(self.neighbour(direction, false, rules));
    }

    fn neighbour(&self, (down, right): Direction, wrap: bool, rules: &Rules) -> Cell {
        let size = rules.size();
        let along = |place: usize, by| {
            if wrap { (place + size).saturating_add_signed(by) % size } else { place.saturating_add_signed(by) }
        };
        let (row, column) = (along(rules.row_of(self.cell), down), along(rules.column_of(self.cell), right));
        rules.cell_at(row, column).unwrap_or(self.cell)
    }

    /// Selects both the cell that it leaves and the one that it reaches.
    pub fn extend_to(&mut self, cell: Cell) {
        for cell in [std::mem::replace(&mut self.cell, cell), cell] {
            if !self.selection.contains(&cell) {
                self.selection.push(cell);
            }
        }
    }

    /// Adds cells to the selection, which then survives moving.
    pub fn add(&mut self, cells: &[Cell]) {
        self.picking = true;
        for &cell in cells {
            self.selection.extend((!self.selection.contains(&cell)).then_some(cell));
        }
    }

    /// Goes to a cell, and adds it to the selection or takes it out.
    pub fn pick(&mut self, cell: Cell) {
        (self.cell, self.picking) = (cell, true);
        match self.selection.iter().position(|&selected| selected == cell) {
            Some(place) => _ = self.selection.remove(place),
            None => self.selection.push(cell),
        }
    }
}
