//! How long a person takes: longer where few moves are open, and where the open ones are hard.

use super::board::Board;
use super::effects::Effects;
use super::ladder;
use super::rating::Tally;
use super::sink::Want;
use crate::board::{Candidate, CellSet};
use crate::budget::{Budget, Stopped};
use crate::random::Random;
use crate::step::{Score, Techniques};

/// People take singles in different orders, so the search is averaged over this many solves.
const SOLVES: u64 = 12;
/// Seconds to look at an empty cell in search of a single, fitted to players' times.
const LOOKING: f64 = 1.8;
/// Seconds to find a step that removes candidates, times the square of its score above a hidden single's.
const THINKING: f64 = 10.0;
const HIDDEN_SINGLE: Score = Score(15);

/// The tally, and the minutes that a regular player can expect to take. `None` if the techniques do not solve it.
pub fn tally_and_time<S: CellSet>(start: &Board<S>, budget: &Budget) -> Result<Option<(Tally, f64)>, Stopped> {
    let (mut tally, mut breakthroughs, mut thought) = (Tally::default(), Vec::new(), 0.0);
    let solved = ladder::climb(&mut start.clone(), Techniques::ALL, Want::UNEXPLAINED, budget, |found| {
        tally.add(&found);
        if !found.technique.is_single() {
            let hardness = found.technique.score_at(found.size).as_f64() - HIDDEN_SINGLE.as_f64();
            thought += hardness * hardness;
            breakthroughs.push(found.effects);
        }
    })?;
    if !solved {
        return Ok(None);
    }
    let mut looks = 0.0;
    for seed in 0..SOLVES {
        looks += cells_looked_at(start.clone(), &breakthroughs, Random::new(seed), budget)? / SOLVES as f64;
    }
    let seconds = LOOKING * looks + THINKING * thought;
    Ok(Some((tally, seconds / 60.0)))
}

/// One solve by someone who takes any hidden single, or else any naked one. The more hidden singles there are, the
/// smaller the share of the empty cells that they look at before they meet one.
///
/// Singles run out in the same positions whatever their order, so the simplest path's other steps serve every solve.
fn cells_looked_at<S: CellSet>(
    mut board: Board<S>,
    breakthroughs: &[Effects],
    mut random: Random,
    budget: &Budget,
) -> Result<f64, Stopped> {
    let (mut looks, mut breakthroughs) = (0.0, breakthroughs.iter());
    // For each digit, its cells when they were last scanned, and those of them that were hidden singles.
    let mut scans = vec![(S::EMPTY, S::EMPTY); board.rules.size()];
    while !board.open().is_empty() {
        budget.spend(board.pass_cost())?;
        for (digit, (cells, singles)) in board.rules.digits().iter().zip(&mut scans) {
            if *cells != board.cells_with(digit) {
                *cells = board.cells_with(digit);
                *singles = S::from_cells(board.rules.houses().filter_map(|house| board.spots(house, digit).single()));
            }
        }
        let hidden = scans.iter().fold(S::EMPTY, |all, &(_, singles)| all | singles);
        let offered = if hidden.is_empty() { board.singles_and_pairs().0 } else { hidden };
        let single = offered.iter().nth(random.below(offered.len())).and_then(|cell| {
            let fits =
                |&Candidate { digit, .. }: &Candidate| hidden.is_empty() || scans[digit.index()].1.contains(cell);
            board.candidates(cell).iter().map(|digit| cell.with(digit)).find(fits)
        });
        if let Some(single) = single {
            looks += board.open().len() as f64 / (1 + hidden.len()) as f64;
            board.place(single);
        } else {
            let Some(effects) = breakthroughs.next() else { break };
            board.apply(effects);
        }
    }
    Ok(looks)
}
