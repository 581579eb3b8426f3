//! Formats that are known by a signature, one to a file. A new one is a file here and a row in a table below.
//!
//! The formats that add to a loose grid (`jigsaw`, `sdk`, `sdx` and `simple_sudoku`) are called where grids are read.

mod exchange;
mod gnome;
pub mod hand_set;
pub mod jigsaw;
mod json;
mod json_cells;
mod json_parts;
pub mod killer_code;
mod ksudoku;
mod latex;
mod library;
pub mod link;
mod open_sudoku;
pub mod sdk;
pub mod sdx;
pub mod simple_sudoku;
mod solo;
mod solo_save;
mod sudoku_wiki;
mod xml;

use self::link::Link;
use super::{DEPTH_LIMIT, DOCUMENT_LIMIT, Prefaced, ReadError, Reading};

// Each reader gives `None` for what is not its own.
const LINKS: &[fn(&Link) -> Option<Piece>] = &[|link| exchange::read(link).map(Piece::Puzzle), sudoku_wiki::read_link];
const WORDS: &[fn(&str) -> Option<Piece>] = &[
    |word| killer_code::read(word).map(Piece::Puzzle),
    |word| solo::read_id(word).map(Piece::Puzzle),
    exchange::read_scf,
    sudoku_wiki::read_packed,
];
const DOCUMENTS: &[Format] = &[xml::FORMAT, hand_set::SHORTHAND, json::FORMAT, solo_save::FORMAT, latex::FORMAT];

/// The puzzle of a library line, or of the first link or code on the line.
pub fn read_line(line: &str) -> Option<Piece> {
    library::read(line).map(Piece::Puzzle).or_else(|| {
        link::words(line).find_map(|word| {
            let linked = Link::new(word).and_then(|link| LINKS.iter().find_map(|read| read(&link)));
            linked.or_else(|| WORDS.iter().find_map(|read| read(word)))
        })
    })
}

/// A format of many lines, which is gathered whole and then read.
pub struct Format {
    /// Whether a line starts one.
    opens: fn(&str) -> bool,
    /// Asked of each line, before it is added to the document.
    ends: fn(&mut Document, &str) -> End,
    read: fn(&Document) -> Result<Pieces, ReadError>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    NotYet,
    WithLine,
    BeforeLine,
}

impl End {
    fn with_line_if(is_last: bool) -> Self {
        if is_last { Self::WithLine } else { Self::NotYet }
    }
}

/// Each with its line.
pub type Pieces = Vec<(usize, Piece)>;

pub enum Piece {
    Puzzle(Reading),
    /// In progress.
    Game(Prefaced),
    HandSet(Prefaced),
    /// To be read like any other input.
    Text(String),
    /// The whole document is better read as loose lines, as code is. If they hold nothing either, this is why.
    Loose(Option<String>),
}

pub struct Document {
    format: &'static Format,
    pub first_line: usize,
    pub text: String,
    /// Of its brackets.
    depth: usize,
}

impl Document {
    /// A document, if the line starts one.
    pub fn open(first_line: usize, line: &str) -> Option<Self> {
        let format = DOCUMENTS.iter().find(|format| (format.opens)(line.trim()))?;
        Some(Self { format, first_line, text: String::new(), depth: 0 })
    }

    pub fn push(&mut self, number: usize, line: &str) -> Result<End, ReadError> {
        if self.text.len() + line.len() > DOCUMENT_LIMIT {
            return Err(ReadError::LargeDocument(self.first_line));
        }
        let end = (self.format.ends)(self, line);
        if end != End::BeforeLine {
            self.text.extend([line, "\n"]);
        }
        if self.depth > DEPTH_LIMIT { Err(ReadError::Deep(number)) } else { Ok(end) }
    }

    pub fn pieces(&self) -> Result<Pieces, ReadError> {
        (self.format.read)(self)
    }

    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        (self.first_line..).zip(self.text.lines())
    }

    fn line_counter(&self) -> LineCounter<'_> {
        LineCounter { rest: self.text.as_bytes(), offset: 0, line: self.first_line }
    }
}

/// Turns offsets that only grow into lines.
struct LineCounter<'a> {
    rest: &'a [u8],
    offset: usize,
    line: usize,
}

impl LineCounter<'_> {
    fn advance(&mut self, offset: usize) -> usize {
        let (passed, rest) = self.rest.split_at(offset.saturating_sub(self.offset).min(self.rest.len()));
        self.line += memchr::memchr_iter(b'\n', passed).count();
        (self.rest, self.offset) = (rest, self.offset + passed.len());
        self.line
    }

    /// Looks only a little way ahead, since the piece may not stand in the text as it is.
    fn skip_to(&mut self, piece: &str) {
        if let Some(at) = memchr::memmem::find(&self.rest[..self.rest.len().min(4096)], piece.as_bytes()) {
            self.advance(self.offset + at);
        }
    }
}
