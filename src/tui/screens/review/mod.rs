//! The review of a game: what it has to teach, the list of its moves, and each moment replayed on the board.

mod opening;
mod summary;
#[cfg(test)]
mod tests;
mod words;

use crate::board::Position;
use crate::game::review::{self, Label, Moment, Review};
use crate::game::{Game, Why};
use crate::learn::drill::{Drill, Task};
use crate::learn::run::Source;
use crate::picture::Telling;
use crate::step::{Technique, say};
use crate::tui::board::BoardView;
use crate::tui::idea::Opening;
use crate::tui::prelude::*;
use crate::tui::viewer::{Lead, Viewer};
use crate::tui::widgets::{BoardPane, Timeline, clock};

pub struct ReviewScreen {
    game: Game,
    job: Option<Job>,
    /// The search for the steps behind a leap.
    long_way: Option<Job>,
    review: Option<Result<Review, Stopped>>,
    /// Chooses the moment, on the board as in the list.
    menu: Menu,
    /// The list of moves covers the opening, and the board covers either.
    on_list: bool,
    on_board: bool,
    timeline: Timeline,
    pane: BoardPane,
}

impl ReviewScreen {
    pub fn new(game: Game) -> Self {
        let (menu, timeline, pane) = Default::default();
        Self { game, job: None, long_way: None, review: None, menu, on_list: false, on_board: false, timeline, pane }
    }

    /// `None` while there is no move to show.
    fn review(&self) -> Option<&Review> {
        self.review.iter().flatten().find(|review| !review.moments.is_empty())
    }

    fn moments(&self) -> &[Moment] {
        self.review().map_or(&[], |review| &review.moments)
    }

    fn on_opening(&self) -> bool {
        !self.on_list && !self.on_board
    }

    /// The one to practise, or away from the opening, that of the chosen moment.
    fn technique(&self) -> Option<Technique> {
        if self.on_opening() { self.review()?.to_practise() } else { self.moment() }?.technique()
    }

    fn choose_highlight(&mut self) {
        self.menu.set_len(self.moments().len());
        self.menu.choose(self.review().map_or(0, Review::highlight));
    }

    fn moment(&self) -> Option<&Moment> {
        self.moments().get(self.menu.chosen())
    }

    fn notable(&self, command: Command) -> Option<usize> {
        widgets::seek(self.moments(), self.menu.chosen(), command, Moment::is_notable)
    }

    fn walk_the_long_way(&mut self, leap: Moment, cx: &mut Context<Self>) {
        let (game, allowed, heading) = (self.game.clone(), cx.settings().techniques(), words::deed(&leap));
        let work = move |budget: &Budget| {
            Viewer::through(leap.position.clone(), review::long_way(&game, &leap, allowed, budget).ok()?, Lead::None)
        };
        self.long_way = Some(cx.spawn(Budget::LOGIC, work, |_, viewer, cx| match viewer {
            Some(viewer) => cx.open(Route::Walk { heading, viewer, rest: None, on_apply: None }),
            None => cx.advise("The techniques in use did not show it within the work limit."),
        }));
    }

    fn draw_moment(&mut self, moment: &Moment, area: Rect, canvas: &mut Canvas) {
        let (theme, mut page) = (canvas.theme, words::page(moment));
        let position = words::board(moment);
        let side = self.pane.draw(
            &mut BoardView { frame: Some(&page.frame), ..BoardView::from_position(position) },
            area,
            canvas,
        );
        let place = format!("Move {} of {}", self.menu.chosen() + 1, self.moments().len());
        let rest = widgets::write(&place, theme.title, side, canvas);
        canvas.put(Line::styled(clock(moment.at), theme.text).right_aligned(), side);
        // In a short panel, a whole argument takes the room of the timeline and the keys.
        let is_crowded = page.is_argument && side.height < 30;
        let (strip, rest) = split_top(rest, if is_crowded { 0 } else { Timeline::rows_in(side) });
        let bars: Vec<_> = self.moments().iter().map(|moment| words::bar(moment, theme)).collect();
        self.timeline.draw(&bars, self.menu.chosen(), strip, canvas);
        if !is_crowded {
            let keys = buttons![
                Why = "walk the reasoning",
                Hint = "see what was there",
                PlayFromHere,
                Drill = "make it a drill"
            ];
            page = page.with(keys).offered(self);
        }
        self.pane.draw_page(&page, position.rules(), rest, canvas);
    }
}

