//! Signs that a grid is not a classic: cages, lines, dots and irregular regions.

use super::digits::Page;
use super::geometry::{Point, point};
use super::picture::{Colour, contrast, distance, lightness, mix};
use super::plane::{median, quantile};
use super::tile::{Ink, SIDE, TILE, Tile};
use super::{SIZE, ScanError};

/// A variant's givens seldom make a proper classic, so where they do not, fainter signs count.
pub fn refuse(page: &Page, is_proper: bool) -> Result<(), ScanError> {
    // In a photograph, a difference counts in proportion to the print's own.
    let ground = median(page.tiles.iter().map(|tile| lightness(tile.ground)));
    let least = if page.is_photograph() { (0.25 * page.usual_strength() * (ground + 20.0)).max(10.0) } else { 14.0 };
    let view = View { page, is_proper, least: if is_proper { least } else { 0.65 * least } };
    if page.tiles.iter().map(|tile| dashed_sides(tile, least)).sum::<usize>() >= 10 || view.has_blurred_cages() {
        Err(ScanError::Cages)
    } else if page.is_ruled && view.has_irregular_regions() {
        Err(ScanError::Regions)
    } else if view.crossings() >= if is_proper { 3 } else { 2 } || view.has_diagonal() {
        Err(ScanError::Lines)
    } else {
        Ok(())
    }
}

/// A cage's outline is thin, and runs along a cell just inside its side. A row of marks is as long, but deep.
fn dashed_sides(tile: &Tile, least: f32) -> usize {
    let is_dashed = |side: usize| {
        let ink = |depth: usize, along: usize| {
            let depth = if side.is_multiple_of(2) { depth } else { TILE - 1 - depth };
            if side < 2 { tile.ink.at(along, depth) } else { tile.ink.at(depth, along) }
        };
        (3..TILE / 5).any(|depth| {
            let is_thin = |along| ink(depth, along) > least + 2.0 * ink(depth + 4, along).max(ink(depth + 6, along));
            let run: Vec<bool> = (TILE / 6..TILE - TILE / 6).map(is_thin).collect();
            let dashes = run.windows(2).filter(|pair| pair[0] != pair[1]).count();
            dashes >= 5 && run.chunks(run.len() / 4).all(|part| part.iter().filter(|&&is_ink| is_ink).count() >= 3)
        })
    };
    (0..4).filter(|&side| is_dashed(side)).count()
}

/// The side that two cells share.
#[derive(Clone, Copy)]
struct Border {
    middle: Point,
    /// From one cell towards the other.
    across: Point,
    is_of_box: bool,
}

fn borders() -> impl Iterator<Item = Border> {
    (1..SIZE).flat_map(|line| (0..SIZE).map(move |step| (line, step as f32 + 0.5))).flat_map(|(line, step)| {
        [(point(line as f32, step), point(1.0, 0.0)), (point(step, line as f32), point(0.0, 1.0))]
            .map(|(middle, across)| Border { middle, across, is_of_box: line % 3 == 0 })
    })
}

fn beside(way: Point) -> Point {
    point(-way.y, way.x)
}

struct View<'a> {
    page: &'a Page,
    is_proper: bool,
    /// The least difference of colour that is something drawn.
    least: f32,
}

