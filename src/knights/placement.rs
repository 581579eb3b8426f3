//! Single placements: completing one, stepping through them, and drawing one at random.

use num_bigint::BigInt;
use rustc_hash::FxHashMap;

use super::graph::{Field, Placed};
use super::task::{Method, Progress, Task, extrapolate};
use super::{Board, Error, Piece, Pieces, Question, Square, plan};
use crate::budget::{Budget, Stopped};
use crate::random::Random;

/// The search lists the squares, and recurses once for each piece.
const MOST_SQUARES: u128 = 1600;
/// A second or two of looking.
const PATIENCE: u64 = 400_000_000;
/// Completions are counted after every move, so they are held to less than a question is.
const MOST_COST: f64 = 10e9;

impl Question {
    /// Whether the first attacks the second against the rules of this question.
    pub fn clash(&self, a: Placed, b: Placed) -> bool {
        (a.army != b.army || !self.pieces.is_armies()) && self.piece.attacks(a.square, b.square)
    }

    /// The pieces still to be placed. `None` if there are too many already.
    pub fn remaining(&self, placed: &[Placed]) -> Option<Pieces> {
        let left =
            |(army, size): (usize, &u64)| size.checked_sub(placed.iter().filter(|p| p.army == army).count() as u64);
        match self.pieces {
            Pieces::All => Some(Pieces::All),
            _ => self.pieces.sizes().iter().enumerate().map(left).collect::<Option<_>>().map(Pieces::of_sizes),
        }
    }
}

/// How many peaceful placements include these pieces. Turned and reflected ones are counted apart.
pub fn completions(question: &Question, placed: &[Placed], budget: &Budget) -> Result<BigInt, Error> {
    let peaceful = !placed.iter().any(|&a| placed.iter().any(|&b| question.clash(a, b)));
    let Some(pieces) = question.remaining(placed).filter(|_| peaceful) else { return Ok(BigInt::ZERO) };
    let task = completing(question, &pieces, placed).filter(|task| task.cost <= MOST_COST);
    let task = task.ok_or_else(|| Error::refused("the ways to complete this would take too long to count", []))?;
    Ok(task.run(Progress::new(budget))?)
}

fn completing(&Question { piece, board, .. }: &Question, pieces: &Pieces, placed: &[Placed]) -> Option<Task<BigInt>> {
    let count = |field: &Field| match pieces {
        Pieces::All => Some(plan::by_size(field, u64::MAX)?.map(|counts| counts.into_iter().sum())),
        _ => plan::exactly(field, pieces),
    };
    if piece == Piece::Rook && !pieces.is_armies() {
        let taken = placed.len() as u64;
        if taken == board.short() {
            return Task::known(Method::ClosedForm, u8::from(pieces.total() == 0).into());
        }
        return count(&Field::new(piece, Board { rows: board.rows - taken, cols: board.cols - taken }));
    }
    let on = |board: Board| {
        let turn = if board == board.upright() { |square| square } else { Square::transposed };
        let placed = placed.iter().map(|&Placed { army, square }| Placed { army, square: turn(square) }).collect();
        count(&Field { placed, ..Field::new(piece, board.upright()) })
    };
    let total = pieces.total();
    if piece.is_rider() || placed.is_empty() || !(1..=10).contains(&total) {
        return on(board);
    }
    // Once the far edges are out of any cluster's reach of these pieces, the count is a polynomial in the sides.
    let clear = |along: fn(&Placed) -> u64| placed.iter().map(along).max().unwrap_or(0) + 1 + piece.reach() * total;
    let (from_rows, from_cols) = (clear(|placed| placed.square.row), clear(|placed| placed.square.col));
    let far = |rows| extrapolate(board.cols, from_cols, total, |cols| on(Board { rows, cols }));
    Task::cheapest([on(board), extrapolate(board.rows, from_rows, total, far)])
}

/// The peaceful placement that comes next in reading order, or the one before. After the last comes the first.
pub fn step(question: &Question, from: &[Placed], forwards: bool, budget: &Budget) -> Result<Vec<Placed>, Error> {
    let mut from = from.to_vec();
    from.sort_unstable();
    let squares = list(question.board)?;
    let next = if from.is_empty() { None } else { find(question, &squares, Some(&from), forwards, budget)? };
    next.map_or_else(|| first(question, &squares, forwards, budget), Ok)
}

