//! Between lines and lockout lines: even the ends that leave most room leave too little.

use super::{Reason, Trial};
use crate::board::{Cell, CellSet, Digit, Digits, Extreme, Narrow};
use crate::step::phrases::and;
use crate::step::{Text, say};

/// More pairs of ends than this are too many to check.
const MOST_PAIRS: usize = 3;

impl Trial<'_> {
    pub(super) fn by_ends(&self, is_between: bool) -> Option<Reason> {
        let (first, last) = (self.clue.cells[0], self.clue.last());
        let inner = Narrow::from_cells(self.clue.cells.iter().copied()).without(first).without(last);
        let on_line = self.supposed.filter(|mark| inner.contains(mark.cell)).map(|mark| mark.digit);
        let gap = if is_between { 1 } else { self.rules.size() / 2 };
        // The digits that two ends allow on the line.
        let room = |[low, high]: [Digit; 2]| match is_between {
            true => Digits::all(high.index()) - Digits::all(low.value()),
            false => self.rules.digits() - (Digits::all(high.value()) - Digits::all(low.index())),
        };
        let pairs = self.marks(first).iter().flat_map(|a| self.marks(last).iter().map(move |b| [a.min(b), a.max(b)]));
        let mut pairs = Vec::from_iter(pairs.filter(|[low, high]| high.value() - low.value() >= gap));
        let (are_apart, in_ends) = (!pairs.is_empty(), self.marks(first) | self.marks(last));
        pairs.retain(|&pair| on_line.is_none_or(|digit| room(pair).contains(digit)));
        pairs.sort_unstable();
        pairs.dedup();
        let is_bettered = |own| pairs.iter().any(|&it| room(it) != room(own) && room(own).is_subset(room(it)));
        let best = Vec::from_iter(pairs.iter().copied().filter(|&pair| !is_bettered(pair)));
        let clause = match (best.len(), is_between) {
            (0, true)
                if on_line.is_some() && are_apart && [first, last].iter().all(|&end| self.marks(end).len() == 1) =>
            {
                let side = if in_ends.first() >= on_line { "low" } else { "high" };
                say!("the line goes too {} for its circles, which are {}", side, and(in_ends))
            }
            (0, true) if in_ends.first() >= on_line => say!("neither circle has a lower digit"),
            (0, true) if in_ends.iter().last() <= on_line => say!("neither circle has a higher digit"),
            (0, true) => return None,
            (0, false) if are_apart => say!("the diamonds cannot both be below it, or both above"),
            (0, false) => say!("the diamonds' marks cannot be {} apart", gap.to_string()),
            (1..=MOST_PAIRS, _) => {
                let short = self.short_of(inner, &Vec::from_iter(best.iter().map(|&pair| room(pair))))?;
                let (ends, there) = if is_between { ("circles", "between them") } else { ("diamonds", "outside them") };
                let at_best = if pairs.len() > best.len() { " at best" } else { "" };
                let fault = match short.single() {
                    Some(cell) => say!("{} has no mark {}", cell, there),
                    None => say!("Too few digits are left {} for {}", there, and(short.iter())),
                };
                say!("the {} are{} {}. {}", ends, at_best, Text::join(best.into_iter().map(and), ", or "), fault)
            }
            _ => return None,
        };
        Some(clause.into())
    }

    /// The fewest cells of one house that cannot each have a digit, from whichever of the sets.
    fn short_of(&self, cells: Narrow, sets: &[Digits]) -> Option<Narrow> {
        let is_short = |&some: &Narrow| {
            sets.iter().all(|&set| Extreme::Least.digits(some, &|cell: Cell| self.marks(cell) & set).is_none())
        };
        let in_house = self.rules.houses().flat_map(|house| {
            let within = self.rules.cells_of(house).iter().filter(|&&cell| cells.contains(cell));
            within.fold(vec![Narrow::EMPTY], |all, &cell| {
                Vec::from_iter(all.into_iter().flat_map(|some| [some, some.with(cell)]))
            })
        });
        in_house.filter(is_short).min_by_key(|some| some.len())
    }
}
