//! The review of a game: a summary, and each moment replayed on the board.

mod summary;
#[cfg(test)]
mod tests;
mod words;

use std::borrow::Cow;
use std::time::Duration;

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::Play;
use super::drill::DrillScreen;
use super::study::WalkScreen;
use crate::budget::{Budget, Stopped};
use crate::game::Game;
use crate::game::review::{self, Moment, Review};
use crate::learn::course::Topic;
use crate::step::say;
use crate::store::Opened;
use crate::tui::board::BoardView;
use crate::tui::context::Context;
use crate::tui::keys::{KeyTable, bind};
use crate::tui::message::{Job, Mouse};
use crate::tui::screen::{Canvas, Screen};
use crate::tui::screens::lesson::LessonScreen;
use crate::tui::widgets::{BoardPane, Menu, Movement, Page, TextPanel, Timeline, clock, split_top};

const PROGRESS_TICK: Duration = Duration::from_millis(100);

pub struct ReviewScreen {
    game: Game,
    job: Option<Job>,
    review: Option<Result<Review, Stopped>>,
    /// Chooses the moment, on the board as in the summary.
    menu: Menu,
    on_board: bool,
    timeline: Timeline,
    pane: BoardPane,
    text: TextPanel,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Go(Movement),
    /// To the next or the previous mistake, leap, hint or long pause.
    Skip {
        forwards: bool,
    },
    Replay,
    Summary,
    Why,
    Available,
    Reopen,
    Drill,
    Scroll(Movement),
    Lesson,
    Zoom,
}

impl ReviewScreen {
    pub fn new(game: Game) -> Self {
        let (menu, timeline, pane, text) = Default::default();
        Self { game, job: None, review: None, menu, on_board: false, timeline, pane, text }
    }

    fn moments(&self) -> &[Moment] {
        self.review.iter().flatten().next().map_or(&[], |review| &review.moments)
    }

    fn moment(&self) -> Option<&Moment> {
        self.moments().get(self.menu.chosen())
    }

    fn notable(&self, forwards: bool) -> Option<usize> {
        let (moments, here) = (self.moments(), self.menu.chosen());
        let is_notable = |&index: &usize| moments[index].is_notable();
        if forwards { (here + 1..moments.len()).find(is_notable) } else { (0..here).rfind(is_notable) }
    }

    fn turn_page(&mut self) {
        self.text = TextPanel::default();
        if let Some(frame) = self.moment().map(words::frame) {
            self.pane.reveal_frame(&frame, self.game.rules());
        }
    }

    fn draw_moment(&mut self, moment: &Moment, area: Rect, canvas: &mut Canvas) {
        let (theme, notation, frame) = (canvas.theme, canvas.settings.notation, words::frame(moment));
        // The move is shown within the pattern that makes it.
        let picture = match &moment.reasons[..] {
            [step] => step.frames.last().map(|last| last.then(frame.text.clone())),
            _ => None,
        };
        let frame = picture.unwrap_or(frame);
        let view = BoardView { frame: Some(&frame), notation, ..BoardView::from_position(&moment.position) };
        let side = self.pane.draw(&view, area, canvas);
        let (top, rest) = split_top(side, 1);
        let place = format!("Move {} of {}", self.menu.chosen() + 1, self.moments().len());
        canvas.put(Paragraph::new(Line::styled(place, theme.title)), top);
        canvas.put(Line::styled(clock(moment.at), theme.text).right_aligned(), top);
        let (strip, rest) = split_top(rest, 2 + side.height / 30 * 2);
        let bars: Vec<_> = self.moments().iter().map(|moment| words::bar(moment, theme)).collect();
        self.timeline.draw(&bars, self.menu.chosen(), strip, canvas);

        let key = |action| Self::KEYS.button(action).filter(|_| self.offers(action));
        let (tone, title) = words::verdict(moment);
        let page = Page::of_frame(tone, title, Cow::Borrowed(&frame))
            .button(key(Action::Why), "walk the reasoning")
            .button(key(Action::Available), "see what was there")
            .button(key(Action::Reopen), "play from here")
            .button(key(Action::Drill), "make it a drill");
        page.draw(&view.rules, &mut self.text, rest, canvas);
    }
}

impl Screen for ReviewScreen {
    type Action = Action;

