//! Lays out the looks that a puzzle's rules have.

use super::places::{centre, corner};
use super::scene::{arrowhead, towards};
use super::{Dye, FIGURE_WIDTH, Inks, Point, Rgb, Scene, sketches};
use crate::board::look::{Badge, Dot, End, Figure, Stroke, Tint};
use crate::board::sketch::Form;
use crate::board::{Cell, Digit, Drawing, Look, Rule, Rules};

const SUM_SIZE: f32 = 0.25;
/// From a cell's side to its cage's outline.
const INSET: f32 = 0.075;
/// The radius of a ring round a digit.
const RING: f32 = 0.4;
const THIN: f32 = 0.035;

/// What labels outside the grid take of each side.
pub fn margin(rules: &Rules) -> f32 {
    sketches::margin(rules).max(if rules.has_margin() { 0.85 } else { 0.0 })
}

fn colour(tint: Tint, inks: &Inks) -> Rgb {
    let ink = |dye| inks.ink(dye);
    match tint {
        Tint::Grey => ink(Dye::Grey),
        Tint::Green => ink(Dye::Green),
        Tint::Purple => ink(Dye::Violet).mixed(ink(Dye::Pink), 0.3),
        Tint::Blue => ink(Dye::Blue),
        Tint::Red => ink(Dye::Red),
        Tint::Orange => ink(Dye::Orange),
        Tint::Peach => ink(Dye::Orange).mixed(ink(Dye::Pink), 0.45),
        Tint::Yellow => ink(Dye::Yellow).mixed(Rgb(0xffe000), 0.6),
        Tint::Teal => ink(Dye::Teal),
        Tint::Lavender => ink(Dye::Violet).mixed(ink(Dye::Blue), 0.35),
    }
}

/// The shade that the rules give the whole of a cell.
pub fn shade(rules: &Rules, cell: Cell, inks: &Inks) -> Option<Rgb> {
    let shades = rules.drawings().iter().filter(|it| it.cells.contains(&cell)).filter_map(|it| match it.look {
        Look::Shade(tint) | Look::Shape(Figure::Outward | Figure::Inward, tint) => {
            Some(inks.faded(colour(tint, inks), 0.8))
        }
        _ => None,
    });
    let drawn = rules.shape().unnamed().filter_map(|form| match *form {
        Form::Shade { cell: shaded, colour } if shaded == cell => Some(inks.faded(sketches::wash(colour, inks), 0.2)),
        _ => None,
    });
    shades.chain(drawn).reduce(|one, other| one.mixed(other, 0.5))
}

pub fn cages(rules: &Rules) -> Vec<&Drawing> {
    rules.drawings().iter().filter(|drawing| drawing.look == Look::Cage).collect()
}

/// Each cage's label, in the first of its cells that has none yet.
pub fn sums(rules: &Rules) -> Vec<(Cell, &str)> {
    let mut sums: Vec<(Cell, &str)> = Vec::new();
    for cage in cages(rules).into_iter().filter(|cage| !cage.label.is_empty()) {
        let free = cage.cells.iter().copied().filter(|&cell| sums.iter().all(|&(taken, _)| taken != cell));
        sums.extend(free.min().map(|cell| (cell, &*cage.label)));
    }
    sums
}

/// How far across its cell a sum reaches.
pub fn sum_end(sum: &str) -> f32 {
    label_end(sum).min(0.7)
}

fn label_end(label: &str) -> f32 {
    0.06 + label.chars().count() as f32 * FIGURE_WIDTH * SUM_SIZE * 1.1
}

/// What lies under the board's lines: shapes and lines.
pub fn under(rules: &Rules, inks: &Inks, scene: &mut Scene) {
    sketches::under(rules, inks, scene);
    for drawing in rules.drawings() {
        let points: Vec<_> = drawing.cells.iter().map(|&cell| centre(rules, cell)).collect();
        match drawing.look {
            Look::Shape(figure, tint) => {
                let (pale, rim) = (inks.faded(colour(tint, inks), 0.72), inks.faded(colour(tint, inks), 0.35));
                for &at @ (x, y) in &points {
                    match figure {
                        Figure::Square => scene.block((x - 0.37, y - 0.37), (0.74, 0.74), pale),
                        // Smaller than a bulb, and with a rim.
                        Figure::Circle => {
                            [(0.36, rim), (0.34, pale)].into_iter().for_each(|it| scene.disc(at, it.0, it.1))
                        }
                        Figure::Outward | Figure::Inward => chevrons(rules, at, drawing.look, rim, scene),
                    }
                }
            }
            Look::Line { colour: tint, stroke, start, end } => {
                line(points, colour(tint, inks), stroke, [start, end], inks, scene)
            }
            _ => {}
        }
    }
}

