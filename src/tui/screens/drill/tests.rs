use super::*;
use crate::formats::library_line;
use crate::learn::marking::tests::FISH;
use crate::learn::progress::{DrillTally, Progress};
use crate::learn::run::Round;
use crate::step::{Level, Technique, Techniques};
use crate::tui::Start;
use crate::tui::harness::{Harness, pick};
use crate::tui::message::Gesture;
use crate::tui::screens::FindingScreen;
use ratatui::layout::Position as Point;

/// From r1c1: strikes 4 from r4c3, then from r8c3 and r8c2.
const PART: &str = "j j j l l 4";
const REST: &str = "j j j j 4 h 4";

fn drilling(source: Source, task: Task) -> Harness {
    laid_out(source, fish(task))
}

fn laid_out(source: Source, drill: Drill) -> Harness {
    let (mut ui, mut screen) = (Harness::new(Start::Home), DrillScreen::new(source).unwrap());
    screen.lay_out(drill);
    ui.app.lay(screen);
    ui.wait(0);
    ui
}

fn fish(task: Task) -> Drill {
    Drill::new(library_line::read(FISH).unwrap(), task)
}

fn x_wing() -> Harness {
    drilling(Source::Endless(Round::Technique(Technique::XWing)), Task::Named(Technique::XWing))
}

fn tally(ui: &Harness) -> DrillTally {
    ui.store.load::<Progress>().unwrap().record(Technique::XWing).drills
}

#[test]
fn a_right_answer_is_timed_without_the_time_spent_elsewhere() {
    let mut ui = x_wing();
    ui.press("Enter").shows("Strike out or place a candidate first").wait(12).press("?").wait(100).press("Esc");
    ui.press(PART).press(REST).shows("three marks struck").press("Enter").shows("Right").shows("in 0:12").shows("35%");
    ui.shows("Column 1's 4")
        .shows("Remove 4")
        .lacks("show why")
        .press("Enter")
        .shows("Your turn")
        .shows("1 of 1 right");
    assert_eq!(tally(&ui), DrillTally { right: 1, ms: 12_000, ..DrillTally::default() });
}

#[test]
fn only_the_first_answer_counts() {
    let mut ui = x_wing();
    ui.press(PART)
        .press("6 Enter")
        .shows("try again")
        .press("Enter")
        .shows("one mark struck")
        .press("Enter")
        .shows("Partly right");
    ui.press(REST).press("Enter").shows("only a first");
    assert_eq!(tally(&ui), DrillTally { wrong: 1, ..DrillTally::default() });
}

#[test]
fn help_counts_against_mastery_and_a_warm_up_does_not() {
    let mut ui = x_wing();
    ui.press("t").shows("Where to look").press(PART).press(REST).press("Enter").shows("with a hint");
    ui.press("Enter").shows("guided").press("Enter Enter Enter").shows("The answer").press("Enter").shows("guided");
    assert_eq!(tally(&ui), DrillTally { helped: 1, ..DrillTally::default() });
    let mut ui = x_wing();
    ui.press("t t").shows("The pattern").press("t").shows("The answer").press("Enter").shows("guided");
    assert_eq!(tally(&ui), DrillTally { wrong: 1, ..DrillTally::default() });
}

#[test]
fn clicks_answer_and_colours_do_not() {
    let mut ui = x_wing();
    ui.press("m l 2 Enter m d 4 Enter").shows("only 4").shows("Strike out or place a candidate first");
    ui.point(Gesture::RightClick, Point::new(18, 9)).shows("one mark struck").press("p k");
    ui.click(Point::new(15, 10))
        .lacks("placed")
        .click(Point::new(15, 10))
        .shows("one digit placed")
        .shows("one mark struck");
    ui.press("u u").lacks("struck").press("r").shows("one mark struck").press("0").lacks("struck");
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
    let mut ui = drilling(Source::Endless(Round::Mixed(Level::Hard, Techniques::ALL)), Task::Mixed(Technique::XWing));
    ui.shows("Hard, mixed").lacks("X-Wing").press("e t e").lacks("X-Wing").press("t").shows("X-Wing");
}

