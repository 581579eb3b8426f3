//! Explains rectangles and loops: why the cells cannot all hold the pair, and what follows in each type.

use super::loops::Loop;
use crate::board::{Candidate, Cell, CellSet, Digit, Digits, House, Position};
use crate::logic::board::Board;
use crate::logic::effects::{Effects, candidates_of};
use crate::logic::explanation::{Explanation, conclude, conclude_by_ends, conclude_saying, one_of, sentences};
use crate::logic::extras;
use crate::logic::subsets::cleared_houses;
use crate::step::phrases::{a, and, houses, number, or, places, plurals, removals};
use crate::step::{Corners, Frame, Phrase, Premise, Role, Text, say};

impl<S: CellSet> Loop<S> {
    fn noun(self) -> &'static str {
        if self.cells().len() == 4 { "corners" } else { "cells" }
    }

    fn extras(self, position: &Position) -> Vec<Candidate> {
        extras::beyond(position, self.cells().iter(), self.pair)
    }

    fn shape(self) -> &'static str {
        if self.cells().len() == 4 { "rectangle" } else { "loop" }
    }

    /// Both digits in every cell, whether they are still marked or not.
    fn marks(self) -> impl Iterator<Item = Candidate> {
        self.pair.into_iter().flat_map(move |digit| candidates_of(digit, self.cells()))
    }

    /// The cells, with the pair's marks lit.
    fn pattern(self, position: &Position, text: Text) -> Frame {
        let own = self.marks();
        Frame::new(text).mark(Role::Base, self.cells().iter()).mark(Role::Base, own.filter(|&it| position.has(it)))
    }

    /// A rectangle's two ways. In the first, the first half has that digit of the pair.
    fn corners(self, turn: usize, joint: &'static str) -> Corners {
        let cells = Vec::from_iter(self.cells().iter());
        let pair = [cells[0], cells[1]].map(|cell| self.pair[usize::from(self.halves[1].contains(cell)) ^ turn]);
        Corners { span: [cells[0], cells[3]], pair, joint }
    }

    /// Why the cells cannot all hold the pair. One `supposed` mark says which way they would.
    fn swap(self, position: &Position, supposed: Option<Candidate>) -> Frame {
        let (cells, pair) = (self.cells(), self.pair);
        let turn = supposed.map(|it| usize::from(self.halves[1].contains(it.cell) != (it.digit == pair[1])));
        let ways = match turn {
            _ if cells.len() > 4 => say!("Each house has two of the cells or none."),
            Some(turn) => say!("Those four can swap: {}", self.corners(turn, "to")),
            None => say!("Then those four could be {}", self.corners(0, "or")),
        };
        let valid = match cells.len() > 4 {
            true => say!("Swapping their {} keeps each house valid.", plurals(pair)),
            false => say!("Both ways keep each row, column and box valid."),
        };
        // The swap may put a digit where its mark has gone, which looks like a flaw in the argument.
        let missing = match Vec::from_iter(self.marks().filter(|&it| !position.has(it)))[..] {
            [] => None,
            _ if cells.iter().any(|cell| position.value(cell).is_some()) => Some(say!("No corner is a given.")),
            [Candidate { cell, digit }] => Some(say!("{} lacks {}, but no given forbids it.", cell, a(digit))),
            _ => Some(say!("No given forbids their erased marks.")),
        };
        let told = sentences(missing.into_iter().chain([valid, say!("That is two solutions. A puzzle has only one.")]));
        let filling =
            |turn: usize| [0, 1].into_iter().flat_map(move |half| candidates_of(pair[half ^ turn], self.halves[half]));
        let first = turn.unwrap_or(0);
        let swap = Frame::new(Text::paused([&ways, &told])).mark(Role::Base, cells.iter());
        let swap = swap.mark(Role::ColourA, filling(first)).mark(Role::ColourB, filling(1 - first));
        swap.key(Role::ColourA, "one solution").key(Role::ColourB, "swapped")
    }

    fn explanation(self, premises: impl IntoIterator<Item = Premise>, frames: Vec<Frame>) -> Explanation {
        let nudge = Frame::new(say!("Look for cells where {} could swap places.", and(self.pair).role(Role::Focus)));
        let deadly = Premise::Deadly(self.cells().iter().map(|cell| (cell, self.pair)).collect());
        Explanation::new([deadly].into_iter().chain(premises), nudge.mark(Role::Focus, self.pair), frames)
    }

    /// The cells and their swap, and then the frames that `rest` draws over the pattern.
    fn tell_with(
        self,
        position: &Position,
        premises: impl IntoIterator<Item = Premise>,
        rest: impl FnOnce(Frame) -> Vec<Frame>,
    ) -> Explanation {
        let names = and(self.cells().iter()).role(Role::Base);
        let pattern = self.pattern(position, say!("{} form a {}.", &names, self.shape()));
        let mut swap = self.swap(position, None);
        swap.text = say!("Suppose {} are all {}. {}", names, or(self.pair), swap.text);
        self.explanation(premises, [vec![Frame { is_preface: true, ..pattern.clone() }, swap], rest(pattern)].concat())
    }

    /// As a link: it ends by saying that one of the extras is true.
    pub fn tell(self, position: &Position) -> Explanation {
        let extras = self.extras(position);
        let text = say!("So {}.", one_of(&extras).role(Role::Fin));
        self.tell_with(position, [], |pattern| vec![pattern.then(text).mark(Role::Fin, extras)])
    }

    /// The extras are in one cell, or of one digit.
    pub fn tell_extras(self, board: &Board<S>, effects: &Effects) -> Explanation {
        let (position, extras) = (board.position(), self.extras(board.position()));
        if let Some(cell) = S::from_cells(extras.iter().map(|it| it.cell)).single() {
            let others = self.cells().without(cell);
            let verb = if others.iter().any(|it| position.value(it).is_some()) { "are each" } else { "can only be" };
            let fact = say!("{} {} {}.", and(others.iter()).role(Role::Base), verb, or(self.pair));
            let pattern = self.pattern(position, fact);
            let case = pattern.then(say!("Suppose {} is {} too.", cell, or(self.pair)));
            let plain = Frame::default().mark(Role::Base, others.iter());
            let plain = plain.mark(Role::Base, board.candidates_in(others, Digits::from_iter(self.pair)));
            let last =
                conclude_saying(&plain, say!("So remove {}.", removals(&effects.remove).role(Role::Remove)), effects);
            return self.explanation([], vec![pattern, case, self.swap(position, None), last]);
        }
        self.tell_with(position, [], |pattern| {
            let text = "The {}' only other digit is {}. So {}.";
            let reason = say!(text, self.noun(), extras[0].digit, one_of(&extras).role(Role::Either));
            vec![conclude_by_ends(board.rules, &pattern, reason, &extras, effects)]
        })
    }

    /// The corner that takes an extra makes a naked set with `others`.
    pub fn tell_naked_set(self, board: &Board<S>, roof: S, others: S, effects: &Effects) -> Explanation {
        let (extras, own) = (self.extras(board.position()), board.digits_in(others));
        let digits = Digits::of(&extras);
        let either = say!("So {}.", say!("{} needs another digit: {}", or(roof.iter()), or(digits)).role(Role::Either));
        let (names, shared) = (and(others.iter()).role(Role::Pivot), cleared_houses(board, roof | others, effects));
        let these = if others.len() == 1 { names.clone() } else { say!("these {} cells", number(others.len())) };
        let reason = say!(
            "{} can only be {}. That corner and {} use up {} in {}.",
            names,
            or(own),
            these.role(Role::Pivot),
            and(own | digits),
            houses(board.rules, &shared).role(Role::Cover)
        );
        self.tell_with(board.position(), others.iter().map(Premise::Cell), |pattern| {
            let corner = pattern.then(either).mark(Role::Either, extras);
            let set = corner.clone().mark(Role::Cover, shared).mark(Role::Pivot, others.iter());
            vec![corner, conclude(&set.mark(Role::Pivot, board.candidates_in(others, own)), reason, effects)]
        })
    }

    /// The two cells with extras are a house's only places for `locked`.
    pub fn tell_locked_side(
        self,
        board: &Board<S>,
        house: House,
        [locked, other]: [Digit; 2],
        effects: &Effects,
    ) -> Explanation {
        let (roof, tried) = (board.spots(house, locked), effects.remove[0]);
        let (floor, rest) = (self.cells() - roof, and(roof.without(tried.cell).iter()));
        let plain = if floor.len() == 2 { and(floor.iter()) } else { say!("all but {}", and(roof.iter())) };
        let spots = places(house, locked, [or(roof.iter()).role(Role::Base)], Role::Cover);
        let picture = self.locked(board, say!("{} can only be {}. {}.", plain, or(self.pair), spots), &[house]);
        // The cells of one half all take the same digit.
        let alike = self.halves[usize::from(self.halves[1].contains(tried.cell))];
        let forced = || candidates_of(other, alike).chain(candidates_of(locked, self.cells() - alike));
        let across = forced().filter(|it| floor.contains(it.cell)).map(|it| say!("{} = {}", it.cell, it.digit));
        let across = if floor.len() == 2 { Text::join(across, ", ") } else { say!("the rest follow") };
        let text = say!("Suppose {} is {}. Then {} must be {}. So {}.", tried.cell, other, rest, locked, across);
        let case = picture.then(text).mark(Role::On, forced()).mark(Role::Assumed, [tried]);
        // One case is easier to follow than both at once.
        let again =
            effects.remove.get(1).map(|mark| say!("Likewise {}.", say!("from {}", mark.cell).role(Role::Remove)));
        let gone = sentences([say!("So remove {}.", removals(&[tried]).role(Role::Remove))].into_iter().chain(again));
        // At 80x24 there is no room for more gaps.
        let swap = Frame { runs_on: true, ..self.swap(board.position(), Some(tried)) };
        let last = Frame { runs_on: true, ..conclude_saying(&picture, gone, effects) };
        self.explanation([Premise::House(house, locked)], vec![picture, case, swap, last])
    }

    /// In two parallel lines `locked` fits only in the corners, and the `roof` is two opposite ones.
    pub fn tell_locked_lines(
        self,
        board: &Board<S>,
        lines: &[House],
        roof: S,
        [locked, other]: [Digit; 2],
        effects: &Effects,
    ) -> Explanation {
        let floor = self.cells() - roof;
        let fact = say!("{} So two opposite corners are {}.", self.only_at_corners(board, lines, locked), locked);
        let text = say!("Suppose {} are {}. {} must be {}.", and(roof.iter()), locked, and(floor.iter()), other);
        let case = |picture: &Frame| {
            picture
                .then(text)
                .mark(Role::Assumed, candidates_of(locked, roof))
                .mark(Role::On, candidates_of(other, floor))
        };
        self.tell_locked(board, (lines, locked), fact, case, effects)
    }

    /// In both lines of the `far` corner, `locked` fits only in the corners. The `floor` is opposite.
    pub fn tell_hidden(
        self,
        board: &Board<S>,
        [floor, far]: [Cell; 2],
        [locked, other]: [Digit; 2],
        effects: &Effects,
    ) -> Explanation {
        let (lines, sides) = (&board.rules.houses_of(far)[..2], self.cells().without(far).without(floor));
        let text = "Suppose {} is {}. {} must both be {}, and {} can only be {}.";
        let text = say!(text, far, other, and(sides.iter()), locked, floor, other);
        let forced = candidates_of(locked, sides).chain([floor.with(other)]);
        let case = |picture: &Frame| picture.then(text).mark(Role::On, forced).mark(Role::Assumed, [far.with(other)]);
        let fact = self.only_at_corners(board, lines, locked);
        self.tell_locked(board, (lines, locked), fact, case, effects)
    }

    /// The `fact` that some houses have a digit nowhere else, and the `case` in which that leaves nothing but the pair.
    fn tell_locked(
        self,
        board: &Board<S>,
        (houses, digit): (&[House], Digit),
        fact: Text,
        case: impl FnOnce(&Frame) -> Frame,
        effects: &Effects,
    ) -> Explanation {
        let picture = self.locked(board, fact, houses);
        let (case, last) = (case(&picture), conclude(&picture, Text::default(), effects));
        let premises = houses.iter().map(|&house| Premise::House(house, digit));
        let swap = self.swap(board.position(), case.lit().find(|&it| case.role_of(it) == Some(Role::Assumed)));
        self.explanation(premises, vec![picture, case, swap, last])
    }

    /// The pattern, and some houses that have a digit nowhere else.
    fn locked(self, board: &Board<S>, fact: Text, houses: &[House]) -> Frame {
        // In the house's orange, the marks that stay would be taken for the red ones beside them.
        self.pattern(board.position(), fact).mark(Role::Cover, houses.iter().copied())
    }

    fn only_at_corners(self, board: &Board<S>, lines: &[House], digit: Digit) -> Text {
        let (corners, lines) = (and(self.cells().iter()).role(Role::Base), houses(board.rules, lines));
        say!(
            "{} form a rectangle. {} only at its corners.",
            corners,
            say!("{} have {}s", lines, digit).role(Role::Cover)
        )
    }
}
