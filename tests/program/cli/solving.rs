//! The commands that take puzzles and answer about them.

use serde_json::json;

use super::*;

#[test]
fn solve_reads_an_argument_a_file_or_standard_input() {
    let folder = Folder::new().with("easy.txt", EASY).with("stdin", EASY);
    for input in [EASY, "easy.txt", "-", ""] {
        assert_eq!(folder.run(&format!("solve {input}")).lines(0), [SOLUTION]);
    }
    assert_eq!(folder.run("solve --json").json(0), [json!({"puzzle": EASY, "solution": SOLUTION, "solutions": 1})]);
}

#[test]
fn solve_counts_up_to_the_limit() {
    let error = "the puzzle has several solutions";
    let record = json!({"puzzle": SEVERAL, "solution": null, "solutions": 2, "error": error, "line": 1});
    assert_eq!(pipe(SEVERAL, "solve --json").json(1), [record]);
    assert_eq!(pipe(SEVERAL, "solve --json --limit 1000").json(1)[0]["solutions"], 288);
    assert_eq!(pipe(&format!("{SEVERAL} variant=diagonal"), "solve --json --limit 1000").json(1)[0]["solutions"], 48);
    pipe(EASY, "solve --limit 0").refuses("--limit");
}

#[test]
fn a_bad_puzzle_is_named_by_its_line_and_the_rest_are_solved() {
    let knights = "..1.1........... variant=anti-knight";
    let input = [SEVERAL, UNSOLVABLE, CLASHING, knights, EASY].join("\n");
    let expected = [
        "line 1: the puzzle has several solutions: at least 2",
        "line 2: the puzzle has no solution",
        "line 3: r1c1 and r1c2 clash: both hold 1, and they are in row 1",
        "line 4: r1c3 and r2c1 clash: both hold 1, and they are a knight's move apart",
        SOLUTION,
    ];
    assert_eq!(pipe(&input, "solve").lines(1), expected);
    let record = json!({"error": expected[2], "line": 3, "solution": null, "solutions": 0});
    assert_eq!(pipe(&input, "solve --json").json(1)[2], record);
}

#[test]
fn every_command_refuses_missing_input_and_reports_a_clash() {
    for command in ["solve", "hint", "steps", "explain", "why --cell r1c3 --digit 2", "rate", "convert --to line"] {
        run(command).refuses("no puzzle in the input");
        run(&format!("{command} missing.txt")).refuses("cannot open missing.txt");
        let clashing = pipe(CLASHING, command);
        assert!(format!("{clashing:?}").contains("r1c1 and r1c2 clash") && clashing.code == Some(1), "{clashing:?}");
    }
}

#[test]
fn hint_gives_one_step_as_words_json_or_a_picture() {
    let words = pipe(EASY, "hint").exits(0);
    assert!(words.starts_with("Hidden Single: Box 2 needs a 7.") && words.ends_with("left: r3c6 is 7.\n"), "{words}");
    let step = &pipe(EASY, "hint --json").json(0)[0]["step"];
    assert_eq!([&step["technique"], &step["rating"]], [&json!("hidden-single"), &json!(1.2)]);
    assert_eq!([&step["place"], &step["remove"]], [&json!([[3, 6, 7]]), &json!([])]);
    assert_eq!(step["premises"], json!([{"house": "b2", "digit": 7}]));
}

#[test]
fn steps_lists_only_what_is_asked_for() {
    let steps = &pipe(EASY, "steps --only naked-single --json").json(0)[0]["steps"];
    assert_eq!((steps.as_array().unwrap().len(), &steps[0]["premises"]), (1, &json!([{"cell": [4, 3]}])));
    assert!(pipe(EASY, "steps --only easy").exits(0).contains("left: r4c3 is 9."));
    pipe(EASY, "steps --only guessing").refuses("there is no such technique");
}

#[test]
fn explain_goes_to_the_end_or_says_that_it_cannot() {
    let path = pipe(EASY, "explain").lines(0);
    assert_eq!(path.len(), EASY.matches('.').count());
    assert!(path[0].starts_with("1. Hidden Single: "));
    assert_eq!(pipe(HARD, "explain --json").json(0)[0]["solved"], true);
    let stuck = &pipe(HARD, "explain --only easy --json").json(1)[0];
    assert_eq!([&stuck["solved"], &stuck["error"]], [&json!(false), &json!("no allowed technique applies")]);
}

#[test]
fn why_ends_on_the_candidate_or_says_why_there_is_nothing_to_ask() {
    assert!(pipe(EASY, "why --cell r1c1 --digit 3").exits(0).ends_with("left: r1c1 is 3.\n"));
    assert_eq!(pipe(EASY, "why --cell A1 --digit 1").lines(1), ["line 1: r1c1 cannot be 1: it sees the 1 in r1c5"]);
    assert_eq!(pipe(EASY, "why --cell r1c5 --digit 3").lines(1), ["line 1: r1c5 already holds 1"]);
    assert_eq!(pipe(EASY, "why --cell r9c9 --digit P").lines(1), ["line 1: a 9x9 board has no digit P"]);
    pipe(EASY, "why --cell x --digit 3").refuses("a cell is written r4c5 or E4");
}

#[test]
fn rate_names_the_level_and_the_hardest_technique() {
    assert_eq!(pipe(EASY, "rate").lines(0), [format!("{EASY} # 2.3 easy naked-single")]);
    let rated = &pipe(HARD, "rate --json").json(0)[0];
    assert_eq!([&rated["level"], &rated["hardest"]], ["hard", "skyscraper"]);
    assert_eq!([&rated["rating"], &rated["techniques"]["naked-pair"]], [&json!(4.0), &json!(1)]);
    assert!(pipe(SEVERAL, "rate").exits(1).contains("several solutions"));
}
