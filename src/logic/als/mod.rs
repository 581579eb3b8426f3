//! Almost locked sets: some cells of one house with one candidate more than there are cells.
//!
//! Chains of three sets or more are found with the other chains.

pub mod aligned;
pub mod blossom;
pub mod sue_de_coq;
pub mod xz;

use std::cell::RefCell;
use std::rc::Rc;

use super::board::Board;
use crate::board::{Cell, CellSet, Digit, Digits, House};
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
    fn new(board: &Board<S>, &Group { cells, digits, size }: &Group<S>) -> Self {
        let mut set = Self { cells, size, digits, linking: digits, reach: [S::EMPTY; 9] };
        for (digit, reach) in digits.iter().zip(&mut set.reach) {
            *reach = board.victims(digit, cells & board.cells_with(digit));
            set.linking -= if reach.is_empty() { Digits::only(digit) } else { Digits::NONE };
        }
        set
    }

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
    board.remembered(|| {
        let groups = by_size(board, largest(board));
        let mut sets = Vec::with_capacity(groups.iter().map(Vec::len).sum());
        groups.iter().for_each(|groups| sets.extend(groups.iter().map(|group| Als::new(board, group))));
        sets
    })
}

/// The house's groups with one or two more digits than cells, smallest first.
pub fn loose_groups<S: CellSet>(board: &Board<S>, house: House) -> Rc<[Group<S>]> {
    fn extend<S: CellSet>(group: Group<S>, rest: &[(Cell, Digits)], most: usize, found: &mut Vec<Group<S>>) {
        for (index, &(cell, digits)) in rest.iter().enumerate() {
            let larger = Group { cells: group.cells.with(cell), digits: group.digits | digits, size: group.size + 1 };
            if (1..=2).contains(&larger.digits.len().wrapping_sub(larger.size)) {
                found.push(larger);
            }
            if larger.size < most && larger.digits.len() <= most.min(group.size + rest.len() - index) + 2 {
                extend(larger, &rest[index + 1..], most, found);
            }
        }
    }
    /// By house: its undecided cells when last asked, and their groups. Most steps leave most houses as they were.
    type Known<S> = RefCell<Vec<(Vec<(Cell, Digits)>, Rc<[Group<S>]>)>>;
    let known = board.lasting(|| Known::<S>::new(vec![Default::default(); board.rules.house_count()]));
    let (cells, groups) = &mut known.borrow_mut()[house.index()];
    let now = board.rules.cells_of(house).iter().map(|&cell| (cell, board.candidates(cell)));
    let undecided = now.filter(|(_, digits)| digits.len() > 1);
    if !undecided.clone().eq(cells.iter().copied()) {
        cells.clear();
        cells.extend(undecided);
        let mut found = Vec::with_capacity(128);
        extend(Group { cells: S::EMPTY, digits: Digits::NONE, size: 0 }, cells, largest(board), &mut found);
        found.sort_by_key(|group| group.size);
        *groups = found.into();
    }
    Rc::clone(groups)
}

/// For each size from one cell to `most`, the groups with just one more digit than cells.
fn by_size<S: CellSet>(board: &Board<S>, most: usize) -> Vec<Vec<Group<S>>> {
    let mut by_size: Vec<_> = (0..most).map(|_| Vec::with_capacity(64)).collect();
    for house in board.rules.houses() {
        for group in loose_groups(board, house).iter().take_while(|group| group.size <= most) {
            if group.digits.len() == group.size + 1 && board.houses_holding(group.cells).next() == Some(house) {
                by_size[group.size - 1].push(*group);
            }
        }
    }
    by_size
}
