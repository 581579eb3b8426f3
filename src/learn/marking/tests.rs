use super::*;
use crate::board::{Cell, Digit, Notation};
use crate::formats::{library_line, puzzle_line};
use crate::random::Random;
use crate::step::{DRILLED, Role, Target};
use Technique as T;

/// One X-Wing takes 4 from r4c3, r8c2 and r8c3. Two more take 2 from r3c2 and r9c6, one with r3c5 and one with r6c6.
pub const FISH: &str = ":0000:x:3..+87.6+1+91.839.+5+2+7.....1..4.7.+9+58+2.18.2+4..9+755..7...6.9..6+4.+1.....+1897.2..1.3..+96:631 652 576 491 292 592::";
/// Hidden singles: 9 in r7c1 and 2 in r9c4. The 8 in r5c4 is a naked single only.
const SINGLES: &str = ":0000:x:4..5..2....6.....838....71.....74.....1.3.6.....92.....58....322.....9....7..9..1:::";
/// Pointing takes 1 from r2c5 and r7c5. Claiming takes 6 from r8c1, r8c2 and r9c1.
const LOCKED: &str = ":0000:x:.2..6..9..39...6..14+69.......46.7.3....2.8....9.4+531.......9.28..2...71..5..2..4.:::";

/// Row, column and digit.
fn candidate(word: &str) -> Candidate {
    let [row, column, digit] = [0, 1, 2].map(|index| usize::from(word.as_bytes()[index] - b'1'));
    Cell::new(row * 9 + column).with(Digit::from_index(digit))
}

/// `434` strikes 4 from r4c3, and `=356` places 6 in r3c5.
fn answer(words: &str) -> Answer {
    let mut answer = Answer::default();
    for word in words.split_whitespace() {
        let claim = if word.starts_with('=') { Claim::Place } else { Claim::Remove };
        answer.set(claim(candidate(word.trim_start_matches('='))));
    }
    answer
}

fn marked(line: &str, task: Task, words: &str) -> Marking {
    let drill = Drill::new(library_line::read(line).unwrap(), task);
    mark(&drill, &answer(words), &Budget::unlimited()).unwrap().unwrap()
}

fn x_wing(words: &str) -> Marking {
    marked(FISH, Task::Named(T::XWing), words)
}

#[track_caller]
fn assert_sound(mark: Marking, instances: usize, left: &str) {
    let Marking::Sound { steps, missed, .. } = &mark else { panic!("{mark:?}") };
    assert_eq!((steps.len(), missed), (instances, &answer(left)));
    assert_eq!(mark.grade(), if left.is_empty() { Grade::Right } else { Grade::Partly });
}

fn other_technique(mark: Marking) -> Option<Technique> {
    let Marking::Wrong { fault: WhyWrong::OtherTechnique(step), .. } = mark else { return None };
    Some(step.technique)
}

#[test]
fn any_instance_counts_and_so_do_several() {
    for words in ["434 824 834", "322 352 962", "322 662 962"] {
        assert_sound(x_wing(words), 1, "");
    }
    assert_sound(x_wing("434 824 834 322 662 962"), 2, "");
    assert_sound(x_wing("322 352 662 962"), 2, "");
}

#[test]
fn a_partial_answer_is_told_the_rest() {
    assert_sound(x_wing("824"), 1, "434 834");
    assert_sound(x_wing("434 824 834 662"), 2, "322 962");
    let drill = Drill::new(library_line::read(FISH).unwrap(), Task::Named(T::XWing));
    let frame = x_wing("824").frame(&drill, &answer("824"));
    assert!(frame.text.plain(drill.position.rules(), Notation::RowColumn).contains("remove 4 from r4c3 and r8c3"));
}

#[test]
fn placing_the_digit_that_a_removal_leaves_stands_for_the_removal() {
    assert_sound(x_wing("322 =356 962"), 1, "");
    assert_sound(x_wing("=356"), 1, "322 962");
    // The 6 that the placement takes from its column may be struck out too.
    assert_sound(x_wing("322 =356 962 556"), 1, "");
}

#[test]
fn striking_out_what_a_placement_removes_stands_for_the_placement() {
    let hidden = |words| marked(SINGLES, Task::Named(T::HiddenSingle), words);
    assert_sound(hidden("=719"), 1, "");
    assert_sound(hidden("711 716"), 1, "");
    assert_sound(hidden("711"), 1, "=719");
    assert_sound(hidden("=719 219"), 1, "");
}

