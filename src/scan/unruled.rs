//! Level grids with no lines between their cells, found by the lines between their boxes or by their digits alone.

use super::SIZE;
use super::geometry::{LeastSquares, Perspective, Point, point};
use super::glyph::Bounds;
use super::plane::Plane;

/// In pixels: nine cells that could be read.
const SHORTEST_LINE: usize = 130;
/// Bounds the work on a page of text or stripes.
const MOST: usize = 300;

/// A long straight line.
#[derive(Clone, Copy)]
struct Line {
    place: f32,
    middle: f32,
    length: f32,
}

/// The four lines between the boxes, each pair of which lies about the middle of the other.
pub fn by_box_lines(grey: &Plane) -> Option<Perspective> {
    let across = pairs(&lines(grey.height, grey.width, |y, x| grey.at(x, y)));
    let down = pairs(&lines(grey.width, grey.height, |x, y| grey.at(x, y)));
    let is_near = |a: f32, b: f32, pair: &Line| (a - b).abs() < 0.04 * pair.length;
    let crossings = across.iter().flat_map(|a| down.iter().map(move |b| (a, b)));
    let (a, b) = crossings
        .filter(|(a, b)| {
            is_near(a.place, b.middle, a) && is_near(a.middle, b.place, a) && is_near(a.length, b.length, a)
        })
        .max_by(|a, b| a.0.length.total_cmp(&b.0.length))?;
    let corner = point(b.place - b.length / 2.0, a.place - a.length / 2.0);
    Some(Perspective::flat(corner, point(b.length / SIZE as f32, 0.0), point(0.0, a.length / SIZE as f32)))
}

/// The long ridges in `count` rows or columns. A line may have a gap at each cell.
fn lines(count: usize, length: usize, grey: impl Fn(usize, usize) -> f32) -> Vec<Line> {
    const FLANK: usize = 4;
    let mut lines: Vec<(Line, f32)> = Vec::new();
    for place in FLANK..count.saturating_sub(FLANK) {
        let is_ridge = |&along: &usize| {
            let [before, after] = [place - FLANK, place + FLANK].map(|flank| grey(place, along) - grey(flank, along));
            before.min(after) > 8.0 || before.max(after) < -8.0
        };
        let ridge: Vec<usize> = (0..length).filter(is_ridge).collect();
        for run in ridge.chunk_by(|a, b| b - a < length / 40 + 4) {
            let (first, end) = (run[0], run[run.len() - 1] + 1);
            if end - first < SHORTEST_LINE || run.len() * 4 < (end - first) * 3 {
                continue;
            }
            let line =
                Line { place: place as f32 + 0.5, middle: (first + end) as f32 / 2.0, length: (end - first) as f32 };
            // A thick line is met in several rows.
            let is_same = |(other, _): &&mut (Line, f32)| {
                line.place - other.place < 5.0 && (line.middle - other.middle).abs() < 0.1 * line.length
            };
            match lines.iter_mut().rev().take(MOST).find(is_same) {
                Some((other, rows)) => {
                    *rows += 1.0;
                    other.place += (line.place - other.place) / *rows;
                }
                None => lines.push((line, 1.0)),
            }
        }
    }
    lines.into_iter().map(|(line, _)| line).take(MOST).collect()
}

/// Two lines that are a third of their length apart, as one line midway that is three times as long as the gap.
fn pairs(lines: &[Line]) -> Vec<Line> {
    let pair = |a: &Line, b: &Line| {
        let length = 3.0 * (b.place - a.place);
        let fits = |line: &Line| (0.88..1.1).contains(&(line.length / length));
        let is_pair = fits(a) && fits(b) && (a.middle - b.middle).abs() < 0.05 * length;
        is_pair.then_some(Line { place: (a.place + b.place) / 2.0, middle: (a.middle + b.middle) / 2.0, length })
    };
    lines.iter().flat_map(|a| lines.iter().filter_map(move |b| pair(a, b))).take(MOST).collect()
}

