//! A run of rows with no words between them: so many grids, with a fault for each part that is none.

use super::grid::{self, Fit, Line, View};
use super::row::{Row, Split};
use super::samurai;
use crate::board::SIZES;
use crate::formats::Fault;
use crate::formats::read::Reading;
use crate::formats::read::cells::{self, Symbol};
use crate::formats::read::puzzles::{Form, Found};
use crate::formats::read::rule_words::RuleWords;

/// Rows are kept until there are this many. Then the first half is read, with the second to look ahead in.
const CAPACITY: usize = 1024;
/// Three 9x9 grids side by side.
const WIDEST_ROW: usize = 27;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// No more rows belong to the block.
    Closed,
    /// More may come, but not soon.
    Paused,
    Full,
}

#[derive(Default)]
pub struct Block {
    rows: Vec<Row>,
}

impl Block {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn has_cells(&self) -> bool {
        self.rows.iter().any(|row| !row.is_bare)
    }

    /// Says whether the block is now full.
    pub fn push(&mut self, row: Row) -> bool {
        self.rows.push(row);
        self.rows.len() >= CAPACITY
    }

    /// Takes back that many rows with cells.
    pub fn drop_last(&mut self, count: usize) {
        let first = self.rows.iter().enumerate().rev().filter(|(_, row)| !row.is_bare).take(count).last();
        self.rows.truncate(first.map_or(self.rows.len(), |(index, _)| index));
    }

    /// Reads as many rows as can be settled.
    pub fn drain(&mut self, words: &RuleWords, ending: Ending) -> Vec<Found> {
        let kept = if ending == Ending::Full { CAPACITY / 2 } else { 0 };
        let (mut found, mut start) = (Vec::new(), 0);
        while start + kept < self.rows.len() {
            let Some(taken) = read_first(&self.rows[start..], words, ending, &mut found) else { break };
            start += taken;
        }
        self.rows.drain(..start);
        found
    }
}

/// Gives the number of rows that it has dealt with, or `None` if that must wait for more.
fn read_first(rows: &[Row], words: &RuleWords, ending: Ending, found: &mut Vec<Found>) -> Option<usize> {
    let waits = ending == Ending::Paused;
    let samurai = samurai::extent(rows).map(|taken| (taken, Err(Fault::Samurai)));
    if let Some((taken, position)) = samurai.or_else(|| Some((1, whole_line(rows, words)?))) {
        found.push(Found::whole(rows[0].line, position));
        return Some(taken);
    }
    let Some(first) = rows.iter().take(60).position(|row| !row.is_bare).or(grid::first_filled(rows).map(|_| 0)) else {
        return (!waits).then_some(1);
    };
    let head = &rows[first];
    let fit = |from: usize| grid::fit(&rows[from..], words, ending == Ending::Full).map(|fit| (from, fit));
    let fitted = if head.is_ruler() {
        let below = fit(first + 1).filter(|(_, fit)| fit.is_legal());
        if waits { below } else { below.or_else(|| fit(0)).or_else(|| fit(first + 1)) }
    } else {
        fit(0).or_else(|| fit(first + 1).filter(|(_, below)| is_title(head, &rows[first + 1..], below)))
    };
    if let Some((from, fit)) = fitted {
        found.extend(fit.grids.into_iter().map(|(position, form)| Found { line: fit.line, position, form }));
        return Some(from + fit.taken);
    }
    if first > 0 && whole_line(&rows[first..], words).is_some() {
        return Some(first);
    }
    if head.is_ruler() {
        return (!waits).then_some(first + 1);
    }
    let failure = diagnose(rows, first);
    if waits && failure.may_grow {
        return None;
    }
    found.extend(failure.fault.map(|(line, fault)| Found { line, position: Err(fault), form: Form::Broken }));
    Some(failure.taken)
}

