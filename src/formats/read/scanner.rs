//! Sorts the lines, and keeps what one line means for the next.

use std::collections::VecDeque;

use super::block::{Block, Ending, Found};
use super::documents::{Document, Piece};
use super::progress::{self, Section};
use super::row::Row;
use super::rule_words::RuleWords;
use super::{Content, DOCUMENT_LIMIT, Entry, LINE_LIMIT, ReadError, cells, lines, links, one_line, tidy};
use crate::board::Position;
use crate::formats::{Fault, printable};

const LONGEST_TITLE: usize = 60;

#[derive(Default)]
pub struct Scanner {
    ready: VecDeque<Entry>,
    /// The last grid, to which moves or sections may yet be added.
    held: Option<Entry>,
    /// The last puzzle, so that its solution is known for one.
    last: Option<Content>,
    block: Block,
    /// Blank lines since the last row.
    gap: usize,
    /// Rules for the next grid or the one being gathered, and the line that they stood on.
    rules: Option<(usize, RuleWords)>,
    title: Option<String>,
    /// A heading has announced solutions, and no open puzzle has come since.
    in_solutions: bool,
    section: Section,
    document: Option<Document>,
}

impl Scanner {
    pub fn pop(&mut self) -> Option<Entry> {
        self.ready.pop_front()
    }

    pub fn check_length(&self, number: usize, line: &[u8]) -> Result<(), ReadError> {
        if line.len() <= LINE_LIMIT {
            return Ok(());
        }
        match self.document.is_some() || Document::open(number, &lines::decode(&line[..64])).is_some() {
            false => Err(ReadError::LongLine(number)),
            true if line.len() > DOCUMENT_LIMIT => Err(ReadError::LargeDocument(number)),
            true => Ok(()),
        }
    }

    pub fn push(&mut self, number: usize, line: &[u8]) -> Result<(), ReadError> {
        let is_idle = self.block.is_empty() && self.document.is_none() && self.rules.is_none();
        if is_idle
            && !self.in_solutions
            && self.section == Section::Puzzle
            && let Some(entry) = Entry::plain(number, line)
        {
            self.emit(entry, false);
            return Ok(());
        }
        self.check_length(number, line)?;
        if line.contains(&0) && self.last.is_none() && self.block.is_empty() {
            return Err(ReadError::NotText("binary data"));
        }
        let line = lines::decode(line);
        self.document = self.document.take().or_else(|| Document::open(number, &line));
        match &mut self.document {
            Some(document) => {
                if document.push(number, &line)? {
                    self.close_document()?;
                }
            }
            None => self.read_text(number, &line),
        }
        Ok(())
    }

    /// Nothing more is coming for now, so whatever is whole is given up.
    pub fn pause(&mut self) {
        self.drain(Ending::Paused);
        if self.section == Section::Puzzle {
            self.ready.extend(self.held.take());
        }
    }

    pub fn drop_document(&mut self) {
        self.document = None;
    }

    pub fn finish(&mut self) -> Result<(), ReadError> {
        let closed = self.close_document();
        self.drain(Ending::Closed);
        self.enter_section(0, Section::Puzzle);
        self.refuse_stray_rules();
        self.ready.extend(self.held.take());
        closed
    }

    fn close_document(&mut self) -> Result<(), ReadError> {
        let Some(document) = self.document.take() else { return Ok(()) };
        let Some(pieces) = document.pieces()? else {
            for (number, line) in (document.first_line..).zip(document.text.lines()) {
                if line.len() > LINE_LIMIT {
                    return Err(ReadError::LongLine(number));
                }
                self.read_text(number, line);
            }
            return Ok(());
        };
        self.drain(Ending::Closed);
        for (number, piece) in pieces {
            match piece {
                Piece::Text(text) if text.len() > LINE_LIMIT => return Err(ReadError::LongLine(number)),
                Piece::Text(text) => {
                    self.title = None;
                    text.lines().for_each(|line| self.read_text(number, line));
                    self.drain(Ending::Closed);
                }
                Piece::Cells(text) => {
                    let read = || cells::read_symbols(&text, |size| RuleWords::default().rules(size));
                    self.emit(
                        Entry::plain(number, text.as_bytes()).unwrap_or_else(|| Entry::new(number, read())),
                        false,
                    );
                }
                Piece::State(text) => {
                    self.held = self.held.take().or_else(|| self.ready.pop_back());
                    let state = cells::read_symbols(&text, |size| RuleWords::default().rules(size));
                    self.amend(number, |position| progress::apply_state(position, &state?));
                    self.ready.extend(self.held.take());
                }
                Piece::Fault(fault) => self.emit(Entry::new(number, Err(fault)), false),
            }
        }
        Ok(())
    }

