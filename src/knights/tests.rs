//! Independent methods against each other on seeded cases, and against published terms.

use std::collections::BTreeSet;

use super::board::Symmetry;
use super::graph::{Field, Placed};
use super::task::Task;
use super::*;
use crate::budget::{Handle, Stopped};
use crate::random::Random;

fn ask(piece: Piece, board: &str, pieces: &str) -> Question {
    Question { piece, board: board.parse().unwrap(), pieces: pieces.parse().unwrap(), distinct: false }
}

fn counted(question: &Question) -> BigInt {
    count(question, &Budget::unlimited()).unwrap().count
}

fn run<T: 'static>(task: Option<Task<T>>) -> T {
    task.unwrap().run(Progress::new(&Budget::unlimited())).unwrap()
}

/// Every placement, from the definition alone.
pub(super) fn brute_force(question: &Question) -> Vec<Vec<Placed>> {
    let sizes = question.pieces.sizes();
    let mut placements = vec![Vec::<Placed>::new()];
    for square in question.board.iter() {
        for index in 0..placements.len() {
            for army in 0..sizes.len().max(1) {
                let placed = &placements[index];
                let foe = |other: &Placed| other.army != army || !question.pieces.is_armies();
                let so_far = placed.iter().filter(|other| other.army == army).count() as u64;
                if sizes.get(army) != Some(&so_far)
                    && !placed.iter().any(|other| foe(other) && question.piece.attacks(other.square, square))
                {
                    placements.push([placed, &[Placed { army, square }][..]].concat());
                }
            }
        }
    }
    placements.retain(|placed| sizes.is_empty() || placed.len() as u64 == question.pieces.total());
    placements.iter_mut().for_each(|placed| placed.sort());
    placements
}

fn classes(board: Board, placements: Vec<Vec<Placed>>) -> usize {
    let mut turns = vec![Symmetry::Mirror, Symmetry::Flip, Symmetry::Mirror];
    if board.rows == board.cols {
        turns = [&turns[..], &[Symmetry::Diagonal], &turns].concat();
    }
    let least_image = |mut placed: Vec<Placed>| {
        let mut least = placed.clone();
        for turn in &turns {
            placed.iter_mut().for_each(|piece| piece.square = turn.apply(board, piece.square));
            placed.sort();
            least = least.min(placed.clone());
        }
        least
    };
    placements.into_iter().map(least_image).collect::<BTreeSet<_>>().len()
}

pub(super) fn small_questions(seed: u64, count: usize) -> impl Iterator<Item = Question> {
    let mut random = Random::new(seed);
    (0..count).map(move |index| {
        let boards = ["1x1", "1x7", "2x2", "6x2", "3x3", "3x4", "4x3", "4x4", "3x5", "2x7"];
        let pieces = ["0", "1", "2", "3", "4", "5", "7", "all", "1,1", "2,1", "2,2", "0,3", "1,1,1", "1,0,2", "3,2"];
        ask(Piece::ALL[index % 9], random.pick(&boards).unwrap(), random.pick(&pieces).unwrap())
    })
}

#[test]
fn every_kind_of_question_agrees_with_brute_force() {
    for question in small_questions(1, 500) {
        let placements = brute_force(&question);
        assert_eq!(counted(&question), placements.len().into(), "{question}");
        let distinct = Question { distinct: true, ..question };
        assert_eq!(counted(&distinct), classes(distinct.board, placements).into(), "{distinct}");
    }
}

#[test]
fn the_methods_agree_with_one_another() {
    let mut random = Random::new(2);
    for piece in Piece::ALL.into_iter().cycle().take(36) {
        let board = Board { rows: 1 + random.below(13) as u64, cols: 1 + random.below(8) as u64 };
        let (field, question) = (Field::new(piece, board), Question { piece, board, ..Question::default() });
        let searched = run(search::peaceful(&field, 4));
        let mut own = run(match piece {
            Piece::Rook => riders::rooks(board, 0, 4),
            Piece::Bishop => riders::bishops(board, 4),
            Piece::Queen => riders::queens(board, 4),
            _ => sweep::board(&field, 4),
        });
        own.resize(5, BigInt::zero());
        assert_eq!(own, searched, "{question}");
        let armies = run(search::armies(&field, &[2, 2]));
        for (question, expected) in [(question.with_pieces(Pieces::Armies(vec![2, 2])), &armies), (question, &own[4])] {
            assert_eq!(&counted(&question), expected, "{question}");
            if !piece.is_rider() {
                assert_eq!(&run(lattice::weights(piece, &question.pieces, board)).count(board), expected, "{question}");
            }
            if piece.is_bipartite() {
                assert_eq!(&Derivation::new(&question).unwrap().count(), expected, "{question}");
            }
        }
    }
}

#[test]
fn extrapolated_counts_agree_with_a_search_of_the_whole_board() {
    for piece in Piece::ALL {
        let sizes = [("27x27", "4"), ("28x28", "4"), ("26x25", "4"), ("27x3", "2,2"), ("24x24", "2,1"), ("40x3", "3")];
        for (board, pieces) in sizes {
            let Question { board, pieces, .. } = ask(piece, board, pieces);
            for &(symmetry, _) in Symmetry::kinds(board) {
                let field = Field { symmetry, ..Field::new(piece, board) };
                let far = match symmetry {
                    Symmetry::Identity if board.squares() > 600 => None,
                    Symmetry::Identity => plan::far(&field, &pieces),
                    _ => plan::far_symmetric(&field, &pieces),
                };
                if far.is_some() {
                    assert_eq!(run(far), run(plan::on_board(&field, &pieces)), "{field:?} {pieces}");
                }
            }
        }
    }
}

