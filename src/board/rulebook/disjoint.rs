//! Disjoint groups: the cells at the same place in each box make a house.

use super::prelude::*;

const KIND: HouseKind = HouseKind::Extra(&ExtraKind {
    letter: 'g',
    noun: "disjoint group",
    plural: "disjoint groups",
    names: &[],
    is_straight: false,
});

pub const DISJOINT: Row = Row {
    word: "disjoint",
    name: "Disjoint",
    sentence: "Cells at the same place in their boxes differ.",
    relation: "at the same place in their boxes",
    sight: "in its disjoint group",
    also_called: &["offset"],
    key: Key::flags(&["disjointgroups"]),
    sizes: CLUE.sizes,
    holds: |it, grid| {
        (0..grid.len()).all(|a| (0..a).all(|b| grid[a] != grid[b] || place_in_box(it, a) != place_in_box(it, b)))
    },
    facts: |it, facts| {
        facts.houses = vec![(KIND, Vec::new()); it.size];
        (0..it.boxes.len()).for_each(|index| facts.houses[place_in_box(it, index)].1.push(Cell::new(index)));
    },
    only_houses: true,
    ..VARIANT
};

fn place_in_box(it: &Placed, index: usize) -> usize {
    it.boxes[..index].iter().filter(|&&earlier| earlier == it.boxes[index]).count()
}
