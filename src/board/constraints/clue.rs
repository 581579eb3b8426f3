//! Clues: the constraints that are drawn on particular cells. Each kind's rule is in a file of its own.

use std::ops::RangeInclusive;

use super::{Constraint, SMALL_BOARDS, arrow, cage, dots, parity, renban, thermo, whisper, xv};
use crate::board::{Candidate, Cell, Digit, Digits, Equation, HouseKind, Notation};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ClueKind {
    Cage,
    Thermo,
    Arrow,
    White,
    Black,
    X,
    V,
    Whisper,
    Renban,
    Even,
    Odd,
}

/// What a kind of clue is called, and what it asks.
pub struct ClueRule {
    /// What stands before the `=` in a puzzle line.
    pub word: &'static str,
    /// What a puzzle with such clues is called.
    pub puzzle: &'static str,
    pub noun: &'static str,
    /// The rule in one sentence.
    pub rule: &'static str,
    /// What is said of two of its cells, after "they are".
    pub(super) relation: &'static str,
    pub(super) fewest_cells: usize,
    /// Whether it stands on the side that two cells share.
    pub on_a_side: bool,
    /// Whether two of its cells may hold these digits.
    pub(super) allows: fn(Pair) -> bool,
    /// Whether one of its cells may hold this digit at all.
    pub(super) admits: fn(usize) -> bool,
    pub(super) equation: fn(&Clue) -> Option<Equation>,
    /// Why no digits could ever meet it on a board of this size.
    pub(super) impossible: fn(&Clue, usize) -> Option<String>,
}

/// The digits in two cells of a clue, in the clue's order.
#[derive(Clone, Copy)]
pub(super) struct Pair {
    pub earlier: usize,
    pub later: usize,
    /// 1 where one cell follows the other.
    pub apart: usize,
    /// The number of cells in the clue.
    pub length: usize,
    pub size: usize,
}

/// What holds where a rule does not say otherwise. Every rule gives its own words.
pub(super) const USUAL: ClueRule = ClueRule {
    word: "",
    puzzle: "",
    noun: "",
    rule: "",
    relation: "",
    fewest_cells: 2,
    on_a_side: false,
    allows: |_| true,
    admits: |_| true,
    equation: |_| None,
    impossible: |_, _| None,
};

/// For a clue whose digits all differ.
pub(super) fn too_long(clue: &Clue, size: usize) -> Option<String> {
    let length = clue.cells.len();
    (length > size).then(|| format!("its {length} cells must all differ, and there are only {size} digits"))
}

impl ClueKind {
    pub const ALL: [Self; 11] = {
        use ClueKind::*;
        [Cage, Thermo, Arrow, White, Black, X, V, Whisper, Renban, Even, Odd]
    };

    pub const fn rule(self) -> &'static ClueRule {
        match self {
            Self::Cage => &cage::RULE,
            Self::Thermo => &thermo::RULE,
            Self::Arrow => &arrow::RULE,
            Self::White => &dots::WHITE,
            Self::Black => &dots::BLACK,
            Self::X => &xv::X,
            Self::V => &xv::V,
            Self::Whisper => &whisper::RULE,
            Self::Renban => &renban::RULE,
            Self::Even => &parity::EVEN,
            Self::Odd => &parity::ODD,
        }
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.rule().word == word)
    }
}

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
    pub kind: ClueKind,
    /// A thermometer's bulb and an arrow's circle come first. Only a whisper may come back to a cell.
    pub cells: Vec<Cell>,
    /// A cage's sum, if it has one.
    pub total: Option<usize>,
}

impl Clue {
    /// The most that a puzzle may have: a mark on every side of a 9x9, and as many again.
    pub const MOST: usize = 300;

    pub fn new(kind: ClueKind, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { kind, cells: cells.into_iter().collect(), total: None }
    }

    pub fn cage(cells: impl IntoIterator<Item = Cell>, total: usize) -> Self {
        Self { total: Some(total), ..Self::new(ClueKind::Cage, cells) }
    }

    /// What its digits add up to: that of a cage with a sum, an arrow, an X or a V.
    pub fn equation(&self) -> Option<Equation> {
        (self.kind.rule().equation)(self)
    }

