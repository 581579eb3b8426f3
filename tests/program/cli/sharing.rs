//! `--png` and `--svg`, and `convert` to both.

use super::{CLASHING, EASY, HARD, pipe};

#[test]
fn an_answer_is_drawn_with_its_title() {
    for (command, title) in [
        ("hint", "Hidden Single"),
        ("why --cell r3c6 --digit 7", "Hidden Single"),
        ("judge --because 7b2 --place 7r3c6", "Hidden Single"),
        ("judge --because r1c1 --remove 3r1c1", "It does not hold"),
    ] {
        let picture = pipe(EASY, &format!("{command} --svg")).out;
        assert!(picture.starts_with("<svg ") && picture.contains(&format!("<title>{title}</title>")), "{command}");
        assert!(pipe(EASY, &format!("{command} --png")).out.contains("PNG\r\n"), "{command}");
    }
}

#[test]
fn a_puzzle_is_drawn_with_its_givens_alone() {
    let givens = HARD.chars().filter(char::is_ascii_digit).count();
    assert_eq!(pipe(HARD, "convert --to svg").exits(0).matches("<text").count(), givens);
    assert!(pipe(HARD, "convert --to png").exits(0).contains("PNG\r\n"));
}

#[test]
fn no_words_go_where_a_picture_was_asked_for() {
    for command in ["hint --png", "hint --svg", "convert --to png"] {
        assert_eq!(pipe(CLASHING, command).exits(1), "", "{command}");
    }
    pipe(EASY, "hint --png --json").refuses("cannot be written as JSON");
}
