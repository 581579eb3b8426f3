//! The reader of last resort, for puzzles as people type and paste them. Its rules are these:
//!
//! 1. A run of symbols as long as a puzzle is one, whatever stands beside it (`one_line`).
//! 2. A line that is mostly digits and blanks is a row (`row`). Any other is a title, and ends the rows above it.
//! 3. Rows are split at delimiters, else at spaces, else into single symbols. The first split that gives a legal square
//!    is taken, less its borders, and less labels that count off (`grid`).
//! 4. A cell is one symbol or number or, in a grid of pencil marks, a group of them (`cells`).
//! 5. Rows that make no grid get a fault, and so do blank rows or columns that leave two legal readings (`block`).

mod block;
mod grid;
mod one_line;
mod row;
mod samurai;

use self::block::{Block, Ending};
use self::row::Row;
use super::exact::jigsaw;
use super::exact::sdk::Section;
use super::puzzles::{Found, Puzzles};
use super::rule_words::RuleWords;
use super::{Reading, tidy};
use crate::board::Position;
use crate::formats::Fault;

#[derive(Default)]
pub struct Loose {
    block: Block,
    /// Blank lines since the last row.
    gap: usize,
    /// Rules for the next grid or the one being gathered, and the line that they stood on.
    rules: Option<(usize, RuleWords)>,
    regions: jigsaw::Watch,
}

impl Loose {
    pub fn is_idle(&self) -> bool {
        self.block.is_empty() && self.rules.is_none()
    }

    pub fn has_cells(&self) -> bool {
        self.block.has_cells()
    }

    pub fn skip_blank_line(&mut self) {
        self.gap += 1;
    }

    /// `line` is `written` in ASCII, without its comment.
    pub fn read_line(&mut self, number: usize, line: &str, written: &str, puzzles: &mut Puzzles) {
        if let Some(regions) = self.regions.push(number, line).filter(|_| puzzles.section != Section::Other) {
            self.block.drop_last(8);
            self.close(puzzles);
            return puzzles.add_regions(regions);
        }
        let (words, line) = RuleWords::take(line);
        let positions = one_line::read(&line, &words);
        let may_be_row = |row: &Row| {
            // A line alone may be a row of a 16x16 grid, or part of a puzzle that has been wrapped.
            let is_alone = words.is_empty() && row.words().count() == 1;
            match &positions[..] {
                [] => !row.is_bare || words.is_empty(),
                [Err(Fault::CellCount(count @ ..81))] => is_alone && row.symbol_count == *count,
                _ => row.symbol_count < 20 && words.is_empty() && (is_alone || self.block.has_cells()),
            }
        };
        let is_large = |position: &Position| position.rules().size() > 4;
        let row = if positions.iter().flatten().any(is_large) { None } else { Row::new(number, self.gap, &line) };
        let title = || RuleWords::take(tidy::without_comment(written)).1;
        match row.filter(may_be_row) {
            Some(row) => self.read_row(row, &words, puzzles),
            None if !positions.is_empty() => {
                if positions.iter().flatten().all(Position::is_solved) {
                    puzzles.note_heading(&line);
                }
                self.read_whole(number, positions, puzzles);
            }
            // Rules by themselves just under a grid are its own, unless it had some above it.
            None if !words.is_empty() && self.is_under_grid() && !line.contains(char::is_alphanumeric) => {
                self.add_rules(number, &words);
                self.close(puzzles);
            }
            None => {
                self.close(puzzles);
                puzzles.read_title(&title());
                self.add_rules(number, &words);
            }
        }
    }

    fn is_under_grid(&self) -> bool {
        self.gap == 0 && self.rules.is_none() && self.block.has_cells()
    }

    fn read_row(&mut self, row: Row, words: &RuleWords, puzzles: &mut Puzzles) {
        self.gap = 0;
        if puzzles.section == Section::Other {
            return;
        }
        self.add_rules(row.line, words);
        if self.block.push(row) {
            self.drain(Ending::Full, puzzles);
        } else if !words.is_empty() {
            self.close(puzzles);
        }
    }

    /// Puzzles that took only this line.
    pub fn read_whole(&mut self, line: usize, positions: Vec<Reading>, puzzles: &mut Puzzles) {
        self.finish(puzzles);
        positions.into_iter().for_each(|position| puzzles.accept(Found::whole(line, position)));
    }

    fn add_rules(&mut self, number: usize, words: &RuleWords) {
        if !words.is_empty() {
            let (line, earlier) = self.rules.take().unwrap_or((number, RuleWords::default()));
            self.rules = Some((line, earlier.and(words)));
        }
    }

    /// More rows may come, but not soon.
    pub fn pause(&mut self, puzzles: &mut Puzzles) {
        self.drain(Ending::Paused, puzzles);
    }

    /// No more rows belong with those so far.
    pub fn close(&mut self, puzzles: &mut Puzzles) {
        self.drain(Ending::Closed, puzzles);
    }

    /// Nor does a grid follow the rules that are waiting for one.
    pub fn finish(&mut self, puzzles: &mut Puzzles) {
        self.close(puzzles);
        if let Some((line, _)) = self.rules.take() {
            let cause = "these rules belong to no puzzle: put them on the puzzle's line, or just above its grid";
            puzzles.refuse(line, cause);
        }
    }

    fn drain(&mut self, ending: Ending, puzzles: &mut Puzzles) {
        if self.block.is_empty() {
            return;
        }
        let words = self.rules.as_ref().map(|(_, words)| words.clone()).unwrap_or_default();
        let found = self.block.drain(&words, ending);
        if !found.is_empty() && self.block.is_empty() {
            self.rules = None;
        }
        found.into_iter().for_each(|found| puzzles.accept(found));
    }
}
