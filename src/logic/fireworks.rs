//! Fireworks: three digits that a row and a column can only get from their crossing and one wing each.

use super::board::Board;
use super::effects::{Effects, candidates_of};
use super::explanation::{Explanation, conclude};
use super::singles::once_and_twice;
use super::sink::{Flow, Sink};
use crate::board::{Cell, CellSet, Digits, House};
use crate::step::phrases::and;
use crate::step::{Frame, Phrase, Premise, Role, say};

struct Firework {
    crossing: Cell,
    /// Its row and its column.
    lines: [House; 2],
    wings: [Cell; 2],
    digits: Digits,
}

pub fn find<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    sink.budget.spend(board.pass_cost() * 8)?;
    for crossing in board.open().iter().filter(|&cell| board.candidates(cell).len() >= 3) {
        let lines = [0, 1].map(|kind| board.rules.houses_of(crossing)[kind]);
        let [in_row, in_column] = lines.map(|line| wings(board, crossing, line));
        for &(first, in_first) in &in_row {
            for &(second, in_second) in &in_column {
                let firework = Firework { crossing, lines, wings: [first, second], digits: in_first & in_second };
                if firework.digits.len() == 3 {
                    let others = board.candidates_in(firework.cells(), board.rules.digits() - firework.digits);
                    sink.offer(0, Effects::removing(others), |effects| firework.tell(board, effects))?;
                }
            }
        }
    }
    Ok(())
}

/// The cells of the line outside the crossing's box, each with those of the crossing's digits that have no other place
/// out there, if they are three or more.
fn wings<S: CellSet>(board: &Board<S>, crossing: Cell, line: House) -> Vec<(Cell, Digits)> {
    let outside = (board.open() & board.masks.house(line)) - board.masks.house(board.rules.box_of(crossing));
    let (once, twice) = once_and_twice(outside.iter().map(|cell| board.candidates(cell)));
    let confined = |wing| (wing, board.candidates(crossing) - twice - (once - board.candidates(wing)));
    outside.iter().map(confined).filter(|(_, digits)| digits.len() >= 3).collect()
}

impl Firework {
    fn cells<S: CellSet>(&self) -> S {
        S::from_cells(self.wings).with(self.crossing)
    }

    fn tell<S: CellSet>(&self, board: &Board<S>, effects: &Effects) -> Explanation {
        let Self { crossing, lines, wings, digits } = *self;
        let home = board.rules.box_of(crossing);
        let spots = |line: House, digits| board.candidates_in(board.masks.house(line), digits);
        let stage = Frame::default().mark(Role::Base, lines).mark(Role::Cover, [home]);
        let stage = stage.mark(Role::Base, wings).mark(Role::Pivot, [crossing]);
        let ([row, column], [in_row, in_column]) =
            (lines.map(|it| it.role(Role::Base)), wings.map(|it| it.role(Role::Base)));
        let pattern = stage
            .then(say!(
                "Outside {}, {} has {} only in {}, and {} only in {}.",
                home.role(Role::Cover),
                row,
                and(digits),
                in_row,
                column,
                in_column
            ))
            .mark(Role::Base, lines.into_iter().flat_map(|line| spots(line, digits)));
        let mut frames = vec![pattern];
        // The digit with the most places makes the point best.
        let places = |digit| board.spots(lines[0], digit) | board.spots(lines[1], digit);
        if let Some(digit) = digits.iter().max_by_key(|&digit| places(digit).len()) {
            let supposed = stage
                .then(say!(
                    "If {}, both lines need {}'s one {}. Only {} is on both, so it is {}.",
                    say!("neither cell is {}", digit).role(Role::Off),
                    home.role(Role::Cover),
                    digit,
                    crossing.role(Role::Pivot),
                    digit
                ))
                .mark(Role::Off, candidates_of(digit, places(digit) & S::from_cells(wings)))
                .mark(Role::On, [crossing.with(digit)]);
            let (rest, cells) = (and(digits.without(digit)), and(self.cells::<S>().iter()));
            let reason = say!(
                "The same goes for {}. So {} fill {}, with no room for more.",
                rest,
                and(digits).role(Role::Base),
                cells
            );
            let filled = stage.mark(Role::Base, board.candidates_in(self.cells(), digits));
            frames.extend([supposed, conclude(&filled, reason, effects)]);
        }
        let nudge = Frame::new(say!("Look along the rows and columns that leave {}.", home.role(Role::Focus)));
        let premises = digits.iter().flat_map(|digit| lines.map(|line| Premise::House(line, digit)));
        Explanation::new(premises, nudge.mark(Role::Focus, [home]), frames)
    }
}
