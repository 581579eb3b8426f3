use crate::tui::Start;
use crate::tui::harness::Harness;

#[test]
fn the_count_follows_the_settings_which_are_remembered() {
    let mut ui = Harness::new(Start::Home);
    ui.click_on("Knights").shows("376,560").shows("59.27%");
    ui.press("Tab +").shows("2,2").shows("2,688,240").press("- d").shows("47,485");
    ui.press("d Shift+Tab Shift+Tab 4 Shift+Tab 4").shows("412 peaceful").press("t Down").shows("4,436 peaceful");
    ui.press("Esc").click_on("Knights").shows("4,436 peaceful").shows("placements on n");
    assert_eq!(ui.app.next_tick(), None);
}

#[test]
fn pieces_are_placed_lifted_and_completed() {
    let mut ui = Harness::new(Start::Knights);
    // A knight in the corner leaves 61 squares for a second.
    ui.press("2 Space").shows("1 of 2 placed").shows("61").shows("ways to complete");
    ui.press("Down Right Right Space").shows("1 pair attacks").press("Space Right Space").shows("A peaceful placement");
    ui.press("Right Right Right Right Space").shows("too many").press("x").shows("0 of 2 placed");
    ui.press("3 2 n")
        .shows("32 of 32 placed")
        .shows("A peaceful placement")
        .press("+ r")
        .shows("no peaceful placement");
}

#[test]
fn a_refusal_offers_the_nearest_question() {
    let mut ui = Harness::new(Start::Knights);
    ui.press("Shift+Tab 1 0 0 Shift+Tab 1 0 0 a").shows("too much time").shows("knights on 14x14 instead");
    ui.slow = true;
    ui.press("Enter").wait(1).shows("Counting").press("Esc").finish_jobs().shows("Cancelled").shows("count again");
    ui.press("Esc").shows("Saved games");
}

#[test]
fn the_derivation_adds_up_to_the_count() {
    let mut ui = Harness::new(Start::Knights);
    ui.press("w Left").shows("1,270,752").shows("24 = 376,560");
    ui.press("2 , 2").shows("4 = 2,688,240").lacks("star").press("Esc 5").shows("shown for 4 knights");
    ui.press("4 Backspace Backspace 4 f").shows("n⁸ − 54n⁶").shows("n ≥ 6");
}

#[test]
fn every_view_survives_any_size_and_keeps_to_ascii() {
    let mut ui = Harness::new(Start::Latest);
    ui.press(", Down Enter Esc Esc").click_on("Knights");
    let huge = "9 ".repeat(19);
    let questions = ["", "Shift+Tab 1 Shift+Tab 1", &format!("{huge} Tab {huge} Tab 1 , 1")];
    for question in questions {
        ui.press(question);
        for keys in ["b Space r m", "c Right s Left", "t", "f", "w"].into_iter().chain(["Right"; 12]) {
            ui.press(keys);
            for (width, height) in [(1, 1), (64, 20), (130, 45), (80, 24)] {
                assert!(ui.resize(width, height).text().is_ascii(), "{}", ui.text());
            }
        }
        ui.press("Right");
    }
}
