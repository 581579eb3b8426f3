//! Explains a colouring, link by link.

use super::cluster::Cluster;
use crate::board::{Candidate, CellSet};
use crate::logic::board::Board;
use crate::logic::effects::Effects;
use crate::logic::explanation::{Explanation, conclude, look_at_digit, look_at_house};
use crate::step::phrases::{and, within};
use crate::step::{Frame, Link, Phrase, Premise, Role, Text, say};

/// Colours are named by letter, so that the words hold in every theme.
const COLOURS: [(Role, &str); 4] = [
    (Role::ColourA, "colour A"),
    (Role::ColourB, "colour B"),
    (Role::ColourC, "colour C"),
    (Role::ColourD, "colour D"),
];

fn name(colour: usize) -> Text {
    COLOURS[colour].1.role(COLOURS[colour].0)
}

/// A member by its cell, with its digit too where the cluster has several.
fn member(cluster: &Cluster, candidate: Candidate, colour: usize) -> Text {
    match cluster.only_digit() {
        Some(_) => candidate.cell.role(COLOURS[colour].0),
        None => say!("the {} in {}", candidate.digit, candidate.cell).role(COLOURS[colour].0),
    }
}

/// Adds the first `count` members to a picture. A second cluster takes the colours from `first_colour` on.
fn draw(picture: Frame, cluster: &Cluster, count: usize, first_colour: usize) -> Frame {
    cluster.members[..count].iter().fold(picture, |picture, member| {
        let link = |(from, _): &(usize, _)| Link {
            from: cluster.members[*from].candidate,
            to: member.candidate,
            strong: true,
        };
        picture.mark(COLOURS[first_colour + member.colour].0, [member.candidate]).link(member.from.as_ref().map(link))
    })
}

/// One frame for each link, as the colours spread.
fn walk<S: CellSet>(board: &Board<S>, under: &Frame, cluster: &Cluster, first_colour: usize) -> Vec<Frame> {
    let links = cluster.members.iter().enumerate().filter_map(|(index, new)| Some((index, new, new.from.as_ref()?)));
    let frames = links.map(|(index, new, (from, premise))| {
        let old = &cluster.members[*from];
        let [old_colour, new_colour] = [old, new].map(|member| first_colour + member.colour);
        let [old_role, new_role] = [old_colour, new_colour].map(|colour| COLOURS[colour].0);
        let (from, to) = (old.candidate, new.candidate);
        let (either_or, place) = match *premise {
            Premise::House(house, digit) => {
                let house_is = within(board.rules, house).role(Role::Focus);
                let cells = say!("{} or {}", from.cell.role(old_role), to.cell.role(new_role));
                (say!("{}, {} is in {}", house_is, digit, cells), Frame::default().mark(Role::Focus, [house]))
            }
            _ => {
                let digits = say!("{} or {}", from.digit.role(old_role), to.digit.role(new_role));
                (say!("{} is {}", to.cell, digits), Frame::default().mark(Role::Focus, [to.cell]))
            }
        };
        let text = match index {
            1 => say!("{}: give them {} and {}.", either_or, name(old_colour), name(new_colour)),
            _ => say!("{}, so {} takes {}.", either_or, member(cluster, to, new_colour), name(new_colour)),
        };
        let mut picture = under.then(text);
        picture.marks.extend(place.marks);
        draw(picture, cluster, index + 1, first_colour)
    });
    frames.collect()
}

/// The nudge, the whole colouring, and the walk through it.
fn colouring<S: CellSet>(board: &Board<S>, cluster: &Cluster) -> (Explanation, Frame) {
    let (nudge, subject) = match cluster.only_digit() {
        Some(digit) => (
            look_at_digit(digit),
            say!("A house with just two places for {} is a strong link: exactly one of them is {}.", digit, digit),
        ),
        None => (
            look_at_house(board.rules.box_of(cluster.members[0].candidate.cell)),
            say!(
                "A cell's only two candidates, or a digit's only two places in a house, are a strong link: exactly one is true."
            ),
        ),
    };
    let opening = say!(
        "{} Colour the ends of such links in turn: either all of {} is true, or all of {}.",
        subject,
        name(0),
        name(1)
    );
    let whole = draw(Frame::new(opening), cluster, cluster.members.len(), 0);
    let mut frames = vec![whole.clone()];
    frames.extend(walk(board, &Frame::default(), cluster, 0));
    (Explanation::new(cluster.premises(), nudge, frames), whole)
}

