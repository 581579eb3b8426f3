//! Fits a grid to the first rows of a block.
//!
//! Each way to split the rows is tried, with and without labels. A wholly blank row or column may be part of the grid
//! or only space around it, so each choice is tried too. If two choices give different legal puzzles, neither is taken.

use super::row::{Row, Split, counts_off};
use crate::board::{Boxes, SIZES};
use crate::formats::Fault;
use crate::formats::read::Reading;
use crate::formats::read::cells::{self, Symbol};
use crate::formats::read::exact::sdx;
use crate::formats::read::puzzles::Form;
use crate::formats::read::rule_words::RuleWords;

pub struct Fit {
    /// The line of the first row of cells.
    pub line: usize,
    /// How many rows of the block it takes.
    pub taken: usize,
    /// Several, where grids stand side by side.
    pub grids: Vec<(Reading, Form)>,
    /// Its last row might be only space under it.
    pub ends_in_doubt: bool,
}

impl Fit {
    fn positions(&self) -> impl Iterator<Item = &Reading> {
        self.grids.iter().map(|(position, _)| position)
    }

    pub fn is_legal(&self) -> bool {
        self.positions().all(Result::is_ok)
    }
}

/// A row in cells.
pub struct Line<'a> {
    /// Its place in the block.
    pub index: usize,
    pub cells: Vec<&'a str>,
    pub gap: usize,
    /// A border or a blank line lies above it.
    pub is_parted: bool,
    /// It may be a blank row or a border.
    pub is_optional: bool,
}

/// The first rows of a block under one way of splitting them, without the borders.
pub struct View<'a> {
    rows: &'a [Row],
    split: Split,
    pub lines: Vec<Line<'a>>,
}

impl<'a> View<'a> {
    /// `width` is that of the rows with digits.
    pub fn new(rows: &'a [Row], split: Split, labelled: bool, width: usize) -> Self {
        let near = &rows[..rows.len().min(4 * width.min(27) + 12)];
        let is_in_use = |blank: &str| near.iter().any(|row| !row.is_bare && row.text().contains(blank));
        let (mut lines, mut gap, mut is_parted) = (Vec::new(), 0, false);
        for (index, row) in near.iter().enumerate() {
            gap += row.gap;
            let cells = row.split(split, labelled);
            let blank = cells.first().copied().filter(|first| cells.iter().all(|cell| cell == first));
            let is_optional = match blank {
                _ if !row.is_bare => Some(false),
                _ if cells.len() < 4 || row.text().contains("==") || row.text().contains("-+") => None,
                Some("") => (cells.len() == width).then_some(true),
                Some(blank @ ("-" | "_" | "*")) => (cells.len() == width && is_in_use(blank)).then_some(true),
                // Dots make a row even of the wrong length, which is then its fault.
                _ if row.text().contains("--") && !row.text().contains("..") => None,
                _ => {
                    (cells.len() <= width + 2 && cells.iter().all(|c| Symbol::from_word(c).is_some())).then_some(false)
                }
            };
            match is_optional {
                Some(is_optional) => {
                    lines.push(Line { index, cells, gap, is_parted: is_parted || gap > 0, is_optional });
                    (gap, is_parted) = (0, false);
                }
                None => is_parted = true,
            }
        }
        Self { rows, split, lines }
    }

