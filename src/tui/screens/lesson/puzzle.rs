//! Making the whole puzzle that a lesson offers.

use super::LessonScreen;
use crate::budget::Budget;
use crate::game::Game;
use crate::generate::{self, Goal, Request, bank};
use crate::random::Random;
use crate::tui::prelude::*;
use crate::tui::widgets;

/// The work spent seeking a puzzle that one technique unlocks alone, before settling for one that uses it.
const PATIENCE: u64 = 40_000_000;

/// The game, and whether it is all that was asked for.
fn make(request: &Request, budget: &Budget) -> Result<(Game, bool), generate::Error> {
    if let Goal::Technique(technique) = request.goal {
        let soon = budget.at_most(PATIENCE, |budget| Ok(Game::fresh(request, budget).ok()))?;
        if let Some(game) = soon.flatten() {
            return Ok((game, true));
        }
        if let Some(puzzle) = bank::puzzle_using(technique, Random::fresh_seed(), budget)? {
            return Ok((Game::new(puzzle), false));
        }
    }
    Ok((Game::fresh(request, budget)?, true))
}

pub fn start(request: Request, cx: &mut Context<LessonScreen>) -> Job {
    let work = move |budget: &Budget| make(&request, budget);
    cx.spawn(u64::MAX, work, |screen, made, cx| {
        screen.making = None;
        match made {
            Ok((game, as_asked)) => {
                cx.switch_to(Route::Play(game));
                if !as_asked {
                    cx.toast("This puzzle uses the technique among others, some of which may be harder.");
                }
            }
            Err(error) => cx.toast(format!("No puzzle was made: {error}.")),
        }
    })
}

pub fn draw(area: Rect, canvas: &mut Canvas) {
    let words = canvas.keys.fill("Puzzles that need a rare technique can take a long time to find. {back} cancels.");
    widgets::write(&words, canvas.theme.text, widgets::panel("Making a puzzle", 44, 7, area, canvas), canvas);
}