/// All are equally likely unless peaceful ones are rare, when it is the first that a shuffled search finds.
pub fn random(question: &Question, random: &mut Random, budget: &Budget) -> Result<Vec<Placed>, Error> {
    const TRIES: usize = 20_000;
    const MOST_PIECES: u64 = 200;
    let Board { rows, cols } = question.board;
    let turns = if question.pieces.total() <= MOST_PIECES { Some(turns(question)) } else { None };
    for turns in turns.iter().cycle().take(TRIES) {
        budget.spend(1)?;
        let mut placed: Vec<Placed> = Vec::new();
        let mut fits = |&army: &usize| {
            let square = Square { row: random.below(rows as usize) as u64, col: random.below(cols as usize) as u64 };
            let new = Placed { army, square };
            let peaceful = !placed.iter().any(|&other| other.square == square || question.clash(other, new));
            placed.push(new);
            peaceful
        };
        if turns.iter().all(&mut fits) {
            return Ok(placed);
        }
    }
    let mut squares = list(question.board)?;
    random.shuffle(&mut squares);
    first(question, &squares, true, budget)
}

fn list(board: Board) -> Result<Vec<Square>, Error> {
    let listed = (board.squares() <= MOST_SQUARES).then(|| board.iter().collect());
    listed.ok_or_else(|| Error::refused(format!("placements are searched for on up to {MOST_SQUARES} squares"), []))
}

/// The army of each piece in turn.
fn turns(question: &Question) -> Vec<usize> {
    let sizes = question.pieces.sizes().iter().enumerate();
    sizes.flat_map(|(army, &size)| std::iter::repeat_n(army, size as usize)).collect()
}

fn first(question: &Question, squares: &[Square], forwards: bool, budget: &Budget) -> Result<Vec<Placed>, Error> {
    let none = || Error::refused(format!("there is no peaceful placement of {question}"), []);
    find(question, squares, None, forwards, budget)?.ok_or_else(none)
}

fn find(
    question: &Question,
    squares: &[Square],
    past: Option<&[Placed]>,
    forwards: bool,
    budget: &Budget,
) -> Result<Option<Vec<Placed>>, Error> {
    if question.pieces.total() > squares.len() as u64 {
        return Ok(None);
    }
    let found = budget.at_most(PATIENCE, |budget| {
        let mut finder = Finder { question, turns: turns(question), forwards, placed: Vec::new(), budget };
        Ok(finder.extend(squares, squares, past)?.then_some(finder.placed))
    })?;
    found.ok_or_else(|| Error::refused("placements like this are too rare to find quickly", []))
}

struct Finder<'a> {
    question: &'a Question,
    turns: Vec<usize>,
    forwards: bool,
    placed: Vec<Placed>,
    budget: &'a Budget,
}

