use std::collections::HashSet;

use super::*;
use crate::board::{Cell, HouseKind, Shape};
use crate::formats::{library_line, puzzle_line};
use crate::logic;
use crate::search::{self, Verdict};
use crate::step::{DRILLED, Level, Techniques};

fn make(request: &Request, index: u64) -> Position {
    let puzzle = puzzle(request, 7, index, &Budget::unlimited()).unwrap();
    assert!(matches!(search::verdict(&puzzle, &Budget::unlimited()), Ok(Verdict::Unique(_))));
    puzzle
}

#[test]
fn puzzles_have_the_level_asked_for() {
    for level in Level::ALL {
        for index in 0..3 {
            let rating = logic::rate(&make(&Request::new(level), index), &Budget::unlimited()).unwrap().unwrap();
            assert_eq!(rating.level, level);
        }
    }
}

#[test]
fn a_seed_and_an_index_fix_the_puzzle() {
    let request = Request::new(Level::Medium);
    assert_eq!(make(&request, 1), make(&request, 1));
    assert_ne!(make(&request, 1), make(&request, 2));
}

#[test]
fn givens_have_the_symmetry_asked_for() {
    type Image = fn(usize, usize) -> (usize, usize);
    let images: [(Symmetry, Image); 5] = [
        (Symmetry::HalfTurn, |row, column| (8 - row, 8 - column)),
        (Symmetry::QuarterTurn, |row, column| (8 - column, row)),
        (Symmetry::Mirror, |row, column| (row, 8 - column)),
        (Symmetry::Flip, |row, column| (8 - row, column)),
        (Symmetry::Diagonal, |row, column| (column, row)),
    ];
    for (symmetry, image) in images {
        let puzzle = make(&Request { symmetry, ..Request::new(Level::Easy) }, 0);
        let is_given = |(row, column)| puzzle.is_given(puzzle.rules().cell_at(row, column).unwrap());
        assert!((0..81).all(|i| is_given((i / 9, i % 9)) == is_given(image(i / 9, i % 9))), "{symmetry:?}");
    }
}

#[test]
fn a_puzzle_for_a_technique_needs_it_and_no_more() {
    for technique in
        [Technique::NakedSingle, Technique::Claiming, Technique::XWing, Technique::RemotePair, Technique::AlsXz]
    {
        let request = Request::needing(technique);
        let finishes = |allowed| logic::path(&make(&request, 0), allowed, &Budget::unlimited()).unwrap().solved;
        assert!(finishes(request.goal.enough()) && !finishes(request.goal.too_weak()), "{technique:?}");
    }
}

#[test]
fn the_simplest_path_of_a_practice_puzzle_uses_its_technique() {
    use Technique::*;
    let common = [NakedSingle, HiddenPair, NakedTriple, Swordfish, ColourWrap];
    let rare = Techniques::CLASSIC.filter(|technique| technique.properties().rare);
    for technique in common.into_iter().chain(rare.iter()) {
        for index in 0..2 {
            let tally =
                logic::tally(&make(&Request::needing(technique), index), &Budget::unlimited()).unwrap().unwrap();
            assert!(tally.uses.contains_key(&technique), "{technique:?}");
        }
    }
}

#[test]
fn a_puzzle_needs_nothing_above_the_hardest_technique_allowed() {
    for hardest in [Technique::HiddenSingle, Technique::Claiming, Technique::Skyscraper] {
        let request = Request { goal: Goal::UpTo(hardest), ..Request::new(Level::Easy) };
        let path = logic::path(&make(&request, 0), Techniques::ALL, &Budget::unlimited()).unwrap();
        let used = path.steps.iter().map(|step| step.technique).max().unwrap();
        assert!(path.solved && used <= hardest && used.level() == hardest.level(), "{used:?} for {hardest:?}");
    }
}

#[test]
fn what_cannot_be_made_is_refused() {
    let refusal =
        |shape, level| puzzle(&Request { shape, ..Request::new(level) }, 0, 0, &Budget::unlimited()).unwrap_err();
    assert!(matches!(refusal(Shape::plain(4), Level::Extreme), Error::NoSuchLevel { hardest: Level::Easy, .. }));
    assert_eq!(refusal(Shape::under(6, "diagonal,anti-knight"), Level::Easy), Error::NoGrid);
    assert!(Request { shape: Shape::under(6, "anti-knight"), ..Request::new(Level::Hard) }.is_doubtful());
    let mirrored = Request { symmetry: Symmetry::Mirror, ..Request::needing(Technique::AvoidableRectangle) };
    assert!(matches!(mirrored.check(), Err(Error::NeverAlone(_))));
}

