//! The arithmetic that shows why some marks do not fit a total.

mod never;
mod ties;

use std::collections::{BTreeSet, BinaryHeap};

use super::filling::Filling;
use super::tally::CellSum;
use super::words::{at, figure, length, sentences};
use super::{each, value};
use crate::board::{Candidate, Cell, CellSet, Digit, Digits, Narrow, Notation, Rules};
use crate::logic::effects::digits_at;
use crate::step::phrases::{and, or};
use crate::step::{Phrase, Text, say};

/// No more ways than this are listed one by one.
const MOST_WAYS: usize = 10;
/// More of a sum's cells than this are not named again.
const MOST_NAMED: usize = 4;
/// Reasons cell by cell are easier to check than a list of ways, up to this many letters.
const BRIEF: usize = 125;

/// A total, and the marks that may make it: those on the board, or those left under a supposition.
#[derive(Clone, Copy)]
pub struct Reckoning<'a> {
    rules: &'a Rules,
    tally: CellSum,
    marks: &'a dyn Fn(Cell) -> Digits,
    /// Whether other clues on its cells count.
    heeds_ties: bool,
}

impl CellSum {
    /// "r1c1 + r1c2 = 9", "r6c7 = r7c9 + 5"
    pub fn equation(self) -> Text {
        self.balanced(&Phrase::into_text, " + ")
    }

    fn balanced(self, term: &dyn Fn(Cell) -> Text, plus: &'static str) -> Text {
        let side = |cells: Narrow, extra: i32| {
            Text::join(cells.iter().map(term).chain((extra > 0 || cells.is_empty()).then(|| figure(extra))), plus)
        };
        say!("{} = {}", side(self.plus, -self.total), side(self.minus, self.total))
    }

    /// "r1c1 + r1c2 - r2c1", without the total.
    fn terms(self, term: &dyn Fn(Cell) -> Text, plus: &'static str) -> Text {
        let added = Text::join(self.plus.iter().map(term), plus);
        Text::join([added].into_iter().chain(self.minus.iter().map(term)), " - ")
    }

    pub fn named(self) -> Text {
        self.terms(&Phrase::into_text, " + ")
    }

    /// A way has a digit for each cell, in reading order.
    fn digit_in(self, way: &[Digit], cell: Cell) -> Digit {
        way[self.cells().iter().take_while(|&other| other != cell).count()]
    }

    /// "4+5"
    fn filled(self, way: &[Digit]) -> Text {
        self.terms(&|cell| self.digit_in(way, cell).into_text(), "+")
    }

    /// "4+5", or "4+5 = 9" where it has cells on both sides.
    fn written(self, way: &[Digit]) -> Text {
        match self.minus.is_empty() {
            true => self.filled(way),
            false => self.balanced(&|cell| self.digit_in(way, cell).into_text(), "+"),
        }
    }
}

impl<'a> Reckoning<'a> {
    pub fn new(rules: &'a Rules, tally: CellSum, marks: &'a dyn Fn(Cell) -> Digits) -> Self {
        Self { rules, tally, marks, heeds_ties: true }
    }

