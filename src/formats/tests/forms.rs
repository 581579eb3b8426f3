//! The forms that people paste and save.

use std::io::{self, Read};

use super::*;
use crate::board::{Cell, Digit};
use crate::formats::TextFormat;

/// Each holds `PUZZLE` and nothing else.
pub fn samples() -> Vec<String> {
    let zeros = PUZZLE.replace('.', "0");
    let (grid, spaced, csv) = (plain(PUZZLE, ".", ""), plain(PUZZLE, ".", " "), plain(PUZZLE, "", ","));
    let array = rows(PUZZLE, "0", ", ", |_, row| format!("[{row}],"));
    let nested = format!("[{}]", array.replace('\n', " ").trim_end_matches([',', ' ']));
    let bordered = TextFormat::Grid.write(&positions(PUZZLE)[0]).unwrap();
    let wide: String = spaced
        .chars()
        .map(|c| if c.is_ascii_graphic() { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c })
        .collect();
    let pretty = serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(&nested).unwrap()).unwrap();
    vec![
        format!(" {}\n {}", &PUZZLE[..54], &PUZZLE[54..]),
        format!("{PUZZLE} # 3.2 hard x-wing"),
        format!(
            "Puzzle 12 of 14 March 2026\n2026-03-14\n14.3.2026\n17\n\n12. {PUZZLE} ED=7.1/1.2/1.2\n----------------"
        ),
        format!("5d41402abc4b2a76b9719d911017c592 {zeros}  7.2"),
        format!("1234000012340000,\"{SOLUTION}\",\"{zeros}\",25"),
        format!("id\tpuzzle\trating\n7\t{}\t4.5", PUZZLE.replace('.', "x")),
        format!("Try **{PUZZLE}**, it took 12:30."),
        format!("I am stuck on {zeros}."),
        format!("[code]{}[/code]", PUZZLE.replace('.', "*")),
        format!("{}\nSolution: {SOLUTION}", PUZZLE.replace('.', "-")),
        format!("Puzzle 1: {}", grid.replace('\n', " ")),
        zeros.chars().map(String::from).collect::<Vec<_>>().join(","),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd={zeros}"),
        format!("[{zeros}](https://sudokuexchange.com/play/?s={zeros}&d=3)"),
        format!(r#"{{"puzzle":"{PUZZLE}","solution":"{SOLUTION}","solutions":1}}"#),
        format!("{{\n \"answer\": \"{SOLUTION}\",\n \"id\": 12,\n \"board\": {nested}\n}}"),
        format!("<?xml version=\"1.0\"?>\n<opensudoku><name>{OTHER}</name>\n<game\n data=\"{zeros}\"/></opensudoku>"),
        format!("#A Someone\n#B 27/08/2009\n{grid}"),
        format!("20260314\n{grid}\nRating: 1234\n"),
        format!("Puzzle: {grid}"),
        format!("No. 123456\n{grid}Difficulty 3/5"),
        format!("```text\n{bordered}\n```\n"),
        format!("[quote=\"a\"][code]{bordered}[/code][/quote]"),
        format!("    1 2 3   4 5 6   7 8 9\n{bordered}"),
        bordered.replace('.', " "),
        bordered.replace('|', "│").replace('-', "─").replace('+', "┼").replace('.', "·"),
        bordered.replace('.', "-"),
        bordered.replace('+', "*"),
        spaced.replace(' ', "\u{a0}").replace('\n', "\r"),
        wide,
        grid.replace("...", "…"),
        grid.replace('\n', "\n\n"),
        format!("{grid}\n{}", plain(SOLUTION, "", "")),
        format!("{spaced}{}", plain(SOLUTION, "", " ")),
        banded(PUZZLE, "-", "", "---------"),
        banded(PUZZLE, ".", "", "---------"),
        banded(PUZZLE, "_", " ", "- - - + - - - + - - -"),
        banded(PUZZLE, "0", "\t", ""),
        banded(PUZZLE, "", ";", ";;;;;;;;"),
        plain(PUZZLE, "", "|"),
        rows(PUZZLE, ".", " ", |_, row| format!("> > {row}")),
        rows(PUZZLE, "0", "", |number, row| format!("Row {number}: {row}")),
        rows(PUZZLE, ".", "", |number, row| format!("{number}. {row}")),
        rows(PUZZLE, ".", " ", |number, row| format!("{} | {row} | {number}", b"ABCDEFGHJ"[number - 1] as char)),
        rows(PUZZLE, ".", " ", |number, row| if number == 4 { row + "   # stuck here since 12" } else { row }),
        rows(PUZZLE, "0", "", |_, row| format!("  \"{row}\\n\" +")),
        format!("board = [\n{array}]"),
        format!("int[][] grid = {{\n{}}};", array.replace('[', "{").replace(']', "}")),
        format!("grid = np.array({nested})"),
        rows(PUZZLE, "None", ", ", |_, row| format!("({row}),")),
        rows(PUZZLE, "0", ". ", |_, row| format!(" [{row}.]")),
        nested,
        pretty,
        format!(
            "|   |   |   |   |   |   |   |   |   |\n{}|\n{}",
            "|:-:".repeat(9),
            rows(PUZZLE, " ", " | ", |_, row| format!("| {row} |"))
        ),
        format!("Sunday 14,,,,,,,,\n,,,,,,,,\n{csv},,,,,,,,\n,,,,,,,,\n"),
        format!("14,,,,,,,,\n{csv}"),
        format!("sep=,\n1,2,3,4,5,6,7,8,9\n{csv}"),
        format!(
            ",0,1,2,3,4,5,6,7,8\n{}",
            rows(PUZZLE, "", ",", |number, row| {
                format!(
                    "{},{}",
                    number - 1,
                    row.split(',')
                        .map(|c| if c.is_empty() { String::new() } else { format!("{c}.0") })
                        .collect::<Vec<_>>()
                        .join(",")
                )
            })
        ),
        format!("row,c1,c2,c3,c4,c5,c6,c7,c8,c9\n{}", rows(PUZZLE, "", ",", |number, row| format!("r{number},{row}"))),
        rows(PUZZLE, "", "\",\"", |_, row| format!("\"{row}\"")),
        rows(PUZZLE, "", ",", |_, row| format!(",{row},,")),
        plain(PUZZLE, "", "\t"),
        plain(PUZZLE, "-1", " "),
        plain(PUZZLE, "-1", ","),
        rows(PUZZLE, "-1", ", ", |_, row| format!("[{row}],")),
        plain(PUZZLE, "e", " "),
        plain(PUZZLE, "e", ""),
        PUZZLE.replace('.', "e"),
        format!("From https://example.org/daily\n{grid}www.example.org"),
        format!(
            "\\begin{{sudoku-block}} % easy.\n{}\\end{{sudoku-block}}",
            rows(PUZZLE, " ", "|", |_, row| format!("|{row}|."))
        ),
        format!(
            "\\begin{{sudoku}}{}\\end{{sudoku}}",
            rows(PUZZLE, "", "|", |_, row| format!("|{row}|.")).replace('\n', "")
        ),
        rows(PUZZLE, "0", ".000e+00 ", |_, row| row + ".000e+00"),
    ]
}

