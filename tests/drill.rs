//! A drill, answered through a pseudo-terminal.
#![cfg(unix)]

#[path = "common/pty.rs"]
pub mod pty;

use std::fs;

use pty::Window;
use tempfile::TempDir;

/// The row, the column and the digit of a cell with one pencil mark. Marks are the digits that are not bold.
fn naked_single(screen: &vt100::Screen) -> Option<(u16, u16, String)> {
    (0..81).map(|cell| (cell / 9, cell % 9)).find_map(|(row, column)| {
        let places =
            (0..10).filter_map(|place| screen.cell(2 + 2 * row + row / 3 + place / 5, 3 + 6 * column + place % 5));
        let marks: String = places.filter(|place| !place.bold()).map(|place| place.contents().trim()).collect();
        (marks.len() == 1).then_some((row, column, marks))
    })
}

#[test]
fn a_wrong_answer_and_a_right_one_are_marked_and_remembered() {
    let home = TempDir::new().unwrap();
    let settings = r#"{"format": "pencilmark-settings", "version": 1, "highlight_same_digit": false}"#;
    fs::write(home.path().join("settings.json"), settings).unwrap();
    let mut window = Window::open(home.path(), &[]);
    window.wait_for("start with the singles").wait_for("Drills");
    let row = window.screen().rows(0, 80).position(|row| row.contains("Drills")).unwrap() + 1;
    window.send(&format!("\x1b[<0;20;{row}M")).wait_for("Naked Single").send("jjj\r").wait_for("PLACE");

    let (row, column, digit) = naked_single(window.screen()).unwrap();
    let moves = "j".repeat(row.into()) + &"l".repeat(column.into());
    window.send(&format!("{moves}p{digit}\r")).wait_for("Wrong").send(&format!("\rp{digit}\r")).wait_for("Right");
    window.send("\r").wait_for("Your turn").wait_for("0 of 1 right");
    assert_eq!(window.send("q").wait_for_exit(), 0);
    Window::open(home.path(), &[]).wait_for("1 due, 2 new");
}
