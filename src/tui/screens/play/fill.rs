//! Filling in the marks: first by the digits on the board, and on a second asking by the clues too.

use super::Play;
use crate::game::Intent;
use crate::tui::prelude::*;

impl Play {
    pub(super) fn fill(&mut self, cx: &mut Context<Self>) {
        let sheet = self.session.game.sheet();
        let can_narrow = Intent::Narrow.action(sheet).is_some();
        let is_filled = sheet.rules().cells().all(|cell| sheet[cell].marks() == sheet.candidates(cell));
        let intent = if is_filled && can_narrow { Intent::Narrow } else { Intent::Fill };
        self.intend(intent, "Every candidate is already filled in.", cx);
        match (can_narrow, is_filled) {
            (true, false) => cx.advise("Press {fill} again to keep only what the clues allow."),
            (true, true) => cx.advise("Kept only what the clues allow. Press {undo} for the rest."),
            (false, _) => {}
        }
    }
}
