//! The questions that need a solver. They can be slow, so ask them of a clone of the game, in the background.

use super::{Action, Game, Mistake, Sheet, posed};
use crate::board::{Cell, Digit};
use crate::budget::{Budget, Stopped};
use crate::formats::Understood;
use crate::search::{self, Verdict};

/// Whether all is right so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Check {
    /// The sheet still leads to a solution.
    AllRight,
    /// It agrees with the setter's solution, which is all that there is to go by.
    AsTheSetter,
    /// Nothing clashes, and the setter's other rules cannot be checked.
    NoClash,
    Solved,
    Mistake(Mistake),
    /// The givens themselves have no solution.
    NoSolution,
}

/// Why there is no step to show.
#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    Mistake(Mistake),
    /// All is right so far, but none of the techniques applies. With `several` solutions, it may be that none can.
    NoTechnique {
        several: bool,
    },
    /// What is left, or all of it, needs a rule of the setter's that we cannot read.
    SettersRule(Understood),
    Solved,
    /// The givens themselves have no solution.
    NoSolution,
    Stopped(Stopped),
}

impl Game {
    /// How many solutions the [`posed`] puzzle has. Slow the first time, then remembered by the game and its clones.
    pub fn verdict(&self, budget: &Budget) -> Result<&Verdict, Stopped> {
        if let Some(verdict) = self.verdict.get() {
            return Ok(verdict);
        }
        let (_, verdict) = posed(&self.start, budget)?;
        Ok(self.verdict.get_or_init(|| verdict))
    }
}

pub fn check(game: &Game, budget: &Budget) -> Result<Check, Stopped> {
    if game.is_solved() {
        return Ok(Check::Solved);
    }
    if game.understood(budget)? != Understood::Fully {
        let by_setter = game.setters_solution().and_then(|solution| departure(game, solution));
        let is_whole = game.setters_solution().is_some_and(|solution| !solution.contains(&None));
        let clashing: Vec<Cell> = if is_whole { Vec::new() } else { clashing(game.sheet()) };
        return Ok(match by_setter {
            Some(mistake) => Check::Mistake(Mistake { by_setter: true, ..mistake }),
            None if !clashing.is_empty() => Check::Mistake(Mistake { clashing, ..Mistake::default() }),
            None if game.setters_solution().is_some() => Check::AsTheSetter,
            None => Check::NoClash,
        });
    }
    let mistake = match game.verdict(budget)? {
        Verdict::NoSolution => return Ok(Check::NoSolution),
        Verdict::Unique(solution) => departure(game, &solution.iter().copied().map(Some).collect::<Vec<_>>()),
        Verdict::Several => dead_end(game, budget)?,
    };
    Ok(mistake.map_or(Check::AllRight, Check::Mistake))
}

fn clashing(sheet: &Sheet) -> Vec<Cell> {
    sheet.rules().cells().filter(|&cell| !sheet[cell].given && sheet.clashes(cell)).collect()
}

/// Where the sheet departs from the one solution, in the cells that have a digit in it.
fn departure(game: &Game, solution: &[Option<Digit>]) -> Option<Mistake> {
    let is_struck =
        |sheet: &Sheet, cell: Cell| solution[cell.index()].is_some_and(|it| sheet[cell].struck_out().contains(it));
    let is_not = |cell: &Cell, digit| solution[cell.index()].is_some_and(|truth| truth != digit);
    let is_astray = |sheet: &Sheet, cell: Cell| {
        let house = sheet.rules().box_of(cell);
        let leaves_it_out =
            |digit| sheet.cornered(house, digit).is_some_and(|cells| cells.iter().all(|cell| is_not(cell, digit)));
        sheet[cell].entry().is_some_and(|digit| is_not(&cell, digit))
            || is_struck(sheet, cell)
            || sheet[cell].corners().iter().any(leaves_it_out)
    };
    // A cage goes by its first cell. Once it is full, what was struck out no longer matters.
    let lost_its_combination = |sheet: &Sheet, cell: Cell| {
        sheet.struck_combinations.iter().any(|&(id, set)| {
            let cage = sheet.rules().clue(id);
            cage.head() == cell
                && cage.cells.iter().any(|&cell| sheet[cell].value.is_none())
                && cage.cells.iter().all(|cell| solution[cell.index()].is_some_and(|truth| set.contains(truth)))
        })
    };
    type Test<'a> = &'a dyn Fn(&Sheet, Cell) -> bool;
    let faults: [Test; 2] = [&is_astray, &lost_its_combination];
    let [astray, cages] =
        faults.map(|is_wrong| game.rules().cells().filter(|&cell| is_wrong(game.sheet(), cell)).collect::<Vec<_>>());
    let all: Vec<_> = [&astray, &cages]
        .into_iter()
        .zip(faults)
        .flat_map(|(cells, test)| cells.iter().map(move |&cell| (cell, test)))
        .collect();
    if all.is_empty() {
        return None;
    }
    // For each of those cells, the last point in the game at which it was still right.
    let mut last_right = vec![None; all.len()];
    let mut sheet = game.sheet_after(0);
    for (index, made) in game.played_moves().enumerate() {
        for (last, _) in last_right.iter_mut().zip(&all).filter(|&(_, &(cell, is_wrong))| !is_wrong(&sheet, cell)) {
            // Before a copy there is nothing of this game to go back to.
            *last = Some(index).filter(|_| !matches!(made.action, Action::Copy { .. }));
        }
        sheet.apply(&made.action);
    }
    let (wrong, marked): (_, Vec<_>) = astray.into_iter().partition(|&cell| sheet[cell].value.is_some());
    let (struck, cornered) = marked.into_iter().partition(|&cell| is_struck(&sheet, cell));
    let rewind_to = last_right.into_iter().flatten().min();
    Some(Mistake { wrong, struck, cornered, cages, rewind_to, ..Mistake::default() })
}

/// Of a puzzle with several solutions: whether the player has lost them all, and when.
pub(super) fn dead_end(game: &Game, budget: &Budget) -> Result<Option<Mistake>, Stopped> {
    let is_open = |sheet: &Sheet| match sheet.position() {
        Some(position) => Ok(search::count(&position, 1, budget)?.count > 0),
        None => budget.spend(1).map(|()| false),
    };
    let sheet = game.sheet();
    if is_open(sheet)? {
        return Ok(None);
    }
    let mut mistake = Mistake { clashing: clashing(sheet), ..Mistake::default() };
    for played in (0..game.played()).rev() {
        if is_open(&game.sheet_after(played))? {
            mistake.rewind_to = Some(played);
            break;
        }
    }
    Ok(Some(mistake))
}
