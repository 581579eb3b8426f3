//! The squarish spaces that lines enclose. Some of them are cells.

use super::geometry::{Point, point};
use super::plane::Plane;

/// In pixels. A digit in a smaller cell could not be read.
const SMALLEST_SIDE: f32 = 9.0;
/// Bounds the work on graph paper.
const MOST_HOLES: usize = 1500;

#[derive(Clone, Copy, Debug)]
pub struct Hole {
    pub centre: Point,
    /// Its sides. `across` is the one that points most to the right, and `down` is clockwise from it.
    pub across: Point,
    pub down: Point,
}

impl Hole {
    pub fn side(&self) -> f32 {
        self.across.cross(self.down).sqrt()
    }

    pub fn is_like(&self, other: &Self) -> bool {
        (0.75..1.33).contains(&(self.side() / other.side()))
    }
}

/// The holes, largest first. A line is where the grey, blurred by `sigma`, curves upwards by more than `least`.
pub fn find(grey: &Plane, sigma: f32, least: f32) -> Vec<Hole> {
    let (mut is_open, width) = (open_pixels(&grey.blurred(sigma), sigma.round() as usize, least), grey.width);
    let (mut holes, mut stack, mut ends) = (Vec::new(), Vec::new(), Vec::new());
    for start in 0..is_open.len() {
        if !is_open[start] {
            continue;
        }
        let mut area = 0;
        ends.clear();
        stack.push(start);
        // The border is closed, so no step leaves the picture.
        while let Some(at) = stack.pop() {
            if !is_open[at] {
                continue;
            }
            let (mut left, mut right) = (at, at + 1);
            while is_open[left - 1] {
                left -= 1;
            }
            while is_open[right] {
                right += 1;
            }
            is_open[left..right].fill(false);
            area += right - left;
            ends.extend([left, right].map(|end| point((end % width) as f32, (at / width) as f32 + 0.5)));
            for first in [left - width, left + width] {
                stack.extend(
                    (first..first + right - left).filter(|&at| is_open[at] && (at == first || !is_open[at - 1])),
                );
            }
        }
        if area as f32 > SMALLEST_SIDE * SMALLEST_SIDE / 2.0 {
            holes.extend(as_square(&ends, area as f32));
        }
    }
    holes.sort_by(|a, b| b.side().total_cmp(&a.side()));
    holes.truncate(MOST_HOLES);
    holes
}

/// Curvature, unlike a threshold, still finds a faint line where it meets a heavy one, and on either ground.
fn open_pixels(grey: &Plane, step: usize, least: f32) -> Vec<bool> {
    let mut is_open = vec![false; grey.values.len()];
    for y in step..grey.height.saturating_sub(step) {
        let [above, row, below] = [y - step, y, y + step].map(|y| &grey.values[y * grey.width..][..grey.width]);
        for x in step..grey.width.saturating_sub(step) {
            let (left, right) = (x - step, x + step);
            let across = row[left] + row[right] - 2.0 * row[x];
            let down = above[x] + below[x] - 2.0 * row[x];
            let twist = (above[left] + below[right] - above[right] - below[left]) / 2.0;
            let greatest = (across + down + ((across - down) * (across - down) + twist * twist).sqrt()) / 2.0;
            is_open[y * grey.width + x] = greatest < least;
        }
    }
    is_open
}

fn as_square(outline: &[Point], area: f32) -> Option<Hole> {
    let furthest = |by: &dyn Fn(Point) -> f32| outline.iter().copied().max_by(|&a, &b| by(a).total_cmp(&by(b)));
    let mean = outline.iter().fold(Point::default(), |sum, &at| sum + at) * (1.0 / outline.len() as f32);
    let a = furthest(&|at| (at - mean).length())?;
    let c = furthest(&|at| (at - a).length())?;
    let (b, d) = (furthest(&|at| (at - a).cross(c - a))?, furthest(&|at| (c - a).cross(at - a))?);
    let (mut across, mut down) = ((b - a + c - d) * 0.5, (d - a + c - b) * 0.5);
    let size = across.cross(down);
    let is_square = size > SMALLEST_SIDE * SMALLEST_SIDE
        && (0.35..1.3).contains(&(area / size))
        && (0.6..1.66).contains(&(across.length() / down.length()))
        && size > 0.85 * across.length() * down.length()
        && (a + c - b - d).length() < 0.3 * size.sqrt();
    for _ in 0..3 {
        if across.x < down.x.abs() {
            (across, down) = (down, across * -1.0);
        }
    }
    is_square.then_some(Hole { centre: (a + b + c + d) * 0.25, across, down })
}
