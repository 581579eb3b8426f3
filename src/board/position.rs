//! A legal position: givens, entries and the candidates that are left.

use std::sync::Arc;

use thiserror::Error;

use super::{Candidate, Cell, Digit, Digits, House, Notation, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct CellState {
    value: Option<Digit>,
    given: bool,
    candidates: Digits,
}

/// No two digits on the board clash, and no candidate clashes with a digit. It need not have a solution.
/// A puzzle is a position with nothing but givens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    rules: Arc<Rules>,
    slots: Vec<CellState>,
}

/// Why some digits do not make a legal position.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum Clash {
    #[error("{first} and {second} clash: {holding}, and they are {relation}")]
    Pair { first: String, second: String, holding: String, relation: String },
    #[error("{cell} holds {digit}, which a {size}x{size} board does not have")]
    TooLarge { cell: String, digit: Digit, size: usize },
    #[error("{cell} holds {digit}, but it is marked as {mark}")]
    Marked { cell: String, digit: Digit, mark: &'static str },
    #[error("{cell} is filled twice")]
    Filled { cell: String },
    #[error("found {found} cells, but the board has {wanted}")]
    CellCount { found: usize, wanted: usize },
}

impl Position {
    pub fn empty(rules: Arc<Rules>) -> Self {
        let slots = rules
            .cells()
            .map(|cell| CellState { value: None, given: false, candidates: rules.admitted(cell) })
            .collect();
        Self { rules, slots }
    }

    /// A puzzle, from one item for each cell in reading order.
    pub fn new(rules: Arc<Rules>, givens: &[Option<Digit>]) -> Result<Self, Clash> {
        if givens.len() != rules.cell_count() {
            return Err(Clash::CellCount { found: givens.len(), wanted: rules.cell_count() });
        }
        if let Some(slots) = Self::slots_by_houses(&rules, givens) {
            return Ok(Self { rules, slots });
        }
        let mut position = Self::empty(rules);
        for (index, digit) in givens.iter().enumerate() {
            if let Some(digit) = *digit {
                position.enter(Cell::new(index).with(digit))?;
                position.slots[index].given = true;
            }
        }
        Ok(position)
    }

