//! The real program, played through a pseudo-terminal.

mod drill;
mod lessons;
mod pty;

use std::fs;
use std::path::Path;
use std::process::Command;

use pty::{PROGRAM, Window};
use tempfile::TempDir;

use crate::EASY;

fn saves(home: &Path) -> String {
    let output = Command::new(PROGRAM).args(["saves", "--json", "--data-dir"]).arg(home).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

/// A game with a 3 entered in its first cell.
fn begun(home: &TempDir) -> Window {
    let mut window = Window::open(home.path(), &["play", EASY]);
    window.wait_for("r1c1").send("3l").wait_for("r1c2");
    assert!(!window.is_restored());
    window
}

#[test]
fn hints_typed_without_a_pause_finish_the_game() {
    let home = TempDir::new().unwrap();
    let mut window = begun(&home);
    assert_eq!(window.send(&"tt\r".repeat(60)).wait_for("Solved").send("q").wait_for_exit(), 0);
    assert!(saves(home.path()).contains(r#""solved":true"#));
}

#[test]
fn every_way_out_saves_and_restores_the_terminal() {
    for way in ["q", "\x03", "TERM", "HUP", "INT"] {
        let home = TempDir::new().unwrap();
        let mut window = begun(&home);
        let ending = if way.len() == 1 { window.send(way) } else { window.signal(way) };
        assert_eq!(ending.wait_for_exit(), 0, "{way:?}");
        window.wait_until("a restored terminal", |window| window.is_restored());
        assert!(saves(home.path()).contains(r#""grid":"3..."#), "{way:?}");
    }
}

#[test]
fn a_killed_game_resumes_with_its_undo_history() {
    let home = TempDir::new().unwrap();
    begun(&home).wait_until("a save", |_| saves(home.path()).contains(r#""grid":"3"#)).signal("KILL").wait_for_exit();
    Window::open(home.path(), &["play"]).wait_for("r1c1").send("uq").wait_for_exit();
    assert!(saves(home.path()).contains(&format!(r#""grid":"{EASY}""#)));
}

#[test]
fn suspending_stops_the_whole_job_and_gives_the_shell_its_terminal() {
    for job in [format!(r#""$0" play {EASY}"#), format!(r#"sh -c '"$0" play {EASY}; true' "$0""#)] {
        let home = TempDir::new().unwrap();
        let mut window = Window::shell(home.path(), &format!("set -m; {job}; echo at the shell; read line; fg"));
        assert!(window.wait_for("r1c1").send("l\x1a").wait_for("at the shell").is_restored());
        assert_eq!(window.send("\r").wait_for("r1c2").send("l").wait_for("r1c3").send("q").wait_for_exit(), 0);
    }
}

#[test]
fn with_no_shell_to_continue_it_the_game_is_not_suspended() {
    let home = TempDir::new().unwrap();
    begun(&home).send("\x1a").wait_for("no shell to suspend to").send("l").wait_for("r1c3");
}

#[test]
fn a_key_with_no_meaning_holds_up_neither_a_resize_nor_the_next_key() {
    for key in ["\x1b[E", "\x1b[", "\x1bO", "\x1b]"] {
        let home = TempDir::new().unwrap();
        let mut window = begun(&home);
        window.send(key).resize(5, 40).wait_for("enlarge it").resize(24, 80).wait_for("r1c2").send("4");
        window.wait_until("the digit", |_| saves(home.path()).contains(r#""grid":"34"#));
    }
}

#[test]
fn keys_typed_before_the_terminal_names_its_colours_are_played() {
    let home = TempDir::new().unwrap();
    let mut window = Window::open(home.path(), &["play", EASY]);
    window.colours = "3l\x1b]10;rgb:1111/1111/1111\x074\x1b]11;rgb:ffff/ffff/ffff\x07l";
    window.wait_for("r1c3").send("q").wait_for_exit();
    assert!(saves(home.path()).contains(r#""grid":"34.."#));
}

#[test]
fn a_save_opened_by_its_path_is_left_as_it_was() {
    let (first, second) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    begun(&first).send("q").wait_for_exit();
    let record: serde_json::Value = serde_json::from_str(&saves(first.path())).unwrap();
    let path = record["path"].as_str().unwrap();
    let before = fs::read(path).unwrap();
    Window::open(second.path(), &["play", path]).wait_for("r1c1").send("l4q").wait_for_exit();
    assert_eq!(fs::read(path).unwrap(), before);
    assert!(saves(second.path()).contains(r#""grid":"34"#));
}

#[test]
fn the_bare_command_opens_home() {
    let home = TempDir::new().unwrap();
    Window::open(home.path(), &[]).wait_for("New game").send("n\r").wait_for("r1c1");
}

#[test]
fn a_limit_on_file_sizes_is_a_failure_to_save_like_any_other() {
    let home = TempDir::new().unwrap();
    let mut window = Window::shell(home.path(), &format!(r#"ulimit -f 0; exec "$0" play {EASY}"#));
    assert_eq!(window.wait_for("Not saved").send("q").wait_for("Quit anyway?").send("y").wait_for_exit(), 2);
    assert!(window.wait_for("the last changes were not saved").is_restored());
}

#[test]
fn interrupting_convert_leaves_no_file() {
    let home = TempDir::new().unwrap();
    let mut window = Window::shell(home.path(), r#"exec "$0" convert - --to line -o "$PENCILMARK_HOME/out""#);
    window.send(&format!("{EASY}\r{}\r{EASY}\r", &EASY[1..])).wait_for("line 2").send("\x03").wait_for_exit();
    assert_eq!(fs::read_dir(&home).unwrap().count(), 0);
}

#[test]
fn a_puzzle_from_a_pipe_is_played_with_the_terminal_s_keys() {
    let home = TempDir::new().unwrap();
    let mut window = Window::shell(home.path(), &format!(r#"echo {EASY} | "$0" play -"#));
    assert_eq!(window.wait_for("r1c1").send("l").wait_for("r1c2").send("q").wait_for_exit(), 0);
}

#[test]
fn the_picture_suits_the_terminal() {
    let home = TempDir::new().unwrap();
    let open = |variables| Window::shell(home.path(), &format!(r#"{variables} exec "$0" play {EASY}"#));
    assert_eq!(open("TERM=dumb").wait_for(r#"TERM is "dumb""#).wait_for_exit(), 2);
    assert!(open("LC_ALL=C").wait_for("quit").written.is_ascii());
    let basic = String::from_utf8(open("TERM=xterm").wait_for("quit").written.clone()).unwrap();
    assert!(basic.contains("\x1b[90") && !basic.contains("8;5;") && !basic.contains("8;2;"));
}

#[test]
fn the_terminal_s_colours_choose_the_theme_and_are_never_typed() {
    const LIGHT: &str = "\x1b]10;rgb:1111/1111/1111\x07\x1b]11;rgb:ffff/ffff/ffff\x07";
    let home = TempDir::new().unwrap();
    let paper = |colours| {
        let mut window = Window::open(home.path(), &["play", EASY]);
        window.colours = colours;
        let paper = window.wait_for("quit").screen().cell(0, 79).unwrap().bgcolor();
        window.send(LIGHT).send("q").wait_for_exit();
        paper
    };
    assert_ne!(paper(LIGHT), paper(""));
    assert_eq!(saves(home.path()).matches(&format!(r#""grid":"{EASY}""#)).count(), 2);
}
