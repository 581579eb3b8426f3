//! Where the reader stands in a lesson.

use crate::budget::{Budget, Stopped};
use crate::learn::course::Topic;
use crate::learn::guide::Assignment;
use crate::learn::lesson::{Exhibit, Lesson, Workings};
use crate::tui::asking::Asking;
use crate::tui::commands::Command;
use crate::tui::viewer::{Lead, Viewer};

pub struct Reading {
    pub topic: Topic,
    pub lesson: Lesson,
    pub page: usize,
    /// One for each page, as far as the engine has got.
    pub found: Vec<PageSteps>,
    /// What the course has after this lesson, and the words that introduce it. Known once the last page is reached.
    pub next: Option<(Assignment, String)>,
}

/// What the engine finds for a page.
#[derive(Default)]
pub struct PageSteps {
    /// The step of its example.
    viewer: Option<Viewer>,
    asking: Option<Asking>,
}

impl PageSteps {
    pub fn on(lesson: &Lesson, page: usize, budget: &Budget) -> Result<Self, Stopped> {
        let asking = lesson.question(page, budget)?.map(Asking::new);
        let viewer = match lesson.pages[page].exhibit.as_ref().filter(|_| asking.is_none()) {
            Some(exhibit) => {
                exhibit.step(budget)?.map(|step| Viewer::new(exhibit.position.clone(), step, Lead::Glance))
            }
            None => None,
        };
        Ok(Self { viewer, asking })
    }
}

impl Reading {
    pub fn new(topic: Topic, lesson: Lesson) -> Self {
        Self { topic, lesson, page: 0, found: Vec::new(), next: None }
    }

    pub fn turn_to(&mut self, page: usize) {
        while self.turn_part(Command::PreviousPart) {}
        self.asking_mut().into_iter().for_each(|asking| asking.workings = Workings::default());
        self.page = page;
    }

    /// Within this page's example. Says whether there was a part to turn to.
    pub fn turn_part(&mut self, command: Command) -> bool {
        self.found.get_mut(self.page).and_then(|found| found.viewer.as_mut()).is_some_and(|it| it.act(command))
    }

    /// Whether a page has an example or a question for the engine to find.
    pub fn needs_engine(&self, page: usize) -> bool {
        let page = &self.lesson.pages[page];
        page.asks().is_some() || page.exhibit.as_ref().is_some_and(|exhibit| exhibit.example.is_some())
    }

    pub fn is_ready(&self) -> bool {
        self.page < self.found.len() || !self.needs_engine(self.page)
    }

    pub fn own_exhibit(&self) -> Option<&Exhibit> {
        self.asking().map(|asking| &asking.question.exhibit).or(self.lesson.pages[self.page].exhibit.as_ref())
    }

    /// The board that goes with this page, whether or not there is room for it.
    pub fn exhibit(&self) -> Option<&Exhibit> {
        let near = self.lesson.board_for(self.page).filter(|_| !self.asks());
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
        self.is_last_page()
            && !self.is_waiting()
            && self.viewer_of(self.page).is_none_or(|viewer| viewer.parts_left() == 0)
    }

    /// Whether the page has a question.
    pub fn asks(&self) -> bool {
        self.lesson.pages[self.page].asks().is_some()
    }

    pub fn asking(&self) -> Option<&Asking> {
        self.found.get(self.page)?.asking.as_ref()
    }

    pub fn asking_mut(&mut self) -> Option<&mut Asking> {
        self.found.get_mut(self.page)?.asking.as_mut()
    }

    /// Whether the page is waiting for an answer, or for its question to be found.
    pub fn is_waiting(&self) -> bool {
        self.asking().map_or(self.asks() && !self.is_ready(), Asking::is_open)
    }
}
