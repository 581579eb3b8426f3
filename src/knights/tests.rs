//! Independent methods against each other on seeded cases, and against published terms.

use std::collections::BTreeSet;

use super::board::Symmetry;
use super::challenge::ChallengeResult;
use super::graph::{Field, Placed};
use super::plan::is_ordinary;
use super::task::Task;
use super::*;
use crate::budget::{Handle, Stopped};
use crate::random::Random;

fn ask(piece: Piece, board: &str, pieces: &str) -> Question {
    Question::new(piece, board.parse().unwrap(), pieces.parse().unwrap())
}

fn counted(question: &Question) -> BigInt {
    count(question, Effort::Ordinary, &Budget::unlimited()).unwrap().count
}

fn run<T: 'static>(task: Option<Task<T>>) -> T {
    task.unwrap().run(Progress::new(&Budget::unlimited())).unwrap()
}

fn pieces() -> impl Iterator<Item = Piece> + Clone {
    Piece::NAMED.into_iter().chain(["1,4", "2,2", "0,2", "2,4"].map(|leap| Piece::leaper(leap).unwrap()))
}

fn formula_of(question: &Question, family: Family) -> Result<Formula, Error> {
    formula(question, family, Effort::Ordinary, &Budget::unlimited())
}

/// By looking at every copy of the square on a flat board, tiled far enough for any ride to come home.
fn attacks(question: &Question, from: Square, to: Square) -> bool {
    let BoardSize { rows, cols } = question.board;
    let laps = 4 + 2 * question.board.long();
    let copies = |wraps: bool| if wraps { 0..=2 * laps } else { laps..=laps };
    let copy = |square: Square, down, across| Square { row: square.row + down * rows, col: square.col + across * cols };
    let sees = |down, across| question.piece.attacks(copy(from, laps, laps), copy(to, down, across));
    let (round, over) = (question.topology != Topology::Flat, question.topology == Topology::Torus);
    from != to && copies(over).any(|down| copies(round).any(|across| sees(down, across)))
}

/// Every placement in order, from the definition alone.
fn brute_force(question: &Question) -> Vec<Vec<Placed>> {
    let sizes = question.pieces.sizes();
    let mut placements = vec![Vec::<Placed>::new()];
    for square in question.board.iter().filter(|square| !question.without.contains(square)) {
        let foes: Vec<Square> = question.board.iter().filter(|&from| attacks(question, from, square)).collect();
        for index in 0..placements.len() {
            for army in 0..sizes.len().max(1) {
                let placed = &placements[index];
                let foe = |other: &Placed| other.army != army || !question.pieces.is_armies();
                let so_far = placed.iter().filter(|other| other.army == army).count() as u64;
                if sizes.get(army) != Some(&so_far)
                    && !placed.iter().any(|other| foe(other) && foes.contains(&other.square))
                {
                    placements.push([placed, &[Placed { army, square }][..]].concat());
                }
            }
        }
    }
    let most = placements.iter().map(Vec::len).max().unwrap();
    let wanted = if question.pieces == Pieces::Most { most } else { question.pieces.total() as usize };
    placements.retain(|placed| question.pieces == Pieces::All || placed.len() == wanted);
    placements.iter_mut().for_each(|placed| placed.sort());
    placements.sort();
    placements
}

/// The first of each class, in order.
fn classes(question: &Question, placements: &[Vec<Placed>]) -> Vec<Vec<Placed>> {
    let board = question.board;
    let turns = if board.rows == board.cols && question.topology != Topology::Cylinder { 8 } else { 4 };
    let image = |turn: u8, Square { mut row, mut col }: Square| {
        row = if turn & 1 == 0 { row } else { board.rows - 1 - row };
        col = if turn & 2 == 0 { col } else { board.cols - 1 - col };
        if turn & 4 == 0 { Square { row, col } } else { Square { row: col, col: row } }
    };
    let keeps_holes = |&turn: &u8| question.without.iter().all(|&hole| question.without.contains(&image(turn, hole)));
    let least_image = |placed: &Vec<Placed>| {
        let turned = |turn| placed.iter().map(|piece| Placed { square: image(turn, piece.square), ..*piece }).collect();
        Vec::from_iter((0..turns).filter(keeps_holes).map(turned).min_by(BTreeSet::cmp).unwrap())
    };
    placements.iter().map(least_image).collect::<BTreeSet<_>>().into_iter().collect()
}

