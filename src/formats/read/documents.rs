//! XML and JSON. They are gathered whole, and give up the pieces of text that may hold puzzles.

use quick_xml::events::{BytesStart, Event};
use serde_json::{Map, Value};

use super::{DEPTH_LIMIT, DOCUMENT_LIMIT, ReadError};
use crate::formats::Fault;

/// The fields that hold the puzzle, best first. Where an object has one, its other fields are not searched.
const PUZZLE_KEYS: [&str; 11] =
    ["position", "puzzle", "givens", "quiz", "question", "mission", "problem", "unsolved", "board", "grid", "value"];

pub enum Piece {
    /// To be read like any other input.
    Text(String),
    /// Must be one puzzle, with a symbol for each cell.
    Cells(String),
    /// The givens and entries of the puzzle just before.
    State(String),
    Fault(Fault),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Xml,
    Json,
}

pub struct Document {
    kind: Kind,
    pub first_line: usize,
    pub text: String,
    /// Of JSON's brackets.
    depth: usize,
}

impl Document {
    /// A document, if the line starts one.
    pub fn open(first_line: usize, line: &str) -> Option<Self> {
        let line = line.trim();
        let inside = line.trim_start_matches(['[', ' ']);
        let kind = if ["<?xml", "<opensudoku", "<!DOCTYPE opensudoku", "<game "].iter().any(|tag| line.starts_with(tag))
        {
            Kind::Xml
        } else if (line.starts_with('[') && (inside.is_empty() || inside.starts_with('"')))
            || inside.strip_prefix('{').is_some_and(|rest| rest.is_empty() || rest.trim_start().starts_with('"'))
        {
            Kind::Json
        } else {
            return None;
        };
        Some(Self { kind, first_line, text: String::new(), depth: 0 })
    }

    /// Says whether the document is now whole.
    pub fn push(&mut self, number: usize, line: &str) -> Result<bool, ReadError> {
        if self.text.len() + line.len() > DOCUMENT_LIMIT {
            return Err(ReadError::LargeDocument(self.first_line));
        }
        let is_first = self.text.is_empty();
        self.text.extend([line, "\n"]);
        if self.kind == Kind::Xml {
            return Ok(line.contains("</opensudoku>"));
        }
        let (mut quoted, mut escaped) = (false, false);
        for byte in line.bytes() {
            match byte {
                b'"' if !escaped => quoted = !quoted,
                b'[' | b'{' if !quoted => self.depth += 1,
                b']' | b'}' if !quoted => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
            escaped = byte == b'\\' && !escaped;
            if self.depth > DEPTH_LIMIT {
                return Err(ReadError::Deep(number));
            }
        }
        // A record that was cut short on its own line must not swallow the records after it.
        Ok(self.depth == 0 || quoted || (is_first && line.len() > 60 && !line.trim_end().ends_with([',', '[', '{'])))
    }

    /// Each piece with its line. `None` if the text is better read line by line, as code or broken JSON is.
    pub fn pieces(&self) -> Result<Option<Vec<(usize, Piece)>>, ReadError> {
        let mut lines = LineCounter { text: &self.text, offset: 0, line: self.first_line };
        if self.kind == Kind::Xml {
            return xml(&mut lines).map(Some);
        }
        let has_rows_on_lines =
            !self.text.contains('"') && self.text.matches(',').count() > 3 * self.text.lines().count();
        let Some(value) = serde_json::from_str(&self.text).ok().filter(|_| !has_rows_on_lines) else { return Ok(None) };
        let mut pieces = Vec::new();
        walk(&value, &mut pieces);
        let locate = |piece: Piece| {
            if let Piece::Text(text) = &piece {
                lines.skip_to(text.split([' ', '\n']).next().unwrap_or_default());
            }
            (lines.line, piece)
        };
        Ok(Some(pieces.into_iter().map(locate).collect()))
    }
}

struct LineCounter<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

impl LineCounter<'_> {
    fn advance(&mut self, offset: usize) -> usize {
        let passed = self.text.as_bytes().get(self.offset..offset).unwrap_or_default();
        self.line += memchr::memchr_iter(b'\n', passed).count();
        self.offset += passed.len();
        self.line
    }

    /// Looks only a little way ahead, since the piece may not stand in the text as it is.
    fn skip_to(&mut self, piece: &str) {
        let ahead = &self.text.as_bytes()[self.offset..self.text.len().min(self.offset + 4096)];
        if let Some(at) = memchr::memmem::find(ahead, piece.as_bytes()) {
            self.advance(self.offset + at);
        }
    }
}

