//! Reads the grid that a run of rows starts with, or says why they are none.
//!
//! A wholly blank row or column may be part of the grid or only space around it, so each choice is tried. If two give
//! different legal puzzles, neither is taken.

use super::row::{Row, Split, counts_off};
use crate::board::{ALL_SIZES, SIZES};
use crate::formats::Fault;
use crate::formats::read::cells::{self, Symbol};
use crate::formats::read::exact::sdx;
use crate::formats::read::puzzles::{Form, FoundPuzzle};
use crate::formats::read::rule_words::RuleWords;

/// So many rows with nothing between are taken as grids without counting to their end.
pub const LONG_RUN: usize = 512;

pub struct TextGrid {
    pub found: FoundPuzzle,
    /// How many of the rows it takes.
    pub taken: usize,
    /// It has the cells of a board, even if they clash.
    pub is_square: bool,
    /// More rows might make it whole.
    pub may_grow: bool,
}

/// The first legal grid under any split. Failing that, a square one, or else the one with the most sound rows.
pub fn read(rows: &[Row], words: &RuleWords) -> Option<TextGrid> {
    let mut best: Option<((bool, usize), TextGrid)> = None;
    // A frame would run down every row.
    let has = |bar| rows.iter().take(9).any(|row| row.has_cells() && row.opens_with_bar() == bar);
    let unframed = (has(true) && has(false)).then_some(Split::Unframed);
    for split in [Split::Fields, Split::Words, Split::Symbols, Split::Spaced].into_iter().chain(unframed) {
        let Some(width) = width(rows, split) else { continue };
        let lines = lines(rows, split, width);
        // A sheet may have any number of empty columns around a 9x9.
        let sizes: &[usize] = if words.has_regions() { &ALL_SIZES } else { &SIZES };
        for &size in sizes.iter().rev().filter(|&&size| size <= width && (size == 9 || width <= size + 3)) {
            let table = Table { rows, lines: &lines, split, width, size };
            let grid = table.grid(words).unwrap_or_else(|| table.diagnose());
            if grid.found.position.is_ok() {
                return Some(grid);
            }
            let merit = (grid.is_square, lines.iter().take(9).filter(|line| line.is_sound(width)).count());
            best = best.filter(|(most, _)| *most >= merit).or(Some((merit, grid)));
        }
    }
    best.filter(|&((_, sound), _)| sound > 1).map(|(_, grid)| grid)
}

/// The number of cells that most of the first rows agree on. A much longer row above them is a puzzle of its own.
fn width(rows: &[Row], split: Split) -> Option<usize> {
    let first = rows.iter().take(60).filter(|row| row.has_cells()).take(4);
    let widths: Vec<usize> = first.map(|row| row.split(split).len()).collect();
    let width = *widths.iter().max_by_key(|&width| widths.iter().filter(|&other| other == width).count())?;
    ((4..=64).contains(&width) && widths[0] <= width + 5).then_some(width)
}

/// A row in cells.
struct Line<'a> {
    /// Its place among the rows.
    index: usize,
    cells: Vec<&'a str>,
    gap: usize,
    /// A border or a blank line lies above it.
    is_parted: bool,
    /// It may be a blank row, or only a border or space.
    is_optional: bool,
}

impl Line<'_> {
    fn is_sound(&self, width: usize) -> bool {
        let is_cell = |cell: &&str| Symbol::from_word(cell).is_some() || cells::group(cell, width).is_some();
        self.cells.len() == width && self.cells.iter().all(is_cell)
    }
}

/// The first rows, without those that can only be borders.
fn lines(rows: &[Row], split: Split, width: usize) -> Vec<Line<'_>> {
    let near = &rows[..rows.len().min(4 * width + 12)];
    let is_blank = |cell: &str| near.iter().any(|row| !row.is_bare && row.text.contains(cell));
    let (mut lines, mut gap, mut is_parted) = (Vec::new(), 0, false);
    for (index, row) in near.iter().enumerate() {
        gap += row.gap;
        let (cells, is_optional) = (row.split(split), !row.has_cells());
        let is_line = match cells.first() {
            Some(&first) if is_optional => cells == vec![first; width] && is_blank(first) && !row.text.contains("-+"),
            _ => !row.is_bare || (!is_optional && cells.len() <= width + 2),
        };
        if is_line {
            lines.push(Line { index, cells, gap, is_parted: is_parted || gap > 0, is_optional });
            gap = 0;
        }
        is_parted = !is_line;
    }
    lines
}