#[test]
fn a_mixed_drill_draws_only_on_techniques_in_use() {
    let mut run = Run::new(Source::Endless(Round::Mixed(Level::Hard, Techniques::only(Technique::WWing))));
    for index in 0..5 {
        run.index = index;
        assert_eq!(run.drill().unwrap().technique(), Some(Technique::WWing));
    }
    assert!(Run::new(Source::Endless(Round::Mixed(Level::Hard, Techniques::of_level(Level::Easy)))).drill().is_none());
}

#[test]
fn the_lesson_opens_and_comes_back_to_the_answer() {
    let mut ui = x_wing();
    ui.press(PART).press("e").shows("X-Wing").lacks("STRIKE").press("Esc").shows("one mark struck");
    ui.press("j j j 3 Enter").shows("Another technique").press("e").shows("Two-String Kite").lacks("STRIKE");
}

#[test]
fn a_position_from_a_game_changes_no_mastery() {
    let mut ui = drilling(Source::Given(fish(Task::Open)), Task::Open);
    ui.press(PART).press(REST).press("Enter").shows("Right").press("Enter").shows("New game");
    assert_eq!(ui.store.load::<Progress>().unwrap(), Progress::default());
}

#[test]
fn practice_ends_and_misses_in_warm_ups_make_nothing_due() {
    let mut ui = Harness::new(Start::Home);
    ui.click_on("Train")
        .shows("start with the singles")
        .click_on("Today's practice")
        .shows("Full House")
        .shows("drill 1 of 6");
    ui.press(&"t n ".repeat(6))
        .shows("Practice done")
        .shows("0 of 6 right")
        .shows("Back tomorrow")
        .press("Esc")
        .click_on("Train")
        .lacks("due");
}

fn answer_rightly(ui: &mut Harness) -> &mut Harness {
    while let Some(keys) = ui.app.top::<FindingScreen>().map(FindingScreen::right_answer) {
        if keys == "Enter" {
            return ui;
        }
        ui.press(&keys);
    }
    let keys = ui.app.top::<DrillScreen>().unwrap().right_answer();
    ui.press(&keys)
}

fn opened(source: Source) -> Harness {
    let mut ui = Harness::new(Start::Home);
    ui.app.open(Route::Drill(source));
    ui.wait(0);
    ui
}

#[test]
fn drills_ramp_up_and_only_the_unaided_ones_count() {
    let mut ui = opened(Source::Endless(Round::Technique(Technique::Pointing)));
    let rungs = [
        "guided",
        "with a clue",
        "unaided",
        "unaided",
        "near misses",
        "near misses",
        "near misses",
        "no marks",
        "no marks",
    ];
    for rung in rungs {
        answer_rightly(ui.shows(rung)).shows("Right").press("Enter");
    }
    assert_eq!(ui.store.load::<Progress>().unwrap().record(Technique::Pointing).drills.right, 7);
}

#[test]
fn a_single_is_drilled_in_plain_words_and_has_no_tick_until_it_is_marked() {
    let mut ui = opened(Source::Endless(Round::Technique(Technique::FullHouse)));
    let keys = ui.app.top::<DrillScreen>().unwrap().right_answer();
    ui.shows("empty cell").lacks("PLACE").lacks("strike").lacks("idea").lacks("rung");
    ui.press(keys.trim_end_matches("Enter")).shows("one digit placed").lacks("✓").press("Enter").shows("✓");
    ui.press("Enter").shows("with a clue").shows("Look at").shows("missing digit");
}

/// At the course's drills on a technique, with all before them skipped.
fn at_the_set_on(technique: Technique) -> Harness {
    let (mut ui, mut progress) = (Harness::new(Start::Home), Progress::default());
    while let next = Assignment::on_the_road(&progress, Techniques::ALL)
        && next != Assignment::Drills(technique)
    {
        progress.pass(next.milestone().unwrap());
    }
    ui.store.update(|stored: &mut Progress| *stored = progress).unwrap();
    ui.press("Enter");
    ui
}