    /// The quick way to read a puzzle. `None` where it has a fault to name, or clashes outside the houses.
    fn slots_by_houses(rules: &Rules, givens: &[Option<Digit>]) -> Option<Vec<CellState>> {
        let mut taken = [Digits::NONE; House::MAX];
        let mut faults = Digits::NONE;
        for (cell, digit) in rules.cells().zip(givens).filter_map(|(cell, &given)| Some((cell, Digits::only(given?)))) {
            for house in rules.houses_of(cell) {
                faults |= (taken[house.index()] & digit) | (digit - rules.digits());
                taken[house.index()] |= digit;
            }
        }
        let slot = |(cell, &value): (Cell, &Option<Digit>)| {
            let without = |free: Digits, house: &House| free - taken[house.index()];
            // Every cell has three houses, and a loop of known length is several times quicker.
            let (usual, extra) = rules.houses_of(cell).split_at(3);
            let free = usual.iter().fold(extra.iter().fold(rules.digits(), without), without);
            CellState { value, given: value.is_some(), candidates: if value.is_some() { Digits::NONE } else { free } }
        };
        (faults.is_empty() && rules.has_only_houses()).then(|| rules.cells().zip(givens).map(slot).collect())
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    /// The cell's given or entry.
    pub fn value(&self, cell: Cell) -> Option<Digit> {
        self.slots[cell.index()].value
    }

    pub fn is_given(&self, cell: Cell) -> bool {
        self.slots[cell.index()].given
    }

    pub fn given(&self, cell: Cell) -> Option<Digit> {
        self.value(cell).filter(|_| self.is_given(cell))
    }

    /// None for a filled cell.
    pub fn candidates(&self, cell: Cell) -> Digits {
        self.slots[cell.index()].candidates
    }

    /// The cell's digit if it is filled, and otherwise its candidates.
    pub fn possible(&self, cell: Cell) -> Digits {
        self.value(cell).map_or(self.candidates(cell), Digits::only)
    }

    /// Whether the candidate is still open.
    pub fn has(&self, candidate: Candidate) -> bool {
        self.candidates(candidate.cell).contains(candidate.digit)
    }

    /// Every cell's given or entry, in reading order.
    pub fn values(&self) -> impl Iterator<Item = Option<Digit>> + Clone {
        self.slots.iter().map(|slot| slot.value)
    }

    /// Every cell's given, in reading order.
    pub fn givens(&self) -> impl Iterator<Item = Option<Digit>> {
        self.rules.cells().map(|cell| self.given(cell))
    }

    /// The digits that are not givens.
    pub fn entries(&self) -> impl Iterator<Item = Candidate> {
        self.rules.cells().filter(|&cell| !self.is_given(cell)).filter_map(|cell| Some(cell.with(self.value(cell)?)))
    }

    pub fn open_candidates(&self) -> impl Iterator<Item = Candidate> {
        self.rules.cells().flat_map(|cell| self.candidates(cell).iter().map(move |digit| cell.with(digit)))
    }

    /// The candidates that are gone although no digit on the board rules them out.
    pub fn struck_out(&self) -> Vec<Candidate> {
        self.unmarked().open_candidates().filter(|&candidate| !self.has(candidate)).collect()
    }

    /// Whether some pencil marks are plainly all the candidates that a player has left, and not just notes.
    pub fn is_full_grid(&self, marks: impl Fn(Cell) -> Digits) -> bool {
        let rules = &self.rules;
        let open = |cell: Cell| self.value(cell).map_or(self.candidates(cell) & marks(cell), Digits::only);
        let has_every_digit =
            |house| rules.cells_of(house).iter().flat_map(|&cell| open(cell)).collect::<Digits>() == rules.digits();
        let marked = self.open_candidates().filter(|it| marks(it.cell).contains(it.digit)).count();
        // A slip in a full grid can leave a digit no place, but most of the grid is then still there.
        rules.cells().all(|cell| !open(cell).is_empty())
            && (marked * 3 >= self.open_candidates().count() * 2 || rules.houses().all(has_every_digit))
    }

    pub fn is_solved(&self) -> bool {
        self.slots.iter().all(|slot| slot.value.is_some())
    }

    /// The givens alone.
    #[must_use]
    pub fn puzzle(&self) -> Self {
        self.keeping(|slot| slot.given)
    }

    /// The givens and entries, with every candidate that they allow.
    #[must_use]
    pub fn unmarked(&self) -> Self {
        self.keeping(|_| true)
    }

    /// The same givens, entries and removals under other rules.
    pub fn under(&self, rules: Arc<Rules>) -> Result<Self, Clash> {
        let mut position = Self::new(rules, &Vec::from_iter(self.givens()))?;
        self.entries().try_for_each(|entry| position.enter(entry))?;
        self.struck_out().into_iter().for_each(|candidate| position.remove(candidate));
        Ok(position)
    }

    fn keeping(&self, keep: impl Fn(&CellState) -> bool) -> Self {
        let mut position = Self::empty(Arc::clone(&self.rules));
        for (index, slot) in self.slots.iter().enumerate() {
            if let Some(digit) = slot.value.filter(|_| keep(slot)) {
                position.place(Cell::new(index).with(digit));
                position.slots[index].given = slot.given;
            }
        }
        position
    }

    /// Makes an entry from unchecked input.
    pub fn enter(&mut self, entry: Candidate) -> Result<(), Clash> {
        if !self.has(entry) {
            self.check_entry(entry)?;
        }
        self.place(entry);
        Ok(())
    }

    fn check_entry(&self, entry @ Candidate { cell, digit }: Candidate) -> Result<(), Clash> {
        let rules = &self.rules;
        let name = |cell| rules.cell_name(cell, Notation::RowColumn);
        if !rules.digits().contains(digit) {
            return Err(Clash::TooLarge { cell: name(cell), digit, size: rules.size() });
        }
        if let Some(mark) = rules.barring_mark(entry) {
            return Err(Clash::Marked { cell: name(cell), digit, mark });
        }
        if self.value(cell).is_some() {
            return Err(Clash::Filled { cell: name(cell) });
        }
        let Some(held) = self.blocker(entry) else { return Ok(()) };
        let holding = match held.digit {
            same if same == digit => format!("both hold {digit}"),
            other => format!("they hold {other} and {digit}"),
        };
        Err(Clash::Pair { first: name(held.cell), second: name(cell), holding, relation: rules.relation(held, entry) })
    }

    /// A digit in another cell that rules the candidate out.
    pub fn blocker(&self, candidate: Candidate) -> Option<Candidate> {
        self.rules.blocker(candidate, |cell| self.value(cell))
    }

    /// Makes an entry that is known not to clash, and removes the candidates that clash with it.
    pub fn place(&mut self, entry: Candidate) {
        self.slots[entry.cell.index()] = CellState { value: Some(entry.digit), given: false, candidates: Digits::NONE };
        let slots = &mut self.slots[..];
        self.rules.ruled_out_by(entry).for_each(|lost| slots[lost.cell.index()].candidates.remove(lost.digit));
    }

    pub fn remove(&mut self, candidate: Candidate) {
        self.slots[candidate.cell.index()].candidates.remove(candidate.digit);
    }

    /// Strikes out every candidate of the cell that is not in `digits`.
    pub fn restrict(&mut self, cell: Cell, digits: Digits) {
        self.slots[cell.index()].candidates &= digits;
    }
}
