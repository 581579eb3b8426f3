//! The learner's progress and daily puzzles as documents, and the clock that they run on.

use std::time::SystemTime;

use super::Document;
use crate::learn::daily::Diary;
use crate::learn::progress::Progress;
use crate::learn::schedule::Timestamp;

impl Document for Progress {
    const FILE: &'static str = "progress.json";
    const FORMAT: &'static str = "pencilmark-progress";
    const VERSION: u64 = 2;
}

impl Document for Diary {
    const FILE: &'static str = "daily.json";
    const FORMAT: &'static str = "pencilmark-daily";
    const VERSION: u64 = 1;
}

/// The date where the player is.
pub fn today() -> jiff::civil::Date {
    jiff::ZonedDateTime::now().date()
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