fn chevrons(rules: &Rules, at @ (x, y): Point, look: Look, ink: Rgb, scene: &mut Scene) {
    let alike = || rules.drawings().iter().filter(|it| it.look == look).flat_map(|it| &it.cells);
    let is_open = |next: &Point| {
        [next.0, next.1].iter().all(|at| (0.0..rules.size() as f32).contains(at))
            && alike().all(|&it| centre(rules, it) != *next)
    };
    for next in [(x - 1.0, y), (x + 1.0, y), (x, y - 1.0), (x, y + 1.0)].into_iter().filter(is_open) {
        let (back, tip) = if matches!(look, Look::Shape(Figure::Outward, _)) { (at, 0.46) } else { (next, 0.37) };
        scene.line(arrowhead(back, towards(at, next, tip), 0.09, 1.3), THIN, ink);
    }
}

fn line(mut points: Vec<Point>, colour: Rgb, stroke: Stroke, ends: [End; 2], inks: &Inks, scene: &mut Scene) {
    let shade = |share| inks.faded(colour, share);
    let layers: &[(f32, Rgb)] = match stroke {
        Stroke::Pill => &[(2.0 * RING + THIN, shade(0.3)), (2.0 * RING - THIN, inks.paper)],
        Stroke::Broad => &[(0.28, shade(0.68))],
        Stroke::Hollow => &[(0.25, shade(0.4)), (0.16, shade(0.82))],
        Stroke::Solid => &[(0.15, shade(0.62))],
        Stroke::Thin => &[(THIN, shade(0.3))],
        Stroke::Hair => &[(0.025, shade(0.55))],
    };
    let ink = layers[0].1;
    for end in ends {
        let (at @ (x, y), next) = (points[0], *points.get(1).unwrap_or(&points[0]));
        match end {
            End::Bulb => scene.disc(at, 0.39, ink),
            End::Circle => scene.ring(at, RING, THIN, shade(0.3)),
            End::Diamond => scene.line(
                [(x - 0.46, y), (x, y - 0.46), (x + 0.46, y), (x, y + 0.46), (x - 0.46, y)],
                THIN,
                shade(0.2),
            ),
            End::Arrowhead => scene.line(arrowhead(next, towards(at, next, -0.2), 0.14, 1.0), THIN, ink),
            _ => {}
        }
        match end {
            End::Circle | End::Diamond | End::Rim => points[0] = towards(at, next, RING),
            End::Arrowhead => points.insert(0, towards(at, next, -0.2)),
            End::Corner => points.insert(0, towards(at, next, -std::f32::consts::FRAC_1_SQRT_2)),
            End::Plain | End::Bulb => {}
        }
        points.reverse();
    }
    let touch = |a: &Point, b: &Point| (a.0 - b.0).abs().max((a.1 - b.1).abs()) < 1.1;
    for &(width, ink) in layers {
        for run in points.chunk_by(touch) {
            if let [only] = *run { scene.disc(only, width / 2.0, ink) } else { scene.line(run, width, ink) }
        }
    }
    // Where it leaps it is thin and dashed, lest it seem to hold the cells between.
    points.windows(2).filter(|pair| !touch(&pair[0], &pair[1])).for_each(|pair| scene.dashes(pair, THIN, ink, 0.07));
}

