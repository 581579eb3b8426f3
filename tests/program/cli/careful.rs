//! No verdict that the puzzle does not bear out, and no file that loses part of itself.

use serde_json::json;

use super::*;

/// A puzzle in f-puzzles' JSON, with rules in words and more fields.
fn hand_set(cells: &str, more: Value) -> String {
    let cell = |symbol: char| symbol.to_digit(10).map_or(json!({}), |value| json!({"value": value, "given": true}));
    let cells: Vec<Value> = cells.chars().map(cell).collect();
    let mut puzzle = json!({"size": 9, "grid": cells.chunks(9).collect::<Vec<_>>(), "ruleset": "Cages lie."});
    puzzle.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    puzzle.to_string()
}

fn save() -> String {
    let moves = json!([{"ms": 1, "do": "enter", "cells": [[1, 1]], "digit": 4, "clear_peers": true}]);
    json!({"format": "pencilmark-save", "version": 1, "puzzle": EASY, "elapsed_ms": 1, "played": 1, "moves": moves})
        .to_string()
}

#[test]
fn only_a_puzzle_that_is_fully_understood_gets_a_solution() {
    let (sparse, cage) = (EASY.replace(['1', '2'], "."), json!([{"cells": ["R1C1", "R1C2"], "value": "8"}]));
    let cases = [
        (hand_set(EASY, json!({"solution": SOLUTION})), "fully"),
        (hand_set(&sparse, json!({"solution": SOLUTION})), "partly"),
        (hand_set(&sparse, json!({})), "partly"),
        (hand_set(EASY, json!({"solution": SOLUTION, "killercage": cage})), "no"),
        (hand_set(EASY, json!({"killercage": cage})), "no"),
    ];
    for (text, understood) in cases {
        let link = pipe(&text, "convert --to link").exits(0);
        for input in [&text, &link] {
            let code = i32::from(understood != "fully");
            let [solved, rated, hinted] = ["solve", "rate", "hint"].map(|command| {
                let run = pipe(input, &format!("{command} --json"));
                assert_eq!(run.errors, "");
                let record = run.json(code).remove(0);
                assert_eq!((&record["understood"], &record["prose"]), (&json!(understood), &json!("Cages lie.")));
                record
            });
            assert_eq!([&solved["solution"], &rated["rating"]].map(Value::is_null), [code == 1; 2]);
            assert_eq!(hinted["step"].is_null(), understood == "no");
        }
        for format in ["pdf", "svg"] {
            let page = pipe(&text, &format!("convert --to {format}")).exits(0);
            assert!(page.contains("Cages lie.") && !page.contains("add up"), "{format}");
        }
    }
}

#[test]
fn a_save_is_solved_as_it_was_set_and_hinted_as_it_stands() {
    assert_eq!(pipe(&save(), "solve").lines(0), [SOLUTION]);
    assert!(pipe(&save(), "convert --to library").exits(0).starts_with(":0000:x:+4...12"));
    assert!(pipe(&save(), "hint").exits(1).contains("an entry or a removed candidate is wrong"));
}

#[test]
fn a_title_that_names_the_missing_rule_says_how_to_add_it() {
    let line = run("generate --variant diagonal --level hard --seed 1").exits(0);
    assert!(pipe(&format!("Sudoku X\n{}", &line[..81]), "solve").exits(1).contains("add variant=diagonal"));
}

#[test]
fn a_file_is_converted_in_place_only_if_nothing_of_it_is_lost() {
    let lossy = [
        (format!("# mine\n{EASY}\n"), "line"),
        (format!("{EASY} {SOLUTION}\n"), "line"),
        (format!("{EASY}\nhttps://sudokupad.app/k3x9\n"), "line"),
        (format!(":0000:x:+3{}:::\n", &EASY[1..]), "csv"),
        (hand_set(EASY, json!({})), "line"),
        (format!("{EASY}\n"), "pdf"),
    ];
    for ((text, format), input) in lossy.iter().flat_map(|case| [(case, "stdin"), (case, "-")]) {
        let folder = Folder::new().with("stdin", text);
        let run = folder.run(&format!("convert {input} --to {format} -o stdin"));
        assert!(run.code == Some(1) && run.errors.contains("is left as it was"), "{text}: {run:?}");
        assert_eq!(&folder.read("stdin"), text);
    }
    let folder = Folder::new().with("game", format!(":0000:x:+3{}:::\n", &EASY[1..])).with("save", save());
    for format in ["grid", "sudokupad", "library"] {
        folder.run(&format!("convert game --to {format} -o game")).exits(0);
    }
    assert!(folder.read("game").starts_with(":0000:x:+3"));
    folder.run("convert game --to line -o save").refuses("it is a save");
    assert_eq!(folder.read("save"), save());
}

#[cfg(unix)]
#[test]
fn output_goes_through_a_link_and_is_added_to_a_stream() {
    let folder = Folder::new().with("easy", EASY).with("log", "earlier\n");
    let path = |name| folder.0.path().join(name);
    std::os::unix::fs::symlink("target", path("link")).unwrap();
    folder.run("convert easy --to line -o link").exits(0);
    assert!(path("link").is_symlink() && folder.read("target") == format!("{EASY}\n"));
    let mut command = Command::new(env!("CARGO_BIN_EXE_pencilmark"));
    command.args(["convert", EASY, "--to", "line", "-o", "/dev/stdout"]);
    assert!(command.stdout(File::options().append(true).open(path("log")).unwrap()).status().unwrap().success());
    assert_eq!(folder.read("log"), format!("earlier\n{EASY}\n"));
}
