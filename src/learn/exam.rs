//! Tests: drills whose result moves the learner along the course.

use super::guide::Stretch;
use super::progress::Grade;
use crate::step::{Technique, Techniques};

/// A chapter's test has about this many drills.
const LENGTH: usize = 6;
/// The placement test's questions, from the simplest. All those of a stretch must be right to place out of it.
const PROBES: [Technique; 7] = {
    use Technique::*;
    [HiddenSingle, NakedSingle, Pointing, NakedPair, HiddenPair, XWing, ColourTrap]
};

#[derive(Clone, Debug)]
pub struct Exam {
    /// `None` for the placement test.
    pub(super) stretch: Option<Stretch>,
    pub techniques: Vec<Technique>,
}

impl Exam {
    pub fn of(stretch: Stretch, in_use: Techniques) -> Self {
        let pool = stretch.techniques() & in_use;
        let techniques = pool.iter().cycle().take(LENGTH.max(pool.iter().count())).collect();
        Self { stretch: Some(stretch), techniques }
    }

    pub fn placement() -> Self {
        Self { stretch: None, techniques: PROBES.into() }
    }

    pub fn title(&self) -> String {
        self.stretch.map_or("Placement test".to_owned(), |stretch| format!("Test: {}", stretch.name()))
    }

    /// A chapter's test is about telling its techniques apart. The placement test names them, to be quick.
    pub fn names_techniques(&self) -> bool {
        self.stretch.is_none()
    }

    /// How many of a chapter's test must be right: two in three.
    fn rights_needed(&self) -> usize {
        (2 * self.techniques.len()).div_ceil(3)
    }

    pub fn pass_mark(&self) -> String {
        self.stretch.map_or("ends at the first miss".to_owned(), |_| format!("{} right to pass", self.rights_needed()))
    }

    /// The placement test ends at the first miss.
    pub fn goes_on(&self, grades: &[Grade]) -> bool {
        self.stretch.is_some() || grades.iter().all(|&grade| is_sound(grade))
    }

    /// The stretches that these answers settle.
    pub fn passed(&self, grades: &[Grade]) -> Vec<Stretch> {
        let right = self.techniques.iter().zip(grades).filter(|&(_, &grade)| is_sound(grade));
        let right: Vec<Technique> = right.map(|(&technique, _)| technique).collect();
        if let Some(stretch) = self.stretch {
            return Vec::from_iter((right.len() >= self.rights_needed()).then_some(stretch));
        }
        let is_known = |stretch: &Stretch| {
            let mut probes = PROBES.iter().filter(|&&probe| stretch.techniques().contains(probe)).peekable();
            probes.peek().is_some() && probes.all(|probe| right.contains(probe))
        };
        Stretch::all().take_while(is_known).collect()
    }

    pub fn verdict(&self, grades: &[Grade]) -> String {
        match (self.stretch, self.passed(grades).last()) {
            (Some(_), Some(stretch)) => format!("You have passed. {}", stretch.skill()),
            (Some(_), None) => "Not passed yet. Every try has new positions.".to_owned(),
            (None, Some(last)) => format!("You know the main road as far as \"{}\".", last.name()),
            (None, None) => "The course starts from its first lesson, and goes quickly.".to_owned(),
        }
    }
}

/// Found without help, if not in full.
fn is_sound(grade: Grade) -> bool {
    matches!(grade, Grade::Right | Grade::Partly)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn placement_settles_only_the_stretches_whose_questions_were_all_right() {
        let names = |right| {
            let grades = [vec![Grade::Right; right], vec![Grade::Helped(1)]].concat();
            assert!(!Exam::placement().goes_on(&grades));
            Exam::placement().passed(&grades).into_iter().map(Stretch::name).collect::<Vec<_>>()
        };
        assert!(names(1).is_empty());
        assert_eq!(names(4), ["First steps"]);
        assert_eq!(names(7), ["First steps", "Pairs and sets", "Fish", "Links and colours"]);
    }
}
