//! The list of drills: a mixed one for each level, and one for each technique.

use crate::learn::run::Source;
use crate::step::{DRILLED, Level, Technique, Techniques};
use crate::tui::prelude::*;
use crate::tui::standings::Standings;
use crate::tui::widgets::{Menu, cells, meter, panel};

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
    const KEYS: &Layer = layers::DRILLS;

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        match (command, self.rows[self.menu.chosen()]) {
            (Command::Open, Row::Mixed(level)) => {
                cx.open(Route::Drill(Source::Mixed(level, cx.settings().techniques())))
            }
            (Command::Open, Row::One(technique)) => cx.open(Route::drill(technique)),
            _ => self.menu.go(command),
        }
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        if self.menu.mouse(mouse) {
            self.act(Command::Open, cx);
        }
    }

    fn bar(&self) -> Vec<Button> {
        buttons![Open = "start", PageDown]
    }

    fn shown(&mut self, cx: &mut Context<Self>) {
        Standings::read(cx, |drills, standings, _| drills.standings = standings);
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let (theme, inside) = (canvas.theme, panel("Drills", WIDTH, cells(self.rows.len()) + 4, area, canvas));
        self.menu.draw(inside, canvas, |index| line(self.rows[index], &self.standings, theme));
    }
}
