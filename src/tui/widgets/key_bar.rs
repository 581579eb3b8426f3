//! Keys on show, which can be clicked.

use crate::tui::commands::Keymap;
use crate::tui::prelude::*;

const GAP: u16 = 2;

/// The bottom row. The screen's own buttons give way to the common ones, the last of them first.
pub fn draw(badge: Option<&str>, own: &[Button], common: &[Button], area: Rect, canvas: &mut Canvas) {
    let mut x = area.x + 1;
    if let Some(badge) = badge {
        let badge = Span::styled(format!(" {badge} "), canvas.theme.badge);
        x += cells(badge.width());
        canvas.put(badge, area);
    }
    let reserved: u16 = common.iter().map(|&button| width(button, canvas.keys) + GAP).sum();
    let right = (area.right() + 1).saturating_sub(reserved).max(x);
    row(own, Rect { x, width: (right - x).saturating_sub(GAP), ..area }, canvas);
    row(common, Rect { x: right, width: area.right().saturating_sub(right), ..area }, canvas);
}

/// As many of the buttons as fit, side by side.
pub fn row(buttons: &[Button], area: Rect, canvas: &mut Canvas) {
    let mut x = area.x;
    for &button in buttons {
        let place = Rect { x, width: width(button, canvas.keys), height: area.height.min(1), ..area };
        if place.right() > area.right() {
            break;
        }
        let key = Span::styled(canvas.keys.name(button.command), canvas.theme.key);
        canvas.put(Line::from(vec![key, Span::raw(" "), Span::styled(button.label, canvas.theme.dim)]), place);
        canvas.clickable(place, button.command);
        x = place.right() + GAP;
    }
}

/// The buttons in as few rows of this width as hold them.
pub fn pack<'a>(buttons: &'a [Button], room: u16, keys: &Keymap) -> Vec<&'a [Button]> {
    let (mut rows, mut rest) = (Vec::new(), buttons);
    while !rest.is_empty() {
        let fits =
            |&count: &usize| rest[..count].iter().map(|&button| width(button, keys) + GAP).sum::<u16>() <= room + GAP;
        let (row, others) = rest.split_at((1..=rest.len()).take_while(fits).last().unwrap_or(1));
        rows.push(row);
        rest = others;
    }
    rows
}

fn width(button: Button, keys: &Keymap) -> u16 {
    cells(keys.name(button.command).chars().count() + 1 + button.label.chars().count())
}
