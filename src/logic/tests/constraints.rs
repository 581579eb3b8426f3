//! A rule whose clashes are between different digits works in the solver, the finders and the checker.

use super::*;
use crate::board::{Cell, Rules};

/// Works from the rule's own words, and not from the table of clashes.
fn is_non_consecutive(grid: &[Digit], size: usize) -> bool {
    let apart = |a: usize, b: usize| grid[a].value().abs_diff(grid[b].value()) != 1;
    (0..grid.len()).all(|at| (at % size == 0 || apart(at, at - 1)) && (at < size || apart(at, at - size)))
}

/// Every filling of the open cells that keeps to the houses and the rule, by brute force.
fn fillings(rules: &Rules, grid: &mut Vec<Digit>) -> u64 {
    if grid.len() == rules.cell_count() {
        return 1;
    }
    let peers = rules.peers(Cell::new(grid.len()));
    let taken: Vec<Digit> = peers.iter().filter_map(|peer| grid.get(peer.index()).copied()).collect();
    let mut count = 0;
    for digit in rules.digits().iter().filter(|digit| !taken.contains(digit)) {
        grid.push(digit);
        count += if is_non_consecutive(grid, rules.size()) { fillings(rules, grid) } else { 0 };
        grid.pop();
    }
    count
}

#[test]
fn the_solver_counts_what_brute_force_does() {
    let empty = Position::empty(Rules::new(Shape::under(6, "non-consecutive")).unwrap());
    let counted = search::count(&empty, u64::MAX, &Budget::unlimited()).unwrap().count;
    assert!(counted > 0);
    assert_eq!(counted, fillings(&Rules::new(Shape::plain(6)).unwrap(), &mut Vec::new()));
}

#[test]
fn chains_and_nets_lean_on_the_rule_and_the_checker_follows_them() {
    let puzzle = puzzle(&Shape::under(9, "non-consecutive"), Level::Expert, 0);
    let solution = solution(&puzzle);
    assert!(is_non_consecutive(&solution, 9));
    let mut leaning = BTreeSet::new();
    for (position, step) in walk(&puzzle).into_iter().filter(|(_, step)| step.technique.level() > Level::Easy).take(6) {
        // The same candidates under the usual rules, where a step that needs this rule is no proof.
        let mut usual = Position::new(Rules::classic(), &position.values().collect::<Vec<_>>()).unwrap();
        position.rules().cells().for_each(|cell| usual.restrict(cell, position.candidates(cell)));
        let listed = all_steps(&position, Techniques::ALL.without(Technique::NestedNet), &Budget::unlimited()).unwrap();
        for step in listed.iter().chain([&step]) {
            assert_sound(&position, &solution, step);
            assert!(!step.technique.needs_uniqueness());
            leaning.extend(check(&usual, step).is_err().then_some(step.technique));
        }
    }
    for technique in [Technique::GroupedAic, Technique::ForcingChain, Technique::ForcingNet] {
        assert!(leaning.contains(&technique), "{technique:?} is not among {leaning:?}");
    }
}
