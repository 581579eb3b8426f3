//! The clock that the learner's progress and the daily puzzles run on.

use std::time::SystemTime;

use crate::learn::schedule::Timestamp;
use crate::learn::zone::local_zone;

/// The date where the player is.
pub fn today() -> jiff::civil::Date {
    local_zone().to_datetime(jiff::Timestamp::now()).date()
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
