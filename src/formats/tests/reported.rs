//! Inputs that are easily taken for another puzzle than they are.

use serde_json::{Value, json};

use super::*;
use crate::board::{Cell, Digit};
use crate::formats::Preface;

fn preface(text: &str) -> Preface {
    *entry(text).preface.unwrap()
}

/// [`PUZZLE`] in f-puzzles' JSON, with more fields. Its first cell has an entry.
fn f_puzzles(more: Value) -> Value {
    let cell = |symbol: char| symbol.to_digit(10).map_or(json!({}), |value| json!({"value": value, "given": true}));
    let mut cells: Vec<Value> = PUZZLE.chars().map(cell).collect();
    cells[0] = json!({"value": 7});
    let mut puzzle = json!({"size": 9, "grid": cells.chunks(9).collect::<Vec<_>>()});
    puzzle.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    puzzle
}

#[test]
fn a_link_opens_as_its_own_page_shows_it() {
    let data = pack(&f_puzzles(json!({})).to_string());
    let first = |link: &str| positions(link)[0].value(Cell::new(0));
    for link in
        [format!("https://sudokupad.app/fpuzzles{data}"), format!("sudocle.com/fpuz{data}"), format!("fpuz{data}")]
    {
        assert_eq!((read(&link), first(&link)), (vec![PUZZLE.to_owned()], None), "{link}");
        assert_eq!(preface(&link).hidden, [Cell::new(0).with(Digit::from_index(6))]);
    }
    assert_eq!(first(&format!("https://f-puzzles.com/?load={data}")), Digit::new(7));
}

#[test]
fn rules_and_words_are_found_under_metadata_and_in_cages() {
    let empty = vec![[json!({}), json!({}), json!({}), json!({})]; 4];
    let puzzle = json!({
        "size": 4, "grid": empty, "xv": [{"cells": ["R1C1", "R1C2"]}],
        "metadata": {"title": "Tea", "antiknight": true, "msgcorrect": "Well done"},
        "cage": [{"value": "rules: Knights differ."}],
    });
    assert_eq!(read(puzzle.to_string()), ["................ variant=anti-knight"]);
    let preface = preface(&puzzle.to_string());
    assert_eq!(
        (preface.title.unwrap(), preface.setter.unwrap().prose.unwrap()),
        ("Tea".into(), "Knights differ.".into())
    );
}

#[test]
fn clues_that_rule_out_the_setters_solution_are_only_drawn() {
    let with_cage = |value: &str, solution: &str| {
        let cage = json!([{"cells": ["R1C1", "R2C1"], "value": value}]);
        f_puzzles(json!({"killercage": cage, "ruleset": "Cages lie.", "solution": solution, "antiking": true}))
            .to_string()
    };
    for (value, solution) in [("12", SOLUTION), ("12", ""), ("42", ""), ("13", SOLUTION)] {
        let text = with_cage(value, solution);
        assert_eq!(read(&text), [format!("{PUZZLE} drawncage={value}:r1c1,r2c1")]);
        assert_eq!(read(&read(&text)[0]), read(&text));
        let setter = preface(&text).setter.unwrap();
        assert!(setter.changes_rules && setter.left_out == ["the anti-king rule"]);
    }
}

#[test]
fn a_cage_that_does_not_say_it_is_a_rule_is_one_only_if_it_can_be() {
    let with_cage = |cells: Value| {
        let boxes = [[0, 1, 4, 5], [2, 3, 6, 7], [8, 9, 12, 13], [10, 11, 14, 15]];
        let mut rows = vec![[json!({}), json!({}), json!({}), json!({})]; 4];
        (rows[0][0], rows[1][2]) = (json!({"value": 1}), json!({"value": 1}));
        let regions = boxes.map(|region| region.map(|cell| [cell / 4, cell % 4]));
        read(json!({"cells": rows, "regions": regions, "cages": [{"cells": cells}]}).to_string())
    };
    assert_eq!(with_cage(json!([[0, 0], [1, 2]])), ["1.....1......... drawncage=r1c1,r2c3"]);
    assert_eq!(with_cage(json!([[0, 0], [2, 1]])), ["1.....1......... cage=r1c1,r3c2"]);
}

#[test]
fn notes_rule_digits_out_only_as_a_full_grid_of_candidates() {
    let gnome = |marks: &dyn Fn(usize) -> Vec<u32>| {
        let cell = |(at, symbol): (usize, char)| {
            let value = symbol.to_digit(10).unwrap_or(0);
            let marks = if value == 0 { marks(at) } else { Vec::new() };
            json!({"position": [at / 9, at % 9], "value": value, "fixed": value > 0, "earmarks": marks})
        };
        json!({"cells": PUZZLE.chars().enumerate().map(cell).collect::<Vec<_>>()}).to_string()
    };
    let struck = |text: &str| positions(text)[0].struck_out().len();
    let one_note = gnome(&|at| if at == 0 { vec![9] } else { Vec::new() });
    assert_eq!((struck(&one_note), preface(&one_note).notes), (0, vec![Cell::new(0).with(Digit::from_index(8))]));
    let every_cell_a_few = gnome(&|_| vec![6, 7, 9]);
    assert_eq!(struck(&every_cell_a_few), 0);
    let full = gnome(&|at| (1..=9).filter(|&digit| (at, digit) != (12, 9)).collect());
    assert_eq!((struck(&full), preface(&full).notes), (1, Vec::new()));
    let sdk = format!("[Puzzle]\n{}[PencilMarks]\n9,,,,,,,,\n{}", plain(PUZZLE, ".", ""), ",,,,,,,,\n".repeat(8));
    assert_eq!((struck(&sdk), preface(&sdk).notes.len()), (0, 1));
}

