//! The single-digit patterns of two strong links: skyscraper, kite, turbot fish and empty rectangle.

use super::chain::{Chain, Reason, Strong};
use super::graph::house_links;
use super::tell;
use crate::board::{CellSet, House};
use crate::logic::board::Board;
use crate::logic::sink::{Flow, Sink};
use crate::logic::templates::promising_digits;
use crate::step::phrases::{and, houses, or};
use crate::step::{Phrase, Role, Technique, Text, say};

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
                    let (chain, technique) = (Chain { links: vec![first, second] }, sink.technique);
                    let opening = || Some(opening(board, technique, [first, second]));
                    sink.offer(0, chain.effects(board), |effects| tell::chain(board, &chain, opening(), effects))?;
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

fn opening<S: CellSet>(board: &Board<S>, technique: Technique, [first, second]: [Strong<S>; 2]) -> Text {
    let digit = first.from.digit;
    let joined = first.to.cells | second.from.cells;
    let tips = or((first.from.cells | second.to.cells).iter()).role(Role::Base);
    if technique == Technique::EmptyRectangle {
        let (cross, line) = if first.is_grouped() { (first, second) } else { (second, first) };
        return say!(
            "In {}, the places for {} make a cross: one arm is {}, the other {}. The arms are a strong link, and so are the two places for it in {}, one of which sees a whole arm.",
            house_of(cross).role(Role::Base),
            digit,
            and(cross.from.cells.iter()),
            and(cross.to.cells.iter()),
            house_of(line).role(Role::Base)
        );
    }
    let joint =
        board.houses_holding(joined).next().map_or_else(|| say!("see each other"), |house| say!("share {}", house));
    say!(
        "{} each have just two places for {}: two strong links. A weak link joins them, as {} {} and cannot both be {}. That leaves one of the far ends to be {}: {}.",
        houses(board.rules, &[house_of(first), house_of(second)]).role(Role::Base),
        digit,
        and(joined.iter()),
        joint,
        digit,
        digit,
        tips
    )
}
