//! The reasons why a mark does not fit a clue, and why a supposition fails.

use super::*;
use crate::board::{Cell, ClueId, Digits};
use crate::logic::clues::Trial;
use crate::random::Random;

/// An empty board, where `narrowed` gives the marks of the cells of row 1, from the left.
fn board(words: &str, narrowed: &str) -> Position {
    let mut position = puzzle_line::read(&format!("{} {words}", ".".repeat(81))).unwrap();
    for (index, kept) in narrowed.split_whitespace().enumerate().filter(|it| it.1 != "-") {
        let lost = Digits::all(9).iter().filter(|digit| !kept.contains(digit.symbol()));
        lost.for_each(|digit| position.remove(Cell::new(index).with(digit)));
    }
    position
}

fn all_told(position: &Position, technique: Technique) -> String {
    let steps = all_steps(position, Techniques::only(technique), &Budget::unlimited()).unwrap();
    Vec::from_iter(steps.iter().map(|step| step.text().plain(position.rules(), Notation::RowColumn))).join("\n")
}

#[test]
fn each_kind_of_clue_says_why_a_mark_does_not_fit() {
    let cases = [
        ("between=r1c1,r1c2,r1c3", "", "With 1 in r1c2, neither circle has a lower digit."),
        (
            "between=r1c1,r1c2,r1c3,r1c4",
            "17 2358 2358 9",
            "With 7 in r1c1, the circles are 7 and 9. Too few digits are left between them for r1c2 and r1c3.",
        ),
        (
            "between=r1c1,r1c2,r1c3",
            "1 27 5",
            "With 7 in r1c2, the line goes too high for its circles, which are 1 and 5.",
        ),
        ("lockout=r1c1,r1c2,r1c3", "", "With 5 in r1c2, the diamonds cannot both be below it, or both above."),
        ("skyscraper=2:r1c1,r1c2", "", "With 9 in r1c1, too few are seen. The count is at most one: 9."),
        ("xsum=20:r1c1,r1c2", "245", "With 2 in r1c1, the sum is too low. The most is 2+9 = 11."),
        (
            "sandwich=24:r1c1,r1c2",
            "",
            "With 1 or 9 in r1c5, the 1 and the 9 are too close to make 24, which takes four or five cells.",
        ),
        ("quadruple=12:r1c1,r1c2,r2c1,r2c2 even=r2c1,r2c2", "13 23", "With 3 in r1c1, no cell is left for its 1."),
        (
            "pill=2:r1c1,r1c2,r1c3,r1c4",
            "12 34 456789 456789",
            "With 2 in r1c1, the shaft is too low. The nearest is 8+9 = 17, against a pill of 23.",
        ),
    ];
    let told = |&(words, marks, _): &(&str, &str, &str)| all_told(&board(words, marks), Technique::ClueFit);
    let wrong = Vec::from_iter(cases.iter().filter(|case| !told(case).contains(case.2)).map(|case| (case, told(case))));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn no_reason_is_given_against_a_digit_that_fits() {
    let (mut random, mut refuted) = (Random::new(2026), BTreeSet::new());
    let clues = [
        "between=r1c1,r1c2,r1c3,r2c4",
        "lockout=r1c1,r1c2,r1c3,r2c4",
        "skyscraper=3:r1c1,r1c2",
        "xsum=21:r1c1,r1c2",
        "sandwich=12:r1c1,r1c2",
        "sandwich=0:r1c1,r1c2",
        "quadruple=44:r1c3,r1c4,r2c3,r2c4",
        "quadruple=12:r1c1,r1c2,r2c1,r2c2",
        "pill=2:r1c1,r1c2,r1c3,r2c4,r3c5",
    ];
    for words in clues {
        let position = board(words, "");
        let (rules, id) = (position.rules(), ClueId::new(0));
        let (clue, cells) = (rules.placed(rules.clue(id)), &rules.clue(id).cells);
        // Rows and boxes have no repeats in this grid, whichever digits stand for its own.
        let fillings = std::iter::repeat_with(|| {
            let mut digits = Vec::from_iter(Digits::all(9));
            random.shuffle(&mut digits);
            let grid = Vec::from_iter(
                (0..81).map(|at| digits[([0, 1, 2, 5, 3, 4, 6, 7, 8][at % 9] + at / 9 * 3 + at / 27) % 9]),
            );
            let extra = || Digits::from_bits((random.next_u64() & random.next_u64() & 511) as u32);
            (grid, Vec::from_iter(std::iter::repeat_with(extra).take(81)))
        });
        for (grid, extra) in fillings.take(20_000).filter(|it| clue.holds(|cell| it.0[cell.index()].value())).take(60) {
            let trial = Trial::new(&position, id, &|cell| extra[cell.index()].with(grid[cell.index()]));
            for mark in cells.iter().flat_map(|&cell| Digits::all(9).iter().map(move |digit| cell.with(digit))) {
                let has_reason = trial.why_not(&[mark], Role::Remove).is_some();
                assert!(!has_reason || mark.digit != grid[mark.cell.index()], "{words} {mark:?}");
                refuted.extend(has_reason.then_some(words));
            }
        }
    }
    assert_eq!(refuted, BTreeSet::from(clues));
}

#[test]
fn a_conflict_says_what_each_rule_allows() {
    let cases = [
        ("white=r1c1,r1c2", "48 57 45", "By the white dot, r1c2 must be 3 or 5. It has no 3, so it is 5."),
        ("variant=all-xv x=r9c1,r9c2", "13 46 - 16", "so cannot be 4 (1+4 = 5 needs a V), leaving only its 6."),
        ("thermo=r1c1,r1c2", "17 2389 789 789", "By the thermometer, r1c2 must be 8 or 9."),
        (
            "variant=all-xv x=r9c1,r9c2",
            "13 469 - 16",
            "r1c2 is next to that 1, so cannot be 4 or 9, leaving only its 6.",
        ),
    ];
    for (words, marks, wanted) in cases {
        let told = all_told(&board(words, marks), Technique::ClueConflict);
        assert!(told.contains(wanted), "{words}: {told}");
    }
}

#[test]
fn a_sight_that_is_not_drawn_is_named() {
    let told = all_told(&board("variant=anti-knight", "- 23 45 67 - 89 24 35 68"), Technique::Claiming);
    assert!(told.contains("r2c3 sees r1c1 in box 1, and r1c5 by a knight's move: remove its 1."), "{told}");
    let told = all_told(&board("variant=disjoint", "- 23 45 - 67 89 24 35 68"), Technique::Claiming);
    assert!(told.contains("Both cells are in disjoint group 1."), "{told}");
}

/// The first step that a technique finds.
fn first_told(position: &Position, technique: Technique) -> String {
    all_told(position, technique).lines().next().unwrap_or_default().to_owned()
}

#[test]
fn the_pairs_of_a_clue_are_settled_in_one_step() {
    let cases = [
        (
            "maximum=r1c2",
            "",
            "r1c2 is at most 9, so r1c1, r1c3 and r2c2 are at most 8. r1c1 is at least 1, so r1c2 is at least 2.",
        ),
        (
            "columnindexer=r1c1",
            "12345",
            "1 in r1c6, r1c7, r1c8 or r1c9 needs 6, 7, 8 or 9 in r1c1, which has no such mark.",
        ),
        (
            "slowthermo=r1c1,r1c2",
            "",
            "So r1c2 is no lower than r1c1. It sees that cell, so cannot equal it. r1c1 is at least 1, so r1c2 is at least 2.",
        ),
        (
            "entropic=r1c1,r1c2,r1c3,r1c4",
            "12",
            "r1c1 is 1 or 2, so r1c2 and r1c3 cannot be 1, 2 or 3. Also, r1c4 must be 1, 2 or 3.",
        ),
    ];
    for (words, narrowed, reason) in cases {
        let told = first_told(&board(words, narrowed), Technique::ClueFit);
        assert!(told.contains(reason), "{words}: {told}");
    }
}

#[test]
fn a_renban_starts_from_the_mark_that_goes() {
    let told = first_told(&board("renban=r1c1,r1c2,r1c3", "- 23456"), Technique::Renban);
    assert!(told.contains("With a 9, it would be 7 to 9. But r1c2 has no mark for 7, 8 or 9."), "{told}");
}

#[test]
fn a_crowd_is_told_by_its_smaller_side() {
    let position = board("renban=r1c1,r1c2,r1c3,r2c3", "- - - 123468 123468 123468 123468");
    let told = all_told(&position, Technique::ClueConflict);
    assert!(told.contains("That leaves only r1c8 and r1c9 for row 1's 5, 7 and 9, which need three cells."), "{told}");
}

#[test]
fn cells_share_a_line_only_if_it_rules_out_what_each_loses() {
    let mut position = board("thermo=r1c2,r1c3,r2c4", "1234 135 246 1234 1234");
    (7..=9).for_each(|value| position.place(Cell::new(value - 2).with(Digit::new(value).unwrap())));
    let told = all_told(&position, Technique::ClueConflict);
    assert!(
        told.contains("r1c2 must be 4 or less, so not 5. By the thermometer, r1c3 must be 5 or less, so not 6."),
        "{told}"
    );
}

#[test]
fn an_indexer_points_to_the_cell_that_its_digit_names() {
    let position = board("rowindexer=r4c2", "");
    let (rules, mark) =
        (position.rules(), |row: usize, digit| Cell::new((row - 1) * 9 + 1).with(Digit::new(digit).unwrap()));
    let rule = rules.clues().next().unwrap().1.rule;
    assert_eq!(rules.pointed_to(rule, mark(4, 7)), Some(mark(7, 4)));
    assert_eq!([mark(4, 4), mark(5, 7)].map(|it| rules.pointed_to(rule, it)), [None; 2]);
}

#[test]
fn a_limit_that_rests_on_two_cells_differing_says_so() {
    let told = all_told(&board("cage=12:r1c1,r1c2,r1c3", "13 23 46789"), Technique::CagePermutations);
    assert!(told.contains("r1c1 + r1c2 is at most 3+2 = 5, as the 3 cannot repeat."), "{told}");
}

#[test]
fn a_single_reads_an_indexer_from_its_own_cell() {
    let position = puzzle_line::read("..4...3......... columnindexer=r1c1").unwrap();
    let told = all_told(&position, Technique::HiddenSingle);
    assert!(told.contains("By the column indexer, a 3 in r1c1 would need a 1 in r1c3, which is 4."), "{told}");
}

#[test]
fn a_mark_beside_a_clue_is_part_of_the_conflict() {
    // The V alone would leave r1c4 a digit, and so would the 1 alone.
    let told = all_told(&board("v=r1c2,r1c3", "- 1234 1234 123"), Technique::ClueConflict);
    let wanted = "Suppose r1c1 is 1. r1c2 and r1c3 see that 1. Then r1c2 and r1c3 hold 2 and 3. \
                  With r1c1's 1, that would rule out every mark of r1c4: 1, 2 and 3. Remove 1 from r1c1.";
    assert!(told.contains(wanted), "{told}");
}

#[test]
fn all_the_dots_of_a_kind_lose_their_loners_at_once() {
    let position = board("black=r1c1,r1c2 black=r5c5,r5c6 white=r9c1,r9c2", "");
    let step = next_step(&position, Techniques::only(Technique::Kropki), &Budget::unlimited()).unwrap().unwrap();
    assert_eq!((step.remove.len(), step.premises.len()), (4 * 3, 2));
}

#[test]
fn another_clue_on_a_cage_is_told_only_where_the_sum_alone_would_not_do() {
    let told = |narrowed| {
        let position = board("cage=9:r1c1,r1c2 entropic=r1c1,r1c2,r1c3", narrowed);
        [Technique::CageCombinations, Technique::CagePermutations].map(|it| all_told(&position, it)).concat()
    };
    let (tied, free) = (told("1458 1458"), told("12 178"));
    assert!(tied.contains("With 4 or 5 in r1c1 or r1c2, the sum is 4+5. But each stretch of three"), "{tied}");
    assert!(free.contains("Remove 1 from r1c2") && !free.contains("entropic"), "{free}");
}

#[test]
fn a_skyscraper_clue_takes_all_the_digits_that_are_too_high_in_one_step() {
    let position = board("skyscraper=6:r1c1,r1c2", "");
    let step = all_steps(&position, Techniques::only(Technique::ClueFit), &Budget::unlimited()).unwrap().remove(0);
    let too_high = (0..5).flat_map(|at| (at + 4..9).map(move |it| Cell::new(at).with(Digit::from_index(it))));
    assert_eq!(step.remove, Vec::from_iter(too_high));
    let text = step.text().plain(position.rules(), Notation::RowColumn);
    assert!(
        text.contains("A 5 in r1c1 shows at most five: 5 to 9. So that cell is at most 4, the next at most 5"),
        "{text}"
    );
}

#[test]
fn a_second_clue_on_the_same_cells_is_told_where_it_narrows_the_ways() {
    // The arrow alone would allow 3+4 = 7, which leaves r1c4 its digits.
    let position = board("arrow=r1c1,r1c2,r1c3 whisper=r1c2,r1c3", "789 123468 123468 16");
    let told = all_told(&position, Technique::ClueConflict);
    let step = told.lines().find(|it| it.starts_with("By the arrow") && it.contains("Suppose r1c1 is 7"));
    assert!(step.is_some_and(|it| it.contains("whisper differ") && it.contains("marks and clues fit only")), "{told}");
}

#[test]
fn idle_cages_are_hidden_only_along_with_other_clues() {
    let has_cages = |words, technique| {
        let position = board(words, "");
        let step = all_steps(&position, Techniques::only(technique), &Budget::unlimited()).unwrap().remove(0);
        let drawings = step.bare(&position, step.at_a_glance()).drawings;
        drawings.is_none_or(|all| all.iter().any(|it| it.look == crate::board::Look::Cage))
    };
    let mixed = "thermo=r1c1,r1c2 arrow=r5c5,r5c6,r5c7 cage=4:r9c1,r9c2";
    assert!(!has_cages(mixed, Technique::Thermo) && has_cages(mixed, Technique::CageCombinations));
    assert!(has_cages("thermo=r1c1,r1c2 cage=4:r9c1,r9c2", Technique::Thermo));
}
