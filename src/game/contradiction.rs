//! What is plainly wrong with a sheet, and how to say so.

use super::{Sheet, clues};
use crate::board::{Candidate, Cell, Clue, ClueId, Digit, House, Position, Rules, Site};
use crate::budget::Budget;
use crate::proof;
use crate::step::phrases::{self, a, and, clash_reason, number, within};
use crate::step::{Frame, Phrase, Premise, Role, Text, say};

/// For one clue. A sum that takes longer to refute is not plain to see.
const WORK_ON_A_SUM: u64 = 5_000;

/// A dead end that is plain to see, with no solving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contradiction {
    /// Two digits on the board cannot both stand.
    Clash(Candidate, Candidate),
    /// A digit that its cell's mark bars, as an even square does an odd one.
    Barred(Candidate),
    /// The digits in a clue put its sum out of reach.
    MissedSum(MissedSum),
    /// The same for a clue that is not one plain sum.
    Broken(ClueId),
    /// The candidates, or the combinations that are not struck out, cannot make the clue's sum.
    NoCombination(ClueId),
    /// The cell has no candidate left.
    NoCandidate(Cell),
    /// The digit has no cell left in the house.
    NoPlace(House, Digit),
}

/// An arrow's circle is not among the cells that are added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MissedSum {
    clue: ClueId,
    made: usize,
    empty: usize,
    /// `None` while an arrow's circle is empty.
    wanted: Option<usize>,
}

impl Sheet {
    /// What the cell's digit clashes with.
    pub fn clash_at(&self, cell: Cell) -> Option<Contradiction> {
        let (rules, held, value) = (self.rules(), cell.with(self[cell].value?), |cell: Cell| self[cell].value);
        if !rules.admitted(cell).contains(held.digit) {
            return Some(Contradiction::Barred(held));
        }
        if let Some(other) = self.blocker(held) {
            return Some(Contradiction::Clash(held, other));
        }
        let (id, clue) = rules.clues_of(cell).find(|&(id, _)| clues::is_broken(rules, id, value))?;
        let (added, wanted) = match &rules.facts(id).sums[..] {
            [_] if clue.rule.site == Site::Arrow => (clue.parts().1, value(clue.head()).map(Digit::value)),
            [sum] if sum.is_plain() && sum.terms.len() == clue.cells.len() => {
                (&clue.cells[..], sum.total.try_into().ok())
            }
            _ => return Some(Contradiction::Broken(id)),
        };
        let digits = added.iter().filter_map(|&cell| value(cell)).map(Digit::value);
        let empty = added.len() - digits.clone().count();
        Some(Contradiction::MissedSum(MissedSum { clue: id, made: digits.sum(), empty, wanted }))
    }

    pub fn first_clash(&self) -> Option<Contradiction> {
        self.rules().cells().find_map(|cell| self.clash_at(cell))
    }

    /// The plainest contradiction, if there is one. Quick enough to ask after every key of a what-if.
    pub fn contradiction(&self) -> Option<Contradiction> {
        self.first_clash().or_else(|| {
            let position = self.position()?;
            self.dead_end(&position).or_else(|| self.sum_out_of_reach(&position))
        })
    }

    fn sum_out_of_reach(&self, position: &Position) -> Option<Contradiction> {
        let is_lost = |&(id, clue): &(ClueId, &Clue)| {
            let (sum, budget) = ([Premise::of_clue(self.rules(), id)], Budget::new(WORK_ON_A_SUM));
            let is_open = clue.cells.iter().any(|&cell| self[cell].value.is_none());
            is_open && clue.cage_sum().is_some() && self.combinations(id).iter().all(|it| it.struck || !it.fits)
                || self.rules().facts(id).is_more_than_pairs()
                    && proof::counterexample(position, &sum, None, &[], &budget) == Ok(None)
        };
        self.rules().clues().find(is_lost).map(|(id, _)| Contradiction::NoCombination(id))
    }

    fn dead_end(&self, position: &Position) -> Option<Contradiction> {
        let rules = self.rules();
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

impl MissedSum {
    /// What follows the clue's name.
    fn words(self, size: usize) -> Text {
        let Self { made, empty, wanted, .. } = self;
        let cells = if empty == 1 { say!("its last cell") } else { say!("its other {} cells", number(empty)) };
        let so_far = made.to_string();
        match wanted {
            Some(wanted) if empty == 0 => say!("adds up to {}, not {}", so_far, wanted.to_string()),
            None if empty == 0 => say!("adds up to {}, which its circle cannot hold", so_far),
            None => say!("has {} already, and with {} that is too much for its circle", so_far, cells),
            Some(wanted) if made >= wanted => say!("has {} already, which leaves nothing for {}", so_far, cells),
            Some(wanted) => {
                let repeat = if (empty..=empty * size).contains(&(wanted - made)) { " without a repeat" } else { "" };
                say!("still needs {}, which {} cannot make{}", (wanted - made).to_string(), cells, repeat)
            }
        }
    }
}

impl Contradiction {
    /// One sentence, with its place on the board in [`Role::Conflict`].
    pub fn frame(self, rules: &Rules) -> Frame {
        let role = Role::Conflict;
        let about = |id, words: Text| {
            let clue = rules.clue(id);
            Frame::new(say!("{} {}.", phrases::clue(clue).role(role), words)).mark(role, clue.cells.iter().copied())
        };
        match self {
            Self::Clash(first, second) => {
                let cells = [first.cell, second.cell];
                let holding = match first.digit == second.digit {
                    true => say!("both hold {}", a(first.digit)),
                    false => say!("they hold {} and {}", a(first.digit), a(second.digit)),
                };
                let but = match rules.clash_house(first, second).is_none() && rules.cause(first, second).is_some() {
                    true => say!(", but {}", clash_reason(rules, first, second)),
                    false => Text::default(),
                };
                Frame::new(say!("{} clash: {}{}.", and(cells).role(role), holding, but)).mark(role, cells)
            }
            Self::Barred(held @ Candidate { cell, digit }) => {
                let marked = rules.barring_mark(held).unwrap_or_default();
                Frame::new(say!("{} holds {}, but it must be {}.", cell.role(role), a(digit), marked))
                    .mark(role, [cell])
            }
            Self::MissedSum(missed) => about(missed.clue, missed.words(rules.size())),
            Self::Broken(id) => {
                let demand = phrases::demand(rules, rules.clue(id), phrases::clue(rules.clue(id)).role(role));
                Frame::new(say!("{}, but its entries do not allow that.", demand))
                    .mark(role, rules.clue(id).cells.iter().copied())
            }
            Self::NoCombination(id) if rules.facts(id).sums.len() != 1 => {
                about(id, say!("has no way left to be filled"))
            }
            Self::NoCombination(id) => about(id, say!("has no way left to make its sum")),
            Self::NoCandidate(cell) => Frame::new(say!("No digit is left for {}.", cell.role(role))).mark(role, [cell]),
            Self::NoPlace(house, digit) => {
                let text = say!("There is no place left for {} {}.", a(digit), within(rules, house).role(role));
                Frame::new(text).mark(role, [house])
            }
        }
    }
}
