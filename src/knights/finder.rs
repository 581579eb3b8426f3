//! Looks for single peaceful placements, in order.

use rustc_hash::FxHashMap;

use super::board::Symmetry;
use super::graph::{Field, Placed};
use super::piece::Sides;
use super::{Error, Question, Square};
use crate::budget::{Budget, Stopped};

/// A second or two of looking.
const PATIENCE: u64 = 400_000_000;

/// The army of each piece in turn.
pub fn turns(question: &Question) -> Vec<usize> {
    let sizes = question.pieces.sizes().iter().enumerate();
    sizes.flat_map(|(army, &size)| std::iter::repeat_n(army, size as usize)).collect()
}

/// A placement to get beyond, or the rest of one.
type Past<'a> = Option<&'a [Placed]>;

pub struct Finder<'a> {
    question: &'a Question,
    /// Of the images of a placement under these, only the first is found.
    pub merged: Vec<Symmetry>,
    /// If given, placements are counted here, and the search goes on.
    pub passed: Option<u64>,
    turns: Vec<usize>,
    forwards: bool,
    placed: Vec<Placed>,
}

impl<'a> Finder<'a> {
    pub fn new(question: &'a Question, forwards: bool) -> Self {
        Self { question, merged: question.merged(), passed: None, turns: Vec::new(), forwards, placed: Vec::new() }
    }

    pub fn first(self, squares: &[Square], budget: &Budget) -> Result<Vec<Placed>, Error> {
        let none = Error::refused(format!("there is no peaceful placement of {}", self.question), []);
        self.find(squares, None, budget)?.ok_or(none)
    }

    pub fn find(mut self, squares: &[Square], past: Past, budget: &Budget) -> Result<Option<Vec<Placed>>, Error> {
        Ok(self.search(squares, past, budget)?.then_some(self.placed))
    }

    /// Says whether it stopped at a placement.
    pub fn search(&mut self, squares: &[Square], past: Past, budget: &Budget) -> Result<bool, Error> {
        if self.question.pieces.total() > squares.len() as u64 {
            return Ok(false);
        }
        self.turns = turns(self.question);
        let found = budget.at_most(PATIENCE, |budget| self.extend(squares, squares, past, budget))?;
        found.ok_or_else(|| Error::refused("placements like this are too rare to find quickly", []))
    }

    /// At a whole placement: whether to stop there.
    fn arrive(&mut self, budget: &Budget) -> Result<bool, Stopped> {
        if self.merged.len() > 1 {
            budget.spend(100 * self.placed.len() as u64)?;
            if self.question.standard(&self.placed) != self.placed {
                return Ok(false);
            }
        }
        self.passed = self.passed.map(|passed| passed + 1);
        Ok(self.passed.is_none())
    }

    /// Whether some image of a placement with this piece would begin on an earlier square.
    fn turns_earlier(&self, new: Placed) -> bool {
        let first = self.placed.first().unwrap_or(&new);
        first.army == new.army
            && self.merged.iter().skip(1).any(|turn| turn.apply(self.question.board, new.square) < first.square)
    }

    /// `open` is for the army whose turn it is, and `safe` for later ones. `past` is the rest of the placement to
    /// get beyond, for as long as the pieces so far are the same as its.
    fn extend(&mut self, open: &[Square], safe: &[Square], past: Past, budget: &Budget) -> Result<bool, Stopped> {
        let turns = &self.turns[self.placed.len()..];
        let Some(&army) = turns.first() else { return Ok(past.is_none() && self.arrive(budget)?) };
        let own = turns.iter().take_while(|&&turn| turn == army).count();
        let (question, armies) = (self.question, self.question.pieces.is_armies());
        let lacks_room = open.len() < own || armies && safe.len() < turns.len() - own;
        if lacks_room || !armies && self.too_crowded(open, own, budget)? {
            return Ok(false);
        }
        let choices = open.len() + 1 - own;
        for choice in 0..choices {
            let index = if self.forwards { choice } else { choices - 1 - choice };
            let new = Placed { army, square: open[index] };
            let past = match past.and_then(<[Placed]>::split_first) {
                Some((&old, rest)) if old == new => Some(rest),
                Some((&old, _)) if (new < old) == self.forwards => continue,
                _ => None,
            };
            if self.turns_earlier(new) {
                continue;
            }
            budget.spend(4 * (open.len() + safe.len()) as u64 + 50)?;
            let spared = |squares: &[Square]| -> Vec<Square> {
                squares.iter().copied().filter(|&to| to != new.square && !question.attacks(new.square, to)).collect()
            };
            self.placed.push(new);
            let found = if armies {
                let safe = spared(safe);
                self.extend(if own == 1 { &safe } else { &open[index + 1..] }, &safe, past, budget)?
            } else {
                self.extend(&spared(&open[index + 1..]), &[], past, budget)?
            };
            if found {
                return Ok(true);
            }
            self.placed.pop();
        }
        Ok(false)
    }

    /// Whether fewer than `wanted` can stand on these squares, as shown by groups of them that hold one each.
    fn too_crowded(&self, open: &[Square], wanted: usize, budget: &Budget) -> Result<bool, Stopped> {
        let piece = self.question.piece;
        if wanted < 2 || !piece.is_rider() && wanted * 9 <= open.len() {
            return Ok(false);
        }
        let field = Field::of(self.question);
        if let Some(sides) =
            piece.sides().filter(|sides| field.wrapped_sides().all(|side| side % (2 * sides.width) == 0))
        {
            return Ok(open.len() - Self::pairs(&field, sides, open, budget)? < wanted);
        }
        budget.spend((open.len() * wanted) as u64 * 2)?;
        let mut sorted = open.to_vec();
        sorted.sort_unstable();
        let mut groups: Vec<Vec<Square>> = Vec::new();
        for square in sorted {
            match groups.iter_mut().find(|group| group.iter().all(|&other| self.question.attacks(other, square))) {
                Some(group) => group.push(square),
                None => groups.push(vec![square]),
            }
        }
        Ok(groups.len() < wanted)
    }

    /// The most attacking pairs that share no square. On a graph with two sides this bound is exact (König).
    fn pairs(field: &Field, sides: Sides, open: &[Square], budget: &Budget) -> Result<usize, Stopped> {
        fn pair(from: usize, attacks: &[Vec<usize>], partner: &mut [Option<usize>], seen: &mut [bool]) -> bool {
            let free = attacks[from].iter().find(|&&to| partner[to].is_none());
            let found = free.or_else(|| {
                attacks[from].iter().find(|&&to| {
                    !std::mem::replace(&mut seen[to], true)
                        && partner[to].is_some_and(|other| pair(other, attacks, partner, seen))
                })
            });
            found.map(|&to| partner[to] = Some(from)).is_some()
        }
        budget.spend((open.len() * (100 + open.len() / 8)) as u64)?;
        let index: FxHashMap<Square, usize> = open.iter().copied().zip(0..).collect();
        let targets = |&from: &Square| field.targets(from).iter().filter_map(|to| index.get(to).copied()).collect();
        let attacks: Vec<Vec<usize>> = open.iter().filter(|&&square| sides.is_dark(square)).map(targets).collect();
        let mut partner = vec![None; open.len()];
        Ok((0..attacks.len()).filter(|&from| pair(from, &attacks, &mut partner, &mut vec![false; open.len()])).count())
    }
}
