//! Characters spoiled as print, cameras and small screens spoil them.

use crate::fonts::{self, Face};
use crate::glyph::{Bounds, Glyph};
use crate::network::NO_DIGIT;
use crate::plane::Plane;
use crate::random::Random;

const SIDE: usize = 40;
const HEIGHT: f32 = 24.0;

pub struct Sample {
    pub features: Vec<f32>,
    pub class: usize,
    pub is_written: bool,
}

pub fn uniform(random: &mut Random, low: f32, high: f32) -> f32 {
    low + (high - low) * (random.next_u64() >> 40) as f32 / (1 << 24) as f32
}

pub fn draw(random: &mut Random, printed: &[Face], written: &[Face]) -> Sample {
    loop {
        let is_written = !written.is_empty() && random.below(10) == 0;
        let faces = if is_written { written } else { printed };
        let face = &faces[random.below(faces.len())];
        if face.is_italic && random.below(6) != 0 {
            continue;
        }
        let digit = random.below(9);
        let (ink, class, turns) = match if is_written { 99 } else { random.below(100) } {
            0..3 => (set(random, &face.characters[digit], false), NO_DIGIT, 1 + 2 * random.below(2)),
            // Upside down, the other digits are digits still.
            3..6 if [1, 2, 3, 4, 6].contains(&digit) => (set(random, &face.characters[digit], false), NO_DIGIT, 2),
            6..9 => {
                let letter = 9 + random.below(fonts::CHARACTERS.len() - 9);
                (set(random, &face.characters[letter], false), NO_DIGIT, 0)
            }
            9..14 => (huddle(random, face), NO_DIGIT, 0),
            14..18 => (figure(random, &face.characters[digit]), NO_DIGIT, random.below(4)),
            _ => (set(random, &face.characters[digit], is_written), digit, 0),
        };
        let ink = spoil(random, ink);
        let level = ink.peak() * uniform(random, 0.3, 0.6);
        let all = Bounds { left: 2, top: 2, right: SIDE - 2, bottom: SIDE - 2 };
        if let Some(bounds) = Bounds::around(all.pixels().filter(|&(x, y)| ink.at(x, y) > level)) {
            let glyph = (0..turns).fold(Glyph::cut(&ink, bounds), |glyph, _| glyph.turned());
            return Sample { features: glyph.features(), class, is_written };
        }
    }
}

/// Fills a picture from a function of the place, measured from the middle in heights of a digit.
fn paint(ink: impl Fn(f32, f32) -> f32) -> Plane {
    let place = |pixel: usize| (pixel as f32 + 0.5 - SIDE as f32 / 2.0) / HEIGHT;
    Plane::from_fn(SIDE, SIDE, |x, y| ink(place(x), place(y)))
}

fn ink_at(character: &Plane, x: f32, y: f32) -> f32 {
    let half = fonts::SIDE as f32 / 2.0;
    character.sample(half + x * half, half + y * half)
}

/// One character, stretched, slanted, bent, and made bolder or lighter.
fn set(random: &mut Random, character: &Plane, is_written: bool) -> Plane {
    let (bend, lean) = if is_written { (0.07, 0.22) } else { (0.012, 0.07) };
    let [slant, tilt] = [(); 2].map(|()| uniform(random, -lean, lean));
    let (narrow, gain) = (uniform(random, 0.85, 1.25), uniform(random, 0.0, 1.3).exp());
    let floor = uniform(random, 0.0, 0.25) * character.peak();
    let bends = [(); 6].map(|()| uniform(random, -bend, bend) * 4.0);
    let (shift_x, shift_y) = (uniform(random, -0.03, 0.03), uniform(random, -0.03, 0.03));
    let mut plane = paint(|x, y| {
        let across = x * narrow + y * slant + bends[0] * y * y + bends[1] * x * y + bends[2] * y * y * y * 2.0;
        let down = y + x * tilt + bends[3] * x * x + bends[4] * x * y + bends[5] * (y * y - 0.25) * 1.5;
        ((ink_at(character, across + shift_x, down + shift_y) - floor) * gain).clamp(0.0, 1.0)
    });
    // Some programs draw only the outline of a digit.
    if random.below(80) == 0 {
        let wide = plane.blurred(0.9);
        let rim = |x, y| ((wide.at(x, y) * 4.0).min(1.0) - plane.at(x, y)).max(0.0);
        plane = Plane::from_fn(SIDE, SIDE, rim);
    }
    plane
}

