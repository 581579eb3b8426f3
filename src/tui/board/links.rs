//! Draws a frame's lines through blank space, and behind digits. A link is double if strong and dashed if weak,
//! like the `=` and `-` of a written chain.

use std::collections::HashSet;

use super::BoardLayout;
use super::look::CellStyles;
use super::raster::arms::{self, LEFT, RIGHT};
use super::raster::{Point, Raster, RasterLayer};
use super::route::{Ground, route};
use crate::board::{Candidate, Cell};
use crate::step::{Link, Target};
use crate::tui::theme::Theme;

/// More than this make a tangle, so only the latest are drawn.
const MOST_LINKS: usize = 24;

pub(super) fn draw(raster: &mut Raster, layout: &BoardLayout, looks: &CellStyles) {
    let Some(frame) = looks.frame else { return };
    let theme = looks.theme;
    let place = |end: Candidate| {
        let (x, y) = (end.cell.index() < layout.size().pow(2)).then(|| looks.mark_place(end))??;
        let (left, top) = layout.origin(end.cell);
        Some((left + x + layout.geometry.figures - 1, top + y))
    };
    let (rows, columns) = (&layout.rows, &layout.columns);
    let inside = |(x, y): Point| columns.start < x && x < columns.end() && rows.start < y && y < rows.end();
    for (from, to) in frame.diagonals.iter().filter_map(|&[from, to]| place(from).zip(place(to))) {
        for (point, symbol) in slant(from, to, theme).into_iter().filter(|&(point, _)| inside(point)) {
            let symbol = match raster.spot(point).map(|spot| (spot.layer, spot.symbol)) {
                Some((RasterLayer::Ink, _)) => continue,
                Some((RasterLayer::Link, other)) if other != symbol && "╲╱\\/".contains(other) => {
                    theme.glyph('╳', 'X')
                }
                _ => symbol,
            };
            raster.put(point, symbol, theme.diagonal(), RasterLayer::Link);
        }
    }
    // Two candidates of one cell are close enough without a line.
    let mut links: Vec<_> =
        frame.links.iter().rev().filter(|link| link.from.cell != link.to.cell).take(MOST_LINKS).collect();
    links.retain(|link| !frame.is_join(link) || theme.draws_joins(frame));
    // The pattern's own lines have the first choice of way, and straight ones before those that bend.
    let bends = |link: &Link| place(link.from).zip(place(link.to)).is_some_and(|(a, b)| a.0 != b.0 && a.1 != b.1);
    links.sort_by_cached_key(|link| (frame.is_join(link), bends(link)));
    let lit = frame.marks.iter().filter_map(|it| if let Target::Candidate(mark) = it.0 { Some(mark) } else { None });
    let lit = frame.links.iter().flat_map(|link| [link.from, link.to]).chain(lit);
    let lit = HashSet::<Point>::from_iter(lit.filter(|_| !links.is_empty()).filter_map(place));
    // A line that dodged or threaded an idle mark would seem to be about it, so it may cover one.
    let is_idle = |&cell: &Cell| frame.only.is_some() && frame.colour_of(cell, None).is_none();
    for cell in looks.view.rules.cells().filter(is_idle) {
        let idle = looks.marks(cell).iter().map(|digit| cell.with(digit)).filter(|&it| looks.mark_role(it).is_none());
        for point in idle.filter(|_| layout.geometry.figures == 1).filter_map(place) {
            raster.spot(point).into_iter().for_each(|spot| spot.layer = RasterLayer::Line);
        }
    }
    for link in links {
        let (Some(from), Some(to)) = (place(link.from), place(link.to)) else { continue };
        let lanes =
            [link.from, link.to].map(|end| layout.origin(end.cell).1).map(|top| top..top + layout.geometry.height);
        let set = match link.strong {
            true => theme.glyph(&arms::DOUBLE, &arms::ASCII_DOUBLE),
            false if frame.is_join(link) => theme.glyph(&arms::ROUNDED, &arms::ASCII),
            false => theme.glyph(&arms::DASHED, &arms::ASCII_DOTTED),
        };
        let ground = |point| match raster.layer(point) {
            _ if !inside(point) => Ground::Barred,
            RasterLayer::Ink if lit.contains(&point) => Ground::Barred,
            RasterLayer::Ink if !raster.has_digit(point) => Ground::Plain(RasterLayer::Line),
            layer => Ground::Plain(layer),
        };
        let path = route([from, to], ground, |y| lanes.iter().any(|lane| lane.contains(&y)));
        for piece in path.windows(3).filter(|piece| inside(piece[1])) {
            let point = piece[1];
            let arm = |(x, y): Point| arms::towards(x - point.0, y - point.1).unwrap_or(0);
            let arms = arm(piece[0]) | arm(piece[2]);
            let shows = match raster.layer(point) {
                RasterLayer::Ink => false,
                // The upright line wins, since a gap in it would look like its end, unless it leads to what goes.
                RasterLayer::Link => arms != LEFT | RIGHT && !frame.is_join(link),
                _ => true,
            };
            if shows {
                let style = if frame.is_join(link) { theme.join() } else { theme.link() };
                raster.put(point, set[arms], style, RasterLayer::Link);
            }
        }
    }
}

/// A straight line: a slash in each row if it is steep, or else a piece at the right height in each column.
fn slant(from: Point, to: Point, theme: &Theme) -> Vec<(Point, char)> {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let steep = 2 * across.abs() < 3 * down.abs();
    let steps = if steep { down.abs() } else { across.abs() };
    let slash = if (across > 0) == (down > 0) { theme.glyph('╲', '\\') } else { theme.glyph('╱', '/') };
    if across.abs() > 3 * down.abs() {
        // Characters can make only a scatter of dots of so flat a line.
        return Vec::new();
    }
    let heights: &[char] = if theme.has_fine_glyphs() { &['▝', '▗'] } else { &['`', '-', '_'] };
    let piece = |step: i32| {
        let along = |start: i32, length: i32| f64::from(start) + f64::from(length * step) / f64::from(steps) + 0.5;
        let (x, y) = (along(from.0, across), along(from.1, down));
        let height = ((y - y.floor()) * heights.len() as f64) as usize;
        ((x.floor() as i32, y.floor() as i32), if steep { slash } else { heights[height.min(heights.len() - 1)] })
    };
    (1..steps).map(piece).collect()
}
