//! Explains a colouring: why one of its colours is true, and what that rules out.

use super::Colour;
use super::cluster::Cluster;
use crate::board::{Candidate, CellSet, Digit};
use crate::logic::board::Board;
use crate::logic::effects::Effects;
use crate::logic::explanation::{
    Explanation, conclude_saying, is_unusual_sight, look_at_digit, sees_so_loses, unusual_sights,
};
use crate::step::phrases::{a, and, clash_reason, removals};
use crate::step::{Frame, Link, Phrase, Premise, Role, Text, Tracing, say};

const BLUE: Colour = Colour(0);
const ORANGE: Colour = Colour(1);

/// So many links are named in the argument itself. More are summed up, and folded under it.
const FEW: usize = 3;

/// One colour of a cluster, and the colour that it is shown in.
type Side<'a> = (&'a Cluster, usize, Colour);

/// Adds the first `count` members to a picture. A second cluster takes the colours from `first_colour` on.
fn draw(picture: Frame, cluster: &Cluster, count: usize, first_colour: usize) -> Frame {
    let one_digit = cluster.only_digit().is_some();
    cluster.members[..count].iter().fold(picture, |picture, member| {
        let (to, role) = (member.candidate, Colour(first_colour + member.colour).role());
        let link = |(from, _): &(usize, _)| Link { from: cluster.members[*from].candidate, to, strong: true };
        // The cell keeps its colour when the mark is struck out.
        picture.mark(role, one_digit.then_some(to.cell)).mark(role, [to]).link(member.from.as_ref().map(link))
    })
}

/// One frame for each link, as the colours spread.
fn walk(under: &Frame, cluster: &Cluster, first_colour: usize) -> Vec<Frame> {
    let links = cluster.members.iter().enumerate().filter_map(|(index, new)| Some((index, new, new.from.as_ref()?)));
    let frames = links.map(|(index, new, (from, premise))| {
        let ends = [&cluster.members[*from], new].map(|it| (it.candidate, Colour(first_colour + it.colour).role()));
        let picture = match *premise {
            Premise::House(house, digit) => {
                let [from, to] = ends.map(|(end, role)| end.cell.role(role));
                under.then(say!("{}'s {} is in {} or {}.", house, digit, from, to)).mark(Role::Focus, [house])
            }
            _ => {
                let [from, to] = ends.map(|(end, role)| end.digit.role(role));
                under.then(say!("{} is {} or {}.", new.candidate.cell, from, to))
            }
        };
        Frame { depth: 1, ..draw(picture, cluster, index + 1, first_colour) }
    });
    frames.collect()
}

fn only_two(digit: Digit) -> Text {
    say!("Each double line joins the only two {}s of a row, column or box", digit)
}

/// The nudge, and the whole colouring with its links.
fn colouring<S: CellSet>(board: &Board<S>, cluster: &Cluster) -> (Explanation, Frame) {
    let links = walk(&Frame::default(), cluster, 0);
    let is_short = cluster.only_digit().is_none() && cluster.link_count() <= FEW;
    let opening = match cluster.only_digit() {
        Some(digit) => Text::paused([
            &say!("{}.", only_two(digit)),
            &say!("So along the lines, the cells alternate: {}, not {}, {}, not {}.", digit, digit, digit, digit),
            &say!("Either the {} are all {}, or the {} are.", BLUE.plural(), digit, ORANGE.plural()),
        ]),
        None => {
            let ground = match is_short {
                true => say!("{} These choices link up.", Text::join(links.iter().map(|link| &link.text), " ")),
                false => say!(
                    "Each double line joins a cell's only two marks, or a digit's only two places in a house. Colours alternate."
                ),
            };
            Text::paused([&ground, &say!("So either {} are true, or {} are.", BLUE.all(), ORANGE.all())])
        }
    };
    let whole = draw(Frame::new(opening), cluster, cluster.members.len(), 0);
    let whole = Frame { in_characters: if is_short { Tracing::Lines } else { Tracing::Told }, ..whole };
    let nudge = cluster.only_digit().map(look_at_digit).unwrap_or_else(|| {
        let home = board.rules.box_of(cluster.members[0].candidate.cell);
        let text = say!("Start in {}, and colour the two-way choices, from digit to digit.", home.role(Role::Focus));
        Frame::new(text).mark(Role::Focus, [home])
    });
    let frames = [whole.clone()].into_iter().chain(links.into_iter().filter(|_| !is_short)).collect();
    (Explanation::new(cluster.premises(), nudge, frames), whole)
}

/// The victims, by the two marks that rule them out, one of each colour.
fn witnesses<S: CellSet>(
    board: &Board<S>,
    victims: &[Candidate],
    sides: [Side; 2],
) -> Vec<([Candidate; 2], Vec<Candidate>)> {
    let mut groups: Vec<(_, Vec<_>)> = Vec::new();
    for &victim in victims {
        let [Some(first), Some(second)] = sides.map(|(cluster, colour, _)| {
            let clashing = cluster.of_colour(colour).filter(|&other| board.rules.clash(victim, other));
            clashing.min_by_key(|&other| is_unusual_sight(board.rules, victim, other))
        }) else {
            continue;
        };
        match groups.iter_mut().find(|(ends, _)| *ends == [first, second]) {
            Some((_, others)) => others.push(victim),
            None => groups.push(([first, second], vec![victim])),
        }
    }
    groups
}

