//! The names of ideas that rest on a sum or on a clue.

use super::all_options;
use crate::board::{Candidate, Clue, Digits, Equation, Part, Position, Sum};
use crate::step::{Claim, Premise, Technique, Technique as T};

/// The most cages and cells that are still one conflict between combinations, and not a search.
const MOST_IN_A_CONFLICT: usize = 3;
/// A sum of more open cells is not worked out, but only bounded.
const MOST_LEFT_OVER: usize = 5;

/// Every premise is needed for the claim.
pub fn name(position: &Position, premises: &[Premise], claim: Claim) -> Option<Technique> {
    let is_cage = |it: &Premise| matches!(it, Premise::Sum(sum) if only_clue(position, sum).is_some_and(Clue::is_cage));
    let is_plain = |it: &Premise| is_cage(it) || matches!(it, Premise::Cell(_));
    match premises {
        [Premise::Sum(sum)] if sum.is_balance() => Some(T::SameDigits),
        [Premise::Sum(sum)] => {
            let left = sum.equation(position.rules())?.given(|cell| position.value(cell));
            match only_clue(position, sum) {
                Some(clue) => Some(one_sum(position, clue, &left, claim)),
                None if left.terms.len() > MOST_LEFT_OVER => Some(T::LeastAndMost),
                None if sum.is_of_houses_and_cages(position.rules()) => rule_of_45(sum, &left),
                None => Some(T::SumsTogether),
            }
        }
        &[Premise::Clue(id)] if position.rules().facts(id).reach.contains(&claim.candidate().cell) => {
            Technique::within(position.rules().clue(id).rule)
        }
        [Premise::Clue(_)] => Some(T::NeededDigit),
        [cage, Premise::House(..)] | [Premise::House(..), cage] if is_cage(cage) => Some(T::CageClaiming),
        _ if premises.iter().any(is_cage) => {
            (premises.len() <= MOST_IN_A_CONFLICT && premises.iter().all(is_plain)).then_some(T::CageConflict)
        }
        _ => without_sums(position, premises, claim),
    }
}

fn only_clue<'a>(position: &'a Position, sum: &Sum) -> Option<&'a Clue> {
    if let [(Part::Clue(id, _), _)] = sum.0[..] { Some(position.rules().clue(id)) } else { None }
}

fn one_sum(position: &Position, clue: &Clue, left: &Equation, claim: Claim) -> Technique {
    let Candidate { cell, digit } = claim.candidate();
    let open: Digits = left.cells().flat_map(|cell| position.candidates(cell)).collect();
    let is_in_a_combination = open.combinations(left.terms.len(), left.total.abs()).any(|set| set.contains(digit));
    match (Technique::within(clue.rule), clue.cells.contains(&cell)) {
        (Some(technique), true) => technique,
        (Some(_), false) => T::NeededDigit,
        _ if left.terms.len() == 1 => T::LastInCage,
        (_, false) => T::CagePointing,
        _ if left.terms.len() == 2 || !is_in_a_combination => T::CageCombinations,
        _ => T::CagePermutations,
    }
}

fn rule_of_45(sum: &Sum, left: &Equation) -> Option<Technique> {
    let houses: Vec<i32> = sum.0.iter().filter(|it| matches!(it.0, Part::House(_))).map(|it| it.1.signum()).collect();
    let inside = *houses.first()?;
    let innies = left.terms.iter().filter(|term| term.1.signum() == inside).count();
    Some(match (innies, left.terms.len() - innies) {
        (1, 0) | (0, 1) if houses.len() > 1 => T::SeveralHouses,
        (1, 0) => T::Innie,
        (0, 1) => T::Outie,
        (_, 0) | (0, _) => T::InniesAndOuties,
        _ => T::InnieOutieDifference,
    })
}

/// Cells of one clue that rule a candidate out of another of its cells, or one fact that a candidate leaves no room for.
fn without_sums(position: &Position, premises: &[Premise], claim: Claim) -> Option<Technique> {
    let (rules, Claim::Remove(victim)) = (position.rules(), claim) else { return None };
    let options = all_options(position, premises);
    let by_a_rule = rules.extra_clashes(victim).iter().any(|other| options.contains(other));
    let holds_all =
        |clue: &Clue| premises.iter().all(|it| matches!(it, Premise::Cell(cell) if clue.cells.contains(cell)));
    let own = rules
        .clues_of(victim.cell)
        .filter(|(_, clue)| holds_all(clue))
        .find_map(|(_, clue)| Technique::within(clue.rule));
    own.or((premises.len() == 1).then_some(T::NoRoom)).filter(|_| by_a_rule)
}
