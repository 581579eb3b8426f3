mod board;
mod course;
mod doors;
mod full_disk;
mod hand_set;
mod import;
mod pictures;
mod study;

use std::fs;

use crate::board::{Boxes, Notation, Shape};
use crate::step::{Level, Technique};
use crate::store::{Settings, ThemeChoice};
use crate::tui::Start;
use crate::tui::harness::{EASY, Harness};

#[test]
fn a_new_game_has_the_chosen_level_and_can_be_continued() {
    let mut ui = Harness::new(Start::Home);
    ui.press("n").shows("Level").press("Right Enter").shows("Medium").shows("Your move");
    ui.press("f").wait(65).press("Esc").shows("Medium, 1:05");
    ui.wait(100).press("Enter").shows("1:05").lacks("A copy");
    assert_eq!(ui.store.list().unwrap().games.len(), 1);
    assert_eq!(ui.store.load::<Settings>().unwrap().new_game.level, Level::Medium);
}

#[test]
fn a_cancelled_puzzle_never_arrives() {
    let mut ui = Harness::new(Start::Home);
    ui.slow = true;
    ui.press("n Enter").shows("Making a puzzle").press("Esc").finish_jobs().shows("Level");
    assert!(ui.store.list().unwrap().games.is_empty());
}

#[test]
fn home_sleeps_until_a_key() {
    assert_eq!(Harness::new(Start::Home).app.next_tick(), None);
}

#[test]
fn deleting_asks_first() {
    let mut ui = Harness::new(Start::Latest);
    ui.press("Esc")
        .click_on("Puzzles")
        .click_on("Saved games")
        .shows("just now")
        .press("d")
        .shows("Delete this game")
        .press("n");
    assert_eq!(ui.store.list().unwrap().games.len(), 1);
    ui.press("d").click_on("y yes").shows("No games yet");
    assert!(ui.store.list().unwrap().games.is_empty());
}

#[test]
fn a_damaged_save_is_reported_and_the_others_open() {
    let mut ui = Harness::new(Start::Latest);
    let damaged = ui.saved().path.with_file_name("broken.json");
    fs::write(&damaged, "{").unwrap();
    ui.press("Esc").click_on("Puzzles").click_on("Saved games").shows("broken cannot be opened");
    ui.press("Down Enter").shows("Saved games").press("Up Enter").shows("Your move");
    assert_eq!(fs::read_to_string(damaged).unwrap(), "{");
}

#[test]
fn a_setting_is_saved_without_undoing_another_copy_s_change() {
    let mut ui = Harness::new(Start::Home);
    ui.store.update(|settings: &mut Settings| settings.show_clock = false).unwrap();
    ui.click_on("Settings").click_on("automatic").press("Right").shows("light");
    let stored = ui.store.load::<Settings>().unwrap();
    assert_eq!((stored.theme, stored.show_clock), (ThemeChoice::Light, false));
}

#[test]
fn ascii_mode_holds_on_every_screen() {
    let mut ui = Harness::new(Start::Latest);
    for keys in [", Down Enter", "Esc f t t t", "Enter m", "?", "Esc n", "Esc Esc Esc"] {
        assert!(ui.press(keys).text().is_ascii(), "{}", ui.text());
    }
    assert!(ui.click_on("Puzzles").click_on("Saved games").press("d").text().is_ascii(), "{}", ui.text());
}

#[test]
fn every_screen_survives_any_size_and_recovers() {
    let mut ui = Harness::new(Start::Latest);
    for keys in ["f t t t", "?", "Esc ,", "Esc n", "Esc Esc Esc"] {
        let before = ui.press(keys).text();
        for (width, height) in [(0, 0), (1, 1), (39, 11), (40, 12), (200, 3), (3, 60), (60, 16), (250, 70)] {
            ui.resize(width, height);
        }
        ui.resize(30, 8).shows("Needs ");
        assert_eq!(ui.resize(80, 24).text(), before);
    }
}

#[test]
fn a_new_game_has_the_chosen_size_and_rules_and_they_are_remembered() {
    let mut ui = Harness::new(Start::Home);
    ui.press("n").shows("classic").lacks("Symmetry");
    ui.press("Down Down Left Left Tab Down Down Right Down Right").shows("3x2, tall").shows("9x9 only");
    ui.press("Enter").shows("6x6 diagonal");
    let shape = ui.saved().sheet.rules().shape().clone();
    assert_eq!(shape, Shape { boxes: Boxes::Regular { rows: 3, columns: 2 }, ..Shape::under(6, "diagonal") });
    ui.press("n").shows("Also: Boxes: 3x2, tall, Diagonal.");
}

#[test]
fn what_cannot_be_made_is_refused_before_it_is_started() {
    let mut ui = Harness::new(Start::Home);
    ui.press("n Left Down Down Left Left Left").shows("4x4 has no extreme").press("Enter").shows("New game");
    ui.press("Up Up Right").lacks("4x4 has no").press("Enter").shows("Your move");
}

#[test]
fn a_question_starts_on_no_and_takes_arrows_and_enter() {
    let mut ui = Harness::new(Start::Latest);
    ui.press("Esc").click_on("Puzzles").click_on("Saved games").press("d Enter").shows("just now");
    ui.press("d Left Enter").shows("No games yet");
}

#[test]
fn every_setting_changes_the_game_on_show() {
    let picture = |change: fn(&mut Settings)| {
        let mut settings = Settings::default();
        change(&mut settings);
        // A clash, a wrap and an entry, with the cursor left on that.
        let mut ui = Harness::playing_with(EASY, &settings);
        ui.press("f h l l 9 h 3").styled() + &ui.press("u u u").styled() + &ui.press("t t").styled()
    };
    let usual = picture(|_| {});
    let changes: [fn(&mut Settings); 13] = [
        |it| it.theme = ThemeChoice::Light,
        |it| it.ascii = true,
        |it| it.notation = Notation::Letters,
        |it| it.auto_clear_marks = false,
        |it| it.highlight_peers = false,
        |it| it.highlight_same_digit = false,
        |it| it.highlight_clashes = false,
        |it| it.show_clock = false,
        |it| it.show_digits_left = false,
        |it| it.show_tips = false,
        |it| it.wrap_cursor = false,
        |it| it.set_technique(Technique::HiddenSingle, false),
        |it| it.theme = ThemeChoice::NoColour,
    ];
    for (index, change) in changes.into_iter().enumerate() {
        assert!(picture(change) != usual, "change {index} made no difference");
    }
    let marked = Harness::playing_with(EASY, &Settings { fill_marks_at_start: true, ..Settings::default() });
    assert!(marked.saved().sheet.marks().next().is_some());
}
