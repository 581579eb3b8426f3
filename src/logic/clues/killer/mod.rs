//! Killer: what a cage's sum allows, what cages deny each other, and the rule of 45.

pub mod cages;
pub mod exclusion;
pub mod forty_five;

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;

use super::tally::Tally;
use super::words::{self, addition, agreeing, figure, name, picture};
use super::{Scene, cells_of, value};
use crate::board::{Cell, CellSet, ClueId, ClueKind, Narrow, Rules, Sum};
use crate::step::phrases::number;
use crate::step::{Frame, Premise, Role, Technique, say};

/// What does not change as a puzzle is solved.
pub struct Layout {
    /// Those with a sum, the smallest first.
    cages: Vec<Cage>,
    /// The cells in which some digit rules a different one out of another cell.
    pub tied: Narrow,
    areas: OnceCell<Vec<forty_five::Area>>,
    /// The open cells with which each technique last had no lone innie or outie. No removal can give it one.
    no_lone_cell: RefCell<BTreeMap<Technique, Narrow>>,
}

#[derive(Clone, Copy)]
struct Cage {
    id: ClueId,
    cells: Narrow,
    total: i32,
}

impl Layout {
    pub fn new(rules: &Rules) -> Self {
        let with_sums = rules.clues().filter(|(_, clue)| clue.kind == ClueKind::Cage);
        let mut cages: Vec<Cage> = with_sums
            .filter_map(|(id, clue)| Some(Cage { id, cells: cells_of(clue), total: clue.total? as i32 }))
            .collect();
        cages.sort_by_key(|cage| cage.cells.len());
        let is_tied =
            |cell: &Cell| rules.digits().iter().any(|digit| !rules.extra_clashes(cell.with(digit)).is_empty());
        let tied = Narrow::from_cells(rules.cells().filter(is_tied));
        Self { cages, tied, areas: OnceCell::new(), no_lone_cell: RefCell::default() }
    }
}

impl Scene<'_> {
    /// The cages that have at least so many open cells.
    fn cages(&self, fewest: usize) -> impl Iterator<Item = &Cage> {
        self.layout.cages.iter().filter(move |cage| (cage.cells & self.open).len() >= fewest)
    }
}

impl Cage {
    /// Its open cells, and what is left for them.
    fn tally(&self, scene: &Scene) -> Tally {
        Tally::adding(self.cells & scene.open, self.total - scene.placed_sum(self.cells))
    }

    fn premise(&self) -> Premise {
        Premise::Sum(Sum::of(self.id))
    }

    fn nudge(&self, scene: &Scene) -> Frame {
        words::look_at(scene.rules.clue(self.id))
    }

    /// "The 15 cage at r1c1 holds 4 already, so r1c2 and r1c3 make 15 - 4 = 11."
    fn opening(&self, scene: &Scene) -> Frame {
        let (clue, Tally { plus: open, total: left, .. }) = (scene.rules.clue(self.id), self.tally(scene));
        let text = if open == self.cells {
            say!("{} has {} {}.", name(clue), number(open.len()), agreeing(open, "cell", "cells"))
        } else {
            let rest = say!("{} - {} = {}", figure(self.total), figure(self.total - left), figure(left));
            let held = addition(scene.placed(self.cells).map(value));
            say!("{} holds {} already, which leaves {} for {}.", name(clue), held, rest, words::cells(open, Role::Base))
        };
        picture(clue, text)
    }
}
