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

/// Where singles stop, up to so many cells get a sentence each.
const MOST_TOLD_APART: usize = 3;

/// A digit that is in one of some cells, under the supposition.
#[derive(Clone, Copy)]
struct Taken<S> {
    digit: Digit,
    places: S,
}

impl<S: CellSet> Taken<S> {
    fn name(&self) -> Text {
        match self.places.single() {
            Some(cell) => say!("{}'s {}", cell, self.digit),
            None => say!("the {} in {}", self.digit, or(self.places.iter())),
        }
    }
}

pub struct Story<'a, S> {
    board: &'a Board<'a, S>,
    /// Blue, then orange.
    pub sets: [S; 2],
    /// The cells that it speaks of. Sights between the sets may end it before it has reached them all.
    pub told: S,
    /// The supposed mark first.
    taken: Vec<Taken<S>>,
    /// The mark that the sentence before has placed.
    latest: Option<Candidate>,
    /// The frame that is being written.
    frame: Frame,
    pub frames: Vec<Frame>,
    /// How much it asks of the reader beyond filling cells.
    effort: usize,
}

impl<'a, S: CellSet> Story<'a, S> {
    /// It starts from the set that leaves the least to hold in mind. Sets of two colours are announced by them.
    pub fn new(board: &'a Board<S>, [one, other]: [S; 2], x: Digit, tried: Candidate, is_coloured: bool) -> Self {
        let from = |sets: [S; 2]| {
            let frame = Frame::new(say!("Suppose {} is {}.", tried.cell, tried.digit)).mark(Role::Assumed, [tried]);
            let taken = vec![Taken { digit: tried.digit, places: S::only(tried.cell) }];
            let mut story =
                Self { board, sets, told: S::EMPTY, taken, latest: Some(tried), frame, frames: Vec::new(), effort: 0 };
            for (index, opening) in ["Take", "Then"].into_iter().enumerate() {
                let filled = S::from_cells(story.taken.iter().filter_map(|it| it.places.single()));
                if is_coloured {
                    story.tell(heading(board, opening, sets[index], Colour(index)));
                }
                let goes_on = story.fill(sets[index] - filled, x);
                story.turn_page();
                if !goes_on {
                    break;
                }
            }
            story
        };
        std::cmp::min_by_key(from([one, other]), from([other, one]), |story| {
            (story.told != one | other, story.effort, story.sets[0].len())
        })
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
            // The supposed digit was placed longest ago.
            let (tried, rest): (Vec<&Taken<S>>, Vec<_>) =
                causes.iter().partition(|it| it.places == self.taken[0].places);
            return and(rest.iter().map(|it| a(it.digit)).chain(tried.into_iter().map(Taken::name)));
        }
        let is_latest = |it: &&Taken<S>| self.latest.is_some_and(|mark| it.places.single() == Some(mark.cell));
        let (latest, earlier): (Vec<Taken<S>>, Vec<_>) = causes.iter().partition(is_latest);
        and(latest.iter().map(|it| say!("that {}", it.digit)).chain(earlier.iter().map(Taken::name)))
    }

    /// "r3c1 sees that 2, so it is 1."
    fn narrow(&mut self, cell: Cell) {
        let (board, left) = (self.board, self.left(S::only(cell)));
        let lost = Vec::from_iter((board.candidates(cell) - left).iter().map(|digit| cell.with(digit)));
        let causes = Vec::from_iter(lost.iter().filter_map(|&mark| self.cause(mark)));
        causes.iter().zip(&lost).for_each(|(&cause, &mark)| self.explain_sights(cause, &[mark]));
        let seen = self.name(&causes);
        self.tell(match (lost.is_empty(), left.is_empty()) {
            (true, _) => say!("{} is {}.", cell, or(left)),
            (_, true) => say!("Now {} sees {}, so it has no digit left.", cell, seen),
            _ => say!("{} sees {}, so it is {}.", cell, seen, or(left)),
        });
        self.draw(Role::Off, lost);
    }

    /// "r2c8 and r5c8 see that 1." for each digit that is lost, and then what is left.
    fn narrow_together(&mut self, open: S) {
        let left = self.left(open);
        for digit in self.board.digits_in(open) - left {
            let lost = marks(self.board, open, digit);
            let causes = Vec::from_iter(self.cause(lost[0]));
            causes.iter().for_each(|&cause| self.explain_sights(cause, &lost));
            let sees = if lost.len() == 1 { "sees" } else { "see" };
            self.tell(say!("{} {} {}.", and(lost.iter().map(|mark| mark.cell)), sees, self.name(&causes)));
            self.draw(Role::Off, lost);
        }
        self.tell(say!("That leaves only {} for {}.", and(left), and(open.iter())));
    }

    fn explain_sights(&mut self, cause: Taken<S>, lost: &[Candidate]) {
        let board = self.board;
        unusual_sights(board.rules, &marks(board, cause.places, cause.digit), lost).for_each(|it| self.tell(it));
    }

    fn take(&mut self, digit: Digit, places: S) {
        self.taken.push(Taken { digit, places });
        self.latest = places.single().map(|cell| cell.with(digit));
        self.draw(Role::On, self.latest);
    }

    /// The cell with the fewest digits left, and by choice one that sees the digit placed last.
    fn next(&self, open: S) -> Option<Cell> {
        let last = self.taken[self.taken.len() - 1];
        let follows = |cell: Cell| {
            self.board.candidates(cell).contains(last.digit) && self.cause(cell.with(last.digit)).is_some()
        };
        open.iter().min_by_key(|&cell| (self.left(S::only(cell)).len(), !follows(cell)))
    }

    /// Goes through a set until it has taken X. False if it cannot be filled at all.
    fn fill(&mut self, mut open: S, x: Digit) -> bool {
        while let Some(cell) = self.next(open) {
            let left = self.left(S::only(cell));
            if left.len() > 1 {
                return self.count(open, x);
            }
            self.told |= S::only(cell);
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
        if open.len() <= MOST_TOLD_APART {
            let mut cells = Vec::from_iter(open.iter());
            cells.sort_by_key(|&cell| self.left(S::only(cell)) == board.candidates(cell));
            cells.into_iter().for_each(|cell| self.narrow(cell));
        } else {
            self.narrow_together(open);
        }
        let (digits, count) = (number(left.len()), number(open.len()));
        (self.told, self.effort) = (self.told | open, self.effort + open.len());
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

/// "Take row 2, in blue." Its house is what makes a set one.
fn heading<S: CellSet>(board: &Board<S>, opening: &'static str, set: S, colour: Colour) -> Text {
    let text = match board.houses_holding(set).next().filter(|_| set.len() > 1) {
        Some(house) => say!("{} {}, in {}.", opening, house, colour.name()),
        None => say!("{} the {} cell.", opening, colour.name()),
    };
    text.role(colour.role())
}
