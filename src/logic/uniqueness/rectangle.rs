//! Rectangles that would give a puzzle two solutions, were it not for their extra candidates.

use std::rc::Rc;

use crate::board::{Candidate, Cell, CellSet, Digit, Digits};
use crate::budget::{Budget, Stopped};
use crate::logic::board::Board;
use crate::logic::effects::Effects;
use crate::logic::explanation::{Explanation, conclude, look_at_pairs};
use crate::logic::extras;
use crate::step::phrases::and;
use crate::step::{Frame, Phrase, Premise, Role, say};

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

/// A cell's entry, or else its candidates.
fn possible<S: CellSet>(board: &Board<S>, cell: Cell) -> Digits {
    board.value(cell).map_or(board.candidates(cell), Digits::only)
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
        let own = possible(board, first);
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
        let fits = |turn: usize| (0..4).all(|index| possible(board, corners[index]).contains(pair[(index + turn) % 2]));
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

    /// One of the two ways to fill the corners with the pair.
    fn filling(&self, turn: usize) -> [Candidate; 4] {
        std::array::from_fn(|index| self.corners[index].with(self.pair[(index + turn) % 2]))
    }

    /// The pattern, the two solutions that it would allow, and then the type's own frames, which `rest` draws over the
    /// pattern. Its last frame's text is the reason for the conclusion.
    pub fn tell(
        &self,
        board: &Board<S>,
        more_premises: impl IntoIterator<Item = Premise>,
        effects: &Effects,
        rest: impl FnOnce(&Frame) -> Vec<Frame>,
    ) -> Explanation {
        let corners = and(self.cells().iter()).role(Role::Base);
        let extras = extras::listed(&extras::beyond(board.position(), self.roof.iter(), self.pair));
        let one_extra = board.candidates_in(self.roof, self.extras).count() == 1;
        let note = if self.is_avoidable { " None of them is a given." } else { "" };
        let stage = Frame::default().mark(Role::Base, self.corners);
        let pattern = stage
            .then(say!(
                "{} make a rectangle on {}. Beyond those two digits it has {}: {}.{}",
                corners,
                and(self.pair).role(Role::Base),
                if one_extra { "one extra" } else { "extras" },
                extras,
                note
            ))
            .mark(Role::Base, board.candidates_in(self.cells(), self.digits()))
            .mark(Role::Fin, board.candidates_in(self.roof, self.extras));
        let two_ways = stage
            .then(say!(
                "If the four corners held only {}, they could be filled {} or, with the two swapped, {}, and both would fit. The puzzle has one solution, not two, so there must be a way out: {} is true.",
                and(self.pair),
                "one way".role(Role::ColourA),
                "the other".role(Role::ColourB),
                if one_extra { "the extra" } else { "at least one extra" }.role(Role::Fin)
            ))
            .mark(Role::ColourA, self.filling(0))
            .mark(Role::ColourB, self.filling(1))
            .mark(Role::Fin, board.candidates_in(self.roof, self.extras));
        let mut frames = vec![pattern.clone(), two_ways];
        frames.extend(rest(&pattern));
        let last = frames.len() - 1;
        frames[last] = conclude(&frames[last], frames[last].text.clone(), effects);
        let deadly = Premise::Deadly(self.cells().iter().map(|cell| (cell, self.pair)).collect());
        Explanation::new([deadly].into_iter().chain(more_premises), look_at_pairs(self.digits()), frames)
    }
}
