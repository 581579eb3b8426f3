//! Puzzles with clues: their words as people save them, their links, and Solo's ids.

use serde_json::{Value, json};

use super::*;
use crate::board::{Cell, Digit, Digits};
use crate::formats::{Credits, Setter, TextFormat, pad_link};

const CLUES: &str = "cage=3:r1c1,r1c2 cage=r5c5,r5c6,r6c6 thermo=r2c1,r2c2,r3c3 arrow=r4c1,r4c2,r4c3 white=r1c5,r1c6 \
                     black=r2c5,r2c6 x=r3c5,r3c6 v=r6c1,r6c2 whisper=r5c1,r5c2,r5c3 renban=r4c4,r4c5,r4c6 \
                     even=r1c4,r2c4 odd=r6c4";

fn cells() -> String {
    format!("1{}", ".".repeat(35))
}

fn line() -> String {
    format!("{} {CLUES}", cells())
}

fn titled(title: &str) -> Credits<'_> {
    Credits { title: Some(title), setter: None }
}

fn setter(text: &str) -> Setter {
    entry(text).preface.unwrap().setter.unwrap()
}

fn f_puzzles() -> Value {
    let mut puzzle = pad_link::to_json(&puzzle_line::read(&line()).unwrap(), titled("Tea")).unwrap();
    puzzle["author"] = "Tests".into();
    puzzle
}

/// A link to the puzzle with every clue, and one field more or changed.
fn link_with(key: &str, value: Value) -> String {
    let mut puzzle = f_puzzles();
    puzzle[key] = value;
    format!("https://f-puzzles.com/?load={}", pack(&puzzle.to_string()))
}

/// A 4x4 in SudokuPad's shorthand, with more fields.
fn shorthand(more: &str) -> String {
    let boxes =
        "[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]";
    format!("{{id:'a',cs:50,ce:[[{{v:1}},,,],[,,,],[,,,],[,,,{{v:'2'}}]],re:[{boxes}],{more}}}")
}

/// Each holds the puzzle with every clue.
pub fn samples() -> Vec<String> {
    let (line, cells, grid) = (line(), cells(), plain(&cells(), ".", " "));
    let (json, words) = (f_puzzles().to_string(), CLUES.split(' ').collect::<Vec<_>>());
    let data = pack(&json);
    let encoded = data.replace('+', "%2B").replace('/', "%2F").replace('=', "%3D");
    vec![
        line.to_uppercase(),
        format!("id,puzzle,level\n7,\"{line}\",easy"),
        format!("7,{line},12"),
        format!("{cells};\"{CLUES}\";hard"),
        format!("{cells}\t{}", words.join("\t")),
        format!("{cells} {}.", CLUES.replace(',', ", ").replace(':', ": ")),
        format!("{cells}\r\n{}\r\n", words.join("\r\n")),
        format!("> {cells} {}", CLUES.replace(",r4", ",\n> r4")),
        format!("{grid}{}", words.join("\n")),
        format!("{grid}{}", CLUES.replace(",r5", ",\n  r5")),
        format!("Killer 4\n{}\n\n{grid}", words.join("\n")),
        json!({"puzzle": line, "variant": "killer", "clues": 1}).to_string(),
        json!([{"grid": cells, "clues": words}]).to_string(),
        serde_json::to_string_pretty(&f_puzzles()).unwrap(),
        json,
        format!("Try <https://www.f-puzzles.com/?load={data}>, it is fun."),
        format!("sudokupad.app/fpuz{}?setting-nogrid=0", data.trim_end_matches('=')),
        format!("[here](https://app.crackingthecryptic.com/sudoku/?a=1&puzzleid=fpuzzles{encoded}&b=2)"),
        format!("https://app.crackingthecryptic.com/sudoku/fpuzzles{encoded}#top"),
        format!("3,https://beta.sudokupad.app/fpuzzles{data},easy"),
        json!({"url": format!("https://sudokupad.app/fpuzzles{data}")}).to_string(),
        data,
    ]
}

