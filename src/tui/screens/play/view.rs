//! Draws the game on the board.

use ratatui::layout::Rect;

use super::note::Note;
use super::{Mode, Play};
use crate::game::{Colour, Stage};
use crate::step::{Frame, Level};
use crate::store::Settings;
use crate::tui::board::{self, BoardView, CellView, Kind};
use crate::tui::screen::Canvas;
use crate::tui::widgets::Tone;

const ROWS_FOR_A_NOTE: u16 = 15;
const ROWS_FOR_A_PAGE: u16 = 11;
const ROWS_FOR_A_TIP: u16 = 7;

impl Play {
    pub(super) fn draw_game(&mut self, area: Rect, canvas: &mut Canvas) {
        let (mut pane, mut text) = (std::mem::take(&mut self.pane), std::mem::take(&mut self.note_text));
        let page = self.page(canvas.settings);
        let view = self.board_view(page.as_ref().map(|page| &*page.frame), canvas.settings);
        let side = pane.draw(&view, area, canvas);
        let listed = !pane.shows_all_marks() && self.game.sheet().marks().next().is_some();
        let marks = listed.then(|| view.mark_spans(self.cursor.cell, canvas.theme));
        let is_tip = page.as_ref().is_none_or(|page| page.tone == Tone::Quiet);
        let wanted = match self.note {
            Some(_) => ROWS_FOR_A_NOTE,
            None if is_tip => 0,
            None => ROWS_FOR_A_PAGE,
        };
        let mut rest = self.draw_status(marks, wanted, side, canvas);
        if is_tip {
            rest = self.draw_study_keys(rest, ROWS_FOR_A_TIP, canvas);
        }
        if let Some(page) = page.as_ref().filter(|_| !is_tip || rest.height >= ROWS_FOR_A_TIP) {
            page.draw(self.game.rules(), &mut text, rest, canvas);
        }
        (self.pane, self.note_text) = (pane, text);
    }

    /// Beyond the singles a pattern lies in the candidates, so it cannot be checked by eye without them.
    fn hint_needs_candidates(&self) -> bool {
        matches!(&self.note, Some(Note::Hint(hint))
            if hint.stage() >= Stage::Pattern && hint.step().technique.level() != Level::Easy)
    }

    fn board_view<'a>(&self, frame: Option<&'a Frame>, settings: &Settings) -> BoardView<'a> {
        let (rules, sheet) = (self.game.rules(), self.game.sheet());
        let shade = |colour: Colour| colour.index() as u8;
        let all_marks = self.hint_needs_candidates();
        let cell_view = |cell| {
            let square = &sheet[cell];
            let kind = match (square.given, square.trial) {
                (true, _) => Kind::Given,
                (false, true) => Kind::WhatIf,
                (false, false) => Kind::Entry,
            };
            let marks = if all_marks && square.value.is_none() { sheet.candidates(cell) } else { square.marks() };
            let colour = square.colour.map(shade);
            let clash = settings.highlight_clashes && sheet.clashes(cell);
            CellView { value: square.value, kind, marks, clash, colour, ..CellView::default() }
        };
        let coloured = sheet.marks().filter_map(|mark| Some((mark, shade(sheet[mark.cell].mark_colour(mark.digit)?))));
        let playing = !self.game.is_paused() && !self.game.is_solved();
        BoardView {
            cells: rules.cells().map(cell_view).collect(),
            mark_colours: coloured.collect(),
            cursor: playing.then_some(self.cursor.cell),
            pencil: self.mode == Mode::Pencil,
            selection: self.cursor.selection.clone(),
            highlight_peers: settings.highlight_peers,
            highlight_same: settings.highlight_same_digit,
            filter: if playing { self.filter } else { board::Filter::None },
            frame,
            hidden: self.game.is_paused(),
            notation: settings.notation,
            ..BoardView::new(rules.clone())
        }
    }
}
