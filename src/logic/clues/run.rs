//! A clue, or a run of dots, taken whole: all the ways to fill it, and what each leaves on the rest of the board.

use std::cell::OnceCell;
use std::ops::ControlFlow;

use super::tally::CellSum;
use super::words::figure;
use super::{ClueBoard, Each, MOST_CELLS, each, value};
use crate::board::{Candidate, Cell, CellSet, ClueId, Digit, Digits, Equation, Narrow, Part, Site, Sum};
use crate::step::{Premise, Text, say};

/// A run with more ways is too loose for anyone to reason about.
const MOST_WAYS: usize = 720;
/// In digits tried, for one run.
const MOST_WORK: usize = 10_000;
/// The most cells of a run of dots, or of a stretch of line, unless it is the whole of one.
const MOST_JOINED: usize = 4;

/// By digit, the open cells that can still have it.
pub type Places = [Narrow; 9];

pub struct Run {
    /// Those that join its cells. A lone cell has none.
    pub clues: Vec<ClueId>,
    /// The open ones, in the order of a line where there is one.
    pub cells: Vec<Cell>,
    pub open: Narrow,
    pub premises: Vec<Premise>,
    /// What it asks, if that is one plain sum.
    pub tally: Option<CellSum>,
    pub ways: Vec<Way>,
    /// For each of its cells and each digit, the ways that have it there.
    using: OnceCell<Vec<[WayBits; 9]>>,
}

/// A bit for each way.
type WayBits = [u128; MOST_WAYS / 128 + 1];

pub struct Way {
    /// In the order of the run's cells.
    pub digits: Vec<Digit>,
    pub places: Places,
}

impl Way {
    /// Whether the mark is still possible, in the run or around it.
    pub fn keeps(&self, mark: Candidate) -> bool {
        self.places[mark.digit.index()].contains(mark.cell)
    }
}

/// One way, or all those with the same digits.
#[derive(Clone)]
pub struct Case {
    pub digits: Vec<Digit>,
    pub is_ordered: bool,
    pub places: Places,
}

impl Run {
    /// "1-2-4", "(1,2,4)" in no order, or as a sum: "1+2 = 3".
    pub fn name(&self, case: &Case) -> Text {
        let (added, rest) = case.digits.split_at(self.added());
        let join = |digits: &[Digit], sign| Text::join(digits.iter().copied(), sign);
        match self.tally {
            Some(_) if rest.is_empty() => join(added, "+"),
            Some(CellSum { total: 0, .. }) => say!("{} = {}", join(added, "+"), join(rest, "+")),
            Some(tally) => say!("{} = {}+{}", join(added, "+"), join(rest, "+"), figure(tally.total)),
            None if case.is_ordered => join(added, "-"),
            None => say!("({})", join(added, ",")),
        }
    }

    /// How many of its cells come before those that a sum takes off.
    fn added(&self) -> usize {
        self.tally.map_or(self.cells.len(), |tally| tally.plus.len())
    }

    /// Some of its ways one by one, and then by their digits, as far as those are few.
    pub fn tellings(&self, ways: &[&Way], most: usize) -> impl Iterator<Item = Vec<Case>> + use<> {
        let one = |way: &&Way| Case { digits: way.digits.clone(), is_ordered: true, places: way.places };
        let mut sets: Vec<Case> = Vec::new();
        for way in ways {
            let mut digits = way.digits.clone();
            let (added, rest) = digits.split_at_mut(self.added());
            [added, rest].into_iter().for_each(<[Digit]>::sort_unstable);
            match sets.iter_mut().find(|set| set.digits == digits) {
                Some(set) => set.places = either(&set.places, &way.places),
                None => sets.push(Case { digits, is_ordered: false, places: way.places }),
            }
            if sets.len() > most {
                break;
            }
        }
        sets.sort_by(|a, b| a.digits.cmp(&b.digits));
        let by_sets = (sets.len() <= most && sets.len() < ways.len()).then_some(sets);
        (ways.len() <= most).then(|| ways.iter().map(one).collect()).into_iter().chain(by_sets)
    }

    /// Whether some way has only digits that are left.
    pub fn can_be_filled(&self, left: impl Fn(Cell) -> Digits) -> bool {
        let using = self.using.get_or_init(|| {
            let mut using = vec![[WayBits::default(); 9]; self.cells.len()];
            for (nth, way) in self.ways.iter().enumerate() {
                using.iter_mut().zip(&way.digits).for_each(|(own, it)| own[it.index()][nth / 128] |= 1 << (nth % 128));
            }
            using
        });
        (0..self.ways.len().div_ceil(128)).any(|part| {
            let fitting =
                |(&cell, own): (&Cell, &[WayBits; 9])| left(cell).iter().map(|it| own[it.index()][part]).sum();
            self.cells.iter().zip(using).map(fitting).fold(u128::MAX, |all, ways: u128| all & ways) != 0
        })
    }

