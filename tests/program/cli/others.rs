//! The commands that take no puzzle, and the screens' refusal of a pipe.

use serde_json::json;

use super::*;

#[test]
fn what_cannot_be_played_is_refused_with_its_cause() {
    let folder = Folder::new();
    folder.run("").refuses("needs a terminal");
    folder.run(&format!("play {EASY}")).refuses("needs a terminal");
    for (first, cause) in [("1", "clash"), ("4", "no solution")] {
        let run = folder.run(&format!("play {}", EASY.replacen('.', first, 1)));
        assert!(run.code == Some(1) && run.errors.contains(cause), "{run:?}");
    }
    assert_eq!(folder.run("saves").exits(0), "");
}

#[test]
fn techniques_are_listed_simplest_first() {
    assert_eq!(run("techniques").lines(0)[0], "full-house           easy     1.0  Full House");
    let first = json!({"id": "full-house", "level": "easy", "name": "Full House", "rating": 1.0});
    assert_eq!(run("techniques --json").json(0)[0], first);
    for listing in ["techniques", "learn"] {
        assert!(run(listing).lines(0).iter().any(|line| line.starts_with("innie-outie-difference ")), "{listing}");
    }
}

#[test]
fn learn_lists_the_lessons_with_their_questions() {
    assert_eq!(run("learn").lines(0)[0], "rules                  First steps          unread  The rules");
    let x_wing = json!({"id": "x-wing", "title": "X-Wing", "chapter": "Fish", "questions": 3, "read": false, "teaches": ["x-wing"]});
    assert_eq!(run("learn x-wing --json").json(0), [x_wing]);
    let folder = Folder::new()
        .with("data/progress.json", r#"{"format": "pencilmark-progress", "version": 1, "lessons_read": ["rules"]}"#);
    assert_eq!(folder.run("learn --json").json(0)[0]["read"], true);
    run("learn y-wing").refuses("no such lesson");
}

#[test]
fn saves_lists_the_games_and_names_a_damaged_one() {
    let none = run("saves");
    assert!(none.errors.starts_with("No saved games in ") && none.exits(0).is_empty());
    let folder = Folder::new().with("data/saves/done.json", include_str!("../../../saves/solved.json"));
    assert_eq!(folder.run("saves --json").json(0)[0]["solved"], true);
    assert_eq!(folder.run("saves --data-dir elsewhere").exits(0), "");
    let damaged = folder.with("data/saves/torn.json", "{").run("saves");
    assert!(damaged.errors.contains("torn.json"), "{damaged:?}");
    assert_eq!(damaged.lines(1).len(), 1);
}

#[test]
#[cfg(unix)]
fn saves_keeps_names_and_damage_as_text() {
    let damaged = include_str!("../../../saves/solved.json").replacen("\"puzzle\": \"", "\"puzzle\": \"\\u001b[2J", 1);
    let folder = Folder::new().with("data/saves/\u{1b}[31m.json", damaged);
    let alone = folder.run("saves");
    assert!(alone.errors.contains("?[31m.json") && !alone.errors.contains("No saved games"), "{alone:?}");
    let both = folder.with("data/saves/\u{1b}[32m.json", include_str!("../../../saves/solved.json")).run("saves");
    assert!(both.out.contains("?[32m.json") && !format!("{}{}", both.out, both.errors).contains('\u{1b}'), "{both:?}");
}

#[test]
fn knights_counts_derives_and_refuses() {
    assert_eq!(run("knights --board 8x8 -k 4").lines(0)[0], "376560");
    assert_eq!(run("knights --piece queen -k 8 --distinct --json").json(0)[0]["count"], "12");
    assert_eq!(run("knights --board 8x8 -k 2,2 --derive --json").json(0)[0]["count"], "2688240");
    assert_eq!(run("knights -k 2 --formula --json").json(0)[0]["denominator"], "2");
    run("knights --piece pawn").refuses("knight");
    assert_eq!(run("knights -k 4 --sequence 3..4").lines(0), ["3 18", "4 412"]);
    assert_eq!(run("knights -k 2 --formula --board mxn").lines(0)[0], "(m^2*n^2 - 9m*n + 12m + 12n - 16) / 2");
    assert_eq!(run("knights --board nxn --derive --json").json(0)[0]["terms"]["a_32"]["valid_from"], 6);
    assert_eq!(run("knights --board 3 --without r2c2 --topology flat -k max --json").json(0)[0]["most"], 4);
    assert_eq!(run("knights --board 3 -k 1 --heat-map --json").json(0)[0]["uses"][1][1], "1");
    assert_eq!(run("knights --challenge 1 --json").json(0)[0]["solved"], false);
    run("knights --without r9c1").refuses("r9c1 is not on");
    run("knights --board 3xn").refuses("--formula");
    run("knights --piece queen --derive").refuses("does not fit queens");
    run("knights --piece queen --board 18 -k 18").refuses("--force");
}

#[test]
fn the_program_describes_itself() {
    assert_eq!(run("--version").lines(0), [concat!("pencilmark ", env!("CARGO_PKG_VERSION"))]);
    assert!(run("--help").exits(0).contains("Exit codes:"));
    assert!(run("completions bash").exits(0).starts_with("_pencilmark() {"));
    assert!(run("man").exits(0).contains(".TH pencilmark 1"));
    assert!(run("man solve").exits(0).contains(".TH pencilmark-solve 1"));
    run("man guess").refuses("there is no command \"guess\"");
    run("completions cmd").refuses("possible values: bash");
    run("guess").refuses("unrecognized subcommand");
}

#[test]
fn keys_shows_the_player_s_own_and_reports_those_that_cannot_stand() {
    let settings = json!({"format": "pencilmark-settings", "version": 1, "keys": {"undo": ["f5"], "redo": ["f"]}});
    let run = Folder::new().with("data/settings.json", settings.to_string()).run("keys --json");
    assert!(run.errors.contains("redo keeps its default keys: f is taken by fill"), "{run:?}");
    let records = run.json(0);
    let keys = |id| &records.iter().find(|record| record["id"] == id).unwrap()["keys"];
    assert_eq!((keys("undo"), keys("redo")), (&json!(["F5"]), &json!(["r"])));
}

#[test]
fn keys_quotes_damaged_settings_as_text() {
    let settings = json!({"format": "pencilmark-settings", "version": 1, "theme": "\u{1b}[2J"});
    let run = Folder::new().with("data/settings.json", settings.to_string()).run("keys");
    assert!(run.errors.contains("?[2J") && !run.errors.contains('\u{1b}'), "{run:?}");
}

#[test]
fn keys_lists_the_commands() {
    assert!(run("keys").exits(0).contains("redo                r                   Redo\n"));
    assert!(run("keys --json").json(0).contains(&json!({"id": "undo", "keys": ["u"], "help": "Undo"})));
}