#[test]
fn the_main_road_asks_for_one_set_of_four_however_it_goes() {
    let mut ui = at_the_set_on(Technique::NakedPair);
    answer_rightly(ui.shows("guided").shows("drill 1 of 4")).press("Enter").shows("with a clue");
    ui.press("n n n").shows("1 of 4 right").shows("Next: A puzzle").lacks("To pass");
}

#[test]
fn a_side_roads_set_that_falls_short_gives_the_pass_mark_and_can_be_skipped() {
    let mut ui = at_the_set_on(Technique::Swordfish);
    (0..3).for_each(|_| _ = answer_rightly(&mut ui).press("Enter"));
    ui.press("n n").shows("3 of 5 right").shows("2 skipped").shows("more of these").shows("have 1.").lacks("tomorrow");
    ui.press("s").shows("Next: A puzzle").lacks("skip it");
}

#[test]
fn leaving_a_guided_drill_leaves_the_drills_and_gives_nothing_away() {
    opened(Source::Endless(Round::Technique(Technique::XWing))).shows("guided").press("Esc").shows("New game");
}

#[test]
fn there_is_none_is_right_only_where_there_is_none() {
    let (technique, budget) = (Technique::XWing, &Budget::unlimited());
    let posed = |seed| {
        fish(Task::Named(technique))
            .posed(Some(Rung::NearMisses), &mut crate::random::Random::new(seed), budget)
            .unwrap()
    };
    let on = |is_absent| {
        laid_out(
            Source::Endless(Round::Technique(technique)),
            (0..50).map(posed).find(|it| it.near_miss.is_some() == is_absent).unwrap(),
        )
    };
    assert_eq!(tally(on(true).shows("there is none").press("x").shows("Right").shows("spoils")).right, 1);
    assert_eq!(tally(on(true).press("t").shows("Where to look").press("x").shows("with a hint")).helped, 1);
    let mut ui = on(false);
    ui.press("x").shows("There is one").press("Enter").press(PART).press(REST).press("Enter").shows("only a first");
    assert_eq!(tally(&ui), DrillTally { wrong: 1, ..DrillTally::default() });
    x_wing().lacks("there is none").press("x").shows("Your turn");
}

#[test]
fn the_pattern_can_be_the_answer() {
    let step = fish(Task::Named(Technique::XWing)).model_answer(&Budget::unlimited()).unwrap().unwrap();
    let position = library_line::read(FISH).unwrap();
    let rules = position.rules();
    let mut ui = x_wing();
    ui.press("T");
    for premise in &step.premises {
        let crate::step::Premise::House(house, digit) = *premise else { panic!() };
        let (tool, cell) = (rules.kind(house).letter(), rules.cells_of(house)[0]);
        ui.press(&format!("{tool} {}", pick(&position, cell.with(digit))));
    }
    ui.press("Enter").shows("Your idea holds").press("Enter").shows("Right");
    assert_eq!(tally(&ui).right, 1);
}

#[test]
fn a_timed_round_keeps_its_best_score_and_changes_no_mastery() {
    let round = Round::Technique(Technique::HiddenSingle);
    let mut ui = opened(Source::Timed(round));
    ui.shows("2:00 left").lacks("hint").wait(30).shows("1:30 left");
    answer_rightly(answer_rightly(&mut ui)).shows("2 of 2 right").wait(90).shows("Time is up").shows("score is now");
    answer_rightly(ui.press("t").shows("best 2")).wait(120).shows("1 of 1 right").shows("score is 2");
    let progress = ui.store.load::<Progress>().unwrap();
    assert_eq!((progress.best_score(round), progress.record(Technique::HiddenSingle)), (2, Default::default()));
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
    ui.click_on("Settings").press("Down Enter Esc").click_on("Train").click_on("Drills");
    for keys in ["End", "Enter m Enter", "m t ["] {
        ui.press(keys).assert_ascii_and_resizable();
    }
}
