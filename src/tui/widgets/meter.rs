//! A bar that shows mastery.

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

/// `width` columns of bar, and five more for the percentage.
pub fn mastery(record: &TechniqueRecord, width: usize, theme: &Theme) -> [Span<'static>; 3] {
    let (percent, standing) = (usize::from(record.mastery()), record.standing());
    let filled = (percent * width + 50) / 100;
    let figure = if standing == Standing::New { "  new".to_owned() } else { format!("{percent:4}%") };
    [
        Span::styled(theme.glyph("■", "#").repeat(filled), standing_style(standing, theme)),
        Span::styled(theme.glyph("·", ".").repeat(width - filled), theme.faint()),
        Span::styled(figure, theme.dim),
    ]
}
