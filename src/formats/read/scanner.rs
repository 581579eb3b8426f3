//! Hands each line to the exact format that knows it, or else to the loose reader.

use super::exact::sdk::{self, Section};
use super::exact::{self, Document, End, Piece, hand_set, link, simple_sudoku};
use super::loose::Loose;
use super::puzzles::Puzzles;
use super::wrapped::{self, Wrapped};
use super::{Content, DOCUMENT_LIMIT, Entry, LINE_LIMIT, Prefaced, ReadError, tidy};
use crate::board::Digits;
use crate::formats::Fault;

#[derive(Default)]
pub struct Scanner {
    puzzles: Puzzles,
    loose: Loose,
    document: Option<Document>,
    wrapped: Wrapped,
    /// The input is a list of hand-set puzzles, in which a short link is one of them and no credit.
    has_hand_set: bool,
    /// A line and a cause, for when no puzzle is found at all. Beside a puzzle, a link is only a credit.
    suspect: Option<(usize, String)>,
    /// The last line with a byte that is not UTF-8, which may have been a blank.
    undecoded: usize,
    /// The cells so far of a `[PencilMarks]` section.
    marks: Vec<Digits>,
}

impl Scanner {
    pub fn pop(&mut self) -> Option<Entry> {
        let mut entry = self.puzzles.pop()?;
        if let Content::Read(Err(fault)) = &mut entry.content
            && entry.line <= self.undecoded
        {
            *fault = Fault::Other(format!("{fault} (line {} is not UTF-8: save the file as UTF-8)", self.undecoded));
        }
        Some(entry)
    }

    pub fn check_length(&self, number: usize, line: &[u8]) -> Result<(), ReadError> {
        if line.len() <= LINE_LIMIT {
            return Ok(());
        }
        match self.document.is_some() || Document::open(number, &String::from_utf8_lossy(&line[..64])).is_some() {
            false => Err(ReadError::LongLine(number)),
            true if line.len() > DOCUMENT_LIMIT => Err(ReadError::LargeDocument(number)),
            true => Ok(()),
        }
    }

    pub fn push(&mut self, number: usize, line: &[u8]) -> Result<(), ReadError> {
        if self.document.is_none()
            && self.wrapped.0.is_none()
            && self.loose.is_idle()
            && self.puzzles.is_idle()
            && let Some(entry) = Entry::plain(number, line).filter(|_| !wrapped::is_sparse(line))
        {
            self.puzzles.emit(entry);
            return Ok(());
        }
        self.check_length(number, line)?;
        if self.puzzles.is_empty() && self.loose.is_idle() && line.contains(&0) {
            return Err(ReadError::NotText("binary data (or UTF-16 with no byte order mark: save it as UTF-8)"));
        }
        let text = String::from_utf8_lossy(line);
        if text.contains(char::REPLACEMENT_CHARACTER) {
            self.undecoded = number;
            self.suspect.get_or_insert_with(|| (number, "no puzzle was found".to_owned()));
        }
        self.document = self.document.take().or_else(|| Document::open(number, &text));
        match self.document.as_mut().map(|document| document.push(number, &text)).transpose()? {
            None => self.read_text(number, &text)?,
            Some(End::NotYet) => {}
            Some(End::WithLine) => self.close_document()?,
            Some(End::BeforeLine) => self.close_document().and_then(|()| self.push(number, line))?,
        }
        Ok(())
    }

    /// Reads a line as if it were the whole input. All but a blank line or a comment gets an entry.
    pub fn push_alone(&mut self, number: usize, line: &[u8]) -> Result<(), ReadError> {
        *self = Self::default();
        self.push(number, line)?;
        let text = String::from_utf8_lossy(line);
        if !text.trim().is_empty() && !tidy::is_comment(text.trim()) {
            self.suspect.get_or_insert_with(|| (number, "this line holds no whole puzzle".to_owned()));
        }
        self.finish(None)
    }

    /// A document that a `failure` has cut short is not read.
    pub fn finish(&mut self, failure: Option<ReadError>) -> Result<(), ReadError> {
        let closed = failure.map_or_else(|| self.close_document(), Err);
        self.read_wrapped();
        self.enter_section(Section::Puzzle);
        self.loose.finish(&mut self.puzzles);
        if let Some((line, cause)) = self.suspect.take().filter(|_| self.puzzles.is_empty()) {
            self.puzzles.refuse(line, &cause);
        }
        self.puzzles.release();
        closed
    }

