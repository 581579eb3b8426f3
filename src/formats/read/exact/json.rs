//! JSON. Any string or array in it may hold a puzzle, and they are read in the file's order.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use super::{Document, End, Format, Piece, Pieces, gnome, json_cells};
use crate::formats::read::DEPTH_LIMIT;
use crate::formats::read::rule_words::RuleWords;

pub const FORMAT: Format = Format { opens, ends, read: |document| Ok(read(document)) };

/// The fields that hold the puzzle, best first. Where an object has one, its other fields are not searched.
const PUZZLE_KEYS: [&str; 11] =
    ["position", "puzzle", "givens", "quiz", "question", "mission", "problem", "unsolved", "board", "grid", "value"];

/// Arrays of numbers that start on the first line are left to the loose reader, which takes them in any language.
fn opens(line: &str) -> bool {
    let inside = line.trim_start_matches(['[', ' ']);
    (line.starts_with('[') && (inside.is_empty() || inside.starts_with('"')))
        || inside.strip_prefix('{').is_some_and(|rest| rest.is_empty() || rest.trim_start().starts_with('"'))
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
    let value = match serde_json::from_str(text) {
        Ok(_) if has_rows_on_lines => return vec![(document.first_line, Piece::Loose(None))],
        Ok(value) => value,
        Err(error) => {
            let cause =
                format!("the JSON is broken: {}", error.to_string().split(" at line").next().unwrap_or_default());
            let line = error.line().clamp(1, text.lines().count());
            return vec![(document.first_line + line - 1, Piece::Loose(Some(cause)))];
        }
    };
    let (mut pieces, mut lines) = (Vec::new(), document.line_counter());
    walk(&value, &RuleWords::default(), &mut pieces);
    let locate = |piece: Piece| {
        if let Piece::Text(text) = &piece {
            lines.skip_to(text.split([' ', '\n']).next().unwrap_or_default());
        }
        (lines.line, piece)
    };
    pieces.into_iter().map(locate).collect()
}

fn walk(value: &Json, rules: &RuleWords, pieces: &mut Vec<Piece>) {
    let is_aside =
        |key: &str| ["solution", "solved", "answer", "moves"].iter().any(|word| key.to_lowercase().starts_with(word));
    if let Some(puzzle) = gnome::read(value).or_else(|| json_cells::read(value, rules)) {
        return pieces.push(Piece::Puzzle(puzzle));
    }
    match value {
        Json::Text(text) if text.len() >= 16 => pieces.push(Piece::Text(text.clone())),
        Json::List(items) => match as_text(items) {
            Some(text) => pieces.push(Piece::Text(text)),
            None => items.iter().for_each(|item| walk(item, rules, pieces)),
        },
        Json::Object(fields) if !walk_puzzle_field(value, pieces) => {
            fields.iter().filter(|(key, _)| !is_aside(key)).for_each(|(_, value)| walk(value, rules, pieces));
        }
        _ => {}
    }
}

/// Says whether the object has a field that is named for its puzzle.
fn walk_puzzle_field(object: &Json, pieces: &mut Vec<Piece>) -> bool {
    let word = |rule: &str| {
        let value = match object.field(rule)? {
            Json::Text(text) => text.clone(),
            Json::List(rows) if rule == "regions" => as_text(rows)?.split_whitespace().collect(),
            _ => return None,
        };
        let is_rule = !["", "classic", "standard", "none"].contains(&value.as_str());
        is_rule.then(|| format!(" {rule}={value}"))
    };
    let words: String = ["variant", "box", "regions"].into_iter().filter_map(word).collect();
    let before = pieces.len();
    PUZZLE_KEYS.into_iter().filter_map(|key| Some((key, object.field(key)?))).any(|(key, value)| {
        walk(value, &RuleWords::take(&words).0, pieces);
        if let [Piece::Text(text)] = &mut pieces[before..] {
            text.push_str(&words);
            if let ("puzzle", Some(Json::Text(state))) = (key, object.field("grid")) {
                pieces.push(Piece::State(state.clone()));
            }
        }
        pieces.len() > before
    })
}

/// An array of cells as one line, or an array of rows as several.
fn as_text(items: &[Json]) -> Option<String> {
    let cells = |items: &[Json]| Some(items.iter().map(Json::cell).collect::<Option<Vec<_>>>()?.join(" "));
    let row = |item: &Json| match item {
        Json::List(items) if (4..=27).contains(&items.len()) => cells(items),
        Json::Text(text) if text.len() < 36 => Some(text.clone()),
        _ => None,
    };
    let rows = || Some(items.iter().map(row).collect::<Option<Vec<_>>>()?.join("\n"));
    if items.len() < 4 { None } else { cells(items).filter(|_| items.len() >= 16).or_else(rows) }
}

/// Unlike `serde_json::Value`, it keeps an object's fields in their order, and all of those that share a name.
pub enum Json {
    Null,
    Flag(bool),
    Number(f64),
    Text(String),
    List(Vec<Self>),
    Object(Vec<(String, Self)>),
}

impl Json {
    pub fn fields(&self) -> &[(String, Self)] {
        if let Self::Object(fields) = self { fields } else { &[] }
    }

    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    pub fn field(&self, name: &str) -> Option<&Self> {
        self.fields().iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        if let Self::Flag(flag) = self.field(name)? { Some(*flag) } else { None }
    }

    pub fn whole(&self) -> Option<usize> {
        self.cell()?.parse().ok()
    }

    /// The word for it, if it is small enough to be one cell.
    pub fn cell(&self) -> Option<String> {
        match self {
            Self::Null => Some(".".to_owned()),
            Self::Number(number) => Some(number.to_string()),
            Self::Text(text) if text.trim().is_empty() => Some(".".to_owned()),
            Self::Text(text) if text.len() <= 2 => Some(text.clone()),
            _ => None,
        }
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::Null)
    }
}

impl<'de> Visitor<'de> for Json {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Self, E> {
        Ok(Self::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Self, E> {
        Ok(Self::Flag(flag))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Self, E> {
        Ok(Self::Number(number as f64))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Self, E> {
        Ok(Self::Number(number as f64))
    }

    // A puzzle that was written as one long number has lost its digits, and must not come back as 81 others.
    fn visit_f64<E>(self, number: f64) -> Result<Self, E> {
        Ok(if number.abs() < 1e9 { Self::Number(number) } else { Self::Text(format!("{number:e}")) })
    }

    fn visit_str<E>(self, text: &str) -> Result<Self, E> {
        Ok(Self::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).collect::<Result<_, _>>().map(Self::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Self, A::Error> {
        std::iter::from_fn(|| fields.next_entry().transpose()).collect::<Result<_, _>>().map(Self::Object)
    }
}