    /// All its ways, if they are few.
    pub fn cases(&self, most: usize) -> Option<Vec<Case>> {
        self.tellings(&Vec::from_iter(&self.ways), most).next()
    }
}

/// What some way leaves.
pub fn left_by<'a>(ways: impl IntoIterator<Item = &'a Places>) -> Places {
    ways.into_iter().fold([Narrow::EMPTY; 9], |all, places| either(&all, places))
}

fn either(one: &Places, other: &Places) -> Places {
    std::array::from_fn(|digit| one[digit] | other[digit])
}

impl Run {
    /// Those with the fewest ways first.
    pub fn all(scene: &ClueBoard) -> Vec<Self> {
        let (rules, mut runs, mut links) = (scene.rules, Vec::new(), Vec::new());
        for (id, clue) in rules.clues().filter(|(_, clue)| clue.rule.site != Site::Cells) {
            let facts = rules.facts(id);
            let sums = Vec::from_iter(facts.sums.iter().map(|sum| sum.given(|cell| scene.position.value(cell))));
            let whole = Self::of_clue(scene, id, &facts.reach, &sums, Premise::of_clue(rules, id));
            for (nth, sum) in sums.iter().enumerate().filter(|_| whole.is_none() && sums.len() > 1) {
                let (cells, premise) = (Vec::from_iter(sum.cells()), Premise::Sum(Sum::of(Part::Clue(id, nth))));
                runs.extend(Self::of_clue(scene, id, &cells, std::slice::from_ref(sum), premise));
            }
            runs.extend(whole);
            if !facts.is_more_than_pairs() && matches!(clue.rule.site, Site::Side | Site::Line(_)) {
                let pairs = clue.cells.windows(2).map(|pair| Narrow::from_cells(pair.iter().copied()));
                links.extend(pairs.filter(|pair| pair.is_subset(scene.open)).map(|pair| (id, pair)));
            }
        }
        for open in joined(&links) {
            if runs.iter().all(|run| run.open != open) {
                runs.extend(Self::of_links(scene, open, &links));
            }
        }
        // One cell is a run too, if a rule ties its digits to those around it.
        let lone =
            (scene.open & scene.layout.tied).iter().filter_map(|it| Self::of_links(scene, Narrow::only(it), &[]));
        runs.extend(lone);
        runs.sort_by_key(|run| (run.ways.len(), run.cells.len()));
        runs
    }

    fn of_clue(scene: &ClueBoard, id: ClueId, reach: &[Cell], sums: &[Equation], premise: Premise) -> Option<Self> {
        let (facts, mut cells) = (scene.rules.facts(id), Vec::new());
        reach.iter().for_each(|&it| cells.extend((scene.open.contains(it) && !cells.contains(&it)).then_some(it)));
        let tally = if let ([sum], None) = (sums, &facts.automaton) { CellSum::of(sum) } else { None };
        cells.sort_by_key(|&cell| tally.is_some_and(|tally| tally.minus.contains(cell)));
        let mut ways = Filler::new(scene, &cells, sums).filter(|_| cells.len() > 1)?;
        let flow = match &facts.automaton {
            None => ways.fill(0, each(cells.iter().map(|&cell| scene.candidates(cell)))),
            Some(automaton) => {
                let mut digits = Vec::from_iter(reach.iter().map(|&cell| scene.position.possible(cell)));
                automaton.narrow(&mut digits, &mut 0).then_some(())?;
                automaton.each_path(&digits, MOST_WORK, &mut |path| {
                    let held = |cell| reach.iter().zip(path).filter(move |it| it.0 == cell).map(|it| *it.1);
                    ways.fill(0, each(cells.iter().map(|cell| held(cell).collect())))
                })
            }
        };
        let (open, ways) = (Narrow::from_cells(cells.iter().copied()), ways.found);
        let premises =
            if facts.is_more_than_pairs() { vec![premise] } else { open.iter().map(Premise::Cell).collect() };
        (flow.is_continue() && !ways.is_empty()).then(|| Self {
            clues: vec![id],
            cells,
            open,
            premises,
            tally,
            ways,
            using: OnceCell::new(),
        })
    }

    fn of_links(scene: &ClueBoard, open: Narrow, links: &[(ClueId, Narrow)]) -> Option<Self> {
        let own = Vec::from_iter(links.iter().filter(|link| link.1.is_subset(open)));
        let next_to = |cell| own.iter().filter(move |it| it.1.contains(cell)).fold(Narrow::EMPTY, |all, it| all | it.1);
        let mut cells = Vec::from_iter(open.iter().min_by_key(|&cell| next_to(cell).len()));
        while let Some(next) = cells.iter().rev().find_map(|&it| next_to(it).iter().find(|it| !cells.contains(it))) {
            cells.push(next);
        }
        let mut ways = Filler::new(scene, &cells, &[])?;
        ways.fill(0, each(cells.iter().map(|&cell| scene.candidates(cell)))).continue_value()?;
        let (mut clues, ways) = (Vec::from_iter(own.iter().map(|link| link.0)), ways.found);
        clues.dedup();
        let premises = open.iter().map(Premise::Cell).collect();
        (!ways.is_empty()).then_some(Self { clues, cells, open, premises, tally: None, ways, using: OnceCell::new() })
    }
}

