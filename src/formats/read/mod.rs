//! Finds the puzzles in a stream of bytes, by content.
//!
//! `lines` decodes the bytes, and `scanner` hands each line to an `exact` format that knows it by its signature, or else
//! to the `loose` reader. What they find goes to `puzzles`, which joins the parts of one puzzle. A `picture` is
//! read whole.

/// A regular expression, compiled when it is first used.
macro_rules! pattern {
    ($text:literal) => {{
        static PATTERN: std::sync::OnceLock<regex_lite::Regex> = std::sync::OnceLock::new();
        PATTERN.get_or_init(|| regex_lite::Regex::new($text).expect("a valid pattern"))
    }};
}

mod cells;
mod exact;
mod layout;
mod lines;
mod loose;
mod picture;
mod puzzles;
mod rule_words;
mod saved;
mod scanner;
mod tidy;
mod wrapped;

use std::io::{self, Read};
use std::sync::Arc;

use thiserror::Error;

use self::lines::Lines;
use self::scanner::Scanner;
use super::{Fault, Setter};
use crate::board::{Candidate, Digit, Position, Rules};
use crate::scan::{self, Scan, ScanError};

const LINE_LIMIT: usize = 1 << 20;
/// XML, JSON and saved games are parsed whole.
const DOCUMENT_LIMIT: usize = 64 << 20;
const DEPTH_LIMIT: usize = 64;

type Reading = Result<Position, Fault>;
type Prefaced = (Reading, Preface);

/// Why reading stopped. A puzzle that cannot be read is not one of these, but an [`Entry`] with a [`Fault`].
#[derive(Debug, Error)]
pub enum ReadError {
    #[error("line {0} is longer than the limit of {limit} MiB", limit = LINE_LIMIT >> 20)]
    LongLine(usize),
    #[error("the document from line {0} on is larger than the limit of {limit} MiB", limit = DOCUMENT_LIMIT >> 20)]
    LargeDocument(usize),
    #[error("line {0}: the XML or JSON is nested deeper than the limit of {DEPTH_LIMIT}")]
    Deep(usize),
    #[error("the input is {0}, not text")]
    NotText(&'static str),
    #[error(transparent)]
    Picture(#[from] ScanError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// One puzzle of the input, or why it could not be read.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Where the puzzle starts, or where its fault lies. Counted from 1.
    pub line: usize,
    /// The heading above it, without control characters.
    pub title: Option<String>,
    pub preface: Option<Box<Preface>>,
    /// All that was read, if the input is a picture. While any of it is in doubt, the entry has no position.
    pub scan: Option<Arc<Scan>>,
    content: Content,
}

/// What comes with a hand-set puzzle or a saved game, besides its position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preface {
    /// With the author.
    pub title: Option<String>,
    pub setter: Option<Setter>,
    /// The puzzle as it was set, if a player may have made entries or marks in it.
    pub unplayed: Option<Position>,
    /// A player's pencil marks that rule nothing out.
    pub notes: Vec<Candidate>,
    /// Entries that are kept off the board: SudokuPad does not show them, or one of them breaks a rule.
    pub hidden: Vec<Candidate>,
    /// The text of one of our own saves, whose moves it takes a game to replay.
    pub save: Option<String>,
}

#[derive(Clone, Debug)]
enum Content {
    /// The commonest kind is kept as text, so that building its position can be left to another thread.
    Plain([u8; 81]),
    Read(Reading),
}

impl Entry {
    fn new(line: usize, position: Reading) -> Self {
        Self::holding(line, Content::Read(position))
    }

    fn holding(line: usize, content: Content) -> Self {
        Self { line, title: None, preface: None, scan: None, content }
    }

    /// An entry for exactly 81 digits and dots.
    fn plain(line: usize, text: &[u8]) -> Option<Self> {
        let cells: [u8; 81] = text.try_into().ok()?;
        // No early exit, so that the test is vectorised.
        let is_plain = cells.iter().fold(true, |plain, &byte| plain & (byte.is_ascii_digit() | (byte == b'.')));
        let mixes_blanks = cells.contains(&b'0') && cells.contains(&b'.');
        (is_plain && !mixes_blanks).then_some(Self::holding(line, Content::Plain(cells)))
    }

    fn prefaced(line: usize, (position, preface): Prefaced) -> Self {
        Self { preface: Some(Box::new(preface)), ..Self::new(line, position) }
    }

    /// Of a grid that is being held.
    fn position(&self) -> Option<&Position> {
        if let Content::Read(position) = &self.content { position.as_ref().ok() } else { None }
    }

    pub fn into_position(self) -> Result<Position, Fault> {
        match self.content {
            Content::Read(position) => position,
            Content::Plain(cells) => {
                let givens = cells.map(|byte| (byte > b'0').then(|| Digit::from_index(usize::from(byte - b'1'))));
                Ok(Position::new(Rules::classic(), &givens)?)
            }
        }
    }
}

/// Gives the entries of its input in order, in constant memory, and ends after the first error.
///
/// A puzzle is held back until the next line shows that it is whole, unless the reader goes [by lines](Self::by_lines).
pub struct Reader<R> {
    lines: Lines<R>,
    scanner: Scanner,
    /// What is given after the scanner's entries: a failure, or all that a picture holds.
    last: Option<Result<Entry, ReadError>>,
    ended: bool,
    by_lines: bool,
}

impl<R: Read> Reader<R> {
    pub fn new(input: R) -> Self {
        Self { lines: Lines::new(input), scanner: Scanner::default(), last: None, ended: false, by_lines: false }
    }

    /// Takes each line as a whole puzzle, and gives its entry at once.
    #[must_use]
    pub fn by_lines(self, by_lines: bool) -> Self {
        Self { by_lines, ..self }
    }

    pub fn bytes_read(&self) -> u64 {
        self.lines.bytes_read
    }

    /// The next entry, if it can be had without waiting for more input.
    pub fn next_ready(&mut self) -> Option<Result<Entry, ReadError>> {
        loop {
            if let Some(entry) = self.scanner.pop() {
                return Some(Ok(entry));
            }
            if self.ended {
                return self.last.take();
            }
            let (number, line) = self.lines.next_line()?;
            let read =
                if self.by_lines { self.scanner.push_alone(number, line) } else { self.scanner.push(number, line) };
            if let Err(error) = read {
                self.end(Some(error));
            }
        }
    }

    fn fill(&mut self) {
        if self.lines.is_exhausted {
            return self.end(None);
        }
        let (number, unfinished) = self.lines.unfinished();
        match self.scanner.check_length(number, unfinished).and_then(|()| self.lines.fill()) {
            Ok(None) => {}
            Ok(Some(bytes)) => {
                self.last = Some(scan::read(&bytes).map(picture::entry).map_err(ReadError::from));
                self.ended = true;
            }
            Err(error) => self.end(Some(error)),
        }
    }

    fn end(&mut self, failure: Option<ReadError>) {
        self.last = self.scanner.finish(failure).err().map(Err);
        self.ended = true;
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            match self.next_ready() {
                None if !self.ended => self.fill(),
                next => return next,
            }
        }
    }
}
