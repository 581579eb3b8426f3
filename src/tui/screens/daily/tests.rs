use super::*;
use crate::learn::progress::Progress;
use crate::logic;
use crate::step::Techniques;
use crate::tui::Start;
use crate::tui::harness::{Harness, pick};

fn calendar() -> Harness {
    let mut ui = Harness::new(Start::Home);
    ui.click_on("Puzzles").click_on("Daily puzzle").shows("Today").shows("Streak: 0 days");
    ui
}

fn solve(ui: &mut Harness) -> &mut Harness {
    let puzzle = puzzle_line::read(&ui.store.list().unwrap().games[0].puzzle).unwrap();
    let steps = logic::path(&puzzle, Techniques::ALL, &Budget::unlimited()).unwrap().steps;
    for entry in steps.iter().flat_map(|step| &step.place) {
        ui.press(&pick(&puzzle, *entry));
    }
    ui.shows("Solved").shows("Daily, ")
}

#[test]
fn a_daily_that_the_program_solves_earns_no_streak_and_no_time_and_can_still_be_solved() {
    let mut ui = calendar();
    ui.press("Enter").wait(2).press("z z").shows("no time or streak").lacks("Your streak").lacks("copy the result");
    ui.press("Esc").shows("Streak: 0 days").shows("begun").lacks("Today is done");
    assert!(ui.store.load::<Progress>().unwrap().games_of(Level::Easy).is_empty());
    solve(ui.press("Enter u").wait(60)).shows("Your streak is 1 day").lacks("first solve");
    ui.press("Esc").shows("1:02, 1 hint");
}

#[test]
fn today_s_puzzle_is_resumed_solved_copied_and_counted() {
    let mut ui = calendar();
    ui.press("Enter").wait(65).press("Esc").shows("begun").press("Enter").shows("1:05");
    solve(&mut ui).shows("Your streak is 1 day").press("c").shows("pencilmark daily 2").shows("Easy, 1:05, ");
    ui.press("Esc").shows("Streak: 1 day").shows("1:05, ").shows("Today is done").press("c").shows("Easy, 1:05, ");
    ui.press("Enter")
        .shows("Solved")
        .shows("copy the result")
        .press("Esc Esc")
        .click_on("Puzzles")
        .shows("done today; streak 1");
    assert_eq!(ui.store.list().unwrap().games.len(), 1);
}

#[test]
fn an_earlier_day_is_marked_but_makes_no_streak_and_a_later_one_is_out_of_reach() {
    let mut ui = calendar();
    ui.press("Right PageDown").shows("Today").press("Left").shows("does not count").press("Enter");
    solve(&mut ui).lacks("streak").press("Esc").shows("+").shows("Streak: 0 days");
}

#[test]
fn the_calendar_keeps_to_ascii_and_fits_any_window() {
    let mut ui = Harness::playing_with("....341221434321", &Settings { ascii: true, ..Settings::default() });
    ui.press("Esc")
        .click_on("Puzzles")
        .click_on("Daily puzzle")
        .press("PageUp")
        .click_on("15")
        .assert_ascii_and_resizable();
    ui.shows("day 15 ");
}
