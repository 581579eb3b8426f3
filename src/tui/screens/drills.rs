//! The list of drills: a mixed one for each level, and one for each technique.

use crate::learn::progress::Standing;
use crate::learn::run::{Round, Source};
use crate::step::{DRILLED, Level, Technique, Techniques};
use crate::tui::prelude::*;
use crate::tui::standings::Standings;
use crate::tui::widgets::{Menu, cells, meter, panel};

const WIDTH: u16 = 76;

#[derive(Clone, Copy)]
enum Row {
    Mixed(Level),
    One(Technique),
}

impl Row {
    fn round(self, in_use: Techniques) -> Round {
        match self {
            Self::Mixed(level) => Round::Mixed(level, in_use),
            Self::One(technique) => Round::Technique(technique),
        }
    }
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
    let mut line = match row {
        Row::Mixed(level) => Line::from(vec![
            Span::styled(format!("{:31}", format!("{}, mixed", level.name())), theme.chart(level as usize).bold()),
            Span::styled("the technique is not named    ", theme.dim),
        ]),
        Row::One(technique) => {
            let next = standings.next_review(technique);
            let mut spans = vec![Span::styled(format!("  {:29}", technique.name()), theme.text)];
            spans.extend(meter::mastery(&standings.progress.record(technique), 10, theme));
            let (rung, is_new) =
                (standings.progress.rung(technique), standings.progress.standing(technique) == Standing::New);
            spans.push(Span::styled(
                if is_new { " ".repeat(10) } else { format!("  rung {}", rung.height(technique)) },
                theme.dim,
            ));
            spans.push(Span::styled(if next == "due" { "  due" } else { "     " }, theme.warning));
            spans.into()
        }
    };
    let best = standings.progress.best_score(row.round(Techniques::ALL));
    line.extend((best > 0).then(|| Span::styled(format!("  best {best}"), theme.dim)));
    line
}

impl Screen for Drills {
    const KEYS: &Layer = layers::DRILLS;

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        match (command, self.rows[self.menu.chosen()]) {
            (Command::Open, Row::Mixed(level)) => {
                cx.open(Route::Drill(Source::Mixed(level, cx.settings().techniques())))
            }
            (Command::Open, Row::One(technique)) => cx.open(Route::drill(technique)),
            (Command::TimedRound, row) => cx.open(Route::Drill(Source::Timed(row.round(cx.settings().techniques())))),
            _ => self.menu.go(command),
        }
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        if self.menu.mouse(mouse) {
            self.act(Command::Open, cx);
        }
    }

    fn bar(&self) -> Vec<Button> {
        buttons![Open = "start", TimedRound, PageDown]
    }

    fn shown(&mut self, cx: &mut Context<Self>) {
        Standings::read(cx, |drills, standings, _| drills.standings = standings);
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let (theme, inside) = (canvas.theme, panel("Drills", WIDTH, cells(self.rows.len()) + 4, area, canvas));
        self.menu.draw(inside, canvas, |index| line(self.rows[index], &self.standings, theme));
    }
}