#[test]
fn every_form_keeps_every_clue() {
    for text in samples() {
        assert_eq!(read(&text), [line()], "{text}");
        assert_eq!(read(format!("{OTHER}\n{text}\n\n{OTHER}")), [OTHER, &line(), OTHER], "{text}");
    }
    assert_eq!(read(format!("{}\nClues:\n{CLUES}", plain(&cells(), ".", ""))), [line()]);
    let many = format!("{}{}", cells(), " white=r1c5,r1c6".repeat(200));
    assert_eq!(read(many.replace(' ', "\n")), [many]);
}

#[test]
fn a_line_that_is_broken_anywhere_never_loses_a_clue_in_silence() {
    let line = line();
    for at in 36..line.len() {
        let found = read(format!("{}\n{}", &line[..at], &line[at..]));
        assert!(
            found == [line.as_str()] || found.iter().any(|it| it.starts_with("line")),
            "{}: {found:?}",
            &line[..at]
        );
    }
}

#[test]
fn prose_and_links_are_not_taken_for_clues() {
    assert_eq!(read(format!("Let x=5, A=r1c1,r1c2 and r2c2=r3c3: youtube.com/watch?v=r4t\n{PUZZLE}")), [PUZZLE]);
}

#[test]
fn every_writer_keeps_the_clues_or_names_them() {
    let rules = ["", " variant=anti-king,all-xv box=3x2", " variant=diagonal,anti-knight,disjoint,all-dots"];
    let jigsaw = " variant=non-consecutive regions=111122112222333344334444555566556666 cage=3:r1c1,r1c2";
    let windoku = format!("{} variant=windoku cage=r1c1,r2c2,r3c3,r4c4,r5c5,r6c6,r7c7,r8c8,r9c9", ".".repeat(81));
    for line in rules.map(|more| line() + more).into_iter().chain([cells() + jigsaw, windoku]) {
        let puzzle = puzzle_line::read(&line).unwrap();
        let mut game = puzzle.clone();
        game.place(Cell::new(2).with(Digit::from_index(4)));
        game.restrict(Cell::new(34), Digits::all(3));
        for (format, position) in TextFormat::ALL.into_iter().flat_map(|format| [(format, &puzzle), (format, &game)]) {
            match format.write(position) {
                Ok(text) if format == TextFormat::SudokuPad || format.omits(position, Credits::default()).is_none() => {
                    assert_eq!(positions(&text), std::slice::from_ref(position), "{text}")
                }
                Ok(text) => assert_eq!(positions(&text)[0].rules(), position.rules(), "{text}"),
                Err(fault) => {
                    assert!(matches!(format, TextFormat::Library | TextFormat::Link), "{fault}");
                    assert!(fault.to_string().contains("cage"), "{fault}");
                }
            }
        }
        let back = entry(&TextFormat::SudokuPad.write_with(&game, titled("Tom’s 🧩")).unwrap());
        assert_eq!(back.title.as_deref(), Some("Tom’s 🧩"));
    }
    let dotted = puzzle_line::read(&format!("{} variant=non-consecutive", line())).unwrap();
    assert!(TextFormat::SudokuPad.write(&dotted).unwrap_err().to_string().contains("non-consecutive"));
}

#[test]
fn f_puzzles_cells_have_givens_entries_and_two_kinds_of_marks() {
    let with = |first: Value| {
        let empty = json!([{}, {}, {}, {}]);
        entry(&json!({"size": 4, "grid": [first, empty, empty, empty]}).to_string())
    };
    let values =
        |position: &Position, cell| position.candidates(Cell::new(cell)).iter().map(Digit::value).collect::<Vec<_>>();
    let (given, notes) = (json!({"value": 1, "given": true}), json!({"centerPencilMarks": [3]}));
    let played = with(json!([given, {"value": 2}, notes, {}]));
    assert_eq!(played.preface.as_ref().unwrap().notes, [Cell::new(2).with(Digit::from_index(2))]);
    let game = played.into_position().unwrap();
    assert_eq!(
        (game.given(Cell::new(1)), game.value(Cell::new(1)), values(&game, 2)),
        (None, Digit::new(2), vec![3, 4])
    );
    let set = with(json!([given, {"givenPencilMarks": [2, 4]}, notes, {}])).into_position().unwrap();
    assert_eq!([values(&set, 1), values(&set, 2)], [vec![2, 4], vec![2, 3, 4]]);
    let clashing = with(json!([given, {"value": 1}, {}, {}]));
    assert_eq!(clashing.preface.as_ref().unwrap().hidden, [Cell::new(1).with(Digit::from_index(0))]);
    assert_eq!(clashing.into_position().unwrap().values().flatten().count(), 1);
}

