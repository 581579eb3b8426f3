//! The conclusion of a chain that closes on itself.

use super::chain::{Chain, Node, Reason};
use super::tell::{draw_supposed, either, ends_of, is, is_not, line, losses, unusual_clash};
use crate::board::{Candidate, CellSet, Digits};
use crate::logic::board::Board;
use crate::logic::effects::Effects;
use crate::logic::explanation::{conclude_saying, sees_all, sentences};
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

/// Whether it is all cells of two marks that plainly see the next, so that its two fillings say all there is to say.
pub fn is_of_pairs<S: CellSet>(board: &Board<S>, chain: &Chain<S>) -> bool {
    let mut links = chain.links.iter().zip(chain.links.iter().cycle().skip(1));
    links.all(|(link, next)| {
        matches!(link.reason, Reason::Cell(_)) && unusual_clash(board, link.to, next.from).is_none()
    })
}

/// The cells of such a loop, and its two fillings. The `walk` round it is folded under the first.
pub fn fillings<S: CellSet>(chain: &Chain<S>, known: &Frame, walk: Vec<Frame>) -> Vec<Frame> {
    let (links, start) = (&chain.links, chain.links[0]);
    let cells = and(links.iter().flat_map(|link| link.to.cells.iter())).role(Role::Base);
    let forwards = Text::join(links.iter().map(|link| link.to.digit), "-");
    let forwards = say!("If {}, each forces the next: {}.", is(start.to), forwards);
    let backwards = Text::join(links.iter().map(|link| link.from.digit), "-");
    let backwards = say!("If {}, each forces the one before: {}.", is(start.from), backwards);
    let reversed = Vec::from_iter(links[..1].iter().chain(links[1..].iter().rev()).map(|link| link.reversed()));
    let frames =
        [known.then(say!("{} form a loop of two-mark cells.", cells)), draw_supposed(Frame::new(forwards), links)];
    let walk = walk.into_iter().map(|frame| Frame { depth: 1, runs_on: false, ..frame });
    frames.into_iter().chain(walk).chain([draw_supposed(Frame::new(backwards), &reversed)]).collect()
}

/// A loop can be run either way round, so each of its weak links has one end true.
pub fn ending<S: CellSet>(board: &Board<S>, chain: &Chain<S>, known: &Frame, effects: &Effects) -> Frame {
    let (start, end) = (chain.start(), chain.end());
    let closing = unusual_clash(board, end, start).map(|reason| say!(", as {}", reason)).unwrap_or_default();
    let round = say!("Then {}{}. That closes a loop.", is_not(start).role(Role::Off), closing);
    let round = say!("{} If {} instead, the loop runs backwards.", round, is(start));
    let mut told = Vec::from_iter((!is_of_pairs(board, chain)).then_some(round));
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
    told.push(match held.into_iter().collect::<Option<Vec<_>>>().filter(|held| held.len() > 1 && untold.is_empty()) {
        Some(held) => {
            let gone = match Digits::of(&effects.remove).single() {
                Some(digit) => say!("the red {}s", digit),
                None => say!("the red marks"),
            };
            say!("Either way, {}. Remove {}.", Text::join(held, ". "), gone.role(Role::Remove))
        }
        None => sentences(longer),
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
                told.push(say!("Either way, {} need {}: {}. {}", and(set.iter()), a(digit), is(node), gone));
            }
        }
    }
    conclude_saying(&picture, Text::paused(&told), effects)
}
