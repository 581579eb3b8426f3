//! Tries the techniques in order.

use super::board::Board;
use super::sink::{Flow, Found, Halt, Sink, Want};
use super::{colours, fish, locked, singles, subsets};
use crate::board::CellSet;
use crate::budget::{Budget, Stopped};
use crate::step::{Technique, Techniques};

fn run_finder<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    use Technique as T;
    match sink.technique {
        T::FullHouse => singles::full_house(board, sink),
        T::HiddenSingle => singles::hidden(board, sink),
        T::NakedSingle => singles::naked(board, sink),
        T::Pointing | T::Claiming => locked::find(board, sink),
        T::NakedPair => subsets::naked(board, sink, 2),
        T::NakedTriple => subsets::naked(board, sink, 3),
        T::NakedQuad => subsets::naked(board, sink, 4),
        T::HiddenPair => subsets::hidden(board, sink, 2),
        T::HiddenTriple => subsets::hidden(board, sink, 3),
        T::HiddenQuad => subsets::hidden(board, sink, 4),
        T::XWing => fish::basic(board, sink, 2),
        T::Swordfish => fish::basic(board, sink, 3),
        T::Jellyfish => fish::basic(board, sink, 4),
        T::ColourTrap => colours::trap(board, sink),
        T::ColourWrap => colours::wrap(board, sink),
        _ => Ok(()),
    }
}

fn find<S: CellSet>(
    board: &Board<S>,
    technique: Technique,
    want: Want,
    budget: &Budget,
) -> Result<Vec<Found>, Stopped> {
    budget.spend(board.pass_cost())?;
    let mut sink = Sink::new(technique, want, budget);
    match run_finder(board, &mut sink) {
        Ok(()) | Err(Halt::Enough) => Ok(sink.finish()),
        Err(Halt::Stopped(stopped)) => Err(stopped),
    }
}

pub fn simplest<S: CellSet>(
    board: &Board<S>,
    allowed: Techniques,
    want: Want,
    budget: &Budget,
) -> Result<Option<Found>, Stopped> {
    if board.open().is_empty() {
        return Ok(None);
    }
    for technique in allowed.iter() {
        if let Some(found) = find(board, technique, want, budget)?.pop() {
            return Ok(Some(found));
        }
    }
    Ok(None)
}

pub fn all<S: CellSet>(board: &Board<S>, allowed: Techniques, budget: &Budget) -> Result<Vec<Found>, Stopped> {
    let mut listed: Vec<Found> = Vec::new();
    for technique in allowed.iter() {
        let mut found = find(board, technique, Want::ALL, budget)?;
        found.retain(|new| !listed.iter().any(|simpler| restates(new, simpler)));
        listed.append(&mut found);
    }
    Ok(listed)
}

/// Whether a step says no more than a simpler one, from the same premises or more: it is that step by a harder name.
fn restates(new: &Found, simpler: &Found) -> bool {
    let (Some(new_proof), Some(simpler_proof)) = (&new.telling, &simpler.telling) else { return false };
    new.effects.conclusions().all(|conclusion| simpler.effects.conclusions().any(|other| other == conclusion))
        && (!new.effects.place.is_empty() || simpler_proof.premises.iter().all(|p| new_proof.premises.contains(p)))
}

/// Applies the simplest step until there is none, and says whether the board is then full.
pub fn climb<S: CellSet>(
    board: &mut Board<S>,
    allowed: Techniques,
    want: Want,
    budget: &Budget,
    mut each: impl FnMut(Found),
) -> Result<bool, Stopped> {
    while let Some(found) = simplest(board, allowed, want, budget)? {
        board.apply(&found.effects);
        each(found);
    }
    Ok(board.open().is_empty())
}
