//! What the learner has put on the board: the answer, and colours to think with.

use std::collections::{BTreeMap, BTreeSet};

use crate::board::{Candidate, Cell, Digit};
use crate::game::Colour;
use crate::learn::drill::{Answer, Drill};
use crate::step::Claim;
use crate::tui::editor::Edit;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DrillWorkings {
    pub answer: Answer,
    pub cell_colours: BTreeSet<(Cell, Colour)>,
    pub mark_colours: BTreeMap<Candidate, Colour>,
}

impl DrillWorkings {
    /// Makes the claim of them all, or withdraws it if they all have it.
    fn toggle(&mut self, candidates: &[Candidate], claim: fn(Candidate) -> Claim) {
        if candidates.iter().all(|&candidate| self.answer.has(claim(candidate))) {
            self.answer.withdraw(|candidate| candidates.contains(candidate));
        } else {
            candidates.iter().for_each(|&candidate| self.answer.set(claim(candidate)));
        }
    }
}

/// Colours them all, or uncolours them if they all wear that colour.
fn paint<T: Copy + Ord>(colours: &mut BTreeMap<T, Colour>, targets: &[T], colour: Colour) {
    if targets.iter().all(|target| colours.get(target) == Some(&colour)) {
        colours.retain(|target, _| !targets.contains(target));
    } else {
        colours.extend(targets.iter().map(|&target| (target, colour)));
    }
}

/// Workings with undo and redo.
#[derive(Debug, Default)]
pub struct Pad {
    pub now: DrillWorkings,
    past: Vec<DrillWorkings>,
    future: Vec<DrillWorkings>,
}

impl Pad {
    /// An entry places, and a mark strikes out. Fails with a digit that none of the cells has.
    pub fn edit(&mut self, edit: Edit, drill: &Drill) -> Result<(), Digit> {
        let position = &drill.position;
        // Without marks, refusing the digits that clash would do the learner's scanning for them.
        let takes_any = !drill.shows_marks && matches!(edit, Edit::Enter(..));
        let is_open = |&it: &Candidate| position.has(it) || takes_any && position.value(it.cell).is_none();
        let mut open = Vec::new();
        if let Edit::Enter(cells, digit) | Edit::Mark(cells, digit) | Edit::ColourMarks(cells, digit, _) = &edit {
            open.extend(cells.iter().map(|cell| cell.with(*digit)).filter(is_open));
            open.first().ok_or(*digit)?;
        }
        self.change(|now| match edit {
            Edit::Enter(..) => now.toggle(&open, Claim::Place),
            Edit::Mark(..) => now.toggle(&open, Claim::Remove),
            Edit::Erase(cells) => now.answer.withdraw(|it| cells.contains(&it.cell)),
            Edit::ColourMarks(_, _, colour) => paint(&mut now.mark_colours, &open, colour),
            Edit::ColourCells(cells, Some(colour)) => {
                let coat = BTreeSet::from_iter(cells.into_iter().map(|cell| (cell, colour)));
                let worn = &now.cell_colours;
                now.cell_colours = if coat.is_subset(worn) { worn - &coat } else { worn | &coat };
            }
            Edit::ColourCells(cells, None) => {
                now.cell_colours.retain(|(cell, _)| !cells.contains(cell));
                now.mark_colours.retain(|mark, _| !cells.contains(&mark.cell));
            }
            Edit::ClearColours => (now.cell_colours, now.mark_colours) = Default::default(),
            Edit::Pick(_) | Edit::Corner(..) | Edit::EraseCorners(_) => {}
        });
        Ok(())
    }

    pub fn change(&mut self, change: impl FnOnce(&mut DrillWorkings)) {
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
