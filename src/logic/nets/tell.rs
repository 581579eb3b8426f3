//! Explains a net, one consequence at a time. A side test is a case, summed up in one frame with its moves folded under it.

use super::graph::{CandidateGraph, Node, Unit};
use super::net::{Inference, Refutation};
use crate::board::{Candidate, CellSet, Part, Rules, Sum};
use crate::logic::board::Board;
use crate::logic::effects::Effects;
use crate::logic::explanation::{Explanation, conclude, look_at_digit, look_near};
use crate::logic::guarded::{Case, Guarded};
use crate::step::phrases::{self, and, number, or, removals, within};
use crate::step::{Frame, Link, Phrase, Premise, Role, Target, Technique, Text, say};

fn is(candidate: Candidate) -> Text {
    say!("{} is {}", candidate.cell, candidate.digit)
}

fn is_not(candidate: Candidate) -> Text {
    say!("{} is not {}", candidate.cell, candidate.digit)
}

fn supposition(graph: &CandidateGraph, refutation: &Refutation) -> Text {
    let candidate = graph.candidates[usize::from(refutation.supposed)];
    if refutation.as_true { is(candidate) } else { is_not(candidate) }.role(Role::Assumed)
}

/// A cage or an arrow by its name, and a leftover by its houses.
fn summed(rules: &Rules, sum: &Sum) -> Text {
    let house = |&(part, _): &(Part, i32)| if let Part::House(house) = part { Some(house) } else { None };
    match sum.0.iter().filter_map(house).collect::<Vec<_>>()[..] {
        [] => phrases::sum(rules, sum),
        ref houses => say!("the innies and outies of {}", phrases::houses(rules, houses)),
    }
}

struct Narrator<'a, S> {
    board: &'a Board<'a, S>,
    graph: &'a CandidateGraph,
    /// What is supposed or forced so far, and what has been refuted on the way.
    facts: Vec<(Candidate, Role)>,
    frames: Vec<Frame>,
    /// The links of the main line so far. A side test's are dropped with it.
    links: Vec<Link>,
    /// The candidates that cases have ruled out, each with the number of its claim.
    claims: Vec<(Candidate, usize)>,
    claims_made: usize,
    depth: usize,
}

/// "claim c". Digits and capitals are on the board, so claims go by small letters.
fn claim(number: usize) -> Text {
    say!("claim {}", char::from(b'a' + (number % 26) as u8).to_string().repeat(1 + number / 26))
}

