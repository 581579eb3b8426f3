//! Alternating chains: strong links joined by weak ones, so that at least one end is true.

use crate::board::{Candidate, Cell, CellSet, Digit, Digits, House};
use crate::logic::board::Board;
use crate::logic::effects::{Effects, candidates_of};
use crate::step::Premise;

/// The claim that one of some cells, which share a house, holds a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node<S> {
    pub digit: Digit,
    pub cells: S,
}

impl<S: CellSet> Node<S> {
    pub fn single(self) -> Option<Candidate> {
        Some(self.cells.single()?.with(self.digit))
    }

    pub fn candidates(self) -> impl Iterator<Item = Candidate> + Clone {
        candidates_of(self.digit, self.cells)
    }

    /// Whether the two cannot both be true, extra clashes aside.
    pub fn excludes(self, board: &Board<S>, other: Self) -> bool {
        if self.digit == other.digit {
            other.cells.is_subset(board.masks.seen_by_all(self.cells))
        } else {
            self.cells == other.cells && self.single().is_some()
        }
    }

    /// The candidates that are false if either node is true.
    fn victims_with(self, board: &Board<S>, other: Self) -> Vec<Candidate> {
        let mut victims = self.plain_victims_with(board, other);
        for (here, there) in [(self, other), (other, self)] {
            for victim in here.single().into_iter().flat_map(|single| board.extra_victims(single)) {
                if !victims.contains(&victim) && there.candidates().all(|end| board.rules.clash(end, victim)) {
                    victims.push(victim);
                }
            }
        }
        victims
    }

    /// Those that need no extra clash.
    fn plain_victims_with(self, board: &Board<S>, other: Self) -> Vec<Candidate> {
        if self.digit == other.digit {
            return candidates_of(self.digit, board.victims(self.digit, self.cells | other.cells)).collect();
        }
        if self.excludes(board, other) {
            return board
                .candidates_in(self.cells, board.rules.digits().without(self.digit).without(other.digit))
                .collect();
        }
        let crossed = [(self, other), (other, self)].into_iter().filter_map(|(here, there)| {
            let cell = here.cells.single()?;
            board.victims(there.digit, there.cells).contains(cell).then(|| cell.with(there.digit))
        });
        crossed.collect()
    }
}

/// Why at least one end of a strong link is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason<S> {
    /// The cell has two candidates.
    Cell(Cell),
    /// The digit has no other place in the house.
    House(House),
    /// The cells are an almost locked set, which can do without only one of its digits.
    Als(S),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strong<S> {
    pub from: Node<S>,
    pub to: Node<S>,
    pub reason: Reason<S>,
}

impl<S: CellSet> Strong<S> {
    #[must_use]
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, reason: self.reason }
    }

    pub fn is_grouped(&self) -> bool {
        self.from.single().is_none() || self.to.single().is_none()
    }
}

/// Each link's `to` excludes the next link's `from`.
pub struct Chain<S> {
    pub links: Vec<Strong<S>>,
}

impl<S: CellSet> Chain<S> {
    pub fn start(&self) -> Node<S> {
        self.links[0].from
    }

    pub fn end(&self) -> Node<S> {
        self.links[self.links.len() - 1].to
    }

    /// The candidate that is true because the chain both starts and ends on it.
    pub fn placement(&self) -> Option<Candidate> {
        self.start().single().filter(|_| self.start() == self.end())
    }

    pub fn is_loop(&self, board: &Board<S>) -> bool {
        self.end().excludes(board, self.start())
    }

    /// Without repeats.
    pub fn premises(&self) -> Vec<Premise> {
        let mut premises = Vec::new();
        let mut add = |premise| {
            if !premises.contains(&premise) {
                premises.push(premise);
            }
        };
        for link in &self.links {
            match link.reason {
                Reason::Cell(cell) => add(Premise::Cell(cell)),
                Reason::House(house) => add(Premise::House(house, link.from.digit)),
                Reason::Als(cells) => cells.iter().for_each(|cell| add(Premise::Cell(cell))),
            }
        }
        premises
    }

    pub fn effects(&self, board: &Board<S>) -> Effects {
        if let Some(candidate) = self.placement() {
            return Effects::placing(candidate);
        }
        let mut victims = self.start().victims_with(board, self.end());
        if self.is_loop(board) {
            // A loop can be cut at any weak link, and each of its sets must give up one of the two digits that it links.
            for pair in self.links.windows(2) {
                victims.extend(pair[0].to.victims_with(board, pair[1].from));
            }
            for link in &self.links {
                let Reason::Als(cells) = link.reason else { continue };
                for digit in board.digits_in(cells) - Digits::only(link.from.digit).with(link.to.digit) {
                    victims.extend(candidates_of(digit, board.victims_of_set(digit, cells)));
                }
            }
        }
        Effects::removing(victims)
    }
}
