//! A position as the finders see it: sets of cells for each digit, and what has been worked out from them.

use super::effects::Effects;
use std::any::Any;
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use crate::board::{Candidate, Cell, CellSet, Digit, Digits, House, Masks, Position, Rules};
use crate::budget::{Budget, Stopped};
use crate::search::{Grid, Verdict};
use crate::step::{Technique, Techniques};

/// Counts solutions. A board is handed one, because the quickest itself uses the simpler techniques.
pub type Solver = fn(&Position, &Budget) -> Result<Verdict, Stopped>;

#[derive(Clone)]
pub struct Board<'a, S> {
    pub rules: &'a Rules,
    pub masks: &'a Masks<S>,
    /// The techniques that have something to work on under its rules.
    pub techniques: Techniques,
    start: &'a Position,
    position: Position,
    /// For each digit, the open cells that have it as a candidate.
    by_digit: Vec<S>,
    open: S,
    /// Shared with its clones, since it is about the start.
    uniqueness: Rc<OnceCell<Uniqueness<S>>>,
    solver: Solver,
    /// See [`Self::remembered`].
    memory: Memory,
    /// See [`Self::lasting`].
    lasting: Memory,
    /// For each technique in turn, `by_digit` as it was when the technique last found nothing. Shared with its clones.
    fruitless: Rc<RefCell<Vec<S>>>,
}

/// What has changed since a technique last found nothing. It need not look anywhere else.
#[derive(Clone, Copy)]
pub struct News<S> {
    pub cells: S,
    pub digits: Digits,
}

type Memory = RefCell<Vec<Rc<dyn Any>>>;

fn look_up<T: Any>(memory: &Memory) -> Option<Rc<T>> {
    memory.borrow().iter().find_map(|known| Rc::clone(known).downcast().ok())
}

fn recall<T: Any>(memory: &Memory, work_out: impl FnOnce() -> T) -> Rc<T> {
    look_up::<T>(memory).unwrap_or_else(|| {
        let new = Rc::new(work_out());
        memory.borrow_mut().push(new.clone());
        new
    })
}

/// What is known of the starting position's solutions.
struct Uniqueness<S> {
    solution: Option<Grid>,
    /// The filled cells that alone make the solution unique.
    fixed: Option<S>,
}

impl<'a, S: CellSet> Board<'a, S> {
    pub fn new(position: &'a Position, solver: Solver) -> Self {
        let rules = &**position.rules();
        let mut by_digit = vec![S::EMPTY; rules.size()];
        let mut open = S::EMPTY;
        for cell in rules.cells().filter(|&cell| position.value(cell).is_none()) {
            let only = S::only(cell);
            open |= only;
            position.candidates(cell).iter().for_each(|digit| by_digit[digit.index()] |= only);
        }
        Self {
            rules,
            masks: S::masks(rules),
            techniques: Techniques::under(rules),
            start: position,
            position: position.clone(),
            by_digit,
            open,
            uniqueness: Rc::default(),
            solver,
            memory: RefCell::default(),
            lasting: RefCell::default(),
            fruitless: Rc::default(),
        }
    }

