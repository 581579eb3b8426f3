//! The clock that the learner's progress and the daily puzzles run on.

use std::time::SystemTime;

use jiff::tz::TimeZone;

use crate::learn::schedule::Timestamp;

/// The date where the player is.
pub fn today() -> jiff::civil::Date {
    local_zone().to_datetime(jiff::Timestamp::now()).date()
}

fn local_zone() -> TimeZone {
    std::env::var("TZ").ok().and_then(|name| prefixed_zone(&name)).unwrap_or_else(TimeZone::system)
}

/// The C library also knows every zone under `posix/` and `right/`, where jiff does not look.
fn prefixed_zone(name: &str) -> Option<TimeZone> {
    let name = name.trim_start_matches(':');
    TimeZone::get(name.strip_prefix("posix/").or(name.strip_prefix("right/"))?).ok()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_zone_is_the_same_under_its_prefixes() {
        for prefix in ["posix/", ":posix/", "right/"] {
            assert_eq!(prefixed_zone(&format!("{prefix}Asia/Tokyo")), TimeZone::get("Asia/Tokyo").ok());
        }
    }
}
