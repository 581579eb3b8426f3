//! A case whose digits are all known, followed cell by cell to its fault.

use super::Fault;
use crate::board::{Candidate, Cell, CellSet, Digit, Digits, House, Narrow};
use crate::logic::clues::ClueBoard;
use crate::logic::clues::words::{self, sentences};
use crate::step::phrases::{a, and, number, or};
use crate::step::{Phrase, Role, Text, say};

/// What takes a mark away.
#[derive(Clone, Copy, PartialEq)]
enum Cause {
    /// Its cell has another digit.
    Filled,
    Sight(Candidate),
    /// A clue by its noun, or else a rule of the whole board.
    Rule(Option<&'static str>),
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Loss {
    seen: Digits,
    rule: Option<Option<&'static str>>,
    left: Digits,
}

pub struct Outcome<'a> {
    pub scene: &'a ClueBoard<'a>,
    /// The digits of the case.
    pub placed: &'a [Candidate],
}

fn by_rule(noun: Option<&'static str>) -> Text {
    noun.map_or(say!("by that rule"), |noun| say!("by the {}", noun))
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

/// The cells in groups, of which the same is to be said.
fn gathered<T: PartialEq>(mut cells: Narrow, of: impl Fn(Cell) -> T) -> Vec<(Narrow, T)> {
    let groups = std::iter::from_fn(|| {
        let first = of(cells.first()?);
        let alike = Narrow::from_cells(cells.iter().filter(|&cell| of(cell) == first));
        cells -= alike;
        Some((alike, first))
    });
    groups.collect()
}

impl Outcome<'_> {
    /// `None` for a broken clue, which shows its own arithmetic.
    pub(super) fn tell(&self, fault: Fault) -> Option<Text> {
        match fault {
            Fault::Cells(cells, digits) => Some(self.crowded(cells, digits)),
            Fault::House(house, digit) => Some(self.without(house, digit)),
            Fault::Run(_) => None,
        }
    }

    fn cause(&self, mark: Candidate) -> Option<Cause> {
        let rules = self.scene.rules;
        let by_clue = |&by: &Candidate| {
            rules.cause(by, mark).map(|clue| Cause::Rule((!clue.cells.is_empty()).then_some(clue.rule.noun)))
        };
        let sight = self.placed.iter().find(|&&by| by.digit == mark.digit && rules.clash_house(by, mark).is_some());
        match self.placed.iter().any(|it| it.cell == mark.cell) {
            true => Some(Cause::Filled),
            false => sight.map(|&by| Cause::Sight(by)).or_else(|| self.placed.iter().find_map(by_clue)),
        }
    }

    /// The digits that a cell sees, the rule that takes others, and what it keeps.
    fn loss(&self, cell: Cell) -> Loss {
        let mut loss = Loss::default();
        for digit in self.scene.candidates(cell) {
            match self.cause(cell.with(digit)) {
                Some(Cause::Rule(noun)) => loss.rule = loss.rule.or(Some(noun)),
                Some(_) => loss.seen.insert(digit),
                None => loss.left.insert(digit),
            }
        }
        loss
    }

    /// "r1c1 sees that 4, leaving only its 5.", "By the white dot, r1c2 can keep only its 5."
    fn narrowed(&self, cells: Narrow, Loss { seen, rule, left }: Loss) -> Text {
        let names = words::cells(cells, Role::Pivot);
        let (is, sees, its) = if cells.len() == 1 { ("is", "sees", "its ") } else { ("are", "see", "") };
        let sees = say!("{} {} {}", sees, if self.placed.len() == 1 { "that" } else { "the" }, and(seen));
        let rest = if left.is_empty() { say!("nothing") } else { say!("only {}{}", its, and(left)) };
        match (seen.is_empty(), rule.map(by_rule)) {
            (true, None) => say!("{} {} {}.", names, is, or(left)),
            (false, None) => say!("{} {}, leaving {}.", names, sees, rest),
            (true, Some(rule)) => say!("{}, {} can keep {}.", rule, names, rest),
            (false, Some(rule)) => say!("{} {}, and {} can keep {}.", names, sees, rule, rest),
        }
    }

    fn crowded(&self, cells: Narrow, digits: Digits) -> Text {
        let changed = cells.iter().filter(|&cell| !self.scene.candidates(cell).is_subset(digits));
        let pooled =
            (digits.len() > 1).then(|| say!("Now {} have only {}.", words::cells(cells, Role::Pivot), and(digits)));
        // Of a large crowd, only the cells that lose something need a line.
        let told = if cells.len() > 2 { Narrow::from_cells(changed) } else { cells };
        let lines = gathered(told, |cell| self.loss(cell)).into_iter().map(|(cells, loss)| self.narrowed(cells, loss));
        sentences(lines.chain(pooled).chain([too_few(self.scene, cells, digits)]))
    }

    /// A house's places for a digit, by what takes them.
    fn without(&self, house: House, digit: Digit) -> Text {
        let spots = self.scene.spots(self.scene.masks.house(house), digit);
        let told = gathered(spots, |cell| self.cause(cell.with(digit))).into_iter().map(|(cells, cause)| {
            let names = words::cells(cells, Role::Either);
            match cause {
                Some(Cause::Sight(by)) => say!("The {} in {} rules out {}.", digit, by.cell, names),
                Some(Cause::Rule(noun)) => say!("{}, {} cannot be {}.", by_rule(noun), names, digit),
                _ => say!("{} {} taken.", names, if cells.len() == 1 { "is" } else { "are" }),
            }
        });
        say!("{} needs {}. {} No place is left.", house.role(Role::Cover), a(digit), sentences(told))
    }
}
