//! Eureka notation: `=` is a strong link and `-` a weak one.

use super::chain::{Chain, Reason};
use crate::board::{CellSet, Notation, Rules};
use crate::logic::effects::Effects;

/// `r1c23` or `r12c3` where the cells share a line and its numbers are single figures; otherwise a list.
fn cells<S: CellSet>(rules: &Rules, cells: S) -> String {
    let figures = |line_of: &dyn Fn(_) -> usize| {
        let mut figures: Vec<String> = cells.iter().map(|cell| (line_of(cell) + 1).to_string()).collect();
        figures.dedup();
        figures
    };
    let (rows, columns) = (figures(&|cell| rules.row_of(cell)), figures(&|cell| rules.column_of(cell)));
    if rules.size() <= 9 && (rows.len() == 1 || columns.len() == 1) {
        format!("r{}c{}", rows.concat(), columns.concat())
    } else {
        cells.iter().map(|cell| rules.cell_name(cell, Notation::RowColumn)).collect::<Vec<_>>().join(",")
    }
}

pub fn write<S: CellSet>(rules: &Rules, chain: &Chain<S>, is_loop: bool, effects: &Effects) -> String {
    let links = chain.links.iter().map(|link| {
        let (from, to) = (link.from, link.to);
        match link.reason {
            Reason::House(_) => {
                format!("({}){} = ({}){}", from.digit, cells(rules, from.cells), to.digit, cells(rules, to.cells))
            }
            Reason::Cell(_) => format!("({}={}){}", from.digit, to.digit, cells(rules, from.cells)),
            Reason::Als(set) => format!("({}={}){}", from.digit, to.digit, cells(rules, set)),
        }
    });
    let conclusions = effects.conclusions().map(|(candidate, is_true)| {
        format!("{}{}{}", cells(rules, S::only(candidate.cell)), if is_true { "=" } else { "<>" }, candidate.digit)
    });
    let ending = if is_loop { " - loop" } else { "" };
    format!("{}{ending} => {}", links.collect::<Vec<_>>().join(" - "), conclusions.collect::<Vec<_>>().join(", "))
}
