//! Where nine rows and columns lie, and the course of their lines on a page that may be bent.

use std::array::from_fn;
use std::collections::HashMap;

use super::geometry::{LeastSquares, Perspective, Point, point};
use super::lattice::{self, Lattice, Place};
use super::picture::Picture;
use super::plane::{Plane, median, quantile};
use super::{SIZE, holes, unruled};

/// The grid is sought in a copy with at most about this many pixels.
const SEARCH_PIXELS: f32 = 1.1e6;
/// The blur and the least curvature of a line: for a screen, for print, and for blurred or grainy print.
const LINE_KINDS: [(f32, f32); 4] = [(0.7, 2.0), (1.6, 1.2), (2.5, 0.9), (1.2, 5.0)];
const NINE: i32 = SIZE as i32;

pub enum Found {
    Grid(Box<GridLines>),
    Other { rows: usize, columns: usize },
}

#[derive(Clone)]
pub struct GridLines {
    /// Where the lines cross, by row and then by column, in pixels.
    pub corners: [[Point; SIZE + 1]; SIZE + 1],
    /// Whether there are lines between the cells, and not only between the boxes.
    pub is_ruled: bool,
    /// Whether it is square to the picture, as on a screen.
    pub is_level: bool,
}

impl GridLines {
    fn new(view: &Perspective, is_ruled: bool) -> Self {
        let corners = from_fn(|row| from_fn(|column| view.apply(point(column as f32, row as f32))));
        Self { corners, is_ruled, is_level: false }
    }

    /// A quarter turn clockwise of what is seen through it.
    pub fn turned(&self) -> Self {
        Self { corners: from_fn(|row| from_fn(|column| self.corners[SIZE - column][row])), ..*self }
    }

    /// The pixel at a place measured in cells.
    #[inline]
    pub fn pixel(&self, x: f32, y: f32) -> Point {
        let (column, row) = ((x as u32 as usize).min(SIZE - 1), (y as u32 as usize).min(SIZE - 1));
        let along = |row: usize| self.corners[row][column].towards(self.corners[row][column + 1], x - column as f32);
        along(row).towards(along(row + 1), y - row as f32)
    }

    pub fn cell_side(&self) -> f32 {
        (self.corners[SIZE][SIZE] - self.corners[0][0]).length() / (SIZE as f32 * std::f32::consts::SQRT_2)
    }

    /// Makes the lines exactly straight and level if they nearly are, since shades and marks pull them about.
    fn levelled(self) -> Self {
        let lefts = with_even_frame(from_fn(|column| median(self.corners.map(|row| row[column].x))));
        let tops = with_even_frame(self.corners.map(|row| median(row.map(|corner| corner.y))));
        let corners = tops.map(|y| lefts.map(|x| point(x, y)));
        let moves = corners.as_flattened().iter().zip(self.corners.as_flattened()).map(|(&a, &b)| (a - b).length());
        if quantile(moves, 0.6) < 0.025 * self.cell_side() { Self { corners, is_level: true, ..self } } else { self }
    }
}

/// Where there is no frame, the edge of a keypad can be taken for it.
fn with_even_frame(mut lines: [f32; SIZE + 1]) -> [f32; SIZE + 1] {
    let step = (lines[SIZE - 1] - lines[1]) / (SIZE - 2) as f32;
    for (frame, expected) in [(0, lines[1] - step), (SIZE, lines[SIZE - 1] + step)] {
        if (lines[frame] - expected).abs() > 0.08 * step.abs() {
            lines[frame] = expected;
        }
    }
    lines
}

