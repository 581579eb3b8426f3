//! A case whose digits are all known, followed cell by cell to its fault.

use std::cmp::Reverse;

use super::misfit::runs;
use super::words::{self, sentences};
use super::{ClueBoard, value};
use crate::board::{Candidate, Cell, CellSet, Digit, Digits, House, Narrow, Rule, Site};
use crate::logic::effects::candidates_of;
use crate::logic::explanation::grouped;
use crate::step::phrases::{and, number, or, places};
use crate::step::{Phrase, Role, Text, say};

/// The most digits that a cell is said to be one of.
const MOST_LISTED: usize = 3;
/// More of a house's places than this are not named before they go.
const MOST_PLACES: usize = 5;

/// What takes a mark away.
#[derive(Clone, Copy, PartialEq)]
enum Cause {
    /// Its cell has another digit.
    Filled(Digit),
    Sight(Candidate),
    Tie(Tie),
}

/// A rule between a digit of the case and another cell.
#[derive(Clone, Copy, PartialEq)]
struct Tie {
    by: Candidate,
    rule: Rule,
}

/// What the case does to one cell.
#[derive(Default, PartialEq)]
struct Loss {
    /// Each with the digits that it allows there, whatever the marks.
    ties: Vec<(Tie, Digits)>,
    seen: Digits,
    left: Digits,
}

pub struct Outcome<'a> {
    pub scene: &'a ClueBoard<'a>,
    /// The digits of the case.
    pub placed: &'a [Candidate],
}

/// Why some cells of one house cannot do with so few digits. A cell with none needs no more said.
pub fn too_few(scene: &ClueBoard, cells: Narrow, digits: Digits) -> Text {
    let house = scene.house_holding(cells).map_or(say!("a house"), Phrase::into_text);
    match digits.len() {
        0 => Text::default(),
        1 => say!("But {} cannot have two {}s.", house, and(digits)),
        fewer => say!("{} digits cannot fill {} cells of {}.", number(fewer), number(cells.len()), house),
    }
}

/// "the 4 in r1c1"
fn in_full(by: Candidate) -> Text {
    say!("the {} in {}", by.digit, by.cell)
}

