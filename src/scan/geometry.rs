//! Points, perspective and least squares.

use std::ops::Mul;

use derive_more::{Add, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq, Add, Sub)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    #[inline]
    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    /// How many of `across` and of `down` add up to this.
    pub fn in_terms_of(self, across: Self, down: Self) -> Self {
        point(self.cross(down), across.cross(self)) * (1.0 / across.cross(down))
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, scale: f32) -> Self {
        point(self.x * scale, self.y * scale)
    }
}

/// How a flat page appears to a camera.
#[derive(Clone, Copy, Debug)]
pub struct Perspective([f32; 8]);

impl Perspective {
    pub fn flat(origin: Point, across: Point, down: Point) -> Self {
        Self([across.x, down.x, origin.x, across.y, down.y, origin.y, 0.0, 0.0])
    }

    /// The one that best takes the first of each pair to the second.
    pub fn fit(pairs: impl Iterator<Item = (Point, Point)>) -> Option<Self> {
        let mut fit = LeastSquares::default();
        for (Point { x, y }, to) in pairs {
            fit.add([x, y, 1.0, 0.0, 0.0, 0.0, -x * to.x, -y * to.x], to.x, 1.0);
            fit.add([0.0, 0.0, 0.0, x, y, 1.0, -x * to.y, -y * to.y], to.y, 1.0);
        }
        // A few points close together say little of the tilt.
        fit.prefer_zero(6, 2e4);
        fit.prefer_zero(7, 2e4);
        fit.solve().map(Self)
    }

    pub fn apply(&self, Point { x, y }: Point) -> Point {
        let [a, b, c, d, e, f, g, h] = self.0;
        point(a * x + b * y + c, d * x + e * y + f) * (1.0 / (g * x + h * y + 1.0).max(0.05))
    }

    pub fn undo(&self, Point { x, y }: Point) -> Point {
        let [a, b, c, d, e, f, g, h] = self.0;
        point(x - c, y - f).in_terms_of(point(a - g * x, d - g * y), point(b - h * x, e - h * y))
    }
}

/// The normal equations for `N` unknowns.
pub struct LeastSquares<const N: usize>([([f64; N], f64); N]);

impl<const N: usize> Default for LeastSquares<N> {
    fn default() -> Self {
        Self([([0.0; N], 0.0); N])
    }
}

impl<const N: usize> LeastSquares<N> {
    pub fn add(&mut self, terms: [f32; N], total: f32, weight: f32) {
        for ((row, right), term) in self.0.iter_mut().zip(terms) {
            let scale = f64::from(term) * f64::from(weight);
            row.iter_mut().zip(terms).for_each(|(sum, other)| *sum += scale * f64::from(other));
            *right += scale * f64::from(total);
        }
    }

    pub fn prefer_zero(&mut self, unknown: usize, weight: f64) {
        self.0[unknown].0[unknown] += weight;
    }

    pub fn solve(mut self) -> Option<[f32; N]> {
        for pivot in 0..N {
            let (pivot_row, pivot_right) = self.0[pivot];
            if pivot_row[pivot] < 1e-7 {
                return None;
            }
            for (_, (row, right)) in self.0.iter_mut().enumerate().filter(|&(index, _)| index != pivot) {
                let scale = row[pivot] / pivot_row[pivot];
                row.iter_mut().zip(pivot_row).for_each(|(value, other)| *value -= scale * other);
                *right -= scale * pivot_right;
            }
        }
        let unknowns: [f32; N] = std::array::from_fn(|index| (self.0[index].1 / self.0[index].0[index]) as f32);
        unknowns.iter().all(|unknown| unknown.is_finite()).then_some(unknowns)
    }
}