impl<S: CellSet> Narrator<'_, S> {
    fn candidate(&self, node: Node) -> Candidate {
        self.graph.case(node).candidate()
    }

    fn picture(&self, text: Text) -> Frame {
        self.facts.iter().fold(Frame { depth: self.depth, ..Frame::new(text) }, |picture, &(candidate, role)| {
            picture.mark(role, [candidate])
        })
    }

    /// The earliest true candidate that rules this one out.
    fn culprit(&self, off: Candidate) -> Option<Candidate> {
        let mut on = self.facts.iter().filter(|(_, role)| *role != Role::Off).map(|&(on, _)| on);
        on.find(|&on| self.board.rules.clash(on, off))
    }

    /// Candidates that are off, together where one true candidate rules them out.
    fn by_culprit(&self, lost: impl Iterator<Item = Candidate>) -> Vec<(Option<Candidate>, Vec<Candidate>)> {
        let mut groups: Vec<(Option<Candidate>, Vec<Candidate>)> = Vec::new();
        for off in lost {
            let culprit = self.culprit(off);
            match groups.iter_mut().find(|(other, _)| *other == culprit) {
                Some((Some(_), offs)) => offs.push(off),
                _ => groups.push((culprit, vec![off])),
            }
        }
        groups
    }

    /// Why the candidates of such a group are off.
    fn cause(&self, culprit: Option<Candidate>, offs: &[Candidate]) -> Text {
        match (culprit, self.claims.iter().find(|(candidate, _)| *candidate == offs[0])) {
            (Some(on), _) if offs.iter().all(|off| off.cell == on.cell) => say!("it is {}", on.digit),
            (Some(on), _) => say!("as {}", is(on)),
            (None, Some(&(_, number))) => say!("by {}", claim(number)),
            (None, None) => say!("ruled out before"),
        }
    }

    /// A frame on a pattern that has lost every way out but `survivor`.
    fn ways_out(&self, pattern: &Guarded, survivor: Option<Case>, outcome: Text) -> Frame {
        let lost = pattern.cases.iter().filter(|&&case| Some(case) != survivor);
        let guardians = lost.clone().filter(|case| matches!(case, Case::Is(_))).map(|case| case.candidate());
        let held = lost.filter(|case| matches!(case, Case::IsNot(_))).map(|case| is(case.candidate()).role(Role::On));
        let mut clauses: Vec<Text> = held.collect();
        for (culprit, offs) in self.by_culprit(guardians.clone()) {
            let (own, seen): (Vec<Candidate>, Vec<_>) =
                offs.iter().partition(|off| culprit.is_some_and(|on| on.cell == off.cell));
            let mut add = |cells: Text, digits: Text, offs: &[Candidate]| {
                let loss = say!("{} cannot be {}", cells, digits).role(Role::Off);
                clauses.push(say!("{} ({})", loss, self.cause(culprit, offs)));
            };
            if let Some(&first) = own.first() {
                add(say!("{}", first.cell), or(own.iter().map(|off| off.digit)), &own);
            }
            for same in seen.chunk_by(|a, b| a.digit == b.digit) {
                add(and(same.iter().map(|off| off.cell)), say!("{}", same[0].digit), same);
            }
        }
        let weak = guardians.clone().filter_map(|to| Some(Link { from: self.culprit(to)?, to, strong: false }));
        let told = (pattern.tell)(self.board.position());
        let cells = told.frames[0].marks.iter().map(|mark| mark.0).filter(|target| matches!(target, Target::Cell(_)));
        let text = say!("Back at {}: {}{}", pattern.name.role(Role::Base), Text::join(clauses, "; "), outcome);
        self.picture(text).mark(Role::Base, cells).mark(Role::Off, guardians).link(weak)
    }

    /// "r1c1 is 3 or 5. If 3", from whichever cell or house leaves the candidate the fewest rivals.
    fn cases(&self, node: Node) -> Text {
        let is_open = |&other: &Candidate| self.culprit(other).is_none() && !self.facts.contains(&(other, Role::Off));
        let open = |unit: Unit| self.graph.members[unit.into()].iter().map(|&it| self.candidate(it)).filter(is_open);
        let units = self.graph.units_of[node.into()].iter().copied();
        let units = units.filter_map(|unit| Some((open(unit), self.graph.units.get(usize::from(unit))?)));
        let Candidate { cell, digit } = self.candidate(node);
        match units.min_by_key(|(open, _)| open.clone().count()) {
            Some((open, &Premise::House(house, _))) => {
                let (house, places) = (within(self.board.rules, house), or(open.map(|it| it.cell)));
                say!("{}, {} goes in {}. If {}", house, digit, places, say!("in {}", cell).role(Role::Assumed))
            }
            _ => {
                let own = self.board.candidates(cell).iter().filter(|&other| is_open(&cell.with(other)));
                say!("{} is {}. If {}", cell, or(own), digit.role(Role::Assumed))
            }
        }
    }

    /// "r5c5 with no digit", and where that is.
    fn dead_end(&self, refutation: &Refutation) -> (Text, Vec<Target>) {
        let unit = refutation.emptied;
        let cells = S::from_cells(self.graph.members[unit.into()].iter().map(|&node| self.candidate(node).cell));
        let text = match (self.graph.pattern(unit), self.graph.units.get(usize::from(unit))) {
            (Some(pattern), _) => say!("{} with no way out", pattern.name),
            (_, Some(&Premise::House(house, digit))) => {
                return (say!("{} with no place for {}", house, digit), vec![house.into()]);
            }
            (_, Some(Premise::Sum(sum))) => say!("{} with no way to add up", summed(self.board.rules, sum)),
            _ => say!("{} with no digit", and(cells.iter())),
        };
        (text, cells.iter().map(Target::from).collect())
    }

    /// The frame that sums a case up and makes its claim, and then the case's own frames.
    fn case(&mut self, test: &Refutation) {
        let (supposed, cases, number) = (self.candidate(test.supposed), self.cases(test.supposed), self.claims_made);
        let outer = (self.frames.len(), self.facts.len(), self.links.len(), self.claims.len());
        (self.depth, self.claims_made) = (self.depth + 1, number + 1);
        self.walk(test);
        self.depth -= 1;
        let (dead_end, place) = self.dead_end(test);
        let text = say!(
            "{}, that leaves {}{}. So {}: {}.",
            cases,
            dead_end.role(Role::Conflict),
            route(test),
            is_not(supposed).role(Role::Off),
            claim(number)
        );
        self.frames.insert(outer.0, self.picture(text).mark(Role::Conflict, place));
        self.facts.truncate(outer.1);
        self.links.truncate(outer.2);
        self.claims.truncate(outer.3);
        self.facts.push((supposed, Role::Off));
        self.claims.push((supposed, number));
    }

    /// A frame on a unit that has lost every candidate but `survivor`, which says what took each one.
    fn losses(&self, unit: Unit, survivor: Option<Candidate>, role: Role, outcome: Text) -> Frame {
        let members = self.graph.members[unit.into()].iter().map(|&node| self.candidate(node));
        let lost: Vec<Candidate> = members.filter(|&member| Some(member) != survivor).collect();
        let by_culprit = self.by_culprit(lost.iter().copied());
        let premise = &self.graph.units[usize::from(unit)];
        let clauses = by_culprit.iter().map(|(culprit, offs)| {
            let what = match premise {
                Premise::House(..) => or(offs.iter().map(|off| off.cell)),
                _ => or(offs.iter().map(|off| off.digit)),
            };
            say!("{} ({})", what.role(Role::Off), self.cause(*culprit, offs))
        });
        let (subject, target): (Text, Target) = match *premise {
            Premise::House(house, digit) => {
                (say!("{}, {} cannot go in", within(self.board.rules, house).role(role), digit), house.into())
            }
            _ => (say!("{} cannot be", lost[0].cell.role(role)), lost[0].cell.into()),
        };
        let weak = lost.iter().filter_map(|&off| Some(Link { from: self.culprit(off)?, to: off, strong: false }));
        // With more than two candidates, no one of them has a strong link to the survivor.
        let strong = survivor.filter(|_| lost.len() == 1).map(|to| Link { from: lost[0], to, strong: true });
        let links = weak.chain(strong);
        let text = say!("{} {}{}", subject, Text::join(clauses, ", nor "), outcome);
        self.picture(text).mark(role, [target]).mark(Role::Off, lost.iter().copied()).link(links)
    }

    /// A frame on what a unit has left, and what that asks.
    fn remains(&self, unit: Unit, role: Role, outcome: Text) -> Frame {
        let rules = self.board.rules;
        let members = self.graph.members[unit.into()].iter().map(|&node| self.candidate(node));
        let is_live = |&it: &Candidate| self.culprit(it).is_none() && !self.facts.contains(&(it, Role::Off));
        let live: Vec<Candidate> = members.filter(is_live).collect();
        let digits = |own: &[Candidate]| say!("{} is {}", own[0].cell.role(role), or(own.iter().map(|it| it.digit)));
        let cells = Text::join(live.chunk_by(|a, b| a.cell == b.cell).map(digits), "; ");
        let text = match &self.graph.units[usize::from(unit)] {
            Premise::Sum(sum) => say!("{} must add up, and now {}.", summed(rules, sum), cells),
            &Premise::House(house, digit) => {
                say!(
                    "{}, {} now fits only in {}.",
                    within(rules, house).role(role),
                    digit,
                    or(live.iter().map(|it| it.cell))
                )
            }
            _ => say!("Now {}.", cells),
        };
        self.picture(say!("{} {}", text, outcome)).mark(role, live)
    }

    fn add(&mut self, frame: Frame) {
        self.links.extend(&frame.links);
        self.frames.push(frame);
    }

    fn walk(&mut self, refutation: &Refutation) {
        let supposed = self.candidate(refutation.supposed);
        let opening = match supposition(self.graph, refutation) {
            supposing if self.depth > 0 => say!("Suppose also that {}.", supposing),
            _ if refutation.as_true && !refutation.tests().is_empty() => {
                say!("{}, then the following would hold.", self.cases(refutation.supposed))
            }
            supposing => say!("Suppose {}.", supposing),
        };
        self.facts.push((supposed, if refutation.as_true { Role::Assumed } else { Role::Off }));
        self.frames.push(self.picture(opening));
        for step in &refutation.moves {
            match *step {
                Inference::Forced(node, unit) => {
                    let forced = self.graph.case(node);
                    let (candidate, role) = (forced.candidate(), forced.role());
                    let result = forced.text().role(role);
                    let frame = match self.graph.pattern(unit) {
                        Some(pattern) => {
                            self.ways_out(pattern, Some(forced), say!(". Its last way out is that {}.", result))
                        }
                        None => self.losses(unit, Some(candidate), Role::Base, say!(", so {}.", result)),
                    };
                    self.add(frame.mark(role, [candidate]));
                    self.facts.push((candidate, role));
                }
                Inference::Misfits(ref nodes, unit) => {
                    let lost: Vec<Candidate> = nodes.iter().map(|&node| self.candidate(node)).collect();
                    let frame = self.remains(
                        unit,
                        Role::Base,
                        say!("Whichever it is, that takes {}.", removals(&lost).role(Role::Off)),
                    );
                    self.add(frame.mark(Role::Off, lost.iter().copied()));
                    self.facts.extend(lost.into_iter().map(|lost| (lost, Role::Off)));
                }
                Inference::Refuted(ref test) => self.case(test),
            }
        }
        let leaves = |nothing: &'static str| say!(", which leaves it {}.", nothing.role(Role::Conflict));
        let unit = refutation.emptied;
        self.add(match (self.graph.pattern(unit), self.graph.units.get(usize::from(unit))) {
            (Some(pattern), _) => self.ways_out(pattern, None, leaves("no way out")),
            (_, Some(Premise::House(..))) => self.losses(unit, None, Role::Conflict, leaves("no place at all")),
            (_, Some(Premise::Sum(_))) => {
                self.remains(unit, Role::Conflict, say!("{}.", "It cannot be done".role(Role::Conflict)))
            }
            _ => self.losses(unit, None, Role::Conflict, leaves("no digit at all")),
        });
    }
}

