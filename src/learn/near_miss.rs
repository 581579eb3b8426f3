//! Near misses: patterns that one overlooked candidate spoils, each with the checker's counterexample.

use crate::board::{Candidate, Position};
use crate::budget::{Budget, Stopped};
use crate::judge::{options, tell};
use crate::logic;
use crate::random::Random;
use crate::search::Verdict;
use crate::step::{Claim, Frame, Phrase, Premise, Role, Step, Technique, Techniques, say};

#[derive(Clone, Debug)]
pub struct NearMiss {
    pub position: Position,
    /// What a solver sees who overlooks the stray. It is not sound in this position.
    pub step: Step,
    pub stray: Candidate,
    /// A conclusion of the step that does not follow.
    pub claim: Claim,
    /// A way to meet the step's premises that defeats the claim. The stray is in it.
    pub counterexample: Vec<Candidate>,
}

impl NearMiss {
    /// One on any of these boards, such as those of the technique's drills. It may have true instances beside it.
    pub fn among(
        boards: &[Position],
        technique: Technique,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Option<Self>, Stopped> {
        // One that lies on a board is the better lesson, but takes far longer to find.
        let (first, rest) = boards.split_at(boards.len().min(6));
        let order = [(first, true), (boards, false), (rest, true)];
        let tries = order.into_iter().flat_map(|(boards, lying)| boards.iter().map(move |board| (board, lying)));
        let find = |(board, lying)| match lying {
            true => Self::lying_in(board, technique, random, budget),
            false => Self::by_spoiling(board, technique, budget),
        };
        tries.map(find).find_map(Result::transpose).transpose()
    }

    /// One that lies in the position as it stands, and would ruin the game: the solution contradicts its claim. There is
    /// none in a position where a lower level has a move.
    pub fn lying_in(
        position: &Position,
        technique: Technique,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Option<Self>, Stopped> {
        let Verdict::Unique(solution) = logic::verdict(&position.puzzle(), budget)? else { return Ok(None) };
        let is_true = |candidate: Candidate| solution[candidate.cell.index()] == candidate.digit;
        let is_ruinous = |claim: &Claim| is_true(claim.candidate()) != claim.places();
        // Only by overlooking a true candidate can sound reasoning reach a false conclusion.
        let mut strays: Vec<_> =
            position.open_candidates().filter(|&it| is_true(it) && !logic::is_single(position, it)).collect();
        random.shuffle(&mut strays);
        for stray in strays {
            let mut seen = position.clone();
            seen.remove(stray);
            // Where an easier move opens up as well, the pattern is mostly that move in disguise.
            let easier = || logic::next_technique(&seen, Techniques::below(technique.level()), budget);
            // That is the quicker test only where the finder would first count the solutions.
            if technique.needs_uniqueness() && easier()?.is_some() {
                continue;
            }
            let mut steps = logic::all_steps(&seen, Techniques::only(technique), budget)?;
            steps.retain(|step| step.place.is_empty() != technique.properties().places);
            steps.sort_by_key(|step| step.premises.len());
            if let Some((step, claim)) =
                steps.iter().find_map(|step| Some((step, Claim::all_of(step).find(is_ruinous)?)))
                && easier()?.is_none()
            {
                return Self::new(position.clone(), step, stray, claim, budget);
            }
        }
        Ok(None)
    }

    /// A true instance, with a candidate put back that had been struck out. No instance of the technique is left.
    pub fn by_spoiling(position: &Position, technique: Technique, budget: &Budget) -> Result<Option<Self>, Stopped> {
        let (only, struck) = (Techniques::only(technique), position.struck_out());
        let Some(step) = logic::next_step(position, only, budget)? else { return Ok(None) };
        let spoken_of: Vec<_> = step.premises.iter().flat_map(|premise| premise.candidates(position.rules())).collect();
        for &stray in struck.iter().filter(|stray| spoken_of.contains(stray)) {
            let mut spoilt = position.unmarked();
            struck.iter().filter(|&&gone| gone != stray).for_each(|&gone| spoilt.remove(gone));
            if logic::next_technique(&spoilt, only, budget)?.is_none()
                && let Some(claim) = Claim::all_of(&step).next()
                && let Some(miss) = Self::new(spoilt, &step, stray, claim, budget)?
            {
                return Ok(Some(miss));
            }
        }
        Ok(None)
    }

    fn new(
        position: Position,
        step: &Step,
        stray: Candidate,
        claim: Claim,
        budget: &Budget,
    ) -> Result<Option<Self>, Stopped> {
        let picks = claim.counterexample(&position, &step.premises, budget)?;
        Ok(picks.map(|counterexample| Self { position, step: step.clone(), stray, claim, counterexample }))
    }

    /// Why it fails.
    pub fn frame(&self) -> Frame {
        let stray = self.stray;
        let mut picks = self.claim.witnesses(&self.position, &self.counterexample);
        picks.sort_by_key(|&pick| pick != stray);
        let house = self.step.premises.iter().find_map(|premise| match *premise {
            Premise::House(house, _) if options(&self.position, premise).contains(&stray) => Some(house),
            _ => None,
        });
        let spoiler = match house {
            Some(house) => say!("{} could also have its {} in {}", house, stray.digit, stray.cell),
            None => say!("{} could also be {}", stray.cell, stray.digit),
        };
        let frame = Frame::new(say!("{}, and that spoils it.", spoiler.role(Role::Fin))).mark(Role::Base, house);
        tell::refuted(frame, &picks, self.claim).mark(Role::Fin, [stray])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Notation;
    use crate::formats::library_line;
    use crate::generate::bank;
    use crate::proof;

    fn boards(technique: Technique) -> Vec<Position> {
        bank::lines(technique).into_iter().map(|line| library_line::read(line).unwrap()).collect()
    }

    #[test]
    fn only_its_stray_spoils_a_near_miss() {
        use Technique::*;
        for technique in [HiddenSingle, HiddenPair, XWing, XyWing, ColourTrap, Bug, Aic] {
            let budget = Budget::unlimited();
            let miss = NearMiss::among(&boards(technique), technique, &mut Random::new(1), &budget).unwrap().unwrap();
            let NearMiss { position, step, stray, counterexample, .. } = &miss;
            let mut seen = position.clone();
            seen.remove(*stray);
            assert_eq!((step.technique, proof::check(&seen, step, &budget)), (technique, Ok(Ok(()))));
            assert!(proof::check(position, step, &budget).unwrap().is_err(), "{technique:?}");
            assert!(counterexample.contains(stray), "{technique:?}");
        }
    }

    #[test]
    fn a_candidate_put_back_leaves_no_instance() {
        let (budget, technique) = (Budget::unlimited(), Technique::NakedPair);
        let spoil = |board| NearMiss::by_spoiling(board, technique, &budget).unwrap();
        let boards = boards(technique);
        let miss = boards.iter().find_map(spoil).unwrap();
        assert_eq!(logic::next_technique(&miss.position, Techniques::only(technique), &budget), Ok(None));
        let (frame, rules) = (miss.frame(), miss.position.rules());
        let stray = say!("{} could also be {}, and that spoils it.", miss.stray.cell, miss.stray.digit);
        let [text, stray] = [&frame.text, &stray].map(|text| text.plain(rules, Notation::RowColumn));
        assert!(text.starts_with(&stray), "{text}");
        // Nothing in a counterexample clashes, and nothing in it is known to be true.
        assert!(frame.marks.iter().all(|(_, role)| ![Role::Conflict, Role::On].contains(role)));
    }
}