#[test]
fn sudokupads_own_json_is_read_in_full_and_in_short() {
    let cages = r#"ca:[{v:'title: It\'s "so"'},{v:'author: Tests'},{ce:[[0,1],[0,2]],v:'5'},{unique:t,sum:3,ce:[[2,0],[2,1]]}]"#;
    let short = shorthand(&format!("{cages},global:['antiking'],c:#F,c2:00ff00"));
    let wanted = "1..............2 variant=anti-king cage=5:r1c2,r1c3 cage=3:r3c1,r3c2";
    for text in [format!("https://sudokupad.app/scl{}", pack(&short)), short] {
        assert_eq!(read(&text), [wanted]);
        assert_eq!(entry(&text).title.as_deref(), Some(r#"It's "so" by Tests"#));
    }
    let rows = [[0, 1, 2, 4], [3, 5, 6, 7], [8, 9, 12, 13], [10, 11, 14, 15]];
    let full = json!({
        "cells": vec![[json!({}), json!({}), json!({}), json!({})]; 4],
        "regions": rows.map(|region| region.map(|cell| [cell / 4, cell % 4])),
        "cages": [{"cells": [[0, 0], [1, 1], [2, 2], [3, 3]]}, {"cells": [[0, 3], [1, 2], [2, 1], [3, 0]], "sum": 10}],
        "metadata": {"title": "Untitled", "author": "Unknown", "rules": "Normal sudoku rules apply."},
    });
    let link = format!("sudokupad.app/ctc{}", pack(&full.to_string()));
    assert_eq!(read(&link), ["................ variant=diagonal regions=1112122233443344"]);
    assert_eq!(entry(&link).title, None);
}

#[test]
fn prose_is_kept_as_plain_text_and_what_is_not_understood_is_named() {
    let link = link_with("ruleset", "Blue is\teven.\r\n\n\u{1b}[2JRed is odd.".into());
    assert_eq!(setter(&link).prose.unwrap(), "Blue is even.\n?[2JRed is odd.");
    assert_eq!(entry(&link).title.as_deref(), Some("Tea by Tests"));
    assert_eq!(setter(&link_with("ruleset", "word ".repeat(9000).into())).prose.unwrap().len(), 10_003);
    for (text, what) in [
        (link_with("newrule", true.into()), "\"newrule\""),
        (shorthand("global:['antiqueen']"), "\"antiqueen\""),
        (shorthand("global:['antixv'],o:[{ct:[0.5,1],te:'X'}]"), "negative:xv"),
        (link_with("sandwichsum", json!([{"cell": "R0C1"}])), "clues that have no number"),
    ] {
        assert!(setter(&text).left_out.concat().contains(what), "{what}");
    }
}

#[test]
fn what_we_lack_and_what_cannot_be_are_named() {
    let pair = |value: Value| json!([{"cells": ["R1C1", "R1C2"], "lines": [["R1C1", "R1C2"]], "value": value}]);
    let whole = link_with("solution", json!([]));
    let cases = [
        (link_with("sandwichsum", json!([{"cell": "R0C0", "value": 5}])), "first two cells of a row"),
        (link_with("sandwichsum", json!([{"cell": "R0C1", "value": 1}])), "no digits meet it"),
        (link_with("cage", pair("FOW".into())), "fog of war"),
        (link_with("killercage", pair(30.into())), "its sum is 30"),
        (link_with("odd", json!([{"cell": "R7C1"}])), "r7c1, off the 6x6 board"),
        (link_with("size", 1_000_000_000_000_u64.into()), "size is not that of its 6 rows"),
        (shorthand("").replace(",[3,3]]]", "]]").replace(",}", "}"), "no box or region"),
        (whole[..whole.len() / 2].to_owned(), "cut short"),
        (format!("sudokupad.app/scl{}", pack(&"[".repeat(5000))), "no f-puzzles or SudokuPad puzzle"),
        (
            "https://sudokupad.app/scl4abc9".to_owned(),
            "curl -sL https://sudokupad.app/api/puzzle/scl4abc9 | pencilmark play -",
        ),
        ("https://sudokupad.app/a$HOME;b".to_owned(), "ask for the long link"),
        ("https://sudokupad.app/fpuzzlesN4IgzglgXgpiBcBOANCA".to_owned(), "cut short"),
        ("https://f-puzzles.com/?id=y4abc9".to_owned(), "short link"),
        (format!("{} squiggle=r1c1,r2c2", cells()), "\"squiggle=r1c1,r2c2\" is not a rule"),
        (format!("{} cage=3:r1c1,r1x2", cells()), "\"r1x2\" is not a cell"),
        (json!({"puzzle": PUZZLE, "cages": [{"sum": 3, "cells": [0, 1]}]}).to_string(), "the cages of this JSON"),
        ("3x3k#1234".to_owned(), "random seed"),
    ];
    for (text, cause) in cases {
        let found = read(&text);
        assert!(found.len() == 1 && found[0].starts_with("line 1") && found[0].contains(cause), "{cause}: {found:?}");
    }
    let list = read(format!("sudokupad.app/abc123\n{whole}\nsudokupad.app/def456"));
    assert!(list.len() == 3 && list[0].contains("short") && list[2].contains("short"), "{list:?}");
}

#[test]
fn data_that_unpacks_past_the_limit_is_refused_unread() {
    let padded = |spaces| format!("f-puzzles.com/?load={}", pack(&format!("{}{}", f_puzzles(), " ".repeat(spaces))));
    let room = (1 << 20) - f_puzzles().to_string().len();
    assert_eq!(read(padded(room)), [line()]);
    assert!(read(padded(room + 1))[0].contains("limit of 1 MiB"));

    // A letter, and then each phrase one longer than the last: 20 thousand million letters in all.
    let codes = [(0, 2), (97, 8)].into_iter().chain((4..200_000_u32).map(|code| (code, code.ilog2() + 1)));
    let bits: Vec<u32> = codes.flat_map(|(code, width)| (0..width).map(move |place| code >> place & 1)).collect();
    let alphabet: Vec<char> = ('A'..='Z').chain('a'..='z').chain('0'..='9').chain(['+', '/']).collect();
    let bomb: String = bits.chunks(6).map(|six| alphabet[six.iter().fold(0, |n, bit| n * 2 + bit) as usize]).collect();
    assert!(read(format!("f-puzzles.com/?load={bomb}"))[0].contains("limit of 1 MiB"));
}

#[test]
fn solo_ids_have_cages_and_regions() {
    // Dominoes across the top three rows, and one cage for the last.
    let cages = "cage=3:r1c1,r1c2 cage=7:r1c3,r1c4 cage=7:r2c1,r2c2 cage=3:r2c3,r2c4 cage=3:r3c1,r3c2 cage=7:r3c3,r3c4 \
                 cage=10:r4c1,r4c2,r4c3,r4c4";
    let killer = "1o,abbd____________,3a7a7a3a3a7a10c";
    assert_eq!(read(format!("2x2k:{killer}")), [format!("1............... {cages}")]);
    assert_eq!(read(format!("2x2xkdu:{killer}")), [format!("1............... variant=diagonal {cages}")]);
    // Each row is a region: 30 open sides, which Solo writes as 25 and 5, and would read as 26 and 4.
    let rows: String = (1..=6).map(|row: usize| row.to_string().repeat(6)).collect();
    for walls in ["ze", "zd"] {
        let id = format!("6j:1zi,{walls}{}", "_".repeat(30));
        assert_eq!(read(id), [format!("{} regions={rows}", cells())]);
    }
    let both = read(format!("4jk:p,l{},abbd____________,3a7a7a3a3a7a10c", "_".repeat(12)));
    assert_eq!(both, [format!("................ regions=1111222233334444 {cages}")]);
    assert!(read(format!("2x2k:{}", killer.replace("10c", "d")))[0].contains("r4c1 in this Solo id has 0 sums"));
}
