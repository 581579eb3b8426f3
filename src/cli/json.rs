//! Steps and candidates as JSON. Rows, columns and digits count from 1.

use serde_json::{Value, json};

use crate::board::{Candidate, Cell, Notation, Part, Position, Rules};
use crate::budget::Budget;
use crate::logic;
use crate::step::{Frame, Level, Premise, Step};

pub fn cell(rules: &Rules, cell: Cell) -> [usize; 2] {
    [rules.row_of(cell) + 1, rules.column_of(cell) + 1]
}

/// Each as `[row, column, digit]`.
pub fn candidates(rules: &Rules, candidates: &[Candidate]) -> Value {
    let triple = |candidate: &Candidate| {
        let [row, column] = cell(rules, candidate.cell);
        json!([row, column, candidate.digit.value()])
    };
    candidates.iter().map(triple).collect()
}

pub fn premises(rules: &Rules, premises: &[Premise]) -> Value {
    premises.iter().map(|each| premise(rules, each)).collect()
}

pub fn premise(rules: &Rules, premise: &Premise) -> Value {
    match premise {
        Premise::Cell(at) => json!({"cell": cell(rules, *at)}),
        Premise::House(house, digit) => json!({"house": rules.house_id(*house), "digit": digit.value()}),
        Premise::Deadly(pattern) => {
            let rows = pattern.iter().map(|&(at, [a, b])| [cell(rules, at), [a.value(), b.value()]].concat());
            json!({"deadly": rows.collect::<Vec<_>>()})
        }
        Premise::Clue(id) => json!({"clue": Part::from(*id).id(rules)}),
        Premise::Sum(sum) => {
            let parts: Value = sum.0.iter().map(|&(part, times)| (part.id(rules), times)).collect();
            json!({if sum.is_balance() { "balance" } else { "sum" }: parts})
        }
    }
}

/// Steps that are all open in one position.
pub fn steps(position: &Position, steps: &[Step]) -> Value {
    let budget = Budget::new(Budget::LOGIC);
    steps.iter().map(|each| step(position.rules(), each, logic::unlocks(position, each, &budget).ok())).collect()
}

/// Steps that follow one another.
pub fn path(start: &Position, steps: &[Step]) -> Value {
    let budget = Budget::new(Budget::LOGIC);
    let (mut position, mut unlocks) = (start.clone(), None::<usize>);
    let records = steps.iter().map(|each| {
        // Easy and medium steps end in the same place in any order, so one of them only uses up what was unlocked.
        let left = unlocks.filter(|_| each.technique.level() <= Level::Medium);
        unlocks = left.and_then(|left| left.checked_sub(each.place.len()));
        unlocks = unlocks.or_else(|| logic::unlocks(&position, each, &budget).ok());
        each.apply(&mut position);
        step(start.rules(), each, unlocks)
    });
    records.collect()
}

fn step(rules: &Rules, step: &Step, unlocks: Option<usize>) -> Value {
    let mut record = json!({
        "technique": step.technique.id(),
        "rating": step.score.as_f64(),
        "place": candidates(rules, &step.place),
        "remove": candidates(rules, &step.remove),
        "premises": premises(rules, &step.premises),
        "unlocks": unlocks,
        "text": step.text().plain(rules, Notation::RowColumn),
    });
    if step.has_outline() {
        let line = |frame: &Frame| json!({"depth": frame.depth, "text": frame.text.plain(rules, Notation::RowColumn)});
        record["outline"] = step.frames.iter().map(line).collect();
    }
    if let Some(eureka) = &step.eureka {
        record["eureka"] = json!(eureka);
    }
    record
}
