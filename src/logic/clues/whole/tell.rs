//! Words and pictures for the ways to fill a run.

use std::collections::BinaryHeap;

use super::{Argument, Fault, MOST_IN_ORDER, MOST_TRIED, crowd, marks_in};
use crate::board::{Candidate, Cell, CellSet, Clue, Digit, Digits, Narrow, Rules, Site, Sum};
use crate::logic::clues::misfit::Reckoning;
use crate::logic::clues::outcome::{Outcome, too_few};
use crate::logic::clues::run::{Case, Run, Way, left_by, left_with};
use crate::logic::clues::words::{self, ending, sentences, tell_sum};
use crate::logic::clues::{ClueBoard, Trial};
use crate::logic::effects::{Effects, candidates_of};
use crate::logic::explanation::grouped;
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
            None => say!("{} hold {}, in some order", self.own_cells(scene), &cases),
        };
        let (placed, settled) = (self.placed(), self.settled(scene));
        let outside = self.supposed.filter(|it| !run.open.contains(it.cell));
        let takes = |marks: Vec<Candidate>, role| {
            sentences(outside.map(|it| Outcome { scene, placed: &[it] }.takes(&marks, role)))
        };
        let at_stake = self.at_stake(scene, runs);
        let suppose = |it| {
            // Where the digits are all known, the fault itself says where an indexer puts its digit.
            let pointed = at_stake.iter().filter(|_| placed.is_empty()).find_map(|&mark| {
                let rule = scene.rules.unseen_rule(it, mark)?;
                let target = scene.rules.pointed_to(rule, it)?;
                Some(say!("Its {} puts {} in {}.", rule.noun, a(target.digit), target.cell))
            });
            sentences([
                supposing(it),
                pointed.unwrap_or_default(),
                takes(scene.candidates_in(run.open).filter(|&own| scene.rules.clash(it, own)).collect(), Role::Base),
            ])
        };
        // Where the digits are all known, the fault itself says what takes each mark.
        let mut tied = at_stake.clone();
        tied.retain(|&mark| {
            let is_tied = |it: Candidate| it.cell != mark.cell && scene.rules.unseen_rule(it, mark).is_some();
            placed.is_empty() && !run.open.contains(mark.cell) && outside.is_some_and(is_tied)
        });
        let ways = match (self.supposed, run.tally) {
            (Some(victim), _) if is_lone => suppose(victim),
            (Some(victim), _) if let Some(settled) = &settled => say!("{} {}.", suppose(victim), settled),
            (Some(victim), Some(tally)) if self.cases.is_empty() => {
                let left = left_with(scene, [victim]);
                let marks = |cell| marks_in(&left, cell);
                // Its cells have just been named.
                let name = if tally.minus.is_empty() { say!("the sum") } else { tally.upright().named() };
                let failure = Reckoning::new(scene.rules, tally, &marks).why_never_is(name);
                say!("{} Then {}", suppose(victim), failure)
            }
            (Some(victim), None) if self.cases.is_empty() => self.leaves_no_way(scene, victim),
            (Some(victim), _) => say!("{} Then {}.", suppose(victim), ways),
            (None, None) if is_ordered && self.cases.len() > 1 => {
                let cells = and(run.cells.iter().copied()).role(Role::Base);
                say!("The marks leave {} ways to fill {}: {}.", phrases::number(self.cases.len()), cells, cases)
            }
            (None, _) => say!("By the marks, {}.", ways),
        };
        let opening = Text::paused([
            &self.rules_at_work(scene, &at_stake, effects),
            &match self.faults().next() {
                Some((_, Fault::House(house, digits))) if !placed.is_empty() => {
                    Outcome { scene, placed: &placed }.places(house, digits)
                }
                _ => Text::default(),
            },
            &sentences([ways, takes(tied, Role::Pivot)]),
        ]);
        let mut picture = Frame::new(opening)
            .mark(Role::Base, run.open.iter())
            .mark(Role::Base, placed.iter().copied().filter(|it| run.open.contains(it.cell)));
        let mut frames = vec![picture.clone()];
        let faults = Vec::from_iter(self.faults());
        let is_one_crowd =
            faults.len() > 2 && faults.iter().all(|it| it.1.crowd().is_some() && it.1.crowd() == faults[0].1.crowd());
        let told = |(case, fault): (&Case, Fault)| match fault {
            // The cases differ only in which digit they take.
            Fault::Cells(cells, digits) if is_one_crowd && faults.iter().any(|it| it.1 != fault) => {
                let left =
                    say!("only {} digits for {}", phrases::number(digits.len()), words::cells(cells, Role::Pivot));
                say!("would leave {}. {}", left, too_few(scene, cells, digits))
            }
            _ => tell(scene, runs, fault, case),
        };
        for (told, alike) in grouped(faults.iter().copied(), told) {
            let subject = match (alike.len(), self.cases.len()) {
                (some, all) if some == all && (all == 1 || settled.is_some()) => {
                    let supposed = self.supposed.filter(|_| outside.is_some() || settled.is_some());
                    supposed.map_or(say!("That"), |it| say!("With {}'s {}, that", it.cell, it.digit))
                }
                (2, 2) => "Either".into_text(),
                (some, all) if some == all => "Any of those".into_text(),
                _ => names(&mut alike.iter().map(|it| it.0)),
            };
            picture = alike.iter().fold(picture, |picture, it| draw(scene, runs, *it, picture));
            let outcome = Outcome { scene, placed: &placed };
            frames.push(picture.then(match alike[0].1 {
                _ if placed.is_empty() => say!("{} {}", subject, told),
                Fault::Cells(cells, digits) => outcome.crowded(cells, digits),
                Fault::House(house, digits) => outcome.without(house, digits),
                Fault::Run(other) => {
                    let around = Vec::from_iter(scene.candidates_in(runs[other].open - run.open));
                    let (name, why) = breach(scene, &runs[other], alike[0].0);
                    let why = why.map_or_else(|| say!("That {}", told), |why| say!("That breaks {}. {}", name, why));
                    sentences([outcome.takes(&around, Role::Cover), why])
                }
            }));
        }
        let left =
            (frames.len() > 1 && self.supposed.is_none()).then(|| say!("That leaves {}.", names(&mut self.sound())));
        let reason = sentences(left.into_iter().chain(self.reach(scene.rules, effects)));
        frames.push(ending(scene, &picture, reason, effects));
        frames
    }

    /// By their clue, if they are the whole of one, since a list of them would seem to give the digits an order.
    fn own_cells(&self, scene: &ClueBoard) -> Text {
        match self.run.clues[..] {
            [id] if scene.rules.clue(id).cells.len() == self.run.cells.len() => {
                say!("the {}'s cells", scene.rules.clue(id).rule.noun)
            }
            _ => and(self.run.cells.iter().copied()),
        }
        .role(Role::Base)
    }

    /// Why a mark outside the run leaves no way to fill it.
    fn leaves_no_way(&self, scene: &ClueBoard, victim: Candidate) -> Text {
        let (rules, run, outcome) = (scene.rules, self.run, Outcome { scene, placed: &[victim] });
        let places = left_with(scene, [victim]);
        let left = |cell| marks_in(&places, cell);
        let crowds = rules.houses().filter_map(|house| crowd(scene.masks.house(house) & run.open, &left));
        if let Some((cells, digits)) = crowds.min_by_key(|crowd| crowd.0.len()) {
            return Text::paused([&supposing(victim), &outcome.crowded(cells, digits)]);
        }
        // What its clues take comes first, since that may leave few ways to go through.
        let lost = Vec::from_iter(scene.candidates_in(run.open).filter(|&own| rules.clash(victim, own)));
        let is_tied = |cell| lost.iter().any(|&own| own.cell == cell && rules.unseen_rule(victim, own).is_some());
        let (tied, mut seen): (Vec<Candidate>, Vec<_>) = lost.iter().partition(|own| is_tied(own.cell));
        let spared = Vec::from_iter(run.ways.iter().filter(|way| !tied.iter().any(|&mark| way.keeps(mark))));
        seen.retain(|&mark| spared.iter().any(|way| way.keeps(mark)));
        let listed =
            |ways: &[&Way]| or(run.tellings(ways, MOST_IN_ORDER).take(1).flatten().map(|case| run.name(&case)));
        let (cells, taken) = (and(run.cells.iter().copied()).role(Role::Base), outcome.takes(&tied, Role::Base));
        if spared.is_empty() {
            let all = say!("By the marks, {} are {}.", cells, listed(&Vec::from_iter(&run.ways)));
            return Text::paused([&all, &say!("{} {} That leaves none of those ways.", supposing(victim), taken)]);
        }
        let ways = say!("Then {} can only be {}.", cells, listed(&spared));
        Text::paused([&sentences([supposing(victim), taken]), &ways, &say!("But {}", outcome.takes(&seen, Role::Base))])
    }

    /// The digits that a supposed mark settles, if it leaves just one way.
    fn placed(&self) -> Vec<Candidate> {
        match &self.cases[..] {
            [(case, _)] if case.is_ordered && self.supposed.is_some() => {
                let own = self.run.cells.iter().zip(&case.digits).map(|(cell, &digit)| cell.with(digit));
                Vec::from_iter(own.chain(self.supposed.filter(|it| !self.run.open.contains(it.cell))))
            }
            _ => Vec::new(),
        }
    }

    /// What leads up to the [settled](Self::settled) cells: the sum that is left, or the clue.
    fn why_settled(&self, scene: &ClueBoard, victim: Candidate) -> Text {
        // The same digits may make two sums, if they can change sides.
        let is_one_sum = |added: usize| {
            let side = |case: &Case| in_order(&case.digits[..added]);
            self.cases.iter().all(|case| side(&case.0) == side(&self.cases[0].0))
        };
        match (self.run.tally, &self.run.clues[..]) {
            (Some(tally), _) if tally.cells().len() > 2 && is_one_sum(tally.plus.len()) => {
                let total =
                    if tally.minus.is_empty() { say!(" = {}", words::figure(tally.total)) } else { Text::default() };
                let limits = if self.clues_within(scene).is_empty() { "marks" } else { "marks and clues" };
                say!("Then the {} fit only {}{}. So ", limits, self.run.name(&self.cases[0].0), total)
            }
            // From further along the same clue, that has just been said.
            (None, &[id])
                if self.run.open.contains(victim.cell) || !scene.rules.clue(id).cells.contains(&victim.cell) =>
            {
                say!("Then by the {}, ", scene.rules.clue(id).rule.noun)
            }
            _ => say!("Then "),
        }
    }

    /// The few other cells, if a supposed mark leaves them one set of digits: "Then r1c2 is 8, and r1c3 and r1c4 are 1 and 2".
    fn settled(&self, scene: &ClueBoard) -> Option<Text> {
        let (victim, (first, _)) = self.supposed.zip(self.cases.first())?;
        let sorted = |case: &Case| in_order(&case.digits);
        let places = left_by(self.cases.iter().map(|case| &case.0.places));
        // It may be only the place of one digit that counts.
        if let [(case, Some(Fault::House(_, digits)))] = &self.cases[..]
            && let Some(digit) = digits
                .single()
                .filter(|it| !case.is_ordered && case.digits.iter().filter(|&own| own == it).count() == 1)
        {
            let cells = or((places[digit.index()] & self.run.open).iter()).role(Role::Base);
            let set = and(sorted(case));
            return Some(say!("Then {} hold {}, with the {} in {}", self.own_cells(scene), set, digit, cells));
        }
        let others = self.run.cells.iter().copied().filter(|&cell| cell != victim.cell);
        let (mut known, loose): (Vec<Cell>, Vec<Cell>) = others.partition(|&cell| marks_in(&places, cell).len() == 1);
        // Those that the mark touches settle the others.
        known.sort_by_key(|&cell| !scene.candidates(cell).iter().any(|it| scene.rules.clash(victim, cell.with(it))));
        let digits: Digits = loose.iter().flat_map(|&cell| marks_in(&places, cell)).collect();
        let is_one_set = self.cases.iter().all(|case| sorted(&case.0) == sorted(first)) && digits.len() == loose.len();
        let known = known.iter().map(|&cell| say!("{} is {}", cell.role(Role::Base), and(marks_in(&places, cell))));
        // A lockout line's diamonds have their digits, and its other cells theirs.
        let mut sets = grouped(loose.iter().copied(), |cell| marks_in(&places, cell));
        if sets.iter().any(|(digits, cells)| digits.len() != cells.len()) {
            sets = vec![(digits, loose)];
        }
        let loose =
            sets.into_iter().map(|(digits, cells)| say!("{} hold {}", and(cells).role(Role::Base), and(digits)));
        let are_few = known.len() <= 3;
        let each = Text::join([and(known)].into_iter().chain(loose).filter(|it| !it.is_empty()), ", and ");
        (is_one_set && are_few).then(|| say!("{}{}", self.why_settled(scene, victim), each))
    }

    /// What all the sound cases take from the cells around.
    fn reach(&self, rules: &Rules, effects: &Effects) -> Option<Text> {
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
        let holders = left_by(self.sound().map(|case| &case.places))[victim.digit.index()] & self.run.open;
        let are_seen =
            holders.iter().all(|cell| effects.remove.iter().all(|&it| rules.clash(it, cell.with(victim.digit))));
        Some(match holders.len() {
            1 | 2 if are_seen => say!("{} has {} in {}, which {}.", each, a(victim.digit), or(holders.iter()), seers),
            _ => say!("{} has {} in a cell that {}.", each, a(victim.digit), seers),
        })
    }

    /// The marks whose loss the faults turn on.
    fn at_stake(&self, scene: &ClueBoard, runs: &[Run]) -> Vec<Candidate> {
        let marks = |(_, fault)| {
            let (cells, digits) = match fault {
                Fault::Cells(cells, left) => (cells, scene.rules.digits() - left),
                Fault::House(house, digits) => (scene.masks.house(house), digits),
                Fault::Run(other) => (runs[other].open, scene.rules.digits()),
            };
            scene.candidates_in(cells).filter(move |it| digits.contains(it.digit))
        };
        self.faults().flat_map(marks).collect()
    }

    /// Other clues that set its cells against each other, and so have a say in its ways.
    fn clues_within<'a>(&self, scene: &'a ClueBoard) -> Vec<&'a Clue> {
        let rules = scene.rules;
        let is_left = |mark: &Candidate| self.supposed.is_none_or(|it| it.cell != mark.cell || it == *mark);
        let marks = Vec::from_iter(scene.candidates_in(self.run.open).filter(is_left));
        let pairs = marks.iter().flat_map(|&one| marks.iter().map(move |&other| (one, other)));
        let tied = pairs.filter(|&(a, b)| a.cell < b.cell && rules.clash(a, b) && rules.clash_house(a, b).is_none());
        let is_other = |clue: &&Clue| self.run.clues.iter().all(|&id| rules.clue(id) != *clue);
        tied.filter_map(|(one, other)| rules.cause(one, other)).filter(is_other).collect()
    }

    /// What its own clues ask, and any other rule by which its digits take marks that the argument needs gone.
    fn rules_at_work(&self, scene: &ClueBoard, at_stake: &[Candidate], effects: &Effects) -> Text {
        let (rules, needed) = (scene.rules, [&effects.remove[..], at_stake].concat());
        let mut at_work = Vec::from_iter(self.run.clues.iter().map(|&id| rules.clue(id)));
        at_work.extend(self.clues_within(scene));
        for one in
            scene.candidates_in(self.run.open).filter(|it| self.supposed.is_none_or(|victim| !rules.clash(victim, *it)))
        {
            let tied = needed
                .iter()
                .filter(|&&it| !self.run.open.contains(it.cell) && it.cell != one.cell && rules.clash(one, it));
            let unseen = tied.filter(|&&it| rules.clash_house(one, it).is_none());
            at_work.extend(unseen.filter_map(|&it| rules.cause(one, it)));
        }
        // A clue is named where it takes a mark, but a rule of the whole board has no name.
        let near = || scene.candidates_in(self.run.open).chain(needed.iter().copied());
        let taken = self
            .supposed
            .iter()
            .flat_map(|&it| near().filter(move |own| own.cell != it.cell).map(move |own| (it, own)));
        let unseen =
            taken.filter(|&(it, own)| !self.run.open.contains(it.cell) && rules.clash_house(it, own).is_none());
        at_work.extend(unseen.filter_map(|(it, own)| rules.cause(it, own)).filter(|it| it.rule.is_on_neighbours()));
        at_work.sort_by_key(|clue| (self.run.clues.iter().all(|&id| rules.clue(id).rule != clue.rule), clue.rule));
        sentences(at_work.chunk_by(|a, b| a.rule == b.rule).enumerate().map(|(nth, alike)| {
            let clue = alike[0];
            match &self.run.premises[..] {
                [Premise::Sum(Sum(parts))] if nth == 0 => tell_sum(scene, parts[0].0, &[]),
                // A rule of two cells says the same of each clue, and a rule that sights speak of needs no more said.
                _ if !clue.rule.sight.is_empty() && !self.placed().is_empty() => Text::default(),
                _ if clue.rule.demand.is_none() || clue.rule.site == Site::Side && clue.value.is_none() => {
                    clue.rule.sentence.into_text()
                }
                // The marks that go may be further along than one stretch.
                _ if (clue.rule.kinds)(rules.size()).len() == 3 && alike.iter().any(|it| it.cells.len() > 3) => {
                    say!("{} So each kind comes back every third cell.", words::demand(scene, clue))
                }
                _ if alike.iter().all(|it| words::demand(scene, it) == words::demand(scene, clue)) => {
                    words::demand(scene, clue)
                }
                // One that is spelled out says more than its rule's "and so on".
                _ if clue.rule.site == Site::Cell => say!("{} The others work alike.", words::demand(scene, clue)),
                _ => clue.rule.sentence.into_text(),
            }
        }))
    }
}

