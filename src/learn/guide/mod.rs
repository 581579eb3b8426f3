//! The one way forward: what the learner should do next.
//!
//! The main road is the shortest way to colour chains. The side roads follow it, in the course's order. Both are cut
//! into stretches, one to a chapter. Each technique is read and drilled, and the main road has one puzzle to a stretch.

mod place;
#[cfg(test)]
mod tests;

pub use self::place::Place;
use super::course::{CHAPTERS, Topic};
use super::first_puzzle;
use super::progress::Progress;
use super::schedule::{Plan, Timestamp};
use crate::step::{Level, Technique, Techniques};

const MAIN_ROAD: [&str; 12] = [
    "rules",
    "hidden-single",
    "naked-single",
    "pencil-marks",
    "pointing",
    "naked-pair",
    "hidden-pair",
    "naked-triple",
    "x-wing",
    "links",
    "colour-trap",
    "colour-wrap",
];
/// The techniques on the main road that have a puzzle, beside the first one.
const MAIN_PUZZLES: [Technique; 3] = [Technique::NakedPair, Technique::XWing, Technique::ColourTrap];
/// These lie on no road, and are only ever chosen.
const SIDE_PAGES: [&str; 4] = ["checking", "what-if", "history", "eureka"];
/// So do the pages on single rules, which are for looking up.
const SIDE_CHAPTERS: [&str; 2] = ["More lines", "More clues"];
/// Unaided right answers, after which a technique needs no more drills.
const DRILLS_TO_PASS: u32 = 2;
/// Unaided finds in games that do as well.
const FINDS_TO_PASS: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Assignment {
    /// Techniques that are due, once a day.
    Review,
    Lesson(Topic),
    Drills(Technique),
    Puzzle(Technique),
    Test(Stretch),
    /// The course is done.
    Play,
}

/// The lessons of one chapter that lie on the main road, or those that lie off it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch {
    chapter: usize,
    is_main: bool,
}

impl Topic {
    /// The lessons that it builds on directly.
    pub fn builds_on(self) -> impl Iterator<Item = Self> {
        self.technique().into_iter().flat_map(|it| it.properties().after).filter_map(|id| Self::named(id))
    }

    pub fn leads_to(self) -> impl Iterator<Item = Self> {
        Self::all().filter(move |later| later.builds_on().any(|earlier| earlier == self))
    }

    fn is_aside(self) -> bool {
        SIDE_PAGES.contains(&self.id()) || SIDE_CHAPTERS.contains(&CHAPTERS[self.chapter()].name)
    }

    pub fn is_on_main_road(self) -> bool {
        MAIN_ROAD.contains(&self.id())
    }
}

impl Stretch {
    /// In the order that they are taken.
    pub fn all() -> impl Iterator<Item = Self> {
        let road = |is_main| (0..CHAPTERS.len()).map(move |chapter| Self { chapter, is_main });
        road(true).chain(road(false)).filter(|stretch| stretch.topics().next().is_some())
    }

    fn topics(self) -> impl Iterator<Item = Topic> {
        Topic::in_chapter(self.chapter).filter(move |it| it.is_on_main_road() == self.is_main && !it.is_aside())
    }

    pub fn name(self) -> &'static str {
        CHAPTERS[self.chapter].name
    }

    /// Those that have drills.
    pub fn techniques(self) -> Techniques {
        self.topics().filter_map(Topic::drill).collect()
    }

    /// What its test is called in the learner's progress. Passing it, or placing out of it, settles all of it.
    pub fn milestone(self) -> String {
        format!("test:{}", self.topics().next().map_or("", Topic::id))
    }

    /// It is passed, or the learner's own games show that they are beyond it.
    fn is_settled(self, progress: &Progress) -> bool {
        let outgrown = || match progress.hardest_solved() {
            None | Some(Level::Easy) => 0,
            Some(Level::Medium) => 1,
            Some(_) => 2,
        };
        progress.has_passed(&self.milestone()) || self.is_main && self.chapter < outgrown()
    }

    fn assignments(self, in_use: Techniques) -> impl Iterator<Item = Assignment> {
        let of_topic = move |topic: Topic| {
            let technique = topic.drill();
            let has_puzzle =
                |it: &Technique| if self.is_main { MAIN_PUZZLES.contains(it) } else { it.level() > Level::Easy };
            [
                Some(Assignment::Lesson(topic)),
                technique.filter(|&it| it == first_puzzle::TECHNIQUE).map(Assignment::Puzzle),
                technique.map(Assignment::Drills),
                technique.filter(has_puzzle).map(Assignment::Puzzle),
            ]
        };
        let topics = self.topics().filter(move |topic| topic.technique().is_none_or(|it| in_use.contains(it)));
        let test = ((self.techniques() & in_use).iter().count() > 1).then_some(Assignment::Test(self));
        topics.flat_map(of_topic).flatten().chain(test)
    }

    fn next(self, progress: &Progress, in_use: Techniques) -> Option<Assignment> {
        self.assignments(in_use).find(|it| !it.is_done(progress)).filter(|_| !self.is_settled(progress))
    }
}

