//! The ramp: how a technique's drills give less away as the learner gets them right.

use serde::{Deserialize, Serialize};

use super::progress::Grade;
use crate::step::{Technique, Techniques};

/// Misses in a row that lead down a rung.
const MISSES_TO_FALL: i8 = 2;

/// The numbers are kept in the learner's progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rung {
    /// The learner is led to build the pattern. Where there is none to build, it is on show.
    Guided = 1,
    /// A digit or a house is named.
    Clue = 2,
    Unaided = 3,
    /// Some positions have only a near miss.
    NearMisses = 4,
    NoMarks = 5,
}

impl Rung {
    /// A technique's ramp, from the bottom.
    pub fn all_of(technique: Technique) -> Vec<Self> {
        use Technique::*;
        // A hard board is hardly ever without a chain, and to rule out a single is to search the whole of it.
        // The other two have no near miss, or one too rare to find in time.
        // A board full of clues is hardly ever without a step on one of them either.
        let can_be_absent = technique.is_classic()
            && !technique.properties().many_routes
            && !Techniques::SINGLES.contains(technique)
            && !matches!(technique, RemotePair | AvoidableRectangle);
        // The singles never have marks, so they need no rung for it.
        let is_scanned = matches!(technique, Pointing | Claiming | NakedPair | HiddenPair);
        let upper = [can_be_absent.then_some(Self::NearMisses), is_scanned.then_some(Self::NoMarks)];
        [Self::Guided, Self::Clue, Self::Unaided].into_iter().chain(upper.into_iter().flatten()).collect()
    }

    /// An answer on such a rung says nothing of mastery.
    pub fn is_helped(self) -> bool {
        self < Self::Unaided
    }

    pub fn name(self) -> &'static str {
        ["warm-up: guided", "warm-up: with a clue", "unaided", "near misses", "no marks"][self as usize - 1]
    }

    /// What is said on reaching it.
    pub fn news(self) -> &'static str {
        match self {
            Self::Guided => "Back to the guided warm-up.",
            Self::Clue => "Next comes a warm-up that only says where to look.",
            Self::Unaided => "From now on there is no help, and your answers count.",
            Self::NearMisses => "From now on, some boards have only a near miss.",
            Self::NoMarks => "From now on, the boards have no pencil marks.",
        }
    }

    /// Right answers in a row that lead up from it.
    fn rights_to_climb(self) -> i8 {
        match self {
            Self::Guided | Self::Clue => 1,
            Self::Unaided => 2,
            Self::NearMisses | Self::NoMarks => 3,
        }
    }
}

/// Where the learner stands on one technique's ramp.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Footing {
    rung: u8,
    /// Right answers in a row on this rung, or below 0, misses.
    run: i8,
}

impl Footing {
    pub(super) fn on(rung: Rung) -> Self {
        Self { rung: rung as u8, run: 0 }
    }

    pub(super) fn rung(self, technique: Technique) -> Rung {
        Rung::all_of(technique).into_iter().rfind(|&rung| rung as u8 <= self.rung).unwrap_or(Rung::Guided)
    }

    pub(super) fn after(self, grade: Grade, technique: Technique) -> Self {
        let (rungs, here) = (Rung::all_of(technique), self.rung(technique));
        let run = match grade {
            Grade::Right => self.run.max(0).saturating_add(1),
            Grade::Partly | Grade::Helped(_) => 0,
            Grade::Wrong => self.run.min(0).saturating_sub(1),
        };
        let up = rungs.iter().find(|&&rung| rung > here && run >= here.rights_to_climb());
        let down = rungs.iter().rfind(|&&rung| rung < here && run <= -MISSES_TO_FALL);
        up.or(down).map_or(Self { run, ..self }, |&rung| Self::on(rung))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::learn::progress::{DrillTally, Progress};
    use crate::learn::schedule::{Plan, Timestamp};

    const NOW: Timestamp = Timestamp(1_797_550_000);

    /// The rung after each answer.
    fn climb(progress: &mut Progress, technique: Technique, grades: &[Grade]) -> Vec<u8> {
        let answer = |&grade| {
            progress.add_drill_on(progress.rung(technique), technique, grade, Duration::ZERO, NOW);
            progress.rung(technique) as u8
        };
        grades.iter().map(answer).collect()
    }

    #[test]
    fn right_answers_lead_up_and_two_misses_in_a_row_lead_down() {
        let (mut progress, [right, wrong]) = (Progress::default(), [Grade::Right, Grade::Wrong]);
        assert_eq!(climb(&mut progress, Technique::Pointing, &[right; 8]), [2, 3, 3, 4, 4, 4, 5, 5]);
        assert_eq!(progress.record(Technique::Pointing).drills.right, 6);
        let grades = [wrong, Grade::Partly, wrong, wrong, wrong, wrong];
        assert_eq!(climb(&mut progress, Technique::Pointing, &grades), [5, 5, 5, 4, 4, 3]);
        assert_eq!(climb(&mut progress, Technique::FullHouse, &[right; 5]), [2, 3, 3, 3, 3]);
    }

    #[test]
    fn a_single_is_always_there_even_for_one_who_had_climbed_to_near_misses() {
        for single in Techniques::SINGLES.iter() {
            assert_eq!(Footing::on(Rung::NearMisses).rung(single), Rung::Unaided);
        }
    }

    #[test]
    fn helped_rungs_change_no_mastery_and_make_nothing_due() {
        let (mut progress, technique) = (Progress::default(), Technique::XWing);
        climb(&mut progress, technique, &[Grade::Wrong, Grade::Wrong, Grade::Right, Grade::Wrong]);
        assert_eq!((progress.mastery(technique), progress.record(technique).drills), (0, DrillTally::default()));
        assert_eq!(Plan::new(&progress, NOW).due, []);
        assert_eq!(Plan::new(&progress, Timestamp(NOW.0 + 86_400)).due, [technique]);

        climb(&mut progress, technique, &[Grade::Right, Grade::Right, Grade::Wrong, Grade::Wrong]);
        let fallen = progress.mastery(technique);
        assert_eq!(climb(&mut progress, technique, &[Grade::Wrong; 2]), [2, 1]);
        assert!(fallen > 0 && progress.mastery(technique) == fallen);
    }

    #[test]
    fn an_unaided_find_elsewhere_skips_the_helped_rungs() {
        let mut progress = Progress::default();
        climb(&mut progress, Technique::XWing, &[Grade::Wrong]);
        progress.add_drill(Technique::XWing, Grade::Right, Duration::ZERO, NOW);
        assert_eq!(progress.rung(Technique::XWing), Rung::Unaided);
    }
}
