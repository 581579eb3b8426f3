//! What follows from the few ways to fill a [run](Run), and from those that the board around it rules out.

use super::ClueBoard;
use super::misfit::Reckoning;
use super::run::{Case, Places, Run, left_by};
use super::words::{self, ending, look_at, sentences, tell_sum};
use crate::board::{Candidate, Cell, CellSet, Digit, Digits, Extreme, House, Narrow, Rule, Sum};
use crate::logic::effects::{Effects, candidates_of};
use crate::logic::explanation::{Explanation, look_at_house};
use crate::logic::sink::{Flow, Sink};
use crate::step::phrases::{self, a, and, or};
use crate::step::{Frame, Phrase, Premise, Role, Text, say};

/// The most cases that are listed for a whole run, and for one mark.
const MOST_LISTED: usize = 6;
const MOST_TRIED: usize = 4;
/// The most cells whose digits are listed.
const MOST_NAMED: usize = 6;
const MOST_IN_ORDER: usize = 8;
/// The most cells that are shown to have too few digits.
const MOST_CROWDED: usize = 6;

/// What a case would leave with no way out.
#[derive(Clone, Copy, PartialEq)]
enum Fault {
    /// These cells see each other, and have fewer digits than that between them. One cell has none.
    Cells(Narrow, Digits),
    House(House, Digit),
    /// Another clue, by its place among the runs.
    Run(usize),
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
        for cases in run.tellings(&Vec::from_iter(&run.ways), MOST_LISTED).map(judged).filter(|_| run.cells.len() > 1) {
            if (1..=MOST_TRIED).contains(&cases.iter().filter(|case| case.1.is_some()).count()) {
                Argument { run, supposed: None, cases }.consider(scene, runs, sink);
            }
        }
        // One that is refuted with no clue's help is a plain set's to remove.
        let is_plain = |it: &Candidate| {
            let mut places = scene.places.map(|cells| cells.without(it.cell));
            places[it.digit.index()] = (places[it.digit.index()] - scene.masks.peers(it.cell)).with(it.cell);
            fault(scene, &[], Narrow::only(it.cell), &places).is_some()
        };
        for victim in scene.lost(&after).filter(|it| before[it.digit.index()].contains(it.cell) && !is_plain(it)) {
            let with_it =
                Vec::from_iter(run.ways.iter().filter(|way| way.places[victim.digit.index()].contains(victim.cell)));
            let mut tellings = run.tellings(&with_it, MOST_TRIED).map(judged);
            let is_own = run.cells.len() > 1 || run.open.contains(victim.cell);
            if let Some(cases) = tellings.find(|cases| is_own && cases.iter().all(|case| case.1.is_some())) {
                Argument { run, supposed: Some(victim), cases }.consider(scene, runs, sink);
            }
        }
    }
    Ok(())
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
            return Some(Fault::House(house, digit));
        }
    }
    let mut marks = [Digits::NONE; 81];
    scene
        .rules
        .digits()
        .iter()
        .for_each(|digit| places[digit.index()].iter().for_each(|it| marks[it.index()].insert(digit)));
    let crowds = houses().filter_map(|(_, cells)| crowd(cells - own, &|cell| marks[cell.index()]));
    if let Some((cells, digits)) = crowds.min_by_key(|crowd| crowd.0.len()) {
        return Some(Fault::Cells(cells, digits));
    }
    let is_left = |(cell, &digit): (&Cell, &Digit)| marks[cell.index()].contains(digit);
    let has_way = |run: &Run| run.ways.iter().any(|way| run.cells.iter().zip(&way.digits).all(is_left));
    let can_be_told = |run: &Run| run.tally.is_some() || run.cases(MOST_TRIED).is_some();
    let is_broken = |run: &Run| run.clues.len() == 1 && run.open.meets(changed) && !has_way(run) && can_be_told(run);
    runs.iter().position(is_broken).map(Fault::Run)
}

