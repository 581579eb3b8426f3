//! Draws a scene in pixels.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, PxScale, ScaleFont};
use rustc_hash::FxHashMap;
use tiny_skia::{Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash, Transform};

use super::scene::{FIGURE_HEIGHT, Words};
use super::{Element, Point, Rgb, Scene};
use crate::scan::Picture;

static FONTS: LazyLock<[FontRef; 2]> = LazyLock::new(|| {
    [dejavu::sans::regular(), dejavu::sans::bold()].map(|bytes| FontRef::try_from_slice(bytes).expect("a font"))
});

/// The side of the board in a picture to share, and the most that either side of that picture takes.
const SHARED_SIDE: f32 = 810.0;
const LONGEST_SIDE: f32 = 8000.0;
/// More letters than any one scene has. Past this, those of earlier sizes are let go.
const MOST_LETTERS: usize = 1000;

/// Where a scene lies in a picture: the pixels of a cell's side, and the pixel of the board's top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Fit {
    pub unit: f32,
    pub origin: Point,
}

impl Fit {
    /// With the scene's `corner` at this pixel. Cells start on whole pixels, so that all look alike.
    pub fn new(corner: Point, unit: f32, (x, y): Point) -> Self {
        Self { unit, origin: ((x - corner.0 * unit).round(), (y - corner.1 * unit).round()) }
    }

    pub fn pixel(self, (x, y): Point) -> Point {
        (self.origin.0 + x * self.unit, self.origin.1 + y * self.unit)
    }

    pub fn point(self, (x, y): Point) -> Point {
        ((x - self.origin.0) / self.unit, (y - self.origin.1) / self.unit)
    }
}

/// Red, green, blue and opacity.
pub type Pixel = [u8; 4];
pub const CLEAR: Pixel = [0; 4];

/// Rows of pixels.
#[derive(Clone, PartialEq)]
pub struct Image(Pixmap);

/// A letter's ink, row by row, and where it lies from the pen.
#[derive(Default)]
struct Letter {
    cover: Vec<u8>,
    width: usize,
    offset: (i32, i32),
    advance: f32,
}

/// It keeps the letters that it has drawn, since a board has hundreds of marks and few shapes.
#[derive(Default)]
pub struct Brush {
    letters: FxHashMap<(char, u32, bool), Letter>,
}

/// A scene as a file. `side` is its board's, in cells.
pub fn png(scene: &Scene, side: usize) -> Vec<u8> {
    let unit = (SHARED_SIDE / side as f32).max(64.0).min(LONGEST_SIDE / scene.size.0.max(scene.size.1)).floor();
    let (width, height) = ((scene.size.0 * unit) as usize, (scene.size.1 * unit) as usize);
    Brush::default().draw(scene, Fit::new(scene.corner, unit, (0.0, 0.0)), (width, height)).png()
}

impl Image {
    pub fn size(&self) -> (usize, usize) {
        (self.0.width() as usize, self.0.height() as usize)
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Pixel]> {
        self.0.data().as_chunks().0.chunks(self.size().0)
    }

    /// `None` if none of it lies in the image.
    pub fn part(&self, (x, y): (usize, usize), (width, height): (usize, usize)) -> Option<Self> {
        self.0.clone_rect(tiny_skia::IntRect::from_xywh(x as i32, y as i32, width as u32, height as u32)?).map(Self)
    }

    /// Clear wherever it is the same as an image of its own size.
    pub fn without(mut self, other: &Self) -> Self {
        for (pixel, other) in self.pixels().iter_mut().zip(other.0.data().as_chunks::<4>().0) {
            *pixel = if pixel == other { CLEAR } else { *pixel };
        }
        self
    }

    pub fn png(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.0.width(), self.0.height());
        encoder.set_color(png::ColorType::Rgba);
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(self.0.data()));
        written.expect("memory takes an image of its own size");
        bytes
    }

    fn pixels(&mut self) -> &mut [Pixel] {
        self.0.data_mut().as_chunks_mut().0
    }

    fn block(&mut self, from: Point, size: Point, colour: Rgb) {
        let ((width, height), [red, green, blue]) = (self.size(), colour.levels());
        // A hairline is one pixel wherever it falls, and other blocks meet with no gap.
        let span = |from: f32, length: f32, most: usize| {
            let end = if length < 1.5 { from.round() + 1.0 } else { (from + length).round() };
            (from.round() as usize).min(most)..(end as usize).min(most)
        };
        let across = span(from.0, size.0, width);
        for y in span(from.1, size.1, height) {
            self.pixels()[y * width..][across.clone()].fill([red, green, blue, 255]);
        }
    }

    fn picture(&mut self, picture: &Picture, (x, y): Point, side: f32) -> Option<()> {
        let source = image::RgbImage::from_raw(picture.width as u32, picture.height as u32, picture.rgb.clone())?;
        let scaled = image::imageops::resize(&source, side as u32, side as u32, image::imageops::FilterType::Triangle);
        let (width, height) = self.size();
        let pixels = self.pixels();
        for (across, down, &image::Rgb([red, green, blue])) in scaled.enumerate_pixels() {
            let (x, y) = (x as usize + across as usize, y as usize + down as usize);
            if x < width && y < height {
                pixels[y * width + x] = [red, green, blue, 255];
            }
        }
        Some(())
    }

    fn stamp(&mut self, letter: &Letter, (x, y): (i32, i32), colour: Rgb) {
        let ((width, height), levels) = (self.size(), colour.levels());
        let pixels = self.pixels();
        for (down, row) in letter.cover.chunks(letter.width.max(1)).enumerate() {
            for (across, &cover) in row.iter().enumerate().filter(|(_, cover)| **cover > 0) {
                let (x, y) = (x + letter.offset.0 + across as i32, y + letter.offset.1 + down as i32);
                if (0..width as i32).contains(&x) && (0..height as i32).contains(&y) {
                    for (level, ink) in pixels[y as usize * width + x as usize].iter_mut().zip(levels) {
                        let cover = u32::from(cover);
                        *level = ((u32::from(*level) * (255 - cover) + u32::from(ink) * cover) / 255) as u8;
                    }
                }
            }
        }
    }
}

