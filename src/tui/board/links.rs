//! Draws a frame's lines through blank space, and behind digits. A link is double if strong and dashed if weak,
//! like the `=` and `-` of a written chain.

use std::ops::Range;

use super::BoardLayout;
use super::look::CellStyles;
use super::raster::arms::{self, DOWN, LEFT, RIGHT, UP};
use super::raster::{Point, Raster, RasterLayer};
use crate::board::Candidate;
use crate::step::Target;
use crate::tui::theme::Theme;

/// More than this make a tangle, so only the latest are drawn.
const MOST_LINKS: usize = 24;
const BEND_COST: i32 = 3;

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
    // The pattern's own lines have the first choice of way.
    links.sort_by_key(|link| frame.is_join(link));
    let lit = frame.marks.iter().filter_map(|it| if let Target::Candidate(mark) = it.0 { Some(mark) } else { None });
    let lit = frame.links.iter().flat_map(|link| [link.from, link.to]).chain(lit);
    let lit = Vec::from_iter(lit.filter(|_| !links.is_empty()).filter_map(|mark| Some((mark, place(mark)?))));
    for link in links {
        let (Some(from), Some(to)) = (place(link.from), place(link.to)) else { continue };
        let ends = Vec::from_iter(lit.iter().filter(|it| ![link.from, link.to].contains(&it.0)).map(|it| it.1));
        let lanes =
            [link.from, link.to].map(|end| layout.origin(end.cell).1).map(|top| top..top + layout.geometry.height);
        let set = match link.strong {
            true => theme.glyph(&arms::DOUBLE, &arms::ASCII_DOUBLE),
            false if frame.is_join(link) => theme.glyph(&arms::ROUNDED, &arms::ASCII),
            false => theme.glyph(&arms::DASHED, &arms::ASCII_DOTTED),
        };
        let path: Vec<Point> = walk(route(raster, from, to, &ends, &lanes)).collect();
        for piece in path.windows(3).filter(|piece| inside(piece[1])) {
            // A line to what goes passes behind the pattern's own.
            if raster.layer(piece[1]) < if frame.is_join(link) { RasterLayer::Link } else { RasterLayer::Ink } {
                let symbol = set[arm(piece[1], piece[0]) | arm(piece[1], piece[2])];
                raster.put(
                    piece[1],
                    symbol,
                    if frame.is_join(link) { theme.join() } else { theme.link() },
                    RasterLayer::Link,
                );
            }
        }
    }
}

/// A straight line at any angle: a slash in each row if it is steep, or else a piece at the right height in each column.
fn slant(from: Point, to: Point, theme: &Theme) -> Vec<(Point, char)> {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let steep = 2 * across.abs() < 3 * down.abs();
    let steps = if steep { down.abs() } else { across.abs() };
    let slash = if (across > 0) == (down > 0) { theme.glyph('╲', '\\') } else { theme.glyph('╱', '/') };
    let heights: &[char] = match across.abs() <= 3 * down.abs() {
        _ if !theme.has_fine_glyphs() => &['`', '-', '_'],
        true => &['▝', '▗'],
        false => &['˙', '·', '.'],
    };
    let piece = |step: i32| {
        let along = |start: i32, length: i32| f64::from(start) + f64::from(length * step) / f64::from(steps) + 0.5;
        let (x, y) = (along(from.0, across), along(from.1, down));
        let height = ((y - y.floor()) * heights.len() as f64) as usize;
        ((x.floor() as i32, y.floor() as i32), if steep { slash } else { heights[height.min(heights.len() - 1)] })
    };
    (1..steps).map(piece).collect()
}

/// The corners of the clearest way with at most two bends. It runs across in the `lanes` of its own cells' rows.
fn route(raster: &Raster, from: Point, to: Point, ends: &[Point], lanes: &[Range<i32>]) -> [Point; 4] {
    let near = |a: i32, b: i32, reach: i32| (-reach..=reach).flat_map(move |step| [a + step, b + step]);
    let by_column = near(from.0, to.0, 3).map(|x| [from, (x, from.1), (x, to.1), to]);
    let by_row = near(from.1, to.1, 1).map(|y| [from, (from.0, y), (to.0, y), to]);
    let cost = |corners: &[Point; 4]| {
        let [_, first, second, _] = *corners;
        if first == second && first != from && first != to {
            // It would go out and come back along the same line.
            return i32::MAX;
        }
        // A bend that is hidden loses the reader.
        let bends = [first, second].into_iter().filter(|&bend| bend != from && bend != to);
        let bends = bends.map(|bend| if raster.layer(bend) == RasterLayer::Blank { BEND_COST } else { 5 * BEND_COST });
        let steps = walk(*corners).map(|point| match raster.layer(point) {
            // A line through a lit mark would seem to stop there.
            _ if ends.contains(&point) => 12 * BEND_COST,
            // One that brushes past it would seem to join it.
            _ if ends.iter().any(|end| end.1 == point.1 && end.0.abs_diff(point.0) == 1) => 2 * BEND_COST,
            RasterLayer::Blank => 1,
            RasterLayer::Line | RasterLayer::Ink => 4,
            RasterLayer::Link => 10,
        });
        let is_astray = !lanes.iter().any(|lane| lane.contains(&first.1));
        bends.chain(steps).sum::<i32>() + i32::from(is_astray) * 2 * (second.0 - first.0).abs()
    };
    by_column.chain(by_row).min_by_key(cost).unwrap_or([from, from, to, to])
}

/// Every point from the first corner to the last.
fn walk(corners: [Point; 4]) -> impl Iterator<Item = Point> {
    let leg = move |index: usize| {
        let ((x, y), (to_x, to_y)) = (corners[index], corners[index + 1]);
        let (across, down) = (to_x - x, to_y - y);
        (0..across.abs() + down.abs()).map(move |step| (x + step * across.signum(), y + step * down.signum()))
    };
    (0..3).flat_map(leg).chain([corners[3]])
}

fn arm(from: Point, to: Point) -> usize {
    match (to.0 - from.0, to.1 - from.1) {
        (0, ..0) => UP,
        (0, _) => DOWN,
        (..0, _) => LEFT,
        _ => RIGHT,
    }
}
