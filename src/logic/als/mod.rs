//! Almost locked sets: some cells of one house with one candidate more than there are cells.
//!
//! Chains of three sets or more are found with the other chains.

pub mod aligned;
pub mod blossom;
pub mod sue_de_coq;
pub mod xz;

use std::rc::Rc;

use super::board::Board;
use super::lists::Lists;
use crate::board::{Cell, CellSet, Digit, Digits};
use crate::step::phrases::and;
use crate::step::{Frame, Phrase, Role, Text, say};

pub struct Als<S> {
    pub cells: S,
    pub size: usize,
    pub digits: Digits,
    /// Those of its digits that some other cell loses if the set holds them. Only these can link it to anything.
    pub linking: Digits,
    /// For each of its digits in order, the cells that lose that digit if the set holds it.
    reach: [S; 9],
}

/// Some cells of one house, and their candidates.
#[derive(Clone, Copy)]
pub struct Group<S> {
    pub cells: S,
    pub digits: Digits,
    pub size: usize,
}

impl<S: CellSet> Als<S> {
    /// The cells that lose `digit`, one of the set's, if the set holds it.
    pub fn reach(&self, digit: Digit) -> S {
        self.reach[(self.digits & Digits::all(digit.index())).len()]
    }

    /// "r1c1 and r1c2 (3, 5 and 7)"
    fn described(&self, role: Role) -> Text {
        say!("{} ({})", and(self.cells.iter()), and(self.digits)).role(role)
    }

    fn draw(&self, picture: Frame, role: Role) -> Frame {
        picture.mark(role, self.cells.iter())
    }
}

/// The most cells in a set. On large boards there would be millions of larger ones, and no one could see them.
pub fn largest<S: CellSet>(board: &Board<S>) -> usize {
    if board.rules.size() <= 9 { 8 } else { 4 }
}

/// Every set, smallest first.
pub fn all<S: CellSet>(board: &Board<S>) -> Rc<Vec<Als<S>>> {
    board.remembered(|| up_to(board, largest(board)))
}

/// By house: its groups with one or two more digits than cells, smallest first.
pub fn loose_groups<S: CellSet>(board: &Board<S>) -> Rc<Lists<Group<S>>> {
    fn extend<S: CellSet>(group: Group<S>, rest: &[(Cell, Digits)], most: usize, by_size: &mut [Vec<Group<S>>]) {
        for (index, &(cell, digits)) in rest.iter().enumerate() {
            let larger = Group { cells: group.cells.with(cell), digits: group.digits | digits, size: group.size + 1 };
            if (1..=2).contains(&larger.digits.len().wrapping_sub(larger.size)) {
                by_size[group.size].push(larger);
            }
            if larger.size < most && larger.digits.len() <= most.min(group.size + rest.len() - index) + 2 {
                extend(larger, &rest[index + 1..], most, by_size);
            }
        }
    }
    board.remembered(|| {
        let undecided = board.open() - board.singles_and_pairs().0;
        let (mut groups, mut cells) = (Lists::with_room(board.rules.house_count(), 1024), Vec::new());
        let mut by_size: Vec<_> = (0..largest(board)).map(|_| Vec::with_capacity(32)).collect();
        for house in board.rules.houses() {
            cells.clear();
            cells.extend((undecided & board.masks.house(house)).iter().map(|cell| (cell, board.candidates(cell))));
            extend(Group { cells: S::EMPTY, digits: Digits::NONE, size: 0 }, &cells, largest(board), &mut by_size);
            groups.push(by_size.iter_mut().flat_map(|groups| groups.drain(..)));
        }
        groups
    })
}

/// The sets of at most so many cells, smallest first.
fn up_to<S: CellSet>(board: &Board<S>, most: usize) -> Vec<Als<S>> {
    let (groups, mut by_size) = (loose_groups(board), vec![Vec::new(); largest(board)]);
    for house in board.rules.houses() {
        let small = groups[house.index()].iter().take_while(|group| group.size <= most);
        for group in small.filter(|group| group.digits.len() == group.size + 1) {
            if board.houses_holding(group.cells).next() == Some(house) {
                by_size[group.size - 1].push(group);
            }
        }
    }
    let mut sets = Vec::with_capacity(by_size.iter().map(Vec::len).sum());
    for &&Group { cells, digits, size } in by_size.iter().flatten() {
        let mut set = Als { cells, size, digits, linking: digits, reach: [S::EMPTY; 9] };
        for (digit, reach) in digits.iter().zip(&mut set.reach) {
            *reach = board.victims(digit, cells & board.cells_with(digit));
            set.linking -= if reach.is_empty() { Digits::only(digit) } else { Digits::NONE };
        }
        sets.push(set);
    }
    sets
}
