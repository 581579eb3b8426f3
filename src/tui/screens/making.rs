//! Waits for a puzzle that the course has asked for, or goes on with the one that is under way.

use crate::game::Game;
use crate::generate::Request;
use crate::learn::first_puzzle;
use crate::random::Random;
use crate::step::Technique;
use crate::store::Store;
use crate::tui::prelude::*;

pub struct Making {
    request: Request,
    practises: Option<Technique>,
    job: Option<Job>,
}

impl Making {
    pub fn new(request: Request, practises: Option<Technique>) -> Self {
        Self { request, practises, job: None }
    }

    fn start(&mut self, cx: &mut Context<Self>) {
        let (request, practises) = (self.request.clone(), self.practises);
        let work = move |budget: &Budget| match practises {
            Some(first_puzzle::TECHNIQUE) => first_puzzle::make(Random::fresh_seed(), budget),
            _ => Game::fresh(&request, budget),
        };
        self.job = Some(cx.spawn(u64::MAX, work, |screen, made, cx| match made {
            Ok(mut game) => {
                game.practises = screen.practises;
                cx.switch_to(Route::Play(game));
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
