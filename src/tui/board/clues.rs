//! Draws the looks that lie on the board, other than cages. A line is a band behind the digits, or strokes among them where there are no
//! shades. Marks can hide those, so a sign stands wherever a clue passes from one cell to the next.

use ratatui::style::{Color, Modifier};

use super::BoardLayout;
use super::look::CellStyles;
use super::raster::arms::{self, DOWN, LEFT, RIGHT, UP};
use super::raster::{Point, Raster, RasterLayer};
use crate::board::look::{Dot, End, Figure, Stroke, Tint};
use crate::board::{Cell, Drawing, Look};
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
    fn sign(self, look: Look, theme: &Theme) -> char {
        match (look, theme.has_fine_glyphs()) {
            (Look::Line { start: End::Bulb, colour: Tint::Blue, .. }, true) => self.pick("◸▵◹◃ ▹◺▿◿"),
            (Look::Line { end: End::Diamond, .. }, _) => theme.glyph('◇', 'D'),
            (Look::Line { end: End::Circle, colour: Tint::Red, .. }, _) => '+',
            (Look::Line { start: End::Bulb, .. }, true) => self.pick("◤▴◥◂ ▸◣▾◢"),
            (Look::Line { end: End::Arrowhead, .. }, true) => self.pick("↖↑↗← →↙↓↘"),
            (Look::Line { end: End::Arrowhead, .. }, false) => self.pick("\\^/< >/v\\"),
            (Look::Side(Dot::White), _) => theme.glyph('○', 'o'),
            (Look::Side(_), _) => theme.glyph('●', '*'),
            _ => self.stroke(look, theme),
        }
    }

    /// What a line is made of. Each colour has its own, for where there are none.
    fn stroke(self, look: Look, theme: &Theme) -> char {
        let Look::Line { colour, stroke, .. } = look else { return ' ' };
        match (stroke, colour) {
            (Stroke::Thin | Stroke::Hair, _) => self.pick(theme.glyph("╲│╱─ ─╱│╲", "\\|/- -/|\\")),
            (Stroke::Pill, _) => theme.glyph('◦', '&'),
            (Stroke::Broad, Tint::Grey) => theme.glyph('▓', 'T'),
            (Stroke::Broad, _) => theme.glyph('▒', 'S'),
            (_, Tint::Green) => theme.glyph('≈', 'w'),
            (_, Tint::Purple) => theme.glyph('∞', 'r'),
            (_, Tint::Grey) => theme.glyph('≡', '~'),
            (_, Tint::Blue) => 'b',
            (_, Tint::Red) => 'd',
            (_, Tint::Orange) => 'n',
            (_, Tint::Peach) => 'p',
            (_, Tint::Yellow) => 'y',
            (_, Tint::Teal) => 't',
            (_, Tint::Lavender) => 'z',
        }
    }
}

fn is_thin(look: Look) -> bool {
    matches!(look, Look::Line { stroke: Stroke::Thin, .. })
}

fn is_square(look: Look) -> bool {
    matches!(look, Look::Shape(figure, _) if figure != Figure::Circle)
}

pub(super) struct Clues<'a> {
    pub raster: &'a mut Raster,
    pub layout: &'a BoardLayout,
    pub looks: &'a CellStyles<'a>,
}

impl<'a> Clues<'a> {
    /// A diagonal and a shade go with the cells' own backgrounds.
    fn all(&self) -> impl Iterator<Item = &'a Drawing> + use<'a> {
        let looks = self.looks;
        looks.drawings().iter().filter(move |drawing| match drawing.look {
            Look::Cage | Look::Shade(_) | Look::Outside(_) | Look::Line { stroke: Stroke::Hair, .. } => false,
            _ => !looks.view.hidden,
        })
    }