#[test]
fn a_false_claim_is_not_told_the_solution() {
    let drill = Drill::new(library_line::read(FISH).unwrap(), Task::Named(T::XWing));
    // The solution has 6 in r4c3.
    for (words, truth) in [("436", "436"), ("=434", "436")] {
        let (mark, truth) = (x_wing(words), (Target::Candidate(candidate(truth)), Role::Place));
        let frame = mark.frame(&drill, &answer(words));
        let text = frame.text.plain(drill.position.rules(), Notation::RowColumn);
        assert!(mark.grade() == Grade::Wrong && !frame.marks.contains(&truth) && !text.contains("solution"), "{text}");
    }
}

/// The names given to every single strike, with the pattern on show. Each counterexample is checked on the way.
fn errors_with_the_pattern_shown(technique: Technique) -> Vec<&'static str> {
    let (budget, mut titles) = (&Budget::unlimited(), Vec::new());
    let drill = Drill::named(technique, 1, 0).unwrap().posed(Some(Rung::Guided), &mut Random::new(1), budget).unwrap();
    let (position, step) = (&drill.position, drill.given.as_ref().unwrap());
    for struck in position.open_candidates().filter(|it| !step.remove.contains(it)) {
        let claim = Claim::Remove(struck);
        let Some(Diagnosis { title, frame, .. }) = diagnose(&drill, &[claim], claim, budget).unwrap() else { continue };
        let is_on = |it: &Candidate| *it == struck || frame.marks.contains(&((*it).into(), Role::Assumed));
        let picks: Vec<_> = position.open_candidates().filter(is_on).collect();
        assert!(picks.iter().all(|&a| picks.iter().all(|&b| a == b || !position.rules().clash(a, b))), "{title}");
        assert!(
            step.premises.iter().all(|premise| crate::judge::options(position, premise).iter().any(is_on)),
            "{title}"
        );
        assert!(frame.marks.iter().all(|&(_, role)| role != Role::Remove), "{title}");
        if !titles.contains(&title) {
            println!("{technique:?} {title}: {}", frame.text.plain(position.rules(), Notation::RowColumn));
            titles.push(title);
        }
    }
    titles
}

#[test]
fn each_family_has_its_misreadings_named_and_refuted() {
    let usual: [(Technique, &[&str]); 10] = [
        (T::Pointing, &["Part of the pattern", "The wrong digit"]),
        (T::NakedPair, &["Part of the pattern", "The wrong house"]),
        (T::HiddenPair, &["The set's own digit", "Outside its cells"]),
        (T::XWing, &["One of its own corners", "The wrong lines", "The wrong digit"]),
        (T::FinnedSwordfish, &["Part of the fish", "It misses an extra place"]),
        (T::XyWing, &["Part of the wing", "It sees only one wing"]),
        (T::Skyscraper, &["Part of the chain", "It sees only one end"]),
        (T::ColourTrap, &["A coloured mark", "It sees only one colour"]),
        (T::ColourWrap, &["The wrong colour"]),
        (T::UniqueRectangle1, &["An extra mark", "The wrong corner mark"]),
    ];
    let found = usual.map(|(technique, _)| errors_with_the_pattern_shown(technique));
    for ((technique, expected), titles) in usual.into_iter().zip(found) {
        assert!(expected.iter().all(|title| titles.contains(title)), "{technique:?}: {titles:?}");
    }
}

#[test]
fn unaided_the_overlooked_candidate_is_found_from_the_answer_alone() {
    let budget = &Budget::unlimited();
    for (technique, title) in [
        (T::Pointing, "One place too many"),
        (T::NakedPair, "One mark too many"),
        (T::XWing, "A third place"),
        (T::Skyscraper, "Two weak links in a row"),
        (T::XChain, "Two weak links in a row"),
    ] {
        let posed = |index| {
            let drill = Drill::named(technique, 1, index).unwrap();
            drill.posed(Some(Rung::NearMisses), &mut Random::new(index), budget).unwrap().near_miss
        };
        let miss = (0..30).find_map(posed).unwrap();
        let claims: Vec<_> = Claim::all_of(&miss.step).collect();
        let drill = Drill::new(miss.position, Task::Named(technique));
        let diagnosis = diagnose(&drill, &claims, miss.claim, budget).unwrap().unwrap();
        println!("{technique:?}: {}", diagnosis.frame.text.plain(drill.position.rules(), Notation::RowColumn));
        assert_eq!((technique, diagnosis.title), (technique, title));
    }
}

