//! A few open cells with a known total: what that removes, and the arithmetic that shows it.

use std::iter::repeat;

use super::filling::Filling;
use super::misfit::Reckoning;
use super::sets::{Group, in_all, in_any};
use super::words::{self, combinations, each_has, ending, figure, narrowing, removed_digits, sentences};
use super::{ClueBoard, Each, MOST_CELLS, each, value};
use crate::board::{Cell, CellSet, Digits, Equation, Narrow, Rules};
use crate::logic::effects::Effects;
use crate::step::phrases::{a, and, number, or};
use crate::step::{Frame, Phrase, Text, say};

/// The digits of `plus`, less those of `minus`, make `total`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CellSum {
    pub plus: Narrow,
    pub minus: Narrow,
    pub total: i32,
}

/// How a total is put to use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Method {
    /// The digits all differ, and one that is in no combination goes.
    Combinations,
    /// A candidate goes if the other cells cannot make the rest of the total.
    Fit,
    /// The digits all differ, and one that is in every combination leaves the cells that see all its places.
    Pointing,
}

/// Up to this many combinations, all are listed before any is ruled out.
const FEW: usize = 4;
/// Up to this many cells that all differ, their digits are also held against the other rules.
const MOST_CROSS_CHECKED: usize = 4;

impl CellSum {
    pub fn adding(cells: Narrow, total: i32) -> Self {
        Self { plus: cells, minus: Narrow::EMPTY, total }
    }

    /// `None` if a cell counts more than once, or there are too many to search.
    pub fn of(sum: &Equation) -> Option<Self> {
        let side = |weight| Narrow::from_cells(sum.terms.iter().filter(|term| term.1 == weight).map(|term| term.0));
        let tally = Self { plus: side(1), minus: side(-1), total: sum.total };
        (tally.cells().len() == sum.terms.len() && sum.terms.len() <= MOST_CELLS).then(|| tally.upright())
    }

    /// The same with its sides changed over, if it has nothing to add or its total is negative.
    #[must_use]
    pub fn upright(self) -> Self {
        let turns = self.plus.is_empty() || !self.minus.is_empty() && self.total < 0;
        if turns { self.negated() } else { self }
    }

    #[must_use]
    pub fn negated(self) -> Self {
        Self { plus: self.minus, minus: self.plus, total: -self.total }
    }

    pub fn cells(self) -> Narrow {
        self.plus | self.minus
    }

    pub fn is_like_a_cage(self, scene: &ClueBoard) -> bool {
        self.minus.is_empty() && scene.all_differ(self.plus)
    }

    pub fn filling<'a>(self, scene: &'a ClueBoard<'a>) -> Filling<'a> {
        Filling::of(scene, self.cells()).making(self.plus, self.total)
    }

    /// The digits that each cell has in some way to make the total from these. `None` if there is no way.
    pub fn support(self, rules: &Rules, digits: impl Iterator<Item = Digits>) -> Option<Each> {
        Filling::new(rules, self.cells(), each(digits)).making(self.plus, self.total).quick_support()
    }

    /// Places the digit of its one cell.
    pub fn placement(self, scene: &ClueBoard) -> Effects {
        let Self { total, plus, .. } = self.upright();
        let fitting = |cell: Cell| Some(cell.with(scene.candidates(cell).iter().find(|&it| value(it) == total)?));
        plus.single().and_then(fitting).map(Effects::placing).unwrap_or_default()
    }

    /// Nothing where the total cannot be made at all: a board with a mistake in it is not for these steps to empty.
    pub fn effects(self, scene: &ClueBoard, method: Method) -> Effects {
        let (cells, is_like_a_cage) = (self.cells(), self.is_like_a_cage(scene));
        let group = Group::new(scene, cells);
        let has_ties = || cells.iter().any(|cell| scene.layout.tied.contains(cell));
        match method {
            Method::Combinations if is_like_a_cage => match in_any(group.likely(self.total)) {
                kept if kept.is_empty() || kept == group.digits => Effects::default(),
                kept => scene.keeping(cells, repeat(kept)),
            },
            Method::Pointing if is_like_a_cage => scene.pointing(cells, in_all(group.combinations(self.total))),
            Method::Fit if is_like_a_cage && (cells.len() > MOST_CROSS_CHECKED || !has_ties()) => {
                let kept = group.support(group.likely(self.total));
                if kept[0].is_empty() { Effects::default() } else { scene.keeping(cells, kept) }
            }
            Method::Fit => self.filling(scene).support().map(|kept| scene.keeping(cells, kept)).unwrap_or_default(),
            Method::Combinations | Method::Pointing => Effects::default(),
        }
    }

