//! Thermometers and renbans.

use std::iter::repeat;

use super::sets::{Group, in_any};
use super::words::{self, look_at, name, picture, removed_digits};
use super::{Scene, cells_of};
use crate::board::{Cell, CellSet, Clue, Digit, Digits, Narrow};
use crate::logic::effects::Effects;
use crate::logic::explanation::{Explanation, conclude};
use crate::logic::sink::{Flow, Sink};
use crate::step::phrases::{and, number, or};
use crate::step::{Frame, Phrase, Premise, Role, Text, say};

const MOST_RUNS_LISTED: usize = 3;

/// A cell of a thermometer that has candidates beyond its limit, and the cell that the limit is counted from.
struct Squeeze {
    cell: Cell,
    limit: Digit,
    lost: Digits,
    anchor: (Cell, Digit),
    /// How many steps it is from the anchor.
    distance: usize,
}

/// Counts up from the bulb, or down from the tip.
fn squeezes(scene: &Scene, thermo: &Clue, upwards: bool) -> Vec<Squeeze> {
    let (mut found, mut from) = (Vec::new(), None::<((Cell, Digit), usize)>);
    for step in 0..thermo.cells.len() {
        let cell = thermo.cells[if upwards { step } else { thermo.cells.len() - 1 - step }];
        let own = scene.position.value(cell).map_or(scene.candidates(cell), Digits::only);
        let reach = |((_, digit), at): ((Cell, Digit), usize)| match upwards {
            true => Digit::new(digit.value() + step - at),
            false => Digit::new(digit.value().saturating_sub(step - at)),
        };
        let limit = from.and_then(reach);
        let is_within =
            |&digit: &Digit| from.is_none() || limit.is_some_and(|it| if upwards { digit >= it } else { digit <= it });
        let kept: Digits = own.iter().filter(is_within).collect();
        let Some(nearest) = (if upwards { kept.first() } else { kept.iter().last() }) else { return Vec::new() };
        if let (Some((anchor, at)), Some(limit)) = (from, limit)
            && kept != own
        {
            found.push(Squeeze { cell, limit, lost: own - kept, anchor, distance: step - at });
        }
        if limit != Some(nearest) {
            from = Some(((cell, nearest), step));
        }
    }
    found
}

pub fn thermo(scene: &Scene, sink: &mut Sink) -> Flow {
    for (_, thermo, _) in scene.clues_for(sink.technique) {
        let both = [false, true].map(|upwards| squeezes(scene, thermo, upwards));
        let lost = both.iter().flatten().flat_map(|it| it.lost.iter().map(|digit| it.cell.with(digit)));
        sink.offer(0, Effects::removing(lost), |effects| {
            let tip = thermo.cells[thermo.cells.len() - 1];
            let opening = picture(thermo, say!("The digits on {} rise from the bulb to {}.", name(thermo), tip));
            let mut frames = vec![opening.clone()];
            for (squeezes, upwards) in both.iter().zip([false, true]) {
                let runs = squeezes.chunk_by(|a, b| a.anchor == b.anchor);
                frames.extend(runs.map(|run| tell_squeezes(thermo, &opening, run, upwards)));
            }
            frames.push(conclude(&opening, Text::default(), effects));
            Explanation::new(both.iter().flatten().map(|it| Premise::Cell(it.anchor.0)), look_at(thermo), frames)
        })?;
    }
    Ok(())
}

/// "r1c4 is 9 at most. The bulb is three cells below it, so it is 6 at most. Likewise r1c2 is 7 at most."
fn tell_squeezes(thermo: &Clue, picture: &Frame, run: &[Squeeze], upwards: bool) -> Frame {
    let (far, nearer) = (&run[run.len() - 1], &run[..run.len() - 1]);
    let (limit, side) = if upwards { ("at least", "above") } else { ("at most", "below") };
    let called = |cell| match cell {
        _ if cell == thermo.cells[0] => say!("the bulb"),
        _ if thermo.cells.last() == Some(&cell) => say!("the tip"),
        _ => cell.into_text(),
    };
    let (anchor, digit) = far.anchor;
    let distance = say!("{} {} {} it", number(far.distance), if far.distance == 1 { "cell" } else { "cells" }, side);
    let mut text = say!("{} is {} {}. ", called(anchor).role(Role::Pivot), digit, limit);
    text.push(say!("{} is {}, so it is {} {}.", called(far.cell), distance, far.limit, limit));
    if !nearer.is_empty() {
        let each = nearer.iter().rev().map(|it| say!("{} is {}", it.cell, it.limit));
        text.push(say!(" Likewise {} {}.", and(each), limit));
    }
    let lost = run.iter().flat_map(|it| it.lost.iter().map(|digit| it.cell.with(digit)));
    picture.then(text).mark(Role::Pivot, [anchor]).mark(Role::Off, lost)
}

/// The runs that a renban can still be, each with the digits that it holds already.
pub fn runs(scene: &Scene, renban: &Clue) -> Vec<Digits> {
    let (cells, length) = (cells_of(renban), renban.cells.len());
    let (held, group) = (scene.placed(cells).collect::<Digits>(), Group::new(scene, cells & scene.open));
    let all = (0..=scene.rules.size() - length).map(|start| Digits::all(start + length) - Digits::all(start));
    all.filter(|&run| held.is_subset(run) && !group.support([run - held])[0].is_empty()).collect()
}

/// "The renban at r1c1 is a run of three digits. Its cells can hold only 2 to 4 or 3 to 5."
pub fn tell_runs(renban: &Clue, runs: &[Digits]) -> Text {
    let ends = |run: &Digits| Text::join([run.first(), run.iter().last()].into_iter().flatten(), " to ");
    let length = number(renban.cells.len());
    if runs.len() > MOST_RUNS_LISTED {
        return say!(
            "{} is a run of {} digits, somewhere from {}.",
            name(renban),
            length,
            ends(&in_any(runs.iter().copied()))
        );
    }
    say!("{} is a run of {} digits. Its cells can hold only {}.", name(renban), length, or(runs.iter().map(ends)))
}

pub fn renban(scene: &Scene, sink: &mut Sink) -> Flow {
    for (_, renban, open) in scene.clues_for(sink.technique) {
        let (runs, held) = (runs(scene, renban), scene.placed(cells_of(renban)).collect::<Digits>());
        if runs.is_empty() {
            continue;
        }
        let in_no_run = scene.keeping(open, repeat(in_any(runs.iter().copied())));
        let is_plain = !in_no_run.is_empty();
        let misplaced = || scene.keeping(open, Group::new(scene, open).support(runs.iter().map(|&run| run - held)));
        sink.offer(0, if is_plain { in_no_run } else { misplaced() }, |effects| {
            let opening = picture(renban, tell_runs(renban, &runs));
            let reason = match is_plain {
                true => say!("That leaves out {}.", and(removed_digits(effects))),
                false => misplacings(open, effects),
            };
            let last = conclude(&opening, reason, effects);
            Explanation::new(open.iter().map(Premise::Cell), look_at(renban), vec![opening, last])
        })?;
    }
    Ok(())
}

fn misplacings(open: Narrow, effects: &Effects) -> Text {
    let supposed =
        |cell| say!("{} in {}", or(effects.remove.iter().filter(|it| it.cell == cell).map(|it| it.digit)), cell);
    let each = Text::join(words::removed_from(effects).iter().map(supposed), ", or ");
    say!("With {}, the other {} not complete a run.", each, if open.len() == 2 { "cell could" } else { "cells could" })
}
