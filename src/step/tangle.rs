//! Which of a frame's lines would have to dodge its own marks. Pixels can draw those cleanly, but characters cannot.

use super::{Frame, Link, Role, Target};
use crate::board::{Cell, Rules};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tangles {
    /// At the conclusion of a chain from cell to cell, a link passes over another lit cell.
    pub chain: bool,
    /// A line to a mark that goes passes over a lit mark of the same digit.
    pub joins: bool,
}

impl Tangles {
    pub fn of(frame: &Frame, rules: &Rules) -> Self {
        let passes = |link: &Link, cell: Cell| {
            let (from, to) = (link.from.cell, link.to.cell);
            let is_within = |line: fn(&Rules, Cell) -> usize| {
                let [from, to, own] = [from, to, cell].map(|it| line(rules, it));
                (from.min(to)..=from.max(to)).contains(&own)
            };
            cell != from && cell != to && is_within(Rules::row_of) && is_within(Rules::column_of)
        };
        let lit =
            || frame.marks.iter().filter_map(|it| if let Target::Candidate(mark) = it.0 { Some(mark) } else { None });
        let (joins, chain): (Vec<&Link>, Vec<_>) =
            frame.links.iter().filter(|link| link.from.cell != link.to.cell).partition(|link| frame.is_join(link));
        let is_straight = |link: &Link| {
            let (from, to) = (link.from.cell, link.to.cell);
            rules.row_of(from) == rules.row_of(to) || rules.column_of(from) == rules.column_of(to)
        };
        let is_blocked =
            |join| is_straight(join) && lit().any(|mark| mark.digit == join.to.digit && passes(join, mark.cell));
        Self {
            chain: frame.shows(Role::Remove)
                && chain.iter().all(|link| !link.strong)
                && chain.windows(2).all(|two| two[0].to.cell == two[1].from.cell)
                && frame.marks.iter().all(|it| it.1 != Role::ColourA)
                && chain.iter().any(|link| lit().any(|mark| passes(link, mark.cell))),
            joins: joins.into_iter().any(is_blocked),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Digit;

    #[test]
    fn a_line_is_tangled_only_by_a_mark_between_its_ends() {
        let mark = |cell| Cell::new(cell).with(Digit::from_index(0));
        let link = |from, to| Link { from: mark(from), to: mark(to), strong: false };
        let beside = |other| {
            let frame = Frame::default().mark(Role::Base, [0, 4, other].map(mark)).mark(Role::Remove, [mark(40)]);
            let Tangles { chain, joins } = Tangles::of(&frame.link([link(0, 4), link(4, 40)]), &Rules::classic());
            (chain, joins)
        };
        assert_eq!([2, 22, 6].map(beside), [(true, false), (false, true), (false, false)]);
    }
}
