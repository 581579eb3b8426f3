//! Where a sheet departs from the solution, and how to say so.

use crate::board::Cell;
use crate::step::phrases::{and, number};
use crate::step::{Frame, Phrase, Role, Text, say};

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
    /// The first cells of the cages whose true combination is struck out.
    pub cages: Vec<Cell>,
    /// Entries that clash, where there is no one solution to say which is wrong.
    pub clashing: Vec<Cell>,
    /// For [`Game::go_to`](super::Game::go_to): just before the first of these mistakes was made.
    /// `None` if they came with the puzzle; erasing the [`cells`](Self::cells) mends those.
    pub rewind_to: Option<usize>,
    /// Only the setter's solution says so, and that can be stale.
    pub by_setter: bool,
}

const CORNERS: &str = "Corner marks{} leave out the cell where their digit really goes.";

impl Mistake {
    pub fn cells(&self) -> Vec<Cell> {
        [&self.wrong[..], &self.struck, &self.cornered, &self.cages, &self.clashing].concat()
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
            (
                &self.cages,
                count(&self.cages),
                "{} cage has had its true combination struck out.",
                "{} cages have had their true combinations struck out.",
            ),
            (&self.clashing, count(&self.clashing), "{} entry clashes with what is given.", "{} entries clash."),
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
                &self.cages,
                names(&self.cages),
                "The true combination of the cage at {} has been struck out.",
                "The true combinations of the cages at {} have been struck out.",
            ),
            (
                &self.clashing,
                names(&self.clashing),
                "The entry in {} clashes with what is given.",
                "The entries in {} clash.",
            ),
        ]);
        Frame::new(text).mark(Role::Conflict, self.cells())
    }

    /// Each kind of mistake is its cells, the words for them, and a sentence for one and for many.
    fn describe(&self, kinds: [(&[Cell], Text, &'static str, &'static str); 5]) -> Text {
        if self.cells().is_empty() {
            return say!("The rules in use allow several solutions, but none of them fits your entries and marks.");
        }
        let present = kinds.into_iter().filter(|(cells, ..)| !cells.is_empty());
        let sentences = present.map(|(cells, words, one, many)| say!(if cells.len() == 1 { one } else { many }, words));
        Text::join(sentences.chain(self.by_setter.then(|| say!("That goes by the setter's solution."))), " ")
    }
}

/// The board shows them all, so a long list is cut short.
fn names(cells: &[Cell]) -> Text {
    const MOST: usize = 6;
    let listed = if cells.len() > MOST { MOST - 1 } else { cells.len() };
    let others = (listed < cells.len()).then(|| say!("{} other cells", number(cells.len() - listed)));
    and(cells[..listed].iter().map(|cell| cell.role(Role::Conflict)).chain(others))
}
