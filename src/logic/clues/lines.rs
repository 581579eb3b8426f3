//! Thermometers and renbans.

use std::iter::repeat;

use super::sets::{Group, in_all, in_any};
use super::words::{
    ending, figure, look_at, misplaced, name, narrowing, picture, removed_digits, removed_from, sentences,
};
use super::{ClueBoard, cells_of, value};
use crate::board::{Candidate, Cell, CellSet, Clue, Digit, Digits};
use crate::logic::effects::Effects;
use crate::logic::explanation::{Explanation, conclude_saying};
use crate::logic::sink::{Flow, Sink};
use crate::step::phrases::{a, and, number, or};
use crate::step::{Frame, Phrase, Premise, Role, Text, say};

/// A cell of a thermometer that has candidates beyond its limit, and the cell that the limit is counted from.
struct Squeeze {
    cell: Cell,
    lost: Digits,
    anchor: (Cell, Digit),
    /// How many steps it is from the anchor.
    distance: usize,
}

/// Counts up from the bulb, or down from the tip.
fn squeezes(scene: &ClueBoard, thermo: &Clue, upwards: bool) -> Vec<Squeeze> {
    let (mut found, mut from) = (Vec::new(), None::<((Cell, Digit), usize)>);
    for step in 0..thermo.cells.len() {
        let cell = thermo.cells[if upwards { step } else { thermo.cells.len() - 1 - step }];
        let own = scene.position.possible(cell);
        let reach = |((_, digit), at): ((Cell, Digit), usize)| match upwards {
            true => Digit::new(digit.value() + step - at),
            false => Digit::new(digit.value().saturating_sub(step - at)),
        };
        let limit = from.and_then(reach);
        let is_within =
            |&digit: &Digit| from.is_none() || limit.is_some_and(|it| if upwards { digit >= it } else { digit <= it });
        let kept: Digits = own.iter().filter(is_within).collect();
        let Some(nearest) = (if upwards { kept.first() } else { kept.iter().last() }) else { return Vec::new() };
        if let Some((anchor, at)) = from
            && kept != own
        {
            found.push(Squeeze { cell, lost: own - kept, anchor, distance: step - at });
        }
        if limit != Some(nearest) {
            from = Some(((cell, nearest), step));
        }
    }
    found
}

fn rising(thermo: &Clue) -> Frame {
    picture(thermo, say!("{} rises from its bulb.", name(thermo)))
}

pub fn thermo(scene: &ClueBoard, sink: &mut Sink) -> Flow {
    for (_, thermo, open) in scene.clues_for(sink.technique) {
        let both = [false, true].map(|upwards| squeezes(scene, thermo, upwards));
        let lost = both.iter().flatten().flat_map(|it| it.lost.iter().map(|digit| it.cell.with(digit)));
        let lost = Effects::removing(lost);
        let left = |&cell: &Cell| {
            let kept: Digits =
                scene.candidates(cell).iter().filter(|&it| !lost.remove.contains(&cell.with(it))).collect();
            kept.single().map(|digit| cell.with(digit))
        };
        let filled: Option<Vec<Candidate>> =
            thermo.cells.iter().filter(|&&cell| open.contains(cell)).map(left).collect();
        // With no room to spare, the whole of it is filled.
        if let Some(place) = filled.filter(|_| removed_from(&lost).len() > 2) {
            sink.offer(0, Effects { place, remove: Vec::new() }, |effects| {
                let opening = rising(thermo);
                let digit = |&cell: &Cell| {
                    effects.place.iter().find(|it| it.cell == cell).map(|it| it.digit).or(scene.position.value(cell))
                };
                let digits = Text::join(thermo.cells.iter().filter_map(digit), ", ").role(Role::Place);
                let last = conclude_saying(
                    &opening,
                    say!("Its marks leave no room to spare. From the bulb, it is {}.", digits),
                    effects,
                );
                Explanation::new(open.iter().map(Premise::Cell), look_at(thermo), vec![opening, last])
            })?;
            continue;
        }
        sink.offer(0, lost, |effects| {
            let opening = rising(thermo);
            let mut frames = vec![opening.clone()];
            for (squeezes, upwards) in both.iter().zip([false, true]) {
                let runs = squeezes.chunk_by(|a, b| a.anchor == b.anchor);
                let is_told = |run: &[Squeeze]| squeezes.iter().any(|it| it.cell == run[0].anchor.0);
                frames.extend(runs.map(|run| tell_squeezes(thermo, &opening, run, upwards, is_told(run))));
            }
            frames.push(ending(scene, &opening, Text::default(), effects));
            Explanation::new(both.iter().flatten().map(|it| Premise::Cell(it.anchor.0)), look_at(thermo), frames)
        })?;
    }
    Ok(())
}

/// "r1c4 is at most 9. Counting down, r1c3, r1c2 and r1c1 are at most 8, 7 and 6."
fn tell_squeezes(thermo: &Clue, picture: &Frame, run: &[Squeeze], upwards: bool, is_told: bool) -> Frame {
    let Squeeze { anchor: (anchor, digit), distance, .. } = run[run.len() - 1];
    let (limit, way, sign) = if upwards { ("at least", "up", 1) } else { ("at most", "down", -1) };
    let start = thermo.cells.iter().take_while(|&&cell| cell != anchor).count() as i32;
    let steps = || (1..=distance as i32).map(|step| step * sign);
    let cells = and(steps().map(|step| thermo.cells[(start + step) as usize]));
    let limits = and(steps().map(|step| figure(value(digit) + step)));
    let follows = match distance {
        1 => say!(", so {} is {} {}", cells, limit, limits),
        2 => say!(", so {} are {} {}", cells, limit, limits),
        _ => say!(". Counting {}, {} are {} {}", way, cells, limit, limits),
    };
    // The line before has given it a looser limit.
    let why = if is_told { "By its marks, " } else { "" };
    picture
        .then(say!("{}{} is {} {}{}.", why, anchor.role(Role::Pivot), limit, digit, follows))
        .mark(Role::Pivot, [anchor])
}

