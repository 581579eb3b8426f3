//! A chain as the player gives it, drawn or written. Each link is checked as it is added.

use super::{Checker, Objection, add_new, options, tell};
use crate::board::{Candidate, Cell, Digits, Notation, Position, Rules};
use crate::budget::{Budget, Stopped};
use crate::step::phrases::{and, clash_reason, or};
use crate::step::{Frame, Link, Phrase, Premise, Role, Text, say};

/// A place in a chain. It is true if each of its parts has a true candidate. A candidate or a group is one part, and the
/// locked side of a set, the `23` of `(1=23)r1c45`, has one for each digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node(Vec<Vec<Candidate>>);

impl Node {
    /// `None` if a part has no candidate.
    pub fn new(parts: Vec<Vec<Candidate>>) -> Option<Self> {
        (!parts.is_empty() && parts.iter().all(|part| !part.is_empty())).then_some(Self(parts))
    }

    pub fn candidates(&self) -> Vec<Candidate> {
        self.0.concat()
    }

    /// `(5)r1c1,r1c2`
    pub(super) fn written(&self, rules: &Rules, notation: Notation) -> String {
        let (candidates, mut cells) = (self.candidates(), Vec::new());
        add_new(&mut cells, candidates.iter().map(|it| rules.cell_name(it.cell, notation)));
        format!("({}){}", Digits::of(&candidates), cells.join(","))
    }

