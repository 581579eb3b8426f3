//! Up to four pieces by inclusion-exclusion over the pairs that attack, for the leapers whose graphs have no triangle.

use std::collections::BTreeSet;

use num_bigint::BigInt;

use super::{BoardSize, Error, Piece, Pieces, Question, Square, Survey, Topology};

/// A way for some pairs among four pieces, numbered 0 to 3, to attack.
#[derive(Debug)]
pub struct Shape {
    /// The term's name, as in `a_21`.
    pub id: &'static str,
    pub name: &'static str,
    pub pairs: &'static [(usize, usize)],
}

/// Pieces 0 and 2 are one army, and 1 and 3 the other.
const SHAPES: [Shape; 7] = [
    Shape { id: "S", name: "no condition", pairs: &[] },
    Shape { id: "a_1", name: "one edge", pairs: &[(0, 1)] },
    Shape { id: "a_21", name: "a path of two edges", pairs: &[(0, 1), (1, 2)] },
    Shape { id: "a_22", name: "two separate edges", pairs: &[(0, 1), (2, 3)] },
    Shape { id: "a_31", name: "a star of three edges", pairs: &[(0, 1), (0, 2), (0, 3)] },
    Shape { id: "a_32", name: "a path of three edges", pairs: &[(0, 1), (1, 2), (2, 3)] },
    Shape { id: "a_4", name: "a 4-cycle", pairs: &[(0, 1), (1, 2), (2, 3), (0, 3)] },
];

/// Pairs of pieces, each with the lower number first.
type Pairs = Vec<(usize, usize)>;

impl Shape {
    /// How many pieces its pairs take up.
    fn pieces(&self) -> usize {
        self.pairs.iter().map(|pair| pair.1 + 1).max().unwrap_or(0)
    }

    fn labellings(&self, pieces: usize, armies: bool) -> BTreeSet<Pairs> {
        let namings = (0..256).map(|code: usize| [0, 2, 4, 6].map(|shift| code >> shift & 3));
        let rename = |names: [usize; 4]| {
            let mut pairs: Pairs =
                self.pairs.iter().map(|&(a, b)| (names[a].min(names[b]), names[a].max(names[b]))).collect();
            pairs.sort_unstable();
            pairs
        };
        let renamed = namings.filter(|names| (0..4).all(|name| names.contains(&name))).map(rename);
        renamed.filter(|pairs| pairs.iter().all(|&(a, b)| b < pieces && (!armies || a % 2 != b % 2))).collect()
    }

    /// The placements of so many numbered pieces in which at least these pairs attack.
    pub fn value(&self, pieces: usize, survey: &Survey) -> BigInt {
        let joined = match self.id {
            "S" => BigInt::from(1),
            "a_22" => 4 * (BigInt::from(survey.edges).pow(2) - survey.touching_edges()),
            "a_32" => survey.long_paths(),
            "a_4" => 8 * BigInt::from(survey.cycles()),
            _ => survey.p1_derivative(self.pairs.len() as u64),
        };
        (self.pieces()..pieces).fold(joined, |ways, taken| ways * (BigInt::from(survey.board.squares()) - taken))
    }

