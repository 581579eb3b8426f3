//! A question on the live board. No answer is stored: the engine finds the step, and the checker marks the reader's.

mod conclusion;
mod pattern;
mod source;
#[cfg(test)]
pub mod tests;

use self::pattern::Pattern;
use super::Exhibit;
use crate::board::{Candidate, Cell, Position};
use crate::budget::Budget;
use crate::game::Claim;
use crate::learn::near_miss::NearMiss;
use crate::step::{Frame, Premise, Step, Text, say};

/// For marking one response, which is done between two frames of the screen.
const WORK: u64 = 2_000_000;

#[derive(Clone, Debug)]
pub struct Question {
    /// The board. Its picture has the words that go under the page's own.
    pub exhibit: Exhibit,
    step: Step,
    task: Task,
}

#[derive(Clone, Debug)]
enum Task {
    Conclusion,
    Pattern(Pattern),
    /// With what spoils it, if anything does.
    Verdict(Option<Box<NearMiss>>),
}

/// One thing that the reader says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    /// To be placed or struck out, whichever is asked.
    Digit(Candidate),
    /// To be picked, or put back.
    Cell(Cell),
    Holds(bool),
}

/// What the reader has said so far.
#[derive(Clone, Debug, Default)]
pub struct Workings {
    pub struck: Vec<Candidate>,
    pub picked: Vec<Cell>,
    /// What was said of the last response. `None` while an answer is only part made.
    pub remark: Option<Remark>,
}

#[derive(Clone, Debug)]
pub struct Remark {
    pub outcome: Outcome,
    pub title: &'static str,
    pub frame: Frame,
    /// A digit to draw in its cell.
    pub entry: Option<Candidate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Right,
    /// The reader asked for the answer.
    Shown,
    /// No error of reasoning, but no answer either.
    Aside,
    Wrong,
}

impl Remark {
    fn new(outcome: Outcome, title: &'static str, frame: Frame) -> Self {
        Self { outcome, title, frame, entry: None }
    }

    fn right(frame: Frame) -> Self {
        Self::new(Outcome::Right, "Right", frame)
    }
}

impl Workings {
    pub fn is_settled(&self) -> bool {
        self.remark.as_ref().is_some_and(|remark| matches!(remark.outcome, Outcome::Right | Outcome::Shown))
    }
}

impl Question {
    /// The reasoning behind the answer. A near miss has none to walk through.
    pub fn reasoning(&self) -> Option<&Step> {
        (!matches!(self.task, Task::Verdict(Some(_)))).then_some(&self.step)
    }

    pub fn respond(&self, response: Response, workings: &mut Workings) {
        workings.remark = match (&self.task, response) {
            (Task::Conclusion, Response::Digit(entry)) if self.places() => Some(self.mark_entry(entry)),
            (Task::Conclusion, Response::Digit(mark)) => self.mark_strike(mark, &mut workings.struck),
            (Task::Pattern(pattern), Response::Cell(cell)) => pattern.pick(self, cell, &mut workings.picked),
            (Task::Verdict(_), Response::Holds(said)) => Some(self.mark_verdict(said)),
            _ => None,
        };
    }

    pub fn show_answer(&self, workings: &mut Workings) {
        *workings =
            Workings { remark: Some(Remark::new(Outcome::Shown, "The answer", self.answer())), ..Workings::default() };
    }

    /// How far a part-made answer has got.
    pub fn progress(&self, workings: &Workings) -> Option<String> {
        match &self.task {
            Task::Conclusion if !workings.struck.is_empty() => {
                Some(format!("Right. {} more to go.", self.left_to_strike(&workings.struck)))
            }
            Task::Pattern(pattern) => Some(format!("{} of {} picked", workings.picked.len(), pattern.wanted())),
            _ => None,
        }
    }

    /// Whether the answer is a digit to enter, and not marks to strike out.
    pub fn places(&self) -> bool {
        !self.step.place.is_empty()
    }

    fn position(&self) -> &Position {
        &self.exhibit.position
    }

    fn answer(&self) -> Frame {
        let frames = &self.step.frames;
        let (first, last) = (&frames[0], &frames[frames.len() - 1]);
        match &self.task {
            Task::Pattern(_) => first.clone(),
            Task::Verdict(Some(miss)) => preface(say!("It does not hold."), miss.frame()),
            // A step on a clue is short, and its arithmetic is spread over all its frames.
            Task::Conclusion if !self.step.technique.is_classic() => {
                let untold = frames.iter().skip(usize::from(!self.places()));
                last.then(Text::join(untold.map(|frame| &frame.text), " "))
            }
            Task::Verdict(None) => self.exhibit.picture.then(say!("It holds. {}", &first.text)),
            // These questions kept the first frame's words back.
            Task::Conclusion if self.places() || source::is_supposition(&self.step) => {
                preface(first.text.clone(), last.clone())
            }
            Task::Conclusion => last.clone(),
        }
    }

    /// A way to meet the premises that defeats the claim. `Ok` proves it. A search that is cut short has no picks.
    fn test(&self, premises: &[Premise], claim: Claim) -> Result<(), Vec<Candidate>> {
        let picks = claim.counterexample(self.position(), premises, &Budget::new(WORK)).unwrap_or(Some(Vec::new()));
        picks.map_or(Ok(()), |picks| Err(claim.witnesses(self.position(), &picks)))
    }

    fn mark_verdict(&self, said: bool) -> Remark {
        let holds = self.test(&self.step.premises, source::claim(&self.step, &self.task)).is_ok();
        let frame = match &self.task {
            _ if said == holds => return Remark::right(self.answer()),
            Task::Verdict(Some(miss)) => miss.frame(),
            _ => preface(say!("Nothing was overlooked."), self.step.frames[0].clone()),
        };
        Remark::new(Outcome::Wrong, "Look again", frame)
    }
}

fn preface(words: Text, frame: Frame) -> Frame {
    Frame { text: say!("{} {}", words, frame.text), ..frame }
}
