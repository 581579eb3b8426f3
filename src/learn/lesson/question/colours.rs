//! The learner colours marks along their strong links, and the colour alternates by itself.

use super::{Outcome, Remark, Response};
use crate::board::{Candidate, Digits, Position};
use crate::judge::{Colouring, Shade, all_options, strong_link, tell};
use crate::step::{Frame, Phrase, Role, Step, Technique, Text, say};

#[derive(Clone, Debug)]
pub struct Colours {
    start: Candidate,
    digits: Digits,
    goal: Goal,
    /// The marks of the intended colouring, which are shown first to a learner who asks.
    way: Vec<Candidate>,
}

#[derive(Clone, Copy, Debug)]
enum Goal {
    /// So many marks, the first included.
    Marks(usize),
    /// Until the colours prove something. A wrap is not settled for less.
    Step { needs_wrap: bool },
}

impl Colours {
    pub fn so_many(start: Candidate, marks: usize) -> Self {
        Self { start, digits: Digits::only(start.digit), goal: Goal::Marks(marks), way: Vec::new() }
    }

    /// `None` unless the step is one colouring, of a kind that the learner's own can match.
    pub fn of(position: &Position, step: &Step) -> Option<Self> {
        use Technique::*;
        matches!(step.technique, ColourTrap | ColourWrap | Medusa).then_some(())?;
        let way = all_options(position, &step.premises);
        let (start, digits) = (*way.first()?, Digits::of(&way));
        let colours = Self { start, digits, goal: Goal::Step { needs_wrap: step.technique == ColourWrap }, way };
        let mut whole = Colouring::default();
        while let Some(mark) = colours.next(position, &whole) {
            whole.add(position, mark).ok()?;
        }
        colours.step(position, &whole).map(|_| colours)
    }

    /// A mark to colour next.
    pub fn next(&self, position: &Position, colouring: &Colouring) -> Option<Candidate> {
        if colouring.marks().is_empty() {
            return Some(self.start);
        }
        let can_take = |&mark: &Candidate| colouring.clone().add(position, mark).is_ok();
        self.way.iter().copied().find(can_take).or_else(|| colouring.next_forced(position, self.digits))
    }

    /// What the colours prove, once that is what was sought.
    pub fn step(&self, position: &Position, colouring: &Colouring) -> Option<Step> {
        let Goal::Step { needs_wrap } = self.goal else { return None };
        colouring.step(position).filter(|step| !needs_wrap || step.technique == Technique::ColourWrap)
    }

    pub fn prompt(&self, colouring: &Colouring) -> Frame {
        let Some(latest) = colouring.latest() else {
            let text = say!(
                "Go to {} and type {}, to colour that mark {}.",
                self.start.cell.role(Role::Focus),
                self.start.digit,
                colouring.name(Shade::Blue)
            );
            return Frame::new(text).mark(Role::Focus, self.digits.single()).mark(Role::Focus, [self.start.cell]);
        };
        let ask = match self.digits.single() {
            Some(digit) => say!(
                "Find a row, column or box with just two {}s, one of them coloured. Go to the other, and type {}.",
                digit,
                digit
            ),
            None => say!(
                "Find a coloured mark that is one of just two, in its cell or for its digit in a house. Go to the other, and type it."
            ),
        };
        let text = say!("{}\n\n{}", latest, ask);
        colouring.picture().then(text).mark(Role::Focus, self.digits.single())
    }

    /// `None` while there is more to colour.
    pub fn pick(&self, position: &Position, colouring: &mut Colouring, response: Response) -> Option<Remark> {
        let picture = colouring.picture().mark(Role::Focus, self.digits.single());
        let aside = |title, text: Text| Some(Remark::new(Outcome::Aside, title, picture.then(text)));
        let mark = match (response, self.digits.single()) {
            (Response::Digit(mark), Some(digit)) if mark.digit != digit => {
                return aside("Not that one", say!("Only the {}s are coloured here.", digit));
            }
            (Response::Digit(mark), _) => mark,
            (Response::Cell(cell), Some(digit)) => cell.with(digit),
            _ => return aside("Which digit?", say!("Type the digit of the mark to colour.")),
        };
        if !position.has(mark) {
            return aside("Not there", tell::already_settled(position, mark));
        }
        if colouring.marks().is_empty() && mark != self.start {
            return aside("Not yet", say!("Start with the {} in {}.", self.start.digit, self.start.cell));
        }
        if let Err(why) = colouring.add(position, mark) {
            return Some(Remark::new(Outcome::Wrong, "Not forced", *why));
        }
        matches!(self.goal, Goal::Marks(marks) if colouring.marks().len() == marks)
            .then(|| Remark::right(colouring.picture().then(colouring.either())))
    }
}

/// Whether two marks are strongly linked, and why.
pub fn link_verdict(position: &Position, [one, other]: [Candidate; 2]) -> (bool, Frame) {
    match strong_link(position, one, other) {
        Ok(premise) => {
            let frame = Frame::new(say!("{}, and there is no third choice.", tell::statement(position, &premise)));
            (true, frame.mark(Role::Base, tell::targets(position.rules(), &premise)).mark(Role::Either, [one, other]))
        }
        Err(why) => {
            (false, why.then(say!("{} So both of these could be false.", &why.text)).mark(Role::Base, [one, other]))
        }
    }
}
