//! XML. A kind that has no reader of its own is read as loose lines.

use quick_xml::XmlVersion;
use quick_xml::events::attributes::Attribute;
use quick_xml::events::{BytesStart, Event};

use super::{Document, End, Format, Piece, Pieces, ksudoku, open_sudoku};
use crate::formats::read::{DEPTH_LIMIT, ReadError};
use crate::formats::{Fault, printable};

const OPENINGS: [&str; 6] = ["<?xml", "<opensudoku", "<!DOCTYPE opensudoku", "<game ", "<ksudoku", "<!DOCTYPE ksudoku"];

pub const FORMAT: Format = Format {
    opens: |line| OPENINGS.iter().any(|tag| line.starts_with(tag)),
    ends: |_, line| End::with_line_if(line.contains("</opensudoku>") || line.contains("</ksudoku>")),
    read,
};

/// A tag, with the text after it.
#[derive(Default)]
pub struct Node {
    pub line: usize,
    pub name: String,
    pub text: String,
    attributes: Vec<(String, String)>,
}

impl Node {
    fn tag(line: usize, tag: &BytesStart) -> Self {
        let pair = |attribute: Attribute| {
            let value = attribute.normalized_value(XmlVersion::Implicit1_0).unwrap_or(attribute.value.clone());
            (attribute.key.as_ref().to_owned(), value.trim().to_owned())
        };
        let attributes = tag.attributes().with_checks(false).map_while(Result::ok).map(pair).collect();
        Self { line, name: tag.name().as_ref().to_owned(), attributes, text: String::new() }
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }
}

fn read(document: &Document) -> Result<Pieces, ReadError> {
    let (mut reader, mut lines) = (quick_xml::Reader::from_str(&document.text), document.line_counter());
    reader.config_mut().allow_dangling_amp = true;
    let (mut nodes, mut depth) = (Vec::new(), 0_usize);
    let broken = loop {
        let line = lines.advance(reader.buffer_position() as usize);
        let event = reader.read_event();
        depth += usize::from(matches!(event, Ok(Event::Start(_))));
        match event {
            _ if depth > DEPTH_LIMIT => return Err(ReadError::Deep(line)),
            Ok(Event::Start(tag) | Event::Empty(tag)) => {
                let node = Node::tag(line, &tag);
                nodes.extend(NAMES.contains(&node.name.as_str()).then_some(node));
            }
            Ok(Event::End(_)) => depth = depth.saturating_sub(1),
            Ok(Event::Text(text)) if let Some(node) = nodes.last_mut().filter(|node| node.text.trim().is_empty()) => {
                node.text = text.trim().to_owned();
            }
            Ok(Event::Eof) => break (depth > 0).then(|| (line - 1, "it stops before its last tag is closed".into())),
            Ok(_) => {}
            Err(error) => break Some((line, printable(&error.to_string(), 120))),
        }
    };
    let broken =
        broken.map(|(line, cause)| (line, Piece::Puzzle(Err(Fault::Other(format!("the XML is broken: {cause}"))))));
    let has = |name: &str| nodes.iter().any(|node| node.name == name);
    let pieces = match () {
        // Half of one game is of no use.
        () if has("ksudoku") => return Ok(vec![broken.unwrap_or_else(|| ksudoku::read(&nodes))]),
        () if has("opensudoku") || document.text.contains("<game ") => open_sudoku::read(&nodes),
        () => vec![(document.first_line, Piece::Loose(None))],
    };
    Ok(pieces.into_iter().chain(broken).collect())
}

/// The tags that matter. Others are dropped, to keep a large document small in memory.
const NAMES: [&str; 9] =
    ["opensudoku", "game", "ksudoku", "graph", "sudokugroups", "clique", "cage", "values", "simple-event"];
