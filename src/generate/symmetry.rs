//! The symmetries that a puzzle's pattern of givens can have.

use crate::board::{Cell, Rules};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symmetry {
    #[default]
    HalfTurn,
    QuarterTurn,
    /// Left to right.
    Mirror,
    /// Top to bottom.
    Flip,
    /// About the main diagonal.
    Diagonal,
    None,
}

impl Symmetry {
    pub const ALL: [Self; 6] =
        [Self::HalfTurn, Self::QuarterTurn, Self::Mirror, Self::Flip, Self::Diagonal, Self::None];

    pub const fn id(self) -> &'static str {
        ["half-turn", "quarter-turn", "mirror", "flip", "diagonal", "none"][self as usize]
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|symmetry| symmetry.id() == id)
    }

    /// Those of a cell under a quarter turn, itself included. Every other symmetry comes round in as many steps too.
    pub(super) const MOST_IMAGES: usize = 4;

    pub(super) fn image(self, rules: &Rules, cell: Cell) -> Cell {
        let (row, column, last) = (rules.row_of(cell), rules.column_of(cell), rules.size() - 1);
        let (row, column) = match self {
            Self::HalfTurn => (last - row, last - column),
            Self::QuarterTurn => (column, last - row),
            Self::Mirror => (row, last - column),
            Self::Flip => (last - row, column),
            Self::Diagonal => (column, row),
            Self::None => (row, column),
        };
        Cell::new(row * rules.size() + column)
    }

    /// The groups of cells that are givens together or blanks together.
    pub(super) fn orbits(self, rules: &Rules) -> Vec<Vec<Cell>> {
        let orbit = |first: Cell| {
            let next = move |&cell: &Cell| Some(self.image(rules, cell)).filter(|&image| image != first);
            std::iter::successors(Some(first), next).collect::<Vec<_>>()
        };
        rules.cells().map(orbit).filter(|orbit| orbit.iter().all(|cell| *cell >= orbit[0])).collect()
    }
}
