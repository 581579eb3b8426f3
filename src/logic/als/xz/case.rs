//! One case of two linked sets: a set has lost the digit that they share, and is filled until it shows what is sought.
//!
//! Counting digits proves the same, but a player has to read that twice. Filling cells they know already.

use crate::board::{Candidate, Cell, CellSet, Digit, Digits};
use crate::logic::als::tell::{marks, none_is, set_noun};
use crate::logic::board::Board;
use crate::logic::colours::Colour;
use crate::logic::explanation::{sentences, unusual_sights};
use crate::step::phrases::{a, and, or};
use crate::step::{Frame, Phrase, Role, Text, say};

pub struct Case<'a, S> {
    board: &'a Board<'a, S>,
    /// The cells still to fill. They have as many digits left as they are.
    open: S,
    /// The digits that those have lost.
    lost: Digits,
    /// Those of them that other cells have taken.
    seen: Digits,
    sought: Digits,
    /// Where the digits that are sought have turned out to be.
    pub ends: Vec<Candidate>,
    /// The cells that it speaks of. It may end before it has reached them all.
    pub told: S,
    /// It ends in a naked set.
    pub is_counted: bool,
    pub frame: Frame,
}

impl<'a, S: CellSet> Case<'a, S> {
    pub fn new(board: &'a Board<S>, pattern: &Frame, set: S, shared: Digit, sought: Digits) -> Self {
        let frame = pattern.then(Text::default()).mark(Role::Off, marks(board, set, shared));
        let (lost, seen, ends) = (Digits::only(shared), Digits::NONE, Vec::new());
        Self { board, open: set, lost, seen, sought, ends, told: S::EMPTY, is_counted: false, frame }
    }

    /// The other set has the digit, in one of its `places`.
    pub fn taken(mut self, digit: Digit, places: S) -> Self {
        self.tell(say!("{}: {} is {}.", Colour(0).case(), or(places.iter()), digit));
        self.draw(Role::Assumed, marks(self.board, places, digit));
        self.told = places;
        self.see(digit, places);
        self
    }

    /// This set does without the digit.
    pub fn spared(mut self, digit: Digit) -> Self {
        let places = self.open & self.board.cells_with(digit);
        self.told = places;
        // With no other cell to fill, the second colour is not on the board.
        let case = if places == self.open { say!("case two").role(Role::Pivot) } else { Colour(1).case() };
        match self.single() {
            // With nothing to follow it, a case would look unfinished.
            Some(mark) if places.len() == 1 && self.sought == Digits::only(mark.digit) => {
                self.tell(say!("{}: {} itself is {}.", case, mark.cell, mark.digit));
            }
            Some(mark) if places.len() == 1 => self.tell(say!("{}: {} is {}.", case, mark.cell, mark.digit)),
            Some(mark) => self.tell(say!("{}: {}. So {} is {}.", case, none_is(places, digit), mark.cell, mark.digit)),
            None => self.tell(say!("{}: {}.", case, none_is(places, digit))),
        }
        self.go_on();
        self
    }

    fn left(&self, cell: Cell) -> Digits {
        self.board.candidates(cell) - self.lost
    }

    fn tell(&mut self, sentence: Text) {
        self.frame.text = sentences([std::mem::take(&mut self.frame.text), sentence]);
    }

    fn draw(&mut self, role: Role, marks: Vec<Candidate>) {
        self.frame = std::mem::take(&mut self.frame).mark(role, marks);
    }

    /// A cell with one digit left. Two with the same are an impossible case, and the count holds there too.
    fn single(&self) -> Option<Candidate> {
        let is_alone = |cell| self.open.without(cell).iter().all(|other| self.left(other) != self.left(cell));
        self.open.iter().filter(|&cell| is_alone(cell)).find_map(|cell| Some(cell.with(self.left(cell).single()?)))
    }

    /// Says what the cells lose to a digit that is in one of some `places`, and goes on.
    fn see(&mut self, digit: Digit, places: S) {
        let board = self.board;
        let lost = marks(board, self.open, digit);
        unusual_sights(board.rules, &marks(board, places, digit), &lost).for_each(|it| self.tell(it));
        self.draw(Role::Off, lost);
        self.seen.insert(digit);
        let seeing = S::from_cells(board.candidates_in(self.open, self.seen).map(|mark| mark.cell));
        // One cell at a time is enough, where that has a single digit left.
        let sentence = match self.single().map(|mark| mark.cell).or(seeing.single()) {
            Some(cell) if seeing.contains(cell) => {
                let seen = match board.candidates(cell) & self.seen {
                    seen if seen == Digits::only(digit) => say!("sees that {}", digit),
                    seen => say!("now sees {}", and(seen.iter().map(a))),
                };
                say!("{} {}, so it is {}.", cell, seen, or(self.left(cell)))
            }
            Some(cell) => say!("{} is {}.", cell, or(self.left(cell))),
            None if seeing.is_empty() || seeing == self.open => Text::default(),
            None => say!("That removes {} from {}.", and(board.digits_in(seeing) & self.seen), and(seeing.iter())),
        };
        self.tell(sentence);
        self.go_on();
    }

    /// Fills the single that has just been told, or else counts the rest.
    fn go_on(&mut self) {
        let Some(mark) = self.single() else { return self.count() };
        (self.open, self.lost) = (self.open.without(mark.cell), self.lost.with(mark.digit));
        self.told |= S::only(mark.cell);
        self.ends.extend(self.sought.contains(mark.digit).then_some(mark));
        self.draw(Role::On, vec![mark]);
        if !(self.sought - self.lost).is_empty() {
            self.see(mark.digit, S::only(mark.cell));
        }
    }

    /// Where singles stop, the cells are a naked set.
    fn count(&mut self) {
        let (board, open, sought) = (self.board, self.open, self.sought - self.lost);
        let left = board.digits_in(open) - self.lost;
        let house = board.houses_holding(open).next().map(|house| say!(" in {}", house)).unwrap_or_default();
        let text = "That makes a naked {}{}: {} now have only {}.";
        self.tell(say!(text, set_noun(open.len()), house, and(open.iter()), and(left)));
        for digit in sought {
            self.tell(match open & board.cells_with(digit) {
                places if places == open => say!("So one of them is {}.", digit),
                places => say!("The {}'s {} is in {}.", set_noun(open.len()), digit, or(places.iter())),
            });
        }
        self.ends.extend(board.candidates_in(open, sought));
        (self.told, self.is_counted) = (self.told | open, true);
    }
}
