//! Draws the clues other than cages. A line is a band behind the digits, or strokes among them where there are no
//! shades. Marks can hide those, so a sign stands wherever a clue passes from one cell to the next.

use ratatui::style::{Color, Modifier};

use super::BoardLayout;
use super::look::Looks;
use super::raster::arms::{self, DOWN, LEFT, RIGHT, UP};
use super::raster::{Layer, Point, Raster};
use crate::board::{Cell, Clue, ClueKind};
use crate::tui::theme::Theme;

/// Indexed by the quarters that are filled: 1 and 2 are the upper, and 1 and 4 the left.
const QUARTERS: [char; 16] = [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

/// One step of a clue, from a cell to one that touches it.
#[derive(Clone, Copy)]
struct Leg {
    from: Cell,
    to: Cell,
    across: i32,
    down: i32,
}

impl Leg {
    /// One of nine glyphs, laid out as the directions are.
    fn pick(self, glyphs: &str) -> char {
        glyphs.chars().nth((self.down * 3 + self.across + 4) as usize).unwrap_or(' ')
    }

    /// What stands between its two cells.
    fn sign(self, kind: ClueKind, theme: &Theme) -> char {
        match (kind, theme.has_fine_glyphs()) {
            (ClueKind::Thermo, true) => self.pick("◤▴◥◂ ▸◣▾◢"),
            (ClueKind::Arrow, true) => self.pick("↖↑↗← →↙↓↘"),
            (ClueKind::Arrow, false) => self.pick("\\^/< >/v\\"),
            (ClueKind::White, _) => theme.glyph('○', 'o'),
            (ClueKind::Black, _) => theme.glyph('●', '*'),
            (ClueKind::X, _) => 'X',
            (ClueKind::V, _) => 'V',
            _ => self.stroke(kind, theme),
        }
    }

    /// What a line is made of.
    fn stroke(self, kind: ClueKind, theme: &Theme) -> char {
        match kind {
            ClueKind::Thermo => theme.glyph('▓', 'T'),
            ClueKind::Whisper => theme.glyph('≈', 'w'),
            ClueKind::Renban => theme.glyph('∞', 'r'),
            _ => self.pick(theme.glyph("╲│╱─ ─╱│╲", "\\|/- -/|\\")),
        }
    }
}

pub(super) struct Clues<'a> {
    pub raster: &'a mut Raster,
    pub layout: &'a BoardLayout,
    pub looks: &'a Looks<'a>,
}

impl<'a> Clues<'a> {
    fn all(&self) -> impl Iterator<Item = &'a Clue> + use<'a> {
        let view = self.looks.view;
        view.rules.shape().pictured().filter(|clue| !view.hidden && clue.kind != ClueKind::Cage)
    }

    /// A line that leaps is left broken there, lest it seem to hold the cells between.
    fn legs(&self, clue: &Clue) -> Vec<Leg> {
        let rules = &self.looks.view.rules;
        let leg = |pair: &[Cell]| Leg {
            from: pair[0],
            to: pair[1],
            across: rules.column_of(pair[1]) as i32 - rules.column_of(pair[0]) as i32,
            down: rules.row_of(pair[1]) as i32 - rules.row_of(pair[0]) as i32,
        };
        let is_line = !matches!(clue.kind, ClueKind::Even | ClueKind::Odd);
        clue.cells.windows(2).map(leg).filter(|leg| is_line && leg.across.abs() <= 1 && leg.down.abs() <= 1).collect()
    }

    fn centre(&self, cell: Cell) -> Point {
        let ((left, top), (x, y)) = (self.layout.origin(cell), self.layout.geometry.centre());
        (left + x, top + y)
    }

    /// Where a leg leaves its cell. With no line between two rows, the top of the lower cell stands for one.
    fn crossing(&self, leg: Leg) -> Point {
        let (rules, layout, (x, y)) = (&self.looks.view.rules, self.layout, self.centre(leg.from));
        let column = rules.column_of(leg.from).max(rules.column_of(leg.to));
        let row = rules.row_of(leg.from).max(rules.row_of(leg.to));
        let y = if leg.down == 0 { y } else { layout.rows.line_before(row).unwrap_or(layout.rows.at(row)) };
        (if leg.across == 0 { x } else { layout.columns.at(column) - 1 }, y)
    }

    /// Whether a bulb, circle or square may fill the cell, which it may not if the cell's own shade says something.
    fn is_filled(&self, cell: Cell) -> bool {
        self.looks.theme.has_shades() && self.looks.telling_shade(cell).is_none()
    }

    /// The cells that a clue draws a shape in.
    fn shaped(clue: &Clue) -> &[Cell] {
        match clue.kind {
            ClueKind::Thermo | ClueKind::Arrow => &clue.cells[..1],
            ClueKind::Even | ClueKind::Odd => &clue.cells,
            _ => &[],
        }
    }

