//! What the learner has put on the board: the answer, and colours to think with.

use std::collections::BTreeMap;

use crate::board::{Candidate, Cell};
use crate::game::Colour;
use crate::learn::drill::{Answer, ClaimKind};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Workings {
    pub answer: Answer,
    pub cell_colours: BTreeMap<Cell, Colour>,
    pub mark_colours: BTreeMap<Candidate, Colour>,
}

impl Workings {
    /// Makes the claim of them all, or withdraws it if they all have it.
    pub fn toggle(&mut self, candidates: &[Candidate], claim: ClaimKind) {
        let withdraw = candidates.iter().all(|&candidate| self.answer.get(candidate) == Some(claim));
        for &candidate in candidates {
            if withdraw { self.answer.withdraw(candidate) } else { self.answer.set(candidate, claim) }
        }
    }
}

/// Colours them all, or uncolours them if they all wear that colour.
pub fn paint<T: Copy + Ord>(colours: &mut BTreeMap<T, Colour>, targets: &[T], colour: Colour) {
    if targets.iter().all(|target| colours.get(target) == Some(&colour)) {
        colours.retain(|target, _| !targets.contains(target));
    } else {
        colours.extend(targets.iter().map(|&target| (target, colour)));
    }
}

/// Workings with undo and redo.
#[derive(Debug, Default)]
pub struct Pad {
    pub now: Workings,
    past: Vec<Workings>,
    future: Vec<Workings>,
}

impl Pad {
    pub fn change(&mut self, change: impl FnOnce(&mut Workings)) {
        let before = self.now.clone();
        change(&mut self.now);
        if self.now != before {
            self.past.push(before);
            self.future.clear();
        }
    }

    pub fn undo(&mut self) -> bool {
        self.past.pop().map(|earlier| self.future.push(std::mem::replace(&mut self.now, earlier))).is_some()
    }

    pub fn redo(&mut self) -> bool {
        self.future.pop().map(|later| self.past.push(std::mem::replace(&mut self.now, later))).is_some()
    }
}
