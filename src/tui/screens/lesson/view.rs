//! Draws a lesson: prose across the window, or beside a board where the page has one or there is room for both.

use std::borrow::Cow;

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::actions::{Action, KEYS};
use super::{LessonScreen, typeset};
use crate::board::Digits;
use crate::game::Contradiction;
use crate::generate::Goal;
use crate::learn::course::CHAPTERS;
use crate::learn::lesson::{Exhibit, QuestionResult};
use crate::step::{Frame, Phrase, Role, Target, say};
use crate::tui::board::{self, BoardView, Filter, Scroll};
use crate::tui::keys::Button;
use crate::tui::screen::{Canvas, Screen};
use crate::tui::widgets::{self, Page, TextPanel, Tone, cells, centred, key_bar, paragraph, split_bottom, split_top};

/// The longest line that is comfortable to read.
const MEASURE: u16 = 76;
/// The narrowest panel in which long prose, and its sketches, can stand beside a board.
pub(super) const LEAST_COLUMN: u16 = 36;

impl LessonScreen {
    pub(super) fn draw_lesson(&mut self, area: Rect, canvas: &mut Canvas) {
        let (mut pane, mut text) = (std::mem::take(&mut self.pane), std::mem::take(&mut self.text));
        let has_own = self.lesson.pages[self.page].exhibit.is_some();
        let has_room = |exhibit: &&Exhibit| {
            let split = board::split(area, exhibit.position.rules(), Scroll::default());
            has_own || split.is_ok_and(|split| split.side.width >= LEAST_COLUMN)
        };
        let exhibit = self.exhibit().filter(has_room);
        match exhibit {
            Some(exhibit) => {
                let remark = self.remark(exhibit);
                let picture = remark.as_ref().map_or_else(|| self.picture(exhibit, has_own), |page| &page.frame);
                let side = pane.draw(&self.board_view(exhibit, picture, canvas), area, canvas);
                match &remark {
                    Some(page) => page.draw(exhibit.position.rules(), &mut text, side, canvas),
                    None => self.draw_prose(!has_own && exhibit.example.is_some(), &mut text, side, canvas),
                }
            }
            None => {
                self.draw_prose(false, &mut text, centred(area.inner(Margin::new(2, 0)), MEASURE, u16::MAX), canvas)
            }
        }
        self.shows_board = exhibit.is_some();
        (self.pane, self.text) = (pane, text);
        if self.making.is_some() {
            let inside = widgets::panel("Making a puzzle", 44, 7, area, canvas);
            let words = "Puzzles that need a rare technique can take a long time to find. Esc cancels.";
            canvas.put(Paragraph::new(paragraph(words, canvas.theme.text, inside.width)), inside);
        }
    }

    /// An example's own page only says where to look. Pages about it show its pattern, unless it is a question.
    fn picture<'a>(&'a self, exhibit: &'a Exhibit, is_own: bool) -> &'a Frame {
        let step = self.lesson.board_for(self.page).and_then(|page| self.step_of(page));
        match (step, exhibit.example) {
            (Some(step), Some(example)) if !example.is_question && exhibit.picture.marks.is_empty() => {
                step.frames.first().filter(|_| !is_own).unwrap_or(&step.nudge)
            }
            _ => &exhibit.picture,
        }
    }