/// Shapes of one height that fill exactly nine evenly spaced rows and columns.
pub fn by_digits(grey: &Plane) -> Option<Perspective> {
    let shapes = shapes(grey);
    let mut heights: Vec<usize> = shapes.iter().map(|shape| shape.bottom - shape.top).collect();
    heights.dedup();
    heights.into_iter().find_map(|height| {
        let height = height as f32;
        let is_alike = |shape: &&Bounds| (0.85..=1.0).contains(&(shape.height() / height));
        let mut centres: Vec<Point> =
            shapes.iter().filter(is_alike).map(|shape| point(shape.centre().0, shape.centre().1)).collect();
        // A keypad has a whole row of digits, and text has more.
        let all = centres.clone();
        centres.retain(|at| all.iter().filter(|other| (other.y - at.y).abs() < 0.3 * height).count() < SIZE);
        let (left, across) = nine_steps(centres.iter().map(|at| at.x).collect(), height)?;
        let (top, down) = nine_steps(centres.iter().map(|at| at.y).collect(), height)?;
        let view = Perspective::flat(point(left, top), point(across, 0.0), point(0.0, down));
        (0.9..1.1).contains(&(across / down)).then_some(view)
    })
}

/// Where the first of nine cells starts, and their step. It is none if there could be a cell before or after them.
fn nine_steps(mut places: Vec<f32>, height: f32) -> Option<(f32, f32)> {
    places.sort_by(f32::total_cmp);
    let rows = places.chunk_by(|a, b| b - a < 0.25 * height).map(|row| row.iter().sum::<f32>() / row.len() as f32);
    let rows: Vec<f32> = rows.collect();
    let ends = rows.iter().flat_map(|&first| rows.iter().map(move |&last| (first, (last - first) / 8.0)));
    ends.filter(|&(_, step)| (1.15..3.6).contains(&(step / height))).find_map(|(first, step)| {
        let row = |index: i32| rows.iter().find(|&&row| (row - first - step * index as f32).abs() < 0.1 * step);
        let found: Vec<(i32, f32)> = (0..SIZE as i32).filter_map(|index| Some((index, *row(index)?))).collect();
        let mut fit = LeastSquares::default();
        found.iter().for_each(|&(index, place)| fit.add([1.0, index as f32 + 0.5], place, 1.0));
        let is_whole = found.len() >= SIZE - 1 && row(-1).or(row(SIZE as i32)).is_none();
        fit.solve().filter(|_| is_whole).map(|[start, step]| (start, step))
    })
}

/// The bounds of sharp-edged things shaped like a digit, tallest first.
fn shapes(grey: &Plane) -> Vec<Bounds> {
    let (width, values) = (grey.width, &grey.values);
    let mut is_edge = vec![false; values.len()];
    for (x, y) in (Bounds { left: 1, top: 1, right: width - 1, bottom: grey.height - 1 }).pixels() {
        let at = y * width + x;
        is_edge[at] = (values[at + 1] - values[at - 1]).abs() + (values[at + width] - values[at - width]).abs() > 70.0;
    }
    let mut shapes = Vec::new();
    for start in 0..values.len() {
        if !std::mem::take(&mut is_edge[start]) {
            continue;
        }
        let mut stack = vec![start];
        let pixels = std::iter::from_fn(|| {
            let at = stack.pop()?;
            let beside = [at - 1, at + 1, at - width, at + width];
            stack.extend(beside.into_iter().filter(|&next| std::mem::take(&mut is_edge[next])));
            Some((at % width, at / width))
        });
        shapes.extend(
            Bounds::around(pixels).filter(|shape| shape.height() >= 10.0 && shape.width() < 0.95 * shape.height()),
        );
    }
    shapes.sort_by(|a, b| b.height().total_cmp(&a.height()));
    shapes.truncate(MOST);
    shapes
}
