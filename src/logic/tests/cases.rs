//! Arguments by cases: their words are held against every way to fill the pattern.

use super::told::examples;
use super::*;
use crate::board::{Candidate, Cell, Digits};
use crate::step::Premise;

/// Every way to give each cell one of its marks, with no two that clash.
fn fillings(position: &Position, cells: &[Cell]) -> Vec<Vec<Candidate>> {
    cells.iter().fold(vec![Vec::new()], |ways, &cell| {
        let with = |way: &Vec<Candidate>, mark| {
            way.iter().all(|&it| !position.rules().clash(it, mark)).then(|| [way.clone(), vec![mark]].concat())
        };
        ways.iter().flat_map(|way| position.candidates(cell).iter().filter_map(|it| with(way, cell.with(it)))).collect()
    })
}

/// The cells and the digits that some words name, in order.
fn named(position: &Position, words: &str) -> (Vec<Cell>, Vec<Digit>) {
    let (rules, words) = (position.rules(), || words.split([' ', ',', ':', '.']));
    let cell = |word| rules.cells().find(|&cell| rules.cell_name(cell, Notation::RowColumn) == word);
    let digit = |word: &str| Digit::new(word.trim_end_matches('s').parse().ok()?);
    (words().filter_map(cell).collect(), words().filter_map(digit).collect())
}

fn holds(way: &[Candidate], cells: &[Cell], digit: Digit) -> bool {
    cells.iter().any(|cell| way.contains(&cell.with(digit)))
}

/// Takes the ways that a case covers from those `left`, and checks each of its sentences against them.
fn check_case(position: &Position, step: &Step, case: &str, left: &mut Vec<Vec<Candidate>>) {
    let case = case.trim_end_matches('.');
    let (supposition, rest) = match case.split_once(" is ") {
        _ if case.starts_with("Otherwise") => ("", case),
        Some((cells, digit)) => {
            case.split_at(cells.len() + " is 1".len() + if digit.starts_with("not") { 4 } else { 0 })
        }
        None => panic!("{case}"),
    };
    let is_denied = ["not", "neither", "none"].iter().any(|word| supposition.contains(word));
    let (cells, digits) = named(position, supposition);
    let ways = Vec::from_iter(left.extract_if(.., |way| digits.iter().all(|&it| holds(way, &cells, it) != is_denied)));
    let all_said = Digits::from_iter(named(position, case).1);
    // The cells that "it" or "them" stands for.
    let (mut set, mut ends) = (cells, Vec::new());
    for sentence in rest.split(". ").filter(|it| !it.is_empty()) {
        let (cells, digits) = named(position, sentence);
        let digit = digits[digits.len() - 1];
        if sentence.contains("removes") || sentence.contains("lose their") {
            assert!(ways.iter().all(|way| !holds(way, &cells, digit)), "{sentence} in {case}");
        } else if let Some((names, held)) = sentence.split_once("a naked").or(sentence.split_once("have only")) {
            let digits = named(position, held.split_once(':').unwrap().1).1;
            let whole = step.at_a_glance();
            let shade =
                [("blue", Role::ColourA), ("orange", Role::ColourB)].into_iter().find(|it| names.contains(it.0));
            let shaded = |(_, role)| position.rules().cells().filter(|&it| whole.role_of(it) == Some(role)).collect();
            set = shade.map_or(named(position, names).0, shaded);
            assert_eq!(set.len(), digits.len(), "{case}");
            assert!(ways.iter().all(|way| digits.iter().all(|&it| holds(way, &set, it))), "{sentence} in {case}");
        } else {
            let cells = if cells.is_empty() { set.clone() } else { cells };
            assert!(ways.iter().all(|way| holds(way, &cells, digit)), "{sentence} in {case}");
            // No single rests on a mark that the words pass over.
            let is_single = ["leaving", "leaves", "must be"].iter().any(|it| sentence.contains(it));
            assert!(!is_single || position.candidates(cells[0]).is_subset(all_said), "{sentence} in {case}");
            ends.push(Vec::from_iter(cells.iter().map(|cell| cell.with(digit)).filter(|&it| position.has(it))));
        }
    }
    let rules_out = |ends: &Vec<Candidate>, victim| ends.iter().all(|&end| position.rules().clash(end, victim));
    assert!(step.remove.iter().all(|&victim| ends.iter().any(|it| rules_out(it, victim))), "{case}");
}

