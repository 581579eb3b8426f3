//! Finds a board for a question, and puts the question.

use super::colours::{Colours, link_verdict};
use super::finding::Finding;
use super::{Question, Task, why_not};
use crate::board::Position;
use crate::budget::{Budget, Stopped};
use crate::formats::library_line;
use crate::generate::{Shuffle, bank, clue_bank};
use crate::judge::all_options;
use crate::learn::lesson::ask::{Ask, QuestionKind, seed};
use crate::learn::lesson::exhibit::Deed;
use crate::learn::lesson::{Exhibit, Lesson};
use crate::learn::near_miss::NearMiss;
use crate::logic;
use crate::random::Random;
use crate::step::{Claim, Frame, Link, Phrase, Role, Step, Target, Technique, Techniques, say};

/// How many boards are tried for each question. The one with the smallest instance is taken.
const CHOICES: usize = 4;

impl Lesson {
    /// `None` if the page asks nothing, or the engine finds nothing to ask about.
    pub fn question(&self, page: usize, budget: &Budget) -> Result<Option<Question>, Stopped> {
        match (self.pages[page].asks(), self.pages[page].ask, &self.pages[page].exhibit) {
            (Some(_), Some(ask), _) => self.drawn(ask, page, budget),
            (Some(_), None, Some(own)) => Question::on(own, budget),
            _ => Ok(None),
        }
    }

    fn drawn(&self, Ask { kind, technique }: Ask, page: usize, budget: &Budget) -> Result<Option<Question>, Stopped> {
        let (mut boards, mut random) = (banked(technique), Random::stream(seed(technique), page as u64));
        let examples: Vec<_> = self.exhibits().map(|exhibit| exhibit.position.puzzle()).collect();
        boards.retain(|board| !examples.contains(&board.puzzle()));
        let earlier = self.pages[..page].iter().enumerate().filter_map(|(page, it)| Some((page, it.ask?)));
        if kind == QuestionKind::NearMiss {
            // Near misses can be scarce, so each may have any board but that of the one before.
            if let Some((page, ask)) = earlier.clone().rfind(|(_, ask)| ask.kind == kind)
                && let Some(before) = self.drawn(ask, page, budget)?
            {
                boards.retain(|board| board.puzzle() != before.exhibit.position.puzzle());
            }
            random.shuffle(&mut boards);
            if let Some(miss) = NearMiss::among(&boards, technique, &mut random, budget)? {
                return Ok(Some(Question::verdict(
                    miss.position.clone(),
                    &miss.step,
                    miss.claim,
                    false,
                    why_not(&miss),
                )));
            }
        }
        let own = boards.iter().cycle().skip(earlier.count() * CHOICES).take(CHOICES).cloned().collect();
        let Some((position, step)) = self.instance(own, technique, &mut random, budget)? else { return Ok(None) };
        Ok(Some(match kind {
            QuestionKind::Finding => Question::guided(position, step, budget)?,
            QuestionKind::Sighting | QuestionKind::NearMiss => {
                let claim = Claim::all_of(&step).next().expect("a checked step concludes something");
                let why = step.at_a_glance();
                Question::verdict(position, &step, claim, true, why.then(say!("It holds. {}", &why.text)))
            }
            _ => Question::what_follows(position, step),
        }))
    }

    /// The smallest on these boards. A technique with no drills has its example, shuffled.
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
            let size = all_options(position, &step.premises).len() + step.remove.len() / 3;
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

impl Question {
    fn new(position: Position, picture: Frame, shows_marks: bool, task: Task) -> Self {
        Self { exhibit: Exhibit { position, shows_marks, picture, example: None, deed: None }, task }
    }

    /// What a lesson's own board asks.
    fn on(exhibit: &Exhibit, budget: &Budget) -> Result<Option<Self>, Stopped> {
        let (position, mut exhibit) = (&exhibit.position, exhibit.clone());
        let task = match (exhibit.deed, exhibit.step(budget)?) {
            (Some(Deed::Conclude), Some(step)) => Task::Conclusion(Box::new(step)),
            (Some(Deed::Find), Some(step)) => return Self::guided(exhibit.position, step, budget).map(Some),
            (Some(Deed::Fill), _) => Task::Fill(
                logic::path(position, Techniques::ALL, budget)?.steps.into_iter().flat_map(|step| step.place).collect(),
            ),
            (Some(Deed::Colour(start, marks)), _) => Task::Colours(Colours::so_many(start, marks)),
            (Some(Deed::Link(ends @ [from, to])), _) => {
                let (holds, why) = link_verdict(position, ends);
                let asked = exhibit.picture.mark(Role::Focus, [from.digit]).mark(Role::Base, ends);
                exhibit.picture = asked.link([Link { from, to, strong: false }]);
                Task::Verdict(holds, Box::new(why))
            }
            _ => return Ok(None),
        };
        Ok(Some(Self { exhibit, task }))
    }

    /// Whether a step has a pattern that a learner can be led to build.
    pub fn can_guide(step: &Step) -> bool {
        Finding::suits(step)
    }

    /// The learner builds the step's pattern, and then says what follows. With nothing to build, the pattern is shown.
    pub fn guided(position: Position, step: Step, budget: &Budget) -> Result<Self, Stopped> {
        let task = match Colours::of(&position, &step) {
            Some(colours) => Task::Colours(colours),
            None if Finding::suits(&step) => Task::Finding(Finding::new(&position, &step, budget)?),
            None => return Ok(Self::what_follows(position, step)),
        };
        Ok(Self::new(position, Frame::default(), true, task))
    }

    /// Shows the pattern, less whatever would give the conclusion away.
    pub(super) fn what_follows(position: Position, step: Step) -> Self {
        let mut first = step.frames[0].clone();
        let supposed = step.remove.iter().find(|&&victim| first.role_of(victim) == Some(Role::Assumed));
        let picture = if !step.place.is_empty() {
            step.nudge.then(say!("{} One digit can be placed: move to its cell, and type it.", &step.nudge.text))
        } else if let Some(&target) = supposed {
            first.marks.retain(|&(marked, _)| marked != Target::Candidate(target));
            let (forced, end) = ("forced these".role(Role::On), "dead end".role(Role::Conflict));
            let text =
                "One candidate of {} was supposed. It {}, and led to a {}. Which was it? Move there, and type it.";
            first.then(say!(text, target.cell.role(Role::Focus), forced, end)).mark(Role::Focus, [target.cell])
        } else {
            let ask = match step.technique {
                Technique::ColourTrap => "Go to each plain mark that sees both colours",
                Technique::ColourWrap => "One colour sees itself. Go to each mark of that colour",
                _ => "Go to each mark that this removes",
            };
            first.then(say!("{}\n\nWhat goes? {}, and type its digit.", &first.text, ask))
        };
        Self::new(position, picture, step.technique.needs_marks(), Task::Conclusion(Box::new(step)))
    }

    fn verdict(position: Position, step: &Step, claim: Claim, holds: bool, why: Frame) -> Self {
        let (target, role) = (claim.candidate(), claim.role());
        let deed = say!(if claim.places() { "place {} in {}" } else { "remove {} from {}" }, target.digit, target.cell);
        let text = say!(
            "{}, or not? If it is, you can {}. Count the marks on the board: does it hold?",
            step.technique.name(),
            deed.role(role)
        );
        let picture = step.frames[0].then(text).mark(role, [target]);
        Self::new(position, picture, step.technique.needs_marks(), Task::Verdict(holds, Box::new(why)))
    }
}