    /// A line that leaps is left broken there, lest it seem to hold the cells between.
    fn legs(&self, clue: &Drawing) -> Vec<Leg> {
        let rules = &self.looks.view.rules;
        let leg = |pair: &[Cell]| Leg {
            from: pair[0],
            to: pair[1],
            across: rules.column_of(pair[1]) as i32 - rules.column_of(pair[0]) as i32,
            down: rules.row_of(pair[1]) as i32 - rules.row_of(pair[0]) as i32,
        };
        let is_line = matches!(clue.look, Look::Line { .. } | Look::Side(_));
        clue.cells.windows(2).map(leg).filter(|leg| is_line && leg.across.abs() <= 1 && leg.down.abs() <= 1).collect()
    }

    /// Where a leg leaves its cell. With no line between two rows, the top of the lower cell stands for one.
    fn crossing(&self, leg: Leg) -> Point {
        let (rules, layout, (x, y)) = (&self.looks.view.rules, self.layout, self.layout.centre(leg.from));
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
    fn shaped(clue: &Drawing) -> Vec<Cell> {
        let has_shape = |end| matches!(end, End::Bulb | End::Circle | End::Diamond);
        match clue.look {
            Look::Shape(..) | Look::Line { stroke: Stroke::Pill, .. } => clue.cells.clone(),
            Look::Line { start, end, .. } => {
                let ends =
                    [clue.cells.first().filter(|_| has_shape(start)), clue.cells.last().filter(|_| has_shape(end))];
                ends.into_iter().flatten().copied().collect()
            }
            _ => Vec::new(),
        }
    }

    /// The bands, bulbs, circles and squares, which go under everything else.
    pub fn shades(&mut self) {
        let (width, height) = (self.layout.geometry.width as f32, self.layout.geometry.height as f32);
        for clue in self.all().filter(|clue| !matches!(clue.look, Look::Side(_)) && self.looks.theme.has_shades()) {
            let shade = self.looks.theme.clue_shade(clue.look);
            for leg in self.legs(clue) {
                self.band(self.layout.centre(leg.from), self.layout.centre(leg.to), shade);
            }
            for cell in Self::shaped(clue) {
                if !self.is_filled(cell) {
                    continue;
                }
                let (left, top) = self.layout.origin(cell);
                let middle = (left as f32 + (width - 1.0) / 2.0, top as f32 + (height - 1.0) / 2.0);
                // A low cell's shape takes nearly all of it, to stand out from a band.
                let reach = if height > 2.0 { (width / 2.0).min(height + 0.5) } else { 3.0 };
                self.paint((left, top), (left + width as i32 - 1, top + height as i32 - 1), shade, |x, y| {
                    let (x, y) = ((x - middle.0) / reach, (y - middle.1) / (height / 2.0));
                    if is_square(clue.look) { x.abs() <= 1.0 } else { x * x + y * y <= 1.0 }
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
                QUARTERS.iter().position(|&it| it == spot.symbol).filter(|_| fine && spot.layer == RasterLayer::Blank);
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
        let theme = self.looks.theme;
        for on_a_side in [false, true] {
            for clue in self.all().filter(|clue| matches!(clue.look, Look::Side(_)) == on_a_side) {
                for leg in self.legs(clue) {
                    let (mut point, lower) = (self.crossing(leg), leg.from.max(leg.to));
                    let (left, top) = self.layout.origin(lower);
                    let is_free = |&(x, y): &Point| {
                        let mut places = self.looks.marks(lower).iter().map(|it| self.looks.mark_place(lower.with(it)));
                        !places.any(|place| place == Some((x - left, y - top)))
                    };
                    // Beside cages, the one free place is the corner. Among a hint's marks, it is between two.
                    let mut places = [point, (left, top), (point.0 - 1, point.1)];
                    // In the corner, a sign between two rows would seem to stand between two columns.
                    places[1..].rotate_left(usize::from(leg.across == 0));
                    point = places.into_iter().find(is_free).unwrap_or((left, top));
                    let is_sum = self.raster.spot(point).is_some_and(|spot| spot.symbol.is_ascii_digit());
                    let layer = if on_a_side { RasterLayer::Ink } else { RasterLayer::Link };
                    if !is_sum {
                        let label = clue.label.chars().next().filter(|_| leg.from == clue.cells[0]);
                        let style = match clue.look {
                            Look::Side(Dot::Black) if label.is_some() => theme.clue(clue.look).reversed(),
                            // A number on a line must not pass for one on a dot.
                            look @ Look::Line { .. } if label.is_some() => theme.clue(look).underlined(),
                            look => theme.clue(look),
                        };
                        // A hint names its line, and leaves the band in sight. These would be read along with its marks.
                        let is_noise = |&sign: &char| sign.is_ascii_lowercase() || "◇+".contains(sign);
                        let is_bare =
                            self.looks.is_sparse() && theme.has_shades() && theme.has_fine_glyphs() && !on_a_side;
                        let sign = Some(leg.sign(clue.look, theme)).filter(|sign| !(is_bare && is_noise(sign)));
                        if let Some(sign) = label.or(sign) {
                            self.raster.put(point, sign, style, layer);
                        }
                    }
                }
            }
        }
        for clue in self.all().filter(|clue| clue.look == Look::Corner) {
            let (Some(&from), Some(&to)) = (clue.cells.iter().min(), clue.cells.iter().max()) else { continue };
            let (x, y) = self.crossing(Leg { from, to, across: 1, down: 1 });
            self.raster.write((x - (clue.label.len() as i32 - 1) / 2, y), &clue.label, theme.clue(clue.look));
        }
    }

    /// What no shade shows, in the blanks that the digits have left.
    pub fn strokes(&mut self) {
        let theme = self.looks.theme;
        for clue in self.all().filter(|clue| !matches!(clue.look, Look::Side(_))) {
            let (look, legs) = (clue.look, self.legs(clue));
            for cell in Self::shaped(clue) {
                if !self.is_filled(cell) {
                    self.outline(cell, look);
                }
            }
            // An arrow keeps its shaft and head on its band, if there is room.
            if theme.has_shades() && (!is_thin(look) || self.layout.geometry.width <= 5) {
                continue;
            }
            for (index, &leg) in legs.iter().enumerate() {
                let (stroke, crossing) = (leg.stroke(look, theme), self.crossing(leg));
                if !is_thin(look) || leg.from != clue.cells[0] {
                    between(self.layout.centre(leg.from), crossing).for_each(|point| self.stroke(point, stroke, look));
                }
                between(crossing, self.layout.centre(leg.to)).for_each(|point| self.stroke(point, stroke, look));
                let joint = match legs.get(index + 1) {
                    _ if !is_thin(look) => stroke,
                    None if !matches!(look, Look::Line { end: End::Arrowhead, .. }) => continue,
                    None if theme.has_fine_glyphs() => leg.pick("◤▲◥◀ ▶◣▼◢"),
                    None => leg.sign(look, theme),
                    Some(next) if (next.across, next.down) == (leg.across, leg.down) => stroke,
                    Some(next) => {
                        match arms::towards(-leg.across, -leg.down).zip(arms::towards(next.across, next.down)) {
                            Some((back, on)) => theme.glyph(&arms::ROUNDED, &arms::ASCII)[back | on],
                            None => theme.glyph('•', '+'),
                        }
                    }
                };
                self.stroke(self.layout.centre(leg.to), joint, look);
            }
        }
    }

    /// A ring or a square along the inside of a cell.
    fn outline(&mut self, cell: Cell, look: Look) {
        let (theme, geometry, (left, top)) = (self.looks.theme, self.layout.geometry, self.layout.origin(cell));
        let set = theme.glyph(if is_square(look) { &arms::LIGHT } else { &arms::ROUNDED }, &arms::ASCII);
        let is_bulb = matches!(look, Look::Line { start: End::Bulb, .. });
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
                _ if is_bulb && !theme.has_shades() && !(is_side && is_end) => theme.glyph('▓', 'T'),
                _ if is_bulb && !theme.has_shades() => continue,
                0 => continue,
                _ if theme.ascii && is_side && !is_square(look) => ['(', ')'][usize::from(x > 0)],
                arms => set[arms],
            };
            // Between two marks, a piece of ring would seem to strike them out.
            if is_side || !self.touches_ink((left + x, top + y)) {
                self.stroke((left + x, top + y), symbol, look);
            }
        }
    }

    fn touches_ink(&self, (x, y): Point) -> bool {
        [x - 1, x + 1].iter().any(|&x| self.raster.layer((x, y)) == RasterLayer::Ink)
    }

    fn stroke(&mut self, (x, y): Point, symbol: char, look: Look) {
        let theme = self.looks.theme;
        // Only thin lines may touch a mark.
        let is_heavy = symbol.is_alphabetic() || "▓▒≈∞≡~".contains(symbol);
        let crowds = is_heavy && self.touches_ink((x, y));
        if let Some(spot) = self.raster.spot((x, y)).filter(|spot| spot.layer == RasterLayer::Blank && !crowds) {
            spot.symbol = symbol;
            // The cursor may have reversed the cell.
            if !spot.modifier.contains(Modifier::REVERSED) {
                spot.fg = theme.clue(look).fg.unwrap_or(spot.fg);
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

impl CellStyles<'_> {
    fn drawn_in(&self, cell: Cell) -> impl Iterator<Item = &Drawing> {
        self.drawings().iter().filter(move |drawing| drawing.cells.contains(&cell))
    }

    /// The colour of the shade or the diagonal that the cell lies in.
    pub fn shading(&self, cell: Cell) -> Option<Tint> {
        self.drawn_in(cell).find_map(|drawing| match drawing.look {
            Look::Shade(colour) | Look::Line { colour, stroke: Stroke::Hair, .. } => Some(colour),
            _ => None,
        })
    }

    /// The glyph for that. It shows under any colour, and with none.
    pub fn extra_house(&self, cell: Cell) -> Option<char> {
        let (theme, rules) = (self.theme, &self.view.rules);
        let has_diagonal = |falls| {
            let mut lines = self.drawn_in(cell).filter(|it| matches!(it.look, Look::Line { stroke: Stroke::Hair, .. }));
            lines.any(|line| (rules.column_of(line.cells[0]) < rules.column_of(line.cells[1])) == falls)
        };
        match (has_diagonal(true), has_diagonal(false)) {
            (true, true) => Some(theme.glyph('╳', '%')),
            (true, false) => Some(theme.glyph('╲', '\\')),
            (false, true) => Some(theme.glyph('╱', '/')),
            (false, false) => self.shading(cell).map(|tint| match tint {
                Tint::Red => theme.glyph('↔', '-'),
                Tint::Green => theme.glyph('↕', '|'),
                Tint::Blue => theme.glyph('▪', '='),
                _ => theme.glyph('▫', '#'),
            }),
        }
    }

    /// What tells apart the shapes that look alike, and a bulb that nothing points from.
    pub fn clue_letter(&self, cell: Cell) -> Option<char> {
        let (theme, is_end) = (self.theme, |line: &Drawing| Clues::shaped(line).contains(&cell));
        self.drawn_in(cell).filter(|_| !self.view.hidden).find_map(|drawing| match drawing.look {
            Look::Shape(Figure::Square, _) => Some(theme.glyph('e', 'E')),
            Look::Shape(Figure::Circle, _) => Some(theme.glyph('o', 'O')),
            Look::Shape(Figure::Outward, _) => Some(theme.glyph('▲', '^')),
            Look::Shape(Figure::Inward, _) => Some(theme.glyph('▼', 'v')),
            Look::Line { start: End::Bulb, .. } if drawing.cells[0] == cell && !theme.has_fine_glyphs() => Some('@'),
            Look::Line { start: End::Diamond, .. } if is_end(drawing) => Some(theme.glyph('◇', 'D')),
            Look::Line { colour: Tint::Red, end: End::Circle, .. } if is_end(drawing) => Some('+'),
            _ => None,
        })
    }
}
