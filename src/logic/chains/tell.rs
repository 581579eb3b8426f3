//! Explains a chain, link by link.

use super::chain::{Chain, Node, Reason, Strong};
use super::eureka;
use crate::board::{Candidate, CellSet, Digits};
use crate::logic::board::Board;
use crate::logic::effects::Effects;
use crate::logic::explanation::{Explanation, conclude, look_at_digit, look_near};
use crate::logic::guarded::{Case, Guarded};
use crate::step::phrases::{a, and, number, or, removals};
use crate::step::{Frame, Link, Phrase, Role, Target, Text, say};

fn is<S: CellSet>(node: Node<S>) -> Text {
    say!("{} is {}", or(node.cells.iter()), node.digit)
}

fn is_not<S: CellSet>(node: Node<S>) -> Text {
    match (node.cells.single(), node.cells.pair()) {
        (Some(cell), _) => say!("{} is not {}", cell, node.digit),
        (_, Some([first, second])) => say!("neither {} nor {} is {}", first, second, node.digit),
        _ => say!("none of {} is {}", and(node.cells.iter()), node.digit),
    }
}

fn line<S: CellSet>(from: Node<S>, to: Node<S>, strong: bool) -> Option<Link> {
    Some(Link { from: from.candidates().last()?, to: to.candidates().next()?, strong })
}

/// Adds the links to a picture, with their starts off and their ends on.
fn draw<S: CellSet>(picture: Frame, links: &[Strong<S>]) -> Frame {
    let weak = links.windows(2).filter_map(|pair| line(pair[0].to, pair[1].from, false));
    links.iter().fold(picture.link(weak), |picture, link| {
        picture
            .mark(Role::Off, link.from.candidates())
            .mark(Role::On, link.to.candidates())
            .link(line(link.from, link.to, true))
    })
}

/// What a link rests on.
fn ground<S: CellSet>(link: &Strong<S>) -> Vec<Target> {
    match link.reason {
        Reason::Cell(cell) => vec![cell.into()],
        Reason::House(house) => vec![house.into()],
        Reason::Als(cells) => cells.iter().map(Target::from).collect(),
    }
}

fn strong_sentence<S: CellSet>(board: &Board<S>, link: &Strong<S>) -> Text {
    let on = is(link.to).role(Role::On);
    match link.reason {
        Reason::Cell(_) => say!("Strong link: that cell has only one other candidate, so {}.", on),
        Reason::House(house) => {
            say!("Strong link: {} still needs {}, so {}.", house.role(Role::Base), a(link.to.digit), on)
        }
        Reason::Als(cells) => say!(
            "Strong link: that leaves the {} cells {} with just {} digits, {}. They need every one, so {}.",
            number(cells.len()),
            and(cells.iter()).role(Role::Base),
            number(cells.len()),
            and(board.digits_in(cells).without(link.from.digit)),
            on
        ),
    }
}

fn weak_sentence<S: CellSet>(board: &Board<S>, on: Node<S>, off: Node<S>) -> Text {
    let result = is_not(off).role(Role::Off);
    if on.digit != off.digit {
        let why = if on.cells == off.cells { "a cell holds one digit" } else { "the rules forbid both" };
        return say!("Weak link: {}, so {}.", why, result);
    }
    match board.houses_holding(on.cells | off.cells).next() {
        Some(house) => say!("Weak link: {} has only one {}, so {}.", house, on.digit, result),
        None => say!("Weak link: that {} sees {}, so {}.", on.digit, and(off.cells.iter()), result),
    }
}

/// "the 5 in r1c1", or "the 5 in r1c1 or r1c2".
fn the<S: CellSet>(node: Node<S>) -> Text {
    say!("the {} in {}", node.digit, or(node.cells.iter()))
}

/// Why a victim is false if a node is true.
fn ruled_out<S: CellSet>(board: &Board<S>, node: Node<S>, victim: Candidate) -> Text {
    match board.houses_holding(node.cells | S::only(victim.cell)).next() {
        _ if node.cells.contains(victim.cell) => say!("that cell has no room for {}", a(victim.digit)),
        Some(house) if node.digit == victim.digit => {
            say!("{} cannot be {} too, as they share {}", victim.cell, victim.digit, house)
        }
        _ => say!("{} cannot be {}", victim.cell, victim.digit),
    }
}