/// What may be a grid, likeliest first. The work is done only as far as they are asked for.
pub fn find(picture: &Picture) -> impl Iterator<Item = Found> {
    let factor = ((picture.width * picture.height) as f32 / SEARCH_PIXELS).sqrt().ceil() as usize;
    let sheet = Sheet { grey: picture.grey(factor), scale: factor as f32 };
    let (mut kinds, mut ruled, mut boxed) = (LINE_KINDS.into_iter(), Vec::new(), None);
    let mut level = [unruled::by_box_lines, unruled::by_digits].into_iter();
    std::iter::from_fn(move || {
        loop {
            if let Some(lattice) = ruled.pop() {
                match sheet.frame(&lattice) {
                    None => continue,
                    found => return found,
                }
            }
            let Some((sigma, least)) = kinds.next() else {
                let grid = level.find_map(|find| find(&sheet.grey)).map(|view| GridLines::new(&view, false));
                let grid = grid.or_else(|| Some(sheet.follow_lines(GridLines::new(&boxed.take()?, false))))?;
                return Some(sheet.found(grid));
            };
            let lattices = lattice::find(&holes::find(&sheet.grey, sigma, least));
            boxed = boxed.or_else(|| lattices.iter().find_map(as_boxes));
            ruled = lattices.into_iter().take(3).filter(|lattice| lattice.places.len() >= 8).rev().collect();
        }
    })
}

/// With no lines between the cells, the holes are the nine boxes.
fn as_boxes(lattice: &Lattice) -> Option<Perspective> {
    let ((left, top), (right, bottom)) = span(&lattice.places);
    let corner = |at: Point| (at * 9.0, lattice.view.apply(point(left as f32, top as f32) + at * 3.0));
    let corners = [point(0.0, 0.0), point(1.0, 0.0), point(0.0, 1.0), point(1.0, 1.0)];
    Perspective::fit(corners.into_iter().map(corner)).filter(|_| (right - left, bottom - top) == (3, 3))
}