#[test]
fn the_cases_leave_no_other_and_each_says_only_what_is_forced_and_rules_out_all_that_goes() {
    let mut unmet = vec![
        "Case",
        "Otherwise",
        "leaving",
        "lose their",
        "neither",
        "it is",
        "leaving a naked",
        "one of them",
        "blue cells",
        "fits only",
    ];
    let techniques = [Technique::WxyzWing, Technique::AlsXz, Technique::XyChain];
    for (technique, (position, _)) in techniques.into_iter().flat_map(|it| examples(it).map(move |own| (it, own))) {
        let plain = |text: &crate::step::Text| text.plain(position.rules(), Notation::RowColumn);
        for step in all_steps(&position, Techniques::only(technique), &Budget::unlimited()).unwrap() {
            let text = plain(&step.text());
            assert!([" .", " ,", "  "].iter().all(|gap| !text.contains(gap)), "{text}");
            let is_case = |part: &String| ["Case", "If", "Otherwise"].iter().any(|word| part.starts_with(word));
            let cases = Vec::from_iter(step.at_a_glance().text.paragraphs().map(|part| plain(&part)).filter(is_case));
            // Loops, and sets that are linked twice, are told another way.
            if cases.len() < 2 || text.contains("a loop") {
                continue;
            }
            let cell = |premise: &Premise| if let Premise::Cell(cell) = premise { Some(*cell) } else { None };
            let mut left = fillings(&position, &Vec::from_iter(step.premises.iter().filter_map(cell)));
            assert!(!left.is_empty());
            cases.iter().for_each(|case| check_case(&position, &step, case, &mut left));
            assert!(left.is_empty(), "{text}");
            unmet.retain(|words| !text.contains(words));
        }
    }
    assert!(unmet.is_empty(), "{unmet:?}");
}

#[test]
fn a_loop_of_pairs_has_just_the_two_fillings_that_are_said() {
    let mut checked = 0;
    for (position, _) in examples(Technique::XyChain) {
        for step in all_steps(&position, Techniques::only(Technique::XyChain), &Budget::unlimited()).unwrap() {
            let text = step.at_a_glance().text.plain(position.rules(), Notation::RowColumn);
            let Some((cells, cases)) = text.split_once("form a loop") else { continue };
            let written = |way: Vec<Candidate>| Vec::from_iter(way.iter().map(|it| it.digit.to_string())).join("-");
            let ways = Vec::from_iter(fillings(&position, &named(&position, cells).0).into_iter().map(written));
            let said = Vec::from_iter(
                cases.split([' ', '.']).filter(|it| it.starts_with(char::is_numeric) && it.contains('-')),
            );
            // Cells that see each other across the loop may rule one of them out.
            assert!(said.len() == 2 && !ways.is_empty() && ways.iter().all(|way| said.contains(&&**way)), "{text}");
            checked += 1;
        }
    }
    assert!(checked > 0);
}