#[test]
fn every_form_gives_the_puzzle() {
    let misread = samples().into_iter().filter(|text| read(text) != [PUZZLE]);
    let report: String = misread.map(|text| format!("{text}\n=> {:?}\n\n", read(&text))).collect();
    assert!(report.is_empty(), "{report}");
}

#[test]
fn any_form_can_follow_another() {
    let mut random = Random::new(1);
    let all = samples();
    for _ in 0..150 {
        let [first, second] = [0; 2].map(|_| random.pick(&all).unwrap());
        let text = format!("{first}\n\nNext\n{second}");
        assert_eq!(read(&text), [PUZZLE, PUZZLE], "{text}");
    }
}

#[test]
fn a_byte_order_mark_is_followed_and_stray_bytes_do_no_harm() {
    let text = format!("Grille n° 4\r\n{}", plain(PUZZLE, ".", "\u{a0}").replace('\n', "\r\n"));
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let latin = |text: &str| text.chars().map(|letter| letter as u8).collect::<Vec<_>>();
    let marked = format!("\u{feff}{text}");
    for bytes in [utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes), latin(&text), marked.into()] {
        assert_eq!(read(bytes), [PUZZLE]);
    }
    let dotted = [plain(PUZZLE, "·", " "), plain(PUZZLE, "·", ""), PUZZLE.replace('.', "·")].map(|text| latin(&text));
    for bytes in dotted.into_iter().chain([utf16(&text, u16::to_le_bytes)]) {
        let found = read(bytes);
        assert!(!found.is_empty() && found.iter().all(|fault| fault.contains("as UTF-8")), "{found:?}");
    }
}

