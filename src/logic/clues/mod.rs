//! The techniques of killer cages and the other clues. Clues stand on boards up to 9x9, so one width of set serves.

mod allowance;
mod any_rule;
mod arrow;
mod demand;
mod equivalence;
mod filling;
mod killer;
mod kinds;
mod lines;
mod misfit;
mod needed;
mod outcome;
mod pairs;
mod partners;
mod run;
mod sets;
mod sums;
mod tally;
mod together;
mod twins;
mod unfit;
mod whole;
mod words;

use std::cell::OnceCell;
use std::rc::Rc;

use self::killer::Layout;
use self::run::{Places, Run};
use self::together::Together;
use super::board::Board;
use super::effects::Effects;
use super::sink::{Flow, Sink};
use crate::board::{Candidate, Cell, CellSet, Clue, ClueId, Digit, Digits, House, Masks, Narrow, Position, Rules, Sum};
use crate::budget::{Budget, Stopped};
use crate::step::{Premise, Technique};

/// What a finder of this family does.
pub type Finder = fn(&ClueBoard, &mut Sink) -> Flow;

pub use self::allowance::barred_by_clues;
pub use self::any_rule::clue_fit;
pub use self::arrow::arrow;
pub use self::demand::{Demand, can_be_met};
pub use self::equivalence::same_digits;
pub use self::killer::{cages, exclusion, forty_five};
pub use self::kinds::colours_by_kind;
pub use self::lines::{renban, thermo};
pub use self::misfit::{Reckoning, runs};
pub use self::needed::{needed_digit, no_room};
pub use self::pairs::{marks, neighbours, whisper};
pub use self::sums::{least_and_most, sums_together};
pub use self::tally::CellSum;
pub use self::twins::equal_cells;
pub use self::unfit::Trial;
pub use self::whole::{clue_conflict, whole_clue};

pub fn find<S: CellSet>(board: &Board<S>, sink: &mut Sink, finder: Finder) -> Flow {
    if S::IS_NARROW { finder(&ClueBoard::of(board), sink) } else { Ok(()) }
}

/// All that the cages' last cells and combinations remove, at one go.
pub fn sweep<S: CellSet>(board: &Board<S>) -> Effects {
    cages::sweep(&ClueBoard::of(board))
}

/// Every total that a net can hold a supposition against: those of the cages, the arrows and the small leftovers.
pub fn sums<S: CellSet>(board: &Board<S>) -> Vec<(Premise, CellSum)> {
    let scene = ClueBoard::of(board);
    let arrows = scene.clues_for(Technique::Arrow);
    let arrows = arrows.map(|(id, arrow, _)| (Premise::Sum(Sum::of(id)), arrow::tally(&scene, arrow)));
    arrows.chain(cages::sums(&scene)).chain(forty_five::sums(&scene)).collect()
}

/// The same for the clues that have no technique of their own.
pub fn demands<S: CellSet>(board: &Board<S>) -> Vec<Demand> {
    let scene = ClueBoard::of(board);
    scene.clues_for(Technique::ClueFit).flat_map(|(id, ..)| demand::open_demands(scene.position, id)).collect()
}

/// A position as these finders see it.
pub struct ClueBoard<'a> {
    position: &'a Position,
    rules: &'a Rules,
    masks: &'a Masks<Narrow>,
    open: Narrow,
    places: Places,
    layout: Rc<Layout>,
    /// What several techniques share, once one has asked for it.
    runs: Rc<OnceCell<Vec<Run>>>,
    together: Rc<OnceCell<Vec<Together>>>,
    areas: Rc<OnceCell<Vec<Sum>>>,
}

impl<'a> ClueBoard<'a> {
    fn of<S: CellSet>(board: &'a Board<S>) -> Self {
        let rules = board.rules;
        let having = |index| if index < rules.size() { board.cells_with(Digit::from_index(index)) } else { S::EMPTY };
        Self {
            places: *board.remembered(|| std::array::from_fn(|index| Narrow::from_cells(having(index).iter()))),
            runs: board.remembered(OnceCell::new),
            together: board.remembered(OnceCell::new),
            areas: board.lasting(OnceCell::new),
            position: board.position(),
            rules,
            masks: Narrow::masks(rules),
            open: *board.remembered(|| Narrow::from_cells(board.open().iter())),
            layout: board.lasting(|| Layout::new(rules)),
        }
    }

    fn runs(&self, budget: &Budget) -> Result<&[Run], Stopped> {
        let is_new = self.runs.get().is_none();
        let runs = self.runs.get_or_init(|| Run::all(self));
        budget
            .spend(runs.iter().filter(|_| is_new).map(|run| 100 + 10 * run.ways.len() as u64).sum())
            .map(|()| &runs[..])
    }

