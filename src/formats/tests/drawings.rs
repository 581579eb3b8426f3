//! What setters draw: kept as drawn, and taken for a rule only where that explains the whole puzzle.

use serde_json::{Value, json};

use super::*;
use crate::board::{Position, Rule};
use crate::formats::{Credits, Fault, TextFormat, svg};
use crate::picture::page;

/// A 4x4 in SudokuPad's own form, where the 1s and the 2s of the first two columns could be swapped.
fn read_with(more: Value) -> Result<Position, Fault> {
    let cell = |symbol: char| symbol.to_digit(10).map_or(json!({}), |value| json!({"value": value}));
    let cells: Vec<Value> = "..343412..434321".chars().map(cell).collect();
    let region = |first: usize| [0, 1, 4, 5].map(|step| [(first + step) / 4, (first + step) % 4]);
    let mut puzzle = json!({"cells": cells.chunks(4).collect::<Vec<_>>(), "regions": ([0, 2, 8, 10].map(region))});
    puzzle.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    entry(&puzzle.to_string()).into_position()
}

fn thermometer(solution: &str) -> Value {
    json!({
        "lines": [{"wayPoints": [[0.5, 0.5], [0.5, 1.5]], "color": "#CFCFCF", "thickness": 21}],
        "underlays": [{"center": [0.5, 0.5], "width": 0.8, "height": 0.8, "rounded": true, "backgroundColor": "#CFCFCF"}],
        "metadata": {"solution": solution},
    })
}

fn rules_of(puzzle: &Position) -> Vec<Rule> {
    puzzle.rules().shape().rules_in_use()
}

#[test]
fn a_drawing_is_taken_unasked_only_if_the_puzzle_is_then_understood() {
    assert_eq!(rules_of(&read_with(thermometer("1234341221434321")).unwrap()), [Rule::Thermo]);
    let falling = read_with(thermometer("2134341212434321")).unwrap();
    assert_eq!((rules_of(&falling), falling.rules().shape().unnamed().count()), (Vec::new(), 2));
}

#[test]
fn prose_alone_sets_no_rule() {
    let words = json!({"metadata": {"rules": "Digits rise along the thermometer. Anti-knight rules apply."}});
    assert_eq!(rules_of(&read_with(words).unwrap()), []);
}

#[test]
fn drawings_go_out_in_a_link_and_come_back() {
    let mut fields = thermometer("2134341212434321");
    fields["overlays"] = json!([{"center": [2, 1], "width": 0.3, "height": 0.3, "text": "A", "borderColor": "#f00"}]);
    fields["arrows"] = json!([{"wayPoints": [[3.5, 0.5], [3.5, 2.5]], "color": "#00f", "thickness": 4}]);
    let puzzle = read_with(fields).unwrap();
    let link = TextFormat::SudokuPad.write_with(&puzzle, Credits::default()).unwrap();
    let again = entry(&link).into_position().unwrap();
    let (before, after) = (&puzzle.rules().shape().sketches, &again.rules().shape().sketches);
    assert_eq!((before.len(), after.len()), (5, 5));
    assert!(before.iter().all(|sketch| after.iter().any(|other| other.form == sketch.form)), "{after:?}");
}

#[test]
fn a_drawing_s_text_stays_text() {
    let puzzle = read_with(json!({"overlays": [{"center": [2, 1], "text": "<b>\u{1b}[2J&"}]})).unwrap();
    let written = svg::write(&page::position(&puzzle, None), "");
    assert!(written.contains("&lt;b&gt;") && !written.contains("<b>") && !written.contains('\u{1b}'));
}

#[test]
fn too_much_drawing_is_refused_with_its_limit() {
    let text = |text: String, centre: [f64; 2]| json!({"center": centre, "text": text});
    for (overlays, limit) in [
        (vec![text("x".into(), [1.0, 1.0]); 1001], "more than 1000 drawings"),
        (vec![text("x".repeat(101), [1.0, 1.0])], "over 100 characters"),
        (vec![text("x".into(), [1e30, 1.0])], "more than 4 cells off the board"),
    ] {
        let fault = read_with(json!({"overlays": overlays})).unwrap_err().to_string();
        assert!(fault.contains(limit), "{fault}");
    }
}
