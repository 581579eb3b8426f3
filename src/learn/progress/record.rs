//! How the learner stands with one technique, and what a drill or a game does to that. Part of the file's format.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::milliseconds;
use crate::learn::ramp::{Footing, Rung};
use crate::learn::schedule::{Recall, Repetition, Timestamp};
use crate::step::Technique;

/// How far one drill, and one use in a game, move mastery towards their own score, in percent.
const DRILL_WEIGHT: u32 = 35;
const GAME_WEIGHT: u32 = 20;
/// The most mastery that one day of unaided success can show, and two. From the third, only a game is still needed.
const MOST_BY_DAYS: [u8; 3] = [60, 60, 75];
const MOST_WITHOUT_A_GAME: u8 = MASTERED - 1;
const MASTERED: u8 = 80;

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
    pub(super) fn by_answers(&self) -> u8 {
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
        let days = (self.days().saturating_add(is_new.into()), if is_new { now.day() } else { last });
        (self.mastery, self.days) = (self.by_answers(), Some(days));
    }

    pub fn standing(&self) -> Standing {
        match self.mastery() {
            _ if self.drills.total() == 0 && self.games.total() == 0 && self.ramp.is_none() => Standing::New,
            ..50 => Standing::Learning,
            50..MASTERED => Standing::Practised,
            MASTERED.. => Standing::Mastered,
        }
    }

    /// One who has found it unaided needs no warm-up.
    pub(super) fn footing(&self) -> Footing {
        self.ramp.unwrap_or(Footing::on(if self.has_found() { Rung::Unaided } else { Rung::Guided }))
    }

    pub(super) fn has_found(&self) -> bool {
        self.drills.right > 0 || self.games.found > 0
    }

    /// In drills and games together.
    pub fn found_of_tries(&self) -> (u64, u64) {
        let both = |drills: u32, games: u32| u64::from(drills) + u64::from(games);
        (both(self.drills.right, self.games.found), both(self.drills.total(), self.games.total()))
    }

    /// It has been missed, and later answers have not made up for that. Mastery is also low for want of tries.
    pub(super) fn is_shaky(&self) -> bool {
        let (found, tries) = self.found_of_tries();
        found < tries && self.by_answers() < MASTERED
    }

    /// The ramp teaches it as a lesson would, and one who can do it needs neither.
    pub(super) fn has_been_practised(&self) -> bool {
        self.ramp.is_some() || self.drills.right > 0 || self.standing() >= Standing::Practised
    }

    /// Moves along the ramp. After a helped rung, the technique comes back another day.
    pub(super) fn climb(&mut self, rung: Rung, technique: Technique, grade: Grade, now: Timestamp) {
        self.ramp = Some(self.footing().after(grade, technique));
        if rung.is_helped() && self.review.is_none_or(|review| review.days_left(now) == 0) {
            self.note_day(false, now);
            self.reschedule(Recall::Shaky, now);
        }
    }

    pub(super) fn add_drill(&mut self, technique: Technique, grade: Grade, time: Duration, now: Timestamp) {
        self.note_day(grade == Grade::Right, now);
        if grade == Grade::Right && self.ramp.is_some_and(|ramp| ramp.rung(technique).is_helped()) {
            self.ramp = Some(Footing::on(Rung::Unaided));
        }
        let tally = &mut self.drills;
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
        self.mastery = towards(self.mastery, grade.score(), DRILL_WEIGHT);
        self.reschedule(grade.recall(), now);
    }

    pub(super) fn add_game(&mut self, used: GameTally, now: Timestamp) {
        self.note_day(used.found > 0, now);
        self.games.found = self.games.found.saturating_add(used.found);
        self.games.missed = self.games.missed.saturating_add(used.missed);
        self.games.ms = self.games.ms.saturating_add(used.ms);
        self.mastery = blend(self.mastery, used);
        // One hint among thirty singles is no sign of weakness.
        if used.missed >= used.found {
            self.reschedule(Recall::Lost, now);
        }
    }

    fn reschedule(&mut self, recall: Recall, now: Timestamp) {
        self.review = Some(Repetition::after(self.review, recall, self.standing() < Standing::Practised, now));
    }
}
