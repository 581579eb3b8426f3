use super::*;
use crate::formats::library_line;
use crate::learn::marking::tests::FISH;
use crate::learn::progress::{DrillTally, Progress};
use crate::step::Techniques;
use crate::tui::Start;
use crate::tui::harness::Harness;
use crate::tui::message::Gesture;
use ratatui::layout::Position as Point;

/// From r1c1: strikes 4 from r4c3, then from r8c3 and r8c2.
const PART: &str = "j j j l l 4";
const REST: &str = "j j j j 4 h 4";

fn drilling(source: Source, task: Task) -> Harness {
    let (mut ui, run) = (Harness::new(Start::Home), Run::new(source));
    let screen = DrillScreen::at(run, fish(task));
    ui.app.lay(screen);
    ui.wait(0);
    ui
}

fn fish(task: Task) -> Drill {
    Drill { position: library_line::read(FISH).unwrap(), task }
}

fn x_wing() -> Harness {
    drilling(Source::Technique(Technique::XWing), Task::Named(Technique::XWing))
}

fn tally(ui: &Harness) -> DrillTally {
    ui.store.load::<Progress>().unwrap().record(Technique::XWing).drills
}

#[test]
fn a_right_answer_is_timed_without_the_time_spent_elsewhere() {
    let mut ui = x_wing();
    ui.press("Enter").shows("Strike out or place a candidate first").wait(12).press("?").wait(100).press("Esc");
    ui.press(PART).press(REST).shows("3 struck").press("Enter").shows("Right").shows("in 0:12").shows("35%");
    ui.press("t").shows("part 1/").press("[").shows("Right").press("Enter").shows("Your turn").shows("1 of 1 right");
    assert_eq!(tally(&ui), DrillTally { right: 1, ms: 12_000, ..DrillTally::default() });
}

#[test]
fn only_the_first_answer_counts() {
    let mut ui = x_wing();
    ui.press(PART)
        .press("6 Enter")
        .shows("Wrong")
        .press("Enter")
        .shows("1 struck")
        .press("Enter")
        .shows("Partly right");
    ui.press(REST).press("Enter").shows("not counted");
    assert_eq!(tally(&ui), DrillTally { wrong: 1, ..DrillTally::default() });
}

#[test]
fn help_counts_against_mastery_and_skipping_does_not() {
    let mut ui = x_wing();
    ui.press("t").shows("Where to look").press(PART).press(REST).press("Enter").shows("with a hint");
    ui.press("Enter n n t t").shows("The pattern").press("t").shows("The answer").press("Enter").shows("Your turn");
    assert_eq!(tally(&ui), DrillTally { helped: 1, wrong: 1, ..DrillTally::default() });
}

#[test]
fn clicks_answer_and_colours_do_not() {
    let mut ui = x_wing();
    ui.press("m l 2 Enter m d 4 Enter").shows("only 4").shows("Strike out or place a candidate first");
    ui.point(Gesture::RightClick, Point::new(18, 9)).shows("1 struck").press("p k");
    ui.click(Point::new(15, 10)).lacks("placed").click(Point::new(15, 10)).shows("1 struck, 1 placed");
    ui.press("u u").lacks("struck").press("r").shows("1 struck").press("0").lacks("struck");
}

#[test]
fn keys_typed_ahead_wait_for_the_mark_and_do_not_hide_it() {
    let mut ui = x_wing();
    ui.slow = true;
    ui.press(PART).press("Enter").shows("Looking").press("Esc").finish_jobs().shows("Your turn");
    assert_eq!(tally(&ui).total(), 0);
    ui.press("Enter Enter Enter").finish_jobs().shows("Partly right");
}

#[test]
fn a_mixed_drill_keeps_the_name_back_until_it_is_asked_for() {
    let mut ui = drilling(Source::Mixed(Level::Hard, Techniques::ALL), Task::Mixed(Technique::XWing));
    ui.shows("Hard, mixed").lacks("X-Wing").press("e t e").lacks("X-Wing").press("t").shows("X-Wing");
}

#[test]
fn a_mixed_drill_draws_only_on_techniques_in_use() {
    let mut run = Run::new(Source::Mixed(Level::Hard, Techniques::only(Technique::WWing)));
    for index in 0..5 {
        run.index = index;
        assert_eq!(run.drill().unwrap().technique(), Some(Technique::WWing));
    }
    assert!(Run::new(Source::Mixed(Level::Hard, Techniques::of_level(Level::Easy))).drill().is_none());
}

#[test]
fn the_lesson_opens_and_comes_back_to_the_answer() {
    let mut ui = x_wing();
    ui.press(PART).press("e").shows("X-Wing").lacks("STRIKE").press("Esc").shows("1 struck");
    ui.press("j j j 3 Enter").shows("Another technique").press("e").shows("Two-String Kite").lacks("STRIKE");
}

#[test]
fn a_position_from_a_game_changes_no_mastery() {
    let mut ui = drilling(Source::Given(fish(Task::Open)), Task::Open);
    ui.press(PART).press(REST).press("Enter").shows("Right").press("Enter").shows("New game");
    assert_eq!(ui.store.load::<Progress>().unwrap(), Progress::default());
}

#[test]
fn practice_ends_and_home_says_what_is_due() {
    let mut ui = Harness::new(Start::Home);
    ui.shows("start with the singles").click_on("Today's practice").shows("Full House").shows("drill 1 of 6");
    ui.press(&"t n ".repeat(6)).shows("Practice done").shows("0 of 6 right").press("Esc").shows("3 techniques due");
}

#[test]
fn a_damaged_progress_file_is_reported_and_drills_go_on() {
    let mut ui = x_wing();
    std::fs::create_dir_all(ui.store.folder()).unwrap();
    std::fs::write(ui.store.path_of::<Progress>(), "{").unwrap();
    ui.press(PART).press("Enter").shows("Partly right").shows("damaged");
}

#[test]
fn drills_keep_to_ascii_and_survive_any_size() {
    let mut ui = Harness::new(Start::Home);
    ui.click_on("Settings").press("Down Enter Esc").click_on("Drills");
    for keys in ["End", "Enter m Enter", "m t t t"] {
        ui.press(keys).assert_ascii_and_resizable();
    }
}
