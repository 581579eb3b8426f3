//! Explains a chain, a link to a line.

use super::chain::{Chain, Node, Reason, Strong};
use super::{eureka, loops};
use crate::board::{Candidate, CellSet, Digits};
use crate::logic::board::Board;
use crate::logic::colours::Colour;
use crate::logic::effects::Effects;
use crate::logic::explanation::{
    Explanation, conclude, conclude_by_ends, conclude_saying, is_unusual_sight, joined, look_at_digit, sees_all,
    sentences, unusual_sights,
};
use crate::logic::guarded::{Case, Guarded};
use crate::step::phrases::{a, and, clash_reason, number, or, places, removals};
use crate::step::{Frame, Link, Phrase, Role, Target, Text, Tracing, say};

pub(super) fn is<S: CellSet>(node: Node<S>) -> Text {
    say!("{} is {}", or(node.cells.iter()), node.digit)
}

pub(super) fn is_not<S: CellSet>(node: Node<S>) -> Text {
    say!("{} {} not {}", and(node.cells.iter()), if node.cells.len() == 1 { "is" } else { "are" }, node.digit)
}

pub fn line<S: CellSet>(from: Node<S>, to: Node<S>, strong: bool) -> Option<Link> {
    Some(Link { from: from.candidates().last()?, to: to.candidates().next()?, strong })
}

fn lines<S: CellSet>(links: &[Strong<S>]) -> impl Iterator<Item = Link> {
    let weak = links.windows(2).filter_map(|pair| line(pair[0].to, pair[1].from, false));
    weak.chain(links.iter().filter_map(|link| line(link.from, link.to, true)))
}

/// Adds the links to a picture as they stand, with nothing supposed.
pub fn draw_known<S: CellSet>(picture: Frame, links: &[Strong<S>]) -> Frame {
    let nodes = links.iter().flat_map(|link| link.from.candidates().chain(link.to.candidates()));
    picture.mark(Role::Base, nodes).link(lines(links))
}

