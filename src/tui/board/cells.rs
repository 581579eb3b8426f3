//! Draws what is in the cells: values, marks and cues.

use ratatui::style::{Color, Modifier, Style};

use super::geometry::Geometry;
use super::lettering::Large;
use super::look::{CellStyles, Glyph, Scale};
use super::raster::{Point, Raster, RasterLayer};
use super::{BoardLayout, DigitOrigin, Hit};
use crate::board::{Candidate, Cell, Digit};
use crate::step::Role;

/// Where the corner marks were drawn, and any that a hint has moved. The layout cannot tell, since that depends on what else a cell holds.
#[derive(Clone, Debug, Default)]
pub struct CornerMarks(Vec<(Point, Candidate)>);

impl CornerMarks {
    pub fn hit(&self, x: u16, y: u16) -> Option<Hit> {
        let &(_, Candidate { cell, digit }) = self.0.iter().find(|&&(point, _)| point == (x.into(), y.into()))?;
        Some(Hit { cell, digit: Some(digit) })
    }
}

pub(super) fn draw(raster: &mut Raster, layout: &BoardLayout, looks: &CellStyles) -> CornerMarks {
    let mut drawn = CornerMarks::default();
    for cell in layout.shown_cells() {
        let (geometry, origin) = (layout.geometry, layout.origin(cell));
        let mut pen = Pen { raster, looks, geometry, cell, origin, corner_places: &mut drawn.0 };
        match looks.view.cell(cell).value {
            Some(digit) => pen.value(digit),
            None if layout.shows_all_marks() => pen.fixed_marks(),
            None => pen.listed_marks(),
        }
        pen.signs();
        pen.thin_texture();
        pen.reverse_cursor();
    }
    drawn
}

/// Draws in one cell, from its top left.
pub(super) struct Pen<'a> {
    raster: &'a mut Raster,
    pub looks: &'a CellStyles<'a>,
    pub geometry: Geometry,
    pub cell: Cell,
    origin: Point,
    pub corner_places: &'a mut Vec<(Point, Candidate)>,
}

