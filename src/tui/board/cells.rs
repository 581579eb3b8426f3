//! Draws what is in the cells: values, marks and cues.

use ratatui::style::{Color, Modifier, Style};

use super::geometry::Geometry;
use super::look::{Glyph, Looks};
use super::raster::{Layer, Point, Raster};
use super::{BoardLayout, Kind, big_digits, grid};
use crate::board::{Cell, Digit};
use crate::step::Role;

pub(super) fn draw(raster: &mut Raster, layout: &BoardLayout, looks: &Looks) {
    for cell in layout.shown_cells() {
        let mut pen = Pen { raster, looks, geometry: layout.geometry, cell, origin: layout.origin(cell) };
        match looks.view.cell(cell).value {
            Some(digit) => pen.value(digit),
            None if layout.shows_all_marks() => pen.fixed_marks(),
            None => pen.listed_marks(),
        }
        pen.corners();
        pen.reverse_cursor();
    }
    grid::underline_regions(raster, layout, looks);
}

/// Draws in one cell, from its top left.
struct Pen<'a> {
    raster: &'a mut Raster,
    looks: &'a Looks<'a>,
    geometry: Geometry,
    cell: Cell,
    origin: Point,
}

impl Pen<'_> {
    fn on_screen(&self, (x, y): Point) -> Point {
        (self.origin.0 + x, self.origin.1 + y)
    }

    fn put(&mut self, place: Point, symbol: char, style: Style) {
        self.raster.put(self.on_screen(place), symbol, style, Layer::Ink);
    }

    fn is_free(&self, place: Point) -> bool {
        self.raster.layer(self.on_screen(place)) == Layer::Blank
    }

    /// Draws only where nothing is yet.
    fn offer(&mut self, place: Point, symbol: char, style: Style) -> bool {
        let free = self.is_free(place);
        if free {
            self.put(place, symbol, style);
        }
        free
    }

    /// Draws a backdrop, which leaves the place free.
    fn fill(&mut self, place: Point, symbol: char, style: Style) {
        if self.is_free(place) {
            self.raster.put(self.on_screen(place), symbol, style, Layer::Blank);
        }
    }

    /// Draws in the first free corner.
    fn offer_corner(&mut self, symbol: char, style: Style) {
        let (right, bottom) = (self.geometry.width - 1, self.geometry.height - 1);
        [(right, bottom), (0, 0), (0, bottom), (right, 0)].into_iter().any(|place| self.offer(place, symbol, style));
    }

    fn value(&mut self, digit: Digit) {
        let (theme, view) = (self.looks.theme, self.looks.view.cell(self.cell));
        let Glyph { mut style, cue, .. } = self.looks.value(self.cell.with(digit));
        let (x, y) = self.geometry.centre();
        let big = self.geometry.height >= 4 && self.looks.view.rules.size() <= 9 && !theme.ascii;
        if big {
            // A chip's colour goes to the strokes.
            style = Style::new()
                .fg(style.bg.or(style.fg).unwrap_or(Color::Reset))
                .add_modifier(style.add_modifier & Modifier::DIM);
            self.big_value(digit, style);
        } else {
            self.put((x, y), digit.symbol(), style);
        }
        let flanks = match (cue, view.kind) {
            _ if view.wrong => [theme.cue(Role::Remove); 2],
            _ if view.clash => ['!'; 2],
            (Some(' '), _) if big && !theme.has_shades() => ['▐', '▌'],
            (Some(cue), _) => [cue, ' '],
            (None, Kind::WhatIf) => [' ', '?'],
            (None, Kind::Entry) if theme.palette.blue.ink == Color::Reset => ['(', ')'],
            // A value's own space keeps textures and links at a distance.
            (None, _) => [' '; 2],
        };
        let reach = if big { big_digits::WIDTH / 2 + 2 } else { 1 };
        for (x, flank) in [x - reach, x + reach].into_iter().zip(flanks) {
            let inside = (0..self.geometry.width).contains(&x);
            if flank != ' ' || inside && !big && (cue.is_some() || !theme.has_shades()) {
                self.offer((x, y), flank, style.remove_modifier(Modifier::CROSSED_OUT));
            }
        }
    }

    fn big_value(&mut self, digit: Digit, style: Style) {
        let left = (self.geometry.width - big_digits::WIDTH) / 2;
        for line in 0..self.geometry.height {
            for column in 0..big_digits::WIDTH {
                self.put((left + column, line), big_digits::block(digit, column, line, self.geometry.height), style);
            }
        }
    }

    fn fixed_marks(&mut self) {
        let (looks, geometry, cell) = (self.looks, self.geometry, self.cell);
        let place = |digit| geometry.mark_place(digit).unwrap_or_default();
        let marks = looks.marks(cell);
        let mut chips = Vec::new();
        for digit in marks {
            let glyph = looks.mark(cell.with(digit));
            self.put(place(digit), digit.symbol(), glyph.style);
            chips.extend(glyph.cue.map(|cue| (place(digit), cue, glyph.style.remove_modifier(Modifier::CROSSED_OUT))));
        }
        // Cues claim their blanks before padding does.
        for &((x, y), cue, style) in chips.iter().filter(|&&(_, cue, _)| cue != ' ') {
            if !self.offer((x - 1, y), cue, style) && !self.offer((x + 1, y), cue, style) {
                self.offer_corner(cue, style);
            }
        }
        for &((x, y), _, style) in chips.iter().filter(|_| geometry.is_spaced()) {
            for x in [x - 1, x + 1].into_iter().filter(|x| (0..geometry.width).contains(x)) {
                self.offer((x, y), ' ', style);
            }
        }
        // A texture must not crowd the marks.
        if geometry.is_spaced() && looks.texture(cell, 0).is_some() {
            for (x, y) in marks.iter().map(place).filter(|&(x, _)| x > 0) {
                self.fill((x - 1, y), ' ', Style::new());
                self.fill((x + 1, y), ' ', Style::new());
            }
        }
        // With no chequer, dots show where a cell ends and that its digits are marks.
        if !looks.theme.has_shades() && !marks.is_empty() && looks.texture(cell, 0).is_none() {
            for digit in looks.view.rules.digits() - marks {
                self.fill(place(digit), looks.theme.glyph('·', '.'), looks.theme.faint());
            }
        }
    }

    /// As many marks as fit, and an ellipsis for the rest. Those that matter now are the last to be left out.
    fn listed_marks(&mut self) {
        let (looks, cell, Geometry { width, height, .. }) = (self.looks, self.cell, self.geometry);
        let mut marks: Vec<_> = looks.marks(cell).iter().map(|digit| (digit, looks.mark(cell.with(digit)))).collect();
        let room = (width * height) as usize;
        let mut more = None;
        // In the narrowest cells an ordinary mark would pass for a value.
        if marks.len() > room || room < 3 && !marks.is_empty() {
            let picked = marks.iter().filter(|(_, glyph)| glyph.picked).count();
            let quiet = marks.iter().find(|(_, glyph)| !glyph.picked).map(|(_, glyph)| glyph.style);
            let kept = if room < 3 || picked > 0 { picked.min(room) } else { room - 1 };
            marks.sort_by_key(|(_, glyph)| (glyph.cue.is_none(), !glyph.picked));
            marks.truncate(kept);
            let symbol = if room < 3 { looks.theme.glyph('·', '.') } else { looks.theme.glyph('…', '+') };
            more = quiet.filter(|_| kept < room).map(|style| (symbol, style));
        }
        let cued = marks.iter().filter(|(_, glyph)| glyph.cue.is_some_and(|cue| cue != ' ')).count();
        let with_cues = marks.len() + cued <= room;
        let symbols = marks.iter().flat_map(|&(digit, glyph)| {
            let cue = glyph.cue.filter(|&cue| with_cues && cue != ' ');
            cue.into_iter().chain([digit.symbol()]).map(move |symbol| (symbol, glyph.style))
        });
        for (index, (symbol, style)) in (0..width * height).zip(symbols.chain(more)) {
            self.put((index % width, index / width), symbol, style);
        }
        if let (false, Some((_, Glyph { cue: Some(cue), style, .. }))) = (with_cues, marks.first()) {
            self.offer((-1, 0), *cue, *style);
        }
    }

    /// The signs of what the whole cell is.
    fn corners(&mut self) {
        let (looks, cell, theme) = (self.looks, self.cell, self.looks.theme);
        let view = looks.view.cell(cell);
        if let Some(role) = looks.part(cell).role.filter(|_| view.value.is_none()) {
            self.cell_role(role);
        }
        if view.value.is_none() && (view.wrong || view.clash) {
            self.offer_corner('!', theme.error);
        }
        if let Some(colour) = looks.colour(cell) {
            self.offer_corner(theme.player_cue(colour), Style::new().fg(theme.palette.player(colour).ink));
        }
        if looks.part(cell).peer && !theme.has_shades() {
            self.offer_corner(theme.glyph('°', '\''), theme.text);
        }
        if let Some(symbol) = looks.extra_house(cell) {
            self.offer_corner(symbol, theme.faint());
        }
    }

    fn cell_role(&mut self, role: Role) {
        let theme = self.looks.theme;
        let style = Style::new().fg(theme.hue(role).ink).bold();
        if role == Role::Off {
            let cross = theme.cross();
            if !self.looks.marks(self.cell).is_empty() || !self.offer(self.geometry.centre(), cross, style) {
                self.offer_corner(cross, style);
            }
            return;
        }
        if !theme.has_shades() {
            let (solid, Geometry { width, height, .. }) = (theme.glyph('▒', '#'), self.geometry);
            for place in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
                self.fill(place, solid, style);
            }
        }
        if theme.cue(role) != ' ' && self.looks.part(self.cell).named.is_empty() {
            self.offer_corner(theme.cue(role), style);
        }
    }

    /// With no shade for it, the cursor is the one reversed cell. A hint needs reversal for its chips.
    fn reverse_cursor(&mut self) {
        if self.looks.cursor != Some(self.cell) || self.looks.theme.has_shades() || self.looks.frame.is_some() {
            return;
        }
        for y in 0..self.geometry.height {
            for x in 0..self.geometry.width {
                if let Some(spot) = self.raster.spot(self.on_screen((x, y))).filter(|spot| spot.bg == Color::Reset) {
                    spot.fg = Color::Reset;
                    spot.modifier = (spot.modifier - Modifier::DIM) ^ Modifier::REVERSED;
                }
            }
        }
    }
}
