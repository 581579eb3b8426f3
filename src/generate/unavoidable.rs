//! Unavoidable sets: cells of a grid whose digits can be moved about, so that a puzzle needs a given in each.

use crate::board::{CellSet, Digit, Narrow, Rules};

/// Some of a classic grid's sets. They show that a given is needed far sooner than a search does.
#[derive(Default)]
pub struct Unavoidable(Vec<Narrow>);

impl Unavoidable {
    /// Those in which two digits can be swapped.
    pub fn of_pairs(rules: &Rules, grid: &[Digit]) -> Self {
        let (masks, mut places, mut sets) = (Narrow::masks(rules), [Narrow::EMPTY; 9], Vec::with_capacity(96));
        rules.cells().zip(grid).for_each(|(cell, digit)| places[digit.index()] |= Narrow::only(cell));
        for (index, &first) in places.iter().enumerate() {
            for &second in &places[..index] {
                let mut left = first | second;
                while let Some(start) = left.first() {
                    let (mut set, mut new) = (Narrow::EMPTY, Narrow::only(start));
                    while !new.is_empty() {
                        set |= new;
                        new = masks.seen_by_any(new) & (left - set);
                    }
                    left -= set;
                    sets.push(set);
                }
            }
        }
        Self(sets)
    }

    /// Adds the cells in which another solution differs.
    pub fn learn(&mut self, rules: &Rules, grid: &[Digit], other: &[Digit]) {
        self.0.push(Narrow::from_cells(rules.cells().filter(|cell| grid[cell.index()] != other[cell.index()])));
    }

    pub fn is_any_missed_by(&self, givens: Narrow) -> bool {
        self.0.iter().any(|set| !set.meets(givens))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Position;
    use crate::budget::Budget;
    use crate::generate::grid;
    use crate::random::Random;
    use crate::search;

    #[test]
    fn a_grid_without_one_of_its_sets_has_several_solutions() {
        let (rules, budget) = (Rules::classic(), Budget::unlimited());
        let grid = grid::random(&rules, &mut Random::new(1), &budget).unwrap().unwrap();
        let sets = Unavoidable::of_pairs(&rules, &grid).0;
        assert!(sets.iter().any(|set| set.len() == 4));
        for set in sets {
            let givens: Vec<_> = rules.cells().map(|it| Some(grid[it.index()]).filter(|_| !set.contains(it))).collect();
            let puzzle = Position::new(rules.clone(), &givens).unwrap();
            assert_eq!(search::count(&puzzle, 2, &budget).unwrap().count, 2);
        }
    }
}
