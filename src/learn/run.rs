//! A run of drills: where the positions come from, and how they have gone.

use std::time::Duration;

use crate::budget::{Budget, Stopped};
use crate::learn::drill::Drill;
use crate::learn::exam::Exam;
use crate::learn::progress::{Grade, Progress};
use crate::random::Random;
use crate::step::{Level, Technique, Techniques};

pub enum Source {
    Endless(Round),
    /// Today's practice: one technique for each drill.
    Practice(Vec<Technique>),
    /// A set that the course asks for, and its length.
    Set(Technique, usize),
    Exam(Exam),
    Timed(Round),
    /// A single position from elsewhere.
    Given(Drill),
}

/// What drills are drawn from: without end, or unaided for as long as there is time.
#[derive(Clone, Copy)]
pub enum Round {
    Technique(Technique),
    /// A level, and the techniques that are in use.
    Mixed(Level, Techniques),
}

impl Round {
    /// What its best score is kept under.
    pub fn id(self) -> &'static str {
        match self {
            Self::Technique(technique) => technique.id(),
            Self::Mixed(level, _) => level.id(),
        }
    }

    pub fn length(self) -> Duration {
        let level = match self {
            Self::Technique(technique) => technique.level(),
            Self::Mixed(level, _) => level,
        };
        Duration::from_secs(60 * [2, 3, 5, 10, 10][level as usize])
    }
}

pub struct Run {
    pub source: Source,
    seed: u64,
    /// Of the drill on show, from 0.
    pub index: usize,
    /// The first result of each drill that was answered.
    pub results: Vec<(Option<Technique>, Grade)>,
    /// Of a timed round.
    pub time_left: Option<Duration>,
}

impl Run {
    pub fn new(source: Source) -> Self {
        let time_left = if let Source::Timed(round) = source { Some(round.length()) } else { None };
        Self { source, seed: Random::fresh_seed(), index: 0, results: Vec::new(), time_left }
    }

    /// The drill at `index`, or `None` past the end.
    pub fn drill(&self) -> Option<Drill> {
        let index = self.index as u64;
        match &self.source {
            Source::Endless(round) | Source::Timed(round) => match *round {
                Round::Technique(technique) => Drill::named(technique, self.seed, index),
                Round::Mixed(level, in_use) => {
                    Drill::mixed(Techniques::of_level(level) & Techniques::CLASSIC & in_use, self.seed, index)
                }
            },
            Source::Practice(techniques) => Drill::named(*techniques.get(self.index)?, self.seed, index),
            &Source::Set(technique, length) => {
                Drill::named(technique, self.seed, index).filter(|_| self.index < length)
            }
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

    /// The work of fitting the drill at `index` to the learner. A test is unaided, whatever their rung.
    pub fn posing(&self, drill: Drill, progress: &Progress) -> impl FnOnce(&Budget) -> Result<Drill, Stopped> + use<> {
        let ramps = matches!(self.source, Source::Endless(Round::Technique(_)) | Source::Practice(_) | Source::Set(..));
        let rung = drill.technique().filter(|_| ramps).map(|technique| progress.rung(technique));
        let mut random = Random::stream(!self.seed, self.index as u64);
        let is_given = matches!(self.source, Source::Given(_));
        move |budget| if is_given { Ok(drill) } else { drill.posed(rung, &mut random, budget) }
    }

    /// Why there is not even a first drill.
    pub fn why_empty(&self) -> &'static str {
        match self.source {
            Source::Endless(Round::Mixed(..)) | Source::Timed(Round::Mixed(..)) => {
                "Every technique of this level is turned off in Settings."
            }
            Source::Practice(_) | Source::Exam(_) => {
                "Nothing to practise among the techniques that are on in Settings."
            }
            _ => "This technique has no drills.",
        }
    }

    pub fn is_at_last(&self) -> bool {
        match &self.source {
            Source::Endless(_) | Source::Timed(_) => false,
            Source::Exam(exam) => self.index + 1 >= exam.techniques.len() || !exam.goes_on(&self.grades()),
            Source::Practice(techniques) => self.index + 1 >= techniques.len(),
            Source::Set(_, length) => self.index + 1 >= *length,
            Source::Given(_) => true,
        }
    }

    /// A position from elsewhere may just have been explained, so it says nothing of mastery. Nor does haste.
    pub fn counts(&self) -> bool {
        !matches!(self.source, Source::Given(_) | Source::Timed(_))
    }

    pub fn round(&self) -> Option<Round> {
        if let Source::Timed(round) = self.source { Some(round) } else { None }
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
            Source::Set(_, length) => format!("drill {} of {length}", self.index + 1),
            Source::Given(_) => "from a game".to_owned(),
            _ if self.results.is_empty() => "drill".to_owned(),
            _ => self.score(),
        }
    }

    /// "3 of 4 right"
    pub fn score(&self) -> String {
        format!("{} of {} right", self.rights(), self.results.len())
    }

    /// The same at the end of a set, with a line for each kind of drill that was not simply right or wrong.
    pub fn final_score(&self) -> String {
        let count = |is_it: fn(&Grade) -> bool| self.grades().into_iter().filter(is_it).count();
        let others = [
            (count(|grade| *grade == Grade::Partly), "partly right"),
            (count(|grade| matches!(grade, Grade::Helped(_))), "with a hint"),
            (self.index.saturating_sub(self.results.len()), "skipped"),
        ];
        let lines = others.into_iter().filter(|&(count, _)| count > 0).map(|(count, kind)| format!("\n{count} {kind}"));
        format!("{} of {} right{}", self.rights(), self.index, lines.collect::<String>())
    }

    pub fn rights(&self) -> usize {
        self.results.iter().filter(|(_, grade)| *grade == Grade::Right).count()
    }
}
