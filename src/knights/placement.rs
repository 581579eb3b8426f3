//! Single placements: completing one, stepping through them, drawing one at random, and the squares they use.

use num_bigint::BigInt;

use super::board::Symmetry;
use super::finder::{Finder, turns};
use super::graph::{Field, Placed};
use super::task::{Method, Progress, Task};
use super::{BoardSize, Effort, Error, Piece, Pieces, Question, Square, count, plan};
use crate::budget::Budget;
use crate::random::Random;

/// The search lists the squares, and recurses once for each piece.
pub const MOST_SQUARES: u128 = 1600;
/// Completions are counted after every move, so they are held to less than a question is.
const MOST_COST: f64 = 10e9;

impl Question {
    /// Whether the first attacks the second against the rules of this question.
    pub fn clash(&self, a: Placed, b: Placed) -> bool {
        (a.army != b.army || !self.pieces.is_armies()) && self.attacks(a.square, b.square)
    }

    pub fn is_peaceful(&self, placed: &[Placed]) -> bool {
        !placed.iter().any(|&a| placed.iter().any(|&b| self.clash(a, b)))
    }

    /// Whether one more piece can join these in peace.
    pub(super) fn has_room(&self, placed: &[Placed], new: Placed) -> bool {
        let bars = |&other: &Placed| other.square == new.square || self.clash(other, new);
        !self.without.contains(&new.square) && !placed.iter().any(bars)
    }

    /// The one of its kind that stepping shows: in order, and the first of its images if those count as one.
    pub fn standard(&self, placed: &[Placed]) -> Vec<Placed> {
        let image = |symmetry: Symmetry| {
            let turn = |&Placed { army, square }: &Placed| Placed { army, square: symmetry.apply(self.board, square) };
            let mut image: Vec<Placed> = placed.iter().map(turn).collect();
            image.sort_unstable();
            image
        };
        self.merged().into_iter().map(image).min().unwrap_or_default()
    }

    /// The symmetries whose images count as one.
    pub(super) fn merged(&self) -> Vec<Symmetry> {
        if self.distinct { self.symmetries() } else { vec![Symmetry::Identity] }
    }

    /// The pieces still to be placed. `None` if there are too many already.
    pub fn remaining(&self, placed: &[Placed]) -> Option<Pieces> {
        let left =
            |(army, size): (usize, &u64)| size.checked_sub(placed.iter().filter(|p| p.army == army).count() as u64);
        match self.pieces {
            Pieces::All | Pieces::Most => Some(Pieces::All),
            _ => self.pieces.sizes().iter().enumerate().map(left).collect::<Option<_>>().map(Pieces::of_sizes),
        }
    }
}

/// How many peaceful placements include these pieces. Turned and reflected ones are counted apart.
pub fn completions(question: &Question, placed: &[Placed], budget: &Budget) -> Result<BigInt, Error> {
    let Some(pieces) = question.remaining(placed).filter(|_| question.is_peaceful(placed)) else {
        return Ok(BigInt::ZERO);
    };
    let task = completing(question, &pieces, placed).filter(|task| task.is_within(MOST_COST));
    let task = task.ok_or_else(|| Error::refused("the ways to complete this would take too long to count", []))?;
    Ok(task.run(Progress::new(budget))?)
}

fn completing(question: &Question, pieces: &Pieces, placed: &[Placed]) -> Option<Task<BigInt>> {
    let Question { piece, board, .. } = *question;
    if piece == Piece::Rook && !pieces.is_armies() && question.without.is_empty() {
        let taken = placed.len() as u64;
        if taken == board.short() {
            return Task::known(Method::ClosedForm, u8::from(pieces.total() == 0).into());
        }
        return ways(&Field::new(piece, BoardSize { rows: board.rows - taken, cols: board.cols - taken }), pieces);
    }
    ways(&Field { placed: placed.to_vec(), ..Field::of(question) }, pieces)
}

fn ways(field: &Field, pieces: &Pieces) -> Option<Task<BigInt>> {
    match pieces.is_fixed() {
        true => plan::exactly(&field.upright(), pieces),
        false => Some(plan::by_size(&field.upright(), 0, u64::MAX)?.map(|counts| counts.into_iter().sum())),
    }
}