/// Why a victim is false under each of two colours, with the weak links that show it.
fn caught<S: CellSet>(board: &Board<S>, effects: &Effects, sides: [(&Cluster, usize, usize); 2]) -> (Text, Vec<Link>) {
    let witnesses = |victim: Candidate| {
        sides.into_iter().filter_map(move |(cluster, colour, shown_as)| {
            let witness = cluster.of_colour(colour).find(|&other| board.rules.clash(victim, other))?;
            Some((member(cluster, witness, shown_as), Link { from: witness, to: victim, strong: false }))
        })
    };
    let sentences = effects.remove.iter().map(|&victim| {
        let subject = say!("the {} in {}", victim.digit, victim.cell).role(Role::Remove);
        say!("{} clashes with both {}.", subject, and(witnesses(victim).map(|(words, _)| words)))
    });
    let links = effects.remove.iter().flat_map(|&victim| witnesses(victim)).map(|(_, link)| link);
    (Text::join(sentences, " "), links.collect())
}

pub fn trap<S: CellSet>(board: &Board<S>, cluster: &Cluster, effects: &Effects) -> Explanation {
    let (mut telling, whole) = colouring(board, cluster);
    let (reason, links) = caught(board, effects, [(cluster, 0, 0), (cluster, 1, 1)]);
    let reason = say!("{} One of the two colours is true, whichever it may be.", reason);
    telling.frames.push(conclude(&whole, reason, effects).link(links));
    telling
}

/// The two that clash have the first colour.
pub fn wrap<S: CellSet>(
    board: &Board<S>,
    cluster: &Cluster,
    [first, second]: [Candidate; 2],
    effects: &Effects,
) -> Explanation {
    let (mut telling, whole) = colouring(board, cluster);
    let shared = board.rules.shared_houses(first.cell, second.cell).next().filter(|_| first.cell != second.cell);
    let relation = match shared {
        Some(house) => say!("share {}", house.role(Role::Focus)),
        None if first.cell == second.cell => say!("share a cell"),
        None => say!("see each other"),
    };
    let both = and([first, second].map(|candidate| member(cluster, candidate, 0)));
    let clash =
        whole.then(say!("But {} both have {}, and they {}: they cannot both be true.", both, name(0), relation));
    let weak = Link { from: first, to: second, strong: false };
    telling.frames.push(clash.mark(Role::Focus, shared).mark(Role::Conflict, [first, second]).link([weak]));
    telling.frames.push(conclude(
        &whole,
        say!("A colour is all true or all false, and {} cannot be true.", name(0)),
        effects,
    ));
    telling
}

/// Each side is a cluster, and its colour that clashes with the other's.
pub fn multi<S: CellSet>(board: &Board<S>, sides: [(&Cluster, usize); 2], effects: &Effects) -> Explanation {
    let [(first, first_colour), (second, second_colour)] = sides;
    let digit = first.members[0].candidate.digit;
    let opening = say!(
        "The strong links on {} make two separate groups. In one, all of {} is true or all of {}; in the other, all of {} or all of {}.",
        digit,
        name(0),
        name(1),
        name(2),
        name(3)
    );
    let one = draw(Frame::new(opening), first, first.members.len(), 0);
    let whole = draw(one.clone(), second, second.members.len(), 2);
    let mut frames = vec![whole.clone()];
    frames.extend(walk(board, &Frame::default(), first, 0));
    frames.extend(walk(board, &one, second, 2));

    let [kept, other_kept] = [1 - first_colour, 1 - second_colour];
    let mut pairs =
        first.of_colour(first_colour).flat_map(|from| second.of_colour(second_colour).map(move |to| (from, to)));
    frames.extend(pairs.find(|&(from, to)| board.rules.clash(from, to)).map(|(from, to)| {
        let text = say!(
            "{} sees {}, a weak link, so {} and {} cannot both be true. At least one of {} and {} must be.",
            member(first, from, first_colour),
            member(second, to, 2 + second_colour),
            name(first_colour),
            name(2 + second_colour),
            name(kept),
            name(2 + other_kept)
        );
        whole.then(text).link([Link { from, to, strong: false }])
    }));
    let (reason, links) = caught(board, effects, [(first, kept, kept), (second, other_kept, 2 + other_kept)]);
    frames.push(conclude(&whole, reason, effects).link(links));
    Explanation::new(first.premises().chain(second.premises()), look_at_digit(digit), frames)
}
