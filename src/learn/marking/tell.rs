//! Puts a mark into words and pictures.

use super::{Marking, WhyWrong, errors};
use crate::learn::drill::{Answer, Drill, Task};
use crate::learn::progress::Grade;
use crate::step::phrases::{and, number, removals};
use crate::step::{Claim, Frame, Phrase, Role, Step, Text, say};

impl Marking {
    pub fn title(&self) -> &'static str {
        match self {
            Self::Sound { .. } if self.grade() == Grade::Right => "Right",
            Self::Sound { .. } => "Partly right",
            Self::Absent => "Right",
            Self::Present => "There is one",
            Self::Wrong { fault: WhyWrong::Diagnosed(diagnosis), .. } => diagnosis.title,
            Self::Wrong { fault: WhyWrong::OtherTechnique(_), .. } => "Another technique",
            Self::Wrong { fault: WhyWrong::DoesNotFollow, .. } => "It does not follow",
        }
    }

    /// The steps whose explanations bear the mark out.
    pub fn steps(&self) -> &[Step] {
        match self {
            Self::Sound { steps, .. } => steps,
            Self::Wrong { fault: WhyWrong::OtherTechnique(step), .. } => std::slice::from_ref(step),
            _ => &[],
        }
    }

    pub fn frame(&self, drill: &Drill, answer: &Answer) -> Frame {
        match *self {
            Self::Sound { ref steps, ref missed, .. } => {
                let more = deeds(&missed.claims()).role(Role::Focus);
                let text = match (missed.is_empty(), self.grade()) {
                    (true, _) => say!("{} You found all that follows.", found(steps)),
                    (false, Grade::Right) => say!("{} The one shown also lets you {}.", found(steps), more),
                    (false, _) => say!("{} But there is more: you can also {}.", found(steps), more),
                };
                let ([placed, struck], left) =
                    (Claim::split(&answer.claims()), missed.claims().into_iter().map(Claim::candidate));
                conclusion(&steps[0], text).mark(Role::Remove, struck).mark(Role::Place, placed).mark(Role::Focus, left)
            }
            Self::Absent => {
                let nearest = |miss| errors::near_miss(miss, say!("There is none, though this comes close."));
                drill.near_miss.as_deref().map(nearest).unwrap_or_default()
            }
            Self::Present => Frame::new(say!("This board has a true {}. Look again.", sought(drill))),
            Self::Wrong { fault: WhyWrong::Diagnosed(ref diagnosis), .. } => diagnosis.frame.clone(),
            Self::Wrong { claim, fault: WhyWrong::OtherTechnique(ref step) } => {
                let name = step.technique.name().role(Role::Base);
                let (deed, sought) = (deeds(&[claim]).role(claim.role()), sought(drill));
                let text = say!("You can {}, but no {} shows it. This {} does.", deed, sought, name);
                conclusion(step, text).mark(Role::Remove, step.remove.clone()).mark(claim.role(), [claim.candidate()])
            }
            Self::Wrong { claim, fault: WhyWrong::DoesNotFollow } => {
                let (deed, candidate) = (deeds(&[claim]).role(Role::Assumed), claim.candidate());
                let denial = match drill.task {
                    Task::Named(technique) => {
                        say!("No {} lets you {}, and no simpler step does.", technique.name(), deed)
                    }
                    Task::Mixed(_) | Task::Open => say!("No step of this difficulty lets you {}.", deed),
                };
                let text = say!("{} Right or wrong, it is a guess for now.", denial);
                Frame::new(text).mark(Role::Focus, [candidate.digit]).mark(Role::Assumed, [candidate])
            }
        }
    }
}

/// The step's conclusion, under other words.
fn conclusion(step: &Step, text: Text) -> Frame {
    step.frames.last().unwrap_or(&step.nudge).then(text)
}

fn sought(drill: &Drill) -> &'static str {
    match drill.task {
        Task::Named(technique) => technique.name(),
        Task::Mixed(_) | Task::Open => "step of this difficulty",
    }
}

fn found(steps: &[Step]) -> Text {
    let mut names: Vec<&str> = steps.iter().map(|step| step.technique.name()).collect();
    names.sort_unstable();
    names.dedup();
    match steps.len() {
        1 => say!("That follows from this {}.", and(names)),
        count => say!("That follows from {} steps ({}), and here is the first.", number(count), and(names)),
    }
}

fn deeds(claims: &[Claim]) -> Text {
    let [placed, struck] = Claim::split(claims);
    let entries = placed.iter().map(|entry| say!("{} in {}", entry.digit, entry.cell));
    let place = (!placed.is_empty()).then(|| say!("place {}", and(entries)));
    and(place.into_iter().chain((!struck.is_empty()).then(|| say!("remove {}", removals(&struck)))))
}
