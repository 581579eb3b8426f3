//! What the learner has done: lessons read, drills answered and games finished.
//!
//! A screen reads it with `cx.ask_store(Store::load::<Progress>, …)` and changes it with
//! `cx.update_document(|progress: &mut Progress| …)`. Every change adds to what is stored, so two running copies both
//! count. These structs are the file's format: see `docs/saves.md` before changing one.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::ramp::{Footing, Rung};
use super::run::Round;
use super::schedule::{Recall, Repetition, Timestamp};
use crate::step::{Level, Technique, Techniques};

/// How far one drill, and one use in a game, move mastery towards their own score, in percent.
const DRILL_WEIGHT: u32 = 35;
const GAME_WEIGHT: u32 = 20;
/// The most mastery that one day of unaided success can show, and two. From the third, only a game is still needed.
const MOST_BY_DAYS: [u8; 3] = [60, 60, 75];
const MOST_WITHOUT_A_GAME: u8 = 79;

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

/// The learner's history with one technique.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TechniqueRecord {
    /// By the answers alone. What is shown is also held to the days and the games behind it.
    mastery: u8,
    /// On how many days it was found unaided, and the last of them. Version 1 did not count them.
    #[serde(skip_serializing_if = "Option::is_none")]
    days: Option<(u8, i64)>,
    /// `None` until a drill on the ramp is answered.
    #[serde(skip_serializing_if = "Option::is_none")]
    ramp: Option<Footing>,
    /// `None` until it is drilled, or goes badly in a game.
    pub review: Option<Repetition>,
    pub drills: DrillTally,
    pub games: GameTally,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct DrillTally {
    pub right: u32,
    pub partly: u32,
    pub helped: u32,
    pub wrong: u32,
    /// Spent on the right ones.
    pub ms: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameTally {
    /// Moves made unaided that the technique justified.
    pub found: u32,
    /// Times that it took a hint, or was the simplest step when the player leapt or went wrong.
    pub missed: u32,
    /// The thought before all of those.
    pub ms: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct FinishedGame {
    /// A puzzle line. A puzzle counts once, however often it is finished.
    pub puzzle: String,
    /// A level's id; `None` for a game that is unrated or not a classic 9x9, whose time compares with no other.
    pub level: Option<String>,
    pub finished: Timestamp,
    pub ms: u64,
    pub hints: u32,
}

/// How a drill went, by its first answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Right,
    /// Sound, but with more to follow.
    Partly,
    /// Sound, after this many stages of help.
    Helped(usize),
    /// Or the answer was shown.
    Wrong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    New,
    Learning,
    Practised,
    Mastered,
}

impl Standing {
    pub const fn name(self) -> &'static str {
        ["new", "learning", "practised", "mastered"][self as usize]
    }
}

impl Grade {
    fn score(self) -> u32 {
        match self {
            Self::Right => 100,
            Self::Partly | Self::Helped(..=1) => 60,
            Self::Helped(2) => 45,
            Self::Helped(_) => 25,
            Self::Wrong => 0,
        }
    }

    fn recall(self) -> Recall {
        match self {
            Self::Right => Recall::Sure,
            Self::Partly | Self::Helped(_) => Recall::Shaky,
            Self::Wrong => Recall::Lost,
        }
    }
}

impl DrillTally {
    pub fn total(&self) -> u32 {
        [self.partly, self.helped, self.wrong].into_iter().fold(self.right, u32::saturating_add)
    }

    /// The mean time of a right answer.
    pub fn pace(&self) -> Option<Duration> {
        Duration::from_millis(self.ms).checked_div(self.right)
    }
}

impl GameTally {
    pub fn total(&self) -> u32 {
        self.found.saturating_add(self.missed)
    }

    /// The mean thought before a move.
    pub fn pace(&self) -> Option<Duration> {
        Duration::from_millis(self.ms).checked_div(self.total())
    }
}

impl FinishedGame {
    pub fn time(&self) -> Duration {
        Duration::from_millis(self.ms)
    }
}

/// Mastery moved some percent of the way to a score. It is rounded towards the score, so that both ends can be reached.
fn towards(mastery: u8, score: u32, weight: u32) -> u8 {
    let blend = u32::from(mastery) * (100 - weight) + score * weight;
    (if score > mastery.into() { blend.div_ceil(100) } else { blend / 100 }) as u8
}

/// Mastery moved towards the share of uses that were found, once for each use.
fn blend(mastery: u8, used: GameTally) -> u8 {
    let score = (u64::from(used.found) * 100).checked_div(used.total().into()).unwrap_or(0) as u32;
    (0..used.total().min(30)).fold(mastery, |mastery, _| towards(mastery, score, GAME_WEIGHT))
}

