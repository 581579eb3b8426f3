//! JSON that names its cells: by keys such as `A1`, `r1c1`, `40` or `row1`, or in a list of rows, columns and values.

use serde_json::{Map, Value};

use super::json::{self, field, items, whole};
use crate::board::{Notation, SIZES};
use crate::formats::read::Reading;
use crate::formats::read::cells::{self, Symbol};
use crate::formats::read::rule_words::RuleWords;
use crate::formats::read::saved::{self, Saved};
use crate::formats::{Fault, quoted};

/// Fewer are some other data.
const FEWEST: usize = 4;

const ROW: &[&str] = &["row", "r"];
const COLUMN: &[&str] = &["column", "col", "c"];

/// A row or a column.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// Counted from 0 if any of them is 0, and otherwise from 1.
    Number(usize),
    FromZero(usize),
}

type Object = Map<String, Value>;

struct Named {
    places: [Place; 2],
    word: String,
    is_given: bool,
}

fn given(row: Place, column: Place, word: String) -> Named {
    Named { places: [row, column], word, is_given: true }
}

pub fn read(value: &Value, rules: &RuleWords) -> Option<Reading> {
    let named = match value {
        Value::Object(object) => by_cell(object).or_else(|| by_index(object)).map(Ok).or_else(|| by_row(object)),
        _ => records(items(value)),
    }?;
    Some(named.and_then(|named| place(&named, rules)))
}

/// What `read` makes of the fields. A name or a level may stand among them, but most must be read.
fn most_fields<T>(object: &Object, read: impl Fn(&str, &Value) -> Option<T>) -> Option<Vec<T>> {
    let found: Vec<T> = object.iter().filter_map(|(key, value)| read(key, value)).collect();
    (found.len() >= FEWEST && found.len() * 2 > object.len()).then_some(found)
}

/// Anything else gets a fault that shows this.
fn word(value: &Value) -> String {
    json::cell(value)
        .unwrap_or_else(|| if let Value::String(text) = value { text.clone() } else { "no number".to_owned() })
}

fn are_mostly_cells<'a>(values: impl ExactSizeIterator<Item = &'a Value>) -> bool {
    values.len() <= 2 * values.filter(|value| json::cell(value).is_some_and(|word| word.len() <= 2)).count()
}

fn holds_cells(object: &Object) -> Option<()> {
    are_mostly_cells(object.values()).then_some(())
}

/// `C`, `3`, or either after one of the prefixes.
fn key_place(key: &str, prefixes: &[&str]) -> Option<Place> {
    let key = key.to_ascii_lowercase();
    let bare = prefixes.iter().find_map(|prefix| key.strip_prefix(prefix).filter(|rest| !rest.is_empty()));
    let bare = bare.unwrap_or(&key).trim_matches([' ', '_', '-']);
    match bare.as_bytes() {
        [letter @ b'a'..=b'p'] => Some(Place::FromZero(usize::from(letter - b'a'))),
        _ => bare.parse::<u8>().ok().map(|number| Place::Number(number.into())),
    }
}

fn records(list: &[Value]) -> Option<Result<Vec<Named>, Fault>> {
    let column = |item: &Value| field(item, "col").or(field(item, "column")).map(whole);
    // A list for each row is one puzzle.
    let is_row = |list: &Value| {
        let rows = || items(list).iter().map(|item| field(item, "row").and_then(whole));
        list.is_array() && rows().min() == rows().max()
    };
    let items: Vec<&Value> =
        if list.iter().all(is_row) { list.iter().flat_map(items).collect() } else { list.iter().collect() };
    let is_record =
        |item: &&Value| field(item, "row").is_some() && column(item).is_some() && field(item, "value").is_some();
    let record = |(number, item): (usize, &&Value)| {
        let places = field(item, "row").and_then(whole).zip(column(item).flatten());
        let (row, column) = places.ok_or_else(|| Fault::Other(format!("item {number} needs a row and a column")))?;
        let is_given = field(item, "given").or(field(item, "fixed")).and_then(Value::as_bool) != Some(false);
        let word = word(field(item, "value").unwrap_or(&Value::Null));
        Ok(Named { places: [row, column].map(Place::Number), word, is_given })
    };
    (items.len() >= FEWEST && items.iter().any(is_record)).then(|| (1..).zip(&items).map(record).collect())
}

fn by_cell(object: &Object) -> Option<Vec<Named>> {
    holds_cells(object)?;
    most_fields(object, |key, value| {
        let numbered = key.strip_prefix(['r', 'R']).and_then(|rest| rest.split_once(['c', 'C']));
        let (row, column) = numbered.or(key.split_at_checked(1).filter(|_| key.starts_with(char::is_alphabetic)))?;
        let column = key_place(column, &[]).filter(|place| matches!(place, Place::Number(_)))?;
        Some(given(key_place(row, &[])?, column, word(value)))
    })
}