    fn excludes(&self, rules: &Rules, other: &Self) -> bool {
        let beats = |this: &Self, that: &Self| {
            let is_beaten = |&it: &Candidate| this.0.iter().any(|part| part.iter().all(|&own| rules.clash(own, it)));
            that.0.iter().any(|part| part.iter().all(is_beaten))
        };
        beats(self, other) || beats(other, self)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Chain {
    nodes: Vec<Node>,
    /// What each link rests on. A weak one rests on nothing but the rules.
    links: Vec<Vec<Premise>>,
    /// The first false link of a written chain, which ends before it.
    pub fault: Option<Objection>,
}

impl PartialEq for Chain {
    fn eq(&self, other: &Self) -> bool {
        (&self.nodes, &self.links) == (&other.nodes, &other.links)
    }
}

/// Why two nodes are not linked, and the candidates that show it.
struct Doubt(Text, Vec<Candidate>);

impl Chain {
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub fn premises(&self) -> impl Iterator<Item = &Premise> {
        self.links.iter().flatten()
    }

    /// Whether each link is strong.
    pub fn strengths(&self) -> impl DoubleEndedIterator<Item = bool> {
        self.links.iter().map(|premises| !premises.is_empty())
    }

    /// In Eureka notation.
    pub fn written(&self, rules: &Rules, notation: Notation) -> String {
        let signs = [""].into_iter().chain(self.strengths().map(|strong| if strong { " = " } else { " - " }));
        self.nodes.iter().zip(signs).map(|(node, sign)| sign.to_owned() + &node.written(rules, notation)).collect()
    }

    pub fn pop(&mut self) {
        self.nodes.pop();
        self.links.pop();
    }

    /// Adds a node with the link that comes next in turn, or says why that link is not there. The first may be either.
    pub fn draw(&mut self, position: &Position, node: Node, budget: &Budget) -> Result<Option<Objection>, Stopped> {
        let (checker, last_strong) = (Checker { position, budget }, self.strengths().next_back());
        let strong = match (self.nodes.last(), last_strong) {
            (Some(last), None) => !last.excludes(position.rules(), &node) || ground(checker, last, &node, &[])?.is_ok(),
            _ => last_strong != Some(true),
        };
        let turn = match last_strong {
            None => "These are not linked.",
            Some(true) => "After a strong link comes a weak one: two that cannot both be true.",
            Some(false) => "After a weak link comes a strong one: two that cannot both be false.",
        };
        let preface = |it: Objection| Objection { frame: it.frame.then(say!("{} {}", turn, &it.frame.text)), ..it };
        Ok(self.join(checker, node, strong, &[])?.map(preface))
    }

    /// Adds a node with a link of that strength, or says why it is false. `set` is the cells that were written with it.
    pub(super) fn join(
        &mut self,
        checker: Checker,
        node: Node,
        strong: bool,
        set: &[Cell],
    ) -> Result<Option<Objection>, Stopped> {
        if let Some(last) = self.nodes.last() {
            let link =
                if strong { ground(checker, last, &node, set)? } else { weak(checker.position.rules(), last, &node) };
            match link {
                Ok(premises) => self.links.push(premises),
                Err(Doubt(text, shown_by)) => {
                    let ends = [last, &node].map(Node::candidates).concat();
                    let frame = self.picture(checker.position.rules(), Frame::new(text)).mark(Role::Conflict, ends);
                    let frame = frame.mark(Role::Assumed, shown_by.iter().copied().filter(|_| strong));
                    let counterexample = (!shown_by.is_empty()).then_some(shown_by);
                    let title = if strong { "Not a strong link" } else { "Not a weak link" };
                    return Ok(Some(Objection { counterexample, ..Objection::new(title, frame) }));
                }
            }
        }
        self.nodes.push(node);
        Ok(None)
    }

    /// Draws the links, each strong one from a candidate that is off to one that is on.
    pub fn picture(&self, rules: &Rules, frame: Frame) -> Frame {
        let starts_on = self.strengths().next() == Some(false);
        let roles =
            [starts_on].into_iter().chain(self.strengths()).map(|is_on| if is_on { Role::On } else { Role::Off });
        let sets = self.links.iter().filter(|premises| premises.len() > 1).flatten();
        let frame = frame.mark(Role::Base, sets.flat_map(|it| tell::targets(rules, it)));
        let lines = self.nodes.windows(2).zip(self.strengths());
        let lines = lines.filter_map(|(ends, strong)| tell::line(&ends[0].candidates(), &ends[1].candidates(), strong));
        let lines: Vec<Link> = lines.collect();
        self.nodes.iter().zip(roles).fold(frame.link(lines), |frame, (node, role)| frame.mark(role, node.candidates()))
    }

    /// Why the newest link holds.
    pub fn last_reason(&self, position: &Position) -> Option<Text> {
        let ([.., from, to], rules) = (&self.nodes[..], position.rules()) else { return None };
        let (a, b) = (from.candidates()[0], to.candidates()[0]);
        let strong = |why| say!("{}, so if one end is false, the other is true.", why);
        let weak = |why| say!("{}, so if one end is true, the other is false.", why);
        Some(match &self.links.last()?[..] {
            [] if a.cell == b.cell => weak(say!("{} holds only one digit", a.cell)),
            [] => weak(clash_reason(rules, a, b)),
            [Premise::House(house, digit)] => strong(say!("{} has no other place for {}", *house, *digit)),
            [Premise::Cell(cell)] => strong(say!("{} has no other candidate", *cell)),
            set => strong(say!(
                "{} would run short of digits without both",
                and(set.iter().map(|it| tell::name(rules, it))).role(Role::Base)
            )),
        })
    }
}

fn weak(rules: &Rules, from: &Node, to: &Node) -> Result<Vec<Premise>, Doubt> {
    let others = to.candidates();
    let mut pairs = from.candidates().into_iter().flat_map(|a| others.iter().map(move |&b| (a, b)));
    let Some((a, b)) = pairs.find(|&(a, b)| !rules.clash(a, b)).filter(|_| !from.excludes(rules, to)) else {
        return Ok(Vec::new());
    };
    let text = match (a == b, a.digit == b.digit) {
        (true, _) => say!("Both ends are true if {} is {}.", a.cell, a.digit),
        (_, true) => say!("{} and {} do not see each other, so both could be {}.", a.cell, b.cell, a.digit),
        _ => say!("Nothing stops {} from being {} while {} is {}.", a.cell, a.digit, b.cell, b.digit),
    };
    Err(Doubt(text, vec![a, b]))
}

/// The premises that keep two nodes from both being false: a cell, a digit in a house, or an almost locked set.
fn ground(checker: Checker, from: &Node, to: &Node, set: &[Cell]) -> Result<Result<Vec<Premise>, Doubt>, Stopped> {
    let (position, rules) = (checker.position, checker.position.rules());
    let escape = |premises: &[Premise]| {
        for (a, b) in from.0.iter().flat_map(|a| to.0.iter().map(move |b| (a, b))) {
            if let Some(picks) = checker.without(premises, &[&a[..], b].concat())? {
                return Ok(Some(picks));
            }
        }
        Ok(None)
    };
    let ends = [from.candidates(), to.candidates()].concat();
    let (first, digits) = (ends[0], Digits::of(&ends));
    let holds_ends = |house: &_| ends.iter().all(|end| rules.houses_of(end.cell).contains(house));
    let houses: Vec<_> = rules.houses_of(first.cell).iter().copied().filter(holds_ends).collect();
    let as_premises = |cells: &[Cell], keep: &dyn Fn(Cell) -> bool| -> Vec<Premise> {
        cells.iter().copied().filter(|&cell| position.value(cell).is_none() && keep(cell)).map(Premise::Cell).collect()
    };
    // What the player most likely means comes first, since that is what a refusal speaks of.
    let mut tries: Vec<Vec<Premise>> = Vec::new();
    let in_one_cell = ends.iter().all(|end| end.cell == first.cell) && set.len() < 2;
    if digits.len() == 1 {
        tries.extend(houses.iter().map(|&house| vec![Premise::House(house, first.digit)]));
    } else if in_one_cell {
        tries.push(vec![Premise::Cell(first.cell)]);
    } else if set.len() > 1 {
        tries.push(as_premises(set, &|_| true));
    }
    let meant = tries.len();
    if digits.len() > 1 && meant == 0 {
        let stays_within =
            |cell: Cell| (position.candidates(cell) & digits).iter().all(|it| ends.contains(&cell.with(it)));
        tries.extend(houses.iter().map(|&house| as_premises(rules.cells_of(house), &stays_within)));
    }
    for premises in &tries {
        if escape(premises)?.is_none() {
            let is_enough = |rest: &[Premise]| Ok(!rest.is_empty() && escape(rest)?.is_none());
            return Ok(Ok(if meant > 0 { premises.clone() } else { checker.fewest(premises, is_enough)? }));
        }
    }
    let others = |premise| options(position, premise).into_iter().filter(|it| !ends.contains(it)).collect::<Vec<_>>();
    let (why, mut shown_by) = match tries[..meant].first().map(Vec::as_slice) {
        Some([premise @ Premise::House(house, digit)]) => {
            let cells = or(others(premise).iter().map(|other| other.cell)).role(Role::Assumed);
            (say!("{} could also have its {} in {}", *house, *digit, cells), others(premise))
        }
        Some([premise @ Premise::Cell(cell)]) => {
            let digits = or(others(premise).iter().map(|other| other.digit)).role(Role::Assumed);
            (say!("{} could also be {}", *cell, digits), others(premise))
        }
        Some(set) => {
            let picks = escape(set)?.unwrap_or_default();
            (say!("those cells could hold {}", tell::all_of(&picks).role(Role::Assumed)), picks)
        }
        None if digits.len() == 1 => (say!("they share no row, column or box"), Vec::new()),
        None => (say!("they are different digits in different cells, and no set of cells ties them"), Vec::new()),
    };
    shown_by.truncate(tries.first().map_or(0, Vec::len));
    Ok(Err(Doubt(say!("{}, so both ends could be false.", why), shown_by)))
}
