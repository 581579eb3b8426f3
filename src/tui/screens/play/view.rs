//! Draws the game on the board.

use super::clues::CluePanel;
use super::note::Note;
use super::{Play, side};
use crate::game::Game;
use crate::store::Settings;
use crate::tui::board::{BoardView, Filter};
use crate::tui::editor::view_of;
use crate::tui::prelude::*;

/// In a panel shorter than this, a hint has it all.
const ROWS_FOR_AN_ARGUMENT: u16 = 32;
const ROWS_FOR_A_NOTE: u16 = 15;
const ROWS_FOR_A_PAGE: u16 = 11;
const ROWS_FOR_A_TIP: u16 = 7;

impl Play {
    pub(super) fn draw_board(&mut self, page: Option<Page>, area: Rect, canvas: &mut Canvas) {
        let (game, editor, note) = (&self.session.game, &mut self.editor, self.note.as_ref());
        let mut view = board(game, canvas.settings);
        for mark in note.map_or(&[][..], Note::lent_marks) {
            view.cells[mark.cell.index()].marks.insert(mark.digit);
        }
        let mut view =
            BoardView { frame: page.as_ref().map(|page| &page.frame), ..editor.dress(view, canvas.settings) };
        let is_in_play = self.session.clock_runs();
        if !is_in_play {
            (view.cursor, view.filter) = (None, Filter::None);
        }
        // Under a picture the cursor would seem part of it, until the player moves it.
        if let Some(Note::Hint(hint)) = note {
            view.cursor.take_if(|cell| hint.viewer.has_begun() && Some(*cell) == hint.asked_from);
        }
        let beside = editor.draw(&mut view, area, canvas);
        if let (Some(Note::Hint(_)), Some(page)) =
            (note, page.as_ref().filter(|_| beside.height < ROWS_FOR_AN_ARGUMENT))
        {
            self.clues.hide();
            return editor.pane.draw_page(page, game.rules(), beside, canvas);
        }
        let is_tip = page.as_ref().is_none_or(|page| page.tone == Tone::Quiet);
        let wanted = match note {
            Some(Note::Hint(hint)) if hint.viewer.has_begun() => ROWS_FOR_AN_ARGUMENT,
            Some(_) => ROWS_FOR_A_NOTE,
            None if is_tip => 0,
            None => ROWS_FOR_A_PAGE,
        };
        let clue_rows = if is_in_play { CluePanel::rows(game.sheet(), beside.width, canvas) } else { 0 };
        let mut rest = side::draw_status(game, editor, &view, self.player.minutes, beside, canvas);
        // The clues give way to a note that needs their room. Any other page can scroll.
        let room = rest.height.saturating_sub(if note.is_some() { wanted } else { wanted.min(ROWS_FOR_A_TIP) });
        self.clues.hide();
        if clue_rows > 0 && (note.is_none() || room >= clue_rows) {
            let place;
            (place, rest) = split_top(rest, clue_rows.min(room));
            self.clues.draw(game.sheet(), editor, place, canvas);
        }
        if is_in_play && canvas.settings.show_digits_left {
            rest = side::draw_digits_left(game, editor, wanted, rest, canvas);
        }
        if let Some(page) = page.as_ref().filter(|_| !is_tip || rest.height >= ROWS_FOR_A_TIP) {
            editor.pane.draw_page(page, game.rules(), rest, canvas);
        }
    }
}

fn board<'a>(game: &Game, settings: &Settings) -> BoardView<'a> {
    let sheet = game.sheet();
    let mut view = BoardView { hidden: game.is_paused(), ..view_of(sheet, settings) };
    for (cell, drawn) in game.rules().cells().zip(&mut view.cells) {
        // A what-if is there to be wrong in.
        let entry = sheet[cell].entry().filter(|_| !sheet[cell].trial);
        drawn.wrong =
            settings.flag_wrong_digits && entry.zip(game.true_digit(cell)).is_some_and(|(entry, truth)| entry != truth);
    }
    view
}
