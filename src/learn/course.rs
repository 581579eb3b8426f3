//! The course: which lessons there are, in chapters, and in what order.

use std::sync::LazyLock;

use super::lesson::{Lesson, LessonError};
use crate::step::{Family, Technique};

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
    "First steps" Some(Family::Singles), ["rules" "scanning" "pencil-marks" "checking" "what-if" "history"];
    "Pairs and sets" Some(Family::Sets), [];
    "Fish" Some(Family::Fish), [];
    "Links and colours" Some(Family::SingleDigit), ["links"];
    "Wings" Some(Family::Wings), [];
    "Uniqueness" Some(Family::Uniqueness), ["uniqueness"];
    "Chains" Some(Family::Chains), [];
    "Stranger fish" Some(Family::ComplexFish), [];
    "Almost locked sets" Some(Family::AlmostLocked), ["almost-locked-sets"];
    "Rings and oddities" Some(Family::Oddities), [];
    "Exotic patterns" Some(Family::Exotic), [];
    "Last resorts" Some(Family::LastResorts), [];
    "Other boards" None, ["sizes" "diagonal" "windoku" "jigsaw" "anti-knight" "anti-king" "disjoint"];
    "Killer" Some(Family::Killer), ["killer"];
    "Lines and dots" Some(Family::OtherClues), ["non-consecutive" "all-dots" "all-xv" "even-odd"];
};

static LESSONS: LazyLock<Vec<Vec<Source>>> = LazyLock::new(|| CHAPTERS.iter().map(Chapter::lessons).collect());

impl Chapter {
    /// Its family's techniques from the simplest. A general lesson comes just before the first that builds on it, or
    /// else at the end.
    fn lessons(&self) -> Vec<Source> {
        let (mut lessons, mut general) = (Vec::new(), self.general.to_vec());
        let rows = Technique::ALL.iter().map(|technique| technique.properties());
        for row in rows.filter(|row| Some(row.family) == self.family) {
            lessons.extend(general.extract_if(.., |lesson| row.after.contains(&lesson.id)));
            lessons.push(Source { id: row.id, markdown: row.lesson });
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
        Self::all().find(|topic| topic.id() == id)
    }

    pub fn of(technique: Technique) -> Self {
        Self::named(technique.id()).unwrap_or_default()
    }

    pub fn id(self) -> &'static str {
        self.source().id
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

    /// Its lesson's opening sentence: why the technique works, on any board.
    pub fn idea(self) -> String {
        self.lesson().iter().flat_map(|lesson| &lesson.summary).map(|run| run.words.as_str()).collect()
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
    fn every_technique_has_a_lesson_of_its_name_and_every_file_is_in_the_course() {
        for &technique in Technique::ALL {
            assert_eq!(Topic::of(technique).title(), technique.name());
        }
        let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/lessons")).unwrap();
        let mut files: Vec<_> = folder.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
        let mut listed: Vec<_> = Topic::all().map(|topic| format!("{}.md", topic.id())).collect();
        files.sort();
        listed.sort();
        assert_eq!(files, listed);
    }

    #[test]
    fn a_lesson_comes_after_those_that_it_builds_on() {
        let ids: Vec<_> = Topic::all().map(Topic::id).collect();
        assert_eq!(ids[..6], ["rules", "full-house", "scanning", "hidden-single", "naked-single", "pencil-marks"]);
        for (index, topic) in Topic::all().enumerate() {
            for earlier in topic.technique().iter().flat_map(|technique| technique.properties().after) {
                assert!(ids[..index].contains(earlier), "{} builds on {earlier}", topic.id());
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