fn small_questions(seed: u64, count: usize) -> impl Iterator<Item = Question> {
    let mut random = Random::new(seed);
    pieces().cycle().take(count).map(move |piece| {
        let boards = ["1x1", "1x7", "2x2", "6x2", "3x3", "3x4", "4x3", "4x4", "3x5", "2x7"];
        let pieces =
            ["0", "1", "2", "3", "4", "5", "7", "all", "max", "1,1", "2,1", "2,2", "0,3", "1,1,1", "1,0,2", "3,2"];
        let question = ask(piece, random.pick(&boards).unwrap(), random.pick(&pieces).unwrap());
        let squares = Vec::from_iter(question.board.iter());
        let without = (0..random.below(5).saturating_sub(2)).map(|_| *random.pick(&squares).unwrap()).collect();
        Question { without, topology: Topology::ALL[random.below(4) % 3], ..question }
    })
}

#[test]
fn every_kind_of_question_agrees_with_brute_force() {
    for question in small_questions(1, 900) {
        let placements = brute_force(&question);
        assert_eq!(counted(&question), placements.len().into(), "{question}");
        let distinct = Question { distinct: true, ..question };
        assert_eq!(counted(&distinct), classes(&distinct, &placements).len().into(), "{distinct}");
    }
}

#[test]
fn stepping_drawing_and_completing_agree_with_brute_force() {
    use placement::*;
    let (budget, mut dice) = (Budget::unlimited(), Random::new(3));
    for question in small_questions(3, 300).filter(|question| question.pieces != Pieces::Most) {
        let all = brute_force(&question);
        let Some(one) = dice.pick(&all) else {
            assert!(step(&question, &[], true, &budget).is_err(), "{question}");
            continue;
        };
        let part: Vec<Placed> = one.iter().copied().filter(|_| dice.below(2) == 0).collect();
        let expected = all.iter().filter(|whole| part.iter().all(|piece| whole.contains(piece))).count();
        assert_eq!(completions(&question, &part, &budget), Ok(expected.into()), "{question} {part:?}");
        let using = |square| all.iter().flatten().filter(|piece| piece.square == square).count().into();
        assert_eq!(
            uses(&question, &budget),
            Ok((question.board.iter().map(using).collect(), all.len().into())),
            "{question}"
        );
        for from in question.board.iter() {
            let attacked = |to: &Square| attacks(&question, from, *to) && !question.without.contains(to);
            assert_eq!(question.degree(from), Some(question.board.iter().filter(attacked).count() as u64));
        }
        if question.pieces == Pieces::All {
            continue;
        }
        assert!(all.contains(&question.standard(&random(&question, &mut dice, &budget).unwrap())), "{question}");
        for (distinct, all) in [(true, classes(&question, &all)), (false, all)] {
            let (question, index) = (Question { distinct, ..question.clone() }, dice.below(all.len()));
            for (forwards, by) in [(true, 1), (false, all.len() - 1)] {
                let next = step(&question, &all[index], forwards, &budget).unwrap();
                assert_eq!(next, all[(index + by) % all.len()], "{question}");
            }
            assert_eq!(
                number(&question, &all[index], &all.len().into(), &budget),
                Ok((index + 1).into()),
                "{question}"
            );
        }
    }
}

#[test]
fn the_fullest_placements_are_found() {
    use placement::*;
    for (piece, side, pieces) in [(Piece::Knight, "12", "72"), (Piece::Queen, "12", "12"), (Piece::King, "8", "16")] {
        let (question, budget) = (ask(piece, side, pieces), Budget::unlimited());
        for found in [step(&question, &[], true, &budget), random(&question, &mut Random::new(4), &budget)] {
            assert_eq!(completions(&question, &found.unwrap(), &budget), Ok(1.into()), "{question}");
        }
    }
}

#[test]
fn a_challenge_is_judged_by_the_most_that_fit() {
    let budget = Budget::unlimited();
    for number in 1..=12 {
        let question = challenge::challenge(number, &budget).unwrap();
        let best = brute_force(&question).remove(0);
        let judge = |placed: &[Placed]| challenge::judge(&question, placed, best.len() as u64);
        assert_eq!(
            (judge(&best), judge(&best[1..])),
            (ChallengeResult::Solved, ChallengeResult::Unfinished),
            "{question}"
        );
        let (mut every, mut greedy) = (Vec::new(), Vec::new());
        for square in question.board.iter().filter(|square| !question.without.contains(square)) {
            every.push(Placed { army: 0, square });
            greedy.push(Placed { army: 0, square });
            greedy.truncate(greedy.len() - usize::from(!question.is_peaceful(&greedy)));
        }
        assert_eq!(judge(&every), ChallengeResult::Attacking);
        assert_eq!(judge(&greedy), ChallengeResult::Short((best.len() - greedy.len()) as u64), "{question}");
    }
}

