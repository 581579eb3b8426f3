//! Explains a chain, link by link.

use super::chain::{Chain, Node, Reason, Strong};
use super::eureka;
use crate::board::CellSet;
use crate::logic::board::Board;
use crate::logic::effects::Effects;
use crate::logic::explanation::{Explanation, conclude, look_at_digit, look_near};
use crate::step::phrases::{a, and, number, or};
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
        Reason::Cell(_) => say!("That cell has only one other candidate, so {}.", on),
        Reason::House(house) => say!("{} still needs {}, so {}.", house.role(Role::Base), a(link.to.digit), on),
        Reason::Als(cells) => say!(
            "That leaves the {} cells {} with just {} digits, {}. They need every one, so {}.",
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
        return say!("Then {}.", result);
    }
    match board.houses_holding(on.cells | off.cells).next().map(|house| board.rules.kind(house)) {
        Some(kind) => say!("Then, {} the same {}, {}.", kind.preposition(), kind.noun(), result),
        None => say!("Then, seen from there, {}.", result),
    }
}

/// `opening` stands in for the general words on the first frame, where the pattern has words of its own.
pub fn chain<S: CellSet>(board: &Board<S>, chain: &Chain<S>, opening: Option<Text>, effects: &Effects) -> Explanation {
    let (start, end, is_loop) = (chain.start(), chain.end(), chain.is_loop(board));
    let is_named = opening.is_some();
    let opening = opening.unwrap_or_else(|| {
        let (off, on) = (is_not(start).role(Role::Off), is(end).role(Role::On));
        let each = "Each link is an either-or, and each one's result sets off the next.";
        say!("{} links show that if {}, then {}. {}", number(chain.links.len()), off, on, each)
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

    let (first, last) = (is(start).role(Role::Off), is(end).role(Role::On));
    let same_digit = start.digit == end.digit && effects.remove.iter().all(|victim| victim.digit == start.digit);
    let reason = if chain.placement().is_some() {
        say!("Supposing that {} has led to the opposite, so the supposition is wrong.", is_not(start).role(Role::Off))
    } else if is_loop {
        let has_sets = chain.links.iter().any(|link| matches!(link.reason, Reason::Als(_)));
        let sets = if has_sets {
            " Each set of cells gives up just one of its two linking digits, and keeps the rest."
        } else {
            ""
        };
        say!(
            "That closes a loop, because it means that {}, as at the start. All round a loop, either every {} is true or every {}. Whatever clashes with one of each is false.{}",
            is_not(start).role(Role::Off),
            "on candidate".role(Role::On),
            "off one".role(Role::Off),
            sets
        )
    } else if same_digit && end.cells.is_subset(start.cells) {
        say!(
            "That goes against the supposition, so {} after all, and a cell that sees them all cannot be {}.",
            first,
            start.digit
        )
    } else if same_digit {
        say!("Either {}, or else {}. Both ways, a cell that sees both ends cannot be {}.", first, last, start.digit)
    } else {
        let victims = and(effects.remove.iter().map(|victim| say!("{} in {}", a(victim.digit), victim.cell)));
        say!("Either {}, or else {}. Both ways, {} would clash with it.", first, last, victims)
    };
    frames.push(conclude(&whole, reason, effects).link(line(end, start, false).filter(|_| is_loop)));

    let one_digit = chain.links.iter().all(|link| link.from.digit == start.digit && link.to.digit == start.digit);
    let nudge = if one_digit { look_at_digit(start.digit) } else { look_near(board, start.cells) };
    Explanation {
        eureka: Some(eureka::write(board.rules, chain, is_loop, effects)),
        ..Explanation::new(chain.premises(), nudge, frames)
    }
}
