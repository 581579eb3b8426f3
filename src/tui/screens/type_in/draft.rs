//! Keeps the board as it is typed, and brings back an earlier one: on opening, and for undo.

use std::sync::Arc;

use super::clues::ClueEditor;
use super::{BRING_BACK, TypeIn, with_notes};
use crate::board::{Cell, Clue, Position, Rules, Shape};
use crate::store::{Draft, Setting, Store, Typed};
use crate::tui::editor::Editor;
use crate::tui::prelude::*;

impl TypeIn {
    pub(super) fn typed(&self) -> Typed {
        let notes = self.progress.as_ref().map(|game| {
            let sheet = game.sheet();
            let entries = sheet.rules().cells().filter_map(|cell| Some(cell.with(sheet[cell].entry()?)));
            [entries.collect(), sheet.marks().collect(), sheet.corner_marks().collect()]
        });
        let (givens, setting) = (self.givens.clone(), self.setting.clone());
        Typed { rules: Arc::clone(&self.rules), givens, notes: notes.unwrap_or_default(), setting }
    }

    pub(super) fn restore(&mut self, cx: &mut Context<Self>) {
        cx.ask_store(Store::load::<Draft>, |screen, draft, cx| {
            // A dialog that came and went during the reading has asked again.
            let Some(typed_ahead) = screen.typed_ahead.take() else { return };
            screen.draft = draft.inspect_err(|error| cx.toast(error.to_string())).unwrap_or_default();
            let is_shown = screen.show_latest(cx);
            if let Some(scan) = screen.arriving.take() {
                screen.take_in(scan, cx);
            } else if is_shown && !screen.draft.is_empty() {
                cx.advise(match screen.is_blank() {
                    true => BRING_BACK,
                    false => "This is what you last typed. {clear-text} clears the board.",
                });
            }
            screen.catch_up(typed_ahead, cx);
        });
    }

    /// Whatever `change` does to the board is saved, as one step for undo.
    pub(super) fn edit(&mut self, cx: &mut Context<Self>, change: impl FnOnce(&mut Self, &mut Context<Self>)) {
        let before = self.typed();
        change(self, cx);
        if self.typed() != before {
            self.undone.clear();
            self.keep(cx);
        }
    }

    pub(super) fn clear(&mut self, rules: Arc<Rules>, cx: &mut Context<Self>) {
        self.scanned = None;
        self.show(Typed::blank(rules), cx);
        self.drawing = None;
        self.editor.cursor.jump(Cell::default());
    }

    pub(super) fn undo(&mut self, cx: &mut Context<Self>) {
        let undone = self.draft.latest().ok();
        self.draft.pop();
        self.leave_picture_if_undone();
        self.undone.extend(undone.clone());
        if self.show_latest(cx) {
            self.store(undone, true, cx);
        }
    }

    pub(super) fn redo(&mut self, cx: &mut Context<Self>) {
        if let Some(board) = self.undone.pop() {
            self.show(board, cx);
            self.keep(cx);
        }
    }

    fn keep(&mut self, cx: &mut Context<Self>) {
        let before = self.draft.latest().ok();
        self.draft.push(&self.typed());
        self.store(before, false, cx);
    }

    fn store(&self, before: Option<Typed>, is_undone: bool, cx: &mut Context<Self>) {
        let board = self.typed();
        let is_worth_keeping = !self.is_blank() || self.setting != Some(Setting::default()) || self.is_reshaped();
        cx.update_document(move |stored: &mut Draft| match (&board.setting, before) {
            (Some(_), Some(before)) => stored.reset(&before, is_worth_keeping.then_some(&board)),
            (_, before) => stored.follow(before.as_ref().filter(|_| is_undone), &board),
        });
    }

    fn is_reshaped(&self) -> bool {
        self.rules.shape().boxes != Shape::to_reshape(self.rules.size()).boxes
    }

    /// Says whether it could be read.
    fn show_latest(&mut self, cx: &mut Context<Self>) -> bool {
        let board = self.draft.latest().inspect_err(|fault| cx.toast(format!("The draft cannot be read: {fault}.")));
        board.map(|board| self.show(board, cx)).is_ok()
    }

    /// Puts a board on show, at the stage and the cell where it differs from this one, so that typing can go on.
    pub(super) fn show(&mut self, new: Typed, cx: &mut Context<Self>) {
        if self.scanned.is_some() {
            return self.put(new, cx);
        }
        let old = self.typed();
        let given = |board: &Typed, cell: Cell| board.givens.get(cell.index()).copied().flatten();
        let notes = |board: &Typed, cell: Cell| {
            board.notes.each_ref().map(|notes| Vec::from_iter(notes.iter().copied().filter(|it| it.cell == cell)))
        };
        let new_given = new.rules.cells().rfind(|&cell| given(&old, cell) != given(&new, cell));
        let new_note = new.rules.cells().rfind(|&cell| notes(&old, cell) != notes(&new, cell));
        let has_notes = new.notes.iter().any(|notes| !notes.is_empty());
        let is_about_notes = new_note.is_some() && (has_notes || new_given.is_none() && old.rules == new.rules);

        self.setting = new.setting;
        (self.rules, self.givens) = (Arc::clone(&new.rules), new.givens);
        // Beneath givens that clash, the notes wait on an empty board.
        let puzzle = self.puzzle().ok().filter(|_| is_about_notes);
        let is_on_givens = puzzle.is_none();
        self.progress = Some(with_notes(puzzle.unwrap_or_else(|| Position::empty(new.rules)), new.notes));
        if is_on_givens != self.is_on_givens || old.rules.size() != self.rules.size() {
            (self.is_on_givens, self.editor) = (is_on_givens, Editor::new(&self.rules));
        }

        let is_about_clues = is_on_givens && new_given.is_none() && old.rules.shape().clues != self.rules.shape().clues;
        let was_on_clues = self.drawing.is_some();
        let kind = self.drawing.take().map_or(Clue::CAGE, |drawing| drawing.kind);
        if self.setting.is_some() {
            self.drawing = was_on_clues.then(|| ClueEditor::new(kind));
        } else if is_about_clues && self.rules.size() <= 9 {
            self.drawing = Some(ClueEditor::new(kind));
            self.go_to_uncaged(kind);
        } else if let Some(cell) = if is_on_givens { new_given } else { new_note } {
            self.editor.cursor.jump(cell);
            if self.is_filled(cell) {
                self.advance(1);
            }
        }
        self.count(cx);
    }
}