    fn filling(&self) -> Filling<'a> {
        let cells = self.tally.cells();
        let filling = Filling::new(self.rules, cells, each(cells.iter().map(self.marks)));
        if self.heeds_ties { filling } else { filling.untied() }.making(self.tally.plus, self.tally.total)
    }

    fn with_total(self, total: i32) -> Self {
        Self { tally: CellSum { total, ..self.tally }, ..self }
    }

    /// Each total that the marks can make, from the least, with one way to make it.
    pub(super) fn totals(self) -> Vec<(i32, Vec<Digit>)> {
        let (CellSum { plus, minus, .. }, size) = (self.tally, self.rules.size() as i32);
        let totals = -size * minus.len() as i32..=size * plus.len() as i32;
        let likely = totals.filter(|&total| self.with_total(total).filling().is_possible());
        let way = |total| Some(self.with_total(total).filling().any()?.into_iter().flatten().collect());
        likely.filter_map(|total| Some((total, way(total)?))).collect()
    }

    /// Why these marks cannot help to make the total, by the arithmetic alone where that is enough.
    pub fn why_not(self, lost: &[Candidate]) -> Text {
        if self.tally.cells().len() < 2 {
            return Text::default();
        }
        let (free, tied) = self.part_by_ties(lost);
        if tied.is_empty() {
            return self.untied().by_arithmetic(lost);
        }
        match self.broken_ways(&tied) {
            Some(broken) if free.is_empty() => broken,
            Some(broken) => sentences([self.untied().by_arithmetic(&free), broken]),
            None => sentences(self.ties().into_iter().chain([self.by_arithmetic(lost)])),
        }
    }

    fn by_arithmetic(self, lost: &[Candidate]) -> Text {
        // Cells whose reasons differ only in the names of cells and the order of terms are told once.
        let likeness = |cell, text: &Text| {
            let plain = text.plain(self.rules, Notation::RowColumn);
            let is_name = |word: &&str| word.starts_with('r');
            let mut letters: Vec<char> = plain.split(' ').filter(|word| !is_name(word)).flat_map(str::chars).collect();
            letters.sort_unstable();
            (self.tally.plus.contains(cell), letters)
        };
        let mut groups: Vec<(_, Text, Vec<Cell>)> = Vec::new();
        for cell in Narrow::from_cells(lost.iter().map(|it| it.cell)).iter() {
            let text = self.misfits(cell, digits_at(lost, cell));
            let key = likeness(cell, &text);
            match groups.iter().position(|(other, _, _)| *other == key) {
                Some(at) => groups[at].2.push(cell),
                None => groups.push((key, text, Vec::new())),
            }
        }
        let told = groups.into_iter().map(|(_, text, alike)| match alike[..] {
            [] => text,
            _ => say!("{} The same goes for {}.", text, and(alike)),
        });
        let told = sentences(told);
        // "3 is 1 + 2" is seen at once, where the reasons would take a line for each cell.
        let brief = if self.filling().at_most(2).is_some() { 0 } else { BRIEF };
        let is_better = |ways: &Text| length(self.rules, &told) > brief.max(length(self.rules, ways));
        self.ways(lost).filter(is_better).unwrap_or(told)
    }

    /// The ways that are left, in no order if they have none of the `lost` digits on that side.
    fn ways(self, lost: &[Candidate]) -> Option<Text> {
        let (tally, ways) = (self.tally, self.filling().at_most(MOST_WAYS).filter(|ways| !ways.is_empty())?);
        let side = |cell| if tally.plus.contains(cell) { tally.plus } else { tally.minus };
        let is_unused = |it: &Candidate| {
            ways.iter().all(|way| side(it.cell).iter().all(|cell| tally.digit_in(way, cell) != it.digit))
        };
        let is_orderless = lost.iter().all(is_unused);
        if is_orderless && let Some((sets, _)) = self.sets(MOST_WAYS).filter(|sets| sets.1 < ways.len()) {
            return Some(sets);
        }
        Some(match tally.minus.is_empty() {
            true => {
                let listed = or(ways.iter().map(|it| tally.filled(it)));
                // "2+2" looks like a mistake.
                let is_double = ways.iter().any(|way| matches!(way[..], [one, other] if one == other));
                let apart = if is_double { "They do not see each other, so may be the same digit. " } else { "" };
                // Among cells that do not all differ, the ways that repeat a digit would seem to be missing.
                let within =
                    |house| Narrow::from_cells(tally.plus.iter().filter(|it| self.rules.cells_of(house).contains(it)));
                let most = self.rules.houses().max_by_key(|&house| within(house).len());
                let some = most.filter(|&house| (2..tally.plus.len()).contains(&within(house).len()));
                let some = some.map(|house| say!("{} share {}, so they differ. ", and(within(house).iter()), house));
                // A digit that goes from one cell may be listed for another.
                let order = if is_orderless { "" } else { ", in that order" };
                let ways = say!("With their marks, {} can only be {}{}.", tally.named(), listed, order);
                say!("{}{}{}", some.unwrap_or_default(), apart, ways)
            }
            false => {
                say!("Their marks fit that only as {}.", Text::join(ways.iter().map(|way| tally.written(way)), "; or "))
            }
        })
    }

    /// The sets of digits that make it, whichever cells they go in, and their number. `None` if there are over `most`.
    pub fn sets(self, most: usize) -> Option<(Text, usize)> {
        let (tally, ways) = (self.tally, self.filling().at_most(most * most * most)?);
        let in_order = |way: &Vec<Digit>| {
            [tally.plus, tally.minus]
                .map(|side| side.iter().map(|it| tally.digit_in(way, it)).collect::<BinaryHeap<_>>().into_sorted_vec())
        };
        let sets = BTreeSet::from_iter(ways.iter().map(in_order));
        let written = |[plus, minus]: &[Vec<Digit>; 2]| {
            let way = Vec::from_iter(tally.plus.iter().zip(plus).chain(tally.minus.iter().zip(minus)));
            let term = |cell| or(way.iter().filter(|it| it.0 == cell).map(|it| *it.1));
            if minus.is_empty() { tally.terms(&term, "+") } else { tally.balanced(&term, "+") }
        };
        // Beside a figure of the sum's own, the digits would be matched to the cells one by one.
        let order =
            if tally.total != 0 && !tally.minus.is_empty() && sets.len() < ways.len() { ", in some order" } else { "" };
        let text = say!("The marks fit that only as {}{}.", or(sets.iter().map(written)), order);
        (1..=most).contains(&sets.len()).then_some((text, sets.len()))
    }

    /// "at most 4+5 = 9", or just the sum if the marks can make but one total.
    fn bound(self, (total, way): &(i32, Vec<Digit>), is_most: bool, totals: usize) -> Text {
        let at = if totals == 1 { Text::default() } else { say!("{} ", at(is_most)) };
        match way.len() {
            1 => say!("{}{}", at, figure(*total)),
            _ => say!("{}{} = {}", at, self.tally.filled(way), figure(*total)),
        }
    }

    /// A cell's highest mark, or its lowest.
    fn end(self, cell: Cell, is_most: bool) -> Option<Digit> {
        let marks = (self.marks)(cell);
        if is_most { marks.iter().last() } else { marks.first() }
    }

    /// Why a bound is not just each cell's own, if two that see each other have the same.
    fn repeat(self, is_most: bool) -> Option<Text> {
        let ends = Vec::from_iter(self.tally.plus.iter().filter_map(|cell| Some(cell.with(self.end(cell, is_most)?))));
        ends.iter().find_map(|one| {
            let is_twice = ends.iter().any(|it| it.digit == one.digit && self.rules.sees(it.cell, one.cell));
            is_twice.then(|| say!("the {} cannot repeat", one.digit))
        })
    }

    /// "r1c1 is at most 9, and r1c2 is at least 1", if the sum is at its extreme with its two sides at theirs.
    fn own_limits(self, way: &[Digit], is_most: bool) -> Option<Text> {
        let limit = |cell: Cell, is_most| {
            let digit = self.tally.digit_in(way, cell);
            (self.end(cell, is_most) == Some(digit)).then(|| say!("{} is {} {}", cell, at(is_most), digit))
        };
        let (high, low) = self.tally.plus.single().zip(self.tally.minus.single())?;
        Some(say!("{}, and {}", limit(high, is_most)?, limit(low, !is_most)?))
    }

    /// Why a cell cannot hold some digits: they are too large, too small, or leave what the others cannot make.
    fn misfits(self, cell: Cell, mut lost: Digits) -> Text {
        let own = if self.tally.plus.contains(cell) { self.tally } else { self.tally.negated() };
        // The cell is `base` less the rest, or `base` plus the rest where it has cells to match on the other side.
        let (others, base) = (own.plus.without(cell), own.total);
        let (tally, sign) = match own.minus.is_empty() {
            true => (CellSum::adding(others, 0), -1),
            false => (CellSum { plus: own.minus, minus: others, total: 0 }, 1),
        };
        let (rest, name) = (Self { tally, ..self }, tally.named());
        let (made, needs) = (rest.totals(), |digit| (value(digit) - base) * sign);
        let (Some(least), Some(most)) = (made.first(), made.last()) else { return rest.crowded() };
        let mut told = Vec::new();
        for (extreme, is_most) in [(least, false), (most, true)] {
            let is_beyond = |&digit: &Digit| match is_most {
                _ if made.len() == 1 => needs(digit) != extreme.0,
                true => needs(digit) > extreme.0,
                false => needs(digit) < extreme.0,
            };
            let beyond: Digits = lost.iter().filter(is_beyond).collect();
            let (bound, limit) = (figure(extreme.0), figure(base + sign * extreme.0));
            let limit = match (sign, base) {
                (-1, _) => say!("{} - {} = {}", figure(base), bound, limit),
                (_, 0) => limit,
                _ => say!("{} {} {} = {}", bound, if base > 0 { "+" } else { "-" }, figure(base.abs()), limit),
            };
            let limit = if made.len() == 1 { limit } else { say!("{} {}", at(is_most == (sign > 0)), limit) };
            let cause = rest.bound(extreme, is_most, made.len());
            told.extend((!beyond.is_empty()).then(|| match tally.minus.is_empty() {
                true if others.len() > MOST_NAMED => say!("The others make {}, so {} is {}.", cause, cell, limit),
                true if let Some(repeat) = rest.repeat(is_most) => {
                    say!("{} is {}, as {}. So {} is {}.", &name, cause, repeat, cell, limit)
                }
                true => say!("{} is {}, so {} is {}.", &name, cause, cell, limit),
                false if let Some(ends) = rest.own_limits(&extreme.1, is_most).filter(|_| made.len() > 1) => {
                    let shift = match base {
                        0 => Text::default(),
                        _ => say!(" {} {}", if base > 0 { "+" } else { "-" }, figure(base.abs())),
                    };
                    let (worked, limit) = (tally.filled(&extreme.1), figure(base + extreme.0));
                    say!("{}. So {} is {} {}{} = {}.", ends, cell, at(is_most), worked, shift, limit)
                }
                false if base == 0 => say!("{} is {}: {}.", cell, &name, cause),
                // The rest alone may come to less than nothing.
                false => {
                    let shift = say!("{} {}", if base > 0 { "+" } else { "-" }, figure(base.abs()));
                    let at = if made.len() == 1 { Text::default() } else { say!("{} ", at(is_most)) };
                    let worked = say!("{} {} = {}", tally.filled(&extreme.1), &shift, figure(base + extreme.0));
                    say!("{} is {} {}: {}{}.", cell, &name, shift, at, worked)
                }
            }));
            lost -= beyond;
        }
        let unmade: Digits = lost.iter().filter(|&digit| made.iter().all(|it| it.0 != needs(digit))).collect();
        if let Some(digit) =
            unmade.single().filter(|&it| needs(it) == 0 && tally.plus.len() == 1 && tally.minus.len() == 1)
            && let Some([one, other]) = tally.cells().pair()
        {
            let why = if self.rules.sees(one, other) { "they see each other" } else { "they share no mark" };
            told.push(say!("If {} is {}, {} must equal {}. But {}.", cell, digit, one, other, why));
        } else if !unmade.is_empty() {
            let wanted = or(unmade.iter().map(|digit| figure(needs(digit))));
            told.push(say!("If {} is {}, {} must be {}.", cell, or(unmade), &name, &wanted));
            told.push(match tally.cells().single() {
                Some(other) => say!("But {} has no {}.", other, wanted),
                None if least.0 < 0 => say!("But their marks cannot make that."),
                None => say!("But with their marks, that sum can only be {}.", runs(made.iter().map(|it| it.0))),
            });
        }
        let is_tied = |digit| {
            self.heeds_ties
                && self.rules.extra_clashes(cell.with(digit)).iter().any(|it| tally.cells().contains(it.cell))
        };
        let repeats: Digits = (lost - unmade).iter().filter(|&digit| !is_tied(digit)).collect();
        if repeats.len() > 2 {
            told.push(say!("If {} is {}, the sum needs that digit twice.", cell, or(repeats)));
            lost -= repeats;
        }
        for digit in lost - unmade {
            let fault = match is_tied(digit) {
                true => say!("every way to make the sum breaks that rule"),
                false => say!("the sum needs a second {}", digit),
            };
            let mut ways = rest.with_total(needs(digit)).filling().at_most(MOST_WAYS).unwrap_or_default();
            let digits_of = |way: &Vec<Digit>| way.iter().copied().collect::<Digits>();
            ways.sort_by_key(|way| digits_of(way).bits());
            ways.dedup_by_key(|way| digits_of(way));
            let whole = |way: &Vec<Digit>| {
                let term = |it| if it == cell { digit } else { tally.digit_in(way, it) }.into_text();
                self.tally.balanced(&term, "+")
            };
            let shown =
                if (1..=2).contains(&ways.len()) { say!(": {}", or(ways.iter().map(whole))) } else { Text::default() };
            told.push(say!("If {} is {}, {}{}.", cell, digit, fault, shown));
        }
        sentences(told)
    }
}

/// "3, 5 to 9 or 11"
pub fn runs(totals: impl Iterator<Item = i32>) -> Text {
    let totals: Vec<i32> = totals.collect();
    or(totals.chunk_by(|a, b| a + 1 == *b).flat_map(|run| match *run {
        [first, _, .., last] => vec![say!("{} to {}", figure(first), figure(last))],
        _ => run.iter().map(|&total| figure(total)).collect(),
    }))
}
