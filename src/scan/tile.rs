//! One cell of the straightened picture, and the shapes of ink in it.

use super::SIZE;
use super::glyph::{Bounds, Glyph};
use super::picture::{Colour, Picture, contrast, distance, lightness, median_colour};
use super::plane::{Plane, quantile};
use super::shape::{Chances, InkShape};

/// The side of a cell, in pixels.
pub const TILE: usize = 72;
pub const SIDE: f32 = TILE as f32;
/// Lines and a selection's frame reach no further in than this.
const RIM: usize = TILE / 6;
/// Ink is cut at these shares of its peak: a low one keeps hairlines, and a high one parts what has run together.
const LEVELS: [f32; 3] = [0.45, 0.28, 0.65];
/// Bounds the work on a cell of noise.
const MOST_SHAPES: usize = 48;

/// Which way ink differs from the page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ink {
    /// On a screen, each cell may have colours of its own.
    Any,
    /// In a photograph, only one way counts, since a camera draws a halo of the other round each stroke.
    Dark,
    Light,
}

pub struct Tile {
    pub ground: Colour,
    /// The ink, with the lines taken out.
    pub ink: Plane,
    /// Every way of cutting the ink, so they overlap.
    pub shapes: Vec<InkShape>,
}

pub fn colours(board: &Picture, index: usize) -> impl Fn((usize, usize)) -> Colour + Copy {
    move |(x, y)| board.at(index % SIZE * TILE + x, index / SIZE * TILE + y)
}

/// Every third pixel each way, clear of the lines.
pub fn inner_pixels() -> impl Iterator<Item = (usize, usize)> + Clone {
    let steps = (TILE / 9..TILE - TILE / 9).step_by(3);
    steps.clone().flat_map(move |y| steps.clone().map(move |x| (x, y)))
}

impl Tile {
    pub fn new(board: &Picture, index: usize, way: Ink) -> Self {
        let colour = colours(board, index);
        let ground = median_colour(inner_pixels().map(colour));
        let mut ink = match way {
            Ink::Any => Plane::from_fn(TILE, TILE, |x, y| distance(colour((x, y)), ground)),
            Ink::Dark => printed_ink(colour, -1.0),
            Ink::Light => printed_ink(colour, 1.0),
        };
        erase_lines(&mut ink);
        let faintest = if way == Ink::Any { 16.0 } else { 6.0 };
        let mut tile = Self { ground, ink: ink.clone(), shapes: Vec::new() };
        // In a photograph, what is much fainter than the cell's digit is grain.
        let middle = Bounds { left: RIM, top: RIM, right: TILE - RIM, bottom: TILE - RIM };
        let grain = if way == Ink::Any { 0.0 } else { 0.5 * quantile(middle.pixels().map(|(x, y)| ink.at(x, y)), 1.0) };
        for disc in tile.cut(&ink, colour, ground, grain.max(faintest)) {
            // A highlight: what is on it is read against its colour.
            let (middle_x, middle_y) = disc.centre();
            let is_inside = |&(x, y): &(usize, usize)| {
                ((x as f32 + 0.5 - middle_x) / disc.width()).hypot((y as f32 + 0.5 - middle_y) / disc.height()) < 0.44
            };
            let ground = median_colour(disc.pixels().filter(is_inside).map(colour));
            let mut ink = Plane::from_fn(TILE, TILE, |_, _| 0.0);
            for (x, y) in disc.pixels().filter(is_inside) {
                ink.values[y * TILE + x] = distance(colour((x, y)), ground);
            }
            tile.cut(&ink, colour, ground, 30.0);
        }
        tile
    }