/// What the two ends of an open chain prove.
fn ending<S: CellSet>(board: &Board<S>, start: Node<S>, end: Node<S>, victims: &[Candidate]) -> Text {
    let (first, last) = (is(start).role(Role::Off), is(end).role(Role::On));
    let supposed = is_not(start).role(Role::Off);
    let same_digit = start.digit == end.digit && victims.iter().all(|victim| victim.digit == start.digit);
    if same_digit && end.cells.is_subset(start.cells) {
        return say!(
            "We supposed that {}, and that led to the opposite. So {} after all, and a cell that sees them all cannot be {}.",
            supposed,
            first,
            start.digit
        );
    }
    let ends = say!(
        "If {}, the chain shows that {}. That makes at least one end true: {}, or {}.",
        supposed,
        &last,
        &first,
        &last
    );
    if same_digit {
        return say!("{} A cell that sees both ends cannot be {}, whichever it is.", ends, start.digit);
    }
    let cases = victims.iter().map(|&victim| {
        let [by_start, by_end] = [start, end].map(|node| ruled_out(board, node, victim));
        say!("If {}, {}. If {}, {}.", &first, by_start, &last, by_end)
    });
    say!("{} {}", ends, Text::join(cases, " "))
}

/// What a loop proves: each weak link that removes something is named, with its victims.
fn loop_ending<S: CellSet>(board: &Board<S>, chain: &Chain<S>, victims: &[Candidate]) -> Text {
    let mut text = say!(
        "{} That is where we began, so the chain is a loop. In a loop, one end of every weak link is true.",
        weak_sentence(board, chain.end(), chain.start())
    );
    let mut untold = victims.to_vec();
    for (link, next) in chain.links.iter().zip(chain.links.iter().cycle().skip(1)) {
        let sees_both = |victim: &mut Candidate| {
            link.to.candidates().chain(next.from.candidates()).all(|end| board.rules.clash(end, *victim))
        };
        let caught: Vec<Candidate> = untold.extract_if(.., sees_both).collect();
        if !caught.is_empty() {
            let (on, off) = (the(link.to).role(Role::On), the(next.from).role(Role::Off));
            text.push(say!(" Either {} or {} is true, which takes {}.", on, off, removals(&caught)));
        }
    }
    if !untold.is_empty() {
        text.push(say!(
            " Each set of cells goes without one of its two linking digits, so it must hold all its others, which takes {}.",
            removals(&untold)
        ));
    }
    text
}

/// `opening` stands in for the general words on the first frame, where the pattern has words of its own.
pub fn chain<S: CellSet>(board: &Board<S>, chain: &Chain<S>, opening: Option<Text>, effects: &Effects) -> Explanation {
    let (start, end, is_loop) = (chain.start(), chain.end(), chain.is_loop(board));
    let is_named = opening.is_some();
    let opening = opening.unwrap_or_else(|| {
        let (off, on) = (is_not(start).role(Role::Off), is(end).role(Role::On));
        let joints = if chain.links.len() == 2 { "a weak link" } else { "weak links" };
        say!("{} strong links, joined by {}, show that if {}, then {}.", number(chain.links.len()), joints, off, on)
    });
    let shaded = chain.links.iter().filter(|link| is_named || matches!(link.reason, Reason::Als(_)));
    let whole = draw(Frame::new(opening).mark(Role::Base, shaded.flat_map(ground)), &chain.links);

    let mut frames = vec![whole.clone()];
    for (index, link) in chain.links.iter().enumerate() {
        let off = match index {
            0 => say!("Suppose {}.", is_not(start).role(Role::Off)),
            _ => weak_sentence(board, chain.links[index - 1].to, link.from),
        };
        let picture = Frame::new(say!("{} {}", off, strong_sentence(board, link))).mark(Role::Base, ground(link));
        frames.push(draw(picture, &chain.links[..=index]));
    }

    let reason = if chain.placement().is_some() {
        say!("We supposed that {}, and that led to the opposite, so it was wrong.", is_not(start).role(Role::Off))
    } else if is_loop {
        loop_ending(board, chain, &effects.remove)
    } else {
        ending(board, start, end, &effects.remove)
    };
    frames.push(conclude(&whole, reason, effects).link(line(end, start, false).filter(|_| is_loop)));

    let one_digit = chain.links.iter().all(|link| link.from.digit == start.digit && link.to.digit == start.digit);
    let nudge = if one_digit { look_at_digit(start.digit) } else { look_near(board, start.cells) };
    Explanation {
        eureka: Some(eureka::write(board.rules, chain, is_loop, effects)),
        ..Explanation::new(chain.premises(), nudge, frames)
    }
}