/// What lies over the board's lines: cages, dots and labels.
pub fn over(rules: &Rules, inks: &Inks, scene: &mut Scene) {
    let (cages, sums) = (cages(rules), sums(rules));
    for (index, cage) in cages.iter().enumerate() {
        let overlaps = |other: &&&Drawing| other.cells.iter().any(|cell| cage.cells.contains(cell));
        let depth = cages[..index].iter().filter(overlaps).count().min(2);
        let drawn = rules.shape().unnamed().find_map(|form| match form {
            Form::Cage { cells, colour, .. } if colour.tint() != Tint::Grey && cage.is_on(cells) => Some(*colour),
            _ => None,
        });
        let ink = drawn.map_or(inks.faded(inks.strong, 0.38), |colour| sketches::ink(colour, inks));
        for side in outline(rules, cage, INSET + 0.04 * depth as f32, &sums) {
            scene.dashes(side, 0.016, ink, 0.06);
        }
    }
    for &(cell, sum) in &sums {
        let (x, y) = corner(rules, cell);
        scene.label(sum, (x + (0.06 + label_end(sum)) / 2.0, y + 0.165), SUM_SIZE, inks.sum, true);
    }
    for drawing @ Drawing { look, cells, label } in rules.drawings() {
        // A line's number stands on its first step.
        let cells = if matches!(look, Look::Line { .. }) { &cells[..cells.len().min(2)] } else { cells };
        let sum =
            cells.iter().map(|&cell| centre(rules, cell)).fold((0.0, 0.0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
        let at = (sum.0 / cells.len() as f32, sum.1 / cells.len() as f32);
        let (white, black) = if inks.is_dark() { (inks.strong, inks.paper) } else { (inks.paper, inks.strong) };
        let radius = if label.is_empty() { 0.115 } else { 0.16 };
        let (radius, rim, fill, size, ink) = match *look {
            Look::Side(Dot::White) => (radius, inks.strong, white, 0.22, black),
            Look::Side(Dot::Black) => (radius, inks.strong, black, 0.22, white),
            Look::Side(Dot::Bare) => (0.14, inks.paper, inks.paper, 0.3, inks.sum),
            Look::Line { colour: tint, .. } if !label.is_empty() => {
                (radius, colour(tint, inks), inks.paper, 0.22, inks.strong)
            }
            Look::Corner => (0.28, inks.strong, inks.paper, 0.21, inks.strong),
            Look::Outside(badge) => {
                outside(drawing, badge, rules.size(), inks, scene);
                continue;
            }
            _ => continue,
        };
        scene.disc(at, radius, rim);
        scene.disc(at, radius - 0.025, fill);
        // A corner's digits go two to a line.
        let letters: Vec<char> = label.chars().filter(|letter| !letter.is_whitespace()).collect();
        let lines = letters.chunks(2);
        let top = at.1 - (lines.len() as f32 - 1.0) * size / 2.0;
        for (index, line) in lines.enumerate() {
            scene.label(String::from_iter(line), (at.0, top + index as f32 * size), size, ink, true);
        }
    }
    sketches::over(rules, inks, scene);
}

fn outside(drawing: &Drawing, badge: Badge, size: usize, inks: &Inks, scene: &mut Scene) {
    let Some(place) = drawing.outside(size) else { return };
    let at @ (x, y) = (place.column as f32 + 0.5, place.row as f32 + 0.5);
    let first = (x + place.across as f32, y + place.down as f32);
    match badge {
        Badge::Plain => {}
        Badge::Circle => scene.ring(at, 0.34, 0.025, inks.mark),
        Badge::Square => scene.frame((x - 0.32, y - 0.32), 0.64, 0.025, inks.mark),
        Badge::Arrow => {
            let tip = towards(at, first, 0.62);
            scene.line([towards(at, first, 0.34), tip], THIN, inks.mark);
            scene.polygon(arrowhead(at, tip, 0.15, 0.5), inks.mark);
        }
    }
    scene.label(&drawing.label, at, 0.38, inks.sum, true);
}

/// A dashed line inside each straight stretch of a cage's edge. Those that would start at a sum start after it.
fn outline(rules: &Rules, cage: &Drawing, inset: f32, sums: &[(Cell, &str)]) -> Vec<[Point; 2]> {
    let cells: Vec<_> =
        cage.cells.iter().map(|&cell| (rules.column_of(cell) as i32, rules.row_of(cell) as i32)).collect();
    let mut pieces = Vec::new();
    for (&cell, &(x, y)) in cage.cells.iter().zip(&cells) {
        let sum = sums.iter().find(|&&(other, _)| other == cell).map(|&(_, total)| total);
        for (out, along) in [((0, -1), (1, 0)), ((0, 1), (1, 0)), ((-1, 0), (0, 1)), ((1, 0), (0, 1))] {
            let holds =
                |on: i32, off: i32| cells.contains(&(x + along.0 * on + out.0 * off, y + along.1 * on + out.1 * off));
            let is_edge = |on: i32| holds(on, 0) && !holds(on, 1);
            if !is_edge(0) || is_edge(-1) {
                continue;
            }
            let length = (1..).take_while(|&on| is_edge(on)).count() as i32 + 1;
            // It stops short of an outer corner, and goes past an inner one.
            let past = |on: i32| if holds(on, 0) { inset } else { -inset };
            let start = match (sum, out) {
                (Some(total), (0, -1)) => 0.03 + sum_end(total),
                (Some(_), (-1, 0)) => 0.3,
                _ => -past(-1),
            };
            let at = |on: f32| {
                let place = |cell: i32, along: i32, out: i32| {
                    cell as f32 + 0.5 + along as f32 * (on - 0.5) + out as f32 * (0.5 - inset)
                };
                (place(x, along.0, out.0), place(y, along.1, out.1))
            };
            pieces.push([at(start), at(length as f32 + past(length))]);
        }
    }
    pieces
}

/// A sentence for each rule that someone without the program would not know.
pub fn notes(rules: &Rules) -> Vec<String> {
    let shape = rules.shape();
    let letters = (shape.size > 9).then(|| format!("Use 1-9 and A-{}.", Digit::from_index(shape.size - 1)));
    let look = |rule: Rule| shape.clues.iter().find(|clue| clue.rule == rule).and_then(|clue| shape.look_of(clue));
    let note = |rule: Rule| match look(rule).and_then(Look::name) {
        Some(line) => format!("{line}: {}", rule.sentence),
        None => rule.sentence.to_owned(),
    };
    letters.into_iter().chain(shape.rules_in_use().into_iter().map(note)).collect()
}
