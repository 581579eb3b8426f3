//! The mastery page: a chart of the whole ladder, over a table of the techniques used.

use super::draw_empty;
use crate::learn::progress::{Progress, Standing};
use crate::step::{DRILLED, Level, Technique, Techniques};
use crate::tui::prelude::*;
use crate::tui::standings::Standings;
use crate::tui::widgets::{clock, meter};

const STANDINGS: [Standing; 4] = [Standing::New, Standing::Learning, Standing::Practised, Standing::Mastered];

pub fn draw(standings: &Standings, used: &[Technique], menu: &mut Menu, area: Rect, canvas: &mut Canvas) {
    let theme = canvas.theme;
    let mut chart: Vec<Line> = Level::ALL.map(|level| level_line(level, &standings.progress, theme)).into();
    let key =
        STANDINGS.map(|standing| [tile(standing, theme), Span::styled(format!("{}  ", standing.name()), theme.dim)]);
    chart.push([Span::raw(" ".repeat(11))].into_iter().chain(key.into_iter().flatten()).collect());
    if !used.is_empty() {
        chart.extend(super::trend::lines(standings, theme));
    }
    let rest = after_gap(widgets::heading(chart, area, canvas));
    if used.is_empty() {
        let words = "Each dot above is a technique, and fills in as you drill it or use it in a game. \
                     Press {practise} to start with today's practice.";
        return draw_empty("Nothing practised yet", words, rest, canvas);
    }
    let (heading, list) = split_top(rest, 1);
    let titles = format!(
        "  {:22}{:15}{:>8}{:>6}{:>9}{:>6}{:>9}",
        "Technique", "Mastery", "Drills", "time", "Games", "time", "Review"
    );
    canvas.put(Span::styled(titles, theme.dim), heading);
    menu.draw(list, canvas, |index| row(used[index], standings, theme));
}

/// One tile for each technique of the level.
fn level_line(level: Level, progress: &Progress, theme: &Theme) -> Line<'static> {
    let techniques = Techniques::of_level(level) & DRILLED;
    let standings: Vec<Standing> = techniques.iter().map(|technique| progress.standing(technique)).collect();
    let mastered = standings.iter().filter(|&&standing| standing == Standing::Mastered).count();
    let mut spans = vec![Span::styled(format!("  {:9}", level.name()), theme.level(level).bold())];
    spans.extend(standings.iter().map(|&standing| tile(standing, theme)));
    let room = 66_usize.saturating_sub(2 * standings.len());
    spans.push(Span::styled(format!("{:>room$}", format!("{mastered} of {:2} mastered", standings.len())), theme.dim));
    spans.into()
}

fn tile(standing: Standing, theme: &Theme) -> Span<'static> {
    let tiles = theme.glyph(["· ", "▂ ", "▅ ", "▇ "], [". ", "_ ", "o ", "# "]);
    Span::styled(tiles[standing as usize], meter::standing_style(standing, theme))
}

fn row(technique: Technique, standings: &Standings, theme: &Theme) -> Line<'static> {
    let record = standings.progress.record(technique);
    let share = |part: u32, whole: u32| match whole {
        0 => "-".to_owned(),
        1..100 => format!("{part}/{whole}"),
        100.. => format!("{}%", u64::from(part) * 100 / u64::from(whole)),
    };
    let pace = |time: Option<Duration>| time.map(clock).unwrap_or_default();
    let (drills, games, next) = (record.drills, record.games, standings.next_review(technique));
    let name = if technique == Technique::Aic { "AIC" } else { technique.name() };
    let mut spans = vec![Span::styled(format!("{name:22}"), theme.text)];
    spans.extend(meter::mastery(&record, 10, theme));
    spans.extend([
        Span::styled(format!("{:>8}", share(drills.right, drills.total())), theme.text),
        Span::styled(format!("{:>6}", pace(drills.pace())), theme.dim),
        Span::styled(format!("{:>9}", share(games.found, games.total())), theme.text),
        Span::styled(format!("{:>6}", pace(games.pace())), theme.dim),
        Span::styled(format!("{next:>9}"), if next == "due" { theme.warning } else { theme.dim }),
    ]);
    spans.into()
}
