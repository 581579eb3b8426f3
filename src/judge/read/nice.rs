//! Nice Loop notation, in which HoDoKu writes all its chains: `2- r9c2 -5- r6c2 =1= r6c8 -1`.
//!
//! It names the links between cells, each with its digit, and leaves those inside a cell or a set to be understood.

use super::{BETWEEN_CELLS, MOST_PREMISES, Read, STRONG, Scanner, Term, Unreadable, WEAK};
use crate::board::{Cell, Digit, Digits};

#[derive(Clone, Copy)]
struct Link {
    is_strong: bool,
    digits: Digits,
}

impl Scanner<'_> {
    /// Whether cells come next, and then a link such as `-5-` to others.
    pub(super) fn is_at_nice_link(mut self) -> bool {
        self.node().is_ok() && matches!(self.half_link(), Ok(Some(link)) if self.closes(link)) && self.is_at_cell()
    }

    /// `before` is the text before the first cell, which may end in the digit that the chain starts from.
    pub(super) fn nice_terms(mut self, before: &str) -> Read<Vec<Term>> {
        let (mut nodes, mut links) = (vec![self.node()?], Vec::new());
        let last_end = loop {
            let Some(link) = self.half_link()? else { break None };
            if !self.closes(link) || !self.is_at_cell() {
                break Some(link);
            }
            nodes.push(self.node()?);
            links.push(link);
            if links.len() > MOST_PREMISES {
                return Err(Unreadable::TooLong);
            }
        };
        let (Some(&first), Some(&last), true) = (links.first(), links.last(), self.ends_in_loop()) else {
            return Err(self.expected("a link such as -5- or =5=, and then a cell"));
        };
        let first_end = first_end(before);
        let repeats = |end: Option<Link>, link: Link| end.is_none_or(|end| end.digits == link.digits);
        let is_loop = nodes.first() == nodes.last() && repeats(first_end, last) && repeats(last_end, first);
        // A Remote Pair has only weak links, and does not say that its ends are the other digits of their cells.
        let is_bare = links.iter().all(|link| !link.is_strong);
        let other = |link: Link| is_bare.then(|| Link { is_strong: false, digits: self.rules.digits() - link.digits });
        let (way_in, way_out) = match is_loop {
            true => (None, Some(first).filter(|first| first.is_strong == last.is_strong)),
            false => (first_end.or(other(first)), last_end.or(other(last))),
        };
        let mut terms = Vec::new();
        for (index, cells) in nodes.iter().enumerate() {
            let term = |is_strong, digits| Term { is_strong, digits, is_either: true, cells: cells.clone() };
            let arrival = index.checked_sub(1).map(|index| links[index]).or(way_in);
            terms.extend(arrival.map(|link| term(link.is_strong && index > 0, link.digits)));
            let departure = links.get(index).copied().or(way_out);
            if let Some(link) = departure.filter(|link| arrival.is_none_or(|arrival| arrival.digits != link.digits)) {
                // Between two weak links, the change of digit must be a strong one.
                terms.push(term(!link.is_strong && arrival.is_some_and(|it| !it.is_strong), link.digits));
            }
        }
        Ok(terms)
    }

    /// A cell, a group or a set.
    fn node(&mut self) -> Read<Vec<Cell>> {
        let cells = self.cells(BETWEEN_CELLS)?;
        while self.eat(&["]", ")", "}"]) {}
        Ok(cells)
    }

    /// `-5`, or `=5`. A sign with no digit, as after a loop, says nothing.
    fn half_link(&mut self) -> Read<Option<Link>> {
        let is_strong = self.eat(STRONG);
        let digits = if is_strong || self.eat(WEAK) { self.digits()? } else { Digits::NONE };
        Ok((!digits.is_empty()).then_some(Link { is_strong, digits }))
    }

    /// Takes the link's second sign.
    fn closes(&mut self, link: Link) -> bool {
        let closes = self.eat(if link.is_strong { STRONG } else { WEAK });
        self.skip_brackets();
        closes
    }
}

/// The `2-` before the first cell.
fn first_end(before: &str) -> Option<Link> {
    let before = before.trim_end().trim_end_matches("ALS:").trim_end_matches([' ', '[', '(']);
    let number = STRONG.iter().chain(WEAK).find_map(|sign| before.strip_suffix(sign))?;
    let digit = Digit::new(number.rsplit(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?)?;
    Some(Link { is_strong: before.ends_with('='), digits: Digits::only(digit) })
}
