//! The groups of cells in a house that have few more digits than cells.

use std::cell::RefCell;
use std::rc::Rc;

use super::largest;
use crate::board::{Cell, CellSet, Digits, House};
use crate::logic::board::Board;
use crate::logic::lists::Lists;

/// Some cells of one house, and their candidates.
#[derive(Clone, Copy, Default)]
pub struct Group<S> {
    pub cells: S,
    pub digits: Digits,
    pub size: usize,
}

impl<S: CellSet> Group<S> {
    fn with(self, (cell, digits): (Cell, Digits)) -> Self {
        Self { cells: self.cells.with(cell), digits: self.digits | digits, size: self.size + 1 }
    }
}

/// A house's groups with one or two more digits than cells.
pub struct Groups<S> {
    undecided: Vec<(Cell, Digits)>,
    /// By size.
    loose: Lists<Group<S>>,
    /// The same for those with one more digit, which no earlier house holds too.
    own: Lists<Group<S>>,
}

impl<S: CellSet> Groups<S> {
    pub fn by_house(board: &Board<S>) -> Rc<Vec<Rc<Self>>> {
        board.remembered(|| {
            // Most steps leave most houses as they were.
            let known = board.lasting(|| RefCell::new(vec![None::<Rc<Self>>; board.rules.house_count()]));
            let (mut known, mut found) = (known.borrow_mut(), Vec::with_capacity(256));
            let groups_of = |(house, known): (House, &mut Option<Rc<Self>>)| {
                let now = board.rules.cells_of(house).iter().map(|&cell| (cell, board.candidates(cell)));
                let undecided = now.filter(|(_, digits)| digits.len() > 1);
                known.take_if(|groups| !undecided.clone().eq(groups.undecided.iter().copied()));
                let work_out = || Rc::new(Self::new(board, house, undecided.collect(), &mut found));
                Rc::clone(known.get_or_insert_with(work_out))
            };
            board.rules.houses().zip(known.iter_mut()).map(groups_of).collect()
        })
    }

    fn new(board: &Board<S>, house: House, undecided: Vec<(Cell, Digits)>, found: &mut Vec<(u32, Group<S>)>) -> Self {
        found.clear();
        extend(Group::default(), &undecided, largest(board), found);
        let loose = Lists::grouping(largest(board) + 1, found);
        let padding = locked_parts(&undecided);
        found.retain(|(_, group)| {
            group.digits.len() == group.size + 1
                && !padding.iter().any(|&part: &S| part.is_subset(group.cells))
                && board.houses_holding(group.cells).next() == Some(house)
        });
        Self { own: Lists::grouping(largest(board) + 1, found), loose, undecided }
    }

    /// Those of `most` cells or fewer, smallest first.
    pub fn up_to(&self, most: usize) -> &[Group<S>] {
        self.loose.up_to(most)
    }

    /// The almost locked sets of a size. Each is given by just one house.
    pub fn almost_locked(&self, size: usize) -> &[Group<S>] {
        &self.own[size]
    }
}

/// Adds `group` with each choice from `rest`, where that is loose enough, under its size.
fn extend<S: CellSet>(group: Group<S>, rest: &[(Cell, Digits)], most: usize, found: &mut Vec<(u32, Group<S>)>) {
    for (index, &next) in rest.iter().enumerate() {
        let larger = group.with(next);
        if (1..=2).contains(&larger.digits.len().wrapping_sub(larger.size)) {
            found.push((larger.size as u32, larger));
        }
        if larger.size < most && larger.digits.len() <= most.min(group.size + rest.len() - index) + 2 {
            extend(larger, &rest[index + 1..], most, found);
        }
    }
}

/// The naked sets that share no digit with the rest of their house. A set that takes one in only says more slowly what
/// it says without it.
fn locked_parts<S: CellSet>(undecided: &[(Cell, Digits)]) -> Vec<S> {
    let mut parts: Vec<Group<S>> = Vec::new();
    for &next in undecided {
        let joined = parts.extract_if(.., |part| !(part.digits & next.1).is_empty());
        let part = joined.fold(Group::default().with(next), |all: Group<S>, part| Group {
            cells: all.cells | part.cells,
            digits: all.digits | part.digits,
            size: all.size + part.size,
        });
        parts.push(part);
    }
    parts
        .iter()
        .filter(|part| part.size == part.digits.len() && part.size < undecided.len())
        .map(|it| it.cells)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Narrow;

    #[test]
    fn a_naked_pair_is_locked_only_once_the_rest_of_its_house_is_clear_of_it() {
        let parts = |marks: &[u32]| -> Vec<Vec<usize>> {
            let cells: Vec<_> =
                marks.iter().enumerate().map(|(at, &it)| (Cell::new(at), Digits::from_bits(it))).collect();
            locked_parts::<Narrow>(&cells).iter().map(|part| part.iter().map(Cell::index).collect()).collect()
        };
        assert_eq!(parts(&[0b00011, 0b01100, 0b00011, 0b11000, 0b10100]), [vec![0, 2], vec![1, 3, 4]]);
        assert!(parts(&[0b00011, 0b01101, 0b00011, 0b11000, 0b10100]).is_empty());
    }
}
