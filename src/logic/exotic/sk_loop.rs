//! The SK Loop: eight pairs of cells round a rectangle, joined in a ring by houses that can only just fill them.

use std::array;

use super::supply::{self, Offer, Supply};
use super::{View, has_ordinary_boxes, mates};
use crate::board::{Cell, CellSet, Digits, House};
use crate::logic::board::Board;
use crate::logic::effects::Effects;
use crate::logic::explanation::Explanation;
use crate::logic::sink::{Flow, Sink};
use crate::step::phrases::{and, houses};
use crate::step::{Frame, Phrase, Role, say};

const CELLS: usize = 16;

pub fn find<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    if !has_ordinary_boxes(board.rules) {
        return Ok(());
    }
    sink.budget.spend(board.pass_cost() * 4)?;
    let view = View::Upright;
    let in_row = |row, column| S::from_cells(mates(column).map(|column| view.cell(row, column)));
    let in_column = |row, column| S::from_cells(mates(row).map(|row| view.cell(row, column)));
    let is_corner = |row, column| {
        board.value(view.cell(row, column)).is_some()
            && (in_row(row, column) | in_column(row, column)).is_subset(board.open())
    };
    let box_at = |row, column| board.rules.box_of(view.cell(row, column));
    let later = |line: usize| line / 3 * 3 + 3..9;
    let mut loops = Vec::new();
    for (top, left) in (0..36).map(|at| (at / 6, at % 6)).filter(|&(top, left)| is_corner(top, left)) {
        for right in later(left).filter(|&right| is_corner(top, right)) {
            for bottom in later(top).filter(|&bottom| is_corner(bottom, left) && is_corner(bottom, right)) {
                let ring = [
                    (in_row(top, left), view.row(top)),
                    (in_row(top, right), box_at(top, right)),
                    (in_column(top, right), view.column(right)),
                    (in_column(bottom, right), box_at(bottom, right)),
                    (in_row(bottom, right), view.row(bottom)),
                    (in_row(bottom, left), box_at(bottom, left)),
                    (in_column(bottom, left), view.column(left)),
                    (in_column(top, left), box_at(top, left)),
                ];
                share_out(board, ring, &mut loops);
            }
        }
    }
    supply::report(board, sink, &loops, tell)
}

/// Each pair comes with the house that joins it to the next. Once the first house has its digits, each of the others
/// must offer what is left in its pair.
fn share_out<S: CellSet>(board: &Board<S>, ring: [(S, House); 8], loops: &mut Vec<Supply<S>>) {
    let marks = ring.map(|(pair, _)| board.digits_in(pair));
    let shared = marks[0] & marks[1];
    for first in (1..=shared.bits()).map(Digits::from_bits).filter(|first| first.is_subset(shared)) {
        let mut digits = Digits::NONE;
        let offers: [Offer; 8] = array::from_fn(|place| {
            digits = if place == 0 { first } else { marks[place] - digits };
            Offer { house: ring[place].1, digits, colour: [Role::ColourA, Role::ColourB][place % 2] }
        });
        if marks[0].is_subset(first | digits)
            && offers.iter().all(|offer| !offer.digits.is_empty())
            && offers.iter().map(|offer| offer.digits.len()).sum::<usize>() == CELLS
        {
            let cells = ring.iter().fold(S::EMPTY, |cells, &(pair, _)| cells | pair);
            loops.push(Supply { cells, offers: offers.to_vec() });
        }
    }
}

fn tell<S: CellSet>(board: &Board<S>, ring: &Supply<S>, effects: &Effects) -> Explanation {
    let house = |place: usize| ring.offers[place % 8].house;
    let cells_of = |place| board.masks.house(house(place));
    let corners: Vec<Cell> =
        [7, 1, 3, 5].iter().filter_map(|&place| (cells_of(place - 1) & cells_of(place + 1)).first()).collect();
    let opening = say!(
        "The filled cells {} form a rectangle. In their boxes, their rows and columns make a ring of {}. Count the digits that can fill it.",
        and(corners.iter().copied()).role(Role::Pivot),
        "16 cells".role(Role::Base)
    );
    let mut frames = vec![ring.picture(board, &[]).then(opening).mark(Role::Pivot, corners)];
    for (place, offer) in ring.offers.iter().enumerate() {
        let (giver, digits) = (offer.house.role(Role::Cover), and(offer.digits).role(offer.colour));
        let text = say!("{} offers {} to {}.", giver, digits, and((ring.cells & cells_of(place)).iter()));
        let picture = ring.picture(board, &ring.offers[..=place]);
        frames.push(picture.then(text).mark(Role::Cover, [offer.house]));
    }
    let mut boxes = [1, 3, 5, 7].map(house);
    boxes.sort_unstable();
    let nudge = Frame::new(say!("Look at {} together.", houses(board.rules, &boxes).role(Role::Focus)));
    ring.conclude(board, nudge.mark(Role::Focus, boxes), frames, effects)
}
