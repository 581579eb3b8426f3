//! Explains rectangles and loops: why the cells cannot all hold the pair, and what follows in each type.

use super::loops::Loop;
use crate::board::{Candidate, Cell, CellSet, Digit, Digits, House, Position};
use crate::logic::board::Board;
use crate::logic::effects::{Effects, candidates_of};
use crate::logic::explanation::{Explanation, conclude, conclude_by_ends, conclude_saying};
use crate::logic::extras;
use crate::logic::subsets::cleared_houses;
use crate::step::phrases::{and, houses, number, or, places, removals};
use crate::step::{Frame, Phrase, Premise, Role, Text, say};

/// "r1c1 or r1c5 is 7", or "r1c1 is 3 or 7, or r1c5 is 4". The candidates are in order.
pub fn one_of(extras: &[Candidate]) -> Text {
    let in_cell = |own: &[Candidate]| say!("{} is {}", own[0].cell, or(own.iter().map(|it| it.digit)));
    match extras.iter().map(|it| it.digit).collect::<Digits>().single() {
        Some(digit) => say!("{} is {}", or(extras.iter().map(|it| it.cell)), digit),
        None => Text::join(extras.chunk_by(|a, b| a.cell == b.cell).map(in_cell), ", or "),
    }
}

impl<S: CellSet> Loop<S> {
    fn noun(self) -> &'static str {
        if self.cells().len() == 4 { "corners" } else { "cells" }
    }

    fn extras(self, position: &Position) -> Vec<Candidate> {
        extras::beyond(position, self.cells().iter(), self.pair)
    }

    /// The cells, and why they cannot all hold the pair.
    fn opening(self, position: &Position) -> Explanation {
        let (cells, pair) = (self.cells(), self.pair);
        let stage = Frame::default().mark(Role::Base, cells.iter());
        let own = pair.into_iter().flat_map(|digit| candidates_of(digit, cells)).filter(|&it| position.has(it));
        let shape = if cells.len() == 4 { "rectangle" } else { "loop" };
        let pattern =
            stage.then(say!("{} form a {}.", and(cells.iter()).role(Role::Base), shape)).mark(Role::Base, own);

        let text = "If all {} were {}, they could swap, giving two solutions.";
        let mut text = say!(text, number(cells.len()), or(pair));
        if cells.len() > 4 {
            text.push(" The swap fits, as each house has two of the cells or none.");
        }
        if cells.iter().any(|cell| position.value(cell).is_some()) {
            text.push(" No corner is a given, so all four could swap.");
        }
        let filling =
            |turn: usize| [0, 1].into_iter().flat_map(move |half| candidates_of(pair[half ^ turn], self.halves[half]));
        let swap = stage.then(text).mark(Role::ColourA, filling(0)).mark(Role::ColourB, filling(1));
        let swap = swap.key(Role::ColourA, "one solution").key(Role::ColourB, "swapped");

        let nudge = Frame::new(say!("Look for cells where {} could swap places.", and(pair).role(Role::Focus)));
        let deadly = Premise::Deadly(cells.iter().map(|cell| (cell, pair)).collect());
        Explanation::new([deadly], nudge.mark(Role::Focus, pair), vec![pattern, swap])
    }

    /// The opening, and then the frames that `rest` draws over the pattern.
    fn tell_with(
        self,
        position: &Position,
        premises: impl IntoIterator<Item = Premise>,
        rest: impl FnOnce(Frame) -> Vec<Frame>,
    ) -> Explanation {
        let mut told = self.opening(position);
        told.premises.extend(premises);
        told.frames.extend(rest(told.frames[0].clone()));
        told
    }

    /// As a link: it ends by saying that one of the extras is true.
    pub fn tell(self, position: &Position) -> Explanation {
        let extras = self.extras(position);
        let text = say!("So {}.", one_of(&extras).role(Role::Fin));
        self.tell_with(position, [], |pattern| vec![pattern.then(text).mark(Role::Fin, extras)])
    }

    /// The extras are in one cell, or of one digit.
    pub fn tell_extras(self, board: &Board<S>, effects: &Effects) -> Explanation {
        let extras = self.extras(board.position());
        self.tell_with(board.position(), [], |pattern| {
            vec![match S::from_cells(extras.iter().map(|it| it.cell)).single() {
                Some(cell) => {
                    let digits = or(extras.iter().map(|it| it.digit)).role(Role::Either);
                    let reason = say!("So one needs another digit. Only {} has any: it is {}.", cell, digits);
                    conclude(&pattern.mark(Role::Either, extras), reason, effects)
                }
                None => {
                    let text = "The only other digit in these {} is {}. So {}.";
                    let reason = say!(text, self.noun(), extras[0].digit, one_of(&extras).role(Role::Either));
                    conclude_by_ends(board.rules, &pattern, reason, &extras, effects)
                }
            }]
        })
    }

    /// The corner that takes an extra makes a naked set with `others`.
    pub fn tell_naked_set(self, board: &Board<S>, roof: S, others: S, effects: &Effects) -> Explanation {
        let (extras, own) = (self.extras(board.position()), board.digits_in(others));
        let digits: Digits = extras.iter().map(|it| it.digit).collect();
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
        let roof = board.spots(house, locked);
        let floor = match (self.cells() - roof).pair() {
            Some(floor) => and(floor),
            None => say!("all but {}", and(roof.iter())),
        };
        let fact =
            say!("{} can only be {}. {}.", floor, or(self.pair), places(house, locked, roof.iter(), Role::Cover));
        let case = match effects.remove[..] {
            [lone] => say!("If {} is {}, {} is {}.", lone.cell, other, or(roof.without(lone.cell).iter()), locked),
            _ => say!("If {} were {}, the other would be {}.", or(roof.iter()), other, locked),
        };
        self.tell_locked(board, (&[house], locked), fact, |picture| picture.then(case), effects)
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
        let fact = say!("{} So two opposite corners are {}.", only_at_corners(board, lines, locked), locked);
        let text = say!("If {} are {}, {} must be {}.", and(roof.iter()), locked, and(floor.iter()), other);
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
        let text = "If {} is {}, {} must both be {}. Then {} can only be {}.";
        let text = say!(text, far, other, and(sides.iter()), locked, floor, other);
        let forced = candidates_of(locked, sides).chain([floor.with(other)]);
        let case = |picture: &Frame| picture.then(text).mark(Role::On, forced).mark(Role::Assumed, [far.with(other)]);
        self.tell_locked(board, (lines, locked), only_at_corners(board, lines, locked), case, effects)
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
        let spots = houses.iter().flat_map(|&house| candidates_of(digit, board.spots(house, digit)));
        let (count, gone) = (number(self.cells().len()), removals(&effects.remove).role(Role::Remove));
        let text = say!("Then all {} would be {}. So remove {}.", count, or(self.pair), gone);
        self.tell_with(board.position(), houses.iter().map(|&house| Premise::House(house, digit)), |pattern| {
            let picture = pattern.then(fact).mark(Role::Cover, houses.iter().copied()).mark(Role::Cover, spots);
            vec![picture.clone(), case(&picture), conclude_saying(&picture, text, effects)]
        })
    }
}

fn only_at_corners<S: CellSet>(board: &Board<S>, lines: &[House], digit: Digit) -> Text {
    say!("{} only at the corners.", say!("{} have {}s", houses(board.rules, lines), digit).role(Role::Cover))
}
