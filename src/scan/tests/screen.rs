//! Draws a position as some program might, in a style drawn from a seed.

use ab_glyph::{Font, FontRef};
use tiny_skia::{FillRule, LineCap, Paint, PathBuilder, Pixmap, Rect, Stroke, StrokeDash, Transform};

use super::{Truth, uniform};
use crate::board::Digits;
use crate::random::Random;
use crate::scan::picture::{Colour, Picture, mix};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ruling {
    Full,
    NoFrame,
    BoxesOnly,
    /// Only the four lines between the boxes.
    Hash,
    None,
    /// Cells are tiles with gaps between them.
    Tiles,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MarkOrder {
    Telephone,
    Keypad,
    Packed,
    Centre,
    Corners,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entries {
    Coloured,
    Unshaded,
    Lighter,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Selection {
    None,
    Fill,
    Frame,
    Disc,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extra {
    None,
    Cages,
    Thermometers,
    Arrows,
    Diagonals,
    Dots,
    Regions,
}

#[derive(Clone, Debug)]
pub struct Style {
    /// The width and height of a box.
    pub boxes: (usize, usize),
    pub cell: f32,
    pub is_dark: bool,
    pub ruling: Ruling,
    pub order: MarkOrder,
    pub entries: Entries,
    pub selection: Selection,
    pub extra: Extra,
    pub has_keypad: bool,
    pub family: usize,
    pub digit_height: f32,
    /// How near the thin lines come to the ink's colour.
    pub line_strength: f32,
}

impl Style {
    pub fn any(random: &mut Random) -> Self {
        use MarkOrder::*;
        use Ruling::{BoxesOnly, Full, Hash, NoFrame, Tiles};
        Self {
            boxes: (3, 3),
            cell: uniform(random, 42.0, 110.0).round(),
            is_dark: random.below(3) == 0,
            ruling: [Full, Full, Ruling::None, NoFrame, BoxesOnly, Hash, Tiles][random.below(7)],
            order: [Telephone, Telephone, Keypad, Packed, Centre, Corners][random.below(6)],
            entries: [Entries::Coloured, Entries::Unshaded, Entries::Lighter][random.below(3)],
            selection: [Selection::None, Selection::Fill, Selection::Frame, Selection::Disc][random.below(4)],
            extra: Extra::None,
            has_keypad: random.below(2) == 0,
            family: random.below(3),
            digit_height: uniform(random, 0.38, 0.68),
            line_strength: uniform(random, 0.12, 0.7),
        }
    }
}

/// Draws in cells, from the grid's corner.
struct Canvas {
    pixmap: Pixmap,
    view: Transform,
}

fn paint([red, green, blue]: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red as u8, green as u8, blue as u8, 255);
    paint
}

impl Canvas {
    fn fill(&mut self, (x, y): (f32, f32), (width, height): (f32, f32), colour: Colour) {
        let path = PathBuilder::from_rect(Rect::from_xywh(x, y, width, height).unwrap());
        self.pixmap.fill_path(&path, &paint(colour), FillRule::Winding, self.view, None);
    }

    fn disc(&mut self, (x, y): (f32, f32), radius: f32, colour: Colour) {
        let path = PathBuilder::from_circle(x, y, radius).unwrap();
        self.pixmap.fill_path(&path, &paint(colour), FillRule::Winding, self.view, None);
    }

    fn line(&mut self, points: &[(f32, f32)], width: f32, dash: Option<f32>, colour: Colour) {
        let mut path = PathBuilder::new();
        path.move_to(points[0].0, points[0].1);
        points[1..].iter().for_each(|&(x, y)| path.line_to(x, y));
        let line_cap = if dash.is_some() { LineCap::Butt } else { LineCap::Square };
        let dash = dash.and_then(|dash| StrokeDash::new(vec![dash, dash * 0.7], 0.0));
        let stroke = Stroke { width, dash, line_cap, ..Stroke::default() };
        self.pixmap.stroke_path(&path.finish().unwrap(), &paint(colour), &stroke, self.view, None);
    }

    fn text(&mut self, font: &FontRef, text: &str, (x, y): (f32, f32), height: f32, colour: Colour) {
        let (cell, width) = (self.view.sx, self.pixmap.width() as usize);
        for (index, character) in text.chars().enumerate() {
            let glyph = font.glyph_id(character).with_scale(height * cell * 1.55);
            let Some(outline) = font.outline_glyph(glyph) else { continue };
            let x = x + (index as f32 - (text.len() - 1) as f32 / 2.0) * height * 0.86;
            let left = (self.view.tx + x * cell - outline.px_bounds().width() / 2.0).round() as usize;
            let top = (self.view.ty + y * cell - outline.px_bounds().height() / 2.0).round() as usize;
            outline.draw(|x, y, cover| {
                let at = ((top + y as usize) * width + left + x as usize) * 4;
                for (part, ink) in self.pixmap.data_mut().iter_mut().skip(at).zip(colour) {
                    *part = (f32::from(*part) + (ink - f32::from(*part)) * cover.min(1.0)) as u8;
                }
            });
        }
    }
}

fn outline((x, y): (f32, f32), (width, height): (f32, f32), inset: f32) -> [(f32, f32); 5] {
    let (left, top, right, bottom) = (x + inset, y + inset, x + width - inset, y + height - inset);
    [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
}

pub fn draw(truth: &Truth, style: &Style, random: &mut Random) -> Picture {
    let size = style.boxes.0 * style.boxes.1;
    let side = size as f32;
    let [regular, bold] = [
        [dejavu::sans::regular(), dejavu::sans::bold()],
        [dejavu::serif::regular(), dejavu::serif::bold()],
        [dejavu::sans_mono::regular(), dejavu::sans_mono::bold()],
    ][style.family]
        .map(|bytes| FontRef::try_from_slice(bytes).unwrap());
    let mut colour = |low, high| [(); 3].map(|()| uniform(random, low, high));
    let (light, dark) = (colour(232.0, 255.0), colour(10.0, 45.0));
    let (ground, ink) = if style.is_dark { (dark, light) } else { (light, dark) };
    let accent = mix([[30.0, 90.0, 230.0], [20.0, 150.0, 70.0], [150.0, 60.0, 210.0]][random.below(3)], ink, 0.25);

    let margin = uniform(random, 0.05, 1.0);
    let (above, below) = if style.has_keypad { (2.0, 3.0) } else { (margin, margin) };
    let [width, height] = [side + 2.0 * margin, side + above + below].map(|cells| (cells * style.cell) as u32);
    let view = Transform::from_row(style.cell, 0.0, 0.0, style.cell, margin * style.cell, above * style.cell);
    let mut canvas = Canvas { pixmap: Pixmap::new(width, height).unwrap(), view };
    let page = if style.ruling == Ruling::Tiles { mix(ground, ink, 0.3) } else { ground };
    canvas.fill((-9.0, -9.0), (99.0, 99.0), page);
    if style.has_keypad {
        canvas.fill((-9.0, -9.0), (99.0, 7.8), accent);
        canvas.text(&regular, "Hard 12:47  Mistakes 0/3", (4.5, -0.5), 0.28, ink);
        let top = side + uniform(random, 0.15, 1.0);
        for key in 0..9 {
            canvas.line(&outline((key as f32, top), (1.0, 1.0), 0.05), 0.02, None, mix(ground, ink, 0.5));
            canvas.text(&regular, &(key + 1).to_string(), (key as f32 + 0.5, top + 0.5), 0.5, accent);
        }
    }

    let corner = |index: usize| ((index % size) as f32, (index / size) as f32);
    let chosen = random.below(81);
    let is_lit = |index: usize| {
        index == chosen || truth.digits[chosen].is_some() && truth.digits[index % 81] == truth.digits[chosen]
    };
    for index in 0..size * size {
        let ((x, y), is_given) = (corner(index), truth.givens[index % 81].is_some());
        let shade = if style.entries == Entries::Unshaded && is_given { mix(ground, ink, 0.13) } else { ground };
        let is_peer = style.selection == Selection::Fill && (x == corner(chosen).0 || y == corner(chosen).1);
        let gap = |place: f32, of: usize| if (place as usize).is_multiple_of(of) { 0.06 } else { 0.02 };
        let [left, top, right, bottom] =
            [(x, style.boxes.0), (y, style.boxes.1), (x + 1.0, style.boxes.0), (y + 1.0, style.boxes.1)]
                .map(|(place, of)| if style.ruling == Ruling::Tiles { gap(place, of) } else { 0.0 });
        let shade = mix(shade, accent, if is_peer { 0.12 } else { 0.0 });
        canvas.fill((x + left, y + top), (1.0 - left - right, 1.0 - top - bottom), shade);
        match style.selection {
            Selection::Fill if is_lit(index) => canvas.fill((x, y), (1.0, 1.0), mix(ground, accent, 0.35)),
            Selection::Disc if is_lit(index) => canvas.disc((x + 0.5, y + 0.5), 0.46, mix(ground, accent, 0.35)),
            Selection::Frame if index == chosen => canvas.line(&outline((x, y), (1.0, 1.0), 0.03), 0.06, None, accent),
            _ => {}
        }
    }
    rule(
        &mut canvas,
        style,
        mix(ground, ink, style.line_strength),
        mix(ground, ink, 0.8),
        uniform(random, 0.03, 0.07) + if style.extra == Extra::Regions { 0.03 } else { 0.0 },
    );
    draw_extra(&mut canvas, style.extra, &regular, (ground, ink), random);

    let (mark_ink, mark_height) = (mix(ground, ink, uniform(random, 0.5, 0.9)), uniform(random, 0.17, 0.23));
    for index in 0..size * size {
        let ((x, y), at) = (corner(index), index % 81);
        if let Some(digit) = truth.digits[at] {
            let (font, ink) = match (style.entries, truth.givens[at]) {
                (Entries::Coloured, None) => (&regular, accent),
                (Entries::Lighter, Some(_)) => (&bold, ink),
                _ => (&regular, ink),
            };
            canvas.text(font, &digit.to_string(), (x + 0.5, y + 0.5), style.digit_height, ink);
        }
        for (text, (dx, dy), height) in lay_out(truth.marks[at], style.order, mark_height) {
            canvas.text(&regular, &text, (x + dx, y + dy), height, mark_ink);
        }
    }
    let rgb = canvas.pixmap.data().chunks(4).flat_map(|pixel| &pixel[..3]).copied().collect();
    Picture { width: width as usize, height: height as usize, rgb }
}

fn rule(canvas: &mut Canvas, style: &Style, thin: Colour, thick: Colour, thickness: f32) {
    let size = style.boxes.0 * style.boxes.1;
    for is_thick in [false, true] {
        for (line, step, is_down) in (0..=size).flat_map(|a| (0..size).flat_map(move |b| [(a, b, true), (a, b, false)]))
        {
            let is_frame = line % size == 0;
            // Irregular regions: the middle row of each band is shifted by a cell.
            let shift = usize::from(style.extra == Extra::Regions && is_down && step % 3 == 1 && !is_frame);
            let is_step = style.extra == Extra::Regions && !is_down && line % 3 != 0 && [3, 6].contains(&step);
            let is_of_box = is_step || line % if is_down { style.boxes.0 } else { style.boxes.1 } == shift;
            let is_drawn = match style.ruling {
                Ruling::Full => true,
                Ruling::NoFrame => !is_frame,
                Ruling::BoxesOnly => is_of_box,
                Ruling::Hash => is_of_box && !is_frame,
                Ruling::None | Ruling::Tiles => false,
            };
            if is_drawn && is_of_box == is_thick {
                let ends = [step, step + 1]
                    .map(|at| if is_down { (line as f32, at as f32) } else { (at as f32, line as f32) });
                let (width, colour) = if is_thick { (thickness, thick) } else { (1.2 / style.cell.min(70.0), thin) };
                canvas.line(&ends, width, None, colour);
            }
        }
    }
}

fn draw_extra(canvas: &mut Canvas, extra: Extra, font: &FontRef, (ground, ink): (Colour, Colour), random: &mut Random) {
    if extra == Extra::Diagonals {
        canvas.line(&[(0.0, 0.0), (9.0, 9.0)], 0.03, None, mix(ground, ink, 0.4));
        canvas.line(&[(9.0, 0.0), (0.0, 9.0)], 0.03, None, mix(ground, ink, 0.4));
    }
    let (dash, inset, width) = (uniform(random, 0.06, 0.12), uniform(random, 0.08, 0.12), uniform(random, 0.12, 0.3));
    for row in [1.0, 4.0, 6.0] {
        let (x, y) = (random.below(6) as f32 + 0.5, row + 0.5);
        let path = [(x, y), (x + 1.0, y), (x + 2.0, y + random.below(2) as f32)];
        match extra {
            Extra::Cages => {
                canvas.line(&outline((x - 0.5, row), (3.0, 1.0), inset), 0.02, Some(dash), ink);
                canvas.fill((x - 0.45, row + 0.05), (0.3, 0.22), ground);
                canvas.text(font, "17", (x - 0.3, row + 0.16), 0.15, ink);
            }
            Extra::Thermometers => {
                canvas.line(&path, width, None, mix(ground, ink, 0.25));
                canvas.disc((x, y), 0.4, mix(ground, ink, 0.25));
            }
            Extra::Arrows => {
                canvas.line(&path, 0.04, None, mix(ground, ink, 0.45));
                canvas.disc((x, y), 0.42, mix(ground, ink, 0.45));
                canvas.disc((x, y), 0.38, ground);
            }
            Extra::Dots => {
                canvas.disc((x + 0.5, y), 0.12, ink);
                canvas.disc((x + 2.0, y + 0.5), 0.12, ink);
                canvas.disc((x + 2.0, y + 0.5), 0.09, ground);
            }
            _ => {}
        }
    }
}

/// Each piece of text, its middle within the cell, and its height.
fn lay_out(marks: Digits, order: MarkOrder, height: f32) -> Vec<(String, (f32, f32), f32)> {
    if order == MarkOrder::Centre {
        return vec![(marks.to_string(), (0.5, 0.5), height.min(0.9 / marks.len().max(1) as f32))];
    }
    let mark = |(rank, digit): (usize, crate::board::Digit)| {
        let slot = match order {
            MarkOrder::Keypad => (2 - digit.index() / 3) * 3 + digit.index() % 3,
            MarkOrder::Packed => rank,
            MarkOrder::Corners => [0, 2, 6, 8, 1, 7, 3, 5, 4][rank],
            _ => digit.index(),
        };
        (digit.to_string(), (0.22 + 0.28 * (slot % 3) as f32, 0.22 + 0.28 * (slot / 3) as f32), height)
    };
    marks.iter().enumerate().map(mark).collect()
}
