//! A lesson, read a page at a time, with its examples stepped through on the board.

mod reading;
#[cfg(test)]
mod tests;
mod view;

use self::reading::Reading;
use crate::board::Rules;
use crate::budget::Budget;
use crate::learn::course::Topic;
use crate::learn::lesson::Page;
use crate::learn::progress::Progress;
use crate::tui::commands::DIGITS;
use crate::tui::editor::{Edit, Editor};
use crate::tui::idea::Opening;
use crate::tui::prelude::*;
use crate::tui::route::Origin;
use crate::tui::standings::Standings;
use crate::tui::viewer::{Lead, Viewer};

pub struct LessonScreen {
    reading: Reading,
    /// A fresh one for each page.
    editor: Editor,
    /// Finding the steps of the examples.
    finding: Option<Waiting>,
    /// As it was last drawn.
    shows_board: bool,
    origin: Origin,
}

impl LessonScreen {
    pub fn new(topic: Topic, origin: Origin) -> Result<Self, String> {
        let lesson = topic.lesson().map_err(|fault| format!("This lesson cannot be shown: {fault}."))?;
        let (reading, editor) = (Reading::new(topic, lesson), Editor::new(&Rules::classic()));
        Ok(Self { reading, editor, finding: None, shows_board: false, origin })
    }

    fn show(&mut self, page: usize, cx: &mut Context<Self>) {
        self.reading.turn_to(page);
        self.editor =
            Editor::new(&self.reading.exhibit().map_or_else(Rules::classic, |it| it.position.rules().clone()));
        if self.reading.is_last_page() {
            let id = self.reading.topic.id();
            cx.update_document(move |progress: &mut Progress| progress.mark_read(id));
        }
    }

    fn has_more_text(&self) -> bool {
        self.editor.pane.text.has_more() && !self.reading.is_asking()
    }

    fn next_lesson(&self) -> Option<Topic> {
        self.reading.topic.next().filter(|_| matches!(self.origin, Origin::Map(_)))
    }

    /// To more of the text, the example's next part, the next page, or the next lesson.
    fn go_on(&mut self, cx: &mut Context<Self>) {
        if self.has_more_text() {
            self.editor.pane.text.go(Command::PageDown);
        } else if self.reading.turn_part(Command::NextPart) {
            self.editor.back();
        } else if !self.reading.is_last_page() {
            self.show(self.reading.page + 1, cx);
        } else if matches!(self.origin, Origin::Guide) {
            Standings::open_next(cx);
        } else {
            self.leave(self.next_lesson(), cx);
        }
    }

    fn go_back(&mut self, cx: &mut Context<Self>) {
        if self.reading.turn_part(Command::PreviousPart) {
            self.editor.pane.text.go(Command::First);
        } else if let Some(page) = self.reading.page.checked_sub(1) {
            self.show(page, cx);
            self.reading.turn_part(Command::Last);
        }
    }

    fn leave(&mut self, to: Option<Topic>, cx: &mut Context<Self>) {
        match (to, std::mem::take(&mut self.origin)) {
            (Some(topic), origin) => {
                cx.close();
                cx.open(Route::Lesson(topic, origin));
            }
            (None, Origin::Map(map)) => cx.finish(Some(map), self.reading.topic),
            (None, _) => cx.close(),
        }
    }

    /// Any use of the board puts the last answer's reply away.
    fn answer(&mut self, edit: Option<Edit>) {
        let entry =
            if let Some(Edit::Enter(_, digit)) = edit { Some(self.editor.cursor.cell.with(digit)) } else { None };
        self.reading.attempt = entry.zip(self.reading.exhibit()).map(|(entry, exhibit)| (entry, exhibit.judge(entry)));
    }
}

