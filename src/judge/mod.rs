//! The verdict on a player's own reasoning. It comes from the checker alone, so it gives nothing of the solution away.

mod cells;
mod chain;
mod clues;
mod colouring;
mod deadly;
mod name;
mod painted;
pub mod read;
pub mod tell;
#[cfg(test)]
pub mod tests;
mod trail;

pub use self::chain::{Chain, Node};
pub use self::colouring::{Colouring, Shade, strong_link};
pub use self::deadly::{WHAT_IS_DEADLY, deadly_pattern};
use self::name::Named;
pub use self::painted::Painted;
use crate::board::{Candidate, Cell, Equation, Notation, Position, Rules, Sum};
use crate::budget::{Budget, Stopped};
use crate::step::{Claim, Frame, Premise, Step, Text, say};
use crate::{logic, proof, search};

/// More is a search, and no longer an idea.
pub const MOST_PREMISES: usize = 200;
/// Likewise for cells that are picked as a pattern.
pub const MOST_CELLS: usize = 32;
/// For one verdict: a second or two.
pub const WORK: u64 = 30_000_000;
/// For each of the things that a verdict can do without: a better name, what else follows, and a mend.
const WORK_ON_EXTRAS: u64 = WORK / 6;

/// An argument: what it rests on, and what it concludes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Idea {
    pub premises: Vec<Premise>,
    /// They bring all the facts that lie in them, of which the verdict keeps those that it needs.
    pub cells: Vec<Cell>,
    /// What its strong links rest on are premises too.
    pub chain: Chain,
    /// Likewise.
    pub colouring: Colouring,
    /// With none, it asks what follows.
    pub claims: Vec<Claim>,
}

#[derive(Clone, Debug)]
pub enum Verdict {
    Sound(Box<ProvenIdea>),
    /// A colouring that holds, and proves nothing yet.
    Idle(Frame),
    Unsound(Objection),
}

impl Verdict {
    /// The whole of it in words, with the premise that would mend an unsound idea.
    pub fn text(&self, position: &Position, idea: &Idea) -> Text {
        match self {
            Self::Sound(finding) => {
                say!("Your idea holds: {}. {}", finding.step.technique.name(), &finding.summary.text)
            }
            Self::Idle(frame) => say!("Your colours hold. {}", &frame.text),
            Self::Unsound(objection) => {
                let hint = objection.mend.iter().map(|premise| tell::mend(position, idea, premise).text);
                Text::join([say!("{}.", objection.title), objection.frame.text.clone()].into_iter().chain(hint), " ")
            }
        }
    }
}

#[derive(Clone, Debug)]
pub struct ProvenIdea {
    /// All that the idea proves, under the simplest name that fits what was claimed. Its frames walk the reasoning.
    pub step: Step,
    /// The verdict at a glance.
    pub summary: Frame,
    /// The premises that the claims did not need.
    pub spare: Vec<Premise>,
}

#[derive(Clone, Debug)]
pub struct Objection {
    pub title: &'static str,
    pub frame: Frame,
    /// What could be true and would defeat the idea. `None` where the fault is of another kind.
    pub counterexample: Option<Vec<Candidate>>,
    /// One more premise that would make it sound.
    pub mend: Option<Premise>,
}

impl Objection {
    pub fn new(title: &'static str, frame: Frame) -> Self {
        Self { title, frame, counterexample: None, mend: None }
    }
}

impl Idea {
    /// Its chain, if it has one, as forums write it.
    pub fn eureka(&self, position: &Position) -> Option<String> {
        (!self.chain.nodes().is_empty()).then(|| self.chain.written(position.rules(), Notation::RowColumn))
    }

    /// Its own, its chain's and its colouring's, each once.
    pub fn all_premises(&self) -> Vec<Premise> {
        let mut all = Vec::new();
        add_new(&mut all, self.premises.iter().chain(self.chain.premises()).cloned().chain(self.colouring.premises()));
        all
    }

    pub fn has_grounds(&self) -> bool {
        !self.cells.is_empty() || !self.all_premises().is_empty()
    }

    fn is_colouring_alone(&self) -> bool {
        !self.colouring.marks().is_empty()
            && self.premises.is_empty()
            && self.cells.is_empty()
            && self.chain.nodes().is_empty()
    }
}

