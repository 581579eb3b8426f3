//! Where the reader stands in a lesson.

use crate::budget::{Budget, Stopped};
use crate::learn::course::Topic;
use crate::learn::guide::Assignment;
use crate::learn::lesson::{Exhibit, Kind, Lesson, Question, Response, Workings};
use crate::tui::commands::Command;
use crate::tui::viewer::{Lead, Viewer};

pub struct Reading {
    pub topic: Topic,
    pub lesson: Lesson,
    pub page: usize,
    /// One for each page, as far as the engine has got.
    pub found: Vec<Found>,
    /// On this page's question.
    pub workings: Workings,
    /// What the course has after this lesson, and the words that introduce it. Known once the last page is reached.
    pub next: Option<(Assignment, String)>,
}

/// What the engine finds for a page.
#[derive(Default)]
pub struct Found {
    /// The step of its example, or of its question's answer.
    viewer: Option<Viewer>,
    question: Option<Question>,
}

impl Found {
    pub fn on(lesson: &Lesson, page: usize, budget: &Budget) -> Result<Self, Stopped> {
        let question = lesson.question(page, budget)?;
        let shown = match (&question, &lesson.pages[page].exhibit) {
            (Some(question), _) => question.reasoning().map(|step| (&question.exhibit, step.clone())),
            (None, Some(exhibit)) => exhibit.step(budget)?.map(|step| (exhibit, step)),
            (None, None) => None,
        };
        let viewer = shown.map(|(exhibit, step)| Viewer::new(exhibit.position.clone(), step, Lead::Glance));
        Ok(Self { viewer, question })
    }
}

impl Reading {
    pub fn new(topic: Topic, lesson: Lesson) -> Self {
        Self { topic, lesson, page: 0, found: Vec::new(), workings: Workings::default(), next: None }
    }

    pub fn turn_to(&mut self, page: usize) {
        while self.turn_part(Command::PreviousPart) {}
        (self.page, self.workings) = (page, Workings::default());
    }

    /// Within this page's example. Says whether there was a part to turn to.
    pub fn turn_part(&mut self, command: Command) -> bool {
        self.found.get_mut(self.page).and_then(|found| found.viewer.as_mut()).is_some_and(|it| it.act(command))
    }

    /// Whether a page has an example or a question for the engine to find.
    pub fn needs_engine(&self, page: usize) -> bool {
        let page = &self.lesson.pages[page];
        page.ask.is_some() || page.exhibit.as_ref().is_some_and(|exhibit| exhibit.example.is_some())
    }

    pub fn is_ready(&self) -> bool {
        self.page < self.found.len() || !self.needs_engine(self.page)
    }

    pub fn own_exhibit(&self) -> Option<&Exhibit> {
        self.question().map(|question| &question.exhibit).or(self.lesson.pages[self.page].exhibit.as_ref())
    }

    /// The board that goes with this page, whether or not there is room for it.
    pub fn exhibit(&self) -> Option<&Exhibit> {
        let near = self.lesson.board_for(self.page).filter(|_| self.asks().is_none());
        self.own_exhibit().or_else(|| self.lesson.pages[near?].exhibit.as_ref())
    }

    pub fn viewer_of(&self, page: usize) -> Option<&Viewer> {
        self.found.get(page)?.viewer.as_ref()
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

    pub fn asks(&self) -> Option<Kind> {
        self.lesson.pages[self.page].asks()
    }

    pub fn question(&self) -> Option<&Question> {
        self.found.get(self.page)?.question.as_ref()
    }

    /// The kind of answer that the page is waiting for.
    pub fn asking(&self) -> Option<Kind> {
        self.asks().filter(|_| !self.workings.is_settled() && (self.question().is_some() || !self.is_ready()))
    }

    /// With no response, the reader is shown the answer.
    pub fn respond(&mut self, response: Option<Response>) {
        let Some(Found { question: Some(question), .. }) = self.found.get(self.page) else { return };
        match response {
            Some(response) => question.respond(response, &mut self.workings),
            None => question.show_answer(&mut self.workings),
        }
    }
}
