//! The single-digit patterns of two strong links: skyscraper, kite, turbot fish and empty rectangle.

use super::chain::{Chain, Reason, Strong};
use super::graph::house_links;
use super::tell;
use crate::board::{CellSet, House};
use crate::logic::board::Board;
use crate::logic::effects::Effects;
use crate::logic::explanation::{Explanation, handing_on, look_at_digit};
use crate::logic::sink::{Flow, Sink};
use crate::logic::templates::promising_digits;
use crate::step::phrases::places;
use crate::step::{Frame, Role, Technique, Tracing, say};

pub fn find<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    let rules = board.rules;
    let (mut links, mut ends) = (Vec::new(), Vec::new());
    let digits = promising_digits(board) & board.news(sink.technique).digits;
    for digit in digits.iter().filter(|&digit| board.cells_with(digit).len() > 4) {
        links.clear();
        for house in rules.houses() {
            let groups = sink.technique == Technique::EmptyRectangle && !rules.kind(house).is_line();
            house_links(board, house, digit, groups, &mut links);
        }
        // Each link both ways round, with the cells that its two ends rule out.
        ends.clear();
        for &link in &links {
            let [from, to] = [link.from, link.to].map(|node| board.victims(digit, node.cells));
            ends.extend([(link, from, to), (link.reversed(), to, from)]);
        }
        for (index, &(first, first_victims, excluded)) in ends.iter().enumerate() {
            for &(second, _, second_victims) in &ends[(index | 1) + 1..] {
                let is_chain = second.from.cells.is_subset(excluded) && first_victims.meets(second_victims);
                if is_chain && name(board, [first, second]) == Some(sink.technique) {
                    let chain = Chain { links: vec![first, second] };
                    sink.offer(0, chain.effects(board), |effects| explain(board, &chain, effects))?;
                }
            }
        }
    }
    Ok(())
}

fn house_of<S>(link: Strong<S>) -> House {
    match link.reason {
        Reason::House(house) => house,
        _ => unreachable!("only the links of houses are gathered"),
    }
}

fn name<S: CellSet>(board: &Board<S>, [first, second]: [Strong<S>; 2]) -> Option<Technique> {
    let overlap = (first.from.cells | first.to.cells).meets(second.from.cells | second.to.cells);
    let kind = |link| board.rules.kind(house_of(link));
    let in_line = |cells: S| board.houses_holding(cells).any(|house| board.rules.kind(house).is_line());
    let joined_in_line = in_line(first.to.cells | second.from.cells);
    if let Some((grouped, plain)) = [(first, second), (second, first)].into_iter().find(|(link, _)| link.is_grouped()) {
        let is_cross = in_line(grouped.from.cells) && in_line(grouped.to.cells);
        return (is_cross && kind(plain).is_line() && !overlap).then_some(Technique::EmptyRectangle);
    }
    if overlap || !kind(first).is_line() || !kind(second).is_line() {
        Some(Technique::TurbotFish)
    } else if kind(first) != kind(second) {
        Some(Technique::TwoStringKite)
    } else if !joined_in_line {
        Some(Technique::TurbotFish)
    } else if in_line(first.from.cells | second.to.cells) {
        Some(Technique::XWing)
    } else {
        Some(Technique::Skyscraper)
    }
}

/// Each house's places, the two of them that clash, and what that leaves.
fn explain<S: CellSet>(board: &Board<S>, chain: &Chain<S>, effects: &Effects) -> Explanation {
    let links = [chain.links[0], chain.links[1]];
    // An empty rectangle is told from its line, towards its box.
    let [first, mut second] = if links[0].is_grouped() { [links[1].reversed(), links[0].reversed()] } else { links };
    // Where its two arms cross, the cell is ruled out with the first.
    let unseen = second.to.cells - board.masks.seen_by_all(first.to.cells);
    if second.is_grouped() && !unseen.is_empty() {
        (second.from.cells, second.to.cells) = (second.from.cells | (second.to.cells - unseen), unseen);
    }
    let digit = first.from.digit;
    let places_of =
        |link: Strong<S>| places(house_of(link), digit, (link.from.cells | link.to.cells).iter(), Role::Base);
    let stage = Frame::default().mark(Role::Base, links.map(house_of));
    let mut known =
        tell::draw_known(stage.then(say!("{}. {}.", places_of(first), places_of(second))), &[first, second]);
    // A line between two of a box's several places would say that it has just those two.
    if second.is_grouped() {
        known.links.clear();
    }
    // A shared line is seen at once, and a shared box is not.
    let reason = match board.houses_holding(first.to.cells | second.from.cells).next() {
        Some(house) => (!board.rules.kind(house).is_line()).then(|| say!("they share {}", house)),
        None => tell::unusual_clash(board, first.to, second.from),
    };
    let text = handing_on([first.from, first.to, second.from, second.to].map(|node| node.cells), digit, reason);
    let turn = known.then(text).mark(Role::Pivot, first.to.candidates().chain(second.from.candidates()));
    let last = tell::ending(board, &Chain { links: vec![first, second] }, &turn, effects);
    let last = Frame { in_characters: Tracing::Shades, ..last };
    tell::explanation(board, chain, look_at_digit(digit), vec![known, turn, last], effects)
}