/// The first column and row, and those past the last.
fn span(places: &[Place]) -> (Place, Place) {
    places.iter().fold(((i32::MAX, i32::MAX), (i32::MIN, i32::MIN)), |(low, high), &(column, row)| {
        ((low.0.min(column), low.1.min(row)), (high.0.max(column + 1), high.1.max(row + 1)))
    })
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Way {
    Across,
    Down,
}

impl Way {
    const BOTH: [Self; 2] = [Self::Across, Self::Down];

    /// From a column and a row to which line of this way and how far along it, or back.
    fn swap<T>(self, (a, b): (T, T)) -> (T, T) {
        if self == Self::Down { (a, b) } else { (b, a) }
    }
}

/// A cell's length of line.
#[derive(Clone, Copy, Default)]
struct LineStroke {
    /// In levels of grey.
    strength: f32,
    /// How far it lies from where it was sought, in cells.
    offset: f32,
}

struct Sheet {
    grey: Plane,
    /// The picture's pixels to one of these.
    scale: f32,
}

impl Sheet {
    /// The strongest line near a cell's side. It must run the whole way, which a digit's stroke does not.
    fn stroke(&self, pixel: impl Fn(f32, f32) -> Point) -> LineStroke {
        const STEP: f32 = 0.02;
        const REACH: usize = 12;
        const FLANK: usize = 5;
        const SAMPLES: usize = 2 * (REACH + FLANK) + 1;
        let middle = pixel(0.0, 0.5);
        if !(0.0..self.grey.width as f32).contains(&middle.x) || !(0.0..self.grey.height as f32).contains(&middle.y) {
            return LineStroke::default();
        }
        let aside = (pixel(0.5, 0.5) - pixel(-0.5, 0.5)) * STEP;
        let profiles: [[f32; SAMPLES]; 3] = [0.2, 0.5, 0.8].map(|along| {
            let starts = [-0.09, -0.03, 0.03, 0.09].map(|more| pixel(0.0, along + more));
            from_fn(|index| {
                let shift = aside * (index as f32 - (REACH + FLANK) as f32);
                starts.iter().map(|start| self.grey.sample(start.x + shift.x, start.y + shift.y)).sum::<f32>() / 4.0
            })
        });
        let strengths: [f32; 2 * REACH + 1] = from_fn(|index| {
            let [a, b, c] =
                profiles.each_ref().map(|row| (row[index] + row[index + 2 * FLANK]) / 2.0 - row[index + FLANK]);
            a.min(b).min(c).max(-a.max(b).max(c)).max(0.0)
        });
        let offset = |index: usize| (index as f32 - REACH as f32) * STEP;
        let appeal = |index: usize| strengths[index] / (1.0 + (offset(index) / 0.12).powi(2));
        let best = (0..strengths.len()).max_by(|&a, &b| appeal(a).total_cmp(&appeal(b))).unwrap_or(REACH);
        // A thick line has a flat top.
        let is_top = |index: &usize| strengths[*index] > 0.8 * strengths[best];
        let first = (0..best).rev().take_while(is_top).last().unwrap_or(best);
        let last = (best..strengths.len()).take_while(is_top).last().unwrap_or(best);
        LineStroke { strength: strengths[best], offset: (offset(first) + offset(last)) / 2.0 }
    }

    /// Chooses the nine rows and columns that are best ruled, since a keypad or another puzzle may join the lattice.
    fn frame(&self, lattice: &Lattice) -> Option<Found> {
        let (low, high) = span(&lattice.places);
        let starts = |low: i32, high: i32| low.min(high - NINE) - 1..=(low.max(high - NINE) + 1).min(low + 20);
        let mut known = HashMap::new();
        let mut strength = |way: Way, line: i32, step: i32| -> f32 {
            *known.entry((way, line, step)).or_insert_with(|| {
                let pixel = |aside, along| {
                    let (x, y) = way.swap((line as f32 + aside, step as f32 + along));
                    lattice.view.apply(point(x, y))
                };
                self.stroke(pixel).strength
            })
        };
        let sides = lattice.places.iter().take(100).flat_map(|&place| Way::BOTH.map(|way| (way, way.swap(place))));
        let usual = quantile(sides.map(|(way, (line, step))| strength(way, line, step)), 0.35).max(1.0);
        let presence = |strength: f32| (strength / usual * 2.5 - 0.25).clamp(0.0, 1.0);

        let mut best = (f32::MIN, (0, 0), 0.0);
        for start in starts(low.0, high.0).flat_map(|left| starts(low.1, high.1).map(move |top| (left, top))) {
            let (mut score, mut boxing) = (0.0, f32::MAX);
            for way in Way::BOTH {
                let (line, step) = way.swap(start);
                let lines: [[f32; SIZE]; SIZE + 1] =
                    from_fn(|a| from_fn(|b| strength(way, line + a as i32, step + b as i32)));
                let present = lines.map(|line| line.map(presence).iter().sum::<f32>());
                score += present.iter().sum::<f32>() - (present[0] + present[SIZE]) / 2.0;
                let weights = lines.map(|line| median(line).max(usual / 2.0).ln());
                let thin = [1, 2, 4, 5, 7, 8].map(|line| weights[line]).iter().sum::<f32>() / 6.0;
                let bolder = (weights[3].min(weights[6]) - thin).clamp(-0.7, 0.7);
                score += 10.0 * bolder;
                boxing = boxing.min(bolder);
            }
            if score > best.0 {
                best = (score, start, boxing);
            }
        }
        let (_, start, boxing) = best;

        // A row is there if the lines that run down cross it.
        let [columns, rows] = Way::BOTH.map(|way| {
            let (line, step) = way.swap(start);
            let (first, last) = (way.swap(low).0.max(line), way.swap(high).0.min(line + NINE));
            let mut is_there = |step: &i32| {
                let crossing: f32 = (first + 1..last).map(|line| presence(strength(way, line, *step))).sum();
                crossing > 0.5 * (last - first - 1) as f32
            };
            let inside = (step..step + NINE).filter(&mut is_there).count();
            let before = (step - 17..step).rev().take_while(&mut is_there).count();
            let after = (step + NINE..step + 26).take_while(&mut is_there).count();
            if inside == SIZE { inside + before + after } else { inside }
        });
        let is_larger = rows > SIZE && columns > SIZE && boxing < 0.15;
        if is_larger || rows.min(columns) < SIZE {
            let is_grid = rows.min(columns) >= 4 && lattice.places.len() * 3 >= rows * columns;
            return is_grid.then_some(Found::Other { rows, columns });
        }
        let origin = point(start.0 as f32, start.1 as f32);
        let corners = (0..16).map(|index| point((index % 4 * 3) as f32, (index / 4 * 3) as f32));
        let view = Perspective::fit(corners.map(|at| (at, lattice.view.apply(at + origin))))?;
        Some(self.found(self.follow_lines(GridLines::new(&view, true))))
    }

    fn found(&self, mut grid: GridLines) -> Found {
        grid.corners = grid.corners.map(|row| row.map(|corner| corner * self.scale));
        Found::Grid(Box::new(grid.levelled()))
    }

    fn follow_lines(&self, mut grid: GridLines) -> GridLines {
        for _ in 0..2 {
            let [down, right] = Way::BOTH.map(|way| self.shifts(&grid, way));
            let moved = |row: usize, column: usize| {
                grid.pixel(column as f32 + right[column][row], row as f32 + down[row][column])
            };
            grid.corners = from_fn(|row| from_fn(|column| moved(row, column)));
        }
        grid
    }

    /// How far each line of one way should move at each crossing.
    fn shifts(&self, grid: &GridLines, way: Way) -> [[f32; SIZE + 1]; SIZE + 1] {
        let strokes: [[LineStroke; SIZE]; SIZE + 1] = from_fn(|line| {
            from_fn(|step| {
                self.stroke(|aside, along| {
                    let (x, y) = way.swap((line as f32 + aside, step as f32 + along));
                    grid.pixel(x, y)
                })
            })
        });
        let curves: [_; SIZE + 1] = from_fn(|line| curve(&strokes[line]).filter(|_| grid.is_ruled || line % 3 == 0));
        // A line that is not drawn goes with the others. So does a frame that strays, being thick or doubled.
        let trend: [[f32; 2]; SIZE + 1] = from_fn(|crossing| {
            let mut fit = LeastSquares::default();
            for (line, curve) in curves.iter().enumerate() {
                if let Some(curve) = curve {
                    fit.add([1.0, line as f32], curve[crossing], if line % SIZE == 0 { 0.1 } else { 1.0 });
                }
            }
            fit.solve().unwrap_or_default()
        });
        from_fn(|line| {
            let expected = trend.map(|[first, slope]| first + slope * line as f32);
            curves[line].filter(|curve| (curve[4] - expected[4]).abs() < 0.15).unwrap_or(expected)
        })
    }
}

/// A parabola through most of a line's strokes, at each crossing.
fn curve(strokes: &[LineStroke; SIZE]) -> Option<[f32; SIZE + 1]> {
    let usual = median(strokes.map(|stroke| stroke.strength));
    if usual < 1.0 {
        return None;
    }
    let terms = |along: f32| [1.0, along / 4.5 - 1.0, (along / 4.5 - 1.0).powi(2)];
    let value = |parts: [f32; 3], along| terms(along).iter().zip(parts).map(|(term, part)| term * part).sum::<f32>();
    let mut parts = [median(strokes.map(|stroke| stroke.offset)), 0.0, 0.0];
    // Where most strokes agree, as on a screen, the rest are columns of marks.
    let scatter = median(strokes.map(|stroke| (stroke.offset - parts[0]).abs())).clamp(0.005, 0.025);
    for tolerance in [4.0, 3.0, 2.0].map(|times| times * scatter) {
        let mut fit = LeastSquares::default();
        for (step, stroke) in strokes.iter().enumerate() {
            let along = step as f32 + 0.5;
            let miss = (stroke.offset - value(parts, along)) / tolerance;
            fit.add(terms(along), stroke.offset, (stroke.strength / usual).min(1.0) / (1.0 + miss * miss).powi(2));
        }
        fit.prefer_zero(1, 0.05);
        fit.prefer_zero(2, 0.1);
        parts = fit.solve()?;
    }
    Some(from_fn(|crossing| value(parts, crossing as f32)))
}
