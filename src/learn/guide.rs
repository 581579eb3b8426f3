//! The one way forward: what the learner should do next.
//!
//! The main road is the shortest way to colour chains. The side roads follow it, in the course's order. Both are cut
//! into stretches, one to a chapter, and each technique on them is read, drilled, and then needed in a puzzle.

use super::course::{CHAPTERS, Topic};
use super::progress::Progress;
use super::schedule::{Plan, Timestamp};
use crate::step::{Level, Technique, Techniques};

/// The main road ends here. It takes in all that these build on, and the Medium techniques that every hard puzzle needs.
const DESTINATIONS: [&str; 5] = ["checking", "hidden-triple", "x-wing", "colour-trap", "colour-wrap"];
/// Unaided right answers, after which a technique is ready for a whole puzzle.
const DRILLS_TO_PASS: u32 = 2;
/// Side roads that teach no technique are only ever chosen.
const OPTIONAL: &str = "history";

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

    pub fn is_on_main_road(self) -> bool {
        static ROAD: std::sync::LazyLock<Vec<Topic>> = std::sync::LazyLock::new(|| {
            let mut road: Vec<Topic> = DESTINATIONS.into_iter().filter_map(Topic::named).collect();
            // A lesson comes after all that it builds on, so one pass backwards finds them.
            for topic in Topic::all().rev() {
                let wanted = road.contains(&topic);
                road.extend(topic.builds_on().filter(|_| wanted));
            }
            road
        });
        ROAD.contains(&self)
    }
}

impl Stretch {
    /// In the order that they are taken.
    pub fn all() -> impl Iterator<Item = Self> {
        let road = |is_main| (0..CHAPTERS.len()).map(move |chapter| Self { chapter, is_main });
        road(true).chain(road(false)).filter(|stretch| stretch.topics().next().is_some())
    }

    fn topics(self) -> impl Iterator<Item = Topic> {
        Topic::in_chapter(self.chapter).filter(move |it| it.is_on_main_road() == self.is_main && it.id() != OPTIONAL)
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

    fn next(self, progress: &Progress, in_use: Techniques) -> Option<Assignment> {
        let techniques = self.techniques() & in_use;
        let of_topic = |topic: Topic| {
            let technique = topic.drill();
            let puzzle = technique.filter(|it| it.level() > Level::Easy).map(Assignment::Puzzle);
            [Some(Assignment::Lesson(topic)), technique.map(Assignment::Drills), puzzle].into_iter().flatten()
        };
        let topics = self.topics().filter(|topic| topic.technique().is_none_or(|it| in_use.contains(it)));
        // One easy puzzle uses all the singles, and a game speaks of marks and checks, so it follows all the lessons.
        let easy = techniques.iter().last().filter(|it| it.level() == Level::Easy).map(Assignment::Puzzle);
        let test = (techniques.iter().count() > 1).then_some(Assignment::Test(self));
        let mut assignments = topics.flat_map(of_topic).chain(easy).chain(test);
        assignments.find(|it| !it.is_done(progress)).filter(|_| !progress.has_passed(&self.milestone()))
    }
}

/// Whether the technique's lesson has been read, skipped or placed out of.
pub(super) fn is_past_lesson(technique: Technique, progress: &Progress) -> bool {
    let topic = Topic::of(technique);
    Assignment::Lesson(topic).is_done(progress)
        || Stretch::all().any(|it| it.topics().any(|own| own == topic) && progress.has_passed(&it.milestone()))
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
                Self::Lesson(topic) => topic.is_read(progress),
                Self::Drills(technique) => progress.record(technique).drills.right >= DRILLS_TO_PASS,
                _ => false,
            }
    }

    /// Where it stands on the course map.
    pub fn topic(&self) -> Option<Topic> {
        match *self {
            Self::Lesson(topic) => Some(topic),
            Self::Puzzle(technique) if technique.level() == Level::Easy => {
                Stretch::all().find(|stretch| stretch.techniques().contains(technique))?.topics().last()
            }
            Self::Drills(technique) | Self::Puzzle(technique) => Some(Topic::of(technique)),
            Self::Test(stretch) => stretch.topics().last(),
            Self::Review | Self::Play => None,
        }
    }

    /// What it takes to pass, where it comes back until it is passed.
    pub fn pass_mark(&self, progress: &Progress) -> Option<String> {
        match *self {
            Self::Drills(technique) => Some(match progress.record(technique).drills.right {
                0 => format!("To pass, get {DRILLS_TO_PASS} right with no help. Warm-ups do not count."),
                right => format!("To pass, get {DRILLS_TO_PASS} right with no help. You have {right}."),
            }),
            Self::Test(_) => Some("To pass, get two in three right with no hint.".to_owned()),
            _ => None,
        }
    }

    pub fn title(&self) -> String {
        match self {
            Self::Review => "Today's review".to_owned(),
            Self::Lesson(topic) => format!("Lesson: {}", topic.title()),
            Self::Drills(technique) => format!("Drills: {}", technique.name()),
            Self::Puzzle(technique) if technique.level() == Level::Easy => "Your first whole puzzle".to_owned(),
            Self::Puzzle(technique) => format!("A puzzle for {}", technique.name()),
            Self::Test(stretch) => format!("Test: {}", stretch.name()),
            Self::Play => "The course is done: play a game".to_owned(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_main_road_is_the_short_way_to_colour_chains() {
        let road: Vec<_> = Topic::all().filter(|topic| topic.is_on_main_road()).map(Topic::id).collect();
        let expected = "rules hidden-single naked-single pencil-marks checking pointing \
                        naked-pair hidden-pair naked-triple x-wing links colour-trap colour-wrap";
        assert_eq!(road.join(" "), expected);
    }

    #[test]
    fn skipping_everything_visits_every_lesson_after_those_that_it_builds_on() {
        let (mut progress, mut read) = (Progress::default(), Vec::new());
        while let assignment = Assignment::on_the_road(&progress, Techniques::ALL)
            && let Some(milestone) = assignment.milestone()
        {
            if let Assignment::Lesson(topic) = assignment {
                assert!(topic.builds_on().all(|earlier| read.contains(&earlier)), "{}", topic.id());
                read.push(topic);
            }
            if let Assignment::Puzzle(_) = assignment {
                assert!(read.iter().any(|topic| topic.id() == "checking"), "{assignment:?}");
            }
            progress.pass(milestone);
        }
        assert_eq!(read.len() + 1, Topic::all().count());
    }
}
