//! Choosing a new game, and waiting for its puzzle.

mod choices;

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::Play;
use crate::budget::Budget;
use crate::game::Game;
use crate::generate::{self, Request};
use crate::random::Random;
use crate::store::{self, Settings};
use crate::tui::context::Context;
use crate::tui::keys::{KeyTable, bind};
use crate::tui::message::{Job, Mouse};
use crate::tui::screen::{Canvas, Screen};
use crate::tui::widgets::{self, Movement, Options, key_bar, paragraph, split_bottom};

const PROGRESS_TICK: Duration = Duration::from_millis(100);
const SPINNER_WIDTH: usize = 5;

/// A game of a puzzle that has never been seen before.
pub fn make_game(request: &Request, budget: &Budget) -> Result<Game, generate::Error> {
    Ok(Game::new(generate::puzzle(request, Random::fresh_seed(), 0, budget)?).with_level(Some(request.goal.level())))
}

pub struct NewGame {
    choice: store::NewGameChoice,
    options: Options<store::NewGameChoice>,
    making: Option<Job>,
    /// Moves the bar of a search that cannot tell how far it has come.
    ticks: usize,
    /// Why the choice cannot be made, or was not.
    refusal: Option<generate::Error>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Go(Movement),
    Step(isize),
    Start,
}

impl NewGame {
    pub fn new(settings: &Settings) -> Self {
        let choice = settings.new_game.clone();
        let refusal = choices::request(&choice).check().err();
        Self { choice, options: choices::options(), making: None, ticks: 0, refusal }
    }

    fn start(&mut self, cx: &mut Context<Self>) {
        cx.change_settings(|settings| settings.new_game = self.choice.clone());
        self.refusal = None;
        let request = choices::request(&self.choice);
        let make = move |budget: &Budget| make_game(&request, budget);
        self.making = Some(cx.spawn(u64::MAX, make, |screen, made, cx| {
            screen.making = None;
            match made {
                Ok(game) => cx.switch_to(Play::begin(game, cx.new_slot(), cx.settings())),
                Err(error) => screen.refusal = Some(error),
            }
        }));
    }
}

impl Screen for NewGame {
    type Action = Action;

    const KEYS: KeyTable<Action> = KeyTable {
        title: "New game",
        bindings: &[
            bind(Action::Go(Movement::Up), &["Up", "k"], "up", "Choose an option"),
            bind(Action::Go(Movement::Down), &["Down", "j"], "down", ""),
            bind(Action::Step(-1), &["Left", "h"], "previous", "Change it"),
            bind(Action::Step(1), &["Right", "l", "Space"], "next", ""),
            bind(Action::Start, &["Enter"], "start", "Start the game"),
        ],
    };

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            Action::Go(movement) => self.options.go(movement),
            Action::Step(by) => {
                self.options.step(&mut self.choice, by);
                self.refusal = choices::request(&self.choice).check().err();
            }
            Action::Start => self.start(cx),
        }
    }

    fn offers(&self, action: Action) -> bool {
        // A search that came to nothing may be luckier next time.
        let refused = self.refusal.as_ref().is_some_and(|refusal| *refusal != generate::Error::NotFound);
        self.making.is_none() && !(action == Action::Start && refused)
    }

    fn back(&mut self, cx: &mut Context<Self>) {
        if self.making.take().is_none() {
            cx.close();
        }
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        if let Some(by) = self.options.mouse(mouse).filter(|_| self.making.is_none()) {
            self.act(Action::Step(by), cx);
        }
    }

    fn bar(&self) -> Vec<Action> {
        vec![Action::Start, Action::Step(-1), Action::Step(1)]
    }

    fn next_tick(&self) -> Option<Duration> {
        self.making.as_ref().map(|_| PROGRESS_TICK)
    }

    fn tick(&mut self, cx: &mut Context<Self>) {
        self.ticks = cx.now().div_duration_f32(PROGRESS_TICK) as usize;
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let inside = widgets::panel("New game", 56, self.options.height() + 8, area, canvas);
        let (options, foot) = split_bottom(inside, 4);
        self.options.draw(&self.choice, options, canvas);
        let foot = split_bottom(foot, 3).1;
        match (self.making.as_ref().map(Job::progress), &self.refusal) {
            (Some(progress), _) => {
                let width = usize::from(foot.width).max(1);
                let lit = if progress > 0.0 {
                    0..(progress * width as f32) as usize
                } else {
                    self.ticks % width..self.ticks % width + SPINNER_WIDTH
                };
                let piece = |place| match lit.contains(&place) {
                    true => Span::styled(theme.glyph("━", "#"), theme.accent),
                    false => Span::styled(theme.glyph("─", "-"), theme.border),
                };
                let words = Line::styled("Making a puzzle... Esc cancels.", theme.accent);
                canvas.put(Paragraph::new(vec![words, (0..width).map(piece).collect()]), foot);
            }
            (None, Some(refusal)) => {
                canvas
                    .put(Paragraph::new(paragraph(&format!("No puzzle: {refusal}."), theme.warning, foot.width)), foot);
            }
            (None, None) => key_bar::row(Self::KEYS.button(Action::Start).as_slice(), split_bottom(foot, 1).1, canvas),
        }
    }
}
