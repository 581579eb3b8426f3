//! Nothing is lost to a disk that fills up.

use std::fs;

use crate::learn::progress::Progress;
use crate::learn::run::{Round, Source};
use crate::step::{Level, Technique, Techniques};
use crate::store::{Settings, Store};
use crate::tui::Start;
use crate::tui::harness::{DISK_IS_FULL, Harness, SMALL};
use crate::tui::message::Message;
use crate::tui::route::Route;

/// What the next run would find.
fn on_disk(ui: &Harness) -> Store {
    Store::open(Some(ui.store.folder().to_owned())).unwrap()
}

fn first_rows(ui: &Harness) -> Vec<String> {
    on_disk(ui).list().unwrap().games.iter().map(|game| game.grid[..4].to_owned()).collect()
}

#[test]
fn moves_outlast_their_screen_and_are_saved_once_there_is_room() {
    let mut ui = Harness::playing(SMALL);
    ui.press("1");
    DISK_IS_FULL.set(true);
    ui.press("l 2 Esc").shows("Not saved").click_on("Continue").lacks("A copy").press("l l 3 Esc").shows("Not saved");
    assert_eq!(first_rows(&ui), ["1..."]);
    DISK_IS_FULL.set(false);
    ui.wait(2).lacks("Not saved").shows("Everything is saved");
    assert_eq!(first_rows(&ui), ["123."]);
    assert!(ui.press("q").quit);
}

#[test]
fn quitting_with_something_unsaved_is_asked_about() {
    let mut ui = Harness::playing(SMALL);
    DISK_IS_FULL.set(true);
    assert!(!ui.press("1 q").shows("Quit anyway?").press("Enter").lacks("Quit anyway?").quit);
    ui.press("q").shows("Quit anyway?");
    DISK_IS_FULL.set(false);
    assert!(!ui.wait(2).lacks("Quit anyway?").quit);
    DISK_IS_FULL.set(true);
    assert!(ui.press("l 2 q y").quit);
    assert_eq!(first_rows(&ui), ["1..."]);
}

#[test]
fn quitting_tries_once_more_before_it_asks() {
    let mut ui = Harness::playing(SMALL);
    DISK_IS_FULL.set(true);
    ui.press("1 Esc");
    DISK_IS_FULL.set(false);
    assert!(ui.press("q").quit);
    assert_eq!(first_rows(&ui), ["1..."]);
}

#[test]
fn drills_finished_games_and_settings_are_kept_and_count_once() {
    let mut ui = Harness::playing(SMALL);
    DISK_IS_FULL.set(true);
    ui.press("1 l 2 l 3 l 4 , Right Esc");
    ui.app.open(Route::Drill(Source::Endless(Round::Mixed(Level::Easy, Techniques::only(Technique::NakedSingle)))));
    ui.press("t t t t t Enter Enter").wait(2).wait(2).shows("Not saved");
    let kept: (Progress, Settings) = (ui.store.load().unwrap(), ui.store.load().unwrap());
    assert_eq!((kept.0.games().len(), kept.0.record(Technique::NakedSingle).drills.total()), (1, 1));
    assert_ne!(kept.1, Settings::default());
    assert_eq!(on_disk(&ui).load(), Ok(Progress::default()));
    DISK_IS_FULL.set(false);
    ui.wait(2).lacks("Not saved");
    let progress: Progress = on_disk(&ui).load().unwrap();
    assert_eq!((progress.games().len(), progress.record(Technique::NakedSingle).drills.total()), (1, 1));
    assert_eq!(on_disk(&ui).load(), Ok(kept.1));
}

#[test]
fn a_failed_export_leaves_the_old_file_and_nothing_else() {
    let (mut ui, folder) = (Harness::new(Start::Home), tempfile::tempdir().unwrap());
    let path = folder.path().join("mine.txt");
    fs::write(&path, "old").unwrap();
    ui.app.open(Route::SaveAs(path.to_str().unwrap().to_owned(), b"newer".to_vec()));
    DISK_IS_FULL.set(true);
    ui.send(Message::Tick).press("Enter y").shows("the disk is full");
    assert_eq!((fs::read(&path).unwrap(), fs::read_dir(&folder).unwrap().count()), (b"old".to_vec(), 1));
    DISK_IS_FULL.set(false);
    ui.press("Enter y").shows("Saved to");
    assert_eq!(fs::read(&path).unwrap(), b"newer");
}

#[test]
fn a_game_that_changes_on_the_disk_goes_on_as_a_new_save_and_says_so() {
    let (mut ui, mut other) = (Harness::playing(SMALL), Harness::playing(SMALL));
    ui.press("1");
    other.press("1 l l 3");
    let [ours, theirs] = [&ui, &other].map(|ui| ui.store.folder().join("saves/1.json"));
    fs::copy(theirs, ours).unwrap();
    ui.press("l 2").shows("Another window has changed this game").lacks("Not saved");
    assert_eq!(first_rows(&ui), ["12..", "1.3."]);
}
