//! Tries a mark that goes: without Z the first set needs X, and without both the second runs out of digits.
//!
//! Counting digits proves the same, but a player has to read that twice. Filling cells they know already.

use crate::board::{Candidate, Cell, CellSet, Digit, Digits};
use crate::logic::als::tell::{marks, set_noun};
use crate::logic::board::Board;
use crate::logic::colours::Colour;
use crate::logic::explanation::unusual_sights;
use crate::step::phrases::{a, and, number, or};
use crate::step::{Frame, Phrase, Role, Text, say};

/// A digit that is in one of some cells, under the supposition.
#[derive(Clone, Copy)]
struct Taken<S> {
    digit: Digit,
    places: S,
}

pub struct Story<'a, S> {
    board: &'a Board<'a, S>,
    /// Blue, then orange.
    pub sets: [S; 2],
    /// The supposed mark first.
    taken: Vec<Taken<S>>,
    /// The mark that the sentence before has placed.
    latest: Option<Candidate>,
    /// The frame that is being written.
    frame: Frame,
    pub frames: Vec<Frame>,
    /// How many sentences ask more of the reader than to fill a cell.
    effort: usize,
}

impl<'a, S: CellSet> Story<'a, S> {
    /// It starts from the set that leaves the least to hold in mind. Sets of two colours are announced by them.
    pub fn new(board: &'a Board<S>, [one, other]: [S; 2], x: Digit, tried: Candidate, is_coloured: bool) -> Self {
        let from = |sets: [S; 2]| {
            let frame = Frame::new(say!("Suppose {} is {}.", tried.cell, tried.digit)).mark(Role::Assumed, [tried]);
            let taken = vec![Taken { digit: tried.digit, places: S::only(tried.cell) }];
            let mut story = Self { board, sets, taken, latest: Some(tried), frame, frames: Vec::new(), effort: 0 };
            for (index, opening) in ["First the {} {}.", "Now the {} {}."].into_iter().enumerate() {
                story.turn_page();
                let open =
                    story.taken.iter().filter(|it| it.places.len() == 1).fold(sets[index], |s, it| s - it.places);
                if is_coloured {
                    let (colour, noun) = (Colour(index), if open.len() == 1 { "cell" } else { "cells" });
                    story.tell(say!(opening, colour.name(), noun).role(colour.role()));
                }
                if !story.fill(open, x) {
                    break;
                }
            }
            story.turn_page();
            story
        };
        std::cmp::min_by_key(from([one, other]), from([other, one]), |story| (story.effort, story.sets[0].len()))
    }

    fn turn_page(&mut self) {
        let next = self.frame.then(Text::default());
        self.frames.push(std::mem::replace(&mut self.frame, next));
    }

    fn tell(&mut self, sentence: Text) {
        self.frame.text = Text::join([std::mem::take(&mut self.frame.text), sentence], " ");
        self.latest = None;
    }

    fn draw(&mut self, role: Role, marks: impl IntoIterator<Item = Candidate>) {
        self.frame = std::mem::take(&mut self.frame).mark(role, marks);
    }

    /// What has lately taken a mark away.
    fn cause(&self, mark: Candidate) -> Option<Taken<S>> {
        let rules_out = |it: &Taken<S>| it.places.iter().all(|cell| self.board.rules.clash(cell.with(it.digit), mark));
        self.taken.iter().copied().rfind(|it| it.digit == mark.digit && !it.places.contains(mark.cell) && rules_out(it))
    }

    fn left(&self, cells: S) -> Digits {
        let marks = self.board.candidates_in(cells, self.board.rules.digits());
        marks.filter(|&mark| self.cause(mark).is_none()).map(|mark| mark.digit).collect()
    }

    /// "that 2 and r2c1's 7". Only the digit of the sentence before is "that" one, and many are told without their cells.
    fn name(&self, causes: &[Taken<S>]) -> Text {
        if causes.len() > 2 {
            return and(causes.iter().map(|it| a(it.digit)));
        }
        let is_latest = |it: &&Taken<S>| self.latest.is_some_and(|mark| it.places.single() == Some(mark.cell));
        let (latest, earlier): (Vec<Taken<S>>, Vec<_>) = causes.iter().partition(is_latest);
        let earlier = earlier.iter().map(|it| match it.places.single() {
            Some(cell) => say!("{}'s {}", cell, it.digit),
            None => say!("the {} in {}", it.digit, or(it.places.iter())),
        });
        and(latest.iter().map(|it| say!("that {}", it.digit)).chain(earlier))
    }

    /// "r3c1 sees that 2, so it is 1."
    fn narrow(&mut self, cell: Cell) {
        let (board, left) = (self.board, self.left(S::only(cell)));
        let lost = Vec::from_iter((board.candidates(cell) - left).iter().map(|digit| cell.with(digit)));
        let causes = Vec::from_iter(lost.iter().filter_map(|&mark| self.cause(mark)));
        let seen = self.name(&causes);
        for (cause, &mark) in causes.iter().zip(&lost) {
            unusual_sights(board.rules, &marks(board, cause.places, cause.digit), &[mark]).for_each(|it| self.tell(it));
        }
        self.tell(match (lost.is_empty(), left.is_empty()) {
            (true, _) => say!("{} is {}.", cell, or(left)),
            (_, true) => say!("Now {} sees {}, so it has no digit left.", cell, seen),
            _ => say!("{} sees {}, so it is {}.", cell, seen, or(left)),
        });
        self.draw(Role::Off, lost);
    }

    fn take(&mut self, digit: Digit, places: S) {
        self.taken.push(Taken { digit, places });
        self.latest = places.single().map(|cell| cell.with(digit));
        self.draw(Role::On, self.latest);
    }

    /// Goes through a set until it has taken X. False if it cannot be filled at all.
    fn fill(&mut self, mut open: S, x: Digit) -> bool {
        while let Some(cell) = open.iter().min_by_key(|&cell| self.left(S::only(cell)).len()) {
            let left = self.left(S::only(cell));
            if left.len() > 1 {
                return self.count(open, x);
            }
            self.narrow(cell);
            let Some(digit) = left.single() else { return self.fail(S::only(cell)) };
            self.take(digit, S::only(cell));
            open = if digit == x { S::EMPTY } else { open.without(cell) };
        }
        true
    }

    /// Where singles stop, the cells are a naked set, or short of a digit.
    fn count(&mut self, open: S, x: Digit) -> bool {
        let (board, left) = (self.board, self.left(open));
        let mut cells = Vec::from_iter(open.iter());
        cells.sort_by_key(|&cell| self.left(S::only(cell)) == board.candidates(cell));
        cells.into_iter().for_each(|cell| self.narrow(cell));
        let (digits, count) = (number(left.len()), number(open.len()));
        self.effort += open.len();
        if left.len() < open.len() {
            let house = board.houses_holding(open).next().map(|house| say!(" of {}", house)).unwrap_or_default();
            self.tell(say!("{} digits cannot fill {} cells{}.", digits, count, house));
            return self.fail(open);
        }
        let places = open & board.cells_with(x);
        self.tell(say!("That is a naked {}, so its {} is in {}.", set_noun(open.len()), x, or(places.iter())));
        self.effort += open.len() + places.len();
        self.take(x, places);
        true
    }

    fn fail(&mut self, cells: S) -> bool {
        self.frame = std::mem::take(&mut self.frame).mark(Role::Conflict, cells.iter());
        false
    }
}
