//! The words and pictures of an idea and its verdict.

use super::trail::{Hop, Trail};
use super::{Idea, add_new, options};
use crate::board::{Candidate, Digits, Position};
use crate::game::Claim;
use crate::step::phrases::{a, and, number, or, removals};
use crate::step::{Frame, Link, Phrase, Premise, Role, Target, Text, say};

/// "r1c5 is 7 or 8, or r3c5 is 9"
fn any_of(candidates: &[Candidate]) -> Text {
    let cells = candidates.chunk_by(|a, b| a.cell == b.cell);
    Text::join(cells.map(|same| say!("{} is {}", same[0].cell, or(same.iter().map(|it| it.digit)))), ", or ")
}

/// "3 in r4c4, and 5 in r1c1 and r2c4"
pub fn all_of(candidates: &[Candidate]) -> Text {
    let cells = |digit| and(candidates.iter().filter(|it| it.digit == digit).map(|it| it.cell));
    let digits: Digits = candidates.iter().map(|candidate| candidate.digit).collect();
    let mut parts: Vec<_> = digits.iter().map(|digit| say!("{} in {}", digit, cells(digit))).collect();
    match parts.pop() {
        Some(last) if (1..candidates.len() - 1).contains(&parts.len()) => {
            say!("{}, and {}", Text::join(parts, ", "), last)
        }
        last => and(parts.into_iter().chain(last)),
    }
}

/// "r4c5", "the 5 of row 6"
pub fn name(premise: &Premise) -> Text {
    match *premise {
        Premise::Cell(cell) => cell.into_text(),
        Premise::House(house, digit) => say!("the {} of {}", digit, house),
        Premise::Deadly(_) => say!("the deadly pattern"),
        Premise::Sum(_) => say!("the sum"),
    }
}

/// What a premise says, when these options are left of it.
fn leaving(premise: &Premise, options: &[Candidate]) -> Text {
    match *premise {
        Premise::Cell(cell) if options.is_empty() => say!("{} has no candidate left", cell),
        Premise::House(house, digit) if options.is_empty() => say!("{} has no place left for {}", house, a(digit)),
        Premise::Deadly(_) if options.is_empty() => say!("nothing breaks the deadly pattern"),
        Premise::Cell(cell) => say!("{} is {}", cell, or(options.iter().map(|option| option.digit))),
        Premise::House(house, digit) => say!("{} has its {} in {}", house, digit, or(options.iter().map(|it| it.cell))),
        Premise::Deadly(_) => say!("to avoid a deadly pattern, {}", any_of(options)),
        Premise::Sum(_) => say!("the sum is met"),
    }
}

/// "r4c5 is 3 or 7", "row 6 has its 5 in r6c3 or r6c9"
pub fn statement(position: &Position, premise: &Premise) -> Text {
    leaving(premise, &options(position, premise))
}

/// "r4c7 is not 5"
pub fn claim(claim: Claim) -> Text {
    match claim {
        Claim::Place(entry) => say!("{} is {}", entry.cell, entry.digit).role(Role::Place),
        Claim::Remove(victim) => say!("{} is not {}", victim.cell, victim.digit).role(Role::Remove),
    }
}

/// What a counterexample shows of a claim: "r4c7 can still be 5".
pub fn left_open(claim: Claim) -> Text {
    match claim {
        Claim::Place(entry) => say!("{} need not be {}", entry.cell, entry.digit),
        Claim::Remove(victim) => say!("{} can still be {}", victim.cell, victim.digit),
    }
}

pub fn already_settled(position: &Position, Candidate { cell, digit }: Candidate) -> Text {
    match (position.value(cell), position.blocker(cell.with(digit))) {
        (Some(value), _) => say!("{} already holds {}.", cell, a(value)),
        (_, Some(held)) => say!("{} has no candidate {}, because of the {} in {}.", cell, digit, held.digit, held.cell),
        _ => say!("The {} has already been struck out of {}.", digit, cell),
    }
}

pub(super) fn targets(premise: &Premise) -> Vec<Target> {
    match premise {
        Premise::Cell(cell) => vec![(*cell).into()],
        Premise::House(house, _) => vec![(*house).into()],
        Premise::Deadly(pattern) => pattern.iter().map(|&(cell, _)| cell.into()).collect(),
        Premise::Sum(_) => Vec::new(),
    }
}

pub(super) fn line(from: &[Candidate], to: &[Candidate], strong: bool) -> Option<Link> {
    Some(Link { from: *from.last()?, to: *to.first()?, strong })
}

fn with_premises(frame: Frame, position: &Position, premises: &[Premise], role: Role) -> Frame {
    let frame = frame.mark(role, premises.iter().flat_map(targets));
    premises.iter().fold(frame, |frame, premise| {
        let role = if matches!(premise, Premise::Deadly(_)) { Role::Fin } else { role };
        frame.mark(role, options(position, premise))
    })
}

fn with_claims(frame: Frame, claims: &[Claim]) -> Frame {
    let [place, remove] = Claim::split(claims);
    frame.mark(Role::Remove, remove).mark(Role::Place, place)
}

/// All that the player has said, with no words.
pub fn picture(position: &Position, idea: &Idea) -> Frame {
    with_claims(idea.chain.picture(with_premises(Frame::default(), position, &idea.premises, Role::Base)), &idea.claims)
}