fn all_runs(scene: &ClueBoard, length: usize) -> impl Iterator<Item = Digits> {
    (0..=scene.rules.size() - length).map(move |start| Digits::all(start + length) - Digits::all(start))
}

/// The runs that a renban can still be, each with the digits that it holds already.
pub fn runs(scene: &ClueBoard, renban: &Clue) -> Vec<Digits> {
    let (cells, length) = (cells_of(renban), renban.cells.len());
    let (held, group) = (scene.placed(cells).collect::<Digits>(), Group::new(scene, cells & scene.open));
    all_runs(scene, length).filter(|&run| held.is_subset(run) && !group.support([run - held])[0].is_empty()).collect()
}

fn spans(runs: impl IntoIterator<Item = Digits>) -> Text {
    or(runs.into_iter().map(|run| Text::join([run.first(), run.iter().last()].into_iter().flatten(), " to ")))
}

/// What a renban asks, and the runs that have the digits which it holds.
fn opening(scene: &ClueBoard, renban: &Clue) -> (Text, Vec<Digits>) {
    let (held, length) = (scene.placed(cells_of(renban)).collect::<Digits>(), renban.cells.len());
    let with = if held.is_empty() { Text::default() } else { say!(", with {}", and(held)) };
    let runs = all_runs(scene, length).filter(|&run| held.is_subset(run));
    (say!("{} is a run of {} digits{}.", name(renban), number(length), with), runs.collect())
}

/// Why only those that are `left` of some runs can be.
fn ruling_out(scene: &ClueBoard, renban: &Clue, runs: &[Digits], left: &[Digits]) -> Text {
    let held: Digits = scene.placed(cells_of(renban)).collect();
    let mut rests = Vec::from_iter(runs.iter().map(|&run| run - held));
    let reasons = narrowing(scene, cells_of(renban) & scene.open, &mut rests);
    let unfit = spans(rests.iter().map(|&rest| rest | held).filter(|run| !left.contains(run)));
    sentences([
        reasons,
        if unfit.is_empty() { unfit } else { say!("its marks cannot give each cell a digit of {}.", unfit) },
    ])
}

/// "The renban is a run of three digits, with 4. Neither cell has a mark for 6. So the run is 2 to 4 or 3 to 5."
pub fn tell_runs(scene: &ClueBoard, renban: &Clue, left: &[Digits]) -> Text {
    let (demand, all) = opening(scene, renban);
    sentences([demand, ruling_out(scene, renban, &all, left), say!("So the run is {}.", spans(left.iter().copied()))])
}

/// Starts from the marks that go, where their runs are fewer than those that are left.
fn tell_lost(scene: &ClueBoard, renban: &Clue, left: &[Digits], effects: &Effects) -> Option<Text> {
    let ((demand, all), lost) = (opening(scene, renban), removed_digits(effects));
    let suspects = Vec::from_iter(all.iter().copied().filter(|&run| !(run & lost).is_empty()));
    (1..left.len()).contains(&suspects.len()).then_some(())?;
    let with = or(lost.iter().map(a));
    if suspects.iter().all(|run| !left.contains(run)) {
        let reasons = ruling_out(scene, renban, &suspects, left);
        return Some(say!("{} With {}, it would be {}. But {}", demand, with, spans(suspects), reasons));
    }
    let (cell, cells) = (removed_from(effects).single()?, cells_of(renban));
    let held: Digits = scene.placed(cells).collect();
    let needed = (in_all(suspects) - lost - held - scene.digits_in(cells.without(cell) & scene.open)).first()?;
    Some(say!(
        "{} With {} in {}, it needs {} too. No other cell on it can be {}.",
        demand,
        with,
        cell,
        a(needed),
        needed
    ))
}

pub fn renban(scene: &ClueBoard, sink: &mut Sink) -> Flow {
    for (_, renban, open) in scene.clues_for(sink.technique) {
        let (runs, held) = (runs(scene, renban), scene.placed(cells_of(renban)).collect::<Digits>());
        if runs.is_empty() {
            continue;
        }
        let in_no_run = scene.keeping(open, repeat(in_any(runs.iter().copied())));
        let is_plain = !in_no_run.is_empty();
        let unplaced = || scene.keeping(open, Group::new(scene, open).support(runs.iter().map(|&run| run - held)));
        sink.offer(0, if is_plain { in_no_run } else { unplaced() }, |effects| {
            let rests: Vec<Digits> = runs.iter().map(|&run| run - held).collect();
            let (first, reason) = match tell_lost(scene, renban, &runs, effects) {
                Some(text) => (text, Text::default()),
                None => (tell_runs(scene, renban, &runs), misplaced(scene, open, &rests, effects)),
            };
            let opening = picture(renban, first);
            let last = ending(scene, &opening, reason, effects);
            Explanation::new(open.iter().map(Premise::Cell), look_at(renban), vec![opening, last])
        })?;
    }
    Ok(())
}
