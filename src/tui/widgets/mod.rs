//! Parts that screens share.

mod board_pane;
pub mod key_bar;
mod menu;
pub mod meter;
mod options;
mod page;
mod paths;
mod search;
pub(super) mod status;
mod text_field;
mod text_panel;
mod timeline;
mod words;

use ratatui::widgets::{Block, Clear, Padding};

pub use board_pane::BoardPane;
pub use menu::{Menu, seek};
pub use options::{OptionRow, Options, Row, cycle};
pub use page::{Page, Tone};
pub use paths::{dropped_path, expand};
pub use search::Search;
pub use text_field::TextField;
pub use text_panel::TextPanel;
pub use timeline::{Bar, Timeline};
pub use words::{board_name, clock, count, describe_game, game_progress, level_name, rules_name, shortened};

use crate::tui::prelude::*;

/// What a [`panel`]'s border and margins take of its width and its height.
pub const PANEL_FRAME: Size = Size::new(6, 4);

/// An area of at most this size in the middle of another.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// The first rows of an area, and the rest.
pub fn split_top(area: Rect, rows: u16) -> (Rect, Rect) {
    let rows = rows.min(area.height);
    (Rect { height: rows, ..area }, Rect { y: area.y + rows, height: area.height - rows, ..area })
}

/// An area less its last rows, and those rows.
pub fn split_bottom(area: Rect, rows: u16) -> (Rect, Rect) {
    split_top(area, area.height.saturating_sub(rows))
}

/// A count of rows or columns as the terminal measures them.
pub fn cells(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}

pub fn height(lines: &[Line]) -> u16 {
    cells(lines.len())
}

/// Plain words, wrapped, with any control characters left out.
pub fn paragraph(text: &str, style: Style, width: u16) -> Vec<Line<'static>> {
    prose::wrap([Span::styled(text, style)], width)
}

/// Draws a titled box of at most this size in the middle of `area`, and gives the room inside it.
pub fn panel(title: &str, width: u16, height: u16, area: Rect, canvas: &mut Canvas) -> Rect {
    let (theme, area) = (canvas.theme, centred(area, width, height));
    let block = Block::bordered()
        .border_set(theme.border_set())
        .border_style(theme.border)
        .style(theme.background)
        .title(Span::styled(format!(" {title} "), theme.title))
        .padding(Padding::horizontal(1));
    let inside = block.inner(area).inner(Margin::new(1, 1));
    canvas.put(Clear, area);
    canvas.put(block, area);
    inside
}

/// Draws lines at the top of an area, and gives the room under them.
pub fn heading(lines: Vec<Line>, area: Rect, canvas: &mut Canvas) -> Rect {
    let (top, rest) = split_top(area, height(&lines));
    canvas.put(Paragraph::new(lines), top);
    rest
}

/// Draws plain words at the top of an area, and gives the room under them.
pub fn write(text: &str, style: Style, area: Rect, canvas: &mut Canvas) -> Rect {
    heading(paragraph(text, style, area.width), area, canvas)
}

/// An area less its first row.
pub fn after_gap(area: Rect) -> Rect {
    split_top(area, 1).1
}