    /// Adds the shapes in `ink`, and gives the bounds of those that are solid.
    fn cut(
        &mut self,
        ink: &Plane,
        colour: impl Fn((usize, usize)) -> Colour + Copy,
        ground: Colour,
        faintest: f32,
    ) -> Vec<Bounds> {
        let mut seeds: Vec<usize> = (0..ink.values.len()).filter(|&at| ink.values[at] > faintest).collect();
        seeds.sort_unstable_by(|&a, &b| ink.values[b].total_cmp(&ink.values[a]).then(a.cmp(&b)));
        let (mut solid, mut seen) = (Vec::new(), Vec::new());
        for blob in LEVELS.into_iter().flat_map(|level| blobs(ink, &seeds, level)) {
            let Some(whole) = Bounds::around(blob.iter().copied()) else { continue };
            // What touches a side is a scrap of line, unless it is the size of a digit that fills its cell.
            let touched = [whole.left == 0, whole.top == 0, whole.right == TILE, whole.bottom == TILE];
            let is_clear = match touched.into_iter().filter(|&touches| touches).count() {
                0 => true,
                1 => whole.height() > 0.5 * SIDE && (0.2 * SIDE..0.75 * SIDE).contains(&whole.width()),
                _ => false,
            };
            if !is_clear || whole.height() < 0.09 * SIDE || seen.contains(&whole) || self.shapes.len() > MOST_SHAPES {
                continue;
            }
            seen.push(whole);
            let is_round = (0.7..1.4).contains(&(whole.width() / whole.height())) && whole.width() > 0.18 * SIDE;
            if is_round && blob.len() as f32 > 0.55 * whole.width() * whole.height() {
                solid.push(whole);
            }
            let shape = measure(ink, &blob, whole, colour, ground);
            if shape.sureness() < 0.9 || whole.width() > whole.height() {
                for part in parts(&blob, whole) {
                    let bounds = Bounds::around(part.iter().copied());
                    self.shapes.extend(bounds.map(|bounds| measure(ink, &part, bounds, colour, ground)));
                }
            }
            self.shapes.push(shape);
        }
        solid
    }
}

/// Ink on paper whose light may change across the cell.
fn printed_ink(colour: impl Fn((usize, usize)) -> Colour + Copy, sign: f32) -> Plane {
    let paper = |is_in: &dyn Fn(usize, usize) -> bool| {
        quantile(inner_pixels().filter(|&(x, y)| is_in(x, y)).map(|at| sign * lightness(colour(at))), 0.35)
    };
    let (near, far) = (TILE / 3, TILE - TILE / 3);
    let across = (paper(&|x, _| x >= far) - paper(&|x, _| x < near)) / (0.55 * SIDE);
    let down = (paper(&|_, y| y >= far) - paper(&|_, y| y < near)) / (0.55 * SIDE);
    let level = Plane::from_fn(TILE, TILE, |x, y| {
        sign * lightness(colour((x, y))) - across * (x as f32 - SIDE / 2.0) - down * (y as f32 - SIDE / 2.0)
    });
    let ground = quantile(inner_pixels().map(|(x, y)| level.at(x, y)), 0.4);
    Plane::from_fn(TILE, TILE, |x, y| (level.at(x, y) - ground).max(0.0)).blurred(0.7)
}

/// Near each side, takes away the ink that runs the whole way along it.
fn erase_lines(ink: &mut Plane) {
    let line = |place: usize, value: &dyn Fn(usize) -> f32| {
        let is_rim = !(RIM..TILE - RIM).contains(&place);
        if is_rim { 1.15 * quantile((TILE / 12..TILE - TILE / 12).map(value), 0.2) } else { 0.0 }
    };
    let rows: Vec<f32> = (0..TILE).map(|y| line(y, &|x| ink.at(x, y))).collect();
    let columns: Vec<f32> = (0..TILE).map(|x| line(x, &|y| ink.at(x, y))).collect();
    *ink = Plane::from_fn(TILE, TILE, |x, y| (ink.at(x, y) - rows[y] - columns[x]).max(0.0));
}

