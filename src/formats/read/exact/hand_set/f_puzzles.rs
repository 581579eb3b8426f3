//! The JSON of f-puzzles, which has a key for each rule.

use serde_json::Value;

use super::draft::{HandSetDraft, is_fog, is_set, label};
use super::drawn::{is_tagged, paint};
use crate::board::look::Outside;
use crate::board::sketch::{Form, Paint, Sketch};
use crate::board::{Cell, Clue, Digits, Fixed, Key, List, Rule, Site};
use crate::formats::read::exact::json::{field, items, whole};
use crate::formats::read::layout;
use crate::formats::read::saved::Saved;
use crate::formats::{Fault, pad_link, quoted, row_and_column};

/// Read elsewhere, or of no bearing on the rules.
const OTHER_KEYS: [&str; 9] = [
    "grid",
    "metadata",
    "rules",
    "ruleset",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightconflicts",
    "successmessage",
];

/// The lowest first.
const DRAWINGS: [&str; 5] = ["line", "rectangle", "circle", "text", "cage"];

/// The rules that SudokuPad also obeys under `metadata`, where all else is about the link.
const METADATA_RULES: [&str; 6] =
    ["antiknight", "antiking", "disjointgroups", "nonconsecutive", "foglight", "fogofwar"];

pub fn get<'a>(object: &'a Value, name: &str) -> &'a Value {
    field(object, name).unwrap_or(&Value::Null)
}

pub fn read(puzzle: &Value) -> Option<Result<HandSetDraft, Fault>> {
    let rows = items(field(puzzle, "grid")?);
    let first = items(rows.first()?).first()?;
    (first.is_object() && field(first, "row").is_none() && field(puzzle, "size").is_some()).then(|| draft(puzzle, rows))
}

fn draft<'a>(puzzle: &'a Value, rows: &[Value]) -> Result<HandSetDraft, Fault> {
    let (mut draft, cells) = HandSetDraft::new(rows)?;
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
    let (mut flags, mut unknown) = (Vec::new(), Vec::new());
    for (key, value) in stated.filter(|(_, value)| is_set(value) || value.is_object()) {
        match key.to_ascii_lowercase().as_str() {
            "negative" => flags.extend(items(value).iter().map(|it| format!("negative:{}", label(it).to_lowercase()))),
            key if OTHER_KEYS.contains(&key) || DRAWINGS.contains(&key) => {}
            key if value.is_array() => {
                for item in items(value) {
                    let is_known = read_clue(&mut draft, key, item)?;
                    unknown.extend((!is_known && unknown.len() <= Sketch::MOST).then_some(item));
                }
            }
            key => flags.push(key.to_owned()),
        }
    }
    draft.add_flags(flags);
    read_drawings(&mut draft, puzzle, &unknown);
    Ok(draft)
}

/// With the clues whose rules we do not know, which can only be drawn.
fn read_drawings(draft: &mut HandSetDraft, puzzle: &Value, unknown: &[&Value]) {
    let is_along = |one: &Value, other: &Value| is_set(get(one, "lines")) && get(one, "lines") == get(other, "lines");
    // Some lines are listed again as plain ones, with or without a tag.
    let redrawn = lists().filter(|(_, list)| list.redrawn.is_some()).flat_map(|(_, list)| list.keys);
    let stated: Vec<_> = redrawn.flat_map(|key| items(get(puzzle, key))).take(Clue::MOST).collect();
    let mut undrawn = unknown.to_vec();
    for (key, item) in DRAWINGS.iter().flat_map(|&key| items(get(puzzle, key)).iter().map(move |item| (key, item))) {
        let value = label(get(item, "value"));
        match key {
            "cage" if is_fog(&value) => draft.lack("fog of war"),
            "cage" if draft.read_labelled(&value) => {}
            _ if draft.sketches.len() > Sketch::MOST => {}
            "line" if let Some(place) = undrawn.iter().position(|clue| is_along(clue, item)) => {
                undrawn.remove(place);
                draft.draw_listed(key, item);
            }
            _ if is_tagged(item) || stated.iter().any(|clue| is_along(clue, item)) => {}
            _ => draft.draw_listed(key, item),
        }
    }
    undrawn.into_iter().for_each(|item| draft.draw_unknown(item));
}

fn read_cell(draft: &mut HandSetDraft, index: usize, cell: &Value) -> Result<(), Fault> {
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
    // Old links give a colour by its place in a palette.
    let shade = |it: &Value| if it.is_number() { (*it != 0).then_some(Paint::GREY) } else { paint(it, None) };
    if let Some(colour) = [get(cell, "c")].into_iter().chain(items(get(cell, "cArray"))).find_map(shade) {
        draft.draw(Form::Shade { cell: Cell::new(index), colour });
    }
    Ok(())
}

