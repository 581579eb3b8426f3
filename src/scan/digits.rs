//! The large digits: which way up they stand, and what each may be.

use super::grid::GridLines;
use super::picture::{Picture, lightness, mix};
use super::plane::{median, quantile};
use super::shape::{Chances, InkShape};
use super::tile::{self, Ink, SIDE, TILE, Tile};
use super::{CELLS, SIZE};
use crate::board::{Digit, Digits};

/// A grid, straightened and cut up.
pub struct Page {
    pub picture: Picture,
    pub tiles: Vec<Tile>,
    pub way: Ink,
    pub is_ruled: bool,
    /// The usual height of a large digit, in pixels.
    pub digit_height: f32,
    /// How many cells have large ink, and about how many of those read as a digit.
    pub inked: f32,
    pub legible: f32,
}

/// What one cell may hold, before the rules are asked.
#[derive(Clone, Debug)]
pub struct Guess<'a> {
    /// Likeliest first, and never empty.
    pub options: Vec<(Option<Digit>, f32)>,
    pub shape: Option<&'a InkShape>,
    pub is_given: bool,
    pub is_handwritten: bool,
}

impl Guess<'_> {
    pub fn digit(&self) -> Option<Digit> {
        self.options[0].0
    }
}

impl Page {
    pub fn upright(picture: &Picture, grid: &GridLines) -> Self {
        let page = Self::new(picture, grid);
        let mut scores = [0.0; 4];
        for shape in page.tiles.iter().filter_map(|tile| likeliest(central(tile, 0.25 * SIDE))) {
            let mut glyph = shape.glyph.clone();
            for score in &mut scores {
                *score += Chances::of(&glyph).best().1;
                glyph = glyph.turned();
            }
        }
        match (0..4).rev().max_by(|&a, &b| scores[a].total_cmp(&scores[b])) {
            Some(turns @ 1..) => Self::new(picture, &(0..turns).fold(grid.clone(), |grid, _| grid.turned())),
            _ => page,
        }
    }

    fn new(picture: &Picture, grid: &GridLines) -> Self {
        let is_large = grid.cell_side() > 1.3 * SIDE;
        let picture = Picture::from_fn(SIZE * TILE, SIZE * TILE, |x, y| {
            let at = |dx: f32, dy: f32| picture.sample(grid.pixel((x as f32 + dx) / SIDE, (y as f32 + dy) / SIDE));
            let pair = |dy| mix(at(0.25, dy), at(0.75, dy), 0.5);
            if is_large { mix(pair(0.25), pair(0.75), 0.5) } else { at(0.5, 0.5) }
        });
        let way = tile::way_of_ink(&picture, grid.is_level);
        let tiles: Vec<Tile> = (0..CELLS).map(|index| Tile::new(&picture, index, way)).collect();
        let clear = || tiles.iter().filter_map(|tile| likeliest(central(tile, 0.25 * SIDE)));
        let heights = || clear().filter(|shape| shape.sureness() > 0.7).map(|shape| shape.bounds.height());
        // Marks in the middle of a cell may outnumber the digits.
        let tall = quantile(heights(), 0.85);
        let digit_height = median(heights().filter(|&height| height > 0.75 * tall));
        let mut page = Self { picture, tiles, way, is_ruled: grid.is_ruled, digit_height, inked: 0.0, legible: 0.0 };
        let usual = page.usual_strength();
        let large = page.tiles.iter().filter_map(|tile| likeliest(page.large(tile)));
        let large: Vec<f32> = large.filter(|shape| strength(shape) > 0.4 * usual).map(InkShape::sureness).collect();
        (page.inked, page.legible) = (large.len() as f32, large.iter().sum());
        page
    }

    pub fn is_photograph(&self) -> bool {
        self.way != Ink::Any
    }

    /// Anything lower is a mark.
    pub fn least_height(&self) -> f32 {
        (0.72 * self.digit_height).clamp(0.22 * SIDE, if self.is_photograph() { 0.33 } else { 0.38 } * SIDE)
    }

