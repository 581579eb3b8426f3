//! Killer cages: the digits differ, and add up to the cage's sum if it has one.

use super::clue::{Clue, ClueKind, ClueRule, USUAL, too_long};
use crate::board::{Cell, Digits, Equation, ExtraKind, HouseKind};

pub const RULE: ClueRule = ClueRule {
    word: "cage",
    puzzle: "Killer",
    noun: "cage",
    rule: "A cage's digits differ, and add up to its sum.",
    relation: "in one cage",
    fewest_cells: 1,
    allows: |pair| pair.earlier != pair.later,
    equation: |cage| Some(Equation::adding(&cage.cells, cage.total?)),
    impossible: |cage, size| too_long(cage, size).or_else(|| out_of_reach(cage, size)),
    ..USUAL
};

/// A cage as large as a row. It goes by its number among the clues.
pub const HOUSE: HouseKind =
    HouseKind::Extra(&ExtraKind { letter: 'k', noun: "cage", plural: "cages", names: &[], is_straight: false });

fn out_of_reach(cage: &Clue, size: usize) -> Option<String> {
    let (total, cells) = (cage.total?, cage.cells.len());
    let (least, most) = Digits::all(size).sum_range(cells)?.into_inner();
    let reach = match cells {
        1 => format!("one cell holds {least} to {most}"),
        _ if least == most => format!("{cells} different digits make {most}"),
        _ => format!("{cells} different digits make {least} to {most}"),
    };
    (!(least..=most).contains(&total)).then(|| format!("its sum is {total}, and {reach}"))
}

pub fn house(clue: &Clue, size: usize) -> Option<(HouseKind, Vec<Cell>)> {
    (clue.kind == ClueKind::Cage && clue.cells.len() == size).then(|| {
        let mut cells = clue.cells.clone();
        cells.sort_unstable();
        (HOUSE, cells)
    })
}
