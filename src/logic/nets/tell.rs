//! Explains a net, one consequence at a time. A side test is a case, summed up in one frame with its moves folded under it.

use super::facts::{Facts, claim};
use super::graph::{CandidateGraph, Node, Unit};
use super::net::{Inference, Refutation};
use crate::board::{Candidate, Cell, CellSet, Digits, Notation, Part, Rules, Sum};
use crate::logic::board::Board;
use crate::logic::clues::{CellSum, Reckoning, Trial, runs};
use crate::logic::effects::{Effects, digits_at};
use crate::logic::explanation::{Explanation, conclude, grouped, is_unusual_sight, look_at_digit, marks};
use crate::logic::guarded::{Case, Guarded};
use crate::step::phrases::{self, and, number, or, places};
use crate::step::{Frame, Link, Phrase, Premise, Role, Target, Technique, Text, say};

fn supposition(graph: &CandidateGraph, refutation: &Refutation) -> Text {
    let candidate = graph.candidates[usize::from(refutation.supposed)];
    let case = if refutation.as_true { Case::Is(candidate) } else { Case::IsNot(candidate) };
    case.text().role(Role::Assumed)
}

/// "The 15 cage at r1c1 needs r1c2 + r1c3 = 9." A leftover's total comes from its houses and their cages.
fn demand(rules: &Rules, sum: &Sum, tally: CellSum) -> Text {
    let (mut houses, mut caged) = (Vec::new(), 0);
    for &(part, _) in &sum.0 {
        match part {
            Part::House(house) => houses.push(house),
            Part::Clue(id, _) => caged += rules.clue(id).cage_sum().unwrap_or(0),
        }
    }
    let (whole, equation) = (houses.len() * rules.digits().sum(), tally.equation().role(Role::Base));
    if houses.is_empty() {
        // The equation says which of a clue's sums it is.
        let name = if let [(Part::Clue(id, _), _)] = sum.0[..] {
            phrases::clue(rules.clue(id))
        } else {
            phrases::sum(rules, sum)
        };
        return say!("{} needs {}.", name, equation);
    }
    let filled = if whole.abs_diff(caged) == tally.total as usize { "" } else { "with the filled cells, " };
    let (name, caged, whole) = (phrases::houses(rules, &houses), caged.to_string(), whole.to_string());
    say!("{} must make {}, and the cages there make {}. {}the gap gives {}.", name, whole, caged, filled, equation)
}

/// "r1c1 is 3; r1c2 and r1c3 are each 2 to 6 or 9"
fn holding(cells: impl Iterator<Item = Cell>, marks: impl Fn(Cell) -> Digits) -> Text {
    let told = |(digits, cells): (Digits, Vec<Cell>)| {
        let verb = if cells.len() == 1 { "is" } else { "are each" };
        let digits = if digits.len() > 4 { runs(digits.iter().map(|it| it.value() as i32)) } else { or(digits) };
        say!("{} {} {}", and(cells), verb, digits)
    };
    Text::join(grouped(cells, marks).into_iter().map(told), "; ")
}

/// One reason and its outcome share a sentence. More, or a clue's, have one each.
fn because(reasons: Vec<Text>, outcome: Text, is_brief: bool) -> Text {
    match &reasons[..] {
        [only] if is_brief => say!("{}, so {}.", only, outcome),
        _ => Text::join(reasons.into_iter().map(|it| say!("{}.", it)).chain([say!("So {}.", outcome)]), " "),
    }
}

struct Narrator<'a, S> {
    board: &'a Board<'a, S>,
    graph: &'a CandidateGraph,
    facts: Facts<'a>,
    frames: Vec<Frame>,
    /// The links of the main line so far. A side test's are dropped with it.
    links: Vec<Link>,
    claims_made: usize,
    depth: usize,
}

