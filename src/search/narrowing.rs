//! How each house, clue and sum narrows the digits of its cells, for the [solver of clues](super::clued).

use std::ops::Index;
use std::sync::Arc;

use crate::board::{Automaton, Cell, CellSet, Digits, Equation, Masks, Narrow, Position, Rules};

#[derive(Clone, Copy)]
pub struct CellDigits {
    digits: [Digits; 81],
    changed: Narrow,
}

impl Index<Cell> for CellDigits {
    type Output = Digits;

    fn index(&self, cell: Cell) -> &Digits {
        &self.digits[cell.index()]
    }
}

impl CellDigits {
    pub fn new(position: &Position) -> Self {
        let mut board = Self { digits: [Digits::NONE; 81], changed: Narrow::from_cells(position.rules().cells()) };
        for cell in position.rules().cells() {
            board.digits[cell.index()] = position.value(cell).map_or(position.candidates(cell), Digits::only);
        }
        board
    }

    pub fn keep(&mut self, cell: Cell, digits: Digits) {
        if !self[cell].is_subset(digits) {
            self.digits[cell.index()] &= digits;
            self.changed |= Narrow::only(cell);
        }
    }

    pub fn strike(&mut self, cells: Narrow, digits: Digits) {
        cells.iter().for_each(|cell| self.keep(cell, self[cell] - digits));
    }

    pub fn take_changed(&mut self) -> Option<Cell> {
        self.changed.first().inspect(|&cell| self.changed -= Narrow::only(cell))
    }
}

pub struct Narrowing {
    pub cells: Narrow,
    kind: NarrowingKind,
}

enum NarrowingKind {
    /// For each digit of the first cell, those that the second may hold.
    Pair([Cell; 2], [Digits; 9]),
    /// The digits differ, and are one of these sets: a house, a cage or a renban.
    Sets(Vec<Cell>, Vec<Digits>),
    /// Groups whose digits differ, each times its weight, make a total.
    Sum(Vec<(Vec<Cell>, i32)>, i32),
    Automaton(Vec<Cell>, Arc<Automaton>),
}

/// A sum of more cells than this, in several groups, costs more than it saves.
const MOST_LOOSE_CELLS: usize = 6;

impl Narrowing {
    /// The cheapest first.
    pub fn all(rules: &Rules) -> Vec<Self> {
        let (mut all, digits) = (Vec::new(), rules.digits());
        for cell in rules.cells() {
            let lost = |digit| rules.extra_clashes(cell.with(digit)).iter();
            for other in Narrow::from_cells(digits.iter().flat_map(lost).map(|lost| lost.cell)).iter() {
                let mut partners = [digits; 9];
                for digit in digits.iter().filter(|_| cell < other) {
                    lost(digit).filter(|it| it.cell == other).for_each(|it| partners[digit.index()].remove(it.digit));
                    partners[digit.index()] -= rules.sees(cell, other).then_some(digit).into_iter().collect();
                }
                all.extend(
                    (cell < other).then(|| Self::new([cell, other], NarrowingKind::Pair([cell, other], partners))),
                );
            }
        }
        for facts in rules.clues().map(|(id, _)| rules.facts(id)) {
            all.extend((!facts.sets.is_empty()).then(|| Self::sets(&facts.reach, facts.sets.clone())));
            all.extend(facts.sums.iter().map(|equation| Self::sum(rules, equation)));
            let automaton = facts.automaton.clone().map(|it| NarrowingKind::Automaton(facts.reach.clone(), it));
            all.extend(automaton.map(|kind| Self::new(facts.reach.iter().copied(), kind)));
        }
        all.extend(rules.houses().map(|house| Self::sets(rules.cells_of(house), vec![digits])));
        for (_, leftover) in rules.leftovers() {
            let sum = Self::sum(rules, &leftover.equation());
            if !matches!(sum.kind, NarrowingKind::Sum(..)) || sum.cells.len() <= MOST_LOOSE_CELLS {
                all.push(sum);
            }
        }
        all.sort_by_key(|narrowing| matches!(narrowing.kind, NarrowingKind::Sum(..) | NarrowingKind::Automaton(..)));
        all
    }

    fn new(cells: impl IntoIterator<Item = Cell>, kind: NarrowingKind) -> Self {
        Self { cells: Narrow::from_cells(cells), kind }
    }

    fn sets(cells: &[Cell], sets: Vec<Digits>) -> Self {
        Self::new(cells.iter().copied(), NarrowingKind::Sets(cells.to_vec(), sets))
    }

    fn sum(rules: &Rules, equation: &Equation) -> Self {
        let groups = equation.groups(rules);
        match (&equation.terms[..], &groups[..]) {
            (&[(a, a_weight), (b, b_weight)], _) => {
                let mut partners = [Digits::NONE; 9];
                for digit in rules.digits() {
                    let rest = equation.total - a_weight * digit.value() as i32;
                    let others = if rules.sees(a, b) { rules.digits().without(digit) } else { rules.digits() };
                    partners[digit.index()] = others.weighing(1, b_weight, rest).next().unwrap_or_default();
                }
                Self::new([a, b], NarrowingKind::Pair([a, b], partners))
            }
            (_, [(cells, weight)]) => {
                Self::sets(cells, rules.digits().weighing(cells.len(), *weight, equation.total).collect())
            }
            _ => Self::new(equation.cells(), NarrowingKind::Sum(groups, equation.total)),
        }
    }

