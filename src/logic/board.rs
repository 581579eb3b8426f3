//! A position as the finders see it: sets of cells for each digit, and what has been worked out from them.

use crate::board::{Candidate, Cell, CellSet, Digit, Digits, House, Masks, Position, Rules};

use super::sink::Effects;

pub struct Board<'a, S> {
    pub rules: &'a Rules,
    pub masks: &'a Masks<S>,
    position: Position,
    /// For each digit, the open cells that have it as a candidate.
    planes: Vec<S>,
    open: S,
}

impl<'a, S: CellSet> Board<'a, S> {
    pub fn new(position: &'a Position) -> Self {
        let rules = &**position.rules();
        let mut planes = vec![S::EMPTY; rules.size()];
        for Candidate { cell, digit } in position.open_candidates() {
            planes[digit.index()] |= S::only(cell);
        }
        let open = S::from_cells(rules.cells().filter(|&cell| position.value(cell).is_none()));
        Self { rules, masks: S::masks(rules), position: position.clone(), planes, open }
    }

    pub fn into_position(self) -> Position {
        self.position
    }

    pub fn apply(&mut self, effects: &Effects) {
        for &candidate in &effects.remove {
            self.planes[candidate.digit.index()] -= S::only(candidate.cell);
            self.position.remove(candidate);
        }
        for &candidate in &effects.place {
            let cell = S::only(candidate.cell);
            for digit in self.candidates(candidate.cell) {
                self.planes[digit.index()] -= cell;
            }
            self.planes[candidate.digit.index()] -= self.masks.peers(candidate.cell);
            self.open -= cell;
            self.position.place(candidate);
        }
    }

    pub fn open(&self) -> S {
        self.open
    }

    pub fn value(&self, cell: Cell) -> Option<Digit> {
        self.position.value(cell)
    }

    pub fn candidates(&self, cell: Cell) -> Digits {
        self.position.candidates(cell)
    }

    /// Every digit that is a candidate in any of the cells.
    pub fn digits_in(&self, cells: S) -> Digits {
        cells.iter().fold(Digits::NONE, |digits, cell| digits | self.candidates(cell))
    }

    /// The cells that have `digit` as a candidate.
    pub fn plane(&self, digit: Digit) -> S {
        self.planes[digit.index()]
    }

    /// Where `digit` can still go in `house`.
    pub fn spots(&self, house: House, digit: Digit) -> S {
        self.plane(digit) & self.masks.house(house)
    }

    /// The cells that lose `digit` if any one of `cells` takes it.
    pub fn victims(&self, digit: Digit, cells: S) -> S {
        self.plane(digit) & self.masks.seen_by_all(cells)
    }

    /// The cells with exactly one candidate, and those with exactly two.
    pub fn singles_and_pairs(&self) -> (S, S) {
        let (mut once, mut twice, mut thrice) = (S::EMPTY, S::EMPTY, S::EMPTY);
        for &plane in &self.planes {
            thrice |= twice & plane;
            twice |= once & plane;
            once |= plane;
        }
        (once - twice, twice - thrice)
    }

    /// The houses that hold every one of `cells`.
    pub fn houses_holding(&self, cells: S) -> impl Iterator<Item = House> {
        let houses = cells.first().map_or(&[][..], |cell| self.rules.houses_of(cell));
        houses.iter().copied().filter(move |&house| cells.is_subset(self.masks.house(house)))
    }

    /// The candidates of some digits in some cells.
    pub fn candidates_in(&self, cells: S, digits: Digits) -> impl Iterator<Item = Candidate> {
        cells.iter().flat_map(move |cell| (self.candidates(cell) & digits).iter().map(move |digit| cell.with(digit)))
    }

    /// The cost, in a budget's units, of one pass over every candidate.
    pub fn pass_cost(&self) -> u64 {
        (self.rules.cell_count() * self.rules.size() / 32) as u64
    }
}

/// One digit's candidates in some cells.
pub fn candidates_of<S: CellSet>(digit: Digit, cells: S) -> impl Iterator<Item = Candidate> + Clone {
    cells.iter().map(move |cell| cell.with(digit))
}
