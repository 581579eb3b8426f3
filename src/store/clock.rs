//! The clock that the learner's progress and the daily puzzles run on.

use std::time::SystemTime;

use super::Store;
use crate::learn::schedule::Timestamp;
use crate::learn::zone::local_zone;

pub type Clock = fn() -> SystemTime;

impl Store {
    /// Screens read it along with the disk, in `ask_store` or `update_document_at`.
    pub fn now(&self) -> Timestamp {
        Timestamp((self.clock)().duration_since(SystemTime::UNIX_EPOCH).map_or(0, |since| since.as_secs()))
    }

    /// The date where the player is.
    pub fn today(&self) -> jiff::civil::Date {
        local_zone().to_datetime((self.clock)().try_into().unwrap_or_default()).date()
    }
}
