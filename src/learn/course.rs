//! The course: which lessons there are, in chapters, and in what order.

use std::sync::LazyLock;

use super::lesson::{Lesson, LessonError, TextRun};
use super::progress::Progress;
use crate::step::{Family, Technique, Techniques};

pub struct Chapter {
    pub name: &'static str,
    family: Option<Family>,
    /// Its lessons that are not a technique's own.
    general: &'static [Source],
}

#[derive(Clone, Copy)]
struct Source {
    id: &'static str,
    markdown: &'static str,
}

macro_rules! course {
    ($($name:literal $family:expr, [$($id:literal)*];)+) => {
        &[$(Chapter {
            name: $name,
            family: $family,
            general: &[$(Source { id: $id, markdown: include_str!(concat!("../../assets/lessons/", $id, ".md")) },)*],
        },)+]
    };
}

/// Ids are kept in the learner's progress, so they never change.
pub const CHAPTERS: &[Chapter] = course! {
    "First steps" Some(Family::Singles), ["rules" "pencil-marks" "checking" "what-if" "history"];
    "Pairs and sets" Some(Family::Sets), [];
    "Fish" Some(Family::Fish), [];
    "Links and colours" Some(Family::SingleDigit), ["links" "eureka"];
    "Wings" Some(Family::Wings), [];
    "Uniqueness" Some(Family::Uniqueness), ["uniqueness"];
    "Chains" Some(Family::Chains), [];
    "Stranger fish" Some(Family::ComplexFish), [];
    "Almost locked sets" Some(Family::AlmostLocked), ["almost-locked-sets"];
    "Rings and oddities" Some(Family::Oddities), [];
    "Exotic patterns" Some(Family::Exotic), [];
    "Last resorts" Some(Family::LastResorts), [];
    "Other boards" None, ["sizes" "diagonal" "rising-diagonal" "windoku" "jigsaw" "anti-knight" "anti-king" "disjoint"];
    "Killer" Some(Family::Killer), ["killer"];
    "Lines and dots" Some(Family::OtherClues), ["non-consecutive" "all-dots" "all-xv" "even-odd"];
    "More lines" None, ["palindrome" "between" "lockout" "region-sum" "zipper" "pill" "double-arrow" "entropic" "modular"
        "dutch" "slow-thermo" "nabner"];
    "More clues" None, ["quadruple" "numbered-dots" "all-white" "min-max" "clone" "indexing" "little-killer" "sandwich"
        "x-sum" "skyscrapers"];
    "Setters' ideas" Some(Family::SettersIdeas), [];
};

/// Ids that have no lesson of their own, each with the lesson that teaches it. The file of such a technique holds only
/// its opening sentence.
const MERGED: [(&str, &str); 4] = [
    ("full-house", "rules"),
    ("scanning", "hidden-single"),
    ("claiming", "pointing"),
    ("hidden-triple", "naked-triple"),
];

fn teacher_of(id: &str) -> &str {
    MERGED.iter().find(|(merged, _)| *merged == id).map_or(id, |(_, lesson)| lesson)
}

/// The sentence that opens a technique's file: why it works, on any board.
pub fn idea(technique: Technique) -> Vec<TextRun> {
    Lesson::parse(technique.properties().lesson).map(|lesson| lesson.summary).unwrap_or_default()
}

pub fn idea_in_words(technique: Technique) -> String {
    idea(technique).into_iter().map(|run| run.words).collect()
}

static LESSONS: LazyLock<Vec<Vec<Source>>> = LazyLock::new(|| CHAPTERS.iter().map(Chapter::lessons).collect());

impl Chapter {
    /// Its family's techniques from the simplest. A general lesson comes just before the first that builds on it, or
    /// else at the end.
    fn lessons(&self) -> Vec<Source> {
        let (mut lessons, mut general) = (Vec::new(), self.general.to_vec());
        let rows = Technique::ALL.iter().map(|technique| technique.properties());
        for row in rows.filter(|row| Some(row.family) == self.family) {
            lessons.extend(general.extract_if(.., |lesson| row.after.contains(&lesson.id)));
            lessons.extend((teacher_of(row.id) == row.id).then_some(Source { id: row.id, markdown: row.lesson }));
        }
        [lessons, general].concat()
    }
}

