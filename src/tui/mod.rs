//! The screens: the only code that touches the terminal.
//!
//! Input, signals and finished jobs reach `runtime` through one channel. It hands each message to the stack of screens
//! in `app`, which does no I/O and returns effects for the runtime to carry out.
//!
//! # Adding a screen
//!
//! 1. Write a type in `screens/` that implements [`Screen`](screen::Screen): an action type of its own, a table of
//!    keys, `act` and `draw`. `screens/settings.rs` is a short example, and `widgets` has the shared parts.
//! 2. Add a line to `ENTRIES` in `screens/home.rs`, or open it from another screen with `cx.open`.
//! 3. Ask the [`Context`](context::Context) for everything else: `spawn` for slow work (keep the `Job`, since dropping
//!    it cancels), `ask_store` to read, `update_document` to keep a JSON document, `reply` for a dialog's answer.
//! 4. Test it with `harness::Harness`, and tie its keys to the manual with `KEYS.page().assert_documented`.

mod app;
mod appearance;
mod board;
mod context;
#[cfg(test)]
mod harness;
mod keys;
mod message;
#[cfg(test)]
mod monkey;
#[cfg(test)]
mod pictures;
mod prose;
mod runtime;
mod screen;
mod screens;
#[cfg(test)]
mod snapshot;
mod theme;
mod widgets;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Result, ensure};

use self::app::App;
use self::appearance::Abilities;
use self::screens::{Home, Play};
use crate::board::Position;
use crate::budget::Budget;
use crate::game::Game;
use crate::generate::Request;
use crate::step::Level;
use crate::store::{Settings, Store};

/// What to open on. Home lies beneath each.
pub enum Start {
    Home,
    /// The latest unfinished game, or else a new easy one.
    Latest,
    Puzzle(Position),
    /// The file itself is never changed.
    SaveFile(PathBuf),
    Knights,
}

pub fn run(store: Store, start: Start) -> Result<()> {
    let app = open(&store, start, Abilities::detect())?;
    ensure!(
        io::stdout().is_terminal(),
        "playing needs a terminal, and standard output is not one; see `pencilmark --help` for commands that print"
    );
    runtime::run(app, store)
}

/// Reads all that the first frame needs, so that no key arrives before the board does.
fn open(store: &Store, start: Start, abilities: Abilities) -> Result<App> {
    let loaded = store.load::<Settings>();
    let mut app = App::new(store.clone(), loaded.clone().unwrap_or_default(), abilities);
    if let Err(error) = loaded {
        app.toast(format!("Using the default settings: {error}"));
    }
    app.open(Home::new());
    let begin = |game| Play::begin(game, store.new_slot(), app.settings());
    let play = match start {
        Start::Home => return Ok(app),
        Start::Knights => {
            app.open(screens::Knights::new(store.load()));
            return Ok(app);
        }
        Start::Latest => match store.resume_latest()? {
            Some(opened) => Play::resume(opened),
            None => begin(screens::make_game(&Request::new(Level::Easy), &Budget::unlimited())?),
        },
        Start::Puzzle(position) => begin(Game::new(position)),
        Start::SaveFile(path) => Play::copy(store.open_file(&path)?),
    };
    app.open(play);
    Ok(app)
}
