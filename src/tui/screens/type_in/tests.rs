//! Cages and other clues, typed in by keys, and the draft that keeps them.

use super::TypeIn;
use crate::formats::TextFormat;
use crate::game::tests::KILLER;
use crate::store::{Draft, Settings, ThemeChoice, Typed};
use crate::tui::Start;
use crate::tui::commands::Key;
use crate::tui::harness::Harness;
use crate::tui::message::{Effect, Message};
use crate::tui::route::Route;

fn on_a_9x9() -> Harness {
    let mut ui = Harness::new(Start::Home);
    ui.click_on("Puzzles").click_on("Import").click_on("Type on a board");
    ui
}

fn on_a_4x4() -> Harness {
    let mut ui = on_a_9x9();
    ui.press("s s s s s").shows("4x4").press("#").shows("CLUES");
    ui
}

fn saved(ui: &Harness) -> String {
    crate::formats::puzzle_line::write(ui.saved_game().start())
}

#[test]
fn a_killer_is_typed_cage_by_cage_and_a_wrong_sum_is_corrected() {
    let mut ui = on_a_4x4();
    ui.press("Shift+Right 3 Shift+Right Shift+Down 9").shows("Uncaged: 11 cells").shows("Sums: 12 of 40");
    ui.press("Shift+Down 5 Shift+Right 5 Space Right Space 5 Shift+Down 4").shows("Uncaged: r4c1, r4c2");
    ui.press("Shift+Right 6 2").shows("Uncaged: none").shows("Sums make 39, not 40").shows("No solution");
    ui.press("Left 7").shows("Sums make 40").shows("Exactly one solution");
    ui.press("Delete").shows("Cages: 7").press("u").shows("Cages: 8").press("Enter").shows("Your move");
    let mut words = [saved(&ui), KILLER.to_owned()].map(|it| it.split(' ').map(str::to_owned).collect::<Vec<_>>());
    words.iter_mut().for_each(|words| words.sort());
    assert_eq!(words[0], words[1]);
}

#[test]
fn an_impossible_cage_is_named_and_keeps_its_cells_selected() {
    let mut ui = on_a_4x4();
    ui.resize(160, 40).press("Shift+Right 1").shows("Sum: 1_").press("5").shows("The cage at r1c1 cannot be");
    ui.press("4").shows("Uncaged: 14 cells").press("Backspace").lacks("Uncaged");
}

#[test]
fn an_unfinished_puzzle_of_one_s_own_has_no_unread_rules() {
    let mut ui = Harness::playing("1.3..4.2.1.3..2.");
    ui.resize(160, 40).press("Alt+e Delete Right Right Delete Down Left Delete Right Right Delete Enter");
    ui.shows("This puzzle has several").lacks("can read");
}

#[test]
fn other_clues_keep_their_order_and_survive_every_variant() {
    let mut ui = on_a_4x4();
    ui.press("] Right Shift+Left Shift+Down Enter #");
    ui.press("v d i a g Enter").shows("4x4 diagonal").press("v k i n g Enter").shows("diagonal, anti-king");
    ui.press("v d i a g Enter v k i n g Enter Enter y");
    assert!(saved(&ui).ends_with(". thermo=r1c2,r1c1,r2c1"), "{}", saved(&ui));
}

#[test]
fn a_word_that_is_pasted_into_the_list_of_rules_finds_its_rule() {
    on_a_4x4().press("v").paste("diag").press("Enter").shows("4x4 diagonal");
}

#[test]
fn a_slip_in_a_half_solved_killer_is_found() {
    let mut ui = on_a_4x4();
    ui.press("Shift+Right 3 Shift+Right Shift+Down 9 Shift+Down 5 Shift+Right 5 Shift+Right 5 Shift+Down 4");
    ui.press("Shift+Right 7 2 Tab").shows("Your entries").press("1 2 4 c").shows("A mistake").shows("r1c3");
}

fn board(ui: &Harness) -> Typed {
    ui.app.top::<TypeIn>().unwrap().typed()
}

/// Starts the program afresh with no farewell, as after a kill.
fn reopen(ui: &mut Harness) -> &mut Harness {
    ui.app = crate::tui::open(&ui.store, Start::Home, Default::default()).unwrap();
    ui.app.open(Route::TypeIn);
    ui.send(Message::Tick)
}

#[test]
fn every_edit_is_saved_at_once_and_can_be_undone_and_redone() {
    let mut ui = on_a_4x4();
    let mut boards = vec![board(&ui)];
    // The second 1 clashes, once before there are any notes and once after.
    for keys in
        ["Shift+Right 3", "# 1", "1", "Backspace", "v d i a g Enter", "Tab 2", "p 3", "; 4", "Tab Down 1", "Ctrl+U"]
    {
        boards.push(board(ui.press(keys)));
        assert_ne!(boards[boards.len() - 2], board(&ui), "{keys}");
        assert_eq!(ui.store.load::<Draft>().unwrap().latest().unwrap(), board(&ui), "{keys}");
    }
    assert_eq!(boards[9].notes.each_ref().map(Vec::len), [1, 1, 1]);
    for earlier in boards.iter().rev().skip(1) {
        assert_eq!(board(ui.press("u")), *earlier);
    }
    for later in &boards[1..] {
        assert_eq!(board(ui.press("r")), *later);
    }
    for earlier in boards.iter().rev() {
        assert_eq!(board(reopen(&mut ui)), *earlier);
        ui.press("u");
    }
}

