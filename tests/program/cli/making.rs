//! The commands that write puzzles.

use serde_json::json;

use super::*;

#[test]
fn generate_depends_on_the_seed_and_not_on_the_threads() {
    assert_eq!(run("generate --level hard --seed 1").lines(0), [HARD]);
    assert_eq!(run("generate --size 4 --seed 1 --json").json(0), [json!({"puzzle": ".4...3....4...2.", "seed": "1"})]);
    let on = |threads| run(&format!("generate --count 8 --seed 2 --threads {threads}")).lines(0);
    assert_eq!((on(1).len(), on(1)), (8, on(3)));
}

#[test]
fn generate_writes_its_rules_so_that_solve_reads_them() {
    for (options, words) in [
        ("--variant windoku,diagonal", " variant=diagonal,windoku\n"),
        ("--size 6 --variant anti-knight", " variant=anti-knight\n"),
        ("--size 6 --variant jigsaw,diagonal", " variant=diagonal regions="),
        ("--box 3x2 --symmetry none", " box=3x2\n"),
    ] {
        let puzzle = run(&format!("generate --seed 1 {options}")).exits(0);
        assert!(puzzle.contains(words), "{puzzle}");
        assert_eq!(pipe(&puzzle, "solve --json").json(0)[0]["solutions"], 1);
    }
}

#[test]
fn generate_says_why_it_cannot() {
    run("generate --size 7").refuses("a 7x7 board has no boxes");
    run("generate --size 10").refuses("there is no 10x10 board");
    run("generate --size 4 --level hard").refuses("its hardest level is easy");
    run("generate --size 6 --variant windoku").refuses("windoku needs a 9x9 board, not 6x6");
    run("generate --variant chaos").refuses("possible values: diagonal, windoku");
    run("generate --variant anti-knight --technique unique-rectangle-1").refuses("which the anti-knight rule forbids");
    run("generate --level hard --technique x-wing").refuses("cannot be used with");
}

#[test]
fn a_drill_is_a_position_where_its_technique_applies() {
    let drills = run("drill x-wing --count 2 --seed 1 --json").json(0);
    assert_eq!((drills.len(), &drills[0]["technique"]), (2, &json!("x-wing")));
    assert!(pipe(drills[0]["position"].as_str().unwrap(), "steps --only x-wing").exits(0).starts_with("X-Wing: "));
    run("drill guessing").refuses("there is no such technique");
}

#[test]
fn convert_writes_what_it_can_read_back() {
    for (format, start) in [
        ("grid", "+-------+"),
        ("csv", "0,0,0,0,1,2,0,0,9\n"),
        ("library", ":0000:x:"),
        ("marks", ""),
        ("link", "https://www.sudokuwiki.org/"),
        ("sudokupad", "https://sudokupad.app/fpuzzles"),
    ] {
        let written = pipe(EASY, &format!("convert --to {format}")).exits(0);
        assert!(written.starts_with(start) && !written.starts_with(EASY), "{written}");
        assert_eq!(pipe(&written, "solve").lines(0), [SOLUTION]);
    }
    let untidy = format!("{} variant=anti-knight,diagonal,diagonal", "0".repeat(16));
    assert_eq!(pipe(&untidy, "convert --to line").lines(0), [format!("{SEVERAL} variant=diagonal,anti-knight")]);
    pipe(EASY, "convert --to doc").refuses("possible values: line, grid");
}

#[test]
fn clues_go_out_as_a_sudokupad_link_and_prose_is_not_dropped_in_silence() {
    let killer = format!("{} cage=3:r1c1,r1c2 thermo=r2c1,r2c2,r2c3", ".".repeat(16));
    let link = pipe(&killer, "convert --to link").exits(0);
    assert!(link.starts_with("https://sudokupad.app/"), "{link}");
    assert_eq!(pipe(&link, "convert --to line").lines(0), [killer]);
    let rows = ["[{},{},{},{}]"; 4].join(",");
    let said = pipe(&format!(r#"{{"size":4,"grid":[{rows}],"ruleset":"Blue is even."}}"#), "convert --to line");
    assert!(said.errors.contains("does not hold the setter's rules"));
    assert_eq!(said.lines(0), [SEVERAL]);
}

#[test]
fn solve_looks_past_a_wrong_entry_in_a_hand_set_puzzle() {
    let mut cells: Vec<String> = EASY
        .chars()
        .map(|c| if c == '.' { "{}".to_owned() } else { format!(r#"{{"value":{c},"given":true}}"#) })
        .collect();
    for digit in 1..=9 {
        cells[0] = format!(r#"{{"value":{digit}}}"#);
        let rows: Vec<_> = cells.chunks(9).map(|row| format!("[{}]", row.join(","))).collect();
        assert_eq!(pipe(&format!(r#"{{"size":9,"grid":[{}]}}"#, rows.join(",")), "solve").lines(0), [SOLUTION]);
    }
}

#[test]
fn a_web_address_is_not_taken_for_a_file() {
    for address in ["https://example.org/sudoku/12", "example.org/daily"] {
        assert!(run(&format!("solve {address}")).exits(1).contains("this link holds no puzzle"));
    }
}

#[test]
fn a_pdf_warns_of_letters_that_its_font_lacks() {
    assert_eq!(pipe(&format!("Tom’s café\n{EASY}"), "convert --to pdf").errors, "");
    let warned = pipe(&format!("Łódź\n{EASY}"), "convert --to pdf");
    assert!(warned.errors.contains("line 2: the PDF's font lacks \"Łź\"") && warned.code == Some(0), "{warned:?}");
}

#[test]
fn convert_replaces_a_file_only_when_it_has_something_to_write() {
    let folder = Folder::new().with("easy.txt", EASY).with("out.pdf", "old");
    folder.run("convert missing.txt --to pdf -o out.pdf").refuses("cannot open missing.txt");
    assert_eq!(folder.read("out.pdf"), "old");
    assert_eq!(folder.run("convert easy.txt --to pdf --solutions -o out.pdf").exits(0), "");
    assert!(folder.read("out.pdf").starts_with("%PDF-"));
}

#[test]
fn convert_never_replaces_an_input_that_it_could_not_read_whole() {
    let mine = format!("{EASY}\n{}\n{HARD}\n", &EASY[1..]);
    let folder = Folder::new().with("stdin", &mine).with("other.txt", "old");
    for input in ["stdin", "./stdin", "-", ""] {
        let run = folder.run(&format!("convert {input} --to line -o stdin"));
        assert!(run.errors.contains("stdin is left as it was"), "{run:?}");
        assert_eq!((run.exits(1), folder.read("stdin")), (String::new(), mine.clone()));
    }
    folder.run("convert stdin --to line -o other.txt").exits(1);
    assert_eq!(folder.read("other.txt"), format!("{EASY}\n{HARD}\n"));
    folder.run("convert other.txt --to grid -o other.txt").exits(0);
    assert_eq!(folder.run("convert other.txt --to line").lines(0), [EASY, HARD]);
}