#[test]
fn counts_of_many_words_are_exact() {
    // Wazirs on one row are counted by the Fibonacci numbers.
    let fibonacci = (0..500).fold((BigInt::from(1), BigInt::from(2)), |(a, b), _| (b.clone(), a + b));
    assert_eq!(counted(&ask(Piece::Wazir, "1x500", "all")), fibonacci.0);
    let strip = ask(Piece::Knight, "3x150", "40");
    let weights = run(lattice::weights(strip.piece, &strip.pieces, strip.board));
    assert_eq!(weights.count(strip.board), run(sweep::board(&Field::new(strip.piece, strip.board.upright()), 40))[40]);
}

#[test]
fn published_terms_are_found() {
    let terms = |piece, pieces: fn(u64) -> Pieces, expected: &[u64]| {
        for (&expected, n) in expected.iter().zip(1..) {
            let question = Question { piece, board: Board::square(n), pieces: pieces(n), distinct: false };
            assert_eq!(counted(&question), expected.into(), "{question}");
        }
    };
    // OEIS A172135, A141243, A063443 and A000170.
    terms(Piece::Knight, |_| Pieces::Exactly(4), &[0, 1, 18, 412, 4436, 26133, 111_066, 376_560]);
    terms(Piece::Knight, |_| Pieces::All, &[2, 16, 94, 1365, 55213]);
    terms(Piece::King, |_| Pieces::All, &[2, 5, 35, 314, 6427, 202_841]);
    terms(Piece::Queen, Pieces::Exactly, &[1, 0, 0, 2, 10, 4, 40, 92, 352]);
}

#[test]
fn a_formula_holds_from_its_least_n_and_no_earlier() {
    let four = formula(&Question::default(), &Budget::unlimited()).unwrap();
    let numerator = [1, 0, -54, 144, 1019, -5232, -2022, 51120, -77184].map(BigInt::from);
    assert_eq!((four.valid_from(), &four.denominator, &four.numerator[..]), (6, &24.into(), &numerator[..]));
    for piece in Piece::ALL {
        for pieces in ["0", "1", "2", "1,1", "3", "2,1"] {
            let question = ask(piece, "8x8", pieces);
            let Ok(found) = formula(&question, &Budget::unlimited()) else {
                assert!(matches!(piece, Piece::Queen | Piece::Bishop) && question.pieces.total() == 3);
                continue;
            };
            let polynomial = Formula { exceptions: Vec::new(), ..found.clone() };
            for n in 1..=16 {
                let expected = counted(&question.with_board(Board::square(n)));
                assert_eq!(found.count(n), expected, "{question} at {n}");
                assert!(n + 1 != found.valid_from() || polynomial.count(n) != expected, "{question} holds at {n}");
            }
        }
    }
}

#[test]
fn any_question_is_planned_or_refused_with_one_that_can_be_answered() {
    let (longest, cancelled) = (Board::LONGEST.to_string(), Handle::default());
    cancelled.cancel();
    let armies = [longest.as_str(); Pieces::MOST_ARMIES].join(",");
    for piece in Piece::ALL {
        for board in ["100x100", &longest, &format!("{longest}x1"), &format!("3x{longest}")] {
            for (pieces, distinct) in [("all", false), ("50", true), (&longest, false), ("9,8", true), (&armies, false)]
            {
                let question = Question { distinct, ..ask(piece, board, pieces) };
                if let Err(error @ Error::Refused { .. }) =
                    count(&question, &Budget::unlimited().watched_by(cancelled.clone()))
                {
                    assert!(!error.nearest().is_empty(), "{question}");
                    assert!(error.nearest().iter().all(|nearest| plan::question(nearest).is_some()), "{question}");
                }
            }
        }
    }
}

#[test]
fn the_promised_reach_is_planned() {
    let mut questions: Vec<Question> = benchmark::cases().into_iter().map(|case| case.question).collect();
    for piece in Piece::ALL {
        questions.push(Question { distinct: true, ..ask(piece, "9x9", "all") });
        if !matches!(piece, Piece::Queen | Piece::Bishop) {
            let huge = |pieces| Question { distinct: true, ..ask(piece, "1000000000x999999999", pieces) };
            questions.extend(["4", "2,2", "3,1", "1,1,1,1"].map(huge));
        }
    }
    for question in questions {
        assert!(plan::question(&question).is_some(), "{question}");
    }
}

#[test]
fn long_counts_stop_with_their_budget() {
    for (piece, pieces) in [(Piece::Knight, "all"), (Piece::Queen, "all"), (Piece::Queen, "4,4")] {
        assert_eq!(count(&ask(piece, "12x12", pieces), &Budget::new(1000)), Err(Stopped::OutOfBudget.into()));
    }
}

#[test]
fn shares_read_well_at_any_size() {
    let share = |board, pieces| {
        let question = ask(Piece::Knight, board, pieces);
        question.share(&counted(&question))
    };
    assert_eq!(share("8x8", "4").unwrap(), "59.27%");
    assert_eq!(share("8x8", "32").unwrap(), "1 in 9.1e17");
    assert_eq!(share("1000000", "4").unwrap(), "over 99.99%");
    assert_eq!(share("2x2", "5"), None);
}
