//! The help page, the help menu and the palette, and the keys that mean the same everywhere.

use serde_json::json;

use crate::game::tests::KILLER;
use crate::step::Technique;
use crate::store::Settings;
use crate::tui::commands::{Command, Key, Keymap, Offer, layers};
use crate::tui::harness::{EASY, Harness};
use crate::tui::route::Route;

fn find<'a>(ui: &'a mut Harness, words: &str) -> &'a mut Harness {
    words.chars().fold(ui.press("Ctrl+P"), |ui, letter| ui.press(&letter.to_string().replace(' ', "Space")))
}

#[test]
fn the_help_of_every_screen_fits_80x24_with_all_its_commands_on_offer() {
    let mut cut = Vec::new();
    // Two of these are no screen. A game never offers all at once, and has a test of its own.
    for &layer in layers::ALL
        .iter()
        .filter(|layer| ![layers::EVERYWHERE.title, layers::EDITOR.title, layers::PLAY.title].contains(&layer.title))
    {
        let mut ui = Harness::playing(EASY);
        ui.app.open(Route::Help(layer, &[], Offer::all(layer, &Keymap::default(), |_| true)));
        let page = ui.wait(0).shows("Ctrl+P find any command").text();
        cut.extend(page.contains("Space scroll").then_some(page));
    }
    assert!(cut.is_empty(), "{}", cut.join("\n"));
}

#[test]
fn the_help_of_a_game_fits_80x24_and_has_only_what_applies() {
    let large = ".".repeat(256);
    for (puzzle, has_cages) in [(EASY, false), (KILLER, true), (large.as_str(), false)] {
        let mut ui = Harness::playing(puzzle);
        ui.app.limit_jobs(3_000_000);
        for keys in ["", "t", "t t", "Esc w", "m", "m w = 1"] {
            let page = ui.press(keys).press("?").shows("Get help").shows("new game").lacks("Space scroll").text();
            assert_eq!(page.contains("cage"), has_cages, "{page}");
            ui.press("Esc");
        }
    }
    let mut ui = Harness::playing(EASY);
    ui.press("?")
        .lacks("read on")
        .lacks("what-if")
        .press("Space")
        .shows("With the mouse")
        .press("Esc t ?")
        .shows("read on");
}

#[test]
fn the_help_menu_gives_its_commands_by_key_by_choice_and_by_click() {
    let mut ui = Harness::playing(EASY);
    ui.press("3").lacks("all steps").click_on("H more help").press("Enter").shows("All is right");
    ui.press("H y").shows("Can r1c1 be 3?").press("Esc H").click_on("Test an idea").shows("MY IDEA");
    ui.press("Esc z z H").shows("Review my moves").lacks("Check:").press("c").shows("Review my moves");
}

#[test]
fn a_capital_that_is_a_digit_of_the_board_opens_no_help() {
    let mut ui = Harness::playing(&".".repeat(625));
    ui.resize(160, 60).shows("F2 more help").press("H").lacks("More help").press("F2").shows("More help");
    assert!(ui.saved().grid.starts_with('H'));
}

#[test]
fn the_palette_finds_a_command_by_its_purpose_and_gives_it() {
    for (words, title) in [
        ("print a puzzle", layers::EXPORT.title),
        ("pdf", layers::EXPORT.title),
        ("test an idea", layers::IDEA.title),
        ("change a key", layers::SETTINGS.title),
        ("start a killer", layers::NEW_GAME.title),
        ("glossary", layers::GLOSSARY.title),
        ("T", layers::IDEA.title),
    ] {
        assert_eq!(find(&mut Harness::playing(EASY), words).press("Enter").app.title(), title, "{words}");
    }
    let mut ui = Harness::playing(EASY);
    find(&mut ui, "why").shows(" y ").press("Enter").shows("Why which digit?").press("Esc");
    find(&mut ui, "combinations").shows("no such command").press("Enter").shows("Find a command").press("Esc");
    find(ui.press("?"), "check").press("Enter").shows("All is right");
}

#[test]
fn the_palette_gives_a_command_with_no_key_but_nothing_to_a_board_out_of_sight() {
    let mut ui = Harness::playing_with(EASY, &Settings { keys: json!({"check": []}), ..Settings::default() });
    find(&mut ui, "check").press("Enter").shows("All is right");
    ui.resize(40, 12).shows("Needs").press("Ctrl+P").lacks("Find a command");
}

#[test]
fn a_spoiler_asks_until_it_has_once_been_agreed_to() {
    let mut ui = Harness::playing(EASY);
    ui.app.agree_to_spoilers(false);
    ui.press("z").shows("Play on?").press("Enter").lacks("Plain sailing").press("z y").shows("Plain sailing");
    ui.press("Esc z").shows("Plain sailing").press("o").shows("Show the solution?").press("y").shows("step 1 of");
    let stored = ui.store.load::<Settings>().unwrap();
    assert!(stored.play_on_agreed && stored.path_agreed);
}

#[test]
fn parts_are_turned_by_the_same_keys_everywhere() {
    use Command::*;
    for layer in
        [layers::PLAY, layers::DRILL, layers::IDEA, layers::WALK, layers::STEPS, layers::LESSON, layers::REVIEW]
    {
        for command in [ReadOn, NextPart, PreviousPart, First, Last] {
            assert!(layer.has(command), "{} lacks {command:?}", layer.title);
        }
    }
    let mut ui = Harness::playing(EASY);
    ui.press("t Space").shows("Hidden Single").press("Enter t Enter v Enter Home").shows("Move 1 of 2");
    ui.press("Space").shows("Move 2 of").press("[").shows("Move 1 of").press("]").shows("Move 2 of");
    ui.app.open(Route::lesson(Technique::XWing));
    let first = ui.wait(0).text();
    assert_ne!(ui.press("End End").text(), first);
    assert_eq!(ui.press("Home Home").text(), first);
}

#[test]
fn g_is_the_glossary_wherever_it_is_not_typed() {
    for &layer in layers::ALL {
        let meanings = Keymap::default().meanings(&Key::named("g"), layer);
        assert!(meanings.iter().all(|it| matches!(it, Command::Glossary | Command::Letter(_))), "{}", layer.title);
    }
}
