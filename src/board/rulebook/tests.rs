//! What every row must keep to, and what each clue rules out.

use std::sync::Arc;

use super::{Clue, Facts, Key, Rule, Site};
use crate::board::{Cell, CellSet, Digit, Digits, Narrow, Position, Rules, SIZES, Shape};
use crate::budget::Budget;
use crate::formats::{Reader, TextFormat, puzzle_line};
use crate::generate::Pen;
use crate::random::Random;
use crate::search::{self, Grid};
use crate::step::Level;

impl Shape {
    /// The usual board under some variants, with commas between.
    pub fn under(size: usize, words: &str) -> Self {
        Self::plain(size).with_variants(|word| words.split(',').any(|wanted| wanted == word))
    }
}

fn grid_under(rules: &Arc<Rules>, random: &mut Random) -> Option<Grid> {
    search::random_solution(&Position::empty(Arc::clone(rules)), random, &Budget::new(20_000_000)).ok()?
}

/// A board with the rule, and a grid that obeys it.
fn sample(rule: Rule, size: usize, random: &mut Random) -> Option<(Arc<Rules>, Grid)> {
    let variants = Vec::from_iter(Some(rule).filter(|rule| rule.site == Site::Board));
    let mut shape = Shape { variants, ..Shape::plain(size) };
    // With no clue to free any neighbours, some variants have no grid.
    let rules = Rules::new(if rule.genre.is_some() { Shape::plain(size) } else { shape.clone() }).ok()?;
    let grid = grid_under(&rules, random)?;
    let mut pen = Pen { rules: &rules, solution: &grid, level: Level::Easy, random, used: Narrow::EMPTY };
    rule.freed_by.iter().filter(|_| rule.genre.is_some()).chain([&rule]).for_each(|&it| pen.draw(it, &mut shape));
    if rule == Rule::Cage {
        let cage = |cells: std::ops::Range<usize>| {
            Clue::cage(cells.clone().map(Cell::new), grid[cells].iter().map(|it| it.value()).sum())
        };
        shape.clues = vec![cage(0..1), cage(1..4), cage(size..2 * size - 1), Clue::new(rule, [2, 3].map(Cell::new))];
    }
    Some((Rules::new(shape).unwrap(), grid)).filter(|(rules, _)| rules.shape().rules_in_use().contains(&rule))
}

fn meets(facts: &Facts, grid: &[Digit]) -> bool {
    let at = |cell: Cell| grid[cell.index()];
    let set = |cells: &[Cell]| cells.iter().map(|&cell| at(cell)).collect::<Digits>();
    let mut digits = Vec::from_iter(facts.reach.iter().map(|&cell| Digits::only(at(cell))));
    facts.admitted.iter().all(|&(cell, digits)| digits.contains(at(cell)))
        && facts.houses.iter().all(|(_, cells)| set(cells).len() == cells.len())
        && facts.ties.iter().all(|tie| !tie.rules_out(at(tie.from)).contains(at(tie.to)))
        && facts.sums.iter().all(|sum| sum.given(|cell| Some(at(cell))).total == 0)
        && (facts.sets.is_empty() || facts.sets.contains(&set(&facts.reach)))
        && facts.automaton.as_ref().is_none_or(|automaton| automaton.narrow(&mut digits, &mut 0))
}

/// From a grid that obeys it, a walk that changes a cell or swaps two, and goes on from those that obey it too.
#[test]
fn every_rule_s_facts_say_just_what_its_definition_does() {
    let mut random = Random::new(27);
    for &rule in Rule::ALL {
        let mut outcomes = [0; 2];
        for size in [4, 6, 8, 9, 9] {
            let Some((rules, grid)) = sample(rule, size, &mut random) else { continue };
            let variant = Some(Clue::new(rule, [])).filter(|_| rule.site == Site::Board);
            for clue in rules.shape().clues.iter().filter(|clue| clue.rule == rule).chain(&variant) {
                let (clue, mut last) = (rules.placed(clue), grid.clone());
                let (facts, reach) = (clue.facts(), clue.reach());
                let named = facts.ties.iter().map(|tie| tie.to).chain(facts.sums.iter().flat_map(|sum| sum.cells()));
                assert!(named.into_iter().all(|cell| reach.contains(&cell)), "{rule:?} speaks of a cell out of reach");
                for _ in 0..300 {
                    let mut next = last.clone();
                    for _ in 0..1 + random.below(2) {
                        let [a, b] = [(); 2].map(|()| reach[random.below(reach.len())].index());
                        match random.below(2) {
                            0 => next.swap(a, b),
                            _ => next[a] = Digit::from_index(random.below(size)),
                        }
                    }
                    let repeat = |&a: &Cell| {
                        reach.iter().any(|&b| next[a.index()] == next[b.index()] && clue.share_a_house(a, b))
                    };
                    if variant.is_none() && reach.iter().any(repeat) {
                        continue;
                    }
                    let holds = clue.holds(|cell| next[cell.index()].value());
                    assert_eq!(meets(&facts, &next), holds, "{:?} in {next:?}", clue.clue);
                    outcomes[usize::from(holds)] += 1;
                    last = if holds { next } else { last };
                }
            }
        }
        assert!(outcomes.iter().all(|&times| times >= 20), "{rule:?} was hardly tried: {outcomes:?}");
    }
}

