use std::fs;

use ratatui::layout::{Position as Point, Rect};

use crate::board::{Cell, Digit, Rules};
use crate::game::{Colour, Sheet};
use crate::generate::bank;
use crate::step::Technique;
use crate::store::Settings;
use crate::tui::Start;
use crate::tui::board::{self, BoardLayout, Hit, Scroll};
use crate::tui::harness::{EASY, Harness};
use crate::tui::message::Gesture;

const NO_SINGLE: &str = "714638259.2.4971.89.8215.743968.4.1.1427.9.8.8573.149.27..8694...9.43.2.4.1972..5";

fn sheet(ui: &Harness) -> Sheet {
    ui.saved().sheet
}

fn marks(ui: &Harness, cell: usize) -> String {
    sheet(ui)[Cell::new(cell)].marks().to_string()
}

fn corners(ui: &Harness, cell: usize) -> String {
    sheet(ui)[Cell::new(cell)].corners().to_string()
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
    assert_eq!((&ui.saved().grid[..2], marks(&ui, 1).as_str()), ("3.", "48"));
    ui.press("u u u u").shows("Nothing to undo");
    assert_eq!((ui.saved().grid.as_str(), marks(&ui, 1).as_str()), (EASY, ""));
    assert_eq!(marks(ui.press("r r"), 1), "4");
}

#[test]
fn a_hint_says_what_to_mark_and_shows_those_marks_alone() {
    let mut ui = Harness::playing(NO_SINGLE);
    let board_digits = |ui: &Harness| {
        ui.text().lines().take(23).flat_map(|line| line.chars().take(57)).filter(|c| c.is_numeric()).count()
    };
    let before = (board_digits(&ui), sheet(&ui));
    let shown = board_digits(ui.press("t t").shows("To see it").press("t"));
    assert_eq!((board_digits(ui.press("Esc")), sheet(&ui)), before);
    assert!((before.0 + 2..board_digits(ui.press("f")) - 20).contains(&shown));
    ui.press("t t").lacks("To see it");
}

#[test]
fn letters_are_digits_only_on_large_boards() {
    let mut ui = Harness::playing(&".".repeat(144));
    assert!(ui.press("C l D").saved().grid.starts_with("C."));
}

#[test]
fn numbers_are_shown_for_letters_and_the_opening_says_which_is_which() {
    let settings = Settings { show_numbers: true, ..Settings::default() };
    let mut ui = Harness::playing_with(&".".repeat(144), &settings);
    ui.press("Esc").shows("C=12");
    assert!(ui.press("C d C").shows("only 12").saved().grid.starts_with('C'));
}

#[test]
fn an_x_wing_has_no_links() {
    let mut ui = Harness::new(Start::Puzzle(bank::position(Technique::XWing, 1, 0).unwrap()));
    ui.resize(120, 40).press("f t t t").shows("X-Wing").lacks("not both");
}

#[test]
fn a_click_on_a_corner_mark_enters_it() {
    let mut ui = Harness::playing(EASY);
    assert!(ui.press("; 3 7 ;").click_on("⁷").saved().grid.starts_with('7'));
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
    assert!(ui.click(spot(1, 4)).saved().grid.starts_with(".."), "the first click only moves");
    assert!(ui.click(spot(1, 4)).saved().grid.starts_with(".4"));
}

#[test]
fn a_hint_comes_in_four_stages_and_goes_back() {
    let mut ui = Harness::playing(EASY);
    ui.press("t").shows("Where to look").lacks("Single").press("t").shows("Hidden Single");
    ui.press("t t").lacks("read on").press("[").shows("read on").press("Enter").lacks("Single");
    assert_eq!((ui.saved().moves, ui.saved().hints), (1, 1));
}

#[test]
fn keys_typed_ahead_of_a_slow_hint_are_kept_in_order() {
    let mut ui = Harness::playing(EASY);
    ui.slow = true;
    ui.press("t Down").shows("r2c1").press("t Enter t Enter u t t").finish_jobs().shows("t show it");
    assert_eq!(ui.saved().moves, 1);
}

#[test]
fn a_hint_for_an_earlier_position_is_dropped() {
    let mut ui = Harness::playing(EASY);
    ui.slow = true;
    ui.press("t 3").finish_jobs().lacks("Where to look");
}

#[test]
fn a_mistake_comes_first_and_enter_rewinds_to_it() {
    let mut ui = Harness::playing(EASY);
    ui.press("3 c").shows("All is right").press("l 8 l 7");
    ui.slow = true;
    ui.press("t Enter").finish_jobs().shows("A mistake").lacks("r1c2").press("t").shows("r1c2").press("Enter");
    assert!(ui.saved().grid.starts_with("3..."));
}

