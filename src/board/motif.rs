//! What a setter's sketches look like. A line with a disc at one end is one motif, with one of the looks that rules have.

use super::look::{Badge, Dot, End, Figure, Outside, Stroke, Tint};
use super::sketch::{CELL, Form, Paint, Patch, Sketch, Spot};
use super::{Cell, Drawing, Look};

/// How far a thing may be from a cell's middle, side or corner, and still be on it.
const NEAR: i32 = 20;

#[derive(Clone, Debug)]
pub struct Motif {
    pub drawing: Drawing,
    pub colour: Paint,
    /// The cells of the pill that an arrow starts from.
    pub pill: Vec<Cell>,
    /// Its sketches, by their places in the list.
    pub parts: Vec<usize>,
}

/// Some sketches are in none, such as a word in a cell or a line along the cells' sides.
pub fn motifs(sketches: &[Sketch], size: usize) -> Vec<Motif> {
    let mut finder = Finder { sketches, size, found: Vec::new(), is_taken: vec![false; sketches.len()] };
    // Arrows have first claim on circles, and words go with whatever they are written on.
    let turn = |&index: &usize| match &sketches[index].form {
        Form::Line { has_head, .. } => usize::from(!has_head),
        Form::Text { .. } => 3,
        _ => 2,
    };
    let mut order = Vec::from_iter(0..sketches.len());
    order.sort_by_key(turn);
    for index in order {
        if let Some(motif) = (!finder.is_taken[index]).then(|| finder.motif(index)).flatten() {
            motif.parts.iter().for_each(|&part| finder.is_taken[part] = true);
            finder.found.push(motif);
        }
    }
    finder.join_branches();
    finder.found
}

struct Finder<'a> {
    sketches: &'a [Sketch],
    size: usize,
    found: Vec<Motif>,
    is_taken: Vec<bool>,
}

impl Motif {
    fn new(look: Look, cells: Vec<Cell>, colour: Paint, part: usize) -> Self {
        Self { drawing: Drawing::new(look, cells), colour, pill: Vec::new(), parts: vec![part] }
    }

    pub fn ends(&self) -> Option<(End, End)> {
        self.drawing.look.ends()
    }

    /// The nearest that characters can come to it.
    pub(super) fn roughly(&self) -> Vec<Drawing> {
        let ring = |tint, cells: &[Cell]| Drawing::new(Look::line(tint, Stroke::Pill), cells.iter().copied());
        let Drawing { look, cells, label } = &self.drawing;
        match *look {
            // Our own shapes carry the letters of their rules.
            Look::Shape(Figure::Circle, tint) => cells.iter().map(|&cell| ring(tint, &[cell])).collect(),
            Look::Shape(_, tint) => vec![Drawing::new(Look::Shade(tint), cells.iter().copied())],
            Look::Cage => Vec::new(),
            Look::Side(_) | Look::Corner | Look::Outside(_) if !is_narrow(label) || self.is_coloured_dot() => {
                Vec::new()
            }
            _ if self.pill.is_empty() => vec![self.drawing.clone()],
            _ => vec![ring(Tint::Grey, &self.pill), self.drawing.clone()],
        }
    }

    /// Whether characters show it as one of our looks, and need not draw its parts.
    pub fn has_a_look(&self) -> bool {
        self.drawing.look == Look::Cage || !self.roughly().is_empty()
    }

    fn is_coloured_dot(&self) -> bool {
        let Drawing { look, label, .. } = &self.drawing;
        label.is_empty() && (*look == Look::Corner || self.colour.tint() != Tint::Grey)
    }
}

