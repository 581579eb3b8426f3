//! The pencil marks.

use super::digits::{Page, strength};
use super::plane::median;
use super::shape::InkShape;
use super::tile::{SIDE, Tile};
use super::{Reading, SIZE};
use crate::board::{Digit, Digits};

pub fn read(page: &Page, readings: &mut [Reading]) {
    let least_strength = if page.is_photograph() { 0.35 * page.usual_strength() } else { 0.0 };
    let is_small = |shape: &&InkShape| {
        shape.bounds.height() < page.least_height().max(0.34 * SIDE) && strength(shape) > least_strength
    };
    let open = || page.tiles.iter().zip(&*readings).filter(|(_, reading)| reading.digit.is_none());
    let clear: Vec<&InkShape> = open()
        .flat_map(|(tile, _)| tile.shapes.iter().filter(is_small))
        // A speck or a scrap of line passes for a 1.
        .filter(|shape| shape.sureness() > 0.9 && shape.bounds.width() > 0.35 * shape.bounds.height())
        .collect();
    if clear.len() < if page.is_photograph() { 16 } else { 1 } {
        return;
    }
    let style = MarkStyle { height: median(clear.iter().map(|shape| shape.bounds.height())), places: places(&clear) };
    for (tile, reading) in page.tiles.iter().zip(readings).filter(|(_, reading)| reading.digit.is_none()) {
        (reading.marks, reading.has_unread_marks) = style.read(tile, is_small);
    }
}

/// How one program draws its marks.
struct MarkStyle {
    height: f32,
    /// Where each digit stands, if each has a place of its own.
    places: Option<[(f32, f32); SIZE]>,
}

impl MarkStyle {
    /// The marks, and whether ink is left over.
    fn read(&self, tile: &Tile, is_small: impl Fn(&&InkShape) -> bool) -> (Digits, bool) {
        let mut shapes: Vec<_> = tile.shapes.iter().filter(is_small).map(|shape| (shape, self.weigh(shape))).collect();
        shapes.sort_by(|(_, a), (_, b)| b.1.total_cmp(&a.1));
        let strongest = shapes.iter().map(|(shape, _)| shape.contrast).fold(0.0, f32::max);
        let (mut marks, mut taken, mut is_ink_left) = (Digits::NONE, Vec::<&InkShape>::new(), false);
        for (shape, (digit, score)) in shapes {
            let (x, y) = shape.bounds.centre();
            let is_on_line = x.min(y) < 0.07 * SIDE || x.max(y) > 0.93 * SIDE;
            if is_on_line || shape.contrast < 0.2 * strongest || taken.iter().any(|other| other.overlap(shape) > 0.4) {
                continue;
            }
            if score > 0.25 {
                marks.insert(digit);
                taken.push(shape);
            } else {
                is_ink_left |= shape.bounds.height() > 0.8 * self.height;
            }
        }
        (marks, is_ink_left)
    }

    /// The likeliest digit by look and by place, and how far to believe it.
    fn weigh(&self, shape: &InkShape) -> (Digit, f32) {
        let (x, y) = shape.bounds.centre();
        let score = |digit: Digit| {
            let chance = shape.chances.digit(digit);
            match self.places.map(|places| places[digit.index()]) {
                Some((at_x, at_y)) if (x - at_x).hypot(y - at_y) < 0.1 * SIDE => 0.3 + 0.7 * chance.sqrt(),
                Some(_) => 0.27 * chance,
                None => chance,
            }
        };
        let digit =
            Digits::all(SIZE).iter().max_by(|&a, &b| score(a).total_cmp(&score(b))).unwrap_or(shape.chances.best().0);
        // Packed marks shrink to fit.
        let tolerance = if self.places.is_some() { 0.35 } else { 0.45 };
        let misfit = (shape.bounds.height() / self.height).ln() / tolerance;
        (digit, score(digit) * (-misfit.powi(4) - 0.1 * misfit.abs()).exp())
    }
}

/// The nine places, if the clear marks stand as on a telephone or a keypad.
fn places(clear: &[&InkShape]) -> Option<[(f32, f32); SIZE]> {
    [1.0, -1.0].into_iter().find_map(|downwards: f32| {
        let slot = |index: usize| ((index % 3) as f32 - 1.0, ((index / 3) as f32 - 1.0) * downwards);
        let seen = || clear.iter().map(|shape| (slot(shape.chances.best().0.index()), shape.bounds.centre()));
        let (middle_x, step_x) = spacing(seen().map(|(slot, at)| (slot.0, at.0)).collect());
        let (middle_y, step_y) = spacing(seen().map(|(slot, at)| (slot.1, at.1)).collect());
        let place = |(column, row): (f32, f32)| (middle_x + column * step_x, middle_y + row * step_y);
        let in_place = seen().filter(|&(slot, (x, y))| (x - place(slot).0).hypot(y - place(slot).1) < 0.08 * SIDE);
        let digits: Digits = clear.iter().map(|shape| shape.chances.best().0).collect();
        let is_regular =
            digits.len() >= 3 && step_x.min(step_y) > 0.16 * SIDE && in_place.count() * 5 >= clear.len() * 4;
        is_regular.then(|| std::array::from_fn(|index| place(slot(index))))
    })
}

/// The middle slot's place and the step between slots, from slots of -1, 0 or 1 and where they were seen.
fn spacing(seen: Vec<(f32, f32)>) -> (f32, f32) {
    let place = |slot: f32| {
        let places: Vec<f32> = seen.iter().filter(|seen| seen.0 == slot).map(|seen| seen.1).collect();
        (!places.is_empty()).then(|| median(places))
    };
    match [-1.0, 0.0, 1.0].map(place) {
        [Some(first), _, Some(last)] => ((first + last) / 2.0, (last - first) / 2.0),
        [Some(first), Some(middle), None] => (middle, middle - first),
        [None, Some(middle), Some(last)] => (middle, last - middle),
        _ => (SIDE / 2.0, 0.3 * SIDE),
    }
}