/// The pixels joined to each peak by ink of over `level` of it. The skirt of a stronger blob is not one itself.
fn blobs(ink: &Plane, seeds: &[usize], level: f32) -> Vec<Vec<(usize, usize)>> {
    let (mut owners, mut blobs) = (vec![None; TILE * TILE], Vec::new());
    for &seed in seeds {
        if owners[seed].is_some() {
            continue;
        }
        let (least, mut blob, mut is_skirt) = (ink.values[seed] * level, vec![(seed % TILE, seed / TILE)], false);
        owners[seed] = Some(seed);
        let mut next = 0;
        while let Some(&(x, y)) = blob.get(next) {
            next += 1;
            for y in y.saturating_sub(1)..TILE.min(y + 2) {
                for x in x.saturating_sub(1)..TILE.min(x + 2) {
                    match owners[y * TILE + x] {
                        Some(owner) => is_skirt |= owner != seed,
                        None if ink.at(x, y) > least => {
                            owners[y * TILE + x] = Some(seed);
                            blob.push((x, y));
                        }
                        None => {}
                    }
                }
            }
        }
        if !is_skirt {
            blobs.push(blob);
        }
    }
    blobs
}

/// Parts a row of marks that touch, at the thinnest places near where equal digits would meet.
fn parts(blob: &[(usize, usize)], whole: Bounds) -> Vec<Vec<(usize, usize)>> {
    let count = (whole.width() / whole.height() / 0.72).round() as usize;
    if !(2..=SIZE).contains(&count) || whole.height() > 0.36 * SIDE {
        return Vec::new();
    }
    let thickness = |column: usize| blob.iter().filter(|&&(x, _)| x == column).count();
    let cut = |index: usize| {
        let even = whole.left + (whole.right - whole.left) * index / count;
        let near = even.saturating_sub(2)..=even + 2;
        let thinnest = near.min_by_key(|&column| 2 * thickness(column) + column.abs_diff(even));
        thinnest.filter(|_| !index.is_multiple_of(count)).unwrap_or(even)
    };
    let part = |columns: std::ops::Range<usize>| blob.iter().copied().filter(|(x, _)| columns.contains(x)).collect();
    (0..count).map(|index| part(cut(index)..cut(index + 1))).collect()
}

fn measure(
    ink: &Plane,
    blob: &[(usize, usize)],
    bounds: Bounds,
    colour: impl Fn((usize, usize)) -> Colour,
    ground: Colour,
) -> InkShape {
    let peak = quantile(blob.iter().map(|&(x, y)| ink.at(x, y)), 0.9);
    let core: Vec<Colour> = blob.iter().filter(|&&(x, y)| ink.at(x, y) >= peak).map(|&at| colour(at)).collect();
    // A stroke's width is twice its area over its outline.
    let (mut area, mut outline) = (0.0, 1e-6);
    let around = Bounds { left: bounds.left.saturating_sub(2), top: bounds.top.saturating_sub(2), ..bounds };
    for (x, y) in
        (Bounds { right: (bounds.right + 1).min(TILE - 1), bottom: (bounds.bottom + 1).min(TILE - 1), ..around })
            .pixels()
    {
        let (dx, dy) = (ink.at(x + 1, y) - ink.at(x, y), ink.at(x, y + 1) - ink.at(x, y));
        area += ink.at(x, y);
        outline += (dx * dx + dy * dy).sqrt();
    }
    let glyph = Glyph::cut(ink, bounds);
    let (chances, ink) = (Chances::of(&glyph), median_colour(core.iter().copied()));
    InkShape { bounds, glyph, chances, contrast: peak, ink, ground, weight: 2.0 * area / outline }
}

/// How the ink on a board is best told from its ground.
pub fn way_of_ink(board: &Picture, is_level: bool) -> Ink {
    let (mut grains, mut skew) = (Vec::new(), 0.0);
    for index in 0..SIZE * SIZE {
        let colour = colours(board, index);
        let ground = median_colour(inner_pixels().map(colour));
        grains.push(quantile(inner_pixels().map(|at| distance(colour(at), ground)), 0.4));
        skew += inner_pixels().map(|at| contrast(colour(at), ground).0.powi(3)).sum::<f32>();
    }
    // A screen's cells are flat, but for a texture or JPEG's ripples. Then they are still level.
    match quantile(grains, 0.15) {
        grain if is_level && grain < 1.2 => Ink::Any,
        _ if skew < 0.0 => Ink::Dark,
        _ => Ink::Light,
    }
}