/// The last frame, where one of two colours is true and each rules the victims out.
fn caught<S: CellSet>(board: &Board<S>, picture: &Frame, sides: [Side; 2], effects: &Effects) -> Frame {
    let ([(cluster, _, one), (_, _, other)], victims) = (sides, &effects.remove);
    let groups = witnesses(board, victims, sides);
    let last = match (cluster.only_digit(), &groups[..]) {
        (Some(_), [([first, second], _)]) => sees_so_loses(victims, and([one.of(first.cell), other.of(second.cell)])),
        (Some(_), _) => sees_so_loses(victims, and([one.one(), other.one()])),
        (None, [_] | [_, _]) => {
            let told = groups.iter().map(|([first, second], victims)| {
                let [first, second] = [(one, first), (other, second)].map(|(colour, end)| {
                    say!("{} makes {} {}", colour.name(), end.cell, a(end.digit)).role(colour.role())
                });
                say!("{}. {}. Either way, remove {}.", first, second, removals(victims).role(Role::Remove))
            });
            Text::join(told, " ")
        }
        (None, _) => {
            let gone = removals(victims).role(Role::Remove);
            say!("Remove the marks that clash with both {} and {}: {}.", one.one(), other.one(), gone)
        }
    };
    let sights = groups.iter().flat_map(|(ends, victims)| unusual_sights(board.rules, ends, victims));
    // More than a few lines would be a tangle.
    let joins = groups
        .iter()
        .flat_map(|(ends, own)| own.iter().flat_map(|&to| ends.map(|from| Link { from, to, strong: false })));
    let joins = joins.filter(|_| victims.len() <= 2);
    conclude_saying(picture, Text::join(sights.chain([last]), " "), effects).link(joins)
}

pub fn trap<S: CellSet>(board: &Board<S>, cluster: &Cluster, effects: &Effects) -> Explanation {
    let (mut telling, whole) = colouring(board, cluster);
    telling.frames.push(caught(board, &whole, [(cluster, 0, BLUE), (cluster, 1, ORANGE)], effects));
    telling
}

/// The two that clash have the first colour.
pub fn wrap<S: CellSet>(
    board: &Board<S>,
    cluster: &Cluster,
    [from, to]: [Candidate; 2],
    effects: &Effects,
) -> Explanation {
    let (mut telling, whole) = colouring(board, cluster);
    let shared = board.rules.clash_house(from, to).filter(|_| from.cell != to.cell);
    let cells = and([from.cell, to.cell]).role(BLUE.role());
    let fault = match shared {
        Some(house) => say!("give {} two {}s: {}", house.role(Role::Focus), from.digit, cells),
        None if from.cell == to.cell => say!("make {} both {} and {}", from.cell, from.digit, to.digit),
        None => say!("put {} in both {}, yet {}", from.digit, cells, clash_reason(board.rules, from, to)),
    };
    let clash = whole.then(say!("{} would {}.", BLUE.name(), fault)).mark(Role::Focus, shared);
    let clash = clash.link([Link { from, to, strong: false }]);
    let last = conclude_saying(
        &clash,
        say!("Remove {}: {}.", say!("the {}s", BLUE.name()), removals(&effects.remove).role(Role::Remove)),
        effects,
    );
    let last = last.key(Role::Remove, "blue, so false");
    telling.frames.extend([clash.mark(Role::Conflict, [from, to]), last]);
    telling
}

/// Each side is a cluster, and its colour that clashes with the other's.
pub fn multi<S: CellSet>(board: &Board<S>, sides: [(&Cluster, usize); 2], effects: &Effects) -> Explanation {
    let [(first, first_colour), (second, second_colour)] = sides;
    let digit = first.members[0].candidate.digit;
    let [choice, other_choice] = [(first, 0), (second, 2)].map(|(cluster, colour)| {
        let (one, other) = (Colour(colour), Colour(colour + 1));
        match cluster.link_count() {
            1 => say!("Either the {} is {}, or the {}.", one.name(), digit, other.name()),
            _ => say!("Either {} are {}, or {}.", one.all(), digit, other.all()),
        }
    });
    let opening = say!("{}. {} {}", only_two(digit), choice, other_choice);
    let one = draw(Frame::new(opening), first, first.members.len(), 0);
    let whole = Frame { in_characters: Tracing::Told, ..draw(one.clone(), second, second.members.len(), 2) };
    let mut frames = vec![whole.clone()];
    if first.link_count() + second.link_count() > 2 * FEW {
        frames.extend(walk(&Frame::default(), first, 0).into_iter().chain(walk(&one, second, 2)));
    }

    let kept =
        [(first, 1 - first_colour, Colour(1 - first_colour)), (second, 1 - second_colour, Colour(3 - second_colour))];
    let mut pairs =
        first.of_colour(first_colour).flat_map(|from| second.of_colour(second_colour).map(move |to| (from, to)));
    frames.extend(pairs.find(|&(from, to)| board.rules.clash(from, to)).map(|(from, to)| {
        let text = say!(
            "{} sees {}, so one of these colours is false. So {} or {} is {}.",
            Colour(first_colour).of(from.cell),
            Colour(2 + second_colour).of(to.cell),
            kept[0].2.name(),
            kept[1].2.name(),
            digit
        );
        whole.then(text).link([Link { from, to, strong: false }])
    }));
    frames.push(caught(board, &frames[frames.len() - 1], kept, effects));
    Explanation::new(first.premises().chain(second.premises()), look_at_digit(digit), frames)
}