fn add_new<T: PartialEq>(list: &mut Vec<T>, items: impl IntoIterator<Item = T>) {
    for item in items {
        if !list.contains(&item) {
            list.push(item);
        }
    }
}

/// What a sum asks of the cells that are still empty.
fn left_of(position: &Position, sum: &Sum) -> Equation {
    sum.equation(position.rules()).unwrap_or_default().given(|cell| position.value(cell))
}

/// The candidates of which a premise says that one is true.
pub fn options(position: &Position, premise: &Premise) -> Vec<Candidate> {
    proof::options(position, premise).unwrap_or_default()
}

/// Those of each premise in turn.
pub fn all_options(position: &Position, premises: &[Premise]) -> Vec<Candidate> {
    premises.iter().flat_map(|premise| options(position, premise)).collect()
}

pub fn concludes(step: &Step, claim: Claim) -> bool {
    Claim::all_of(step).any(|own| own == claim)
}

/// Each digit of each house.
fn house_premises(rules: &Rules) -> impl Iterator<Item = Premise> {
    rules.houses().flat_map(|house| rules.digits().iter().map(move |digit| Premise::House(house, digit)))
}

pub fn judge(position: &Position, idea: &Idea, budget: &Budget) -> Result<Verdict, Stopped> {
    if let Some(objection) = idea.colouring.fault() {
        return Ok(Verdict::Unsound(objection));
    }
    let checker = Checker { position, budget };
    let coloured = idea.is_colouring_alone().then(|| idea.colouring.finding(position)).flatten();
    let premises = match &coloured {
        Some(finding) => finding.step.premises.clone(),
        None => checker.premises_of(idea)?,
    };
    let picture = tell::picture(position, &Idea { claims: Vec::new(), ..idea.clone() });
    let mut claims = Vec::new();
    // A written chain often lists more cells than still have the digit.
    let is_news = |claim: &Claim| match *claim {
        Claim::Remove(gone) => position.has(gone) || position.value(gone.cell) == Some(gone.digit),
        Claim::Place(entry) => position.value(entry.cell) != Some(entry.digit),
    };
    add_new(&mut claims, idea.claims.iter().copied().filter(is_news));
    let settled = claims.iter().find(|claim| !position.has(claim.candidate()));
    if let Some(&claim) = settled.or(idea.claims.first().filter(|_| claims.is_empty())) {
        let frame = picture.then(tell::already_settled(position, claim.candidate()));
        return Ok(Verdict::Unsound(idea.chain.fault.clone().unwrap_or(Objection::new("Already settled", frame))));
    }
    let fault = idea.chain.fault.clone().map_or_else(|| checker.unusable(&premises, &picture), |it| Ok(Some(it)))?;
    if let Some(objection) = fault {
        return Ok(Verdict::Unsound(objection));
    }
    for &claim in &claims {
        if let Some(picks) = checker.defeat(&premises, claim)? {
            let frame = tell::counterexample(position, idea, &picks, claim);
            let mend = checker.extra(|checker| checker.mend(&premises, &claims))?.flatten();
            let objection = Objection { title: "It does not follow", frame, counterexample: Some(picks), mend };
            return Ok(Verdict::Unsound(objection));
        }
    }
    match coloured {
        Some(finding) if claims.iter().all(|&claim| concludes(&finding.step, claim)) => {
            return Ok(Verdict::Sound(Box::new(finding)));
        }
        None if claims.is_empty() && idea.is_colouring_alone() => return Ok(Verdict::Idle(idea.colouring.idle())),
        _ => {}
    }
    let all = if claims.is_empty() { checker.consequences(&premises)? } else { Vec::new() };
    if claims.is_empty() && all.is_empty() {
        let text = say!("That is not enough to place a digit or to remove a candidate.");
        let mend = checker.extra(|checker| checker.mend(&premises, &[]))?.flatten();
        return Ok(Verdict::Unsound(Objection { mend, ..Objection::new("Nothing follows yet", picture.then(text)) }));
    }
    Ok(Verdict::Sound(Box::new(checker.finding(idea, premises, claims, all, picture)?)))
}

/// The questions that can be put to the checker about one position.
#[derive(Clone, Copy)]
struct Checker<'a> {
    position: &'a Position,
    budget: &'a Budget,
}