    fn large<'a>(&self, tile: &'a Tile) -> impl Iterator<Item = &'a InkShape> + Clone + use<'a> {
        central(tile, self.least_height())
    }

    pub fn usual_strength(&self) -> f32 {
        let shapes = self.tiles.iter().filter_map(|tile| likeliest(self.large(tile)));
        quantile(shapes.filter(|shape| shape.sureness() > 0.7).map(strength), 0.7).max(1e-3)
    }
}

/// Contrast, allowing for shadow.
pub fn strength(shape: &InkShape) -> f32 {
    shape.contrast / (lightness(shape.ground).max(lightness(shape.ink)) + 20.0)
}

fn central(tile: &Tile, least_height: f32) -> impl Iterator<Item = &InkShape> + Clone {
    tile.shapes.iter().filter(move |shape| {
        let ((x, y), height) = (shape.bounds.centre(), shape.bounds.height());
        height >= least_height && (x / SIDE - 0.5).abs() < 0.22 && (y / SIDE - 0.5).abs() < 0.22
    })
}

/// Part of a digit can look like another, so size counts too.
fn likeliest<'a>(shapes: impl Iterator<Item = &'a InkShape>) -> Option<&'a InkShape> {
    let appeal = |shape: &InkShape| (shape.sureness() + 0.1) * shape.bounds.height() * (shape.bounds.width() + SIDE);
    shapes.max_by(|a, b| appeal(a).total_cmp(&appeal(b)))
}

pub fn read(page: &Page) -> Vec<Guess<'_>> {
    let usual = page.usual_strength();
    let mut guesses: Vec<Guess> = page.tiles.iter().map(|tile| guess(page, tile, usual)).collect();
    find_handwriting(&mut guesses, page.is_photograph());
    if guesses.iter().filter(|guess| guess.is_handwritten).count() >= 4 {
        find_neat_handwriting(&mut guesses);
    }
    guesses
}

fn guess<'a>(page: &Page, tile: &'a Tile, usual: f32) -> Guess<'a> {
    // Print on the back of the page shows through faintly.
    let presence =
        |strength: f32| if page.is_photograph() { (strength / usual * 5.0 - 1.1).clamp(0.0, 1.0) } else { 1.0 };
    let is_present = |shape: &&InkShape| presence(strength(shape)) > 0.0;
    // On paper, something small and alone in the middle may be an entry in a small hand.
    let is_alone = |shape: &&InkShape| tile.shapes.iter().all(|other| other.overlap(shape) > 0.0);
    let small = central(tile, 0.2 * SIDE).filter(|shape| page.is_photograph() && presence(strength(shape)) > 0.5);
    let shape = likeliest(page.large(tile).filter(is_present)).or_else(|| likeliest(small.filter(is_alone)));
    let mut guess = Guess { options: vec![(None, 1.0)], shape, is_given: true, is_handwritten: false };
    let is_mark = |mark: &&InkShape| mark.bounds.height() < page.least_height() && mark.sureness() > 0.8;
    let Some(shape) = shape else {
        // A digit that runs into a line or a stain gives no shape, but its ink is there.
        let middle = (TILE * 3 / 10..TILE * 7 / 10).flat_map(|y| (TILE * 3 / 10..TILE * 7 / 10).map(move |x| (x, y)));
        let ink = quantile(middle.map(|(x, y)| tile.ink.at(x, y)), 0.8) / (lightness(tile.ground) + 20.0);
        if ink > 0.45 * usual && !tile.shapes.iter().any(|shape| is_mark(&shape)) {
            guess.options = vec![(None, 0.19)];
            guess.options.extend(Digits::all(SIZE).iter().map(|digit| (Some(digit), 0.09)));
        }
        return guess;
    };
    let marks = tile.shapes.iter().filter(is_mark).filter(|mark| mark.overlap(shape) > 0.7);
    if shape.chances.no_digit() > 0.5 && marks.map(|mark| mark.chances.best().0).collect::<Digits>().len() >= 2 {
        return Guess { shape: None, ..guess };
    }
    // The other cuts of the same ink are second opinions.
    let is_same = |other: &&InkShape| other.overlap(shape) > 0.8 && other.bounds.height() > 0.8 * shape.bounds.height();
    guess.is_handwritten = shape.bounds.height() < page.least_height();
    let cuts = central(tile, 0.2 * SIDE)
        .filter(is_same)
        .filter(|other| other.chances.no_digit() <= shape.chances.no_digit().max(0.3));
    let mean = |chance: &dyn Fn(&Chances) -> f32| {
        cuts.clone().map(|cut| chance(&cut.chances)).sum::<f32>() / cuts.clone().count().max(1) as f32
    };
    let (present, unread) = (presence(strength(shape)), mean(&Chances::no_digit));
    let chance = |digit| (mean(&|chances| chances.digit(digit)) * (1.0 + 2.0 * unread) + unread * 0.02) * present;
    guess.options = Digits::all(SIZE).iter().map(|digit| (Some(digit), chance(digit))).collect();
    guess.options.push((None, 1.0 - present + unread * 0.3));
    let total: f32 = guess.options.iter().map(|(_, chance)| chance).sum();
    guess.options.iter_mut().for_each(|(_, chance)| *chance /= total);
    guess.options.sort_by(|a, b| b.1.total_cmp(&a.1));
    guess
}

