use crate::tui::harness::{EASY, Harness};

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
    ui.press("Esc")
        .click_on("Puzzles")
        .click_on("Saved games")
        .press("v")
        .shows("Unfinished at 0:57, with 1 mistake and 2 hints.");
    ui.shows("A mistake at 0:54. You entered 4 in r1c1.").lacks("Took").press("a").shows("0:50 ! r1c1 is 4");
    ui.press("Enter").shows("Move 2 of 3").shows("A mistake").press("y").shows("Why it was wrong");
    ui.press("Esc Esc").shows("Took").press("Down Esc Enter").shows("Move 2 of 3").press("Esc Esc").shows("just now");
}

#[test]
fn a_moment_is_played_from_in_a_copy() {
    let mut ui = played();
    let before = ui.store.list().unwrap().games.remove(0);
    ui.press("v Enter p").shows("0:04").press("f Esc Esc").shows("Review").press("Esc");
    let games = ui.store.list().unwrap().games;
    assert_eq!(games.len(), 2);
    assert!(games.iter().any(|game| (&game.id, &game.sheet) == (&before.id, &before.sheet)));
}

#[test]
fn the_new_screens_keep_to_ascii_and_survive_any_size() {
    let mut ui = played();
    ui.press(", Down Enter Esc");
    for keys in ["v", "a", "Enter", "Esc Esc Esc a", "Right", "Esc Esc o", "Esc y 3", "Esc , Up Enter"] {
        assert!(ui.press(keys).text().is_ascii(), "{}", ui.text());
        for (width, height) in [(0, 0), (44, 16), (200, 3), (3, 60), (60, 18), (79, 24), (250, 70), (80, 24)] {
            ui.resize(width, height);
        }
    }
}

#[test]
fn a_mistake_is_shown_the_step_that_removes_that_digit_and_that_is_what_to_practise() {
    let mut ui = Harness::playing(".489.....6...31.........63..6.35..7.2.......4.3..14.9..92.........18...7.....294.");
    ui.press("z j j l l l l l 7 v").shows("You entered 7 in r3c6.").shows("Practise WXYZ-Wing:");
    ui.click_on("see why").shows("A mistake").shows("WXYZ-Wing shows").lacks("Rectangle").lacks("what was there");
    ui.press("Esc d").shows("WXYZ-Wing").lacks("Review");
}

#[test]
fn a_clash_is_shown_the_digit_that_it_clashes_with() {
    let mut ui = Harness::playing(EASY);
    ui.press("9 v").lacks("Practise").press("Enter").shows("cannot be 9").shows("r1c9").lacks("simplest");
}

#[test]
fn a_clean_game_is_shown_its_best_find() {
    let mut ui = Harness::playing(EASY);
    ui.wait(5).press("j j l l l l l 7 v").shows("Unfinished at 0:05, with no mistakes and no hints.");
    ui.shows("Your best find came at 0:05. You entered 7 in r3c6.").shows("the hardest that you used");
}