impl TechniqueRecord {
    /// From 0 to 100. Recent answers count the most, and it takes three days and a game to pass 79.
    pub fn mastery(&self) -> u8 {
        let by_games = if self.games.found > 0 { 100 } else { MOST_WITHOUT_A_GAME };
        self.by_answers().min(MOST_BY_DAYS.get(usize::from(self.days())).copied().unwrap_or(by_games))
    }

    /// Version 1 weighed a whole game as one answer, so its games get the benefit of their own tally.
    fn by_answers(&self) -> u8 {
        let in_games = self.days.is_none().then(|| blend(0, self.games));
        self.mastery.max(in_games.unwrap_or(0)).min(100)
    }

    /// Where they were not counted, each rung of the schedule took a day, and so did any game.
    fn days(&self) -> u8 {
        let estimate = || self.review.map_or(0, Repetition::rung).saturating_add(u8::from(self.games.found > 0));
        self.days.map_or_else(estimate, |(days, _)| days)
    }

    /// Call it before anything else changes.
    fn note_day(&mut self, found: bool, now: Timestamp) {
        let last = self.days.map_or(0, |(_, last)| last);
        let is_new = found && now.day() != last;
        (self.mastery, self.days) = (
            self.by_answers(),
            Some((self.days().saturating_add(is_new.into()), if is_new { now.day() } else { last })),
        );
    }

    pub fn standing(&self) -> Standing {
        match self.mastery() {
            _ if self.drills.total() == 0 && self.games.total() == 0 && self.ramp.is_none() => Standing::New,
            ..50 => Standing::Learning,
            50..80 => Standing::Practised,
            80.. => Standing::Mastered,
        }
    }

    /// One who has found it unaided needs no pattern shown.
    fn footing(&self) -> Footing {
        let has_found = self.drills.right > 0 || self.games.found > 0;
        self.ramp.unwrap_or(Footing::on(if has_found { Rung::Unaided } else { Rung::Shown }))
    }

    fn reschedule(&mut self, recall: Recall, now: Timestamp) {
        self.review = Some(Repetition::after(self.review, recall, self.standing() < Standing::Practised, now));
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
        let has_found = |record: TechniqueRecord| record.drills.right > 0 || record.games.found > 0;
        Techniques::ALL.filter(|technique| self.has_read(technique.id()) || has_found(self.record(technique)))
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

    pub fn rung(&self, technique: Technique) -> Rung {
        self.record(technique).footing().rung(technique)
    }

    /// A drill on the ramp. On a helped rung it changes no mastery, and the technique comes back another day.
    pub fn add_drill_on(&mut self, rung: Rung, technique: Technique, grade: Grade, time: Duration, now: Timestamp) {
        let record = self.record_mut(technique, now);
        record.ramp = Some(record.footing().after(grade, technique));
        if !rung.is_helped() {
            self.add_drill(technique, grade, time, now);
        } else if record.review.is_none_or(|review| review.days_left(now) == 0) {
            record.note_day(false, now);
            record.reschedule(Recall::Shaky, now);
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
        let record = self.record_mut(technique, now);
        record.note_day(grade == Grade::Right, now);
        if grade == Grade::Right && record.ramp.is_some_and(|ramp| ramp.rung(technique).is_helped()) {
            record.ramp = Some(Footing::on(Rung::Unaided));
        }
        let tally = &mut record.drills;
        let count = match grade {
            Grade::Right => {
                tally.ms = tally.ms.saturating_add(milliseconds(time));
                &mut tally.right
            }
            Grade::Partly => &mut tally.partly,
            Grade::Helped(_) => &mut tally.helped,
            Grade::Wrong => &mut tally.wrong,
        };
        *count = count.saturating_add(1);
        record.mastery = towards(record.mastery, grade.score(), DRILL_WEIGHT);
        record.reschedule(grade.recall(), now);
        self.note_points(now);
    }

    /// Does nothing if the puzzle has been finished before.
    pub fn add_game(&mut self, game: FinishedGame, uses: impl IntoIterator<Item = (Technique, GameTally)>) {
        if self.games.iter().any(|earlier| earlier.puzzle == game.puzzle) {
            return;
        }
        for (technique, used) in uses.into_iter().filter(|(_, used)| used.total() > 0) {
            let record = self.record_mut(technique, game.finished);
            record.note_day(used.found > 0, game.finished);
            record.games = GameTally {
                found: record.games.found.saturating_add(used.found),
                missed: record.games.missed.saturating_add(used.missed),
                ms: record.games.ms.saturating_add(used.ms),
            };
            record.mastery = blend(record.mastery, used);
            // One hint among thirty singles is no sign of weakness.
            if used.missed >= used.found {
                record.reschedule(Recall::Lost, game.finished);
            }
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

    /// Of those that have been tried and are not yet mastered.
    pub fn weakest(&self) -> Option<Technique> {
        let tried =
            Techniques::ALL.iter().filter(|&it| matches!(self.standing(it), Standing::Learning | Standing::Practised));
        tried.min_by_key(|&technique| self.strength(technique))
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
