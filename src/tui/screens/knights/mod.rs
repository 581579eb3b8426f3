//! The knights screen: a question, its count, and five views of it.

mod board;
mod chart;
mod chess_scene;
mod chessboard;
mod figures;
mod formula;
mod inquiry;
mod lesson;
mod pages;
mod settings;
mod squares;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod view;
mod why;
mod work;

use self::inquiry::Inquiry;
use self::settings::SettingsRow;
use self::text::marked;
use self::view::{View, Views, scrolls};
use self::work::{Jobs, Work, Worker};
use crate::knights::{Error, Question};
use crate::step::phrases::capitalised;
use crate::store::{self, KnightsSettings};
use crate::tui::prelude::*;

pub struct Knights {
    inquiry: Inquiry,
    settings: SettingsRow,
    views: Views,
    /// Why the stored settings could not be read, until that has been said.
    unread: Option<store::Error>,
}

impl Knights {
    pub fn new(stored: Result<KnightsSettings, store::Error>) -> Self {
        let (unread, stored) = (stored.clone().err(), stored.unwrap_or_default());
        let (inquiry, views) = (Inquiry::new(&stored), Views::new(&stored));
        Self { inquiry, settings: SettingsRow::new(), views, unread }
    }

    /// Makes a change, and then stores it and starts the work that it needs.
    fn change(&mut self, cx: &mut Context<Self>, change: impl FnOnce(&mut Self, &mut Context<Self>)) {
        let (asked, before) = (self.inquiry.question.clone(), self.remembered());
        change(self, cx);
        if self.inquiry.question != asked {
            self.inquiry.jobs.cancelled = false;
            self.views.board.fit_to(&mut self.inquiry.question);
        }
        let after = self.remembered();
        if after != before {
            cx.update_document(move |stored: &mut KnightsSettings| stored.adopt(after));
        }
        self.start_work(cx);
    }

    fn remembered(&self) -> KnightsSettings {
        let mut settings = KnightsSettings::default();
        settings.set_question(&self.inquiry.question);
        settings.challenge = self.inquiry.challenges_set;
        self.views.remember(&mut settings);
        settings
    }

    fn start_work(&mut self, cx: &mut Context<Self>) {
        self.inquiry.count(cx);
        self.views.shown_mut().prepare(&mut self.inquiry, cx);
        self.inquiry.jobs.update(cx.now());
    }

    /// What a refusal offers instead. A view's refusal keeps the board.
    fn nearest(&self) -> Option<Question> {
        match self.views.shown().refusal() {
            Some(error) => {
                let Question { board, topology, without, .. } = self.inquiry.question.clone();
                Some(Question { board, topology, without, ..error.nearest.first()?.clone() })
            }
            None => self.inquiry.answer.error()?.nearest.first().cloned(),
        }
    }
}

impl Screen for Knights {
    const KEYS: &Layer = layers::KNIGHTS;
    const LEAST_SIZE: Size = Size::new(64, 20);
    const ABOUT: &[&str] = &[
        "In how many ways can k pieces stand on a board with none attacking another? Change a setting, and the \
             count follows. With armies, only pieces of different armies must not attack.",
        "Camels leap 1 and 3 squares, zebras 2 and 3, wazirs one square straight, and ferses one diagonally. \
             For any other leaper, choose the piece and type its leap. A nightrider repeats a knight's move, and an \
             amazon is a queen and a knight in one. Nothing blocks an attack. Going back cancels a long count.",
        "On a cylinder the left and right edges are joined, and on a torus the top and bottom too.",
    ];

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        self.change(cx, |screen, cx| {
            let nearest = screen.nearest();
            let Self { inquiry, settings, views, .. } = screen;
            if let Err(fault) = settings.act(command, &mut inquiry.question) {
                cx.toast(capitalised(&fault));
            }
            match (command, nearest, view::tab_of(command)) {
                (Command::Accept, Some(nearest), _) => inquiry.question = nearest,
                (Command::Force, ..) => inquiry.force(),
                (Command::Accept, ..) => inquiry.jobs.cancelled = false,
                // Only the view on show has work under way, so that the counts held in memory are few.
                (.., Some(tab)) if tab != views.tab => {
                    inquiry.jobs.keep_only(&inquiry.answer);
                    inquiry.jobs.cancelled &= inquiry.answer.value().is_none();
                    views.tab = tab;
                }
                _ => views.shown_mut().act(command, inquiry, cx),
            }
        });
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        self.change(cx, |Self { inquiry, settings, views, .. }, _| {
            if !settings.mouse(mouse, &mut inquiry.question) {
                views.shown_mut().mouse(mouse, &mut inquiry.question);
            }
        });
    }

    fn offers(&self, command: Command) -> bool {
        match command {
            Command::Accept => self.nearest().is_some() || self.inquiry.jobs.cancelled,
            Command::Force => {
                self.views.shown().refusal().or(self.inquiry.answer.error()).is_some_and(|error| error.can_force)
            }
            _ if view::COMMANDS.contains(&command) => self.views.shown().offers(command, &self.inquiry.question),
            _ => true,
        }
    }

    fn bar(&self) -> Vec<Button> {
        let ask = buttons![Accept = if self.nearest().is_some() { "ask that" } else { "count again" }, Force];
        [ask, self.views.shown().bar(), buttons![More, Less, EveryCount, MostPieces]].concat()
    }

    fn shown(&mut self, cx: &mut Context<Self>) {
        if let Some(error) = self.unread.take() {
            cx.toast(format!("Using the default question: {error}"));
        }
        self.start_work(cx);
    }

    fn back(&mut self, cx: &mut Context<Self>) {
        if self.inquiry.jobs.is_busy() {
            self.inquiry.jobs.cancel();
        } else if !self.settings.stop_typing() {
            cx.close();
        }
    }

    fn next_tick(&self) -> Option<Duration> {
        self.inquiry.jobs.is_busy().then_some(work::SLOW)
    }

    fn tick(&mut self, _: Duration, cx: &mut Context<Self>) {
        self.inquiry.jobs.update(cx.now());
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let area = area.inner(Margin::new(1, u16::from(area.height >= 30)));
        let (settings, rest) = split_top(area, 3);
        self.settings.draw(&self.inquiry.question, settings, canvas);
        let count = self.inquiry.lines(canvas, area.width, usize::from(area.height / 5));
        let (top, rest) = split_top(rest, height(&count).clamp(2, area.height / 2));
        canvas.put(Paragraph::new(count), top);
        self.views.draw(&self.inquiry, rest, canvas);
    }
}
