//! Words and pictures for the ways to fill a run.

use super::outcome::{Outcome, too_few};
use super::{Argument, Fault, MOST_IN_ORDER, MOST_TRIED, marks_in};
use crate::board::{Candidate, Cell, CellSet, Digits, Rule, Sum};
use crate::logic::clues::ClueBoard;
use crate::logic::clues::misfit::Reckoning;
use crate::logic::clues::run::{Case, Run};
use crate::logic::clues::words::{self, ending, sentences, tell_sum};
use crate::logic::effects::{Effects, candidates_of};
use crate::step::phrases::{self, a, and, or};
use crate::step::{Frame, Phrase, Premise, Role, Text, say};

impl Argument<'_> {
    pub(super) fn frames(&self, scene: &ClueBoard, runs: &[Run], effects: &Effects) -> Vec<Frame> {
        let (run, is_lone) = (self.run, self.run.cells.len() == 1);
        let names = |cases: &mut dyn Iterator<Item = &Case>| or(cases.map(|case| run.name(case)));
        let cases = names(&mut self.cases.iter().map(|case| &case.0));
        let is_ordered = self.cases.iter().all(|case| case.0.is_ordered);
        let ways = match run.tally {
            Some(_) => say!("the sum can only be {}", &cases),
            None if is_ordered => say!("{} are {}", and(run.cells.iter().copied()).role(Role::Base), &cases),
            None => say!("the {} hold {}, in some order", "blue cells".role(Role::Base), &cases),
        };
        let suppose = |it: Candidate| say!("Suppose {}.", say!("{} is {}", it.cell, it.digit).role(Role::Remove));
        let placed = self.placed();
        let ways = match (self.supposed, run.tally) {
            (Some(victim), _) if is_lone => suppose(victim),
            (Some(victim), _) if (2..=3).contains(&placed.len()) => {
                let others = placed.iter().filter(|&&it| it != victim);
                let others = and(others.map(|it| say!("{} is {}", it.cell.role(Role::Base), it.digit)));
                say!("{} That leaves one way: {}.", suppose(victim), others)
            }
            (Some(victim), Some(tally)) if self.cases.is_empty() => {
                let is_left = |it: Candidate| !scene.rules.clash(victim, it);
                let marks = |cell| scene.candidates(cell).iter().filter(|&it| is_left(cell.with(it))).collect();
                let failure = Reckoning { rules: scene.rules, tally, marks: &marks }.why_never();
                let seen = run.open.iter().filter(|&cell| marks(cell) != scene.candidates(cell));
                let lost: Digits = seen.clone().flat_map(|cell| scene.candidates(cell) - marks(cell)).collect();
                say!("{} That takes {} from {}. Then {}", suppose(victim), and(lost), and(seen), failure)
            }
            (Some(victim), None) if self.cases.is_empty() => self.every_way_clashes(scene, victim),
            (Some(victim), _) => say!("{} Then {}.", suppose(victim), ways),
            (None, None) if is_ordered && self.cases.len() > 1 => {
                let cells = and(run.cells.iter().copied()).role(Role::Base);
                say!("The marks leave {} ways to fill {}: {}.", phrases::number(self.cases.len()), cells, cases)
            }
            (None, _) => say!("By the marks, {}.", ways),
        };
        let opening = Text::paused([&self.rules_at_work(scene, runs, effects), &ways]);
        let mut picture = Frame::new(opening).mark(Role::Base, run.open.iter());
        let (mut frames, mut untold) = (vec![picture.clone()], Vec::from_iter(self.faults()));
        while let Some(&(first, fault)) = untold.first() {
            let is_sum = matches!(fault, Fault::Run(other) if runs[other].tally.is_some());
            let is_alike = |it: &mut (&Case, Fault)| it.1 == fault && (std::ptr::eq(it.0, first) || !is_sum);
            let alike = Vec::from_iter(untold.extract_if(.., is_alike).map(|it| it.0));
            let subject = match (alike.len(), self.cases.len()) {
                (1, 1) => "That".into_text(),
                (2, 2) => "Either".into_text(),
                (some, all) if some == all => "Any of those".into_text(),
                _ => names(&mut alike.into_iter()),
            };
            picture = draw(scene, runs, fault, picture);
            let in_steps = (!placed.is_empty()).then(|| Outcome { scene, placed: &placed }.tell(fault)).flatten();
            frames.push(
                picture.then(in_steps.unwrap_or_else(|| say!("{} {}", subject, tell(scene, runs, fault, first)))),
            );
        }
        let left =
            (frames.len() > 1 && self.supposed.is_none()).then(|| say!("That leaves {}.", names(&mut self.sound())));
        let reason = sentences(left.into_iter().chain(self.reach(effects)));
        frames.push(ending(scene, &picture, reason, effects));
        frames
    }

    /// The digits that a supposed mark settles, if it leaves just one way.
    fn placed(&self) -> Vec<Candidate> {
        match &self.cases[..] {
            [(case, _)] if case.is_ordered && self.supposed.is_some() => {
                Vec::from_iter(self.run.cells.iter().zip(&case.digits).map(|(cell, &digit)| cell.with(digit)))
            }
            _ => Vec::new(),
        }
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
        let victim = effects.remove.first().filter(|_| self.supposed.is_none())?;
        if self.run.open.contains(victim.cell) {
            let none = say!("No way has {} in {}.", or(effects.remove.iter().map(|it| it.digit)), victim.cell);
            return (words::removed_from(effects).len() == 1 && self.sound().count() > 1).then_some(none);
        }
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
        for (_, fault) in self.faults() {
            match fault {
                Fault::Cells(cells, left) => {
                    needed.extend(scene.candidates_in(cells).filter(|it| !left.contains(it.digit)))
                }
                Fault::House(house, digit) => {
                    needed.extend(candidates_of(digit, scene.spots(scene.masks.house(house), digit)))
                }
                Fault::Run(other) => needed.extend(scene.candidates_in(runs[other].open)),
            }
        }
        let own = Vec::from_iter(self.run.clues.iter().map(|&id| rules.clue(id).rule));
        let mut others: Vec<Rule> = Vec::new();
        for one in
            scene.candidates_in(self.run.open).filter(|it| self.supposed.is_none_or(|victim| !rules.clash(victim, *it)))
        {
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
        Fault::Cells(cells, left) => {
            let kept = scene.candidates_in(cells).filter(|it| left.contains(it.digit));
            picture.mark(Role::Pivot, cells.iter()).mark(Role::Pivot, kept)
        }
        Fault::House(house, digit) => words::with_places(scene, picture, house, digit),
        Fault::Run(other) => {
            let cells = Vec::from_iter(runs[other].open.iter().filter(|&cell| picture.role_of(cell).is_none()));
            picture.mark(Role::Cover, cells)
        }
    }
}

/// What follows the names of the cases.
fn tell(scene: &ClueBoard, runs: &[Run], fault: Fault, case: &Case) -> Text {
    match fault {
        Fault::Cells(cells, digits) => match words::cells(cells, Role::Pivot) {
            name if digits.is_empty() => {
                say!("would rule out every mark of {}: {}.", name, and(scene.digits_in(cells)))
            }
            names => say!("would leave only {} for {}. {}", and(digits), names, too_few(scene, cells, digits)),
        },
        Fault::House(house, digit) => {
            let spots = scene.spots(scene.masks.house(house), digit);
            let lost = say!("{} from {}", digit, words::cells(spots, Role::Either));
            say!("would remove {}. {} has no other place for it.", lost, house.role(Role::Cover))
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
