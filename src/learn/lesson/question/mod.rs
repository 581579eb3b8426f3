//! A question on the live board. No answer is stored: the engine finds the step, and the checker marks the reader's.

mod colours;
mod conclusion;
mod finding;
mod source;
#[cfg(test)]
pub mod tests;

use self::colours::Colours;
use self::finding::Finding;
use super::Exhibit;
use crate::board::{Candidate, Cell, Position};
use crate::budget::Budget;
use crate::judge::{Colouring, options};
use crate::learn::near_miss::NearMiss;
use crate::step::{Claim, Frame, Premise, Step, Text, say};

/// For marking one response, which is done between two frames of the screen.
const WORK: u64 = 2_000_000;

#[derive(Clone, Debug)]
pub struct Question {
    /// The board. Its picture has the words that go under the page's own.
    pub exhibit: Exhibit,
    task: Task,
}

#[derive(Clone, Debug)]
enum Task {
    /// What follows from this step's pattern?
    Conclusion(Box<Step>),
    /// Build a pattern, and then say what follows.
    Finding(Finding),
    Colours(Colours),
    /// Does it hold? With the answer, and the reason for it.
    Verdict(bool, Box<Frame>),
    /// Finish the board. These digits do, in this order.
    Fill(Vec<Candidate>),
}

/// One thing that the reader says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    /// To be placed, struck out, picked or coloured, whichever is asked.
    Digit(Candidate),
    Cell(Cell),
    Holds(bool),
}

/// What the reader has said so far.
#[derive(Clone, Debug, Default)]
pub struct Workings {
    pub struck: Vec<Candidate>,
    pub entries: Vec<Candidate>,
    /// The premises that they have picked, after any that were given.
    picks: Vec<Premise>,
    colouring: Colouring,
    /// What follows from the pattern, once they have built it.
    last_part: Option<Box<Question>>,
    /// How many times they asked to be shown.
    pub shown: usize,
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

    /// Whether a pattern is under way, so that the page's own words can make room for it.
    pub fn has_begun(&self) -> bool {
        !self.picks.is_empty() || !self.colouring.marks().is_empty()
    }
}

impl Question {
    /// The part of it that the reader has come to.
    fn now<'a>(&'a self, workings: &'a Workings) -> &'a Self {
        workings.last_part.as_deref().unwrap_or(self)
    }

    /// The step that the reader has built, or is asked about.
    pub fn step<'a>(&'a self, workings: &'a Workings) -> Option<&'a Step> {
        if let Task::Conclusion(step) = &self.now(workings).task { Some(step) } else { None }
    }

    /// What typing a digit does now.
    pub fn deed(&self, workings: &Workings) -> &'static str {
        match &self.now(workings).task {
            Task::Finding(_) => "pick",
            Task::Colours(_) => "colour",
            Task::Conclusion(step) if step.place.is_empty() => "remove",
            _ => "place",
        }
    }

    pub fn is_yes_or_no(&self) -> bool {
        matches!(self.task, Task::Verdict(..))
    }

    /// Whether a cell is an answer now, and not only a digit.
    pub fn takes_cells(&self, workings: &Workings) -> bool {
        matches!(self.now(workings).task, Task::Finding(_) | Task::Colours(_))
    }

    /// The picture as it stands, under the words that ask for the next response.
    pub fn prompt(&self, workings: &Workings) -> Frame {
        let (now, position) = (self.now(workings), self.position());
        let picture = &now.exhibit.picture;
        let more = |left: usize| {
            picture.then(Text::join([picture.text.clone(), say!("Right. {} more to go.", left.to_string())], "\n\n"))
        };
        match &now.task {
            Task::Finding(finding) => finding.prompt(position, &workings.picks),
            Task::Colours(colours) => colours.prompt(&workings.colouring),
            Task::Conclusion(step) if !workings.struck.is_empty() => {
                more(conclusion::left_to_strike(step, &workings.struck))
            }
            Task::Fill(digits) if !workings.entries.is_empty() => more(digits.len() - workings.entries.len()),
            _ => picture.clone(),
        }
    }

    pub fn respond(&self, response: Response, workings: &mut Workings) {
        if let Some(last_part) = workings.last_part.take() {
            last_part.respond(response, workings);
            workings.last_part = Some(last_part);
            return;
        }
        let position = self.position();
        workings.remark = match (&self.task, response) {
            (Task::Conclusion(step), Response::Digit(entry)) if !step.place.is_empty() => {
                Some(self.mark_entry(step, entry))
            }
            (Task::Conclusion(step), Response::Digit(mark)) => self.mark_strike(step, mark, &mut workings.struck),
            (Task::Fill(digits), Response::Digit(entry)) => self.mark_filling(digits, entry, &mut workings.entries),
            (Task::Verdict(holds, why), Response::Holds(said)) if said == *holds => Some(Remark::right(*why.clone())),
            (Task::Verdict(_, why), Response::Holds(_)) => {
                Some(Remark::new(Outcome::Wrong, "Look again", *why.clone()))
            }
            (Task::Finding(finding), _) => {
                let remark = finding.pick(position, &mut workings.picks, response);
                if let (step, None) = finding.next(&workings.picks) {
                    workings.last_part = Some(Box::new(Self::what_follows(position.clone(), step.clone())));
                }
                remark
            }
            (Task::Colours(colours), _) => {
                let remark = colours.pick(position, &mut workings.colouring, response);
                let step = colours.step(position, &workings.colouring);
                workings.last_part = step.map(|step| Box::new(Self::what_follows(position.clone(), step)));
                remark
            }
            _ => None,
        };
    }

    /// A right response at this point.
    pub fn right_response(&self, workings: &Workings) -> Option<Response> {
        let position = self.position();
        let untold = |all: &[Candidate], told: &[Candidate]| all.iter().copied().find(|it| !told.contains(it));
        match &self.now(workings).task {
            Task::Conclusion(step) => step.place.first().copied().or(untold(&step.remove, &workings.struck)),
            Task::Fill(digits) => untold(digits, &workings.entries),
            Task::Finding(finding) => {
                finding.next(&workings.picks).1.and_then(|premise| options(position, premise).first().copied())
            }
            Task::Colours(colours) => colours.next(position, &workings.colouring),
            Task::Verdict(holds, _) => return Some(Response::Holds(*holds)),
        }
        .map(Response::Digit)
    }

    /// Makes the next pick for the reader, or gives the answer where there are none to make.
    pub fn show(&self, workings: &mut Workings) {
        workings.shown += 1;
        match &self.now(workings).task {
            Task::Conclusion(step) => {
                workings.remark = Some(Remark::new(Outcome::Shown, "The answer", step.at_a_glance()))
            }
            _ => self.right_response(workings).into_iter().for_each(|response| self.respond(response, workings)),
        }
        if let Some(remark) = workings.remark.as_mut().filter(|remark| remark.outcome == Outcome::Right) {
            (remark.outcome, remark.title) = (Outcome::Shown, "The answer");
        }
    }

    fn position(&self) -> &Position {
        &self.exhibit.position
    }

    /// A way to meet the premises that defeats the claim. `Ok` proves it. A search that is cut short has no picks.
    fn test(&self, premises: &[Premise], claim: Claim) -> Result<(), Vec<Candidate>> {
        let picks = claim.counterexample(self.position(), premises, &Budget::new(WORK)).unwrap_or(Some(Vec::new()));
        picks.map_or(Ok(()), |picks| Err(claim.witnesses(self.position(), &picks)))
    }
}

fn why_not(miss: &NearMiss) -> Frame {
    let frame = miss.frame();
    frame.then(say!("It does not hold. {}", &frame.text))
}
