//! What goes into [`App::update`](super::app::App::update), and the effects that come out of it.

use std::any::Any;

use ratatui::layout::Position as Point;

use super::commands::{Command, Key};
use crate::budget::Handle;
use crate::store::{self, Store};

pub type JobId = u64;
pub type Outcome = Box<dyn Any + Send>;

pub enum Message {
    Key(Key),
    Mouse(Mouse),
    Paste(String),
    /// The window changed size, or a time that a screen asked for has come.
    Tick,
    /// The terminal has said whether its background is light.
    Background {
        light: bool,
    },
    Done(JobId, Outcome),
    /// A write to the named file ended, with the cause if it failed.
    Written {
        name: String,
        failure: Option<String>,
    },
    #[cfg(unix)]
    Suspend,
    /// A signal, a dead terminal or a panic on another thread: save and end.
    Stop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mouse {
    pub gesture: Gesture,
    pub at: Point,
    /// Ctrl, Alt or Shift was held.
    pub modified: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Click,
    RightClick,
    Drag,
    Release,
    /// Negative is up.
    Scroll(isize),
}

/// I/O for the runtime to do.
pub enum Effect {
    /// Runs on a thread of its own, and ends in [`Message::Done`].
    Compute(JobId, Box<dyn FnOnce() -> Outcome + Send>),
    Disk(DiskTask),
    CaptureMouse(bool),
    /// Puts text on the clipboard.
    Copy(String),
    Repaint,
    Suspend,
    Quit,
}

pub type Writer = Box<dyn FnOnce(&Store) -> Result<(), store::Error> + Send>;

/// Disk tasks run one at a time and in order, so a read sees every earlier write.
pub enum DiskTask {
    Ask(JobId, Box<dyn FnOnce(&Store) -> Outcome + Send>),
    /// A `whole` one is dropped if the next task writes the same name.
    Write {
        name: String,
        whole: bool,
        write: Writer,
    },
}

impl DiskTask {
    pub fn run(self, store: &Store) -> Message {
        match self {
            Self::Ask(id, work) => Message::Done(id, work(store)),
            Self::Write { name, write, .. } => {
                Message::Written { name, failure: write(store).err().map(|error| error.to_string()) }
            }
        }
    }
}

/// Work in the background. Dropping it cancels the work and discards its result, so a stale one never arrives.
#[derive(Debug)]
#[must_use = "dropping a job cancels it"]
pub struct Job(pub(super) Handle);

impl Job {
    pub fn awaited(self) -> Waiting {
        Waiting { _job: self, queue: Vec::new() }
    }

    /// From 0 to 1, as reported to the job's budget.
    pub fn progress(&self) -> f32 {
        self.0.progress()
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

/// An answer that is being worked out, and the commands that were given ahead of it.
pub struct Waiting {
    _job: Job,
    pub queue: Vec<Command>,
}
