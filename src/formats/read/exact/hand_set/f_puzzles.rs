//! The JSON of f-puzzles, which has a key for each rule.

use serde_json::Value;

use super::draft::{Draft, is_fog, is_set, label};
use crate::board::{Cell, Clue, ClueKind, Digits};
use crate::formats::read::exact::json::{field, items, whole};
use crate::formats::read::layout;
use crate::formats::read::saved::Saved;
use crate::formats::{Fault, pad_link, quoted};

/// Read elsewhere, or of no bearing on the rules.
const OTHER_KEYS: [&str; 13] = [
    "grid",
    "metadata",
    "rules",
    "ruleset",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightconflicts",
    "diagonal+",
    "diagonal-",
    "nonconsecutive",
    "negative",
    "line",
];

/// The rules that SudokuPad also obeys under `metadata`, where all else is about the link.
const METADATA_RULES: [&str; 5] = ["antiknight", "antiking", "disjointgroups", "foglight", "fogofwar"];

fn get<'a>(object: &'a Value, name: &str) -> &'a Value {
    field(object, name).unwrap_or(&Value::Null)
}

pub fn read(puzzle: &Value) -> Option<Result<Draft, Fault>> {
    let rows = items(field(puzzle, "grid")?);
    let first = items(rows.first()?).first()?;
    (first.is_object() && field(first, "row").is_none() && field(puzzle, "size").is_some()).then(|| draft(puzzle, rows))
}

fn draft<'a>(puzzle: &'a Value, rows: &[Value]) -> Result<Draft, Fault> {
    let (mut draft, cells) = Draft::new(rows)?;
    if whole(get(puzzle, "size")) != Some(draft.size) {
        return Err(Fault::Other(format!("this puzzle's size is not that of its {} rows", draft.size)));
    }
    cells.into_iter().enumerate().try_for_each(|(index, cell)| read_cell(&mut draft, index, cell))?;
    let metadata = get(puzzle, "metadata");
    for key in ["title", "author", "ruleset", "rules", "solution"] {
        [puzzle, metadata].into_iter().for_each(|object| draft.read_about(key, get(object, key)));
    }
    draft.is_ours = *get(metadata, "source") == pad_link::SOURCE;
    let is_rule = |key: &str| METADATA_RULES.contains(&key.to_ascii_lowercase().as_str());
    let fields = |object: &'a Value| object.as_object().into_iter().flatten();
    let stated = fields(puzzle).chain(fields(metadata).filter(|(key, _)| is_rule(key)));
    for (key, value) in stated.filter(|(_, value)| is_set(value) || value.is_object()) {
        match key.to_ascii_lowercase().as_str() {
            "antiknight" => draft.variants.push("anti-knight"),
            "antiking" => draft.variants.push("anti-king"),
            "disjointgroups" => draft.variants.push("disjoint"),
            key if OTHER_KEYS.contains(&key) => {}
            key if value.is_array() => items(value).iter().try_for_each(|clue| read_clue(&mut draft, key, clue))?,
            key => draft.lack_key(key),
        }
    }
    read_global_rules(&mut draft, puzzle);
    // Whispers and renbans are listed again as plain lines.
    let stated: Vec<_> =
        ["whispers", "renban"].iter().flat_map(|key| items(get(puzzle, key))).take(Clue::MOST).collect();
    let is_copy = |line: &Value| stated.iter().any(|clue| get(clue, "lines") == get(line, "lines"));
    if !items(get(puzzle, "line")).iter().all(is_copy) {
        draft.leave_out("drawn lines");
    }
    Ok(draft)
}

fn read_cell(draft: &mut Draft, index: usize, cell: &Value) -> Result<(), Fault> {
    let size = draft.size;
    let marks = |key| -> Result<Digits, Fault> {
        items(get(cell, key)).iter().filter_map(|mark| draft.digit(mark, index).transpose()).collect()
    };
    let (limit, centre) = (marks("givenPencilMarks")?, marks("centerPencilMarks").unwrap_or(Digits::NONE));
    draft.cells.push(match draft.digit(get(cell, "value"), index) {
        given if is_set(get(cell, "given")) => Saved::given(given?),
        entry => entry.ok().flatten().map_or(Saved::Marks(centre), Saved::Entry),
    });
    draft.limits.extend((!limit.is_empty()).then_some((Cell::new(index), limit)));
    draft.regions.push(field(cell, "region").map_or(Some(layout::usual_box(index, size)), whole));
    if !label(get(cell, "c")).is_empty() || is_set(get(cell, "cArray")) {
        draft.leave_out("the colours of cells");
    }
    Ok(())
}

