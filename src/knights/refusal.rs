//! Why there is no answer, and what to ask instead.

use thiserror::Error;

use super::task::Task;
use super::{BoardSize, Effort, Pieces, Question, plan};
use crate::budget::Stopped;

#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{reason}")]
pub struct Error {
    reason: String,
    /// Questions like it that can be answered, the nearest first.
    pub nearest: Vec<Question>,
    /// Whether it would be answered with [`Effort::Forced`].
    pub can_force: bool,
}

impl From<Stopped> for Error {
    fn from(stopped: Stopped) -> Self {
        Self::refused(stopped.to_string(), [])
    }
}

impl Error {
    pub(super) fn refused(reason: impl Into<String>, nearest: impl IntoIterator<Item = Question>) -> Self {
        Self { reason: reason.into(), nearest: nearest.into_iter().collect(), can_force: false }
    }
}

/// The task if it may be begun, or else a refusal that says what `work` would take.
pub(super) fn admit<T: 'static>(
    task: Option<Task<T>>,
    effort: Effort,
    work: String,
    nearest: impl FnOnce() -> Vec<Question>,
) -> Result<Task<T>, Error> {
    let needs = match task {
        Some(task) if task.is_ordinary() || effort == Effort::Forced => return Ok(task),
        Some(ref task) => estimate(task.cost, task.bytes),
        None => "too much time or memory".to_owned(),
    };
    Err(Error { reason: format!("{work} would take {needs}"), nearest: nearest(), can_force: task.is_some() })
}

/// `about 3 minutes and 5 GiB`.
fn estimate(cost: f64, bytes: f64) -> String {
    let units = [("days", 86_400e9), ("hours", 3600e9), ("minutes", 60e9), ("seconds", 1e9)];
    let (unit, size) = units.into_iter().find(|unit| cost >= 2.0 * unit.1).unwrap_or(units[3]);
    let memory = if bytes > 1e9 { format!(" and {} GiB", (bytes / f64::from(1 << 30)).ceil()) } else { String::new() };
    format!("about {} {unit}{memory}", (cost / size).round())
}

/// The questions like this one that can be counted in the ordinary way.
pub(super) fn within_reach(question: &Question) -> Vec<Question> {
    let (fewer, smaller) = (fewer_pieces(question, plan::is_ordinary), smaller_board(question, plan::is_ordinary));
    if question.pieces.is_fixed() { [fewer, smaller] } else { [smaller, fewer] }.into_iter().flatten().collect()
}

/// The same question with as many of its pieces as `can` allows, taken from each army in turn.
pub(super) fn fewer_pieces(question: &Question, can: impl Fn(&Question) -> bool) -> Option<Question> {
    let sizes = if question.pieces.is_fixed() { question.pieces.sizes() } else { &[u64::MAX] };
    let with = |turns: u64| {
        let armies = sizes.len() as u64;
        let share = |(&size, army): (&u64, u64)| size.min((turns + armies - 1 - army) / armies);
        question.with_pieces(Pieces::of_sizes(sizes.iter().zip(0..).map(share).collect()))
    };
    let most = question.piece.ceiling(question.board).max(sizes.len() as u128).min(BoardSize::LONGEST.into());
    largest(most as u64, |turns| can(&with(turns))).map(with)
}

/// The same question with the sides cut down, if the pieces might still fit.
fn smaller_board(question: &Question, can: impl Fn(&Question) -> bool) -> Option<Question> {
    let BoardSize { rows, cols } = question.board;
    let with = |side: u64| question.with_board(BoardSize { rows: rows.min(side), cols: cols.min(side) });
    let smaller = with(largest(rows.max(cols), |side| can(&with(side)))?);
    (u128::from(question.pieces.total()) <= smaller.piece.ceiling(smaller.board)).then_some(smaller)
}

/// A number up to `most` that passes, where the next does not: found by doubling from 1, and then halving.
pub(super) fn largest(most: u64, passes: impl Fn(u64) -> bool) -> Option<u64> {
    let (mut good, mut bad) = (0, 1);
    while bad <= most && passes(bad) {
        (good, bad) = (bad, bad * 2);
    }
    bad = bad.min(most + 1);
    while bad - good > 1 {
        let middle = good.midpoint(bad);
        if passes(middle) { good = middle } else { bad = middle }
    }
    (good > 0).then_some(good)
}
