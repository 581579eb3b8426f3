//! What a move says about the solution, and the record of such moves that were undone.

use std::time::Duration;

use super::{Action, Sheet};
use crate::step::Claim;

/// A claim that was undone and then played over. The list of moves forgets it, and a review must not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TakenBack {
    /// The game's clock when it was made.
    pub at: Duration,
    /// How many moves stood at the point that play went back to.
    pub after: usize,
    pub claim: Claim,
}

impl Sheet {
    /// Applies the action, and gives what it claims. Pencilling in and tidying claim nothing.
    pub(super) fn apply_claiming(&mut self, action: &Action) -> Vec<Claim> {
        let before = self.clone();
        self.apply(action);
        match action {
            Action::Enter { cells, digit, .. } => {
                let entered = cells.iter().filter(|&&cell| self[cell].value != before[cell].value);
                entered.map(|cell| Claim::Place(cell.with(*digit))).collect()
            }
            Action::Unmark { cells, digit, .. } => {
                let struck = cells.iter().filter(|&&cell| (self[cell].struck - before[cell].struck).contains(*digit));
                struck.map(|cell| Claim::Remove(cell.with(*digit))).collect()
            }
            Action::Hint { place, remove, .. } => {
                place.iter().copied().map(Claim::Place).chain(remove.iter().copied().map(Claim::Remove)).collect()
            }
            Action::KeepWhatIf => {
                let trials = self.rules().cells().filter(|&cell| before[cell].trial);
                trials.filter_map(|cell| Some(Claim::Place(cell.with(self[cell].value?)))).collect()
            }
            _ => Vec::new(),
        }
    }
}
