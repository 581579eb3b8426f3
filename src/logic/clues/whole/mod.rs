//! What follows from the few ways to fill a [run](Run), and from those that the board around it rules out.

mod tell;

use super::ClueBoard;
use super::run::{Case, Places, Run, left_by, left_with};
use super::words::{at_a_glance, look_at};
use crate::board::{Candidate, Cell, CellSet, Digit, Digits, Extreme, House, Narrow};
use crate::logic::effects::Effects;
use crate::logic::explanation::{Explanation, look_at_house};
use crate::logic::sink::{Flow, Sink};
use crate::step::Premise;

/// The most cases that are listed for a whole run, and for one mark.
const MOST_LISTED: usize = 6;
const MOST_TRIED: usize = 4;
/// The most cells whose digits are listed.
const MOST_NAMED: usize = 6;
const MOST_IN_ORDER: usize = 8;
/// A mark beside a run is tried against so many ways at most, and must leave so few cases.
const MOST_SQUEEZED: usize = 150;
const MOST_LEFT: usize = 2;
/// The most cells that are shown to have too few digits.
const MOST_CROWDED: usize = 6;

/// What a case would leave with no way out.
#[derive(Clone, Copy, PartialEq)]
enum Fault {
    /// These cells see each other, and have fewer digits than that between them. One cell has none.
    Cells(Narrow, Digits),
    /// These digits have fewer places than that in the house. One digit has none.
    House(House, Digits),
    /// Another clue, by its place among the runs.
    Run(usize),
}

impl Fault {
    fn crowd(self) -> Option<Narrow> {
        if let Self::Cells(cells, _) = self { Some(cells).filter(|cells| cells.len() > 2) } else { None }
    }
}

/// Some cases, each with its fault if it has one. They are all the ways, or all those that go with a mark.
struct Argument<'a> {
    run: &'a Run,
    supposed: Option<Candidate>,
    cases: Vec<(Case, Option<Fault>)>,
}

/// The ways alone settle it.
pub fn whole_clue(scene: &ClueBoard, sink: &mut Sink) -> Flow {
    let runs = scene.runs(sink.budget)?;
    for run in runs.iter().filter(|run| run.cells.len() > 1) {
        if let Some(cases) = run.cases(MOST_LISTED) {
            Argument { run, supposed: None, cases: cases.into_iter().map(|it| (it, None)).collect() }
                .consider(scene, runs, sink);
        }
        let left = left_by(run.ways.iter().map(|way| &way.places));
        // A sum shows by its arithmetic that no way is left. Anything else must list them.
        let can_be_told = run.tally.is_some() || run.ways.len() <= MOST_IN_ORDER;
        for victim in scene.lost(&left).filter(|it| can_be_told && !run.open.contains(it.cell)) {
            Argument { run, supposed: Some(victim), cases: Vec::new() }.consider(scene, runs, sink);
        }
    }
    Ok(())
}

/// Some of the ways, or all those with one mark, would break something nearby.
pub fn clue_conflict(scene: &ClueBoard, sink: &mut Sink) -> Flow {
    let runs = scene.runs(sink.budget)?;
    for run in runs {
        sink.budget.spend(run.ways.len() as u64 * 60)?;
        let judged = |cases: Vec<Case>| {
            Vec::from_iter(cases.into_iter().map(|case| (case.clone(), fault(scene, runs, run.open, &case.places))))
        };
        // A way that leaves nothing new has no say.
        let (before, mut after) = (left_by(run.ways.iter().map(|way| &way.places)), [Narrow::EMPTY; 9]);
        for way in &run.ways {
            let with_it = left_by([&after, &way.places]);
            after =
                if with_it != after && fault(scene, runs, run.open, &way.places).is_none() { with_it } else { after };
        }
        if after == before || after == [Narrow::EMPTY; 9] {
            continue;
        }
        for cases in run.tellings(&Vec::from_iter(&run.ways), MOST_LISTED).filter(|_| run.cells.len() > 1).map(judged) {
            if (1..=MOST_TRIED).contains(&cases.iter().filter(|case| case.1.is_some()).count()) {
                Argument { run, supposed: None, cases }.consider(scene, runs, sink);
            }
        }
        let is_own = |it: &Candidate| run.cells.len() > 1 || run.open.contains(it.cell);
        for victim in scene
            .lost(&after)
            .filter(is_own)
            .filter(|it| before[it.digit.index()].contains(it.cell) && !is_plain(scene, *it))
        {
            let with_it = Vec::from_iter(run.ways.iter().filter(|way| way.keeps(victim)));
            let tellings = run.tellings(&with_it, MOST_TRIED).map(judged);
            // Two orders of the same digits are one case, if they fail as one.
            if let Some(cases) = tellings.filter(|cases| cases.iter().all(|case| case.1.is_some())).min_by_key(Vec::len)
            {
                Argument { run, supposed: Some(victim), cases }.consider(scene, runs, sink);
            }
        }
    }
    sink.enough()?;
    let mut tight = runs.iter().filter(|run| run.cells.len() > 1 && run.ways.len() <= MOST_SQUEEZED);
    tight.try_for_each(|run| squeeze(scene, runs, run, sink))
}

