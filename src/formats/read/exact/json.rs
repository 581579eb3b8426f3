//! JSON. Any string or array in it may hold a puzzle, and they are read in the file's order.

use serde::de::IgnoredAny;
use serde_json::{Map, Value};

use super::{Document, End, Format, Piece, Pieces, gnome, hand_set, json_cells, json_parts, sdk};
use crate::board::Rule;
use crate::formats::read::rule_words::RuleWords;
use crate::formats::read::{DEPTH_LIMIT, Entry, Preface, cells};
use crate::formats::{Fault, puzzle_line};

pub const FORMAT: Format = Format { opens, ends, read: |document| Ok(read(document)) };

/// The fields that hold the puzzle, best first. Where an object has one, its other fields are not searched.
const PUZZLE_KEYS: [&str; 11] =
    ["position", "puzzle", "givens", "quiz", "question", "mission", "problem", "unsolved", "board", "grid", "value"];

/// The fields beside it that may hold rule words. All but the first two can only be clues, and are never passed over.
const CLUE_KEYS: [&str; 7] = ["rules", "clues", "cages", "thermos", "thermometers", "arrows", "dots"];

/// Arrays of numbers that start on the first line are left to the loose reader, which takes them in any language.
fn opens(line: &str) -> bool {
    pattern!(r#"^(\[[\[ ]*|[\[ ]*\{\s*)("|$)"#).is_match(line)
}

fn ends(document: &mut Document, line: &str) -> End {
    let (mut quoted, mut escaped) = (false, false);
    for byte in line.bytes() {
        match byte {
            _ if document.depth > DEPTH_LIMIT => break,
            b'"' if !escaped => quoted = !quoted,
            b'[' | b'{' if !quoted => document.depth += 1,
            b']' | b'}' if !quoted => document.depth = document.depth.saturating_sub(1),
            _ => {}
        }
        escaped = byte == b'\\' && !escaped;
    }
    // A record that was cut short on its own line must not swallow the records after it.
    let is_cut = document.text.is_empty() && line.len() > 60 && !line.trim_end().ends_with([',', '[', '{']);
    End::with_line_if(document.depth == 0 || quoted || is_cut)
}

fn read(document: &Document) -> Pieces {
    let text = &document.text;
    let has_rows_on_lines = !text.contains('"') && text.matches(',').count() > 3 * text.lines().count();
    match serde_json::from_str(text.trim_end()) {
        Ok(_) if has_rows_on_lines => return vec![(document.first_line, Piece::Loose(None))],
        Ok(IgnoredAny) => {}
        Err(error) => {
            let cause =
                format!("the JSON is broken: {}", error.to_string().split(" at line").next().unwrap_or_default());
            let line = error.line().clamp(1, text.lines().count());
            // One line that was cut short is no code, and the rest of its puzzle may be missing.
            let is_cut = error.is_eof() && text.starts_with('{') && text.lines().count() == 1;
            let piece = if is_cut { Piece::Puzzle(Err(Fault::Other(cause))) } else { Piece::Loose(Some(cause)) };
            return vec![(document.first_line + line - 1, piece)];
        }
    }
    let (mut pieces, mut lines) = (Vec::new(), document.line_counter());
    walk_text(text, &mut pieces);
    let locate = |piece: Piece| {
        if let Piece::Text(text) = &piece {
            lines.skip_to(text.split([' ', '\n']).next().unwrap_or_default());
        }
        (lines.line, piece)
    };
    pieces.into_iter().map(locate).collect()
}

/// Builds a large text a part at a time.
fn walk_text(text: &str, pieces: &mut Vec<Piece>) {
    let refusal = |cause: &str| Piece::Puzzle(Err(Fault::Other(cause.to_owned())));
    if is_save(text) {
        return pieces.push(save(text.to_owned()));
    }
    if json_parts::is_small(text) {
        return match serde_json::from_str(text) {
            // The parser keeps only the last value of a name, which would lose a cell or a puzzle.
            Ok(value) if name_count(&value) < json_parts::name_count(text) => {
                pieces.push(refusal("an object in this JSON has the same name twice"))
            }
            Ok(value) => walk(&value, &RuleWords::default(), pieces),
            Err(error) => pieces.push(refusal(&format!("the JSON is broken: {error}"))),
        };
    }
    // One puzzle, beside something large that is not about it.
    let members = json_parts::parts(text).take(64).map_while(|(name, part)| Some((name?, part)));
    let members: Vec<_> = members.filter(|(_, part)| part.len() < 50_000).collect();
    if members.iter().any(|(name, _)| PUZZLE_KEYS.contains(&name.to_lowercase().as_str())) {
        let built = members.into_iter().filter_map(|(name, part)| Some((name, serde_json::from_str(part).ok()?)));
        let before = pieces.len();
        walk(&built.collect::<Map<_, _>>().into(), &RuleWords::default(), pieces);
        if pieces.len() > before {
            return;
        }
    }
    let parts =
        json_parts::parts(text).filter(|(name, part)| part.len() >= 16 && !name.as_deref().is_some_and(is_aside));
    parts.for_each(|(_, part)| walk_text(part, pieces));
}

fn is_save(text: &str) -> bool {
    let says_so = |(name, part): (Option<String>, &str)| name.as_deref() == Some("format") && part == SAVE;
    text.contains(SAVE) && json_parts::parts(text).any(says_so)
}

const SAVE: &str = "\"pencilmark-save\"";

/// Its position is the puzzle alone, and the rest is left for the store to read.
fn save(text: String) -> Piece {
    let line = json_parts::parts(&text).find(|(name, _)| name.as_deref() == Some("puzzle"));
    let line: String = line.and_then(|(_, line)| serde_json::from_str(line).ok()).unwrap_or_default();
    Piece::Game((puzzle_line::read(&line), Preface { save: Some(text), ..Preface::default() }))
}

fn is_aside(key: &str) -> bool {
    ["solution", "solved", "answer", "moves"].iter().any(|word| key.to_lowercase().starts_with(word))
}

fn walk(value: &Value, rules: &RuleWords, pieces: &mut Vec<Piece>) {
    if value.get("format").is_some_and(|format| *format == SAVE.trim_matches('"')) {
        return pieces.push(save(value.to_string()));
    }
    if let Some(puzzle) = hand_set::read_json(value) {
        return pieces.push(Piece::HandSet(puzzle));
    }
    if let Some(game) = gnome::read(value) {
        return pieces.push(Piece::Game(game));
    }
    if let Some(puzzle) = json_cells::read(value, rules) {
        return pieces.push(Piece::Puzzle(puzzle));
    }
    match value {
        Value::String(text) if text.len() >= 16 => pieces.push(Piece::Text(text.clone())),
        Value::Array(items) => match as_text(items) {
            Some(text) => pieces.push(Piece::Text(packed(text))),
            None => items.iter().for_each(|item| walk(item, rules, pieces)),
        },
        Value::Object(fields) if !walk_puzzle_field(value, pieces) => {
            fields.iter().filter(|(key, _)| !is_aside(key)).for_each(|(_, value)| walk(value, rules, pieces));
        }
        _ => {}
    }
}

/// Says whether the object has a field that is named for its puzzle.
fn walk_puzzle_field(object: &Value, pieces: &mut Vec<Piece>) -> bool {
    let has_words = |text: &&str| !RuleWords::take(text).0.is_empty();
    let listed =
        CLUE_KEYS.into_iter().filter_map(|key| field(object, key)).flat_map(|list| items(list).iter().chain([list]));
    let listed: String = listed.filter_map(Value::as_str).filter(has_words).flat_map(|words| [" ", words]).collect();
    let line = PUZZLE_KEYS.into_iter().find_map(|key| field(object, key)?.as_str());
    let has_clues = !listed.is_empty() || line.is_some_and(|line| has_words(&line));
    let word = |rule: &str| {
        let value = match field(object, rule)? {
            Value::String(text) => text.clone(),
            Value::Array(rows) if rule == "regions" => as_text(rows)?.split_whitespace().collect(),
            _ => return None,
        };
        let names_clues = Rule::of_clues().any(|rule| rule.name.eq_ignore_ascii_case(&value));
        let is_rule = !(["", "classic", "standard", "none"].contains(&value.as_str()) || (has_clues && names_clues));
        is_rule.then(|| format!(" {rule}={value}"))
    };
    let words: String = ["variant", "box", "regions"].into_iter().filter_map(word).chain([listed]).collect();
    // `saves --json` has the grid with its entries beside the puzzle.
    let text = |key| field(object, key)?.as_str().filter(|_| words.is_empty());
    if let (Some(Ok(mut puzzle)), Some(grid)) = (text("puzzle").map(puzzle_line::read), text("grid")) {
        let state = cells::read_symbols(grid, |_| Ok(puzzle.rules().clone()));
        pieces.push(Piece::Puzzle(state.and_then(|state| sdk::apply_state(&mut puzzle, &state)).map(|()| puzzle)));
        return true;
    }
    let before = pieces.len();
    PUZZLE_KEYS.into_iter().filter_map(|key| field(object, key)).any(|value| {
        walk(value, &RuleWords::take(&words).0, pieces);
        let unread = CLUE_KEYS[2..].iter().find(|key| field(object, key).is_some_and(|list| !items(list).is_empty()));
        if let Some(key) = unread.filter(|_| !has_clues && pieces.len() > before) {
            let cause =
                format!("the {key} of this JSON are in no form that can be read: write words such as cage=3:r1c1,r1c2");
            pieces.splice(before.., [Piece::Puzzle(Err(Fault::Other(cause)))]);
        }
        if let [Piece::Text(text)] = &mut pieces[before..] {
            text.push_str(&words);
        }
        pieces.len() > before
    })
}

/// An ordinary 9x9 as 81 symbols, which take the least room until they are wanted. A full grid may be a solution.
fn packed(text: String) -> String {
    let cells: String = text.split_ascii_whitespace().collect();
    let is_square = text.lines().count() == 9 && text.lines().all(|row| row.len() == 17);
    if is_square && cells.contains(['0', '.']) && Entry::plain(0, cells.as_bytes()).is_some() { cells } else { text }
}

/// An array of cells as one line, or an array of rows as several.
fn as_text(items: &[Value]) -> Option<String> {
    let cells = |items: &[Value]| Some(items.iter().map(cell).collect::<Option<Vec<_>>>()?.join(" "));
    let row = |item: &Value| match item {
        Value::Array(items) if (4..=27).contains(&items.len()) => cells(items),
        Value::String(text) if text.len() < 36 => Some(text.clone()),
        _ => None,
    };
    let rows = || Some(items.iter().map(row).collect::<Option<Vec<_>>>()?.join("\n"));
    if items.len() < 4 { None } else { cells(items).filter(|_| items.len() >= 16).or_else(rows) }
}

fn name_count(value: &Value) -> usize {
    match value {
        Value::Object(fields) => fields.len() + fields.values().map(name_count).sum::<usize>(),
        _ => items(value).iter().map(name_count).sum(),
    }
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// The name may be in any case.
pub fn field<'a>(object: &'a Value, name: &str) -> Option<&'a Value> {
    object.as_object()?.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value)
}

pub fn whole(value: &Value) -> Option<usize> {
    cell(value)?.parse().ok()
}

/// The word for it, if it is small enough to be one cell.
pub fn cell(value: &Value) -> Option<String> {
    match value {
        Value::Null => Some(".".to_owned()),
        // A puzzle that was written as one long number has lost its digits, and must not come back as 81 others.
        Value::Number(number) => number.as_f64().filter(|number| number.abs() < 1e9).map(|number| number.to_string()),
        Value::String(text) if text.trim().is_empty() => Some(".".to_owned()),
        Value::String(text) if text.len() <= 2 => Some(text.clone()),
        _ => None,
    }
}
