//! What goes into [`App::update`](super::app::App::update), and the effects that come out of it.

use std::any::Any;

use ratatui::layout::Position as Point;

use super::commands::{Command, Key};
use crate::budget::Handle;
use crate::game::Game;
use crate::store::{SaveSlot, Store};

pub type JobId = u64;
pub type Outcome = Box<dyn Any + Send>;

pub enum Message {
    Key(Key),
    Mouse(Mouse),
    Paste(String),
    /// The window changed size, or a time that a screen asked for has come.
    Tick,
    Done(JobId, Outcome),
    /// The disk has been tried. Holds why something is unsaved, if anything is.
    Unsaved(Option<String>),
    /// The answer to [`DiskTask::Finish`].
    Finished,
    #[cfg(unix)]
    Suspend,
    /// A signal, a dead terminal or a panic on another thread: save and end.
    Stop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mouse {
    pub gesture: Gesture,
    pub at: Point,
    /// The pixel of that character, where the terminal tells it.
    pub within: Option<Point>,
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
    /// Asks the terminal to tell which key was held with which, or to stop.
    ReportAllKeys(bool),
    /// Puts text on the clipboard.
    Copy(String),
    Repaint,
    Suspend,
    Quit,
}

/// Disk tasks run one at a time and in order, so a read sees every earlier write.
pub enum DiskTask {
    Ask(JobId, Box<dyn FnOnce(&Store) -> Outcome + Send>),
    Amend(Box<dyn FnOnce(&Store) + Send>),
    /// Dropped if the next task saves to the same slot.
    Save(SaveSlot, Box<Game>),
    Retry,
    /// A last try before quitting.
    Finish,
}

impl DiskTask {
    /// Every task ends by trying again whatever is unsaved, and saying how things stand.
    pub fn run(self, store: &Store, mut tell: impl FnMut(Message)) {
        let is_last = matches!(self, Self::Finish);
        match self {
            Self::Ask(id, work) => tell(Message::Done(id, work(store))),
            Self::Amend(amend) => amend(store),
            Self::Save(slot, game) => _ = slot.save(&game),
            Self::Retry | Self::Finish => {}
        }
        store.retry();
        tell(Message::Unsaved(store.failure().map(|cause| cause.to_string())));
        if is_last {
            tell(Message::Finished);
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
