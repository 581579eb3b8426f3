//! The techniques of cages and the other clues, and the nets that follow sums.

use super::*;
use crate::board::Rules;
use crate::generate::GENRES;
use crate::step::Premise;

const OF_CLUES: fn() -> Techniques = || Techniques::ALL - Techniques::CLASSIC;

fn told(line: &str, technique: Technique) -> String {
    let position = puzzle_line::read(line).unwrap();
    let step = next_step(&position, Techniques::only(technique), &Budget::unlimited()).unwrap().unwrap();
    step.text().plain(position.rules(), Notation::RowColumn)
}

#[test]
fn every_step_on_a_clue_is_proven_and_true_alone_and_in_any_mix() {
    let mixes = [
        (9, "killer,diagonal"),
        (9, "killer,thermo,arrow"),
        (9, "killer,anti-knight,kropki"),
        (9, "whisper,renban,xv,jigsaw"),
        (8, "killer,even-odd"),
        (6, "killer,non-consecutive"),
        (6, "arrow,whisper,all-dots"),
        (4, "killer,thermo"),
    ];
    let mut met = BTreeSet::new();
    for (size, words) in GENRES.iter().map(|genre| (9, genre.word)).chain(mixes).chain([(9, "non-consecutive")]) {
        let plain = Request { shape: Shape::plain(size), ..Request::new(Level::Easy) };
        let request = plain.with_words(|word| words.split(',').any(|it| it == word));
        let puzzle = generate::puzzle(&request, 2026, 0, &Budget::unlimited()).unwrap();
        let solution = solution(&puzzle);
        for (position, step) in walk(&puzzle).into_iter().step_by(9) {
            for step in all_steps(&position, OF_CLUES(), &Budget::unlimited()).unwrap().iter().chain([&step]) {
                assert_sound(&position, &solution, step);
                met.insert(step.technique);
            }
        }
    }
    let unmet: Vec<_> = OF_CLUES().iter().filter(|technique| !met.contains(technique)).collect();
    assert_eq!(unmet, []);
}

#[test]
fn taking_cages_by_the_handful_ends_where_the_path_does() {
    for (index, level) in [Level::Easy, Level::Medium].into_iter().enumerate() {
        let puzzle = bank::position(Technique::InniesAndOuties, 1, index as u64).unwrap().puzzle();
        let (allowed, mut position) = (Techniques::up_to(level), puzzle.clone());
        path(&puzzle, allowed, &Budget::unlimited()).unwrap().steps.iter().for_each(|step| step.apply(&mut position));
        assert_eq!(advance(&puzzle, allowed, &Budget::unlimited()).unwrap(), position);
    }
}

#[test]
fn nets_follow_sums_and_dots_and_the_checker_follows_them() {
    for technique in [Technique::SplitCage, Technique::Arrow, Technique::Kropki] {
        let position = bank::position(technique, 1, 0).unwrap();
        let (solution, only) = (solution(&position), Techniques::only(Technique::ForcingNet));
        let steps = all_steps(&position, only, &Budget::unlimited()).unwrap();
        steps.iter().for_each(|step| assert_sound(&position, &solution, step));
        let cites_a_sum = steps.iter().flat_map(|step| &step.premises).any(|it| matches!(it, Premise::Sum(_)));
        assert!(!steps.is_empty() && cites_a_sum == (technique != Technique::Kropki), "{technique:?}");
    }
}

#[test]
fn a_board_has_only_the_techniques_of_its_clues() {
    let under = |words: &str| {
        let puzzle = puzzle_line::read(&format!("{} {words}", ".".repeat(81))).unwrap();
        Vec::from_iter((Techniques::under(puzzle.rules()) - Techniques::CLASSIC).iter())
    };
    assert_eq!(Techniques::under(&Rules::classic()), Techniques::CLASSIC);
    assert_eq!(under("variant=anti-king even=r1c1"), [Technique::EqualCells]);
    assert_eq!(under("variant=non-consecutive"), [Technique::Neighbours, Technique::NoRoom]);
    assert_eq!(under("variant=diagonal"), []);
    assert!(!under("thermo=r1c1,r1c2").iter().any(|it| [Technique::Arrow, Technique::Innie].contains(it)));
}

#[test]
fn the_arithmetic_is_shown() {
    let empty = ".".repeat(81);
    let thermo = told(&format!("{empty} thermo=r1c1,r1c2,r1c3,r1c4"), Technique::Thermo);
    assert!(thermo.contains("r1c3, r1c2 and r1c1 are at most 8, 7 and 6."), "{thermo}");
    let cages = "cage=12:r1c1,r1c2 cage=11:r1c3,r2c3 cage=17:r2c1,r2c2,r3c1,r3c2";
    assert_eq!(
        told(&format!("{empty} {cages}"), Technique::Innie),
        "Box 1 adds up to 45. The three lit cages make 12 + 11 + 17 = 40. \
         That 40 covers all of box 1 except r3c3. So r3c3 is 45 - 40 = 5."
    );
    let outie = told(&format!("{empty} {cages} cage=12:r3c3,r3c4"), Technique::Outie);
    assert!(outie.ends_with("That 52 covers box 1, plus r3c4, which sticks out. So r3c4 is 52 - 45 = 7."), "{outie}");
}

#[test]
fn a_position_among_clues_comes_back_from_its_line() {
    let position = bank::position(Technique::CageConflict, 1, 0).unwrap();
    assert_eq!(library_line::read(&library_line::write_with_rules(&position).unwrap()).unwrap(), position);
}

