//! Houses and the sums of several clues, added up so that most of their cells cancel or crowd into one house.

use rustc_hash::FxHashSet;

use super::ClueBoard;
use super::words::{figure, sentences, tell_sum};
use crate::board::{Cell, CellSet, Equation, House, Narrow, Part, Sum};
use crate::step::phrases::{and, houses, number};
use crate::step::{Frame, Phrase, Role, Text, say};

/// The most sums that are added for meeting in one house, and the most of a house's to choose from.
const MOST_CROWDED: usize = 4;
const MOST_CHOSEN_FROM: usize = 7;
/// No one follows a sum with more open cells.
const MOST_CELLS: usize = 18;
/// More clues than this are lit, and not spelled out.
const MOST_TOLD: usize = 3;

pub struct Together {
    pub sum: Sum,
    /// Of its open cells.
    pub left: Equation,
}

type OpenSum = (Part, Equation);

impl Together {
    /// Each with a clue in it, and the shortest first.
    pub fn all(scene: &ClueBoard) -> Vec<Self> {
        let rules = scene.rules;
        let open = |part: Part| Some((part, part.equation(rules)?.given(|cell| scene.position.value(cell))));
        let parts = rules.clues().flat_map(|(id, _)| (0..rules.facts(id).sums.len()).map(move |it| Part::Clue(id, it)));
        let sums = Vec::from_iter(parts.filter_map(open).filter(|sum| !sum.1.terms.is_empty()));
        let mut all = Vec::from_iter(sums.iter().map(|sum| Self::nothing().plus(sum, 1)));
        for house in rules.houses().filter(|_| !sums.is_empty()) {
            all.extend(Self::crowding(scene, house, &sums));
        }
        for base in scene.areas_and_sets().iter().filter(|_| !sums.is_empty()) {
            let whole = base.0.iter().filter_map(|&(part, times)| Some((open(part)?, times)));
            all.extend(whole.fold(Self::nothing(), |all, (sum, times)| all.plus(&sum, times)).cancelled(&sums));
        }
        all.retain(|it| (1..=MOST_CELLS).contains(&it.left.terms.len()));
        all.sort_by_key(|it| it.left.terms.len() + 2 * it.sum.0.len());
        let mut met = FxHashSet::default();
        all.retain(|it| met.insert(Equation::default().plus(&it.left, it.left.terms[0].1.signum())));
        all
    }

    fn nothing() -> Self {
        Self { sum: Sum(Vec::new()), left: Equation::default() }
    }

    fn plus(&self, (part, equation): &OpenSum, times: i32) -> Self {
        Self { sum: Sum([&self.sum.0[..], &[(*part, times)]].concat()), left: self.left.clone().plus(equation, times) }
    }

    /// A few of the sums that reach into the house, each turned so that its cells there are added. Then the same taken
    /// from the house, where they fill most of it.
    fn crowding(scene: &ClueBoard, house: House, sums: &[OpenSum]) -> Vec<Self> {
        let cells = scene.masks.house(house) & scene.open;
        let within = |sum: &Equation| sum.terms.iter().filter(|it| cells.contains(it.0)).map(|it| it.1).sum::<i32>();
        let mut near = Vec::from_iter(sums.iter().filter(|sum| within(&sum.1) != 0));
        near.sort_by_key(|sum| -within(&sum.1).abs());
        let mut all = vec![Self::nothing()];
        for sum in near.into_iter().take(MOST_CHOSEN_FROM) {
            let fewer = all.iter().filter(|it| it.sum.0.len() < MOST_CROWDED);
            all.extend(Vec::from_iter(fewer.map(|it| it.plus(sum, within(&sum.1).signum()))));
        }
        let total = scene.rules.digits().sum() - scene.placed_sum(scene.masks.house(house)) as usize;
        let whole = (Part::House(house), Equation::adding(&Vec::from_iter(cells.iter()), total));
        let filling = all.iter().filter(|it| 2 * within(&it.left) >= cells.len().max(1) as i32);
        let rests = Vec::from_iter(filling.map(|it| it.plus(&whole, -1).negated()));
        all.into_iter().chain(rests).collect()
    }

    fn negated(self) -> Self {
        let parts = self.sum.0.into_iter().rev().map(|(part, times)| (part, -times));
        Self { sum: Sum(parts.collect()), left: Equation::default().plus(&self.left, -1) }
    }