/// Marks that have run together.
fn huddle(random: &mut Random, face: &Face) -> Plane {
    let (columns, rows) = [(2, 1), (2, 1), (3, 1), (1, 2), (1, 2), (1, 3), (2, 2), (3, 2), (2, 3)][random.below(9)];
    let (across, down) = (uniform(random, 0.6, 0.85), uniform(random, 1.05, 1.3));
    let scale = (columns as f32 * across).max(rows as f32 * down) / 1.1;
    let offset = |index: usize, count: usize| index as f32 - (count - 1) as f32 / 2.0;
    let marks: Vec<_> = (0..columns * rows)
        .map(|at| (random.below(9), offset(at % columns, columns) * across, offset(at / columns, rows) * down))
        .collect();
    paint(|x, y| {
        let inks = marks.iter().map(|&(digit, dx, dy)| ink_at(&face.characters[digit], x * scale - dx, y * scale - dy));
        inks.fold(0.0, f32::max)
    })
}

/// Highlights, scraps of lines, and stains.
fn figure(random: &mut Random, character: &Plane) -> Plane {
    let (kind, thick, squash) = (random.below(7), uniform(random, 0.04, 0.14), uniform(random, 1.0, 1.4));
    let (fill, digit) = (uniform(random, 0.3, 1.0), uniform(random, -1.0, 1.0));
    if kind == 6 {
        let stain = Plane::from_fn(SIDE, SIDE, |_, _| uniform(random, -1.0, 1.0)).blurred(2.5);
        let (peak, window) = (stain.peak().max(0.01), paint(|x, y| (1.5 - 2.0 * x.hypot(y)).clamp(0.0, 1.0)));
        return Plane::from_fn(SIDE, SIDE, |x, y| (stain.at(x, y) / peak).max(0.0) * window.at(x, y));
    }
    paint(|x, y| {
        let (round, square) = ((x * squash).hypot(y), (x * squash).abs().max(y.abs()));
        let inside = |is_in: bool| f32::from(u8::from(is_in));
        let tile = || (fill + digit * ink_at(character, x * 1.5, y * 1.5)).abs();
        match kind {
            0 => inside(round < 0.5) * tile(),
            1 => inside(square < 0.5) * tile(),
            2 => inside(round < 0.5 && round > 0.5 - thick),
            3 => inside(square < 0.5 && (x * squash).min(y) < thick - 0.5),
            4 => inside(square < 0.5 && square > 0.5 - thick),
            _ => inside(square < 0.5 && (x - y).abs() < thick),
        }
    })
}

fn spoil(random: &mut Random, mut ink: Plane) -> Plane {
    let kind = random.below(10);
    if kind >= 6 {
        ink = ink.blurred(uniform(random, 0.8, 2.9));
    }
    if kind == 9 {
        // A shaken camera.
        let (dx, dy) = (uniform(random, -2.2, 2.2), uniform(random, -2.2, 2.2));
        let at = |x: usize, y: usize, way: f32| ink.sample(x as f32 + 0.5 + dx * way, y as f32 + 0.5 + dy * way);
        ink = Plane::from_fn(SIDE, SIDE, |x, y| (at(x, y, -1.0) + at(x, y, 0.0) + at(x, y, 1.0)) / 3.0);
    }
    // Few pixels, with their own noise, and enlarged again.
    let step = match kind {
        0..3 => 1.0,
        3..6 => uniform(random, 1.2, 3.6),
        _ => uniform(random, 1.0, 2.0),
    };
    if (3..6).contains(&kind) {
        ink = ink.blurred(step * 0.33);
    }
    let noise = ink.peak() * uniform(random, 0.0, 0.38).powi(2);
    let (fade_x, fade_y) = (uniform(random, -0.012, 0.012), uniform(random, -0.012, 0.012));
    let ground = ink.peak() * uniform(random, -0.12, 0.06);
    let side = (SIDE as f32 / step).ceil() as usize;
    let small = Plane::from_fn(side, side, |x, y| {
        let (x, y) = ((x as f32 + 0.5) * step, (y as f32 + 0.5) * step);
        let fade = 1.0 + (x - SIDE as f32 / 2.0) * fade_x + (y - SIDE as f32 / 2.0) * fade_y;
        (ink.sample(x, y) * fade + ground + uniform(random, -noise, noise)).max(0.0)
    });
    Plane::from_fn(SIDE, SIDE, |x, y| small.sample((x as f32 + 0.5) / step, (y as f32 + 0.5) / step))
}
