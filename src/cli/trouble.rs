//! Why a puzzle gets no whole answer, as every command tells it.

use serde_json::json;

use super::item::Item;
use super::output::{Output, Record};
use crate::budget::{Budget, Stopped};
use crate::formats::{Understood, puzzle_line};
use crate::game;
use crate::search::{self, Verdict};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error("the puzzle has no solution")]
    NoSolution,
    #[error("an entry or a removed candidate is wrong: the givens have a solution, but this position has none")]
    Astray,
    /// With what would leave just one, if that is known.
    #[error("the puzzle has several solutions{}", .0.as_ref().map(|advice| format!(": {advice}")).unwrap_or_default())]
    Several(Option<String>),
    #[error("the rules that could be read have no solution, or rule out the setter's: the setter must mean others")]
    OtherRules,
    #[error("no allowed technique applies")]
    Stuck,
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

pub fn require_one_solution(item: &Item) -> Result<(), Trouble> {
    match item.verdict()? {
        Verdict::Unique(_) if item.understood() == Some(Understood::Partly) => Err(Trouble::several(item)),
        Verdict::Unique(_) => Ok(()),
        Verdict::NoSolution => Err(Trouble::no_solution(item)),
        Verdict::Several => Err(Trouble::several(item)),
    }
}

impl Trouble {
    pub fn no_solution(item: &Item) -> Self {
        let puzzle = item.position.puzzle();
        let is_open = || search::count(&puzzle, 1, &Budget::new(Budget::SEARCH)).is_ok_and(|found| found.count > 0);
        if puzzle != item.position && is_open() { Self::Astray } else { Self::NoSolution }
    }

    pub fn several(item: &Item) -> Self {
        Self::Several(match (&item.setter, &item.title) {
            (Some(_), _) => Some("the rest needs a rule of the setter's that could not be read".to_owned()),
            (None, Some(title)) => game::rule_in_title(title, &item.position, &Budget::new(Budget::SEARCH)),
            (None, None) => None,
        })
    }

    pub fn record(self, output: &Output, item: &Item) -> Record {
        let record = if output.is_json() {
            Record::json(
                &json!({"puzzle": puzzle_line::write(&item.position), "error": self.to_string(), "line": item.line}),
            )
        } else {
            Record::text(format!("line {}: {self}", item.line))
        };
        record.fine_if(false)
    }
}
