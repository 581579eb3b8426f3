//! Games whose setter has rules that we cannot read, and games that come with notes.

use serde_json::{Value, json};

use crate::tui::Start;
use crate::tui::harness::Harness;

/// A 4x4 whose rules are in words. Its solution has 1 2 3 4 on top.
fn opened(cells: &str, more: Value) -> Harness {
    let cell = |symbol: char| symbol.to_digit(10).map_or(json!({}), |value| json!({"value": value, "given": true}));
    let cells: Vec<Value> = cells.chars().map(cell).collect();
    let mut puzzle = json!({"size": 4, "grid": cells.chunks(4).collect::<Vec<_>>(), "ruleset": "Cages {lie}."});
    puzzle.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    let mut ui = Harness::new(Start::Home);
    ui.paste(&puzzle.to_string());
    ui
}

const SOLUTION: &str = "1234341221434321";
/// The 1s and the 2s of the first two columns could be swapped.
const TWO_WAYS: &str = "..343412..434321";

#[test]
fn a_puzzle_that_is_understood_opens_with_no_warning_and_its_rules_a_key_away() {
    opened(".234341221434321", json!({})).shows("Your move").lacks("Cages").press("R").shows("Cages {lie}.");
}

#[test]
fn check_and_the_finish_go_by_the_setters_solution() {
    let mut ui = opened(TWO_WAYS, json!({"solution": SOLUTION}));
    ui.shows("Cages {lie}.").press("Enter t").shows("setter's own rule").press("2 c").shows("goes by the setter's");
    ui.press("Right 1 Down Down 2 Left 1").shows("Not the setter's").lacks("Solved");
    ui.press("2 Right 1 Up Up 2 Left 1").shows("Solved").press("v").shows("cannot judge");
}

#[test]
fn with_no_solution_to_go_by_nothing_is_called_right() {
    let mut ui = opened(TWO_WAYS, json!({}));
    ui.press("Enter 2 c").shows("Nothing clashes").lacks("right");
    ui.press("Right 1 Down Down 2 Left 1").shows("The board is full").lacks("Solved");
}

#[test]
fn a_changed_rule_gives_no_hint_and_no_clash_and_is_saved() {
    let cage = json!([{"cells": ["R1C1", "R1C2"], "value": "4"}]);
    let mut ui = opened(TWO_WAYS, json!({"solution": SOLUTION, "killercage": cage}));
    ui.press("Enter t").shows("No hint").press("1 Right 2").lacks("clash").press("c").shows("all agrees");
    let game = ui.store.resume(&ui.saved().id).unwrap().game;
    assert_eq!((game.rules_in_words(), game.rules().shape().drawn.len()), ("Cages {lie}.".to_owned(), 1));
    assert!(game.setter.is_some_and(|setter| setter.changes_rules && setter.solution_line().unwrap() == SOLUTION));
}

#[test]
fn a_note_that_came_with_a_game_is_no_mistake() {
    let mut rows = vec![[json!({}), json!({}), json!({}), json!({})]; 4];
    for (at, digit) in SOLUTION.chars().enumerate().skip(2) {
        rows[at / 4][at % 4] = json!({"value": digit.to_string(), "given": true});
    }
    rows[0][0] = json!({"centerPencilMarks": [2]});
    let mut ui = opened(TWO_WAYS, json!({"grid": rows}));
    ui.press("c").shows("All is right");
    assert_eq!(ui.saved().sheet.marks().count(), 1);
}

/// With a drawn line that no likely rule would make fully understood.
fn with_a_line(more: Value) -> Harness {
    let line = json!([{"lines": [["R1C1", "R1C2"]], "outlineC": "#67F067", "width": 0.3}]);
    let mut fields = json!({"line": line, "ruleset": "Green lines are special."});
    fields.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    opened(TWO_WAYS, fields)
}

#[test]
fn a_drawing_is_named_and_the_name_is_saved_and_taken_back() {
    let mut ui = with_a_line(json!({"solution": SOLUTION}));
    ui.press("Enter 1 L").shows("The green lines are:").press("Enter").shows("The green lines are");
    let game = ui.saved_game();
    assert_eq!((game.rules().clues().count(), game.rules().shape().unnamed().count(), game.played()), (1, 0, 1));
    ui.press("L").click_on("Only drawings").press("Enter");
    let game = ui.saved_game();
    assert_eq!((game.rules().clues().count(), game.rules().shape().unnamed().count(), game.played()), (0, 1, 1));
}

#[test]
fn a_drawing_stays_on_the_bench_until_it_is_deleted() {
    let mut ui = with_a_line(json!({}));
    let drawings = |ui: &Harness| {
        let drafts = ui.store.load::<crate::store::Draft>().unwrap().being_set();
        drafts[0].as_ref().unwrap().rules.shape().sketches.len()
    };
    assert_eq!(drawings(ui.press("Enter Alt+e").shows("2 solutions").press("n x Enter")), 1);
    assert_eq!(drawings(ui.press("# / 1 1 Delete")), 0);
}