impl Checker<'_> {
    fn extra<T>(self, work: impl FnOnce(Checker) -> Result<T, Stopped>) -> Result<Option<T>, Stopped> {
        self.budget.at_most(WORK_ON_EXTRAS, |budget| work(Checker { position: self.position, budget }))
    }

    /// The one thing asked of the solver is how many solutions the givens have, which a player takes on trust.
    fn has_one_solution(self) -> Result<bool, Stopped> {
        Ok(matches!(logic::verdict(&self.position.puzzle(), self.budget)?, search::Verdict::Unique(_)))
    }

    /// The idea's premises, and the facts that lie in its cells.
    fn premises_of(self, idea: &Idea) -> Result<Vec<Premise>, Stopped> {
        let mut premises = idea.all_premises();
        if !idea.cells.is_empty() {
            add_new(&mut premises, cells::facts(self.position, &idea.cells));
            let deadly = cells::deadly_patterns(self.position, &idea.cells);
            if !deadly.is_empty() && self.extra(|checker| checker.has_one_solution())? == Some(true) {
                add_new(&mut premises, deadly);
            }
        }
        Ok(premises)
    }

    /// A way to meet the premises with none of those candidates.
    fn without(self, premises: &[Premise], falsehoods: &[Candidate]) -> Result<Option<Vec<Candidate>>, Stopped> {
        proof::counterexample(self.position, premises, None, falsehoods, self.budget)
    }

    fn defeat(self, premises: &[Premise], claim: Claim) -> Result<Option<Vec<Candidate>>, Stopped> {
        let mut picks = claim.counterexample(self.position, premises, self.budget)?;
        picks.iter_mut().for_each(|picks| picks.sort_unstable());
        Ok(picks)
    }

    fn proves(self, premises: &[Premise], claims: &[Claim]) -> Result<bool, Stopped> {
        for &claim in claims {
            if self.defeat(premises, claim)?.is_some() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Why nothing may be concluded from these premises, if that is so.
    fn unusable(self, premises: &[Premise], picture: &Frame) -> Result<Option<Objection>, Stopped> {
        let objection = |title, words: &'static str| Ok(Some(Objection::new(title, picture.then(say!("{}", words)))));
        if premises.iter().any(|premise| proof::options(self.position, premise).is_err()) {
            return objection("Not a deadly pattern", WHAT_IS_DEADLY);
        }
        if premises.iter().any(|premise| matches!(premise, Premise::Deadly(_))) && !self.has_one_solution()? {
            let words =
                "A deadly pattern proves something only in a puzzle with exactly one solution, and this is not one.";
            return objection("Not a deadly pattern", words);
        }
        if self.without(premises, &[])?.is_none() {
            let words = "There is no way at all to meet these facts without a clash. \
                         So a digit on the board is wrong, or a candidate was struck out that should have stayed.";
            return objection("The board has a mistake", words);
        }
        Ok(None)
    }

    /// All that follows from premises that can be met, less the removals that a placement makes anyway.
    fn consequences(self, premises: &[Premise]) -> Result<Vec<Claim>, Stopped> {
        let rules = self.position.rules();
        let holds_with = |claim: Claim, picks: &[Candidate]| match claim {
            Claim::Place(entry) => picks.contains(&entry),
            Claim::Remove(victim) => picks.iter().any(|&pick| rules.clash(pick, victim)),
        };
        // Each way to meet the premises rules out most claims, so few need a search of their own.
        let picks = self.without(premises, &[])?.unwrap_or_default();
        let open = || self.position.open_candidates();
        let mut left: Vec<_> = open().map(Claim::Place).chain(open().map(Claim::Remove)).collect();
        self.budget.spend((left.len() * picks.len()) as u64 / 4)?;
        left.retain(|&claim| holds_with(claim, &picks));
        left.reverse();
        let mut proven = Vec::new();
        while let Some(claim) = left.pop() {
            if let Some(picks) = self.defeat(premises, claim)? {
                left.retain(|&other| holds_with(other, &picks));
                continue;
            }
            left.retain(|other| !matches!(claim, Claim::Place(entry) if rules.clash(entry, other.candidate())));
            proven.push(claim);
        }
        Ok(proven)
    }

    /// Drops premises for as long as the rest pass the test: the loosest first, and of those the latest.
    fn fewest(
        self,
        premises: &[Premise],
        is_enough: impl Fn(&[Premise]) -> Result<bool, Stopped>,
    ) -> Result<Vec<Premise>, Stopped> {
        let (mut kept, mut order) = (premises.to_vec(), premises.to_vec());
        order.sort_by_cached_key(|premise| options(self.position, premise).len());
        for premise in order.iter().rev() {
            let rest: Vec<_> = kept.iter().filter(|&other| other != premise).cloned().collect();
            if is_enough(&rest)? {
                kept = rest;
            }
        }
        Ok(kept)
    }

    /// The premise that makes the claims follow, or with no claims anything at all, and uses most of the player's own.
    /// One that does it alone is another idea, and no mend of this one.
    fn mend(self, premises: &[Premise], claims: &[Claim]) -> Result<Option<Premise>, Stopped> {
        let (position, rules) = (self.position, self.position.rules());
        let whole = rules.clues().filter(|&(id, _)| rules.facts(id).is_more_than_pairs());
        let sums = whole.map(|(id, _)| Premise::of_clue(rules, id));
        let own = all_options(position, premises);
        let touches = |option: &Candidate| own.iter().any(|&other| rules.clash(*option, other));
        let facts = rules.cells().map(Premise::Cell).chain(house_premises(rules)).chain(sums);
        let mut extras: Vec<_> = facts.map(|extra| (options(position, &extra), extra)).collect();
        extras.retain(|(options, _)| options.iter().any(touches));
        extras.sort_by_key(|(options, _)| options.len());
        let mut best = (1, None);
        for (_, extra) in extras {
            let all = [premises, std::slice::from_ref(&extra)].concat();
            let goals = if claims.is_empty() { self.consequences(&all)? } else { claims.to_vec() };
            if !goals.is_empty() && self.proves(&all, &goals)? && self.without(&all, &[])?.is_some() {
                let used = self.fewest(&all, |rest| self.proves(rest, &goals))?.len();
                if used > best.0 {
                    best = (used, Some(extra));
                }
                if used == all.len() {
                    break;
                }
            }
        }
        Ok(best.1)
    }

    /// `all` is what follows, and is looked at only if there are no claims.
    fn finding(
        self,
        idea: &Idea,
        mut premises: Vec<Premise>,
        claims: Vec<Claim>,
        mut all: Vec<Claim>,
        mut picture: Frame,
    ) -> Result<ProvenIdea, Stopped> {
        let (position, is_pointed_at) = (self.position, !idea.cells.is_empty());
        let named: Named = match (is_pointed_at, claims.is_empty()) {
            (true, true) => cells::meant(self, &idea.cells, &premises, &all)?,
            (true, false) => cells::proving(self, &premises, &claims)?,
            (false, asks) => name::simplest(self, &premises, if asks { &all } else { &claims })?,
        };
        let mut spare = idea.all_premises();
        spare.retain(|premise| !name::is_among(std::slice::from_ref(premise), &named.needed));
        add_new(&mut spare, cells::unused(position, &idea.cells, &named.needed).into_iter().map(Premise::Cell));
        if is_pointed_at {
            premises.clone_from(&named.needed);
            picture = tell::understood(position, &premises);
        }
        if is_pointed_at || !claims.is_empty() {
            all = self.extra(|checker| checker.consequences(&premises))?.unwrap_or_else(|| vec![named.trail.claim]);
        }
        let (claims, mut more) = if claims.is_empty() { (all, Vec::new()) } else { (claims, all) };
        let rules = position.rules();
        let is_said = |other: &Claim| {
            claims.iter().any(|claim| matches!(claim, Claim::Place(it) if rules.clash(*it, other.candidate())))
        };
        more.retain(|other| !claims.contains(other) && !is_said(other));
        let [place, remove] = Claim::split(&[&claims[..], &more].concat());
        let summary = tell::summary(rules, &picture, &claims, &more, &spare);
        // A chain that the player drew is told as a chain, whatever pattern it makes.
        let frames = match named.frames.filter(|_| idea.chain.nodes().is_empty()) {
            Some(frames) => frames,
            None => tell::walk(self.position, &named.trail),
        };
        let (technique, score) = (named.technique, named.technique.score_at(named.needed.len()));
        let nudge = picture.then(Text::default());
        let step = Step { technique, score, place, remove, premises, nudge, frames, eureka: None };
        Ok(ProvenIdea { step, summary, spare })
    }
}