    fn board_view<'a>(&self, exhibit: &Exhibit, picture: &'a Frame, canvas: &Canvas) -> BoardView<'a> {
        // A picture of whole houses and cells only says where to look, and the reasons lie elsewhere on the board.
        let is_exact =
            picture.marks.iter().any(|(target, _)| matches!(target, Target::Candidate(_) | Target::Digit(_)));
        let mut view = BoardView {
            recede: is_exact || self.part > 0,
            cursor: self.is_asking().then_some(self.cursor),
            filter: self.filter,
            frame: (self.filter == Filter::None).then_some(picture),
            notation: canvas.settings.notation,
            ..BoardView::from_position(&exhibit.position)
        };
        if !exhibit.shows_marks {
            view.cells.iter_mut().for_each(|cell| cell.marks = Digits::NONE);
        }
        if let Some((entry, QuestionResult::Right | QuestionResult::ClashesWith(_))) = self.attempt {
            view.cells[entry.cell.index()].value = Some(entry.digit);
        }
        view
    }

    /// What stands in for the page's own words: a frame of the example, or the reply to an answer.
    fn remark(&self, exhibit: &Exhibit) -> Option<Page<'_>> {
        if self.part > 0 {
            let Some(step) = self.step_of(self.page) else {
                return Some(Page::new(Tone::Plain, self.topic.title(), "Working it out..."));
            };
            return Some(Page {
                subtitle: Some(format!("step {} of {}", self.part, step.frames.len())),
                eureka: step.eureka.as_deref().filter(|_| self.part == step.frames.len()),
                ..Page::of_frame(Tone::Plain, step.technique.name(), Cow::Borrowed(step.frames.get(self.part - 1)?))
            });
        }
        let (entry, answer) = self.attempt?;
        let same_picture = |text| exhibit.picture.then(text);
        let (tone, title, frame) = match answer {
            QuestionResult::Right => {
                let frame = same_picture(say!("{}.", say!("{} is {}", entry.cell, entry.digit).role(Role::Place)));
                let page = Page::of_frame(Tone::Good, "Right", Cow::Owned(frame.mark(Role::Place, [entry.cell])));
                return Some(page.button(KEYS.button(Action::Forward), "the reasoning"));
            }
            QuestionResult::CellIsFilled => {
                (Tone::Warning, "Not there", same_picture(say!("{} is already filled.", entry.cell)))
            }
            QuestionResult::ClashesWith(peer) => {
                let clash = Contradiction::Clash(entry, peer);
                (Tone::Bad, "That breaks a rule", clash.frame(exhibit.position.rules()))
            }
            QuestionResult::Other => {
                let text =
                    say!("{} in {} clashes with nothing, but it is not what was asked.", entry.digit, entry.cell);
                (Tone::Warning, "Not that one", same_picture(text))
            }
        };
        let frame = frame.then(say!("{} Move to see the question again.", &frame.text));
        Some(Page::of_frame(tone, title, Cow::Owned(frame)).button(KEYS.button(Action::GiveUp), "show me"))
    }

    fn draw_prose(&self, beside_example: bool, text: &mut TextPanel, area: Rect, canvas: &mut Canvas) {
        let (theme, notation) = (canvas.theme, canvas.settings.notation);
        let mut place = format!("page {} of {}", self.page + 1, self.lesson.pages.len());
        match self.filter {
            Filter::Digit(digit) => place += &format!(", only {digit}"),
            Filter::Pairs => place += ", pairs",
            Filter::None if beside_example => place += ", beside the example",
            Filter::None => {}
        }
        let mut heading = paragraph(self.topic.title(), theme.accent, area.width);
        if area.width >= MEASURE {
            let place = format!("{}, {place}", CHAPTERS[self.topic.chapter()].name);
            canvas.put(Line::styled(place, theme.dim).right_aligned(), area);
        } else {
            heading.push(Line::styled(place, theme.dim));
        }
        let (top, rest) = split_top(area, widgets::height(&heading) + 1);
        canvas.put(Paragraph::new(heading), top);

        let onward = if self.is_last_page() { self.onward() } else { Vec::new() };
        let rows: Vec<_> = onward.chunks(if area.width >= MEASURE { 3 } else { 1 }).collect();
        let lines = |width| typeset::lines(&self.lesson.pages[self.page].blocks, notation, theme, width);
        // A blank row keeps the words clear of the keys beneath.
        let room = split_bottom(rest, cells(rows.len()) + 1).0.height;
        let (words, below) = split_top(rest, widgets::height(&lines(rest.width)).min(room));
        text.draw(words, canvas, lines);
        for (buttons, row) in rows.into_iter().zip(below.rows().skip(1)) {
            key_bar::row(buttons, row, canvas);
        }
        if text.has_more() {
            canvas.put(Line::from(Span::styled("more", theme.dim)).right_aligned(), below);
        }
    }

    /// Where the reader may go from the last page.
    fn onward(&self) -> Vec<Button> {
        let needs = matches!(self.lesson.puzzle().goal, Goal::Technique(_));
        let ways = [
            (Action::Drill, "drill this"),
            (Action::Puzzle, if needs { "play a puzzle that needs this" } else { "play a puzzle" }),
            (Action::NextLesson, self.topic.next().map_or("", |next| next.title())),
        ];
        let offered = ways.into_iter().filter(|&(action, _)| self.offers(action));
        offered.filter_map(|(action, label)| Some(Button { label, ..KEYS.button(action)? })).collect()
    }
}