    fn read_text(&mut self, number: usize, line: &str) {
        let tidied = tidy::tidy(line);
        tidied.strip_suffix('\n').unwrap_or(&tidied).split('\n').for_each(|line| self.read_line(number, line));
    }

    fn read_line(&mut self, number: usize, line: &str) {
        let trimmed = line.trim();
        if trimmed.is_empty() && line.matches('\t').count() < 3 {
            self.gap += 1;
            return;
        }
        if let Some(section) = Section::from_heading(trimmed) {
            return self.enter_section(number, section);
        }
        if let Section::PencilMarks(row) = self.section {
            return self.read_marks(number, row, trimmed);
        }
        if progress::is_move(trimmed) && (self.last.is_some() || self.block.has_cells()) {
            self.drain(Ending::Closed);
            return self.amend(number, |position| progress::apply_move(position, trimmed));
        }
        // Pencil marks without borders may start with a decorated group.
        let is_decorated =
            trimmed.split_whitespace().count() >= 9 && trimmed.bytes().all(|b| b"123456789 \t*#-|".contains(&b));
        if (trimmed.starts_with('#') && !is_decorated) || trimmed.starts_with("//") {
            return self.read_title(trimmed.trim_start_matches(['#', '/']));
        }
        if let Some(position) = links::read(tidy::without_comment(line)) {
            return self.read_whole(number, vec![position]);
        }
        let (words, line) = RuleWords::take(tidy::without_comment(line));
        let positions = one_line::read(&line, &words);
        let row = Row::new(number, self.gap, &line).filter(|row| !row.is_bare || words.is_empty());
        // A line alone may be a row of a 16x16 grid, or part of a puzzle that has been wrapped.
        let is_alone = words.is_empty() && row.as_ref().is_some_and(|row| row.words().count() == 1);
        let may_be_row = row.as_ref().is_some_and(|row| match &positions[..] {
            [] => true,
            [Err(Fault::CellCount(count @ ..81))] => is_alone && row.symbol_count == *count,
            _ => row.symbol_count < 20 && words.is_empty() && (is_alone || self.block.has_cells()),
        });
        match row {
            Some(row) if may_be_row => self.read_row(row, &words),
            _ if !positions.is_empty() => {
                self.in_solutions |= announces_solutions(&line) && positions.iter().flatten().all(Position::is_solved);
                self.read_whole(number, positions);
            }
            _ if !words.is_empty() => self.read_rules(number, words, &line),
            _ => self.read_title(&line),
        }
    }

    fn read_row(&mut self, row: Row, words: &RuleWords) {
        self.gap = 0;
        if self.section == Section::Other {
            return;
        }
        if !words.is_empty() {
            self.add_rules(row.line, words);
        }
        let is_last = !words.is_empty();
        if self.block.push(row) {
            self.drain(Ending::Full);
        } else if is_last {
            self.drain(Ending::Closed);
        }
    }

    fn read_whole(&mut self, line: usize, positions: Vec<Result<Position, Fault>>) {
        self.drain(Ending::Closed);
        self.refuse_stray_rules();
        positions.into_iter().for_each(|position| self.accept(Found { line, position, is_grid: false }));
    }

    /// Rules by themselves just under a grid are its own, unless it had some above it. Others are for the next grid.
    fn read_rules(&mut self, number: usize, words: RuleWords, rest: &str) {
        let is_footer = self.gap == 0 && self.rules.is_none() && !rest.contains(char::is_alphanumeric);
        if is_footer && self.block.has_cells() {
            self.add_rules(number, &words);
            self.drain(Ending::Closed);
        } else {
            self.read_title(rest);
            self.add_rules(number, &words);
        }
    }

