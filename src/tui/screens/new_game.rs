//! Choosing a new game, and waiting for its puzzle.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::Play;
use crate::budget::Budget;
use crate::game::Game;
use crate::generate::{self, Request};
use crate::random::Random;
use crate::step::Level;
use crate::store::{self, Settings};
use crate::tui::context::Context;
use crate::tui::keys::{KeyTable, bind};
use crate::tui::message::{Job, Mouse};
use crate::tui::screen::{Canvas, Screen};
use crate::tui::widgets::{self, Movement, OptionRow, Options, cycle, key_bar, split_bottom};

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];
const PROGRESS_TICK: Duration = Duration::from_millis(100);

const ROWS: &[OptionRow<store::NewGame>] = &[OptionRow {
    label: "Level",
    show: |choice| choice.level.name().to_owned(),
    step: |choice, by| choice.level = cycle(&LEVELS, choice.level, by),
    help: |choice| match choice.level {
        Level::Easy => "Singles alone: a digit with one place left, or a cell with one digit.",
        Level::Medium => "Needs pencil marks, for patterns such as pointing and pairs.",
        Level::Hard => "Needs patterns that span the board, such as X-Wings and colour chains.",
        Level::Expert => "Needs chains, loops and almost locked sets.",
        Level::Extreme => "Needs forcing chains and nets.",
    },
}];

/// A game of a puzzle that has never been seen before.
pub fn make_game(request: &Request, budget: &Budget) -> Result<Game, generate::Error> {
    Ok(Game::new(generate::puzzle(request, Random::fresh_seed(), 0, budget)?).with_level(Some(request.goal.level())))
}

pub struct NewGame {
    choice: store::NewGame,
    options: Options<store::NewGame>,
    making: Option<Job>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Go(Movement),
    Step(isize),
    Start,
}

impl NewGame {
    pub fn new(settings: &Settings) -> Self {
        Self { choice: settings.new_game.clone(), options: Options::new(ROWS), making: None }
    }

    fn start(&mut self, cx: &mut Context<Self>) {
        cx.change_settings(|settings| settings.new_game = self.choice.clone());
        let request = Request::new(self.choice.level);
        let make = move |budget: &Budget| make_game(&request, budget);
        self.making = Some(cx.spawn(u64::MAX, make, |screen, made, cx| {
            screen.making = None;
            match made {
                Ok(game) => cx.switch_to(Play::begin(game, cx.new_slot(), cx.settings())),
                Err(error) => cx.toast(format!("No puzzle was made: {error}.")),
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
            bind(Action::Step(1), &["Right", "l"], "next", ""),
            bind(Action::Start, &["Enter"], "start", "Start the game"),
        ],
    };

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            _ if self.making.is_some() => {}
            Action::Go(movement) => self.options.go(movement),
            Action::Step(by) => self.options.step(&mut self.choice, by),
            Action::Start => self.start(cx),
        }
    }

    fn back(&mut self, cx: &mut Context<Self>) {
        if self.making.take().is_none() {
            cx.close();
        }
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        if let Some(by) = self.options.mouse(mouse) {
            self.act(Action::Step(by), cx);
        }
    }

    fn bar(&self) -> Vec<Action> {
        if self.making.is_some() { Vec::new() } else { vec![Action::Start, Action::Step(-1), Action::Step(1)] }
    }

    fn next_tick(&self) -> Option<Duration> {
        self.making.as_ref().map(|_| PROGRESS_TICK)
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let inside = widgets::panel("New game", 52, self.options.height() + 6, area, canvas);
        let (options, foot) = split_bottom(inside, 2);
        self.options.draw(&self.choice, options, canvas);
        let foot = split_bottom(foot, 1).1;
        match self.making.as_ref().map(Job::progress) {
            Some(progress) => {
                let done = if progress > 0.0 { format!(" {:.0}%", progress * 100.0) } else { String::new() };
                canvas.put(Span::styled(format!("Making a puzzle...{done}  Esc cancels."), canvas.theme.accent), foot);
            }
            None => key_bar::row(Self::KEYS.button(Action::Start).as_slice(), foot, canvas),
        }
    }
}
