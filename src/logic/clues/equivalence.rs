//! Two sets of as many houses hold the same digits, and so do the cells that are in only one of the sets.

use super::ClueBoard;
use super::words::{ending, sentences};
use crate::board::{Boxes, CellSet, Digits, House, Narrow, Rules, Sum};
use crate::logic::colours::Colour;
use crate::logic::effects::Effects;
use crate::logic::explanation::Explanation;
use crate::logic::sink::{Flow, Sink};
use crate::step::phrases::{houses, number, or};
use crate::step::{Frame, Phrase, Premise, Role, Text, say};

/// A jigsaw's leftovers are looked at up to this many cells on each side.
const MOST_LEFT_OVER: usize = 8;

fn balance(some: impl IntoIterator<Item = House>, others: impl IntoIterator<Item = House>) -> Sum {
    Sum(some.into_iter().map(|it| (it.into(), 1)).chain(others.into_iter().map(|it| (it.into(), -1))).collect())
}

/// A jigsaw's first few rows or columns against the regions that lie mostly there, or else Phistomefel's ring.
pub fn balances(rules: &Rules) -> Vec<Sum> {
    let (size, masks) = (rules.size(), Narrow::masks(rules));
    let [row, column, region] = [0, 1, 2].map(|kind| move |number: usize| House::new(kind * size + number));
    match rules.shape().boxes {
        Boxes::Regular { rows: 3, columns: 3 } => {
            vec![balance([0, 1, 7, 8].map(column), [row(2), row(6), region(3), region(5)])]
        }
        Boxes::Regular { .. } => Vec::new(),
        Boxes::Jigsaw(_) => {
            let runs = (1..=size / 2).flat_map(|count| (0..=size - count).map(move |first| first..first + count));
            let against_regions = |lines: Vec<House>| {
                let cells = lines.iter().fold(Narrow::EMPTY, |all, &line| all | masks.house(line));
                let mut regions = Vec::from_iter((0..size).map(region));
                regions.sort_by_key(|&region| (masks.house(region) - cells).len());
                regions.truncate(lines.len());
                regions.sort_unstable();
                let left_over = regions.iter().map(|&region| (masks.house(region) - cells).len()).sum::<usize>();
                (1..=MOST_LEFT_OVER).contains(&left_over).then(|| (left_over, balance(lines, regions)))
            };
            let lines = runs.flat_map(|run| [row, column].map(|line| Vec::from_iter(run.clone().map(line))));
            let mut all = Vec::from_iter(lines.filter_map(against_regions));
            all.sort_by_key(|it| it.0);
            all.into_iter().map(|it| it.1).collect()
        }
    }
}

/// One side has as many of some digits for certain as the other has room for. The fewest digits first.
pub fn same_digits(scene: &ClueBoard, sink: &mut Sink) -> Flow {
    let (rules, all) = (scene.rules, scene.rules.digits());
    let holding = Vec::from_iter(all.iter().map(|digit| {
        scene.places[digit.index()]
            | Narrow::from_cells(rules.cells().filter(|&it| scene.position.value(it) == Some(digit)))
    }));
    let may_hold = |digits: Digits| digits.iter().fold(Narrow::EMPTY, |cells, digit| cells | holding[digit.index()]);
    let mut sets = Vec::from_iter((1..all.bits()).map(Digits::from_bits).filter(|set| set.len() * 2 <= all.len()));
    sets.sort_by_key(|set| set.len());
    let sets = Vec::from_iter(sets.into_iter().map(|set| (set, may_hold(set), may_hold(all - set))));
    for sum in balances(rules) {
        sink.budget.spend(sets.len() as u64)?;
        let [some, others] =
            [1, -1].map(|sign| sum.houses(sign).iter().fold(Narrow::EMPTY, |cells, &it| cells | scene.masks.house(it)));
        for &(digits, may, may_not) in &sets {
            for (sign, sure, roomy) in [(1, some - others, others - some), (-1, others - some, some - others)] {
                let (must, room) = (sure - may_not, roomy & may);
                if must.len() != room.len() {
                    continue;
                }
                let mut lost = scene.keeping(room & scene.open, std::iter::repeat(digits)).remove;
                lost.extend(scene.keeping((sure - must) & scene.open, std::iter::repeat(all - digits)).remove);
                let count = (digits, must.len(), room.meets(may_not));
                sink.offer(0, Effects::removing(lost), |effects| {
                    explain(scene, &sum, sign, [sure, roomy], count, effects)
                })?;
            }
        }
    }
    Ok(())
}

/// `sides` are the cells that are only in the houses of this sign, and only in the others.
fn explain(
    scene: &ClueBoard,
    sum: &Sum,
    sign: i32,
    sides: [Narrow; 2],
    count: Count,
    effects: &Effects,
) -> Explanation {
    let [first, second] = [sign, -sign].map(|sign| houses(scene.rules, &sum.houses(sign)));
    let [blue, orange] = [0, 1].map(|index| Colour(index).name());
    let (these, those) = (first.clone().role(Role::ColourA), second.role(Role::ColourB));
    let hold = if sum.0.len() == 2 { "holds" } else { "hold" };
    let text = "{} {} the same digits as {}. Take away their shared cells: {} must match {}.";
    let text = say!(text, these, hold, those, &blue, &orange);
    let picture = Frame::new(text).mark(Role::ColourA, sides[0].iter()).mark(Role::ColourB, sides[1].iter());
    let nudge =
        Frame::new(say!("Compare {} with other houses.", first.role(Role::Focus))).mark(Role::Focus, sum.houses(sign));
    let last = ending(scene, &picture, tell_count(count, [blue, orange]), effects);
    Explanation::new([Premise::Sum(sum.clone())], nudge, vec![picture, last])
}

/// Some digits, how many cells of each side have them, and whether that settles any of the second's.
type Count = (Digits, usize, bool);

fn tell_count((digits, count, fills_room): Count, [blue, orange]: [Text; 2]) -> Text {
    if count == 0 {
        return say!("{} has no {}, so {} has none.", orange, or(digits), blue);
    }
    let (cells, are) = if count == 1 { ("cell", "is") } else { ("cells", "are") };
    let those = if count == 1 { "that one is" } else { "those all are" };
    sentences([
        say!("{} {} {} {} sure to be {}.", number(count), &blue, cells, are, or(digits)),
        say!("Only {} {} {} can be.", number(count), orange, cells),
        match fills_room {
            true => say!("So {}, and no other {} cell is.", those, blue),
            false => say!("So no other {} cell is {}.", blue, or(digits)),
        },
    ])
}
