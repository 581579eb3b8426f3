//! A lesson, read a page at a time, with its examples stepped through on the board.

mod reading;
#[cfg(test)]
mod tests;
mod view;

use self::reading::{PageSteps, Reading};
use crate::board::Rules;
use crate::learn::course::Topic;
use crate::learn::progress::Progress;
use crate::tui::asking::Asking;
use crate::tui::editor::Editor;
use crate::tui::idea::Opening;
use crate::tui::prelude::*;
use crate::tui::route::Origin;
use crate::tui::standings::Standings;

pub struct LessonScreen {
    reading: Reading,
    /// A fresh one for each page.
    editor: Editor,
    /// A reader who has come to a question by Left goes on back through it, until they use its board.
    is_leafing_back: bool,
    /// Finding the examples and the questions, a page at a time.
    finding: Option<Waiting>,
    /// As it was last drawn.
    shows_board: bool,
    origin: Origin,
}

impl LessonScreen {
    pub fn new(topic: Topic, origin: Origin) -> Result<Self, String> {
        let lesson = topic.lesson().map_err(|fault| format!("This lesson cannot be shown: {fault}."))?;
        let (reading, editor) = (Reading::new(topic, lesson), Editor::new(&Rules::classic()));
        Ok(Self { reading, editor, is_leafing_back: false, finding: None, shows_board: false, origin })
    }

    fn show(&mut self, page: usize, cx: &mut Context<Self>) {
        self.reading.turn_to(page);
        self.is_leafing_back = false;
        self.editor =
            Editor::new(&self.reading.exhibit().map_or_else(Rules::classic, |it| it.position.rules().clone()));
        if self.reading.is_last_page() {
            let topic = self.reading.topic;
            cx.update_document(move |progress: &mut Progress| topic.ids().for_each(|id| progress.mark_read(id)));
            self.look_ahead(cx);
        }
    }

    fn look_ahead(&self, cx: &mut Context<Self>) {
        if !matches!(self.origin, Origin::Aside) {
            Standings::read(cx, |screen, standings, cx| {
                let next = standings.next(cx.settings());
                let pass_mark = next.pass_mark(&standings.progress).unwrap_or_default();
                let words = format!("Next in the course is \"{}\". {pass_mark}", next.title());
                screen.reading.next = Some((next, words));
            });
        }
    }

    fn find_more(&mut self, cx: &mut Context<Self>) {
        let reading = &mut self.reading;
        let Some(page) = (reading.found.len()..reading.lesson.pages.len()).find(|&it| reading.needs_engine(it)) else {
            return;
        };
        reading.found.resize_with(page, PageSteps::default);
        let lesson = reading.lesson.clone();
        let find = move |budget: &Budget| PageSteps::on(&lesson, page, budget).unwrap_or_default();
        let job = cx.spawn(Budget::LOGIC, find, |screen, found, cx| {
            screen.reading.found.push(found);
            let queue = screen.finding.take().map(|finding| finding.queue);
            screen.find_more(cx);
            screen.catch_up(queue.unwrap_or_default(), cx);
        });
        self.finding = Some(job.awaited());
    }

    fn is_on_board(&self) -> bool {
        self.reading.asking().is_some_and(Asking::is_on_board)
    }

    fn has_more_text(&self) -> bool {
        self.editor.pane.text.has_more() && !self.reading.is_waiting()
    }

    fn next_lesson(&self) -> Option<Topic> {
        self.reading.topic.next().filter(|_| matches!(self.origin, Origin::Map(_)))
    }

