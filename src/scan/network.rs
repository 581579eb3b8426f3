//! The classifier: one hidden layer over a glyph's features. The trainer shares this file.

use super::glyph::FEATURES;
use super::plane::add_scaled;

pub const HIDDEN: usize = 192;
/// The outputs are the nine digits, then these two.
pub const NO_DIGIT: usize = 9;
pub const HANDWRITTEN: usize = 10;
pub const OUTPUTS: usize = 11;
/// A weight is stored as 16 bits, low byte first, in parts of this size.
pub const WEIGHT_UNIT: f32 = 1.0 / 4096.0;

/// Each layer has a row of weights for each input, and then a row of biases.
pub struct Network {
    pub first: Vec<f32>,
    pub second: Vec<f32>,
}

impl Network {
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let weight = |&pair: &[u8; 2]| f32::from(i16::from_le_bytes(pair)) * WEIGHT_UNIT;
        let mut first: Vec<f32> = bytes.as_chunks().0.iter().map(weight).collect();
        let second = first.split_off((FEATURES + 1) * HIDDEN);
        Self { first, second }
    }

    pub fn hidden(&self, features: &[f32]) -> [f32; HIDDEN] {
        layer(&self.first, features).map(|sum: f32| sum.max(0.0))
    }

    /// Chances: those up to `NO_DIGIT` add up to 1, and `HANDWRITTEN` stands alone.
    pub fn outputs(&self, hidden: &[f32; HIDDEN]) -> [f32; OUTPUTS] {
        let mut outputs: [f32; OUTPUTS] = layer(&self.second, hidden);
        let classes = &mut outputs[..=NO_DIGIT];
        let top = classes.iter().copied().fold(f32::MIN, f32::max);
        classes.iter_mut().for_each(|class| *class = (*class - top).exp());
        let total: f32 = classes.iter().sum();
        classes.iter_mut().for_each(|class| *class /= total);
        outputs[HANDWRITTEN] = 1.0 / (1.0 + (-outputs[HANDWRITTEN]).exp());
        outputs
    }
}

fn layer<const WIDTH: usize>(weights: &[f32], inputs: &[f32]) -> [f32; WIDTH] {
    let mut sums = [0.0; WIDTH];
    for (row, &input) in weights.chunks_exact(WIDTH).zip(inputs.iter().chain(&[1.0])) {
        if input != 0.0 {
            add_scaled(&mut sums, row, input);
        }
    }
    sums
}
