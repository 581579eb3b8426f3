//! Where the uniqueness family must not fire. Each case spoils one condition of a position where it does.

use super::*;
use crate::board::{Cell, Digits, Rules};
use crate::step::Premise;

fn deadly_steps(position: &Position) -> Vec<Step> {
    all_steps(position, Techniques::ALL.filter(Technique::needs_uniqueness), &Budget::unlimited()).unwrap()
}

fn pattern(step: &Step) -> Vec<Cell> {
    let Premise::Deadly(cells) = &step.premises[0] else { panic!("{step:?}") };
    cells.iter().map(|&(cell, _)| cell).collect()
}

/// The same digits and marks, with another choice of which digits are givens.
fn regiven(position: &Position, is_given: impl Fn(Cell) -> bool) -> Position {
    let cells = || position.rules().cells();
    let givens: Vec<_> = cells().map(|cell| position.value(cell).filter(|_| is_given(cell))).collect();
    let mut other = Position::new(position.rules().clone(), &givens).unwrap();
    for cell in cells().filter(|&cell| !is_given(cell)) {
        match position.value(cell) {
            Some(digit) => other.place(cell.with(digit)),
            None => other.restrict(cell, position.candidates(cell)),
        }
    }
    other
}

#[test]
fn an_avoidable_rectangle_may_not_rest_on_a_given() {
    for index in 0..10 {
        let position = bank::position(Technique::AvoidableRectangle, 1, index).unwrap();
        let is_avoidable = |step: &Step| step.technique == Technique::AvoidableRectangle;
        let step = deadly_steps(&position).into_iter().find(is_avoidable).unwrap();
        let spoiled = regiven(&position, |cell| position.value(cell).is_some());
        assert!(!deadly_steps(&spoiled).iter().any(is_avoidable));
        assert_eq!(check(&spoiled, &step), Err(Flaw::NotDeadly));
    }
}

#[test]
fn nothing_fires_where_the_marks_alone_make_the_solution_unique() {
    for technique in [Technique::UniqueRectangle1, Technique::HiddenRectangle, Technique::Bug] {
        let position = bank::position(technique, 1, 0).unwrap();
        assert!(!deadly_steps(&position).is_empty());
        let mut marks_only = Position::empty(Rules::classic());
        for cell in position.rules().cells() {
            marks_only.restrict(cell, position.candidates(cell).iter().chain(position.value(cell)).collect());
        }
        assert_eq!(solution(&marks_only), solution(&position));
        let steps = path(&marks_only, Techniques::ALL, &Budget::unlimited()).unwrap().steps;
        assert!(!steps.iter().any(|step| step.technique.needs_uniqueness()));
    }
}

#[test]
fn nothing_fires_in_a_puzzle_with_several_solutions() {
    let mut position = Position::empty(Rules::classic());
    for corner in [0, 1, 27] {
        position.restrict(Cell::new(corner), [0, 1].map(Digit::from_index).into_iter().collect());
    }
    assert_eq!(deadly_steps(&position), []);
}

/// Gives three open corners just two candidates, one of them true, and counts the rectangles that are then reported.
fn planted_rectangles(shape: &Shape) -> (usize, usize) {
    let puzzle = puzzle(shape, Level::Easy, 0);
    let (rules, solution) = (puzzle.rules(), solution(&puzzle));
    let (mut planted, mut reported) = (0, 0);
    for (a, c) in rules.cells().flat_map(|a| rules.cells().map(move |c| (a, c))) {
        let corner = |row_of, column_of| rules.cell_at(rules.row_of(row_of), rules.column_of(column_of)).unwrap();
        let (b, d) = (corner(a, c), corner(c, a));
        let pair = [a, b].map(|cell| solution[cell.index()]).into_iter().collect::<Digits>();
        if b == d
            || a == b
            || a == d
            || solution[b.index()] != solution[d.index()]
            || [a, b, c, d].iter().any(|&x| puzzle.is_given(x))
        {
            continue;
        }
        let mut position = puzzle.clone();
        [a, b, d].into_iter().for_each(|cell| position.restrict(cell, pair));
        planted += 1;
        let steps = deadly_steps(&position);
        steps.iter().for_each(|step| assert_sound(&position, &solution, step));
        for step in steps.into_iter().filter(|step| step.technique.level() == Level::Hard) {
            let holds = |house| pattern(&step).iter().filter(|&&cell| rules.houses_of(cell).contains(&house)).count();
            assert!(rules.houses().all(|house| matches!(holds(house), 0 | 2)));
            reported += 1;
        }
    }
    (planted, reported)
}

#[test]
fn a_rectangle_is_deadly_only_if_it_is_so_in_every_house() {
    for shape in [Shape::plain(9), Shape::under(9, "diagonal"), Shape::under(9, "windoku")] {
        let (planted, reported) = planted_rectangles(&shape);
        assert!(planted > 20 && (1..planted).contains(&reported), "{planted} {reported}");
    }
}

#[test]
fn nothing_fires_under_anti_knight() {
    let (planted, reported) = planted_rectangles(&Shape::under(9, "anti-knight"));
    assert!(planted > 20 && reported == 0);
}