fn paint(colour: Rgb) -> Paint<'static> {
    let ([red, green, blue], mut paint) = (colour.levels(), Paint::default());
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

fn path(points: impl Iterator<Item = Point>) -> Option<Path> {
    let mut path = PathBuilder::new();
    points.for_each(|(x, y)| if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) });
    path.finish()
}

impl Brush {
    pub fn draw(&mut self, scene: &Scene, fit: Fit, (width, height): (usize, usize)) -> Image {
        let mut image =
            Image(Pixmap::new(width.max(1) as u32, height.max(1) as u32).expect("a size that fits a window"));
        let [red, green, blue] = scene.paper.levels();
        image.0.fill(Color::from_rgba8(red, green, blue, 255));
        if self.letters.len() > MOST_LETTERS {
            self.letters.clear();
        }
        for element in &scene.elements {
            self.element(element, fit, &mut image);
        }
        image
    }

    fn element(&mut self, element: &Element, fit: Fit, image: &mut Image) -> Option<()> {
        let (unit, still) = (fit.unit, Transform::identity());
        match *element {
            Element::Block { corner, size, colour } => {
                image.block(fit.pixel(corner), (size.0 * unit, size.1 * unit), colour)
            }
            Element::Picture { corner, side, ref picture } => image.picture(picture, fit.pixel(corner), side * unit)?,
            Element::Disc { centre, radius, colour } => {
                let (x, y) = fit.pixel(centre);
                let disc = PathBuilder::from_circle(x.round(), y.round(), radius * unit)?;
                image.0.fill_path(&disc, &paint(colour), FillRule::Winding, still, None);
            }
            Element::Polygon { ref points, colour } => {
                let outline = path(points.iter().map(|&point| fit.pixel(point)))?;
                image.0.fill_path(&outline, &paint(colour), FillRule::Winding, still, None);
            }
            // A cage's outline would blur between two rows of pixels.
            Element::Line { ref points, width, colour, dash: Some(dash) }
                if let [from, to] = points[..]
                    && (from.0 == to.0 || from.1 == to.1)
                    && width < 0.03 =>
            {
                let (from, to, dash) = (fit.pixel(from), fit.pixel(to), (dash * unit).round().max(2.0));
                let (corner, length) =
                    ((from.0.min(to.0).floor(), from.1.min(to.1).floor()), (to.0 - from.0 + to.1 - from.1).abs());
                for along in (0..length as usize).step_by(dash as usize * 2 - 1).map(|along| along as f32) {
                    let long = dash.min(length - along);
                    match from.1 == to.1 {
                        true => image.block((corner.0 + along, corner.1), (long, width * unit), colour),
                        false => image.block((corner.0, corner.1 + along), (width * unit, long), colour),
                    }
                }
            }
            Element::Line { ref points, width, colour, dash } => {
                let dash = dash.and_then(|dash| StrokeDash::new(vec![(dash * unit).max(2.0); 2], 0.0));
                let (line_cap, line_join, width) = (LineCap::Round, LineJoin::Round, (width * unit).max(1.0));
                let stroke = Stroke { width, line_cap, line_join, dash, ..Stroke::default() };
                let line = path(points.iter().map(|&point| fit.pixel(point)))?;
                image.0.stroke_path(&line, &paint(colour), &stroke, still, None);
            }
            Element::Text { ref words, at, size, is_centred } => {
                let ((mut x, y), size) = (fit.pixel(at), (size * unit).round().clamp(1.0, 400.0));
                let letters = || words.iter().flat_map(|words: &Words| words.text.chars().map(move |it| (it, words)));
                if is_centred {
                    x = x.round()
                        - letters().map(|(it, words)| self.letter(it, size, words).advance).sum::<f32>() / 2.0;
                }
                let baseline = (y.round() + size * FIGURE_HEIGHT / 2.0).round() as i32;
                for (symbol, words) in letters() {
                    let letter = self.letter(symbol, size, words);
                    image.stamp(letter, (x.round() as i32, baseline), words.colour);
                    x += letter.advance;
                }
            }
        }
        Some(())
    }

    fn letter(&mut self, symbol: char, size: f32, &Words { is_bold, .. }: &Words) -> &Letter {
        self.letters.entry((symbol, size as u32, is_bold)).or_insert_with(|| {
            let font = &FONTS[usize::from(is_bold)];
            let font =
                font.as_scaled(PxScale::from(size * font.height_unscaled() / font.units_per_em().unwrap_or(1.0)));
            let glyph = font.scaled_glyph(symbol);
            let advance = font.h_advance(glyph.id);
            let Some(outline) = font.outline_glyph(glyph) else { return Letter { advance, ..Letter::default() } };
            let bounds = outline.px_bounds();
            let width = bounds.width() as usize;
            let mut cover = vec![0; width * bounds.height() as usize];
            // Small strokes fade unless their edges are strengthened. Sixteen shades look smooth, and pack well.
            let shade = |share: f32| (share.min(1.0).powf(0.8) * 15.0).round() as u8 * 17;
            outline.draw(|x, y, share| cover[y as usize * width + x as usize] = shade(share));
            Letter { cover, width, offset: (bounds.min.x as i32, bounds.min.y as i32), advance }
        })
    }
}
