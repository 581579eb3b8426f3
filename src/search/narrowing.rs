//! How each clue and sum narrows the digits of its cells, for the [solver of clues](super::clued).

use std::sync::Arc;

use super::choices::{Choices, Group};
use super::marks::Marks;
use crate::board::{Automaton, Cell, CellSet, Digits, Equation, Masks, Narrow, Rules};

/// A sum that houses leave over is worth keeping only while it is this small.
const MOST_CELLS: usize = 6;
const MOST_GROUPS: usize = 4;

pub struct Narrowing {
    pub cells: Narrow,
    kind: NarrowingKind,
}

enum NarrowingKind {
    /// A cage or a renban, and the sets of digits that it may hold.
    Sets(Group, Choices),
    /// Groups, each times its weight, make a total.
    Sum(Vec<(Group, i32)>, i32),
    Automaton(Vec<Cell>, Arc<Automaton>),
}

impl Narrowing {
    /// The cheapest first.
    pub fn all(rules: &Rules) -> Vec<Self> {
        let mut all = Vec::new();
        for facts in rules.clues().map(|(id, _)| rules.facts(id)) {
            all.extend(
                (!facts.sets.is_empty()).then(|| Self::sets(facts.reach.clone(), |set| facts.sets.contains(&set))),
            );
            all.extend(facts.sums.iter().map(|equation| Self::sum(rules, equation)));
            let automaton = facts.automaton.clone().map(|it| NarrowingKind::Automaton(facts.reach.clone(), it));
            all.extend(automaton.map(|kind| Self::new(facts.reach.iter().copied(), kind)));
        }
        for (_, leftover) in rules.leftovers() {
            let sum = Self::sum(rules, &leftover.equation());
            let groups = if let NarrowingKind::Sum(groups, _) = &sum.kind { groups.len() } else { 1 };
            if groups == 1 || sum.cells.len() <= MOST_CELLS && groups <= MOST_GROUPS {
                all.push(sum);
            }
        }
        all.sort_by_key(|narrowing| match &narrowing.kind {
            NarrowingKind::Sets(..) => 0,
            NarrowingKind::Sum(groups, _) => groups.len(),
            NarrowingKind::Automaton(..) => usize::MAX,
        });
        all
    }

    fn new(cells: impl IntoIterator<Item = Cell>, kind: NarrowingKind) -> Self {
        Self { cells: Narrow::from_cells(cells), kind }
    }

    pub fn sets(cells: Vec<Cell>, is_allowed: impl Fn(Digits) -> bool) -> Self {
        let group = Group::new(cells.clone());
        let choices = group.those(is_allowed);
        Self::new(cells, NarrowingKind::Sets(group, choices))
    }

    fn sum(rules: &Rules, equation: &Equation) -> Self {
        let mut groups =
            Vec::from_iter(equation.groups(rules).into_iter().map(|(cells, weight)| (Group::new(cells), weight)));
        let kind = match groups.pop_if(|(_, weight)| *weight == 1) {
            Some((group, _)) if groups.is_empty() => {
                let choices = group.making(equation.total);
                NarrowingKind::Sets(group, choices)
            }
            last => NarrowingKind::Sum(groups.into_iter().chain(last).collect(), equation.total),
        };
        Self::new(equation.cells(), kind)
    }

    /// False if it cannot be met. One that costs more than the rest adds to the `work`.
    #[inline]
    pub fn apply(&self, marks: &mut Marks, masks: &Masks<Narrow>, work: &mut u64) -> bool {
        match &self.kind {
            NarrowingKind::Automaton(cells, automaton) => {
                let mut digits = Vec::from_iter(cells.iter().map(|&cell| marks[cell]));
                let has_path = automaton.narrow(&mut digits, work);
                cells.iter().zip(digits).filter(|_| has_path).for_each(|(&cell, digits)| marks.keep(cell, digits));
                has_path
            }
            NarrowingKind::Sets(group, choices) => {
                let left = group.left(marks, *choices);
                left != 0 && group.narrow(marks, masks, left)
            }
            NarrowingKind::Sum(groups, total) => {
                *work += groups.len() as u64 / 2;
                narrow_to_total(marks, masks, groups, *total)
            }
        }
    }
}

/// Each group keeps to the totals that the least and the most of the others leave it.
fn narrow_to_total(marks: &mut Marks, masks: &Masks<Narrow>, groups: &[(Group, i32)], total: i32) -> bool {
    let reach = |marks: &Marks, (group, weight): &(Group, i32)| {
        let left = group.left(marks, Choices::MAX);
        let (least, most) = (left != 0).then(|| group.reach(left))?;
        Some((left, (weight * least).min(weight * most), (weight * least).max(weight * most)))
    };
    // Two groups are matched total by total.
    if let [(one, a), (other, b)] = groups {
        let (first, second) = (one.left(marks, Choices::MAX), other.left(marks, Choices::MAX));
        if first == 0 {
            return false;
        }
        let ((least, most), mut kept) = (one.reach(first), (0, 0));
        for own in least..=most {
            let rest = total - a * own;
            let rest = match *b {
                1 => rest,
                -1 => -rest,
                _ if rest % b == 0 => rest / b,
                _ => continue,
            };
            let ways = (first & one.making(own), second & other.making(rest));
            if ways.0 != 0 && ways.1 != 0 {
                kept = (kept.0 | ways.0, kept.1 | ways.1);
            }
        }
        return kept.0 != 0
            && (kept.0 == first || one.narrow(marks, masks, kept.0))
            && (kept.1 == second || other.narrow(marks, masks, kept.1));
    }
    let (mut least, mut most, mut widest) = (0, 0, 0);
    for group in groups {
        let Some((_, low, high)) = reach(marks, group) else { return false };
        (least, most, widest) = (least + low, most + high, widest.max(high - low));
    }
    let (over, under) = (total - least, most - total);
    if over.min(under) >= widest {
        return true;
    }
    let before = *marks;
    over >= 0
        && under >= 0
        && groups.iter().all(|entry @ (group, weight)| {
            let Some((left, low, high)) = reach(&before, entry) else { return false };
            let (least, most) = group.reach(left);
            let totals = (least..=most).filter(|own| (high - under..=low + over).contains(&(weight * own)));
            over.min(under) >= high - low || {
                let kept = totals.fold(0, |kept, own| kept | group.making(own)) & left;
                group.narrow(marks, masks, kept)
            }
        })
}