#[test]
fn hints_finish_the_game_and_stop_the_clock() {
    let mut ui = Harness::playing(EASY);
    ui.wait(61).press(&"t Enter ".repeat(EASY.matches('.').count())).shows("Solved").wait(60).shows("1:01");
    assert!(ui.saved().solved);
    assert_eq!(ui.app.next_tick(), None);
}

#[test]
fn a_what_if_points_out_a_contradiction_and_is_kept_or_discarded() {
    let mut ui = Harness::playing(EASY);
    ui.press("w 3 l 3").shows("Contradiction").press("w");
    assert_eq!(ui.saved().grid, EASY);
    let kept = sheet(ui.press("w 4 W"));
    assert!(kept[Cell::new(1)].value.is_some() && !kept.in_what_if());
}

#[test]
fn colours_go_on_cells_and_on_single_marks() {
    let mut ui = Harness::playing(EASY);
    let square = sheet(ui.press("f m Enter Tab 3"))[Cell::new(0)];
    assert_eq!(
        (square.colours.iter().next(), square.mark_colour(Digit::from_index(2))),
        (Some(Colour::ALL[0]), Some(Colour::ALL[1]))
    );
}

#[test]
fn filters_change_no_cell_and_esc_clears_them() {
    let mut ui = Harness::playing(EASY);
    ui.press("f d 3").shows("only 3").press("Tab").shows("only 4").press("b").shows("pairs");
    ui.press("Esc").shows("r1c1");
    assert_eq!(ui.saved().grid, EASY);
}

#[test]
fn the_clock_stops_for_a_pause_and_for_help() {
    let mut ui = Harness::playing(EASY);
    ui.wait(5).press("Space 3").shows("Paused").wait(60).press("Space ?").wait(60).press("Esc").wait(2).press("q");
    assert!(ui.quit);
    assert_eq!((ui.saved().elapsed.as_secs(), ui.saved().moves), (7, 0));
}

#[test]
fn several_solutions_get_a_warning_that_is_not_in_the_way() {
    let mut ui = Harness::playing(&".".repeat(81));
    ui.shows("Several solutions").press("5 t").shows("No hint");
    assert!(ui.saved().grid.starts_with('5'));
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
    assert!(ui.saved().grid.starts_with('3'));
}

#[test]
fn corner_and_centre_marks_share_a_cell_and_an_entry_clears_both() {
    let mut ui = Harness::playing(EASY);
    ui.press("Shift+Right ; 4 3").shows("CORNER").press("p 4 7 Esc");
    assert_eq!([corners(&ui, 0), marks(&ui, 0), corners(&ui, 1)], ["34", "47", "34"]);
    ui.press("p 4");
    assert_eq!([corners(&ui, 0), marks(&ui, 0)], ["3", "7"]);
    ui.press("u ; 0");
    assert_eq!([corners(&ui, 0), corners(&ui, 1), marks(&ui, 1)], ["34", "", "47"]);
}

#[test]
fn corner_pairs_are_filled_in_and_check_out() {
    let mut ui = Harness::playing(EASY);
    let sheet = sheet(ui.press(": c").shows("All is right"));
    let in_box = |mark: crate::board::Candidate| sheet.cornered(sheet.rules().box_of(mark.cell), mark.digit).unwrap();
    assert!(sheet.corner_marks().count() > 10 && sheet.corner_marks().all(|mark| in_box(mark).len() == 2));
    ui.press(":").shows("No other digit");
}

#[test]
fn corner_marks_that_miss_their_digit_are_a_mistake_in_the_check_and_the_review() {
    let mut ui = Harness::playing(EASY);
    // The 4 of the first box is in r1c2. A third mark may still be on its way.
    ui.press("; 4 c").shows("All is right").press("j 4 c").shows("Corner marks leave");
    ui.press("c").shows("r1c1").press("v").shows("1 mistake").shows("Your corner marks ruled out 4").press("Esc");
    ui.press("k l 4 c").shows("All is right").press("v").lacks("1 mistake");
}

#[test]
fn only_a_mark_struck_from_a_full_list_is_a_claim() {
    let mut ui = Harness::playing(".4..3.9.......8.25.5..1...7..247.85....5.1....71.236..7...9..6.46.3.......3.5..4.");
    ui.press("p 2 1 1 c").shows("All is right").press("f 1 c").shows("A mistake");
}

#[test]
fn a_hint_leaves_partly_marked_cells_unfilled() {
    let mut ui = Harness::playing(NO_SINGLE);
    let all = "Shift+Right ".repeat(8)
        + &("Shift+Down ".to_owned() + &"Shift+Left ".repeat(8) + "Shift+Down " + &"Shift+Right ".repeat(8)).repeat(4);
    let before = sheet(ui.press(&all).press("9 Esc"));
    let after = sheet(ui.press("t Enter"));
    assert!(after.marks().eq(before.marks()) && after.position() != before.position());
}

