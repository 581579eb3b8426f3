//! The times page: a row for each level, over a chart of the chosen level's latest games.

use ratatui::symbols::bar;
use ratatui::widgets::{Bar, BarChart};

use super::draw_empty;
use crate::learn::progress::{FinishedGame, Progress, best_time, usual_time};
use crate::step::Level;
use crate::tui::prelude::*;
use crate::tui::widgets::clock;

const ASCII_BARS: bar::Set = bar::Set {
    full: "#",
    seven_eighths: "#",
    three_quarters: "#",
    five_eighths: "#",
    half: "_",
    three_eighths: "_",
    one_quarter: "_",
    one_eighth: "_",
    empty: " ",
};

pub fn draw(progress: &Progress, menu: &mut Menu, area: Rect, canvas: &mut Canvas) {
    let theme = canvas.theme;
    let titles = format!("  {:9}{}", "Level", columns(["Games", "Best unaided", "Median", "Latest"]));
    let rest = widgets::heading(vec![Span::styled(titles, theme.dim).into()], area, canvas);
    let (list, rest) = split_top(rest, cells(Level::ALL.len()) + 1);
    menu.draw(list, canvas, |index| row(Level::ALL[index], progress, theme));

    let level = Level::ALL[menu.chosen()];
    let games = progress.games_of(level);
    if games.is_empty() {
        let title = format!("No {} game finished yet", level.name());
        let words = "Finish one, and your times are charted here. Press {new-game} for a new game.";
        return draw_empty(&title, words, rest, canvas);
    }
    let (caption, chart) = split_top(Rect { x: rest.x + 2, width: rest.width.saturating_sub(2), ..rest }, 2);
    let title = Span::styled(format!("{} games", level.name()), theme.title);
    canvas.put(Line::from(vec![title, Span::styled("  the latest on the right; * with hints", theme.dim)]), caption);
    canvas.put(bars(&games, level, chart.width, theme), split_bottom(chart, 1).0);
}

fn columns<T: AsRef<str>>(words: [T; 4]) -> String {
    words.map(|word| format!("{:>14}", word.as_ref())).concat()
}

fn row(level: Level, progress: &Progress, theme: &Theme) -> Line<'static> {
    let games = progress.games_of(level);
    let latest = games.last().map(|game| game.time());
    let shown = |time: Option<Duration>| time.map_or("-".to_owned(), clock);
    let figures = [games.len().to_string(), shown(best_time(&games)), shown(usual_time(&games)), shown(latest)];
    Line::from(vec![
        Span::styled(format!("{:9}", level.name()), theme.level(level).bold()),
        Span::styled(columns(figures), if games.is_empty() { theme.dim } else { theme.text }),
    ])
}

/// As many of the latest times as fit, each over its figure.
fn bars(games: &[&FinishedGame], level: Level, width: u16, theme: &Theme) -> BarChart<'static> {
    let label = |game: &FinishedGame| clock(game.time()) + if game.hints > 0 { "*" } else { "" };
    let bar_width = cells(games.iter().map(|game| label(game).len()).max().unwrap_or(0));
    let latest = &games[games.len().saturating_sub(usize::from((width + 1) / (bar_width + 1)))..];
    let bar = |game: &&FinishedGame| {
        let seconds = game.time().as_secs().clamp(1, u32::MAX.into());
        let style = if game.hints > 0 { theme.faint() } else { theme.level(level) };
        Bar::with_label(Span::styled(label(game), theme.dim), seconds).text_value("").style(style)
    };
    BarChart::vertical(latest.iter().map(bar).collect::<Vec<_>>())
        .bar_width(bar_width)
        .bar_set(theme.glyph(bar::NINE_LEVELS, ASCII_BARS))
}