impl Finder<'_> {
    fn motif(&self, index: usize) -> Option<Motif> {
        match self.sketches[index].form {
            Form::Line { ref points, width, colour, has_head } => self.line(index, points, width, colour, has_head),
            Form::Patch(patch) if patch.is_large() && patch.centre.cell(self.size).is_some() => {
                let (cells, colour) = (self.cells_under(&patch), patch.solid().or(patch.rim)?);
                let look = match patch.is_round {
                    true => Look::Shape(Figure::Circle, colour.tint()),
                    false if cells.len() == 1 => Look::Shape(Figure::Square, colour.tint()),
                    false => Look::Shade(colour.tint()),
                };
                match cells.is_empty() || colour.is_white() {
                    true => self.mark(index, patch.centre, Some(patch)),
                    false => Some(Motif::new(look, cells, colour, index)),
                }
            }
            Form::Patch(patch) => self.mark(index, patch.centre, Some(patch)),
            Form::Text { centre, .. } => self.mark(index, centre, None),
            Form::Cage { ref cells, ref label, colour } => {
                let mut cage = Motif::new(Look::Cage, cells.clone(), colour, index);
                cage.drawing.label.clone_from(label);
                Some(cage)
            }
            Form::Shade { cell, colour } => Some(Motif::new(Look::Shade(colour.tint()), vec![cell], colour, index)),
        }
    }

    fn cells_under(&self, patch: &Patch) -> Vec<Cell> {
        let (across, down) = patch.reach();
        let is_under = |&cell: &Cell| {
            let Spot { x, y } = Spot::middle_of(cell, self.size);
            (x - patch.centre.x).abs() + NEAR < across && (y - patch.centre.y).abs() + NEAR < down
        };
        (0..self.size * self.size).map(Cell::new).filter(is_under).collect()
    }

    /// The cells whose middles a line passes. Its ends may stop short, at a circle's rim.
    fn cells_along(&self, points: &[Spot]) -> Option<Vec<Cell>> {
        let (&first, &last) = (points.first()?, points.last()?);
        let way = points.windows(2).flat_map(|pair| pair[0].way_to(pair[1], NEAR / 2));
        let passed = [first].into_iter().chain(way.filter(|at| at.off_middle() <= NEAR)).chain([last]);
        let mut cells: Vec<Cell> = passed.map(|at| at.cell(self.size)).collect::<Option<_>>()?;
        cells.dedup();
        let ends_in_cells = first.off_middle().max(last.off_middle()) < CELL / 2 - 2;
        (cells.len() > 1 && ends_in_cells).then_some(cells)
    }

    /// The large patch round the digit of this cell.
    fn patch_at(&self, cell: Cell, wanted: impl Fn(usize, &Patch) -> bool) -> Option<(usize, Patch)> {
        let middle = Spot::middle_of(cell, self.size);
        self.sketches.iter().enumerate().find_map(|(index, sketch)| {
            let Form::Patch(patch) = sketch.form else { return None };
            let is_close = patch.is_large() && patch.centre.gap(middle) <= patch.width.max(patch.height) / 2;
            (is_close && wanted(index, &patch) && self.cells_under(&patch).contains(&cell)).then_some((index, patch))
        })
    }

    fn line(&self, index: usize, points: &[Spot], width: i32, colour: Paint, has_head: bool) -> Option<Motif> {
        let mut cells = self.cells_along(points).filter(|_| !colour.is_white())?;
        let (first, last, tint) = (cells[0], cells[cells.len() - 1], colour.tint());
        let is_single = |patch: &Patch| patch.width.max(patch.height) <= CELL;
        let is_bulb = |_, it: &Patch| it.is_round && is_single(it) && it.solid().is_some_and(|it| it.tint() == tint);
        let is_free = |part: usize| {
            !self.is_taken[part]
                || self.found.iter().any(|it| it.parts.contains(&part) && it.ends().is_some_and(|it| it.0 == it.1))
        };
        let is_ring = |part, it: &Patch| is_single(it) && (it.is_round || it.angle % 90 != 0) && is_free(part);
        let (mut parts, mut pill) = (vec![index], Vec::new());
        let (stroke, start, end) = if has_head {
            let circle = self.patch_at(first, |_, patch| patch.is_round);
            parts.extend(circle.map(|(part, _)| part));
            pill = circle.map(|(_, patch)| self.cells_under(&patch)).filter(|it| it.len() > 1).unwrap_or_default();
            let start = circle.map_or(End::Plain, |_| if pill.is_empty() { End::Circle } else { End::Rim });
            (Stroke::Thin, start, End::Arrowhead)
        } else {
            match [first, last].map(|cell| (self.patch_at(cell, is_bulb), self.patch_at(cell, is_ring))) {
                [(Some((bulb, _)), _), (None, _)] | [(None, _), (Some((bulb, _)), _)] if width >= 10 => {
                    if self.patch_at(first, is_bulb).is_none() {
                        cells.reverse();
                    }
                    parts.push(bulb);
                    (Stroke::Broad, End::Bulb, End::Plain)
                }
                [(_, Some((one, patch))), (_, Some((other, _)))] if one != other => {
                    parts.extend([one, other]);
                    let end = if patch.is_round { End::Circle } else { End::Diamond };
                    (Stroke::Thin, end, end)
                }
                _ => (Stroke::Solid, End::Plain, End::Plain),
            }
        };
        Some(Motif { pill, parts, ..Motif::new(Look::Line { colour: tint, stroke, start, end }, cells, colour, index) })
    }

    /// A line that forks from another of its colour starts where that one does.
    fn join_branches(&mut self) {
        for index in 0..self.found.len() {
            let branch = &self.found[index];
            let Some((End::Plain, end)) = branch.ends() else { continue };
            let joined = self.found.iter().find_map(|trunk| {
                let ends = trunk.ends().filter(|_| trunk.colour == branch.colour)?;
                let fork = trunk.drawing.cells.iter().position(|&cell| cell == branch.drawing.cells[0])?;
                let cells = [&trunk.drawing.cells[..fork], &branch.drawing.cells].concat();
                let is_trunk = ends.0 != End::Plain && ends.1 == end && cells.len() <= self.size * self.size;
                let parts = branch.parts.clone();
                is_trunk.then(|| Motif { drawing: Drawing::new(trunk.drawing.look, cells), parts, ..trunk.clone() })
            });
            if let Some(joined) = joined {
                self.found[index] = joined;
            }
        }
    }

    /// A dot or some words: on a side, on a corner, or outside the grid.
    fn mark(&self, index: usize, at: Spot, patch: Option<Patch>) -> Option<Motif> {
        let size = self.size;
        let snap = |at: i32| (at + CELL / 4).div_euclid(CELL / 2) * CELL / 2;
        let site = Spot { x: snap(at.x), y: snap(at.y) };
        let (mut parts, mut label) = (vec![index], String::new());
        for (part, sketch) in self.sketches.iter().enumerate().filter(|&(part, _)| !self.is_taken[part]) {
            match &sketch.form {
                Form::Text { centre, text, .. } if centre.gap(at) <= NEAR => label += &text.replace([' ', ','], ""),
                Form::Patch(other) if other.centre == at && !other.is_large() => {}
                _ => continue,
            }
            parts.push(part);
        }
        let seen = patch.filter(|it| it.solid().is_some() || it.rim.is_some_and(|rim| !rim.is_white()));
        let around =
            [(-1, -1), (1, -1), (-1, 1), (1, 1)].map(|(x, y)| Spot { x: site.x + x, y: site.y + y }.cell(size));
        let mut cells = Vec::from_iter(around.into_iter().flatten());
        cells.sort_unstable();
        cells.dedup();
        let look = match cells.len() {
            _ if seen.is_none() && label.is_empty() => return None,
            _ if at.cell(size).is_none() && !label.is_empty() => {
                let (look, outside) = self.outside(at, seen, &mut parts);
                cells = outside.cells(size);
                Outside::before(&cells, size).filter(|&found| found == outside).map(|_| look)?
            }
            _ if around.contains(&None) || at.gap(site) > NEAR => return None,
            2 => Look::Side(seen.map_or(Dot::Bare, |it| it.solid().map_or(Dot::White, |_| Dot::Black))),
            4 => Look::Corner,
            _ => return None,
        };
        let colour = seen.and_then(|patch| patch.solid()).unwrap_or(Paint::WHITE);
        Some(Motif { drawing: Drawing { look, cells, label }, colour, pill: Vec::new(), parts })
    }

    /// A label off the board looks straight in, unless a little arrow beside it points along a diagonal.
    fn outside(&self, at: Spot, patch: Option<Patch>, parts: &mut Vec<usize>) -> (Look, Outside) {
        let (row, column) = (at.square().0 as isize, at.square().1 as isize);
        let pointer = self.sketches.iter().enumerate().find_map(|(part, sketch)| {
            let Form::Line { points, has_head: true, .. } = &sketch.form else { return None };
            let (from, to) = (points.first()?, points.last()?);
            let way = ((to.y - from.y).signum() as isize, (to.x - from.x).signum() as isize);
            (from.square() == at.square() && way.0 * way.1 != 0 && !self.is_taken[part]).then_some((part, way))
        });
        parts.extend(pointer.map(|(part, _)| part));
        let (down, across) = pointer.map_or(Outside::inward(row, column, self.size), |(_, way)| way);
        let badge = match patch {
            _ if down * across != 0 => Badge::Arrow,
            Some(patch) if patch.is_round => Badge::Circle,
            Some(_) => Badge::Square,
            None => Badge::Plain,
        };
        (Look::Outside(badge), Outside { row, column, down, across })
    }
}

fn is_narrow(label: &str) -> bool {
    label.len() <= 4 && label.is_ascii()
}
