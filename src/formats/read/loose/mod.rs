//! The reader of last resort, for puzzles as people type and paste them. Its rules are in `docs/formats.md`.

mod block;
mod grid;
mod one_line;
mod row;

use std::mem;

use self::row::Row;
use super::exact::jigsaw;
use super::exact::sdk::Section;
use super::puzzles::{FoundPuzzle, Puzzles};
use super::rule_words::RuleWords;
use super::{Reading, tidy};
use crate::board::Position;

#[derive(Default)]
pub struct Loose {
    rows: Vec<Row>,
    /// Blank lines since the last row.
    pub gap: usize,
    /// Rules that wait for their grid, and the line that they start on.
    rules: RuleWords,
    rules_line: usize,
    /// They are for the grid above.
    are_under: bool,
    regions: jigsaw::Watch,
}

impl Loose {
    pub fn is_idle(&self) -> bool {
        self.rows.is_empty() && self.rules.is_empty()
    }

    pub fn has_cells(&self) -> bool {
        self.rows.iter().any(Row::has_cells)
    }

    /// `line` is `written` in ASCII, without its comment.
    pub fn read_line(&mut self, number: usize, line: &str, written: &str, puzzles: &mut Puzzles) {
        if let Some((line, words)) = self.regions.push(number, line).filter(|_| puzzles.section != Section::Other) {
            return self.read_regions(line, &words, puzzles);
        }
        let (words, line) = RuleWords::take(line);
        let positions = one_line::read(&line, &words);
        // A 4x4 puzzle alone on its line may be a row of a 16x16 grid.
        let is_short = line.len() < 24 && words.is_empty();
        let may_be_row = positions.is_empty() || (is_short && (line.trim().len() == 16 || self.has_cells()));
        let row = may_be_row.then(|| Row::new(number, self.gap, &line)).flatten();
        match row.filter(|row| !row.is_bare || words.is_empty()) {
            Some(_) if puzzles.section == Section::Other => {}
            Some(row) => self.read_row(row, &words, puzzles),
            None if !positions.is_empty() => {
                if positions.iter().flatten().all(Position::is_solved) {
                    puzzles.note_heading(&line);
                }
                self.read_whole(number, positions, puzzles);
            }
            None if !words.is_empty() && !line.contains(char::is_alphanumeric) => {
                self.add_rules(number, &words, puzzles)
            }
            None => {
                self.close(puzzles);
                puzzles.read_title(&RuleWords::take(tidy::without_comment(written)).1);
                self.add_rules(number, &words, puzzles);
            }
        }
    }

    /// They are for the grid just before, unless there is none or it has some.
    fn read_regions(&mut self, line: usize, words: &RuleWords, puzzles: &mut Puzzles) {
        // Their first eight rows have passed for a grid's or, in letters, for titles.
        let first = self.rows.iter().enumerate().rev().filter(|(_, row)| !row.is_bare).take(8).last();
        self.rows.truncate(first.map_or(self.rows.len(), |(index, _)| index));
        self.close(puzzles);
        let are_under = puzzles.held_rules().is_some_and(|rules| !rules.has_regions());
        puzzles.title.take_if(|title| are_under || title.chars().filter(char::is_ascii_alphabetic).count() == 9);
        self.add_rules(line, words, puzzles);
        self.are_under = are_under;
    }

    fn read_row(&mut self, row: Row, words: &RuleWords, puzzles: &mut Puzzles) {
        if self.are_under {
            self.close(puzzles);
        }
        let line = row.line;
        self.gap = 0;
        self.rows.push(row);
        self.add_rules(line, words, puzzles);
        if self.rows.len() >= block::CAPACITY {
            self.pause(puzzles);
        }
    }

    /// Puzzles that took only this line.
    pub fn read_whole(&mut self, line: usize, positions: Vec<Reading>, puzzles: &mut Puzzles) {
        self.close(puzzles);
        self.refuse_rules(puzzles);
        positions.into_iter().for_each(|position| puzzles.accept(FoundPuzzle { line, position, grid: None }));
    }

    /// Rules that touch the grid above are its own, unless it had some above it. Others wait for the next.
    fn add_rules(&mut self, number: usize, words: &RuleWords, puzzles: &mut Puzzles) {
        if !words.is_empty() && (!self.are_under || self.gap > 0) {
            let are_under = self.gap == 0 && self.rules.is_empty() && self.has_cells();
            self.close(puzzles);
            self.are_under = are_under;
        }
        if self.rules.is_empty() {
            self.rules_line = number;
        }
        self.rules = mem::take(&mut self.rules).and(words);
    }

    fn refuse_rules(&mut self, puzzles: &mut Puzzles) {
        if !mem::take(&mut self.rules).is_empty() {
            let cause = "these rules belong to no puzzle: put them on its line, or just above or below its grid";
            puzzles.refuse(self.rules_line, cause);
        }
    }

    /// No more rows belong with those so far.
    pub fn close(&mut self, puzzles: &mut Puzzles) {
        self.drain(false, puzzles);
    }

    /// More rows may come, but what is whole is wanted now.
    fn pause(&mut self, puzzles: &mut Puzzles) {
        self.drain(true, puzzles);
    }

    /// No grid follows the rules that are waiting for one, so they are the last grid's if it has none.
    pub fn finish(&mut self, puzzles: &mut Puzzles) {
        self.close(puzzles);
        self.are_under = !self.rules.is_empty() && puzzles.held_rules().is_some_and(RuleWords::is_empty);
        self.close(puzzles);
        self.refuse_rules(puzzles);
    }

    fn drain(&mut self, waits: bool, puzzles: &mut Puzzles) {
        if mem::take(&mut self.are_under) && puzzles.held_rules().is_some() {
            puzzles.add_rules(&mem::take(&mut self.rules));
        }
        block::drain(&mut self.rows, &mut self.rules, waits).into_iter().for_each(|found| puzzles.accept(found));
    }
}
