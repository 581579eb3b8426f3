//! The learner's progress as a document, and the clock that its schedule runs on.

use std::time::SystemTime;

use super::Document;
use crate::learn::progress::Progress;
use crate::learn::schedule::Timestamp;

impl Document for Progress {
    const FILE: &'static str = "progress.json";
    const FORMAT: &'static str = "pencilmark-progress";
    const VERSION: u64 = 2;
}

/// The system's time. Screens read it along with the disk, in `ask_store` or `update_document`.
pub fn now() -> Timestamp {
    let seconds = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs());
    #[cfg(test)]
    let seconds = seconds + DAYS_AHEAD.get() * 86_400;
    Timestamp(seconds)
}

#[cfg(test)]
thread_local! {
    /// Lets a test live through many days.
    pub static DAYS_AHEAD: std::cell::Cell<u64> = const { std::cell::Cell::new(0) };
}
