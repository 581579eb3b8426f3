//! Cells that some houses can only just fill: the count behind the SK Loop and the Multi-Sector Locked Set.

use std::cmp::Reverse;

use crate::board::{CellSet, Digits, House};
use crate::logic::board::Board;
use crate::logic::effects::Effects;
use crate::logic::explanation::{Explanation, conclude};
use crate::logic::sink::{Flow, Sink};
use crate::step::{Frame, Premise, Role, say};

/// Digits that a house can give to the cells, once each.
#[derive(Clone, Copy)]
pub struct Offer {
    pub house: House,
    pub digits: Digits,
    pub colour: Role,
}

/// Every candidate of the cells is on offer, and there are as many digits on offer as cells.
pub struct Supply<S> {
    pub cells: S,
    pub offers: Vec<Offer>,
}

impl<S: CellSet> Supply<S> {
    fn effects(&self, board: &Board<S>) -> Effects {
        let rest = |offer: &Offer| board.candidates_in(board.masks.house(offer.house) - self.cells, offer.digits);
        let mut victims: Vec<_> = self.offers.iter().flat_map(rest).collect();
        victims.sort_unstable();
        victims.dedup();
        Effects::removing(victims)
    }

    /// The cells, with the candidates that some of the offers account for.
    pub fn picture(&self, board: &Board<S>, offers: &[Offer]) -> Frame {
        offers.iter().fold(Frame::default().mark(Role::Base, self.cells.iter()), |picture, offer| {
            picture.mark(offer.colour, board.candidates_in(self.cells & board.masks.house(offer.house), offer.digits))
        })
    }

    /// Ends the frames that have counted the offers.
    pub fn conclude(&self, board: &Board<S>, nudge: Frame, mut frames: Vec<Frame>, effects: &Effects) -> Explanation {
        let (whole, count) = (self.picture(board, &self.offers), self.cells.len().to_string());
        frames.push(whole.then(say!("That is {} digits on offer, for {} cells.", count.clone(), count)));
        frames.push(conclude(&whole, say!("So each house must put its offered digits in these cells."), effects));
        Explanation::new(self.cells.iter().map(Premise::Cell), nudge, frames)
    }
}

/// Reports them, first the one that removes most.
pub fn report<S: CellSet>(
    board: &Board<S>,
    sink: &mut Sink,
    supplies: &[Supply<S>],
    tell: impl Fn(&Board<S>, &Supply<S>, &Effects) -> Explanation,
) -> Flow {
    sink.budget.spend(supplies.len() as u64 * board.pass_cost())?;
    let mut found: Vec<_> = supplies.iter().map(|supply| (supply, supply.effects(board))).collect();
    found.sort_by_key(|(supply, effects)| (Reverse(effects.remove.len()), supply.cells.len()));
    found.into_iter().try_for_each(|(supply, effects)| sink.offer(0, effects, |effects| tell(board, supply, effects)))
}
