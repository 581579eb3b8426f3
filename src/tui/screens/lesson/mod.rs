//! A lesson, read a page at a time, with its examples stepped through on the board.

mod actions;
mod puzzle;
#[cfg(test)]
mod tests;
mod typeset;
mod view;

use ratatui::layout::{Rect, Size};

use self::actions::{ANY_DIGIT, Action};
use super::drill::DrillScreen;
use super::play::Direction;
use crate::board::{Candidate, Cell, Digit};
use crate::budget::Budget;
use crate::learn::course::Topic;
use crate::learn::lesson::{Exhibit, Lesson, Page, QuestionResult};
use crate::learn::progress::Progress;
use crate::step::Step;
use crate::tui::board::Filter;
use crate::tui::context::{Context, Reply};
use crate::tui::keys::{Key, KeyTable};
use crate::tui::message::{Gesture, Job, Mouse};
use crate::tui::screen::{Canvas, Screen};
use crate::tui::widgets::{BoardPane, Movement, TextPanel, cycle};

pub use typeset::spans;

pub struct LessonScreen {
    topic: Topic,
    lesson: Lesson,
    /// For each page, the step of its example. `None` until the engine has found them.
    steps: Option<Vec<Option<Step>>>,
    finding: Option<Job>,
    making: Option<Job>,
    page: usize,
    /// 0 for the page's own words, and then the frames of its example.
    part: usize,
    cursor: Cell,
    /// The last digit entered in reply to this page's question.
    attempt: Option<(Candidate, QuestionResult)>,
    filter: Filter,
    text: TextPanel,
    pane: BoardPane,
    /// As it was last drawn.
    shows_board: bool,
    /// Tells the course map where the reader left off. Without it, the lesson is an aside and ends by closing.
    map: Option<Reply<Topic>>,
}

impl LessonScreen {
    /// Opens a lesson over the present screen, to which it comes back.
    pub fn open<S: Screen>(topic: Topic, map: Option<Reply<Topic>>, cx: &mut Context<S>) {
        let lesson = match topic.lesson() {
            Ok(lesson) => lesson,
            Err(fault) => return cx.toast(format!("This lesson cannot be shown: {fault}.")),
        };
        cx.open(Self {
            topic,
            lesson,
            steps: None,
            finding: None,
            making: None,
            page: 0,
            part: 0,
            cursor: Cell::default(),
            attempt: None,
            filter: Filter::None,
            text: TextPanel::default(),
            pane: BoardPane::default(),
            shows_board: false,
            map,
        });
    }

    /// The board that goes with this page, whether or not there is room for it.
    fn exhibit(&self) -> Option<&Exhibit> {
        self.lesson.pages[self.lesson.board_for(self.page)?].exhibit.as_ref()
    }

    fn step_of(&self, page: usize) -> Option<&Step> {
        self.steps.as_ref()?[page].as_ref()
    }

    /// While the step is still being found there is no end, so that keys typed ahead are not lost.
    fn last_part(&self) -> usize {
        let has_example = self.lesson.pages[self.page].exhibit.as_ref().is_some_and(|own| own.example.is_some());
        let unknown = if has_example && self.steps.is_none() { usize::MAX } else { 0 };
        self.step_of(self.page).map_or(unknown, |step| step.frames.len())
    }

    fn is_last_page(&self) -> bool {
        self.page + 1 == self.lesson.pages.len()
    }

    /// Whether the page is waiting for the reader to enter a digit.
    fn is_asking(&self) -> bool {
        let example = self.lesson.pages[self.page].exhibit.as_ref().and_then(|own| own.example);
        let answered = matches!(self.attempt, Some((_, QuestionResult::Right)));
        self.part == 0 && !answered && example.is_some_and(|example| example.is_question)
    }

    fn show(&mut self, page: usize, part: usize, cx: &mut Context<Self>) {
        (self.page, self.attempt, self.filter) = (page, None, Filter::None);
        (self.part, self.cursor, self.text) = (part.min(self.last_part()), Cell::default(), TextPanel::default());
        if self.is_last_page() {
            let id = self.topic.id();
            cx.update_document(move |progress: &mut Progress| progress.mark_read(id));
        }
    }

    fn find_steps(&mut self, cx: &mut Context<Self>) {
        let pages = self.lesson.pages.clone();
        let find = move |budget: &Budget| {
            pages.iter().map(|page: &Page| page.exhibit.as_ref()?.step(budget).ok()?).collect::<Vec<_>>()
        };
        self.finding = Some(cx.spawn(Budget::LOGIC, find, |screen, steps, _| {
            screen.steps = Some(steps);
            screen.part = screen.part.min(screen.last_part());
        }));
    }

    fn move_cursor(&mut self, (down, right): Direction) {
        let Some(rules) = self.exhibit().map(|exhibit| exhibit.position.rules()) else { return };
        let (row, column) = (rules.row_of(self.cursor), rules.column_of(self.cursor));
        let reached = rules.cell_at(row.saturating_add_signed(down), column.saturating_add_signed(right));
        (self.cursor, self.attempt) = (reached.unwrap_or(self.cursor), None);
    }

    fn change_lesson(&mut self, topic: Option<Topic>, cx: &mut Context<Self>) {
        if let Some(topic) = topic {
            cx.close();
            Self::open(topic, self.map.take(), cx);
        }
    }

