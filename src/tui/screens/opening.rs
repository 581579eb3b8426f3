//! Reads a paste or a file in the background, and goes on to the game or the collection, or says what is wrong.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::board::Candidate;
use crate::formats::{Entry, Reader, printable};
use crate::game::{self, Action, Game};
use crate::scan::Scan;
use crate::search::Verdict;
use crate::store;
use crate::tui::prelude::*;
use crate::tui::widgets::{PANEL_FRAME, count};

/// A collection is held in memory.
const MOST_PUZZLES: usize = 100_000;
const QUICK_SEARCH: u64 = 1_000_000;
const WIDTH: u16 = 62;

enum Input {
    Text(String),
    File(PathBuf),
    Entry(Entry),
}

enum Imported {
    /// With something to read first, perhaps, and the entries that it offers.
    Puzzle(Box<Game>, Option<String>, Vec<Candidate>),
    /// One of our saves, that came as text.
    Game(Box<Game>),
    Collection {
        name: String,
        entries: Vec<Entry>,
        is_cut: bool,
    },
    Save(PathBuf),
    Picture(Arc<Scan>),
}

#[derive(Default)]
pub struct Opening {
    source: Option<Input>,
    job: Option<Job>,
    /// Why there is no puzzle, or the warning of the one that is waiting.
    message: Option<String>,
    waiting: Option<Box<Game>>,
    offered: Vec<Candidate>,
    panel: TextPanel,
}

impl Opening {
    pub fn text(text: String) -> Self {
        Self { source: Some(Input::Text(text)), ..Self::default() }
    }

    pub fn file(path: PathBuf) -> Self {
        Self { source: Some(Input::File(path)), ..Self::default() }
    }

    pub fn entry(entry: Entry) -> Self {
        Self { source: Some(Input::Entry(entry)), ..Self::default() }
    }

    fn go_on(&mut self, found: Result<Imported, String>, cx: &mut Context<Self>) {
        match found {
            Ok(Imported::Game(game)) => cx.switch_to(Route::PlayCopy(*game)),
            Ok(Imported::Picture(scan)) => cx.switch_to(Route::Scanned(scan)),
            Ok(Imported::Puzzle(game, None, _)) => {
                let title = game.title.clone();
                cx.switch_to(Route::Play(*game));
                title.into_iter().for_each(|title| cx.toast(title));
            }
            Ok(Imported::Puzzle(game, words, offered)) => {
                (self.waiting, self.message, self.offered) = (Some(game), words, offered)
            }
            Ok(Imported::Collection { name, entries, is_cut }) => {
                cx.switch_to(Route::Collection(name, entries));
                if is_cut {
                    cx.toast(format!("Only the first {MOST_PUZZLES} puzzles are listed."));
                }
            }
            Ok(Imported::Save(path)) => cx.ask_store(
                move |store| store.open_file(&path),
                |opening, opened, cx| match opened {
                    Ok(opened) => cx.switch_to(Route::PlayCopy(opened.game)),
                    Err(error) => opening.message = Some(printable(&error.to_string(), 500)),
                },
            ),
            Err(failure) => self.message = Some(failure),
        }
    }
}

fn open(source: Input, budget: &Budget) -> Result<Imported, String> {
    match source {
        Input::Entry(entry) => puzzle(entry, budget),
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
            if store::is_save(&head) { Ok(Imported::Save(path)) } else { read(name, head.chain(file), budget) }
        }
    }
}

fn read(name: String, input: impl Read, budget: &Budget) -> Result<Imported, String> {
    let wanted = Reader::new(input).take(MOST_PUZZLES + 1).take_while(|_| budget.spend(1).is_ok());
    let mut entries = wanted.collect::<Result<Vec<_>, _>>().map_err(|error| format!("Cannot read this: {error}."))?;
    if entries.len() > 1 {
        let is_cut = entries.len() > MOST_PUZZLES;
        entries.truncate(MOST_PUZZLES);
        return Ok(Imported::Collection { name, entries, is_cut });
    }
    puzzle(entries.pop().ok_or("There is no puzzle in this text.")?, budget)
}

