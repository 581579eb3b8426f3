//! The player's time zone.

use jiff::tz::TimeZone;

pub fn local_zone() -> TimeZone {
    std::env::var("TZ").ok().and_then(|name| prefixed_zone(&name)).unwrap_or_else(TimeZone::system)
}

/// The C library also knows every zone under `posix/` and `right/`, where jiff does not look.
fn prefixed_zone(name: &str) -> Option<TimeZone> {
    let name = name.trim_start_matches(':');
    TimeZone::get(name.strip_prefix("posix/").or(name.strip_prefix("right/"))?).ok()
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
