//! Clues outside a row or a column: what their number can come to, at best.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{Reason, Trial};
use crate::board::{Argument, Candidate, Cell, Clue, Digit, Digits, Rules};
use crate::logic::clues::misfit::runs;
use crate::logic::clues::words::{figure, sum_of};
use crate::step::phrases::{a, and, number};
use crate::step::{Phrase, Text, say};

/// Whether too few would be seen past this mark, even with all the cells before it seen, and all the higher digits.
/// Below three, that is one mark, and needs no rule.
pub fn is_above_the_stairs(rules: &Rules, clue: &Clue, mark: Candidate) -> bool {
    let before = clue.cells.iter().position(|&cell| cell == mark.cell);
    matches!(clue.rule.argument, Some(Argument::Sight))
        && clue.number() > 2
        && before.is_some_and(|before| before + 1 + rules.size() - mark.digit.value() < clue.number())
}

impl Trial<'_> {
    /// The sets of different digits that the cells can hold.
    fn sets(&self, cells: &[Cell], barred: Digits) -> Vec<Digits> {
        cells.iter().fold(vec![Digits::NONE], |sets, &cell| {
            let grown = |set: Digits| (self.marks(cell) - barred - set).iter().map(move |digit| set.with(digit));
            let mut sets = Vec::from_iter(sets.into_iter().flat_map(grown));
            sets.sort_unstable_by_key(|set| set.bits());
            sets.dedup();
            sets
        })
    }

    pub(super) fn by_sight(&self) -> Option<Reason> {
        if self.supposed.is_some_and(|mark| is_above_the_stairs(self.rules, self.clue, mark)) {
            let (size, first) = (self.rules.size(), self.clue.cells[0]);
            let [most, next] = [0, 1].map(|more| Digit::from_index(size - self.clue.number() + more));
            let text =
                "{} in {} shows at most {}: {} to {}. So that cell is at most {}, the next at most {}, and so on.";
            let stairs = say!(
                text,
                a(next),
                first,
                number(self.clue.number() - 1),
                next,
                Digit::from_index(size - 1),
                most,
                next
            );
            return Some(Reason { clause: "too few higher digits are left".into_text(), miss: Some((0, stairs)) });
        }
        // By the digits used so far and how many are seen: some that are.
        let mut views = BTreeMap::from([((0, 0), Digits::NONE)]);
        for &cell in &self.clue.cells {
            let next = views.into_iter().flat_map(|((used, _), seen)| {
                (self.marks(cell) - Digits::from_bits(used)).iter().map(move |digit| {
                    let seen = if used >> digit.index() == 0 { seen.with(digit) } else { seen };
                    ((Digits::from_bits(used).with(digit).bits(), seen.len()), seen)
                })
            });
            views = next.collect();
        }
        let (fewest, most, wanted) = (*views.values().next()?, *views.values().last()?, self.clue.number());
        let (clause, limit, seen) = match (most.len() < wanted, fewest.len() > wanted) {
            (true, _) => ("too few are seen", "most", most),
            (_, true) => ("too many are seen", "least", fewest),
            _ => return None,
        };
        let miss = say!("The count is at {} {}: {}.", limit, number(seen.len()), and(seen));
        Some(Reason { clause: clause.into_text(), miss: Some((seen.len().abs_diff(wanted), miss)) })
    }

    pub(super) fn by_first_digit(&self) -> Option<Reason> {
        let cells = &self.clue.cells;
        let with = |first: Digit| {
            self.sets(&cells[1..first.value()], Digits::only(first)).into_iter().map(move |set| set.with(first))
        };
        self.missing(Vec::from_iter(self.marks(cells[0]).iter().flat_map(with)))
    }

    pub(super) fn by_crusts(&self) -> Option<Reason> {
        let (cells, [low, high]) = (&self.clue.cells, [0, self.rules.size() - 1].map(Digit::from_index));
        let fillings = (self.clue.rule.combinations)(&self.rules.placed(self.clue));
        let lengths = fillings.first().map_or(0, |set| set.len())..=fillings.last().map_or(0, |set| set.len());
        let places = |digit| (0..cells.len()).filter(move |&at| self.marks(cells[at]).contains(digit));
        let spans = places(low).flat_map(|one| places(high).map(move |other| one.min(other) + 1..one.max(other)));
        let (spans, misses): (Vec<_>, Vec<_>) =
            spans.filter(|span| span.start <= span.end).partition(|span| lengths.contains(&span.len()));
        if spans.is_empty() {
            let cells = match (*lengths.start(), *lengths.end()) {
                (0, _) => return Some(say!("the {} and the {} cannot be side by side", low, high).into()),
                (1, 1) => say!("one cell"),
                (least, most) if least == most => say!("{} cells", number(most)),
                (least, most) => {
                    say!("{} {} {} cells", number(least), if least + 1 == most { "or" } else { "to" }, number(most))
                }
            };
            let is_short = |span: &Range<usize>| span.len() < *lengths.start();
            let fault = match (misses.iter().all(is_short), misses.iter().any(is_short)) {
                (true, _) => "too close",
                (_, false) => "too far apart",
                _ => "too close or too far apart",
            };
            let sum = figure(self.clue.number() as i32);
            return Some(
                say!("the {} and the {} are {} to make {}, which takes {}", low, high, fault, sum, cells).into(),
            );
        }
        let crusts = Digits::only(low).with(high);
        self.missing(Vec::from_iter(spans.into_iter().flat_map(|span| self.sets(&cells[span], crusts))))
    }

    /// How the sets miss the clue's sum, if they all do.
    fn missing(&self, mut sets: Vec<Digits>) -> Option<Reason> {
        sets.sort_by_key(|set| set.sum());
        sets.dedup_by_key(|set| set.sum());
        let (least, most, wanted) = (*sets.first()?, *sets.last()?, self.clue.number());
        let nearest = |clause: &'static str, limit, set: Digits| Reason {
            clause: clause.into_text(),
            miss: Some((set.sum().abs_diff(wanted), say!("The {} is {}.", limit, sum_of(set.iter())))),
        };
        match sets.iter().position(|set| set.sum() >= wanted) {
            None => Some(nearest("the sum is too low", "most", most)),
            Some(at) if sets[at].sum() == wanted => None,
            Some(0) => Some(nearest("the sum is too high", "least", least)),
            Some(_) => {
                let made: Text = runs(sets.iter().map(|set| set.sum() as i32));
                Some(say!("the marks can make {}, but not {}", made, figure(wanted as i32)).into())
            }
        }
    }
}
