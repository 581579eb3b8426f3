//! A piece of ink, and what the network takes it for.

use std::sync::LazyLock;

use super::glyph::{Bounds, Glyph};
use super::network::{HANDWRITTEN, NO_DIGIT, Network, OUTPUTS};
use super::picture::Colour;
use crate::board::Digit;

static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::from_bytes(include_bytes!("../../assets/digits.bin")));

#[derive(Clone, Copy, Debug)]
pub struct Chances([f32; OUTPUTS]);

impl Chances {
    pub fn of(glyph: &Glyph) -> Self {
        Self(NETWORK.outputs(&NETWORK.hidden(&glyph.features())))
    }

    pub fn digit(&self, digit: Digit) -> f32 {
        self.0[digit.index()]
    }

    /// The likeliest digit, and its chance.
    pub fn best(&self) -> (Digit, f32) {
        let index = (0..NO_DIGIT).max_by(|&a, &b| self.0[a].total_cmp(&self.0[b])).unwrap_or(0);
        (Digit::from_index(index), self.0[index])
    }

    pub fn no_digit(&self) -> f32 {
        self.0[NO_DIGIT]
    }

    pub fn handwritten(&self) -> f32 {
        self.0[HANDWRITTEN]
    }
}

#[derive(Clone, Debug)]
pub struct InkShape {
    /// Within its tile.
    pub bounds: Bounds,
    pub glyph: Glyph,
    pub chances: Chances,
    /// How far its strongest ink is from the ground.
    pub contrast: f32,
    pub ink: Colour,
    pub ground: Colour,
    /// The mean width of its strokes, in pixels.
    pub weight: f32,
}

impl InkShape {
    pub fn sureness(&self) -> f32 {
        self.chances.best().1
    }

    /// The share of the smaller one's bounds that lies within the other's.
    pub fn overlap(&self, other: &Self) -> f32 {
        let (a, b) = (self.bounds, other.bounds);
        let width = a.right.min(b.right).saturating_sub(a.left.max(b.left));
        let height = a.bottom.min(b.bottom).saturating_sub(a.top.max(b.top));
        (width * height) as f32 / (a.width() * a.height()).min(b.width() * b.height())
    }
}