impl Screen for ReviewScreen {
    const KEYS: &Layer = layers::REVIEW;
    const ABOUT: &[&str] =
        &["In the list of moves, each is named by the simplest technique that justified it. A leap (*) was right, \
           but took more steps to show than can be held in the head. A mistake (!) was wrong, and ? marks a hint."];

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        let Some(moment) = self.moment() else { return };
        let mut walk = |heading, position: &Position, steps| {
            if let Some(viewer) = Viewer::through(position.clone(), steps, Lead::None) {
                cx.open(Route::Walk { heading, viewer, rest: None, on_apply: None });
            }
        };
        match command {
            Command::Why if moment.label == Label::Leap => self.walk_the_long_way(moment.clone(), cx),
            Command::Why if let Some(Why::Steps(position, steps)) = &moment.refutation => {
                walk(say!("Why it was wrong"), position, steps.clone());
            }
            Command::Why => walk(words::deed(moment), &moment.position, moment.reasons.clone()),
            Command::Hint => {
                walk(say!("What was there"), &moment.position, Vec::from_iter(words::other_step(moment).cloned()))
            }
            Command::PageUp | Command::PageDown | Command::Zoom
                if self.on_board && (command == Command::Zoom || self.pane.text.overflows()) =>
            {
                self.pane.act(command)
            }
            Command::NextGroup | Command::PreviousGroup => {
                self.notable(command).into_iter().for_each(|index| self.menu.choose(index))
            }
            Command::Open if !self.on_board => self.on_board = true,
            Command::Open | Command::AllSteps => (self.on_list, self.on_board) = (true, false),
            Command::PlayFromHere => {
                cx.open(Route::PlayCopy(self.game.as_it_stood(moment.played, moment.at - moment.thought)));
                cx.advise("This is a copy, and your game is kept. {back} returns to the review.");
            }
            Command::Drill if self.on_opening() => {
                self.technique().into_iter().for_each(|it| cx.open(Route::drill(it)))
            }
            Command::Drill => cx.open(Route::Drill(Source::Given(Drill::new(moment.position.clone(), Task::Open)))),
            Command::Export => {
                let Page { title, frame, eureka, .. } = words::page(moment);
                cx.open(Route::share(words::board(moment), Telling { eureka, ..Telling::new(title, frame) }));
            }
            Command::TryIdea => cx.open(Route::Idea(Opening::on(&moment.position))),
            Command::Lesson => self.technique().into_iter().for_each(|it| cx.open(Route::lesson(it))),
            Command::Left | Command::PreviousPart => self.menu.go(Command::Up),
            Command::Right | Command::NextPart | Command::ReadOn => self.menu.go(Command::Down),
            _ => self.menu.go(command),
        }
    }

    fn offers(&self, command: Command) -> bool {
        self.moment().is_some_and(|moment| match command {
            Command::Open | Command::TryIdea => true,
            Command::AllSteps => self.on_board || !self.on_list,
            Command::Lesson => self.technique().is_some(),
            Command::Drill if self.on_opening() => self.technique().is_some_and(|it| it.properties().has_drills),
            _ if self.on_opening() => false,
            Command::NextGroup | Command::PreviousGroup => self.notable(command).is_some(),
            Command::Why if matches!(moment.refutation, Some(Why::Steps(..))) => true,
            Command::Why => moment.label == Label::Leap || !moment.reasons.is_empty(),
            Command::Hint => words::other_step(moment).is_some(),
            Command::Zoom => self.on_board && self.pane.offers(command),
            _ => true,
        })
    }

    fn bar(&self) -> Vec<Button> {
        if self.on_board {
            let scroll = if self.pane.text.has_more() { buttons![PageDown = "scroll"] } else { Vec::new() };
            let keys = buttons![
                AllSteps = "all moves",
                ReadOn,
                PreviousPart,
                Why = "walk",
                NextGroup = "next key moment",
                Zoom,
                Lesson,
                TryIdea
            ];
            [scroll, keys].concat()
        } else if self.on_list {
            buttons![
                Open = "replay",
                NextGroup = "next key moment",
                Why,
                Drill,
                PlayFromHere,
                Hint = "what was there",
                Lesson
            ]
        } else {
            Vec::new()
        }
    }

    fn least_size(&self) -> Size {
        if self.on_board { self.pane.least_size(self.game.rules()) } else { Size::new(44, 16) }
    }

    fn shown(&mut self, cx: &mut Context<Self>) {
        if self.job.is_none() {
            let (game, allowed) = (self.game.clone(), cx.settings().techniques());
            let work = move |budget: &Budget| review::coached(&game, allowed, budget);
            self.job = Some(cx.spawn(u64::MAX, work, |screen, review, _| {
                screen.review = Some(review);
                screen.choose_highlight();
            }));
        }
    }

    fn back(&mut self, cx: &mut Context<Self>) {
        if !std::mem::take(&mut self.on_board) && !std::mem::take(&mut self.on_list) {
            cx.close();
        } else if self.on_opening() {
            self.choose_highlight();
        }
    }

    /// In the list, the first click chooses a move and the second replays it.
    fn mouse(&mut self, mouse: Mouse, _: &mut Context<Self>) {
        match self.timeline.mouse(mouse) {
            _ if self.on_opening() => {}
            Some(index) => self.menu.choose(index),
            None if self.on_board => self.pane.wheel(mouse),
            None => self.on_board = self.menu.mouse_twice(mouse),
        }
    }

    fn next_tick(&self) -> Option<Duration> {
        self.review.is_none().then_some(PROGRESS_TICK)
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        match self.moment().filter(|_| self.on_board).cloned() {
            Some(moment) => self.draw_moment(&moment, area, canvas),
            None if self.on_opening() => self.draw_opening(area, canvas),
            None => self.draw_summary(area, canvas),
        }
    }
}