/// Print is alike in height, and alike wherever a digit comes again. Handwriting is neither.
fn find_handwriting(guesses: &mut [Guess], is_photograph: bool) {
    let shapes: Vec<&InkShape> =
        guesses.iter().filter(|guess| guess.digit().is_some()).filter_map(|guess| guess.shape).collect();
    let printed = || shapes.iter().filter(|shape| shape.chances.handwritten() < 0.2);
    let height = median(printed().map(|shape| shape.bounds.height()));
    let usual = median(printed().map(|shape| strength(shape)));
    for guess in guesses {
        // Pencil can be so faint that the cell is likelier empty.
        let Some(shape) = guess.shape.filter(|shape| guess.digit().is_some() || shape.sureness() > 0.9) else {
            continue;
        };
        let has_twin = shapes.iter().any(|&other| !std::ptr::eq(other, shape) && likeness(shape, other) > 0.95);
        let signs = [
            !has_twin,
            shape.chances.handwritten() > 0.3,
            shape.chances.handwritten() > 0.8,
            !(0.85..1.18).contains(&(shape.bounds.height() / height)),
            !(0.6..1.5).contains(&(strength(shape) / usual)),
        ];
        // A flat picture may be a scan, but is likelier a screen, where entries are meant to differ from givens.
        let count = signs.into_iter().filter(|&sign| sign).count();
        guess.is_handwritten |= if is_photograph {
            count >= 2
        } else {
            !has_twin && shape.chances.handwritten() > 0.5 && shape.sureness() > 0.9
        };
    }
}

/// On a page that has been written on, a digit is print only if it is like the print in every way.
fn find_neat_handwriting(guesses: &mut [Guess]) {
    let is_printed = |guess: &&Guess| !guess.is_handwritten && guess.digit().is_some();
    let printed: Vec<&InkShape> = guesses.iter().filter(is_printed).filter_map(|guess| guess.shape).collect();
    let measures = |shape: &InkShape| {
        let (x, y) = shape.bounds.centre();
        [shape.bounds.height().ln() / 0.09, shape.weight.ln() / 0.16, strength(shape).ln() / 0.2, x / 6.0, y / 5.0]
    };
    let usual: [f32; 5] = std::array::from_fn(|part| median(printed.iter().map(|shape| measures(shape)[part])));
    for guess in guesses.iter_mut().filter(|guess| guess.digit().is_some()) {
        let Some(shape) = guess.shape else { continue };
        let is_unusual = measures(shape).iter().zip(usual).any(|(measure, usual)| (measure - usual).abs() > 1.0);
        guess.is_handwritten |= is_unusual || shape.chances.handwritten() > 0.5;
    }
}

/// The cosine between two glyphs.
fn likeness(a: &InkShape, b: &InkShape) -> f32 {
    let dot =
        |a: &InkShape, b: &InkShape| a.glyph.0.values.iter().zip(&b.glyph.0.values).map(|(a, b)| a * b).sum::<f32>();
    dot(a, b) / (dot(a, a) * dot(b, b)).sqrt()
}