    /// The frames that follow those which gave the total, as far as the conclusion.
    pub fn argue(self, scene: &ClueBoard, method: Method, picture: &Frame, effects: &Effects) -> Vec<Frame> {
        let marks = |cell| scene.candidates(cell);
        let reason = match method {
            Method::Combinations => self.by_combinations(scene, removed_digits(effects)),
            Method::Fit => Reckoning::new(scene.rules, self, &marks).why_not(&effects.remove),
            Method::Pointing => self.needs(scene, removed_digits(effects)),
        };
        let last = match method {
            Method::Pointing => words::pointing(scene, picture, self.plus, effects),
            _ => ending(scene, picture, Text::default(), effects),
        };
        vec![picture.then(reason), last]
    }

    /// "Three different digits make 8 only as 1+2+5 or 1+3+4. Each way has a 1."
    pub fn needs(self, scene: &ClueBoard, needed: Digits) -> Text {
        let sets: Vec<Digits> = Group::new(scene, self.plus).combinations(self.total).collect();
        sentences([self.ways(scene, &sets), each_has(sets.len(), needed)])
    }

    /// The sets that make the total. The marks are named only if they rule some out.
    pub fn ways(self, scene: &ClueBoard, sets: &[Digits]) -> Text {
        match self.are_all_ways(scene, sets) {
            true => self.made_only_as(sets),
            false => say!("Their marks can make {}.", self.in_ways(sets)),
        }
    }

    /// Whether they are all that make the total, whatever the marks.
    pub fn are_all_ways(self, scene: &ClueBoard, sets: &[Digits]) -> bool {
        scene.rules.digits().combinations(self.plus.len(), self.total).count() == sets.len()
    }

    fn made_only_as(self, sets: &[Digits]) -> Text {
        say!("{} different digits make {} only as {}.", number(self.plus.len()), figure(self.total), combinations(sets))
    }

    /// "8 in two ways: 1+2+5 or 1+3+4"
    fn in_ways(self, sets: &[Digits]) -> Text {
        match sets.len() {
            1 => say!("{} in just one way: {}", figure(self.total), combinations(sets)),
            ways @ ..=words::MOST_LISTED => {
                say!("{} in {} ways: {}", figure(self.total), number(ways), combinations(sets))
            }
            ways => say!("{} in {} ways", figure(self.total), number(ways)),
        }
    }

    fn by_combinations(self, scene: &ClueBoard, lost: Digits) -> Text {
        let all: Vec<Digits> = scene.rules.digits().combinations(self.plus.len(), self.total).collect();
        let mut suspects: Vec<Digits> = all.iter().copied().filter(|&set| !(set & lost).is_empty()).collect();
        let mut left = all.clone();
        let reasons = narrowing(scene, self.plus, &mut left);
        if suspects.is_empty() {
            // What is left in a cell would not show why the rest goes.
            let is_hidden = all.len() > 1 && lost.len() <= 2;
            let lacking = is_hidden.then(|| none_uses(lost));
            sentences([self.made_only_as(&all)].into_iter().chain(lacking))
        } else if all.len() <= FEW {
            // The shorter list is the sooner read.
            let out = Vec::from_iter(all.iter().copied().filter(|set| !left.contains(set)));
            let outcome = match (1..left.len()).contains(&out.len()) {
                true => say!("That rules out {}.", and(out.into_iter().map(words::added))),
                false => say!("That leaves {}.", combinations(&left)),
            };
            // A digit that no way has would go with no word said of it.
            let unused = Some(lost - in_any(all.iter().copied())).filter(|it| (1..=3).contains(&it.len()));
            let unused = unused.filter(|_| self.plus.len() == 2).map(none_uses).unwrap_or_default();
            sentences([self.made_only_as(&all), unused, reasons, outcome])
        } else if suspects.len() <= left.len() {
            let listed = match lost.single().filter(|_| self.plus.len() > 2) {
                Some(digit) => {
                    let rests = combinations(&Vec::from_iter(suspects.iter().map(|set| set.without(digit))));
                    let one = scene.spots(self.plus, digit).single().map_or(say!("one"), Phrase::into_text);
                    say!("If {} is {}, the others make {}: {}.", one, digit, figure(self.total - value(digit)), rests)
                }
                None => say!("With {} among them, they would be {}.", or(lost.iter().map(a)), combinations(&suspects)),
            };
            let reasons = narrowing(scene, self.plus, &mut suspects);
            sentences([listed, say!("But {}", reasons)])
        } else {
            sentences([reasons, say!("Then {}", self.made_only_as(&left))])
        }
    }
}

fn none_uses(digits: Digits) -> Text {
    say!("None of these uses {}.", or(digits.iter().map(a)))
}
