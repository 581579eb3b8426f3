//! The conclusion of a chain that closes on itself.

use super::chain::{Chain, Node, Reason};
use super::tell::{either, ends_of, is, is_not, line, losses, unusual_clash};
use crate::board::{Candidate, CellSet, Digits};
use crate::logic::board::Board;
use crate::logic::effects::Effects;
use crate::logic::explanation::{conclude_saying, sees_all};
use crate::step::phrases::{a, and, or};
use crate::step::{Frame, Phrase, Role, Text, say};

/// "Box 3's 6 is in r1c9 or r3c8", "r5c7 is 5 or 1": the house or the cell of a weak link, if all that is `caught` is there.
fn filled<S: CellSet>(board: &Board<S>, one: Node<S>, other: Node<S>, caught: &[Candidate]) -> Option<Text> {
    let (ends, losers) = (one.cells | other.cells, S::from_cells(caught.iter().map(|it| it.cell)));
    if ends.len() == 1 && losers == ends {
        return Some(either(one, other));
    }
    let house = board.houses_holding(ends | losers).next()?;
    let is_one_digit = one.digit == other.digit && Digits::of(caught) == Digits::only(one.digit);
    is_one_digit.then(|| say!("{}'s {} is in {}", house, one.digit, or(ends.iter()).role(Role::Either)))
}

/// A loop can be run either way round, so each of its weak links has one end true.
pub fn ending<S: CellSet>(board: &Board<S>, chain: &Chain<S>, known: &Frame, effects: &Effects) -> Frame {
    let (start, end) = (chain.start(), chain.end());
    let closing = unusual_clash(board, end, start).map(|reason| say!(", as {}", reason)).unwrap_or_default();
    let mut text = say!("Then {}{}. That closes a loop.", is_not(start).role(Role::Off), closing);
    text.push(say!(" If {} instead, the loop runs backwards.", is(start)));
    let (mut picture, mut untold) = (known.clone().link(line(end, start, false)), effects.remove.clone());
    let (mut held, mut longer) = (Vec::new(), Vec::new());
    for (link, next) in chain.links.iter().zip(chain.links.iter().cycle().skip(1)) {
        let ends = ends_of(link.to, next.from);
        let sees_both = |victim: &mut Candidate| ends.iter().all(|&end| board.rules.clash(end, *victim));
        let caught: Vec<Candidate> = untold.extract_if(.., sees_both).collect();
        if !caught.is_empty() {
            let gone = losses(board, link.to, next.from, &caught);
            longer.push(say!("Either way, {}. {}", either(link.to, next.from), gone));
            held.push(filled(board, link.to, next.from, &caught));
            picture = picture.mark(Role::Either, ends);
        }
    }
    // Links that each fill a house or a cell have one conclusion between them.
    text.push(match held.into_iter().collect::<Option<Vec<_>>>().filter(|held| held.len() > 1 && untold.is_empty()) {
        Some(held) => {
            let gone = match Digits::of(&effects.remove).single() {
                Some(digit) => say!("the red {}s", digit),
                None => say!("the red marks"),
            };
            say!(
                " Either way, {}. That leaves no room for others there. Remove {}.",
                Text::join(held, ". "),
                gone.role(Role::Remove)
            )
        }
        None => Text::join(longer.into_iter().map(|part| say!(" {}", part)), ""),
    });
    for link in &chain.links {
        let Reason::Als(set) = link.reason else { continue };
        for digit in board.digits_in(set).without(link.from.digit).without(link.to.digit) {
            let node = Node { digit, cells: set & board.cells_with(digit) };
            let sees = |victim: &mut Candidate| {
                victim.digit == digit && board.victims(digit, node.cells).contains(victim.cell)
            };
            let caught: Vec<Candidate> = untold.extract_if(.., sees).collect();
            if !caught.is_empty() {
                let gone = sees_all(board.rules, &node.candidates().collect::<Vec<_>>(), &caught);
                text.push(say!(" Either way, {} need {}: {}. {}", and(set.iter()), a(digit), is(node), gone));
            }
        }
    }
    conclude_saying(&picture, text, effects)
}
