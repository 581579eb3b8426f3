//! Which questions a lesson asks, and where.

use super::{Block, Lesson, LessonError, Page, TextRun};
use crate::random::Random;
use crate::step::{Level, Technique};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The pattern is shown: what follows from it?
    Conclusion,
    /// The conclusion is shown: which cells prove it?
    Pattern,
    /// Both are shown: does it hold? It does.
    Sighting,
    /// The same question, but it does not.
    NearMiss,
}

/// A question whose board is to be drawn from the technique's drills.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ask {
    pub kind: Kind,
    pub technique: Technique,
}

impl Kind {
    pub fn is_yes_or_no(self) -> bool {
        matches!(self, Self::Sighting | Self::NearMiss)
    }
}

impl Ask {
    /// `pattern x-wing`
    pub(super) fn parse(words: &str) -> Result<Self, LessonError> {
        let read = |(kind, id): (&str, &str)| {
            let kind = match kind {
                "conclusion" => Kind::Conclusion,
                "pattern" => Kind::Pattern,
                "sighting" => Kind::Sighting,
                "near-miss" => Kind::NearMiss,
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
fn usual_kinds(technique: Technique) -> Vec<Kind> {
    use Kind::*;
    if technique.level() == Level::Extreme {
        return vec![Conclusion];
    }
    // A clue is drawn on the board, so there is no pattern to find: the skill is in working it out.
    if !technique.is_classic() {
        return vec![Conclusion; 3];
    }
    // The first verdict must not give the second away, and every lesson has one that holds.
    let verdicts = match Random::new(seed(technique)).below(5) {
        0 => vec![NearMiss, NearMiss, Sighting],
        1 | 2 => vec![NearMiss, Sighting],
        _ => vec![Sighting, NearMiss],
    };
    let pattern = (!technique.properties().places).then_some(Pattern);
    [Conclusion].into_iter().chain(pattern).chain(verdicts).collect()
}

impl Page {
    /// The kind of its question, if it has one.
    pub fn asks(&self) -> Option<Kind> {
        let own = self.exhibit.as_ref().and_then(|exhibit| exhibit.example).filter(|example| example.is_question);
        self.ask.map(|ask| ask.kind).or(own.map(|_| Kind::Conclusion))
    }
}

impl Lesson {
    pub fn questions(&self) -> usize {
        self.pages.iter().filter_map(Page::asks).count()
    }

    /// A lesson with fewer than three questions gains the usual ones of the kinds that it lacks. What follows from a
    /// pattern is asked straight after the example, and the rest once the reader has been told how to spot it.
    pub(in crate::learn) fn add_questions(&mut self, technique: Technique) {
        let own: Vec<Kind> = self.pages.iter().filter_map(Page::asks).collect();
        let is_example = |page: &Page| page.exhibit.as_ref().is_some_and(|exhibit| exhibit.example.is_some());
        let after_example = self.pages.iter().position(is_example).map_or(self.pages.len(), |page| page + 1);
        let lacking = usual_kinds(technique).into_iter().filter(|kind| own.len() < 3 && !own.contains(kind));
        for (index, kind) in lacking.enumerate() {
            let (place, heading) = match kind {
                Kind::Conclusion => (if index == 0 { after_example } else { self.pages.len() }, "What follows?"),
                Kind::Pattern => (self.pages.len(), "Find the pattern"),
                Kind::Sighting | Kind::NearMiss => (self.pages.len(), "Does it hold?"),
            };
            let (blocks, ask) = (vec![Block::Heading(vec![TextRun::plain(heading)])], Some(Ask { kind, technique }));
            self.pages.insert(place, Page { blocks, exhibit: None, ask });
        }
    }

    /// The last page says where to go next, so it cannot be a question.
    pub(in crate::learn) fn close(&mut self) {
        if self.pages.last().is_some_and(|page| page.asks().is_some()) {
            let blocks =
                vec![Block::Heading(vec![TextRun::plain("To remember")]), Block::Paragraph(self.summary.clone())];
            self.pages.push(Page { blocks, ..Page::default() });
        }
    }
}
