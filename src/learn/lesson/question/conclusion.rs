//! Marks what the reader says follows from a pattern.

use super::{Outcome, Question, Remark};
use crate::board::{Candidate, Cell, Position};
use crate::game::Contradiction;
use crate::judge::{all_options, tell};
use crate::learn::marking::miscount;
use crate::logic::is_single;
use crate::step::phrases::{a, or};
use crate::step::{Claim, Frame, Phrase, Role, Step, Target, Technique, Text, say};

impl Question {
    pub(super) fn mark_entry(&self, step: &Step, entry @ Candidate { cell, digit }: Candidate) -> Remark {
        let (position, picture) = (self.position(), &self.exhibit.picture);
        if let Some(remark) = self.misfit(position, entry) {
            return remark;
        }
        if !position.has(entry) {
            return self.not_there(tell::already_settled(position, entry));
        }
        if self.test(&step.premises, Claim::Place(entry)).is_ok() {
            return Remark { entry: Some(entry), ..Remark::right(step.at_a_glance()) };
        }
        if let Some(frame) = miscount(step, Claim::Place(entry)) {
            return Remark::new(Outcome::Wrong, "That does not add up", frame);
        }
        if is_single(position, entry) {
            let asked = self.place_asked_beside(cell).unwrap_or(say!("another digit or place"));
            let text = say!("{} is indeed {}, but the question is about {}.", cell, digit, asked);
            return Remark::new(Outcome::Aside, "True as well", picture.then(text));
        }
        let text = guess(position, entry);
        let reminder =
            self.place_asked_beside(cell).map(|place| say!("The question is about {}, not {}.", place, cell));
        Remark::new(
            Outcome::Wrong,
            "That is a guess",
            picture.then(Text::join(reminder.into_iter().chain([text]), " ")),
        )
    }

    /// Why a digit cannot even be written there, if that is so.
    fn misfit(&self, position: &Position, entry: Candidate) -> Option<Remark> {
        if position.value(entry.cell).is_some() {
            return Some(self.not_there(say!("{} is already filled. Move to an empty cell.", entry.cell)));
        }
        let barred = position.rules().barring_mark(entry).map(|_| Contradiction::Barred(entry));
        let frame =
            position.blocker(entry).map(|held| Contradiction::Clash(entry, held)).or(barred)?.frame(position.rules());
        Some(Remark { entry: Some(entry), ..Remark::new(Outcome::Wrong, "That breaks a rule", frame) })
    }

    /// `None` while there is more to fill.
    pub(super) fn mark_filling(
        &self,
        digits: &[Candidate],
        entry: Candidate,
        entries: &mut Vec<Candidate>,
    ) -> Option<Remark> {
        let mut position = self.position().clone();
        entries.iter().for_each(|&entry| position.place(entry));
        if let Some(remark) = self.misfit(&position, entry) {
            return Some(remark);
        }
        if !digits.contains(&entry) {
            return Some(Remark::new(Outcome::Wrong, "That is a guess", Frame::new(guess(&position, entry))));
        }
        entries.push(entry);
        let words = say!("Every row, column and box has each digit once. You have finished a Sudoku.");
        (entries.len() == digits.len()).then(|| Remark::new(Outcome::Right, "Solved", Frame::new(words)))
    }

    /// The one house or cell that the question points to, if this cell lies outside it.
    fn place_asked_beside(&self, cell: Cell) -> Option<Text> {
        match self.exhibit.picture.marks[..] {
            [(Target::House(house), role), ..]
                if role == Role::Base && !self.position().rules().cells_of(house).contains(&cell) =>
            {
                Some(house.role(role))
            }
            [(Target::Cell(asked), role)] if asked != cell => Some(asked.role(role)),
            _ => None,
        }
    }

    /// `None` while there is more to strike out.
    pub(super) fn mark_strike(&self, step: &Step, mark: Candidate, struck: &mut Vec<Candidate>) -> Option<Remark> {
        if !self.position().has(mark) {
            return Some(self.not_there(say!("{} has no mark {} to remove.", mark.cell, mark.digit)));
        }
        if let Err(picks) = self.test(&step.premises, Claim::Remove(mark)) {
            return Some(Remark::new(Outcome::Wrong, "That one stays", self.why_it_stays(step, mark, picks)));
        }
        struck.extend((!struck.contains(&mark)).then_some(mark));
        (left_to_strike(step, struck) == 0).then(|| Remark::right(step.at_a_glance()))
    }

    fn not_there(&self, text: Text) -> Remark {
        Remark::new(Outcome::Aside, "Not there", self.exhibit.picture.then(text))
    }

    fn why_it_stays(&self, step: &Step, mark @ Candidate { cell, digit }: Candidate, picks: Vec<Candidate>) -> Frame {
        let (position, rules) = (self.position(), self.position().rules());
        let own = all_options(position, &step.premises);
        let named = say!("the {} in {}", digit, cell).role(Role::Focus);
        let plainly = |text: Text| self.exhibit.picture.then(text).mark(Role::Focus, [mark]);
        let lead = if own.contains(&mark) {
            say!("{} is part of the pattern, and may be true.", named)
        } else if !own.iter().any(|&other| rules.clash(mark, other)) {
            return plainly(say!("{} clashes with none of the marks that the pattern rests on, so it is safe.", named));
        } else if step.technique == Technique::ColourTrap {
            return plainly(say!("{} sees only one colour, and the other may be the right one.", named));
        } else {
            say!("{} clashes with only a part of the pattern.", named)
        };
        tell::refuted(self.exhibit.picture.then(lead), &picks, Claim::Remove(mark))
    }
}

pub(super) fn left_to_strike(step: &Step, struck: &[Candidate]) -> usize {
    step.remove.iter().filter(|mark| !struck.contains(mark)).count()
}

fn guess(position: &Position, Candidate { cell, digit }: Candidate) -> Text {
    let rivals = or(position.candidates(cell).without(digit));
    say!("{} fits in {} for now, but so would {}. Nothing shows that it must go there.", a(digit), cell, rivals)
}
