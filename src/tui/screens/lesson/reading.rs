//! Where the reader stands in a lesson.

use crate::board::Candidate;
use crate::learn::course::Topic;
use crate::learn::lesson::{Example, Exhibit, Lesson, QuestionResult};
use crate::tui::commands::Command;
use crate::tui::viewer::Viewer;

pub struct Reading {
    pub topic: Topic,
    pub lesson: Lesson,
    pub page: usize,
    /// For each page, the step of its example. Empty until the engine has found them.
    pub examples: Vec<Option<Viewer>>,
    /// The last digit entered in reply to this page's question.
    pub attempt: Option<(Candidate, QuestionResult)>,
}

impl Reading {
    pub fn new(topic: Topic, lesson: Lesson) -> Self {
        Self { topic, lesson, page: 0, examples: Vec::new(), attempt: None }
    }

    pub fn turn_to(&mut self, page: usize) {
        while self.turn_part(Command::PreviousPart) {}
        (self.page, self.attempt) = (page, None);
    }

    /// Within this page's example. Says whether there was a part to turn to.
    pub fn turn_part(&mut self, command: Command) -> bool {
        let turned = self.examples.get_mut(self.page).and_then(Option::as_mut).is_some_and(|it| it.act(command));
        self.attempt.take_if(|_| turned);
        turned
    }

    pub fn own_exhibit(&self) -> Option<&Exhibit> {
        self.lesson.pages[self.page].exhibit.as_ref()
    }

    /// The board that goes with this page, whether or not there is room for it.
    pub fn exhibit(&self) -> Option<&Exhibit> {
        self.lesson.pages[self.lesson.board_for(self.page)?].exhibit.as_ref()
    }

    pub fn example(&self) -> Option<Example> {
        self.own_exhibit()?.example
    }

    pub fn viewer_of(&self, page: usize) -> Option<&Viewer> {
        self.examples.get(page)?.as_ref()
    }

    /// The example, once the reader has gone past the page's own words.
    pub fn walk(&self) -> Option<&Viewer> {
        self.viewer_of(self.page).filter(|viewer| viewer.has_begun())
    }

    pub fn is_last_page(&self) -> bool {
        self.page + 1 == self.lesson.pages.len()
    }

    pub fn is_at_end(&self) -> bool {
        self.is_last_page() && self.viewer_of(self.page).is_none_or(|viewer| viewer.parts_left() == 0)
    }

    /// Whether the page is waiting for the reader to enter a digit.
    pub fn is_asking(&self) -> bool {
        let answered = matches!(self.attempt, Some((_, QuestionResult::Right)));
        self.walk().is_none() && !answered && self.example().is_some_and(|example| example.is_question)
    }
}
