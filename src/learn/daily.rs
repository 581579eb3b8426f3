//! The daily puzzles: one at each level, made from the date alone, and the diary of those played.
//!
//! [`Diary`] is a file's format: see `docs/saves.md` before changing it.

use std::collections::BTreeSet;
use std::iter::successors;
use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::progress::FinishedGame;
use crate::board::Position;
use crate::budget::Budget;
use crate::generate::{self, Request};
use crate::step::Level;

/// The same for everyone on a release.
pub fn puzzle(date: Date, level: Level, budget: &Budget) -> Result<Position, generate::Error> {
    let seed = i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    generate::puzzle(&Request::new(level), seed.cast_unsigned(), level as u64, budget)
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Diary {
    begun: Vec<Daily>,
}

/// A daily puzzle that has been begun.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Daily {
    pub date: Date,
    pub level: Level,
    /// A puzzle line. It tells which games are this daily, whatever a later release would make of the date.
    pub puzzle: String,
    /// It was first opened after its day, so it adds nothing to a streak.
    pub late: bool,
    pub solved: Option<Solve>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solve {
    pub ms: u64,
    pub hints: u32,
}

impl Solve {
    pub fn time(self) -> Duration {
        Duration::from_millis(self.ms)
    }
}

impl Diary {
    pub fn of_day(&self, date: Date) -> impl Iterator<Item = &Daily> {
        self.begun.iter().filter(move |daily| daily.date == date)
    }

    pub fn get(&self, date: Date, level: Level) -> Option<&Daily> {
        self.of_day(date).find(|daily| daily.level == level)
    }

    pub fn with_puzzle(&self, line: &str) -> Option<&Daily> {
        self.begun.iter().find(|daily| daily.puzzle == line)
    }

    /// Does nothing if it has been begun before.
    pub fn begin(&mut self, daily: Daily) {
        if self.get(daily.date, daily.level).is_none() {
            self.begun.push(daily);
        }
    }

    /// Only the first solve of a daily counts.
    pub fn finish(&mut self, game: &FinishedGame) {
        for daily in self.begun.iter_mut().filter(|daily| daily.puzzle == game.puzzle) {
            daily.solved.get_or_insert(Solve { ms: game.ms, hints: game.hints });
        }
    }

    /// The days in a row with a solve, up to today; or up to yesterday, since today is not over.
    pub fn streak(&self, today: Date) -> usize {
        let days = self.days_kept();
        run_to(today, &days).max(today.yesterday().map_or(0, |yesterday| run_to(yesterday, &days)))
    }

    pub fn longest_streak(&self) -> usize {
        let days = self.days_kept();
        let ends_a_run = |day: &&Date| !day.tomorrow().is_ok_and(|next| days.contains(&next));
        days.iter().filter(ends_a_run).map(|&day| run_to(day, &days)).max().unwrap_or(0)
    }

    fn days_kept(&self) -> BTreeSet<Date> {
        self.begun.iter().filter(|daily| daily.solved.is_some() && !daily.late).map(|daily| daily.date).collect()
    }
}

fn run_to(last: Date, days: &BTreeSet<Date>) -> usize {
    successors(Some(last), |day| day.yesterday().ok()).take_while(|day| days.contains(day)).count()
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::logic;

    #[test]
    fn the_date_and_the_level_fix_the_puzzle() {
        let make = |day, level| puzzle(date(2026, 3, day), level, &Budget::unlimited()).unwrap();
        assert_eq!(make(1, Level::Hard), make(1, Level::Hard));
        assert_ne!(make(1, Level::Hard), make(2, Level::Hard));
        assert_eq!(logic::rate(&make(1, Level::Hard), &Budget::unlimited()).unwrap().unwrap().level, Level::Hard);
    }

    #[test]
    fn a_streak_crosses_months_waits_for_today_and_is_not_mended_late() {
        let mut diary = Diary::default();
        for (month, day, late) in [(2, 28, false), (2, 29, false), (3, 1, false), (3, 2, true), (3, 3, false)] {
            let date = date(2028, month, day);
            diary.begin(Daily { date, level: Level::Easy, puzzle: date.to_string(), late, solved: None });
            for ms in [9, 1] {
                diary.finish(&FinishedGame { puzzle: date.to_string(), ms, ..FinishedGame::default() });
            }
        }
        assert_eq!([1, 2, 3, 4, 5].map(|day| diary.streak(date(2028, 3, day))), [3, 3, 1, 1, 0]);
        assert_eq!(diary.longest_streak(), 3);
        assert_eq!(diary.get(date(2028, 3, 2), Level::Easy).unwrap().solved, Some(Solve { ms: 9, hints: 0 }));
    }
}
