//! Choosing a new game, and waiting for its puzzle.

mod choices;

use crate::game::Game;
use crate::generate;
use crate::store::{self, Settings};
use crate::tui::prelude::*;
use crate::tui::widgets::{Options, key_bar};

const SPINNER_WIDTH: usize = 5;

pub struct NewGame {
    choice: store::NewGameChoice,
    options: Options<store::NewGameChoice>,
    /// Only the level, the kind and the size are on show.
    is_folded: bool,
    making: Option<Job>,
    /// Moves the bar of a search that cannot tell how far it has come.
    ticks: usize,
    /// Why the choice cannot be made, or was not.
    refusal: Option<generate::Error>,
}

impl NewGame {
    pub fn new(settings: &Settings) -> Self {
        let choice = settings.new_game.clone();
        let refusal = choices::request(&choice).check().err();
        Self { choice, options: choices::main_options(), is_folded: true, making: None, ticks: 0, refusal }
    }

    fn fold(&mut self) {
        let main = choices::main_options();
        self.is_folded ^= true;
        if self.is_folded {
            self.options = main;
        } else {
            self.options = choices::all_options();
            self.options.choose(main.rows().len());
        }
    }

    fn buttons(&self) -> Vec<Button> {
        buttons![Accept = "start", NextGroup = if self.is_folded { "more options" } else { "fewer options" }]
    }

    fn start(&mut self, cx: &mut Context<Self>) {
        cx.change_settings(|settings| settings.new_game = self.choice.clone());
        self.refusal = None;
        let request = choices::request(&self.choice);
        let make = move |budget: &Budget| Game::fresh(&request, budget);
        self.making = Some(cx.spawn(u64::MAX, make, |screen, made, cx| {
            screen.making = None;
            match made {
                Ok(game) => cx.switch_to(Route::Play(game)),
                Err(error) => screen.refusal = Some(error),
            }
        }));
    }
}

impl Screen for NewGame {
    const KEYS: &Layer = layers::NEW_GAME;

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        match command {
            Command::Accept => return self.start(cx),
            Command::NextGroup => self.fold(),
            _ => self.options.act(command, &mut self.choice),
        }
        self.refusal = choices::request(&self.choice).check().err();
    }

    fn offers(&self, command: Command) -> bool {
        // A search that came to nothing may be luckier next time.
        let refused = self.refusal.as_ref().is_some_and(|refusal| *refusal != generate::Error::NotFound);
        self.making.is_none() && !(command == Command::Accept && refused)
    }

    fn back(&mut self, cx: &mut Context<Self>) {
        if self.making.take().is_none() {
            cx.close();
        }
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        if let Some(command) = self.options.mouse(mouse).filter(|_| self.making.is_none()) {
            self.act(command, cx);
        }
    }

    fn bar(&self) -> Vec<Button> {
        [self.buttons(), buttons![Left, Right]].concat()
    }

    fn next_tick(&self) -> Option<Duration> {
        self.making.as_ref().map(|_| PROGRESS_TICK)
    }

    fn tick(&mut self, _: Duration, cx: &mut Context<Self>) {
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
                let words = Line::styled(canvas.keys.fill("Making a puzzle... {back} cancels."), theme.accent);
                canvas.put(Paragraph::new(vec![words, (0..width).map(piece).collect()]), foot);
            }
            (None, Some(refusal)) => _ = widgets::write(&format!("No puzzle: {refusal}."), theme.warning, foot, canvas),
            (None, None) => {
                let (words, buttons) = split_bottom(foot, 1);
                let unusual = choices::unusual(&self.choice);
                if self.is_folded && !unusual.is_empty() {
                    widgets::write(&format!("Also: {}.", unusual.join(", ")), theme.accent, words, canvas);
                }
                key_bar::row(&self.buttons(), buttons, canvas);
            }
        }
    }
}