    /// False if it cannot be met. One that costs more than the rest adds to the `work`.
    pub fn apply(&self, board: &mut CellDigits, masks: &Masks<Narrow>, work: &mut u64) -> bool {
        match &self.kind {
            NarrowingKind::Automaton(cells, automaton) => {
                let mut digits = Vec::from_iter(cells.iter().map(|&cell| board[cell]));
                let has_path = automaton.narrow(&mut digits, work);
                cells.iter().zip(digits).filter(|_| has_path).for_each(|(&cell, digits)| board.keep(cell, digits));
                has_path
            }
            &NarrowingKind::Pair([a, b], ref partners) => {
                let (mut in_a, mut in_b) = (Digits::NONE, Digits::NONE);
                for digit in board[a].iter().filter(|digit| !(partners[digit.index()] & board[b]).is_empty()) {
                    in_a.insert(digit);
                    in_b |= partners[digit.index()];
                }
                board.keep(a, in_a);
                board.keep(b, in_b);
                !in_a.is_empty()
            }
            NarrowingKind::Sets(cells, sets) => narrow_to_sets(board, masks, cells, sets.iter().copied()),
            NarrowingKind::Sum(groups, total) => narrow_to_total(board, masks, groups, *total),
        }
    }
}

fn narrow_to_sets(
    board: &mut CellDigits,
    masks: &Masks<Narrow>,
    cells: &[Cell],
    sets: impl Iterator<Item = Digits>,
) -> bool {
    let (mut once, mut twice, mut placed) = (Digits::NONE, Digits::NONE, Digits::NONE);
    for &cell in cells {
        twice |= once & board[cell];
        once |= board[cell];
        placed |= if board[cell].single().is_some() { board[cell] } else { Digits::NONE };
    }
    let (mut possible, mut needed) = (Digits::NONE, once);
    for set in sets.filter(|&set| set.is_subset(once) && placed.is_subset(set)) {
        if set == once || cells.iter().all(|&cell| !(board[cell] & set).is_empty()) {
            possible |= set;
            needed &= set;
        }
    }
    if possible.is_empty() {
        return false;
    }
    let hidden = needed - twice - placed;
    for &cell in cells.iter().filter(|_| possible != once || !hidden.is_empty()) {
        let own = board[cell] & hidden;
        if own.len() > 1 {
            return false;
        }
        board.keep(cell, if own.is_empty() { possible } else { own });
    }
    // A digit that a cage must hold leaves the cells that see all its places. For houses this does not pay.
    for digit in ((needed & twice) - placed).iter().filter(|_| cells.len() <= 5) {
        let spots = Narrow::from_cells(cells.iter().copied().filter(|&cell| board[cell].contains(digit)));
        if !spots.is_empty() {
            board.strike(masks.seen_by_all(spots), Digits::only(digit));
        }
    }
    true
}

/// The least and the most that cells with different digits can add to a total.
fn reach(board: &CellDigits, cells: &[Cell], weight: i32) -> (i32, i32) {
    // Each cell takes its lowest digit, or else the next that no other has taken; and the same from the top.
    let (mut low, mut high, mut least, mut most) = (0_u32, 0_u32, 0, 0);
    for &cell in cells {
        let bits = board[cell].bits();
        let lowest = (!low & (u32::MAX << bits.trailing_zeros())).trailing_zeros();
        let from_top = (!high & (u32::MAX << (9 - bits.ilog2()))).trailing_zeros();
        (low, high) = (low | 1 << lowest, high | 1 << from_top);
        (least, most) = (least + lowest as i32 + 1, most + 10 - from_top as i32);
    }
    if weight > 0 { (weight * least, weight * most) } else { (weight * most, weight * least) }
}

fn narrow_to_total(board: &mut CellDigits, masks: &Masks<Narrow>, groups: &[(Vec<Cell>, i32)], total: i32) -> bool {
    let before = *board;
    let reaches = groups.iter().map(|(cells, weight)| reach(&before, cells, *weight));
    let (least, most) = reaches.clone().fold((0, 0), |all, own| (all.0 + own.0, all.1 + own.1));
    (least..=most).contains(&total)
        && groups.iter().zip(reaches).all(|((cells, weight), (own_least, own_most))| {
            let totals = own_least.max(own_most - (most - total))..=own_most.min(own_least + (total - least));
            let has_slack = totals == (own_least..=own_most) || totals.end() - totals.start() >= 8 * weight.abs();
            let sets = totals.flat_map(|total| Digits::all(9).weighing(cells.len(), *weight, total));
            has_slack || narrow_to_sets(board, masks, cells, sets)
        })
}
