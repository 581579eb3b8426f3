//! Runs of counts for a chart or a table, as far as they come cheaply.

use num_bigint::BigInt;

use super::task::{Progress, Task};
use super::{Board, Error, Pieces, Question, formula, plan};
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
    let all = plan::question(&question.with_pieces(Pieces::All)).filter(|task| armies == 1 && task.cost <= WHOLE);
    let (mut counts, whole) = match all {
        Some(task) => (task.run(Progress::new(budget))?, true),
        None => {
            let each = (0..=MOST_COUNTS).map(|k| question.with_pieces(Pieces::of_sizes(vec![k; armies])));
            (one_at_a_time(each, budget)?, false)
        }
    };
    let end = counts.iter().position(|count| *count == BigInt::ZERO);
    counts.truncate(end.unwrap_or(counts.len()));
    Ok(ByPieces { counts, complete: whole || end.is_some() })
}

/// The counts on squares of these sides, or on the first few of them.
pub fn by_side(question: &Question, sides: &[u64], budget: &Budget) -> Result<Vec<BigInt>, Error> {
    if let Some(task) = formula::task(question).filter(|task| task.cost <= WHOLE) {
        let formula = task.run(Progress::new(budget))?;
        return Ok(sides.iter().map(|&side| formula.count(side)).collect());
    }
    one_at_a_time(sides.iter().map(|&side| question.with_board(Board::square(side))), budget)
}

fn one_at_a_time(questions: impl Iterator<Item = Question>, budget: &Budget) -> Result<Vec<BigInt>, Error> {
    let tasks = questions.map_while(|question| plan::question(&question).filter(|task| task.cost <= EACH));
    let Some(tasks) = Task::all(tasks.map(Some)) else { return Ok(Vec::new()) };
    Ok(tasks.run(Progress::new(budget))?.into_iter().map(|counts| counts.into_iter().sum()).collect())
}
