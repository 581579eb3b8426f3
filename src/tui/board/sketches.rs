//! Draws what the setter drew that has none of our looks: words and dots in cells, and lines that miss the cells' middles.

use ratatui::style::Style;

use super::BoardLayout;
use super::look::CellStyles;
use super::raster::{Point, Raster, RasterLayer};
use crate::board::sketch::{CELL, Form, Paint, Spot};

/// Drawn after the digits, none of which it hides.
pub(super) fn draw(raster: &mut Raster, layout: &BoardLayout, looks: &CellStyles) {
    let (rules, theme, geometry) = (&looks.view.rules, looks.theme, layout.geometry);
    let ink = |colour: Paint| Style::new().fg(theme.tint(colour.tint()).map_or(theme.palette.sum, |hue| hue.ink));
    // The nearest place on the board, whose border stands for all beyond it.
    let place = |at: Spot| {
        let last = rules.size() as i32 * CELL - 1;
        let at = Spot { x: at.x.clamp(0, last), y: at.y.clamp(0, last) };
        let cell = at.cell(rules.size()).filter(|&cell| layout.shows(cell))?;
        let (left, top) = layout.origin(cell);
        let along = |at: i32, length: i32| (at % CELL * length + CELL / 2) / CELL;
        let ruled = i32::from(geometry.ruled);
        let y = if geometry.ruled { along(at.y, geometry.height + 1) } else { at.y % CELL * geometry.height / CELL };
        Some((left - 1 + along(at.x, geometry.width + 1), top - ruled + y))
    };
    for form in rules.loose_sketches().iter().filter(|_| !looks.view.hidden) {
        let (centre, text, colour) = match form {
            Form::Line { points, colour, .. } if !colour.is_white() => {
                let way = points.windows(2).flat_map(|pair| pair[0].way_to(pair[1], CELL / (geometry.width + 1)));
                for point in way.filter(|at| at.cell(rules.size()).is_some()).filter_map(place) {
                    if raster.layer(point) < RasterLayer::Link {
                        raster.put(point, theme.glyph('•', '+'), ink(*colour), RasterLayer::Line);
                    }
                }
                continue;
            }
            Form::Patch(patch) if let Some(colour) = patch.solid().or(patch.rim).filter(|it| !it.is_white()) => {
                let signs = theme.glyph(['□', '■', '○', '●'], ['#', '#', 'o', '*']);
                let sign = signs[2 * usize::from(patch.is_round) + usize::from(patch.solid().is_some())];
                (patch.centre, vec![sign], colour)
            }
            Form::Text { centre, text, colour, .. } => {
                (*centre, text.chars().map(|letter| narrow(letter, theme.ascii)).collect(), *colour)
            }
            _ => continue,
        };
        let Some((x, y)) = place(centre) else { continue };
        let length = text.len() as i32;
        let is_free = |&(x, y): &Point| (x..x + length).all(|x| raster.layer((x, y)) < RasterLayer::Ink);
        // In the middle of a cell it would pass for a digit or a mark, so it goes to one of the cell's corners.
        let places = match centre.cell(rules.size()).filter(|_| centre.off_middle() < 40) {
            Some(cell) => {
                let (left, top) = layout.origin(cell);
                let (right, bottom) = (left + geometry.width - length, top + geometry.height - 1);
                vec![(right, top), (left, top), (right, bottom), (left, bottom), (right, top - 1), (right + 1, top)]
            }
            None => vec![(x - (length - 1) / 2, y), (x + 1, y), (x - length, y)],
        };
        if let Some(point) = places.into_iter().find(is_free) {
            raster.write(point, &String::from_iter(text), ink(colour).bold());
        }
    }
}

/// A letter that surely takes one column, or else a stand-in.
pub(super) fn narrow(letter: char, is_ascii: bool) -> char {
    let is_narrow =
        matches!(letter, '\u{a1}'..='\u{ac}' | '\u{ae}'..='\u{24f}' | 'Α'..='ω' | '←'..='⇿' | '∀'..='⋿' | '■'..='◯');
    if letter.is_ascii() || is_narrow && !is_ascii { letter } else { '?' }
}