/// Adds the links as they are if the first starts false. Of a group only one is true, so its cells are lit instead.
pub fn draw_supposed<S: CellSet>(picture: Frame, links: &[Strong<S>]) -> Frame {
    links.iter().fold(picture.link(lines(links)), |picture, link| {
        let picture = picture.mark(Role::Off, link.from.candidates());
        match link.to.single() {
            Some(to) => picture.mark(Role::On, [to]),
            None => picture.mark(Role::On, link.to.cells.iter()).mark(Role::Base, link.to.candidates()),
        }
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

/// What follows once the link's start is false: "it is 5", "row 1's 5 is in r1c5".
fn outcome<S: CellSet>(board: &Board<S>, link: &Strong<S>) -> Text {
    let cells = or(link.to.cells.iter()).role(Role::On);
    match link.reason {
        Reason::Cell(_) => say!("it is {}", link.to.digit.role(Role::On)),
        Reason::House(house) => say!("{}'s {} is in {}", house, link.to.digit, cells),
        Reason::Als(set) => {
            let digits = board.digits_in(set).without(link.from.digit);
            say!("{} must hold {}. So {}", and(set.iter()).role(Role::Base), and(digits), is(link.to).role(Role::On))
        }
    }
}

fn supposing<S: CellSet>(board: &Board<S>, link: &Strong<S>) -> Text {
    say!("If {}, {}.", is_not(link.from).role(Role::Off), outcome(board, link))
}

/// The clue or extra rule by which one node rules another out, where no cell or house does.
pub fn unusual_clash<S: CellSet>(board: &Board<S>, on: Node<S>, off: Node<S>) -> Option<Text> {
    let mut pairs = on.candidates().flat_map(|one| off.candidates().map(move |other| (one, other)));
    let (one, other) = pairs.find(|&(one, other)| is_unusual_sight(board.rules, one, other))?;
    Some(clash_reason(board.rules, one, other))
}

/// What a chain's opening has said of all its links, so that their own lines need not.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Known {
    Nothing,
    /// Each cell has two marks, and they are so many that each gets only a few words.
    ManyPairs,
    /// Each house's two places.
    Places,
}

/// The most links whose places are listed first, and the most cells of two marks that are told in full.
const FEW_HOUSES: usize = 4;
const FEW_CELLS: usize = 7;

/// The line for a link whose start is ruled out by `on`.
fn following<S: CellSet>(board: &Board<S>, on: Node<S>, link: &Strong<S>, known: Known) -> Text {
    let (lost, result) = (and(link.from.cells.iter()).role(Role::Off), is(link.to).role(Role::On));
    let off = is_not(link.from).role(Role::Off);
    match unusual_clash(board, on, link.from) {
        Some(reason) => say!("Then {}, as {}. So {}.", off, reason, outcome(board, link)),
        None if known == Known::ManyPairs => say!("Then {}.", result),
        None if known == Known::Places => say!("That rules out {}, so {}.", lost, result),
        None if on.digit == link.from.digit && matches!(link.reason, Reason::Cell(_)) => {
            say!("{} sees that {}, so it must be {}.", lost, on.digit, link.to.digit.role(Role::On))
        }
        None if on.digit == link.from.digit => {
            let sees = if link.from.cells.len() == 1 { "sees" } else { "see" };
            say!("{} {} that {}, so {}.", lost, sees, on.digit, outcome(board, link))
        }
        None => say!("Then {}, so {}.", off, outcome(board, link)),
    }
}

/// "r1c1 or r5c5 is 5", "r1c1 is 3 or 5", "r1c1 is 3, or r5c5 is 5"
pub(super) fn either<S: CellSet>(one: Node<S>, other: Node<S>) -> Text {
    let text = match (one.digit == other.digit, one.cells == other.cells) {
        (true, _) => say!("{} is {}", or(one.cells.iter().chain((other.cells - one.cells).iter())), one.digit),
        (_, true) => say!("{} or {}", is(one), other.digit),
        _ => say!("{}, or {}", is(one), is(other)),
    };
    text.role(Role::Either)
}

pub(super) fn ends_of<S: CellSet>(one: Node<S>, other: Node<S>) -> Vec<Candidate> {
    one.candidates().chain(other.candidates().filter(|&end| one.candidates().all(|own| own != end))).collect()
}

/// Why the victims go, once it is said that one of two nodes is true.
pub(super) fn losses<S: CellSet>(board: &Board<S>, one: Node<S>, other: Node<S>, victims: &[Candidate]) -> Text {
    let (rules, ends) = (board.rules, ends_of(one, other));
    let mut rest = victims.to_vec();
    let seeing = Vec::from_iter(rest.extract_if(.., |victim| ends.iter().all(|end| end.digit == victim.digit)));
    let inside = Vec::from_iter(rest.extract_if(.., |victim| ends.iter().all(|end| end.cell == victim.cell)));
    let own =
        (!inside.is_empty()).then(|| say!("Remove {}.", say!("its {}", and(Digits::of(&inside))).role(Role::Remove)));
    let told = rest.iter().map(|&victim| {
        let (cell, gone) = (victim.cell.role(Role::Remove), say!("its {}", victim.digit).role(Role::Remove));
        let is_crossed = |[here, there]: &[Node<S>; 2]| here.cells.contains(victim.cell) && there.digit == victim.digit;
        let last = match [[one, other], [other, one]].into_iter().find(is_crossed) {
            Some([here, there]) => say!(
                "{} is {}, or else sees {} in {}: remove {}.",
                cell,
                here.digit,
                a(victim.digit),
                or(there.cells.iter()),
                gone
            ),
            None => say!("Either way {} cannot keep {}: remove it.", cell, gone),
        };
        Text::join(unusual_sights(rules, &ends, &[victim]).chain([last]), " ")
    });
    sentences(own.into_iter().chain([sees_all(rules, &ends, &seeing)]).chain(told))
}

/// The last frame of a chain that is no loop, over its picture with nothing supposed.
pub fn ending<S: CellSet>(board: &Board<S>, chain: &Chain<S>, known: &Frame, effects: &Effects) -> Frame {
    let (start, end) = (chain.start(), chain.end());
    if chain.placement().is_some() {
        return conclude(known, say!("That contradicts the start."), effects);
    }
    let ends = ends_of(start, end);
    if start.digit == end.digit && end.cells.is_subset(start.cells) {
        let reason = say!("That contradicts the start, so {}.", either(start, end));
        return conclude_by_ends(board.rules, known, reason, &ends, effects);
    }
    let text = Text::paused([&say!("So {}.", either(start, end)), &losses(board, start, end, &effects.remove)]);
    joined(conclude_saying(&known.clone().mark(Role::Either, ends.clone()), text, effects), &ends, &effects.remove)
}

/// Gives cells of two marks, and those marks, a role.
fn shade<S: CellSet>(picture: Frame, role: Role, links: &[Strong<S>]) -> Frame {
    let marks = links.iter().flat_map(|link| link.from.candidates().chain(link.to.candidates()));
    picture.mark(role, links.iter().flat_map(ground)).mark(role, marks)
}

/// A frame for each link, the first of which is told by the `opening`.
fn walk<S: CellSet>(board: &Board<S>, links: &[Strong<S>], opening: Text, said: Known) -> Vec<Frame> {
    let frames = links.iter().enumerate().map(|(index, link)| {
        let text = match index {
            0 => opening.clone(),
            // One link in full shows how the rest go.
            1 if said == Known::ManyPairs => following(board, links[0].to, link, Known::Nothing),
            _ => following(board, links[index - 1].to, link, said),
        };
        let frame = Frame { runs_on: index > 0, ..Frame::new(text) };
        draw_supposed(frame.mark(Role::Base, ground(link)), &links[..=index])
    });
    frames.collect()
}

/// From its middle cell, a chain of pairs is an XY-Wing with longer arms, and neither case has far to go.
/// The `last` frame takes the colours of the cases, and its letters in their order.
fn from_the_middle<S: CellSet>(
    board: &Board<S>,
    links: &[Strong<S>],
    known: &Frame,
    said: Known,
    last: &mut Frame,
) -> Vec<Frame> {
    let middle = links.len() / 2;
    let mut arms = [Vec::from_iter(links[..=middle].iter().rev().map(|it| it.reversed())), links[middle..].to_vec()];
    arms.sort_by_key(|arm| arm[0].to.digit);
    let digits = Digits::from_iter(arms.iter().map(|arm| arm[0].to.digit));
    let mut frames = vec![known.then(say!("{} is {}.", or(links[middle].to.cells.iter()), or(digits)))];
    let mut shades = shade(Frame::default(), Role::Pivot, &links[middle..=middle]);
    for (colour, arm) in (0..).map(Colour).zip(&arms) {
        frames.extend(walk(board, arm, say!("{}: {}.", colour.case(), is(arm[0].to).role(Role::On)), said));
        shades = shade(shades, colour.role(), &arm[1..]);
    }
    last.marks.retain(|&(_, role)| role != Role::Base);
    last.marks.splice(..0, shades.marks);
    if links.len() <= FEW_CELLS {
        last.in_characters = Tracing::Shades;
    }
    last.links.sort_by_key(|link| arms.iter().flatten().position(|it| it.to.cells.contains(link.from.cell)));
    frames
}

pub fn chain<S: CellSet>(board: &Board<S>, chain: &Chain<S>, effects: &Effects) -> Explanation {
    let (start, links) = (chain.start(), &chain.links);
    let only_pairs = links.iter().all(|link| matches!(link.reason, Reason::Cell(_)));
    let one_digit = links.iter().all(|link| link.from.digit == start.digit && link.to.digit == start.digit);
    let choice = |link: &Strong<S>| match (link.reason, link.from.single(), link.to.single()) {
        (Reason::House(house), Some(from), Some(to)) if one_digit && links.len() <= FEW_HOUSES => {
            Some(say!("{}.", places(house, start.digit, [from.cell, to.cell], Role::Base)))
        }
        _ => None,
    };
    let lit = "cell of the chain".role(Role::Base);
    let (said, opening) = match links.iter().map(choice).collect::<Option<Vec<_>>>() {
        Some(choices) => (Known::Places, Text::join(choices, " ")),
        None if only_pairs => {
            let known = if links.len() <= FEW_CELLS { Known::Nothing } else { Known::ManyPairs };
            (known, say!("Each {} has two marks, and sees the next.", lit))
        }
        None if one_digit => (Known::Nothing, say!("Follow the {}s.", start.digit)),
        None => (Known::Nothing, say!("Start at {}.", and(start.cells.iter()))),
    };
    let shaded = links.iter().filter(|link| only_pairs || matches!(link.reason, Reason::Als(_)));
    let known = draw_known(Frame::new(opening).mark(Role::Base, shaded.flat_map(ground)), links);

    let is_loop = chain.is_loop(board) && chain.placement().is_none();
    let mut frames = vec![Frame { is_preface: only_pairs, ..known.clone() }];
    let has_cases = only_pairs && !is_loop && start != chain.end() && links.len() > 2;
    let middle = links[links.len() / 2];
    let mut last = match is_loop {
        true => loops::ending(board, chain, &known, effects),
        // The ends are named in the order of the cases, which is that of the middle cell's digits.
        false if has_cases && middle.from.digit > middle.to.digit => {
            let links = links.iter().rev().map(|link| link.reversed()).collect();
            ending(board, &Chain { links }, &known, effects)
        }
        false => ending(board, chain, &known, effects),
    };
    // Larger boards have letters for digits.
    if only_pairs && board.rules.size() <= 9 && links.len() <= 26 {
        last.in_characters = Tracing::Letters;
    }
    if has_cases {
        frames.extend(from_the_middle(board, links, &known, said, &mut last));
    } else {
        let opening = match said {
            Known::Places => say!("If {}, {}.", is_not(start).role(Role::Off), is(links[0].to).role(Role::On)),
            _ => supposing(board, &links[0]),
        };
        let walk = walk(board, links, opening, said);
        match is_loop && loops::is_of_pairs(board, chain) {
            true => frames = loops::fillings(chain, &known, walk),
            false => frames.extend(walk),
        }
    }
    frames.push(last);

    let nudge = if one_digit { look_at_digit(start.digit) } else { look_from(start, only_pairs) };
    explanation(board, chain, nudge, frames, effects)
}

fn look_from<S: CellSet>(start: Node<S>, only_pairs: bool) -> Frame {
    let cells = and(start.cells.iter()).role(Role::Focus);
    let text = match only_pairs {
        true => say!("Start at {}, and follow the cells that have two digits.", cells),
        false => say!("Start at {}. What follows if there is no {} there?", cells, start.digit),
    };
    Frame::new(text).mark(Role::Focus, start.cells.iter())
}

pub fn explanation<S: CellSet>(
    board: &Board<S>,
    chain: &Chain<S>,
    nudge: Frame,
    frames: Vec<Frame>,
    effects: &Effects,
) -> Explanation {
    Explanation {
        eureka: Some(eureka::write(board.rules, chain, chain.is_loop(board), effects)),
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
            draw_supposed(under, links).link(first)
        };
        let under = stage.clone().mark(if is_on { Role::Assumed } else { Role::Off }, own());
        let step = |place: usize| {
            let before = place.checked_sub(1).map(|before| links[before].to).or(is_on.then_some(start));
            let link = &links[place];
            let text = before
                .map_or_else(|| say!("So {}.", outcome(board, link)), |on| following(board, on, link, Known::Nothing));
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
                let text = say!("After {} links, {}.", number(links.len()), is(last.to).role(Role::On));
                picture(under.then(text), links)
            }
        };
        let opening = say!("Case {}: {}.", number(index + 1), supposed.role(Role::Assumed));
        let parts = [opening, summary.text.clone(), say!("That takes {}.", &gone)];
        let text = Text::join(parts.into_iter().filter(|part| !part.is_empty()), " ");
        frames.push(summary.then(text).mark(Role::Remove, effects.remove.iter().copied()));
        frames.extend((0..links.len()).filter(|_| links.len() > 1).map(|place| Frame { depth: 1, ..step(place) }));
        whole = draw_known(whole, links).mark(Role::Fin, own());
    }
    let reason = say!("{} leaves no other case.", pattern.name);
    frames.push(conclude(&whole, reason, effects));
    Explanation::new(premises.into_iter().chain(branches.iter().flat_map(Chain::premises)), nudge, frames)
}
