//! Reads a paste or a file in the background, and goes on to the game or the collection, or says what is wrong.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::board::Position;
use crate::budget::Budget;
use crate::formats::{Entry, Reader, printable};
use crate::game::Game;
use crate::logic;
use crate::store;
use crate::tui::prelude::*;
use crate::tui::widgets;

/// A collection is held in memory.
const MOST_PUZZLES: usize = 100_000;
const WIDTH: u16 = 62;

enum Input {
    Text(String),
    File(PathBuf),
}

enum Found {
    Puzzle(Position),
    Collection { name: String, entries: Vec<Entry>, is_cut: bool },
    Save(PathBuf),
}

pub struct Opening {
    source: Option<Input>,
    job: Option<Job>,
    failure: Option<String>,
}

impl Opening {
    pub fn text(text: String) -> Self {
        Self { source: Some(Input::Text(text)), job: None, failure: None }
    }

    pub fn file(path: PathBuf) -> Self {
        Self { source: Some(Input::File(path)), job: None, failure: None }
    }

    fn go_on(&mut self, found: Result<Found, String>, cx: &mut Context<Self>) {
        match found {
            Ok(Found::Puzzle(position)) => cx.switch_to(Route::Play(Game::new(position))),
            Ok(Found::Collection { name, entries, is_cut }) => {
                cx.switch_to(Route::Collection(name, entries));
                if is_cut {
                    cx.toast(format!("Only the first {MOST_PUZZLES} puzzles are listed."));
                }
            }
            Ok(Found::Save(path)) => cx.ask_store(
                move |store| store.open_file(&path),
                |opening, opened, cx| match opened {
                    Ok(opened) => cx.switch_to(Route::PlayCopy(opened.game)),
                    Err(error) => opening.failure = Some(printable(&error.to_string(), 500)),
                },
            ),
            Err(failure) => self.failure = Some(failure),
        }
    }
}

fn open(source: Input, budget: &Budget) -> Result<Found, String> {
    match source {
        Input::Text(text) => {
            // Dropping a file on a terminal pastes its path. `//` starts a comment.
            let line = Some(text.trim()).filter(|line| !line.contains(['\n', '\r']) && !line.starts_with("//"));
            let has_no_puzzle = || Reader::new(text.as_bytes()).next().is_none();
            match line.map(|line| (Path::new(line), widgets::expand(&widgets::dropped_path(line)))) {
                Some((path, _)) if path.is_absolute() && path.is_file() => open(Input::File(path.to_owned()), budget),
                Some((_, path)) if path.is_absolute() && (path.is_file() || has_no_puzzle()) => {
                    open(Input::File(path), budget)
                }
                _ => read("Pasted puzzles".to_owned(), text.as_bytes(), budget),
            }
        }
        Input::File(path) => {
            let name = printable(&path.file_name().unwrap_or_default().to_string_lossy(), 50);
            let failed = |error| format!("Cannot open {name}: {error}");
            // Opening a pipe or a device could wait for ever.
            if !path.metadata().map_err(failed)?.is_file() {
                return Err(format!("{name} is not an ordinary file."));
            }
            let (mut file, mut head) = (File::open(&path).map_err(failed)?, Vec::new());
            (&mut file).take(4096).read_to_end(&mut head).map_err(failed)?;
            if store::is_save(&head) { Ok(Found::Save(path)) } else { read(name, head.chain(file), budget) }
        }
    }
}

fn read(name: String, input: impl Read, budget: &Budget) -> Result<Found, String> {
    let wanted = Reader::new(input).take(MOST_PUZZLES + 1).take_while(|_| budget.spend(1).is_ok());
    let mut entries = wanted.collect::<Result<Vec<_>, _>>().map_err(|error| format!("Cannot read this: {error}."))?;
    if entries.len() > 1 {
        let is_cut = entries.len() > MOST_PUZZLES;
        entries.truncate(MOST_PUZZLES);
        return Ok(Found::Collection { name, entries, is_cut });
    }
    let entry = entries.pop().ok_or("There is no puzzle in this text.")?;
    let line = entry.line;
    let position = entry.into_position().map_err(|fault| format!("Line {line}: {fault}."))?;
    // Wrong entries that came with a sound puzzle are for the game's check to point out.
    if logic::plainly_has_no_solution(&position.puzzle()) {
        return Err("This puzzle has no solution: no givens clash, but no grid fits them all.".to_owned());
    }
    Ok(Found::Puzzle(position))
}

impl Screen for Opening {
    const DIALOG: bool = true;
    const KEYS: &Layer = layers::OPENING;

    fn act(&mut self, _: Command, cx: &mut Context<Self>) {
        cx.close();
    }

    fn offers(&self, _: Command) -> bool {
        self.failure.is_some()
    }

    fn bar(&self) -> Vec<Button> {
        buttons![Accept = "close"]
    }

    fn paste(&mut self, text: &str, cx: &mut Context<Self>) {
        *self = Self::text(text.to_owned());
        self.shown(cx);
    }

    fn shown(&mut self, cx: &mut Context<Self>) {
        if let Some(source) = self.source.take() {
            self.job = Some(cx.spawn(Budget::SEARCH, |budget| open(source, budget), Self::go_on));
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let (title, words) =
            self.failure.as_deref().map_or(("Import", "Reading..."), |failure| ("Not imported", failure));
        let lines = widgets::paragraph(words, canvas.theme.text, WIDTH.min(area.width).saturating_sub(6));
        let inside = widgets::panel(title, WIDTH, widgets::height(&lines) + 4, area, canvas);
        canvas.put(Paragraph::new(lines), inside);
    }
}
