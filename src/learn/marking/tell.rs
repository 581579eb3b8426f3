//! Puts a mark into words and pictures.

use super::{Marking, WhyWrong, errors};
use crate::board::Candidate;
use crate::learn::drill::{Answer, ClaimKind, Drill, Task};
use crate::learn::progress::Grade;
use crate::step::phrases::{and, number, removals};
use crate::step::{Frame, Phrase, Role, Step, Text, say};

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
                let text = match (missed.is_empty(), self.grade()) {
                    (true, _) => say!("{} You found all that follows.", found(steps)),
                    (false, Grade::Right) => say!("{} The one shown also lets you {}.", found(steps), deeds(missed)),
                    (false, _) => say!("{} But there is more: you can also {}.", found(steps), deeds(missed)),
                };
                let left = missed.claims().map(|(candidate, _)| candidate);
                conclusion(&steps[0], text)
                    .mark(Role::Remove, answer.those(ClaimKind::Strike))
                    .mark(Role::Place, answer.those(ClaimKind::Place))
                    .mark(Role::Focus, left)
            }
            Self::Absent => {
                let nearest = |miss| errors::near_miss(miss, say!("There is none, though this comes close."));
                drill.near_miss.as_deref().map(nearest).unwrap_or_default()
            }
            Self::Present => Frame::new(say!("This board has a true {}. Look again.", sought(drill))),
            Self::Wrong { fault: WhyWrong::Diagnosed(ref diagnosis), .. } => diagnosis.frame.clone(),
            Self::Wrong { candidate, claim, fault: WhyWrong::OtherTechnique(ref step) } => {
                let role = if claim == ClaimKind::Strike { Role::Remove } else { Role::Place };
                let name = step.technique.name().role(Role::Base);
                let (deed, sought) = (deed(claim, &[candidate]).role(role), sought(drill));
                let text = say!("You can {}, but no {} shows it. This {} does.", deed, sought, name);
                conclusion(step, text).mark(Role::Remove, step.remove.clone()).mark(role, [candidate])
            }
            Self::Wrong { candidate, claim, fault: WhyWrong::DoesNotFollow } => {
                let deed = deed(claim, &[candidate]).role(Role::Assumed);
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

fn deed(claim: ClaimKind, candidates: &[Candidate]) -> Text {
    match claim {
        ClaimKind::Strike => say!("remove {}", removals(candidates)),
        ClaimKind::Place => {
            say!("place {}", and(candidates.iter().map(|placed| say!("{} in {}", placed.digit, placed.cell))))
        }
    }
}

fn deeds(answer: &Answer) -> Text {
    let kinds = [ClaimKind::Place, ClaimKind::Strike].map(|claim| (claim, answer.those(claim)));
    and(kinds.iter().filter(|(_, those)| !those.is_empty()).map(|(claim, those)| deed(*claim, those))).role(Role::Focus)
}