/// The idea with the premise that would mend it.
pub fn mend(position: &Position, idea: &Idea, premise: &Premise) -> Frame {
    let gain = if idea.claims.is_empty() { "something follows" } else { "your idea holds" };
    let text = say!("Add this fact, and {}: {}.", gain, statement(position, premise).role(Role::Focus));
    let under = with_premises(Frame::new(text), position, std::slice::from_ref(premise), Role::Focus);
    let over = picture(position, idea);
    Frame { marks: [under.marks, over.marks].concat(), links: over.links, ..under }
}

fn effects(claims: &[Claim]) -> Text {
    let [place, remove] = Claim::split(claims);
    let placed = (!place.is_empty()).then(|| say!("places {}", all_of(&place).role(Role::Place)));
    let removed = (!remove.is_empty()).then(|| say!("removes {}", removals(&remove).role(Role::Remove)));
    Text::join(placed.into_iter().chain(removed), ", and ")
}

pub(super) fn summary(picture: &Frame, claims: &[Claim], more: &[Claim], spare: &[Premise]) -> Frame {
    let mut text = say!("It {}.", effects(claims));
    if !more.is_empty() {
        text.push(say!(" It proves more than you said: it also {}.", effects(more)));
    }
    if !spare.is_empty() {
        let for_what = if more.is_empty() { "You" } else { "For what you said, you" };
        text.push(say!(" {} did not need {}.", for_what, or(spare.iter().map(name))));
    }
    with_claims(picture.then(text), &[claims, more].concat())
}

pub(super) fn counterexample(position: &Position, premises: &[Premise], picks: &[Candidate], claim: Claim) -> Frame {
    let (target, role) = (claim.candidate(), if claim.places() { Role::Off } else { Role::Assumed });
    let (put, yet) = (claim.witnesses(position, picks), left_open(claim).role(role));
    let text = match put[..] {
        [] => say!("All that you said holds, and yet {}.", yet),
        _ => say!("Put {}. Nothing clashes and all that you said holds, yet {}.", all_of(&put).role(Role::On), yet),
    };
    let text = say!("{} This may not be the solution, but your facts do not rule it out.", text);
    Frame::new(text).mark(Role::Base, premises.iter().flat_map(targets)).mark(Role::On, put).mark(role, [target])
}

/// `cause` is the words for what rules its candidates out.
fn hop_sentence(hop: &Hop, cause: &'static str) -> Text {
    let result = match &hop.premises[..] {
        [premise] => leaving(premise, &hop.on),
        set => {
            let (cells, count) = (and(set.iter().map(name)), number(set.len()));
            let places = or(hop.on.iter().map(|it| it.cell));
            say!(
                "{} have just {} digits left and need them all, so {} goes in {}",
                cells,
                count,
                hop.on[0].digit,
                places
            )
        }
    };
    let result = result.role(if hop.on.is_empty() { Role::Conflict } else { Role::On });
    match hop.off[..] {
        [] => say!("{}.", result),
        _ => say!("{} rules out {}. So {}.", cause, all_of(&hop.off).role(Role::Off), result),
    }
}

/// The reasoning frame by frame: suppose the opposite, and follow it to a contradiction.
pub(super) fn walk(position: &Position, trail: &Trail) -> Vec<Frame> {
    let (rules, target @ Candidate { cell, digit }) = (position.rules(), trail.claim.candidate());
    let opposite = match trail.claim {
        Claim::Place(_) => say!("{} is not {}", cell, digit),
        Claim::Remove(_) => say!("{} is {}", cell, digit),
    };
    let opposite = opposite.role(Role::Assumed);
    let mut so_far = Frame::new(say!("Suppose the opposite: that {}.", &opposite)).mark(Role::Assumed, [target]);
    let mut frames = vec![so_far.clone()];
    let mut truths: Vec<&[Candidate]> = Vec::new();
    let supposed = [target];
    truths.extend(matches!(trail.claim, Claim::Remove(_)).then_some(&supposed[..]));
    for hop in &trail.hops {
        let cause = truths.iter().rev().find(|truth| hop.off.iter().any(|&off| rules.clash(truth[0], off)));
        let by_last = truths.last().is_none_or(|last| hop.off.iter().all(|&off| rules.clash(last[0], off)));
        so_far = so_far
            .then(hop_sentence(hop, if by_last { "That" } else { "What we have so far" }))
            .link(cause.and_then(|cause| line(cause, &hop.off, false)))
            .link(line(&hop.off, &hop.on, true))
            .mark(Role::Off, hop.off.iter().copied())
            .mark(Role::On, hop.on.iter().copied());
        frames.push(so_far.clone().mark(Role::Base, hop.premises.iter().flat_map(targets)));
        truths.extend((!hop.on.is_empty()).then_some(&hop.on[..]));
    }
    let reason = if !trail.stuck.is_empty() {
        let (mut off, mut on) = (Vec::new(), Vec::new());
        for hop in &trail.stuck {
            add_new(&mut off, hop.off.iter().copied());
            add_new(&mut on, hop.on.iter().copied());
        }
        let left = Text::join(trail.stuck.iter().map(|hop| leaving(&hop.premises[0], &hop.on)), "; ");
        so_far = so_far.then(say!("This is what is left: {}.", left)).mark(Role::Off, off).mark(Role::Base, on);
        frames.push(so_far.clone());
        say!("However you choose among those, two of your choices clash.")
    } else if trail.hops.last().is_some_and(|hop| !hop.on.is_empty()) {
        say!("But that cannot be, if {}.", opposite)
    } else {
        say!("That cannot be.")
    };
    let text = say!("{} So the supposition was wrong, and {}.", reason, claim(trail.claim));
    frames.push(with_claims(so_far.then(text), &[trail.claim]));
    frames
}
