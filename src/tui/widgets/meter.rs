//! A bar that shows mastery, or how far some work has come.

use crate::learn::progress::{Standing, TechniqueRecord};
use crate::tui::prelude::*;

pub fn standing_style(standing: Standing, theme: &Theme) -> Style {
    match standing {
        Standing::New => theme.dim,
        Standing::Learning => theme.warning,
        Standing::Practised => theme.accent,
        Standing::Mastered => theme.good,
    }
}

/// `width` columns, of which the first `filled` are lit.
pub fn gauge(filled: usize, width: usize, style: Style, theme: &Theme) -> [Span<'static>; 2] {
    [
        Span::styled(theme.glyph("■", "#").repeat(filled), style),
        Span::styled(theme.glyph("·", ".").repeat(width - filled), theme.faint()),
    ]
}

/// `width` columns of bar, and five more for the percentage.
pub fn mastery(record: &TechniqueRecord, width: usize, theme: &Theme) -> [Span<'static>; 3] {
    let (percent, standing) = (usize::from(record.mastery()), record.standing());
    let filled = (percent * width + 50) / 100;
    let figure = if standing == Standing::New { "  new".to_owned() } else { format!("{percent:4}%") };
    let [lit, unlit] = gauge(filled, width, standing_style(standing, theme), theme);
    [lit, unlit, Span::styled(figure, theme.dim)]
}
