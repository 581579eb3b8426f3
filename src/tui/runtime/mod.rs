//! The event loop: feeds messages to the [`App`], does the I/O that it asks for, and draws.

mod colours;
mod disk;
mod input;
mod terminal;

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;
use std::{io, thread};

use anyhow::{Context as _, Result, bail};
use crossterm::clipboard::CopyToClipboard;
use crossterm::execute;

use self::disk::Disk;
use self::terminal::Guard;
use super::app::App;
use super::message::{Effect, Message};
use crate::store::Store;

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

pub fn run(mut app: App, store: Store) -> Result<()> {
    let (sender, inbox) = mpsc::channel();
    input::watch_signals(sender.clone()).context("cannot watch for signals")?;
    let (alarm, abilities) = (sender.clone(), app.abilities());
    let terminal = Guard::take(app.settings().mouse, abilities.depth, move || drop(alarm.send(Message::Stop)));
    let terminal = terminal.context("cannot use this terminal")?;
    if abilities.follows_background(app.settings())
        && let Some(light) = input::has_light_background()
    {
        app.set_light_background(light);
    }
    let key_fault = input::read_terminal(sender.clone());
    let disk = Disk::start(store.clone(), sender.clone());
    let mut runtime = Runtime { app, disk, terminal, sender, began: Instant::now(), running: true };

    let ended = runtime.serve(&inbox);
    if runtime.running {
        runtime.deliver(Message::Stop)?;
    }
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
    match (key_fault.try_recv(), ended) {
        // After a hang-up there is nobody to tell.
        _ if !io::IsTerminal::is_terminal(&io::stdout()) => Ok(()),
        (Ok(fault), _) => Err(fault).context("your game is saved, but keys cannot be read from the terminal"),
        (_, ended) => ended.context("the terminal failed"),
    }
}

impl Runtime {
    fn serve(&mut self, inbox: &Receiver<Message>) -> io::Result<()> {
        let mut first = None;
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
