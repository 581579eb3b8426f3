//! Other clues on a total's cells, which are told only where the arithmetic alone would not do.

use super::Reckoning;
use crate::board::{Candidate, CellSet, Digit, Digits, Narrow};
use crate::logic::clues::words::sentences;
use crate::step::phrases::{clash_reason, or};
use crate::step::{Text, say};

/// No more ways than this are shown to break another clue.
const MOST_BROKEN: usize = 3;
/// Nor are they looked for among more than this.
const MOST_SEARCHED: usize = 200;

impl Reckoning<'_> {
    pub(super) fn untied(self) -> Self {
        Self { heeds_ties: false, ..self }
    }

    /// The clues that set these cells' digits against each other.
    pub(super) fn ties(&self) -> Vec<Text> {
        let (cells, mut ties) = (self.tally.cells(), Vec::new());
        for one in cells.iter().flat_map(|cell| (self.marks)(cell).iter().map(move |digit| cell.with(digit))) {
            let is_tied = |it: &&Candidate| cells.contains(it.cell) && (self.marks)(it.cell).contains(it.digit);
            for &other in self.rules.extra_clashes(one).iter().filter(is_tied) {
                let tie = say!("Also, {}.", clash_reason(self.rules, one.min(other), one.max(other)));
                ties.extend((!ties.contains(&tie)).then_some(tie));
            }
        }
        ties.truncate(2);
        ties
    }

    /// The marks that the arithmetic alone rules out, and the rest.
    pub(super) fn part_by_ties(self, lost: &[Candidate]) -> (Vec<Candidate>, Vec<Candidate>) {
        let (cells, kept) = (self.tally.cells(), self.untied().filling().support().unwrap_or_default());
        lost.iter().partition(|mark| !cells.iter().zip(kept).any(|it| it.0 == mark.cell && it.1.contains(mark.digit)))
    }

    /// The few ways that have one of these marks, and the clue that they break.
    pub(super) fn broken_ways(self, lost: &[Candidate]) -> Option<Text> {
        let (tally, cells, digits) = (self.tally, Narrow::from_cells(lost.iter().map(|it| it.cell)), Digits::of(lost));
        // The sentence speaks of each of the digits in each of the cells.
        let marked = cells.iter().map(|cell| ((self.marks)(cell) & digits).len()).sum::<usize>();
        if marked != lost.len() {
            return None;
        }
        let marks =
            |way: &[Digit]| Vec::from_iter(tally.cells().iter().zip(way).map(|(cell, &digit)| cell.with(digit)));
        let mut ways = self.untied().filling().at_most(MOST_SEARCHED)?;
        ways.retain(|way| marks(way).iter().any(|it| lost.contains(it)));
        let (mut shown, mut reasons) = (Vec::new(), Vec::new());
        for way in &ways {
            let marks = marks(way);
            let mut pairs = marks.iter().flat_map(|&one| marks.iter().map(move |&other| (one, other)));
            let (one, other) = pairs.find(|&(one, other)| one < other && self.rules.clash(one, other))?;
            let reason = say!("But {}.", clash_reason(self.rules, one, other));
            reasons.extend((!reasons.contains(&reason)).then_some(reason));
            let set = Digits::from_iter(way.iter().copied());
            // The same digits in another order add nothing to a plain sum.
            let is_new = shown.iter().all(|it: &(Digits, _)| it.0 != set || !tally.minus.is_empty());
            shown.extend(is_new.then_some((set, way)));
        }
        let sums = say!(
            "With {} in {}, the sum is {}.",
            or(digits),
            or(cells.iter()),
            or(shown.iter().map(|it| tally.written(it.1)))
        );
        (shown.len() <= MOST_BROKEN && reasons.len() == 1).then(|| sentences([sums].into_iter().chain(reasons)))
    }
}
