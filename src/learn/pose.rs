//! Fits a drill to a rung of the ramp: what is shown, what is kept back, and whether the technique is there at all.

use super::drill::{Drill, with_special_cases};
use super::near_miss::NearMiss;
use super::ramp::Rung;
use crate::board::Position;
use crate::budget::{Budget, Stopped};
use crate::generate::bank;
use crate::logic;
use crate::random::Random;
use crate::step::{DRILLED, Technique};

/// Among near misses, one position in so many has nothing else.
const ODDS_OF_NONE: usize = 3;
/// How many banked positions are tried for one that suits.
const TRIES: usize = 40;
/// For finding a near miss. After that, the position has a true instance.
const WORK_ON_A_NEAR_MISS: u64 = 20_000_000;

impl Drill {
    /// `rung` is `None` for a drill that is off the ramp, and so unaided.
    pub fn posed(mut self, rung: Option<Rung>, random: &mut Random, budget: &Budget) -> Result<Self, Stopped> {
        let Some(technique) = self.technique() else { return Ok(self) };
        self.rung = rung;
        if !technique.needs_marks() || rung == Some(Rung::NoMarks) {
            // What was struck out cannot be seen without marks, so the instance must not rest on it.
            let others = (0..TRIES).filter_map(|_| bank::position(technique, random.next_u64(), 0));
            let mut bare = [self.position.clone()].into_iter().chain(others).map(|position| position.unmarked());
            if let Some(position) = bare.find(|position| bank::is_drill(position, technique)) {
                (self.position, self.shows_marks) = (position, false);
            }
        }
        if rung.is_some_and(Rung::is_helped) {
            self.given = self.model_answer(budget)?.map(Box::new);
        } else if rung == Some(Rung::NearMisses)
            && random.below(ODDS_OF_NONE) == 0
            && let Some(miss) = only_a_near_miss(technique, random, budget)?
        {
            (self.position, self.near_miss) = (miss.position.clone(), Some(Box::new(miss)));
        }
        Ok(self)
    }
}

/// A near miss on a board that has no true instance.
fn only_a_near_miss(technique: Technique, random: &mut Random, budget: &Budget) -> Result<Option<NearMiss>, Stopped> {
    let search = |budget: &Budget| {
        let has_none =
            |position: &Position| Ok(logic::next_technique(position, with_special_cases(technique), budget)?.is_none());
        // The boards of slightly harder techniques look much like its own.
        let harder: Vec<Technique> = DRILLED.iter().filter(|&other| other > technique).skip(1).take(8).collect();
        for turn in 0..TRIES {
            let spoils = turn % 2 == 0;
            let source = random.pick(&harder).copied().filter(|_| !spoils).unwrap_or(technique);
            let Some(board) = bank::position(source, random.next_u64(), 0) else { continue };
            let miss = match spoils {
                true => NearMiss::by_spoiling(&board, technique, budget)?,
                false if has_none(&board)? => NearMiss::lying_in(&board, technique, random, budget)?,
                false => None,
            };
            if let Some(miss) = miss
                && has_none(&miss.position)?
            {
                return Ok(Some(miss));
            }
        }
        Ok(None)
    };
    Ok(budget.at_most(WORK_ON_A_NEAR_MISS, search)?.flatten())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::step::{Level, Techniques};

    #[test]
    fn every_ramp_with_near_misses_has_a_board_with_nothing_else() {
        let budget = &Budget::unlimited();
        let mut lacking = Vec::new();
        for technique in DRILLED.iter().filter(|&it| Rung::all_of(it).contains(&Rung::NearMisses)) {
            match only_a_near_miss(technique, &mut Random::new(1), budget).unwrap() {
                Some(miss) => {
                    assert_eq!(logic::all_steps(&miss.position, Techniques::only(technique), budget), Ok(vec![]))
                }
                None => lacking.push(technique),
            }
        }
        assert_eq!(lacking, []);
    }

    #[test]
    fn without_marks_the_instance_follows_from_the_filled_cells() {
        let (budget, random) = (&Budget::unlimited(), &mut Random::new(1));
        for technique in Techniques::up_to(Level::Medium).iter() {
            let top = Rung::all_of(technique).pop().filter(|&rung| rung == Rung::NoMarks);
            for index in 0..10 {
                let drill = Drill::named(technique, 1, index).unwrap().posed(top, random, budget).unwrap();
                assert_eq!(drill.shows_marks, top.is_none() && technique.needs_marks(), "{technique:?}");
                assert!(drill.shows_marks || drill.position.struck_out().is_empty());
                assert!(drill.model_answer(budget).unwrap().is_some());
            }
        }
    }
}