#[test]
fn every_rule_is_solved_drawn_and_read_back_from_a_line_and_a_link() {
    let mut random = Random::new(5);
    for &rule in Rule::ALL {
        assert!(![rule.word, rule.name, rule.sentence].contains(&""), "{rule:?}");
        assert!(Rule::ALL.iter().all(|&other| other == rule || other.word != rule.word), "{rule:?}");
        let is_word = rule.word.chars().all(|letter| letter.is_ascii_lowercase());
        assert!(rule.site == Site::Board || is_word && matches!(rule.key, Key::List(_)), "{rule:?}");
        let (rules, grid) = [6, 6, 9, 9].into_iter().find_map(|size| sample(rule, size, &mut random)).unwrap();
        assert!(rule.site == Site::Board || !rules.drawings().is_empty(), "{rule:?}");
        let givens = Vec::from_iter(grid.iter().enumerate().map(|(at, &digit)| (at % 7 > 0).then_some(digit)));
        let puzzle = Position::new(Arc::clone(&rules), &givens).unwrap();
        assert!(search::count(&puzzle, 1, &Budget::unlimited()).unwrap().count > 0, "{rule:?}");
        for text in [puzzle_line::write(&puzzle), TextFormat::SudokuPad.write(&puzzle).unwrap()] {
            let read = Reader::new(text.as_bytes()).next().unwrap().unwrap().into_position().unwrap();
            let sorted = |position: &Position| {
                let mut words = Vec::from_iter(puzzle_line::write(position).split(' ').map(str::to_owned));
                words.sort_unstable();
                words
            };
            assert_eq!(sorted(&read), sorted(&puzzle));
        }
    }
}

/// Where a rule may be named: by its own techniques and lessons, and by other programs' formats, which have their own
/// way to state it.
const MAY_NAME_RULES: [&str; 11] = [
    "board/rulebook/",
    "step/technique.rs",
    "logic/clues/needed.rs",
    "logic/clues/pairs.rs",
    "learn/course.rs",
    "formats/read/exact/exchange.rs",
    "formats/read/exact/killer_code.rs",
    "formats/read/exact/ksudoku.rs",
    "formats/read/exact/solo.rs",
    "formats/read/exact/sudoku_wiki.rs",
    "formats/read/exact/hand_set/scl.rs",
];

/// Words that mean something else too, as an arrow key does, or are too short to tell.
const HOMONYMS: [&str; 9] = ["x", "v", "arrow", "cage", "diagonal", "even", "odd", "white", "black"];

