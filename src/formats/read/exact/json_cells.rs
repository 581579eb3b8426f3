//! JSON that names its cells: by keys such as `A1`, `r1c1`, `40` or `row1`, or in a list of rows, columns and values.

use serde_json::{Map, Value};

use super::json::{self, field, items, whole};
use crate::board::{Digits, Notation, SIZES};
use crate::formats::read::Reading;
use crate::formats::read::cells::{self, Symbol};
use crate::formats::read::rule_words::RuleWords;
use crate::formats::read::saved::{self, Saved};
use crate::formats::{Fault, quoted};

/// Fewer are some other data.
const FEWEST: usize = 4;

/// A row or a column.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// Counted from 0 if any of them is 0, and otherwise from 1.
    Number(usize),
    FromZero(usize),
}

/// A cell's row and column, its word, and whether that is a given.
type Named = ([Place; 2], String, bool);
type Object = Map<String, Value>;

pub fn read(value: &Value, rules: &RuleWords) -> Option<Reading> {
    let named = match value {
        Value::Object(object) => by_cell(object).map(Ok).or_else(|| by_row(object)),
        _ => records(items(value)),
    }?;
    Some(named.and_then(|named| place(&named, rules)))
}

/// What `read` makes of the fields. A name or a level may stand among them, but most must be read.
fn most_fields<T>(object: &Object, read: impl Fn(&str, &Value) -> Option<T>) -> Option<Vec<T>> {
    let found: Vec<T> = object.iter().filter_map(|(key, value)| read(key, value)).collect();
    (found.len() >= FEWEST && found.len() * 2 > object.len()).then_some(found)
}

/// Anything but a cell gets a fault that shows this.
fn word(value: &Value) -> String {
    json::cell(value).unwrap_or_else(|| value.as_str().unwrap_or("no number").to_owned())
}

fn are_mostly_cells<'a>(values: impl ExactSizeIterator<Item = &'a Value>) -> bool {
    values.len() <= 2 * values.filter(|value| json::cell(value).is_some_and(|word| word.len() <= 2)).count()
}

/// `C`, `3`, `row3` or `col_3`.
fn key_place(key: &str) -> Option<Place> {
    let place = &pattern!(r"(?i)^(?:row|r|column|col|c)?[ _-]?([a-p]|\d\d?)$").captures(key)?[1];
    let letter = || Place::FromZero(usize::from(place.as_bytes()[0].to_ascii_lowercase() - b'a'));
    Some(place.parse().map_or_else(|_| letter(), Place::Number))
}

fn records(list: &[Value]) -> Option<Result<Vec<Named>, Fault>> {
    let row = |item| field(item, "row");
    let column = |item| field(item, "col").or(field(item, "column"));
    // A list for each row is one puzzle.
    let is_row = |list| items(list).first().is_some_and(|first| items(list).iter().all(|item| row(item) == row(first)));
    let items: Vec<_> =
        if list.iter().all(is_row) { list.iter().flat_map(items).collect() } else { list.iter().collect() };
    let record = |(number, &item): (usize, _)| {
        let places = row(item).and_then(whole).zip(column(item).and_then(whole));
        let (row, column) = places.ok_or_else(|| Fault::Other(format!("item {number} needs a row and a column")))?;
        let is_given = field(item, "given").or(field(item, "fixed")) != Some(&Value::Bool(false));
        Ok(([row, column].map(Place::Number), word(field(item, "value").unwrap_or(&Value::Null)), is_given))
    };
    let has_record = items.iter().any(|item| row(item).and(column(item)).and(field(item, "value")).is_some());
    (items.len() >= FEWEST && has_record).then(|| (1..).zip(&items).map(record).collect())
}

