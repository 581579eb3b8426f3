//! Draws the clues that stand outside the grid: in a margin, or on the border where there is no room for one.

use ratatui::layout::Rect;

use super::BoardLayout;
use super::look::CellStyles;
use super::raster::{Raster, RasterLayer};
use crate::board::look::{Badge, Outside};
use crate::board::{Drawing, Look, Rules};
use crate::tui::theme::Theme;

/// In characters. Only a side that has clues has any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Margin {
    pub left: u16,
    pub top: u16,
    right: u16,
    bottom: u16,
}

fn labels(rules: &Rules) -> impl Iterator<Item = (&Drawing, Badge, Outside)> {
    rules.rough_drawings().iter().filter_map(|drawing| {
        let Look::Outside(badge) = drawing.look else { return None };
        Some((drawing, badge, drawing.outside(rules.size())?))
    })
}

impl Margin {
    pub fn of(rules: &Rules) -> Self {
        let (mut margin, size) = (Self::default(), rules.size() as isize);
        for (_, badge, Outside { row, column, .. }) in labels(rules) {
            let width = if badge == Badge::Plain { 3 } else { 4 };
            margin.left = margin.left.max(if column < 0 { width } else { 0 });
            margin.right = margin.right.max(if column == size { width } else { 0 });
            margin.top |= u16::from(row < 0);
            margin.bottom |= u16::from(row == size);
        }
        margin
    }

    pub fn inside(self, area: Rect) -> Rect {
        let (across, down) = (self.left + self.right, self.top + self.bottom);
        Rect::new(
            area.x + self.left,
            area.y + self.top,
            area.width.saturating_sub(across),
            area.height.saturating_sub(down),
        )
    }

    pub fn around(self, area: Rect) -> Rect {
        let (across, down) = (self.left + self.right, self.top + self.bottom);
        Rect::new(area.x - self.left, area.y - self.top, area.width + across, area.height + down)
    }
}

fn text(label: &str, badge: Badge, at: Outside, theme: &Theme) -> String {
    let arrows = if theme.has_fine_glyphs() { ['↖', '↗', '↙', '↘'] } else { ['\\', '/', '/', '\\'] };
    let arrow = arrows[2 * usize::from(at.down > 0) + usize::from(at.across > 0)];
    match badge {
        Badge::Plain => label.to_owned(),
        Badge::Arrow if at.across > 0 => format!("{label}{arrow}"),
        Badge::Arrow => format!("{arrow}{label}"),
        Badge::Circle => format!("({label})"),
        Badge::Square => format!("[{label}]"),
    }
}

pub(super) fn draw(raster: &mut Raster, layout: &BoardLayout, looks: &CellStyles) {
    let (rows, columns, theme) = (&layout.rows, &layout.columns, looks.theme);
    let (is_tight, (middle, level)) = (layout.margin == Margin::default(), layout.geometry.centre());
    let (out, within) = (i32::from(!is_tight), |at| usize::try_from(at).ok().filter(|&at| at < layout.size()));
    // On the border it stands on a tab, to be told from the rows' numbers.
    let tab = if theme.has_shades() { theme.sum(true).bold() } else { theme.sum(false).reversed() };
    for (drawing, badge, at) in labels(&looks.view.rules).filter(|it| looks.shows(it.0)) {
        let (text, style) =
            (text(&drawing.label, badge, at, theme), if is_tight { tab } else { theme.clue(drawing.look) });
        let length = text.chars().count() as i32;
        let y = match within(at.row) {
            // Clear of the row's number.
            Some(row) if is_tight => rows.at(row) + i32::from(level == 0 && layout.geometry.height > 1),
            Some(row) => rows.at(row) + level,
            None if at.row < 0 => rows.start - out,
            None => rows.end() + out,
        };
        match within(at.column) {
            Some(column) => raster.write((columns.at(column) + middle - (length - 1) / 2, y), &text, style),
            None if at.column < 0 && is_tight => raster.write((columns.start + 1 - length.min(3), y), &text, style),
            None if at.column < 0 => raster.write((columns.start - length, y), &text, style),
            None if !is_tight => raster.write((columns.end() + 1, y), &text, style),
            // Down the border, so that it hides no mark.
            None => match within(at.row).filter(|_| layout.geometry.height >= drawing.label.len() as i32) {
                Some(row) => {
                    let (x, top) = (columns.end(), rows.at(row));
                    for (y, figure) in (top..).zip(drawing.label.chars()) {
                        raster.write((x, y), &figure.to_string(), style);
                    }
                    // Its arrow lies on the side of its cells, unless a neighbour's figure does.
                    let beyond = (x, if at.down < 0 { top - 1 } else { top + drawing.label.len() as i32 });
                    if badge == Badge::Arrow && raster.layer(beyond) < RasterLayer::Ink {
                        raster.write(beyond, text.trim_end_matches(&drawing.label), style);
                    }
                }
                None => raster.write((columns.end() + 1 - length, y), &text, style),
            },
        }
    }
}