#[test]
fn no_code_outside_the_table_names_a_rule() {
    let source = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut paths, mut found) = (vec![source.clone()], Vec::new());
    while let Some(path) = paths.pop() {
        let name = path.strip_prefix(&source).unwrap().to_string_lossy().replace('\\', "/");
        if name.contains("tests")
            || name.ends_with("samples.rs")
            || MAY_NAME_RULES.iter().any(|it| name.starts_with(it))
        {
            continue;
        } else if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
            continue;
        }
        let text = std::fs::read_to_string(&path).unwrap_or_default();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default();
        for line in code.lines().filter(|line| !line.trim_start().starts_with("//")) {
            let words = || line.split(|c: char| !c.is_alphanumeric() && c != ':');
            let names = |rule: &Rule| {
                words().any(|word| word.ends_with(&format!("Rule::{rule:?}")))
                    || !HOMONYMS.contains(&rule.word) && line.contains(&format!("\"{}\"", rule.word))
            };
            let takes_all = line.contains("Rule::*") || line.contains("Rule::{");
            found.extend((takes_all || Rule::ALL.iter().any(names)).then(|| format!("{name}: {}", line.trim())));
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_value_or_a_site_that_cannot_be_is_named() {
    let fault = |word| puzzle_line::read_rules(9, [word]).unwrap_err().to_string();
    assert!(fault("sandwich=36:r1c1,r1c2").ends_with("its sum is 36, not 0 to 35"));
    assert!(fault("sandwich=34:r1c1,r1c2").ends_with("no digits meet it"));
    assert!(fault("sandwich=r1c1,r1c2").ends_with("it needs a sum"));
    assert!(fault("sandwich=5:r1c2,r1c3").ends_with("from the edge"));
    assert!(fault("palindrome=r1c1,r1c2,r1c3").ends_with("r1c1 and r1c3 must be equal, but they share a house"));
}

#[test]
fn every_variant_has_whole_houses_and_mutual_clashes() {
    for variant in Rule::variants() {
        for size in SIZES.into_iter().filter(|size| variant.sizes.contains(size)) {
            let rules = Rules::new(Shape { variants: vec![variant], ..Shape::plain(size) }).unwrap();
            let is_whole = |cells: &[Cell]| cells.len() == size && cells.is_sorted_by(|a, b| a < b);
            assert!(rules.houses().all(|house| is_whole(rules.cells_of(house))), "{variant:?}");
            for held in Position::empty(Arc::clone(&rules)).open_candidates() {
                assert!(rules.ruled_out_by(held).all(|other| rules.clash(other, held)), "{variant:?} {held:?}");
            }
            assert!(rules.has_only_houses() == variant.only_houses, "{variant:?}");
        }
    }
}

#[test]
fn a_position_goes_by_clashes_between_different_digits() {
    let rules = Rules::new(Shape::under(6, "non-consecutive")).unwrap();
    let mut givens = [None; 36];
    givens[0] = Digit::new(3);
    let position = Position::new(Arc::clone(&rules), &givens).unwrap();
    let left = |index| position.candidates(Cell::new(index)).iter().map(Digit::symbol).collect::<String>();
    assert_eq!([left(1), left(2), left(6), left(14)], ["156", "12456", "156", "123456"]);

    givens[1] = Digit::new(4);
    let error = Position::new(rules, &givens).unwrap_err();
    assert_eq!(error.to_string(), "r1c1 and r1c2 clash: they hold 3 and 4, and they are side by side");
}

fn clue(kind: Rule, cells: &[usize]) -> Clue {
    Clue::new(kind, cells.iter().copied().map(Cell::new))
}

/// The candidates of the next three cells, with a digit in r1c1.
fn left_after(digit: usize, variants: &str, clues: Vec<Clue>) -> String {
    let mut position = Position::empty(Rules::new(Shape { clues, ..Shape::under(9, variants) }).unwrap());
    position.enter(Cell::new(0).with(Digit::new(digit).unwrap())).unwrap();
    [1, 2, 3].map(|index| position.candidates(Cell::new(index)).to_string()).join(" ")
}

#[test]
fn each_clue_rules_out_what_its_rule_says() {
    use Rule::*;
    for (kind, cells, digit, left) in [
        (Thermo, &[0, 1, 2][..], 6, "789 89 12345789"),
        (Thermo, &[2, 1, 0], 4, "123 12 12356789"),
        (White, &[0, 1], 4, "35 12356789 12356789"),
        (Black, &[1, 0], 4, "28 12356789 12356789"),
        (X, &[0, 1], 4, "6 12356789 12356789"),
        (V, &[0, 1], 4, "1 12356789 12356789"),
        (Whisper, &[0, 1, 2], 3, "89 12456789 12456789"),
        (Whisper, &[0, 9, 10, 1, 0], 3, "89 12456789 12456789"),
        (Renban, &[0, 1, 3], 4, "2356 12356789 2356"),
        (Even, &[1, 3], 4, "268 12356789 268"),
        (Odd, &[2], 4, "12356789 13579 12356789"),
    ] {
        assert_eq!(left_after(digit, "", vec![clue(kind, cells)]), left, "{kind:?}");
    }
}

#[test]
fn a_drawn_clue_frees_its_cells_from_the_rule_that_all_are_drawn() {
    let beside = |digit, variant, clues| left_after(digit, variant, clues).split(' ').next().unwrap().to_owned();
    assert_eq!(beside(2, "all-dots", vec![]), "56789");
    assert_eq!(beside(2, "all-dots", vec![clue(Rule::Black, &[0, 1])]), "14");
    assert_eq!(beside(2, "all-xv", vec![]), "145679");
    assert_eq!(beside(2, "all-xv", vec![clue(Rule::V, &[1, 0])]), "3");
}

#[test]
fn a_cage_as_large_as_a_row_is_a_house_by_its_own_number() {
    let clues = vec![clue(Rule::Cage, &[0]), clue(Rule::Cage, &[5, 6, 10, 9])];
    let rules = Rules::new(Shape { clues, ..Shape::plain(4) }).unwrap();
    assert_eq!(rules.houses().skip(12).map(|house| rules.house_id(house)).collect::<Vec<_>>(), ["k2"]);
}

#[test]
fn a_clue_that_cannot_be_is_named() {
    let fault = |clue| Rules::new(Shape { clues: vec![clue], ..Shape::plain(9) }).unwrap_err().to_string();
    let why = "the cage at r1c2 cannot be: its sum is 18, and 2 different digits make 3 to 17";
    assert_eq!(fault(Clue::cage([2, 1].map(Cell::new), 18)), why);
    assert_eq!(fault(clue(Rule::Thermo, &[4, 5, 4])), "the thermometer at r1c5 cannot be: it names r1c5 twice");
    assert_eq!(fault(clue(Rule::X, &[8, 9])), "the X at r1c9 cannot be: it needs two cells that share a side");
}
