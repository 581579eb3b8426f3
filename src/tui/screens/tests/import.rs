use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::tui::Start;
use crate::tui::harness::Harness;

const PUZZLE: &str = ".85.64..3..1......2.3.81..5.7.4.....9...1...4.....5.8.4..89.3.1......4..1..34.25.";
const NEARLY_DONE: &str = ".85264913691573842243981675578439126926718534314625789457892361832156497169347258";

fn keys(text: &str) -> String {
    text.chars().map(|key| if key == '\n' { "Enter".to_owned() } else { key.to_string() }).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_paste_opens_its_puzzle_or_says_why_not() {
    let mut ui = Harness::new(Start::Home);
    ui.paste(&format!("Title\r{}", &PUZZLE[1..])).shows("Line 2: found 80 cells");
    ui.paste(PUZZLE).shows("Your move");
    assert_eq!(ui.saved().puzzle, PUZZLE);
}

#[test]
fn the_text_field_takes_keys_that_are_commands_elsewhere() {
    let mut ui = Harness::playing(NEARLY_DONE);
    ui.press("i").click_on("Text field").press(&keys(&format!("quiz?\n{PUZZLE}\n"))).press("Ctrl+D").shows("Your move");
    assert!(!ui.quit && ui.store.list().unwrap().games.iter().any(|game| game.puzzle == PUZZLE));
}

#[test]
fn a_collection_shows_ratings_faults_and_what_is_solved() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("book.txt"), format!("First\n{NEARLY_DONE}\n{}\n{}", &PUZZLE[1..], ".".repeat(81)))
        .unwrap();
    let mut ui = Harness::new(Start::Home);
    ui.click_on("Puzzles").click_on("Import").press("Enter");
    ui.paste(&folder.path().join("bo").to_string_lossy()).shows("book.txt").press("Enter");
    ui.shows("Easy").shows("First").shows("unreadable").shows("several solutions").lacks("solved");
    ui.press("Enter Esc").shows("begun").press("Enter 7").shows("Solved");
    assert_eq!(ui.store.list().unwrap().games.len(), 1);
    ui.paste(&format!("{PUZZLE}\n{NEARLY_DONE}")).shows("solved");
}

#[test]
fn typing_on_a_board_gives_a_verdict_after_each_key() {
    let mut ui = Harness::new(Start::Home);
    ui.click_on("Puzzles").click_on("Import").click_on("Type on a board").press("8").shows("Several solutions");
    ui.press("8").shows("No solution").press("Backspace Backspace").press(&keys(PUZZLE)).shows("Exactly one solution");
    ui.press("Esc").shows("is kept").press("Enter Enter").shows("Your move");
    assert_eq!(ui.saved().puzzle, PUZZLE);
}

#[test]
fn export_copies_and_never_replaces_a_file_unasked() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("out.txt");
    fs::write(&path, "precious").unwrap();
    let mut ui = Harness::playing(PUZZLE);
    ui.press("x").shows(&PUZZLE[..54]);
    assert_eq!(ui.copied(), PUZZLE);
    ui.press("s Ctrl+U").paste(&path.to_string_lossy()).press("Enter").shows("Replace it?").press("n");
    assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
    ui.press("Enter y").shows("Saved to");
    assert_eq!(fs::read_to_string(&path).unwrap(), format!("{PUZZLE}\n"));
}

#[test]
fn a_line_as_it_stands_has_the_entries() {
    let mut ui = Harness::new(Start::Home);
    ui.paste(&format!(":0000:x:+7{}:::", &PUZZLE[1..])).press("x");
    ui.shows(&format!("7{}", &PUZZLE[1..54])).shows("writes entries as givens");
    ui.press(&"Right ".repeat(5)).shows("sudoku.htm?bd=S9B0g0805").lacks("Note");
}

