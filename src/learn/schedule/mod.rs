//! Spaced repetition: when each technique comes back, and what to practise today.

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::guide;
use super::progress::{Progress, Standing};
use crate::step::{DRILLED, Technique, Techniques};

const HOUR: u64 = 3600;
const DAY: u64 = 24 * HOUR;
/// A review falls due this much early, so that an evening's practice is back by the next midday.
const GRACE: u64 = 10 * HOUR;
/// The days until the next review, for each rung.
const INTERVALS: [u64; 7] = [0, 1, 3, 7, 16, 35, 90];
const TECHNIQUES_A_DAY: usize = 4;
const DRILLS_EACH: usize = 2;

/// Seconds since the start of 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timestamp(pub u64);

impl Timestamp {
    /// The day that it falls on by the local clock, counted from 1970.
    pub fn day(self) -> i64 {
        let instant = i64::try_from(self.0).ok().and_then(|seconds| jiff::Timestamp::from_second(seconds).ok());
        let offset = instant.map_or(0, |instant| super::zone::local_zone().to_offset(instant).seconds());
        (self.0.saturating_add_signed(offset.into()) / DAY).cast_signed()
    }
}

/// How well a technique came to mind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Recall {
    Sure,
    Shaky,
    Lost,
}

/// A technique's place in the schedule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Repetition {
    /// When it joined the schedule.
    first: Timestamp,
    /// When the present wait began.
    since: Timestamp,
    rung: u8,
}

impl Repetition {
    /// The wait grows only for a sure answer that was due, so cramming does not put a technique away for months.
    pub(super) fn after(before: Option<Self>, recall: Recall, weak: bool, now: Timestamp) -> Self {
        let before = before.unwrap_or(Self { first: now, since: now, rung: 0 });
        let rung = match recall {
            Recall::Lost => 0,
            Recall::Sure if before.days_left(now) > 0 => return before,
            _ if weak => 1,
            Recall::Shaky => (before.rung / 2).max(1),
            Recall::Sure => before.rung.saturating_add(1).min(INTERVALS.len() as u8 - 1),
        };
        Self { since: now, rung, ..before }
    }

    /// 0 when it is due. A wait that began in the future, by a clock since put right, is over.
    pub fn days_left(self, now: Timestamp) -> u64 {
        let wait = (INTERVALS[usize::from(self.rung).min(INTERVALS.len() - 1)] * DAY).saturating_sub(GRACE);
        let ahead = self.since.0.saturating_sub(now.0) > DAY;
        if ahead { 0 } else { wait.saturating_sub(now.0.saturating_sub(self.since.0)).div_ceil(DAY) }
    }

    /// How many times running it has been found when it was due.
    pub(super) fn rung(self) -> u8 {
        self.rung
    }

    fn began_today(self, now: Timestamp) -> bool {
        self.first.0.abs_diff(now.0) < DAY - GRACE
    }
}

/// What to practise today.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    /// Weakest first.
    pub due: Vec<Technique>,
    pub new: Vec<Technique>,
    /// The weakest ones, for a learner who has nothing due or new and still wants to practise.
    pub spare: Vec<Technique>,
}

impl Plan {
    #[cfg(test)]
    pub fn new(progress: &Progress, now: Timestamp) -> Self {
        Self::among(Techniques::ALL, progress, now)
    }

    /// A technique that is not in use keeps its place in the schedule, but does not come up.
    pub fn among(in_use: Techniques, progress: &Progress, now: Timestamp) -> Self {
        let pool = DRILLED & in_use;
        let review = |technique| progress.review(technique);
        // The techniques of clues are never offered as new, but they come back once the learner has chosen to drill them.
        let has_drilled =
            |technique: Technique| !technique.is_classic() && progress.record(technique).drills.total() > 0;
        let reviewed = pool | in_use.filter(has_drilled);
        let mut known: Vec<Technique> = reviewed.iter().filter(|&technique| review(technique).is_some()).collect();
        known.sort_by_key(|&technique| progress.strength(technique));
        let is_due = |&technique: &Technique| review(technique).is_some_and(|review| review.days_left(now) == 0);
        let due: Vec<Technique> = known.iter().copied().filter(is_due).collect();

        let begun_today = known.iter().filter_map(|&technique| review(technique)).any(|one| one.began_today(now));
        let mut new = first_steps(pool, progress);
        if new.is_empty() && !begun_today && due.len() < TECHNIQUES_A_DAY {
            new.extend(next_to_learn(pool, progress));
        }
        known.truncate(if due.is_empty() && new.is_empty() { TECHNIQUES_A_DAY } else { 0 });
        Self { due, new, spare: known }
    }

    /// In a few words, for a menu.
    pub fn summary(&self) -> String {
        match (&self.due[..], &self.new[..]) {
            ([], []) => "all done for today".to_owned(),
            ([], [new]) => format!("new: {}", new.name()),
            ([], _) => "start with the singles".to_owned(),
            ([due], []) => format!("due: {}", due.name()),
            (due, []) => format!("{} techniques due", due.len()),
            (due, new) => format!("{} due, {} new", due.len(), new.len()),
        }
    }

    /// One technique for each drill. They take turns, since telling them apart is half of the skill.
    pub fn drills(&self) -> Vec<Technique> {
        let techniques = self.due.iter().chain(&self.new).chain(&self.spare).copied().take(TECHNIQUES_A_DAY);
        let round: Vec<Technique> = techniques.collect();
        round.repeat(DRILLS_EACH + usize::from(round.len() == 1))
    }
}

fn untried(pool: Techniques, progress: &Progress) -> impl Iterator<Item = Technique> {
    pool.iter()
        .filter(|&technique| !guide::is_outgrown(technique, progress))
        .filter(|&technique| progress.review(technique).is_none() && progress.standing(technique) < Standing::Practised)
}

/// The singles come all on one day, for a learner who has met nothing harder.
fn first_steps(pool: Techniques, progress: &Progress) -> Vec<Technique> {
    let singles = Techniques::SINGLES;
    let met = |technique: Technique| progress.standing(technique) > Standing::New || progress.has_read(technique.id());
    let beginner = !(DRILLED - singles).iter().any(met);
    untried(pool, progress).filter(|&technique| beginner && singles.contains(technique)).collect()
}

/// One whose lesson has been read; or else the next above the hardest that the learner can do; or else any.
fn next_to_learn(pool: Techniques, progress: &Progress) -> Option<Technique> {
    let hardest = DRILLED.iter().filter(|&technique| progress.standing(technique) >= Standing::Practised).last();
    let read = untried(pool, progress).find(|technique| progress.has_read(technique.id()));
    let above = || untried(pool, progress).find(|&technique| Some(technique) > hardest);
    read.or_else(above).or_else(|| untried(pool, progress).next())
}