#[test]
fn typing_goes_on_where_it_stopped_after_leaving_a_paste_or_quitting() {
    let mut ui = on_a_9x9();
    ui.press("1 0 2 Esc").shows("is kept");
    ui.click_on("Type on a board").shows("what you last typed").press("3");
    ui.paste(KILLER).shows("Your move");
    assert!(reopen(&mut ui).press("4 q").quit);
    let givens = board(reopen(&mut ui).press("0 5 u 6")).givens;
    assert!(crate::formats::puzzle_line::write_cells(givens).starts_with("1.234.6.."));
}

#[test]
fn a_puzzle_that_is_played_leaves_the_board_empty_and_undo_brings_it_back() {
    let mut ui = on_a_4x4();
    let typed = board(ui.press("Shift+Right 3"));
    ui.press("Enter y").shows("4x4 killer");
    reopen(&mut ui).shows("9x9").shows("Givens: 0").press("u").shows("CLUES");
    assert_eq!(board(&ui), typed);
}

#[test]
fn keys_that_outrun_the_reading_of_the_draft_are_typed_on_it() {
    let mut ui = on_a_9x9();
    ui.press("5 Esc");
    let keys = "Enter 3 # Space Down Space 1 0 # 7".split(' ').map(|key| Message::Key(Key::named(key)));
    let effects: Vec<_> = keys.flat_map(|key| ui.app.update(key, Default::default())).collect();
    for effect in effects {
        if let Effect::Disk(task) = effect {
            task.run(&ui.store.clone(), |message| _ = ui.send(message));
        }
    }
    let line = crate::formats::puzzle_line::write(&ui.app.top::<TypeIn>().unwrap().puzzle().unwrap());
    assert_eq!(line, format!("73{} cage=10:r1c1,r2c1", ".".repeat(79)));
}

fn on_the_bench() -> Harness {
    let mut ui = Harness::new(Start::Home);
    ui.click_on("Puzzles").click_on("Set a puzzle").press("Enter").shows("Your puzzle").press("s s s s s").shows("4x4");
    ui
}

#[test]
fn the_bench_counts_rates_and_finds_what_is_not_needed() {
    let mut ui = on_the_bench();
    ui.resize(160, 40).press("v t h e r Enter Shift+Right Shift+Right Shift+Right Enter").shows("12 solutions");
    ui.shows("Each mark is in some solution").press("# Down 2").shows("6 solutions");
    ui.press("Down Left Left Left 2").shows("3 solutions").press("Right 1").shows("2 solutions");
    ui.press("Up Left 3").shows("Exactly one solution").shows("Easy").shows("Every clue is needed");
    ui.press("Right 4").shows("Any one can go").shows("r2c1");
    ui.press("1").shows("No solution");
}

#[test]
fn the_bench_tells_its_findings_without_colour_too() {
    let mut ui =
        Harness::with_settings(Start::Home, Some(&Settings { theme: ThemeChoice::NoColour, ..Settings::default() }));
    ui.click_on("Puzzles").click_on("Set a puzzle").press("Enter s s s s s").resize(160, 40);
    ui.press("1").shows("Each mark is in some solution");
}

#[test]
fn a_draft_is_kept_played_and_sent_out_under_its_title() {
    let mut ui = on_the_bench();
    ui.press("1 n T e a Tab A n n Enter")
        .shows("Tea by Ann")
        .press("Enter")
        .shows("0:00")
        .press("Esc Esc")
        .shows("GIVENS");
    let link = |ui: &Harness| {
        let screen = ui.app.top::<TypeIn>().unwrap();
        let game = screen.as_set(screen.setting.as_ref().unwrap()).unwrap();
        TextFormat::SudokuPad.write_with(game.start(), game.credits()).unwrap()
    };
    let sent = link(&ui);
    let json = lz_str::decompress_from_base64(sent.split_once("fpuzzles").unwrap().1).unwrap();
    assert!(String::from_utf16_lossy(&json).contains(r#""title":"Tea","author":"Ann""#));
    ui.press("Esc").shows("Tea by Ann  1 clue").press("Enter 5 Esc").shows("Untitled").press("Down Down Enter");
    assert_eq!(link(&ui), sent);
    ui.press("Esc Down d y").lacks("Untitled").shows("Tea by Ann");
}

#[test]
fn a_game_s_puzzle_is_edited_as_a_copy() {
    let mut ui = Harness::new(Start::Home);
    ui.paste(KILLER).press("Alt+e").shows("Exactly one solution").press("# Delete");
    let drafts = ui.store.load::<Draft>().unwrap().being_set();
    assert_eq!(drafts[0].as_ref().unwrap().rules.clues().count(), 7);
    assert_eq!(saved(ui.press("Esc").shows("Your move")), KILLER);
}

#[test]
fn a_5x5_is_cut_into_regions() {
    let mut ui = on_the_bench();
    ui.press("s #").shows("5x5 jigsaw").press("o").shows("Select the 5 cells");
    ui.press("Shift+Right Shift+Right Shift+Down Shift+Left o");
    let line = crate::formats::puzzle_line::write_rules(&board(&ui).rules);
    assert_eq!(line, " regions=1112221122333334444455555");
}