#[test]
fn a_single_that_is_not_forced_is_shown_its_rivals() {
    let title = |technique, words| {
        let drill = Drill::new(library_line::read(SINGLES).unwrap(), Task::Named(technique));
        mark(&Drill { shows_marks: false, ..drill }, &answer(words), &Budget::unlimited()).unwrap().unwrap().title()
    };
    assert_eq!(title(T::HiddenSingle, "=124"), "That breaks a rule");
    assert_eq!(title(T::HiddenSingle, "=121"), "Another place is open");
    assert_eq!(title(T::NakedSingle, "=121"), "Another digit fits");
}

#[test]
fn a_digit_that_repeats_in_a_cage_breaks_a_rule() {
    let position = puzzle_line::read("..1............. cage=6:r1c2,r1c3,r2c2").unwrap();
    let drill = Drill { shows_marks: false, ..Drill::new(position, Task::Open) };
    let answer = Answer::from_iter([Claim::Place(Cell::new(5).with(Digit::from_index(0)))]);
    assert_eq!(mark(&drill, &answer, &Budget::unlimited()).unwrap().map(|it| it.title()), Some("That breaks a rule"));
}

#[test]
fn a_removal_of_another_technique_is_named_and_a_guess_is_not() {
    assert_eq!(other_technique(x_wing("434 824 834 733")), Some(T::TwoStringKite));
    assert_eq!(other_technique(marked(LOCKED, Task::Named(T::Pointing), "816")), Some(T::Claiming));
    assert_eq!(other_technique(marked(SINGLES, Task::Named(T::HiddenSingle), "=548")), Some(T::NakedSingle));
    for guess in ["117", "=118", "251 751 117"] {
        let mark = marked(LOCKED, Task::Named(T::Pointing), guess);
        assert_eq!((mark.grade(), other_technique(mark)), (Grade::Wrong, None), "{guess}");
    }
}

#[test]
fn a_mixed_drill_takes_any_technique_of_its_level_and_credits_that_one() {
    for task in [Task::Mixed(T::Pointing), Task::Open] {
        let (drill, mark) =
            (Drill::new(library_line::read(LOCKED).unwrap(), task), marked(LOCKED, task, "816 826 916"));
        assert_eq!((mark.grade(), mark.counts_for(&drill)), (Grade::Right, Some(T::Claiming)));
        assert_eq!(marked(LOCKED, task, "117").grade(), Grade::Wrong);
    }
}

#[test]
fn a_puzzle_with_several_solutions_is_marked_by_logic_alone() {
    let drill = Drill::new(puzzle_line::read("123.............").unwrap(), Task::Open);
    let grade = |cell: usize, digit| {
        let mut answer = Answer::default();
        answer.set(Claim::Place(Cell::new(cell).with(Digit::from_index(digit))));
        mark(&drill, &answer, &Budget::unlimited()).unwrap().map(|mark| mark.grade())
    };
    assert_eq!([grade(3, 3), grade(15, 0), grade(0, 0)], [Some(Grade::Right), Some(Grade::Wrong), None]);
}

#[test]
fn every_drill_takes_each_listed_instance_and_its_own_help() {
    let budget = &Budget::unlimited();
    for technique in DRILLED.iter() {
        let drill = Drill::named(technique, 1, 0).unwrap();
        let listed = logic::all_steps(&drill.position, Techniques::only(technique), budget).unwrap();
        for step in listed.iter().rev().take(3).chain([&drill.model_answer(budget).unwrap().unwrap()]) {
            let answer = Answer::from_iter(Claim::all_of(step));
            for task in [Task::Named(technique), Task::Mixed(technique)] {
                let mark = mark(&Drill { task, ..drill.clone() }, &answer, budget).unwrap().unwrap();
                assert_eq!(mark.grade(), Grade::Right, "{task:?} {answer:?}");
            }
        }
    }
}
