//! What can be wrong with a sheet, and how to say so.

use super::Sheet;
use crate::board::{Candidate, Cell, Digit, House, Rules};
use crate::step::phrases::{a, and, number, within};
use crate::step::{Frame, Phrase, Role, Text, say};

/// A dead end that is plain to see, with no solving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contradiction {
    /// Two digits on the board cannot both stand.
    Clash(Candidate, Candidate),
    /// The cell has no candidate left.
    NoCandidate(Cell),
    /// The digit has no cell left in the house.
    NoPlace(House, Digit),
}

impl Sheet {
    /// The plainest contradiction, if there is one. Quick enough to ask after every key of a what-if.
    pub fn contradiction(&self) -> Option<Contradiction> {
        let rules = self.rules();
        let Some(position) = self.position() else {
            return rules.cells().find_map(|cell| {
                let held = cell.with(self[cell].value?);
                Some(Contradiction::Clash(held, self.blocker(held)?))
            });
        };
        let stuck = rules.cells().find(|&cell| position.value(cell).is_none() && position.candidates(cell).is_empty());
        stuck.map(Contradiction::NoCandidate).or_else(|| {
            rules.houses().find_map(|house| {
                let missing = rules.cells_of(house).iter().fold(rules.digits(), |missing, &cell| {
                    position.value(cell).map_or(missing - position.candidates(cell), |digit| missing.without(digit))
                });
                Some(Contradiction::NoPlace(house, missing.first()?))
            })
        })
    }
}

impl Contradiction {
    /// One sentence, with its place on the board in [`Role::Conflict`].
    pub fn frame(self, rules: &Rules) -> Frame {
        let role = Role::Conflict;
        match self {
            Self::Clash(first, second) => {
                let cells = [first.cell, second.cell];
                let holding = match first.digit == second.digit {
                    true => say!("both hold {}", a(first.digit)),
                    false => say!("they hold {} and {}", a(first.digit), a(second.digit)),
                };
                Frame::new(say!("{} clash: {}.", and(cells).role(role), holding)).mark(role, cells)
            }
            Self::NoCandidate(cell) => Frame::new(say!("No digit is left for {}.", cell.role(role))).mark(role, [cell]),
            Self::NoPlace(house, digit) => {
                let text = say!("There is no place left for {} {}.", a(digit), within(rules, house).role(role));
                Frame::new(text).mark(role, [house])
            }
        }
    }
}

/// Why the sheet no longer leads to a solution.
///
/// A puzzle with several solutions is never judged against one of them. There `wrong` and `struck` are empty, and
/// with no `clashing` cell either, the mistake is just that none of the solutions is left.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mistake {
    /// Entries that differ from the solution.
    pub wrong: Vec<Cell>,
    /// Empty cells whose true digit is struck out.
    pub struck: Vec<Cell>,
    /// Empty cells whose corner marks confine a digit to cells that it is not in.
    pub cornered: Vec<Cell>,
    /// Entries that clash, where there is no one solution to say which is wrong.
    pub clashing: Vec<Cell>,
    /// For [`Game::go_to`](super::Game::go_to): just before the first of these mistakes was made.
    /// `None` if they came with the puzzle; erasing the [`cells`](Self::cells) mends those.
    pub rewind_to: Option<usize>,
}

const CORNERS: &str = "Corner marks{} leave out the cell where their digit really goes.";

impl Mistake {
    pub fn cells(&self) -> Vec<Cell> {
        [&self.wrong[..], &self.struck, &self.cornered, &self.clashing].concat()
    }

    /// Says that something is wrong, and of what kind, but not where.
    pub fn summary(&self) -> Text {
        let count = |cells: &[Cell]| number(cells.len());
        self.describe([
            (&self.wrong, count(&self.wrong), "{} entry is wrong.", "{} entries are wrong."),
            (
                &self.struck,
                count(&self.struck),
                "{} cell has had its true digit struck out.",
                "{} cells have had their true digits struck out.",
            ),
            (&self.cornered, Text::default(), CORNERS, CORNERS),
            (&self.clashing, count(&self.clashing), "{} entry clashes with a given.", "{} entries clash."),
        ])
    }

    /// Says where, with the cells in [`Role::Conflict`]. It never gives away a true digit.
    pub fn frame(&self) -> Frame {
        let text = self.describe([
            (&self.wrong, names(&self.wrong), "The entry in {} is wrong.", "The entries in {} are wrong."),
            (
                &self.struck,
                names(&self.struck),
                "The true digit of {} has been struck out.",
                "The true digits of {} have been struck out.",
            ),
            (&self.cornered, say!(" in {}", names(&self.cornered)), CORNERS, CORNERS),
            (
                &self.clashing,
                names(&self.clashing),
                "The entry in {} clashes with a given.",
                "The entries in {} clash.",
            ),
        ]);
        Frame::new(text).mark(Role::Conflict, self.cells())
    }

    /// Each kind of mistake is its cells, the words for them, and a sentence for one and for many.
    fn describe(&self, kinds: [(&[Cell], Text, &'static str, &'static str); 4]) -> Text {
        if self.cells().is_empty() {
            return say!("This puzzle has several solutions, but none of them fits your entries and marks.");
        }
        let present = kinds.into_iter().filter(|(cells, ..)| !cells.is_empty());
        Text::join(present.map(|(cells, words, one, many)| say!(if cells.len() == 1 { one } else { many }, words)), " ")
    }
}

/// The board shows them all, so a long list is cut short.
fn names(cells: &[Cell]) -> Text {
    const MOST: usize = 6;
    let listed = if cells.len() > MOST { MOST - 1 } else { cells.len() };
    let others = (listed < cells.len()).then(|| say!("{} other cells", number(cells.len() - listed)));
    and(cells[..listed].iter().map(|cell| cell.role(Role::Conflict)).chain(others))
}
