//! The Deadly Pattern Chain: one way out of a rectangle, a loop or a grave is true, and each starts a chain.

use std::rc::Rc;

use super::loops::{self, Loop};
use super::{bug, rectangle};
use crate::board::CellSet;
use crate::budget::{Budget, Stopped};
use crate::logic::board::Board;
use crate::logic::chains::cases;
use crate::logic::extras::{self, Extras};
use crate::logic::guarded::{Case, Guarded, MOST_FURTHER_PREMISES, most_cases};
use crate::logic::sink::{Flow, Sink};

pub fn find<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    cases::find(board, sink, &links(board, sink.budget)?, MOST_FURTHER_PREMISES)
}

/// The deadly patterns that have few enough ways out to serve as links, the smallest first. There are none unless the
/// puzzle is known to have one solution.
pub fn links<S: CellSet>(board: &Board<S>, budget: &Budget) -> Result<Rc<Vec<Guarded>>, Stopped> {
    struct Known(Rc<Vec<Guarded>>);
    let known = board.try_remembered(|| Ok(Known(Rc::new(list(board, budget)?))))?;
    Ok(Rc::clone(&known.0))
}

fn list<S: CellSet>(board: &Board<S>, budget: &Budget) -> Result<Vec<Guarded>, Stopped> {
    let Some(fixed) = board.fixed_cells(budget)? else { return Ok(Vec::new()) };
    let (most, mut found) = (most_cases(board.rules), Vec::new());
    // With so few ways out, some cell has one at most.
    let starts = S::from_cells(board.open().iter().filter(|&cell| board.candidates(cell).len() <= 3));
    loops::walk(board, budget, starts, |extras: Extras<S>| extras.count <= most, &mut |each, _| found.push(each))?;
    // The walk meets no rectangle that has lost a candidate or has a corner filled.
    found.extend(rectangle::all(board, fixed, budget)?.iter().filter(|it| !it.is_whole(board)).map(|it| it.as_loop()));
    found.sort_by_key(|each| each.cells().len());
    let link = |each: Loop<S>| Guarded {
        name: if each.cells().len() == 4 { "the rectangle" } else { "the loop" },
        cases: extras::beyond(board.position(), each.cells().iter(), each.pair).into_iter().map(Case::Is).collect(),
        premises: 1,
        tell: Rc::new(move |position| each.tell(position)),
    };
    let few = found.into_iter().map(link).filter(|link| (1..=most).contains(&link.cases.len()));
    Ok(few.chain(bug::link(board, most)).collect())
}