/// Keys that are numbers count the cells of a 9x9 from 0, unless they fill a board of another size, or one from 1.
fn by_cell(object: &Object) -> Option<Vec<Named>> {
    are_mostly_cells(object.values()).then_some(())?;
    let numbers: Vec<usize> = object.keys().filter_map(|key| key.parse().ok()).collect();
    let last = numbers.iter().copied().max().unwrap_or_default();
    let full = cells::side(numbers.len()).filter(|_| last <= numbers.len());
    let (size, first) = (full.unwrap_or(9), usize::from(full.is_some() && !numbers.contains(&0)));
    most_fields(object, |key, value| {
        let places = match key.parse::<usize>().ok().filter(|_| (15..size * size + first).contains(&last)) {
            Some(number) => [(number - first) / size, (number - first) % size].map(Place::FromZero),
            None => {
                let parts = pattern!(r"(?i)^(r\d+|[a-p])_?(c?\d+)$").captures(key)?;
                [key_place(&parts[1])?, key_place(&parts[2])?]
            }
        };
        Some((places, word(value), true))
    })
}

/// A list, a string, or an object with columns for keys. Longer lists are whole puzzles under numbers or letters.
fn read_row(row: Place, value: &Value) -> Option<Vec<Named>> {
    let words: Vec<String> = match value {
        Value::Object(fields) if are_mostly_cells(fields.values()) => {
            return fields.iter().map(|(key, value)| Some(([row, key_place(key)?], word(value), true))).collect();
        }
        Value::Array(items) if are_mostly_cells(items.iter()) => items.iter().map(word).collect(),
        Value::String(text) if pattern!(r"^[\d.xXe_*? ,|-]+$").is_match(text) => {
            text.chars().filter(|&symbol| !" ,|".contains(symbol)).map(String::from).collect()
        }
        _ => return None,
    };
    let named = |(column, word)| ([row, Place::FromZero(column)], word, true);
    (4..16).contains(&words.len()).then(|| words.into_iter().enumerate().map(named).collect())
}

fn by_row(object: &Object) -> Option<Result<Vec<Named>, Fault>> {
    let rows = most_fields(object, |key, value| read_row(key_place(key)?, value))?;
    let wanted = rows.iter().map(Vec::len).find(|width| SIZES.contains(width) && *width >= rows.len()).unwrap_or(9);
    let is_damaged = |(key, value): &(&String, &Value)| {
        key_place(key)
            .is_some_and(|row| read_row(row, value).is_none_or(|cells| !value.is_object() && cells.len() != wanted))
    };
    Some(match object.iter().find(is_damaged) {
        Some((key, _)) => Err(Fault::Other(format!("{} is not a row of {wanted} digits and blanks", quoted(key)))),
        None => Ok(rows.concat()),
    })
}

fn place(named: &[Named], rules: &RuleWords) -> Reading {
    let first = usize::from(!named.iter().any(|(places, ..)| places.contains(&Place::Number(0))));
    let index = |place| match place {
        Place::Number(number) => number - first,
        Place::FromZero(index) => index,
    };
    // Missing cells are blank, so the size is 9 unless the cells fill another board, or reach just to its edge.
    let reach = named.iter().flat_map(|(places, ..)| places.map(index)).max().unwrap_or_default().saturating_add(1);
    let size = if SIZES.contains(&reach) && (reach != 8 || named.len() == 64) { reach } else { 9 };
    let (mut words, mut are_given) = (vec![""; size * size], vec![true; size * size]);
    for (places, word, is_given) in named {
        let [row, column] = places.map(index);
        let name = Notation::RowColumn.cell(row.min(999), column.min(999));
        if row >= size || column >= size {
            return Err(Fault::Other(format!("{name} is not a cell of a {size}x{size} board")));
        }
        let word = if size == 9 && word == "e" { "." } else { word };
        if !std::mem::replace(&mut words[row * size + column], word).is_empty() {
            return Err(Fault::Other(format!("{name} is listed twice")));
        }
        are_given[row * size + column] = *is_given;
    }
    let digits = Symbol::givens(&words, size).map_err(|at| Fault::cell(words[at], at, size))?;
    let saved = |(digit, is_given)| Saved::of(digit, is_given, Digits::NONE);
    saved::position(&rules.rules(size)?, &digits.into_iter().zip(are_given).map(saved).collect::<Vec<_>>())
}
