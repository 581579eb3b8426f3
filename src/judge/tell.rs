//! The words and pictures of an idea and its verdict.

use super::trail::{Hop, Trail};
use super::{Idea, add_new, left_of, options};
use crate::board::{Candidate, Digits, Equation, Part, Position, Rules, Sum};
use crate::step::phrases::{self, a, and, clash_reason, equation, number, or, removals};
use crate::step::{Claim, Frame, Link, Phrase, Premise, Role, Target, Text, say};

/// "r1c5 is 7 or 8, or r3c5 is 9"
fn any_of(candidates: &[Candidate]) -> Text {
    let cells = candidates.chunk_by(|a, b| a.cell == b.cell);
    Text::join(cells.map(|same| say!("{} is {}", same[0].cell, or(same.iter().map(|it| it.digit)))), ", or ")
}

/// "3 in r4c4, and 5 in r1c1 and r2c4"
pub fn all_of(candidates: &[Candidate]) -> Text {
    let cells = |digit| and(candidates.iter().filter(|it| it.digit == digit).map(|it| it.cell));
    let mut parts: Vec<_> = Digits::of(candidates).iter().map(|digit| say!("{} in {}", digit, cells(digit))).collect();
    match parts.pop() {
        Some(last) if (1..candidates.len() - 1).contains(&parts.len()) => {
            say!("{}, and {}", Text::join(parts, ", "), last)
        }
        last => and(parts.into_iter().chain(last)),
    }
}

/// "box 1 less three cages": a long list of them would bury the point, and the picture shows what is left.
fn sum_name(rules: &Rules, sum: &Sum) -> Text {
    let times = sum.0.iter().find(|it| matches!(it.0, Part::House(_))).map_or(0, |it| it.1);
    let is_cage = |part| matches!(part, Part::Clue(id, _) if rules.clue(id).is_cage());
    let (houses, cages) = (sum.houses(times), sum.0.iter().filter(|it| is_cage(it.0) && it.1 * times == -1).count());
    if cages < 2 || houses.len() + cages < sum.0.len() {
        return phrases::sum(rules, sum);
    }
    say!("{} less {} cages", phrases::houses(rules, &houses), number(cages))
}

/// "r4c5", "the 5 of row 6"
pub fn name(rules: &Rules, premise: &Premise) -> Text {
    match *premise {
        Premise::Cell(cell) => cell.into_text(),
        Premise::House(house, digit) => say!("the {} of {}", digit, house),
        Premise::Deadly(_) => say!("the deadly pattern"),
        Premise::Sum(ref sum) => sum_name(rules, sum),
        Premise::Clue(id) => phrases::clue(rules.clue(id)),
    }
}

/// What a premise says, when these options are left of it.
fn leaving(rules: &Rules, premise: &Premise, options: &[Candidate]) -> Text {
    match *premise {
        Premise::Cell(cell) if options.is_empty() => say!("{} has no candidate left", cell),
        Premise::House(house, digit) if options.is_empty() => say!("{} has no place left for {}", house, a(digit)),
        Premise::Deadly(_) if options.is_empty() => say!("nothing breaks the deadly pattern"),
        Premise::Cell(cell) => say!("{} is {}", cell, or(options.iter().map(|option| option.digit))),
        Premise::House(house, digit) => say!("{} has its {} in {}", house, digit, or(options.iter().map(|it| it.cell))),
        Premise::Deadly(_) => say!("to avoid a deadly pattern, {}", any_of(options)),
        Premise::Clue(_) if options.is_empty() => say!("{} cannot be filled", name(rules, premise)),
        Premise::Clue(id) => phrases::demand(rules, rules.clue(id), name(rules, premise)),
        Premise::Sum(ref sum) if options.is_empty() => say!("the sum of {} cannot be met", sum_name(rules, sum)),
        Premise::Sum(ref sum) => say!("to meet the sum of {}, {}", sum_name(rules, sum), any_of(options)),
    }
}

