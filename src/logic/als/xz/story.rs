//! Follows one supposition through two sets: without Z the first needs X, and without X the second needs Z.
//!
//! Counting digits proves the same, but a player has to read that twice. Singles and naked sets they know already.

use crate::board::{Candidate, Cell, CellSet, Digit, Digits};
use crate::logic::als::tell::{marks, naked_set, none_is, set_noun};
use crate::logic::board::Board;
use crate::logic::explanation::unusual_sights;
use crate::step::phrases::{all_of, and, or};
use crate::step::{Frame, Link, Phrase, Role, Text, say};

/// Cells that have lost all their spare digits, and so must hold the `needed` one.
struct Squeezed<S> {
    cells: S,
    lost: Digits,
    needed: Digit,
    /// The cells that singles fill, in order. The needed digit comes last, or is left for the others.
    singles: Vec<Candidate>,
    /// The others: a naked set.
    open: S,
}

impl<S: CellSet> Squeezed<S> {
    fn new(board: &Board<S>, cells: S, lost: Digits, needed: Digit) -> Self {
        let (mut open, mut left, mut singles) = (cells, board.rules.digits() - lost, Vec::new());
        while let Some(next) = open.iter().find_map(|cell| Some(cell.with((board.candidates(cell) & left).single()?))) {
            (open, left) = (open.without(next.cell), left.without(next.digit));
            singles.push(next);
        }
        let left = left & board.digits_in(open);
        let leads_there = match singles.last() {
            Some(last) if open.is_empty() => last.digit == needed,
            _ => left.contains(needed) && left.len() == open.len(),
        };
        if !leads_there {
            (singles, open) = (Vec::new(), cells);
        }
        Self { cells, lost, needed, singles, open }
    }

    fn taken(&self) -> Digits {
        self.lost | Digits::of(&self.singles)
    }

    /// If the needed digit has one place among the open cells, the others force it there.
    fn as_naked_set(&self, board: &Board<S>) -> Text {
        let (places, taken) = (self.open & board.cells_with(self.needed), self.taken());
        let rest = self.open - places;
        match places.single().filter(|_| rest.len() > 1 && (board.digits_in(rest) - taken).len() == rest.len()) {
            Some(cell) => {
                let set = naked_set(board, rest, taken);
                say!("Now {}. {} sees the {}, so it is {}.", set, cell, set_noun(rest.len()), self.needed)
            }
            None => {
                let set = naked_set(board, self.open, taken);
                say!(
                    "Now {}. The {}'s {} must be in {}.",
                    set,
                    set_noun(self.open.len()),
                    self.needed,
                    or(places.iter())
                )
            }
        }
    }

    fn draw(&self, board: &Board<S>, picture: Frame) -> Frame {
        let place = (self.cells & board.cells_with(self.needed)).single().map(|cell| cell.with(self.needed));
        let off = picture.mark(Role::Off, board.candidates_in(self.cells, self.lost));
        off.mark(Role::On, self.singles.iter().copied().chain(place))
    }
}

pub struct Story<S>([Squeezed<S>; 2]);

impl<S: CellSet> Story<S> {
    /// It starts from the set that leaves the least to hold in mind.
    pub fn new(board: &Board<S>, [one, other]: [S; 2], [x, z]: [Digit; 2]) -> Self {
        let from = |start: S, rest: S| {
            let first = Squeezed::new(board, start, Digits::only(z), x);
            // A cell of both sets that is filled by now is one more digit that the second has lost.
            let filled = Vec::from_iter(first.singles.iter().copied().filter(|single| rest.contains(single.cell)));
            let cells = rest - S::from_cells(filled.iter().map(|single| single.cell));
            let lost = Digits::of(&filled).with(x);
            let left = board.digits_in(cells) - lost;
            let (cells, lost) =
                if left.len() == cells.len() && left.contains(z) { (cells, lost) } else { (rest, Digits::only(x)) };
            Self([first, Squeezed::new(board, cells, lost, z)])
        };
        std::cmp::min_by_key(from(one, other), from(other, one), |Self([first, second])| {
            let [zs, xs] = [z, x].map(|digit| (first.cells & board.cells_with(digit)).len());
            let naked_sets = usize::from(!first.open.is_empty()) + usize::from(!second.open.is_empty());
            (first.cells.meets(second.cells), 2 * naked_sets + zs + xs, first.cells.len())
        })
    }

