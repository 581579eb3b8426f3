//! A clue that ties its cells in pairs: a digit with no partner in the other cell goes.
//!
//! Pairs that have one reason share a line, and a step takes a few lines, so that a clue is settled at one go.

use super::ClueBoard;
use super::unfit::in_cells;
use super::words::{self, at, demand, ending, look_at, sentences};
use crate::board::{Candidate, CellSet, Clue, ClueId, Digit, Digits, Narrow, Tie};
use crate::logic::effects::Effects;
use crate::logic::explanation::{Explanation, conclude_saying};
use crate::logic::sink::{Flow, Sink};
use crate::step::phrases::{self, and, or};
use crate::step::{Frame, Phrase, Premise, Role, Text, say};

/// What one step may hold, beyond its first line.
const MOST_LINES: usize = 3;
const MOST_NAMED: usize = 9;
/// With more digits allowed than this, it is shorter to say which are not.
const MOST_ALLOWED: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Reason {
    /// The two cells hold one digit.
    Equal,
    /// One cell's highest or lowest mark sets a limit for the other, which may be tighter as they see each other.
    Limit { is_most: bool, own: Digit, limit: Digit, is_by_sight: bool },
    /// No digit would do, whatever the marks.
    Loner,
    /// These partners would do, but are not marked.
    Lacks(Digits),
    /// The rule would let this digit stand in both cells, which see each other.
    Repeats { digit: Digit, otherwise: Digits },
    /// The marks allow only these.
    Allows(Digits),
}

/// The marks of `causes` leave those that are `lost` with no partner.
struct Line {
    reason: Reason,
    causes: Narrow,
    lost: Vec<Candidate>,
}

pub fn offer_pairs(scene: &ClueBoard, sink: &mut Sink, id: ClueId) -> Flow {
    let (clue, mut told) = (scene.rules.clue(id), Vec::new());
    let lines = std::iter::from_fn(|| {
        let line = Line::widest(scene, id, &told)?;
        told.extend_from_slice(&line.lost);
        Some(line)
    });
    let mut lines = lines.peekable();
    while let Some(first) = lines.next() {
        let (mut named, mut step) = (first.cells().len(), vec![first]);
        while step.len() < MOST_LINES
            && let Some(line) = lines.next_if(|line| named + line.cells().len() <= MOST_NAMED)
        {
            named += line.cells().len();
            step.push(line);
        }
        sink.offer(0, Effects::removing(step.iter().flat_map(|line| line.lost.iter().copied())), |effects| {
            let cells = step.iter().fold(Narrow::EMPTY, |all, line| all | line.cells());
            let opening = Frame::new(rule(scene, id, clue, &step)).mark(Role::Base, cells.iter());
            let reasons = step.iter().enumerate().map(|(nth, line)| opening.then(line.tell(scene, &step[..nth])));
            let last = match step[..] {
                // The line has just said what is left.
                [Line { reason: Reason::Allows(left), .. }]
                    if left.len() <= MOST_ALLOWED && effects.remove.len() > 2 =>
                {
                    conclude_saying(&opening, say!("Remove {}.", "the rest".role(Role::Remove)), effects)
                }
                _ => ending(scene, &opening, Text::default(), effects),
            };
            let premises = step.iter().flat_map(|line| line.causes.iter()).map(Premise::Cell);
            Explanation::new(premises, look_at(clue), [vec![opening.clone()], reasons.collect(), vec![last]].concat())
        })?;
    }
    Ok(())
}

