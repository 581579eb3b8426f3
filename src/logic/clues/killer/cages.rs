//! What one cage's sum says: its last cell, its combinations, and the digits that it must hold.

use super::Cage;
use crate::board::{CellSet, Digits};
use crate::logic::clues::ClueBoard;
use crate::logic::clues::sets::{Group, in_all};
use crate::logic::clues::tally::{CellSum, Method};
use crate::logic::clues::words::figure;
use crate::logic::effects::Effects;
use crate::logic::explanation::{Explanation, conclude, conclude_saying};
use crate::logic::singles::once_and_twice;
use crate::logic::sink::{Flow, Sink};
use crate::step::{Phrase, Premise, Role, say};

pub fn last_cell(scene: &ClueBoard, sink: &mut Sink) -> Flow {
    for cage in &scene.layout.cages {
        let Some(cell) = (cage.cells & scene.open).single() else { continue };
        sink.offer(0, cage.tally(scene).placement(scene), |effects| {
            let (opening, tally) = (cage.so_far(scene), cage.tally(scene));
            let digit = cage.remainder(scene).unwrap_or_else(|| figure(tally.total));
            let last =
                conclude_saying(&opening, say!("So {}.", say!("{} is {}", cell, digit).role(Role::Place)), effects);
            Explanation::new([cage.premise()], cage.nudge(scene), vec![opening, last])
        })?;
    }
    Ok(())
}

fn offer(scene: &ClueBoard, sink: &mut Sink, cage: &Cage, method: Method) -> Flow {
    let tally = cage.tally(scene);
    sink.offer(0, tally.effects(scene, method), |effects| {
        let opening = cage.opening(scene);
        let argument = tally.argue(scene, method, &opening, effects);
        Explanation::new([cage.premise()], cage.nudge(scene), [vec![opening], argument].concat())
    })
}

/// In two cells, a digit's partner is as plain to see as a combination.
pub fn combinations(scene: &ClueBoard, sink: &mut Sink) -> Flow {
    scene.cages(2).try_for_each(|cage| offer(scene, sink, cage, Method::Combinations))?;
    let mut pairs = scene.cages(2).filter(|cage| (cage.cells & scene.open).len() == 2);
    pairs.try_for_each(|cage| offer(scene, sink, cage, Method::Fit))
}

pub fn sweep(scene: &ClueBoard) -> Effects {
    let of = |cage: &Cage| {
        let tally = cage.tally(scene);
        tally.effects(scene, if tally.plus.len() == 2 { Method::Fit } else { Method::Combinations }).remove
    };
    Effects::removing(scene.cages(1).flat_map(of))
}

pub fn sums(scene: &ClueBoard) -> Vec<(Premise, CellSum)> {
    scene.cages(1).map(|cage| (cage.premise(), cage.tally(scene))).collect()
}

pub fn permutations(scene: &ClueBoard, sink: &mut Sink) -> Flow {
    scene.cages(3).try_for_each(|cage| offer(scene, sink, cage, Method::Fit))
}

pub fn pointing(scene: &ClueBoard, sink: &mut Sink) -> Flow {
    scene.cages(2).try_for_each(|cage| offer(scene, sink, cage, Method::Pointing))
}

pub fn hidden(scene: &ClueBoard, sink: &mut Sink) -> Flow {
    for cage in scene.cages(2) {
        // The combinations are the costly part, so they wait for a digit that has just one place.
        let (once, twice) = once_and_twice((cage.cells & scene.open).iter().map(|cell| scene.candidates(cell)));
        let is_wanted = |digit| scene.spots(cage.cells, digit).iter().any(|cell| sink.wants_placed(cell.with(digit)));
        if !(once - twice).iter().any(is_wanted) {
            continue;
        }
        let tally = cage.tally(scene);
        for digit in in_all(Group::new(scene, tally.plus).combinations(tally.total)) {
            let Some(cell) = scene.spots(tally.plus, digit).single() else { continue };
            sink.offer(0, Effects::placing(cell.with(digit)), |effects| {
                let opening = cage.opening(scene);
                let needs = opening.then(tally.needs(scene, Digits::only(digit)));
                let reason = say!("Only {} can take the {}.", cell, digit);
                let last = conclude(&opening, reason, effects);
                Explanation::new([cage.premise()], cage.nudge(scene), vec![opening, needs, last])
            })?;
        }
    }
    Ok(())
}
