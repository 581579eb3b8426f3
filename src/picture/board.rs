//! Lays out a board: its shades, lines and clues, its digits and marks, and a step's picture on it.

use super::places::{Spot, centre, corner};
use super::{BoardView, DigitOrigin, Dye, Emphasis, Filter, Inks, Places, Rgb, Scene, clues, links, tints};
use crate::board::{Candidate, Cell, House, Look, Rules};
use crate::step::Role;

/// The margin that the numbers of rows and columns take.
const LABELS: f32 = 0.4;
const BOX_LINE: f32 = 0.045;
const CELL_LINE: f32 = 0.012;

#[derive(Clone, Copy)]
pub struct Manner<'a> {
    pub inks: &'a Inks,
    /// Number the rows and columns.
    pub has_labels: bool,
    /// Write 10 to 25 in place of letters.
    pub numbers: bool,
}

impl Manner<'_> {
    pub const PAPER: Manner<'static> = Manner { inks: &Inks::PAPER, has_labels: true, numbers: false };

    /// The margin before the board, and the whole side of its scene.
    pub fn extent(self, rules: &Rules) -> (f32, f32) {
        let outside = clues::margin(rules) + BOX_LINE;
        let labels = if self.has_labels { LABELS * (rules.size() as f32 / 9.0).sqrt() } else { 0.0 };
        (outside + labels, rules.size() as f32 + 2.0 * outside + labels)
    }
}

struct SceneBuilder<'a> {
    scene: Scene,
    emphasis: &'a Emphasis<'a>,
    rules: &'a Rules,
    inks: &'a Inks,
    numbers: bool,
    has_cages: bool,
    /// How far the marks fade that a frame or a filter leaves out.
    receding: f32,
}

pub fn scene(view: &BoardView, manner: Manner) -> (Scene, Places) {
    let (rules, inks, emphasis) = (&*view.rules, manner.inks, &Emphasis::new(view));
    let ((margin, side), places) = (manner.extent(rules), Places::new(emphasis));
    let scene = Scene::new((-margin, -margin), (side, side), inks.paper);
    let has_cages = !clues::cages(rules).is_empty();
    // They must still be read on top of a line.
    let receding = if rules.rough_drawings().iter().any(|it| matches!(it.look, Look::Line { .. })) { 0.2 } else { 0.4 };
    let mut painter = SceneBuilder { scene, emphasis, rules, inks, numbers: manner.numbers, has_cages, receding };
    rules.cells().zip(painter.tints()).for_each(|(cell, tint)| painter.shade(cell, tint));
    if !view.hidden {
        clues::under(rules, inks, &mut painter.scene);
    }
    painter.grid();
    if manner.has_labels {
        painter.labels(-(margin + clues::margin(rules) + BOX_LINE) / 2.0);
    }
    painter.outlines();
    if !view.hidden {
        clues::over(rules, inks, &mut painter.scene);
    }
    links::draw(emphasis, &places, inks, &mut painter.scene);
    rules.cells().for_each(|cell| painter.contents(cell, &places));
    (painter.scene, places)
}

