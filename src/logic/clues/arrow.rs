//! Arrows: a digit goes if the circle and the shaft cannot then be made to agree.

use super::any_rule::sum_frames;
use super::tally::{CellSum, Method};
use super::words::{figure, look_at, name, picture};
use super::{ClueBoard, cells_of};
use crate::board::{CellSet, Clue, Narrow, Sum};
use crate::logic::explanation::Explanation;
use crate::logic::sink::{Flow, Sink};
use crate::step::{Frame, Phrase, Premise, Role, Text, say};

/// The open cells of the shaft, less the circle if it is open.
pub fn tally(scene: &ClueBoard, arrow: &Clue) -> CellSum {
    let circle = Narrow::only(arrow.cells[0]);
    let shaft = cells_of(arrow) - circle;
    let total = scene.placed_sum(circle) - scene.placed_sum(shaft);
    CellSum { plus: shaft & scene.open, minus: circle & scene.open, total }
}

pub fn arrow(scene: &ClueBoard, sink: &mut Sink) -> Flow {
    for (id, arrow, open) in scene.clues_for(sink.technique) {
        let tally = tally(scene, arrow);
        let is_last = open.len() == 1;
        let effects = if is_last { tally.placement(scene) } else { tally.effects(scene, Method::Fit) };
        sink.offer(0, effects, |effects| {
            let frames = sum_frames(scene, tally, opening(scene, arrow), is_last, effects);
            Explanation::new([Premise::Sum(Sum::of(id))], look_at(arrow), frames)
        })?;
    }
    Ok(())
}

/// "The arrow at r1c1 adds up to its circle: r1c2 + 4 + r1c4 = r1c1."
pub fn opening(scene: &ClueBoard, arrow: &Clue) -> Frame {
    let term = |&cell| scene.position.value(cell).map_or(Phrase::into_text(cell), Phrase::into_text);
    let (shaft, circle) = (Text::join(arrow.cells[1..].iter().map(term), " + "), term(&arrow.cells[0]));
    let mut text = say!("{} adds up to {}: {} = {}.", name(arrow), "its circle".role(Role::Cover), shaft, circle);
    let tally = tally(scene, arrow);
    if tally.minus.is_empty() && (2..arrow.cells.len() - 1).contains(&tally.plus.len()) {
        text.push(say!(" That leaves {} for the empty cells.", figure(tally.total)));
    }
    picture(arrow, text).mark(Role::Cover, [arrow.cells[0]])
}