    /// Takes in each sum that leaves fewer cells to count, the best first. `None` if there is none.
    fn cancelled(mut self, sums: &[OpenSum]) -> Option<Self> {
        let before = self.sum.0.len();
        loop {
            let mut weights = [0; 81];
            self.left.terms.iter().for_each(|term| weights[term.0.index()] = term.1);
            let gain = |&(sum, times): &(&OpenSum, i32)| {
                let own = |&(cell, it): &(Cell, i32)| {
                    weights[cell.index()].abs() - (weights[cell.index()] + it * times).abs()
                };
                sum.1.terms.iter().map(own).sum::<i32>()
            };
            let unused = sums.iter().filter(|sum| self.sum.0.iter().all(|it| it.0 != sum.0));
            match unused.flat_map(|sum| [(sum, 1), (sum, -1)]).max_by_key(gain).filter(|best| gain(best) > 0) {
                Some((sum, times)) => self = self.plus(sum, times),
                None => return (self.sum.0.len() > before).then_some(self),
            }
        }
    }

    /// Its open cells that are added, or those that are taken off.
    pub fn side(&self, sign: i32) -> Narrow {
        Narrow::from_cells(self.left.terms.iter().filter(|term| term.1.signum() == sign).map(|term| term.0))
    }

    pub fn nudge(&self, scene: &ClueBoard) -> Frame {
        let cells = self.clues().flat_map(|(part, _)| Sum::of(part).cells(scene.rules));
        Frame::new(say!("Add up {}.", "these clues".role(Role::Focus))).mark(Role::Focus, cells)
    }

    fn clues(&self) -> impl Iterator<Item = (Part, i32)> + Clone {
        self.sum.0.iter().copied().filter(|it| matches!(it.0, Part::Clue(..)))
    }

    /// What goes into it, and what that leaves, which `equation` says.
    pub fn picture(&self, scene: &ClueBoard, equation: Text) -> Frame {
        let (rules, added, taken, count) = (scene.rules, self.sum.houses(1), self.sum.houses(-1), self.clues().count());
        let (name, cells) = (houses(rules, &added).role(Role::Cover), added.iter().map(|&it| scene.masks.house(it)));
        let (whole, filled) = ((added.len() * rules.digits().sum()) as i32, cells.map(|it| scene.placed_sum(it)).sum());
        let mut told = vec![match (added.len(), taken.len(), filled) {
            (0, ..) => Text::default(),
            (1, 0, 0) => say!("{} makes {}.", name, figure(whole)),
            (_, 0, 0) => say!("{} make {}.", name, figure(whole)),
            (_, 0, _) => say!(
                "The empty cells of {} make {} - {} = {}.",
                name,
                figure(whole),
                figure(filled),
                figure(whole - filled)
            ),
            _ => say!("{} make as much as {}.", name, houses(rules, &taken)),
        }];
        let parts = Vec::from_iter(self.clues().filter(|_| count <= MOST_TOLD).map(|(part, _)| part));
        told.extend(parts.iter().enumerate().map(|(nth, &part)| tell_sum(scene, part, &parts[..nth])));
        let lit = say!("the {} lit clues", number(count)).role(Role::Base);
        // Plain totals can be taken off one by one.
        let totals = self.clues().map(|(part, times)| {
            let left = part.equation(rules)?.given(|cell| scene.position.value(cell));
            (left.is_plain() && times == -1).then(|| say!(" - {}", figure(left.total)))
        });
        let totals = totals.collect::<Option<Vec<_>>>().filter(|_| taken.is_empty() && self.left.is_plain());
        told.push(match (added.is_empty(), count) {
            (false, _) if let Some(totals) = totals => {
                let (sum, cells) = (figure(self.left.total), self.side(1));
                let cells = if cells.len() > 4 { "the blue cells".into_text() } else { and(cells.iter()) };
                let lit = if count > MOST_TOLD { say!("Take off {}. ", &lit) } else { Text::default() };
                say!(
                    "{}That leaves {}{} = {} for {}.",
                    lit,
                    figure(whole - filled),
                    Text::join(totals, ""),
                    sum,
                    cells.role(Role::ColourA)
                )
            }
            (true, 1) => Text::default(),
            (true, ..=MOST_TOLD) => say!("Added up, {}.", equation),
            (true, _) => say!("With {} added up, {}.", lit, equation),
            (false, ..=MOST_TOLD) => say!("After substituting, {}.", equation),
            (false, _) => say!("Set {} against that. The cells that they share cancel. So {}.", lit, equation),
        });
        let lit = self.clues().flat_map(|(part, _)| Sum::of(part).cells(rules));
        Frame::new(sentences(told))
            .mark(Role::Cover, added)
            .mark(Role::Base, lit.filter(|_| count > MOST_TOLD))
            .mark(Role::ColourA, self.side(1).iter())
            .mark(Role::ColourB, self.side(-1).iter())
    }
}
