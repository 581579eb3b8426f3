//! An unchecked description of a board, from which [`Rules`](super::Rules) are built.

use thiserror::Error;

use super::sketch::{Form, Sketch};
use super::{Clue, Placed, Rule};

/// The sizes of board that have boxes.
pub const SIZES: [usize; 8] = [4, 6, 8, 9, 12, 15, 16, 25];
/// With those that can only have regions.
pub const ALL_SIZES: [usize; 10] = [4, 5, 6, 7, 8, 9, 12, 15, 16, 25];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    pub size: usize,
    pub boxes: Boxes,
    /// The rules of the whole board.
    pub variants: Vec<Rule>,
    pub clues: Vec<Clue>,
    /// Clues that are shown and rule nothing out, since the setter means something else by them.
    pub drawn: Vec<Clue>,
    /// What the setter drew freely, the lowest first.
    pub sketches: Vec<Sketch>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Boxes {
    Regular {
        rows: usize,
        columns: usize,
    },
    /// A label for each cell's region. `Rules` renumber them from 0, in reading order of their first cells.
    Jigsaw(Vec<u8>),
}

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum ShapeError {
    #[error("there is no {0}x{0} board: the sizes are 4 to 9, 12, 15, 16 and 25")]
    Size(usize),
    #[error("a {0}x{0} board has no boxes, so it must be a jigsaw")]
    NoBoxes(usize),
    #[error("boxes of {rows}x{columns} do not tile a {size}x{size} board")]
    Boxes { rows: usize, columns: usize, size: usize },
    #[error("the regions name {found} cells, but the board has {wanted}")]
    RegionCells { found: usize, wanted: usize },
    #[error("the region that starts at r{row}c{column} has {found} cells, not {wanted}")]
    RegionSize { row: usize, column: usize, found: usize, wanted: usize },
    #[error("{word} needs a {boards} board, not {size}x{size}")]
    Misfit { word: String, boards: String, size: usize },
    #[error("{0}")]
    Clue(String),
    #[error("there are more than {} clues, which is the limit", Clue::MOST)]
    TooManyClues,
    #[error("there are more than {MOST_LARGE_CAGES} cages as large as a row, which is the limit")]
    TooManyLargeCages,
}

/// Each is a house, and every technique pays for each house.
const MOST_LARGE_CAGES: usize = 18;

impl Boxes {
    /// The squarest boxes, wider than tall.
    pub fn usual(size: usize) -> Self {
        let rows = (1..=size.isqrt()).rev().find(|&rows| size.is_multiple_of(rows)).unwrap_or(1);
        Self::Regular { rows, columns: size / rows }
    }
}

impl Shape {
    pub fn is_jigsaw(&self) -> bool {
        matches!(self.boxes, Boxes::Jigsaw(_))
    }

    /// Rows, columns and the usual boxes, with no extra rule.
    pub fn plain(size: usize) -> Self {
        Self {
            size,
            boxes: Boxes::usual(size),
            variants: Vec::new(),
            clues: Vec::new(),
            drawn: Vec::new(),
            sketches: Vec::new(),
        }
    }

    /// With the usual boxes or, at a size that has none, with its rows as regions: a board to reshape.
    pub fn to_reshape(size: usize) -> Self {
        let rows = || Boxes::Jigsaw((0..size * size).map(|cell| (cell / size) as u8).collect());
        let has_no_boxes = ALL_SIZES.contains(&size) && !SIZES.contains(&size);
        Self { boxes: if has_no_boxes { rows() } else { Boxes::usual(size) }, ..Self::plain(size) }
    }

    /// Adds the variants whose words are wanted, in the table's order, so that equal rules are equal lists.
    #[must_use]
    pub fn with_variants(mut self, is_wanted: impl Fn(&str) -> bool) -> Self {
        self.variants.extend(Rule::variants().filter(|variant| is_wanted(variant.word)));
        self
    }

    /// Every clue that is to be seen, whether or not it is a rule.
    pub fn pictured(&self) -> impl Iterator<Item = &Clue> + Clone {
        self.clues.iter().chain(&self.drawn)
    }