#[test]
fn a_single_credits_a_clue_and_not_steps_that_were_never_taken() {
    let position = puzzle_line::read("..2............. thermo=r1c2,r1c3").unwrap();
    let steps = all_steps(&position, Techniques::only(Technique::NakedSingle), &Budget::unlimited()).unwrap();
    let text = steps[0].text().plain(position.rules(), Notation::RowColumn);
    assert!(text.contains("Row 1 already has 2. The 2 in r1c3 rules out 3 and 4, as"), "{text}");

    let position = puzzle_line::read("23.............. even=r1c3").unwrap();
    let steps = all_steps(&position, Techniques::only(Technique::HiddenSingle), &Budget::unlimited()).unwrap();
    let texts = steps.iter().map(|step| step.text().plain(position.rules(), Notation::RowColumn)).collect::<String>();
    assert!(texts.contains("Row 1 needs a 1. r1c3 is marked as even.") && !texts.contains("arlier"), "{texts}");
}

#[test]
fn a_rule_with_no_technique_of_its_own_is_told_from_its_row() {
    let empty = ".".repeat(81);
    assert_eq!(
        told(&format!("{empty} sandwich=33:r1c1,r1c2"), Technique::ClueFit),
        "Row 1's sandwich has a sum of 33 between its 1 and its 9. \
         Its marks allow only 3+4+5+6+7+8 between r1c1 and r1c8, or 3+4+5+6+7+8 between r1c2 and r1c9. \
         Remove the marks that do not fit."
    );
    let twins = told("12.............. palindrome=r1c3,r2c3,r3c3,r3c4,r4c4", Technique::ClueFit);
    assert!(twins.contains("r4c4 equals r1c3, which has no 1 or 2."), "{twins}");
}

#[test]
fn a_clue_premise_proves_what_its_rule_says_and_no_more() {
    let position = puzzle_line::read("1............... sandwich=3:r1c1,r1c2").unwrap();
    let premises = [Premise::Clue(crate::board::ClueId::new(0))];
    let survives = |cell, digit| {
        let truth = crate::board::Cell::new(cell).with(Digit::new(digit).unwrap());
        crate::proof::counterexample(&position, &premises, Some(truth), &[], &Budget::unlimited()).unwrap().is_some()
    };
    assert_eq!([survives(1, 2), survives(1, 3), survives(3, 4), survives(4, 2)], [false, true, false, true]);
}

fn first_step(line: &str) -> Step {
    let position = crate::formats::puzzle_line::read(line).unwrap();
    next_step(&position, Techniques::ALL, &Budget::unlimited()).unwrap().unwrap()
}

fn empty_with(words: &str) -> String {
    format!("{} {words}", ".".repeat(81))
}

#[test]
fn no_5_on_any_whisper_is_one_step() {
    let step = first_step(&empty_with("whisper=r1c1,r1c2 whisper=r5c5,r6c6,r7c7 whisper=r9c1,r8c1"));
    assert_eq!((step.remove.len(), step.remove.iter().all(|it| it.digit.value() == 5)), (7, true));
}

#[test]
fn a_full_thermometer_fills_from_its_bulb() {
    let step = first_step(&empty_with("thermo=r1c9,r1c8,r1c7,r1c6,r1c5,r1c4,r1c3,r1c2,r1c1"));
    let placed = Vec::from_iter(step.place.iter().map(|it| (it.cell.index(), it.digit.value())));
    assert_eq!(placed, Vec::from_iter((1..=9).map(|digit| (9 - digit, digit))));
}

#[test]
fn shafts_that_crowd_a_box_force_their_circles_up() {
    let line = empty_with("arrow=r4c1,r3c1,r2c1,r1c1 arrow=r4c3,r3c3,r2c3");
    let (position, budget) = (crate::formats::puzzle_line::read(&line).unwrap(), Budget::unlimited());
    let steps = all_steps(&position, Techniques::only(Technique::LeastAndMost), &budget).unwrap();
    let lost = |cell: usize| {
        steps.iter().flat_map(|step| &step.remove).filter(|it| it.cell.index() == cell).map(|it| it.digit.value()).max()
    };
    assert_eq!([lost(27), lost(29)], [Some(5); 2]);
}

#[test]
fn phistomefel_s_ring_is_proven_digit_by_digit_and_proves_no_more() {
    // The ring is all odd, so the corners are.
    let ring = (3..=7).flat_map(|row| (3..=7).map(move |column| (row, column)));
    let ring = ring.filter(|(row, column)| [3, 7].contains(row) || [3, 7].contains(column));
    let names = Vec::from_iter(ring.map(|(row, column)| format!("r{row}c{column}")));
    let position =
        crate::formats::puzzle_line::read(&empty_with(&format!("odd={} white=r5c5,r5c6", names.join(",")))).unwrap();
    let budget = Budget::unlimited();
    let mut step = next_step(&position, Techniques::only(Technique::SameDigits), &budget).unwrap().unwrap();
    assert_eq!((step.remove.len(), step.remove[0].digit.value() % 2), (16, 0));
    step.remove = vec![step.remove[0].cell.with(crate::board::Digit::from_index(0))];
    assert!(crate::proof::check(&position, &step, &Budget::new(10_000_000)) != Ok(Ok(())));
}

#[test]
fn a_needed_digit_names_another_rule_only_where_it_ties_the_same_cells() {
    let names_it = |whisper: &str| {
        let line = format!("{} quadruple=1:r1c1,r1c2,r2c1,r2c2 whisper={whisper}", ".".repeat(81));
        let position = puzzle_line::read(&line).unwrap();
        let steps = all_steps(&position, Techniques::only(Technique::NeededDigit), &Budget::unlimited()).unwrap();
        let mut texts = steps.iter().map(|step| step.text().plain(position.rules(), Notation::RowColumn));
        texts.find(|text| text.contains("quadruple")).unwrap().contains("whisper")
    };
    assert_eq!(["r1c1,r1c2", "r5c1,r5c2"].map(names_it), [true, false]);
}