fn xml(lines: &mut LineCounter) -> Result<Vec<(usize, Piece)>, ReadError> {
    let is_open_sudoku = lines.text.contains("<opensudoku") || lines.text.contains("<game ");
    let mut reader = quick_xml::Reader::from_str(lines.text);
    reader.config_mut().allow_dangling_amp = true;
    let (mut pieces, mut depth) = (Vec::new(), 0_usize);
    let broken = |cause: &dyn std::fmt::Display| {
        Piece::Fault(Fault::Other(format!("the XML is broken: {}", crate::formats::printable(&cause.to_string(), 120))))
    };
    loop {
        let line = lines.advance(reader.buffer_position() as usize);
        let event = reader.read_event();
        depth += usize::from(matches!(event, Ok(Event::Start(_))));
        match event {
            _ if depth > DEPTH_LIMIT => return Err(ReadError::Deep(line)),
            Ok(Event::Start(tag) | Event::Empty(tag)) => {
                pieces.extend(attributes(&tag, is_open_sudoku).into_iter().map(|piece| (line, piece)));
            }
            Ok(Event::End(_)) => depth = depth.saturating_sub(1),
            Ok(Event::Text(text)) if !is_open_sudoku && text.len() >= 16 => {
                pieces.push((line, Piece::Text(String::from_utf8_lossy(text.as_bytes()).into_owned())));
            }
            Ok(Event::Eof) => {
                pieces.extend((depth > 0).then(|| (line - 1, broken(&"it stops before its last tag is closed"))));
                return Ok(pieces);
            }
            Ok(_) => {}
            Err(error) => {
                pieces.push((line, broken(&error)));
                return Ok(pieces);
            }
        }
    }
}

fn attributes(tag: &BytesStart, is_open_sudoku: bool) -> Vec<Piece> {
    let text = |attribute: quick_xml::events::attributes::Attribute| attribute.value.trim().to_owned();
    if !is_open_sudoku {
        let mut all = tag.attributes();
        return all
            .with_checks(false)
            .map_while(Result::ok)
            .map(text)
            .filter(|text| text.len() >= 36)
            .map(Piece::Text)
            .collect();
    }
    if tag.name().as_ref() != "game" {
        return Vec::new();
    }
    let missing = || Piece::Fault(Fault::Other("this game has no readable data attribute".to_owned()));
    vec![tag.try_get_attribute("data").ok().flatten().map(text).map_or_else(missing, Piece::Cells)]
}

fn walk(value: &Value, pieces: &mut Vec<Piece>) {
    match value {
        Value::String(text) if text.len() >= 16 => pieces.push(Piece::Text(text.clone())),
        Value::Array(items) => match as_text(items) {
            Some(text) => pieces.push(Piece::Text(text)),
            None => items.iter().for_each(|item| walk(item, pieces)),
        },
        Value::Object(fields) => walk_object(fields, pieces),
        _ => {}
    }
}

fn walk_object(fields: &Map<String, Value>, pieces: &mut Vec<Piece>) {
    let field = |name: &str| fields.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value);
    for key in PUZZLE_KEYS {
        let before = pieces.len();
        field(key).into_iter().for_each(|value| walk(value, pieces));
        if let [Piece::Text(text)] = &mut pieces[before..] {
            for (rule, value) in ["variant", "box", "regions"].map(|rule| (rule, field(rule).and_then(Value::as_str))) {
                let value = value.filter(|value| !["", "classic", "standard", "none"].contains(value));
                text.extend(value.map(|value| format!(" {rule}={value}")));
            }
            let state = field("grid").and_then(Value::as_str).filter(|_| key == "puzzle");
            pieces.extend(state.map(|state| Piece::State(state.to_owned())));
        }
        if pieces.len() > before {
            return;
        }
    }
    let is_answer =
        |key: &str| ["solution", "solved", "answer"].iter().any(|word| key.to_lowercase().starts_with(word));
    fields.iter().filter(|(key, _)| !is_answer(key)).for_each(|(_, value)| walk(value, pieces));
}

/// An array of cells as one line, or an array of rows as several.
fn as_text(items: &[Value]) -> Option<String> {
    let cell = |item: &Value| match item {
        Value::Null => Some(".".to_owned()),
        Value::Number(number) => Some(number.to_string()),
        Value::String(text) if text.trim().is_empty() => Some(".".to_owned()),
        Value::String(text) if text.len() <= 2 => Some(text.clone()),
        _ => None,
    };
    let cells = |items: &[Value]| Some(items.iter().map(cell).collect::<Option<Vec<_>>>()?.join(" "));
    let row = |item: &Value| match item {
        Value::Array(items) if (4..=27).contains(&items.len()) => cells(items),
        Value::String(text) if text.len() < 36 => Some(text.clone()),
        _ => None,
    };
    let rows = || Some(items.iter().map(row).collect::<Option<Vec<_>>>()?.join("\n"));
    if items.len() < 4 { None } else { cells(items).filter(|_| items.len() >= 16).or_else(rows) }
}
