//! What follows from [sums taken together](Together): exactly, for a few cells, or by the least and the most.

use super::filling::Filling;
use super::tally::{CellSum, Method};
use super::together::Together;
use super::unfit::{alike, in_cells};
use super::words::{self, at, ending, figure, sentences, sum_of};
use super::{ClueBoard, each};
use crate::board::{Batch, Candidate, CellSet, Digits, Extreme, Narrow, Sum};
use crate::logic::effects::Effects;
use crate::logic::explanation::{Explanation, conclude, grouped};
use crate::logic::sink::{Flow, Sink};
use crate::step::phrases::{self, and, number, or};
use crate::step::{Frame, Phrase, Premise, Role, Text, say};

/// The most cells whose sum is worked out exactly, and the most that are named in an equation.
const MOST_EXACT: usize = 4;
const MOST_NAMED: usize = 6;
const MOST_WAYS_LISTED: usize = 5;
/// Each batch of several cells takes a line.
const MOST_BATCHES: usize = 5;

pub fn sums_together(scene: &ClueBoard, sink: &mut Sink) -> Flow {
    for together in scene.together(sink.budget)?.iter().filter(|it| it.left.terms.len() <= MOST_EXACT) {
        // Houses and cages alone are the rule of 45.
        let parts = &together.sum.0;
        if parts.len() == 1 || together.sum.is_of_houses_and_cages(scene.rules) {
            continue;
        }
        // Sums that only stand side by side say no more than each does, unless their cells all differ.
        let cells = Narrow::from_cells(together.left.cells());
        let apart: usize = parts
            .iter()
            .map(|it| Sum::of(it.0).cells(scene.rules).iter().filter(|&&it| scene.open.contains(it)).count())
            .sum();
        if apart == cells.len() && !scene.all_differ(cells) {
            continue;
        }
        let explained = |rest: &dyn Fn(&Frame) -> Vec<Frame>| {
            let picture = together.picture(scene, phrases::equation(&together.left));
            let frames = [vec![picture.clone()], rest(&picture)].concat();
            Explanation::new([Premise::Sum(together.sum.clone())], together.nudge(scene), frames)
        };
        match CellSum::of(&together.left) {
            Some(tally) if cells.len() == 1 => sink.offer(0, tally.placement(scene), |effects| {
                explained(&|picture| vec![conclude(picture, Text::default(), effects)])
            })?,
            // The reasons for four cells with many ways are those of the least and the most.
            Some(tally) if cells.len() == MOST_EXACT && tally.filling(scene).at_most(MOST_WAYS_LISTED).is_none() => {
                sink.offer(0, tally.effects(scene, Method::Pointing), |effects| {
                    explained(&|picture| tally.argue(scene, Method::Pointing, picture, effects))
                })?;
            }
            Some(tally) => [Method::Fit, Method::Pointing].into_iter().try_for_each(|method| {
                sink.offer(0, tally.effects(scene, method), |effects| {
                    explained(&|picture| tally.argue(scene, method, picture, effects))
                })
            })?,
            None => {
                let ways = Filling::of(scene, cells).meeting(&together.left).at_most(MOST_WAYS_LISTED);
                let Some(ways) = ways.filter(|ways| !ways.is_empty()) else { continue };
                let kept = each((0..cells.len()).map(|at| ways.iter().map(|way| way[at]).collect()));
                sink.offer(0, scene.keeping(cells, kept), |effects| {
                    let ways = or(ways.iter().map(|way| Text::join(way.iter().copied(), "-")));
                    let reason = say!("With their marks, {} are {}.", and(cells.iter()), ways);
                    let reason = if cells.len() > 1 { reason } else { Text::default() };
                    explained(&|picture| vec![ending(scene, picture, reason.clone(), effects)])
                })?;
            }
        }
    }
    Ok(())
}

/// A sum that is at one of its extremes, or nearly.
struct Squeeze<'a> {
    together: &'a Together,
    batches: Vec<Batch>,
    extreme: Extreme,
    spare: i32,
}