    /// The sets of lines that could be the rows of a grid that ends where a grid can.
    fn row_choices(&self, size: usize, more_to_come: bool) -> Vec<Vec<usize>> {
        let lines = &self.lines;
        let lead = lines.iter().take_while(|line| line.is_optional).count();
        let mut choices = vec![(0..lines.len()).filter(|&at| !lines[at].is_optional).take(size).collect::<Vec<_>>()];
        if lines.iter().any(|line| line.is_optional) {
            for start in lead.saturating_sub(size - 1)..=lead {
                for band in (1..=size).filter(|&band| size.is_multiple_of(band)) {
                    let choice: Vec<usize> = (0..size).map(|row| start + row + row / band).collect();
                    let is_skippable = |at| choice.contains(&at) || lines.get(at).is_some_and(|line| line.is_optional);
                    if choice[size - 1] < lines.len() && (start..choice[size - 1]).all(is_skippable) {
                        choices.push(choice);
                    }
                }
            }
        }
        choices.retain(|choice| choice.len() == size);
        choices.sort();
        choices.dedup();
        let (closed, open): (Vec<_>, Vec<_>) = choices.into_iter().partition(|choice| self.is_closed(choice));
        if !closed.is_empty() {
            return closed;
        }
        // Grids may follow each other with nothing between, if the rows come out even.
        let runs_on = |choice: &Vec<usize>| {
            let Some(next) = lines.get(size).filter(|_| choice[size - 1] == size - 1) else { return false };
            let following = self.rows[next.index..].iter().take_while(|row| row.gap == 0).count();
            // A border or a closing fence among them is no row.
            let rows = self.rows[next.index..][..following].iter().filter(|row| !row.is_bare || row.is_blank_row());
            following.is_multiple_of(size)
                || rows.count().is_multiple_of(size)
                || (more_to_come && next.index + following == self.rows.len())
        };
        open.into_iter().filter(|choice| runs_on(choice) && !self.is_split_within(choice, 0)).collect()
    }

    fn is_split_within(&self, choice: &[usize], end_gap: usize) -> bool {
        self.lines[choice[0] + 1..=choice[choice.len() - 1]].iter().any(|line| line.gap > end_gap)
    }

    fn is_closed(&self, choice: &[usize]) -> bool {
        let last = choice[choice.len() - 1];
        let Some(next) = self.lines.get(last + 1) else { return true };
        let row = &self.rows[next.index];
        let is_foreign = next.cells.len() != self.lines[last].cells.len() || row.is_ruler() || !row.is_clean;
        let only_space_follows = self.lines[last + 1..].iter().all(|line| line.is_optional);
        is_foreign
            || only_space_follows
            || ((next.is_parted || next.is_optional) && !self.is_split_within(choice, next.gap))
    }

    fn fits(&self, size: usize, labelled: bool, words: &RuleWords, more_to_come: bool) -> Vec<Fit> {
        let mut fits = Vec::new();
        for choice in self.row_choices(size, more_to_come) {
            let lines: Vec<&Line> = choice.iter().map(|&at| &self.lines[at]).collect();
            let rows: Vec<&[&str]> = lines.iter().map(|line| &line.cells[..]).collect();
            let Some(rows) = unlabelled(rows, labelled) else { continue };
            let (first, last) = (&self.rows[lines[0].index], lines[size - 1]);
            let words = self.drawn_boxes(&lines, size).and(words);
            for columns in column_choices(&rows, size, self.split) {
                let read = |columns: &[usize]| {
                    let cells: Vec<&str> = rows.iter().flat_map(|row| columns.iter().map(|&at| row[at])).collect();
                    read_cells(&cells, size, &words)
                };
                if let Some(grids) = columns.chunks(size).map(read).collect() {
                    fits.push(Fit { line: first.line, taken: last.index + 1, grids, ends_in_doubt: last.is_optional });
                }
            }
        }
        fits
    }

    /// Bars show which way round the boxes lie.
    fn drawn_boxes(&self, lines: &[&Line], size: usize) -> RuleWords {
        let width = |line: &&Line| self.rows[line.index].box_width(self.split, size);
        let drawn = width(&lines[0]).filter(|&columns| {
            let is_usual = Boxes::usual(size) == Boxes::Regular { rows: size / columns, columns };
            !is_usual && !size.isqrt().pow(2).eq(&size) && lines.iter().all(|line| width(line) == Some(columns))
        });
        drawn.map(|columns| RuleWords::take(&format!("box={}x{columns}", size / columns)).0).unwrap_or_default()
    }
}

