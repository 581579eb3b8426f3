//! The exotic patterns: what they offer as links, and what they show.

use super::*;
use crate::board::{Candidate, Narrow};
use crate::logic::guarded::Case;

fn drills(technique: Technique) -> impl Iterator<Item = Position> {
    (0..8).map(move |index| bank::position(technique, 1, index).unwrap())
}

fn step(position: &Position, technique: Technique) -> Step {
    next_step(position, Techniques::only(technique), &Budget::unlimited()).unwrap().unwrap()
}

#[test]
fn a_link_s_premises_prove_that_one_of_its_cases_holds() {
    let budget = Budget::unlimited();
    for position in drills(Technique::Exocet).chain(drills(Technique::Tridagon)) {
        let links = crate::logic::exotic::links(&Board::<Narrow>::new(&position, verdict), &budget).unwrap();
        assert!(!links.is_empty());
        for link in links.iter() {
            let denied = link.cases.iter().flat_map(|&case| match case {
                Case::Is(candidate) => vec![candidate],
                Case::IsNot(candidate) => position.rules().ruled_out_by(candidate).collect(),
            });
            let (denied, premises): (Vec<_>, _) = (denied.collect(), (link.tell)(&position).premises);
            assert_eq!(premises.len(), link.premises);
            assert_eq!(
                proof::counterexample(&position, &premises, None, &denied, &budget),
                Ok(None),
                "{:?}",
                link.cases
            );
        }
    }
}

#[test]
fn a_tridagon_s_example_fills_all_twelve_cells_with_one_clash() {
    for position in drills(Technique::Tridagon) {
        let frames = step(&position, Technique::Tridagon).frames;
        let marked = |frame: &Frame, roles: &[Role]| -> Vec<Candidate> {
            let candidates = frame.marks.iter().filter(|(_, role)| roles.contains(role));
            candidates.filter_map(|mark| if let Target::Candidate(it) = mark.0 { Some(it) } else { None }).collect()
        };
        let frame = frames.iter().find(|frame| !marked(frame, &[Role::Conflict]).is_empty()).unwrap();
        let example = marked(frame, &[Role::ColourA, Role::ColourB]);
        let clashes = |&a: &Candidate| example.iter().any(|&b| a != b && position.rules().clash(a, b));
        assert_eq!(example.len(), 12);
        assert_eq!(example.iter().copied().filter(clashes).collect::<Vec<_>>(), marked(frame, &[Role::Conflict]));
    }
}

#[test]
fn of_several_locked_sets_the_hint_is_the_one_that_removes_most() {
    for technique in [Technique::SkLoop, Technique::Msls] {
        for position in drills(technique) {
            let listed = all_steps(&position, Techniques::only(technique), &Budget::unlimited()).unwrap();
            let most = listed.iter().map(|step| step.remove.len()).max();
            assert_eq!(Some(step(&position, technique).remove.len()), most);
        }
    }
}

#[test]
fn a_short_hint_names_the_pattern_and_not_a_net_that_goes_through_it() {
    for technique in [Technique::Exocet, Technique::Tridagon] {
        for index in 0..6 {
            let position = bank::position(technique, 1, index).unwrap();
            let step = short_step(&position, Techniques::ALL, Techniques::ALL, &Budget::unlimited()).unwrap().unwrap();
            assert!(step.technique < Technique::Template, "{:?} for {technique:?} {index}", step.technique);
        }
    }
}