/// Of all that the clue asks, what ties these cells.
fn rule(scene: &ClueBoard, id: ClueId, clue: &Clue, lines: &[Line]) -> Text {
    let (rules, whole, mut parts) = (scene.rules, demand(scene, clue), Vec::new());
    for line in lines.iter().filter(|line| !matches!(line.reason, Reason::Equal | Reason::Limit { .. })) {
        let pairs = line.lost.iter().flat_map(|&it| scene.candidates_in(line.causes).map(move |cause| (it, cause)));
        for (a, b) in pairs.filter(|&(a, b)| rules.facts(id).clash(a, b)) {
            let part = (clue.rule.clash)(&rules.placed(clue), a, b);
            let part = part.map(|words| say!("{}.", phrases::worded(rules, &words, words::name(clue), None)));
            parts.extend(part.filter(|part| *part != whole && !parts.contains(part)));
        }
    }
    if (1..=2).contains(&parts.len()) { sentences(parts) } else { whole }
}

impl Line {
    /// The one that takes the most marks, other than those that have been `told`.
    fn widest(scene: &ClueBoard, id: ClueId, told: &[Candidate]) -> Option<Self> {
        let mut lines: Vec<Self> = Vec::new();
        for new in scene.rules.facts(id).ties.iter().filter_map(|tie| Self::of(scene, tie, told)) {
            match lines.iter_mut().find_map(|line| Some((line.shared_with(&new)?, line))) {
                Some((reason, line)) => {
                    (line.reason, line.causes) = (reason, line.causes | new.causes);
                    line.lost.extend(new.lost);
                }
                None => lines.push(new),
            }
        }
        lines.into_iter().rev().max_by_key(|line| line.lost.len())
    }

    fn of(scene: &ClueBoard, tie: &Tie, told: &[Candidate]) -> Option<Self> {
        (scene.open.contains(tie.from) && scene.open.contains(tie.to)).then_some(())?;
        let (all, own, marks) = (scene.rules.digits(), scene.candidates(tie.from), scene.candidates(tie.to));
        let sees = scene.masks.peers(tie.from).contains(tie.to);
        let partners = |digit| if sees { all.without(digit) } else { all } - tie.rules_out(digit);
        let partners_of = |digits: Digits| digits.iter().fold(Digits::NONE, |all, digit| all | partners(digit));
        let allowed = partners_of(own);
        let lost: Digits = (marks - allowed).iter().filter(|&digit| !told.contains(&tie.to.with(digit))).collect();
        // A cell that would be left empty is a mistake on the board, and not for a hint to show.
        (!lost.is_empty() && !(marks & allowed).is_empty()).then_some(())?;
        let wanted: Digits = all.iter().filter(|&digit| !(partners(digit) & lost).is_empty()).collect();
        let limit = |is_most: bool| {
            let end = |digits: Digits| if is_most { digits.iter().last() } else { digits.first() };
            let is_ordered = all.iter().map(partners).all(|it| match is_most {
                true => it == Digits::all(it.len()),
                false => it == all - Digits::all(all.len() - it.len()),
            });
            let (own, limit) = (end(own)?, end(allowed)?);
            let is_by_sight = sees && !tie.rules_out(own).contains(own);
            is_ordered.then_some(Reason::Limit { is_most, own, limit, is_by_sight })
        };
        let repeated = lost.single().filter(|&it| sees && own.contains(it) && !tie.rules_out(it).contains(it));
        let reason = match () {
            () if all.iter().all(|digit| partners(digit) == Digits::only(digit)) => Reason::Equal,
            () if let Some(limit) = limit(true).or(limit(false)) => limit,
            () if wanted.is_empty() => Reason::Loner,
            () if wanted.len() < own.len() => Reason::Lacks(wanted),
            () if let Some(digit) = repeated.filter(|_| own.len() > 1) => {
                let otherwise = all - own.without(digit).iter().fold(all, |lost, it| lost & tie.rules_out(it));
                Reason::Repeats { digit, otherwise }
            }
            () => Reason::Allows(allowed),
        };
        Some(Self { reason, causes: Narrow::only(tie.from), lost: lost.iter().map(|it| tie.to.with(it)).collect() })
    }

    fn losers(&self) -> Narrow {
        Narrow::from_cells(self.lost.iter().map(|it| it.cell))
    }

