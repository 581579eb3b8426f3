//! Small puzzles: fit the most pieces on a board with holes. The counter sets them and judges them.

use super::{Answer, BoardSize, Effort, Error, Piece, Pieces, Placed, Question, Square, Topology, count};
use crate::budget::Budget;
use crate::random::Random;

/// In turn: the piece, the side of the board, its edges and its number of holes.
const KINDS: [(Piece, u64, Topology, usize); 6] = [
    (Piece::Knight, 5, Topology::Flat, 6),
    (Piece::Queen, 6, Topology::Flat, 8),
    (Piece::King, 6, Topology::Flat, 11),
    (Piece::Knight, 5, Topology::Cylinder, 5),
    (Piece::Bishop, 6, Topology::Flat, 13),
    (Piece::Knight, 5, Topology::Torus, 5),
];
const TRIES: usize = 200;

/// The challenge with this number, from 1. Its holes are drawn until the obvious ways to fill the board fall short.
pub fn challenge(number: u64, budget: &Budget) -> Result<Question, Error> {
    let (piece, side, topology, holes) = KINDS[(number.saturating_sub(1) % KINDS.len() as u64) as usize];
    let mut question = Question { topology, ..Question::new(piece, BoardSize::square(side), Pieces::Most) };
    let (mut random, mut squares) = (Random::new(number), Vec::from_iter(question.board.iter()));
    for _ in 0..TRIES {
        random.shuffle(&mut squares);
        question.without = squares[..holes].iter().copied().collect();
        let colours: [fn(Square) -> bool; 3] = [|_| false, Square::is_dark, |square| !square.is_dark()];
        let obvious = colours.map(|first| greedy(&question, first)).into_iter().max();
        if count(&question, Effort::Ordinary, budget)?.most > obvious {
            break;
        }
    }
    Ok(question)
}

/// What the player is asked.
pub fn task(number: u64, question: &Question) -> String {
    let joins =
        ["", " Its left and right edges are joined.", " Its opposite edges are joined."][question.topology as usize];
    format!(
        "Challenge {number}: fit as many {} on this board as you can, with none attacking another.{joins}",
        question.piece.plural()
    )
}

/// How many fit if each square is taken that can be, in reading order, with some taken `first`.
fn greedy(question: &Question, first: fn(Square) -> bool) -> u64 {
    let mut placed = Vec::new();
    for square in question.board.iter().filter(|&square| first(square)).chain(question.board.iter()) {
        let new = Placed { army: 0, square };
        placed.extend(question.has_room(&placed, new).then_some(new));
    }
    placed.len() as u64
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengeResult {
    Attacking,
    /// Some square is still free.
    Unfinished,
    /// None is, but so many more fit another way.
    Short(u64),
    Solved,
}

impl ChallengeResult {
    pub fn words(self, answer: &Answer) -> String {
        let most = answer.most.unwrap_or(0);
        match self {
            Self::Attacking => "Some of these attack one another.".to_owned(),
            Self::Unfinished => "Peaceful so far, and there is room for more.".to_owned(),
            Self::Short(more) => format!("No square is left, but {more} more can fit if you arrange them another way."),
            Self::Solved if answer.count.bits() == 1 => {
                format!("Solved! {most} is the most, and this is the only way.")
            }
            Self::Solved => format!("Solved! {most} is the most, and this is one of {} ways.", answer.count),
        }
    }
}

/// For a board small enough to list, on which `most` fit.
pub fn judge(question: &Question, placed: &[Placed], most: u64) -> ChallengeResult {
    let is_free = |square| question.has_room(placed, Placed { army: 0, square });
    match most.saturating_sub(placed.len() as u64) {
        _ if !question.is_peaceful(placed) => ChallengeResult::Attacking,
        0 => ChallengeResult::Solved,
        _ if question.board.iter().any(is_free) => ChallengeResult::Unfinished,
        short => ChallengeResult::Short(short),
    }
}
