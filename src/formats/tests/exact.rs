//! Other programs' files, most of them with a game in progress.

use super::*;
use crate::board::Cell;
use crate::formats::TextFormat;

/// The cells of `game`, each from a given, the entry, the marked cell or a blank.
fn spell(given: impl Fn(u32) -> String, entry: &str, marked: &str, blank: &str) -> Vec<String> {
    let cell = |(index, symbol): (usize, char)| match index {
        0 => entry.to_owned(),
        12 => marked.to_owned(),
        _ => symbol.to_digit(10).map_or(blank.to_owned(), &given),
    };
    PUZZLE.chars().enumerate().map(cell).collect()
}

fn open_sudoku(version: usize, none: &str, marks: &str) -> String {
    let cells =
        spell(|d| format!("{d}|{none}|0|"), &format!("7|{none}|1|"), &format!("0|{marks}|1|"), &format!("0|{none}|1|"));
    format!(r#"<opensudoku><folder><game data="version: {version}&#10;{}"/></folder></opensudoku>"#, cells.concat())
}

fn ksudoku() -> String {
    let letter = |at: usize| match PUZZLE.as_bytes()[at % 9 * 9 + at / 9] {
        b'.' => '_',
        digit => char::from(digit - b'0' + b'a'),
    };
    format!(
        r#"<!DOCTYPE ksudoku>
        <ksudoku><game had-help="0"><puzzle><graph order="9" type="sudoku" specific-type="Plain"/>
        <values>{}</values><solution>{}</solution></puzzle><history>
        <simple-event index="0" value="9"/><simple-event index="0" value="7"/>
        <complex-event><simple-event index="1" value="6"/><simple-event index="1" value="0"/></complex-event>
        <simple-event index="28" markers="100000000"/><simple-event index="28" markers="010010100"/>
        </history></game></ksudoku>"#,
        (0..81).map(letter).collect::<String>(),
        "b".repeat(81)
    )
}

/// The last move has been undone.
fn solo(moves: &[&str]) -> String {
    let cells = spell(|digit| format!("{digit}_"), "a", "a", "a").concat();
    let state = moves.len().to_string();
    let head = [("SAVEFILE", "Puzzles"), ("GAME", "Solo"), ("CPARAMS", "3x3"), ("DESC", &cells), ("STATEPOS", &state)];
    let records = head.into_iter().chain(moves.iter().map(|&made| ("MOVE", made)));
    records.map(|(key, value)| format!("{key:8}:{}:{value}\n", value.len())).collect()
}

/// Each holds `game`.
pub fn games() -> Vec<String> {
    let game = game();
    let wiki = |code: String| format!("https://www.sudokuwiki.org/sudoku.htm?bd={code}");
    let s9b = format!("S9B{}", spell(|digit| format!("0{digit}"), "0g", "2s", "00").concat());
    let base_32 = game.rules().cells().flat_map(|cell| {
        let code = game.possible(cell).bits() * 2 + u32::from(game.is_given(cell));
        [code / 32, code % 32].map(|value| char::from_digit(value, 32).unwrap())
    });
    let gnome = spell(
        |d| format!(r#""value":{d},"fixed":true"#),
        r#""value":7,"fixed":false"#,
        r#""value":0,"earmarks":[2,5,7]"#,
        "",
    );
    let gnome = gnome.iter().enumerate().filter(|(_, cell)| !cell.is_empty());
    let gnome: Vec<_> = gnome.map(|(at, cell)| format!(r#"{{"position":[{},{}],{cell}}}"#, at / 9, at % 9)).collect();
    let sdx: Vec<_> = spell(|d| d.to_string(), "u7", "257", "123456789").chunks(9).map(|row| row.join(" ")).collect();
    let (grid, marks) = (plain(PUZZLE, ".", ""), TextFormat::Marks.write(&game).unwrap());
    vec![
        wiki(s9b.clone()),
        s9b,
        wiki(base_32.collect()),
        open_sudoku(1, "-", "2,5,7,"),
        open_sudoku(2, "0", "82|"),
        open_sudoku(3, "0", "82"),
        ksudoku(),
        format!("{{\"cells\": [\n{}\n]}}", gnome.join(",\n")),
        solo(&["R0,0,7", "R0,1,6", "R0,1,0", "P3,1,2", "P3,1,9", "P3,1,5", "P3,1,7", "P3,1,9", "R3,0,2"]),
        solo(&["M", "R0,0,7", "P3,1,9", "R3,0,2"]),
        sdx.join("\n"),
        format!("{grid}\n\n7{}\n\n{marks}", &grid[1..]),
        format!("{grid}\nAfter the singles:\n{marks}"),
    ]
}

#[test]
fn every_save_keeps_its_entries_and_marks() {
    for text in games() {
        assert_eq!((positions(&text).len(), with_notes(&text)), (1, game()), "{text}");
        assert_eq!(positions(&format!("{text}\n\nNext\n{text}\n{OTHER}")).len(), 3, "{text}");
    }
}

#[test]
fn a_lone_digit_that_a_peer_lists_is_a_mark() {
    // r1c1 is 7 alone, and r2c1 lists 6 and 7.
    let cells = format!("40{}60{}", "00".repeat(8), "00".repeat(71));
    let position = with_notes(&format!("https://www.sudokuwiki.org/?bd={cells}"));
    assert_eq!((position.value(Cell::new(0)), position.candidates(Cell::new(0)).len()), (None, 1));
}

#[test]
fn grids_are_joined_only_by_marks_that_agree() {
    let (grid, played) = (plain(PUZZLE, ".", ""), format!("7{}", &PUZZLE[1..]));
    let two = format!("{grid}\n{}", plain(&played, ".", ""));
    assert_eq!(read(&two), [PUZZLE, &played]);
    assert_eq!(read(grid.repeat(4)), [PUZZLE; 4]);
    let other = TextFormat::Marks.write(&positions(OTHER)[0]).unwrap();
    assert_eq!(read(format!("{two}\n{other}")), [PUZZLE, &played, OTHER]);
}

/// Each holds `PUZZLE`.
pub fn keyed() -> Vec<String> {
    let list = |item: &dyn Fn(usize, usize, char) -> String| {
        let cells = PUZZLE.chars().enumerate().filter(|&(_, symbol)| symbol != '.');
        let mut items: Vec<_> = cells.map(|(at, digit)| item(at / 9, at % 9, digit)).collect();
        items.reverse();
        items.join(", ")
    };
    let letter = |row: usize| char::from(b'A' + row as u8);
    let by_row =
        |dress: &dyn Fn(usize, String) -> String| format!("{{\n{}\"level\": \"easy\"}}", rows(PUZZLE, "0", ",", dress));
    let columns = |row: String| {
        let fields: Vec<_> =
            row.split(',').enumerate().map(|(column, digit)| format!("\"{}\":{digit}", column + 1)).collect();
        fields.join(",")
    };
    vec![
        format!("{{{}}}", list(&|row, column, d| format!("\"{}{}\": \"{d}\"", letter(row), column + 1))),
        format!("{{\"puzzle\": {{{}}}}}", list(&|row, column, d| format!("\"r{}c{}\": {d}", row + 1, column + 1))),
        format!("{{{}}}", list(&|row, column, d| format!("\"{}\": {d}", row * 9 + column))),
        format!("[{}]", list(&|row, column, d| format!(r#"{{"row": {row}, "col": {column}, "value": {d}}}"#))),
        format!("[{}]", list(&|r, c, d| format!(r#"{{"row": {}, "column": {}, "value": {d}}}"#, r + 1, c + 1))),
        by_row(&|number, row| format!("\"row{number}\": [{row}],")),
        by_row(&|number, row| format!("\"{}\": \"{}\",", letter(number - 1), row.replace(',', ""))),
        by_row(&|number, row| format!("\"{}\": {{{}}},", letter(number - 1), columns(row))),
        by_row(&|number, row| format!("\"{number}\": {{{}}},", columns(row))),
    ]
}

#[test]
fn json_may_name_its_cells_and_keeps_its_order() {
    for text in keyed() {
        assert_eq!(read(&text), [PUZZLE], "{text}");
    }
    // Other data beside a puzzle is not a second one.
    let times: Vec<_> = (1..30).map(|day| format!("\"{day}\": 10{day}")).collect();
    let moves = [r#"{"row": 0, "col": 0, "value": 7}"#; 4].join(",");
    assert_eq!(
        read(format!(r#"{{"times": {{{}}}, "moves": [{moves}], "data": "{PUZZLE}"}}"#, times.join(","))),
        [PUZZLE]
    );
    let named = format!(r#"{{"z": "{PUZZLE}", "10": "{OTHER}", "2": "{PUZZLE}", "a": "{PUZZLE}", "y": "{OTHER}"}}"#);
    assert_eq!(read(named), [PUZZLE, OTHER, PUZZLE, PUZZLE, OTHER]);
}

const REGIONS: &str = "111122333112222333111222333444555666444555666444555666777888999777888999777888999";

/// The two 1s share a box, but no region.
fn jigsaw_cells() -> String {
    format!("1{}1{}", ".".repeat(10), ".".repeat(69))
}

pub fn jigsaws() -> Vec<String> {
    let relabelled = |first: u8| REGIONS.bytes().map(|label| char::from(label - b'1' + first)).collect::<String>();
    let mut texts = Vec::new();
    for (first, separator) in [(b'1', " "), (b'0', ""), (b'A', ""), (b'r', ","), (b'a', " ")] {
        let (digits, regions) = (plain(&jigsaw_cells(), "0", separator), plain(&relabelled(first), "", separator));
        for between in ["", "\n", "Next:\n"] {
            texts.extend([format!("9\n{digits}{between}{regions}"), format!("9 9\n{regions}{between}{digits}")]);
        }
    }
    texts
}

#[test]
fn a_jigsaw_may_be_two_grids() {
    let jigsaw = format!("{} regions={REGIONS}", jigsaw_cells());
    for text in jigsaws() {
        assert_eq!(read(format!("{text}\n{text}{OTHER}")), [&jigsaw, &jigsaw, OTHER], "{text}");
    }
}

#[test]
fn solutions_alone_and_fenced_grids_are_all_read() {
    assert_eq!(read(format!("Solution,\n{SOLUTION},\n{SOLUTION},")), [SOLUTION; 2]);
    for fence in ["```", "~~~"] {
        assert_eq!(
            read(format!("{fence}\n{}{}{fence}", plain(PUZZLE, "0", " "), plain(OTHER, "0", " "))),
            [PUZZLE, OTHER]
        );
    }
}

#[test]
fn what_cannot_be_read_is_named() {
    let samurai = |gap: &str| {
        let is_gap = |row: usize, column: usize| {
            [(row, column), (column, row)].iter().any(|(a, b)| a / 3 == 3 && !(6..15).contains(b))
        };
        let cell = |row, column| {
            if is_gap(row, column) {
                gap
            } else if column == 7 {
                "1"
            } else {
                "."
            }
        };
        (0..21).map(|row| (0..21).map(|column| cell(row, column)).collect::<String>() + "\n").collect::<String>()
    };
    let letters = plain(&REGIONS.replacen('1', "9", 1), "", "").replace(|c: char| c.is_ascii_digit() && c < '3', "1");
    let letters: String = letters.chars().map(|c| if c == '\n' { c } else { char::from(c as u8 + 16) }).collect();
    let cases = [
        (format!("https://www.sudokuwiki.org/COLOURsudoku.aspx?bd={PUZZLE}"), "Colour Sudoku"),
        ("https://www.sudokuwiki.org/sudoku.htm?bd=S9B0102".to_owned(), "4 characters, not 162"),
        ("Try this:\nhttps://example.org/p/12".to_owned(), "line 2: this link holds no puzzle"),
        (samurai(" "), "samurai"),
        (samurai("."), "samurai"),
        (samurai(".").replace('\n', ""), "samurai"),
        (format!("PK\u{3}\u{4}{}SudokuData", "\0".repeat(26)), "HoDoKu"),
        (ksudoku().replace("Plain", "Samurai"), "line 2: KSudoku's \"Samurai\""),
        (ksudoku().replace("\"28\"", "\"81\""), "line 6: this move"),
        (open_sudoku(4, "0", "0"), "version \"4\""),
        (open_sudoku(2, "0", "512"), "r2c4 holds"),
        (solo(&["R9,0,1", "M"]), "line 6: \"R9,0,1\""),
        (solo(&["R0,0,8", "M"]), "clash"),
        (solo(&["M"]).replace("Solo", "Net"), "a save of \"Net\""),
        (r#"{"A1": 1, "A2": 2, "a1": 3, "I9": 4}"#.to_owned(), "r1c1 is listed twice"),
        (format!(r#"{{"a": "{PUZZLE}", "a": "{OTHER}"}}"#), "the same name twice"),
        (r#"{"A1": 1, "A2": 2, "A3": 3, "A4": 4, "A5"#.to_owned(), "line 1: the JSON is broken"),
        (r#"{"A1": 1, "A2": 2, "A3": 12, "I9": 4}"#.to_owned(), "r1c3 holds \"12\""),
        ("\\begin{sudoku}\n|1|2|.\n\\end{sudoku}".to_owned(), "line 2: this row has 2 cells"),
        (keyed()[5].replacen("[0,", "[\"n/a\",", 1), "r1c1 holds \"n/a\""),
        (keyed()[6].replacen("085", "O85", 1), "\"A\" is not a row"),
        ("{\n\"A1\": 1,\n}".to_owned(), "line 3: the JSON is broken"),
        (keyed()[3].replacen("\"row\": 8", "\"row\": null", 1), "item 1 needs a row"),
        (plain(REGIONS, "", ""), "these rules belong to no puzzle"),
        (format!("{}\n{letters}", plain(PUZZLE, ".", "")), "region"),
        (plain(PUZZLE, "-1", " ").replacen('8', "12", 1), "r1c2 holds \"12\""),
        (PUZZLE.replacen('.', "e", 1), "r1c1 holds \"e\""),
    ];
    for (text, cause) in cases {
        let found = read(&text);
        assert!(found.len() == 1 && found[0].contains(cause), "{text}\nwanted {cause}: {found:?}");
    }
}

#[test]
fn titles_stay_as_they_were_written() {
    for (above, title) in [
        ("Tom’s “best” – 9×9…", Some("Tom’s “best” – 9×9…")),
        ("[b]Monday, 3 May[/b]", Some("Monday, 3 May")),
        ("#AAnn\n#DA tough one\n#B03-08-2006\n#LHard", Some("A tough one")),
        ("#A Ann\n#D Short, sharp\n#H 27\n[Puzzle]", Some("Short, sharp")),
        ("#Aann\n#LHard", None),
        ("#Hard one", Some("Hard one")),
        ("id,puzzle", None),
    ] {
        let text = format!("{above}\n{}", plain(PUZZLE, ".", ""));
        assert_eq!(entry(&text).title.as_deref(), title);
    }
}