fn read_global_rules(draft: &mut Draft, puzzle: &Value) {
    match ["diagonal+", "diagonal-"].map(|key| is_set(get(puzzle, key))) {
        [true, true] => draft.variants.push("diagonal"),
        [false, false] => {}
        _ => draft.lack("one diagonal without the other"),
    }
    let mut no_double = false;
    for rule in items(get(puzzle, "negative")).iter().map(label) {
        match rule.to_ascii_lowercase().as_str() {
            "ratio" => no_double = true,
            "xv" => draft.variants.push("all-xv"),
            _ => draft.lack(&format!("the negative rule {}", quoted(&rule))),
        }
    }
    let no_consecutive = [puzzle, get(puzzle, "metadata")].iter().any(|object| is_set(get(object, "nonconsecutive")));
    draft.add_negative_dots(no_consecutive, no_double);
}

fn read_clue(draft: &mut Draft, key: &str, clue: &Value) -> Result<(), Fault> {
    let value = label(get(clue, "value"));
    let is_usual = |usual: usize| value.is_empty() || value == usual.to_string();
    let kind = match key {
        "killercage" | "extraregion" => ClueKind::Cage,
        "thermometer" => ClueKind::Thermo,
        "arrow" => ClueKind::Arrow,
        "renban" => ClueKind::Renban,
        "even" => ClueKind::Even,
        "odd" => ClueKind::Odd,
        "whispers" if is_usual(draft.size.div_ceil(2)) => ClueKind::Whisper,
        "difference" if is_usual(1) => ClueKind::White,
        "ratio" if is_usual(2) => ClueKind::Black,
        "xv" if value.eq_ignore_ascii_case("x") => ClueKind::X,
        "xv" if value.eq_ignore_ascii_case("v") => ClueKind::V,
        _ => {
            note_other(draft, key, &value);
            return Ok(());
        }
    };
    let (cells, lines) = (read_cells(draft, items(get(clue, "cells")))?, items(get(clue, "lines")));
    match kind {
        ClueKind::Cage => draft.add_cage(cells, &value),
        ClueKind::Even | ClueKind::Odd => {
            let cell = read_cells(draft, std::slice::from_ref(get(clue, "cell")))?[0];
            match draft.clues.last_mut().filter(|last| last.kind == kind) {
                Some(last) => last.cells.extend((!last.cells.contains(&cell)).then_some(cell)),
                None => draft.clues.push(Clue::new(kind, [cell])),
            }
        }
        _ if kind.rule().on_a_side => draft.clues.push(Clue::new(kind, cells)),
        ClueKind::Arrow if cells.len() > 1 => draft.lack("an arrow whose circle is a pill of several cells"),
        _ if lines.is_empty() => draft.leave_out("bulbs or circles with no line"),
        _ => {
            for line in lines {
                let line = read_cells(draft, items(line))?;
                if kind == ClueKind::Arrow && line.first() != cells.first() {
                    draft.lack("an arrow that does not start in its circle");
                }
                add_line(draft, kind, line);
            }
        }
    }
    Ok(())
}

/// A drawing, a near miss, or a rule that we lack.
fn note_other(draft: &mut Draft, key: &str, value: &str) {
    match key {
        "cage" if is_fog(value) => draft.lack("fog of war"),
        "cage" if draft.read_labelled(value) => {}
        "cage" => draft.leave_out("drawn cages with no stated rule"),
        "circle" => draft.leave_out("drawn circles"),
        "rectangle" => draft.leave_out("drawn rectangles"),
        "text" => draft.leave_out("text on the board"),
        "whispers" => draft.lack(&format!("whispers with a difference of {}", quoted(value))),
        "difference" => draft.lack(&format!("a white dot with a difference of {}", quoted(value))),
        "ratio" => draft.lack(&format!("a black dot with a ratio of {}", quoted(value))),
        "xv" if value.is_empty() => {}
        "xv" => draft.lack(&format!("an XV mark of {}", quoted(value))),
        _ => draft.lack_key(key),
    }
}

/// A renban or a whisper may be drawn through a cell twice.
fn add_line(draft: &mut Draft, kind: ClueKind, mut line: Vec<Cell>) {
    line.dedup();
    let mut distinct = Vec::new();
    line.iter().for_each(|cell| distinct.extend((!distinct.contains(cell)).then_some(*cell)));
    let is_loop = line.len() > 3 && line.len() == distinct.len() + 1 && line.first() == line.last();
    match kind {
        _ if line.len() < 2 => {}
        ClueKind::Renban => draft.clues.push(Clue::new(kind, distinct)),
        ClueKind::Whisper if distinct.len() < line.len() && !is_loop => {
            draft.clues.extend(line.windows(2).map(|pair| Clue::new(kind, pair.to_vec())));
        }
        _ => draft.clues.push(Clue::new(kind, line)),
    }
}

fn read_cells(draft: &Draft, names: &[Value]) -> Result<Vec<Cell>, Fault> {
    let read = |name: &Value| {
        let name = label(name).to_ascii_lowercase();
        let places = name.strip_prefix('r').and_then(|rest| rest.split_once('c'));
        let places = places.and_then(|(row, column)| row.parse().ok().zip(column.parse().ok()));
        let (row, column) =
            places.ok_or_else(|| Fault::Other(format!("a clue names {}, not a cell", quoted(&name))))?;
        draft.cell(row, column)
    };
    names.iter().map(read).collect()
}