/// Whether a row above a whole grid is a number or a name, and not a row too many or a puzzle gone wrong.
fn is_title(row: &Row, below: &[Row], fit: &Fit) -> bool {
    let is_one_word = row.words().count() == 1;
    let is_like_rows = grid::first_filled(below).is_some_and(|next| {
        let is_same_width = |split| row.split(split, false).len() == next.split(split, false).len();
        let in_table = next.splits().any(|split| matches!(split, Split::Fields(_)));
        if in_table && is_one_word {
            row.symbol_count == 1
        } else {
            next.splits().filter(|&s| s != Split::Spaced).all(is_same_width)
        }
    });
    (is_one_word || !fit.ends_in_doubt) && (!row.is_clean || (!is_like_rows && row.symbol_count < 15))
}

fn is_small_puzzle(row: &Row) -> bool {
    row.symbol_count == 16 && row.symbols().chars().all(|c| cells::is_blank(c) || matches!(c, '1'..='4'))
}

/// Whether the rows start with lines of 4x4 puzzles, and not with a 16x16 grid.
fn starts_small_puzzles(rows: &[Row]) -> bool {
    let together = 1 + rows.iter().skip(1).take(17).take_while(|row| row.gap == 0).count();
    let lines =
        rows[..together].iter().filter(|row| row.symbol_count == 16 && (!row.is_bare || !row.text().contains('-')));
    let (small, large): (Vec<&Row>, Vec<&Row>) = lines.partition(|row| is_small_puzzle(row));
    let is_grid =
        large.len() >= small.len() || (!large.is_empty() && small.len() + large.len() == 16 && together == 16);
    // The blank top row of a grid may have a line to itself.
    let is_top_row =
        rows[0].is_bare && rows.get(1).is_some_and(|next| next.symbol_count >= 16 && !is_small_puzzle(next));
    !is_grid && !is_top_row
}

/// A puzzle on one line in fields or in spaced groups.
fn whole_line(rows: &[Row], rule_words: &RuleWords) -> Option<Reading> {
    let row = &rows[0];
    let read = |text: &str| cells::read_symbols(text, |size| rule_words.rules(size));
    let is_border = row.is_bare && row.text().contains(['-', '_', '*', '=']);
    if is_border || (row.symbol_count < 16 && row.text().len() < 80) {
        return None;
    }
    let words: Vec<&str> = row.words().collect();
    let is_in_fours = words.iter().all(|word| word.len() == 4) && row.text().contains(cells::is_blank);
    if is_small_puzzle(row) && (words.len() == 1 || is_in_fours) && starts_small_puzzles(rows) {
        return Some(read(&row.symbols()));
    }
    for split in row.splits().filter(|split| matches!(split, Split::Fields(_) | Split::Words)) {
        let fields = row.split(split, false);
        let Some(size) = cells::side(fields.len()).filter(|&size| size > 4) else { continue };
        if let Ok(givens) = Symbol::givens(&fields, size) {
            return Some(cells::puzzle(&givens, rule_words));
        }
    }
    // Rows or bands in groups of one length, perhaps beside an id. Pencil marks can look like that, but have no blanks.
    let groups = words.chunk_by(|a, b| a.len() == b.len()).filter(|groups| groups.len() > 1).map(<[&str]>::concat);
    let mut groups = groups.filter(|text| cells::side(text.len()).is_some_and(|size| size > 4));
    groups.find(|text| text.contains(['.', '0', '_', 'x', 'X']) || read(text).is_ok()).map(|text| read(&text))
}

struct Failure {
    taken: usize,
    /// None for a stray number or two.
    fault: Option<(usize, Fault)>,
    /// More rows might make it whole.
    may_grow: bool,
}