#[test]
fn the_methods_agree_with_one_another() {
    let mut random = Random::new(2);
    for piece in pieces().cycle().take(45) {
        let board = BoardSize { rows: 1 + random.below(13) as u64, cols: 1 + random.below(8) as u64 };
        let (field, question) = (Field::new(piece, board), Question { piece, board, ..Question::default() });
        let searched = run(search::peaceful(&field, 0, 4));
        let mut own = run(match piece {
            Piece::Rook => riders::rooks(board, 0, 4),
            Piece::Bishop => riders::bishops(board, 4),
            Piece::Queen => riders::queens(board, 0, 4),
            Piece::Nightrider | Piece::Amazon => continue,
            _ => sweep::board(&field, 4),
        });
        own.resize(5, BigInt::ZERO);
        assert_eq!(own, searched, "{question}");
        let armies = run(search::armies(&field, &[2, 2]));
        for (question, expected) in [(question.with_pieces(Pieces::Armies(vec![2, 2])), &armies), (question, &own[4])] {
            assert_eq!(&counted(&question), expected, "{question}");
            if !piece.is_rider() {
                assert_eq!(
                    &run(lattice::weights(piece, &question.pieces, board)).count(&field),
                    expected,
                    "{question}"
                );
            }
            if let Ok(scheme) = Scheme::of(&question) {
                assert_eq!(&scheme.count(&Survey::new(piece, board)), expected, "{question}");
            }
        }
    }
}

#[test]
fn sweeps_of_wrapped_and_folded_boards_agree_with_a_search() {
    let mut random = Random::new(5);
    for piece in pieces().filter(|piece| !piece.is_rider()).cycle().take(120) {
        let rows = 3 + random.below(8) as u64;
        let board = BoardSize { rows, cols: if random.below(2) == 0 { rows } else { 1 + random.below(9) as u64 } };
        let question = Question { piece, board, topology: Topology::ALL[random.below(3)], ..Question::default() };
        for symmetry in question.symmetries() {
            let field = Field { symmetry, ..Field::of(&question) };
            for field in [field.transposed(), field] {
                let Some(mut swept) = sweep::board(&field, 4).map(|task| run(Some(task))) else { continue };
                swept.resize(5, BigInt::ZERO);
                assert_eq!(swept, run(search::peaceful(&field, 0, 4)), "{field:?}");
            }
        }
    }
}

#[test]
fn extrapolated_counts_agree_with_a_search_of_the_whole_board() {
    let sizes = [
        ("27x27", "4"),
        ("28x28", "4"),
        ("26x25", "4"),
        ("27x3", "2,2"),
        ("24x24", "2,1"),
        ("40x3", "3"),
        ("2x40", "3"),
        ("13x9", "4"),
    ];
    for (index, piece) in pieces().enumerate() {
        for (turn, (board, pieces)) in sizes.into_iter().enumerate() {
            let question = Question { topology: Topology::ALL[(index + turn) % 3], ..ask(piece, board, pieces) };
            for symmetry in question.symmetries().into_iter().filter(|&symmetry| symmetry == symmetry.kind()) {
                let field = Field { symmetry, ..Field::of(&question) }.upright();
                let far = match symmetry {
                    Symmetry::Identity if field.board.squares() > 600 => None,
                    Symmetry::Identity => plan::far(&field, &question.pieces),
                    _ => plan::far_symmetric(&field, &question.pieces),
                };
                if far.is_some() {
                    assert_eq!(run(far), run(plan::on_board(&field, &question.pieces)), "{field:?} {question}");
                }
            }
        }
    }
}

#[test]
fn boards_with_holes_and_pieces_are_stretched() {
    let mut random = Random::new(6);
    for piece in pieces().cycle().take(60) {
        let (board, count) = *random.pick(&[("70x3", "3"), ("40x33", "2")]).unwrap();
        let question = Question { topology: Topology::ALL[random.below(3)], ..ask(piece, board, count) };
        let mut square = || {
            let [row, col] =
                [question.board.rows, question.board.cols].map(|side| (side + random.below(6) as u64 - 3) % side);
            Square { row, col }
        };
        let field =
            Field { holes: vec![square()], placed: vec![Placed { army: 0, square: square() }], ..Field::of(&question) };
        assert_eq!(
            run(plan::far(&field, &question.pieces)),
            run(plan::on_board(&field, &question.pieces)),
            "{field:?}"
        );
    }
}

