//! The screens: the only code that touches the terminal.
//!
//! Input, signals and finished jobs reach `runtime` through one channel. It hands each message to the stack of screens
//! in `app`, which does no I/O and returns effects for the runtime to carry out.

mod app;
mod appearance;
mod asking;
mod board;
mod commands;
mod context;
mod editor;
mod facts;
#[cfg(test)]
mod harness;
mod idea;
mod message;
#[cfg(test)]
mod monkey;
#[cfg(test)]
mod pictures;
mod pixels;
mod prelude;
mod prose;
mod results;
mod route;
mod runtime;
mod screen;
mod screens;
#[cfg(test)]
mod snapshot;
mod spoken;
mod standings;
mod theme;
mod typeset;
mod viewer;
mod widgets;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, ensure};

use self::app::App;
use self::appearance::Abilities;
pub use self::commands::{Command, Keymap};
use self::route::Route;
use crate::board::Position;
use crate::budget::Budget;
use crate::game::Game;
use crate::generate::Request;
use crate::learn::course::Topic;
use crate::scan::Scan;
use crate::step::Level;
use crate::store::{Settings, Store};

/// What to open on. Home lies beneath each.
pub enum Start {
    Home,
    /// The latest unfinished game, or else a new easy one.
    Latest,
    Puzzle(Position),
    /// With its title, and after its warning.
    HandSet(crate::formats::Entry),
    /// To be looked over on the typing board.
    Picture(Arc<Scan>),
    /// The file itself is never changed.
    SaveFile(PathBuf),
    Knights,
    /// The course map, or one lesson.
    Learn(Option<Topic>),
}

pub fn run(store: Store, start: Start) -> Result<()> {
    let app = open(&store, start, Abilities::detect())?;
    ensure!(
        io::stdout().is_terminal(),
        "playing needs a terminal, and standard output is not one; see `pencilmark --help` for commands that print"
    );
    ensure!(
        std::env::var_os("TERM").is_none_or(|name| name != "dumb"),
        "playing needs a terminal that can move its cursor, and TERM is \"dumb\"; see `pencilmark --help` for commands that print"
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
    if let [fault, others @ ..] = &Keymap::read(app.settings()).1[..] {
        let more = format!(" `pencilmark keys` lists {} more.", others.len());
        app.toast(format!("In settings.json, {fault}.{}", if others.is_empty() { "" } else { &more }));
    }
    app.open(Route::Home);
    app.open(match start {
        Start::Home => return Ok(app),
        Start::Knights => Route::Knights(store.load()),
        Start::Learn(topic) => topic.map_or(Route::Course, |topic| Route::Lesson(topic, route::Origin::Guide)),
        Start::Latest => match store.resume_latest()? {
            Some(opened) => Route::Resume(opened),
            None => Route::Play(Game::fresh(&Request::new(Level::Easy), &Budget::unlimited())?),
        },
        Start::Puzzle(position) => Route::Play(Game::new(position)),
        Start::HandSet(entry) => Route::ReadEntry(entry),
        Start::Picture(scan) => Route::Scanned(scan),
        Start::SaveFile(path) => Route::PlayCopy(store.open_file(&path)?.game),
    });
    Ok(app)
}