/// The rows without their labels on either side, if they are all of one length.
fn unlabelled<'a, 'b>(mut rows: Vec<&'a [&'b str]>, labelled: bool) -> Option<Vec<&'a [&'b str]>> {
    let width = rows[0].len();
    if width < 4 || rows.iter().any(|row| row.len() != width) {
        return None;
    }
    let is_labels = |rows: &[&[&str]], at: usize| {
        let labels: Vec<&str> = rows.iter().map(|row| row[at]).collect();
        let is_name = |label: &&str| {
            label.len() > 1 && label.starts_with(char::is_alphabetic) && label.contains(char::is_lowercase)
        };
        counts_off(&labels) || labels.iter().all(is_name)
    };
    if labelled {
        is_labels(&rows, 0).then_some(())?;
        rows.iter_mut().for_each(|row| *row = &row[1..]);
    }
    let last = rows[0].len() - 1;
    if last == rows.len() && is_labels(&rows, last) {
        rows.iter_mut().for_each(|row| *row = &row[..last]);
    }
    Some(rows)
}

/// The sets of columns that could be those of the grid, or of grids side by side.
fn column_choices(rows: &[&[&str]], size: usize, split: Split) -> Vec<Vec<usize>> {
    let width = rows[0].len();
    let used: Vec<usize> = (0..width).filter(|&at| rows.iter().any(|row| !row[at].is_empty())).collect();
    if width == size {
        return vec![(0..width).collect()];
    }
    // A grid that has lost rows must not pass for a smaller one.
    if width < size || (size != 9 && (SIZES.contains(&width) || width > size + 3)) {
        return Vec::new();
    }
    if used.len() == size || (size == 9 && matches!(used.len(), 18 | 27)) {
        return vec![used];
    }
    let (Some(&first), Some(&last), Split::Fields(_)) = (used.first(), used.last(), split) else { return Vec::new() };
    ((last + 1).saturating_sub(size)..=first.min(width - size)).map(|start| (start..start + size).collect()).collect()
}

/// `None` if some cell is neither a symbol of this size nor, like all the others, a group of candidates.
fn read_cells(words: &[&str], size: usize, rule_words: &RuleWords) -> Option<(Reading, Form)> {
    if let Ok(givens) = Symbol::givens(words, size) {
        return Some((cells::puzzle(&givens, rule_words), Form::Digits(givens, rule_words.clone())));
    }
    let position = sdx::read(words, rule_words).or_else(|| {
        // Beside `-1` for blanks, a wrong number is a fault and not a group of marks.
        let marks = words.iter().map(|&word| cells::group(word, size).filter(|_| word != "-1"));
        let marks = marks.collect::<Option<Vec<_>>>()?;
        Some(rule_words.rules(size).and_then(|rules| cells::from_marks(rules, &marks)))
    });
    Some((position?, Form::Marks))
}

/// The first row that has digits, or else the first that has dots.
pub fn first_filled(rows: &[Row]) -> Option<&Row> {
    let near = || rows.iter().take(60);
    near().find(|row| !row.is_bare).or_else(|| near().find(|row| row.symbol_count >= 4 && !row.text().contains("--")))
}

/// The grid that starts the block. One with a clash is given only if there is no legal one.
pub fn fit(rows: &[Row], words: &RuleWords, more_to_come: bool) -> Option<Fit> {
    let sample = first_filled(rows)?;
    let mut illegal = None;
    for (split, labelled) in [false, true].into_iter().flat_map(|labelled| sample.splits().map(move |s| (s, labelled)))
    {
        let width = sample.split(split, labelled).len();
        if !(4..=64).contains(&width) {
            continue;
        }
        let view = View::new(rows, split, labelled, width);
        for size in SIZES.into_iter().rev().filter(|&size| size <= width && (size == 9 || width <= size + 4)) {
            let (mut legal, others): (Vec<_>, Vec<_>) =
                view.fits(size, labelled, words, more_to_come).into_iter().partition(Fit::is_legal);
            illegal = illegal.or(others.into_iter().next());
            let Some(mut fit) = legal.pop() else { continue };
            if legal.iter().any(|other| other.positions().ne(fit.positions())) {
                fit.grids = vec![(Err(Fault::UnclearBlanks), Form::Broken)];
            }
            return Some(fit);
        }
    }
    illegal
}