    /// Blue, then orange.
    pub fn sets(&self) -> [S; 2] {
        self.0.each_ref().map(|set| set.cells)
    }

    /// A frame for each set.
    pub fn frames(&self, board: &Board<S>, picture: &Frame) -> [Frame; 2] {
        let Self([first, second]) = self;
        let (x, z) = (first.needed, second.needed);
        let doubted = first.cells & board.cells_with(z);
        let (holders, losers) = (marks(board, first.cells, x), marks(board, second.cells, x));
        // Only the digit of the sentence before is "that" one.
        let source = |cell: Cell, digit: Digit, latest: Digit| {
            let own = if !second.cells.contains(cell) { &[][..] } else { &second.singles };
            let mut filled = own.iter().chain(&first.singles).chain(holders.iter().filter(|_| holders.len() == 1));
            let is_seen = |single: &&Candidate| single.digit == digit && board.rules.clash(**single, cell.with(digit));
            match (filled.find(is_seen), digit == latest) {
                (Some(_), true) => say!("that {}", digit),
                (Some(single), false) => say!("{}'s {}", single.cell, digit),
                (None, true) => all_of(holders.len()).into_text(),
                (None, false) => say!("the {}'s {}", set_noun(first.open.len()), digit),
            }
        };
        let filling = |single: Candidate, latest: Digit| {
            let mut seen = Vec::from_iter(board.candidates(single.cell).without(single.digit));
            seen.sort_by_key(|&digit| digit != latest);
            let seen = and(seen.iter().map(|&digit| source(single.cell, digit, latest)));
            say!("{} sees {}, so it is {}.", single.cell, seen, single.digit)
        };

        // The singles from the `skip`th on, and then the naked set.
        let onward = |set: &Squeezed<S>, skip: usize, supposed: Digits| {
            let before = [x].into_iter().chain(set.singles.iter().map(|single| single.digit));
            let singles = set.singles.iter().zip(before).skip(skip);
            let mut told = Vec::from_iter(singles.map(|(&single, latest)| filling(single, latest)));
            let mut latest = set.singles.last().map_or(x, |single| single.digit);
            let mut lost = Vec::from_iter((set.taken() - supposed) & board.digits_in(set.open));
            lost.sort_by_key(|&digit| digit != latest);
            for digit in lost {
                let cells = set.open & board.cells_with(digit);
                let seen = source(cells.first().unwrap_or_default(), digit, latest);
                let (sees, is) = if cells.len() == 1 { ("sees", "it is") } else { ("see", "they are") };
                told.push(say!("{} {} {}, so {} not {}.", and(cells.iter()), sees, seen, is, digit));
                latest = digit;
            }
            told.into_iter().chain((!set.open.is_empty()).then(|| set.as_naked_set(board)))
        };

        let supposed = none_is(doubted, z);
        let (opening, told) = match first.singles[..] {
            [] => (say!("Suppose {}.", supposed), 0),
            [single, ..] if doubted.len() == 1 => (say!("If {}, it is {}.", supposed, single.digit), 1),
            // These lose one digit by the supposition, and others by sight.
            [single, ref later @ ..] => {
                let run = later.iter().map(|it| {
                    say!(
                        " With {} gone, {} is {}.",
                        and(board.candidates(it.cell).without(it.digit)),
                        it.cell,
                        it.digit
                    )
                });
                let opening = say!("Suppose {}. Then {} is {}.", supposed, single.cell, single.digit);
                (say!("{}{}", opening, Text::join(run, "")), first.singles.len())
            }
        };
        let early = Text::join([opening].into_iter().chain(onward(first, told, first.lost)), " ");
        let late = unusual_sights(board.rules, &holders, &losers).chain(onward(second, 0, Digits::NONE));
        let start = first.draw(board, picture.then(early));
        let link = holders.iter().zip(&losers).next().map(|(&from, &to)| Link { from, to, strong: false });
        let end = second.draw(board, start.then(Text::join(late, " "))).link(link);
        [start, end]
    }
}