#[test]
fn counts_of_many_words_are_exact() {
    // Wazirs on one row are counted by the Fibonacci numbers.
    let fibonacci = (0..500).fold((BigInt::from(1), BigInt::from(2)), |(a, b), _| (b.clone(), a + b));
    assert_eq!(counted(&ask(Piece::Wazir, "1x500", "all")), fibonacci.0);
    let strip = ask(Piece::Knight, "3x150", "40");
    let weights = run(lattice::weights(strip.piece, &strip.pieces, strip.board));
    assert_eq!(weights.count(&Field::of(&strip)), run(sweep::board(&Field::of(&strip).upright(), 40))[40]);
}

#[test]
fn published_terms_are_found() {
    let terms = |piece, pieces: fn(u64) -> Pieces, expected: &[u64]| {
        for (&expected, n) in expected.iter().zip(1..) {
            let question = Question::new(piece, BoardSize::square(n), pieces(n));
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
    let four = formula_of(&Question::default(), Family::Square).unwrap();
    let text = "(n^8 - 54n^6 + 144n^5 + 1019n^4 - 5232n^3 - 2022n^2 + 51120n - 77184) / 24";
    assert_eq!((four.valid_from, four.written(Script::Bare).as_str()), (6, text));
    let quartic = "\\frac{723n^{4} - 6869n^{3} + 23187n^{2} - 32317n + 15276}{6}";
    assert_eq!(four.through_smaller().unwrap().written(Script::Latex), quartic);
    let mut random = Random::new(7);
    let families = [Family::Square, Family::Rows(3), Family::Columns(2), Family::Rectangle];
    for (piece, family) in pieces().flat_map(|piece| families.map(|family| (piece, family))) {
        for topology in Topology::ALL {
            let question = Question {
                topology,
                ..ask(piece, "8x8", random.pick(&["0", "1", "2", "1,1", "3", "3", "2,1"]).unwrap())
            };
            let Ok(found) = formula_of(&question, family) else {
                assert!(
                    piece.is_rider() && (topology != Topology::Flat || family == Family::Rectangle),
                    "{question} {family}"
                );
                continue;
            };
            let searched = |board| match question.pieces.total() {
                0 => BigInt::from(1),
                _ => run(plan::on_board(&Field::of(&question.with_board(board)), &question.pieces)),
            };
            let from = found.valid_from;
            if family == Family::Rectangle {
                let right = |rows, cols| found.at(rows, cols) == searched(BoardSize { rows, cols });
                assert!(right(from, from + 9) && right(from + 7, from), "{question}");
                continue;
            }
            for n in (1..=from + 1).chain([from + 11, 25]) {
                let expected = searched(family.board(n));
                assert_eq!(found.count(n).as_ref(), Some(&expected), "{question} {family} at {n}");
                assert!(
                    n + 1 != from
                        || found.cases[n as usize % found.cases.len()].at(0, n) != expected * &found.denominator
                );
            }
        }
    }
}

#[test]
fn recurrences_agree_with_boards_that_they_never_saw() {
    use {Piece::*, Topology::*};
    let kinds = [
        (Queen, "4", Flat, 6, 23),
        (Queen, "2,1", Flat, 1, 21),
        (Nightrider, "3", Flat, 60, 41),
        (Nightrider, "2,1", Flat, 1, 41),
        (Amazon, "3", Flat, 2, 31),
        (Bishop, "4", Flat, 2, 21),
        (Queen, "3", Torus, 2, 21),
        (Bishop, "2,1", Cylinder, 1, 22),
    ];
    for (piece, pieces, topology, period, n) in kinds {
        let question = Question { topology, ..ask(piece, &n.to_string(), pieces) };
        let found = formula_of(&question, Family::Square).unwrap();
        assert_eq!(found.at(n, n), run(plan::on_board(&Field::of(&question), &question.pieces)), "{question}");
        assert!(question.pieces.is_armies() || found.cases.len() == period, "{question}");
    }
}

#[test]
fn a_sequence_is_the_counts_one_by_one() {
    let sides = Vec::from_iter(2..=6);
    for question in small_questions(8, 40).filter(|question| question.pieces.total() > 0) {
        let expected = sides.iter().map(|&side| counted(&question.on_whole(BoardSize::square(side)))).collect();
        assert_eq!(sequence(&question, &sides, Effort::Ordinary, &Budget::unlimited()), Ok(expected), "{question}");
    }
}

#[test]
fn the_derivation_in_n_gives_the_formula_for_any_leaper() {
    for piece in pieces().filter(|piece| piece.leap().is_some()) {
        let in_n = InN::new(piece);
        for pieces in ["2", "3", "4", "2,2"] {
            let question = ask(piece, "9x7", pieces);
            let scheme = Scheme::of(&question).unwrap();
            let searched = run(plan::on_board(&Field::of(&question), &question.pieces));
            assert_eq!(scheme.count(&Survey::new(piece, question.board)), searched, "{question}");
            let derived = in_n.formula(|survey| scheme.count(survey));
            assert_eq!(
                derived.at(0, 99),
                run(lattice::weights(piece, &question.pieces, BoardSize::square(99)))
                    .count(&Field::new(piece, BoardSize::square(99)))
            );
            for Term { shape, .. } in scheme.terms {
                assert_eq!(
                    shape.example(question.pieces.total() as usize, piece).1.len() as u64,
                    question.pieces.total()
                );
            }
        }
    }
    let (p1, from) = &InN::new(Piece::Knight).polynomials(Script::Unicode)[0];
    assert_eq!((p1.join(" ").as_str(), *from), ("4x² + 8x³ + (4n − 12)x⁴ + (4n − 16)x⁶ + (n² − 8n + 16)x⁸", 4));
}

#[test]
fn any_question_is_planned_or_refused_with_one_that_can_be_answered() {
    let (longest, cancelled) = (BoardSize::LONGEST.to_string(), Handle::default());
    cancelled.cancel();
    let armies = [longest.as_str(); Pieces::MOST_ARMIES].join(",");
    for (index, piece) in pieces().chain(Piece::leaper("99,100")).enumerate() {
        let boards = ["100x100", &longest, &format!("{longest}x1"), &format!("3x{longest}")];
        for board in [boards[index % 4], boards[(index / 4 + index + 2) % 4]] {
            for (pieces, distinct) in
                [("all", false), ("max", true), ("50", true), (&longest, false), ("9,8", true), (&armies, false)]
            {
                let question = Question {
                    distinct,
                    topology: Topology::ALL[(index + pieces.len()) % 3],
                    ..ask(piece, board, pieces)
                };
                if let Err(error) =
                    count(&question, Effort::Ordinary, &Budget::unlimited().watched_by(cancelled.clone()))
                    && error != crate::budget::Stopped::Cancelled.into()
                {
                    assert!(!error.nearest.is_empty(), "{question}");
                    assert!(error.nearest.iter().all(is_ordinary), "{question}");
                }
            }
        }
    }
}

#[test]
fn the_promised_reach_is_planned() {
    let mut questions: Vec<Question> = benchmark::cases().into_iter().map(|case| case.question).collect();
    questions.extend([ask(Piece::Knight, "17", "17"), ask(Piece::Knight, "15", "all")]);
    for &piece in &Piece::NAMED[..9] {
        questions.push(Question { distinct: true, ..ask(piece, "9x9", "all") });
        if !matches!(piece, Piece::Queen | Piece::Bishop) {
            let huge = |pieces| Question { distinct: true, ..ask(piece, "1000000000x999999999", pieces) };
            questions.extend(["4", "2,2", "3,1", "1,1,1,1"].map(huge));
        }
    }
    for question in questions {
        assert!(is_ordinary(&question), "{question}");
    }
}

#[test]
fn a_long_count_is_refused_with_its_time_and_begun_if_forced() {
    let question = ask(Piece::Queen, "18", "18");
    let refusal = count(&question, Effort::Ordinary, &Budget::new(1000)).unwrap_err();
    assert!(refusal.can_force && refusal.to_string().ends_with("minutes"), "{refusal}");
    assert_eq!(count(&question, Effort::Forced, &Budget::new(1000)), Err(Stopped::OutOfBudget.into()));
}

#[test]
fn long_counts_stop_with_their_budget() {
    for (piece, pieces) in [(Piece::Knight, "all"), (Piece::Queen, "all"), (Piece::Queen, "4,4")] {
        assert_eq!(
            count(&ask(piece, "12x12", pieces), Effort::Ordinary, &Budget::new(1000)),
            Err(Stopped::OutOfBudget.into())
        );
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
