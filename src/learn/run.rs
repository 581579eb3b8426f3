//! A run of drills: where the positions come from, and how they have gone.

use crate::learn::drill::Drill;
use crate::learn::exam::Exam;
use crate::learn::progress::Grade;
use crate::random::Random;
use crate::step::{Level, Technique, Techniques};

pub enum Source {
    Technique(Technique),
    /// A level, and the techniques that are in use.
    Mixed(Level, Techniques),
    /// Today's practice: one technique for each drill.
    Practice(Vec<Technique>),
    Exam(Exam),
    /// A single position from elsewhere.
    Given(Drill),
}

pub struct Run {
    pub source: Source,
    seed: u64,
    /// Of the drill on show, from 0.
    pub index: usize,
    /// The first result of each drill that was answered.
    pub results: Vec<(Option<Technique>, Grade)>,
}

impl Run {
    pub fn new(source: Source) -> Self {
        Self { source, seed: Random::fresh_seed(), index: 0, results: Vec::new() }
    }

    /// The drill at `index`, or `None` past the end.
    pub fn drill(&self) -> Option<Drill> {
        let index = self.index as u64;
        match &self.source {
            Source::Technique(technique) => Drill::named(*technique, self.seed, index),
            Source::Mixed(level, in_use) => Drill::mixed(Techniques::of_level(*level) & *in_use, self.seed, index),
            Source::Practice(techniques) => Drill::named(*techniques.get(self.index)?, self.seed, index),
            Source::Exam(exam) => {
                let technique = *exam.techniques.get(self.index).filter(|_| exam.goes_on(&self.grades()))?;
                if exam.names_techniques() {
                    Drill::named(technique, self.seed, index)
                } else {
                    Drill::mixed(Techniques::only(technique), self.seed, index)
                }
            }
            Source::Given(drill) => (index == 0).then(|| drill.clone()),
        }
    }

    /// Why there is not even a first drill.
    pub fn why_empty(&self) -> &'static str {
        match self.source {
            Source::Technique(_) | Source::Given(_) => "This technique has no drills.",
            Source::Mixed(..) => "Every technique of this level is turned off in Settings.",
            Source::Practice(_) | Source::Exam(_) => {
                "Nothing to practise among the techniques that are on in Settings."
            }
        }
    }

    pub fn is_at_last(&self) -> bool {
        match &self.source {
            Source::Technique(_) | Source::Mixed(..) => false,
            Source::Exam(exam) => self.index + 1 >= exam.techniques.len() || !exam.goes_on(&self.grades()),
            Source::Practice(techniques) => self.index + 1 >= techniques.len(),
            Source::Given(_) => true,
        }
    }

    /// A position from elsewhere may just have been explained, so it says nothing of mastery.
    pub fn counts(&self) -> bool {
        !matches!(self.source, Source::Given(_))
    }

    pub fn grades(&self) -> Vec<Grade> {
        self.results.iter().map(|&(_, grade)| grade).collect()
    }

    pub fn exam(&self) -> Option<&Exam> {
        if let Source::Exam(exam) = &self.source { Some(exam) } else { None }
    }

    /// How far it has got.
    pub fn progress(&self) -> String {
        match &self.source {
            Source::Practice(techniques) | Source::Exam(Exam { techniques, .. }) => {
                format!("drill {} of {}", self.index + 1, techniques.len())
            }
            Source::Given(_) => "from a game".to_owned(),
            _ if self.results.is_empty() => "drill".to_owned(),
            _ => self.score(),
        }
    }

    /// "3 of 4 right"
    pub fn score(&self) -> String {
        let right = self.results.iter().filter(|(_, grade)| *grade == Grade::Right).count();
        format!("{right} of {} right", self.results.len())
    }
}
