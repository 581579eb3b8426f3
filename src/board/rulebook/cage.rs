//! Killer cages: the digits differ, and add up to the cage's sum if it has one.

use super::Clue;
use super::prelude::*;

pub const CAGE: Row = Row {
    word: "cage",
    name: "Killer",
    noun: "cage",
    sentence: "A cage's digits differ, and add up to its sum.",
    relation: "in one cage",
    clash: |_, _, _| Some("{} holds no digit twice".to_owned()),
    panel: Some(|it, _| match (it.value, it.cells.len()) {
        (Some(sum), _) => format!("Cage: {} = {sum}", it.joined(&it.cells, " + ")),
        (None, 1) => "Cage of 1 cell: no repeats".to_owned(),
        (None, count) => format!("Cage of {count} cells: no repeats"),
    }),
    key: Key::list(&["killercage", "extraregion"]),
    site: Site::Area,
    value: Value::Number {
        noun: "sum",
        is_optional: true,
        range: |it| Digits::all(it.size).sum_range(it.cells.len().min(it.size)).unwrap_or(0..=0),
    },
    look: Some(Look::Cage),
    holds: |it, digits| all_differ(digits) && it.value.is_none_or(|sum| sum == digits.iter().sum::<usize>()),
    facts: |it, facts| {
        for (at, &cell) in it.cells.iter().enumerate() {
            it.cells[at + 1..].iter().for_each(|&other| facts.differ([cell, other]));
        }
        facts.sums.extend(it.value.map(|sum| Equation::adding(&it.cells, sum)));
        if it.cells.len() == it.size {
            facts.houses.push((HOUSE, Equation::adding(&it.cells, 0).cells().collect()));
        }
    },
    impossible: |it| too_long(it).or_else(|| out_of_reach(it)),
    genre: Some("killer"),
    is_generated: true,
    ..CLUE
};

/// A cage as large as a row. It goes by its number among the clues.
pub const HOUSE: HouseKind =
    HouseKind::Extra(&ExtraKind { letter: 'k', noun: "cage", plural: "cages", names: &[], is_straight: false });

fn out_of_reach(cage: &Placed) -> Option<String> {
    let (total, cells) = (cage.value?, cage.cells.len());
    let (least, most) = Digits::all(cage.size).sum_range(cells)?.into_inner();
    let reach = match cells {
        1 => format!("one cell holds {least} to {most}"),
        _ if least == most => format!("{cells} different digits make {most}"),
        _ => format!("{cells} different digits make {least} to {most}"),
    };
    (!(least..=most).contains(&total)).then(|| format!("its sum is {total}, and {reach}"))
}

/// Cages have tools of their own, such as the list of combinations. Those ask here, so that no other sum passes for one.
impl Clue {
    pub const CAGE: Rule = Rule::Cage;

    pub fn cage(cells: impl IntoIterator<Item = Cell>, sum: usize) -> Self {
        Self { value: Some(sum), ..Self::new(Self::CAGE, cells) }
    }

    pub fn is_cage(&self) -> bool {
        self.rule == Self::CAGE
    }

    /// `None` unless it is a cage, and has one.
    pub fn cage_sum(&self) -> Option<usize> {
        self.value.filter(|_| self.is_cage())
    }
}
