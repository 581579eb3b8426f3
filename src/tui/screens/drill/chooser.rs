//! The list of drills: a mixed one for each level, and one for each technique.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::DrillScreen;
use super::run::Source;
use crate::learn::schedule::DRILLED;
use crate::step::{Level, Technique, Techniques};
use crate::tui::context::Context;
use crate::tui::keys::{KeyTable, bind};
use crate::tui::message::Mouse;
use crate::tui::screen::{Canvas, Screen};
use crate::tui::screens::standings::Standings;
use crate::tui::theme::Theme;
use crate::tui::widgets::{Menu, Movement, cells, meter, panel};

const WIDTH: u16 = 68;

#[derive(Clone, Copy)]
enum Row {
    Mixed(Level),
    One(Technique),
}

pub struct Drills {
    rows: Vec<Row>,
    menu: Menu,
    standings: Standings,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Go(Movement),
    Start,
}

impl Drills {
    pub fn new() -> Self {
        let of_level =
            |level| [Row::Mixed(level)].into_iter().chain((Techniques::of_level(level) & DRILLED).iter().map(Row::One));
        let rows: Vec<Row> = Level::ALL.into_iter().flat_map(of_level).collect();
        Self { menu: Menu::new(rows.len()), rows, standings: Standings::default() }
    }
}

fn line(row: Row, standings: &Standings, theme: &Theme) -> Line<'static> {
    match row {
        Row::Mixed(level) => Line::from(vec![
            Span::styled(format!("{:31}", format!("{}, mixed", level.name())), theme.chart(level as usize).bold()),
            Span::styled("the technique is not named", theme.dim),
        ]),
        Row::One(technique) => {
            let next = standings.next_review(technique);
            let mut spans = vec![Span::styled(format!("  {:29}", technique.name()), theme.text)];
            spans.extend(meter::mastery(&standings.progress.record(technique), 10, theme));
            spans.extend((next == "due").then(|| Span::styled("  due", theme.warning)));
            spans.into()
        }
    }
}

impl Screen for Drills {
    type Action = Action;

    const KEYS: KeyTable<Action> = KeyTable {
        title: "Drills",
        bindings: &[
            bind(Action::Go(Movement::Up), &["Up", "k"], "up", "Choose"),
            bind(Action::Go(Movement::Down), &["Down", "j"], "down", ""),
            bind(Action::Go(Movement::PageUp), &["PageUp"], "page up", "Go a page up or down, or to either end"),
            bind(Action::Go(Movement::PageDown), &["PageDown"], "page down", ""),
            bind(Action::Go(Movement::First), &["Home"], "first", ""),
            bind(Action::Go(Movement::Last), &["End"], "last", ""),
            bind(Action::Start, &["Enter", "Space"], "start", "Start the drill"),
        ],
    };

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match (action, self.rows[self.menu.chosen()]) {
            (Action::Go(movement), _) => self.menu.go(movement),
            (Action::Start, Row::Mixed(level)) => {
                DrillScreen::open_run(Source::Mixed(level, cx.settings().techniques()), cx)
            }
            (Action::Start, Row::One(technique)) => DrillScreen::open(technique, cx),
        }
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        if self.menu.mouse(mouse) {
            self.act(Action::Start, cx);
        }
    }

    fn bar(&self) -> Vec<Action> {
        vec![Action::Start, Action::Go(Movement::PageDown)]
    }

    fn shown(&mut self, cx: &mut Context<Self>) {
        Standings::read(cx, |drills, standings, _| drills.standings = standings);
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let (theme, inside) = (canvas.theme, panel("Drills", WIDTH, cells(self.rows.len()) + 4, area, canvas));
        self.menu.draw(inside, canvas, |index| line(self.rows[index], &self.standings, theme));
    }
}
