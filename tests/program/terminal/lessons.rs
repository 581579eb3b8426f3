//! A lesson, taken through a pseudo-terminal.

use tempfile::TempDir;

use super::pty::Window;

#[test]
fn a_newcomer_answers_the_first_lesson_and_finds_it_ticked_next_time() {
    let home = TempDir::new().unwrap();
    let mut window = Window::open(home.path(), &["play"]);
    window.wait_for("r1c1").send("e").wait_for("0 of ").send("\r").wait_for("Fill the gap");
    window.send("ll3").wait_for("That breaks a rule").send("4").wait_for("Right");
    window.send(" ").wait_for("Columns too").send("\x1b[6~").wait_for("Finish the puzzle");
    window.send("\x1b[6~").wait_for("The real thing");
    assert_eq!(window.send("q").wait_for_exit(), 0);

    let mut window = Window::open(home.path(), &["play"]);
    window.wait_for("r1c1").send("e").wait_for("✓ The rules").wait_for("▸ ● Hidden Single");
}
