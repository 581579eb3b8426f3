//! A backtracking solver for any rules.

use super::Solutions;
use crate::board::{Candidate, Cell, CellSet, Digit, Masks, Position, Rules};
use crate::budget::{Budget, Stopped};
use crate::random::Random;

/// For each digit, the cells where it stands or can stand.
#[derive(Clone)]
struct State<S> {
    planes: Vec<S>,
    open: S,
    /// The digits, as bits, whose planes have changed since their houses were last scanned.
    changed: u32,
}

struct PlainSolver<'a, S> {
    rules: &'a Rules,
    masks: &'a Masks<S>,
    limit: u64,
    random: Option<&'a mut Random>,
    budget: &'a Budget,
    found: Solutions,
    /// How often each cell, and then each digit in each house, has been left with no candidate. Branching where
    /// failures gather keeps large boards from thrashing in a corner that has nothing to do with the fault.
    failures: Vec<u32>,
}

pub(super) fn search<S: CellSet>(
    position: &Position,
    limit: u64,
    random: Option<&mut Random>,
    budget: &Budget,
) -> Result<Solutions, Stopped> {
    let rules = &**position.rules();
    let mut state = State { planes: vec![S::EMPTY; rules.size()], open: S::EMPTY, changed: rules.digits().bits() };
    for cell in rules.cells() {
        for digit in position.possible(cell) {
            state.planes[digit.index()] |= S::only(cell);
        }
        if position.value(cell).is_none() {
            state.open |= S::only(cell);
        }
    }
    let failures = vec![1; rules.cell_count() + rules.house_count() * rules.size()];
    let found = Solutions::default();
    let mut search = PlainSolver { rules, masks: S::masks(rules), limit, random, budget, found, failures };
    search.explore(state)?;
    Ok(search.found)
}

impl<S: CellSet> PlainSolver<'_, S> {
    fn explore(&mut self, mut state: State<S>) -> Result<(), Stopped> {
        while self.found.count < self.limit {
            self.budget.spend((self.rules.candidate_count() / 12) as u64)?;
            if let Err(emptied) = self.propagate(&mut state) {
                self.failures[emptied] += 1;
                break;
            }
            let Some(guess) = self.choose(&state) else {
                self.record(&state);
                break;
            };
            self.found.guesses += 1;
            let mut branch = state.clone();
            self.place(&mut branch, guess);
            self.explore(branch)?;
            state.planes[guess.digit.index()] -= S::only(guess.cell);
            state.changed |= 1 << guess.digit.index();
        }
        Ok(())
    }

    fn record(&mut self, state: &State<S>) {
        self.found.count += 1;
        self.found.first.get_or_insert_with(|| self.rules.cells().flat_map(|cell| digits_in(state, cell)).collect());
    }

    fn place(&self, state: &mut State<S>, Candidate { cell, digit }: Candidate) {
        for (index, plane) in state.planes.iter_mut().enumerate() {
            if plane.contains(cell) {
                *plane -= if index == digit.index() { self.masks.peers(cell) } else { S::only(cell) };
                state.changed |= 1 << index;
            }
        }
        for lost in self.rules.extra_clashes(cell.with(digit)) {
            state.planes[lost.digit.index()] -= S::only(lost.cell);
            state.changed |= 1 << lost.digit.index();
        }
        state.open -= S::only(cell);
    }

    fn house_slot(&self, house: usize, digit: Digit) -> usize {
        self.rules.cell_count() + house * self.rules.size() + digit.index()
    }

    /// Applies singles and locked candidates until none is left. On failure, gives the slot in `failures`.
    fn propagate(&self, state: &mut State<S>) -> Result<(), usize> {
        loop {
            while self.place_naked_singles(state)? {}
            if state.changed == 0 {
                return Ok(());
            }
            for digit in self.rules.digits() {
                if state.changed >> digit.index() & 1 != 0 {
                    state.changed &= !(1 << digit.index());
                    self.scan_houses(state, digit)?;
                }
            }
        }
    }

    fn place_naked_singles(&self, state: &mut State<S>) -> Result<bool, usize> {
        let (mut once, mut twice) = (S::EMPTY, S::EMPTY);
        for &plane in &state.planes {
            twice |= once & plane;
            once |= plane;
        }
        let singles = state.open - twice;
        for cell in singles.iter() {
            let digit = digits_in(state, cell).next().ok_or(cell.index())?;
            self.place(state, cell.with(digit));
        }
        Ok(!singles.is_empty())
    }

    fn scan_houses(&self, state: &mut State<S>, digit: Digit) -> Result<(), usize> {
        for house in self.rules.houses() {
            let plane = state.planes[digit.index()];
            let spots = plane & self.masks.house(house);
            if !spots.meets(state.open) {
                if spots.is_empty() {
                    return Err(self.house_slot(house.index(), digit));
                }
            } else if let Some(cell) = spots.single() {
                self.place(state, cell.with(digit));
            } else if spots.len() <= 5 {
                let locked_out = plane & self.masks.seen_by_all(spots);
                if !locked_out.is_empty() {
                    state.planes[digit.index()] -= locked_out;
                    state.changed |= 1 << digit.index();
                }
            }
        }
        Ok(())
    }

    /// A candidate from the cell or house with the fewest choices for its failures; `None` on a full board.
    fn choose(&mut self, state: &State<S>) -> Option<Candidate> {
        let urgency = |slot: usize, choices: usize| (u64::from(self.failures[slot]) << 16) / (choices * choices) as u64;
        let cell = state.open.iter().max_by_key(|&cell| urgency(cell.index(), digits_in(state, cell).count()))?;
        let mut options: Vec<Candidate> = digits_in(state, cell).map(|digit| cell.with(digit)).collect();
        let mut most_urgent = urgency(cell.index(), options.len());
        for digit in self.rules.digits() {
            let plane = state.planes[digit.index()] & state.open;
            for house in self.rules.houses() {
                let spots = plane & self.masks.house(house);
                if !spots.is_empty() && urgency(self.house_slot(house.index(), digit), spots.len()) > most_urgent {
                    most_urgent = urgency(self.house_slot(house.index(), digit), spots.len());
                    options.clear();
                    options.extend(spots.iter().map(|cell| cell.with(digit)));
                }
            }
        }
        let choice = self.random.as_mut().map_or(0, |random| random.below(options.len()));
        options.get(choice).copied()
    }
}

fn digits_in<S: CellSet>(state: &State<S>, cell: Cell) -> impl Iterator<Item = Digit> {
    let planes = state.planes.iter().enumerate();
    planes.filter(move |(_, plane)| plane.contains(cell)).map(|(index, _)| Digit::from_index(index))
}