impl View<'_> {
    /// At a place measured in cells.
    fn colour(&self, at: Point) -> Colour {
        self.page.picture.sample(at * SIDE)
    }

    /// In a photograph, the paper between two strokes is not itself a stroke.
    fn ink(&self, colour: Colour, ground: Colour) -> f32 {
        match self.page.way {
            Ink::Any => distance(colour, ground),
            Ink::Dark => -contrast(colour, ground).0,
            Ink::Light => contrast(colour, ground).0,
        }
    }

    /// A camera blurs dashes into a faint line, which runs beside some borders and not beside others.
    fn has_blurred_cages(&self) -> bool {
        let is_lined = |&(middle, inwards): &(Point, Point)| {
            (5..13).any(|depth| {
                [-0.3, -0.15, 0.0, 0.15].into_iter().all(|start: f32| {
                    let ridge = |step: u8| {
                        let on_border = middle + beside(inwards) * (start + f32::from(step) * 0.03);
                        let at = |more: i32| self.colour(on_border + inwards * ((depth + more) as f32 / SIDE));
                        self.ink(at(0), mix(at(-3), at(3), 0.5)).min(self.ink(at(0), at(6)) / 2.0)
                    };
                    (0..5).map(ridge).sum::<f32>() / 5.0 > 0.15 * self.least
                })
            })
        };
        let sides = || borders().flat_map(|border| [1.0, -1.0].map(|hand| (border.middle, border.across * hand)));
        let least = if self.is_proper { 48 } else { 16 };
        self.page.is_photograph() && (least..sides().count() * 9 / 10).contains(&sides().filter(is_lined).count())
    }

    /// Heavy borders inside boxes, and light ones between them.
    fn has_irregular_regions(&self) -> bool {
        let weight = |border: Border| {
            let at = |along: f32| {
                let colour = |step: i32| {
                    self.colour(border.middle + beside(border.across) * along + border.across * (step as f32 / SIDE))
                };
                let (before, after) = (colour(-9), colour(9));
                let ink = |step| distance(colour(step), before).min(distance(colour(step), after));
                let light = if self.page.way == Ink::Dark {
                    (lightness(before).max(lightness(after)) + 20.0) / 200.0
                } else {
                    1.0
                };
                (-6..=6).map(ink).sum::<f32>() / light
            };
            median([-0.3, -0.15, 0.0, 0.15, 0.3].map(at))
        };
        let weights: Vec<(f32, bool)> = borders().map(|border| (weight(border), border.is_of_box)).collect();
        let [light, heavy] = [0.35, 0.88].map(|share| quantile(weights.iter().map(|&(weight, _)| weight), share));
        let middle = (light + heavy) / 2.0;
        let misplaced = |is_of_box| {
            weights.iter().filter(|&&(weight, of_box)| of_box == is_of_box && (weight > middle) != of_box).count()
        };
        // Shadow makes lines heavy too, but by degrees.
        let unclear = weights.iter().filter(|&&(weight, _)| (weight - middle).abs() < (heavy - light) / 5.0).count();
        let is_distinct = if self.is_proper {
            heavy > 1.8 * light + 20.0 && unclear < 12
        } else {
            heavy > 1.4 * light + 20.0 && unclear < 20
        };
        is_distinct && misplaced(false) >= 8 && misplaced(true) >= 4
    }

    /// A diagonal is often too faint to tell at one corner, but it runs through all.
    fn has_diagonal(&self) -> bool {
        [(point(0.0, 0.0), point(1.0, 1.0)), (point(SIZE as f32, 0.0), point(-1.0, 1.0))].into_iter().any(
            |(start, way)| {
                let ridge = |along: f32| {
                    let at = |aside: f32| self.colour(start + way * along + beside(way) * aside);
                    self.ink(at(0.0), at(0.06)).min(self.ink(at(0.0), at(-0.06)))
                };
                let places =
                    (0..SIZE).flat_map(|cell| [0.18, 0.22, 0.26, 0.74, 0.78, 0.82].map(|part| cell as f32 + part));
                quantile(places.map(ridge), 0.3) > 0.25 * self.least
            },
        )
    }

    /// How many times something drawn passes from one cell to another, or sits between two.
    fn crossings(&self) -> usize {
        let straight =
            borders().filter(|border| self.is_crossed(border.middle, border.across, 0.3) || self.has_dot(border));
        let corners = (1..SIZE).flat_map(|row| (1..SIZE).map(move |column| point(column as f32, row as f32)));
        let slanted = corners.flat_map(|at| [point(0.707, 0.707), point(0.707, -0.707)].map(|way| (at, way)));
        straight.count() + slanted.filter(|&(at, way)| self.is_crossed_at_corner(at, way)).count()
    }

    /// Whether one colour runs through `at`, unlike what is `aside` of it on either hand.
    fn is_crossed(&self, at: Point, way: Point, aside: f32) -> bool {
        self.runs_through(at, way, [-0.2, -0.14, -0.09, -0.05, 0.05, 0.09, 0.14, 0.2].map(|along| (along, aside)))
    }

    fn is_crossed_at_corner(&self, at: Point, way: Point) -> bool {
        // The flanks must stay within the same cells.
        let steps = [-0.46, -0.41, -0.36, 0.36, 0.41, 0.46_f32].map(|along| (along, along.abs() - 0.17));
        self.runs_through(at, way, steps) && {
            let line = self.colour(at + way * 0.27);
            [-0.2, -0.14, -0.1, 0.1, 0.14, 0.2]
                .iter()
                .all(|&along| distance(self.colour(at + way * along), line) < 2.0 * self.least)
        }
    }

    fn runs_through<const N: usize>(&self, at: Point, way: Point, steps: [(f32, f32); N]) -> bool {
        [0.0, -0.025, 0.025].into_iter().any(|shift| {
            let at = at + beside(way) * shift;
            let stands_out = steps.map(|(along, aside)| {
                let flank = |hand: f32| self.colour(at + way * along + beside(way) * (aside * hand));
                let colour = self.colour(at + way * along);
                self.ink(colour, flank(1.0)).min(self.ink(colour, flank(-1.0)))
            });
            let (line, ground) =
                (self.colour(at + way * steps[1].0), self.colour(at + way * steps[1].0 + beside(way) * steps[1].1));
            let is_thin = [-0.06, 0.06].iter().all(|&hand| {
                distance(self.colour(at + way * steps[1].0 + beside(way) * hand), line) > distance(line, ground) / 2.0
            });
            // A solver's hint draws its chain in thin, bright arrows.
            let (light, tint) = contrast(line, ground);
            let is_hint = self.is_proper && is_thin && tint > 0.7 * light.abs();
            let usual = median(stands_out);
            usual > self.least && !is_hint && stands_out.iter().all(|&each| each > 0.4 * usual)
        })
    }

    /// A dot or a letter on the border: the border's middle is unlike its ends, and so is the space on both sides.
    fn has_dot(&self, border: &Border) -> bool {
        let at = |along: f32, across: f32| {
            self.colour(border.middle + beside(border.across) * along + border.across * across)
        };
        let change = |across: f32| {
            let (first, last) = (at(-0.3, across), at(0.3, across));
            let middle = [-0.1, -0.07, -0.035, 0.0, 0.035, 0.07, 0.1]
                .map(|along| distance(at(along, across), mix(first, last, 0.5)));
            quantile(middle, 1.0) - distance(first, last)
        };
        [-0.06, -0.03, 0.03, 0.06].into_iter().all(|across| change(across) > 2.5 * self.least)
            && change(0.0) > self.least
            && contrast(at(0.0, 0.06), at(0.3, 0.06)).1 < 60.0
    }
}
