//! The event loop: feeds messages to the [`App`], does the I/O that it asks for, and draws.

mod disk;
mod input;
mod terminal;

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{io, thread};

use anyhow::{Context as _, Result, bail};
use crossterm::clipboard::CopyToClipboard;
use crossterm::execute;

use self::disk::Disk;
use self::terminal::Guard;
use super::app::App;
use super::message::{Effect, Message};
use crate::store::Store;

/// A local terminal names its background well within this, which spares a first frame in the wrong theme.
const BACKGROUND_WAIT: Duration = Duration::from_millis(15);
/// The most messages between two frames, so that a flood of them does not freeze the picture.
const BATCH: usize = 64;

struct Runtime {
    app: App,
    /// Before the terminal, so that while a panic unwinds the saves are finished first.
    disk: Disk,
    terminal: Guard,
    sender: Sender<Message>,
    began: Instant,
    running: bool,
}

pub fn run(app: App, store: Store) -> Result<()> {
    let (sender, inbox) = mpsc::channel();
    input::watch_signals(sender.clone()).context("cannot watch for signals")?;
    let alarm = sender.clone();
    let terminal = Guard::take(app.settings().mouse, move || drop(alarm.send(Message::Stop)));
    let terminal = terminal.context("cannot use this terminal")?;
    input::read_terminal(sender.clone());
    let disk = Disk::start(store, sender.clone());
    let mut runtime = Runtime { app, disk, terminal, sender, began: Instant::now(), running: true };

    let ended = runtime.serve(&inbox);
    if runtime.running {
        runtime.deliver(Message::Stop)?;
    }
    let Runtime { mut app, disk, terminal, began, .. } = runtime;
    drop(disk);
    let panicked = terminal.is_lost();
    drop(terminal);

    for message in inbox.try_iter().filter(|message| matches!(message, Message::Written { .. })) {
        app.update(message, began.elapsed());
    }
    if let Some(failure) = app.write_failure() {
        bail!("the last changes were not saved: {failure}");
    }
    if panicked {
        bail!("stopped by the fault above; your game is saved");
    }
    match ended {
        // After a hang-up there is nobody to tell.
        Err(error) if io::IsTerminal::is_terminal(&io::stdout()) => Err(error).context("the terminal failed"),
        _ => Ok(()),
    }
}

impl Runtime {
    fn serve(&mut self, inbox: &Receiver<Message>) -> io::Result<()> {
        let mut first = if input::ask_background()? { inbox.recv_timeout(BACKGROUND_WAIT).ok() } else { None };
        loop {
            for message in [first.unwrap_or(Message::Tick)].into_iter().chain(inbox.try_iter().take(BATCH)) {
                self.deliver(message)?;
                if !self.running {
                    return Ok(());
                }
            }
            self.terminal.draw(|buffer| self.app.draw(buffer))?;
            first = match self.app.next_tick() {
                Some(due) => inbox.recv_timeout(due.saturating_sub(self.began.elapsed())).ok(),
                None => inbox.recv().ok(),
            };
        }
    }

    fn deliver(&mut self, message: Message) -> io::Result<()> {
        for effect in self.app.update(message, self.began.elapsed()) {
            match effect {
                Effect::Compute(id, work) => {
                    let sender = self.sender.clone();
                    thread::Builder::new().spawn(move || drop(sender.send(Message::Done(id, work()))))?;
                }
                Effect::Disk(task) => self.disk.send(task),
                Effect::CaptureMouse(on) => self.terminal.capture_mouse(on)?,
                Effect::Copy(text) => execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))?,
                Effect::Repaint => self.terminal.repaint()?,
                Effect::Suspend => {
                    let stopped = Instant::now();
                    // A suspended program may never be continued.
                    self.disk.flush();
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
