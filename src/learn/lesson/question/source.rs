//! Finds a board for a question, and puts the question.

use super::pattern::{self, Pattern};
use super::{Question, Task};
use crate::board::{Candidate, Position};
use crate::budget::{Budget, Stopped};
use crate::formats::library_line;
use crate::game::Claim;
use crate::generate::{Shuffle, bank, clue_bank};
use crate::learn::lesson::ask::{Ask, Kind, seed};
use crate::learn::lesson::{Exhibit, Lesson};
use crate::learn::near_miss::NearMiss;
use crate::logic;
use crate::random::Random;
use crate::step::{Frame, Phrase, Role, Step, Target, Technique, Techniques, say};

/// How many boards are tried for each question. The one with the smallest instance is taken.
const CHOICES: usize = 4;

impl Lesson {
    /// `None` if the page asks nothing, or the engine finds nothing to ask about.
    pub fn question(&self, page: usize, budget: &Budget) -> Result<Option<Question>, Stopped> {
        match (self.pages[page].asks(), self.pages[page].ask, &self.pages[page].exhibit) {
            (Some(_), Some(ask), _) => self.drawn(ask, page, budget),
            (Some(_), None, Some(own)) => {
                Ok(own.step(budget)?.map(|step| Question { exhibit: own.clone(), step, task: Task::Conclusion }))
            }
            _ => Ok(None),
        }
    }

    fn drawn(&self, Ask { kind, technique }: Ask, page: usize, budget: &Budget) -> Result<Option<Question>, Stopped> {
        let (mut boards, mut random) = (banked(technique), Random::stream(seed(technique), page as u64));
        let examples: Vec<_> = self.exhibits().map(|exhibit| exhibit.position.puzzle()).collect();
        boards.retain(|board| !examples.contains(&board.puzzle()));
        let earlier = self.pages[..page].iter().enumerate().filter_map(|(page, it)| Some((page, it.ask?)));
        if kind == Kind::NearMiss {
            // Near misses can be scarce, so each may have any board but that of the one before.
            if let Some((page, ask)) = earlier.clone().rfind(|(_, ask)| ask.kind == kind)
                && let Some(before) = self.drawn(ask, page, budget)?
            {
                boards.retain(|board| board.puzzle() != before.exhibit.position.puzzle());
            }
            random.shuffle(&mut boards);
            if let Some(miss) = NearMiss::among(&boards, technique, &mut random, budget)? {
                let (position, step) = (miss.position.clone(), miss.step.clone());
                return Ok(Some(Question::new(position, step, Task::Verdict(Some(Box::new(miss))))));
            }
        }
        let own = boards.iter().cycle().skip(earlier.count() * CHOICES).take(CHOICES).cloned().collect();
        let Some((position, step)) = self.instance(own, technique, &mut random, budget)? else { return Ok(None) };
        let task = match kind {
            Kind::Conclusion => Task::Conclusion,
            Kind::Pattern => Task::Pattern(Pattern::new(&position, &step, budget)?),
            Kind::Sighting | Kind::NearMiss => Task::Verdict(None),
        };
        Ok(Some(Question::new(position, step, task)))
    }

    /// The smallest on these boards. A technique with no drills has its example in a new guise.
    fn instance(
        &self,
        mut boards: Vec<Position>,
        technique: Technique,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Option<(Position, Step)>, Stopped> {
        if boards.is_empty() {
            let shuffle = Shuffle::random(random);
            let classic = self.exhibits().filter(|it| it.position.rules().is_classic());
            boards.extend(classic.map(|it| shuffle.position(&it.position)));
        }
        let mut found = Vec::new();
        for position in boards {
            found
                .extend(logic::next_step(&position, Techniques::only(technique), budget)?.map(|step| (position, step)));
        }
        Ok(found.into_iter().min_by_key(|(position, step)| {
            let size = pattern::cells(position, step).len() + step.remove.len() / 3;
            // An X-Wing is best learned from one whose X can be drawn.
            (step.frames[0].diagonals.is_empty(), step.place.len(), step.premises.len(), size)
        }))
    }
}

fn banked(technique: Technique) -> Vec<Position> {
    if !technique.is_classic() {
        let drills = (0..clue_bank::QUOTA as u64).filter_map(|index| bank::position(technique, seed(technique), index));
        return drills.map(|drill| if technique.needs_marks() { drill } else { drill.unmarked() }).collect();
    }
    let boards = bank::lines(technique).into_iter().filter_map(|line| library_line::read(line).ok());
    boards.filter(|board| technique.needs_marks() || board.struck_out().is_empty()).collect()
}

/// The one conclusion that a question speaks of.
pub(super) fn claim(step: &Step, task: &Task) -> Claim {
    match task {
        Task::Verdict(Some(miss)) => miss.claim,
        _ => Claim::all_of(step).next().expect("a checked step concludes something"),
    }
}

impl Question {
    fn new(position: Position, step: Step, task: Task) -> Self {
        let claim = claim(&step, &task);
        let (target, first) = (claim.candidate(), &step.frames[0]);
        let role = claim.role();
        let deed =
            say!(if claim.places() { "places {} in {}" } else { "removes {} from {}" }, target.digit, target.cell);
        let picture = match &task {
            Task::Conclusion => what_follows(&step, target),
            Task::Pattern(pattern) => pattern.prompt(deed.role(role)).mark(role, [target]),
            Task::Verdict(_) => {
                let text = "Someone sees this pattern, and so {}. Check it against the board. Does it hold?";
                first.then(say!(text, deed.role(role))).mark(role, [target])
            }
        };
        let shows_marks = step.technique.needs_marks();
        Self { exhibit: Exhibit { position, shows_marks, picture, example: None }, step, task }
    }
}

/// Whether the step begins by supposing what it removes.
pub(super) fn is_supposition(step: &Step) -> bool {
    step.remove.iter().any(|&victim| step.frames[0].marks.contains(&(victim.into(), Role::Assumed)))
}

/// The pattern, less whatever would give the conclusion away.
fn what_follows(step: &Step, target: Candidate) -> Frame {
    let mut first = step.frames[0].clone();
    if !step.place.is_empty() {
        step.nudge.then(say!("{} One digit can be placed: move to its cell, and type it.", &step.nudge.text))
    } else if is_supposition(step) {
        first.marks.retain(|&(marked, _)| marked != Target::Candidate(target));
        let (forced, end) = ("forced these".role(Role::On), "dead end".role(Role::Conflict));
        let text = "One candidate of {} was supposed. It {}, and led to a {}. Which was it? Move there, and type it.";
        first.then(say!(text, target.cell.role(Role::Focus), forced, end)).mark(Role::Focus, [target.cell])
    } else {
        first.then(say!("{}\n\nMove to each mark that this removes, and type its digit.", &first.text))
    }
}
