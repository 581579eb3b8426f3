//! Changes to the board.

use super::{Mode, Play};
use crate::board::Digit;
use crate::game::{Game, Intent};
use crate::tui::context::Context;

impl Play {
    /// Every change goes through here, so that it is saved and no hint outlives the position that it was for.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Game) -> bool, cx: &mut Context<Self>) -> bool {
        let changed = change(&mut self.game);
        if changed {
            self.put_note_away();
            self.saving.keep();
            self.save(cx);
            self.record_if_solved(cx);
        }
        changed
    }

    pub(super) fn change_or(&mut self, change: impl FnOnce(&mut Game) -> bool, excuse: &str, cx: &mut Context<Self>) {
        if !self.change(change, cx) {
            cx.toast(excuse);
        }
    }

    pub(super) fn edit(&mut self, intent: Intent, cx: &mut Context<Self>) {
        self.change(|game| game.act(intent), cx);
    }

    pub(super) fn edit_or(&mut self, intent: Intent, excuse: &str, cx: &mut Context<Self>) {
        self.change_or(|game| game.act(intent), excuse, cx);
    }

    pub(super) fn write_digit(&mut self, digit: Digit, mode: Mode, cx: &mut Context<Self>) {
        let cells = &self.cursor.targets();
        let sheet = self.game.sheet();
        if cells.iter().all(|&cell| sheet[cell].given) && mode != Mode::Colour {
            return cx.toast("A given cannot be changed.");
        }
        match mode {
            Mode::Digit if cells.len() == 1 => {
                self.edit(Intent::Enter { cells, digit, clear_peers: cx.settings().auto_clear_marks }, cx);
            }
            // Several cells are selected to be marked: one digit entered in all of them would nearly always clash.
            Mode::Digit | Mode::Pencil => {
                self.edit_or(Intent::ToggleMark { cells, digit }, "Only an empty cell takes pencil marks.", cx);
            }
            Mode::Colour => {
                let intent = Intent::ColourMarks { cells, digit, colour: Some(self.colour) };
                self.edit_or(intent, &format!("There is no {digit} pencilled here. Enter colours the cell."), cx);
            }
        }
    }

    pub(super) fn erase(&mut self, cx: &mut Context<Self>) {
        let cells = &self.cursor.targets();
        match self.mode {
            Mode::Digit | Mode::Pencil => self.edit(Intent::Erase { cells }, cx),
            Mode::Colour => self.edit(Intent::ColourCells { cells, colour: None }, cx),
        }
    }

    pub(super) fn paint(&mut self, cx: &mut Context<Self>) {
        let cells = &self.cursor.targets();
        self.edit(Intent::ColourCells { cells, colour: Some(self.colour) }, cx);
    }
}