fn by_index(object: &Object) -> Option<Vec<Named>> {
    holds_cells(object)?;
    let cells = most_fields(object, |key, value| Some((usize::from(key.parse::<u16>().ok()?), word(value))))?;
    let last = cells.iter().map(|&(index, _)| index).max().filter(|&last| (15..=625).contains(&last))?;
    // All the cells, up to 81, are counted from 1.
    let first = usize::from(cells.len() == last && cells::side(last).is_some() && !object.contains_key("0"));
    let whole = cells::side(cells.len()).filter(|_| last + 1 - first == cells.len());
    let size = whole.or([9, 16].into_iter().find(|size| last < size * size))?;
    let named =
        |(index, word)| given(Place::FromZero((index - first) / size), Place::FromZero((index - first) % size), word);
    Some(cells.into_iter().map(named).collect())
}

/// A list, a string, or an object with columns for keys. The first two have a width.
fn read_row(key: &str, value: &Value, most: usize) -> Option<(Vec<Named>, Option<usize>)> {
    let row = key_place(key, ROW)?;
    let words: Vec<String> = match value {
        Value::Object(fields) => {
            let cell = |(key, value): (&String, &Value)| Some(given(row, key_place(key, COLUMN)?, word(value)));
            return Some((holds_cells(fields).and(fields.iter().map(cell).collect())?, None));
        }
        Value::Array(items) if are_mostly_cells(items.iter()) && items.len() <= most => {
            items.iter().map(word).collect()
        }
        Value::String(text) => {
            let symbols = text.chars().filter(|&c| !" ,|".contains(c));
            let is_row = symbols.clone().all(|c| c.is_ascii_digit() || c == 'e' || cells::is_blank(c));
            Some(symbols.map(String::from).collect::<Vec<_>>())
                .filter(|words| is_row && (4..16).contains(&words.len()))?
        }
        _ => return None,
    };
    let width = Some(words.len());
    Some((words.into_iter().enumerate().map(|(at, word)| given(row, Place::FromZero(at), word)).collect(), width))
}

fn by_row(object: &Object) -> Option<Result<Vec<Named>, Fault>> {
    // Longer lists are whole puzzles under numbers or letters.
    let read = |key: &str, value: &Value| read_row(key, value, object.len().clamp(15, 25));
    let rows = most_fields(object, read)?;
    let is_damaged = |(key, value): &(&String, &Value)| key_place(key, ROW).is_some() && read(key, value).is_none();
    if let Some((key, _)) = object.iter().find(is_damaged) {
        return Some(Err(Fault::Other(format!("{} is not a row of digits and blanks", quoted(key)))));
    }
    let widths: Vec<usize> = rows.iter().filter_map(|&(_, width)| width).collect();
    let wanted = widths.iter().copied().find(|width| SIZES.contains(width) && *width >= rows.len()).unwrap_or(9);
    Some(match widths.into_iter().find(|&width| width != wanted) {
        Some(found) => Err(Fault::RowLength { found, wanted }),
        None => Ok(rows.into_iter().flat_map(|(named, _)| named).collect()),
    })
}

fn place(named: &[Named], rules: &RuleWords) -> Reading {
    let first = usize::from(!named.iter().any(|named| named.places.contains(&Place::Number(0))));
    let index = |place| match place {
        Place::Number(number) => number - first,
        Place::FromZero(index) => index,
    };
    // Missing cells are blank, so the size is 9 unless the cells fill another board, or reach just to its edge.
    let reach = named.iter().flat_map(|named| named.places.map(index)).max().unwrap_or_default().saturating_add(1);
    let is_size = SIZES.contains(&reach) && (reach != 8 || named.len() == 64);
    let size = if is_size { reach } else { 9 };
    let (mut words, mut is_given) = (vec![""; size * size], vec![true; size * size]);
    for named in named {
        let [row, column] = named.places.map(index);
        let name = Notation::RowColumn.cell(row.min(999), column.min(999));
        if row >= size || column >= size {
            return Err(Fault::Other(format!("{name} is not a cell of a {size}x{size} board")));
        }
        if !std::mem::replace(&mut words[row * size + column], &named.word).is_empty() {
            return Err(Fault::Other(format!("{name} is listed twice")));
        }
        is_given[row * size + column] = named.is_given;
    }
    words.iter_mut().filter(|word| size == 9 && **word == "e").for_each(|word| *word = "");
    let digits = Symbol::givens(&words, size).map_err(|at| Fault::cell(words[at], at, size))?;
    let saved = |(digit, is_given): (Option<_>, bool)| match digit {
        Some(digit) if !is_given => Saved::Entry(digit),
        _ => Saved::given(digit),
    };
    saved::position(&rules.rules(size)?, &digits.into_iter().zip(is_given).map(saved).collect::<Vec<_>>())
}
