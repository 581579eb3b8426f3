//! The event loop: feeds messages to the [`App`], does the I/O that it asks for, and draws.

mod colours;
#[cfg(not(unix))]
mod console;
#[cfg(unix)]
mod decoder;
mod disk;
mod graphics;
mod indexed;
mod input;
#[cfg(unix)]
mod kitty_keys;
mod painter;
mod sixel;
mod terminal;
#[cfg(unix)]
mod tty;

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{io, thread};

use anyhow::{Context as _, Result, bail};
use crossterm::clipboard::CopyToClipboard;
use crossterm::execute;
use ratatui::layout::{Position, Size};

#[cfg(not(unix))]
use self::console::Source;
use self::disk::Disk;
use self::graphics::Claims;
use self::painter::ImageWriter;
use self::terminal::Guard;
#[cfg(unix)]
use self::tty::Source;
use super::app::App;
use super::message::{Effect, Message};
use crate::store::Store;

/// The most messages between two frames, so that a flood of them does not freeze the picture.
const BATCH: usize = 64;
/// How long the first frame waits to learn the terminal's background. A later answer still changes the theme.
const ANSWER_WAIT: Duration = Duration::from_secs(1);

/// The same, where only its pictures are in question. A later answer replaces the board of characters.
const PICTURES_WAIT: Duration = Duration::from_millis(30);

struct Runtime {
    app: App,
    /// Before the terminal, so that while a panic unwinds the saves are finished first.
    disk: Disk,
    terminal: Guard,
    /// What the terminal has said of its pictures, and what sends them.
    pictures: Option<(Claims, ImageWriter)>,
    sender: Sender<Message>,
    began: Instant,
    running: bool,
}

pub fn run(app: App, store: Store) -> Result<()> {
    let (sender, inbox) = mpsc::channel();
    input::watch_signals(sender.clone()).context("cannot watch for signals")?;
    let (alarm, abilities) = (sender.clone(), app.abilities());
    let terminal = Guard::take(app.settings().mouse, abilities.depth, move || drop(alarm.send(Message::Stop)));
    let mut terminal = terminal.context("cannot use this terminal")?;
    terminal.report_all_keys(app.settings().key_set.has_held_digits());
    let reports = input::read_terminal(sender.clone(), abilities.follows_background(app.settings()));
    let reports = reports.context("cannot read keys from this terminal")?;
    let wait = if abilities.follows_background(app.settings()) { ANSWER_WAIT } else { PICTURES_WAIT };
    let answer = reports.answers.recv_timeout(wait).ok();
    let disk = Disk::start(store.clone(), sender.clone());
    let mut runtime = Runtime { app, disk, terminal, pictures: None, sender, began: Instant::now(), running: true };
    answer.into_iter().for_each(|answer| runtime.learn(answer));

    let ended = runtime.serve(&inbox, &reports.answers);
    if runtime.running {
        runtime.deliver(Message::Stop)?;
    }
    _ = runtime.put_pictures_away();
    let Runtime { disk, terminal, .. } = runtime;
    drop(disk);
    let panicked = terminal.is_lost();
    drop(terminal);

    if let Some(failure) = store.failure() {
        bail!("the last changes were not saved: {failure}");
    }
    if panicked {
        bail!("stopped by the fault above; your game is saved");
    }
    match (reports.fault.try_recv(), ended) {
        // After a hang-up there is nobody to tell.
        _ if !io::IsTerminal::is_terminal(&io::stdout()) => Ok(()),
        (Ok(fault), _) => Err(fault).context("your game is saved, but keys cannot be read from the terminal"),
        (_, ended) => ended.context("the terminal failed"),
    }
}

impl Runtime {
    fn serve(&mut self, inbox: &Receiver<Message>, answers: &Receiver<(Option<bool>, Claims)>) -> io::Result<()> {
        let mut first = None;
        loop {
            for message in [first.unwrap_or(Message::Tick)].into_iter().chain(inbox.try_iter().take(BATCH)) {
                self.deliver(message)?;
                if !self.running {
                    return Ok(());
                }
            }
            answers.try_iter().for_each(|answer| self.learn(answer));
            self.draw()?;
            first = match self.app.next_tick() {
                Some(due) => inbox.recv_timeout(due.saturating_sub(self.began.elapsed())).ok(),
                None => inbox.recv().ok(),
            };
        }
    }

