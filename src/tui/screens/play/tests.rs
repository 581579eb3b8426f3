use std::fs;

use ratatui::layout::{Position as Point, Rect};

use crate::board::{Cell, Digit, Rules};
use crate::game::{Colour, Sheet};
use crate::store::Summary;
use crate::tui::board::{self, BoardLayout, Hit, Scroll};
use crate::tui::harness::Harness;
use crate::tui::message::Gesture;

/// Its first row is 347612859.
const EASY: &str = "....12..9....5873.......62....78.41..6.....7..75.21....93.......5287....8..23....";

fn saved(ui: &Harness) -> Summary {
    ui.store.list().unwrap().games.remove(0)
}

fn sheet(ui: &Harness) -> Sheet {
    saved(ui).sheet
}

fn marks(ui: &Harness, cell: usize) -> String {
    sheet(ui)[Cell::new(cell)].marks().to_string()
}

/// Where a mark has its place in an 80x24 window.
fn spot(cell: usize, digit: usize) -> Point {
    let (rules, scroll) = (Rules::classic(), Scroll::default());
    let area = board::split(Rect::new(0, 0, 80, 23), &rules, scroll).unwrap().board;
    let layout = BoardLayout::new(area, &rules, scroll);
    let wanted = Hit { cell: Cell::new(cell), digit: Digit::new(digit) };
    area.positions().find(|at| layout.hit(at.x, at.y) == Some(wanted)).unwrap()
}

#[test]
fn the_screen_in_play() {
    let mut ui = Harness::playing(EASY);
    ui.press("3 l p 4 8 l Shift+Right 7").wait(75);
    insta::assert_snapshot!(ui.styled());
}

#[test]
fn every_change_is_saved_and_undone_singly() {
    let mut ui = Harness::playing(EASY);
    ui.press("3 Right p 4 8").shows("PENCIL");
    assert_eq!((&saved(&ui).grid[..2], marks(&ui, 1).as_str()), ("3.", "48"));
    ui.press("u u u u").shows("Nothing to undo");
    assert_eq!((saved(&ui).grid.as_str(), marks(&ui, 1).as_str()), (EASY, ""));
    assert_eq!(marks(ui.press("r r"), 1), "4");
}

#[test]
fn a_pattern_is_shown_among_the_candidates_without_pencilling_them() {
    // No single is left here.
    let mut ui = Harness::playing("714638259.2.4971.89.8215.743968.4.1.1427.9.8.8573.149.27..8694...9.43.2.4.1972..5");
    let board_digits = |ui: &Harness| {
        ui.text().lines().take(23).flat_map(|line| line.chars().take(57)).filter(char::is_ascii_digit).count()
    };
    let before = (board_digits(&ui), sheet(&ui));
    assert!(board_digits(ui.press("t t t")) > before.0 + 20);
    assert_eq!((board_digits(ui.press("Esc")), sheet(&ui)), before);
}

#[test]
fn letters_are_digits_only_on_large_boards() {
    let mut ui = Harness::playing(&".".repeat(144));
    assert!(saved(ui.press("C l D")).grid.starts_with("C."));
}

#[test]
fn cells_picked_apart_are_marked_together() {
    let mut ui = Harness::playing(EASY);
    ui.press("s l l s 7");
    assert_eq!([0, 1, 2].map(|cell| marks(&ui, cell)), ["7", "", "7"]);
    ui.press("l").lacks("2 cells");
}

#[test]
fn the_mouse_selects_marks_and_enters() {
    let mut ui = Harness::playing(EASY);
    ui.point(Gesture::Click, spot(0, 4)).point(Gesture::Drag, spot(1, 4)).point(Gesture::Release, spot(1, 4));
    ui.press("4").point(Gesture::RightClick, spot(0, 3));
    assert_eq!([0, 1].map(|cell| marks(&ui, cell)), ["34", "4"]);
    assert!(saved(ui.click(spot(1, 4))).grid.starts_with(".."), "the first click only moves");
    assert!(saved(ui.click(spot(1, 4))).grid.starts_with(".4"));
}