impl Finder<'_> {
    /// `open` is for the army whose turn it is, and `safe` for later ones. `past` is the rest of the placement to
    /// get beyond, for as long as the pieces so far are the same as its.
    fn extend(&mut self, open: &[Square], safe: &[Square], past: Option<&[Placed]>) -> Result<bool, Stopped> {
        let turns = &self.turns[self.placed.len()..];
        let Some(&army) = turns.first() else { return Ok(past.is_none()) };
        let own = turns.iter().take_while(|&&turn| turn == army).count();
        let (piece, armies) = (self.question.piece, self.question.pieces.is_armies());
        if open.len() < own || armies && safe.len() < turns.len() - own || !armies && self.too_crowded(open, own)? {
            return Ok(false);
        }
        let choices = open.len() + 1 - own;
        for choice in 0..choices {
            let index = if self.forwards { choice } else { choices - 1 - choice };
            let new = Placed { army, square: open[index] };
            let past = match past.and_then(<[Placed]>::split_first) {
                Some((&old, rest)) if old == new => Some(rest),
                Some((&old, _)) if (new < old) == self.forwards => continue,
                _ => None,
            };
            self.budget.spend(4 * (open.len() + safe.len()) as u64 + 50)?;
            let spared = |squares: &[Square]| -> Vec<Square> {
                squares.iter().copied().filter(|&to| to != new.square && !piece.attacks(new.square, to)).collect()
            };
            self.placed.push(new);
            let found = if armies {
                let safe = spared(safe);
                self.extend(if own == 1 { &safe } else { &open[index + 1..] }, &safe, past)?
            } else {
                self.extend(&spared(&open[index + 1..]), &[], past)?
            };
            if found {
                return Ok(true);
            }
            self.placed.pop();
        }
        Ok(false)
    }

    /// Whether fewer than `wanted` can stand on these squares, as shown by groups of them that hold one each.
    fn too_crowded(&self, open: &[Square], wanted: usize) -> Result<bool, Stopped> {
        let piece = self.question.piece;
        if wanted < 2 || !piece.is_rider() && wanted * 9 <= open.len() {
            return Ok(false);
        }
        if piece.is_bipartite() {
            return Ok(open.len() - self.pairs(open)? < wanted);
        }
        self.budget.spend((open.len() * wanted) as u64 * 2)?;
        let mut sorted = open.to_vec();
        sorted.sort_unstable();
        let mut groups: Vec<Vec<Square>> = Vec::new();
        for square in sorted {
            match groups.iter_mut().find(|group| group.iter().all(|&other| piece.attacks(other, square))) {
                Some(group) => group.push(square),
                None => groups.push(vec![square]),
            }
        }
        Ok(groups.len() < wanted)
    }

    /// The most attacking pairs that share no square. On a graph with two sides this bound is exact (König).
    fn pairs(&self, open: &[Square]) -> Result<usize, Stopped> {
        fn pair(from: usize, attacks: &[Vec<usize>], partner: &mut [Option<usize>], seen: &mut [bool]) -> bool {
            let free = attacks[from].iter().find(|&&to| partner[to].is_none());
            let found = free.or_else(|| {
                attacks[from].iter().find(|&&to| {
                    !std::mem::replace(&mut seen[to], true)
                        && partner[to].is_some_and(|other| pair(other, attacks, partner, seen))
                })
            });
            found.map(|&to| partner[to] = Some(from)).is_some()
        }
        self.budget.spend((open.len() * (100 + open.len() / 8)) as u64)?;
        let Question { piece, board, .. } = *self.question;
        let (moves, index) = (piece.moves(), open.iter().copied().zip(0..).collect::<FxHashMap<Square, usize>>());
        let targets = |&from: &Square| -> Vec<usize> {
            let steps = moves.iter().filter(|&&step| piece.range(board, from, step) > 0);
            steps.filter_map(|&step| index.get(&from.moved(step, 1)).copied()).collect()
        };
        let one_side = |square: &&Square| if piece.keeps_colour() { square.row % 2 == 1 } else { square.is_dark() };
        let attacks: Vec<Vec<usize>> = open.iter().filter(one_side).map(targets).collect();
        let mut partner = vec![None; open.len()];
        Ok((0..attacks.len()).filter(|&from| pair(from, &attacks, &mut partner, &mut vec![false; open.len()])).count())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::knights::tests::{brute_force, small_questions};

    #[test]
    fn stepping_drawing_and_completing_agree_with_brute_force() {
        let (budget, mut dice) = (Budget::unlimited(), Random::new(3));
        for question in small_questions(3, 200) {
            let mut all = brute_force(&question);
            all.sort();
            let Some(index) = (!all.is_empty()).then(|| dice.below(all.len())) else {
                assert!(step(&question, &[], true, &budget).is_err(), "{question}");
                continue;
            };
            let part: Vec<Placed> = all[index].iter().copied().filter(|_| dice.below(2) == 0).collect();
            let expected = all.iter().filter(|whole| part.iter().all(|piece| whole.contains(piece))).count();
            assert_eq!(completions(&question, &part, &budget), Ok(expected.into()), "{question} {part:?}");
            if question.pieces != Pieces::All {
                for (forwards, by) in [(true, 1), (false, all.len() - 1)] {
                    let next = step(&question, &all[index], forwards, &budget).unwrap();
                    assert_eq!(next, all[(index + by) % all.len()], "{question}");
                }
                let mut drawn = random(&question, &mut dice, &budget).unwrap();
                drawn.sort();
                assert!(all.contains(&drawn), "{question}");
            }
        }
    }

    #[test]
    fn the_fullest_placements_are_found() {
        for (piece, side, pieces) in [(Piece::Knight, 12, 72), (Piece::Queen, 12, 12), (Piece::King, 8, 16)] {
            let question =
                Question { piece, board: Board::square(side), pieces: Pieces::Exactly(pieces), distinct: false };
            let budget = Budget::unlimited();
            for found in [step(&question, &[], true, &budget), random(&question, &mut Random::new(4), &budget)] {
                assert_eq!(completions(&question, &found.unwrap(), &budget), Ok(1.into()), "{question}");
            }
        }
    }

    #[test]
    fn completions_are_extrapolated_to_large_boards() {
        let placed = [Placed { army: 0, square: Square { row: 2, col: 1 } }];
        let question = Question { board: Board { rows: 41, cols: 36 }, ..Question::default() };
        let field = Field { placed: placed.to_vec(), ..Field::new(question.piece, question.board) };
        let budget = Budget::unlimited();
        let searched = plan::on_board(&field, &Pieces::Exactly(3)).unwrap().run(Progress::new(&budget)).unwrap();
        assert_eq!(completions(&question, &placed, &budget), Ok(searched));
        assert!(completions(&question.with_board(Board::square(1_000_000)), &placed, &budget).is_ok());
    }
}
