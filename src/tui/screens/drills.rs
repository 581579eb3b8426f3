//! The list of drills: a mixed one for each level, and one for each technique. Those that need clues come last.

use crate::learn::progress::Standing;
use crate::learn::run::{Round, Source};
use crate::step::{DRILLED, Family, Level, Techniques};
use crate::tui::prelude::*;
use crate::tui::standings::Standings;
use crate::tui::widgets::{meter, panel};

const WIDTH: u16 = 76;

pub struct Drills {
    rows: Vec<Round>,
    menu: Menu,
    standings: Standings,
}

impl Drills {
    pub fn new(in_use: Techniques) -> Self {
        let techniques = |level| (Techniques::of_level(level) & DRILLED).iter().map(Round::Technique);
        let of_level = |level| [Round::Mixed(level, in_use)].into_iter().chain(techniques(level));
        let of_clues = Techniques::by_family_of_clues();
        let rows: Vec<Round> =
            Level::ALL.into_iter().flat_map(of_level).chain(of_clues.map(Round::Technique)).collect();
        Self { menu: Menu::new(rows.len()), rows, standings: Standings::default() }
    }
}

fn line(row: Round, standings: &Standings, theme: &Theme) -> Line<'static> {
    let mut line = match row {
        Round::Mixed(level, _) => Line::from(vec![
            Span::styled(format!("{:31}", format!("{}, mixed", level.name())), theme.level(level).bold()),
            Span::styled("the technique is not named       ", theme.dim),
        ]),
        Round::Technique(technique) => {
            let next = standings.next_review(technique);
            let lead = match technique.properties().family {
                Family::Killer => "Killer: ",
                Family::OtherClues | Family::SettersIdeas => "Clues: ",
                _ => "  ",
            };
            let name = format!("{:1$}", technique.name(), 31 - lead.len());
            let mut spans = vec![Span::styled(lead, theme.dim), Span::styled(name, theme.text)];
            spans.extend(meter::mastery(&standings.progress.record(technique), 10, theme));
            let is_new = standings.progress.standing(technique) == Standing::New;
            let rung = standings.progress.rung(technique);
            let rung = format!("  {:11}", if rung.is_helped() { "warm-up" } else { rung.name() });
            spans.push(Span::styled(if is_new { " ".repeat(13) } else { rung }, theme.dim));
            spans.push(Span::styled(if next == "due" { "  due" } else { "     " }, theme.warning));
            spans.into()
        }
    };
    let best = standings.progress.best_score(row);
    line.extend((best > 0).then(|| Span::styled(format!("  best {best}"), theme.dim)));
    line
}

impl Screen for Drills {
    const KEYS: &Layer = layers::DRILLS;
    const BAR: &[Button] = &bar![Open = "start", TimedRound, PageDown];

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        match command {
            Command::Open => cx.open(Route::Drill(Source::Endless(self.rows[self.menu.chosen()]))),
            Command::TimedRound => cx.open(Route::Drill(Source::Timed(self.rows[self.menu.chosen()]))),
            _ => self.menu.go(command),
        }
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        if self.menu.mouse(mouse) {
            self.act(Command::Open, cx);
        }
    }

    fn shown(&mut self, cx: &mut Context<Self>) {
        Standings::read(cx, |drills, standings, _| drills.standings = standings);
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let (theme, inside) = (canvas.theme, panel("Drills", WIDTH, cells(self.rows.len()) + 4, area, canvas));
        self.menu.draw(inside, canvas, |index| line(self.rows[index], &self.standings, theme));
    }
}
