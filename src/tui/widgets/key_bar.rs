//! Keys on show, which can be clicked.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::cells;
use crate::tui::keys::{Button, Key};
use crate::tui::screen::Canvas;

const GAP: u16 = 2;

/// The bottom row. The screen's own buttons give way to the common ones, the last of them first.
pub fn draw(badge: Option<&str>, own: &[Button], common: &[Button], area: Rect, canvas: &mut Canvas) {
    let mut x = area.x + 1;
    if let Some(badge) = badge {
        let badge = Span::styled(format!(" {badge} "), canvas.theme.badge);
        x += cells(badge.width());
        canvas.put(badge, area);
    }
    let reserved: u16 = common.iter().map(|&button| width(button) + GAP).sum();
    let right = (area.right() + 1).saturating_sub(reserved).max(x);
    row(own, Rect { x, width: (right - x).saturating_sub(GAP), ..area }, canvas);
    row(common, Rect { x: right, width: area.right().saturating_sub(right), ..area }, canvas);
}

/// As many of the buttons as fit, side by side.
pub fn row(buttons: &[Button], area: Rect, canvas: &mut Canvas) {
    let mut x = area.x;
    for &button in buttons {
        let place = Rect { x, width: width(button), height: area.height.min(1), ..area };
        if place.right() > area.right() {
            break;
        }
        let (key, label) = (Span::styled(button.key, canvas.theme.key), Span::styled(button.label, canvas.theme.dim));
        canvas.put(Line::from(vec![key, Span::raw(" "), label]), place);
        canvas.clickable(place, Key::named(button.key));
        x = place.right() + GAP;
    }
}

/// The buttons in as few rows of this width as hold them.
pub fn pack(buttons: &[Button], room: u16) -> Vec<&[Button]> {
    let (mut rows, mut rest) = (Vec::new(), buttons);
    while !rest.is_empty() {
        let fits = |&count: &usize| rest[..count].iter().map(|&button| width(button) + GAP).sum::<u16>() <= room + GAP;
        let (row, others) = rest.split_at((1..=rest.len()).take_while(fits).last().unwrap_or(1));
        rows.push(row);
        rest = others;
    }
    rows
}

fn width(button: Button) -> u16 {
    cells(button.key.len() + 1 + button.label.chars().count())
}