#[test]
fn a_hint_comes_in_four_stages_and_goes_back() {
    let mut ui = Harness::playing(EASY);
    ui.press("t").shows("hint 1/4").lacks("Single").press("t").shows("Hidden Single");
    ui.press("t t").shows("hint 4/4").press("[").shows("hint 3/4").press("Enter").lacks("hint 3/4");
    assert_eq!((saved(&ui).moves, saved(&ui).hints), (1, 1));
}

#[test]
fn keys_typed_ahead_of_a_slow_hint_are_kept_in_order() {
    let mut ui = Harness::playing(EASY);
    ui.slow = true;
    ui.press("t Down").shows("r2c1").press("t Enter t Enter u t t").finish_jobs().shows("hint 2/4");
    assert_eq!(saved(&ui).moves, 1);
}

#[test]
fn a_hint_for_an_earlier_position_is_dropped() {
    let mut ui = Harness::playing(EASY);
    ui.slow = true;
    ui.press("t 3").finish_jobs().lacks("hint 1/4");
}

#[test]
fn a_mistake_comes_first_and_enter_rewinds_to_it() {
    let mut ui = Harness::playing(EASY);
    ui.press("3 c").shows("All is right").press("l 8 l 7");
    ui.slow = true;
    ui.press("t Enter").finish_jobs().shows("A mistake").lacks("r1c2").press("t").shows("r1c2").press("Enter");
    assert!(saved(&ui).grid.starts_with("3..."));
}

#[test]
fn hints_finish_the_game_and_stop_the_clock() {
    let mut ui = Harness::playing(EASY);
    ui.wait(61).press(&"t Enter ".repeat(EASY.matches('.').count())).shows("Solved").wait(60).shows("1:01");
    assert!(saved(&ui).solved);
    assert_eq!(ui.app.next_tick(), None);
}

#[test]
fn a_what_if_points_out_a_contradiction_and_is_kept_or_discarded() {
    let mut ui = Harness::playing(EASY);
    ui.press("w 3 l 3").shows("Contradiction").press("w");
    assert_eq!(saved(&ui).grid, EASY);
    let kept = sheet(ui.press("w 4 g"));
    assert!(kept[Cell::new(1)].value.is_some() && !kept.in_what_if());
}

#[test]
fn colours_go_on_cells_and_on_single_marks() {
    let mut ui = Harness::playing(EASY);
    let square = sheet(ui.press("f m Enter Tab 3"))[Cell::new(0)];
    assert_eq!((square.colour, square.mark_colour(Digit::from_index(2))), (Some(Colour::ALL[0]), Some(Colour::ALL[1])));
}

#[test]
fn filters_change_no_cell_and_esc_clears_them() {
    let mut ui = Harness::playing(EASY);
    ui.press("f d 3").shows("only 3").press("Tab").shows("only 4").press("b").shows("pairs");
    ui.press("Esc").shows("r1c1");
    assert_eq!(saved(&ui).grid, EASY);
}

#[test]
fn the_clock_stops_for_a_pause_and_for_help() {
    let mut ui = Harness::playing(EASY);
    ui.wait(5).press("Space 3").shows("Paused").wait(60).press("Space ?").wait(60).press("Esc").wait(2).press("q");
    assert!(ui.quit);
    assert_eq!((saved(&ui).elapsed.as_secs(), saved(&ui).moves), (7, 0));
}

#[test]
fn several_solutions_get_a_warning_that_is_not_in_the_way() {
    let mut ui = Harness::playing(&".".repeat(81));
    ui.shows("Several solutions").press("5 t").shows("No hint");
    assert!(saved(&ui).grid.starts_with('5'));
}

#[test]
fn a_failed_save_shows_until_one_succeeds() {
    let mut ui = Harness::playing(EASY);
    let folder = ui.store.folder().to_owned();
    fs::rename(&folder, folder.with_file_name("moved")).unwrap();
    fs::write(&folder, "in the way").unwrap();
    ui.press("3").shows("Not saved");
    fs::remove_file(&folder).unwrap();
    ui.wait(1).lacks("Not saved");
    assert!(saved(&ui).grid.starts_with('3'));
}