/// The fewest of some cells that have fewer digits between them. The cells all see each other.
fn crowd(cells: Narrow, marks: &dyn Fn(Cell) -> Digits) -> Option<(Narrow, Digits)> {
    Extreme::Least.digits(cells, marks).is_none().then_some(())?;
    let within = |digits: Digits| (Narrow::from_cells(cells.iter().filter(|&it| marks(it).is_subset(digits))), digits);
    let sets = (1..512).map(Digits::from_bits).filter(|digits| digits.len() < MOST_CROWDED);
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
                Fault::House(house, digit) => premises.push(Premise::House(house, digit)),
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

    fn frames(&self, scene: &ClueBoard, runs: &[Run], effects: &Effects) -> Vec<Frame> {
        let (run, is_lone) = (self.run, self.run.cells.len() == 1);
        let names = |cases: &mut dyn Iterator<Item = &Case>| or(cases.map(|case| run.name(case)));
        let cases = names(&mut self.cases.iter().map(|case| &case.0));
        let is_ordered = self.cases.iter().all(|case| case.0.is_ordered);
        let ways = match run.tally {
            Some(_) => say!("the sum is {}", cases),
            None if is_ordered => say!("{} are {}", and(run.cells.iter().copied()).role(Role::Base), cases),
            None => say!("the {} hold {}, in some order", "blue cells".role(Role::Base), cases),
        };
        let suppose = |it: Candidate| say!("Suppose {}.", say!("{} is {}", it.cell, it.digit).role(Role::Remove));
        let ways = match (self.supposed, run.tally) {
            _ if is_lone => Text::default(),
            (Some(victim), Some(tally)) if self.cases.is_empty() => {
                let is_left = |it: Candidate| !scene.rules.clash(victim, it);
                let marks = |cell| scene.candidates(cell).iter().filter(|&it| is_left(cell.with(it))).collect();
                let failure = Reckoning { rules: scene.rules, tally, marks: &marks }.why_never();
                say!("{} Then {}", suppose(victim), failure)
            }
            (Some(victim), None) if self.cases.is_empty() => self.every_way_clashes(scene, victim),
            (Some(victim), _) => say!("{} Then {}.", suppose(victim), ways),
            (None, _) => say!("By the marks, {}.", ways),
        };
        let mut picture =
            Frame::new(sentences([self.rules_at_work(scene, runs, effects), ways])).mark(Role::Base, run.open.iter());
        let (mut frames, mut untold) = (vec![picture.clone()], Vec::from_iter(self.faults()));
        while let Some(&(first, fault)) = untold.first() {
            let is_sum = matches!(fault, Fault::Run(other) if runs[other].tally.is_some());
            let is_alike = |it: &mut (&Case, Fault)| it.1 == fault && (std::ptr::eq(it.0, first) || !is_sum);
            let alike = Vec::from_iter(untold.extract_if(.., is_alike).map(|it| it.0));
            let subject = match (alike.len(), self.cases.len()) {
                _ if is_lone => say!("{} in {}", a(first.digits[0]).role(Role::Remove), run.cells[0]),
                (1, 1) => "That".into_text(),
                (2, 2) => "Either".into_text(),
                (some, all) if some == all => "Any of those".into_text(),
                _ => names(&mut alike.into_iter()),
            };
            picture = draw(scene, runs, fault, picture);
            frames.push(picture.then(say!("{} {}", subject, tell(scene, runs, fault, first))));
        }
        let left =
            (frames.len() > 1 && self.supposed.is_none()).then(|| say!("That leaves {}.", names(&mut self.sound())));
        let reason = sentences(left.into_iter().chain(self.reach(effects)));
        frames.push(ending(scene, &picture, reason, effects));
        frames
    }

    fn every_way_clashes(&self, scene: &ClueBoard, victim: Candidate) -> Text {
        let (run, cells) = (self.run, and(self.run.cells.iter().copied()).role(Role::Base));
        let lost_in = |(at, &cell): (usize, &Cell)| {
            let lost: Digits = run
                .ways
                .iter()
                .map(|way| way.digits[at])
                .filter(|&it| scene.rules.clash(victim, cell.with(it)))
                .collect();
            (!lost.is_empty()).then(|| say!("{} in {}", or(lost), cell))
        };
        let ways = or(run.cases(MOST_IN_ORDER).iter().flatten().map(|case| run.name(case)));
        let lost = Text::join(run.cells.iter().enumerate().filter_map(lost_in), ", and ");
        let supposed = say!("{} in {}", a(victim.digit), victim.cell).role(Role::Remove);
        say!("By the marks, {} are {}. {} would rule out {}. That leaves no way.", cells, ways, supposed, lost)
    }

    /// What all the sound cases take from the cells around.
    fn reach(&self, effects: &Effects) -> Option<Text> {
        let victim = effects.remove.first().filter(|it| self.supposed.is_none() && !self.run.open.contains(it.cell))?;
        let each = if self.sound().count() > 1 { "Each way" } else { "That" };
        let seers = match effects.remove.len() {
            1 => say!("{} sees", victim.cell.role(Role::Remove)),
            _ => say!("{} see", say!("the red {}s", victim.digit).role(Role::Remove)),
        };
        Some(say!("{} has {} in a cell that {}.", each, a(victim.digit), seers))
    }

    /// What its own clues ask, and any other rule by which its digits take marks that the argument needs gone.
    fn rules_at_work(&self, scene: &ClueBoard, runs: &[Run], effects: &Effects) -> Text {
        let (rules, mut needed) = (scene.rules, effects.remove.clone());
        let marks =
            |cells: Narrow| cells.iter().flat_map(|cell| scene.candidates(cell).iter().map(move |it| cell.with(it)));
        for (_, fault) in self.faults() {
            match fault {
                Fault::Cells(cells, left) => needed.extend(marks(cells).filter(|it| !left.contains(it.digit))),
                Fault::House(house, digit) => {
                    needed.extend(candidates_of(digit, scene.spots(scene.masks.house(house), digit)))
                }
                Fault::Run(other) => needed.extend(marks(runs[other].open)),
            }
        }
        let own = Vec::from_iter(self.run.clues.iter().map(|&id| rules.clue(id).rule));
        let mut others: Vec<Rule> = Vec::new();
        for one in marks(self.run.open).filter(|it| self.supposed.is_none_or(|victim| !rules.clash(victim, *it))) {
            let tied = needed
                .iter()
                .filter(|&&it| !self.run.open.contains(it.cell) && it.cell != one.cell && rules.clash(one, it));
            others.extend(
                tied.filter(|&&it| rules.clash_house(one, it).is_none())
                    .filter_map(|&it| Some(rules.cause(one, it)?.rule)),
            );
        }
        let first = match (&self.run.clues[..], &self.run.premises[..]) {
            (_, [Premise::Sum(Sum(parts))]) => tell_sum(scene, parts[0].0),
            (&[id], _) if rules.clue(id).rule.demand.is_some() => words::demand(scene, rules.clue(id)),
            _ => Text::default(),
        };
        let mut all = [&own[..], &others].concat();
        all.sort_unstable();
        all.dedup();
        all.retain(|rule| first.is_empty() || !own.contains(rule));
        sentences([first, Text::join(all.iter().map(|rule| rule.sentence), " ")])
    }
}