    /// The cell by which it is known: a line's first, and otherwise the first in reading order.
    pub fn head(&self) -> Cell {
        let is_ordered = matches!(self.kind, ClueKind::Thermo | ClueKind::Arrow | ClueKind::Whisper | ClueKind::Renban);
        if is_ordered { self.cells[0] } else { self.cells.iter().copied().fold(self.cells[0], Cell::min) }
    }

    /// Whether these digits may stand at two places of it, counted from 0.
    pub fn allows(&self, size: usize, a: (usize, Digit), b: (usize, Digit)) -> bool {
        let ((from, earlier), (to, later)) = (a.min(b), a.max(b));
        let (earlier, later, length) = (earlier.value(), later.value(), self.cells.len());
        (self.kind.rule().allows)(Pair { earlier, later, apart: to - from, length, size })
    }

    fn places_of(&self, cell: Cell) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(move |&place| self.cells[place] == cell)
    }

    /// Why it cannot be drawn or, if it `is_rule`, be met, as a whole sentence that names it.
    pub(in crate::board) fn fault(&self, size: usize, is_rule: bool) -> Option<String> {
        let rule = self.kind.rule();
        let place = |cell: Cell| (cell.index() / size, cell.index() % size);
        let name = |cell| Notation::RowColumn.cell(place(cell).0, place(cell).1);
        if self.cells.is_empty() {
            return Some(format!("one {} has no cells", rule.noun));
        }
        let cells = &self.cells[..];
        // A whisper may loop or cross itself, since it only speaks of neighbours.
        let is_repeat = |&at: &usize| {
            let from = if self.kind == ClueKind::Whisper { at.saturating_sub(2) } else { 0 };
            cells[from..at].contains(&cells[at])
        };
        let share_a_side = |a, b| place(a).0.abs_diff(place(b).0) + place(a).1.abs_diff(place(b).1) == 1;
        let why = if let Some(&off) = cells.iter().find(|cell| cell.index() >= size * size) {
            format!("{} is off the board", name(off))
        } else if cells.len() > 2 * size * size {
            "it is longer than twice the board".to_owned()
        } else if let Some(twice) = (1..cells.len()).find(is_repeat) {
            format!("it names {} twice", name(cells[twice]))
        } else if rule.on_a_side && !matches!(*cells, [a, b] if share_a_side(a, b)) {
            "it needs two cells that share a side".to_owned()
        } else if cells.len() < rule.fewest_cells {
            "it needs two cells or more".to_owned()
        } else if self.total.is_some() && self.kind != ClueKind::Cage {
            "only a cage has a sum".to_owned()
        } else {
            (rule.impossible)(self, size).filter(|_| is_rule)?
        };
        Some(format!("the {} at {} cannot be: {why}", rule.noun, name(self.head())))
    }
}

impl Constraint for Clue {
    fn word(&self) -> &str {
        self.kind.rule().word
    }

    fn name(&self) -> &'static str {
        self.kind.rule().puzzle
    }

    fn rule(&self) -> &'static str {
        self.kind.rule().rule
    }

    fn sizes(&self) -> RangeInclusive<usize> {
        SMALL_BOARDS
    }

    fn houses(&self, size: usize, _boxes: &[u8]) -> Vec<(HouseKind, Vec<Cell>)> {
        cage::house(self, size).into_iter().collect()
    }

    fn admits(&self, cell: Cell, digit: Digit) -> bool {
        (self.kind.rule().admits)(digit.value()) || !self.cells.contains(&cell)
    }

    fn tied_to(&self, _size: usize, cell: Cell) -> Vec<Cell> {
        let others = self.cells.iter().copied().filter(|&other| other != cell);
        if self.cells.contains(&cell) { others.collect() } else { Vec::new() }
    }

    fn rules_out(&self, size: usize, held: Candidate, other: Cell) -> Digits {
        let mut lost = Digits::NONE;
        for from in self.places_of(held.cell) {
            for to in self.places_of(other) {
                let is_lost = |&digit: &Digit| !self.allows(size, (from, held.digit), (to, digit));
                lost |= Digits::all(size).iter().filter(is_lost).collect();
            }
        }
        lost
    }

    fn relation(&self) -> &'static str {
        self.kind.rule().relation
    }
}
