//! The arithmetic that shows why a total cannot be made at all.

use super::{Reckoning, runs};
use crate::board::{CellSet, Digit};
use crate::logic::clues::sets::in_any;
use crate::logic::clues::tally::CellSum;
use crate::logic::clues::words::{figure, sentences, sum_of};
use crate::step::phrases::{and, number};
use crate::step::{Text, say};

impl Reckoning<'_> {
    /// Why the total cannot be made at all.
    pub fn why_never(self) -> Text {
        self.why_never_is(self.tally.upright().named())
    }

    /// The same, by a `name` for the sum.
    pub fn why_never_is(self, name: Text) -> Text {
        let heeds_ties = self.untied().filling().any().is_some();
        let this = Self { tally: self.tally.upright(), heeds_ties, ..self };
        let (tally, made) = (this.tally, this.totals());
        let total = figure(tally.total);
        let sides = [tally.plus, tally.minus].map(|cells| CellSum::adding(cells, 0));
        let against = |how, way: &[Digit]| {
            let [some, others] = sides.map(|side| sum_of(side.plus.iter().map(|cell| tally.digit_in(way, cell))));
            say!(
                "{} is too {} for {}. The nearest is {} against {}.",
                sides[0].named(),
                how,
                sides[1].named(),
                some,
                others
            )
        };
        let is_a_balance = tally.total == 0 && !tally.minus.is_empty();
        let by_side = sides.map(|tally| if is_a_balance { Self { tally, ..this }.totals() } else { Vec::new() });
        // One side's least may be beyond the other's most.
        let apart = |is_high: bool| {
            let [one, other] = [(0, !is_high), (1, is_high)].map(|(nth, is_most)| {
                let (side, made) = (Self { tally: sides[nth], ..this }, &by_side[nth]);
                let end = if is_most { made.last() } else { made.first() }?;
                Some((end.0, say!("{} is {}", side.tally.named(), side.bound(end, is_most, made.len()))))
            });
            let (one, other) =
                one.zip(other).filter(|(one, other)| if is_high { one.0 > other.0 } else { one.0 < other.0 })?;
            Some(say!("{}, but {}.", one.1, other.1))
        };
        let failure = match (made.first(), made.last()) {
            _ if is_a_balance && let Some(text) = apart(true).or_else(|| apart(false)) => text,
            (Some(least), _) if is_a_balance && least.0 > 0 => against("high", &least.1),
            (_, Some(most)) if is_a_balance && most.0 < 0 => against("low", &most.1),
            (Some(least), _) if least.0 > tally.total => {
                say!("{} is {}, not {}.", name, this.bound(least, false, made.len()), total)
            }
            (_, Some(most)) if most.0 < tally.total => {
                say!("{} is {}, not {}.", name, this.bound(most, true, made.len()), total)
            }
            (Some(_), _)
                if is_a_balance && by_side[0].iter().all(|one| by_side[1].iter().all(|other| one.0 != other.0)) =>
            {
                let [one, other] = by_side.each_ref().map(|made| runs(made.iter().map(|it| it.0)));
                say!(
                    "{} can only be {}, and {} only {}. They cannot match.",
                    sides[0].named(),
                    one,
                    sides[1].named(),
                    other
                )
            }
            (Some(_), _) => say!("{} can make {}, but not {}.", name, runs(made.iter().map(|it| it.0)), total),
            _ => this.crowded(),
        };
        // It may follow on from an opening, such as "With no 5, ".
        sentences([failure].into_iter().chain(if heeds_ties { this.ties() } else { Vec::new() }))
    }

    pub(super) fn crowded(self) -> Text {
        let (cells, digits) = (self.tally.cells(), in_any(self.tally.cells().iter().map(self.marks)));
        let differ = cells.iter().all(|a| cells.without(a).iter().all(|b| self.rules.sees(a, b)));
        match differ && digits.len() < cells.len() {
            true => say!("those {} cells must differ, but have only {}.", number(cells.len()), and(digits)),
            false => say!("the marks left in {} clash, however they are chosen.", and(cells.iter())),
        }
    }
}
