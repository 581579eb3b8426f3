//! Lines that would have to dodge a frame's own marks. Pixels can draw those cleanly, but characters cannot.

use super::{Frame, Link, Tracing};
use crate::board::{Candidate, Cell, Rules};

/// Whether a straight line to a mark that goes passes over a lit mark, or several such lines bend.
pub fn has_blocked_join(frame: &Frame, rules: &Rules) -> bool {
    let place = |cell: Cell| [rules.row_of(cell), rules.column_of(cell)];
    let passes = |link: &Link, cell: Cell| {
        let (from, to, own) = (place(link.from.cell), place(link.to.cell), place(cell));
        let is_within = |axis: usize| (from[axis].min(to[axis])..=from[axis].max(to[axis])).contains(&own[axis]);
        (from[0] == to[0] || from[1] == to[1]) && own != from && own != to && is_within(0) && is_within(1)
    };
    // A cell's marks stand in order, so those on the side that a level line leaves by are in its way too.
    let is_beside = |link: &Link, mark: Candidate| {
        let (from, to) = (place(link.from.cell), place(link.to.cell));
        mark.cell == link.from.cell && from[0] == to[0] && mark.digit.cmp(&link.from.digit) == to[1].cmp(&from[1])
    };
    let mut joins = frame.links.iter().filter(|link| frame.is_join(link));
    // Two that bend meet in a loop.
    let bends = |link: &&Link| (0..2).all(|axis| place(link.from.cell)[axis] != place(link.to.cell)[axis]);
    joins.clone().filter(bends).count() > 1
        || joins.any(|join| {
            frame
                .lit()
                .any(|mark| passes(join, mark.cell) || frame.in_characters != Tracing::Letters && is_beside(join, mark))
        })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Digit;
    use crate::step::Role;

    #[test]
    fn a_line_is_blocked_only_by_a_mark_between_its_ends() {
        let mark = |cell| Cell::new(cell).with(Digit::from_index(0));
        let link = |from, to| Link { from: mark(from), to: mark(to), strong: false };
        let beside = |other| {
            let frame = Frame::default().mark(Role::Base, [0, 4, other].map(mark)).mark(Role::Remove, [mark(40)]);
            has_blocked_join(&frame.link([link(0, 4), link(4, 40)]), &Rules::classic())
        };
        assert_eq!([2, 22, 6].map(beside), [false, true, false]);
    }

    #[test]
    fn one_line_may_bend_but_not_two() {
        let mark = |cell| Cell::new(cell).with(Digit::from_index(0));
        let from = |ends: [usize; 2]| {
            let links = ends.map(|end| Link { from: mark(end), to: mark(10), strong: false });
            has_blocked_join(&Frame::default().mark(Role::Remove, [mark(10)]).link(links), &Rules::classic())
        };
        assert_eq!([[0, 16], [0, 20]].map(from), [false, true]);
    }

    #[test]
    fn a_line_is_blocked_by_a_mark_of_its_own_cell_on_the_side_that_it_leaves_by() {
        let mark = |cell, digit| Cell::new(cell).with(Digit::from_index(digit));
        let towards = |cell| {
            let frame = Frame::default().mark(Role::Base, [mark(4, 0), mark(4, 1)]).mark(Role::Remove, [mark(cell, 0)]);
            let frame = frame.link([Link { from: mark(4, 0), to: mark(cell, 0), strong: false }]);
            has_blocked_join(&frame, &Rules::classic())
        };
        assert_eq!([0, 8, 14].map(towards), [false, true, false]);
    }
}