/// A lesson, by its place in the course.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Topic {
    chapter: usize,
    index: usize,
}

impl Topic {
    /// In the course's order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..CHAPTERS.len()).flat_map(Self::in_chapter)
    }

    pub fn in_chapter(chapter: usize) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator {
        (0..LESSONS.get(chapter).map_or(0, Vec::len)).map(move |index| Self { chapter, index })
    }

    pub fn named(id: &str) -> Option<Self> {
        Self::all().find(|topic| topic.id() == teacher_of(id))
    }

    pub fn of(technique: Technique) -> Self {
        Self::named(technique.id()).unwrap_or_default()
    }

    pub fn id(self) -> &'static str {
        self.source().id
    }

    /// Its own id, and those that are merged into it.
    pub fn ids(self) -> impl Iterator<Item = &'static str> {
        let merged = MERGED.iter().filter(move |(_, lesson)| *lesson == self.id());
        [self.id()].into_iter().chain(merged.map(|&(id, _)| id))
    }

    pub fn teaches(self) -> Techniques {
        self.ids().filter_map(Technique::from_id).collect()
    }

    /// A lesson that was read under any of its ids stays read.
    pub fn is_read(self, progress: &Progress) -> bool {
        self.ids().any(|id| progress.has_read(id))
    }

    pub fn title(self) -> &'static str {
        self.source().markdown.lines().next().unwrap_or_default().trim_start_matches("# ")
    }

    pub fn chapter(self) -> usize {
        self.chapter
    }

    pub fn technique(self) -> Option<Technique> {
        Technique::from_id(self.id())
    }

    /// Its technique, if that has drills.
    pub fn drill(self) -> Option<Technique> {
        self.technique().filter(|technique| technique.properties().has_drills)
    }

    pub fn next(self) -> Option<Self> {
        Self::all().skip_while(|&topic| topic != self).nth(1)
    }

    pub fn previous(self) -> Option<Self> {
        Self::all().take_while(|&topic| topic != self).last()
    }

    pub fn lesson(self) -> Result<Lesson, LessonError> {
        let mut lesson = Lesson::parse(self.source().markdown)?;
        self.technique().into_iter().for_each(|technique| lesson.add_questions(technique));
        Ok(lesson)
    }

    fn source(self) -> &'static Source {
        &LESSONS[self.chapter][self.index]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_technique_has_a_lesson_and_every_file_is_in_the_course() {
        for &technique in Technique::ALL {
            let topic = Topic::of(technique);
            assert!(topic.teaches().contains(technique) && !idea(technique).is_empty(), "{technique:?}");
            assert!(topic.ids().count() > 1 || topic.title() == technique.name(), "{technique:?}");
        }
        let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/lessons")).unwrap();
        let mut files: Vec<_> = folder.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
        let ids = Topic::all().flat_map(Topic::ids).filter(|&id| id != "scanning");
        let mut listed: Vec<_> = ids.map(|id| format!("{id}.md")).collect();
        files.sort();
        listed.sort();
        assert_eq!(files, listed);
    }

    #[test]
    fn a_lesson_comes_after_those_that_it_builds_on() {
        let ids: Vec<_> = Topic::all().map(Topic::id).collect();
        assert_eq!(ids[..4], ["rules", "hidden-single", "naked-single", "pencil-marks"]);
        for (index, topic) in Topic::all().enumerate() {
            for earlier in topic.technique().iter().flat_map(|technique| technique.properties().after) {
                assert!(ids[..index].contains(&teacher_of(earlier)), "{} builds on {earlier}", topic.id());
            }
        }
    }

    #[test]
    fn neighbours_cross_chapters_and_stop_at_the_ends() {
        let (history, pointing) = (Topic::named("history"), Topic::named("pointing"));
        assert_eq!((history.unwrap().next(), pointing.unwrap().previous()), (pointing, history));
        assert_eq!((Topic::default().previous(), Topic::all().next_back().unwrap().next()), (None, None));
    }
}
