//! A drill, answered through a pseudo-terminal.

use std::fs;

use tempfile::TempDir;

use super::pty::Window;

/// The row and the column of the cell that the panel names first, and the one digit that it does not already see.
fn naked_single(screen: &vt100::Screen) -> Option<(char, char, char)> {
    let rows = screen.rows(57, 23).skip_while(|row| !row.contains("Your turn")).skip(1);
    let panel = rows.collect::<Vec<_>>().join(" ");
    let words: Vec<&str> = panel.split("Now").next()?.split_whitespace().collect();
    // The 4 of "in row 4" names a house, and is no digit seen.
    let is_house = |at: usize| at > 0 && ["row", "column", "box"].contains(&&*words[at - 1].to_lowercase());
    let told = words.iter().enumerate().filter(|&(at, _)| !is_house(at));
    let mut digits = told.flat_map(|(_, word)| word.chars()).filter(char::is_ascii_digit);
    let (row, column, seen) = (digits.next()?, digits.next()?, digits.collect::<String>());
    Some((row, column, ('1'..='9').find(|&digit| !seen.contains(digit))?))
}

#[test]
fn a_wrong_answer_and_a_right_one_are_marked_and_remembered() {
    let home = TempDir::new().unwrap();
    let settings = r#"{"format": "pencilmark-settings", "version": 1, "highlight_same_digit": false}"#;
    fs::write(home.path().join("settings.json"), settings).unwrap();
    let mut window = Window::open(home.path(), &[]);
    window.wait_for("I am new").send("kkk\r").wait_for("start with the singles").wait_for("Drills");
    let row = window.screen().rows(0, 80).position(|row| row.contains("Drills")).unwrap() + 1;
    window.send(&format!("\x1b[<0;20;{row}M")).wait_for("Naked Single").send("jjj\r").wait_for("guided");
    window.wait_for("submit");

    let (row, column, digit) = naked_single(window.screen()).unwrap();
    let other = if digit == '1' { '2' } else { '1' };
    window.send(&format!("/{row}{column}{other}\r")).wait_for("breaks a rule");
    window.send(&format!("\r{digit}\r")).wait_for("Right").send("\r").wait_for("Your turn").wait_for("0 of 1 right");
    assert_eq!(window.send("q").wait_for_exit(), 0);
    assert!(
        fs::read_to_string(home.path().join("progress.json")).unwrap().contains(r#""ramp": {"rung": 1, "run": -1}"#)
    );
}
