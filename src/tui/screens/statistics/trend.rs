//! Which way mastery is going, and where it is weakest.

use crate::tui::prelude::*;
use crate::tui::standings::Standings;
use crate::tui::widgets::count;

const DAYS: i64 = 14;

pub fn lines(Standings { progress, now }: &Standings, theme: &Theme) -> Vec<Line<'static>> {
    let points: Vec<u32> = (now.day() - DAYS..=now.day()).map(|day| progress.points_on(day)).collect();
    let (first, last) = (points[0], points[points.len() - 1]);
    let most = points.iter().copied().max().unwrap_or(0).max(1);
    let blocks = theme.glyph(['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'], ['_', '_', '.', '-', '-', '=', '=', '#']);
    let chart: String = points[1..].iter().map(|&points| blocks[(points * 7 / most) as usize]).collect();
    let change = match last.abs_diff(first) {
        0 => "level".to_owned(),
        by => format!("{} {}", if last > first { "up" } else { "down" }, count(by as usize, "point")),
    };
    let streak = Some(progress.practice_streak(*now)).filter(|&days| days > 0);
    let streak = streak.map(|days| format!("; a streak of {}", count(days, "day"))).unwrap_or_default();
    let label = |label: &str| Span::styled(format!("  {label:9}"), theme.title);
    let mut lines = vec![Line::from(vec![
        label("Trend"),
        Span::styled(chart, theme.accent),
        Span::styled(format!("  {change} in {DAYS} days{streak}"), theme.text),
    ])];
    lines.extend(progress.weakest().map(|weakest| {
        let (found, tries) = progress.record(weakest).found_of_tries();
        let words = format!("{}, found in {found} of {tries}", weakest.name());
        Line::from(vec![label("Weakest"), Span::styled(words, theme.warning)])
    }));
    lines
}
