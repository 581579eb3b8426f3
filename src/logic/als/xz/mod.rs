//! Two almost locked sets with a digit that only one of them can hold: ALS-XZ, and its small case the WXYZ-Wing.

mod hinge;
mod tell;

use super::{Als, Groups};
use crate::board::{CellSet, Digit, Digits};
use crate::logic::board::Board;
use crate::logic::effects::{Effects, candidates_of};
use crate::logic::lists::Lists;
use crate::logic::sink::{Flow, Sink};

pub fn find<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    let all = super::all(board);
    let sets: Vec<_> = all.iter().filter(|set| set.linking.len() >= 2).collect();
    // By candidate: the sets whose places for its digit start with it. Only those near a set need be looked at.
    let mut holders = Vec::with_capacity(sets.len() * 4);
    for (index, set) in sets.iter().enumerate() {
        for digit in set.linking {
            let start = (set.cells & board.cells_with(digit)).first().unwrap_or_default().with(digit);
            holders.push((board.rules.candidate_index(start) as u32, (index, set.cells)));
        }
    }
    let holders = Lists::grouping(board.rules.candidate_count(), &holders);
    let mut linked = Vec::new();
    for (index, &first) in sets.iter().enumerate() {
        if !sink.would_take(first.size * 2) {
            break;
        }
        sink.budget.spend((sets.len() - index) as u64 / 8)?;
        linked.clear();
        // A pair removes something only if it is linked twice, or some cell sees another digit in both sets.
        let can_remove = |other: usize, linking: Digit| {
            let (second, mut shared): (&Als<S>, _) = (sets[other], (sets[other].linking & first.linking).iter());
            shared.any(|digit| {
                let reach = first.reach(digit);
                digit != linking
                    && (reach.meets(second.reach(digit)) || (second.cells & board.cells_with(digit)).is_subset(reach))
            })
        };
        for digit in first.linking {
            let reach = first.reach(digit);
            let astray = board.cells_with(digit) - reach;
            for start in candidates_of(digit, reach) {
                for &(other, cells) in holders[board.rules.candidate_index(start)].iter().rev() {
                    if other <= index {
                        break;
                    } else if !cells.meets(astray) && can_remove(other, digit) {
                        linked.push((other, digit));
                    }
                }
            }
        }
        linked.sort_unstable();
        for links in linked.chunk_by(|a, b| a.0 == b.0) {
            let (second, restricted) = (sets[links[0].0], links.iter().map(|link| link.1).collect::<Digits>());
            if !sink.would_take(first.size + second.size) {
                break;
            }
            let pair = Pair { sets: [first, second], restricted };
            if pair.is_bent(board) && !pair.is_wing() {
                sink.consider(pair.cells().len(), pair.effects(), |effects| tell::pair(board, &pair, effects));
            }
        }
    }
    Ok(())
}

/// Four cells with four digits: a set of one and a set of three, or two of two.
pub fn wing<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    let houses = Groups::by_house(board);
    let [ones, twos, threes] =
        [1, 2, 3].map(|size| houses.iter().map(|house| house.almost_locked(size)).collect::<Vec<_>>().concat());
    sink.budget.spend((ones.len() * threes.len() + twos.len() * twos.len()) as u64 / 32)?;
    let with_later = twos.iter().enumerate().map(|(index, first)| (first, &twos[index + 1..]));
    for (first, others) in ones.iter().map(|first| (first, &threes[..])).chain(with_later) {
        let first = &Als::new(board, first);
        if first.linking.len() < 2 {
            continue;
        }
        let near = first.linking.iter().fold(S::EMPTY, |near, digit| near | first.reach(digit));
        for second in others.iter().filter(|it| it.cells.meets(near) && (first.digits | it.digits).len() == 4) {
            let is_restricted = |&digit: &Digit| (second.cells & board.cells_with(digit)).is_subset(first.reach(digit));
            let restricted: Digits = (first.linking & second.digits).iter().filter(is_restricted).collect();
            if let Some(x) = restricted.single() {
                let pair = Pair { sets: [first, &Als::new(board, second)], restricted };
                if pair.is_wing() && pair.is_bent(board) {
                    sink.offer(0, pair.effects(), |effects| tell::wing(board, &pair, x, effects))?;
                }
            }
        }
    }
    Ok(())
}

struct Pair<'a, S> {
    sets: [&'a Als<S>; 2],
    /// The digits whose places in one set all see those in the other.
    restricted: Digits,
}

impl<S: CellSet> Pair<'_, S> {
    fn cells(&self) -> S {
        self.sets[0].cells | self.sets[1].cells
    }

    /// Three cells make a wing or a triple, and any number in one house a naked set.
    fn is_bent(&self, board: &Board<S>) -> bool {
        self.cells().len() >= 4 && board.houses_holding(self.cells()).next().is_none()
    }

    fn is_wing(&self) -> bool {
        let [first, second] = self.sets.map(|set| set.digits);
        [self.cells().len(), (first | second).len(), self.restricted.len(), (first & second).len()] == [4, 4, 1, 2]
    }

    fn effects(&self) -> Effects {
        let [first, second] = self.sets;
        let in_both = |digit| candidates_of(digit, first.reach(digit) & second.reach(digit));
        if self.restricted.len() == 1 {
            return Effects::removing(((first.digits & second.digits) - self.restricted).iter().flat_map(in_both));
        }
        let locked = self.sets.into_iter().flat_map(|set| {
            (set.digits - self.restricted).iter().flat_map(|digit| candidates_of(digit, set.reach(digit)))
        });
        Effects::removing(self.restricted.iter().flat_map(in_both).chain(locked))
    }
}