/// Whether the technique's lesson has been read, skipped or placed out of.
pub(super) fn is_past_lesson(technique: Technique, progress: &Progress) -> bool {
    let topic = Topic::of(technique);
    let is_settled = || Stretch::all().any(|it| it.topics().any(|own| own == topic) && it.is_settled(progress));
    Assignment::Lesson(topic).is_done(progress) || is_settled()
}

/// The rules teach the Full House well enough. After them, its drills are only ever chosen.
pub(super) fn is_outgrown(technique: Technique, progress: &Progress) -> bool {
    technique == Technique::FullHouse && is_past_lesson(technique, progress)
}

pub fn set_length(technique: Technique) -> usize {
    if Topic::of(technique).is_on_main_road() { 4 } else { 5 }
}

/// The milestone that a set of drills earns however it goes. The main road asks for only one set.
pub fn settled_by_a_set(technique: Technique) -> Option<String> {
    Assignment::Drills(technique).milestone().filter(|_| Topic::of(technique).is_on_main_road())
}

impl Assignment {
    pub fn next(progress: &Progress, in_use: Techniques, now: Timestamp) -> Self {
        let is_due = !progress.has_practised(now) && !Plan::among(in_use, progress, now).due.is_empty();
        if is_due { Self::Review } else { Self::on_the_road(progress, in_use) }
    }

    /// The same, reviews aside.
    pub fn on_the_road(progress: &Progress, in_use: Techniques) -> Self {
        Stretch::all().find_map(|stretch| stretch.next(progress, in_use)).unwrap_or(Self::Play)
    }

    /// What it is called in the learner's progress once it is done or skipped.
    pub fn milestone(&self) -> Option<String> {
        match self {
            Self::Lesson(topic) => Some(format!("lesson:{}", topic.id())),
            Self::Drills(technique) => Some(format!("drills:{}", technique.id())),
            Self::Puzzle(technique) => Some(format!("puzzle:{}", technique.id())),
            Self::Test(stretch) => Some(stretch.milestone()),
            Self::Review | Self::Play => None,
        }
    }

    fn is_done(&self, progress: &Progress) -> bool {
        self.milestone().is_some_and(|milestone| progress.has_passed(&milestone))
            || match *self {
                Self::Lesson(topic) => {
                    topic.is_read(progress) || topic.ids().any(|id| progress.has_passed(&format!("lesson:{id}")))
                }
                Self::Drills(technique) => {
                    let record = progress.record(technique);
                    record.drills.right >= DRILLS_TO_PASS || record.games.found >= FINDS_TO_PASS
                }
                // Earlier releases kept the first puzzle under the naked single.
                Self::Puzzle(first_puzzle::TECHNIQUE) => {
                    Self::Puzzle(Technique::NakedSingle).is_done(progress) || progress.hardest_solved().is_some()
                }
                _ => false,
            }
    }

    /// Where it stands on the course map.
    pub fn topic(&self) -> Option<Topic> {
        match *self {
            Self::Lesson(topic) => Some(topic),
            Self::Drills(technique) | Self::Puzzle(technique) => Some(Topic::of(technique)),
            Self::Test(stretch) => stretch.topics().last(),
            Self::Review | Self::Play => None,
        }
    }

    /// What it takes to pass, where it comes back until it is passed.
    pub fn pass_mark(&self, progress: &Progress) -> Option<String> {
        match *self {
            Self::Drills(technique) if settled_by_a_set(technique).is_none() => {
                Some(match progress.record(technique).drills.right {
                    0 => format!("To pass, get {DRILLS_TO_PASS} right with no help. Warm-ups do not count."),
                    right => format!("To pass, get {DRILLS_TO_PASS} right with no help. You have {right}."),
                })
            }
            Self::Test(_) => Some("To pass, get two in three right with no hint.".to_owned()),
            _ => None,
        }
    }

    pub fn title(&self) -> String {
        match self {
            Self::Review => "Today's review".to_owned(),
            Self::Lesson(topic) => format!("Lesson: {}", topic.title()),
            Self::Drills(technique) => format!("Drills: {}", technique.name()),
            Self::Puzzle(first_puzzle::TECHNIQUE) => "Your first whole puzzle".to_owned(),
            Self::Puzzle(technique) => format!("A puzzle for {}", technique.name()),
            Self::Test(stretch) => format!("Test: {}", stretch.name()),
            Self::Play => "The course is done: play a game".to_owned(),
        }
    }
}