#[test]
fn long_runs_of_grids_keep_their_places() {
    for between in ["", "\n", ",,,,,,,,\n"] {
        let pair = [PUZZLE, OTHER].map(|puzzle| plain(puzzle, "", ",") + between).concat();
        assert_eq!(read(pair.repeat(150)), [PUZZLE, OTHER].repeat(150), "{between:?}");
    }
}

#[test]
fn a_blank_row_is_kept_where_it_belongs() {
    for row in [0, 4, 8] {
        let mut puzzle = PUZZLE.to_owned();
        puzzle.replace_range(row * 9..row * 9 + 9, ".........");
        let csv = plain(&puzzle, "", ";");
        let forms = [
            plain(&puzzle, "", "\t"),
            plain(&puzzle, "-", ""),
            banded(&puzzle, "-", "", "---------"),
            banded(&puzzle, "-", " ", ""),
        ];
        for text in
            forms.into_iter().chain([format!("Title 4;;;;;;;;\n{csv}"), format!("{csv}\n{}", plain(SOLUTION, "", ";"))])
        {
            assert_eq!(read(&text), [puzzle.as_str()], "{text}");
        }
    }
}

#[test]
fn large_boards_are_read_in_every_alphabet() {
    let puzzle = puzzle_line::write(&scattered(Shape::plain(16), &mut Random::new(2)));
    let spell = |symbols: &[String], separator: &str| {
        let cell = |c| Digit::from_symbol(c).map_or(".".to_owned(), |digit| symbols[digit.index()].clone());
        let cells: Vec<_> = puzzle.chars().map(cell).collect();
        cells.chunks(16).map(|row| row.join(separator) + "\n").collect::<String>()
    };
    for alphabet in ["123456789ABCDEFG", "0123456789ABCDEF", "0123456789abcdef", "ABCDEFGHIJKLMNOP"] {
        let symbols: Vec<_> = alphabet.chars().map(String::from).collect();
        for text in [spell(&symbols, ""), spell(&symbols, " "), spell(&symbols, "").replace('\n', "")] {
            assert_eq!(read(&text), [puzzle.as_str()], "{text}");
        }
    }
    let numbers: Vec<_> = (1..=16).map(|number| number.to_string()).collect();
    let ruler = numbers.join(" ");
    for text in [
        format!("{ruler}\n{}", spell(&numbers, " ")),
        spell(&numbers, " ").replace('.', "0"),
        spell(&numbers, ",").replace('.', ""),
    ] {
        assert_eq!(read(&text), [puzzle.as_str()], "{text}");
    }
    assert_eq!(read("1..4.3......4..2\n".repeat(16)).len(), 16);
}