impl Outcome<'_> {
    fn cause(&self, mark: Candidate) -> Option<Cause> {
        let rules = self.scene.rules;
        let is_sight = |&&by: &&Candidate| rules.clash(by, mark) && rules.unseen_rule(by, mark).is_none();
        let tie = |&by: &Candidate| Some(Cause::Tie(Tie { by, rule: rules.unseen_rule(by, mark)? }));
        let own = self.placed.iter().find(|it| it.cell == mark.cell).map(|it| Cause::Filled(it.digit));
        own.or_else(|| self.placed.iter().find(is_sight).map(|&by| Cause::Sight(by)))
            .or_else(|| self.placed.iter().find_map(tie))
    }

    /// What a rule allows in a cell, whatever its marks.
    fn allowed(&self, Tie { by, rule }: Tie, cell: Cell) -> Digits {
        let rules = self.scene.rules;
        let is_barred =
            |it: Candidate| rules.clash(by, it) && (it.digit == by.digit || rules.unseen_rule(by, it) == Some(rule));
        rules.digits().iter().filter(|&digit| !is_barred(cell.with(digit))).collect()
    }

    fn loss(&self, cell: Cell) -> Loss {
        let mut loss = Loss { left: self.scene.candidates(cell), ..Loss::default() };
        for digit in loss.left {
            if let Some(Cause::Tie(tie)) = self.cause(cell.with(digit)).filter(|_| loss.left.contains(digit)) {
                let allowed = self.allowed(tie, cell);
                loss.ties.push((tie, allowed));
                loss.left &= allowed;
            }
        }
        loss.seen = loss.left.iter().filter(|&digit| self.cause(cell.with(digit)).is_some()).collect();
        loss.left -= loss.seen;
        loss
    }

    /// "that 4" where there is but one.
    fn name(&self, by: Candidate) -> Text {
        if self.placed.len() == 1 { say!("that {}", by.digit) } else { in_full(by) }
    }

    /// "By the white dot, r1c2 must be 3 or 5", "r1c2 sees that 4 by a knight's move"
    fn bound(&self, cells: Narrow, role: Role, (tie, allowed): (Tie, Digits), at_stake: Digits) -> Text {
        let spells_out = role != Role::Pivot;
        let (all, count) = (self.scene.rules.digits(), allowed.len());
        let (names, sees) = (words::cells(cells, role), if cells.len() == 1 { "sees" } else { "see" });
        // The rule may be easier to read from the other end.
        let barred = cells.single().zip((all - allowed).without(tie.by.digit).single());
        let forced = barred.and_then(|(cell, digit)| {
            Some((digit, self.allowed(Tie { by: cell.with(digit), ..tie }, tie.by.cell).single()?))
        });
        let (rules, lost) = (self.scene.rules, at_stake - allowed);
        // A limit that is wider than the marks at stake does not show which of them go.
        let so_not = |limit: Text| match self.scene.digits_in(cells) & lost {
            named if spells_out && (1..=2).contains(&named.len()) => say!("{}, so not {}", limit, or(named)),
            _ => limit,
        };
        let limit = match () {
            () if !tie.rule.sight.is_empty() => {
                return say!("{} {} {} {}", names, sees, self.name(tie.by), tie.rule.sight);
            }
            () if count == 0 => say!("has no digit left"),
            () if count <= MOST_LISTED => say!("must be {}", or(allowed)),
            () if let Some(target) = rules.pointed_to(tie.rule, tie.by).filter(|it| lost == Digits::only(it.digit)) => {
                say!("cannot be {}, which goes in {}", target.digit, target.cell)
            }
            () if let Some((digit, forced)) = forced => {
                say!("cannot be {} ({} would be {})", digit, tie.by.cell, forced)
            }
            () if allowed == Digits::all(count) => so_not(say!("must be {} or less", count.to_string())),
            () if allowed == all - Digits::all(all.len() - count) => {
                so_not(say!("must be {} or more", or(allowed.first())))
            }
            () if all.len() - count < count => say!("cannot be {}", or(lost)),
            () => say!("must be {}", runs(allowed.iter().map(value))),
        };
        match tie.rule.site {
            Site::Board => {
                let why = cells.first().zip(lost.without(tie.by.digit).single()).and_then(|(cell, digit)| {
                    let cause = rules.cause(tie.by, cell.with(digit))?;
                    (cause.rule.clash)(&rules.placed(cause), tie.by, cell.with(digit))
                });
                let (is, why) = (if cells.len() == 1 { "is" } else { "are" }, why.map(|why| format!(" ({why})")));
                say!("{} {} next to {}, so {}{}", names, is, self.name(tie.by), limit, why.unwrap_or_default())
            }
            _ => say!("by the {}, {} {}", tie.rule.noun, names, limit),
        }
    }

    /// "r1c1 sees that 4, leaving only its 5.", "By the white dot, r1c2 must be 3 or 5. It has no 3, so it is 5."
    fn narrowed(&self, cells: Narrow, Loss { ties, seen, left }: Loss, is_first: bool) -> Text {
        let names = words::cells(cells, Role::Pivot);
        let [is, sees, its, it] =
            if cells.len() == 1 { ["is", "sees", "its ", "it"] } else { ["are", "see", "", "they"] };
        let rest = if left.is_empty() { say!("nothing") } else { say!("only {}{}", its, and(left)) };
        let by = cells.first().zip(seen.single()).and_then(|(cell, digit)| self.cause(cell.with(digit)));
        let source = match by {
            _ if self.placed.len() == 1 && is_first && ties.is_empty() => say!("that {}", and(seen)),
            // Other digits have been named since.
            Some(Cause::Sight(by)) if cells.iter().all(|it| self.scene.rules.sees(it, by.cell)) => in_full(by),
            _ => say!("the {}", and(seen)),
        };
        let sight = say!("{} {}, leaving {}.", sees, &source, &rest);
        let bounds =
            Text::join(ties.iter().map(|&tie| self.bound(cells, Role::Pivot, tie, self.scene.digits_in(cells))), ". ");
        let unmarked = ties.iter().fold(self.scene.rules.digits(), |all, tie| all & tie.1) - left;
        match (ties.is_empty(), seen.is_empty()) {
            (true, true) => say!("{} {} {}.", names, is, or(left)),
            (true, false) => say!("{} {}", names, sight),
            (false, false) if left.is_empty() => {
                let lacks = Some(unmarked - seen).filter(|lacks| cells.len() == 1 && (1..=2).contains(&lacks.len()));
                let lacks = lacks.map(|lacks| say!("has no {}, and ", or(lacks))).unwrap_or_default();
                say!("{}. But {} {}{} {}.", bounds, it, lacks, sees, source)
            }
            (false, false) => say!("{}. {} also {}", bounds, it, sight),
            (false, true) if unmarked.is_empty() && left.is_empty() && ties.len() > 1 => {
                say!("{}. No digit does both.", bounds)
            }
            (false, true) if unmarked.is_empty() => say!("{}.", bounds),
            (false, true) if unmarked.len() <= 2 && cells.len() == 1 && left.len() == 1 => {
                say!("{}. It has no {}, so it is {}.", bounds, or(unmarked), or(left))
            }
            (false, true) => say!("{}, leaving {}.", bounds, rest),
        }
    }

    pub fn crowded(&self, cells: Narrow, digits: Digits) -> Text {
        let changed = cells.iter().filter(|&cell| !self.scene.candidates(cell).is_subset(digits));
        // Of a large crowd, only the cells that lose something need a line.
        let told = if cells.len() > 2 { Narrow::from_cells(changed) } else { cells };
        let mut groups = grouped(told.iter(), |cell| self.loss(cell));
        // A clue is followed outwards from the supposed digit.
        groups.sort_by_key(|group| (group.0.ties.is_empty(), Reverse(group.0.ties.first().map(|tie| tie.1.len()))));
        let is_plain = digits.len() < 2 || told == cells && groups.iter().all(|group| group.0.left == digits);
        let pooled = (!is_plain).then(|| say!("Now {} have only {}.", words::cells(cells, Role::Pivot), and(digits)));
        let lines = groups.into_iter().enumerate();
        let lines = lines.map(|(nth, (loss, cells))| self.narrowed(Narrow::from_cells(cells), loss, nth == 0));
        Text::paused(&Vec::from_iter(
            lines.chain([sentences(pooled.into_iter().chain([too_few(self.scene, cells, digits)]))]),
        ))
    }

    /// Why some marks go, by what takes them.
    pub fn takes(&self, lost: &[Candidate], role: Role) -> Text {
        let mut causes: Vec<(Cause, Narrow, Digits)> = Vec::new();
        let all = Vec::from_iter(lost.iter().filter_map(|&mark| Some((mark.cell, self.cause(mark)?))));
        // What a rule allows has already left out the digit that it starts from.
        let is_implied =
            |cell, by| all.iter().any(|it| it.0 == cell && matches!(it.1, Cause::Tie(tie) if tie.by == by));
        for &(cell, cause) in all.iter().filter(|it| !matches!(it.1, Cause::Sight(by) if is_implied(it.0, by))) {
            let allowed = if let Cause::Tie(tie) = cause { self.allowed(tie, cell) } else { Digits::NONE };
            // A clue's line does not name the digit that it starts from.
            let is_alike = |known: Cause| match (known, cause) {
                (Cause::Tie(a), Cause::Tie(b)) if a.rule.site != Site::Board => a.rule == b.rule,
                (Cause::Filled(_), Cause::Filled(_)) => true,
                _ => known == cause,
            };
            let gone =
                |cells: Narrow| Digits::from_iter(lost.iter().filter(|it| cells.contains(it.cell)).map(|it| it.digit));
            // What is said of several cells must still rule out all that each loses.
            let serves = |known: &(Cause, Narrow, Digits)| {
                ((gone(Narrow::only(cell)) - allowed) & known.2).is_empty()
                    && ((gone(known.1) - known.2) & allowed).is_empty()
            };
            match causes.iter_mut().find(|known| is_alike(known.0) && serves(known)) {
                Some(known) => *known = (known.0, known.1.with(cell), known.2 | allowed),
                None => causes.push((cause, Narrow::only(cell), allowed)),
            }
        }
        causes.sort_by_key(|it| !matches!(it.0, Cause::Filled(_)));
        sentences(causes.into_iter().enumerate().map(|(nth, (cause, cells, allowed))| {
            let (names, sees) = (words::cells(cells, role), if cells.len() == 1 { "sees" } else { "see" });
            match cause {
                Cause::Sight(by) if nth > 0 => say!("{} {} {}.", names, sees, in_full(by)),
                Cause::Sight(by) => say!("{} {} {}.", names, sees, self.name(by)),
                Cause::Tie(tie) => say!("{}.", self.bound(cells, role, (tie, allowed), Digits::of(lost))),
                // That has just been supposed.
                Cause::Filled(_) if self.placed.len() == 1 && role == Role::Cover => Text::default(),
                Cause::Filled(_) if cells.len() > 1 => say!("{} are now filled.", names),
                Cause::Filled(other) => say!("{} is now {}.", names, other),
            }
        }))
    }

    /// Where a house has the digits that it will be left without, since its other cells show no marks.
    pub fn places(&self, house: House, digits: Digits) -> Text {
        let cells = self.scene.masks.house(house);
        let spots = self.scene.spots_of_any(cells, digits);
        match digits.single() {
            _ if spots == cells & self.scene.open || spots.len() > MOST_PLACES => Text::default(),
            Some(digit) => say!("{}.", places(house, digit, spots.iter(), Role::Cover)),
            None => say!("{}'s {} fit only in {}.", house.role(Role::Cover), and(digits), and(spots.iter())),
        }
    }

    pub fn without(&self, house: House, digits: Digits) -> Text {
        let cells = self.scene.masks.house(house);
        let spots = digits.iter().flat_map(|digit| candidates_of(digit, self.scene.spots(cells, digit)));
        let (mut lost, kept): (Vec<Candidate>, Vec<Candidate>) = spots.partition(|&mark| self.cause(mark).is_some());
        lost.sort_unstable();
        let (name, room) = (house.role(Role::Cover), Narrow::from_cells(kept.iter().map(|it| it.cell)));
        let left = match room.is_empty() {
            true => say!("{} has no place left for {}.", name, or(digits)),
            false => {
                let (room, count) = (words::cells(room, Role::Pivot), number(digits.len()));
                say!("That leaves only {} for {}'s {}, which need {} cells.", room, name, and(digits), count)
            }
        };
        Text::paused([&self.takes(&lost, Role::Cover), &left])
    }
}
