//! The ways to fill a few cells so that no two digits clash, and perhaps so that they make a total.
//!
//! The finders, the nets, the judge and the game all ask here whether a sum can be met.

use std::ops::ControlFlow;

use super::sets::Group;
use super::{ClueBoard, Each, MOST_CELLS, value};
use crate::board::{Cell, CellSet, Digit, Digits, Equation, Masks, Narrow, Rules};

#[derive(Clone, Copy)]
pub struct Filling<'a> {
    rules: &'a Rules,
    masks: &'a Masks<Narrow>,
    set: Narrow,
    count: usize,
    cells: [Cell; MOST_CELLS],
    /// For each cell, a bit for each that it sees.
    sees: [u16; MOST_CELLS],
    /// Whether a rule sets any of their digits against others.
    is_tied: bool,
    /// How many times each cell is added: 0 where there is no total.
    weights: [i32; MOST_CELLS],
    digits: Each,
    total: i32,
}

impl<'a> Filling<'a> {
    /// With no total to make.
    pub fn of(scene: &ClueBoard<'a>, set: Narrow) -> Self {
        Self::new(scene.rules, set, scene.each(set))
    }

    pub fn new(rules: &'a Rules, set: Narrow, digits: Each) -> Self {
        let mut cells = [Cell::default(); MOST_CELLS];
        cells.iter_mut().zip(set.iter()).for_each(|(place, cell)| *place = cell);
        let (masks, own) = (Narrow::masks(rules), &cells[..set.len().min(MOST_CELLS)]);
        let seen_from =
            |cell| own.iter().rev().fold(0, |bits, &it| bits << 1 | u16::from(masks.peers(cell).contains(it)));
        let marks = own.iter().zip(digits).flat_map(|(&cell, digits)| digits.iter().map(move |it| cell.with(it)));
        Self {
            rules,
            masks,
            sees: cells.map(seen_from),
            is_tied: marks.flat_map(|mark| rules.extra_clashes(mark)).any(|lost| set.contains(lost.cell)),
            set,
            count: set.len(),
            cells,
            weights: [0; MOST_CELLS],
            digits,
            total: 0,
        }
    }

    /// The digits of `plus`, less those of the other cells, must make `total`.
    #[must_use]
    pub fn making(mut self, plus: Narrow, total: i32) -> Self {
        self.set
            .iter()
            .zip(&mut self.weights)
            .for_each(|(cell, weight)| *weight = if plus.contains(cell) { 1 } else { -1 });
        Self { total, ..self }
    }

    /// Its cells must be those of the equation.
    #[must_use]
    pub fn meeting(mut self, equation: &Equation) -> Self {
        self.weights.iter_mut().zip(&equation.terms).for_each(|(weight, term)| *weight = term.1);
        Self { total: equation.total, ..self }
    }

    /// Cells that are added and all differ go far sooner by their combinations than one by one.
    fn like_a_cage(&self) -> Option<(Group, i32)> {
        let weight = self.weights[0];
        let is_alike = weight.abs() == 1 && self.weights[..self.count].iter().all(|&it| it == weight);
        let differ = || self.set.iter().all(|cell| self.set.without(cell).is_subset(self.masks.peers(cell)));
        (is_alike && differ()).then(|| (Group::holding(self.digits, self.count), self.total * weight))
    }

    /// Cells that are like a cage are not held against other clues.
    pub fn is_possible(&self) -> bool {
        let by_combinations = |(group, total): (Group, i32)| group.combinations(total).next().is_some();
        self.like_a_cage().map_or_else(|| self.any().is_some(), by_combinations)
    }

    /// The [`support`](Self::support), with the same short cut.
    pub fn quick_support(&self) -> Option<Each> {
        let Some((group, total)) = self.like_a_cage() else { return self.support() };
        Some(group.support(group.likely(total))).filter(|kept| !kept[0].is_empty())
    }

    /// With no rule but that cells which see each other differ.
    #[must_use]
    pub fn untied(self) -> Self {
        Self { is_tied: false, ..self }
    }

    #[must_use]
    pub fn without(mut self, digit: Digit) -> Self {
        self.digits.iter_mut().for_each(|digits| digits.remove(digit));
        self
    }

    /// One way, as a single digit for each cell.
    pub fn any(&self) -> Option<Each> {
        self.search(0, self.digits, self.total, &mut |way| ControlFlow::Break(*way)).break_value()
    }

    /// Every way, unless there are more than `most`.
    pub fn at_most(&self, most: usize) -> Option<Vec<Vec<Digit>>> {
        let mut ways = Vec::new();
        let flow = self.search(0, self.digits, self.total, &mut |way| {
            ways.push(way.iter().filter_map(|digits| digits.first()).collect());
            if ways.len() > most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        flow.is_continue().then_some(ways)
    }

    /// The digits that each cell has in some way. `None` if there is no way.
    pub fn support(&self) -> Option<Each> {
        let mut used = self.any()?;
        for at in 0..self.count {
            for digit in self.digits[at] {
                if used[at].contains(digit) {
                    continue;
                }
                let trial = Self { digits: self.after(self.digits, at, digit, 0), ..*self };
                trial.any().into_iter().flatten().zip(&mut used).for_each(|(digit, used)| *used |= digit);
            }
        }
        Some(used)
    }

    /// What is left for the cells from `from` on once the cell `at` holds `digit`.
    fn after(&self, mut digits: Each, at: usize, digit: Digit, from: usize) -> Each {
        let (cell, cells) = (self.cells[at], &self.cells[..self.count]);
        let mut seen = self.sees[at] >> from << from;
        while seen != 0 {
            digits[seen.trailing_zeros() as usize].remove(digit);
            seen &= seen - 1;
        }
        let ties = if self.is_tied { self.rules.extra_clashes(cell.with(digit)) } else { &[] };
        for lost in ties.iter().filter(|it| self.set.contains(it.cell)) {
            digits[cells.partition_point(|&cell| cell < lost.cell)].remove(lost.digit);
        }
        digits[at] = Digits::only(digit);
        digits
    }

    fn search<B>(
        &self,
        at: usize,
        digits: Each,
        left: i32,
        visit: &mut dyn FnMut(&Each) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if at == self.count {
            return if left == 0 { visit(&digits) } else { ControlFlow::Continue(()) };
        }
        let (mut least, mut most) = (0, 0);
        for (own, weight) in digits[at + 1..self.count].iter().zip(&self.weights[at + 1..]) {
            let Some(lowest) = own.first() else { return ControlFlow::Continue(()) };
            let (a, b) = (weight * value(lowest), weight * (own.bits().ilog2() as i32 + 1));
            (least, most) = (least + a.min(b), most + a.max(b));
        }
        for digit in digits[at] {
            let left = left - self.weights[at] * value(digit);
            if (least..=most).contains(&left) {
                self.search(at + 1, self.after(digits, at, digit, at + 1), left, visit)?;
            }
        }
        ControlFlow::Continue(())
    }
}
