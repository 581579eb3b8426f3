//! What cannot be read names its line and its cause, and costs only itself.

use super::*;

#[test]
fn a_fault_names_its_line_and_cause() {
    let (grid, csv) = (plain(PUZZLE, ".", ""), plain(PUZZLE, "", ","));
    let sparse = format!("{0}1,,,,,,,,\n{1},,,,,,,,2\n{0}", ",,,,,,,,\n", ",,,,,,,,\n".repeat(6));
    let cases = [
        (format!("Title\n{}", &PUZZLE[1..]), "line 2: found 80 cells"),
        (format!("{},{SOLUTION}", &PUZZLE[1..]), "line 1: found 80 cells"),
        (format!("{}.", &PUZZLE.replace('.', "0")[1..]), "line 1: found 80 cells"),
        (PUZZLE.replacen('.', "O", 1), "line 1: r1c1 holds \"O\""),
        (PUZZLE.replacen('.', "8", 1), "line 1: r1c1 and r1c2 clash"),
        (format!("{PUZZLE} variant=killer"), "\"killer\" is not supported"),
        (format!("{PUZZLE}\nvariant=diagonal"), "line 2: these rules belong to no puzzle"),
        ("3x3k:zzzc,_a__aaa,6_10a14".to_owned(), "do not fit a 9x9 board"),
        (grid.replace("9...1...4", "9...1..4"), "line 5: this row has 8 cells"),
        (grid.replace(".85.64..3", ".85.64...3"), "line 1: this row has 10 cells"),
        (grid.replace("9...1...4", "9..o1...4"), "line 5: r5c4 holds \"o\""),
        (grid.replace("9...1...4\n", ""), "line 1: found 8 rows of 9"),
        (format!("{grid}..7......\n"), "line 1: found 10 rows of 9"),
        (csv.replace("9,,,,1", "9,,,,12"), "line 5: r5c5 holds \"12\""),
        (csv.replace("9,,,,1", "9,,,,1.5"), "line 5: r5c5 holds \"1.5\""),
        (csv.replace("9,,,,1", "9,,,,,1"), "line 5: this row has 10 cells"),
        (csv.replace("9,,,,1", "9,,#DIV/0!,,1"), "line 5: r5c3 holds"),
        (rows(PUZZLE, ".", "", |_, row| format!("{row}   {row}")), "line 1: found 9 rows of 18 cells"),
        (sparse, "cannot tell which blank rows"),
        (format!("{grid}I017"), "line 10: r1c2 is filled twice"),
        (format!("{grid}I995"), "line 10: \"I995\" cannot be read"),
        (format!("<opensudoku>\n<game data=\"{}\"/></opensudoku>", &PUZZLE[2..]), "line 2: found 79 cells"),
        (format!("<opensudoku>\n<game data=\"{PUZZLE}\"/>\n<game da"), "line 3: the XML is broken"),
        ("1".repeat(2 << 20), "stopped: line 1 is longer than the limit"),
        (format!("<opensudoku>{}", "<a>".repeat(100)), "nested deeper than the limit"),
        ("[".repeat(100), "nested deeper than the limit"),
        ("PK\u{3}\u{4}".to_owned(), "save a spreadsheet as CSV"),
    ];
    let wrong = cases.iter().filter(|(text, cause)| {
        let faults: Vec<_> = read(text).into_iter().filter(|entry| entry != PUZZLE).collect();
        faults.len() != 1 || !faults[0].contains(cause)
    });
    let report: String =
        wrong.map(|(text, cause)| format!("{text:.300}\nwanted {cause}: {:?}\n\n", read(text))).collect();
    assert!(report.is_empty(), "{report}");
}

#[test]
fn a_damaged_puzzle_costs_only_itself_and_is_never_skipped() {
    let forms: [fn(&str) -> String; 8] = [
        |puzzle| format!("{puzzle}\n"),
        |puzzle| format!("17,{puzzle},4.5\n"),
        |puzzle| plain(puzzle, ".", "") + "\n",
        |puzzle| plain(puzzle, "0", ""),
        |puzzle| format!("Grid 01\n{}", plain(puzzle, "0", "")),
        |puzzle| banded(puzzle, ".", " ", "") + "\n",
        |puzzle| banded(puzzle, ".", " ", "------+------+------") + "\n",
        |puzzle| plain(puzzle, "0", ",") + "\n",
    ];
    for form in forms {
        let text = form(PUZZLE);
        let cells = text.char_indices().skip(8).filter(|&(_, c)| c == '.' || c == '0').map(|(at, _)| at).take(50);
        for (at, damage) in cells.flat_map(|at| ["", "k", "00"].map(|damage| (at, damage))) {
            let damaged = format!("{}{damage}{}", &text[..at], &text[at + 1..]);
            let found = read([form(OTHER), damaged.clone(), form(OTHER)].concat());
            // An empty field is a blank, and so is 00 between separators.
            let is_reported = found.len() == 3 && (found[1].starts_with("line") || found[1] == PUZZLE);
            assert!(is_reported && found[0] == OTHER && found[2] == OTHER, "{damaged}{found:#?}");
        }
    }
}

#[test]
fn a_lost_row_costs_only_its_grid() {
    for form in [|puzzle| plain(puzzle, ".", "") + "\n", |puzzle| banded(puzzle, ".", " ", "") + "\n"] {
        let text: String = form(PUZZLE);
        for row in text.lines().filter(|row| !row.is_empty()) {
            let found = read([form(OTHER), text.replacen(&format!("{row}\n"), "", 1), form(OTHER)].concat());
            assert!(found.len() == 3 && found[1].contains("8 rows") && found[2] == OTHER, "{row}: {found:#?}");
        }
    }
}

#[test]
fn a_bad_line_among_small_puzzles_costs_only_itself() {
    let small = "1..4.3......4..2\n";
    for bad in ["1..4.3......4..\n", "1..4.3......4..5\n"] {
        let found = read([small, small, bad, &small.repeat(20)].concat());
        assert!(found.len() == 23 && found[2].starts_with("line 3"), "{found:#?}");
    }
}

#[test]
fn titles_lose_their_control_characters() {
    let text = format!("Nice \u{1b}]0 owned\u{7} \u{9b}one\n{PUZZLE}");
    assert_eq!(entry(&text).title.as_deref(), Some("Nice ?]0 owned? ?one"));
}
