//! Explains a chain of a few almost locked sets, calling each by its colour.

use super::chain::{Chain, Reason};
use super::tell;
use crate::board::CellSet;
use crate::logic::als::tell::{draw_locked, home, introduce, look_for_set, marks, sees_every};
use crate::logic::board::Board;
use crate::logic::colours::Colour;
use crate::logic::effects::Effects;
use crate::logic::explanation::{Explanation, conclude_saying, joined};
use crate::step::phrases::a;
use crate::step::{Phrase, Role, say};

/// `None` for a loop, for more sets than there are colours, and for any link that is not made by a house.
pub fn tell<S: CellSet>(board: &Board<S>, chain: &Chain<S>, effects: &Effects) -> Option<Explanation> {
    let (links, z) = (&chain.links, chain.start().digit);
    let sets = links.iter().map(|link| match link.reason {
        Reason::Cell(cell) => Some(S::only(cell)),
        Reason::Als(cells) => Some(cells),
        Reason::House(_) => None,
    });
    let sets: Vec<S> = sets.collect::<Option<_>>()?;
    let (last, outer) = (sets.len() - 1, chain.start().cells | chain.end().cells);
    let sees_ends = effects.remove.iter().all(|it| it.digit == z && board.victims(z, outer).contains(it.cell));
    let is_plain = chain.end().digit == z && effects.place.is_empty() && sees_ends && !chain.is_loop(board);
    if !is_plain || sets.len() > 4 || (1..=last).any(|index| sets[..index].contains(&sets[index])) {
        return None;
    }

    let mut supposed = introduce(board, &sets);
    let (mut known, mut frames) = (supposed.clone(), Vec::new());
    for (index, link) in links.iter().enumerate() {
        let (name, lost, needed) = (Colour(index).name(), link.from.digit, a(link.to.digit).role(Role::On));
        let text = match index.checked_sub(1) {
            None => say!("If {} has no {}, it needs the rest, including {}.", name, lost.role(Role::Off), needed),
            Some(before) => {
                let from = Some(links[before].to).filter(|from| from.digit == lost)?;
                let house = home(board, from.cells | link.from.cells, lost)?;
                let line = tell::line(from, link.from, false);
                known = known.mark(Role::Pivot, from.candidates().chain(link.from.candidates())).link(line);
                supposed = supposed.link(line);
                say!("That takes {}'s {}, so {} needs {}.", house, lost.role(Role::Pivot), name, needed)
            }
        };
        supposed = draw_locked(board, supposed.then(text), sets[index], lost);
        frames.push(supposed.clone());
    }
    let ends = marks(board, outer, z);
    let (first, last, held) = (Colour(0).name(), Colour(last).name(), a(z).role(Role::Either));
    let text = say!("So {} or {} has {}. {}", first, last, held, sees_every(&effects.remove, say!("both")));
    let ending = conclude_saying(&known, text, effects).mark(Role::Either, ends.iter().copied());
    frames.insert(0, known);
    frames.push(joined(ending, &ends, &effects.remove));
    Some(tell::explanation(board, chain, look_for_set(board, &sets), frames, effects))
}
