//! The ways to fill a few cells so that no two digits clash, and perhaps so that they make a total.

use std::ops::ControlFlow;

use super::{Each, MOST_CELLS, Scene, value};
use crate::board::{Cell, CellSet, Digit, Digits, Masks, Narrow, Rules};

#[derive(Clone, Copy)]
pub struct Filling<'a> {
    rules: &'a Rules,
    masks: &'a Masks<Narrow>,
    set: Narrow,
    count: usize,
    cells: [Cell; MOST_CELLS],
    /// 1 for a cell that is added, -1 for one that is taken away, and 0 where there is no total.
    signs: [i32; MOST_CELLS],
    digits: Each,
    total: i32,
}

impl<'a> Filling<'a> {
    /// With no total to make.
    pub fn of(scene: &Scene<'a>, set: Narrow) -> Self {
        Self::new(scene.rules, set, scene.each(set))
    }

    pub fn new(rules: &'a Rules, set: Narrow, digits: Each) -> Self {
        let mut cells = [Cell::default(); MOST_CELLS];
        cells.iter_mut().zip(set.iter()).for_each(|(place, cell)| *place = cell);
        Self {
            rules,
            masks: Narrow::masks(rules),
            set,
            count: set.len(),
            cells,
            signs: [0; MOST_CELLS],
            digits,
            total: 0,
        }
    }

    /// The digits of `plus`, less those of the other cells, must make `total`.
    #[must_use]
    pub fn making(mut self, plus: Narrow, total: i32) -> Self {
        self.set.iter().zip(&mut self.signs).for_each(|(cell, sign)| *sign = if plus.contains(cell) { 1 } else { -1 });
        Self { total, ..self }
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
        let peers = self.masks.peers(cell);
        (from..self.count).filter(|&other| peers.contains(cells[other])).for_each(|other| digits[other].remove(digit));
        for lost in self.rules.extra_clashes(cell.with(digit)).iter().filter(|it| self.set.contains(it.cell)) {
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
        for (own, sign) in digits.iter().zip(self.signs).take(self.count).skip(at + 1) {
            let Some(lowest) = own.first() else { return ControlFlow::Continue(()) };
            let (a, b) = (sign * value(lowest), sign * (own.bits().ilog2() as i32 + 1));
            (least, most) = (least + a.min(b), most + a.max(b));
        }
        for digit in digits[at] {
            let left = left - self.signs[at] * value(digit);
            if (least..=most).contains(&left) {
                self.search(at + 1, self.after(digits, at, digit, at + 1), left, visit)?;
            }
        }
        ControlFlow::Continue(())
    }
}