    fn together(&self, budget: &Budget) -> Result<&[Together], Stopped> {
        let all = self.together.get_or_init(|| Together::all(self));
        budget.spend(30 * all.len() as u64).map(|()| &all[..])
    }

    /// The houses that sums are taken from: those side by side, and the sets that hold the same digits.
    fn areas_and_sets(&self) -> &[Sum] {
        self.areas.get_or_init(|| {
            let areas = crate::board::areas(self.rules).into_iter();
            let areas = areas.map(|(houses, _)| Sum(houses.into_iter().map(|house| (house.into(), 1)).collect()));
            areas.chain(equivalence::balances(self.rules)).collect()
        })
    }

    /// The candidates that are not among these.
    fn lost(&self, left: &Places) -> impl Iterator<Item = Candidate> {
        let gone =
            |digit: Digit| (self.places[digit.index()] - left[digit.index()]).iter().map(move |it| it.with(digit));
        self.rules.digits().iter().flat_map(gone)
    }

    fn candidates(&self, cell: Cell) -> Digits {
        self.position.candidates(cell)
    }

    fn each(&self, cells: Narrow) -> Each {
        each(cells.iter().map(|cell| self.candidates(cell)))
    }

    fn digits_in(&self, cells: Narrow) -> Digits {
        cells.iter().fold(Digits::NONE, |digits, cell| digits | self.candidates(cell))
    }

    /// The digits that stand in the cells.
    fn placed(&self, cells: Narrow) -> impl Iterator<Item = Digit> + Clone {
        (cells - self.open).iter().filter_map(|cell| self.position.value(cell))
    }

    fn placed_sum(&self, cells: Narrow) -> i32 {
        self.placed(cells).map(value).sum()
    }

    fn candidates_in(&self, cells: Narrow) -> impl Iterator<Item = Candidate> {
        cells.iter().flat_map(|cell| self.candidates(cell).iter().map(move |digit| cell.with(digit)))
    }

    /// Those of the cells that have `digit` as a candidate.
    fn spots(&self, cells: Narrow, digit: Digit) -> Narrow {
        cells & self.places[digit.index()]
    }

    /// Those that have any of the `digits`.
    fn spots_of_any(&self, cells: Narrow, digits: Digits) -> Narrow {
        digits.iter().fold(Narrow::EMPTY, |all, digit| all | self.spots(cells, digit))
    }

    /// The cells that lose `digit` if it is somewhere in `cells`.
    fn victims(&self, cells: Narrow, digit: Digit) -> Narrow {
        let spots = self.spots(cells, digit);
        if spots.is_empty() { spots } else { self.spots(self.masks.seen_by_all(spots), digit) }
    }

    /// Removes from the cells each digit that they must hold, wherever it would see all its places among them.
    fn pointing(&self, cells: Narrow, needed: Digits) -> Effects {
        Effects::removing(
            needed.iter().flat_map(|digit| self.victims(cells, digit).iter().map(move |it| it.with(digit))),
        )
    }

    /// The first house that has all the cells.
    fn house_holding(&self, cells: Narrow) -> Option<House> {
        self.rules.houses().find(|&house| cells.is_subset(self.masks.house(house)))
    }

    fn all_differ(&self, cells: Narrow) -> bool {
        cells.iter().all(|cell| cells.without(cell).is_subset(self.masks.peers(cell)))
    }

    /// Removes all but some digits from each cell. The digits come in the cells' order.
    fn keeping(&self, cells: Narrow, kept: impl IntoIterator<Item = Digits>) -> Effects {
        let lost = |(cell, kept): (Cell, Digits)| (self.candidates(cell) - kept).iter().map(move |it| cell.with(it));
        Effects::removing(cells.iter().zip(kept).flat_map(lost))
    }

    /// The clues that a technique is about, each with its open cells, if it has any.
    fn clues_for(&self, technique: Technique) -> impl Iterator<Item = (ClueId, &'a Clue, Narrow)> {
        let (rules, open) = (self.rules, self.open);
        let reach = move |id| Narrow::from_cells(rules.facts(id).reach.iter().copied());
        let clues = rules.clues().filter(move |(_, clue)| technique.serves(clue.rule));
        clues.map(move |(id, clue)| (id, clue, reach(id) & open)).filter(|(.., open)| !open.is_empty())
    }
}

fn cells_of(clue: &Clue) -> Narrow {
    Narrow::from_cells(clue.cells.iter().copied())
}

fn value(digit: Digit) -> i32 {
    digit.value() as i32
}

/// The most cells that are filled in at once: those of the longest arrow.
const MOST_CELLS: usize = 10;

/// Some digits for each of a few cells, in reading order.
type Each = [Digits; MOST_CELLS];

fn each(digits: impl Iterator<Item = Digits>) -> Each {
    let mut each = Each::default();
    each.iter_mut().zip(digits).for_each(|(place, digits)| *place = digits);
    each
}