    /// The bands, bulbs, circles and squares, which go under everything else.
    pub fn shades(&mut self) {
        let (width, height) = (self.layout.geometry.width as f32, self.layout.geometry.height as f32);
        for clue in self.all().filter(|clue| !clue.kind.rule().on_a_side && self.looks.theme.has_shades()) {
            let shade = self.looks.theme.clue_shade(clue.kind);
            for leg in self.legs(clue) {
                self.band(self.centre(leg.from), self.centre(leg.to), shade);
            }
            for &cell in Self::shaped(clue) {
                if !self.is_filled(cell) {
                    continue;
                }
                let (left, top) = self.layout.origin(cell);
                let middle = (left as f32 + (width - 1.0) / 2.0, top as f32 + (height - 1.0) / 2.0);
                // A low cell's shape takes nearly all of it, to stand out from a band.
                let reach = if height > 2.0 { (width / 2.0).min(height + 0.5) } else { 3.0 };
                self.paint((left, top), (left + width as i32 - 1, top + height as i32 - 1), shade, |x, y| {
                    let (x, y) = ((x - middle.0) / reach, (y - middle.1) / (height / 2.0));
                    if clue.kind == ClueKind::Even { x.abs() <= 1.0 } else { x * x + y * y <= 1.0 }
                });
            }
        }
    }

    fn band(&mut self, from: Point, to: Point, shade: Color) {
        // Half its thickness, in columns and in rows.
        let half = (if self.layout.geometry.width > 5 { 1.5 } else { 0.7 }, 0.5);
        let scaled = |x: f32, y: f32| ((x - from.0 as f32) / half.0, (y - from.1 as f32) / half.1);
        let end = scaled(to.0 as f32, to.1 as f32);
        let (least, most) = ((from.0.min(to.0) - 1, from.1.min(to.1)), (from.0.max(to.0) + 1, from.1.max(to.1)));
        self.paint(least, most, shade, |x, y| {
            let (x, y) = scaled(x, y);
            let along = ((x * end.0 + y * end.1) / (end.0 * end.0 + end.1 * end.1)).clamp(0.0, 1.0);
            (x - along * end.0).powi(2) + (y - along * end.1).powi(2) <= 1.0
        });
    }

    /// Shades a shape to the quarter of a character. A digit written there later has whichever shade covers most.
    fn paint(&mut self, least: Point, most: Point, shade: Color, covers: impl Fn(f32, f32) -> bool) {
        let fine = self.looks.theme.has_fine_glyphs();
        for (x, y) in (least.1..=most.1).flat_map(|y| (least.0..=most.0).map(move |x| (x, y))) {
            let Some(spot) = self.raster.spot((x, y)) else { continue };
            let near = |at: i32, half: usize| at as f32 - 0.25 + 0.5 * half as f32;
            let mut filled: usize =
                (0..4).filter(|it| covers(near(x, it % 2), near(y, it / 2))).map(|it| 1 << it).sum();
            let drawn =
                QUARTERS.iter().position(|&it| it == spot.symbol).filter(|_| fine && spot.layer == Layer::Blank);
            let mut behind = spot.bg;
            match drawn {
                _ if filled == 0 => continue,
                Some(drawn) if spot.bg == shade => (filled, behind) = (filled | (15 - drawn), spot.fg),
                Some(drawn) if spot.fg == shade => filled |= drawn,
                _ => {}
            }
            let mostly = filled.count_ones() >= 2;
            spot.bg = if mostly { shade } else { behind };
            if drawn.is_some() {
                (spot.symbol, spot.fg) =
                    if mostly { (QUARTERS[15 - filled], behind) } else { (QUARTERS[filled], shade) };
            }
        }
    }

    /// The signs between cells, before the marks are drawn. Dots and letters come last, since they have nothing else.
    pub fn signs(&mut self) {
        let (theme, geometry) = (self.looks.theme, self.layout.geometry);
        for on_a_side in [false, true] {
            for clue in self.all().filter(|clue| clue.kind.rule().on_a_side == on_a_side) {
                for leg in self.legs(clue) {
                    let (mut point, lower) = (self.crossing(leg), leg.from.max(leg.to));
                    let (left, top) = self.layout.origin(lower);
                    let has_mark = |digit| geometry.mark_place(digit) == Some((point.0 - left, point.1 - top));
                    if self.looks.marks(lower).iter().any(has_mark) {
                        // Beside cages, the one free place is the corner.
                        point = (left, top);
                    }
                    let is_sum = self.raster.spot(point).is_some_and(|spot| spot.symbol.is_ascii_digit());
                    let layer = if on_a_side { Layer::Ink } else { Layer::Link };
                    if !is_sum {
                        self.raster.put(point, leg.sign(clue.kind, theme), theme.clue(clue.kind), layer);
                    }
                }
            }
        }
    }

