//! Runs of counts for a chart, a table or a sequence.

use num_bigint::BigInt;

use super::graph::Field;
use super::refusal::{admit, largest};
use super::task::{Progress, Task};
use super::{BoardSize, Effort, Error, Family, Pieces, Question, formula, lattice, plan};
use crate::budget::Budget;

/// For a whole run that comes at once.
const WHOLE: f64 = 8e9;
/// For each count of a run that is found one at a time.
const EACH: f64 = 0.6e9;
const MOST_COUNTS: u64 = 60;

/// The counts from no pieces up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ByPieces {
    pub counts: Vec<BigInt>,
    /// Whether the last is for the most that fit.
    pub complete: bool,
}

/// With armies, each has k pieces.
pub fn by_pieces(question: &Question, budget: &Budget) -> Result<ByPieces, Error> {
    let armies = question.pieces.armies();
    let all = plan::question(&question.with_pieces(Pieces::All)).filter(|task| armies == 1 && task.is_within(WHOLE));
    let (mut counts, whole) = match all {
        Some(task) => (task.run(Progress::new(budget))?.by_k, true),
        None => {
            let each = (0..=MOST_COUNTS).map(|k| question.with_each(k));
            let tasks = each.map_while(|question| alone(&question).filter(|task| task.is_within(EACH)));
            (Task::all(tasks.map(Some)).map_or(Ok(Vec::new()), |all| all.run(Progress::new(budget)))?, false)
        }
    };
    let end = counts.iter().position(|count| *count == BigInt::ZERO);
    counts.truncate(end.unwrap_or(counts.len()));
    Ok(ByPieces { counts, complete: whole || end.is_some() })
}

/// The counts on whole squares of these sides, or on as many of the first as come cheaply.
pub fn by_side(question: &Question, sides: &[u64], budget: &Budget) -> Result<Vec<BigInt>, Error> {
    let first = |count: u64, cost| on_squares(question, &sides[..count as usize]).filter(|task| task.is_within(cost));
    let all = sides.len() as u64;
    let some = || first(largest(all, |count| first(count, WHOLE / 4.0).is_some())?, WHOLE);
    Ok(first(all, WHOLE).or_else(some).map_or(Ok(Vec::new()), |task| task.run(Progress::new(budget)))?)
}

/// The counts on whole squares of all these sides. A refusal offers the largest board that a shorter run could reach.
pub fn sequence(question: &Question, sides: &[u64], effort: Effort, budget: &Budget) -> Result<Vec<BigInt>, Error> {
    let can = |count: u64| on_squares(question, &sides[..count as usize]).is_some_and(|task| task.is_ordinary());
    let on = |count: u64| question.on_whole(BoardSize::square(sides[count as usize - 1]));
    let nearest = || largest(sides.len() as u64, can).map(on).into_iter().collect();
    let work = format!("this sequence for {}", question.pieces.describe(question.piece));
    Ok(admit(on_squares(question, sides), effort, work, nearest)?.run(Progress::new(budget))?)
}

/// Each n and its count on a line, as the OEIS takes them.
pub fn b_file(sides: &[u64], counts: &[BigInt]) -> String {
    sides.iter().zip(counts).map(|(side, count)| format!("{side} {count}")).collect::<Vec<_>>().join("\n")
}

fn on_squares(question: &Question, sides: &[u64]) -> Option<Task<Vec<BigInt>>> {
    let formula = question.piece.is_rider().then(|| formula::task(question, Family::Square)).flatten();
    let each = on_boards(question, sides.iter().copied().map(BoardSize::square).collect());
    let sides = sides.to_vec();
    let put_in = move |formula: formula::Formula| sides.iter().filter_map(|&side| formula.count(side)).collect();
    Task::cheapest([each, formula.map(|task| task.map(put_in))])
}

fn alone(question: &Question) -> Option<Task<BigInt>> {
    Some(plan::question(question)?.map(|answer| answer.count))
}

/// The counts on these whole boards. One set of weights serves as many of them as it can.
pub(super) fn on_boards(question: &Question, boards: Vec<BoardSize>) -> Option<Task<Vec<BigInt>>> {
    let each =
        |boards: &mut dyn Iterator<Item = &BoardSize>| Task::all(boards.map(|&board| alone(&question.on_whole(board))));
    let (field, total) = (Field::of(&question.on_whole(BoardSize::square(1))), question.pieces.total());
    let shared = || {
        let served = || boards.iter().filter(|&&board| !question.distinct && lattice::serves(&field.on(board), total));
        let largest = BoardSize {
            rows: served().map(|board| board.long()).max()?,
            cols: served().map(|board| board.short()).max()?,
        };
        let weights = lattice::weights(question.piece, &question.pieces, largest)?;
        let others = each(&mut boards.iter().filter(|&&board| !lattice::serves(&field.on(board), total)))?;
        let (field, boards) = (field.clone(), boards.clone());
        let cost = boards.len() as f64 * 100.0 * (total as f64 + 2.0).powi(3);
        weights.and(others)?.then(cost, move |(weights, others), progress| {
            let mut others = others.into_iter();
            let count = |field: Field| {
                progress.spend(1)?;
                let is_served = lattice::serves(&field, total);
                Ok(if is_served { weights.count(&field) } else { others.next().unwrap_or_default() })
            };
            boards.into_iter().map(|board| field.on(board)).map(count).collect()
        })
    };
    match shared() {
        Some(task) if task.is_within(EACH) => Some(task),
        shared => Task::cheapest([shared, each(&mut boards.iter())]),
    }
}