    fn learn(&mut self, (light, claims): (Option<bool>, Claims)) {
        light.into_iter().for_each(|light| self.app.set_light_background(light));
        let painter = claims.protocol().and_then(|protocol| ImageWriter::start(protocol, self.sender.clone()).ok());
        self.pictures = painter.map(|painter| (claims, painter));
    }

    fn draw(&mut self) -> io::Result<()> {
        // The window's own measure follows a change of font, which the answer given at the start cannot.
        self.app.set_pixels(self.pictures.as_ref().and_then(|(claims, _)| terminal::character().or(claims.character)));
        let is_cleared = self.terminal.draw(self.app.settings().spoken_lines, |buffer| {
            self.app.draw(buffer);
            self.app.caret()
        })?;
        let Some((claims, painter)) = self.pictures.as_mut().filter(|_| !self.terminal.is_lost()) else {
            return Ok(());
        };
        let is_measured = self.app.abilities().pixels.is_some() && self.app.settings().pixels;
        self.terminal.point_by_pixels(is_measured && claims.tells_pixels());
        if is_cleared {
            painter.forget();
        }
        painter.show(self.app.take_overlay(), &mut io::stdout())
    }

    fn put_pictures_away(&mut self) -> io::Result<()> {
        let painter = self.pictures.as_mut().filter(|_| !self.terminal.is_lost());
        painter.map_or(Ok(()), |(_, painter)| painter.show(None, &mut io::stdout()))
    }

    fn deliver(&mut self, mut message: Message) -> io::Result<()> {
        if let Message::Mouse(mouse) = &mut message
            && let Some(Size { width, height }) = self.app.abilities().pixels.filter(|_| terminal::points_by_pixels())
        {
            let Position { x, y } = mouse.at;
            (mouse.at, mouse.within) =
                (Position::new(x / width, y / height), Some(Position::new(x % width, y % height)));
        }
        for effect in self.app.update(message, self.began.elapsed()) {
            match effect {
                Effect::Compute(id, work) => {
                    let sender = self.sender.clone();
                    thread::Builder::new().spawn(move || drop(sender.send(Message::Done(id, work()))))?;
                }
                Effect::Disk(task) => self.disk.send(task),
                Effect::CaptureMouse(on) => self.terminal.capture_mouse(on),
                Effect::ReportAllKeys(on) => self.terminal.report_all_keys(on),
                Effect::Copy(text) => copy(&text, &mut io::stdout(), &mut self.app),
                Effect::Repaint => self.terminal.repaint()?,
                Effect::Suspend if !terminal::has_job_control() => {
                    self.app.toast("There is no shell to suspend to.".to_owned());
                }
                Effect::Suspend => {
                    let stopped = Instant::now();
                    // A suspended program may never be continued.
                    self.disk.flush();
                    self.put_pictures_away()?;
                    let resumed = self.terminal.suspend();
                    self.began += stopped.elapsed();
                    resumed?;
                }
                Effect::Quit => self.running = false,
            }
        }
        Ok(())
    }
}

/// A failure replaces the screen's own word that the text was sent.
fn copy(text: &str, out: &mut impl io::Write, app: &mut App) {
    if let Err(error) = execute!(out, CopyToClipboard::to_clipboard_from(text)) {
        app.toast(format!("Not copied: {error}"));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::Start;
    use crate::tui::harness::Harness;

    #[test]
    fn a_copy_that_fails_is_reported_and_play_goes_on() {
        let (mut ui, mut sent, mut no_room) = (Harness::new(Start::Home), Vec::new(), &mut [0_u8; 0][..]);
        copy("123", &mut sent, &mut ui.app);
        assert_eq!(sent, b"\x1b]52;c;MTIz\x1b\\");
        ui.send(Message::Tick).lacks("Not copied");
        copy("123", &mut no_room, &mut ui.app);
        assert!(!ui.send(Message::Tick).shows("Not copied").quit);
    }
}
