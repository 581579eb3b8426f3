//! Steps and candidates as JSON. Rows, columns and digits count from 1.

use serde_json::{Value, json};

use crate::board::{Candidate, Cell, Notation, Rules};
use crate::step::{Premise, Step};

fn cell(rules: &Rules, cell: Cell) -> [usize; 2] {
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

fn premise(rules: &Rules, premise: &Premise) -> Value {
    match premise {
        Premise::Cell(at) => json!({"cell": cell(rules, *at)}),
        Premise::House(house, digit) => json!({"house": rules.house_id(*house), "digit": digit.value()}),
        Premise::Deadly(pattern) => {
            let rows = pattern.iter().map(|&(at, [a, b])| [cell(rules, at), [a.value(), b.value()]].concat());
            json!({"deadly": rows.collect::<Vec<_>>()})
        }
    }
}

pub fn step(rules: &Rules, step: &Step) -> Value {
    let mut record = json!({
        "technique": step.technique.id(),
        "rating": step.score.as_f64(),
        "place": candidates(rules, &step.place),
        "remove": candidates(rules, &step.remove),
        "premises": step.premises.iter().map(|each| premise(rules, each)).collect::<Value>(),
        "text": step.text().plain(rules, Notation::RowColumn),
    });
    if let Some(eureka) = &step.eureka {
        record["eureka"] = json!(eureka);
    }
    record
}
