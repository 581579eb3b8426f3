//! Drops the steps that nothing later uses.

use rustc_hash::FxHashMap;

use crate::board::Position;
use crate::step::Step;

/// The steps that place a digit, the last step, and those whose removals any of these rest on.
///
/// A removal is no longer needed once a digit on the board rules the candidate out too. The premises of what is kept
/// have just the candidates that they had, so its proofs and its words still hold.
pub fn needed(start: &Position, steps: Vec<Step>) -> Vec<Step> {
    let mut by_digits_alone = start.clone();
    let mut removed_by = FxHashMap::default();
    let mut rests_on: Vec<Vec<usize>> = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        let spoken_of = step.premises.iter().flat_map(|premise| premise.candidates(start.rules()));
        let not_ruled_out = spoken_of.filter(|&candidate| by_digits_alone.has(candidate));
        rests_on.push(not_ruled_out.filter_map(|candidate| removed_by.get(&candidate).copied()).collect());
        removed_by.extend(step.remove.iter().map(|&candidate| (candidate, index)));
        step.place.iter().for_each(|&candidate| by_digits_alone.place(candidate));
    }
    let mut needed = vec![false; steps.len()];
    for (index, step) in steps.iter().enumerate().rev() {
        needed[index] |= !step.place.is_empty() || index + 1 == steps.len();
        if needed[index] {
            rests_on[index].iter().for_each(|&earlier| needed[earlier] = true);
        }
    }
    steps.into_iter().zip(needed).filter_map(|(step, needed)| needed.then_some(step)).collect()
}
