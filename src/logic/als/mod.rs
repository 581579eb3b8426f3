//! Almost locked sets: some cells of one house with one candidate more than there are cells.
//!
//! Chains of three sets or more are found with the other chains.

pub mod aligned;
pub mod blossom;
pub mod sue_de_coq;
pub mod xz;

use std::rc::Rc;

use super::board::Board;
use super::subsets::{candidate_masks, cells_at, for_each_subset};
use crate::board::{CellSet, Digit, Digits};
use crate::step::phrases::and;
use crate::step::{Frame, Phrase, Role, Text, say};

pub struct Als<S> {
    pub cells: S,
    pub size: usize,
    pub digits: Digits,
    /// For each of its digits in order, the cells that lose that digit if the set holds it.
    reach: Vec<S>,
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
    board.remembered(|| list(board))
}

fn list<S: CellSet>(board: &Board<S>) -> Vec<Als<S>> {
    let undecided = board.open() - board.singles_and_pairs().0;
    let mut sets = Vec::new();
    for house in board.rules.houses() {
        let masks = candidate_masks(board, house, undecided);
        let most = largest(board).min((undecided & board.masks.house(house)).len());
        for size in 1..=most {
            let _ = for_each_subset(&masks[..board.rules.size()], size, size + 1, &mut |places, digits| {
                let (cells, digits): (S, _) = (cells_at(board, house, places), Digits::from_bits(digits));
                if digits.len() == size + 1 && board.houses_holding(cells).next() == Some(house) {
                    let reach =
                        digits.iter().map(|digit| board.victims(digit, cells & board.cells_with(digit))).collect();
                    sets.push(Als { cells, size, digits, reach });
                }
                Ok(())
            });
        }
    }
    sets.sort_by_key(|set| set.size);
    sets
}