/// Every few cells that the links join, and each whole run.
fn joined(links: &[(ClueId, Narrow)]) -> Vec<Narrow> {
    let grown = |cells: Narrow| links.iter().filter(move |it| it.1.meets(cells)).map(move |it| it.1 | cells);
    let (mut all, mut front) = (Vec::new(), Vec::from_iter(links.iter().map(|link| link.1)));
    for size in 3..=MOST_JOINED {
        all.extend_from_slice(&front);
        front = front.into_iter().flat_map(grown).filter(|cells| cells.len() == size).collect();
        front.sort_unstable();
        front.dedup();
    }
    let whole = |&(_, mut cells): &(ClueId, Narrow)| {
        while let Some(more) = grown(cells).find(|&more| more != cells) {
            cells = more;
        }
        cells
    };
    all.extend(front.into_iter().chain(links.iter().map(whole)));
    all.sort_unstable();
    all.dedup();
    all
}

/// Goes through the ways to fill some cells with no clash, so that they meet some sums.
struct Filler<'a> {
    scene: &'a ClueBoard<'a>,
    cells: &'a [Cell],
    /// Each with a weight for every cell, and its total.
    sums: Vec<(Vec<i32>, i32)>,
    work: usize,
    found: Vec<Way>,
}

impl<'a> Filler<'a> {
    fn new(scene: &'a ClueBoard<'a>, cells: &'a [Cell], sums: &[Equation]) -> Option<Self> {
        let weight = |sum: &Equation, cell| sum.terms.iter().find(|term| term.0 == cell).map_or(0, |term| term.1);
        let sums = sums.iter().map(|sum| (cells.iter().map(|&cell| weight(sum, cell)).collect(), sum.total)).collect();
        (cells.len() <= MOST_CELLS).then_some(Self { scene, cells, sums, work: 0, found: Vec::new() })
    }

    /// It breaks off where there are too many.
    fn fill(&mut self, at: usize, marks: Each) -> ControlFlow<()> {
        let (rules, count) = (self.scene.rules, self.cells.len());
        self.work += 1;
        if self.work > MOST_WORK * 2 || self.found.len() > MOST_WAYS {
            return ControlFlow::Break(());
        }
        if marks[..count].iter().any(|own| own.is_empty()) || !self.sums.iter().all(|sum| is_in_reach(sum, &marks)) {
            return ControlFlow::Continue(());
        }
        if at == count {
            self.found.push(self.way(marks.iter().filter_map(|own| own.first()).collect()));
            return ControlFlow::Continue(());
        }
        for digit in marks[at] {
            let (mut left, cell) = (marks, self.cells[at]);
            let lost = rules.extra_clashes(cell.with(digit));
            for (own, &other) in left.iter_mut().zip(self.cells).skip(at + 1) {
                lost.iter().filter(|it| it.cell == other).for_each(|it| own.remove(it.digit));
                if self.scene.masks.peers(cell).contains(other) {
                    own.remove(digit);
                }
            }
            left[at] = Digits::only(digit);
            self.fill(at + 1, left)?;
        }
        ControlFlow::Continue(())
    }

    fn way(&self, digits: Vec<Digit>) -> Way {
        Way {
            places: left_with(self.scene, self.cells.iter().zip(&digits).map(|(cell, &digit)| cell.with(digit))),
            digits,
        }
    }
}

/// What is left once some marks, of which no two clash, are true.
pub fn left_with(scene: &ClueBoard, marks: impl IntoIterator<Item = Candidate> + Clone) -> Places {
    let own = Narrow::from_cells(marks.clone().into_iter().map(|it| it.cell));
    let mut places = scene.places.map(|cells| cells - own);
    for mark @ Candidate { cell, digit } in marks {
        places[digit.index()] = (places[digit.index()] - scene.masks.peers(cell)).with(cell);
        for lost in scene.rules.extra_clashes(mark) {
            places[lost.digit.index()] -= Narrow::only(lost.cell);
        }
    }
    places
}

fn is_in_reach((weights, total): &(Vec<i32>, i32), marks: &Each) -> bool {
    let (mut least, mut most) = (0, 0);
    for (weight, own) in weights.iter().zip(marks) {
        let (low, high) = (weight * own.first().map_or(0, value), weight * (own.bits().ilog2() as i32 + 1));
        (least, most) = (least + low.min(high), most + low.max(high));
    }
    (least..=most).contains(total)
}