fn lists() -> impl Iterator<Item = (Rule, List)> {
    Rule::of_clues().filter_map(|rule| if let Key::List(list) = rule.key { Some((rule, list)) } else { None })
}

/// Says whether it is a clue that we know.
fn read_clue(draft: &mut HandSetDraft, key: &str, item: &Value) -> Result<bool, Fault> {
    let value = label(get(item, "value")) + &items(get(item, "values")).iter().map(label).collect::<String>();
    let is_pill = items(get(item, "cells")).len() > 1;
    let fits = |&(rule, list): &(Rule, List)| match list.fixed {
        Fixed::Any => rule.site != if is_pill { Site::Arrow } else { Site::Pill },
        Fixed::Usual(usual) => value.is_empty() || value == usual(draft.size).to_string(),
        Fixed::Label => value.eq_ignore_ascii_case(rule.label),
    };
    let of_key = || lists().filter(|(_, list)| list.keys.contains(&key));
    match (of_key().find(fits), of_key().next()) {
        (Some((rule, _)), _) => return read_site(draft, rule, item, &value).map(|()| true),
        (_, Some(_)) if value.is_empty() => return Ok(true),
        (_, Some(_)) => draft.leave_out(&format!("{} with the value {}", quoted(key), quoted(&value))),
        _ => draft.pass_over(key),
    }
    Ok(false)
}

fn read_site(draft: &mut HandSetDraft, rule: Rule, item: &Value, label: &str) -> Result<(), Fault> {
    let listed = |key| read_cells(draft, items(get(item, key)));
    let mut cells = listed("cells")?;
    let value = if rule.site == Site::Pill { Some(cells.len()) } else { rule.value.noun().and(label.parse().ok()) };
    let clue = |cells| Clue { rule, cells, value };
    match rule.site {
        _ if rule == Clue::CAGE => draft.add_cage(cells, label),
        _ if rule.value.is_needed() && value.is_none() => {
            draft.leave_out("clues that have no number");
            draft.draw_unknown(item);
        }
        Site::Cell | Site::Cells => {
            if cells.is_empty() {
                cells = read_cells(draft, std::slice::from_ref(get(item, "cell")))?;
            }
            match draft.clues.last_mut().filter(|last| last.rule == rule && rule.site == Site::Cells) {
                Some(last) => cells.iter().for_each(|it| last.cells.extend((!last.cells.contains(it)).then_some(*it))),
                None => draft.clues.extend(clue(cells).spelled_out(draft.size)),
            }
        }
        Site::Board | Site::Side | Site::Corner | Site::Area => draft.clues.push(clue(cells)),
        Site::Twins => {
            cells.extend(listed("cloneCells")?);
            draft.clues.push(clue(cells));
        }
        Site::Outside | Site::Diagonal => draft.clues.push(clue(read_outside(draft.size, item)?.unwrap_or(cells))),
        _ if items(get(item, "lines")).is_empty() => draft.draw_unknown(item),
        Site::Line(_) | Site::Arrow | Site::Pill => {
            for line in items(get(item, "lines")) {
                let mut line = read_cells(draft, items(line))?;
                let has_circle = !matches!(rule.site, Site::Line(_));
                if has_circle && line.first().is_none_or(|first| !cells.contains(first)) {
                    draft.leave_out("an arrow that does not start in its circle");
                    draft.draw_unknown(item);
                    break;
                }
                line.dedup();
                if line.len() > 1 {
                    line.splice(..usize::from(has_circle), cells.iter().copied().filter(|_| has_circle));
                    draft.clues.extend(clue(line).into_drawn());
                }
            }
        }
    }
    Ok(())
}

/// The cells that a clue in the margin looks along. `None` where only its own list of them says which way.
fn read_outside(size: usize, item: &Value) -> Result<Option<Vec<Cell>>, Fault> {
    let (row, column) = read_place(get(item, "cell"))?;
    let [row, column] = [row, column].map(|at| at.clamp(-1, size as i64 + 2) as isize - 1);
    let (down, across) = match label(get(item, "direction")).to_ascii_lowercase().as_bytes() {
        &[down, across] => (if down == b'd' { 1 } else { -1 }, if across == b'r' { 1 } else { -1 }),
        _ if is_set(get(item, "cells")) => return Ok(None),
        _ => Outside::inward(row, column, size),
    };
    Ok(Some(Outside { row, column, down, across }.cells(size)))
}

/// A row and a column, counted from 1.
fn read_place(name: &Value) -> Result<(i64, i64), Fault> {
    let name = label(name).to_ascii_lowercase();
    row_and_column(&name).ok_or_else(|| Fault::Other(format!("a clue names {}, not a cell", quoted(&name))))
}

fn read_cells(draft: &HandSetDraft, names: &[Value]) -> Result<Vec<Cell>, Fault> {
    names.iter().map(|name| read_place(name).and_then(|(row, column)| draft.cell(row, column))).collect()
}