#[test]
fn a_mark_that_conflicts_leaves_each_cell_just_what_is_said() {
    let mut checked = 0;
    for (position, _) in examples(Technique::ClueConflict) {
        for step in all_steps(&position, Techniques::only(Technique::ClueConflict), &Budget::unlimited()).unwrap() {
            let text = step.text().plain(position.rules(), Notation::RowColumn);
            // The digits of the case are those that the words place.
            let Some((_, case)) = text.split_once("Suppose ").filter(|_| !text.contains("Then")) else { continue };
            let placings = case.split(". ").enumerate().filter(|(nth, it)| *nth == 0 || it.contains("one way"));
            let placed = Vec::from_iter(placings.flat_map(|(_, words)| {
                let (cells, digits) = named(&position, words);
                cells.into_iter().zip(digits).map(|(cell, digit)| cell.with(digit))
            }));
            for sentence in case.split(". ").filter(|it| it.contains("leaving only") || it.contains("keep only")) {
                let (subject, kept) = sentence.rsplit_once("only").unwrap();
                for cell in named(&position, subject.split(" see").next().unwrap()).0 {
                    let is_left = |&it: &Digit| placed.iter().all(|&by| !position.rules().clash(by, cell.with(it)));
                    let left = Vec::from_iter(position.candidates(cell).iter().filter(is_left));
                    assert_eq!(left, named(&position, kept).1, "{text}");
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 0);
}

#[test]
fn a_case_is_drawn_as_a_supposition_and_the_conclusion_is_not() {
    let techniques = [Technique::WxyzWing, Technique::AlsXz, Technique::XyChain, Technique::ColourTrap];
    for (position, step) in techniques.into_iter().flat_map(examples) {
        let supposes = |frame: &Frame| [Role::Assumed, Role::On, Role::Off].iter().any(|&role| frame.shows(role));
        for frame in &step.frames {
            let text = frame.text.plain(position.rules(), Notation::RowColumn);
            assert!(
                !["Case", "If", "Otherwise"].iter().any(|word| text.starts_with(word)) || supposes(frame),
                "{text}"
            );
        }
        assert!(!supposes(&step.frames[0]) && !supposes(&step.at_a_glance()));
    }
}

#[test]
fn a_colour_trap_s_lines_are_what_its_words_say() {
    let mut lines = 0;
    for (position, step) in examples(Technique::ColourTrap) {
        let (whole, rules) = (step.at_a_glance(), position.rules());
        for link in whole.links.iter().filter(|link| link.strong) {
            let places = |house| rules.cells_of(house).iter().filter(|it| position.has(it.with(link.to.digit))).count();
            assert!(rules.shared_houses(link.from.cell, link.to.cell).any(|house| places(house) == 2));
            let mut colours = [link.from, link.to].map(|end| whole.role_of(end));
            colours.sort_unstable();
            assert_eq!(colours, [Some(Role::ColourA), Some(Role::ColourB)]);
            lines += 1;
        }
        for colour in [Role::ColourA, Role::ColourB] {
            let held = Vec::from_iter(whole.lit().filter(|&mark| whole.role_of(mark) == Some(colour)));
            assert!(step.remove.iter().all(|&victim| held.iter().any(|&mark| rules.clash(mark, victim))));
        }
    }
    assert!(lines > 0);
}

#[test]
fn a_rectangle_s_first_filling_is_the_one_that_was_supposed() {
    let mut checked = 0;
    for (position, step) in [Technique::UniqueRectangle4, Technique::HiddenRectangle].into_iter().flat_map(examples) {
        let text = step.text().plain(position.rules(), Notation::RowColumn);
        let fillings = named(&position, text.split_once("swap: ").unwrap().1.split_once('.').unwrap().0).1;
        let (case, Premise::Deadly(corners)) = (&step.frames[1], &step.premises[0]) else { panic!("{text}") };
        for (at, &(cell, _)) in corners.iter().enumerate() {
            assert!(matches!(case.role_of(cell.with(fillings[at])), Some(Role::Assumed | Role::On)), "{text}");
            let drawn = [at, at + 4].map(|at| step.frames[2].role_of(cell.with(fillings[at])));
            assert_eq!(drawn, [Some(Role::ColourA), Some(Role::ColourB)], "{text}");
            checked += 1;
        }
    }
    assert!(checked > 0);
}