impl SceneBuilder<'_> {
    fn is_jigsaw(&self) -> bool {
        self.rules.shape().is_jigsaw()
    }

    /// Of each cell's cage, or else of its region in a jigsaw. A hint needs plain paper.
    fn tints(&self) -> Vec<Option<Rgb>> {
        let (rules, cages) = (self.rules, clues::cages(self.rules));
        let group = |cell| match self.has_cages {
            true => cages.iter().position(|cage| cage.cells.contains(&cell)),
            false => self.is_jigsaw().then(|| rules.box_of(cell).index()),
        };
        let shades = self.inks.tints.filter(|_| self.emphasis.frame.is_none() && !self.emphasis.view.hidden);
        let groups = Vec::from_iter(rules.cells().map(|cell| shades.and_then(|_| group(cell))));
        tints(rules, &groups).into_iter().map(|tint| shades.zip(tint).map(|(all, at)| all[at % all.len()])).collect()
    }

    fn shade(&mut self, cell: Cell, tint: Option<Rgb>) {
        let (emphasis, inks) = (self.emphasis, self.inks);
        let (view, part) = (emphasis.view.cell(cell), emphasis.part(cell));
        let own = clues::shade(self.rules, cell, inks).filter(|_| !emphasis.view.hidden).or(tint);
        let house = |role| inks.house(Dye::of(role));
        let shades: Vec<Rgb> =
            if let Some(role) = part.role.filter(|_| view.value.is_none() || part.house.is_none() || self.has_cages) {
                vec![inks.cell(Dye::of(role)).mixed(house(role), 0.4)]
            } else if let Some(role) = part.house {
                vec![
                    part.crossing
                        .map_or(house(role), |other| inks.cell(Dye::of(role)).mixed(inks.cell(Dye::of(other)), 0.5)),
                ]
            } else if view.wrong || view.clash {
                vec![inks.cell(Dye::Red)]
            } else if emphasis.colours(cell).next().is_some() {
                emphasis.colours(cell).map(|colour| inks.cell(Dye::of_player(colour.into()))).collect()
            } else if part.selected {
                vec![inks.cell(Dye::Teal)]
            } else if emphasis.frame.is_none() && emphasis.cursor == Some(cell) {
                vec![inks.faded(inks.cursor, 0.3)]
            } else if emphasis.passes_filter(cell) {
                vec![inks.house(Dye::Green)]
            } else if view.value.is_some_and(|digit| emphasis.picks_out(digit)) {
                vec![inks.cell(if emphasis.same.is_some() { Dye::Yellow } else { Dye::Green })]
            } else {
                Vec::from_iter(part.peer.then(|| own.unwrap_or(inks.paper).mixed(inks.cursor, 0.25)).or(own))
            };
        let ((x, y), wide) = (corner(self.rules, cell), 1.0 / shades.len() as f32);
        for (stripe, colour) in shades.into_iter().enumerate() {
            self.scene.block((x + stripe as f32 * wide, y), (wide, 1.0), colour);
        }
    }

    fn grid(&mut self) {
        let (rules, side) = (self.rules, self.rules.size() as f32);
        for at in (1..rules.size()).map(|at| at as f32 - CELL_LINE / 2.0) {
            self.scene.block((at, 0.0), (CELL_LINE, side), self.inks.thin_line);
            self.scene.block((0.0, at), (side, CELL_LINE), self.inks.thin_line);
        }
        // A jigsaw's borders cannot be guessed.
        let width = if self.is_jigsaw() { 1.5 * BOX_LINE } else { BOX_LINE };
        for (line, is_upright) in (0..=rules.size()).flat_map(|line| [(line, true), (line, false)]) {
            let region = |line, along| {
                let cell = if is_upright { rules.cell_at(along, line) } else { rules.cell_at(line, along) };
                cell.map(|cell| rules.box_of(cell))
            };
            let borders = (0..rules.size()).filter(|&along| region(line.wrapping_sub(1), along) != region(line, along));
            for run in Vec::from_iter(borders).chunk_by(|a, b| a + 1 == *b) {
                let turned = |x, y| if is_upright { (x, y) } else { (y, x) };
                let start = turned(line as f32 - width / 2.0, run[0] as f32 - width / 2.0);
                self.scene.block(start, turned(width, run.len() as f32 + width), self.inks.line);
            }
        }
    }

    fn labels(&mut self, off: f32) {
        let (rules, inks, emphasis) = (self.rules, self.inks, self.emphasis);
        let size = 0.27 * (rules.size() as f32 / 9.0).sqrt();
        for index in 0..rules.size() {
            let along = index as f32 + 0.5;
            let row = (House::new(index), (index + 1).to_string(), (off, along));
            let column = (House::new(rules.size() + index), emphasis.view.notation.column(index), (along, off));
            for (house, name, at) in [row, column] {
                let has_cursor = emphasis.cursor.is_some_and(|cell| rules.cells_of(house).contains(&cell));
                let lit = emphasis.house_role(house).map(|role| inks.ink(Dye::of(role)));
                let lit = lit.or(has_cursor.then_some(inks.strong));
                self.scene.label(name, at, size, lit.unwrap_or(inks.faded(inks.mark, 0.3)), lit.is_some());
            }
        }
    }

    /// The selection and the cursor, which show under any shade.
    fn outlines(&mut self) {
        let (view, inks) = (self.emphasis.view, self.inks);
        let Some(cursor) = self.emphasis.cursor else { return };
        for &cell in &view.selection {
            self.scene.frame(corner(self.rules, cell), 1.0, 0.04, inks.ink(Dye::Teal));
        }
        let (x, y) = corner(self.rules, cursor);
        let colour = if view.pencil { inks.ink(Dye::Yellow) } else { inks.strong };
        self.scene.frame((x - 0.02, y - 0.02), 1.04, 0.065, colour);
    }

    fn contents(&mut self, cell: Cell, places: &Places) {
        let emphasis = self.emphasis;
        if let Some(digit) = emphasis.view.cell(cell).value {
            return self.value(cell.with(digit));
        }
        if emphasis.is_crossed_out(cell) {
            let (x, y) = centre(self.rules, cell);
            for slope in [0.16, -0.16] {
                self.scene.line([(x - 0.16, y - slope), (x + 0.16, y + slope)], 0.04, self.inks.ink(Dye::Grey));
            }
        }
        for digit in emphasis.marks(cell) {
            self.mark(cell.with(digit), places.mark(cell.with(digit)), false);
        }
        for (digit, spot) in places.corners(cell) {
            self.mark(cell.with(digit), spot, true);
        }
    }

    fn value(&mut self, candidate @ Candidate { cell, digit }: Candidate) {
        let (emphasis, inks, view) = (self.emphasis, self.inks, self.emphasis.view.cell(cell));
        let (at, role) = (centre(self.rules, cell), emphasis.value_role(candidate));
        let own = match view.kind {
            DigitOrigin::Given => inks.strong,
            DigitOrigin::Entry => inks.entry,
            DigitOrigin::WhatIf => inks.ink(Dye::Violet),
        };
        let colour = match role {
            Some(role) => {
                if emphasis.part(cell).role.is_none() || emphasis.part(cell).house.is_some() && !self.has_cages {
                    self.scene.disc(at, 0.4, inks.cell(Dye::of(role)));
                }
                inks.ink(Dye::of(role))
            }
            None if view.wrong || view.clash => inks.strong,
            None if emphasis.recedes(cell) => inks.faded(own, 0.3),
            None => own,
        };
        let name = digit.name(self.numbers);
        let size = if name.len() > 1 { 0.52 } else { 0.64 };
        self.scene.label(
            name,
            at,
            size,
            colour,
            role.is_some() || view.kind == DigitOrigin::Given && !emphasis.recedes(cell),
        );
        // Neither may rest on colour alone.
        let under = [(at.0 - 0.22, at.1 + 0.35), (at.0 + 0.22, at.1 + 0.35)];
        match view.kind {
            _ if view.wrong || view.clash => self.scene.line(under, 0.05, inks.ink(Dye::Red)),
            DigitOrigin::WhatIf => self.scene.dashes(under, 0.03, own, 0.06),
            _ => {}
        }
    }

    fn mark(&mut self, candidate @ Candidate { cell, digit }: Candidate, Spot { at, height }: Spot, is_corner: bool) {
        let (emphasis, inks, name) = (self.emphasis, self.inks, digit.name(self.numbers));
        let size = height * if name.len() > 1 { 0.72 } else { 0.95 };
        let (role, radius) = (emphasis.mark_role(candidate), height * 0.56);
        let painted = emphasis.mark_colour(candidate).map(|colour| Dye::of_player(colour.into()));
        if let Some(ink) = role.map(Dye::of).or(painted).map(|dye| inks.ink(dye)) {
            // What is only supposed is hollow, what is false is struck, and where the argument ends is ringed.
            let is_hollow = matches!(role, Some(Role::Assumed | Role::On | Role::Off));
            if matches!(role, Some(Role::Remove | Role::Off)) {
                let reach = radius * 1.05;
                self.scene.line([(at.0 - reach, at.1 + reach), (at.0 + reach, at.1 - reach)], height * 0.13, ink);
            }
            if matches!(role, Some(Role::Place | Role::Conflict | Role::Assumed)) {
                self.scene.ring(at, radius * 1.22, height * 0.07, ink);
            }
            self.scene.disc(at, radius, ink);
            if is_hollow {
                self.scene.disc(at, radius * 0.86, inks.paper);
            }
            return self.scene.label(name, at, size, if is_hollow { ink } else { inks.paper }, true);
        }
        let picked = match emphasis.filter {
            Filter::None => {
                emphasis.digit_role(digit).map(Dye::of).or((emphasis.same == Some(digit)).then_some(Dye::Yellow))
            }
            filter => (filter == Filter::Digit(digit) || filter == Filter::Pairs && emphasis.passes_filter(cell))
                .then_some(Dye::Green),
        };
        let own = if is_corner { inks.ink(Dye::Orange) } else { inks.mark };
        let recedes = emphasis.recedes(cell) || emphasis.filter != Filter::None && !emphasis.passes_filter(cell);
        if let Some(dye) = picked {
            self.scene.disc(at, radius, inks.cell(dye));
        }
        let colour = picked.map_or(inks.faded(own, if recedes { self.receding } else { 0.0 }), |dye| inks.ink(dye));
        self.scene.label(name, at, size, colour, is_corner || picked.is_some());
    }
}
