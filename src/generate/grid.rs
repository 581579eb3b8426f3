//! Random full grids.

use std::sync::Arc;

use super::shuffle::Shuffle;
use crate::board::{Digit, House, Position, Rules};
use crate::budget::{Budget, Stopped};
use crate::random::Random;
use crate::search::{self, Grid};

/// `None` if the rules allow no grid.
pub fn random(rules: &Arc<Rules>, random: &mut Random, budget: &Budget) -> Result<Option<Grid>, Stopped> {
    if rules.is_classic() {
        // The three boxes of a diagonal never constrain each other, and any filling of them can be completed.
        let seeded = with_random_houses(rules, [18, 22, 26].map(House::new), random);
        return Ok(search::count(&seeded, 1, budget)?.first.map(|grid| Shuffle::random(random).grid(&grid)));
    }
    // A search that starts badly can take for ever, so it starts again, each time with a little more patience.
    let mut patience = one_descent(rules) * 2;
    loop {
        match attempt(rules, random, patience, budget)? {
            Some(outcome) => return Ok(outcome),
            None => patience += patience / 4,
        }
    }
}

/// About the work of filling the board with no backtracking.
pub fn one_descent(rules: &Rules) -> u64 {
    (rules.cell_count() * rules.cell_count() * rules.size() / 12) as u64
}

/// One search, which gives `None` if its patience runs out.
pub fn attempt(
    rules: &Arc<Rules>,
    random: &mut Random,
    patience: u64,
    budget: &Budget,
) -> Result<Option<Option<Grid>>, Stopped> {
    // Where any grid can be relabelled to match one house, fixing it loses nothing and shortens a proof of there being none.
    let centre = House::new(2 * rules.size() + rules.size() / 2);
    let seeded = with_random_houses(rules, rules.treats_digits_alike().then_some(centre), random);
    budget.at_most(patience, |budget| search::random_solution(&seeded, random, budget))
}

fn with_random_houses(rules: &Arc<Rules>, houses: impl IntoIterator<Item = House>, random: &mut Random) -> Position {
    let mut position = Position::empty(Arc::clone(rules));
    let mut digits: Vec<Digit> = rules.digits().iter().collect();
    for house in houses {
        random.shuffle(&mut digits);
        rules.cells_of(house).iter().zip(&digits).for_each(|(cell, &digit)| position.place(cell.with(digit)));
    }
    position
}