    /// What no shade shows, in the blanks that the digits have left.
    pub fn strokes(&mut self) {
        let theme = self.looks.theme;
        for clue in self.all().filter(|clue| !clue.kind.rule().on_a_side) {
            let (kind, legs) = (clue.kind, self.legs(clue));
            for &cell in Self::shaped(clue) {
                if !self.is_filled(cell) {
                    self.outline(cell, kind);
                }
            }
            // An arrow keeps its shaft and head on its band, if there is room.
            if theme.has_shades() && (kind != ClueKind::Arrow || self.layout.geometry.width <= 5) {
                continue;
            }
            for (index, &leg) in legs.iter().enumerate() {
                let (stroke, crossing) = (leg.stroke(kind, theme), self.crossing(leg));
                if kind != ClueKind::Arrow || leg.from != clue.head() {
                    between(self.centre(leg.from), crossing).for_each(|point| self.stroke(point, stroke, kind));
                }
                between(crossing, self.centre(leg.to)).for_each(|point| self.stroke(point, stroke, kind));
                let joint = match legs.get(index + 1) {
                    _ if kind != ClueKind::Arrow => stroke,
                    None if theme.has_fine_glyphs() => leg.pick("◤▲◥◀ ▶◣▼◢"),
                    None => leg.sign(kind, theme),
                    Some(next) if (next.across, next.down) == (leg.across, leg.down) => stroke,
                    Some(next) => match arm(-leg.across, -leg.down).zip(arm(next.across, next.down)) {
                        Some((back, on)) => theme.glyph(&arms::ROUNDED, &arms::ASCII)[back | on],
                        None => theme.glyph('•', '+'),
                    },
                };
                self.stroke(self.centre(leg.to), joint, kind);
            }
        }
    }

    /// A ring or a square along the inside of a cell.
    fn outline(&mut self, cell: Cell, kind: ClueKind) {
        let (theme, geometry, (left, top)) = (self.looks.theme, self.layout.geometry, self.layout.origin(cell));
        let set = theme.glyph(if kind == ClueKind::Even { &arms::LIGHT } else { &arms::ROUNDED }, &arms::ASCII);
        let (right, bottom) = (geometry.width - 1, geometry.height - 1);
        for (x, y) in (0..=bottom).flat_map(|y| (0..=right).map(move |x| (x, y))) {
            let (is_side, is_end) = (x == 0 || x == right, y == 0 || y == bottom);
            let arms = [
                (UP, is_side && y > 0),
                (DOWN, is_side && y < bottom),
                (LEFT, is_end && x > 0),
                (RIGHT, is_end && x < right),
            ];
            let symbol = match arms.iter().filter(|(_, has)| *has).map(|(arm, _)| arm).sum::<usize>() {
                _ if kind == ClueKind::Thermo && !theme.has_shades() && !(is_side && is_end) => theme.glyph('▓', 'T'),
                _ if kind == ClueKind::Thermo && !theme.has_shades() => continue,
                0 => continue,
                _ if theme.ascii && is_side && kind != ClueKind::Even => ['(', ')'][usize::from(x > 0)],
                arms => set[arms],
            };
            // Between two marks, a piece of ring would seem to strike them out.
            if is_side || !self.touches_ink((left + x, top + y)) {
                self.stroke((left + x, top + y), symbol, kind);
            }
        }
    }

    fn touches_ink(&self, (x, y): Point) -> bool {
        [x - 1, x + 1].iter().any(|&x| self.raster.layer((x, y)) == Layer::Ink)
    }

    fn stroke(&mut self, (x, y): Point, symbol: char, kind: ClueKind) {
        let theme = self.looks.theme;
        // Only thin lines may touch a mark.
        let is_heavy = symbol.is_alphabetic() || "▓≈∞".contains(symbol);
        let crowds = is_heavy && self.touches_ink((x, y));
        if let Some(spot) = self.raster.spot((x, y)).filter(|spot| spot.layer == Layer::Blank && !crowds) {
            spot.symbol = symbol;
            // The cursor may have reversed the cell.
            if !spot.modifier.contains(Modifier::REVERSED) {
                spot.fg = theme.clue(kind).fg.unwrap_or(spot.fg);
                spot.modifier = if theme.has_shades() { Modifier::empty() } else { Modifier::DIM };
            }
        }
    }
}

/// The points of a straight line without its ends: one to a row, unless it is level.
fn between(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let steps = if down == 0 { across.abs() } else { down.abs() };
    (1..steps).map(move |step| (from.0 + across * step / steps, from.1 + down * step / steps))
}

fn arm(across: i32, down: i32) -> Option<usize> {
    match (across, down) {
        (0, -1) => Some(UP),
        (0, 1) => Some(DOWN),
        (-1, 0) => Some(LEFT),
        (1, 0) => Some(RIGHT),
        _ => None,
    }
}
