//! The count on a family of boards as a polynomial in their sides, or as several that take turns.

use std::fmt;
use std::str::FromStr;

use num_bigint::BigInt;
use num_integer::Integer;

use super::families::on_boards;
use super::graph::Field;
use super::polynomial::{Polynomial, interpolate, scale};
use super::refusal::{admit, fewer_pieces};
use super::task::{Progress, Task};
use super::{BoardSize, Effort, Error, Piece, Question, lattice, plan, recurrence};
use crate::budget::Budget;

const MOST_PIECES: u64 = 100;
/// For each board too small for the formula that needs a count of its own.
const SMALL_BOARD_COST: f64 = 0.5e9;

/// The boards that a formula is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Family {
    #[default]
    Square,
    /// So many rows, and n columns.
    Rows(u64),
    /// n rows, and so many columns.
    Columns(u64),
    /// m rows and n columns.
    Rectangle,
}

impl Family {
    /// For rectangles, the square among them.
    pub fn board(self, n: u64) -> BoardSize {
        match self {
            Self::Square | Self::Rectangle => BoardSize::square(n),
            Self::Rows(rows) => BoardSize { rows, cols: n },
            Self::Columns(cols) => BoardSize { rows: n, cols },
        }
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Square => write!(f, "nxn"),
            Self::Rows(rows) => write!(f, "{rows}xn"),
            Self::Columns(cols) => write!(f, "nx{cols}"),
            Self::Rectangle => write!(f, "mxn"),
        }
    }
}

