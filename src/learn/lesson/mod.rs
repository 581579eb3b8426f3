//! A lesson: pages of prose, some of them beside a board. `docs/learning.md` describes the Markdown.

mod ask;
mod exhibit;
mod markdown;
mod notation;
pub mod question;
#[cfg(test)]
mod tests;

use thiserror::Error;

pub use ask::Ask;
pub use exhibit::Exhibit;
pub use notation::in_notation;
pub use question::{Outcome, Question, Response, Workings};

use crate::generate::Request;
use crate::step::{Level, Role, Technique};

#[derive(Clone, Debug, Default)]
pub struct Lesson {
    /// The opening sentence.
    pub summary: Vec<TextRun>,
    /// One at least.
    pub pages: Vec<LessonPage>,
}

/// A section with a board or a question, or all the sections between two such.
#[derive(Clone, Debug, Default)]
pub struct LessonPage {
    pub blocks: Vec<Block>,
    pub exhibit: Option<Exhibit>,
    pub ask: Option<Ask>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    Heading(Vec<TextRun>),
    Paragraph(Vec<TextRun>),
    /// Of a list.
    Item(Vec<TextRun>),
    /// Lines to be drawn as they are.
    Sketch(String),
}

/// Words in one voice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextRun {
    pub words: String,
    pub voice: Voice,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Voice {
    #[default]
    Plain,
    /// A term, where it is defined.
    Term,
    Stressed,
    /// A key or a formula, which no setting rewrites.
    Literal,
    Role(Role),
}

/// Why some Markdown is not a lesson.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{0}")]
pub struct LessonError(String);

impl Block {
    #[cfg(test)]
    pub fn runs(&self) -> &[TextRun] {
        match self {
            Self::Heading(runs) | Self::Paragraph(runs) | Self::Item(runs) => runs,
            Self::Sketch(_) => &[],
        }
    }
}

impl TextRun {
    pub fn plain(words: &str) -> Self {
        Self { words: words.to_owned(), voice: Voice::Plain }
    }
}

impl LessonPage {
    fn is_prose(&self) -> bool {
        self.exhibit.is_none() && self.ask.is_none()
    }
}

impl Lesson {
    /// The page whose board goes best with this one: itself, or else the next with a board, or else the last.
    pub fn board_for(&self, page: usize) -> Option<usize> {
        let has_board = |&index: &usize| self.pages[index].exhibit.is_some();
        (page..self.pages.len()).find(has_board).or_else(|| (0..page).rfind(has_board))
    }

    fn exhibits(&self) -> impl Iterator<Item = &Exhibit> {
        self.pages.iter().filter_map(|page| page.exhibit.as_ref())
    }

    /// A whole puzzle to practise on: under the rules of the first board, and needing the technique of the first
    /// example unless singles are all that it shows.
    pub fn puzzle(&self) -> Request {
        let easy = Request::new(Level::Easy);
        let technique = self.exhibits().find_map(|exhibit| Some(exhibit.example?.technique));
        let serves_many_rules =
            |it: Technique| it.is_classic() || [Technique::ClueFit, Technique::Neighbours].contains(&it);
        match self.exhibits().next().map(|exhibit| exhibit.position.rules()) {
            Some(rules) if !rules.is_classic() && technique.is_none_or(serves_many_rules) => Request::like(rules),
            _ => technique.filter(|technique| !technique.is_single()).map_or(easy, Request::needing),
        }
    }
}
