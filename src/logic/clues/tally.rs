//! A few open cells with a known total: what that removes, and the arithmetic that shows it.

use std::iter::repeat;

use super::filling::Filling;
use super::sets::{Group, in_all, in_any};
use super::words::{self, added, addition, agreeing, combinations, figure, removed_digits, removed_from};
use super::{Each, Scene, each, value};
use crate::board::{Cell, CellSet, Digit, Digits, Narrow, Rules};
use crate::logic::effects::Effects;
use crate::logic::explanation::conclude;
use crate::step::phrases::{and, number, or};
use crate::step::{Frame, Phrase, Role, Text, say};

/// The digits of `plus`, less those of `minus`, make `total`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tally {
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

/// No more ways than this are listed one by one.
const MOST_WAYS: usize = 4;
/// Up to this many cells that all differ, their digits are also held against the other rules.
const MOST_CROSS_CHECKED: usize = 4;

impl Tally {
    pub fn adding(cells: Narrow, total: i32) -> Self {
        Self { plus: cells, minus: Narrow::EMPTY, total }
    }

    /// The same with its sides changed over, if it has nothing to add or its total is negative.
    #[must_use]
    pub fn upright(self) -> Self {
        let turns = self.plus.is_empty() || !self.minus.is_empty() && self.total < 0;
        if turns { self.negated() } else { self }
    }

    fn negated(self) -> Self {
        Self { plus: self.minus, minus: self.plus, total: -self.total }
    }

    pub fn cells(self) -> Narrow {
        self.plus | self.minus
    }

    pub fn is_like_a_cage(self, scene: &Scene) -> bool {
        self.minus.is_empty() && scene.all_differ(self.plus)
    }

    pub fn filling<'a>(self, scene: &'a Scene<'a>) -> Filling<'a> {
        Filling::of(scene, self.cells()).making(self.plus, self.total)
    }

    /// The digits that each cell has in some way to make the total from these. `None` if there is no way.
    pub fn support(self, rules: &Rules, digits: impl Iterator<Item = Digits>) -> Option<Each> {
        let (cells, digits, masks) = (self.cells(), each(digits), Narrow::masks(rules));
        if self.minus.is_empty() && cells.iter().all(|cell| cells.without(cell).is_subset(masks.peers(cell))) {
            let group = Group::holding(digits, cells.len());
            return Some(group.support(group.likely(self.total))).filter(|kept| !kept[0].is_empty());
        }
        Filling::new(rules, cells, digits).making(self.plus, self.total).support()
    }

    /// Places the digit of its one cell.
    pub fn placement(self, scene: &Scene) -> Effects {
        let Self { total, plus, .. } = self.upright();
        let fitting = |cell: Cell| Some(cell.with(scene.candidates(cell).iter().find(|&it| value(it) == total)?));
        plus.single().and_then(fitting).map(Effects::placing).unwrap_or_default()
    }

