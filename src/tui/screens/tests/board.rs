//! What every board does: selecting, colouring, filling in, and speaking.

use ratatui::layout::Position as Point;
use ratatui::style::Color;

use crate::game::tests::KILLER;
use crate::step::Technique;
use crate::store::{Settings, ThemeChoice};
use crate::tui::Start;
use crate::tui::harness::{EASY, Harness};
use crate::tui::route::Route;
use crate::tui::theme::Theme;

fn caret(ui: &Harness) -> Point {
    ui.app.caret().unwrap()
}

/// The shades across the cursor's cell, which is five wide.
fn shades(ui: &Harness) -> Vec<Color> {
    let Point { x, y } = caret(ui);
    let mut shades = Vec::from_iter((x - 2..=x + 2).map(|x| ui.buffer[(x, y)].bg));
    shades.dedup();
    shades
}

fn speaking(puzzle: &str) -> Harness {
    Harness::playing_with(puzzle, &Settings { spoken_lines: true, ..Settings::default() })
}

#[test]
fn every_jump_keeps_the_cells_that_are_being_picked() {
    let mut ui = Harness::playing(EASY);
    ui.press("s / 2 2 s").shows("2 cells").press(". s").shows("3 cells").press("< < s").shows("4 cells");
    ui.press("Ctrl+Down s").shows("5 cells").press("4 / 1 1").lacks("5 cells");
}

#[test]
fn a_selected_cell_looks_it_under_the_cursor_and_under_a_colour() {
    for theme in [ThemeChoice::Dark, ThemeChoice::NoColour] {
        for before in ["", "f", "m Enter m", "1"] {
            let mut ui = Harness::playing_with(EASY, &Settings { theme, ..Settings::default() });
            let Point { x, y } = caret(ui.press(before));
            let look = |ui: &Harness| Vec::from_iter((x - 3..=x + 3).map(|x| ui.buffer[(x, y)].clone()));
            assert_ne!(look(&ui), look(ui.press("s")), "{before}");
        }
    }
    let mut ui = Harness::playing(EASY);
    let Point { x, y } = caret(ui.press("m Enter m s"));
    assert_eq!(ui.press("j j").buffer[(x + 3, y)].fg, Theme::default().palette.teal.ink);
}

#[test]
fn the_cursors_houses_leave_neighbouring_cages_their_own_tints() {
    let mut ui = Harness::playing(KILLER);
    let [first, second] = ["/ 1 2", "/ 1 3"].map(|keys| caret(ui.press(keys)));
    let apart = ui.press("/ 4 4").buffer[first].bg;
    ui.press("/ 1 1");
    assert!(ui.buffer[first].bg != ui.buffer[second].bg && ui.buffer[first].bg != apart);
}

#[test]
fn a_cell_shows_all_its_colours() {
    let (mut ui, palette) = (Harness::playing(EASY), Theme::default().palette);
    let wanted = |colours: &[u8]| Vec::from_iter(colours.iter().map(|&colour| palette.player(colour).cell));
    assert_eq!(shades(ui.press("m Enter Tab Enter Tab Enter")), wanted(&[0, 1, 2]));
    assert_eq!(shades(ui.press("Shift+Tab Enter")), wanted(&[0, 2]));
    assert_eq!(shades(ui.press("Delete")), [palette.cursor]);
}

#[test]
fn the_palette_leaves_room_for_the_filter() {
    Harness::playing(EASY).press("f d 1 m").shows("only 1").shows("[●]").shows("△");
}

#[test]
fn a_second_fill_keeps_what_the_clues_allow() {
    let mut ui = speaking(KILLER);
    ui.press("f").shows("marks 1 2 3 4").shows("f again").press("f").shows("marks 1 2, cell 1 of 2 in the cage of 3");
    ui.press("f").shows("already filled in");
    Harness::playing(EASY).press("f").lacks("f again");
}

#[test]
fn the_terminals_cursor_follows_the_cell_and_the_chosen_line() {
    let mut ui = Harness::playing(EASY);
    let at = caret(ui.press("/ 1 5"));
    assert_eq!(ui.buffer[at].symbol(), "1");
    let mut ui = Harness::new(Start::Home);
    let at = caret(ui.press("Down"));
    assert_eq!(ui.buffer[at].symbol(), "▸");
}

#[test]
fn each_move_and_hint_has_a_plain_line() {
    let mut ui = speaking(EASY);
    ui.press("/ 2 3 p 4 7 p").shows("\nrow 2, column 3: empty, marks 4 7");
    ui.press("/ 1 5").shows("\nrow 1, column 5: given 1").press("u").shows("\nrow 2, column 3: empty, marks 4");
    ui.press("Alt+r").shows("\nrow 1: empty, empty, empty, empty, 1, 2, empty, empty, 9");
    ui.press("Alt+o").shows("\ncolumn 5: 1, 5, empty, 8,").press("Alt+b").shows("\nbox 2: empty, 1, 2, empty, 5, 8,");
    ui.press("/ 1 1 1").shows("\nrow 1, column 1: 1, clashes").press("u t t").wait(1).shows("\nHidden Single. ");
    Harness::playing(EASY).press("l Alt+r").lacks("row 1");
}

#[test]
fn a_board_for_study_tells_entries_from_givens_only_where_that_matters() {
    for (technique, has_entries) in [(Technique::XWing, false), (Technique::AvoidableRectangle, true)] {
        let (mut ui, palette) = (Harness::new(Start::Home), Theme::default().palette);
        ui.app.open(Route::lesson(technique));
        ui.resize(160, 50);
        let is_blue = |cell: &ratatui::buffer::Cell| cell.fg == palette.receded[1];
        let mut seen = false;
        for _ in 0..4 {
            seen |= ui.press("PageDown").buffer.content.iter().any(is_blue);
        }
        assert_eq!(seen, has_entries, "{technique:?}\n{}", ui.text());
    }
}
