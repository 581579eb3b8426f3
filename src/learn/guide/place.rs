//! How far the learner has come, and what each stretch lets them do.

use std::fmt;

use super::Stretch;
use crate::learn::course::Topic;
use crate::learn::progress::Progress;
use crate::step::Techniques;

/// By chapter.
const MAIN_SKILLS: [(&str, &str); 4] = [
    ("First steps", "You can now solve an Easy puzzle without a guess."),
    ("Pairs and sets", "You can now clear pencil marks when the singles run out, and so solve Medium puzzles."),
    ("Fish", "You can now follow one digit across two lines, and use an X-Wing."),
    ("Links and colours", "You can now colour a digit along its strong links, and say what the colours prove."),
];
const SIDE_SKILLS: [(&str, &str); 15] = [
    ("Pairs and sets", "You can now find naked and hidden sets of up to four cells."),
    ("Fish", "You can now find the larger fish, with fins or without."),
    ("Links and colours", "You can now join a digit's strong links into short chains."),
    ("Wings", "You can now build wings from cells with few marks."),
    ("Uniqueness", "You can now use the fact that a puzzle has one solution."),
    ("Chains", "You can now follow a chain across digits, and say what its ends prove."),
    ("Stranger fish", "You can now find fish that mix rows, columns and boxes."),
    ("Almost locked sets", "You can now use a whole set of cells as one link."),
    ("Rings and oddities", "You can now use rings, and patterns that cannot be filled."),
    ("Exotic patterns", "You can now look for the patterns that open the hardest puzzles."),
    ("Last resorts", "You can now reason by cases when no pattern is left."),
    ("Other boards", "You can now play other sizes, shapes and rules."),
    ("Killer", "You can now solve a killer by its cages and sums."),
    ("Lines and dots", "You can now reason from lines, dots and signs."),
    ("Setters' ideas", "You can see the idea that a hand-set puzzle is built round."),
];

impl Stretch {
    /// What one who has finished it can do, in a sentence.
    pub fn skill(self) -> &'static str {
        let skills = if self.is_main { &MAIN_SKILLS[..] } else { &SIDE_SKILLS };
        skills.iter().find(|(chapter, _)| *chapter == self.name()).map_or("", |(_, skill)| skill)
    }
}

/// Where the learner stands: at which lesson of the main road, or of their side road.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    stretch: Stretch,
    number: usize,
    length: usize,
    /// The stretch before, until this one is begun. Not one that they only skipped.
    pub just_finished: Option<Stretch>,
}

impl Place {
    /// `None` once the course is done.
    pub fn of(progress: &Progress, in_use: Techniques) -> Option<Self> {
        let (stretch, next) = Stretch::all().find_map(|it| Some((it, it.next(progress, in_use)?)))?;
        let on_its_road = Stretch::all().filter(|other| *other == stretch || other.is_main && stretch.is_main);
        let road: Vec<Topic> = on_its_road.flat_map(Stretch::topics).collect();
        let number = road.iter().position(|&topic| Some(topic) == next.topic())? + 1;
        let was_learned = |before: &Stretch| {
            let is_learned =
                |topic: Topic| topic.is_read(progress) || topic.drill().is_some_and(|it| progress.known().contains(it));
            before.topics().any(is_learned)
        };
        let before = Stretch::all().take_while(|&other| other != stretch).last();
        let just_finished = before.filter(|_| stretch.assignments(in_use).next() == Some(next)).filter(was_learned);
        Some(Self { stretch, number, length: road.len(), just_finished })
    }
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: lesson {} of {}", self.stretch.name(), self.number, self.length)
    }
}
