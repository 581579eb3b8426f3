//! Fish: some base houses whose places for a digit all lie in as many cover houses, but for any fins.

mod tell;

use super::board::Board;
use super::sink::{Effects, Flow, Sink};
use crate::board::{CellSet, Digit, House, HouseKind};

pub struct Fish<S> {
    digit: Digit,
    bases: Vec<House>,
    covers: Vec<House>,
    /// The digit's places in the bases.
    body: S,
    /// The places that no cover holds, or that two bases share.
    fins: S,
}

/// Which kinds of house may be bases and which covers.
#[derive(Clone, Copy)]
struct Layout {
    base_line: HouseKind,
    cover_line: HouseKind,
}

const ROWS: Layout = Layout { base_line: HouseKind::Row, cover_line: HouseKind::Column };
const COLUMNS: Layout = Layout { base_line: HouseKind::Column, cover_line: HouseKind::Row };

struct Search<'a, 'b, S> {
    board: &'a Board<'a, S>,
    sink: &'a mut Sink<'b>,
    layout: Layout,
    size: usize,
    fish: Fish<S>,
}

pub fn basic<S: CellSet>(board: &Board<S>, sink: &mut Sink, size: usize) -> Flow {
    for digit in board.rules.digits() {
        for layout in [ROWS, COLUMNS] {
            let usable = |&house: &House| (2..=size).contains(&board.spots(house, digit).len());
            let bases: Vec<House> = board.rules.houses_of_kind(layout.base_line).filter(usable).collect();
            let fish = Fish { digit, bases: Vec::new(), covers: Vec::new(), body: S::EMPTY, fins: S::EMPTY };
            Search { board, sink, layout, size, fish }.add_base(&bases)?;
        }
    }
    Ok(())
}

impl<S: CellSet> Search<'_, '_, S> {
    fn add_base(&mut self, choices: &[House]) -> Flow {
        let body = self.fish.body;
        if self.fish.bases.len() == self.size {
            self.sink.budget.spend(1)?;
            return self.add_cover(body, S::EMPTY);
        }
        for (index, &house) in choices.iter().enumerate() {
            self.fish.body = body | self.board.spots(house, self.fish.digit);
            self.fish.bases.push(house);
            self.add_base(&choices[index + 1..])?;
            self.fish.bases.pop();
        }
        Ok(())
    }

    fn add_cover(&mut self, uncovered: S, covered: S) -> Flow {
        let board = self.board;
        let Some(cell) = uncovered.first() else {
            let fish = &self.fish;
            if fish.covers.len() < self.size {
                return Ok(());
            }
            let effects = Effects::clearing(fish.digit, covered - fish.body);
            return self.sink.offer(0, effects, |effects| tell::fish(board, fish, effects));
        };
        for &house in board.rules.houses_of(cell) {
            if self.fish.covers.len() < self.size && board.rules.kind(house) == self.layout.cover_line {
                let spots = board.spots(house, self.fish.digit);
                self.fish.covers.push(house);
                self.add_cover(uncovered - spots, covered | spots)?;
                self.fish.covers.pop();
            }
        }
        Ok(())
    }
}
