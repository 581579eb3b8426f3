//! Finds the clearest way for a line between two marks.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::raster::{Point, RasterLayer};

const HEADINGS: [Point; 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
/// How far a line may stray from the rectangle between its ends.
const LEEWAY: Point = (3, 2);
const BEND: u32 = 5;

/// What a line would meet at a place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ground {
    Plain(RasterLayer),
    /// A mark of the pattern or the edge of the board, where the line would seem to stop.
    Barred,
}

#[derive(Clone, Copy)]
pub(super) enum Course<'a> {
    /// Few bends. Running across a row costs more outside these.
    Lanes(&'a dyn Fn(i32) -> bool),
    /// As near to a slanting line as steps can be.
    Stairs,
}

/// Every point of the cheapest way, from the first end to the last.
pub(super) fn route([from, to]: [Point; 2], ground: impl Fn(Point) -> Ground, course: Course) -> Vec<Point> {
    // How far a point is from the straight line, in halves of a row, squared.
    let stray = |(x, y): Point| {
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        let off = 4 * ((x - from.0) * down - (y - from.1) * across);
        (off * off / (across * across + 4 * down * down).max(1)).unsigned_abs()
    };
    let (left, top) = (from.0.min(to.0) - LEEWAY.0, from.1.min(to.1) - LEEWAY.1);
    let (width, height) = (from.0.max(to.0) + LEEWAY.0 + 1 - left, from.1.max(to.1) + LEEWAY.1 + 1 - top);
    let index = |(x, y): Point, heading: usize| {
        let is_near = (0..width).contains(&(x - left)) && (0..height).contains(&(y - top));
        is_near.then(|| ((y - top) * width + x - left) as usize * HEADINGS.len() + heading)
    };
    // A line that brushes past a digit seems to join it.
    let brushes = |(x, y): Point| {
        let is_digit = |it| matches!(ground(it), Ground::Barred | Ground::Plain(RasterLayer::Ink));
        [(x - 1, y), (x + 1, y)].into_iter().any(|it| it != from && it != to && is_digit(it))
    };
    let enter = |point: Point, is_across: bool| match ground(point) {
        _ if point == to => 0,
        Ground::Barred => 120,
        Ground::Plain(RasterLayer::Ink) if matches!(course, Course::Stairs) => 60,
        Ground::Plain(RasterLayer::Ink) => 14,
        Ground::Plain(RasterLayer::Link) => 10,
        Ground::Plain(RasterLayer::Line) => 2,
        // A line that overshoots its end and hooks back looks like a frame round something.
        Ground::Plain(RasterLayer::Blank) if from.1 != to.1 && (point.1 - from.1) * (point.1 - to.1) > 0 => 4,
        Ground::Plain(RasterLayer::Blank) if is_across && let Course::Lanes(lanes) = course => {
            1 + u32::from(!lanes(point.1))
        }
        // Two upright lines side by side look like one.
        _ if [-1, 1].iter().any(|side| ground((point.0 + side, point.1)) == Ground::Plain(RasterLayer::Link)) => 4,
        Ground::Plain(RasterLayer::Blank) => 1,
    };
    // A bend that is hidden loses the reader.
    let bend = |point| match ground(point) {
        Ground::Plain(RasterLayer::Blank) if matches!(course, Course::Stairs) => u32::from(brushes(point)),
        Ground::Plain(RasterLayer::Blank) => BEND + if brushes(point) { BEND } else { 0 },
        Ground::Plain(RasterLayer::Line) => 2 * BEND,
        _ => 4 * BEND,
    };
    let mut came_from = vec![None; (width * height) as usize * HEADINGS.len()];
    let mut open = BinaryHeap::from_iter((0..HEADINGS.len()).map(|heading| Reverse((0, from, heading, heading))));
    while let Some(Reverse((cost, point, heading, before))) = open.pop() {
        let Some(at) = index(point, heading).filter(|&at| came_from[at].is_none()) else { continue };
        came_from[at] = Some(before);
        if point == to {
            let back = |&(point, heading): &(Point, usize)| {
                let before = came_from[index(point, heading).filter(|_| point != from)?]?;
                Some(((point.0 - HEADINGS[heading].0, point.1 - HEADINGS[heading].1), before))
            };
            let mut way = Vec::from_iter(std::iter::successors(Some((to, heading)), back).map(|it| it.0));
            way.reverse();
            return way;
        }
        // It never turns right round.
        for (next, step) in HEADINGS.into_iter().enumerate().filter(|it| it.0 != heading ^ 1) {
            let onto = (point.0 + step.0, point.1 + step.1);
            if index(onto, next).is_some_and(|at| came_from[at].is_none()) {
                let turn = if next == heading { 0 } else { bend(point) };
                // It would seem to be more of a line that meets the same mark from the other side.
                let opposite = [(point == from, point, -1), (onto == to, onto, 1)].map(|(is_end, (x, y), by)| {
                    is_end && ground((x + by * step.0, y + by * step.1)) == Ground::Plain(RasterLayer::Link)
                });
                let turn = turn + if opposite.contains(&true) { 3 * BEND } else { 0 };
                let turn = turn + if matches!(course, Course::Stairs) { stray(onto) } else { 0 };
                open.push(Reverse((cost + turn + enter(onto, step.1 == 0), onto, next, heading)));
            }
        }
    }
    Vec::new()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_hops_over_a_lit_mark_and_strikes_out_no_digit() {
        let ground = |point| match point {
            (10, 1) => Ground::Barred,
            (5 | 15, 0) => Ground::Plain(RasterLayer::Ink),
            _ => Ground::Plain(RasterLayer::Blank),
        };
        let way = route([(0, 1), (20, 1)], ground, Course::Lanes(&|y| y < 2));
        assert_eq!((way[0], way[way.len() - 1]), ((0, 1), (20, 1)));
        assert!(way.windows(2).all(|step| step[0].0.abs_diff(step[1].0) + step[0].1.abs_diff(step[1].1) == 1));
        assert!(way.iter().all(|&point| ground(point) == Ground::Plain(RasterLayer::Blank)), "{way:?}");
    }

    #[test]
    fn a_line_does_not_overshoot_its_end_to_keep_to_a_lane() {
        let ground = |point| match point {
            (2, 1 | 12) => Ground::Barred,
            _ => Ground::Plain(RasterLayer::Blank),
        };
        let way = route([(3, 12), (0, 1)], ground, Course::Lanes(&|y| y < 2));
        assert!(way.iter().all(|point| point.1 >= 1), "{way:?}");
    }

    #[test]
    fn a_line_does_not_meet_a_mark_straight_across_from_another() {
        let ground = |point| match point {
            (2, 0) => Ground::Barred,
            (4.., 6) => Ground::Plain(RasterLayer::Link),
            _ => Ground::Plain(RasterLayer::Blank),
        };
        let way = route([(1, 0), (3, 6)], ground, Course::Lanes(&|y| y == 6));
        assert_eq!(way[way.len() - 2], (3, 5), "{way:?}");
    }

    #[test]
    fn stairs_keep_within_a_row_of_the_straight_line() {
        let way = route([(0, 0), (12, 4)], |_| Ground::Plain(RasterLayer::Blank), Course::Stairs);
        assert_eq!(way.len(), 17, "{way:?}");
        assert!(way.iter().all(|&(x, y)| (x - 3 * y).abs() <= 3), "{way:?}");
    }

    #[test]
    fn a_line_with_nothing_in_its_way_is_straight() {
        let way = route([(3, 6), (3, 2)], |_| Ground::Plain(RasterLayer::Blank), Course::Lanes(&|_| true));
        assert_eq!(way, [(3, 6), (3, 5), (3, 4), (3, 3), (3, 2)]);
    }
}
