//! A Windows console as a source of input. It reports whole keys, so there are no bytes to cut.

use std::io;
use std::time::Duration;

use crossterm::event;
use terminal_colorsaurus::{QueryOptions, ThemeMode, theme_mode};

use super::graphics::Claims;
use super::input::Input;

pub struct Source;

impl Source {
    pub fn open() -> io::Result<Self> {
        Ok(Self)
    }

    /// It is not asked about pictures, which have not been tried there.
    pub fn ask(&self, about_background: bool) -> Option<Input> {
        // The question would swallow keys that were typed ahead, and they matter more.
        let is_quiet = about_background && event::poll(Duration::from_millis(1)).is_ok_and(|waiting| !waiting);
        let mode = is_quiet.then(|| theme_mode(QueryOptions::default()).ok()).flatten();
        Some(Input::Answered(mode.map(|mode| mode == ThemeMode::Light), Claims::default()))
    }

    pub fn read(&mut self) -> io::Result<Vec<Input>> {
        Ok(vec![Input::Event(event::read()?)])
    }
}