/// Why the rows from `first` on are no grid, and how many of them that concerns.
fn diagnose(rows: &[Row], first: usize) -> Failure {
    let head = &rows[first];
    let next = &rows[first + 1..];
    let before_small_puzzles = next.first().is_some_and(is_small_puzzle) && starts_small_puzzles(next);
    let Some((split, width)) = likely_split(&rows[first..]).filter(|_| !before_small_puzzles) else {
        let is_near_miss = head.symbol_count >= 9 || head.text().contains("..") || head.has_lost_bytes;
        let fault = cells::read_symbols(&head.symbols(), |size| RuleWords::default().rules(size)).err();
        let fault = fault.unwrap_or(Fault::Other("these cells are in groups of uneven length".to_owned()));
        let is_reported = !head.is_bare && is_near_miss && (head.is_clean || head.symbol_count > WIDEST_ROW);
        let may_grow = head.symbol_count <= WIDEST_ROW || head.words().count() > 1;
        return Failure { taken: first + 1, fault: is_reported.then_some((head.line, fault)), may_grow };
    };
    let size = SIZES.into_iter().rfind(|&size| size <= width).filter(|&size| width - size < 3).unwrap_or(9);
    let view = View::new(rows, split, false, width);
    let lines = &view.lines[view.lines.iter().take_while(|line| line.index < first && line.is_parted).count()..];
    let lines = &lines[..extent(lines, size)];
    let line_of = |line: &Line| rows[line.index].line;
    let uneven = lines.iter().find(|line| line.cells.len() != width);
    let fault = match (uneven, wrong_cell(lines, size).filter(|_| width == size)) {
        (Some(line), _) => (line_of(line), Fault::RowLength { found: line.cells.len(), wanted: width }),
        (_, Some((line, fault))) => (line_of(line), fault),
        _ => (lines.first().map_or(head.line, line_of), Fault::GridShape { rows: lines.len(), columns: width }),
    };
    let taken = lines.last().map_or(0, |line| line.index).max(first) + 1;
    Failure { taken, fault: (!head.is_bare).then_some(fault), may_grow: lines.len() < size }
}

/// The split under which most of the first rows are cells and agree in length, and that length.
fn likely_split(rows: &[Row]) -> Option<(Split, usize)> {
    let near: Vec<&Row> = rows.iter().take(24).filter(|row| !row.is_bare).take(9).collect();
    let mut best = None;
    for split in near.iter().take(2).flat_map(|row| row.splits()) {
        let is_cell = |cell: &&str| Symbol::from_word(cell).is_some() || cells::group(cell, 25).is_some();
        let rows = near.iter().map(|row| row.split(split, false)).filter(|cells| cells.iter().all(is_cell));
        let widths: Vec<usize> =
            rows.map(|cells| cells.len()).filter(|width| (4..=WIDEST_ROW).contains(width)).collect();
        for &width in &widths {
            let votes = widths.iter().filter(|&&other| other == width).count();
            if votes > 1 && best.is_none_or(|(most, _, _)| votes > most) {
                best = Some((votes, split, width));
            }
        }
    }
    // A long line above a grid is a puzzle of its own.
    let is_near = |&(_, split, width): &(usize, Split, usize)| {
        near.first().is_some_and(|row| {
            row.split(split, false).len() <= width + 5 && (row.symbol_count <= WIDEST_ROW || row.words().count() > 1)
        })
    };
    best.filter(is_near).map(|(_, split, width)| (split, width))
}

/// How many lines the broken grid has: up to the break that comes nearest to a whole grid.
fn extent(lines: &[Line], size: usize) -> usize {
    let breaks = (1..=lines.len()).filter(|&at| lines.get(at).is_none_or(|line| line.is_parted));
    let nearest = breaks.min_by_key(|at| at.abs_diff(size)).unwrap_or_default();
    let blank_line =
        (size / 2 + 1..nearest).find(|&at| lines[at].gap > lines[1..at].iter().map(|l| l.gap).max().unwrap_or(0));
    if nearest >= 2 * size - 1 { size } else { blank_line.filter(|at| at + 2 >= size).unwrap_or(nearest) }
}

fn wrong_cell<'a>(lines: &'a [Line], size: usize) -> Option<(&'a Line<'a>, Fault)> {
    let words: Vec<&str> = lines.iter().flat_map(|line| line.cells.iter().copied()).collect();
    let index =
        if words.iter().filter(|word| cells::group(word, size).is_some_and(|marks| marks.len() > 1)).count() > size {
            words.iter().position(|word| cells::group(word, size).is_none())?
        } else {
            Symbol::givens(words.as_slice(), size).err()?
        };
    Some((lines.get(index / size)?, Fault::cell(words[index], index, size)))
}
