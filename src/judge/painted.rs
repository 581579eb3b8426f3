//! The colouring that a player means by the colours on their board.

use super::{Colouring, strong_link};
use crate::board::{Candidate, Cell, Digit, Digits, Position};
use crate::game::{Colour, Sheet};

/// What the colours on a board come to.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Painted {
    /// Fewer than two colours, which only point things out.
    #[default]
    Nothing,
    /// Whole cells, and no telling which digit they stand for.
    Unclear,
    Colouring(Colouring),
}

impl Painted {
    /// A coloured cell stands for the digit of the coloured marks, or else for the one on show, or else for the one
    /// that fits. Of more than two colours, the pair at the cursor is taken, or else the best linked.
    pub fn on(sheet: &Sheet, position: &Position, shown: Option<Digit>, cursor: Cell) -> Self {
        let coloured = |mark: Candidate| Some((mark, sheet[mark.cell].mark_colour(mark.digit)?));
        let marks: Vec<_> = position.open_candidates().filter_map(coloured).collect();
        let bare = |cell: &Cell| position.value(*cell).is_none() && marks.iter().all(|(mark, _)| mark.cell != *cell);
        let worn = |cell: Cell| sheet[cell].colours.iter().map(move |colour| (cell, colour));
        let cells: Vec<_> = position.rules().cells().filter(bare).flat_map(worn).collect();
        let read = |digit: Option<Digit>| {
            let whole = cells.iter().filter_map(|&(cell, colour)| Some((cell.with(digit?), colour)));
            best_pair(position, &marks.iter().copied().chain(whole).collect::<Vec<_>>(), cursor)
        };
        let shared = cells.iter().fold(position.rules().digits(), |all, &(cell, _)| all & position.candidates(cell));
        let marked: Digits = marks.iter().map(|(mark, _)| mark.digit).collect();
        let told = marked.single().into_iter().chain(shown).find(|&digit| shared.contains(digit));
        let colouring = if told.is_some() || !marks.is_empty() {
            read(told)
        } else if let Some(digit) = shared.single() {
            read(Some(digit))
        } else {
            let sound = shared.iter().filter_map(|digit| read(Some(digit))).filter(|it| it.fault().is_none());
            sound.min_by_key(|colouring| colouring.step(position).is_none())
        };
        match colouring {
            Some(colouring) => Self::Colouring(colouring),
            None if cells.iter().any(|&(_, colour)| colour != cells[0].1) => Self::Unclear,
            None => Self::Nothing,
        }
    }
}

fn best_pair(position: &Position, marks: &[(Candidate, Colour)], cursor: Cell) -> Option<Colouring> {
    let of = |colour| marks.iter().filter(|it| it.1 == colour).map(|it| it.0).collect::<Vec<_>>();
    let used: Vec<_> = Colour::ALL.into_iter().map(|it| (it, of(it))).filter(|(_, own)| !own.is_empty()).collect();
    let pairs = used.iter().enumerate().flat_map(|(at, first)| used[at + 1..].iter().map(move |it| (first, it)));
    let (first, second) = pairs.rev().max_by_key(|((_, first), (_, second))| {
        let is_linked = |&&one: &&Candidate| {
            second.iter().any(|&other| position.rules().clash(one, other) && strong_link(position, one, other).is_ok())
        };
        let links = first.iter().filter(is_linked).count();
        (links > 0 && first.iter().chain(second).any(|mark| mark.cell == cursor), links)
    })?;
    Some(Colouring::given(position, [first.0, second.0], [&first.1, &second.1]))
}
