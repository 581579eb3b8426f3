//! Explains a net, one consequence at a time.

use super::net::{CandidateGraph, Inference, Node, Refutation, Unit};
use crate::board::{Candidate, CellSet, Part, Rules, Sum};
use crate::logic::board::Board;
use crate::logic::effects::Effects;
use crate::logic::explanation::{Explanation, conclude, look_at_digit, look_near};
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
}

impl<S: CellSet> Narrator<'_, S> {
    fn candidate(&self, node: Node) -> Candidate {
        self.graph.candidates[usize::from(node)]
    }

    fn picture(&self, text: Text) -> Frame {
        self.facts.iter().fold(Frame::new(text), |picture, &(candidate, role)| picture.mark(role, [candidate]))
    }

    /// The earliest true candidate that rules this one out.
    fn culprit(&self, off: Candidate) -> Option<Candidate> {
        let mut on = self.facts.iter().filter(|(_, role)| *role != Role::Off).map(|&(on, _)| on);
        on.find(|&on| self.board.rules.clash(on, off))
    }

    /// A frame on a unit that has lost every candidate but `survivor`, which says what took each one.
    fn losses(&self, unit: Unit, survivor: Option<Candidate>, role: Role, outcome: Text) -> Frame {
        let members = self.graph.members[unit.into()].iter().map(|&node| self.candidate(node));
        let lost: Vec<Candidate> = members.filter(|&member| Some(member) != survivor).collect();
        let mut by_culprit: Vec<(Option<Candidate>, Vec<Candidate>)> = Vec::new();
        for &off in &lost {
            let culprit = self.culprit(off);
            match by_culprit.iter_mut().find(|(other, _)| *other == culprit) {
                Some((_, offs)) => offs.push(off),
                None => by_culprit.push((culprit, vec![off])),
            }
        }
        let premise = &self.graph.units[usize::from(unit)];
        let clauses = by_culprit.iter().map(|(culprit, offs)| {
            let what = match premise {
                Premise::House(..) => or(offs.iter().map(|off| off.cell)),
                _ => or(offs.iter().map(|off| off.digit)),
            };
            let cause = match (*culprit, &offs[..]) {
                (Some(on), [off]) if on.cell == off.cell => say!("it is {}", on.digit),
                (Some(on), _) => say!("as {}", is(on)),
                (None, _) => say!("ruled out before"),
            };
            say!("{} ({})", what.role(Role::Off), cause)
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
        let (outer, supposed) = (self.facts.len(), self.candidate(refutation.supposed));
        let outer_links = self.links.len();
        self.facts.push((supposed, if refutation.as_true { Role::Assumed } else { Role::Off }));
        let lead = if outer == 0 { "Suppose" } else { "As a side test, suppose also that" };
        self.frames.push(self.picture(say!("{} {}.", lead, supposition(self.graph, refutation))));
        for step in &refutation.moves {
            match step {
                Inference::Forced(node, unit) => {
                    let forced = self.candidate(*node);
                    let frame =
                        self.losses(*unit, Some(forced), Role::Base, say!(", so {}.", is(forced).role(Role::On)));
                    self.add(frame.mark(Role::On, [forced]));
                    self.facts.push((forced, Role::On));
                }
                Inference::Misfits(nodes, unit) => {
                    let lost: Vec<Candidate> = nodes.iter().map(|&node| self.candidate(node)).collect();
                    let frame = self.remains(
                        *unit,
                        Role::Base,
                        say!("Whichever it is, that takes {}.", removals(&lost).role(Role::Off)),
                    );
                    self.add(frame.mark(Role::Off, lost.iter().copied()));
                    self.facts.extend(lost.into_iter().map(|lost| (lost, Role::Off)));
                }
                Inference::Refuted(inner) => self.walk(inner),
            }
        }
        let outcome = match self.graph.units[usize::from(refutation.emptied)] {
            Premise::House(..) => say!(", which leaves it {}.", "no place at all".role(Role::Conflict)),
            _ => say!(", which leaves it {}.", "no digit at all".role(Role::Conflict)),
        };
        self.add(match self.graph.units[usize::from(refutation.emptied)] {
            Premise::Sum(_) => {
                self.remains(refutation.emptied, Role::Conflict, say!("{}.", "It cannot be done".role(Role::Conflict)))
            }
            _ => self.losses(refutation.emptied, None, Role::Conflict, outcome),
        });
        if outer > 0 {
            self.facts.truncate(outer);
            self.links.truncate(outer_links);
            self.facts.push((supposed, Role::Off));
            self.frames.push(self.picture(say!("That side test has failed, so {}.", is_not(supposed).role(Role::Off))));
        }
    }
}

pub fn net<S: CellSet>(
    board: &Board<S>,
    graph: &CandidateGraph,
    refutation: &Refutation,
    technique: Technique,
    effects: &Effects,
) -> Explanation {
    let mut narrator = Narrator { board, graph, facts: Vec::new(), frames: Vec::new(), links: Vec::new() };
    narrator.walk(refutation);
    let supposed = narrator.candidate(refutation.supposed);
    let (dead_end, target): (Text, Target) = match graph.units[usize::from(refutation.emptied)] {
        Premise::House(house, digit) => (say!("{} with no place for {}", house, digit), house.into()),
        Premise::Sum(ref sum) => {
            let cell = narrator.candidate(graph.members[refutation.emptied.into()][0]).cell;
            (say!("{} with no way to add up", summed(board.rules, sum)), cell.into())
        }
        _ => {
            let cell = narrator.candidate(graph.members[refutation.emptied.into()][0]).cell;
            (say!("{} with no digit", cell), cell.into())
        }
    };
    let tests = refutation.moves.iter().filter(|step| matches!(step, Inference::Refuted(_))).count();
    let counted = |count: usize, one, many| {
        (count > 0).then(|| say!("{} {}", number(count), if count == 1 { one } else { many }))
    };
    let route = [
        counted(refutation.moves.len() - tests, "forced move", "forced moves"),
        counted(tests, "side test", "side tests"),
    ];
    let route = and(route.into_iter().flatten());
    let route = if route.is_empty() { route } else { say!(", after {}", route) };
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
        route
    );
    let whole = narrator.picture(opening).mark(Role::Conflict, [target]);
    let crossed_out = narrator.links.iter().filter(|link| !link.strong).map(|link| link.to);
    let argument = whole.clone().mark(Role::Off, crossed_out).link(narrator.links.iter().copied());
    let last = conclude(
        &argument,
        say!("That is impossible, so it was wrong to suppose that {}.", supposition(graph, refutation)),
        effects,
    );
    let frames = [whole].into_iter().chain(narrator.frames).chain([last]).collect();
    Explanation::new(refutation.units().into_iter().map(|unit| graph.units[usize::from(unit)].clone()), nudge, frames)
}
