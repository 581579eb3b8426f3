//! Photographs a page: turned any way, tilted, bent, unevenly lit, blurred and grainy.

use std::f32::consts::TAU;

use super::uniform;
use crate::random::Random;
use crate::scan::geometry::{Perspective, Point, point};
use crate::scan::picture::Picture;

pub fn photograph(page: &Picture, random: &mut Random) -> Picture {
    let side = uniform(random, 600.0, 900.0);
    let (angle, reach) = (uniform(random, 0.0, TAU), uniform(random, 0.4, 0.46) * side);
    let half = point(page.width as f32, page.height as f32) * 0.5;
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, y): (f32, f32)| {
        let on_page = point(x * half.x, y * half.y);
        let turn = angle + on_page.y.atan2(on_page.x);
        let stray = point(uniform(random, -0.04, 0.04), uniform(random, -0.04, 0.04)) * side;
        (point(turn.cos(), turn.sin()) * reach + stray, on_page)
    });
    // In units of 100 pixels, so that the fit is free to tilt.
    let view = Perspective::fit(corners.into_iter().map(|(seen, on_page)| (seen * 0.01, on_page))).unwrap();
    let (bend, blur) = (uniform(random, -0.025, 0.025), uniform(random, 0.5, 1.4));
    let seen = Picture::from_fn(side as usize, side as usize, |x, y| {
        let Point { x, y } = view.apply(point(x as f32 - side / 2.0, y as f32 - side / 2.0) * 0.01);
        let is_on_page = x.abs() < half.x && y.abs() < half.y;
        if is_on_page { page.sample(point(x, y + bend * x * x / half.x) + half) } else { [150.0; 3] }
    });
    let grey = seen.grey(1).blurred(blur);
    let (light, grain) = (point(uniform(random, 0.0, side), uniform(random, 0.0, side)), uniform(random, 1.0, 7.0));
    Picture::from_fn(grey.width, grey.height, |x, y| {
        let lit = 0.9 - 0.45 * (point(x as f32, y as f32) - light).length() / side;
        let level = (grey.at(x, y) * 0.75 + 60.0) * lit + uniform(random, -grain, grain);
        [level, level * 0.97, level * 0.88]
    })
}
