//! Windoku: four windows of 3x3, each a cell in from two edges, are houses.

use super::prelude::*;

const KIND: HouseKind =
    HouseKind::Extra(&ExtraKind { letter: 'w', noun: "window", plural: "windows", names: &[], is_straight: false });

pub const WINDOKU: Row = Row {
    word: "windoku",
    name: "Windoku",
    sentence: "Each shaded window holds every digit.",
    also_called: &["hyper"],
    key: Key::Houses("extraregion"),
    sizes: 9..=9,
    look: Some(Look::Shade(Tint::Grey)),
    holds: |_, grid| windows().iter().all(|window| all_differ(&window.map(|cell| grid[cell.index()]))),
    facts: |_, facts| facts.houses = windows().map(|window| (KIND, window.to_vec())).into(),
    only_houses: true,
    // A SAT solver shows it in half a minute.
    never_with: &[Rule::NonConsecutive],
    ..VARIANT
};

fn windows() -> [[Cell; 9]; 4] {
    let window = |(top, left)| std::array::from_fn(|place| Cell::new((top + place / 3) * 9 + left + place % 3));
    [(1, 1), (1, 5), (5, 1), (5, 5)].map(|corner: (usize, usize)| window(corner))
}