    fn close_document(&mut self) -> Result<(), ReadError> {
        let Some(document) = self.document.take() else { return Ok(()) };
        self.read_wrapped();
        let pieces = document.pieces()?;
        if !matches!(pieces[..], [(_, Piece::Loose(_))]) {
            self.loose.close(&mut self.puzzles);
        }
        for (number, piece) in pieces {
            match piece {
                Piece::Puzzle(position) => self.puzzles.emit(Entry::new(number, position)),
                Piece::Game(game) => self.puzzles.emit(Entry::prefaced(number, game)),
                Piece::HandSet(puzzle) => self.emit_hand_set(number, puzzle),
                Piece::Text(text) if let Some(entry) = Entry::plain(number, text.as_bytes()) => {
                    self.puzzles.emit(entry)
                }
                Piece::Loose(cause) => {
                    self.suspect = self.suspect.take().or(cause.map(|cause| (number, cause)));
                    document.lines().try_for_each(|(number, line)| self.read_text(number, line))?;
                }
                Piece::Text(text) => {
                    self.puzzles.title = None;
                    text.lines().try_for_each(|line| self.read_text(number, line))?;
                    self.read_wrapped();
                    self.loose.close(&mut self.puzzles);
                }
            }
        }
        Ok(())
    }

    fn read_text(&mut self, number: usize, line: &str) -> Result<(), ReadError> {
        if line.len() > LINE_LIMIT {
            return Err(ReadError::LongLine(number));
        }
        let text = tidy::without_markup(line);
        for line in text.strip_suffix('\n').unwrap_or(&text).split('\n') {
            if !self.wrapped.join(line) {
                self.read_wrapped();
                if !self.wrapped.hold(number, line) {
                    self.read_line(number, line);
                }
            }
        }
        Ok(())
    }

    fn read_wrapped(&mut self) {
        if let Some((number, line)) = self.wrapped.0.take() {
            self.read_line(number, &line);
        }
    }

    fn emit_hand_set(&mut self, number: usize, puzzle: Prefaced) {
        self.loose.finish(&mut self.puzzles);
        if let Some((line, cause)) =
            self.suspect.take_if(|(_, cause)| cause.starts_with(link::SHORT) && self.puzzles.is_empty())
        {
            self.puzzles.refuse(line, &cause);
        }
        self.has_hand_set = true;
        self.puzzles.emit(Entry::prefaced(number, puzzle));
    }

    fn read_line(&mut self, number: usize, written: &str) {
        let line = &tidy::in_ascii(written);
        let (trimmed, puzzles) = (line.trim(), &mut self.puzzles);
        if trimmed.is_empty() && line.matches('\t').count() < 3 {
            return self.loose.gap += 1;
        }
        if let Some(section) = Section::from_heading(trimmed) {
            return self.enter_section(section);
        }
        if let Section::PencilMarks(row) = puzzles.section {
            return self.read_marks(number, row, trimmed);
        }
        if simple_sudoku::is_move(trimmed) && (!puzzles.is_empty() || self.loose.has_cells()) {
            self.loose.close(puzzles);
            return puzzles.amend(Some(number), |position| simple_sudoku::apply_move(position, trimmed));
        }
        if tidy::is_comment(trimmed) {
            self.loose.close(puzzles);
            return puzzles.read_comment(written.trim());
        }
        let line = tidy::without_comment(line);
        if let Some(puzzle) = hand_set::read_link(line) {
            return self.emit_hand_set(number, puzzle);
        }
        match exact::read_line(line) {
            Some(Piece::Puzzle(position)) => return self.loose.read_whole(number, vec![position], puzzles),
            Some(Piece::Game(game)) => {
                self.loose.read_whole(number, Vec::new(), puzzles);
                return puzzles.emit(Entry::prefaced(number, game));
            }
            _ => {}
        }
        if (puzzles.is_empty() || self.has_hand_set)
            && let Some(address) = link::words(line).find(|word| link::is_address(word))
        {
            match link::short(address) {
                Some(cause) if self.has_hand_set => {
                    return self.loose.read_whole(number, vec![Err(Fault::Other(cause))], puzzles);
                }
                cause => _ = self.suspect.get_or_insert((number, cause.unwrap_or(link::NO_PUZZLE.to_owned()))),
            }
        }
        self.loose.read_line(number, line, written, puzzles);
    }

    fn enter_section(&mut self, section: Section) {
        self.loose.close(&mut self.puzzles);
        if let Section::PencilMarks(rows @ 1..) = self.puzzles.section {
            self.puzzles.amend(None, |_| Err(Fault::Other(format!("its pencil marks stop after {rows} rows"))));
        }
        self.marks.clear();
        self.puzzles.section = section;
    }

    fn read_marks(&mut self, number: usize, row: usize, line: &str) {
        let mut size = row + 1;
        self.puzzles.amend(Some(number), |position| {
            size = position.rules().size();
            sdk::read_marks(size, row, line).map(|marks| self.marks.extend(marks))
        });
        if row + 1 == size {
            self.puzzles.add_notes(&std::mem::take(&mut self.marks));
        }
        self.puzzles.section = if row + 1 < size { Section::PencilMarks(row + 1) } else { Section::Other };
    }
}
