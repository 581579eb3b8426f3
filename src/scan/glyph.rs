//! One shape of ink at a standard size, and the features that the network is shown. The trainer shares this file.

use std::f32::consts::TAU;

use super::plane::Plane;

const SIDE: usize = 24;
/// The longer side of the shape, within the square.
const FILL: f32 = 19.0;
const DIRECTIONS: usize = 8;
const ZONES: usize = 6;
const EDGE_FEATURES: usize = DIRECTIONS * ZONES * ZONES;
pub const FEATURES: usize = EDGE_FEATURES + SIDE * SIDE / 4;

/// A box of pixels. The right and the bottom lie just outside it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub left: usize,
    pub top: usize,
    pub right: usize,
    pub bottom: usize,
}

impl Bounds {
    pub fn around(pixels: impl IntoIterator<Item = (usize, usize)>) -> Option<Self> {
        pixels.into_iter().map(|(x, y)| Self { left: x, top: y, right: x + 1, bottom: y + 1 }).reduce(Self::join)
    }

    pub fn join(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn width(self) -> f32 {
        (self.right - self.left) as f32
    }

    pub fn height(self) -> f32 {
        (self.bottom - self.top) as f32
    }

    pub fn centre(self) -> (f32, f32) {
        ((self.left + self.right) as f32 / 2.0, (self.top + self.bottom) as f32 / 2.0)
    }

    pub fn pixels(self) -> impl Iterator<Item = (usize, usize)> + Clone {
        (self.top..self.bottom).flat_map(move |y| (self.left..self.right).map(move |x| (x, y)))
    }
}

#[derive(Clone, Debug)]
pub struct Glyph(pub Plane);

impl Glyph {
    /// Cuts out the ink within `bounds`, with only a thin rim, so that its neighbours stay out.
    pub fn cut(ink: &Plane, bounds: Bounds) -> Self {
        let step = bounds.width().max(bounds.height()) / FILL;
        let (middle_x, middle_y) = bounds.centre();
        let (reach_x, reach_y) = (bounds.width() / 2.0 + step * 1.5, bounds.height() / 2.0 + step * 1.5);
        let spread = step / 4.0;
        let mut plane = Plane::from_fn(SIDE, SIDE, |x, y| {
            let [dx, dy] = [x, y].map(|place| (place as f32 + 0.5 - SIDE as f32 / 2.0) * step);
            if dx.abs() > reach_x || dy.abs() > reach_y {
                return 0.0;
            }
            let (x, y) = (middle_x + dx, middle_y + dy);
            let pair = |y| ink.sample(x - spread, y) + ink.sample(x + spread, y);
            (pair(y - spread) + pair(y + spread)).max(0.0)
        });
        let peak = plane.peak().max(1e-6);
        plane.values.iter_mut().for_each(|value| *value /= peak);
        Self(plane)
    }

    /// A quarter turn clockwise.
    pub fn turned(&self) -> Self {
        Self(Plane::from_fn(SIDE, SIDE, |x, y| self.0.at(y, SIDE - 1 - x)))
    }

    /// How much edge faces each way in each zone, and then the shape itself at half size.
    pub fn features(&self) -> Vec<f32> {
        let (plane, mut features) = (&self.0, vec![0.0; FEATURES]);
        let zones = |place: usize| {
            let zone = ((place as f32 - 3.0) * (ZONES - 1) as f32 / (SIDE - 7) as f32).clamp(0.0, ZONES as f32 - 1.001);
            shares(zone)
        };
        for (x, y) in (Bounds { left: 1, top: 1, right: SIDE - 1, bottom: SIDE - 1 }).pixels() {
            let (dx, dy) = (plane.at(x + 1, y) - plane.at(x - 1, y), plane.at(x, y + 1) - plane.at(x, y - 1));
            let strength = (dx * dx + dy * dy).sqrt();
            if strength < 0.02 {
                continue;
            }
            for (direction, facing) in shares((dy.atan2(dx) / TAU + 1.0) * DIRECTIONS as f32) {
                for (row, down) in zones(y) {
                    for (column, across) in zones(x) {
                        let index = (row * ZONES + column) * DIRECTIONS + direction % DIRECTIONS;
                        features[index] += strength * facing * down * across;
                    }
                }
            }
        }
        let (edges, shape) = features.split_at_mut(EDGE_FEATURES);
        let total = edges.iter().sum::<f32>().max(1e-6);
        edges.iter_mut().for_each(|edge| *edge = ((*edge / total).sqrt() * 5.0 - 0.05).max(0.0));
        for (index, value) in plane.values.iter().enumerate() {
            shape[index / SIDE / 2 * (SIDE / 2) + index % SIDE / 2] += value * value / 4.0;
        }
        features
    }
}

/// Shares a place between the whole numbers on either side.
#[inline]
fn shares(place: f32) -> [(usize, f32); 2] {
    let low = place as u32 as usize;
    let rest = place - low as f32;
    [(low, 1.0 - rest), (low + 1, rest)]
}
