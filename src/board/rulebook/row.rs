//! All that there is to know of a rule.

use std::ops::RangeInclusive;

use super::{Facts, Placed, Rule, Site};
use crate::board::{Candidate, Cell, Digit, Digits, Look};

/// Its wordings are plain text, in which `r1c1` names a cell and `{}` stands for the clue's own name.
pub struct Row {
    /// What stands for it in a puzzle line, and so never changes. A clue's has only letters.
    pub word: &'static str,
    /// What a puzzle with this rule is called.
    pub name: &'static str,
    /// What one clue is called.
    pub noun: &'static str,
    /// The rule in one sentence, short enough to go under a small printed board.
    pub sentence: &'static str,
    /// What is said of two cells that it ties, after "they are". For a mark, what is said of its cell: "even".
    pub relation: &'static str,
    /// For a rule by which cells see each other with nothing drawn, what follows "sees it": "by a knight's move".
    pub sight: &'static str,
    /// What one clue asks, as a clause: "the digits on {} rise from the bulb". Without it, the sentence serves.
    pub demand: Option<fn(&Placed) -> String>,
    /// Why two digits clash, as a clause. Without it, the sentence serves.
    pub clash: fn(&Placed, Candidate, Candidate) -> Option<String>,
    /// For a clue whose digit says where another goes: that other, in its place.
    pub points_to: fn(&Placed, Digit) -> Option<Candidate>,
    /// What the panel says with the cursor on a cell. `{others}` are the other cells. Without it, the demand serves.
    pub panel: Option<fn(&Placed, Cell) -> String>,
    /// What matters in one way to fill it, for a hint that lists the ways. Without it, every digit is given.
    pub gist: Option<fn(&Placed, &[usize]) -> Gist>,
    /// How a hint shows that a mark does not fit. Without it, the ways are listed.
    pub argument: Option<Argument>,
    /// For the panel: the sets that can make its number, where that is no plain sum of its cells.
    pub combinations: fn(&Placed) -> Vec<Digits>,
    /// By the board's size: the kinds of digit that take turns along it, such as low and high.
    pub kinds: fn(usize) -> Vec<Digits>,
    /// What else a title may call it, in small letters alone.
    pub also_called: &'static [&'static str],

    pub key: Key,
    pub site: Site,
    pub value: Value,
    pub sizes: RangeInclusive<usize>,
    /// A variant's is drawn on each of its houses.
    pub look: Option<Look>,
    /// What is written on it, in place of its value.
    pub label: &'static str,

    /// The cells that it bears on, in the order that `holds` has their digits.
    pub reach: fn(&Placed) -> Vec<Cell>,
    /// The plain definition. It may take the rows, columns and boxes to have no repeats.
    pub holds: fn(&Placed, &[usize]) -> bool,
    /// What it comes down to, for the solver and the finders.
    pub facts: fn(&Placed, &mut Facts),
    /// Why no digits could ever meet it.
    pub impossible: fn(&Placed) -> Option<String>,

    /// Whether puzzles are made with it.
    pub is_generated: bool,
    /// The word to generate it by, if that is not its own. Several may share one. A variant that has one asks for every such clue.
    pub genre: Option<&'static str>,
    /// For a variant on neighbours: the clues that free two cells from it.
    pub freed_by: &'static [Rule],
    /// Its facts are houses alone, so deadly patterns survive it.
    pub only_houses: bool,
    /// Variants with which it has no grid, where our search would run to its limit.
    pub never_with: &'static [Rule],
}

/// What a person goes by, in a clue that is more than pairs and plain sums.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Argument {
    /// The digits that the two ends of a line leave between them, or outside.
    BetweenEnds,
    OutsideEnds,
    /// The most and the fewest digits that can be higher than all before them.
    Sight,
    /// Where the lowest and the highest digit can stand, and the sums between them.
    Crusts,
    /// The sums of as many cells as the first digit says.
    FirstDigit,
    /// The cells that are left for the digits that it lists.
    Places,
    /// The sums of a shaft against the numbers of its pill.
    Shaft,
}

/// One way to fill a clue, in words.
#[derive(PartialEq)]
pub struct Gist {
    /// "2+3"
    pub digits: String,
    /// " between r1c1 and r1c4", if the ways differ in that.
    pub place: String,
}

/// The number that a clue carries.
#[derive(Clone, Copy)]
pub enum Value {
    None,
    /// `noun` is what it is: a "sum".
    Number {
        noun: &'static str,
        is_optional: bool,
        range: fn(&Placed) -> RangeInclusive<usize>,
    },
    /// A figure for each digit, and no more of them than there are cells: see [`Clue::listed`](super::Clue::listed).
    Digits,
}

/// How f-puzzles states it.
#[derive(Clone, Copy)]
pub enum Key {
    /// These are all set, where `negative:xv` is an item of that list. Beside some clues they mean another rule.
    Flags {
        all: &'static [&'static str],
        unless: &'static [Rule],
    },
    /// As a list of its houses.
    Houses(&'static str),
    List(List),
}

/// A list with an item for each clue. The item's fields go by the rule's [`Site`].
#[derive(Clone, Copy)]
pub struct List {
    /// The first is the one that is written.
    pub keys: &'static [&'static str],
    pub fixed: Fixed,
    /// A single cell stands in a list of `cells`.
    pub lists_cell: bool,
    /// The name and the colour of a plain line that repeats it, where SudokuPad draws it from nothing else.
    pub redrawn: Option<(&'static str, &'static str)>,
}

/// The `value` by which a rule that has none is told from others of its key.
#[derive(Clone, Copy)]
pub enum Fixed {
    Any,
    /// By the board's size. It may be left out.
    Usual(fn(usize) -> usize),
    Label,
}

pub const LIST: List = List { keys: &[], fixed: Fixed::Any, lists_cell: false, redrawn: None };

impl Key {
    pub const fn flags(all: &'static [&'static str]) -> Self {
        Self::Flags { all, unless: &[] }
    }

    pub const fn list(keys: &'static [&'static str]) -> Self {
        Self::List(List { keys, ..LIST })
    }
}

impl Value {
    pub fn is_needed(self) -> bool {
        matches!(self, Self::Digits | Self::Number { is_optional: false, .. })
    }

    pub fn noun(self) -> Option<&'static str> {
        match self {
            Self::None => None,
            Self::Number { noun, .. } => Some(noun),
            Self::Digits => Some("list of digits"),
        }
    }
}

/// What holds where a row does not say otherwise. Every row gives its words, key, site, `holds` and `facts`.
pub const CLUE: Row = Row {
    word: "",
    name: "",
    noun: "",
    sentence: "",
    relation: "",
    sight: "",
    demand: None,
    clash: |_, _, _| None,
    points_to: |_, _| None,
    panel: None,
    gist: None,
    argument: None,
    combinations: |_| Vec::new(),
    kinds: |_| Vec::new(),
    also_called: &[],
    key: Key::List(LIST),
    site: Site::Cells,
    value: Value::None,
    sizes: 4..=9,
    look: None,
    label: "",
    reach: |it| it.cells.clone(),
    holds: |_, _| true,
    facts: |_, _| {},
    impossible: |_| None,
    is_generated: false,
    genre: None,
    freed_by: &[],
    only_houses: false,
    never_with: &[],
};

/// The same for a rule of the whole board, whose digits come in reading order.
pub const VARIANT: Row = Row {
    site: Site::Board,
    sizes: 1..=Digit::MAX,
    is_generated: true,
    reach: |it| (0..it.size * it.size).map(Cell::new).collect(),
    ..CLUE
};
