//! Draws the game on the board.

use super::note::Note;
use super::side;
use crate::game::{Colour, Game};
use crate::store::Settings;
use crate::tui::board::{BoardView, CellView, Filter, Kind};
use crate::tui::editor::Editor;
use crate::tui::prelude::*;
use crate::tui::widgets::{Page, Tone};

const ROWS_FOR_A_NOTE: u16 = 15;
const ROWS_FOR_A_PAGE: u16 = 11;
const ROWS_FOR_A_TIP: u16 = 7;

pub fn draw(
    game: &Game,
    editor: &mut Editor,
    note: Option<&Note>,
    page: Option<Page>,
    area: Rect,
    canvas: &mut Canvas,
) {
    let view = board(game, note.is_some_and(Note::needs_candidates), canvas.settings);
    let mut view = BoardView { frame: page.as_ref().map(|page| &page.frame), ..editor.dress(view, canvas.settings) };
    if game.is_paused() || game.is_solved() {
        (view.cursor, view.filter) = (None, Filter::None);
    }
    let beside = editor.draw(&mut view, area, canvas);
    let is_tip = page.as_ref().is_none_or(|page| page.tone == Tone::Quiet);
    let wanted = match note {
        Some(_) => ROWS_FOR_A_NOTE,
        None if is_tip => 0,
        None => ROWS_FOR_A_PAGE,
    };
    let mut rest = side::draw_status(game, editor, &view, wanted, beside, canvas);
    if is_tip {
        rest = side::draw_study_keys(rest, ROWS_FOR_A_TIP, canvas);
    }
    if let Some(page) = page.as_ref().filter(|_| !is_tip || rest.height >= ROWS_FOR_A_TIP) {
        editor.pane.draw_page(page, game.rules(), rest, canvas);
    }
}

fn board<'a>(game: &Game, all_marks: bool, settings: &Settings) -> BoardView<'a> {
    let (rules, sheet) = (game.rules(), game.sheet());
    let shade = |colour: Colour| colour.index() as u8;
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
    BoardView {
        cells: rules.cells().map(cell_view).collect(),
        mark_colours: coloured.collect(),
        hidden: game.is_paused(),
        ..BoardView::new(rules.clone())
    }
}