#[test]
fn rules_come_from_words_bars_and_codes() {
    let tall = "1 . | . . | . .\n. . | . . | . .\n. . | . . | . .\n. . | 2 . | . .\n. . | . . | . .\n. . | . . | . 3\n";
    let cells = "1...................2..............3";
    assert_eq!(read(tall), [format!("{cells} box=3x2")]);
    assert_eq!(read(format!("{}variant=diagonal", plain(cells, ".", ""))), [format!("{cells} variant=diagonal")]);
    assert_eq!(
        read(format!("7,{cells} variant=diagonal,anti-knight,12")),
        [format!("{cells} variant=diagonal,anti-knight")]
    );
    assert_eq!(read("3x2x:1s2n3"), [format!("{cells} variant=diagonal box=3x2")]);
    assert_eq!(
        read("https://sudokuexchange.com/play/?s=poooooooooooo0CD"),
        Vec::from(["line 1: found 83 cells, but the board has 81"])
    );
    assert_eq!(read("https://sudokuexchange.com/play/?s=poooooooooooo0C"), [format!("1{}2.", ".".repeat(78))]);
}

#[test]
fn entries_and_marks_are_kept() {
    let grid = plain(PUZZLE, ".", "");
    let expected = game();
    let state = format!("7{}", &grid[1..]);
    let marks = format!(",,,,,,,,\n,,,257,,,,,\n{}", ",,,,,,,,\n".repeat(7));
    let sections = format!("[Puzzle]\n{grid}[State]\n{state}[PencilMarks]\n{marks}[Colours]\n{grid}");
    assert_eq!(expected.struck_out().len(), 1);
    let with_marks = |text: &str| assert_eq!((positions(text).len(), &with_notes(text)), (1, &expected), "{text}");
    with_marks(&format!("{grid}\nI007\nE12009\n"));
    with_marks(&sections);
}

#[test]
fn one_candidate_is_a_given_unless_a_peer_lists_it() {
    let mut position = positions(PUZZLE).remove(0);
    position.restrict(Cell::new(0), crate::board::Digits::only(Digit::from_index(6)));
    let marks = TextFormat::Marks.write(&position).unwrap();
    let read = &positions(&marks.replacen(" 67 ", " *6-7# ", 1))[0];
    assert_eq!((read.value(Cell::new(0)), read.candidates(Cell::new(0)).len()), (None, 1));
    assert_eq!(read.given(Cell::new(1)), Digit::new(8));
}

/// Gives a byte at a time, and has no end.
struct Typist<'a>(std::slice::Iter<'a, u8>);

impl Read for Typist<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        [*self.0.next().expect("the reader waited for more")].as_slice().read(buffer)
    }
}

#[test]
fn by_lines_each_line_is_answered_without_waiting_for_more() {
    let killer = format!("{} cage=3:r1c1,r1c2", ".".repeat(81));
    let text = format!("{killer}\r# a comment\nHello\n\n{}\n", ".".repeat(81));
    let entries = Reader::new(Typist(text.as_bytes().iter())).by_lines(true).take(3).map(Result::unwrap);
    let found: Vec<_> =
        entries.map(|entry| (entry.line, entry.into_position().map(|it| puzzle_line::write(&it)).ok())).collect();
    assert_eq!(found, [(1, Some(killer)), (3, None), (5, Some(".".repeat(81)))]);
}

#[test]
fn rules_beside_a_grid_are_for_that_grid_alone() {
    let cells = "1...................2..............3";
    let (grid, diagonal) = (plain(cells, ".", " "), format!("{cells} variant=diagonal"));
    assert_eq!(read(format!("variant=diagonal\n{grid}\n{grid}")), [&diagonal, cells]);
    assert_eq!(read(format!("{grid}\n{grid}variant=diagonal\n{grid}")), [cells, &diagonal, cells]);
    assert_eq!(read(format!("{grid}\nvariant=diagonal\n{grid}")), [cells, &diagonal]);
    assert_eq!(read(format!("{grid}\nRules:\nvariant=diagonal\n")), [diagonal]);
}
