//! A beam search over the steps above medium. A line of play is judged by the candidates that the basics then leave.

use rustc_hash::FxHashSet;

use super::basics;
use crate::board::CellSet;
use crate::budget::{Budget, Stopped};
use crate::logic::board::Board;
use crate::logic::ladder;
use crate::logic::rating::Rating;
use crate::logic::sink::{Found, Want};
use crate::step::{Family, Score, Technique, Techniques};

/// A pattern of fixed size takes about as much reading as a chain with this many premises.
const PATTERN_SIZE: usize = 3;

/// How hard a search tries.
#[derive(Clone, Copy)]
pub struct Effort {
    /// How many lines are kept at each depth.
    pub width: usize,
    /// In a budget's units.
    pub work: u64,
}

/// The steps that a search may choose from.
pub struct Choice {
    pub techniques: Techniques,
    hardest: Score,
    known: Techniques,
}

impl Choice {
    /// Those allowed that are of no higher level or score than the ceiling.
    pub fn under(ceiling: &Rating, allowed: Techniques, known: Techniques) -> Self {
        let techniques = (allowed & Techniques::up_to(ceiling.level)).filter(|each| each.score() <= ceiling.score);
        Self { techniques, hardest: ceiling.score, known }
    }

    pub fn want(&self) -> Want {
        Want { all: true, hardest: Some(self.hardest), ..Want::UNEXPLAINED }
    }

    /// The techniques above medium that are cheap enough to list: the known ones first, and then the simplest.
    fn advanced(&self) -> impl Iterator<Item = Technique> {
        let listed = (self.techniques - basics(self.techniques)).filter(|each| !each.properties().listed_when_stuck);
        (listed & self.known).iter().chain((listed - self.known).iter())
    }
}

/// Some steps above medium, and the board once the basics have followed each of them.
struct Line<'a, S> {
    board: Board<'a, S>,
    steps: Vec<Found>,
    cost: Cost,
}

/// The less the better, field by field.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    candidates_left: usize,
    unknown_steps: usize,
    premises: usize,
}

/// The steps above medium of the best line that `effort` finds: to a full grid, or else as far as it gets.
pub fn plan<S: CellSet>(
    start: &Board<S>,
    choice: &Choice,
    effort: Effort,
    budget: &Budget,
) -> Result<Vec<Found>, Stopped> {
    let mut board = start.clone();
    ladder::advance(&mut board, basics(choice.techniques), budget)?;
    let (mut beam, mut next) = (vec![Line { board, steps: Vec::new(), cost: Cost::default() }], Vec::new());
    budget.at_most(effort.work, |part| {
        while !beam[0].board.open().is_empty() {
            beam.iter().try_for_each(|line| extend(line, choice, effort.width, &mut next, part))?;
            if next.is_empty() {
                break;
            }
            beam = std::mem::take(&mut next);
        }
        Ok(())
    })?;
    Ok(next.into_iter().chain(beam).next().map_or_else(Vec::new, |best| best.steps))
}

/// Tries every step that could come next in a line, and keeps in `best` the best lines so far, in order.
fn extend<'a, S: CellSet>(
    line: &Line<'a, S>,
    choice: &Choice,
    width: usize,
    best: &mut Vec<Line<'a, S>>,
    budget: &Budget,
) -> Result<(), Stopped> {
    let (mut tried, mut has_exotic) = (FxHashSet::default(), false);
    for technique in choice.advanced() {
        // A net would mostly go through the same pattern, and hide its name.
        let family = technique.properties().family;
        if has_exotic && family == Family::LastResorts {
            continue;
        }
        // A later technique could do no better than one that ends the puzzle.
        if best.first().is_some_and(|line| line.board.open().is_empty()) {
            break;
        }
        for found in ladder::find(&line.board, technique, Techniques::ALL, choice.want(), budget)? {
            has_exotic |= family == Family::Exotic;
            if !tried.insert(found.effects.clone()) {
                continue;
            }
            let mut board = line.board.clone();
            board.apply(&found.effects);
            ladder::advance(&mut board, basics(choice.techniques), budget)?;
            let cost = Cost {
                candidates_left: board.candidate_count(),
                unknown_steps: line.cost.unknown_steps + usize::from(!choice.known.contains(technique)),
                premises: line.cost.premises + found.size.max(PATTERN_SIZE),
            };
            let rank = best.partition_point(|other| other.cost <= cost);
            let is_same = |other: &Line<S>| other.board.has_same_candidates(&board);
            if rank < width && !best[..rank].iter().any(is_same) {
                best.retain(|other| !is_same(other));
                best.insert(rank, Line { board, steps: [&line.steps[..], &[found]].concat(), cost });
                best.truncate(width);
            }
        }
    }
    Ok(())
}