/// "r4c5 is 3 or 7", "row 6 has its 5 in r6c3 or r6c9"
pub fn statement(position: &Position, premise: &Premise) -> Text {
    let rules = position.rules();
    let Premise::Sum(sum) = premise else { return leaving(rules, premise, &options(position, premise)) };
    match left_of(position, sum) {
        left if left.terms.is_empty() => say!("{} leaves no empty cell", sum_name(rules, sum)),
        left => say!("by {}, {}", sum_name(rules, sum), equation(&left)),
    }
}

/// "r4c7 is not 5"
pub fn claim(claim: Claim) -> Text {
    match claim {
        Claim::Place(entry) => say!("{} is {}", entry.cell, entry.digit).role(Role::Place),
        Claim::Remove(victim) => say!("{} is not {}", victim.cell, victim.digit).role(Role::Remove),
    }
}

/// What a counterexample shows of a claim: "r4c7 can still be 5".
fn left_open(claim: Claim) -> Text {
    match claim {
        Claim::Place(entry) => say!("{} need not be {}", entry.cell, entry.digit),
        Claim::Remove(victim) => say!("{} can still be {}", victim.cell, victim.digit),
    }
}

pub fn already_settled(position: &Position, Candidate { cell, digit }: Candidate) -> Text {
    let (rules, candidate) = (position.rules(), cell.with(digit));
    match (position.value(cell), position.blocker(candidate)) {
        (Some(value), _) => say!("{} already holds {}.", cell, a(value)),
        _ if let Some(mark) = rules.barring_mark(candidate) => {
            say!("{} has no candidate {}, because it is marked as {}.", cell, digit, mark)
        }
        (_, Some(held)) if rules.clash_house(held, candidate).is_none() => {
            let reason = clash_reason(rules, held, candidate);
            say!("{} has no candidate {}, because of the {} in {}: {}.", cell, digit, held.digit, held.cell, reason)
        }
        (_, Some(held)) => say!("{} has no candidate {}, because of the {} in {}.", cell, digit, held.digit, held.cell),
        _ => say!("The {} has already been struck out of {}.", digit, cell),
    }
}

pub fn targets(rules: &Rules, premise: &Premise) -> Vec<Target> {
    match premise {
        Premise::Cell(cell) => vec![(*cell).into()],
        Premise::House(house, _) => vec![(*house).into()],
        Premise::Deadly(pattern) => pattern.iter().map(|&(cell, _)| cell.into()).collect(),
        Premise::Clue(id) => rules.facts(*id).reach.iter().copied().map(Target::from).collect(),
        Premise::Sum(sum) => sum.cells(rules).into_iter().map(Target::from).collect(),
    }
}

pub(super) fn line(from: &[Candidate], to: &[Candidate], strong: bool) -> Option<Link> {
    Some(Link { from: *from.last()?, to: *to.first()?, strong })
}

fn with_premises(frame: Frame, position: &Position, premises: &[Premise], role: Role) -> Frame {
    let rules = position.rules();
    let sums = premises.iter().filter_map(|premise| if let Premise::Sum(sum) = premise { Some(sum) } else { None });
    let added =
        sums.flat_map(|sum| &sum.0).filter_map(|it| if let Part::House(house) = it.0 { Some(house) } else { None });
    let frame = frame.mark(Role::Cover, added).mark(role, premises.iter().flat_map(|it| targets(rules, it)));
    premises.iter().filter(|premise| !matches!(premise, Premise::Sum(_) | Premise::Clue(_))).fold(
        frame,
        |frame, premise| {
            let role = if matches!(premise, Premise::Deadly(_)) { Role::Fin } else { role };
            frame.mark(role, options(position, premise))
        },
    )
}

fn with_claims(frame: Frame, claims: &[Claim]) -> Frame {
    let [place, remove] = Claim::split(claims);
    frame.mark(Role::Remove, remove).mark(Role::Place, place)
}

