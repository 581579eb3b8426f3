//! The least and the most that some cells can make, given that those which see each other differ.

use super::{Cell, CellSet, Digit, Digits, Equation, Narrow, Rules};

/// Cells whose digits all differ, and how many times an equation counts them. A cell may be in several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Batch {
    pub cells: Narrow,
    pub times: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extreme {
    Least,
    Most,
}

impl Extreme {
    pub const BOTH: [Self; 2] = [Self::Least, Self::Most];

    /// The one that cells must take, when they are counted so many times, for a sum to take this one.
    #[must_use]
    pub fn times(self, times: i32) -> Self {
        if (self == Self::Least) == (times > 0) { Self::Least } else { Self::Most }
    }

    /// The digits that make it, for cells that all differ. `None` if they cannot each have one.
    pub fn digits(self, cells: Narrow, marks: &dyn Fn(Cell) -> Digits) -> Option<Digits> {
        let mut own = [Digits::NONE; 9];
        own.iter_mut().zip(cells.iter()).for_each(|(own, cell)| *own = marks(cell));
        let (own, mut held, mut taken) = (own.get(..cells.len())?, [None; 9], Digits::NONE);
        // A digit that finds a cell never has to give it up to a later one, so the best are simply tried first.
        for index in 0..9 {
            let digit = Digit::from_index(if self == Self::Least { index } else { 8 - index });
            if taken.len() < own.len() && seat(digit, own, &mut held, &mut 0) {
                taken.insert(digit);
            }
        }
        (taken.len() == own.len()).then_some(taken)
    }
}

/// Finds the digit a cell, moving others along if need be. `asked` has a bit for each cell that has been tried.
fn seat(digit: Digit, marks: &[Digits], held: &mut [Option<Digit>; 9], asked: &mut u16) -> bool {
    (0..marks.len()).any(|place| {
        let is_new = marks[place].contains(digit) && *asked & 1 << place == 0;
        *asked |= u16::from(is_new) << place;
        let is_free = is_new && held[place].is_none_or(|other| seat(other, marks, held, asked));
        held[place] = if is_free { Some(digit) } else { held[place] };
        is_free
    })
}

impl Equation {
    /// Its terms as few batches, on a board up to 9x9. Those of a cell that counts twice overlap.
    pub fn batches(&self, rules: &Rules) -> Vec<Batch> {
        let (masks, mut batches) = (Narrow::masks(rules), Vec::<Batch>::new());
        for sign in [1, -1] {
            let mut counted = 0;
            while let Some(level) = self.terms.iter().map(|term| term.1 * sign).filter(|&it| it > counted).min() {
                let mut left = Narrow::from_cells(self.terms.iter().filter(|it| it.1 * sign >= level).map(|it| it.0));
                while !left.is_empty() {
                    let in_house = rules.houses().map(|house| masks.house(house) & left).max_by_key(|it| it.len());
                    let joins =
                        |cells: Narrow, cell| if cells.is_subset(masks.peers(cell)) { cells.with(cell) } else { cells };
                    let (cells, times) = (left.iter().fold(in_house.unwrap_or(left), joins), (level - counted) * sign);
                    match batches.iter_mut().find(|batch| batch.cells == cells) {
                        Some(batch) => batch.times += times,
                        None => batches.push(Batch { cells, times }),
                    }
                    left -= cells;
                }
                counted = level;
            }
        }
        batches
    }
}

impl Batch {
    /// What it adds to a sum that is at that extreme.
    pub fn share(self, extreme: Extreme, marks: &dyn Fn(Cell) -> Digits) -> Option<i32> {
        Some(self.times * extreme.times(self.times).digits(self.cells, marks)?.sum() as i32)
    }

    /// How far the total is from an extreme of them all. It is below 0, or `None`, if the total cannot be made.
    pub fn spare(all: &[Self], total: i32, extreme: Extreme, marks: &dyn Fn(Cell) -> Digits) -> Option<i32> {
        let made: i32 = all.iter().map(|batch| batch.share(extreme, marks)).sum::<Option<_>>()?;
        Some(if extreme == Extreme::Least { total - made } else { made - total })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn the_extremes_are_those_of_every_way_to_deal_the_digits() {
        let (mut random, cells) = (Random::new(1), Narrow::from_cells((0..4).map(Cell::new)));
        for _ in 0..2000 {
            let marks = [(); 4].map(|()| Digits::from_bits((random.below(512) & random.below(512)) as u32));
            let deal = |sets: Vec<Digits>, own: &Digits| {
                sets.iter().flat_map(|&set| (*own - set).iter().map(move |digit| set.with(digit))).collect()
            };
            let sums = Vec::from_iter(marks.iter().fold(vec![Digits::NONE], deal).into_iter().map(Digits::sum));
            let found = Extreme::BOTH.map(|it| it.digits(cells, &|cell| marks[cell.index()]).map(Digits::sum));
            assert_eq!(found, [sums.iter().min().copied(), sums.iter().max().copied()], "{marks:?}");
        }
    }

    #[test]
    fn batches_add_up_to_their_equation() {
        let terms = Vec::from_iter(
            [(0, 2), (1, 1), (10, 1), (40, -1), (44, -10), (80, 1)].map(|(at, times)| (Cell::new(at), times)),
        );
        let (equation, rules) = (Equation { terms, total: 0 }, Rules::classic());
        let batches = equation.batches(&rules);
        let add =
            |sum: Equation, it: &Batch| sum.plus(&Equation::adding(&Vec::from_iter(it.cells.iter()), 0), it.times);
        assert_eq!(batches.iter().fold(Equation::default(), add), equation);
        assert_eq!(batches.iter().map(|batch| batch.cells.len()).collect::<Vec<_>>(), [3, 1, 1, 2, 1]);
    }
}
