//! A frame's links, as curves from mark to mark that keep off other marks where they can.

use super::places::centre;
use super::scene::{arrowhead, distance};
use super::{Dye, Emphasis, Inks, Places, Point, Scene};
use crate::step::{Role, Tracing};

/// How far the middle of a curve may lie off the straight line, in cells. The first that is clear is taken.
const BOWS: [f32; 9] = [0.0, 0.17, -0.17, 0.3, -0.3, 0.48, -0.48, 0.66, -0.66];
const STEPS: usize = 40;
pub const WIDTH: f32 = 0.04;
pub const DASH: f32 = 0.085;

/// Something that a curve should keep off: where it is, how near is too near, and how much that matters.
type Obstacle = (Point, f32, f32);

pub fn draw(emphasis: &Emphasis, places: &Places, inks: &Inks, scene: &mut Scene) {
    let Some(frame) = emphasis.frame.filter(|frame| !frame.links.is_empty() || !frame.diagonals.is_empty()) else {
        return;
    };
    for ends in &frame.diagonals {
        scene.line(ends.map(|end| places.mark(end).at), WIDTH, inks.ink(Dye::of(Role::Base)));
    }
    let (mut obstacles, side) = (obstacles(emphasis, places), emphasis.view.rules.size() as f32);
    let rules = &emphasis.view.rules;
    let region = |x: f32, y: f32| rules.cell_at(y as usize, x as usize).map(|cell| rules.box_of(cell));
    // A colouring has no direction.
    let is_colouring = frame.marks.iter().any(|(_, role)| (Role::ColourA..=Role::ColourD).contains(role));
    // Two marks of one cell are close enough without a line.
    for link in frame.links.iter().filter(|link| link.from.cell != link.to.cell) {
        let (from, to) = (places.mark(link.from), places.mark(link.to));
        let clear_of_ends = |point: &Point| [from, to].iter().all(|end| distance(end.at, *point) > end.height * 0.6);
        let curves = BOWS.map(|bow| (Vec::from_iter(curve(from.at, to.at, bow).filter(clear_of_ends)), bow));
        let in_reach = distance(from.at, to.at) + 1.0;
        let near: Vec<_> = obstacles
            .iter()
            .filter(|(at, ..)| {
                ![from.at, to.at].contains(at) && distance(*at, from.at) + distance(*at, to.at) < in_reach
            })
            .collect();
        let cost = |(points, bow): &(Vec<Point>, f32)| {
            let is_hit = |(at, room, _): &&&Obstacle| {
                points.iter().any(|point| (point.0 - at.0).powi(2) + (point.1 - at.1).powi(2) < room * room)
            };
            let is_off = points.iter().any(|&(x, y)| x.min(y) < 0.0 || x.max(y) > side) || points.len() < 2;
            // It would be lost in a box's line.
            let along =
                points.iter().filter(|&&(x, y)| region(x - 0.06, y - 0.06) != region(x + 0.06, y + 0.06)).count();
            let steepness = bow.abs() * (1.0 + 2.0 / distance(from.at, to.at).max(0.5));
            near.iter().filter(is_hit).map(|it| it.2).sum::<f32>()
                + steepness
                + 0.2 * along as f32
                + if is_off { 50.0 } else { 0.0 }
        };
        let best = curves.into_iter().map(|it| (cost(&it), it.0)).min_by(|a, b| a.0.total_cmp(&b.0));
        let Some((_, points)) = best.filter(|(_, points)| points.len() > 1) else { continue };
        obstacles.extend(points.iter().step_by(3).map(|&point| (point, 0.07, 0.4)));
        let colour = if frame.is_join(link) { inks.ink(Dye::Red) } else { inks.faded(inks.strong, 0.15) };
        if !is_colouring {
            scene.polygon(
                arrowhead(points[points.len().saturating_sub(3)], points[points.len() - 1], 0.17, 0.45),
                colour,
            );
        }
        if link.strong && frame.in_characters == Tracing::Told {
            scene.line(points.clone(), 2.4 * WIDTH, colour);
            scene.line(points, 0.9 * WIDTH, inks.paper);
        } else if link.strong {
            scene.line(points, WIDTH, colour)
        } else {
            scene.dashes(points, WIDTH * 0.8, colour, DASH)
        }
    }
}

fn obstacles(emphasis: &Emphasis, places: &Places) -> Vec<Obstacle> {
    let (rules, mut obstacles) = (&*emphasis.view.rules, Vec::new());
    for cell in rules.cells() {
        obstacles.extend(emphasis.view.cell(cell).value.map(|_| (centre(rules, cell), 0.27, 0.5)));
        obstacles.extend(emphasis.marks(cell).iter().map(|digit| {
            let (spot, is_lit) = (places.mark(cell.with(digit)), emphasis.mark_role(cell.with(digit)).is_some());
            if is_lit { (spot.at, spot.height * 0.8, 8.0) } else { (spot.at, spot.height * 0.5, 1.0) }
        }));
    }
    obstacles
}

/// Its points lie closer together towards the ends, where it is cut short of the marks.
fn curve(from: Point, to: Point, bow: f32) -> impl Iterator<Item = Point> {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let aside = bow / distance(from, to).max(f32::EPSILON);
    (0..=STEPS).map(move |step| {
        let even = step as f32 / STEPS as f32;
        let share = (even + even * even * (3.0 - 2.0 * even) * 2.0) / 3.0;
        // It leaves each end steeply, to clear the mark next door.
        let off = aside * (4.0 * share * (1.0 - share)).max(0.0).powf(0.65);
        (from.0 + across * share + down * off, from.1 + down * share - across * off)
    })
}
