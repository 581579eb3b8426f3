//! What the learner has done: lessons read, drills answered and games finished.
//!
//! A screen reads it with `cx.ask_store(Store::load::<Progress>, …)` and changes it with
//! `cx.update_document(|progress: &mut Progress| …)`. Every change adds to what is stored, so two running copies both
//! count. These structs are the file's format: see `docs/saves.md` before changing one.

mod record;

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use serde::{Deserialize, Serialize};

#[cfg(test)]
pub use self::record::DrillTally;
pub use self::record::{GameTally, Grade, Standing, TechniqueRecord};
use super::guide;
use super::ramp::Rung;
use super::run::Round;
use super::schedule::{Repetition, Timestamp};
use crate::step::{Level, Technique, Techniques};

/// Earlier releases kept a game's level whoever had filled it in, and counted playing on to the end as a hint or two.
/// So a game with hints is the player's own only if they are few, and the player has found many singles in games.
const MOST_HINTS_IN_OWN_WORK: u32 = 15;
const FEWEST_OWN_SINGLES: u64 = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    lessons_read: BTreeSet<String>,
    /// By id, so that a technique of a later release is kept.
    techniques: BTreeMap<String, TechniqueRecord>,
    games: Vec<FinishedGame>,
    /// The parts of the course that are passed or skipped: see [`Assignment::milestone`](super::guide::Assignment::milestone).
    passed: BTreeSet<String>,
    /// The [days](Timestamp::day) on which a set of drills was finished.
    practice_days: BTreeSet<i64>,
    /// The sum of every technique's mastery, at the end of each day on which it changed.
    points: BTreeMap<i64, u32>,
    /// The most right answers in a timed round, by [its id](Round::id).
    best_scores: BTreeMap<String, usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct FinishedGame {
    /// A puzzle line. A puzzle counts once, however often it is finished.
    pub puzzle: String,
    /// A level's id; `None` where the time compares with no other: the game is unrated, not an ordinary 9x9, or not
    /// the player's own work.
    pub level: Option<String>,
    pub finished: Timestamp,
    pub ms: u64,
    pub hints: u32,
}

impl FinishedGame {
    pub fn time(&self) -> Duration {
        Duration::from_millis(self.ms)
    }
}

impl Progress {
    pub fn record(&self, technique: Technique) -> TechniqueRecord {
        self.techniques.get(technique.id()).copied().unwrap_or_default()
    }

    /// From 0 to 100.
    pub fn mastery(&self, technique: Technique) -> u8 {
        self.record(technique).mastery()
    }

    pub fn standing(&self, technique: Technique) -> Standing {
        self.record(technique).standing()
    }

    /// Those that the learner has read about, or has found unaided.
    pub fn known(&self) -> Techniques {
        Techniques::ALL.filter(|technique| self.has_read(technique.id()) || self.record(technique).has_found())
    }

    /// Those, and the ones whose name and idea a hint has given.
    pub fn met(&self) -> Techniques {
        self.known() | Techniques::ALL.filter(|technique| self.has_passed(&format!("hint:{}", technique.id())))
    }

    pub fn meet(&mut self, technique: Technique) {
        self.pass(format!("hint:{}", technique.id()));
    }

    /// A technique's lesson has the technique's id.
    pub fn has_read(&self, lesson: &str) -> bool {
        self.lessons_read.contains(lesson)
    }

    pub fn mark_read(&mut self, lesson: &str) {
        self.lessons_read.insert(lesson.to_owned());
    }

    /// Oldest first.
    pub fn games(&self) -> &[FinishedGame] {
        &self.games
    }

    /// The classic games of a level, oldest first.
    pub fn games_of(&self, level: Level) -> Vec<&FinishedGame> {
        self.games.iter().filter(|game| game.level.as_deref() == Some(level.id())).collect()
    }

    /// The level of the hardest ordinary puzzle that they have solved themselves.
    pub fn hardest_solved(&self) -> Option<Level> {
        let singles: u64 = Techniques::SINGLES.iter().map(|it| u64::from(self.record(it).games.found)).sum();
        let most_hints = if singles >= FEWEST_OWN_SINGLES { MOST_HINTS_IN_OWN_WORK } else { 0 };
        let is_own = |game: &&FinishedGame| game.hints <= most_hints;
        Level::ALL.into_iter().rfind(|&level| self.games_of(level).iter().any(is_own))
    }

    pub fn rung(&self, technique: Technique) -> Rung {
        self.record(technique).footing().rung(technique)
    }

    /// A drill on the ramp. On a helped rung it changes no mastery, and the technique comes back another day.
    pub fn add_drill_on(&mut self, rung: Rung, technique: Technique, grade: Grade, time: Duration, now: Timestamp) {
        self.record_mut(technique, now).climb(rung, technique, grade, now);
        if !rung.is_helped() {
            self.add_drill(technique, grade, time, now);
        }
    }