/// Ways out that start the same chain, and can be said in one breath: in one cell, or of one digit.
fn alike<'a, S: CellSet>(cases: &[Case], branches: &'a [Chain<S>]) -> Vec<(Vec<Case>, &'a [Strong<S>])> {
    let mut groups: Vec<(Vec<Case>, &[Strong<S>])> = Vec::new();
    for (&case, chain) in cases.iter().zip(branches) {
        let all = |others: &[Case], agree: fn(Candidate, Candidate) -> bool| {
            others.iter().all(|&other| matches!((case, other), (Case::Is(a), Case::Is(b)) if agree(a, b)))
        };
        let fits = |others: &[Case]| all(others, |a, b| a.cell == b.cell) || all(others, |a, b| a.digit == b.digit);
        match groups.iter_mut().find(|(others, links)| **links == chain.links[..] && fits(others)) {
            Some((others, _)) => others.push(case),
            None => groups.push((vec![case], &chain.links)),
        }
    }
    groups
}

/// The pattern, then the chain from each way out of it, and then what they all rule out.
pub fn cases<S: CellSet>(board: &Board<S>, pattern: &Guarded, branches: &[Chain<S>], effects: &Effects) -> Explanation {
    let Explanation { premises, nudge, mut frames, .. } = (pattern.tell)(board.position());
    let cells = frames[0].marks.iter().filter(|(target, _)| matches!(target, Target::Cell(_)));
    let stage = Frame { marks: cells.copied().collect(), ..Frame::default() };
    let stage = stage.mark(Role::Fin, pattern.cases.iter().map(|case| case.candidate()));
    let gone = removals(&effects.remove).role(Role::Remove);
    let mut whole = stage.clone();
    for (index, (group, links)) in alike(&pattern.cases, branches).into_iter().enumerate() {
        let own = || group.iter().map(|case| case.candidate());
        let start = Node { digit: group[0].candidate().digit, cells: S::from_cells(own().map(|it| it.cell)) };
        let is_on = matches!(group[0], Case::Is(_));
        let picture = |under: Frame, links: &[Strong<S>]| {
            let first = links.first().filter(|_| is_on).and_then(|first| line(start, first.from, false));
            draw(under, links).link(first)
        };
        let under = stage.clone().mark(if is_on { Role::Assumed } else { Role::Off }, own());
        let step = |place: usize| {
            let before = place.checked_sub(1).map(|before| links[before].to).or(is_on.then_some(start));
            let weak = before.map(|on| weak_sentence(board, on, links[place].from));
            let text = Text::join(weak.into_iter().chain([strong_sentence(board, &links[place])]), " ");
            picture(under.then(text).mark(Role::Base, ground(&links[place])), &links[..=place])
        };
        let supposed = match is_on {
            true => say!("{} is {}", or(start.cells.iter()), or(own().map(|it| it.digit).collect::<Digits>())),
            false => group[0].text(),
        };
        // A longer chain is summed up, and its links are folded under that.
        let summary = match links {
            [] => under.clone(),
            [_] => step(0),
            [.., last] => {
                let text = say!(
                    "A chain of {} strong links then shows that {}.",
                    number(links.len()),
                    is(last.to).role(Role::On)
                );
                picture(under.then(text), links)
            }
        };
        let opening = say!("Case {}: {}.", number(index + 1), supposed.role(Role::Assumed));
        let parts = [opening, summary.text.clone(), say!("That takes {}.", &gone)];
        let text = Text::join(parts.into_iter().filter(|part| !part.is_empty()), " ");
        frames.push(summary.then(text).mark(Role::Remove, effects.remove.iter().copied()));
        frames.extend((0..links.len()).filter(|_| links.len() > 1).map(|place| Frame { depth: 1, ..step(place) }));
        whole = picture(whole, links);
    }
    let reason = say!("{} leaves no other case, and each ends the same way.", pattern.name);
    frames.push(conclude(&whole, reason, effects));
    Explanation::new(premises.into_iter().chain(branches.iter().flat_map(Chain::premises)), nudge, frames)
}
