//! Clues: rules on particular cells.

use std::ops::Deref;

use super::{Facts, Rule, Site, Value};
use crate::board::look::{End, Outside, Stroke};
use crate::board::{Cell, Drawing, Look, Notation};

/// A clue, by its place among the puzzle's: the first is `k1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ClueId(u16);

impl ClueId {
    pub const fn new(index: usize) -> Self {
        Self(index as u16)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    pub rule: Rule,
    /// As the rule's [`Site`] has them.
    pub cells: Vec<Cell>,
    pub value: Option<usize>,
}

impl Clue {
    /// The most that a puzzle may have: a mark on every side of a 9x9, and as many again.
    pub const MOST: usize = 300;

    pub fn new(rule: Rule, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { rule, cells: cells.into_iter().collect(), value: None }
    }

    /// The clues that these cells stand for, as a person gives them.
    pub fn spelled_out(mut self, size: usize) -> Vec<Self> {
        if self.rule.site == Site::Cell && self.cells.len() > 1 {
            return self.cells.iter().map(|&cell| Self { cells: vec![cell], ..self }).collect();
        }
        let outside = Outside::before(&self.cells, size).filter(|_| self.rule.site.is_outside());
        if let Some(whole) = outside.map(|it| it.cells(size)).filter(|whole| whole.starts_with(&self.cells)) {
            self.cells = whole;
        }
        vec![self]
    }

    /// As many of its cells as it takes to give it.
    pub fn cells_in_short(&self) -> &[Cell] {
        if self.rule.site.is_outside() { &self.cells[..self.cells.len().min(2)] } else { &self.cells }
    }

    /// The cell by which it is known: a line's first, and otherwise the first in reading order.
    pub fn head(&self) -> Cell {
        let first = self.cells[0];
        if self.rule.site.is_ordered() { first } else { self.cells.iter().copied().fold(first, Cell::min) }
    }

    pub fn last(&self) -> Cell {
        self.cells[self.cells.len() - 1]
    }

    /// Its value, where the rule needs one.
    pub fn number(&self) -> usize {
        self.value.unwrap_or(0)
    }

    /// Its value, as [`Value::Digits`].
    pub fn listed(&self) -> Vec<usize> {
        self.value.iter().flat_map(|it| it.to_string().into_bytes()).map(|figure| (figure - b'0').into()).collect()
    }

    /// An arrow's circle or pill and its shaft, or else its two halves.
    pub fn parts(&self) -> (&[Cell], &[Cell]) {
        self.cells.split_at(match self.rule.site {
            Site::Arrow => 1,
            Site::Pill => self.number(),
            _ => self.cells.len() / 2,
        })
    }

    /// Its cells as they are joined up. A shaft starts from the last cell of its pill that touches it.
    pub fn line(&self, size: usize) -> Vec<Cell> {
        if self.rule.site != Site::Pill {
            return self.cells.clone();
        }
        let (pill, shaft) = self.parts();
        let gap = |cell: &&Cell| {
            let (a, b) = (cell.index(), shaft[0].index());
            (a / size).abs_diff(b / size).pow(2) + (a % size).abs_diff(b % size).pow(2)
        };
        pill.iter().rev().min_by_key(gap).into_iter().chain(shaft).copied().collect()
    }

    pub(in crate::board) fn drawings(&self, size: usize) -> Vec<Drawing> {
        let Some(look) = self.rule.look else { return Vec::new() };
        let label = match self.value {
            Some(value) if self.rule.site != Site::Pill => value.to_string(),
            _ => self.rule.label.to_owned(),
        };
        let mut drawings = vec![Drawing { look, cells: self.line(size), label }];
        if let Look::Line { colour, start: End::Rim, .. } = look {
            drawings.push(Drawing::new(Look::line(colour, Stroke::Pill), self.parts().0.iter().copied()));
        }
        drawings
    }
}

/// A clue on a board, which is what a row's functions are given. A variant is a clue with no cells.
#[derive(Clone, Copy)]
pub struct Placed<'a> {
    pub clue: &'a Clue,
    pub size: usize,
    /// Each cell's box.
    pub boxes: &'a [u8],
    /// All the puzzle's.
    pub clues: &'a [Clue],
}

impl Deref for Placed<'_> {
    type Target = Clue;

    fn deref(&self) -> &Clue {
        self.clue
    }
}

