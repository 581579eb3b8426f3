//! Words for how a game went, which the calendar and the end of a game share.

use jiff::civil::Date;

use super::prelude::*;
use super::widgets::{clock, count};
use crate::learn::daily::{Daily, Solve};

/// `Daily, 1 Mar 2026`
pub fn title(date: Date) -> String {
    date.strftime("Daily, %-d %b %Y").to_string()
}

/// `no hints`, `1 hint`
pub fn hints(number: u32) -> String {
    if number == 0 { "no hints".to_owned() } else { count(number as usize, "hint") }
}

/// `12:41, no hints`
pub fn solve(solve: Solve) -> String {
    format!("{}, {}", clock(solve.time()), hints(solve.hints))
}

/// The text is shown too, since a terminal does not say whether it has copied.
pub fn copy(daily: &Daily, cx: &mut Context<impl Screen>) {
    if let Some(solved) = daily.solved {
        let text = format!("pencilmark daily {}: {}, {}", daily.date, daily.level.name(), solve(solved));
        cx.toast(format!("Sent to the clipboard: {text}"));
        cx.copy(text);
    }
}
