//! The course: which lessons there are, in chapters, and in what order.

use super::lesson::{Lesson, LessonError};
use super::progress::Progress;
use super::schedule::DRILLED;
use crate::step::Technique;

pub struct Chapter {
    pub name: &'static str,
    sources: &'static [Source],
}

struct Source {
    id: &'static str,
    markdown: &'static str,
}

macro_rules! course {
    ($($name:literal: $($id:literal)+;)+) => {
        &[$(Chapter {
            name: $name,
            sources: &[$(Source { id: $id, markdown: include_str!(concat!("../../assets/lessons/", $id, ".md")) },)+],
        },)+]
    };
}

/// A technique's lesson has the technique's id. Ids are kept in the learner's progress, so they never change.
pub const CHAPTERS: &[Chapter] = course! {
    "First steps":
        "rules" "full-house" "scanning" "hidden-single" "naked-single" "pencil-marks" "checking" "what-if" "history";
    "Pairs and sets":
        "pointing" "claiming" "naked-pair" "hidden-pair" "naked-triple" "hidden-triple" "naked-quad" "hidden-quad";
    "Fish":
        "x-wing" "swordfish" "jellyfish";
    "Links and colours":
        "links" "skyscraper" "two-string-kite" "turbot-fish" "empty-rectangle" "colour-trap" "colour-wrap";
    "Wings":
        "xy-wing" "xyz-wing" "w-wing" "remote-pair";
    "Uniqueness":
        "uniqueness" "unique-rectangle-1" "unique-rectangle-2" "unique-rectangle-3" "unique-rectangle-4"
        "unique-rectangle-5" "unique-rectangle-6" "hidden-rectangle" "avoidable-rectangle" "bug";
    "Chains":
        "multi-colours" "x-chain" "xy-chain" "medusa" "aic" "grouped-aic";
    "Stranger fish":
        "finned-x-wing" "finned-swordfish" "finned-jellyfish" "franken-fish" "mutant-fish";
    "Almost locked sets":
        "almost-locked-sets" "wxyz-wing" "sue-de-coq" "als-xz" "als-xy-wing" "als-chain" "als-aic" "death-blossom";
    "Last resorts":
        "template" "forcing-chain" "forcing-net" "nested-net";
    "Other boards":
        "sizes" "diagonal" "windoku" "jigsaw" "anti-knight";
};

/// A lesson, by its place in the course.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
        (0..CHAPTERS.get(chapter).map_or(0, |chapter| chapter.sources.len())).map(move |index| Self { chapter, index })
    }

    pub fn named(id: &str) -> Option<Self> {
        Self::all().find(|topic| topic.id() == id)
    }

    pub fn of(technique: Technique) -> Self {
        Self::named(technique.id()).unwrap_or_default()
    }

    pub fn first_unread(progress: &Progress) -> Option<Self> {
        Self::all().find(|topic| !progress.has_read(topic.id()))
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
        self.technique().filter(|&technique| DRILLED.contains(technique))
    }

    pub fn next(self) -> Option<Self> {
        Self::all().skip_while(|&topic| topic != self).nth(1)
    }

    pub fn previous(self) -> Option<Self> {
        Self::all().take_while(|&topic| topic != self).last()
    }

    pub fn lesson(self) -> Result<Lesson, LessonError> {
        Lesson::parse(self.source().markdown)
    }

    fn source(self) -> &'static Source {
        &CHAPTERS[self.chapter].sources[self.index]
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
    fn neighbours_cross_chapters_and_stop_at_the_ends() {
        let (history, pointing) = (Topic::named("history"), Topic::named("pointing"));
        assert_eq!((history.unwrap().next(), pointing.unwrap().previous()), (pointing, history));
        assert_eq!((Topic::default().previous(), Topic::all().next_back().unwrap().next()), (None, None));
    }
}
