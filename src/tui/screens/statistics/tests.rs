use crate::learn::progress::{FinishedGame, Progress};
use crate::tui::Start;
use crate::tui::harness::Harness;

#[test]
fn both_pages_say_what_to_do_when_they_are_empty() {
    let mut ui = Harness::new(Start::Home);
    ui.click_on("Train").click_on("Statistics").shows("Nothing practised yet").press("Enter Down").click_on("Times");
    ui.shows("No Easy game finished yet").press("p").shows("drill 1 of 6");
}

#[test]
fn a_finished_game_counts_once_with_its_techniques() {
    let mut ui = Harness::playing(".31659248259481376684723159467892531915346827823175694598264713146537982372918465");
    ui.wait(42).press("7").shows("Solved").press("u r u 7 Esc").click_on("Train").click_on("Statistics");
    ui.shows("Full House").shows("1/1  0:42").press("Tab").shows("1          0:42          0:42          0:42");
}

#[test]
fn times_are_summed_up_and_charted_at_any_size() {
    let mut ui = Harness::new(Start::Home);
    for (seconds, hints) in [(400, 0), (100, 3), (200, 0), (300, 0)] {
        let game = FinishedGame {
            puzzle: seconds.to_string(),
            level: Some("hard".to_owned()),
            ms: seconds * 1000,
            hints,
            ..FinishedGame::default()
        };
        ui.store.update(|progress: &mut Progress| progress.add_game(game, [])).unwrap();
    }
    ui.click_on("Settings")
        .press("Down Enter Esc")
        .click_on("Train")
        .click_on("Statistics")
        .assert_ascii_and_resizable();
    ui.press("Tab").shows("4          3:20          4:10          5:00").shows("1:40*").assert_ascii_and_resizable();
}