    const KEYS: KeyTable<Action> = KeyTable {
        title: "Review",
        bindings: &[
            bind(Action::Go(Movement::Down), &["Right", "Down", "l", "j"], "next", "The next move"),
            bind(Action::Go(Movement::Up), &["Left", "Up", "h", "k"], "previous", "The previous move"),
            bind(
                Action::Skip { forwards: true },
                &["Tab"],
                "next key moment",
                "The next or previous mistake, leap, hint or long pause",
            ),
            bind(Action::Skip { forwards: false }, &["Shift+Tab"], "previous key moment", ""),
            bind(Action::Scroll(Movement::PageUp), &["PageUp"], "up", "Move by a page, or to either end"),
            bind(Action::Scroll(Movement::PageDown), &["PageDown"], "read on", ""),
            bind(Action::Go(Movement::First), &["Home"], "first", ""),
            bind(Action::Go(Movement::Last), &["End"], "last", ""),
            bind(Action::Replay, &["Enter"], "replay", "Change between the summary and the board"),
            bind(Action::Summary, &["Enter"], "summary", ""),
            bind(Action::Why, &["y"], "why", "Walk the reasoning behind the move"),
            bind(Action::Available, &["t"], "what was there", "Walk the simplest step that there was"),
            bind(Action::Reopen, &["p"], "play from here", "Play from just before the move, in a copy of the game"),
            bind(Action::Drill, &["d"], "drill", "Turn the position into a drill"),
            bind(Action::Lesson, &["e"], "lesson", "Read the technique's lesson"),
            bind(Action::Zoom, &["+"], "zoom", "On a large board, show every mark or every cell"),
        ],
    };

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        let Some(moment) = self.moment() else { return };
        match action {
            Action::Scroll(movement) if self.on_board && self.text.overflows() => return self.text.go(movement),
            Action::Go(movement) | Action::Scroll(movement) => self.menu.go(movement),
            Action::Skip { forwards } => self.notable(forwards).into_iter().for_each(|index| self.menu.choose(index)),
            Action::Replay | Action::Summary => self.on_board = !self.on_board,
            Action::Why | Action::Available => {
                let (heading, walk) = match action {
                    Action::Why => (words::deed(moment), words::reasons(moment)),
                    _ => (say!("What was there"), words::available(moment)),
                };
                walk.into_iter().for_each(|walk| cx.open(WalkScreen::new(heading.clone(), walk)));
            }
            Action::Reopen => {
                let game = self.game.as_it_stood(moment.played, moment.at - moment.thought);
                cx.open(Play::copy(Opened { game, slot: cx.new_slot(), forked: false }));
                cx.toast("This is a copy, and your game is kept. Esc returns to the review.");
            }
            Action::Drill => cx.open(DrillScreen::at(moment.position.clone(), None)),
            Action::Lesson => moment.technique().into_iter().for_each(|it| LessonScreen::open(Topic::of(it), None, cx)),
            Action::Zoom => self.pane.zoom(),
        }
        self.turn_page();
    }

    fn offers(&self, action: Action) -> bool {
        self.moment().is_some_and(|moment| match action {
            Action::Skip { forwards } => self.notable(forwards).is_some(),
            Action::Replay => !self.on_board,
            Action::Summary => self.on_board,
            Action::Lesson => moment.technique().is_some(),
            Action::Why => !moment.reasons.is_empty(),
            Action::Available => words::other_step(moment).is_some(),
            Action::Zoom => self.on_board && self.game.rules().size() > 9,
            _ => true,
        })
    }

    fn bar(&self) -> Vec<Action> {
        let skip = Action::Skip { forwards: true };
        if self.on_board {
            vec![
                Action::Go(Movement::Down),
                Action::Go(Movement::Up),
                skip,
                Action::Zoom,
                Action::Summary,
                Action::Lesson,
            ]
        } else {
            vec![Action::Replay, skip, Action::Why, Action::Drill, Action::Reopen, Action::Available, Action::Lesson]
        }
    }

    fn about(&self) -> &'static [&'static str] {
        &["Each entry and removal is named by the simplest technique that justified it. A leap (*) was right, \
           but took more steps to show than can be held in the head. A mistake (!) was wrong, and ? marks a hint."]
    }

    fn least_size(&self) -> Size {
        if self.on_board { self.pane.least_size(self.game.rules()) } else { Size::new(44, 16) }
    }

    fn shown(&mut self, cx: &mut Context<Self>) {
        if self.job.is_none() {
            let (game, allowed) = (self.game.clone(), cx.settings().techniques());
            let work = move |budget: &Budget| review::review(&game, allowed, budget);
            self.job = Some(cx.spawn(u64::MAX, work, |screen, review, _| {
                screen.review = Some(review);
                screen.menu.set_len(screen.moments().len());
            }));
        }
    }

    fn back(&mut self, cx: &mut Context<Self>) {
        if !std::mem::take(&mut self.on_board) {
            cx.close();
        }
    }

    /// In the list, the first click chooses a move and the second replays it.
    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        let before = self.menu.chosen();
        if let Some(index) = self.timeline.mouse(mouse) {
            self.menu.choose(index);
            self.turn_page();
        } else if !self.on_board {
            if self.menu.mouse(mouse) && self.menu.chosen() == before {
                self.act(Action::Replay, cx);
            }
        } else if !self.pane.wheel(mouse) {
            self.text.mouse(mouse);
        }
    }

    fn next_tick(&self) -> Option<Duration> {
        self.review.is_none().then_some(PROGRESS_TICK)
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        match self.moment().filter(|_| self.on_board).cloned() {
            Some(moment) => self.draw_moment(&moment, area, canvas),
            None => self.draw_summary(area, canvas),
        }
    }
}