/// ", after three forced moves and two cases"
fn route(refutation: &Refutation) -> Text {
    let tests = refutation.tests().len();
    let counted = |count: usize, one, many| {
        (count > 0).then(|| say!("{} {}", number(count), if count == 1 { one } else { many }))
    };
    let route =
        [counted(refutation.moves.len() - tests, "forced move", "forced moves"), counted(tests, "case", "cases")];
    let route = and(route.into_iter().flatten());
    if route.is_empty() { route } else { say!(", after {}", route) }
}

pub fn net<S: CellSet>(
    board: &Board<S>,
    graph: &CandidateGraph,
    refutation: &Refutation,
    technique: Technique,
    effects: &Effects,
) -> Explanation {
    let (facts, frames, links, claims) = Default::default();
    let mut narrator = Narrator { board, graph, facts, frames, links, claims, claims_made: 0, depth: 0 };
    let (mut premises, mut patterns, mut met) = (Vec::new(), Vec::new(), Vec::new());
    for unit in refutation.units() {
        match graph.pattern(unit) {
            None => premises.push(graph.units[usize::from(unit)].clone()),
            Some(pattern) if !met.contains(&unit) => {
                let mut told = (pattern.tell)(board.position());
                // Two links of one pattern share the frames that build it up.
                told.frames.retain(|frame| !patterns.contains(frame));
                premises.append(&mut told.premises);
                patterns.append(&mut told.frames);
                met.push(unit);
            }
            Some(_) => {}
        }
    }
    narrator.walk(refutation);
    let (supposed, (dead_end, place)) = (narrator.candidate(refutation.supposed), narrator.dead_end(refutation));
    let (nudge, scope) = match technique {
        Technique::Template => {
            (look_at_digit(supposed.digit), say!("Try to place all the {}s at once. ", supposed.digit))
        }
        _ => (look_near(board, S::only(supposed.cell)), Text::default()),
    };
    let opening = say!(
        "{}Supposing that {} leaves {}{}.",
        scope,
        supposition(graph, refutation),
        dead_end.role(Role::Conflict),
        route(refutation)
    );
    let whole = narrator.picture(opening).mark(Role::Conflict, place);
    let crossed_out = narrator.links.iter().filter(|link| !link.strong).map(|link| link.to);
    let argument = whole.clone().mark(Role::Off, crossed_out).link(narrator.links.iter().copied());
    let last = conclude(
        &argument,
        say!("That is impossible, so it was wrong to suppose that {}.", supposition(graph, refutation)),
        effects,
    );
    let frames = [whole].into_iter().chain(patterns).chain(narrator.frames).chain([last]).collect();
    Explanation::new(premises, nudge, frames)
}