impl Pen<'_> {
    pub fn on_screen(&self, (x, y): Point) -> Point {
        (self.origin.0 + x, self.origin.1 + y)
    }

    pub fn put(&mut self, place: Point, symbol: char, style: Style) {
        self.raster.put(self.on_screen(place), symbol, style, RasterLayer::Ink);
    }

    pub fn write(&mut self, place: Point, text: &str, style: Style) {
        self.raster.write(self.on_screen(place), text, style);
    }

    /// Whether a digit or a sign stands there.
    pub fn has_ink(&self, place: Point) -> bool {
        self.raster.layer(self.on_screen(place)) == RasterLayer::Ink
    }

    pub fn is_free(&self, place: Point) -> bool {
        self.raster.layer(self.on_screen(place)) == RasterLayer::Blank
    }

    /// Draws only where nothing is yet.
    pub fn offer(&mut self, place: Point, symbol: char, style: Style) -> bool {
        let free = self.is_free(place);
        if free {
            self.put(place, symbol, style);
        }
        free
    }

    /// Draws a backdrop, which leaves the place free.
    pub fn fill(&mut self, place: Point, symbol: char, style: Style) {
        if self.is_free(place) {
            self.raster.put(self.on_screen(place), symbol, style, RasterLayer::Blank);
        }
    }

    /// Draws in a free corner, by choice one with no mark beside it.
    pub fn offer_corner(&mut self, symbol: char, style: Style) {
        let (right, bottom) = (self.geometry.width - 1, self.geometry.height - 1);
        let free = [(right, bottom), (0, 0), (0, bottom), (right, 0)].into_iter().filter(|&place| self.is_free(place));
        if let Some(place) = free.min_by_key(|&(x, y)| self.has_ink((if x == 0 { 1 } else { x - 1 }, y))) {
            self.put(place, symbol, style);
        }
    }

    fn places(&self) -> impl Iterator<Item = Point> + use<> {
        let Geometry { width, height, .. } = self.geometry;
        (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    fn value(&mut self, digit: Digit) {
        let (theme, view) = (self.looks.theme, self.looks.view.cell(self.cell));
        let Glyph { mut style, cue, .. } = self.looks.value(self.cell.with(digit));
        let (x, y) = self.geometry.centre();
        let large = self.looks.scale == Scale::LargeValues;
        let light = view.kind != DigitOrigin::Given && !theme.has_colour() && self.geometry.height == 3;
        let (before, after) = if large {
            let digit = Large { digit, geometry: self.geometry, light };
            if cue.is_some() {
                self.places().for_each(|place| self.fill(place, ' ', style));
            }
            // Fonts that slant or embolden lines leave gaps between them.
            let strokes = style.remove_modifier(Modifier::BOLD | Modifier::ITALIC | Modifier::UNDERLINED);
            digit.pieces().for_each(|(place, piece)| self.put(place, piece, strokes));
            (x - digit.width() / 2 - 1, x + digit.width() / 2 + 1)
        } else {
            let name = self.geometry.name(digit);
            let left = (self.geometry.width - name.len() as i32 + self.geometry.figures - 1) / 2;
            if cue.is_none() && self.looks.is_tiled(self.cell) {
                style = style.bg(theme.palette.grey.cell);
            }
            self.write((left, y), &name, style);
            (left - 1, left + name.len() as i32)
        };
        let flanks = match (cue, view.kind) {
            _ if view.wrong => [theme.cue(Role::Remove); 2],
            _ if view.clash => ['!'; 2],
            (Some(cue), _) => [cue, ' '],
            (None, DigitOrigin::WhatIf) => [' ', '?'],
            (None, DigitOrigin::Entry) if !theme.has_colour() && !light => ['(', ')'],
            // A value's own space keeps textures and links at a distance.
            (None, _) => [' '; 2],
        };
        for (x, flank) in [before, after].into_iter().zip(flanks) {
            let inside = (0..self.geometry.width).contains(&x);
            if flank != ' ' || inside && !large && (style.bg.is_some() || !theme.has_shades()) {
                self.offer((x, y), flank, style.remove_modifier(Modifier::CROSSED_OUT));
            }
        }
    }

    /// The signs of what the whole cell is.
    fn signs(&mut self) {
        let (looks, cell, theme) = (self.looks, self.cell, self.looks.theme);
        let view = looks.view.cell(cell);
        if looks.has_cages() && !theme.has_shades() && self.places().all(|place| !self.is_free(place)) {
            self.sign_in_wall();
        }
        if let Some(role) = looks.part(cell).role.filter(|_| view.value.is_none()) {
            self.cell_role(role);
        }
        if view.value.is_none() && (view.wrong || view.clash) {
            self.offer_corner('!', theme.error);
        }
        if let Some(letter) = looks.clue_letter(cell) {
            self.offer_corner(letter, Style::new().fg(theme.palette.sum));
        }
        self.colour_cues();
        if looks.part(cell).peer && !theme.has_shades() {
            // Where dots stand for missing marks, another dot would not be seen.
            self.offer_corner(if looks.scale == Scale::Even { ',' } else { '·' }, theme.text);
        }
        if let Some(symbol) = looks.extra_house(cell) {
            self.offer_corner(symbol, theme.faint());
        }
    }

    /// A lone colour's sign takes a corner. Several need theirs only where there are no stripes, and take any blank.
    fn colour_cues(&mut self) {
        let (theme, colours) = (self.looks.theme, self.looks.colours(self.cell));
        let is_alone = colours.clone().count() == 1;
        for colour in colours.filter(|_| is_alone || !theme.has_shades()) {
            let (cue, style) = (theme.player_cue(colour), Style::new().fg(theme.palette.player(colour).ink));
            if is_alone {
                self.offer_corner(cue, style);
            } else {
                self.places().any(|place| self.offer(place, cue, style));
            }
        }
    }

    /// A sum and every mark leave no blank for a texture or a cue, so one stands in the wall, below the sum.
    fn sign_in_wall(&mut self) {
        let (looks, theme, part) = (self.looks, self.looks.theme, self.looks.part(self.cell));
        let sign = match (part.role, looks.colours(self.cell).next()) {
            (Some(role), _) => {
                let symbol = if theme.cue(role) == ' ' { theme.glyph('▒', '%') } else { theme.cue(role) };
                Some((symbol, Style::new().fg(theme.hue(role).ink).bold()))
            }
            (None, Some(colour)) => Some((theme.player_cue(colour), Style::new().fg(theme.palette.player(colour).ink))),
            (None, None) => looks.texture(self.cell, 1),
        };
        let place = (-1, self.geometry.height - 1);
        if let Some((symbol, style)) = sign.filter(|_| !self.has_ink(place)) {
            self.put(place, symbol, style);
        }
    }

    fn cell_role(&mut self, role: Role) {
        let theme = self.looks.theme;
        let style = Style::new().fg(theme.hue(role).ink).bold();
        if role == Role::Off {
            if self.looks.is_crossed_out(self.cell) {
                self.put(self.geometry.centre(), theme.cross(), style);
            }
            return;
        }
        if !theme.has_shades() {
            self.places().for_each(|place| self.fill(place, theme.glyph('▒', '#'), style));
        }
        if theme.mark_cue(role) != ' ' && self.looks.part(self.cell).named.is_empty() {
            self.offer_corner(theme.mark_cue(role), style);
        }
    }

    /// A texture must not crowd the marks.
    fn thin_texture(&mut self) {
        let (looks, cell) = (self.looks, self.cell);
        if looks.theme.has_shades() || looks.texture(cell, 0).is_none() || looks.view.cell(cell).value.is_some() {
            return;
        }
        for (x, y) in self.places().filter(|_| looks.part(cell).role.is_none_or(|role| role == Role::Off)) {
            if self.has_ink((x - 1, y)) || self.has_ink((x + 1, y)) {
                self.fill((x, y), ' ', Style::new());
            }
        }
    }

    /// With no shade for it, the cursor is the one reversed cell. A hint needs reversal for its chips.
    fn reverse_cursor(&mut self) {
        if self.looks.cursor != Some(self.cell) || self.looks.theme.has_shades() || self.looks.frame.is_some() {
            return;
        }
        for place in self.places() {
            if let Some(spot) = self.raster.spot(self.on_screen(place)).filter(|spot| spot.bg == Color::Reset) {
                spot.fg = Color::Reset;
                spot.modifier = (spot.modifier - Modifier::DIM) ^ Modifier::REVERSED;
            }
        }
    }
}
