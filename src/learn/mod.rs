//! Lessons, drills and progress. There is no I/O here, and time is passed in.

pub mod drill;
pub mod finished;
pub mod marking;
pub mod progress;
pub mod schedule;