/// The rows, taken as a grid of one size under one split.
struct Table<'a> {
    rows: &'a [Row],
    lines: &'a [Line<'a>],
    split: Split,
    width: usize,
    size: usize,
}

impl Table<'_> {
    fn grid(&self, words: &RuleWords) -> Option<TextGrid> {
        let mut grids = Vec::new();
        for choice in self.row_choices() {
            let lines: Vec<&Line> = choice.iter().map(|&at| &self.lines[at]).collect();
            let (line, words) = (self.rows[lines[0].index].line, self.drawn_boxes(&lines).and(words));
            for columns in self.column_choices(&lines) {
                let cells: Vec<&str> = lines.iter().flat_map(|line| columns.iter().map(|&at| line.cells[at])).collect();
                grids.extend(read_cells(line, &cells, &words).map(|found| (found, lines[self.size - 1].index + 1)));
            }
        }
        let best = grids.iter().position(|(found, _)| found.position.is_ok()).or((!grids.is_empty()).then_some(0))?;
        let (mut found, taken) = grids.swap_remove(best);
        if grids.iter().any(|(other, _)| other.position.is_ok() && other.position != found.position) {
            found = FoundPuzzle::broken(found.line, Fault::UnclearBlanks);
        }
        Some(TextGrid { found, taken, is_square: true, may_grow: false })
    }

    /// The sets of lines that could be the grid's rows: the filled ones, or all but one between each two bands.
    fn row_choices(&self) -> Vec<Vec<usize>> {
        let (lines, size) = (self.lines, self.size);
        let lead = lines.iter().take_while(|line| line.is_optional).count();
        let mut choices = vec![(0..lines.len()).filter(|&at| !lines[at].is_optional).take(size).collect::<Vec<_>>()];
        for start in lead.saturating_sub(size - 1)..=lead {
            for band in (1..=size).filter(|&band| size.is_multiple_of(band)) {
                let choice: Vec<usize> = (0..size).map(|row| start + row + row / band).collect();
                let is_passed = |at| choice.contains(&at) || lines[at].is_optional;
                if choice[size - 1] < lines.len() && (start..choice[size - 1]).all(is_passed) && choice != choices[0] {
                    choices.push(choice);
                }
            }
        }
        choices.retain(|choice| choice.len() == size && choice.iter().all(|&at| lines[at].cells.len() == self.width));
        let (ended, open): (Vec<_>, Vec<_>) = choices.into_iter().partition(|choice| self.ends_with(choice));
        if ended.is_empty() { open.into_iter().filter(|choice| self.runs_on(choice)).collect() } else { ended }
    }

    fn gap_within(&self, choice: &[usize]) -> usize {
        self.lines[choice[0] + 1..=choice[self.size - 1]].iter().map(|line| line.gap).max().unwrap_or(0)
    }

    /// Whether what follows these lines is no row of theirs, or is parted from them as widely as any of their own.
    fn ends_with(&self, choice: &[usize]) -> bool {
        let rest = &self.lines[choice[self.size - 1] + 1..];
        let Some(next) = rest.first().filter(|_| rest.iter().any(|line| !line.is_optional)) else { return true };
        let row = &self.rows[next.index];
        let is_foreign = next.cells.len() != self.width || row.is_ruler() || !row.is_clean;
        is_foreign || ((next.is_parted || next.is_optional) && self.gap_within(choice) <= next.gap)
    }

    /// Grids may follow each other with nothing between, if the rows come out even.
    fn runs_on(&self, choice: &[usize]) -> bool {
        let rest = &self.rows[self.lines[self.size].index..];
        let touching = &rest[..rest.iter().take_while(|row| row.gap == 0).count()];
        let counts = [touching.len(), touching.iter().filter(|row| row.has_cells()).count()];
        let is_even = counts.iter().any(|count| count.is_multiple_of(self.size)) || touching.len() >= LONG_RUN;
        is_even && choice[self.size - 1] == self.size - 1 && self.gap_within(choice) == 0
    }

    /// The sets of columns that could be the grid's, with and without labels on either side.
    fn column_choices(&self, lines: &[&Line]) -> Vec<Vec<usize>> {
        let column = |at: usize| lines.iter().map(|line| line.cells[at]).collect::<Vec<_>>();
        let is_name = |label: &&str| label.len() > 1 && label.contains(char::is_lowercase);
        let labels = |at| usize::from(counts_off(&column(at)) || column(at).iter().all(is_name));
        let mut choices = Vec::new();
        for (from, to) in [(labels(0), self.width - labels(self.width - 1)), (0, self.width)] {
            let all: Vec<usize> = (from..to).collect();
            let used: Vec<usize> = (from..to).filter(|&at| column(at).iter().any(|cell| !cell.is_empty())).collect();
            let windows = all.windows(self.size).filter(|window| used.iter().all(|at| window.contains(at)));
            choices.extend(windows.map(<[usize]>::to_vec));
            choices.extend(Some(used).filter(|used| used.len() == self.size));
        }
        choices.dedup();
        choices
    }

    /// Bars show which way round the boxes lie.
    fn drawn_boxes(&self, lines: &[&Line]) -> RuleWords {
        let width = |line: &&Line| self.rows[line.index].box_width(self.split, self.size);
        let has_two_ways = self.size.isqrt().pow(2) != self.size;
        let drawn = width(&lines[0]).filter(|&wide| has_two_ways && lines.iter().all(|line| width(line) == Some(wide)));
        drawn.map(|wide| RuleWords::take(&format!("box={}x{wide}", self.size / wide)).0).unwrap_or_default()
    }

    /// Why the rows are no grid, and how many of them that concerns.
    fn diagnose(&self) -> TextGrid {
        let Self { width, size, .. } = *self;
        let lines = &self.lines[self.lines.iter().take_while(|line| line.is_optional && line.is_parted).count()..];
        let lines = &lines[..extent(lines, size)];
        let (line, fault) = match lines.iter().find(|line| line.cells.len() != width) {
            Some(line) => (Some(line), Fault::RowLength { found: line.cells.len(), wanted: width }),
            None => (wrong_cell(lines, size).filter(|_| width == size))
                .unwrap_or((lines.first(), Fault::GridShape { rows: lines.len(), columns: width })),
        };
        let found = FoundPuzzle::broken(self.rows[line.map_or(0, |line| line.index)].line, fault);
        let taken = lines.last().map_or(0, |line| line.index) + 1;
        TextGrid { found, taken, is_square: false, may_grow: lines.len() < size }
    }
}

