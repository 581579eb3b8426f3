//! What a step places and removes.

use crate::board::{Candidate, Cell, CellSet, Digit, Digits};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Effects {
    pub place: Vec<Candidate>,
    pub remove: Vec<Candidate>,
}

impl Effects {
    pub fn placing(candidate: Candidate) -> Self {
        Self { place: vec![candidate], remove: Vec::new() }
    }

    pub fn removing(candidates: impl IntoIterator<Item = Candidate>) -> Self {
        let mut remove = Vec::new();
        candidates.into_iter().for_each(|candidate| remove.push(candidate));
        Self { place: Vec::new(), remove }
    }

    /// Removes one digit from some cells.
    pub fn clearing<S: CellSet>(digit: Digit, cells: S) -> Self {
        Self::removing(candidates_of(digit, cells))
    }

    pub fn is_empty(&self) -> bool {
        self.place.is_empty() && self.remove.is_empty()
    }

    /// Each candidate, with whether it is true.
    pub fn conclusions(&self) -> impl Iterator<Item = (Candidate, bool)> {
        self.place.iter().map(|&c| (c, true)).chain(self.remove.iter().map(|&c| (c, false)))
    }
}

/// The digits that some candidates have in one cell.
pub fn digits_at(candidates: &[Candidate], cell: Cell) -> Digits {
    candidates.iter().filter(|it| it.cell == cell).map(|it| it.digit).collect()
}

/// One digit's candidates in some cells.
pub fn candidates_of<S: CellSet>(digit: Digit, cells: S) -> impl Iterator<Item = Candidate> + Clone {
    cells.iter().map(move |cell| cell.with(digit))
}
