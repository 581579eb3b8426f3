//! What the learner has done: lessons read, drills answered and games finished.
//!
//! A screen reads it with `cx.ask_store(Store::load::<Progress>, …)` and changes it with
//! `cx.update_document(|progress: &mut Progress| …)`. Every change adds to what is stored, so two running copies both
//! count. These structs are the file's format: see `docs/saves.md` before changing one.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::schedule::{Recall, Repetition, Timestamp};
use crate::step::{Level, Technique};

/// How far one drill, and one game, move mastery towards their own score, in percent.
const DRILL_WEIGHT: u32 = 35;
const GAME_WEIGHT: u32 = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    lessons_read: BTreeSet<String>,
    /// By id, so that a technique of a later release is kept.
    techniques: BTreeMap<String, TechniqueRecord>,
    games: Vec<FinishedGame>,
}

/// The learner's history with one technique.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TechniqueRecord {
    mastery: u8,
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

impl TechniqueRecord {
    /// From 0 to 100. Recent answers count the most.
    pub fn mastery(&self) -> u8 {
        self.mastery.min(100)
    }

    pub fn standing(&self) -> Standing {
        match self.mastery() {
            _ if self.drills.total() == 0 && self.games.total() == 0 => Standing::New,
            ..50 => Standing::Learning,
            50..80 => Standing::Practised,
            80.. => Standing::Mastered,
        }
    }

    fn move_mastery(&mut self, score: u32, weight: u32) {
        let blend = u32::from(self.mastery()) * (100 - weight) + score * weight;
        // Rounded towards the score, so that both ends of the scale can be reached.
        self.mastery = if score > self.mastery().into() { blend.div_ceil(100) } else { blend / 100 } as u8;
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

    pub fn add_drill(&mut self, technique: Technique, grade: Grade, time: Duration, now: Timestamp) {
        let record = self.record_mut(technique);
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
        record.move_mastery(grade.score(), DRILL_WEIGHT);
        record.reschedule(grade.recall(), now);
    }

    /// Does nothing if the puzzle has been finished before.
    pub fn add_game(&mut self, game: FinishedGame, uses: impl IntoIterator<Item = (Technique, GameTally)>) {
        if self.games.iter().any(|earlier| earlier.puzzle == game.puzzle) {
            return;
        }
        for (technique, used) in uses.into_iter().filter(|(_, used)| used.total() > 0) {
            let record = self.record_mut(technique);
            record.games = GameTally {
                found: record.games.found.saturating_add(used.found),
                missed: record.games.missed.saturating_add(used.missed),
                ms: record.games.ms.saturating_add(used.ms),
            };
            let score = (u64::from(used.found) * 100 / u64::from(used.total())) as u32;
            record.move_mastery(score, GAME_WEIGHT);
            // One hint among thirty singles is no sign of weakness.
            if used.missed >= used.found {
                record.reschedule(Recall::Lost, game.finished);
            }
        }
        self.games.push(game);
    }

    fn record_mut(&mut self, technique: Technique) -> &mut TechniqueRecord {
        self.techniques.entry(technique.id().to_owned()).or_default()
    }
}

pub(super) fn milliseconds(time: Duration) -> u64 {
    u64::try_from(time.as_millis()).unwrap_or(u64::MAX)
}
