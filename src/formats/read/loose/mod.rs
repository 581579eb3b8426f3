//! The reader of last resort, for puzzles as people type and paste them. Its rules are in `docs/formats.md`.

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
            // A line alone may be a row of a 16x16 grid.
            let is_alone = words.is_empty() && row.words().count() == 1;
            match &positions[..] {
                [] => !row.is_bare || words.is_empty(),
                _ => row.symbol_count < 20 && words.is_empty() && (is_alone || self.block.has_cells()),
            }
        };
        let has_lost_bytes = written.contains(char::REPLACEMENT_CHARACTER);
        let is_large = |position: &Position| position.rules().size() > 4;
        let row = if positions.iter().flatten().any(is_large) {
            None
        } else {
            Row::new(number, self.gap, &line, has_lost_bytes)
        };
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