#[test]
fn ksudoku_is_read_by_its_groups_whatever_its_type_says() {
    let game = |kind: &str, groups: &str| {
        let graph = format!(r#"<graph order="4" type="custom" specific-type="{kind}">{groups}</graph>"#);
        read(format!("<ksudoku>\n<game>{graph}<values>b_______________</values></game></ksudoku>"))
    };
    let cliques = ["0 1 2 4", "3 5 6 7", "8 9 12 13", "10 11 14 15"].map(|cells| format!("<clique>{cells} </clique>"));
    let jigsaw = format!(r#"<sudokugroups at="0" withblocks="0"/>{}"#, cliques.concat());
    assert_eq!(game("Plain", &jigsaw), ["1............... regions=1122132213443344"]);
    let killer = r#"<sudokugroups at="0" withblocks="1"/><cage operator="4" value="3" size="2"> 0 1 </cage>"#;
    assert_eq!(game("KillerSudoku", killer), ["1............... cage=3:r1c1,r2c1"]);
    assert!(game("Plain", r#"<sudokugroups withblocks="0"/>"#)[0].contains("no boxes"));
}

#[test]
fn the_killer_forums_code_is_read_whole_or_broken() {
    let cells = format!("768:768:{}", "0:".repeat(79));
    let wanted = |rules: &str| [format!("{}{rules} cage=3:r1c1,r1c2", ".".repeat(81))];
    assert_eq!(read(format!("PS: 3x3::k:{cells}")), wanted(""));
    assert_eq!(read(format!("3x3:d:k:{}\n{}", &cells[..60], &cells[60..])), wanted(" variant=diagonal"));
    assert!(read(format!("3x3::k:{}", &cells[8..]))[0].contains("79 numbers"));
}

#[test]
fn an_scf_link_brings_its_rules_and_its_title() {
    let link = format!("https://sudokupad.app/scf1{}*x*tTea%20time*aAnn", "o".repeat(13));
    assert_eq!(read(&link), [format!("1{} variant=diagonal", ".".repeat(80))]);
    assert_eq!(entry(&link).title.unwrap(), "Tea time by Ann");
    assert!(read(link + "*q")[0].contains("not supported"));
}

#[test]
fn a_grid_keeps_the_struck_candidates_after_its_colon() {
    let struck = |text: String| positions(&text)[0].struck_out().len();
    assert_eq!(struck(format!("{PUZZLE}:711 924")), 2);
    assert_eq!(struck(format!("+7{}:924", &PUZZLE[1..])), 1);
    assert_eq!(struck(format!("{PUZZLE}:924")), 0, "a score");
}

#[test]
fn a_rule_may_be_typed_with_a_colon_but_prose_sets_none() {
    let cells = "1...................2..............3";
    let grid = plain(cells, ".", " ");
    for text in
        [format!("{cells} variant: diagonal"), format!("Variant: Diagonal\n{grid}"), format!("{grid}rule:diagonal")]
    {
        assert_eq!(read(&text), [format!("{cells} variant=diagonal")], "{text}");
    }
    assert_eq!(read(format!("{cells} thermo: r1c2,r1c3")), [format!("{cells} thermo=r1c2,r1c3")]);
    assert_eq!(read(format!("Rules: as usual. Variant: classic. Box: cardboard\n{grid}")), [cells]);
    assert!(read(format!("{cells} variant: queens"))[0].contains("\"queens\" is not supported"));
    assert!(read(format!("{PUZZLE} wiggle=10:r1c1,r1c2"))[0].contains("wiggle"));
}

#[test]
fn a_large_json_text_is_read_a_part_at_a_time() {
    let rows: Vec<Vec<u32>> = PUZZLE
        .as_bytes()
        .chunks(9)
        .map(|row| row.iter().map(|&c| char::from(c).to_digit(10).unwrap_or(0)).collect())
        .collect();
    let many = json!({"count": 1500, "puzzles": vec![json!({"puzzle": rows, "solution": SOLUTION}); 1500]});
    assert_eq!(read(many.to_string()), [PUZZLE; 1500]);
    let one = json!({"log": vec![0; 150_000], "puzzle": ".".repeat(16), "variant": "diagonal"});
    assert_eq!(read(one.to_string()), ["................ variant=diagonal"]);
}