impl FromStr for Family {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.to_lowercase();
        let (rows, cols) = text.split_once(['x', '×']).unwrap_or((&text, &text));
        let is_number = |side: &str| side.starts_with(|first: char| first.is_ascii_digit());
        match (rows.trim(), cols.trim()) {
            ("n", "n") => Ok(Self::Square),
            ("m", "n") => Ok(Self::Rectangle),
            (rows, "n") if is_number(rows) => BoardSize::read_side(rows).map(Self::Rows),
            ("n", cols) if is_number(cols) => BoardSize::read_side(cols).map(Self::Columns),
            _ => Err("a formula's boards are nxn, mxn, or strips such as 3xn or nx3".to_owned()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Formula {
    pub family: Family,
    /// The numerator for each remainder of n by their number, which is the period.
    pub cases: Vec<Polynomial>,
    pub denominator: BigInt,
    /// It is right from this n on, and for rectangles from this m too.
    pub valid_from: u64,
    /// Whether it is known to fail just before that.
    pub is_least: bool,
    /// The true counts from n = 1 until it holds, or until they take too long to find. Empty for rectangles.
    pub smaller: Vec<BigInt>,
}

impl Formula {
    /// The count for any n from 1, if it is known.
    pub fn count(&self, n: u64) -> Option<BigInt> {
        if n < self.valid_from { self.smaller.get(n as usize - 1).cloned() } else { Some(self.at(n, n)) }
    }

    /// What the formula gives, rounded towards 0 where it is too early to be right.
    pub fn at(&self, m: u64, n: u64) -> BigInt {
        self.numerator_at(m, n) / &self.denominator
    }

    fn numerator_at(&self, m: u64, n: u64) -> BigInt {
        self.cases[(n % self.cases.len() as u64) as usize].at(m, n)
    }

    fn gives(&self, m: u64, n: u64, count: &BigInt) -> bool {
        count * &self.denominator == self.numerator_at(m, n)
    }

    /// The one polynomial of least degree through the counts on the smaller boards.
    pub fn through_smaller(&self) -> Option<Self> {
        (!self.smaller.is_empty()).then(|| Self::fit(self.family, 1, 1, &self.smaller))
    }

    fn new(family: Family, cases: Vec<Polynomial>, denominator: BigInt, valid_from: u64) -> Self {
        let common =
            cases.iter().flat_map(|case| case.0.values()).fold(denominator.clone(), |common, term| common.gcd(term));
        let lowest = |case: Polynomial| case.0.into_iter().map(|(powers, term)| (powers, term / &common)).collect();
        let mut cases: Vec<Polynomial> = cases.into_iter().map(lowest).collect();
        let repeats =
            |&period: &usize| cases.len().is_multiple_of(period) && cases[period..] == cases[..cases.len() - period];
        cases.truncate((1..cases.len()).find(repeats).unwrap_or(cases.len()));
        let denominator = denominator / common;
        Self { family, cases, denominator, valid_from, is_least: valid_from == 1, smaller: Vec::new() }
    }

    /// Through the counts from n = `first`, which fill whole periods.
    pub(super) fn fit(family: Family, first: u64, period: u64, counts: &[BigInt]) -> Self {
        let case = |remainder: u64| {
            let skipped = (remainder + period - first % period) % period;
            let values = counts[skipped as usize..].iter().step_by(period as usize).cloned().collect();
            (0..).map(|power| (0, power)).zip(interpolate(first + skipped, period, values)).collect()
        };
        Self::new(family, (0..period).map(case).collect(), scale(counts.len() / period as usize - 1, period), first)
    }

    /// Tries it on the counts from n = 1 until it is known to hold, from the last back to the first that it misses.
    pub(super) fn extended(mut self, mut counts: Vec<Option<BigInt>>) -> Self {
        while let Some(Some(last)) = counts.last()
            && self.gives(0, counts.len() as u64, last)
        {
            counts.pop();
        }
        (self.valid_from, self.is_least) = (counts.len() as u64 + 1, counts.last() != Some(&None));
        Self { smaller: counts.into_iter().map_while(|count| count).collect(), ..self }
    }
}

/// The question's own board plays no part.
pub fn formula(question: &Question, family: Family, effort: Effort, budget: &Budget) -> Result<Formula, Error> {
    let nearest = || {
        let plain = Question { distinct: false, ..question.on_whole(BoardSize::square(BoardSize::LONGEST)) };
        let nearest = fewer_pieces(&plain, |question| task(question, family).is_some_and(|task| task.is_ordinary()));
        nearest.map(|nearest| nearest.with_board(question.board)).into_iter().collect::<Vec<_>>()
    };
    let (pieces, boards) = (question.pieces.describe(question.piece), question.topology.describe(family));
    let task = task(question, family);
    let reason = match question.piece {
        _ if !question.pieces.is_fixed() => "a formula needs a fixed number of pieces".to_owned(),
        _ if question.distinct => "formulas count turned and reflected placements apart".to_owned(),
        _ if !question.without.is_empty() => "formulas are for boards with no square missing".to_owned(),
        rider if task.is_none() && rider.is_rider() && rider != Piece::Rook => match family {
            Family::Rectangle => {
                format!("no one polynomial counts {pieces} on {boards}: it depends on which side is longer")
            }
            _ => format!("no formula is within reach for {pieces} on {boards}"),
        },
        _ => return Ok(admit(task, effort, format!("the formula for {pieces}"), nearest)?.run(Progress::new(budget))?),
    };
    Err(Error::refused(reason, nearest()))
}

pub(super) fn task(question: &Question, family: Family) -> Option<Task<Formula>> {
    let Question { piece, ref pieces, distinct, .. } = *question;
    let (field, total) = (Field::of(&question.on_whole(family.board(BoardSize::LONGEST))), pieces.total());
    if distinct || !pieces.is_fixed() || total > MOST_PIECES {
        return None;
    }
    // The n from which no cluster of pieces is cramped by the board, or reaches round it.
    let clear = |reach: u64, wraps: bool| reach * if wraps { total } else { total.saturating_sub(1) } + 1;
    let (first, period) = match family {
        _ if piece == Piece::Rook || total <= 1 => (1, 1),
        Family::Rows(_) => (clear(field.transposed().reach_down()?, field.wrap.cols), 1),
        Family::Columns(_) => (clear(field.reach_down()?, field.wrap.rows), 1),
        _ if !piece.is_rider() => (clear(piece.reach(), !field.is_flat()), 1),
        Family::Rectangle => return None,
        Family::Square if piece == Piece::Bishop && field.is_flat() => (1, 2),
        Family::Square => return recurrence::formula(&field, pieces),
    };
    if family == Family::Rectangle {
        return in_both_sides(question, first, !field.is_flat());
    }
    let degree = if family == Family::Square { 2 * total } else { total };
    let end = first + period * (degree + 1);
    // A small wrapped board needs a count of its own, which is left out if it is dear.
    let apart = |&n: &u64| n < first && !lattice::serves(&field.on(family.board(n)), total);
    let is_cheap = |n: &u64| {
        plan::question(&question.on_whole(family.board(*n))).is_some_and(|task| task.is_within(SMALL_BOARD_COST))
    };
    let (small, shared): (Vec<u64>, Vec<u64>) = (1..end).partition(apart);
    let sides: Vec<u64> = small.into_iter().filter(is_cheap).chain(shared).collect();
    let counts = on_boards(question, sides.iter().map(|&n| family.board(n)).collect())?;
    Some(counts.map(move |counts| {
        let mut by_n = vec![None; end as usize - 1];
        sides.into_iter().zip(counts).for_each(|(n, count)| by_n[n as usize - 1] = Some(count));
        let large: Vec<BigInt> = by_n.split_off(first as usize - 1).into_iter().flatten().collect();
        Formula::fit(family, first, period, &large).extended(by_n)
    }))
}

/// From counts on a grid of boards with sides from `first`, and on a flat board from a few sizes less, to see if it holds there.
fn in_both_sides(question: &Question, first: u64, wraps: bool) -> Option<Task<Formula>> {
    let degree = question.pieces.total() as usize;
    let least = if wraps { first } else { first.saturating_sub(question.piece.reach() + 2).max(1) };
    let sides = move || least..=first + degree as u64;
    let boards: Vec<BoardSize> = sides().flat_map(|rows| sides().map(move |cols| BoardSize { rows, cols })).collect();
    Some(on_boards(question, boards.clone())?.map(move |counts| {
        let skipped = (first - least) as usize;
        let in_n = |row: &[BigInt]| interpolate(first, 1, row[skipped..].to_vec());
        let rows: Vec<Vec<BigInt>> = counts.chunks(sides().count()).skip(skipped).map(in_n).collect();
        let in_m = |n: usize| {
            let column = rows.iter().map(|row| row[n].clone()).collect();
            (0..).map(move |m| (m, n as u32)).zip(interpolate(first, 1, column))
        };
        let numerator = (0..=degree).flat_map(in_m).collect();
        let formula = Formula::new(Family::Rectangle, vec![numerator], scale(degree, 1).pow(2), least);
        let small = boards.iter().zip(&counts).filter(|(board, _)| board.short() < first);
        let missed = small.filter(|(board, count)| !formula.gives(board.rows, board.cols, count));
        match missed.map(|(board, _)| board.short()).max() {
            Some(side) => Formula { valid_from: side + 1, is_least: true, ..formula },
            None => formula,
        }
    }))
}
