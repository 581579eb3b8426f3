use crate::tui::harness::Harness;

/// Its first row is 347612859.
const EASY: &str = "....12..9....5873.......62....78.41..6.....7..75.21....93.......5287....8..23....";

/// A hint taken, and then a mistake that is rewound after a long pause, and another hint.
fn played() -> Harness {
    let mut ui = Harness::playing(EASY);
    ui.wait(4).press("t Enter").wait(50).press("4").wait(3).press("c Enter t Enter");
    ui
}

#[test]
fn a_game_with_no_moves_has_nothing_to_review() {
    Harness::playing(EASY).press("v").shows("nothing to review").press("Enter Down y p d Esc").shows("Your move");
}

#[test]
fn a_rewound_mistake_is_reviewed_from_the_saved_games() {
    let mut ui = played();
    ui.press("Esc").click_on("Saved games").press("v").shows("1 mistake").shows("0:50 ! r1c1 is 4");
    ui.press("Tab Enter").shows("Move 2 of 3").shows("A mistake").press("t").shows("What was there");
    ui.press("Esc Esc Esc").shows("just now");
}

#[test]
fn a_moment_is_played_from_in_a_copy() {
    let mut ui = played();
    let before = ui.store.list().unwrap().games.remove(0);
    ui.press("v Down p").shows("0:04").press("f Esc").shows("Review").press("Esc");
    let games = ui.store.list().unwrap().games;
    assert_eq!(games.len(), 2);
    assert!(games.iter().any(|game| (&game.id, &game.sheet) == (&before.id, &before.sheet)));
}

#[test]
fn the_new_screens_keep_to_ascii_and_survive_any_size() {
    let mut ui = played();
    ui.press(", Down Enter Esc");
    for keys in ["v", "Enter", "Esc Esc a", "Esc o", "Esc y 3", "Esc , Up Enter"] {
        assert!(ui.press(keys).text().is_ascii(), "{}", ui.text());
        for (width, height) in [(0, 0), (44, 16), (200, 3), (3, 60), (60, 18), (79, 24), (250, 70), (80, 24)] {
            ui.resize(width, height);
        }
    }
}
