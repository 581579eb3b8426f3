//! Pill arrows: the shaft and the pill cannot meet.

use super::{Reason, Trial};
use crate::board::{CellSet, Narrow};
use crate::logic::clues::misfit::{Reckoning, runs};
use crate::logic::clues::words::{figure, sum_of};
use crate::logic::clues::{CellSum, value};
use crate::step::{Phrase, say};

impl Trial<'_> {
    pub(super) fn by_shaft(&self) -> Option<Reason> {
        let (pill, shaft) = self.clue.parts();
        let tally = CellSum::adding(Narrow::from_cells(shaft.iter().copied()), 0);
        let sums = Reckoning::new(self.rules, tally, &|cell| self.marks(cell)).totals();
        let must_differ = matches!(*pill, [tens, units] if self.rules.sees(tens, units));
        let mut numbers = pill.iter().fold(vec![0], |numbers, &cell| {
            Vec::from_iter(numbers.iter().flat_map(|it| self.marks(cell).iter().map(move |own| it * 10 + value(own))))
        });
        numbers.retain(|&number| !must_differ || number % 11 != 0);
        let ((least, most), (lowest, highest)) = (sums.first().zip(sums.last())?, numbers.first().zip(numbers.last())?);
        let (clause, (total, way), number) = match (most.0 < *lowest, least.0 > *highest) {
            (true, _) => ("the shaft is too low", most, *lowest),
            (_, true) => ("the shaft is too high", least, *highest),
            _ if sums.iter().any(|sum| numbers.contains(&sum.0)) => return None,
            _ => {
                let (made, written) = (runs(sums.iter().map(|sum| sum.0)), runs(numbers.into_iter()));
                return Some(say!("the shaft can only make {}, and the pill {}", made, written).into());
            }
        };
        let miss = say!("The nearest is {}, against a pill of {}.", sum_of(way.iter().copied()), figure(number));
        Some(Reason { clause: clause.into_text(), miss: Some((total.abs_diff(number) as usize, miss)) })
    }
}