pub fn least_and_most(scene: &ClueBoard, sink: &mut Sink) -> Flow {
    for together in scene.together(sink.budget)?.iter().filter(|it| it.left.terms.len() > 2) {
        sink.budget.spend(40)?;
        let batches = together.left.batches(scene.rules);
        for extreme in
            Extreme::BOTH.into_iter().filter(|_| batches.iter().filter(|it| it.cells.len() > 1).count() <= MOST_BATCHES)
        {
            let spare = Batch::spare(&batches, together.left.total, extreme, &|cell| scene.candidates(cell));
            if let Some(spare) = spare.filter(|spare| (0..8).contains(spare)) {
                Squeeze { together, batches: batches.clone(), extreme, spare }.offer(scene, sink)?;
            }
        }
    }
    Ok(())
}

impl Squeeze<'_> {
    /// With nothing to spare, every batch at once. Otherwise one at a time.
    fn offer(&self, scene: &ClueBoard, sink: &mut Sink) -> Flow {
        let lost = |batch: &Batch| {
            let marks = scene.candidates_in(batch.cells);
            let limit = self.limit(scene, batch);
            let is_beyond = |&mark: &Candidate| {
                self.with(scene, batch, mark).is_some_and(|made| self.is_beyond(batch, made, limit))
            };
            Vec::from_iter(marks.filter(is_beyond))
        };
        let explained = |pressed: Option<&Batch>, effects: &Effects| {
            let premise = Premise::Sum(self.together.sum.clone());
            Explanation::new([premise], self.together.nudge(scene), self.frames(scene, pressed, effects))
        };
        if self.spare == 0 {
            return sink.offer(0, Effects::removing(self.batches.iter().flat_map(lost)), |it| explained(None, it));
        }
        self.batches
            .iter()
            .try_for_each(|batch| sink.offer(0, Effects::removing(lost(batch)), |it| explained(Some(batch), it)))
    }

    fn digits(&self, scene: &ClueBoard, batch: &Batch) -> Digits {
        self.extreme.times(batch.times).digits(batch.cells, &|cell| scene.candidates(cell)).unwrap_or_default()
    }

    /// The batch's digits at its extreme, with this mark true.
    fn with(&self, scene: &ClueBoard, batch: &Batch, mark: Candidate) -> Option<Digits> {
        let marks = |cell| if cell == mark.cell { Digits::only(mark.digit) } else { scene.candidates(cell) };
        self.extreme.times(batch.times).digits(batch.cells, &marks)
    }

    fn is_low(&self, batch: &Batch) -> bool {
        self.extreme.times(batch.times) == Extreme::Least
    }

    /// How far the batch's sum can go, if it takes all that there is to spare.
    fn limit(&self, scene: &ClueBoard, batch: &Batch) -> i32 {
        self.digits(scene, batch).sum() as i32
            + self.spare / batch.times.abs() * if self.is_low(batch) { 1 } else { -1 }
    }

    fn is_beyond(&self, batch: &Batch, digits: Digits, limit: i32) -> bool {
        if self.is_low(batch) { digits.sum() as i32 > limit } else { (digits.sum() as i32) < limit }
    }

    fn frames(&self, scene: &ClueBoard, pressed: Option<&Batch>, effects: &Effects) -> Vec<Frame> {
        let picture = self.together.picture(scene, self.equation());
        let (mut lines, mut shares) = (Vec::new(), Vec::new());
        for sign in [1, -1] {
            let (own, role) =
                (self.batches.iter().filter(|&it| it.times.signum() == sign && Some(it) != pressed), side_role(sign));
            let (lone, several): (Vec<&Batch>, Vec<&Batch>) =
                own.partition(|it| it.cells.len() == 1 && it.times == sign);
            for batch in several {
                let (digits, again) = (self.digits(scene, batch), times(batch.times, ", "));
                let verb = if batch.cells.len() > 1 { "differ, so make" } else { "is" };
                shares.push(batch.times * digits.sum() as i32);
                lines.push(say!(
                    "{} {} {} {}{}.",
                    words::cells(batch.cells, role),
                    verb,
                    at(!self.is_low(batch)),
                    sum_of(digits.iter()),
                    again
                ));
            }
            if let Some(first) = lone.first() {
                let (cells, verb) =
                    (lone.iter().flat_map(|it| it.cells.iter()), if lone.len() > 1 { "make" } else { "is" });
                let digits = lone.iter().flat_map(|batch| self.digits(scene, batch));
                shares.push(sign * lone.iter().map(|batch| self.digits(scene, batch).sum() as i32).sum::<i32>());
                lines.push(say!("{} {} {} {}.", and(cells).role(role), verb, at(!self.is_low(first)), sum_of(digits)));
            }
        }
        let reason = match pressed {
            None if shares.len() > 1 && shares.iter().all(|&share| share > 0) => {
                let further = if self.extreme == Extreme::Least { "higher" } else { "lower" };
                say!("That is already {}, so none can be {}.", words::addition(shares), further)
            }
            None => say!("That only just meets the sum, so all are at their limits."),
            Some(batch) => {
                let (is_low, limit) = (self.is_low(batch), figure(self.limit(scene, batch)));
                let mut terms = Vec::from_iter(
                    shares.iter().map(|share| -share).chain([self.together.left.total]).map(|it| it * batch.times),
                );
                terms.sort_by_key(|&term| -term);
                let signed = terms[1..]
                    .iter()
                    .filter(|&&it| it != 0)
                    .map(|&it| say!(" {} {}", if it > 0 { "+" } else { "-" }, figure(it.abs())));
                let signed = Text::join(signed, "");
                let limit = if batch.times.abs() == 1 && !signed.is_empty() {
                    say!("{}{} = {}", figure(terms[0]), signed, limit)
                } else {
                    limit
                };
                let limit = say!(
                    "That leaves {} {} for {}",
                    at(is_low),
                    limit,
                    words::cells(batch.cells, side_role(batch.times))
                );
                // The mark that comes nearest speaks for all.
                let made = effects.remove.iter().filter_map(|&mark| self.with(scene, batch, mark));
                let nearest = made.min_by_key(|digits| digits.sum().abs_diff(self.limit(scene, batch) as usize));
                let example = nearest.filter(|_| batch.cells.len() > 1).map(|digits| {
                    let marks = in_cells(&effects.remove);
                    let marks = if alike(&effects.remove).len() > 1 { say!("any red mark") } else { marks };
                    say!(
                        "With {}, the {} cells make {} {}.",
                        marks.role(Role::Remove),
                        number(batch.cells.len()),
                        at(!is_low),
                        sum_of(digits.iter())
                    )
                });
                let limit = (self.batches.len() > 1).then(|| say!("{}.", limit));
                sentences(limit.into_iter().chain(example))
            }
        };
        vec![picture.clone(), ending(scene, &picture, sentences(lines.into_iter().chain([reason])), effects)]
    }

    /// By the cells' names or, where they are many, by their colours.
    fn equation(&self) -> Text {
        let (left, side) = (&self.together.left, |sign| self.together.side(sign));
        let name = |sign| {
            let heavier = left.terms.iter().filter(|it| it.1 * sign > 1);
            let heavier = grouped(heavier, |it| it.1).into_iter();
            let heavier =
                heavier.map(|(count, terms)| say!("with {}{}", and(terms.iter().map(|it| it.0)), times(count, " ")));
            let heavier = Text::join(heavier, "; ");
            let cells = match side(sign).single() {
                Some(cell) if heavier.is_empty() => return cell.role(side_role(sign)),
                _ => if sign > 0 { "blue cells" } else { "orange cells" }.role(side_role(sign)),
            };
            if heavier.is_empty() { say!("the {}", cells) } else { say!("the {} ({})", cells, heavier) }
        };
        let sign = if side(1).is_empty() || left.total < 0 && !side(-1).is_empty() { -1 } else { 1 };
        match (side(-sign).is_empty(), left.total * sign) {
            _ if left.terms.len() <= MOST_NAMED => phrases::equation(left),
            (true, total) => say!("{} make {}", name(sign), figure(total)),
            (false, 0) => say!("{} make as much as {}", name(sign), name(-sign)),
            (false, total) => say!("{} make {} more than {}", name(sign), figure(total), name(-sign)),
        }
    }
}

fn side_role(sign: i32) -> Role {
    if sign > 0 { Role::ColourA } else { Role::ColourB }
}

fn times(times: i32, gap: &'static str) -> Text {
    match times.abs() {
        1 => Text::default(),
        2 => say!("{}counted twice", gap),
        times => say!("{}counted {} times", gap, figure(times)),
    }
}