impl Screen for LessonScreen {
    const KEYS: &Layer = layers::LESSON;

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        use Command::*;
        let (page, topic) = (self.reading.page, self.reading.topic);
        let reads_on = matches!(command, ReadOn | Open | NextPart | Right);
        if let Some(finding) = &mut self.finding
            && (reads_on && self.reading.example().is_some() || !finding.queue.is_empty())
        {
            return finding.queue.push(command);
        }
        match command {
            Left | Right | Up | Down | Digit(_) if self.reading.is_asking() => {
                let edit = self.editor.act(command, cx.settings());
                self.answer(edit);
            }
            _ if reads_on => self.go_on(cx),
            Left | PreviousPart | ReadBack => self.go_back(cx),
            Up | Down => self.editor.pane.text.go(command),
            PageDown if self.editor.pane.text.has_more() => self.editor.pane.text.go(command),
            PageDown if !self.reading.is_last_page() => self.show(page + 1, cx),
            PageUp => self.show(page.saturating_sub(usize::from(self.reading.walk().is_none())), cx),
            NextDigit | PreviousDigit | Pairs => _ = self.editor.act(command, cx.settings()),
            Drill => topic.drill().into_iter().for_each(|technique| cx.open(Route::drill(technique))),
            TryIdea => {
                self.reading.exhibit().into_iter().for_each(|it| cx.open(Route::Idea(Opening::on(&it.position))))
            }
            NewGame => cx.open(Route::Puzzle(self.reading.lesson.puzzle(), topic.technique())),
            Next => Standings::open_next(cx),
            NextLesson => self.leave(topic.next(), cx),
            PreviousLesson => self.leave(topic.previous(), cx),
            _ => {}
        }
    }

    fn offers(&self, command: Command) -> bool {
        let reading = &self.reading;
        match command {
            Command::Next => {
                reading.is_at_end()
                    && !self.has_more_text()
                    && self.finding.is_none()
                    && !matches!(self.origin, Origin::Aside)
            }
            Command::Digit(_) => reading.is_asking() && self.editor.offers(command),
            Command::NextDigit | Command::PreviousDigit | Command::Pairs => {
                self.shows_board && reading.exhibit().is_some_and(|exhibit| exhibit.shows_marks)
            }
            Command::TryIdea => self.shows_board,
            Command::Drill => reading.topic.drill().is_some(),
            Command::NextLesson => reading.topic.next().is_some(),
            Command::PreviousLesson => reading.topic.previous().is_some(),
            _ => true,
        }
    }

    fn bar(&self) -> Vec<Button> {
        let reading = &self.reading;
        let onward = match self.next_lesson() {
            _ if reading.is_asking() => "show me",
            _ if self.has_more_text() => "read on",
            _ if !reading.is_at_end() => "next",
            _ if matches!(self.origin, Origin::Guide) => "next",
            Some(_) => "next lesson",
            None => "done",
        };
        let can_go_back = !reading.is_asking() && (reading.page > 0 || reading.walk().is_some());
        let mut bar =
            [buttons![Next = "next in the course"], vec![Button { command: DIGITS, label: "answer" }]].concat();
        bar.extend(if can_go_back { buttons![ReadOn = onward, Left] } else { buttons![ReadOn = onward] });
        [bar, buttons![Drill, NewGame = "puzzle", TryIdea, NextDigit, Pairs, NextLesson, PreviousLesson]].concat()
    }

    fn least_size(&self) -> Size {
        if self.reading.own_exhibit().is_some() { self.editor.least_size() } else { Size::new(40, 12) }
    }

    fn shown(&mut self, cx: &mut Context<Self>) {
        if self.finding.is_some() || !self.reading.examples.is_empty() {
            return;
        }
        let pages = self.reading.lesson.pages.clone();
        let find = move |budget: &Budget| {
            let example = |page: &Page| {
                let exhibit = page.exhibit.as_ref()?;
                Some(Viewer::new(exhibit.position.clone(), exhibit.step(budget).ok()??, Lead::Glance))
            };
            pages.iter().map(example).collect()
        };
        let job = cx.spawn(Budget::LOGIC, find, |screen, examples, cx| {
            screen.reading.examples = examples;
            let queue = screen.finding.take().map(|finding| finding.queue);
            screen.catch_up(queue.unwrap_or_default(), cx);
        });
        self.finding = Some(job.awaited());
        self.show(0, cx);
    }

    fn back(&mut self, cx: &mut Context<Self>) {
        if !self.editor.back() {
            self.leave(None, cx);
        }
    }

    fn mouse(&mut self, mouse: Mouse, _: &mut Context<Self>) {
        let before = self.editor.cursor.cell;
        if !self.shows_board {
            self.editor.pane.text.mouse(mouse);
        } else if !self.reading.is_asking() {
            self.editor.pane.wheel(mouse);
        } else if let edit = self.editor.mouse(mouse)
            && (edit.is_some() || self.editor.cursor.cell != before)
        {
            self.answer(edit);
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let is_behind = self.finding.as_ref().is_some_and(|finding| !finding.queue.is_empty());
        self.shows_board = view::draw(&self.reading, &mut self.editor, is_behind, area, canvas);
    }
}
