//! Almost locked sets: some cells of one house with one candidate more than there are cells.
//!
//! Chains of three sets or more are found with the other chains.

pub mod aligned;
pub mod blossom;
mod groups;
pub mod sue_de_coq;
pub mod tell;
pub mod xz;

use std::rc::Rc;

use self::groups::{Group, Groups};
use super::board::Board;
use crate::board::{CellSet, Digit, Digits};

pub struct Als<S> {
    pub cells: S,
    pub size: usize,
    pub digits: Digits,
    /// Those of its digits that some other cell loses if the set holds them. Only these can link it to anything.
    pub linking: Digits,
    /// For each of its digits in order, the cells that lose that digit if the set holds it.
    reach: [S; 9],
}

impl<S: CellSet> Als<S> {
    fn new(board: &Board<S>, &Group { cells, digits, size }: &Group<S>) -> Self {
        let mut set = Self { cells, size, digits, linking: digits, reach: [S::EMPTY; 9] };
        for (digit, reach) in digits.iter().zip(&mut set.reach) {
            *reach = board.victims_of_set(digit, cells);
            set.linking -= if reach.is_empty() { Digits::only(digit) } else { Digits::NONE };
        }
        set
    }

    /// The cells that lose `digit`, one of the set's, if the set holds it.
    pub fn reach(&self, digit: Digit) -> S {
        self.reach[(self.digits & Digits::all(digit.index())).len()]
    }
}

/// The most cells in a set. On large boards there would be millions of larger ones, and no one could see them.
pub fn largest<S: CellSet>(board: &Board<S>) -> usize {
    if board.rules.size() <= 9 { 8 } else { 4 }
}

/// Every set, smallest first.
pub fn all<S: CellSet>(board: &Board<S>) -> Rc<Vec<Als<S>>> {
    board.remembered(|| {
        let houses = Groups::by_house(board);
        let each = (1..=largest(board)).flat_map(|size| houses.iter().map(move |house| house.almost_locked(size)));
        let mut sets = Vec::with_capacity(each.clone().map(<[_]>::len).sum());
        each.for_each(|groups| sets.extend(groups.iter().map(|group| Als::new(board, group))));
        sets
    })
}