impl<S: CellSet> Narrator<'_, S> {
    fn candidate(&self, node: Node) -> Candidate {
        self.graph.case(node).candidate()
    }

    fn members(&self, unit: Unit) -> Vec<Candidate> {
        self.graph.members[unit.into()].iter().map(|&node| self.candidate(node)).collect()
    }

    fn live(&self, unit: Unit) -> Vec<Candidate> {
        self.members(unit).into_iter().filter(|&it| self.facts.is_live(it)).collect()
    }

    fn marks_left(&self, cell: Cell) -> Digits {
        self.board.candidates(cell).iter().filter(|&digit| self.facts.is_live(cell.with(digit))).collect()
    }

    /// "r1c1 is 3 or 5", by the marks that are left.
    fn now(&self, cell: Cell) -> Text {
        say!("{} is {}", cell, or(self.marks_left(cell)))
    }

    /// What is left in those of the cells that have lost a mark.
    fn changes(&self, cells: S) -> Option<Text> {
        let changed = cells.iter().filter(|&cell| self.marks_left(cell) != self.board.candidates(cell));
        let changed = holding(changed, |cell| self.marks_left(cell));
        (!changed.is_empty()).then(|| say!("Now {}.", changed))
    }

    /// What a sum takes, or what it leaves if that is shorter. The cells that it `settles` need only their digits.
    fn upshot(&self, lost: &[Candidate], settles: &[Candidate]) -> Text {
        let rest = Vec::from_iter(lost.iter().copied().filter(|mark| settles.iter().all(|it| it.cell != mark.cell)));
        let left = |cell| self.marks_left(cell) - digits_at(lost, cell);
        let losers = S::from_cells(rest.iter().map(|it| it.cell));
        let is_shorter = losers.iter().all(|cell| (1..digits_at(lost, cell).len()).contains(&left(cell).len()));
        match () {
            () if rest.is_empty() => Text::default(),
            () if is_shorter => say!("So {}.", holding(losers.iter(), left)),
            () => say!("That rules out {}.", marks(&rest).role(Role::Off)),
        }
    }

    fn picture(&self, text: Text) -> Frame {
        let blank = Frame { depth: self.depth, ..Frame::new(text) };
        self.facts.roles.iter().fold(blank, |picture, &(candidate, role)| picture.mark(role, [candidate]))
    }

    /// A frame that says why some candidates are off, and what comes of it.
    fn losing(&self, mut reasons: Vec<Text>, lost: &[Candidate], outcome: Text) -> Frame {
        reasons.extend(self.facts.reasons(lost));
        let is_brief = lost.len() < 5 && !lost.iter().any(|&it| self.facts.is_off_unseen(it));
        let picture = self.picture(because(reasons, outcome, is_brief));
        picture.mark(Role::Off, lost.iter().copied()).link(self.facts.links(lost))
    }

    /// A frame on a pattern that has lost every way out but `survivor`.
    fn ways_out(&self, pattern: &Guarded, survivor: Option<Case>, outcome: Text) -> Frame {
        let lost = pattern.cases.iter().filter(|&&case| Some(case) != survivor);
        let guardians = lost.clone().filter(|case| matches!(case, Case::Is(_))).map(|case| case.candidate());
        let held = lost
            .filter(|case| matches!(case, Case::IsNot(_)))
            .map(|case| Case::Is(case.candidate()).text().role(Role::On));
        let told = (pattern.tell)(self.board.position());
        let cells = told.frames[0].marks.iter().map(|mark| mark.0).filter(|target| matches!(target, Target::Cell(_)));
        let mut frame = self.losing(held.collect(), &guardians.collect::<Vec<_>>(), outcome).mark(Role::Base, cells);
        frame.text = say!("Back at {}: {}", pattern.name.role(Role::Base), frame.text);
        frame
    }

    /// "r1c1 is 3 or 5", from whichever cell or house leaves the candidate the fewest rivals.
    fn choice(&self, node: Node) -> Text {
        let units = self.graph.units_of[node.into()].iter().copied();
        let units = units.filter_map(|unit| Some((self.live(unit), self.graph.units.get(usize::from(unit))?)));
        let Candidate { cell, digit } = self.candidate(node);
        match units.min_by_key(|(live, _)| live.len()) {
            Some((live, &Premise::House(house, _))) => places(house, digit, live.iter().map(|it| it.cell), Role::Base),
            _ => self.now(cell),
        }
    }

    /// "r5c5 has no digit left", and where that is.
    fn dead_end(&self, refutation: &Refutation) -> (Text, Vec<Target>) {
        let unit = refutation.emptied;
        let cells = S::from_cells(self.members(unit).iter().map(|it| it.cell));
        let mut place = cells.iter().map(Target::from).collect();
        let text = match (self.graph.pattern(unit), self.graph.units.get(usize::from(unit))) {
            (Some(pattern), _) => say!("{} has no way out", pattern.name),
            (_, Some(&Premise::House(house, digit))) => {
                place = vec![house.into()];
                say!("{} has no place for {}", house, digit)
            }
            (_, Some(&Premise::Clue(id))) => say!("{} cannot be filled", phrases::clue(self.board.rules.clue(id))),
            (_, Some(Premise::Sum(_))) => say!("the sum of {} fails", and(cells.iter())),
            _ => say!("{} has no digit left", and(cells.iter())),
        };
        (text.role(Role::Conflict), place)
    }

    /// The frame that sums a case up and makes its claim, and then the case's own frames.
    fn case(&mut self, test: &Refutation) {
        let (supposed, choice, number) = (self.candidate(test.supposed), self.choice(test.supposed), self.claims_made);
        let (first, links, outer) = (self.frames.len(), self.links.len(), self.facts.clone());
        (self.depth, self.claims_made) = (self.depth + 1, number + 1);
        self.walk(test, Some("Suppose also that"));
        self.depth -= 1;
        let (dead_end, place) = self.dead_end(test);
        let (trial, outcome) = (supposition(self.graph, test), Case::IsNot(supposed).text().role(Role::Off));
        let text = say!("{}. If {}, {}{}. So {}: {}.", choice, trial, dead_end, route(test), outcome, claim(number));
        self.frames.insert(first, self.picture(text).mark(Role::Conflict, place));
        self.links.truncate(links);
        self.facts = outer;
        self.facts.roles.push((supposed, Role::Off));
        self.facts.claims.push((supposed, number));
    }

    /// A frame on a cell or a house that has lost every candidate but `survivor`, which says what took each one.
    fn losses(&self, unit: Unit, survivor: Option<Candidate>, role: Role, outcome: Text) -> Frame {
        let lost: Vec<Candidate> = self.members(unit).into_iter().filter(|&it| Some(it) != survivor).collect();
        let (target, outcome): (Target, _) = match (&self.graph.units[usize::from(unit)], survivor) {
            (&Premise::House(house, digit), Some(it)) => {
                (house.into(), say!("{}'s {} is in {}", house.role(role), digit, it.cell.role(Role::On)))
            }
            (&Premise::House(house, _), None) => (house.into(), outcome),
            _ => (self.members(unit)[0].cell.into(), outcome),
        };
        // With more than two candidates, no one of them has a strong link to the survivor.
        let strong = survivor.filter(|_| lost.len() == 1).map(|to| Link { from: lost[0], to, strong: true });
        self.losing(Vec::new(), &lost, outcome).mark(role, [target]).link(strong)
    }

    /// A frame on what a unit has left, and why that rules out `lost` and so `settles` some cells. With nothing lost, it
    /// is a sum that fails.
    fn remains(&mut self, unit: Unit, lost: &[Candidate], settles: &[Candidate]) -> Frame {
        let (rules, live) = (self.board.rules, self.live(unit));
        let unseen: Vec<Candidate> =
            self.members(unit).into_iter().filter(|&it| self.facts.is_off_unseen(it)).collect();
        let mut told: Vec<Text> = self.facts.reasons(&unseen).into_iter().map(|it| say!("{}.", it)).collect();
        let links = self.facts.links(&unseen);
        self.facts.roles.extend(unseen.iter().map(|&it| (it, Role::Off)));
        let cells = S::from_cells(live.iter().map(|it| it.cell));
        match (&self.graph.units[usize::from(unit)], self.graph.clues.as_ref().and_then(|it| it.tally(unit))) {
            (Premise::Sum(sum), Some(tally)) => {
                told.push(demand(rules, sum, tally));
                told.extend(self.changes(cells));
                let left = |cell: Cell| digits_at(&live, cell);
                let reckoning = Reckoning::new(rules, tally, &left);
                told.push(match lost {
                    [] => reckoning.why_never().role(Role::Conflict),
                    _ => reckoning.why_not(lost),
                });
                told.push(self.upshot(lost, settles));
            }
            _ if let Some(demand) = self.graph.clues.as_ref().and_then(|it| it.demand(unit)) => {
                let clue = rules.clue(demand.id);
                told.push(say!("{}.", phrases::demand(rules, clue, phrases::clue(clue).role(Role::Base))));
                told.extend(self.changes(cells));
                let trial = Trial::new(self.board.position(), demand.id, &|cell| digits_at(&live, cell));
                let gone = marks(lost).role(Role::Off);
                told.push(match lost {
                    [] => trial
                        .why_never(Text::default())
                        .unwrap_or(say!("No way to fill it is left."))
                        .role(Role::Conflict),
                    _ => match trial.why_not(lost, Role::Off) {
                        Some(reasons) if reasons.is_whole => reasons.text,
                        Some(reasons) => say!("{} That rules out {}.", reasons.text, gone),
                        None => say!("No way to fill it has {}.", gone),
                    },
                });
            }
            (premise, _) => {
                told.push(match *premise {
                    Premise::House(house, digit) => say!("Now {}.", places(house, digit, cells.iter(), Role::Base)),
                    _ => say!("Now {}.", self.now(self.members(unit)[0].cell)),
                });
                let mut reasons = Vec::new();
                for (&on, &off) in live.iter().flat_map(|on| lost.iter().map(move |off| (on, off))) {
                    if is_unusual_sight(rules, on, off) {
                        let reason = say!("{}.", phrases::clash_reason(rules, on, off));
                        reasons.extend((!reasons.contains(&reason)).then_some(reason));
                    }
                }
                told.extend(reasons);
                told.push(say!("Whichever it is, that rules out {}.", marks(lost).role(Role::Off)));
            }
        }
        let digits = and(settles.iter().map(|&it| Case::Is(it).text().role(Role::On)));
        // The arithmetic may have ended in those very words.
        let plain = |text: &Text| text.plain(rules, Notation::RowColumn);
        let is_said = told.iter().any(|it| plain(it).ends_with(&format!("so {}.", plain(&digits))));
        told.extend((!settles.is_empty() && !is_said).then(|| say!("So {}.", digits)));
        let role = if lost.is_empty() { Role::Conflict } else { Role::Base };
        let text = Text::join(told.into_iter().filter(|it| !it.is_empty()), " ");
        let picture = self.picture(text).mark(role, cells.iter()).mark(Role::Off, lost.iter().copied());
        picture.mark(Role::On, settles.iter().copied()).link(links)
    }

    /// The digit that a move places, if it is just the last mark of a cell that a clue has taken `lost` from.
    fn settled(&self, step: &Inference, clue: Unit, lost: &[Candidate]) -> Option<Candidate> {
        let &Inference::Forced(node, unit) = step else { return None };
        let (placed, premise) = (self.candidate(node), |unit: Unit| self.graph.units.get(usize::from(unit)));
        let gone = digits_at(lost, placed.cell);
        let is_last = !gone.is_empty() && self.marks_left(placed.cell) - gone == Digits::only(placed.digit);
        let is_of_a_clue = matches!(premise(clue), Some(Premise::Sum(_) | Premise::Clue(_)));
        (is_of_a_clue && is_last && premise(unit) == Some(&Premise::Cell(placed.cell))).then_some(placed)
    }

    fn add(&mut self, frame: Frame) {
        self.links.extend(&frame.links);
        self.frames.push(frame);
    }

    /// The supposition has a frame of its own if there are words to open it with.
    fn walk(&mut self, refutation: &Refutation, opening: Option<&'static str>) {
        let supposed = self.candidate(refutation.supposed);
        self.facts.roles.push((supposed, if refutation.as_true { Role::Assumed } else { Role::Off }));
        let opening = opening.map(|words| self.picture(say!("{} {}.", words, supposition(self.graph, refutation))));
        self.frames.extend(opening);
        let mut moves = refutation.moves.iter();
        while let Some(step) = moves.next() {
            match *step {
                Inference::Forced(node, unit) => {
                    let forced = self.graph.case(node);
                    let (candidate, role) = (forced.candidate(), forced.role());
                    let result = forced.text().role(role);
                    let frame = match self.graph.pattern(unit) {
                        Some(pattern) => {
                            self.ways_out(pattern, Some(forced), say!("the last way out is that {}", result))
                        }
                        None => self.losses(unit, Some(candidate), Role::Base, result),
                    };
                    self.add(frame.mark(role, [candidate]));
                    self.facts.roles.push((candidate, role));
                }
                Inference::Misfits(ref nodes, unit) => {
                    let mut lost: Vec<Candidate> = nodes.iter().map(|&node| self.candidate(node)).collect();
                    lost.sort_unstable();
                    let settles = Vec::from_iter(moves.clone().map_while(|next| self.settled(next, unit, &lost)));
                    moves.by_ref().take(settles.len()).for_each(drop);
                    let frame = self.remains(unit, &lost, &settles);
                    self.add(frame);
                    self.facts.roles.extend(lost.into_iter().map(|lost| (lost, Role::Off)));
                    self.facts.roles.extend(settles.into_iter().map(|placed| (placed, Role::On)));
                }
                Inference::Refuted(ref test) => self.case(test),
            }
        }
        let (unit, (dead_end, _)) = (refutation.emptied, self.dead_end(refutation));
        let last = match (self.graph.pattern(unit), self.graph.units.get(usize::from(unit))) {
            (Some(pattern), _) => self.ways_out(pattern, None, say!("there is {}", "no way out".role(Role::Conflict))),
            (_, Some(Premise::Sum(_) | Premise::Clue(_))) => self.remains(unit, &[], &[]),
            _ => self.losses(unit, None, Role::Conflict, dead_end),
        };
        self.add(last);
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
    let (roles, claims, stated, frames, links) = Default::default();
    let facts = Facts { rules: board.rules, roles, claims, stated };
    let mut narrator = Narrator { board, graph, facts, frames, links, claims_made: 0, depth: 0 };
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
    // Patterns hold whatever is supposed, so they are told before the supposition is made.
    narrator.walk(refutation, (!patterns.is_empty()).then_some("Now suppose"));
    let (Candidate { cell, digit }, (_, place)) =
        (narrator.candidate(refutation.supposed), narrator.dead_end(refutation));
    let (trial, dead_end) = (supposition(graph, refutation), "dead end".role(Role::Conflict));
    let opening = match technique {
        _ if !patterns.is_empty() => say!("A trial in {} leads to a {}.", cell.role(Role::Assumed), dead_end),
        Technique::Template => say!("Suppose {}, and follow the {}s to a {}.", trial, digit, dead_end),
        _ => say!("Suppose {}, and follow that to a {}.", trial, dead_end),
    };
    let nudge = match technique {
        Technique::Template => look_at_digit(digit),
        _ => Frame::new(say!("Try a digit in {}, and follow what it forces.", cell.role(Role::Focus)))
            .mark(Role::Focus, [cell]),
    };
    let whole = narrator.picture(opening).mark(Role::Conflict, place).key(Role::Conflict, "dead end");
    let crossed_out = narrator.links.iter().filter(|link| !link.strong).map(|link| link.to);
    let argument = whole.clone().mark(Role::Off, crossed_out).link(narrator.links.iter().copied());
    let last = conclude(&argument, say!("The supposition fails."), effects);
    let frames = [whole].into_iter().chain(patterns).chain(narrator.frames).chain([last]).collect();
    Explanation::new(premises, nudge, frames)
}