/// A mark beside a run all but settles it, and the two together would break something.
fn squeeze(scene: &ClueBoard, runs: &[Run], run: &Run, sink: &mut Sink) -> Flow {
    let always = run.ways.iter().fold(scene.places, |all, way| both(&all, &way.places));
    for victim in scene.lost(&always).filter(|it| !run.open.contains(it.cell)) {
        sink.budget.spend(20 + run.ways.len() as u64 / 4)?;
        let with_it = Vec::from_iter(run.ways.iter().filter(|way| way.keeps(victim)));
        let (alone, own) = (left_with(scene, [victim]), run.open.with(victim.cell));
        let judged = |mut case: Case| {
            case.places = both(&if case.is_ordered { case.places } else { by_sight(scene, run, &case) }, &alone);
            let is_news = (0..9).any(|digit| !(alone[digit] - run.open).is_subset(case.places[digit]));
            let fault = is_news.then(|| fault(scene, runs, own, &case.places))??;
            Some((case, Some(fault)))
        };
        let tellings = run
            .tellings(&with_it, MOST_LEFT)
            .filter_map(|cases| cases.into_iter().map(judged).collect::<Option<Vec<_>>>());
        if let Some(cases) =
            tellings.min_by_key(Vec::len).filter(|it| !it.is_empty() && fault(scene, runs, own, &alone).is_none())
        {
            Argument { run, supposed: Some(victim), cases }.consider(scene, runs, sink);
        }
    }
    Ok(())
}

/// What can be read off a case in no order: a cell loses a digit that it sees wherever that goes.
fn by_sight(scene: &ClueBoard, run: &Run, case: &Case) -> Places {
    std::array::from_fn(|index| {
        let spots = case.places[index] & run.open;
        let is_held = case.digits.contains(&Digit::from_index(index));
        let seers = if is_held { scene.masks.seen_by_all(spots) } else { Narrow::EMPTY };
        (scene.places[index] - run.open - seers) | spots
    })
}

fn both(one: &Places, other: &Places) -> Places {
    std::array::from_fn(|digit| one[digit] & other[digit])
}

/// Whether a mark is refuted with no clue's help, and so is a plain set's to remove.
fn is_plain(scene: &ClueBoard, it: Candidate) -> bool {
    let mut places = scene.places.map(|cells| cells.without(it.cell));
    places[it.digit.index()] = (places[it.digit.index()] - scene.masks.peers(it.cell)).with(it.cell);
    fault(scene, &[], Narrow::only(it.cell), &places).is_some()
}

fn marks_in(places: &Places, cell: Cell) -> Digits {
    (0..9).filter(|&digit| places[digit].contains(cell)).map(Digit::from_index).collect()
}

/// The plainest first.
fn fault(scene: &ClueBoard, runs: &[Run], own: Narrow, places: &Places) -> Option<Fault> {
    let (mut filled, mut changed) = (Narrow::EMPTY, Narrow::EMPTY);
    places
        .iter()
        .zip(&scene.places)
        .for_each(|(&now, &before)| (filled, changed) = (filled | now, changed | (before - now)));
    if let Some(cell) = (scene.open - filled).first() {
        return Some(Fault::Cells(Narrow::only(cell), Digits::NONE));
    }
    let houses =
        || scene.rules.houses().map(|it| (it, scene.masks.house(it) & scene.open)).filter(|it| it.1.meets(changed));
    for (house, cells) in houses() {
        let is_lost = |digit: &Digit| !places[digit.index()].meets(cells) && scene.places[digit.index()].meets(cells);
        if let Some(digit) = scene.rules.digits().iter().find(is_lost) {
            return Some(Fault::House(house, Digits::only(digit)));
        }
    }
    let mut marks = [Digits::NONE; 81];
    scene
        .rules
        .digits()
        .iter()
        .for_each(|digit| places[digit.index()].iter().for_each(|it| marks[it.index()].insert(digit)));
    let crowds = houses().filter_map(|(house, cells)| Some((house, crowd(cells - own, &|it| marks[it.index()])?)));
    if let Some((house, (cells, digits))) = crowds.min_by_key(|(_, crowd)| crowd.0.len()) {
        // As with a naked and a hidden set, the smaller side is the sooner seen.
        let open = scene.masks.house(house) & scene.open;
        let rest = scene.digits_in(open) - digits - (open & own).iter().flat_map(|it| marks[it.index()]).collect();
        let room = rest.iter().fold(Narrow::EMPTY, |all, digit| all | places[digit.index()] & open);
        let is_hidden = room.len() < rest.len() && rest.len() + 1 < cells.len();
        return Some(if is_hidden { Fault::House(house, rest) } else { Fault::Cells(cells, digits) });
    }
    let has_way = |run: &Run| run.can_be_filled(|cell| marks[cell.index()]);
    // Ways in no order show nothing, unless the marks plainly lack their digits.
    let shows_why = |run: &Run, cases: Vec<Case>| {
        let mut sets = Vec::from_iter(cases.iter().map(|case| Digits::from_iter(case.digits.iter().copied())));
        at_a_glance(run.open, &|cell| marks[cell.index()], &mut sets);
        cases[0].is_ordered || sets.is_empty() || scene.rules.clue(run.clues[0]).rule.argument.is_some()
    };
    let can_be_told = |run: &Run| run.tally.is_some() || run.cases(MOST_TRIED).is_some_and(|it| shows_why(run, it));
    let is_broken = |run: &Run| run.clues.len() == 1 && run.open.meets(changed) && !has_way(run) && can_be_told(run);
    runs.iter().position(is_broken).map(Fault::Run)
}

