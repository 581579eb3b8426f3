//! Arrows: a digit goes if the circle and the shaft cannot then be made to agree.

use super::tally::{Method, Tally};
use super::words::{self, addition, figure, look_at, name, picture};
use super::{Scene, cells_of, value};
use crate::board::{CellSet, Clue, Narrow, Sum};
use crate::logic::explanation::{Explanation, conclude};
use crate::logic::sink::{Flow, Sink};
use crate::step::{Frame, Phrase, Premise, Role, say};

/// The open cells of the shaft, less the circle if it is open.
pub fn tally(scene: &Scene, arrow: &Clue) -> Tally {
    let circle = Narrow::only(arrow.cells[0]);
    let shaft = cells_of(arrow) - circle;
    let total = scene.placed_sum(circle) - scene.placed_sum(shaft);
    Tally { plus: shaft & scene.open, minus: circle & scene.open, total }
}

pub fn arrow(scene: &Scene, sink: &mut Sink) -> Flow {
    for (id, arrow, open) in scene.clues_for(sink.technique) {
        let tally = tally(scene, arrow);
        let is_last = open.len() == 1;
        let effects = if is_last { tally.placement(scene) } else { tally.effects(scene, Method::Fit) };
        sink.offer(0, effects, |effects| {
            let opening = opening(scene, arrow);
            let rest = match is_last {
                true => vec![conclude(&opening, say!("The arrow has no other empty cell."), effects)],
                false => tally.argue(scene, Method::Fit, &opening, effects),
            };
            Explanation::new([Premise::Sum(Sum::of(id))], look_at(arrow), [vec![opening], rest].concat())
        })?;
    }
    Ok(())
}

fn opening(scene: &Scene, arrow: &Clue) -> Frame {
    let (circle, Tally { plus, total, .. }) = (arrow.cells[0], tally(scene, arrow));
    let shaft = cells_of(arrow).without(circle);
    let (held, left) = (scene.placed_sum(shaft), words::cells(plus, Role::Base));
    let so_far = addition(scene.placed(shaft).map(value));
    let detail = match scene.position.value(circle) {
        None if plus.is_empty() => say!("The shaft makes {}.", so_far),
        None if held > 0 => say!("The shaft has {} so far, and {} to come.", so_far, left),
        None => say!("The shaft is {}.", left),
        Some(digit) if held > 0 => {
            say!("That is {} and the shaft has {}, which leaves {} for {}.", digit, so_far, figure(total), left)
        }
        Some(digit) => say!("That is {}, to be made by {}.", digit, left),
    };
    let text =
        say!("The digits along {} add up to the one in {}. {}", name(arrow), "its circle".role(Role::Cover), detail);
    picture(arrow, text).mark(Role::Cover, [circle])
}