/// How many lines a broken grid has: up to the break that comes nearest to a whole grid.
fn extent(lines: &[Line], size: usize) -> usize {
    let breaks = (1..=lines.len()).filter(|&at| lines.get(at).is_none_or(|line| line.is_parted));
    breaks.min_by_key(|at| at.abs_diff(size)).filter(|&nearest| nearest < 2 * size - 1).unwrap_or(size.min(lines.len()))
}

fn wrong_cell<'a>(lines: &'a [Line], size: usize) -> Option<(Option<&'a Line<'a>>, Fault)> {
    let words: Vec<&str> = lines.iter().flat_map(|line| line.cells.iter().copied()).collect();
    let index = match words.iter().filter_map(|word| cells::group(word, size)).filter(|marks| marks.len() > 1).count() {
        groups if groups > size => words.iter().position(|word| cells::group(word, size).is_none())?,
        _ => Symbol::givens(&words, size).err()?,
    };
    Some((lines.get(index / size), Fault::cell(words[index], index, size)))
}

/// `None` if some cell is neither a symbol of this size nor, like all the others, a group of candidates.
fn read_cells(line: usize, words: &[&str], rules: &RuleWords) -> Option<FoundPuzzle> {
    let size = words.len().isqrt();
    if let Ok(givens) = Symbol::givens(words, size) {
        return Some(FoundPuzzle::grid(line, Form::Digits(givens), rules));
    }
    // Beside `-1` for blanks, a wrong number is a fault and not a group of marks.
    let marks = || words.iter().map(|&word| cells::group(word, size).filter(|_| word != "-1")).collect::<Option<_>>();
    Some(FoundPuzzle::grid(line, sdx::read(words).map(Form::Saved).or_else(|| marks().map(Form::Marks))?, rules))
}