#[test]
fn jigsaw_regions_are_connected_and_not_boxes() {
    let puzzle = make(&Request { jigsaw: true, ..Request::new(Level::Easy) }, 0);
    let (rules, boxes) = (puzzle.rules(), Rules::classic());
    let mut reshaped = 0;
    for region in
        rules.houses().filter(|&house| rules.kind(house) == HouseKind::Region).map(|region| rules.cells_of(region))
    {
        let mut reached = vec![region[0]];
        let touch =
            |a: Cell, b: Cell| (a.index() / 9).abs_diff(b.index() / 9) + (a.index() % 9).abs_diff(b.index() % 9) == 1;
        while let Some(&next) = region.iter().find(|&&a| !reached.contains(&a) && reached.iter().any(|&b| touch(a, b)))
        {
            reached.push(next);
        }
        assert_eq!(reached.len(), 9);
        reshaped += usize::from(boxes.cells_of(boxes.box_of(region[0])) != region);
    }
    assert!(reshaped >= 6);
}

fn asking(words: &str, level: Level) -> Request {
    Request::new(level).with_words(|word| words.split(',').any(|wanted| wanted == word))
}

#[test]
fn every_pair_of_rules_gives_a_puzzle_or_a_refusal() {
    let (words, mut unanswered) = (Request::words(), Vec::new());
    for size in [4, 6, 9] {
        for pair in words.iter().enumerate().flat_map(|(at, &a)| words[at + 1..].iter().map(move |&b| [a, b])) {
            let request = Request { shape: Shape::plain(size), ..Request::new(Level::Easy) };
            let request = request.with_words(|word| pair.contains(&word));
            match puzzle(&request, 1, 0, &Budget::new(5_000_000)) {
                Ok(puzzle) => {
                    let made = Request::like(puzzle.rules());
                    assert_eq!((&made.shape, made.jigsaw), (&request.shape, request.jigsaw));
                    let verdict = search::verdict(&puzzle, &Budget::unlimited());
                    assert!(matches!(verdict, Ok(Verdict::Unique(_))), "{size} {pair:?}");
                }
                Err(Error::NoGrid | Error::NothingToReshape | Error::Shape(_) | Error::JigsawTooLarge { .. }) => {}
                Err(_) => unanswered.push((size, pair)),
            }
        }
    }
    assert_eq!(unanswered, []);
}

#[test]
fn a_disjoint_jigsaw_is_made_on_a_small_board_and_refused_on_a_large_one() {
    let request = |size| Request { shape: Shape::under(size, "disjoint"), jigsaw: true, ..Request::new(Level::Easy) };
    for (size, index) in [4, 6].into_iter().flat_map(|size| (0..5).map(move |index| (size, index))) {
        assert!(puzzle_line::write(&make(&request(size), index)).contains(" variant=disjoint regions="));
    }
    let refusal = "a disjoint jigsaw can be made only up to 6x6, since hardly any larger one has a grid";
    assert_eq!([8, 9].map(|size| request(size).check().unwrap_err().to_string()), [refusal; 2]);
}

#[test]
fn killers_have_symmetric_cages_that_tile_the_grid_and_no_givens() {
    for level in [Level::Medium, Level::Hard, Level::Expert] {
        let puzzle = make(&asking("killer", level), 0);
        assert_eq!(logic::rate(&puzzle, &Budget::unlimited()).unwrap().unwrap().level, level);
        assert!(puzzle.values().all(|value| value.is_none()));
        let cages = puzzle.rules().clues().map(|(_, cage)| cage.cells.iter().map(|cell| cell.index()).collect());
        let cages: Vec<Vec<usize>> = cages.collect();
        let mut caged = cages.concat();
        caged.sort_unstable();
        assert_eq!(caged, Vec::from_iter(0..81));
        for cage in &cages {
            assert!((2..=5).contains(&cage.len()) && cages.contains(&cage.iter().rev().map(|at| 80 - at).collect()));
        }
    }
}

#[test]
fn every_genre_draws_clues_that_its_puzzle_needs() {
    for genre in GENRES.iter() {
        let puzzle = make(&asking(genre.word, Level::Easy), 0);
        assert!(genre.rules.iter().all(|rule| puzzle.rules().shape().rules_in_use().contains(rule)), "{genre:?}");
        let bare = Position::new(Rules::classic(), &puzzle.values().collect::<Vec<_>>()).unwrap();
        assert_eq!(search::verdict(&bare, &Budget::unlimited()), Ok(Verdict::Several), "{genre:?}");
    }
    let large = Request { shape: Shape::plain(16), ..asking("killer", Level::Easy) };
    assert_eq!(large.check().unwrap_err().to_string(), "killer needs a 4x4 to 9x9 board, not 16x16");
}

#[test]
fn the_bank_has_twenty_puzzles_for_every_technique_with_drills() {
    for technique in DRILLED.iter() {
        let drills: Vec<Position> =
            bank::lines(technique).into_iter().map(|line| library_line::read(line).unwrap()).collect();
        let puzzles: HashSet<String> = drills.iter().map(puzzle_line::write).collect();
        assert!(puzzles.len() >= 20, "{technique:?}");
        assert!(drills.iter().all(|drill| bank::is_drill(drill, technique)), "{technique:?}");
    }
}

#[test]
fn a_seed_gives_the_same_numbers_in_every_release() {
    let mut random = Random::stream(7, 3);
    assert_eq!([(); 4].map(|()| random.below(1000)), [864, 265, 536, 234]);
}