#[test]
fn a_digit_in_hand_goes_into_each_cell_confirmed_or_clicked() {
    let mut ui = Harness::playing(EASY);
    ui.press("=").shows("Digit first").press("3").shows("3 in hand").press("Enter 4").click(spot(1, 1));
    assert!(ui.saved().grid.starts_with("34."));
    ui.click(spot(1, 1)).point(Gesture::RightClick, spot(2, 1)).click(spot(4, 1)).shows("1 in hand");
    assert_eq!((&ui.saved().grid[..3], marks(&ui, 2).as_str()), ("3..", "4"));
    assert!(ui.store.load::<Settings>().unwrap().digit_first);
}

#[test]
fn one_mark_needs_no_change_of_mode() {
    let mut ui = Harness::playing(EASY);
    ui.press("' 3 Alt+4 \" 5 Alt+6 l 8");
    assert_eq!([marks(&ui, 0), corners(&ui, 0), ui.saved().grid[..2].to_owned()], ["34", "56", ".8"]);
}

#[test]
fn the_cursor_jumps_and_cells_alike_are_selected() {
    let mut ui = Harness::playing(EASY);
    ui.press("Ctrl+Right")
        .shows("r1c4")
        .press(".")
        .shows("r1c7")
        .press("<")
        .shows("r1c4")
        .press("Alt+Up")
        .shows("r7c4");
    ui.press("/ 2 8").shows("r2c8").press("/ E 1").shows("r1c5").press("*").shows("3 cells");
    ui.press("Esc / 1 1 m Alt+2 Enter l Enter m *").shows("2 cells").press("7 Esc l * 7").shows("2 cells");
    assert_eq!(sheet(&ui)[Cell::new(0)].colours.iter().next(), Some(Colour::ALL[1]));
}

#[test]
fn a_wrong_digit_is_flagged_only_on_request() {
    let picture = |flag_wrong_digits, digit| {
        Harness::playing_with(EASY, &Settings { flag_wrong_digits, ..Settings::default() }).press(digit).styled()
    };
    assert!(picture(true, "3") == picture(false, "3") && picture(true, "4") != picture(false, "4"));
}

#[test]
fn combinations_are_struck_by_key_and_by_mouse_and_ruled_out_by_entries() {
    let mut ui = Harness::playing(&format!("{} cage=20:r1c1,r1c2,r1c3,r1c4", ".".repeat(81)));
    ui.press("Esc").shows("Cage 20 in 4").shows(" 1289 ").shows(" 3467");
    ui.press("- Right Space")
        .shows("-1379-")
        .shows("Space strike")
        .press("8")
        .shows("-1289-")
        .shows("-3458-")
        .press("u")
        .shows(" 1289 ");
    ui.press("Esc").click_on("3467").shows("-3467-").click_on("1379").shows(" 1379 ");
    ui.press("9").shows("11 to go").shows("(1478)").shows(" 1289 ").shows("-3467-");
    ui.press("Right 8 Right 3").shows("A clash").shows("has 20 already");
}

#[test]
fn a_selection_is_added_up() {
    let mut ui = Harness::playing(crate::game::tests::KILLER);
    ui.press("@").shows("1 whole cage: 3").shows("r2c1 + r2c2 = 7");
    ui.press("@").shows("r1c3 + r1c4 = 7").press("#").shows("2 whole cages: 12").shows("r2c4 = 2");
    ui.press("Esc #").shows("2 cells").shows("Cage 3 in 2").press("#").lacks("2 cells");
}

#[test]
fn the_cursors_clues_are_spelled_out() {
    let clues = "thermo=r1c1,r1c2,r1c3 white=r1c1,r2c1 even=r1c1 arrow=r1c2,r2c2,r3c2";
    let mut ui = Harness::playing(&format!("{} {clues}", ".".repeat(81)));
    ui.press("Esc").shows("Thermo: r1c1 < r1c2").shows("White dot: 1 away").shows("an even digit");
    ui.press("Right").shows("Arrow: r1c2 = r2c2").lacks("White dot:");
}

#[test]
fn the_combinations_of_any_sum_are_listed_once_they_are_few() {
    let clues = "arrow=r1c1,r2c2,r3c3,r4c4 littlekiller=8:r1c3,r2c2,r3c1 sandwich=7:r9c1,r9c2";
    let mut ui = Harness::playing(&format!("{} {clues}", ".".repeat(81)));
    ui.press("Esc").shows("Arrow: r1c1").lacks("(1").press("5").shows("(113 122)");
    ui.press("Right Right").shows("(125 134)").press("Left Left Up").shows("(7 25 34)");
}