fn draw(scene: &ClueBoard, runs: &[Run], fault: Fault, picture: Frame) -> Frame {
    match fault {
        Fault::Cells(cells, _) => picture.mark(Role::Pivot, cells.iter()),
        Fault::House(house, digit) => {
            picture.mark(Role::Either, candidates_of(digit, scene.spots(scene.masks.house(house), digit)))
        }
        Fault::Run(other) => {
            let cells = Vec::from_iter(runs[other].open.iter().filter(|&cell| picture.role_of(cell).is_none()));
            picture.mark(Role::Cover, cells)
        }
    }
}

/// What follows the names of the cases.
fn tell(scene: &ClueBoard, runs: &[Run], fault: Fault, case: &Case) -> Text {
    match fault {
        Fault::Cells(cells, digits) => match (words::cells(cells, Role::Pivot), digits.len()) {
            (name, 0) => say!("would take every mark of {}: {}.", name, and(scene.digits_in(cells))),
            (names, 1) => say!("would make {} the same digit, {}.", names, and(digits)),
            (names, _) => {
                say!("would leave the {} cells {} only {}.", phrases::number(cells.len()), names, and(digits))
            }
        },
        Fault::House(house, digit) => {
            let spots = scene.spots(scene.masks.house(house), digit);
            let all =
                if spots.len() <= 3 { say!(": not {}", or(spots.iter()).role(Role::Either)) } else { Text::default() };
            say!("would leave {} no place for {}{}.", house, a(digit).role(Role::Either), all)
        }
        Fault::Run(other) => {
            let (run, marks) = (&runs[other], |cell| marks_in(&case.places, cell));
            let name = phrases::clue(scene.rules.clue(run.clues[0])).role(Role::Cover);
            match (run.cases(MOST_TRIED), run.tally) {
                (None, Some(tally)) => {
                    say!("would break {}. {}", name, Reckoning { rules: scene.rules, tally, marks: &marks }.why_never())
                }
                (cases, _) => {
                    say!("would block {}, which needs {}.", name, or(cases.iter().flatten().map(|it| run.name(it))))
                }
            }
        }
    }
}
