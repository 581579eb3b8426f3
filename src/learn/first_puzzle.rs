//! A beginner's first 9x9: more than half of it is given, and hidden singles finish it.

use crate::board::Position;
use crate::budget::Budget;
use crate::game::Game;
use crate::generate::{self, Goal, Request};
use crate::logic;
use crate::random::Random;
use crate::step::{Level, Technique, Techniques};

/// What it practises.
pub const TECHNIQUE: Technique = Technique::HiddenSingle;
/// About five minutes' work.
const MOST_EMPTY: usize = 30;

pub fn make(seed: u64, budget: &Budget) -> Result<Game, generate::Error> {
    let request = Request { goal: Goal::UpTo(TECHNIQUE), ..Request::new(Level::Easy) };
    let sparse = generate::puzzle(&request, seed, 0, budget)?;
    let mut givens: Vec<_> = logic::advance(&sparse, Techniques::SINGLES, budget)?.values().collect();
    // Some of its blanks stay blank, each with the one opposite.
    let (last, random) = (givens.len() - 1, &mut Random::new(seed));
    let mut blanks: Vec<usize> = (0..last / 2).filter(|&at| sparse.values().nth(at) == Some(None)).collect();
    random.shuffle(&mut blanks);
    for at in blanks.into_iter().take(MOST_EMPTY / 2) {
        (givens[at], givens[last - at]) = (None, None);
    }
    let puzzle = Position::new(sparse.rules().clone(), &givens).unwrap_or(sparse);
    Ok(Game::new(puzzle).with_level(Some(Level::Easy)))
}

pub fn is(game: &Game) -> bool {
    game.practises == Some(TECHNIQUE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_has_thirty_blanks_and_needs_no_naked_single() {
        let (budget, taught) = (&Budget::unlimited(), Techniques::only(Technique::FullHouse).with(TECHNIQUE));
        for seed in 0..10 {
            let game = make(seed, budget).unwrap();
            assert_eq!(game.sheet().empty_cells(), 30);
            assert!(logic::advance(game.start(), taught, budget).unwrap().is_solved());
        }
    }
}