impl Placed<'_> {
    pub fn reach(&self) -> Vec<Cell> {
        (self.rule.reach)(self)
    }

    /// Whether the rule's definition is met, given the number in each cell.
    pub fn holds(&self, number: impl Fn(Cell) -> usize) -> bool {
        (self.rule.holds)(self, &Vec::from_iter(self.reach().into_iter().map(number)))
    }

    pub fn facts(&self) -> Facts {
        let mut facts = Facts::new(self.size, self.reach());
        (self.rule.facts)(self, &mut facts);
        facts
    }

    /// What it asks, where its rule has words for that.
    pub fn demand(&self) -> Option<String> {
        self.rule.demand.map(|words| words(self))
    }

    /// A cell's row and column, counted from 0.
    pub fn place(&self, cell: Cell) -> (usize, usize) {
        (cell.index() / self.size, cell.index() % self.size)
    }

    pub fn name(&self, cell: Cell) -> String {
        Notation::RowColumn.cell(self.place(cell).0, self.place(cell).1)
    }

    /// "r1c1 + r1c2"
    pub fn joined(&self, cells: &[Cell], sign: &str) -> String {
        cells.iter().map(|&cell| self.name(cell)).collect::<Vec<_>>().join(sign)
    }

    pub fn share_a_house(&self, a: Cell, b: Cell) -> bool {
        let (first, second) = (self.place(a), self.place(b));
        a != b && (first.0 == second.0 || first.1 == second.1 || self.boxes[a.index()] == self.boxes[b.index()])
    }

    /// Every two cells that lie so many rows and columns apart, in reading order.
    pub(super) fn pairs_apart(&self, steps: &[(usize, isize)]) -> Vec<[Cell; 2]> {
        let from = |cell: Cell| {
            let (row, column) = self.place(cell);
            steps.iter().filter_map(move |&(down, across)| {
                let (row, column) = (row + down, column.checked_add_signed(across)?);
                (row.max(column) < self.size).then(|| [cell, Cell::new(row * self.size + column)])
            })
        };
        (0..self.size * self.size).map(Cell::new).flat_map(from).collect()
    }

    /// Every two cells that share a side, less those that a clue frees from this variant.
    pub(super) fn bare_sides(&self) -> Vec<[Cell; 2]> {
        let frees = |clue: &Clue, side: &[Cell; 2]| {
            self.rule.freed_by.contains(&clue.rule) && side.iter().all(|cell| clue.cells.contains(cell))
        };
        let mut sides = self.pairs_apart(&[(0, 1), (1, 0)]);
        sides.retain(|side| !self.clues.iter().any(|clue| frees(clue, side)));
        sides
    }

    /// Why it cannot be drawn or, if it `is_rule`, be met, as a whole sentence that names it.
    pub(in crate::board) fn fault(&self, is_rule: bool) -> Option<String> {
        let (rule, area) = (self.rule, self.size * self.size);
        if self.cells.is_empty() {
            return Some(format!("one {} has no cells", rule.noun));
        }
        let why = if let Some(&off) = self.cells.iter().find(|cell| cell.index() >= area) {
            format!("{} is off the board", self.name(off))
        } else if self.cells.len() > 2 * area {
            "it is longer than twice the board".to_owned()
        } else if let Some(why) = rule.site.fault(self, self.size) {
            why
        } else {
            match (rule.value.noun(), self.value) {
                (None, Some(_)) => "it takes no number".to_owned(),
                (Some(noun), None) if rule.value.is_needed() => format!("it needs a {noun}"),
                _ if is_rule => (rule.impossible)(self).or_else(|| self.value_fault())?,
                _ => return None,
            }
        };
        Some(self.cannot_be(&why))
    }

    fn value_fault(&self) -> Option<String> {
        let value = self.value?;
        if let Value::Number { noun, range, .. } = self.rule.value {
            let (least, most) = range(self).into_inner();
            return (value < least || value > most).then(|| format!("its {noun} is {value}, not {least} to {most}"));
        }
        let (listed, cells, size) = (self.listed(), self.cells.len(), self.size);
        let fits = listed.len() <= cells && listed.iter().all(|digit| (1..=size).contains(digit));
        (!fits).then(|| format!("it can list up to {cells} digits, from 1 to {size}"))
    }

    pub(in crate::board) fn cannot_be(&self, why: &str) -> String {
        format!("the {} at {} cannot be: {why}", self.rule.noun, self.name(self.head()))
    }
}