fn puzzle(entry: Entry, budget: &Budget) -> Result<Imported, String> {
    if let Some(scan) = entry.scan {
        return Ok(Imported::Picture(scan));
    }
    let (line, title, preface) = (entry.line, entry.title.clone(), entry.preface.clone().unwrap_or_default());
    let game = Box::new(store::game_of(entry).map_err(|fault| format!("Line {line}: {fault}."))?);
    if preface.save.is_some() {
        return Ok(Imported::Game(game));
    }
    if game.is_hopeless() {
        return Err("This puzzle has no solution: no givens clash, but no grid fits them all.".to_owned());
    }
    // A long search is left for the game, which then says the same beside the board.
    let find = |budget: &Budget| {
        let missed_rule = match title.filter(|_| game.setter.is_none()) {
            Some(title) if *game.verdict(budget)? == Verdict::Several => {
                game::rule_in_title(&title, game.start(), budget)
            }
            _ => None,
        };
        let caveat =
            game.caveat(game.understood(budget)?).map(|caveat| format!("{caveat}\n\n{}", game.rules_in_words()));
        Ok(caveat.or(missed_rule.map(|advice| format!("This puzzle has several solutions, but {advice}."))))
    };
    let warning = budget.at_most(QUICK_SEARCH, find).ok().flatten().flatten();
    let offer = (!preface.hidden.is_empty()).then(|| {
        let digits = count(preface.hidden.len(), "digit");
        format!("The link also holds {digits} that the setter did not give. They may be from someone's own solve.")
    });
    let words: Vec<String> = offer.into_iter().chain(warning).collect();
    Ok(Imported::Puzzle(game, (!words.is_empty()).then(|| words.join("\n\n")), preface.hidden))
}

impl Screen for Opening {
    const DIALOG: bool = true;
    const KEYS: &Layer = layers::OPENING;

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        if let Some(game) = self.waiting.as_mut().filter(|_| command == Command::Yes) {
            game.play(Action::Copy { entries: self.offered.clone(), marks: Vec::new(), corners: Vec::new() });
        } else if command != Command::Accept {
            return self.panel.go(command);
        }
        match self.waiting.take() {
            Some(game) => cx.switch_to(Route::Play(*game)),
            None => cx.close(),
        }
    }

    fn offers(&self, command: Command) -> bool {
        match command {
            Command::Yes => !self.offered.is_empty(),
            _ => self.message.is_some() && (command == Command::Accept || self.panel.overflows()),
        }
    }

    fn mouse(&mut self, mouse: Mouse, _: &mut Context<Self>) {
        self.panel.mouse(mouse);
    }

    fn bar(&self) -> Vec<Button> {
        if self.waiting.is_some() {
            buttons![Accept = "play", Yes = "play with those digits", PageDown = "read on"]
        } else {
            buttons![Accept = "close"]
        }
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
        let heading = match (&self.waiting, &self.message) {
            (Some(_), _) => "Before you start",
            (None, Some(_)) => "Not imported",
            (None, None) => "Import",
        };
        let (theme, title) = (canvas.theme, self.waiting.as_ref().and_then(|game| game.title.as_deref()));
        let lines = |width| {
            let title =
                title.map(|title| [widgets::paragraph(title, theme.accent, width), vec![Line::default()]].concat());
            let words = widgets::paragraph(self.message.as_deref().unwrap_or("Reading..."), theme.text, width);
            [title.unwrap_or_default(), words].concat()
        };
        let width = WIDTH.min(area.width).saturating_sub(PANEL_FRAME.width);
        let height = widgets::height(&lines(width)).saturating_add(PANEL_FRAME.height);
        let inside = widgets::panel(heading, WIDTH, height, area, canvas);
        self.panel.draw(inside, canvas, |width, _| lines(width));
    }
}
