//! Draws a frame's lines through blank space, and behind digits. A link is double if strong and dashed if weak,
//! like the `=` and `-` of a written chain.

use std::collections::HashSet;

use ratatui::style::Style;

use super::BoardLayout;
use super::look::CellStyles;
use super::raster::arms::{self, DOWN, LEFT, RIGHT, UP};
use super::raster::{Point, Raster, RasterLayer};
use super::route::{Course, Ground, route};
use crate::board::{Candidate, Cell};
use crate::step::Link;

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
    // Two candidates of one cell are close enough without a line.
    let mut links: Vec<_> =
        frame.links.iter().rev().filter(|link| link.from.cell != link.to.cell).take(MOST_LINKS).collect();
    let is_drawn = theme.draws(frame);
    links.retain(|link| is_drawn(link));
    theme.letters(frame).for_each(|(cell, letter)| label(raster, layout, cell, letter, theme.link()));
    if links.is_empty() {
        return;
    }
    // The pattern's own lines have the first choice of way, and straight ones before those that bend.
    let bends = |link: &Link| place(link.from).zip(place(link.to)).is_some_and(|(a, b)| a.0 != b.0 && a.1 != b.1);
    links.sort_by_cached_key(|link| (frame.is_join(link), bends(link)));
    let lit = frame.links.iter().flat_map(|link| [link.from, link.to]).chain(frame.lit());
    let lit = HashSet::<Point>::from_iter(lit.filter_map(place));
    // A line that dodged or threaded an idle mark would seem to be about it, so it may cover one.
    let may_cover = frame.only.is_some() && layout.geometry.figures == 1;
    let is_idle = |&cell: &Cell| may_cover && frame.colour_of(cell, None).is_none();
    for cell in looks.view.rules.cells().filter(is_idle) {
        let idle = looks.marks(cell).iter().map(|digit| cell.with(digit)).filter(|&it| looks.mark_role(it).is_none());
        for point in idle.filter_map(place) {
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
            // To go round a mark that stands over its end, it would stray into the next cell.
            RasterLayer::Ink if point == (to.0, to.1 - 1) && lanes[1].contains(&point.1) => {
                Ground::Plain(RasterLayer::Line)
            }
            RasterLayer::Ink if !raster.has_digit(point) => Ground::Plain(RasterLayer::Line),
            layer => Ground::Plain(layer),
        };
        // With one bend, a link within a box would be read as two, along a row and a column.
        let rules = &looks.view.rules;
        let path =
            match rules.clash_house(link.from, link.to) == Some(rules.box_of(link.from.cell)) && !frame.is_join(link) {
                true => route([from, to], ground, Course::Stairs),
                false => route([from, to], ground, Course::Lanes(&|y| lanes.iter().any(|lane| lane.contains(&y)))),
            };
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
            let style = if frame.is_join(link) { theme.join() } else { theme.link() };
            if shows {
                raster.put(point, set[arms], style, RasterLayer::Link);
            } else if arms == UP | DOWN && raster.spot(point).is_some_and(|spot| spot.symbol == '═') {
                // That one crosses without cutting the pattern's line.
                raster.put(point, '╪', style, RasterLayer::Link);
            }
        }
    }
}

/// In place of a chain's lines, its cells are lettered in order, where there is room.
fn label(raster: &mut Raster, layout: &BoardLayout, cell: Cell, letter: char, style: Style) {
    let ((left, top), middle) = (layout.origin(cell), layout.centre(cell));
    let free =
        [middle, (middle.0, top), (left + 1, top)].into_iter().find(|&it| raster.layer(it) == RasterLayer::Blank);
    if let Some(point) = free.filter(|_| layout.shows(cell)) {
        raster.put(point, letter, style, RasterLayer::Ink);
    }
}
