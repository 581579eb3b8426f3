//! The list of moves, and the way back to any point in it.

use std::sync::Arc;

use super::{Move, Sheet};

/// A sheet is kept every so many moves, so that no undo replays more than this.
const STRIDE: usize = 64;

#[derive(Clone, Debug)]
pub(super) struct History {
    moves: Vec<Arc<Move>>,
    /// The sheet after 0, `STRIDE`, 2 × `STRIDE`… moves, as far as the moves go.
    checkpoints: Vec<Arc<Sheet>>,
    played: usize,
    sheet: Sheet,
}

impl History {
    pub fn new(sheet: Sheet) -> Self {
        Self { moves: Vec::new(), checkpoints: vec![Arc::new(sheet.clone())], played: 0, sheet }
    }

    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    pub fn played(&self) -> usize {
        self.played
    }

    pub fn moves(&self) -> impl ExactSizeIterator<Item = &Move> + DoubleEndedIterator {
        self.moves.iter().map(Arc::as_ref)
    }

    pub fn forget_undone(&mut self) {
        self.moves.truncate(self.played);
        self.checkpoints.truncate(self.played / STRIDE + 1);
    }

    pub fn push(&mut self, made: Move) {
        self.forget_undone();
        self.sheet.apply(&made.action);
        self.moves.push(Arc::new(made));
        self.played += 1;
        if self.played.is_multiple_of(STRIDE) {
            self.checkpoints.push(Arc::new(self.sheet.clone()));
        }
    }

    pub fn go_to(&mut self, played: usize) {
        self.played = played.min(self.moves.len());
        self.sheet = self.sheet_after(self.played);
    }

    pub fn sheet_after(&self, count: usize) -> Sheet {
        let count = count.min(self.moves.len());
        let mut sheet = Sheet::clone(&self.checkpoints[count / STRIDE]);
        self.moves[count - count % STRIDE..count].iter().for_each(|made| sheet.apply(&made.action));
        sheet
    }
}
