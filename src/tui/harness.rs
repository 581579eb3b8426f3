//! Drives the screens in tests: keys and clicks go in, effects are carried out at once, and a picture comes out.

use std::cell::Cell;
use std::collections::VecDeque;
use std::io::{self, Read};
use std::time::{Duration, SystemTime};

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect, Size};
use tempfile::TempDir;

use super::app::App;
use super::appearance::Abilities;
use super::commands::Key;
use super::message::{Effect, Gesture, Message, Mouse};
use super::{Start, snapshot};
use crate::board::{Candidate, Position};
use crate::formats::puzzle_line;
use crate::game::Game;
use crate::store::{Disk, Settings, Store, Summary};

/// Its first row is 347612859.
pub const EASY: &str = "....12..9....5873.......62....78.41..6.....7..75.21....93.......5287....8..23....";
/// A 4x4 that lacks only its first row, 1234.
pub const SMALL: &str = "....341221434321";

thread_local! {
    /// Lets a test live through many days.
    pub static DAYS_AHEAD: Cell<u64> = const { Cell::new(0) };
    /// While it is set, each file that is written fails after its first bytes.
    pub static DISK_IS_FULL: Cell<bool> = const { Cell::new(false) };
}

fn clock() -> SystemTime {
    SystemTime::now() + Duration::from_hours(24 * DAYS_AHEAD.get())
}

const DISK: Disk = Disk(|contents, file| match DISK_IS_FULL.get() {
    true => io::copy(&mut Read::take(contents, 2), file).and(Err(io::ErrorKind::StorageFull.into())),
    false => io::copy(contents, file),
});

/// The keys that go to a candidate's cell and type its digit.
pub fn pick(position: &Position, Candidate { cell, digit }: Candidate) -> String {
    format!("/ {} {} {digit}", position.rules().row_of(cell) + 1, position.rules().column_of(cell) + 1)
}

pub struct Harness {
    pub app: App,
    pub store: Store,
    pub buffer: Buffer,
    pub quit: bool,
    /// While set, jobs wait for [`finish_jobs`](Self::finish_jobs), as slow ones would.
    pub slow: bool,
    waiting: VecDeque<Effect>,
    now: Duration,
    _folder: TempDir,
}

impl Harness {
    /// An 80x24 window, with a data folder of its own.
    pub fn new(start: Start) -> Self {
        Self::with_settings(start, None)
    }

    pub fn with_settings(start: Start, settings: Option<&Settings>) -> Self {
        let folder = TempDir::new().unwrap();
        let store = Store::open_with(Some(folder.path().join("data")), clock, DISK).unwrap();
        if let Some(settings) = settings {
            store.update(|stored: &mut Settings| *stored = settings.clone()).unwrap();
        }
        let mut app = super::open(&store, start, Abilities::default()).unwrap();
        app.agree_to_spoilers(true);
        let (buffer, waiting) = (Buffer::empty(Rect::new(0, 0, 80, 24)), VecDeque::new());
        let mut harness =
            Self { app, store, buffer, quit: false, slow: false, waiting, now: Duration::ZERO, _folder: folder };
        harness.send(Message::Tick);
        harness
    }

    pub fn playing(puzzle: &str) -> Self {
        Self::new(Start::Puzzle(puzzle_line::read(puzzle).unwrap()))
    }

    pub fn playing_with(puzzle: &str, settings: &Settings) -> Self {
        Self::with_settings(Start::Puzzle(puzzle_line::read(puzzle).unwrap()), Some(settings))
    }

    pub fn send(&mut self, message: Message) -> &mut Self {
        let mut messages = VecDeque::from([message]);
        while let Some(message) = messages.pop_front() {
            for effect in self.app.update(message, self.now) {
                match effect {
                    Effect::Compute(..) if self.slow => self.waiting.push_back(effect),
                    Effect::Compute(id, work) => messages.push_back(Message::Done(id, work())),
                    Effect::Disk(task) => task.run(&self.store, |message| messages.push_back(message)),
                    Effect::Quit => self.quit = true,
                    _ => {}
                }
            }
        }
        self.buffer.reset();
        self.app.draw(&mut self.buffer);
        self
    }

    /// The one that has waited longest.
    pub fn finish_job(&mut self) -> &mut Self {
        if let Some(Effect::Compute(id, work)) = self.waiting.pop_front() {
            self.send(Message::Done(id, work()));
        }
        self
    }

    pub fn finish_jobs(&mut self) -> &mut Self {
        while !self.waiting.is_empty() {
            self.finish_job();
        }
        self
    }

    /// Key names with spaces between: `"Right 5 Shift+Down Enter"`.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        keys.split_whitespace().fold(self, |harness, key| harness.send(Message::Key(Key::named(key))))
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Message::Paste(text.to_owned()))
    }

    /// What the key for copying sends to the clipboard.
    pub fn copied(&mut self) -> String {
        let effects = self.app.update(Message::Key(Key::named("c")), self.now);
        effects.into_iter().find_map(|it| if let Effect::Copy(text) = it { Some(text) } else { None }).unwrap()
    }

    /// The latest save.
    pub fn saved(&self) -> Summary {
        self.store.list().unwrap().games.remove(0)
    }

    pub fn saved_game(&self) -> Game {
        self.store.open_file(&self.saved().path).unwrap().game
    }

    pub fn point(&mut self, gesture: Gesture, at: Point) -> &mut Self {
        self.send(Message::Mouse(Mouse { gesture, at, within: None, modified: false }))
    }

    pub fn click(&mut self, at: Point) -> &mut Self {
        self.point(Gesture::Click, at).point(Gesture::Release, at)
    }

    #[track_caller]
    pub fn click_on(&mut self, words: &str) -> &mut Self {
        let text = self.shows(words).text();
        let (y, (before, _)) = text.lines().enumerate().find_map(|(y, row)| Some((y, row.split_once(words)?))).unwrap();
        self.click(Point::new(before.chars().count() as u16, y as u16))
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.buffer.resize(Rect::new(0, 0, width, height));
        self.send(Message::Tick)
    }

    /// As on a terminal that shows pictures.
    pub fn show_pictures(&mut self) -> &mut Self {
        self.app.set_pixels(Some(Size::new(10, 20)));
        self.send(Message::Tick)
    }

    pub fn wait(&mut self, seconds: u64) -> &mut Self {
        self.now += Duration::from_secs(seconds);
        self.send(Message::Tick)
    }

    /// For a screen in ASCII mode: it keeps to ASCII, and comes back the same from windows of every shape.
    #[track_caller]
    pub fn assert_ascii_and_resizable(&mut self) {
        let before = self.text();
        assert!(before.is_ascii(), "{before}");
        for (width, height) in [(0, 0), (40, 12), (60, 18), (200, 3), (250, 70)] {
            self.resize(width, height);
        }
        assert_eq!(self.resize(80, 24).text(), before);
    }

    pub fn text(&self) -> String {
        snapshot::text(&self.buffer)
    }

    /// The picture with its styles, for `insta::assert_snapshot!`.
    pub fn styled(&self) -> String {
        snapshot::styled(&self.buffer)
    }

    #[track_caller]
    pub fn shows(&mut self, words: &str) -> &mut Self {
        assert!(self.text().contains(words), "{words:?} is not on the screen:\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, words: &str) -> &mut Self {
        assert!(!self.text().contains(words), "{words:?} is on the screen:\n{}", self.text());
        self
    }
}
