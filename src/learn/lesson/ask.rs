//! Which questions a lesson asks, and where.

use super::exhibit::Deed;
use super::{Block, Lesson, LessonError, LessonPage, TextRun};
use crate::random::Random;
use crate::step::{Level, Technique};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuestionKind {
    /// The pattern is shown: what follows from it?
    Conclusion,
    /// Nothing is shown: build the pattern, and then say what follows.
    Finding,
    /// Both are shown: does it hold? It does.
    Sighting,
    /// The same question, but it does not.
    NearMiss,
}

/// A question whose board is to be drawn from the technique's drills.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ask {
    pub kind: QuestionKind,
    pub technique: Technique,
}

impl Ask {
    /// `find x-wing`
    pub(super) fn parse(words: &str) -> Result<Self, LessonError> {
        let read = |(kind, id): (&str, &str)| {
            let kind = match kind {
                "conclusion" => QuestionKind::Conclusion,
                "find" => QuestionKind::Finding,
                "sighting" => QuestionKind::Sighting,
                "near-miss" => QuestionKind::NearMiss,
                _ => return None,
            };
            Some(Self { kind, technique: Technique::from_id(id)? })
        };
        let fault = || LessonError(format!("{:?} is not a kind of question and a technique", words.trim()));
        words.trim().split_once(' ').and_then(read).ok_or_else(fault)
    }
}

/// A number of the technique's own. A lesson's boards are the same at every reading, so the tests meet those on show.
pub(super) fn seed(technique: Technique) -> u64 {
    technique.id().bytes().map(u64::from).sum()
}

/// What a technique's lesson asks, unless it has questions of its own.
fn usual_kinds(technique: Technique) -> Vec<QuestionKind> {
    use QuestionKind::*;
    if technique.level() == Level::Extreme {
        return vec![Conclusion];
    }
    // A clue is drawn on the board, so there is no pattern to find: the skill is in working it out.
    if !technique.is_classic() {
        return vec![Conclusion; 3];
    }
    // Each verdict is a toss of its own, so that neither gives the other away.
    let mut random = Random::new(seed(technique));
    let verdicts = [(); 2].map(|()| if random.below(2) == 0 { Sighting } else { NearMiss });
    let finding = (!technique.properties().places).then_some(Finding);
    [Conclusion].into_iter().chain(finding).chain(verdicts).collect()
}

impl LessonPage {
    /// The kind of its question, if it has one.
    pub fn asks(&self) -> Option<QuestionKind> {
        let own = self.exhibit.as_ref().and_then(|exhibit| exhibit.deed).map(|deed| match deed {
            Deed::Conclude | Deed::Fill => QuestionKind::Conclusion,
            Deed::Find | Deed::Colour(..) => QuestionKind::Finding,
            Deed::Link(_) => QuestionKind::Sighting,
        });
        self.ask.map(|ask| ask.kind).or(own)
    }
}

impl Lesson {
    pub fn questions(&self) -> usize {
        self.pages.iter().filter_map(LessonPage::asks).count()
    }

    /// A lesson with fewer than three questions gains the usual ones of the kinds that it lacks. What follows from a
    /// pattern is asked straight after the example, and the rest once the reader has been told how to spot it.
    pub(in crate::learn) fn add_questions(&mut self, technique: Technique) {
        let own: Vec<QuestionKind> = self.pages.iter().filter_map(LessonPage::asks).collect();
        let is_example = |page: &LessonPage| page.exhibit.as_ref().is_some_and(|exhibit| exhibit.example.is_some());
        let after_example = self.pages.iter().position(is_example).map_or(self.pages.len(), |page| page + 1);
        let lacking = usual_kinds(technique).into_iter().filter(|kind| own.len() < 3 && !own.contains(kind));
        for (index, kind) in lacking.enumerate() {
            let (place, heading) = match kind {
                QuestionKind::Conclusion => {
                    (if index == 0 { after_example } else { self.pages.len() }, "What follows?")
                }
                QuestionKind::Finding => (self.pages.len(), "Find it yourself"),
                QuestionKind::Sighting | QuestionKind::NearMiss => (self.pages.len(), "Does it hold?"),
            };
            let (blocks, ask) = (vec![Block::Heading(vec![TextRun::plain(heading)])], Some(Ask { kind, technique }));
            self.pages.insert(place, LessonPage { blocks, exhibit: None, ask });
        }
    }
}
