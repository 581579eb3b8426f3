//! Statistics: mastery of the techniques on one page, and times by level on the other.

mod techniques;
#[cfg(test)]
mod tests;
mod times;

use ratatui::layout::{Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::Paragraph;

use super::drill::DrillScreen;
use super::new_game::NewGame;
use super::standings::Standings;
use crate::learn::progress::Standing;
use crate::step::{Level, Technique, Techniques};
use crate::tui::context::Context;
use crate::tui::keys::{Key, KeyTable, bind};
use crate::tui::message::Mouse;
use crate::tui::screen::{Canvas, Screen};
use crate::tui::widgets::{self, Menu, Movement, cells, centred, cycle, paragraph, split_top};

const WIDTH: u16 = 78;
const HEIGHT: u16 = 32;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Page {
    #[default]
    Mastery,
    Times,
}

#[derive(Default)]
pub struct Statistics {
    /// `None` until the first reading arrives.
    standings: Option<Standings>,
    page: Page,
    /// Those that the learner has used.
    techniques: Vec<Technique>,
    technique_menu: Menu,
    level_menu: Menu,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Go(Movement),
    TurnPage,
    Drill,
    Practise,
    NewGame,
}

impl Statistics {
    fn menu(&mut self) -> &mut Menu {
        if self.page == Page::Mastery { &mut self.technique_menu } else { &mut self.level_menu }
    }

    fn take(&mut self, standings: Standings) {
        let progress = &standings.progress;
        self.techniques = Techniques::ALL.iter().filter(|&one| progress.standing(one) > Standing::New).collect();
        self.technique_menu.set_len(self.techniques.len());
        if self.standings.is_none() {
            self.level_menu.set_len(Level::ALL.len());
            let latest = progress.games().iter().rev().find_map(|game| Level::from_id(game.level.as_deref()?));
            self.level_menu.choose(latest.map_or(0, |level| level as usize));
        }
        self.standings = Some(standings);
    }

    fn draw_tabs(&self, area: Rect, canvas: &mut Canvas) {
        let (theme, mut x) = (canvas.theme, area.x + 14);
        canvas.put(Span::styled("  Statistics", theme.title), area);
        for (page, name) in [(Page::Mastery, " Mastery "), (Page::Times, " Times ")] {
            let place = Rect { x, width: cells(name.len()), height: 1, ..area };
            canvas.put(Span::styled(name, if page == self.page { theme.selected } else { theme.dim }), place);
            if page != self.page {
                canvas.clickable(place, Key::named("Tab"));
            }
            x = place.right() + 1;
        }
    }
}

/// What a page says before there is anything to chart.
fn draw_empty(title: &str, words: &str, area: Rect, canvas: &mut Canvas) {
    let width = area.width.min(52);
    let mut lines = paragraph(title, canvas.theme.accent, width);
    lines.push(Default::default());
    lines.extend(paragraph(words, canvas.theme.text, width));
    let place = centred(area, width, widgets::height(&lines));
    canvas.put(Paragraph::new(lines).centered(), place);
}

impl Screen for Statistics {
    type Action = Action;

    const KEYS: KeyTable<Action> = KeyTable {
        title: "Statistics",
        bindings: &[
            bind(Action::TurnPage, &["Tab", "Left", "Right"], "other page", "Switch between mastery and times"),
            bind(Action::Go(Movement::Up), &["Up", "k"], "up", "Choose a technique or a level"),
            bind(Action::Go(Movement::Down), &["Down", "j"], "down", ""),
            bind(Action::Go(Movement::PageUp), &["PageUp"], "page up", ""),
            bind(Action::Go(Movement::PageDown), &["PageDown"], "page down", ""),
            bind(Action::Drill, &["Enter"], "drill", "Drill the technique"),
            bind(Action::Practise, &["p"], "practise", "Start today's practice"),
            bind(Action::NewGame, &["n"], "new game", "New game"),
        ],
    };

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            Action::Go(movement) => self.menu().go(movement),
            Action::TurnPage => self.page = cycle(&[Page::Mastery, Page::Times], self.page, 1),
            Action::Drill => DrillScreen::open(self.techniques[self.technique_menu.chosen()], cx),
            Action::Practise => DrillScreen::open_practice(cx),
            Action::NewGame => cx.open(NewGame::new(cx.settings())),
        }
    }

    fn offers(&self, action: Action) -> bool {
        action != Action::Drill || self.page == Page::Mastery && !self.techniques.is_empty()
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        let before = self.menu().chosen();
        if self.menu().mouse(mouse) && self.menu().chosen() == before && self.offers(Action::Drill) {
            self.act(Action::Drill, cx);
        }
    }

    fn bar(&self) -> Vec<Action> {
        vec![Action::TurnPage, Action::Drill, Action::Practise, Action::NewGame]
    }

    fn about(&self) -> &'static [&'static str] {
        &[
            "Mastery follows your recent answers: a technique is practised from 50% and mastered from 80%. \
             Drills shows the positions that you got right unaided, out of those you answered. \
             Games shows the moves that you found without a hint. Each is followed by your mean time.",
            "Times are those of finished 9x9 games under the classic rules. A puzzle counts once.",
        ]
    }

    fn least_size(&self) -> Size {
        Size::new(60, 18)
    }

    fn shown(&mut self, cx: &mut Context<Self>) {
        Standings::read(cx, |statistics, standings, _| statistics.take(standings));
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let (tabs, body) = split_top(centred(area, WIDTH, HEIGHT), 2);
        self.draw_tabs(tabs, canvas);
        let Some(standings) = &self.standings else { return };
        match self.page {
            Page::Mastery => techniques::draw(standings, &self.techniques, &mut self.technique_menu, body, canvas),
            Page::Times => times::draw(&standings.progress, &mut self.level_menu, body, canvas),
        }
    }
}