    /// Nothing where the total cannot be made at all: a board with a mistake in it is not for these steps to empty.
    pub fn effects(self, scene: &Scene, method: Method) -> Effects {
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
    pub fn argue(self, scene: &Scene, method: Method, picture: &Frame, effects: &Effects) -> Vec<Frame> {
        let (mut frames, reason) = match method {
            Method::Combinations => self.by_combinations(scene, picture, effects),
            Method::Fit => self.by_fit(scene, picture, effects),
            Method::Pointing => {
                let (frame, reason) =
                    words::pointing(scene, picture, self.needs(scene, removed_digits(effects)), self.plus, effects);
                (vec![frame], reason)
            }
        };
        let last = if method == Method::Pointing { &frames[0] } else { picture };
        frames.push(conclude(last, reason, effects));
        frames
    }

    /// "Their candidates make 8 only as 1+2+5 or 1+3+4. Each has 1"
    pub fn needs(self, scene: &Scene, needed: Digits) -> Text {
        let sets: Vec<Digits> = Group::new(scene, self.plus).combinations(self.total).collect();
        let each = if sets.len() == 1 { Text::default() } else { say!(". Each has {}", and(needed)) };
        say!("Their candidates make {} only as {}{}", figure(self.total), combinations(&sets), each)
    }

    fn by_combinations(self, scene: &Scene, picture: &Frame, effects: &Effects) -> (Vec<Frame>, Text) {
        let (group, count) = (Group::new(scene, self.plus), self.plus.len());
        let all: Vec<Digits> = scene.rules.digits().combinations(count, self.total).collect();
        let left: Vec<Digits> = group.likely(self.total).collect();
        let only = if all.len() == 1 { "only " } else { "" };
        let ways =
            say!("{} different digits make {} {}as {}.", number(count), figure(self.total), only, combinations(&all));
        let mut frames = vec![picture.then(ways)];
        let lost = removed_digits(effects);
        // The candidates come into it only if some combination has a digit that is to go.
        let is_narrowed = !(in_any(all.iter().copied()) & lost).is_empty();
        if is_narrowed {
            let missing = in_any(all.iter().copied()) - group.digits;
            let mut reasons =
                Vec::from_iter((!missing.is_empty()).then(|| say!("none of these cells can be {}", or(missing))));
            let mut unexplained: Vec<Digits> = group.digits.combinations(count, self.total).collect();
            for cell in self.plus.iter() {
                let (own, before) = (scene.candidates(cell), unexplained.len());
                unexplained.retain(|&set| !(set & own).is_empty());
                reasons.extend((unexplained.len() < before).then(|| say!("{} must be {}", cell, or(own))));
            }
            frames.push(picture.then(say!(
                "But {}. That leaves {}.",
                Text::join(reasons, ", and "),
                combinations(&left)
            )));
        }
        let subject =
            if if is_narrowed { left.len() } else { all.len() } == 1 { "That has no" } else { "None of those has" };
        (frames, say!("{} {}.", subject, or(lost)))
    }

    fn by_fit(self, scene: &Scene, picture: &Frame, effects: &Effects) -> (Vec<Frame>, Text) {
        let losers = removed_from(effects);
        if let Some(ways) =
            self.filling(scene).at_most(MOST_WAYS).filter(|_| self.cells().len() > 2 && losers.len() > 1)
        {
            let side = |way: &[Digit], side: Narrow| {
                added(self.cells().iter().zip(way).filter(|(cell, _)| side.contains(*cell)).map(|(_, &digit)| digit))
            };
            let against = if self.total == 0 { " = " } else { " with " };
            let told = ways.iter().map(|way| match self.minus.is_empty() {
                true => side(way, self.plus),
                false => say!("{}{}{}", side(way, self.plus), against, side(way, self.minus)),
            });
            let order = Text::join(
                [self.plus, self.minus].iter().filter(|it| !it.is_empty()).map(|it| Text::join(it.iter(), "+")),
                against,
            );
            let text = say!("With the candidates that are left, {} can only be {}.", order, or(told));
            return (vec![picture.then(text)], say!("No other digit fits."));
        }
        let frame = |cell: Cell| {
            let lost = effects.remove.iter().filter(|it| it.cell == cell);
            let text = self.misfits(scene, cell, lost.clone().map(|it| it.digit).collect());
            picture.then(text).mark(Role::Off, lost.copied())
        };
        (losers.iter().map(frame).collect(), Text::default())
    }

    /// Why a cell cannot hold some digits: they are too large, too small, or leave what the others cannot make.
    fn misfits(self, scene: &Scene, cell: Cell, mut lost: Digits) -> Text {
        let own = if self.plus.contains(cell) { self } else { self.negated() };
        // Seen from a cell that stands alone on its side, the others are a plain sum that it must match.
        let (rest, sign) = match own.plus.without(cell) {
            others if others.is_empty() => (Self::adding(own.minus, -own.total), 1),
            others => (Self { plus: others, ..own }, -1),
        };
        let left_by = |digit| rest.total + sign * value(digit);
        let (others, is_plain) = (and(rest.cells().iter()), rest.minus.is_empty());
        let size = scene.rules.size() as i32;
        let totals = -size * rest.minus.len() as i32..=size * rest.plus.len() as i32;
        let mut made = totals.filter_map(|total| Some((total, Self { total, ..rest }.filling(scene).any()?)));
        let least = made.next();
        let mut sentences = Vec::new();
        for (bound, direction) in [(least, -1), (made.next_back().or(least), 1)] {
            let Some((bound, way)) = bound else { continue };
            let beyond: Digits = lost.iter().filter(|&digit| (left_by(digit) - bound) * direction > 0).collect();
            let limit = (bound - rest.total) * sign;
            if beyond.is_empty() || !(1..=size).contains(&limit) {
                continue;
            }
            let at = |direction| if direction > 0 { "at most" } else { "at least" };
            let side = |cells: Narrow, limit: &'static str| {
                let own = rest.cells().iter().zip(way).filter(|&(cell, _)| cells.contains(cell));
                let sum = addition(own.filter_map(|(_, digits)| digits.first()).map(value));
                say!("{} {} {}{}", and(cells.iter()), agreeing(cells, "is", "make"), limit, sum)
            };
            let cause = match is_plain {
                true => side(rest.plus, if direction > 0 { "at most " } else { "at least " }),
                false => say!("At the extreme, {} and {}", side(rest.minus, ""), side(rest.plus, "")),
            };
            sentences.push(say!(
                "{}, so {} is {} {}.",
                cause,
                cell.role(Role::Pivot),
                at(direction * sign),
                figure(limit)
            ));
            lost -= beyond;
        }
        if !lost.is_empty() {
            let wanted = or(lost.iter().map(|digit| figure(left_by(digit))));
            let has = |other, digit| scene.candidates(other).iter().any(|own| value(own) == left_by(digit));
            let outcome = match rest.cells().single() {
                _ if !is_plain => say!("no candidates of {} would make the two sides agree", others),
                Some(other) if lost.iter().any(|digit| has(other, digit)) => {
                    say!("{} would have to be {}, which it cannot then be", others, wanted)
                }
                Some(_) => say!("{} would have to be {}, which it cannot be", others, wanted),
                None => say!("{} would have to make {}, which they then cannot", others, wanted),
            };
            sentences.push(say!("If {} were {}, then {}.", cell.role(Role::Pivot), or(lost), outcome));
        }
        Text::join(sentences, " ")
    }
}