/// For each square in reading order, how many peaceful placements use it; and how many there are. Turned and reflected
/// ones are counted apart.
pub fn uses(question: &Question, budget: &Budget) -> Result<(Vec<BigInt>, BigInt), Error> {
    let (squares, mut question) = (list(question)?, Question { distinct: false, ..question.clone() });
    let answer = count(&question, Effort::Ordinary, budget)?;
    if question.pieces == Pieces::Most {
        question.pieces = Pieces::Exactly(answer.most.unwrap_or(0));
    }
    let question = &question;
    let (board, symmetries) = (question.board, question.symmetries());
    let wrap = Field::of(question).wrap;
    let like = |square: Square| match question.without.is_empty() && wrap.cols {
        true => Square { row: if wrap.rows { 0 } else { square.row.min(board.rows - 1 - square.row) }, col: 0 },
        false => symmetries.iter().map(|symmetry| symmetry.apply(board, square)).min().unwrap_or(square),
    };
    let kinds: Vec<Square> = squares.into_iter().filter(|&square| like(square) == square).collect();
    let with = |square| {
        let by_army = (0..question.pieces.armies()).map(|army| {
            let placed = [Placed { army, square }];
            let left = question.remaining(&placed);
            left.map_or_else(|| Task::known(Method::TooMany, BigInt::ZERO), |left| completing(question, &left, &placed))
        });
        Some(Task::all(by_army)?.map(|counts| counts.into_iter().sum::<BigInt>()))
    };
    let task = Task::all(kinds.iter().copied().map(with)).filter(Task::is_ordinary);
    let task = task.ok_or_else(|| Error::refused("how often each square is used would take too long to count", []))?;
    let counts = task.run(Progress::new(budget))?;
    let at = |square| kinds.binary_search(&like(square)).map_or(BigInt::ZERO, |kind| counts[kind].clone());
    Ok((board.iter().map(at).collect(), answer.count))
}

/// The first peaceful placement in reading order, or the first after this one.
pub fn after(question: &Question, past: Option<&[Placed]>, budget: &Budget) -> Result<Option<Vec<Placed>>, Error> {
    Finder::new(question, true).find(&list(question)?, past, budget)
}

/// The peaceful placement that comes next in reading order, or the one before. After the last comes the first.
pub fn step(question: &Question, from: &[Placed], forwards: bool, budget: &Budget) -> Result<Vec<Placed>, Error> {
    let (squares, from) = (list(question)?, question.standard(from));
    let finder = || Finder::new(question, forwards);
    let next = if from.is_empty() { None } else { finder().find(&squares, Some(&from), budget)? };
    next.map_or_else(|| finder().first(&squares, budget), Ok)
}

/// Where a whole, peaceful placement comes among all `total` as they are stepped through, from 1.
pub fn number(question: &Question, placed: &[Placed], total: &BigInt, budget: &Budget) -> Result<BigInt, Error> {
    let (squares, placed) = (list(question)?, question.standard(placed));
    let too_long = || Error::refused("its number would take too long to find", []);
    if !question.distinct && !question.pieces.is_armies() {
        // A later one has the same first few pieces, and all the rest beyond this one's next.
        let later = |same: usize| {
            let is_hole = |square: &Square| *square <= placed[same].square || question.without.contains(square);
            let holes = question.board.iter().filter(is_hole);
            let field = Field { holes: holes.collect(), placed: placed[..same].to_vec(), ..Field::of(question) };
            plan::on_board(&field.upright(), &Pieces::Exactly((placed.len() - same) as u64))
        };
        let task =
            Task::all((0..placed.len()).map(later)).filter(|task| task.is_within(MOST_COST)).ok_or_else(too_long)?;
        return Ok(total - task.run(Progress::new(budget))?.into_iter().sum::<BigInt>());
    }
    let mut finder = Finder::new(question, false);
    finder.passed = Some(0);
    finder.search(&squares, Some(&placed), budget).map_err(|_| too_long())?;
    Ok(BigInt::from(finder.passed.unwrap_or(0)) + 1)
}

/// All are equally likely unless peaceful ones are rare, when it is the first that a shuffled search finds.
pub fn random(question: &Question, random: &mut Random, budget: &Budget) -> Result<Vec<Placed>, Error> {
    const TRIES: usize = 20_000;
    const MOST_PIECES: u64 = 200;
    let BoardSize { rows, cols } = question.board;
    let turns = if question.pieces.total() <= MOST_PIECES { Some(turns(question)) } else { None };
    for turns in turns.iter().cycle().take(TRIES) {
        budget.spend(1)?;
        let mut placed: Vec<Placed> = Vec::new();
        let mut fits = |&army: &usize| {
            let square = Square { row: random.below(rows as usize) as u64, col: random.below(cols as usize) as u64 };
            let new = Placed { army, square };
            let peaceful = question.has_room(&placed, new);
            placed.push(new);
            peaceful
        };
        if turns.iter().all(&mut fits) {
            return Ok(placed);
        }
    }
    let mut squares = list(question)?;
    random.shuffle(&mut squares);
    let mut finder = Finder::new(question, true);
    finder.merged.clear();
    finder.first(&squares, budget)
}

fn list(Question { board, without, .. }: &Question) -> Result<Vec<Square>, Error> {
    let listed =
        (board.squares() <= MOST_SQUARES).then(|| board.iter().filter(|square| !without.contains(square)).collect());
    listed.ok_or_else(|| Error::refused(format!("single placements are looked at on up to {MOST_SQUARES} squares"), []))
}
