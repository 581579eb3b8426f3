//! Waits for a puzzle that the course has asked for, or goes on with the one that is under way.

use crate::budget::Budget;
use crate::game::Game;
use crate::generate::{self, Goal, Request, bank};
use crate::random::Random;
use crate::step::Technique;
use crate::store::Store;
use crate::tui::prelude::*;
use crate::tui::widgets;

/// The work spent seeking a puzzle that one technique unlocks alone, before settling for one that uses it.
const PATIENCE: u64 = 40_000_000;

pub struct Making {
    request: Request,
    practises: Option<Technique>,
    job: Option<Job>,
}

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

impl Making {
    pub fn new(request: Request, practises: Option<Technique>) -> Self {
        Self { request, practises, job: None }
    }

    fn start(&mut self, cx: &mut Context<Self>) {
        let request = self.request.clone();
        let work = move |budget: &Budget| make(&request, budget);
        self.job = Some(cx.spawn(u64::MAX, work, |screen, made, cx| match made {
            Ok((mut game, as_asked)) => {
                game.practises = screen.practises;
                cx.switch_to(Route::Play(game));
                if !as_asked {
                    cx.toast("This puzzle uses the technique among others, some of which may be harder.");
                }
            }
            Err(error) => {
                cx.close();
                cx.toast(format!("No puzzle was made: {error}."));
            }
        }));
    }
}

impl Screen for Making {
    const DIALOG: bool = true;
    const KEYS: &Layer = layers::MAKING;

    fn act(&mut self, _: Command, cx: &mut Context<Self>) {
        cx.close();
    }

    fn bar(&self) -> Vec<Button> {
        Vec::new()
    }

    fn shown(&mut self, cx: &mut Context<Self>) {
        let Some(technique) = self.practises else { return self.start(cx) };
        let under_way = move |store: &Store| {
            let begun = store.list().ok()?.games.into_iter().find(|it| !it.solved && it.practises == Some(technique));
            store.resume(&begun?.id).ok()
        };
        cx.ask_store(under_way, |screen, opened, cx| match opened {
            Some(opened) => cx.switch_to(Route::Resume(opened)),
            None => screen.start(cx),
        });
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let words = canvas.keys.fill("One that needs a rare technique can take a moment to find. {back} cancels.");
        widgets::write(&words, canvas.theme.text, widgets::panel("Making a puzzle", 44, 7, area, canvas), canvas);
    }
}