    fn add_rules(&mut self, number: usize, words: &RuleWords) {
        let (line, earlier) = self.rules.take().unwrap_or((number, RuleWords::default()));
        self.rules = Some((line, earlier.and(words)));
    }

    fn refuse_stray_rules(&mut self) {
        if let Some((line, _)) = self.rules.take() {
            let cause = "these rules belong to no puzzle: put them on the puzzle's line, or just above its grid";
            self.emit(Entry::new(line, Err(Fault::Other(cause.to_owned()))), false);
        }
    }

    fn read_title(&mut self, text: &str) {
        self.drain(Ending::Closed);
        self.in_solutions |= announces_solutions(text);
        let title = text.trim_matches(|c: char| c.is_whitespace() || ",;:|\"*`".contains(c));
        if !title.is_empty() && !text.trim_start().starts_with("```") && !title.contains([',', ';', '\t', '[']) {
            self.title = Some(printable(title, LONGEST_TITLE));
        }
    }

    fn enter_section(&mut self, number: usize, section: Section) {
        self.drain(Ending::Closed);
        if let Section::PencilMarks(rows @ 1..) = self.section {
            let line = self.held.as_ref().map_or(number, |held| held.line);
            self.amend(line, |_| Err(Fault::Other(format!("its pencil marks stop after {rows} rows"))));
        }
        self.section = section;
    }

    fn read_marks(&mut self, number: usize, row: usize, line: &str) {
        let mut size = row + 1;
        self.amend(number, |position| {
            size = position.rules().size();
            progress::apply_marks(position, row, line)
        });
        self.section = if row + 1 < size { Section::PencilMarks(row + 1) } else { Section::Other };
    }

    /// Changes the last grid. If that fails, the fault takes its place.
    fn amend(&mut self, line: usize, change: impl FnOnce(&mut Position) -> Result<(), Fault>) {
        match &mut self.held {
            Some(Entry { content: Content::Read(Ok(position)), .. }) => {
                if let Err(fault) = change(position) {
                    self.held = Some(Entry::new(line, Err(fault)));
                }
            }
            Some(_) => {}
            None => self.held = Some(Entry::new(line, Err(Fault::Other("these moves follow no grid".to_owned())))),
        }
    }

    fn drain(&mut self, ending: Ending) {
        if self.block.is_empty() {
            return;
        }
        let words = self.rules.as_ref().map(|(_, words)| words.clone()).unwrap_or_default();
        let found = self.block.drain(&words, ending);
        if !found.is_empty() && self.block.is_empty() {
            self.rules = None;
        }
        found.into_iter().for_each(|found| self.accept(found));
    }

    fn accept(&mut self, Found { line, position, is_grid }: Found) {
        if self.section == Section::State {
            self.section = Section::Puzzle;
            if self.held.is_some() {
                return self.amend(line, |puzzle| progress::apply_state(puzzle, &position?));
            }
        }
        if let (Ok(grid), Some(last)) = (&position, &self.last)
            && grid.is_solved()
            && (self.in_solutions || (is_grid && solves(grid, last)))
        {
            return;
        }
        self.in_solutions &= position.as_ref().is_ok_and(Position::is_solved);
        let is_open_to_moves = is_grid || position.as_ref().is_err_and(Fault::is_of_a_grid);
        self.emit(Entry::new(line, position), is_open_to_moves);
    }

    fn emit(&mut self, mut entry: Entry, hold: bool) {
        self.ready.extend(self.held.take());
        self.last = Some(entry.content.clone());
        entry.title = self.title.take();
        if hold {
            self.held = Some(entry);
        } else {
            self.ready.push_back(entry);
        }
    }
}

fn announces_solutions(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).take(2);
    words.any(|word| {
        ["solution", "solutions", "solved", "answer", "answers"].iter().any(|key| key.eq_ignore_ascii_case(word))
    })
}

fn solves(grid: &Position, puzzle: &Content) -> bool {
    let Ok(puzzle) = Entry { line: 0, title: None, content: puzzle.clone() }.into_position() else { return false };
    let agrees = puzzle.values().zip(grid.values()).all(|(given, digit)| given.is_none() || given == digit);
    !puzzle.is_solved() && puzzle.rules().size() == grid.rules().size() && agrees
}
