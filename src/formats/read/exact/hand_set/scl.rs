//! SudokuPad's own JSON. It states cages and a few global rules, and has every other clue only as a drawing.

use serde_json::Value;

use super::draft::{HandSetDraft, is_fog, is_set, label};
use super::drawn::paint;
use crate::board::sketch::Paint;
use crate::board::{Cell, Clue};
use crate::formats::Fault;
use crate::formats::read::exact::json::{field, items};
use crate::formats::read::saved::Saved;

const SHORT_KEYS: [(&str, &str); 20] = [
    ("cells", "ce"),
    ("value", "v"),
    ("regions", "re"),
    ("cages", "ca"),
    ("title", "t"),
    ("lines", "l"),
    ("arrows", "a"),
    ("overlays", "o"),
    ("underlays", "u"),
    ("center", "ct"),
    ("color", "c"),
    ("borderColor", "c1"),
    ("backgroundColor", "c2"),
    ("width", "w"),
    ("height", "h"),
    ("rounded", "r"),
    ("fontSize", "fs"),
    ("thickness", "th"),
    ("wayPoints", "wp"),
    ("text", "te"),
];

pub fn get<'a>(object: &'a Value, name: &str) -> &'a Value {
    let short = || field(object, SHORT_KEYS.iter().find(|(long, _)| *long == name)?.1);
    field(object, name).or_else(short).unwrap_or(&Value::Null)
}

pub fn read(puzzle: &Value) -> Option<Result<HandSetDraft, Fault>> {
    let rows = items(get(puzzle, "cells"));
    let first = items(rows.first()?).first()?;
    let has_own_key = ["regions", "cages", "cellSize", "cs", "metadata"].iter().any(|key| !get(puzzle, key).is_null());
    (first.is_object() && field(first, "row").is_none() && has_own_key).then(|| draft(puzzle, rows))
}

fn draft(puzzle: &Value, rows: &[Value]) -> Result<HandSetDraft, Fault> {
    let (mut draft, cells) = HandSetDraft::new(rows)?;
    for (index, cell) in cells.iter().enumerate() {
        draft.cells.push(Saved::given(draft.digit(get(cell, "value"), index)?));
        if cell.as_object().is_some_and(|fields| fields.values().any(|value| !items(value).is_empty())) {
            draft.leave_out("the setter's marks in cells");
        }
    }
    draft.regions = vec![None; cells.len()];
    for (number, region) in items(get(puzzle, "regions")).iter().enumerate() {
        for cell in read_cells(&draft, region)? {
            if draft.regions[cell.index()].replace(number).is_some() {
                draft.lack("regions that overlap");
            }
        }
    }
    let metadata = get(puzzle, "metadata");
    for key in ["title", "author", "rules", "solution"] {
        [puzzle, metadata].into_iter().for_each(|object| draft.read_about(key, get(object, key)));
    }
    items(get(puzzle, "cages")).iter().try_for_each(|cage| read_cage(&mut draft, cage))?;
    read_global_rules(&mut draft, puzzle);
    draft.draw_layers(puzzle);
    Ok(draft)
}

fn read_cage(draft: &mut HandSetDraft, cage: &Value) -> Result<(), Fault> {
    let (shown, sum) = (label(get(cage, "value")), label(get(cage, "sum")));
    let cells = read_cells(draft, get(cage, "cells"))?;
    let may_repeat = *get(cage, "unique") == false && cells.len() > 1;
    let total = if sum.is_empty() || is_fog(&shown) { &shown } else { &sum };
    match () {
        () if draft.read_labelled(&shown) => {}
        () if may_repeat && !is_fog(total) => {
            let colour = paint(get(cage, "outlineC"), paint(get(cage, "borderColor"), Some(Paint::BLACK)));
            draft.draw_cage(draft.middles(&cells).into_iter(), total, colour.filter(|_| !is_set(get(cage, "hidden"))));
        }
        () if total.is_empty() && !cells.is_empty() && get(cage, "unique").is_null() => {
            draft.perhaps_drawn.push(Clue::new(Clue::CAGE, cells));
        }
        () => draft.add_cage(cells, total),
    }
    Ok(())
}

fn read_global_rules(draft: &mut HandSetDraft, puzzle: &Value) {
    let flags = ["antiknight", "antiking", "nonconsecutive", "foglight", "fogofwar"].into_iter();
    let flags = flags.filter(|key| is_set(get(puzzle, key)) || is_set(get(get(puzzle, "metadata"), key)));
    let listed = items(get(puzzle, "global")).iter().map(|rule| label(rule).to_ascii_lowercase());
    let as_flag = |rule: String| match rule.as_str() {
        "disjoint" => "disjointgroups".to_owned(),
        "antiratio" => "negative:ratio".to_owned(),
        "antixv" => "negative:xv".to_owned(),
        _ => rule,
    };
    let mut flags: Vec<String> = listed.chain(flags.map(str::to_owned)).map(as_flag).collect();
    // Without the marks, such a rule would hold for the marked pairs too, and rule out the solution.
    let is_on_a_side = |shape: &Value| {
        items(get(shape, "center")).iter().filter(|place| place.as_f64().is_some_and(|at| at.fract() == 0.0)).count()
            == 1
    };
    let has_marks = ["overlays", "underlays"].iter().flat_map(|key| items(get(puzzle, key))).any(is_on_a_side);
    for flag in flags.extract_if(.., |flag| has_marks && (flag == "nonconsecutive" || flag.starts_with("negative:"))) {
        draft.pass_over(&flag);
    }
    draft.add_flags(flags);
}

fn read_cells(draft: &HandSetDraft, list: &Value) -> Result<Vec<Cell>, Fault> {
    let read = |cell: &Value| match [0, 1].map(|at| cell[at].as_i64().map(|index| index.saturating_add(1))) {
        [Some(row), Some(column)] => draft.cell(row, column),
        _ => Err(Fault::Other("a cage or a region has a cell that is not a row and a column".to_owned())),
    };
    items(list).iter().map(read).collect()
}
