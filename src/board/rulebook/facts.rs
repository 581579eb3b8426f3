//! What a rule comes down to. The solver and the finders know these few kinds of fact, and no rule.

use std::hash::Hash;
use std::sync::Arc;

use super::{Automaton, Placed};
use crate::board::{Candidate, Cell, Digit, Digits, Equation, HouseKind};

#[derive(Default)]
pub struct Facts {
    size: usize,
    /// The cells that the rule bears on.
    pub reach: Vec<Cell>,
    pub admitted: Vec<(Cell, Digits)>,
    /// The cells of each are in reading order.
    pub houses: Vec<(HouseKind, Vec<Cell>)>,
    /// Each pair is here from both ends.
    pub ties: Vec<Tie>,
    pub sums: Vec<Equation>,
    /// If there are any, the digits all differ and are one of these sets. It only speeds the solver.
    pub sets: Vec<Digits>,
    /// It reads the digits of the whole reach.
    pub automaton: Option<Arc<Automaton>>,
    /// Its automaton would be over the cap.
    pub is_too_intricate: bool,
}

/// What a digit in one cell rules out of another.
pub struct Tie {
    pub from: Cell,
    pub to: Cell,
    /// By digit. `None` where each rules out just itself, which is all that a board over 9x9 can have.
    lost: Option<[Digits; 9]>,
}

impl Tie {
    pub fn rules_out(&self, digit: Digit) -> Digits {
        self.lost.map_or(Digits::only(digit), |lost| lost[digit.index()])
    }
}

impl Facts {
    pub(super) fn new(size: usize, reach: Vec<Cell>) -> Self {
        Self { size, reach, ..Self::default() }
    }

    /// Whether it says more than its pairs do, which need no premise.
    pub fn is_more_than_pairs(&self) -> bool {
        !self.sums.is_empty() || self.automaton.is_some()
    }

    /// Whether its pairs forbid the two together.
    pub fn clash(&self, a: Candidate, b: Candidate) -> bool {
        self.ties.iter().any(|tie| (tie.from, tie.to) == (a.cell, b.cell) && tie.rules_out(a.digit).contains(b.digit))
    }

    fn those(&self, is_wanted: impl Fn(usize) -> bool) -> Digits {
        Digits::all(self.size).iter().filter(|digit| is_wanted(digit.value())).collect()
    }

    pub(super) fn admit(&mut self, cell: Cell, admits: impl Fn(usize) -> bool) {
        self.admitted.push((cell, self.those(admits)));
    }

    pub(super) fn differ(&mut self, [a, b]: [Cell; 2]) {
        self.ties.extend([(a, b), (b, a)].map(|(from, to)| Tie { from, to, lost: None }));
    }

    /// Two cells may hold only the digits that are allowed together.
    pub(super) fn pair(&mut self, [a, b]: [Cell; 2], allows: impl Fn(usize, usize) -> bool) {
        if a == b {
            return self.admit(a, |digit| allows(digit, digit));
        }
        let ahead = std::array::from_fn(|own| self.those(|other| own < self.size && !allows(own + 1, other)));
        let back = std::array::from_fn(|own| self.those(|other| own < self.size && !allows(other, own + 1)));
        self.ties.extend([(a, b, ahead), (b, a, back)].map(|(from, to, lost)| Tie { from, to, lost: Some(lost) }));
    }

    /// Every two of the cells, up to eight steps apart: their digits in order, and how many steps that is.
    pub(super) fn each_pair(&mut self, cells: &[Cell], allows: impl Fn(usize, usize, usize) -> bool) {
        for (at, &first) in cells.iter().enumerate() {
            for (apart, &second) in (1..=8).zip(&cells[at + 1..]) {
                self.pair([first, second], |a, b| allows(a, b, apart));
            }
        }
    }

    /// `step` takes a state, a place in the reach and its digit, and gives the next state or refuses.
    ///
    /// It need not mind repeats in a row, a column or a box. It is cached, so it may go by the board's size and the
    /// clue's value and length, and nothing else.
    pub(super) fn automaton<S: Copy + Eq + Hash>(
        &mut self,
        it: &Placed,
        start: S,
        step: impl Fn(S, usize, usize) -> Option<S>,
        accepts: impl Fn(S) -> bool,
    ) {
        self.automaton = Automaton::of(it, &self.reach, start, &step, &accepts);
        self.is_too_intricate = self.automaton.is_none();
    }
}
