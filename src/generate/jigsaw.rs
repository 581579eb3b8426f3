//! Reshapes boxes into jigsaw regions.
//!
//! Most jigsaws have no grid at all. So two regions only ever trade cells that hold the same digit in a known grid,
//! which keeps that grid valid; between rounds of trading a new grid is sought, to open up new trades.

use std::sync::Arc;

use super::grid;
use crate::board::{Boxes, Digit, Position, Rule, Rules, Shape};
use crate::budget::{Budget, Stopped};
use crate::random::Random;
use crate::search::Grid;

const ROUNDS: usize = 5;

/// The largest board for a rule that [moves with the regions](moves_with_regions). At 6x6 about one jigsaw in forty
/// has a grid for disjoint groups, and above that none turns up.
pub const LARGEST_WITH_MOVING_HOUSES: usize = 6;

/// Whether the rule's houses depend on the regions, so that a trade does not keep the grid valid.
pub fn moves_with_regions(rule: Rule, size: usize) -> bool {
    let houses = |region: fn(usize, usize) -> usize| {
        rule.houses(size, &Vec::from_iter((0..size * size).map(|cell| region(cell, size) as u8)))
    };
    houses(|cell, size| cell / size) != houses(|cell, size| cell % size)
}

/// New rules that `solution`, as it is left, obeys. `None` if too many regions are still plain boxes, or if
/// no grid is found for them.
pub fn warp(
    rules: &Rules,
    solution: &mut Grid,
    random: &mut Random,
    budget: &Budget,
) -> Result<Option<Arc<Rules>>, Stopped> {
    let size = rules.size();
    let mut regions: Vec<u8> = rules.cells().map(|cell| rules.number(rules.box_of(cell)) as u8).collect();
    let build =
        |regions: &[u8]| Rules::new(Shape { boxes: Boxes::Jigsaw(regions.to_vec()), ..rules.shape().clone() }).ok();
    for round in 0..ROUNDS {
        if let Some(warped) = build(&regions).filter(|_| round > 0 && size <= 12) {
            let fresh = grid::attempt(&warped, random, grid::one_descent(rules) * 4, budget)?;
            *solution = fresh.flatten().unwrap_or_else(|| solution.clone());
        }
        budget.spend(grid::one_descent(rules))?;
        (0..rules.cell_count() * 40).for_each(|_| trade(size, &mut regions, solution, random));
    }
    let is_rectangle = |region: u8| {
        let cells = || (0..regions.len()).filter(|&cell| regions[cell] == region);
        let span =
            |of: &dyn Fn(usize) -> usize| cells().map(of).max().unwrap_or(0) - cells().map(of).min().unwrap_or(0) + 1;
        span(&|cell| cell / size) * span(&|cell| cell % size) == size
    };
    let plain = (0..size as u8).filter(|&region| is_rectangle(region)).count();
    let Some(warped) = build(&regions).filter(|_| plain <= (size / 3).max(2)) else { return Ok(None) };
    if Position::new(Arc::clone(&warped), &Vec::from_iter(solution.iter().copied().map(Some))).is_err() {
        let fresh = grid::attempt(&warped, random, grid::one_descent(rules) * 4, budget)?;
        let Some(fresh) = fresh.flatten() else { return Ok(None) };
        *solution = fresh;
    }
    Ok(Some(warped))
}

fn neighbours(size: usize, cell: usize) -> impl Iterator<Item = usize> {
    let (row, column) = (cell / size, cell % size);
    let moves = [
        (row > 0).then(|| cell - size),
        (row + 1 < size).then_some(cell + size),
        (column > 0).then(|| cell - 1),
        (column + 1 < size).then_some(cell + 1),
    ];
    moves.into_iter().flatten()
}

/// Moves a random cell into a region next to it, and passes the displaced digit on until it comes back.
fn trade(size: usize, regions: &mut [u8], solution: &[Digit], random: &mut Random) {
    const LONGEST_CYCLE: usize = 4;
    let mut cell = random.below(regions.len());
    let (home, digit) = (regions[cell], solution[cell]);
    let mut moved: Vec<(usize, u8)> = Vec::new();
    while moved.len() < LONGEST_CYCLE {
        let is_new =
            |&region: &u8| region != regions[cell] && (region == home || moved.iter().all(|&(_, left)| left != region));
        let options: Vec<u8> = neighbours(size, cell).map(|next| regions[next]).filter(is_new).collect();
        let Some(&target) = random.pick(&options) else { break };
        let displaced = (0..regions.len()).find(|&other| regions[other] == target && solution[other] == digit);
        moved.push((cell, std::mem::replace(&mut regions[cell], target)));
        match displaced {
            Some(displaced) => cell = displaced,
            None if moved.iter().all(|&(_, region)| is_connected(size, regions, region)) => return,
            None => break,
        }
    }
    moved.into_iter().for_each(|(cell, region)| regions[cell] = region);
}

fn is_connected(size: usize, regions: &[u8], region: u8) -> bool {
    let mut reached = Vec::from_iter(regions.iter().position(|&other| other == region));
    let mut next = 0;
    while let Some(&cell) = reached.get(next) {
        next += 1;
        for neighbour in neighbours(size, cell) {
            if regions[neighbour] == region && !reached.contains(&neighbour) {
                reached.push(neighbour);
            }
        }
    }
    reached.len() == size
}