    /// Squares for so many pieces where just these pairs attack, on as small a board as a short search finds.
    pub fn example(&self, pieces: usize, piece: Piece) -> (BoardSize, Vec<Square>) {
        let near = BoardSize::square(5).iter().map(|square| (square.row as i64 - 2, square.col as i64 - 2));
        let (moves, near) = (piece.moves(), Vec::from_iter(near));
        let start = Square { row: 1000, col: 1000 };
        let mut found = vec![vec![start]];
        for new in 1..pieces {
            let joined = self.pairs.iter().find(|pair| pair.1 == new);
            let (from, ways) = joined.map_or((0, &near), |pair| (pair.0, &moves));
            let grow = |old: &Vec<Square>| -> Vec<Vec<Square>> {
                let is_joined = |other: usize| self.pairs.contains(&(other, new));
                let suits =
                    |&to: &Square| (0..new).all(|at| old[at] != to && piece.attacks(old[at], to) == is_joined(at));
                let squares = ways.iter().map(|&by| old[from].moved(by, 1)).filter(suits);
                squares.map(|square| [&old[..], &[square]].concat()).collect()
            };
            found = found.iter().flat_map(grow).take(1000).collect();
        }
        let framed = |squares: Vec<Square>| {
            let (top, left) =
                squares.iter().fold((u64::MAX, u64::MAX), |at, square| (at.0.min(square.row), at.1.min(square.col)));
            let squares: Vec<Square> =
                squares.iter().map(|square| Square { row: square.row - top, col: square.col - left }).collect();
            let (rows, cols) =
                squares.iter().fold((3, 3), |size, square| (size.0.max(square.row + 1), size.1.max(square.col + 1)));
            (BoardSize { rows, cols }, squares)
        };
        let size = |(board, squares): &(BoardSize, Vec<Square>)| (board.long(), board.squares(), squares.clone());
        found.into_iter().map(framed).min_by_key(size).unwrap_or((BoardSize::square(1), Vec::new()))
    }
}

#[derive(Debug)]
pub struct Term {
    pub shape: &'static Shape,
    /// Each set of pairs that has this shape.
    pub labellings: BTreeSet<Pairs>,
    /// How many those are, with the sign that they are added with.
    pub factor: i64,
}

/// The sum for some number of pieces, which is the same on every board.
#[derive(Debug)]
pub struct Scheme {
    pub pieces: Pieces,
    pub terms: Vec<Term>,
    /// The ways to number the pieces of one placement.
    pub divisor: u32,
}

impl Scheme {
    /// For 2, 3 or 4 pieces, or 2,2.
    pub fn new(pieces: &Pieces) -> Option<Self> {
        let total = matches!(pieces.sizes(), [2..=4] | [2, 2]).then(|| pieces.total() as usize)?;
        let term = |shape: &'static Shape| {
            let sign = if shape.pairs.len().is_multiple_of(2) { 1 } else { -1 };
            let labellings = shape.labellings(total, pieces.is_armies());
            Term { shape, factor: sign * labellings.len() as i64, labellings }
        };
        let terms = SHAPES.iter().filter(|shape| shape.pieces() <= total).map(term).collect();
        let divisor = pieces.sizes().iter().map(|&size| (1..=size as u32).product::<u32>()).product();
        Some(Self { pieces: pieces.clone(), terms, divisor })
    }

    /// Or says why the derivation does not fit the question.
    pub fn of(question: &Question) -> Result<Self, Error> {
        let Question { piece, board, ref pieces, .. } = *question;
        let scheme = Self::new(pieces);
        let usual = Pieces::of_sizes(if pieces.is_armies() { vec![2, 2] } else { vec![4] });
        let leaper = if piece.leap().is_some() { piece } else { Piece::Knight };
        let nearest = Question::new(leaper, board, if scheme.is_some() { pieces.clone() } else { usual });
        let reason = match scheme {
            _ if piece != nearest.piece => format!(
                "the derivation does not fit {}: it needs a piece with one leap, of which no three can all attack one another",
                piece.plural()
            ),
            _ if question.topology != Topology::Flat || !question.without.is_empty() => {
                "the derivation is for a flat board with no square missing".to_owned()
            }
            None => "the derivation is for 2, 3 or 4 pieces, or armies of 2,2".to_owned(),
            _ if question.distinct => "the derivation counts turned and reflected placements apart".to_owned(),
            Some(scheme) => return Ok(scheme),
        };
        Err(Error::refused(reason, [nearest]))
    }

    pub fn value(&self, term: &Term, survey: &Survey) -> BigInt {
        term.shape.value(self.pieces.total() as usize, survey)
    }

    /// The peaceful placements of numbered pieces.
    pub fn sum(&self, survey: &Survey) -> BigInt {
        self.terms.iter().map(|term| self.value(term, survey) * term.factor).sum()
    }

    pub fn count(&self, survey: &Survey) -> BigInt {
        self.sum(survey) / self.divisor
    }
}