fn in_order(digits: &[Digit]) -> Vec<Digit> {
    BinaryHeap::from(digits.to_vec()).into_sorted_vec()
}

fn supposing(mark: Candidate) -> Text {
    say!("Suppose {}.", say!("{} is {}", mark.cell, mark.digit).role(Role::Remove))
}

fn draw(scene: &ClueBoard, runs: &[Run], (case, fault): (&Case, Fault), picture: Frame) -> Frame {
    match fault {
        Fault::Cells(cells, _) => {
            let kept = scene.candidates_in(cells).filter(|it| case.places[it.digit.index()].contains(it.cell));
            picture.mark(Role::Pivot, cells.iter()).mark(Role::Pivot, kept)
        }
        Fault::House(house, digits) => {
            let picture = picture.mark(Role::Cover, [house]).mark(
                Role::Cover,
                scene.candidates_in(scene.masks.house(house) & scene.open).filter(|it| digits.contains(it.digit)),
            );
            let room =
                digits.iter().flat_map(|it| candidates_of(it, case.places[it.index()] & scene.masks.house(house)));
            picture.mark(Role::Pivot, room)
        }
        Fault::Run(other) => {
            let cells = Vec::from_iter(runs[other].open.iter().filter(|&cell| picture.role_of(cell).is_none()));
            picture.mark(Role::Cover, cells)
        }
    }
}

