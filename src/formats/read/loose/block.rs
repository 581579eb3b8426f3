//! A run of rows with no words between them: so many grids, with a fault for each part that is none.

use std::mem;

use super::grid;
use super::row::{Row, Split};
use crate::formats::Fault;
use crate::formats::read::cells::{self, Symbol};
use crate::formats::read::puzzles::{Form, FoundPuzzle};
use crate::formats::read::rule_words::RuleWords;

/// Rows are kept until there are this many. Then all are read but enough to look ahead in.
pub const CAPACITY: usize = 2 * grid::LONG_RUN;

/// Reads as many rows as can be settled. The first grid takes the `words`. If it `waits`, more rows may come.
pub fn drain(rows: &mut Vec<Row>, words: &mut RuleWords, waits: bool) -> Vec<FoundPuzzle> {
    let kept = if waits && rows.len() >= CAPACITY { grid::LONG_RUN + 64 } else { 0 };
    let (mut all, mut start) = (Vec::new(), 0);
    while start + kept < rows.len() {
        let Some((taken, found)) = read_first(&rows[start..], words, waits && kept == 0) else { break };
        all.extend(found.inspect(|_| drop(mem::take(words))));
        start += taken;
    }
    rows.drain(..start);
    all
}

/// Gives the number of rows that it has dealt with and what they hold, or `None` if that must wait for more.
fn read_first(rows: &[Row], words: &RuleWords, waits: bool) -> Option<(usize, Option<FoundPuzzle>)> {
    let Some(first) = rows.iter().take(60).position(Row::has_cells) else { return (!waits).then_some((1, None)) };
    let (head, below) = (&rows[first], &rows[first + 1..]);
    if let Some(taken) = samurai(rows) {
        return Some((taken, Some(FoundPuzzle::broken(head.line, Fault::Samurai))));
    }
    if let Some(found) = whole_line(&rows[first..], words) {
        return Some((first + 1, Some(found)));
    }
    let read = |rows| grid::read(rows, words);
    let own = read(rows).filter(|grid| grid.is_square || !starts_small_puzzles(below));
    let is_square = own.as_ref().is_some_and(|grid| grid.is_square);
    let is_heading = match head.is_ruler() {
        true if read(below).is_some_and(|grid| grid.found.position.is_ok()) => true,
        // It may be the first row of a grid, too.
        true if waits => return None,
        true => !is_square,
        false => !is_square && read(below).is_some_and(|grid| grid.is_square && is_title(head, &below[..grid.taken])),
    };
    match own {
        _ if is_heading => Some((first + 1, None)),
        Some(grid) if waits && grid.may_grow => None,
        Some(grid) => Some((grid.taken, Some(grid.found).filter(|_| is_square || !head.is_bare))),
        None if waits && (head.symbol_count <= 25 || head.words().count() > 1) => None,
        None => Some((first + 1, near_miss(head).map(|fault| FoundPuzzle::broken(head.line, fault)))),
    }
}

/// Whether a row above a whole grid is a number or a name, and not a row too many or a puzzle gone wrong.
fn is_title(row: &Row, grid: &[Row]) -> bool {
    let is_like = |next: &Row| match next.split(Split::Fields).len() {
        0 => row.symbol_count == next.symbol_count || row.words().count() == next.words().count().max(4),
        _ if row.words().count() == 1 => row.symbol_count == 1,
        // The grid may have borrowed an empty row from below, in place of a damaged one.
        fields => row.split(Split::Fields).len() == fields || !grid[grid.len() - 1].has_cells(),
    };
    let next = grid.iter().find(|next| next.has_cells());
    (!row.is_clean && grid[grid.len() - 1].has_cells()) || (row.symbol_count < 15 && !next.is_some_and(is_like))
}

/// The fault of a row by itself, unless it is only a stray number or two.
fn near_miss(row: &Row) -> Option<Fault> {
    let is_near = (row.symbol_count >= 9 || row.text.contains("..")) && (row.is_clean || row.symbol_count > 25);
    let fault = cells::read_symbols(&row.words().collect::<String>(), |size| RuleWords::default().rules(size)).err();
    (is_near && !row.is_bare)
        .then(|| fault.unwrap_or(Fault::Other("these cells are in groups of uneven length".to_owned())))
}

/// Whether the rows start with lines of 4x4 puzzles, and not with a 16x16 grid, which has symbols above 4.
fn starts_small_puzzles(rows: &[Row]) -> bool {
    let is_small = |row: &Row| row.words().flat_map(str::chars).all(|c| cells::is_blank(c) || matches!(c, '1'..='4'));
    let Some(first) = rows.first().filter(|row| row.symbol_count == 16 && is_small(row)) else { return false };
    let together: Vec<&Row> =
        rows[1..].iter().take(17).take_while(|row| row.gap == 0).filter(|row| row.has_cells()).collect();
    let large = together.iter().filter(|row| row.symbol_count >= 16 && !is_small(row)).count();
    first.words().count() == 1 && large * 2 <= together.len() && (large == 0 || together.len() != 15)
}

/// A puzzle on one line: a 4x4, or one in fields or in spaced groups.
fn whole_line(rows: &[Row], rules: &RuleWords) -> Option<FoundPuzzle> {
    let row = &rows[0];
    let read = |words: &[&str], least: usize| {
        let size = cells::side(words.len()).filter(|&size| size >= least)?;
        Some(FoundPuzzle::grid(row.line, Form::Digits(Symbol::givens(words, size).ok()?), rules))
    };
    if starts_small_puzzles(rows) {
        return read(&row.split(Split::Symbols), 4);
    }
    // Rows or bands in groups of one length, perhaps beside an id. Pencil marks can look like that, but have no blanks.
    let words = row.split(Split::Words);
    let in_groups = |groups: &[&str]| {
        let text = groups.concat();
        let found = read(&text.split_inclusive(|_| true).collect::<Vec<_>>(), 6).filter(|_| groups.len() > 1);
        found.filter(|found| text.contains(['.', '0', '_', 'x', 'X']) || found.position.is_ok())
    };
    let in_cells = read(&row.split(Split::Fields), 6).or_else(|| read(&words, 6));
    in_cells.or_else(|| words.chunk_by(|a, b| a.len() == b.len()).find_map(in_groups))
}

/// How many rows a samurai takes: five grids that overlap in 21x21. The gaps between its grids may be filled.
fn samurai(rows: &[Row]) -> Option<usize> {
    let mut lines = rows.iter().enumerate().take(64).filter(|(_, row)| row.has_cells());
    (0..21).try_fold(0, |_, number| {
        let (index, row) = lines.next()?;
        let (count, wanted) = (row.symbol_count, [18, 18, 21, 9, 21, 18, 18][number / 3]);
        let is_wide = count == 21 || row.split(Split::Fields).len() == 21;
        (count == wanted || (wanted, count) == (9, 15) || is_wide).then_some(index + 1)
    })
}