    fn leave(&mut self, cx: &mut Context<Self>) {
        if let Some(map) = self.map.take() {
            cx.answer(map, self.topic);
        }
        cx.close();
    }
}

impl Screen for LessonScreen {
    type Action = Action;

    const KEYS: KeyTable<Action> = actions::KEYS;

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        let (page, part) = (self.page, self.part);
        match action {
            Action::Move(direction) => self.move_cursor(direction),
            Action::Digit(digit) => {
                let entry = self.cursor.with(digit);
                self.attempt = self.exhibit().map(|exhibit| (entry, exhibit.judge(entry)));
                self.text = TextPanel::default();
            }
            Action::ReadOn | Action::NextPage if self.text.has_more() => self.text.go(Movement::PageDown),
            Action::GiveUp | Action::Forward if part < self.last_part() => self.show(page, part + 1, cx),
            Action::ReadOn | Action::GiveUp | Action::Forward | Action::NextPage => {
                if !self.is_last_page() {
                    self.show(page + 1, 0, cx);
                }
            }
            Action::Back if part > 0 => self.show(page, part - 1, cx),
            Action::Back if page > 0 => {
                self.show(page - 1, self.step_of(page - 1).map_or(0, |step| step.frames.len()), cx)
            }
            Action::Back | Action::PreviousPage => self.show(page.saturating_sub(usize::from(part == 0)), 0, cx),
            Action::Scroll(movement) => self.text.go(movement),
            Action::StepFilter(by) => {
                let digits = self.exhibit().into_iter().flat_map(|exhibit| exhibit.position.rules().digits());
                let filters: Vec<_> = [Filter::None].into_iter().chain(digits.map(Filter::Digit)).collect();
                self.filter = cycle(&filters, self.filter, by);
            }
            Action::FilterPairs if self.filter == Filter::Pairs => self.filter = Filter::None,
            Action::FilterPairs => self.filter = Filter::Pairs,
            Action::Drill => self.topic.drill().into_iter().for_each(|technique| DrillScreen::open(technique, cx)),
            Action::Puzzle => self.make_puzzle(cx),
            Action::Finish | Action::NextLesson => self.change_lesson(self.topic.next(), cx),
            Action::PreviousLesson => self.change_lesson(self.topic.previous(), cx),
            Action::Return => self.leave(cx),
        }
    }

    fn offers(&self, action: Action) -> bool {
        let reading_on = self.text.has_more() && !self.is_asking();
        let at_end = !reading_on && self.is_last_page() && self.part == self.last_part();
        let goes_on = self.map.is_some() && self.topic.next().is_some();
        match action {
            _ if self.making.is_some() => false,
            Action::Move(..) | Action::Digit(_) | Action::GiveUp => self.is_asking(),
            Action::ReadOn => reading_on,
            Action::Forward => !reading_on && !at_end && !self.is_asking(),
            Action::Finish => at_end && goes_on,
            Action::Return => at_end && !goes_on,
            Action::StepFilter(_) | Action::FilterPairs => {
                self.shows_board && self.exhibit().is_some_and(|exhibit| exhibit.shows_marks)
            }
            Action::Drill => self.topic.drill().is_some(),
            Action::NextLesson => self.topic.next().is_some(),
            Action::PreviousLesson => self.topic.previous().is_some(),
            _ => true,
        }
    }

    fn read_key(&self, key: &Key) -> Option<Action> {
        let digits = self.exhibit()?.position.rules().digits();
        let digit = Digit::from_symbol(key.character()?).filter(|&digit| digits.contains(digit));
        digit.map(Action::Digit).filter(|&action| self.offers(action))
    }

    fn bar(&self) -> Vec<Action> {
        let mut bar = vec![ANY_DIGIT, Action::ReadOn, Action::GiveUp, Action::Forward, Action::Finish, Action::Return];
        bar.extend((!self.is_asking() && self.page + self.part > 0).then_some(Action::Back));
        bar.extend([Action::Drill, Action::Puzzle, Action::StepFilter(1), Action::FilterPairs]);
        bar.extend([Action::NextLesson, Action::PreviousLesson]);
        bar
    }

    fn least_size(&self) -> Size {
        let own = self.lesson.pages[self.page].exhibit.as_ref();
        own.map_or(Size::new(40, 12), |exhibit| self.pane.least_size(exhibit.position.rules()))
    }

    fn shown(&mut self, cx: &mut Context<Self>) {
        if self.finding.is_none() {
            self.find_steps(cx);
            self.show(0, 0, cx);
        }
    }

    fn back(&mut self, cx: &mut Context<Self>) {
        if self.making.take().is_none() && std::mem::take(&mut self.filter) == Filter::None {
            self.leave(cx);
        }
    }

    fn mouse(&mut self, mouse: Mouse, _: &mut Context<Self>) {
        match self.pane.hit(mouse) {
            Some(hit) if mouse.gesture == Gesture::Click && self.is_asking() => {
                (self.cursor, self.attempt) = (hit.cell, None);
            }
            _ if self.shows_board && self.pane.wheel(mouse) => {}
            _ => self.text.mouse(mouse),
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        self.draw_lesson(area, canvas);
    }
}
