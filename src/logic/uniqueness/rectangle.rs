//! Rectangles that would give a puzzle two solutions, were it not for their extra candidates.

use std::rc::Rc;

use super::loops::Loop;
use crate::board::{Cell, CellSet, Digit, Digits};
use crate::budget::{Budget, Stopped};
use crate::logic::board::Board;

pub struct Rectangle<S> {
    /// In order round the rectangle, so that opposite corners are two apart.
    pub corners: [Cell; 4],
    pub pair: [Digit; 2],
    /// The corners with candidates beyond the pair.
    pub roof: S,
    pub extras: Digits,
    /// Whether some corner is already filled.
    pub is_avoidable: bool,
}

/// Every rectangle clear of `fixed` that has a corner with nothing but its pair.
pub fn all<S: CellSet>(board: &Board<S>, fixed: S, budget: &Budget) -> Result<Rc<Vec<Rectangle<S>>>, Stopped> {
    board.try_remembered(|| budget.spend(board.pass_cost() * 50).map(|()| list(board, fixed)))
}

fn list<S: CellSet>(board: &Board<S>, fixed: S) -> Vec<Rectangle<S>> {
    let rules = board.rules;
    let [rows, columns] = [0, 1].map(|kind| move |cell: Cell| board.masks.house(rules.houses_of(cell)[kind]) - fixed);
    let entries = S::from_cells(rules.cells()) - board.open() - fixed;
    let floors = board.singles_and_pairs().1 | entries;
    let mut entered = [S::EMPTY; Digit::MAX];
    for (cell, digit) in entries.iter().filter_map(|cell| Some((cell, board.value(cell)?))) {
        entered[digit.index()] |= S::only(cell);
    }
    let mut rectangles: Vec<Rectangle<S>> = Vec::new();
    for first in floors.iter() {
        let own = board.position().possible(first);
        // A filled corner takes its pair from a filled neighbour, and an open one has the pair itself.
        let holders = own.iter().fold(S::EMPTY, |cells, digit| cells | board.cells_with(digit));
        let (can_join, can_face) = match board.value(first) {
            None => (holders, holders),
            Some(digit) => (entries | board.open(), holders | entered[digit.index()]),
        };
        let (row, column) = (rows(first) & can_join, columns(first) & can_join);
        // The first corner's box has one more, so the third is in line with that box.
        let home = board.masks.house(rules.box_of(first)).without(first);
        let in_line = board.masks.seen_by_any(home & (row | column)) | home;
        for third in ((can_face & in_line) - fixed - row - column).iter() {
            let (Some(second), Some(fourth)) = ((row & columns(third)).first(), (column & rows(third)).first()) else {
                continue;
            };
            let corners = [first, second, third, fourth];
            let filled: Digits = corners.iter().filter_map(|&cell| board.value(cell)).collect();
            let Some(pair) = (own | filled).pair() else { continue };
            let Some(rectangle) = Rectangle::new(board, corners, pair) else { continue };
            if !rectangles.iter().any(|other| other.cells() == rectangle.cells() && other.pair == pair) {
                rectangles.push(rectangle);
            }
        }
    }
    // One with all eight candidates still in place is the easiest to see.
    rectangles.sort_by_key(|rectangle| !rectangle.is_whole(board));
    rectangles
}

impl<S: CellSet> Rectangle<S> {
    fn new(board: &Board<S>, corners: [Cell; 4], pair: [Digit; 2]) -> Option<Self> {
        let fits = |turn: usize| {
            (0..4).all(|index| board.position().possible(corners[index]).contains(pair[(index + turn) % 2]))
        };
        let cells = S::from_cells(corners);
        // Swapping the pair must leave every house as it was, the extra ones too.
        let is_deadly = || {
            let mut houses = corners.iter().flat_map(|&corner| board.rules.houses_of(corner));
            houses.all(|&house| (board.masks.house(house) & cells).len() == 2)
        };
        if !(fits(0) || fits(1)) || !is_deadly() {
            return None;
        }
        let digits = Digits::from_iter(pair);
        let roof = S::from_cells(corners.into_iter().filter(|&cell| !board.candidates(cell).is_subset(digits)));
        Some(Self {
            corners,
            pair,
            roof,
            extras: board.digits_in(cells) - digits,
            is_avoidable: !cells.is_subset(board.open()),
        })
    }

    pub fn cells(&self) -> S {
        S::from_cells(self.corners)
    }

    pub fn digits(&self) -> Digits {
        Digits::from_iter(self.pair)
    }

    /// Each digit of the pair, with the other.
    pub fn either_way(&self) -> [[Digit; 2]; 2] {
        [self.pair, [self.pair[1], self.pair[0]]]
    }

    pub fn opposite(&self, corner: Cell) -> Cell {
        self.corners[(self.corners.iter().position(|&cell| cell == corner).unwrap_or(0) + 2) % 4]
    }

    pub fn has_diagonal_roof(&self) -> bool {
        self.roof.pair().is_some_and(|[first, second]| self.opposite(first) == second)
    }

    pub fn is_whole(&self, board: &Board<S>) -> bool {
        self.corners.iter().all(|&cell| self.digits().is_subset(board.candidates(cell)))
    }

    pub fn as_loop(&self) -> Loop<S> {
        Loop { pair: self.pair, halves: [0, 1].map(|half| S::only(self.corners[half]).with(self.corners[half + 2])) }
    }
}
