//! Quadruples: some of the digits that are listed have too few cells.

use super::{Reason, Trial};
use crate::board::{Digit, Digits};
use crate::step::phrases::{and, number};
use crate::step::say;

impl Trial<'_> {
    pub(super) fn by_places(&self) -> Option<Reason> {
        let listed = Vec::from_iter(self.clue.listed().into_iter().filter_map(Digit::new));
        let places = |digits: Digits| self.clue.cells.iter().filter(move |&&it| !(self.marks(it) & digits).is_empty());
        let among = |digits: Digits| listed.iter().copied().filter(move |&digit| digits.contains(digit));
        let sets = (1..512).map(Digits::from_bits).filter(|set| set.iter().all(|digit| listed.contains(&digit)));
        let short = sets.filter(|&set| places(set).count() < among(set).count()).min_by_key(|set| set.len());
        let clause = match short.map(|set| (places(set).count(), and(among(set)))) {
            Some((0, digits)) => say!("no cell is left for its {}", digits),
            Some((1, digits)) => say!("only one cell is left for its {}", digits),
            Some((count, digits)) => say!("only {} cells are left for its {}", number(count), digits),
            None => {
                let has_room = |set| places(set).any(|&a| places(set).any(|&b| a != b && !self.rules.sees(a, b)));
                let is_crowded = |&set: &Digits| among(set).count() > 1 && !has_room(set);
                say!(
                    "its two {}s would see each other",
                    listed.iter().copied().map(Digits::only).find(is_crowded)?.first()?
                )
            }
        };
        Some(clause.into())
    }
}