    /// Whether the candidate was there before any step was applied.
    pub fn started_with(&self, candidate: Candidate) -> bool {
        self.start.has(candidate)
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn into_position(self) -> Position {
        self.position
    }

    pub fn apply(&mut self, effects: &Effects) {
        self.memory.get_mut().clear();
        for &candidate in &effects.remove {
            self.by_digit[candidate.digit.index()] -= S::only(candidate.cell);
            self.position.remove(candidate);
        }
        effects.place.iter().for_each(|&candidate| self.place(candidate));
    }

    pub fn place(&mut self, candidate: Candidate) {
        self.memory.get_mut().clear();
        let cell = S::only(candidate.cell);
        for digit in self.candidates(candidate.cell) {
            self.by_digit[digit.index()] -= cell;
        }
        self.by_digit[candidate.digit.index()] -= self.masks.peers(candidate.cell);
        for lost in self.rules.extra_clashes(candidate) {
            self.by_digit[lost.digit.index()] -= S::only(lost.cell);
        }
        self.open -= cell;
        self.position.place(candidate);
    }

    pub fn open(&self) -> S {
        self.open
    }

    pub fn value(&self, cell: Cell) -> Option<Digit> {
        self.position.value(cell)
    }

    pub fn candidates(&self, cell: Cell) -> Digits {
        self.position.candidates(cell)
    }

    pub fn candidate_count(&self) -> usize {
        self.by_digit.iter().map(|cells| cells.len()).sum()
    }

    pub fn has_same_candidates(&self, other: &Self) -> bool {
        self.by_digit == other.by_digit
    }

    /// Every digit that is a candidate in any of the cells.
    pub fn digits_in(&self, cells: S) -> Digits {
        cells.iter().fold(Digits::NONE, |digits, cell| digits | self.candidates(cell))
    }

    /// The cells that have `digit` as a candidate.
    pub fn cells_with(&self, digit: Digit) -> S {
        self.by_digit[digit.index()]
    }

    /// Where `digit` can still go in `house`.
    #[inline]
    pub fn spots(&self, house: House, digit: Digit) -> S {
        self.cells_with(digit) & self.masks.house(house)
    }

    /// The cells that lose `digit` if any one of `cells` takes it.
    pub fn victims(&self, digit: Digit, cells: S) -> S {
        self.cells_with(digit) & self.masks.seen_by_all(cells)
    }

    /// The same for cells of which only some have `digit` as a candidate.
    #[inline]
    pub fn victims_of_set(&self, digit: Digit, set: S) -> S {
        self.victims(digit, set & self.cells_with(digit))
    }

    /// The open ones of the candidate's [extra clashes](Rules::extra_clashes).
    pub fn extra_victims(&self, candidate: Candidate) -> impl Iterator<Item = Candidate> {
        self.rules.extra_clashes(candidate).iter().copied().filter(|&other| self.position.has(other))
    }

    /// The cells with exactly one candidate, and those with exactly two.
    pub fn singles_and_pairs(&self) -> (S, S) {
        let (mut once, mut twice, mut thrice) = (S::EMPTY, S::EMPTY, S::EMPTY);
        for &spots in &self.by_digit {
            thrice |= twice & spots;
            twice |= once & spots;
            once |= spots;
        }
        (once - twice, twice - thrice)
    }

    /// The open cells, less those with exactly one candidate.
    pub fn undecided(&self) -> S {
        self.open - self.singles_and_pairs().0
    }

    /// The cells with two to `most` candidates, which is at most four.
    pub fn undecided_up_to(&self, most: usize) -> S {
        let mut over = [S::EMPTY; 5];
        for &spots in &self.by_digit {
            (1..5).rev().for_each(|count| over[count] |= over[count - 1] & spots);
            over[0] |= spots;
        }
        over[1] - over[most]
    }

    /// The houses that hold every one of `cells`.
    pub fn houses_holding(&self, cells: S) -> impl Iterator<Item = House> {
        let houses = cells.first().map_or(&[][..], |cell| self.rules.houses_of(cell));
        houses.iter().copied().filter(move |&house| cells.is_subset(self.masks.house(house)))
    }

    /// The candidates of some digits in some cells.
    pub fn candidates_in(&self, cells: S, digits: Digits) -> impl Iterator<Item = Candidate> {
        cells.iter().flat_map(move |cell| (self.candidates(cell) & digits).iter().map(move |digit| cell.with(digit)))
    }

    pub fn note_fruitless(&self, technique: Technique) {
        let (mut all, size) = (self.fruitless.borrow_mut(), self.by_digit.len());
        let start = technique as usize * size;
        if all.len() < start + size {
            all.resize(start + size, S::EMPTY);
        }
        all[start..start + size].copy_from_slice(&self.by_digit);
    }

    pub fn news(&self, technique: Technique) -> News<S> {
        let (all, size) = (self.fruitless.borrow(), self.by_digit.len());
        let Some(before) = all.get(technique as usize * size..(technique as usize + 1) * size) else {
            return News { cells: self.open, digits: self.rules.digits() };
        };
        let (mut cells, mut digits) = (S::EMPTY, 0);
        for (index, (&then, &now)) in before.iter().zip(&self.by_digit).enumerate() {
            cells |= (then | now) - (then & now);
            digits |= u32::from(then != now) << index;
        }
        News { cells, digits: Digits::from_bits(digits) }
    }

    /// The houses that have [news](Self::news) for a technique.
    pub fn changed_houses(&self, technique: Technique) -> impl Iterator<Item = House> {
        let changed = self.news(technique).cells;
        self.rules.houses().filter(move |&house| self.masks.house(house).meets(changed))
    }

    /// What several finders need, worked out once for each position. It is known by its type.
    pub fn remembered<T: Any>(&self, work_out: impl FnOnce() -> T) -> Rc<T> {
        recall(&self.memory, work_out)
    }

    /// The same for what outlasts every step: it depends on the rules alone, or says what it was worked out from.
    pub fn lasting<T: Any>(&self, work_out: impl FnOnce() -> T) -> Rc<T> {
        recall(&self.lasting, work_out)
    }

    /// The same for work that may be stopped, and is then not remembered.
    pub fn try_remembered<T: Any>(&self, work_out: impl FnOnce() -> Result<T, Stopped>) -> Result<Rc<T>, Stopped> {
        look_up::<T>(&self.memory).map_or_else(|| work_out().map(|new| self.remembered(|| new)), Ok)
    }

    /// The cells that a deadly pattern must keep clear of, or `None` if such patterns prove nothing here: under
    /// some rules, with several solutions, or with one that is owed to struck-out candidates.
    pub fn fixed_cells(&self, budget: &Budget) -> Result<Option<S>, Stopped> {
        if self.rules.keeps_deadly_patterns() { Ok(self.uniqueness(budget)?.fixed) } else { Ok(None) }
    }

    /// The solution, if there is exactly one.
    pub fn solution(&self, budget: &Budget) -> Result<Option<&Grid>, Stopped> {
        Ok(self.uniqueness(budget)?.solution.as_ref())
    }

    /// Whether the solution has been worked out, and has the candidate. A search for removals saves time by skipping it.
    pub fn is_known_true(&self, candidate: Candidate) -> bool {
        let solution = self.uniqueness.get().and_then(|known| known.solution.as_ref());
        solution.is_some_and(|grid| grid[candidate.cell.index()] == candidate.digit)
    }

    fn uniqueness(&self, budget: &Budget) -> Result<&Uniqueness<S>, Stopped> {
        if let Some(known) = self.uniqueness.get() {
            return Ok(known);
        }
        let mut known = Uniqueness { solution: None, fixed: None };
        for (basis, by_digits_alone) in
            [(Position::puzzle as fn(&_) -> _, true), (Position::unmarked, true), (Position::clone, false)]
        {
            let basis = basis(self.start);
            if let Verdict::Unique(solution) = (self.solver)(&basis, budget)? {
                let filled = S::from_cells(self.rules.cells().filter(|&cell| basis.value(cell).is_some()));
                known = Uniqueness { solution: Some(solution), fixed: by_digits_alone.then_some(filled) };
                break;
            }
        }
        Ok(self.uniqueness.get_or_init(|| known))
    }

    /// The cost, in a budget's units, of one pass over every candidate.
    pub fn pass_cost(&self) -> u64 {
        (self.rules.candidate_count() / 32) as u64
    }
}
