//! Pixels in colour.

use super::geometry::Point;
use super::plane::{Plane, between};

/// Red, green and blue, from 0 to 255.
pub type Colour = [f32; 3];

pub fn lightness([red, green, blue]: Colour) -> f32 {
    0.3 * red + 0.55 * green + 0.15 * blue
}

/// How much lighter the first is, and how far apart the two are in tint.
#[inline]
pub fn contrast(a: Colour, b: Colour) -> (f32, f32) {
    let change = [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
    let light = lightness(change);
    let (red, blue) = (change[0] - light, change[2] - light);
    (light, (red * red + blue * blue).sqrt())
}

/// Tint counts for less, since cameras and JPEG smear it.
#[inline]
pub fn distance(a: Colour, b: Colour) -> f32 {
    let (light, tint) = contrast(a, b);
    (light * light + 0.15 * tint * tint).sqrt()
}

#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    /// Three bytes for each pixel, row by row.
    pub rgb: Vec<u8>,
}

impl std::fmt::Debug for Picture {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Picture({}x{})", self.width, self.height)
    }
}

impl Picture {
    pub(super) fn from_fn(width: usize, height: usize, mut colour: impl FnMut(usize, usize) -> Colour) -> Self {
        let mut rgb = Vec::with_capacity(width * height * 3);
        for y in 0..height {
            for x in 0..width {
                let [red, green, blue] = colour(x, y);
                rgb.extend_from_slice(&[(red + 0.5) as u8, (green + 0.5) as u8, (blue + 0.5) as u8]);
            }
        }
        Self { width, height, rgb }
    }

    #[inline]
    pub(super) fn at(&self, x: usize, y: usize) -> Colour {
        let pixel = &self.rgb[(y * self.width + x) * 3..][..3];
        [f32::from(pixel[0]), f32::from(pixel[1]), f32::from(pixel[2])]
    }

    /// As [`Plane::sample`].
    #[inline]
    pub(super) fn sample(&self, point: Point) -> Colour {
        let (left, right, across) = between(point.x, self.width);
        let (top, bottom, down) = between(point.y, self.height);
        let row = |y| mix(self.at(left, y), self.at(right, y), across);
        mix(row(top), row(bottom), down)
    }

    /// Each pixel is the mean of a square of `factor` by `factor`.
    pub(super) fn shrunk(self, factor: usize) -> Self {
        if factor <= 1 {
            return self;
        }
        Self::from_fn(self.width.div_ceil(factor), self.height.div_ceil(factor), |x, y| self.mean(x, y, factor))
    }

    pub(super) fn grey(&self, factor: usize) -> Plane {
        let (width, height) = (self.width.div_ceil(factor), self.height.div_ceil(factor));
        Plane::from_fn(width, height, |x, y| lightness(self.mean(x, y, factor)))
    }

    #[inline]
    fn mean(&self, x: usize, y: usize, factor: usize) -> Colour {
        let columns = x * factor..self.width.min((x + 1) * factor);
        let rows = y * factor..self.height.min((y + 1) * factor);
        let (count, mut sum) = ((columns.len() * rows.len()) as f32, [0.0; 3]);
        for y in rows {
            for x in columns.clone() {
                let colour = self.at(x, y);
                sum = [sum[0] + colour[0], sum[1] + colour[1], sum[2] + colour[2]];
            }
        }
        [sum[0] / count, sum[1] / count, sum[2] / count]
    }
}

#[inline]
pub fn mix(a: Colour, b: Colour, share: f32) -> Colour {
    [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share]
}

/// The median of each of red, green and blue.
pub fn median_colour(colours: impl Iterator<Item = Colour> + Clone) -> Colour {
    [0, 1, 2].map(|part| super::plane::median(colours.clone().map(|colour| colour[part])))
}
