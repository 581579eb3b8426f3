//! Killer: what a cage's sum allows, what cages deny each other, and the rule of 45.

pub mod cages;
pub mod exclusion;
pub mod forty_five;

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;

use super::tally::CellSum;
use super::words::{self, figure, name, picture};
use super::{ClueBoard, cells_of};
use crate::board::{Area, Cell, CellSet, Narrow, Rules, Sum, Total as Cage};
use crate::step::phrases::{and, number};
use crate::step::{Frame, Premise, Role, Technique, Text, say};

/// What does not change as a puzzle is solved.
pub struct Layout {
    /// Those with a sum, the smallest first.
    cages: Vec<Cage>,
    /// The cells in which some digit rules a different one out of another cell.
    pub tied: Narrow,
    areas: OnceCell<Vec<Area>>,
    /// The open cells with which each technique last had no lone innie or outie. No removal can give it one.
    no_lone_cell: RefCell<BTreeMap<Technique, Narrow>>,
}

impl Layout {
    pub fn new(rules: &Rules) -> Self {
        let mut cages: Vec<Cage> = rules
            .clues()
            .filter_map(|(id, clue)| Some(Cage { id, cells: cells_of(clue), total: clue.cage_sum()? as i32 }))
            .collect();
        cages.sort_by_key(|cage| cage.cells.len());
        let is_tied =
            |cell: &Cell| rules.digits().iter().any(|digit| !rules.extra_clashes(cell.with(digit)).is_empty());
        let tied = Narrow::from_cells(rules.cells().filter(is_tied));
        Self { cages, tied, areas: OnceCell::new(), no_lone_cell: RefCell::default() }
    }
}

impl ClueBoard<'_> {
    /// The cages that have at least so many open cells.
    fn cages(&self, fewest: usize) -> impl Iterator<Item = &Cage> {
        self.layout.cages.iter().filter(move |cage| (cage.cells & self.open).len() >= fewest)
    }
}

impl Cage {
    /// Its open cells, and what is left for them.
    fn tally(&self, scene: &ClueBoard) -> CellSum {
        CellSum::adding(self.cells & scene.open, self.total - scene.placed_sum(self.cells))
    }

    fn premise(&self) -> Premise {
        Premise::Sum(Sum::of(self.id))
    }

    fn nudge(&self, scene: &ClueBoard) -> Frame {
        words::look_at(scene.rules.clue(self.id))
    }

    /// "The 15 cage at r1c1 already has a 4 and a 2."
    fn so_far(&self, scene: &ClueBoard) -> Frame {
        let (clue, count) = (scene.rules.clue(self.id), self.cells.len());
        let text = match self.cells.is_subset(scene.open) {
            true => say!("{} has {} {}.", name(clue), number(count), if count == 1 { "cell" } else { "cells" }),
            false => say!("{} already has {}.", name(clue), and(scene.placed(self.cells).map(crate::step::phrases::a))),
        };
        picture(clue, text)
    }

    /// "15 - 4 - 2 = 9", unless it is empty.
    fn remainder(&self, scene: &ClueBoard) -> Option<Text> {
        let (held, left) = (Text::join(scene.placed(self.cells), " - "), figure(self.tally(scene).total));
        (!held.is_empty()).then(|| say!("{} - {} = {}", figure(self.total), held, left))
    }

    /// What it holds, and what that leaves for its open cells.
    fn opening(&self, scene: &ClueBoard) -> Frame {
        let (mut frame, open) = (self.so_far(scene), words::cells(self.cells & scene.open, Role::Base));
        frame
            .text
            .push(self.remainder(scene).map(|left| say!(" That leaves {} for {}.", left, open)).unwrap_or_default());
        frame
    }
}
