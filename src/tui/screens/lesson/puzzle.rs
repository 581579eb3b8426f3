//! Making the whole puzzle that a lesson offers.

use super::LessonScreen;
use crate::budget::Budget;
use crate::game::Game;
use crate::generate::{self, Goal, Request, bank};
use crate::random::Random;
use crate::tui::context::Context;
use crate::tui::screens::{Play, make_game};

/// The work spent seeking a puzzle that one technique unlocks alone, before settling for one that uses it.
const PATIENCE: u64 = 40_000_000;

/// The game, and whether it is all that was asked for.
fn make(request: &Request, budget: &Budget) -> Result<(Game, bool), generate::Error> {
    if let Goal::Technique(technique) = request.goal {
        let soon = budget.at_most(PATIENCE, |budget| Ok(make_game(request, budget).ok()))?;
        if let Some(game) = soon.flatten() {
            return Ok((game, true));
        }
        if let Some(puzzle) = bank::puzzle_using(technique, Random::fresh_seed(), budget)? {
            return Ok((Game::new(puzzle), false));
        }
    }
    Ok((make_game(request, budget)?, true))
}

impl LessonScreen {
    pub(super) fn make_puzzle(&mut self, cx: &mut Context<Self>) {
        let request = self.lesson.puzzle();
        let work = move |budget: &Budget| make(&request, budget);
        self.making = Some(cx.spawn(u64::MAX, work, |screen, made, cx| {
            screen.making = None;
            match made {
                Ok((game, as_asked)) => {
                    cx.switch_to(Play::begin(game, cx.new_slot(), cx.settings()));
                    if !as_asked {
                        cx.toast("This puzzle uses the technique among others, some of which may be harder.");
                    }
                }
                Err(error) => cx.toast(format!("No puzzle was made: {error}.")),
            }
        }));
    }
}