    /// To more of the text, the example's next part, the next page, or the next lesson.
    fn go_on(&mut self, cx: &mut Context<Self>) {
        if self.has_more_text() {
            self.editor.pane.text.go(Command::PageDown);
        } else if self.reading.turn_part(Command::ReadOn) {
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
        } else if self.reading.asking().is_some_and(|asking| !asking.is_open()) {
            self.show(self.reading.page, cx);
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
}

impl Screen for LessonScreen {
    const KEYS: &Layer = layers::LESSON;

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        use Command::*;
        let (page, topic) = (self.reading.page, self.reading.topic);
        let reads_on = matches!(command, ReadOn | Open | NextPart | Right);
        if let Some(finding) = &mut self.finding
            && (!self.reading.is_ready() && (reads_on || self.reading.asks()) || !finding.queue.is_empty())
        {
            return finding.queue.push(command);
        }
        match command {
            Left if self.is_leafing_back || !self.is_on_board() => {
                self.go_back(cx);
                self.is_leafing_back = true;
            }
            _ if self
                .reading
                .asking_mut()
                .is_some_and(|asking| asking.act(command, &mut self.editor, cx.settings())) =>
            {
                self.is_leafing_back = false;
            }
            Unfold => _ = self.reading.turn_part(Unfold),
            _ if reads_on && !self.reading.is_waiting() => self.go_on(cx),
            PreviousPart | ReadBack => self.go_back(cx),
            First if self.reading.walk().is_some() => self.show(page, cx),
            First => self.show(0, cx),
            Last if self.reading.turn_part(Last) => self.editor.pane.text.go(First),
            Last if !self.reading.is_last_page() => self.show(self.reading.lesson.pages.len() - 1, cx),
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
            Command::Next if matches!(self.origin, Origin::Aside) => false,
            Command::Next => reading.is_at_end() && !self.has_more_text() && self.finding.is_none(),
            _ if let Some(offered) = reading.asking().and_then(|it| it.offers(command, &self.editor)) => offered,
            Command::Digit(_) | Command::GoTo | Command::PickCell | Command::Yes | Command::No | Command::ShowMe => {
                reading.is_waiting()
            }
            Command::ReadOn | Command::Open | Command::NextPart => !reading.is_waiting(),
            // A second "no" must not start a game.
            Command::NewGame => !reading.asks(),
            Command::Unfold => reading.walk().is_some_and(|viewer| viewer.offers(command)),
            Command::NextDigit | Command::PreviousDigit | Command::Pairs => {
                self.shows_board && reading.exhibit().is_some_and(|exhibit| exhibit.shows_marks)
            }
            // The editor speaks of candidates and proofs, which the first chapter has yet to teach.
            Command::TryIdea => self.shows_board && reading.topic.chapter() > 0,
            Command::Drill => reading.topic.drill().is_some(),
            Command::NextLesson => reading.topic.next().is_some(),
            Command::PreviousLesson => reading.topic.previous().is_some(),
            _ => true,
        }
    }

    fn bar(&self) -> Vec<Button> {
        let reading = &self.reading;
        let onward = match self.next_lesson() {
            _ if self.has_more_text() => "read on",
            _ if !reading.is_at_end() => "next",
            _ if matches!(self.origin, Origin::Guide) => "next",
            Some(_) => "next lesson",
            None => "done",
        };
        if let Some(asking) = reading.asking().filter(|asking| asking.is_open()) {
            return asking.buttons();
        }
        let mut bar = if self.offers(Command::Next) { buttons![Next = "go on"] } else { buttons![ReadOn = onward] };
        bar.extend(buttons![Unfold]);
        if reading.page > 0 || reading.walk().is_some() {
            bar.extend(buttons![PreviousPart]);
        }
        // On the road there is one way on, and the rest is in the help.
        if !matches!(self.origin, Origin::Guide) {
            bar.extend(buttons![
                Glossary,
                Drill,
                NewGame = "puzzle",
                TryIdea,
                NextDigit,
                Pairs,
                NextLesson,
                PreviousLesson
            ]);
        }
        bar
    }

    fn least_size(&self) -> Size {
        if self.reading.own_exhibit().is_some() { self.editor.least_size() } else { Size::new(40, 12) }
    }

    fn shown(&mut self, cx: &mut Context<Self>) {
        if self.finding.is_none() && self.reading.found.is_empty() {
            self.find_more(cx);
            self.show(0, cx);
        } else if self.reading.is_last_page() {
            self.look_ahead(cx);
        }
    }

    fn back(&mut self, cx: &mut Context<Self>) {
        if !self.editor.back() {
            self.leave(None, cx);
        }
    }

    fn mouse(&mut self, mouse: Mouse, _: &mut Context<Self>) {
        match self.reading.asking_mut() {
            _ if !self.shows_board => self.editor.pane.text.mouse(mouse),
            Some(asking) => asking.mouse(mouse, &mut self.editor),
            None => self.editor.pane.wheel(mouse),
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let is_behind = self.finding.as_ref().is_some_and(|finding| !finding.queue.is_empty());
        self.shows_board = view::draw(&self.reading, &mut self.editor, is_behind, area, canvas);
    }
}