/// The name of another clue that a case breaks, and the reason if there is one short of its ways.
fn breach(scene: &ClueBoard, run: &Run, case: &Case) -> (Text, Option<Text>) {
    let marks = |cell| marks_in(&case.places, cell);
    let why = match run.tally {
        Some(tally) => Some(Reckoning::new(scene.rules, tally, &marks).why_never()),
        None => Trial::new(scene.position, run.clues[0], &marks).why_never(Text::default()),
    };
    (phrases::clue(scene.rules.clue(run.clues[0])).role(Role::Cover), why)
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
        Fault::House(house, digits) if digits.len() > 1 => {
            let room = digits.iter().fold(Narrow::EMPTY, |all, digit| all | case.places[digit.index()]);
            let room = words::cells(room & scene.masks.house(house), Role::Pivot);
            say!("would leave only {} for {}'s {}.", room, house.role(Role::Cover), and(digits))
        }
        Fault::House(house, digits) => {
            let digit = digits.first().expect("a fault has a digit");
            let spots = scene.spots(scene.masks.house(house), digit);
            let lost = say!("{} from {}", digit, words::cells(spots, Role::Cover));
            say!("would remove {}. {} has no other place for it.", lost, house.role(Role::Cover))
        }
        Fault::Run(other) => match breach(scene, &runs[other], case) {
            (name, Some(why)) => say!("would break {}. {}", name, why),
            (name, None) => blocking(&runs[other], name, case),
        },
    }
}

/// The ways of a clue that a case blocks, and what in its marks does so if that can be seen at a glance.
fn blocking(run: &Run, name: Text, case: &Case) -> Text {
    let (ways, marks) = (run.cases(MOST_TRIED).unwrap_or_default(), |cell| marks_in(&case.places, cell));
    let needs = say!("would block {}, which needs {}.", name, or(ways.iter().map(|way| run.name(way))));
    let mut sets = Vec::from_iter(ways.into_iter().map(|way| Digits::from_iter(way.digits)));
    let (missing, choosy) = words::at_a_glance(run.open, &marks, &mut sets);
    if !sets.is_empty() {
        return needs;
    }
    let missing = (!missing.is_empty()).then(|| say!("None of its cells could be {}.", or(missing)));
    let choosy = choosy.into_iter().map(|cell| say!("{} would be {}.", cell, or(marks(cell))));
    sentences([needs].into_iter().chain(missing).chain(choosy))
}
