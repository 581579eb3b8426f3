//! Picks sums: a clue by itself, and the rule of 45.

use super::{Builder, Refusal, Tool, toggle};
use crate::board::{Cell, ClueId, Equation, Part, Rules, Sum};
use crate::game;
use crate::step::{Premise, say};

fn sums_at(rules: &Rules, cell: Cell) -> impl Iterator<Item = ClueId> {
    rules.clues_of(cell).map(|(id, _)| id).filter(|&id| !rules.facts(id).sums.is_empty())
}

/// How many times the sum's houses count the cell.
fn weight(houses: &Equation, cell: Cell) -> i32 {
    houses.terms.iter().find(|term| term.0 == cell).map_or(0, |term| term.1)
}

fn houses_of(sum: &Sum) -> Sum {
    Sum(sum.0.iter().copied().filter(|(part, _)| matches!(part, Part::House(_))).collect())
}

impl Builder {
    fn no_sum_at(&self, cell: Cell) -> Refusal {
        self.refuse(say!("{} is in no cage or other clue that has a sum.", cell))
    }

    pub(super) fn pick_clues(&mut self, cells: &[Cell]) -> Result<(), Refusal> {
        let rules = self.position.rules();
        let mut clues: Vec<_> = cells.iter().flat_map(|&cell| rules.clues_of(cell)).map(|(id, _)| id).collect();
        clues.retain(|&id| rules.facts(id).is_more_than_pairs());
        if clues.is_empty() {
            return Err(self.no_sum_at(cells[0]));
        }
        clues.sort_unstable();
        clues.dedup();
        toggle(&mut self.draft.idea.premises, clues.into_iter().map(|id| Premise::of_clue(rules, id)).collect());
        Ok(())
    }

    /// Adds the house; the second time, takes it away from the others; then leaves it out.
    /// The cages that lie wholly in the houses are taken off without asking.
    pub(super) fn pick_house_to_add(&mut self, tool: Tool, cell: Cell) -> Result<(), Refusal> {
        let (rules, old) = (self.position.rules(), self.draft.sum.clone().unwrap_or(Sum(Vec::new())));
        let Some(&house) = rules.houses_of(cell).iter().find(|&&house| Tool::of_house(rules, house) == tool) else {
            return Err(self.refuse(say!("{} lies only in a row, a column and a box.", cell)));
        };
        let mut sum = houses_of(&old);
        let before = sum.0.extract_if(.., |(part, _)| *part == house.into()).last();
        let has_others = sum.0.iter().any(|&(_, times)| times > 0);
        match before {
            None => sum.0.push((house.into(), 1)),
            Some((part, 1)) if has_others => sum.0.push((part, -1)),
            Some(_) => {}
        }
        let houses = sum.equation(rules).unwrap_or_default();
        for (id, clue) in rules.clues() {
            let weights: Vec<i32> = clue.cells.iter().map(|&cell| weight(&houses, cell)).collect();
            if clue.cage_sum().is_some() && weights[0] != 0 && weights.iter().all(|&it| it == weights[0]) {
                sum.0.push((id.into(), -weights[0]));
            } else if weights.iter().any(|&it| it != 0) {
                sum.0.extend(old.0.iter().filter(|(part, _)| *part == id.into()));
            }
        }
        self.set_sum(sum);
        Ok(())
    }

    /// Takes the cell's cage off the houses, or puts it back.
    pub(super) fn pick_cage_to_take(&mut self, cell: Cell) -> Result<(), Refusal> {
        let rules = self.position.rules();
        let Some(mut sum) = self.draft.sum.clone() else {
            return Err(self.refuse(say!("Begin with a row, a column or a box.")));
        };
        let id = game::cage_at(rules, cell).map(|cage| cage.0).or(sums_at(rules, cell).next());
        let id = id.ok_or_else(|| self.no_sum_at(cell))?;
        if sum.0.extract_if(.., |(part, _)| *part == id.into()).count() == 0 {
            let houses = houses_of(&sum).equation(rules).unwrap_or_default();
            // Whichever way round cancels more cells.
            let counted: i32 =
                rules.facts(id).sums[0].terms.iter().map(|&(cell, own)| own * weight(&houses, cell)).sum();
            sum.0.push((id.into(), if counted < 0 { 1 } else { -1 }));
        }
        self.set_sum(sum);
        Ok(())
    }

    fn set_sum(&mut self, mut sum: Sum) {
        sum.0.sort_unstable();
        let old = std::mem::replace(&mut self.draft.sum, Some(sum).filter(|sum| !sum.0.is_empty())).map(Premise::Sum);
        self.draft.idea.premises.retain(|premise| Some(premise) != old.as_ref());
        self.draft.idea.premises.extend(self.draft.sum.clone().map(Premise::Sum));
    }
}