#[test]
#[cfg(unix)]
fn a_dropped_file_opens_however_the_terminal_spells_it() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("Tom's (new) book.txt"), PUZZLE).unwrap();
    let folder = folder.path().display();
    for dropped in [
        format!(r"{folder}/Tom\'s\ \(new\)\ book.txt "),
        format!(r"'{folder}/Tom'\''s (new) book.txt'"),
        format!("{folder}/Tom's (new) book.txt"),
        format!("file://{folder}/Tom's%20(new)%20book.txt"),
    ] {
        Harness::new(Start::Home).paste(&dropped).shows("Your move");
        Harness::new(Start::Home)
            .click_on("Puzzles")
            .click_on("Import")
            .press("Enter")
            .paste(&dropped)
            .press("Enter")
            .shows("Your move");
    }
    Harness::new(Start::Home).paste(&format!(r"{folder}/no\ such")).shows("Cannot open no such");
    Harness::new(Start::Home).paste("https://example.org/12").shows("this link holds no puzzle");
}

#[test]
fn marks_that_make_the_solution_unique_are_part_of_the_puzzle() {
    // The 1s and 2s could swap, but for the 2 that is struck out of r1c1.
    let marks = "1 12 3 4\n3 4 1 2\n12 12 4 3\n4 3 2 1";
    let mut ui = Harness::new(Start::Home);
    ui.paste(marks).shows("Easy").lacks("Several solutions");
    ui.paste(&format!("{marks}\n\n{}", marks.replacen("1 12", "12 12", 1))).shows("Easy").shows("several solutions");
}

#[test]
fn a_text_field_is_edited_at_its_caret() {
    let mut ui = Harness::playing(PUZZLE);
    ui.press("x s Home k Right Delete End Left Backspace").shows("Path  ksdoku.tt");
    ui.paste("\u{1b}数").shows("ksdoku.t数").press("Ctrl+U").lacks("doku.t");
}

#[test]
fn a_half_solved_puzzle_is_copied_from_paper_and_its_slip_is_found() {
    let mut ui = Harness::new(Start::Home);
    // The empty cells of the first row hold 7, 2, 9 and 1.
    ui.click_on("Puzzles")
        .click_on("Import")
        .click_on("Type on a board")
        .press(&keys(PUZZLE))
        .press("Tab")
        .shows("Your entries");
    ui.press("7 9 p 1 9 Space ; 1 c").shows("A mistake").shows("r1c4").press("Enter c").shows("All is right");
    let game = ui.saved();
    assert_eq!((game.puzzle.as_str(), &game.grid[..4]), (PUZZLE, "785."));
    assert_eq!((game.sheet.marks().count(), game.sheet.corner_marks().count()), (2, 1));
}

#[test]
fn corner_marks_are_exported_in_a_saved_game_and_as_removals() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("game.json");
    let mut ui = Harness::playing(PUZZLE);
    // The 7 of the first box could also be in r2c1.
    ui.press("; 7 / 2 2 7 x Right Right Right").shows("721").press("Left Left Left Left").shows("saved game");
    ui.press("s Ctrl+U").paste(&path.to_string_lossy()).press("Enter").shows("Saved to");
    assert_eq!(ui.store.open_file(&path).unwrap().game.sheet().corner_marks().count(), 2);
}

#[test]
fn a_hand_set_puzzle_shows_its_words_first_and_goes_out_with_its_title() {
    let rules: Vec<_> = (1..=40).map(|number| format!("Rule {number} is *so* {{undo}}.")).collect();
    let (row, cage) = (vec![json!({}); 4], json!({"cells": ["R1C1", "R1C2"], "value": "3"}));
    let (grid, prose) = (vec![row; 4], rules.join("\n"));
    let puzzle =
        json!({"size": 4, "grid": grid, "title": "Tea", "author": "Tests", "ruleset": prose, "killercage": [cage]});
    let link = format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(puzzle.to_string().as_str()));
    let mut ui = Harness::new(Start::Home);
    ui.paste(&link).shows("Before you start").shows("Tea by Tests").shows("Rule 1 is *so* {undo}.");
    ui.lacks("Rule 40").press("PageDown PageDown PageDown").shows("Rule 40").press("Enter").lacks("Before you start");
    assert_eq!(ui.saved().title.as_deref(), Some("Tea by Tests"));
    ui.press("x Right Right Right Right Right").shows("these rules: cage");
    ui.press("Right").shows("SudokuPad link").shows("https://sudokupad.app/fpuzzles");

    let mut ui = Harness::new(Start::Home);
    ui.paste(&format!("{PUZZLE}\n{link}")).shows("Tea by Tests").press("Down Enter").shows("Before you start");
}
