//! Lays out what the setter drew, in their own colours as far as the digits can still be read.

use super::scene::arrowhead;
use super::{Inks, Point, Rgb, Scene};
use crate::board::Rules;
use crate::board::look::Tint;
use crate::board::sketch::{CELL, Form, Paint, Patch, Spot};

const RIM: f32 = 0.025;
/// The most that what lies behind digits may differ from the paper, in lightness.
const BEHIND_DIGITS: f32 = 0.27;

fn long(length: i32) -> f32 {
    length as f32 / CELL as f32
}

fn point(spot: Spot) -> Point {
    (long(spot.x), long(spot.y))
}

fn lightness(colour: Rgb) -> f32 {
    colour.levels().iter().zip([0.3, 0.59, 0.11]).map(|(&level, share)| f32::from(level) * share / 255.0).sum()
}

/// For thin lines and words. The setter's paper was white, so on ours a grey lies as far from the paper as it did there.
pub fn ink(paint: Paint, inks: &Inks) -> Rgb {
    match paint.tint() {
        _ if paint.is_white() => inks.paper,
        Tint::Grey => inks.faded(inks.strong, lightness(Rgb(paint.0))),
        _ if inks.is_dark() => Rgb(paint.0).mixed(inks.strong, 0.25),
        _ => Rgb(paint.0),
    }
}

/// For what digits are written on.
pub fn wash(paint: Paint, inks: &Inks) -> Rgb {
    let colour = if paint.tint() == Tint::Grey { ink(paint, inks) } else { Rgb(paint.0) };
    let contrast = (lightness(colour) - lightness(inks.paper)).abs().max(f32::EPSILON);
    inks.faded(colour, (1.0 - BEHIND_DIGITS / contrast).max(if paint.tint() == Tint::Grey { 0.0 } else { 0.25 }))
}

/// What they take of each side, beyond the board.
pub fn margin(rules: &Rules) -> f32 {
    let overhang = rules.shape().unnamed().map(|form| form.overhang(rules.size())).max().unwrap_or(0);
    if overhang > 0 { long(overhang) + RIM } else { 0.0 }
}

/// What lies under the board's lines.
pub fn under(rules: &Rules, inks: &Inks, scene: &mut Scene) {
    for form in rules.shape().unnamed() {
        match *form {
            Form::Line { ref points, width, colour, has_head } => {
                let points = Vec::from_iter(points.iter().copied().map(point));
                let colour = if width > 6 { wash(colour, inks) } else { inks.faded(ink(colour, inks), 0.15) };
                if let ([.., back, tip], true) = (&points[..], has_head) {
                    scene.line(arrowhead(*back, *tip, 0.13, 0.9), long(width), colour);
                }
                scene.line(points, long(width), colour);
            }
            Form::Patch(it) if it.is_large() => patch(&it, it.fill.map(|fill| wash(fill, inks)), inks, scene),
            _ => {}
        }
    }
}

/// Dots and words, which lie over the board's lines and its clues.
pub fn over(rules: &Rules, inks: &Inks, scene: &mut Scene) {
    let forms = || rules.shape().unnamed();
    let has_words = |at| forms().any(|form| matches!(form, Form::Text { centre, .. } if *centre == at));
    for form in forms() {
        match *form {
            Form::Patch(it) if it.is_large() => {}
            Form::Patch(it) if it.centre.off_middle() < 25 && it.centre.cell(rules.size()).is_some() => {
                patch(&it, it.fill.map(|fill| wash(fill, inks)), inks, scene)
            }
            // A white dot stays white on dark paper, and a black one black.
            Form::Patch(it @ Patch { fill: Some(fill), rim, .. })
                if inks.is_dark()
                    && (fill.is_black() || fill.is_white() && rim.is_some_and(|rim| !rim.is_white()))
                    && !has_words(it.centre) =>
            {
                let fill = if fill.is_black() { inks.paper } else { inks.strong };
                patch(&Patch { rim: Some(Paint::BLACK), ..it }, Some(fill), inks, scene)
            }
            Form::Patch(it) => patch(&it, it.fill.map(|fill| ink(fill, inks)), inks, scene),
            _ => {}
        }
    }
    for form in forms() {
        if let Form::Text { centre, text, height, colour } = form {
            scene.label(text, point(*centre), long(*height), ink(*colour, inks), true);
        }
    }
}

fn patch(patch: &Patch, fill: Option<Rgb>, inks: &Inks, scene: &mut Scene) {
    let ((x, y), (sin, cos)) = (point(patch.centre), (patch.angle as f32).to_radians().sin_cos());
    let radius = if patch.is_round { long(patch.width.min(patch.height)) / 2.0 } else { 0.0 };
    let (across, down) = (long(patch.width) / 2.0 - radius, long(patch.height) / 2.0 - radius);
    let mut outline = Vec::new();
    for (quarter, (right, below)) in [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)].into_iter().enumerate() {
        for step in 0..=if patch.is_round { 10 } else { 0 } {
            let turn = (quarter as f32 + step as f32 / 10.0) * std::f32::consts::FRAC_PI_2;
            let (own_x, own_y) = (right * across + radius * turn.cos(), below * down + radius * turn.sin());
            outline.push((x + own_x * cos - own_y * sin, y + own_x * sin + own_y * cos));
        }
    }
    outline.push(outline[0]);
    fill.into_iter().for_each(|fill| scene.polygon(outline.clone(), fill));
    if let Some(rim) = patch.rim {
        let colour = fill.filter(|_| patch.fill == Some(rim) && !rim.is_black()).unwrap_or(ink(rim, inks));
        scene.line(outline, RIM, colour);
    }
}