    /// The setter's drawings that no clue stands in for.
    pub fn unnamed(&self) -> impl Iterator<Item = &Form> {
        self.sketches.iter().filter(|sketch| sketch.meaning.is_none()).map(|sketch| &sketch.form)
    }

    /// Whether a clue's cells lie as its rule needs, so that it can be drawn as one.
    pub fn can_draw(&self, clue: &Clue) -> bool {
        clue.rule.sizes.contains(&self.size) && self.placed(clue, &[]).fault(false).is_none()
    }

    /// The variants, and then the rule of each kind of clue.
    pub fn rules_in_use(&self) -> Vec<Rule> {
        let mut rules = self.variants.clone();
        self.clues.iter().for_each(|clue| rules.extend((!rules.contains(&clue.rule)).then_some(clue.rule)));
        rules
    }

    /// The rows and columns of a box. A jigsaw counts as one box.
    pub fn box_sides(&self) -> (usize, usize) {
        match self.boxes {
            Boxes::Regular { rows, columns } => (rows, columns),
            Boxes::Jigsaw(_) => (self.size, self.size),
        }
    }

    /// Checks the shape, and gives each cell's box, numbered from 0 in reading order.
    pub(super) fn box_numbers(&self) -> Result<Vec<u8>, ShapeError> {
        let size = self.size;
        if !ALL_SIZES.contains(&size) {
            return Err(ShapeError::Size(size));
        }
        let mut rules = self.variants.iter().copied().chain(self.pictured().map(|clue| clue.rule));
        if let Some(misfit) = rules.find(|rule| !rule.sizes.contains(&size)) {
            return Err(ShapeError::Misfit { word: misfit.word.to_owned(), boards: misfit.boards(), size });
        }
        let boxes = match self.boxes {
            Boxes::Regular { .. } if !SIZES.contains(&size) => return Err(ShapeError::NoBoxes(size)),
            Boxes::Regular { rows, columns } => {
                if rows < 2 || columns < 2 || rows.checked_mul(columns) != Some(size) {
                    return Err(ShapeError::Boxes { rows, columns, size });
                }
                (0..size * size).map(|i| (i / size / rows * rows + i % size / columns) as u8).collect()
            }
            Boxes::Jigsaw(ref labels) => renumber_regions(labels, size)?,
        };
        Sketch::check(&self.sketches, size)?;
        self.check_clues(&boxes).map(|()| boxes)
    }

    pub(super) fn placed<'a>(&'a self, clue: &'a Clue, boxes: &'a [u8]) -> Placed<'a> {
        Placed { clue, size: self.size, boxes, clues: &self.clues }
    }

    fn check_clues(&self, boxes: &[u8]) -> Result<(), ShapeError> {
        if self.clues.len() + self.drawn.len() > Clue::MOST {
            return Err(ShapeError::TooManyClues);
        }
        let fault = |(at, clue)| self.placed(clue, boxes).fault(at < self.clues.len());
        if let Some(fault) = self.pictured().enumerate().find_map(fault) {
            return Err(ShapeError::Clue(fault));
        }
        match self.clues.iter().filter(|clue| clue.is_cage() && clue.cells.len() == self.size).count() {
            ..=MOST_LARGE_CAGES => Ok(()),
            _ => Err(ShapeError::TooManyLargeCages),
        }
    }
}

fn renumber_regions(labels: &[u8], size: usize) -> Result<Vec<u8>, ShapeError> {
    if labels.len() != size * size {
        return Err(ShapeError::RegionCells { found: labels.len(), wanted: size * size });
    }
    let mut seen = Vec::new();
    let mut numbers = Vec::with_capacity(labels.len());
    for (index, label) in labels.iter().enumerate() {
        let number = seen.iter().position(|other| other == label).unwrap_or(seen.len());
        if number == seen.len() {
            let found = labels.iter().filter(|&other| other == label).count();
            if found != size {
                let (row, column) = (index / size + 1, index % size + 1);
                return Err(ShapeError::RegionSize { row, column, found, wanted: size });
            }
            seen.push(*label);
        }
        numbers.push(number as u8);
    }
    Ok(numbers)
}
