//! Lessons, drills and progress. There is no I/O here, and time is passed in.

pub mod course;
pub mod daily;
pub mod drill;
pub mod exam;
pub mod finished;
pub mod first_puzzle;
pub mod glossary;
pub mod guide;
pub mod lesson;
pub mod marking;
pub mod near_miss;
pub mod pace;
mod pose;
pub mod progress;
pub mod ramp;
pub mod run;
pub mod schedule;
pub mod zone;