    pub fn best_score(&self, round: Round) -> usize {
        self.best_scores.get(round.id()).copied().unwrap_or(0)
    }

    pub fn add_score(&mut self, round: Round, score: usize) {
        if score > self.best_score(round) {
            self.best_scores.insert(round.id().to_owned(), score);
        }
    }

    /// A drill that gave nothing away.
    pub fn add_drill(&mut self, technique: Technique, grade: Grade, time: Duration, now: Timestamp) {
        self.record_mut(technique, now).add_drill(technique, grade, time, now);
        self.note_points(now);
    }

    /// Does nothing if the puzzle has been finished before.
    pub fn add_game(&mut self, game: FinishedGame, uses: impl IntoIterator<Item = (Technique, GameTally)>) {
        if self.games.iter().any(|earlier| earlier.puzzle == game.puzzle) {
            return;
        }
        for (technique, used) in uses.into_iter().filter(|(_, used)| used.total() > 0) {
            self.record_mut(technique, game.finished).add_game(used, game.finished);
        }
        self.note_points(game.finished);
        self.games.push(game);
    }

    pub fn has_passed(&self, milestone: &str) -> bool {
        self.passed.contains(milestone)
    }

    pub fn pass(&mut self, milestone: String) {
        self.passed.insert(milestone);
    }

    /// Whether nothing at all has been done yet.
    pub fn is_new(&self) -> bool {
        *self == Self::default()
    }

    pub fn has_practised(&self, now: Timestamp) -> bool {
        self.practice_days.contains(&now.day())
    }

    pub fn note_practice(&mut self, now: Timestamp) {
        self.practice_days.insert(now.day());
    }

    /// Days of practice in a row. Today does not break it before it is over.
    pub fn practice_streak(&self, now: Timestamp) -> usize {
        let last = now.day() - i64::from(!self.has_practised(now));
        (0..=last).rev().take_while(|day| self.practice_days.contains(day)).count()
    }

    /// The sum of every technique's mastery as a day ended. Before the first count, it is taken to have been level.
    pub fn points_on(&self, day: i64) -> u32 {
        let counted = self.points.range(..=day).next_back().or(self.points.first_key_value());
        counted.map_or_else(|| self.points_now(), |(_, &points)| points.min(u16::MAX.into()))
    }

    fn points_now(&self) -> u32 {
        Techniques::ALL.iter().map(|technique| u32::from(self.mastery(technique))).sum()
    }

    fn note_points(&mut self, now: Timestamp) {
        self.points.insert(now.day(), self.points_now());
    }

    /// For sorting: mastery, and among those that it holds level, the answers alone.
    pub fn strength(&self, technique: Technique) -> (u8, u8) {
        (self.mastery(technique), self.record(technique).by_answers())
    }

    /// Of those that still go wrong, the one that is found least often.
    pub fn weakest(&self) -> Option<Technique> {
        let share = |technique| {
            let (found, tries) = self.record(technique).found_of_tries();
            found * 1000 / tries
        };
        let shaky = Techniques::ALL.iter().filter(|&technique| self.record(technique).is_shaky());
        shaky.min_by_key(|&technique| (share(technique), self.strength(technique)))
    }

    /// Its place in the schedule. A miss in a game or a test keeps one for it until the learner has met it.
    pub fn review(&self, technique: Technique) -> Option<Repetition> {
        let record = self.record(technique);
        let is_taught = || guide::is_past_lesson(technique, self) && !guide::is_outgrown(technique, self);
        record.review.filter(|_| record.has_been_practised() || is_taught())
    }

    fn record_mut(&mut self, technique: Technique, now: Timestamp) -> &mut TechniqueRecord {
        // The trend needs a point to start from.
        if self.points.is_empty() {
            self.points.insert(now.day() - 1, self.points_now());
        }
        self.techniques.entry(technique.id().to_owned()).or_default()
    }
}

/// The median.
pub fn usual_time(games: &[&FinishedGame]) -> Option<Duration> {
    let mut times: Vec<Duration> = games.iter().map(|game| game.time()).collect();
    times.sort_unstable();
    Some((*times.get(times.len() / 2)? + times[(times.len() - 1) / 2]) / 2)
}

/// The shortest without hints.
pub fn best_time(games: &[&FinishedGame]) -> Option<Duration> {
    games.iter().filter(|game| game.hints == 0).map(|game| game.time()).min()
}

pub(super) fn milliseconds(time: Duration) -> u64 {
    u64::try_from(time.as_millis()).unwrap_or(u64::MAX)
}