    fn cells(&self) -> Narrow {
        self.causes | self.losers()
    }

    /// One reason for the two, if a sentence can give it.
    fn shared_with(&self, other: &Self) -> Option<Reason> {
        let is_one_cause = self.causes == other.causes;
        match (self.reason, other.reason) {
            (Reason::Lacks(one), Reason::Lacks(more)) if is_one_cause => {
                (Digits::of(&self.lost) == Digits::of(&other.lost)).then_some(Reason::Lacks(one | more))
            }
            (one, more) if one != more => None,
            (Reason::Lacks(_), _) => {
                let is_new = other.lost.iter().all(|it| !self.lost.contains(it));
                (self.losers() == other.losers() && is_new).then_some(self.reason)
            }
            (Reason::Equal, _) => (self.cells() == other.cells()).then_some(self.reason),
            (Reason::Loner, _) => Some(self.reason),
            (Reason::Repeats { .. }, _) => None,
            (Reason::Limit { .. } | Reason::Allows(_), _) => is_one_cause.then_some(self.reason),
        }
    }

    fn tell(&self, scene: &ClueBoard, earlier: &[Self]) -> Text {
        let (cause, losers) = (or(self.causes.iter()), and(self.losers().iter()));
        let own = scene.digits_in(self.causes);
        let gives_marks = |it: &Self| matches!(it.reason, Reason::Allows(_) | Reason::Repeats { .. });
        let are_marks_told = earlier.last().is_some_and(|it| it.causes == self.causes && gives_marks(it));
        let bound = |allowed: Digits| match allowed.len() {
            ..=MOST_ALLOWED => say!("must be {}", or(allowed)),
            _ => say!("cannot be {}", or(Digits::of(&self.lost))),
        };
        match self.reason {
            Reason::Equal if self.losers().len() == 1 => {
                say!("{} equals {}, which has no {}.", losers, cause, or(Digits::of(&self.lost)))
            }
            Reason::Equal => say!("{} are equal, and share only {}.", losers, and(own - Digits::of(&self.lost))),
            Reason::Limit { is_most, own, limit, is_by_sight } => {
                let [sees, is] = if self.losers().len() == 1 { ["sees", "is"] } else { ["see", "are"] };
                let (further, they) =
                    (if is_most { "higher" } else { "lower" }, if self.losers().len() == 1 { "it" } else { "they" });
                let [own, limit] = [own, limit].map(|digit| say!("{} {}", at(is_most), digit));
                match is_by_sight {
                    true => {
                        let text =
                            "So {} {} no {} than {}. {} {} that cell, so cannot equal it. {} is {}, so {} {} {}.";
                        let again = if self.losers().len() == 1 { losers.clone() } else { say!("they") };
                        say!(text, losers, is, further, &cause, they, sees, &cause, own, again, is, limit)
                    }
                    false => say!("{} is {}, so {} {} {}.", cause, own, losers, is, limit),
                }
            }
            Reason::Loner => say!("No digit at all could go with {}.", or(Digits::of(&self.lost))),
            Reason::Lacks(wanted) => {
                let verb = if self.causes.len() == 1 { "has" } else { "have" };
                say!("{} needs {} in {}, which {} no such mark.", in_cells(&self.lost), or(wanted), cause, verb)
            }
            Reason::Repeats { digit, otherwise } => {
                let marks = (!are_marks_told).then(|| say!("{} is {}.", &cause, or(own)));
                let by_rule = say!("If {} is {}, {} {}.", cause, or(own.without(digit)), &losers, bound(otherwise));
                sentences(
                    marks.into_iter().chain([by_rule, say!("If it is {}, {} sees that {}.", digit, losers, digit)]),
                )
            }
            Reason::Allows(allowed) if are_marks_told => say!("Also, {} {}.", losers, bound(allowed)),
            Reason::Allows(allowed) => say!("{} is {}, so {} {}.", cause, or(own), losers, bound(allowed)),
        }
    }
}