/// The fewest of some cells that have fewer digits between them. The cells all see each other.
fn crowd(cells: Narrow, marks: &dyn Fn(Cell) -> Digits) -> Option<(Narrow, Digits)> {
    Extreme::Least.digits(cells, marks).is_none().then_some(())?;
    let within = |digits: Digits| (Narrow::from_cells(cells.iter().filter(|&it| marks(it).is_subset(digits))), digits);
    let sets = (0..512).map(Digits::from_bits).filter(|digits| digits.len() < MOST_CROWDED);
    sets.map(within).filter(|(cells, digits)| cells.len() > digits.len()).min_by_key(|crowd| crowd.1.len())
}

impl Argument<'_> {
    fn faults(&self) -> impl Iterator<Item = (&Case, Fault)> {
        self.cases.iter().filter_map(|(case, fault)| Some((case, (*fault)?)))
    }

    fn sound(&self) -> impl Iterator<Item = &Case> + Clone {
        self.cases.iter().filter(|case| case.1.is_none()).map(|case| &case.0)
    }

    fn consider(&self, scene: &ClueBoard, runs: &[Run], sink: &mut Sink) {
        let (mut premises, mut length) =
            (self.run.premises.clone(), self.cases.len().max(MOST_IN_ORDER * usize::from(self.cases.is_empty())));
        for (_, fault) in self.faults() {
            match fault {
                Fault::Cells(cells, _) => premises.extend(cells.iter().map(Premise::Cell)),
                Fault::House(house, digits) => premises.extend(digits.iter().map(|it| Premise::House(house, it))),
                Fault::Run(other) => premises.extend_from_slice(&runs[other].premises),
            }
            length += if matches!(fault, Fault::Run(_)) { 4 } else { 1 };
        }
        premises.sort_unstable();
        premises.dedup();
        let is_short = self.run.cells.len() <= MOST_NAMED || self.run.tally.is_some();
        if is_short && premises.len() <= sink.technique.properties().most_premises {
            sink.consider(length + premises.len() + self.run.cells.len(), self.effects(scene), |effects| {
                let by_house = || look_at_house(scene.rules.box_of(self.run.cells[0]));
                let nudge = self.run.clues.first().map_or_else(by_house, |&id| look_at(scene.rules.clue(id)));
                Explanation::new(premises, nudge, self.frames(scene, runs, effects))
            });
        }
    }

    fn effects(&self, scene: &ClueBoard) -> Effects {
        // Only what can be read off the cases. Those in no order do not show which cell has which digit.
        let is_shown = |it: &Candidate| {
            let sees = |cell| scene.masks.peers(it.cell).contains(cell);
            self.sound().all(|case| match (self.run.open.contains(it.cell), case.is_ordered) {
                (true, is_ordered) => is_ordered || !case.digits.contains(&it.digit),
                (false, true) => self.run.cells.iter().zip(&case.digits).any(|own| *own.1 == it.digit && sees(*own.0)),
                (false, false) => {
                    case.digits.contains(&it.digit) && scene.spots(self.run.open, it.digit).iter().all(sees)
                }
            })
        };
        match self.supposed {
            Some(victim) => Effects::removing([victim]),
            None if self.sound().next().is_none() => Effects::default(),
            // Its own cells first, and then a digit at a time, so that the picture stays plain.
            None => {
                let mut lost =
                    Vec::from_iter(scene.lost(&left_by(self.sound().map(|case| &case.places))).filter(is_shown));
                let (is_own, first) =
                    (|it: &Candidate| self.run.open.contains(it.cell), lost.first().map(|it| it.digit));
                let has_own = lost.iter().any(is_own);
                lost.retain(|it| if has_own { is_own(it) } else { Some(it.digit) == first });
                Effects::removing(lost)
            }
        }
    }
}