/// All that the player has said, with no words.
pub fn picture(position: &Position, idea: &Idea) -> Frame {
    let cells = idea.colouring.picture().mark(Role::Base, idea.cells.iter().copied());
    let facts = with_premises(cells, position, &idea.premises, Role::Base);
    with_claims(idea.chain.picture(position.rules(), facts), &idea.claims)
}

/// The facts that picked cells were taken to mean. More than a few are left to the picture.
pub(super) fn understood(position: &Position, premises: &[Premise]) -> Frame {
    const MOST_TOLD: usize = 3;
    let told = premises.iter().filter(|_| premises.len() <= MOST_TOLD);
    let text = Text::join(told.map(|it| say!("{}.", statement(position, it).role(Role::Base))), "\n");
    with_premises(Frame::new(text), position, premises, Role::Base)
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

pub(super) fn summary(rules: &Rules, picture: &Frame, claims: &[Claim], more: &[Claim], spare: &[Premise]) -> Frame {
    let mut text = match &picture.text {
        facts if facts.is_empty() => say!("It {}.", effects(claims)),
        facts => say!("{}\nThat {}.", facts, effects(claims)),
    };
    if !more.is_empty() {
        text.push(say!(" It proves more than you said: it also {}.", effects(more)));
    }
    if !spare.is_empty() {
        let for_what = if more.is_empty() { "You" } else { "For what you said, you" };
        text.push(say!(" {} did not need {}.", for_what, or(spare.iter().map(|it| name(rules, it)))));
    }
    with_claims(picture.then(text), &[claims, more].concat())
}

pub(super) fn counterexample(position: &Position, idea: &Idea, picks: &[Candidate], claim: Claim) -> Frame {
    let premises = idea.all_premises();
    let facts = premises.iter().flat_map(|it| targets(position.rules(), it));
    let frame = Frame::new(say!("Your facts leave another way.")).mark(Role::Base, facts);
    let frame = frame.mark(Role::Base, idea.cells.iter().copied());
    let frame = meeting("your facts", frame, &claim.witnesses(position, picks), claim);
    frame.then(say!("{} It need not be the solution.", &frame.text))
}

/// Adds a counterexample to a frame: "Suppose r2c9 is 2. That meets all that the pattern needs, and r2c8 can still be 4."
pub fn refuted(frame: Frame, picks: &[Candidate], claim: Claim) -> Frame {
    meeting("all that the pattern needs", frame, picks, claim)
}

/// A counterexample may well break a rule elsewhere on the board, so it is only said to meet the facts.
fn meeting(facts: &'static str, frame: Frame, picks: &[Candidate], claim: Claim) -> Frame {
    /// A longer counterexample is left to the board.
    const MOST_TOLD: usize = 5;
    let (mut put, open) = (Vec::new(), left_open(claim).role(Role::Focus));
    add_new(&mut put, picks.iter().copied());
    let supposed = match put.len() {
        ..=MOST_TOLD => and(put.iter().map(|pick| say!("{} is {}", pick.cell, pick.digit))),
        _ => say!("that these marks are true"),
    };
    let proof = match put[..] {
        [] => say!("So {}.", open),
        _ => say!("Suppose {}. That meets {}, and {}.", supposed.role(Role::Assumed), facts, open),
    };
    let text = Text::join([&frame.text, &proof], " ");
    Frame { text, ..frame }.mark(Role::Assumed, put).mark(Role::Focus, [claim.candidate()])
}

/// `cause` is the words for what rules its candidates out.
fn hop_sentence(rules: &Rules, hop: &Hop, cause: &'static str) -> Text {
    let result = match &hop.premises[..] {
        [premise] => leaving(rules, premise, &hop.on),
        set => {
            let (cells, count) = (and(set.iter().map(|it| name(rules, it))), number(set.len()));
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

/// The choices that remain. A sum whose digits all differ is told by its combinations, which say more than its cells do.
fn what_is_left(rules: &Rules, trail: &Trail) -> Text {
    const MOST_LISTED: usize = 6;
    let digits_of = |hop: &Hop| Digits::of(&hop.on);
    let (mut hops, mut sums) = (trail.stuck.iter().collect::<Vec<_>>(), Vec::new());
    for (_, left) in trail.sums.iter().filter(|(_, left)| !left.terms.is_empty()) {
        let is_own = |hop: &Hop| left.cells().any(|cell| hop.premises == [Premise::Cell(cell)]);
        let open: Digits = trail.stuck.iter().filter(|hop| is_own(hop)).flat_map(digits_of).collect();
        let weight = left.terms[0].1;
        let sets: Vec<_> = open.weighing(left.terms.len(), weight, left.total).collect();
        if left.groups(rules).len() > 1 || weight.abs() > 1 || sets.len() > MOST_LISTED {
            sums.push(equation(left));
            continue;
        }
        hops.retain(|hop| !is_own(hop) || digits_of(hop) != open);
        sums.push(match sets[..] {
            [] => say!("{}, from just {}", equation(left), and(open)),
            _ => say!("{}, as {}", equation(left), or(sets.into_iter().map(|set| Text::join(set, "+")))),
        });
    }
    Text::join(hops.into_iter().map(|hop| leaving(rules, &hop.premises[0], &hop.on)).chain(sums), "; ")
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
    let stated = |(sum, _): &(Premise, Equation)| {
        let frame = Frame::new(say!("{}.", statement(position, sum).role(Role::Base)));
        with_premises(frame, position, std::slice::from_ref(sum), Role::Base)
    };
    let mut frames: Vec<_> = trail.sums.iter().map(stated).chain([so_far.clone()]).collect();
    let mut truths: Vec<&[Candidate]> = Vec::new();
    let supposed = [target];
    truths.extend(matches!(trail.claim, Claim::Remove(_)).then_some(&supposed[..]));
    for hop in &trail.hops {
        let cause = truths.iter().rev().find(|truth| hop.off.iter().any(|&off| rules.clash(truth[0], off)));
        let by_last = truths.last().is_none_or(|last| hop.off.iter().all(|&off| rules.clash(last[0], off)));
        let mut sentence = hop_sentence(rules, hop, if by_last { "That" } else { "What we have so far" });
        let unmet = trail
            .sums
            .iter()
            .filter(|(sum, left)| hop.on.is_empty() && hop.premises.contains(sum) && !left.terms.is_empty());
        unmet.for_each(|(_, left)| sentence.push(say!(" It would need {}.", equation(left))));
        so_far = so_far
            .then(sentence)
            .link(cause.and_then(|cause| line(cause, &hop.off, false)))
            .link(line(&hop.off, &hop.on, true))
            .mark(Role::Off, hop.off.iter().copied())
            .mark(Role::On, hop.on.iter().copied());
        frames.push(so_far.clone().mark(Role::Base, hop.premises.iter().flat_map(|it| targets(rules, it))));
        truths.extend((!hop.on.is_empty()).then_some(&hop.on[..]));
    }
    let reason = if !trail.stuck.is_empty() {
        let (mut off, mut on) = (Vec::new(), Vec::new());
        for hop in &trail.stuck {
            add_new(&mut off, hop.off.iter().copied());
            add_new(&mut on, hop.on.iter().copied());
        }
        so_far = so_far
            .then(say!("This is what is left: {}.", what_is_left(rules, trail)))
            .mark(Role::Off, off)
            .mark(Role::Base, on);
        frames.push(so_far.clone());
        let or_else = if trail.sums.is_empty() { "" } else { ", or a sum is missed" };
        say!("However you choose among those, two of your choices clash{}.", or_else)
    } else if trail.hops.last().is_some_and(|hop| !hop.on.is_empty()) {
        say!("But that cannot be, if {}.", opposite)
    } else {
        say!("That cannot be.")
    };
    let text = say!("{} So the supposition was wrong, and {}.", reason, claim(trail.claim));
    frames.push(with_claims(so_far.then(text), &[trail.claim]));
    frames
}
