//! Short paths, the hints that follow them, and solving times.

use super::*;

/// It needs two steps above medium, and the simplest path takes six.
const ROUNDABOUT: &str = "..9..5.2.68.3....42....7.......54.6.8.61.95.2.7.82.......5....93....8.15.6.2..8..";

fn read(line: &str) -> Position {
    crate::formats::puzzle_line::read(line).unwrap()
}

fn advanced(steps: &[Step]) -> usize {
    steps.iter().filter(|step| step.technique.level() > Level::Medium).count()
}

fn hint(position: &Position, known: Techniques) -> Option<Step> {
    short_step(position, Techniques::ALL, known, &Budget::unlimited()).unwrap()
}

#[test]
fn a_short_path_is_proven_and_neither_longer_nor_harder() {
    let shapes = [(Shape::under(9, "anti-knight"), Level::Expert), (Shape::plain(12), Level::Hard)];
    for (shape, level) in Level::ALL.map(|level| (Shape::plain(9), level)).into_iter().chain(shapes) {
        let mut position = puzzle(&shape, level, 0);
        let solution = solution(&position);
        let [simple, short] =
            [path, short_path].map(|find| find(&position, Techniques::ALL, &Budget::unlimited()).unwrap().steps);
        let hardest = |steps: &[Step]| steps.iter().map(|step| step.score).max();
        assert!(advanced(&short) <= advanced(&simple) && hardest(&short) <= hardest(&simple));
        for step in &short {
            assert_sound(&position, &solution, step);
            step.apply(&mut position);
        }
        assert!(position.is_solved());
    }
}

#[test]
fn a_short_path_leaves_out_the_steps_that_lead_nowhere() {
    let [simple, short] =
        [path, short_path].map(|find| find(&read(ROUNDABOUT), Techniques::ALL, &Budget::unlimited()).unwrap().steps);
    assert_eq!((advanced(&simple), advanced(&short)), (6, 2));
}

#[test]
fn a_short_path_keeps_to_the_allowed_techniques() {
    let allowed = Techniques::up_to(Level::Medium);
    let short = short_path(&read(ROUNDABOUT), allowed, &Budget::unlimited()).unwrap();
    assert!(!short.solved && advanced(&short.steps) == 0);
}

#[test]
fn hints_take_singles_first_and_follow_a_short_path_to_the_end() {
    let (mut position, mut steps) = (read(ROUNDABOUT), Vec::new());
    let solution = solution(&position);
    while let Some(step) = hint(&position, Techniques::ALL) {
        let has_single = position.open_candidates().any(|candidate| is_single(&position, candidate));
        assert_eq!(step.technique.level() == Level::Easy, has_single);
        assert_sound(&position, &solution, &step);
        step.apply(&mut position);
        steps.push(step);
    }
    assert!(position.is_solved());
    // A hint's search is narrower than a path's, which finds a way in two.
    assert!(advanced(&steps) <= 4);
}

#[test]
fn of_the_steps_that_end_a_puzzle_a_hint_takes_one_that_is_known() {
    let basics = Techniques::up_to(Level::Medium);
    let puzzle = read(".3...2.588..5.6...9.2...6...86..91.4....1....7.53..26...4...3.6...7.3..119.4...2.");
    let position = advance(&puzzle, basics, &Budget::unlimited()).unwrap();
    let [simplest, other] = ["xyz-wing", "w-wing"].map(|id| Technique::from_id(id).unwrap());
    assert_eq!(hint(&position, Techniques::ALL).unwrap().technique, simplest);
    assert_eq!(hint(&position, basics.with(other)).unwrap().technique, other);
}

#[test]
fn a_single_in_an_easy_puzzle_unlocks_all_the_other_cells() {
    let position = puzzle(&Shape::plain(9), Level::Easy, 0);
    let open = position.values().filter(Option::is_none).count();
    assert_eq!(unlocks(&position, &hint(&position, Techniques::ALL).unwrap(), &Budget::unlimited()), Ok(open - 1));
}

#[test]
fn harder_puzzles_take_longer_and_a_full_grid_no_time() {
    let time = |position: &Position| minutes(position, &Budget::unlimited()).unwrap().unwrap();
    let puzzles = [Level::Easy, Level::Hard, Level::Extreme].map(|level| puzzle(&Shape::plain(9), level, 0));
    assert!(puzzles.iter().map(time).is_sorted_by(|easier, harder| 0.0 < *easier && easier < harder));
    assert_eq!(time(&advance(&puzzles[0], Techniques::ALL, &Budget::unlimited()).unwrap()), 0.0);
}

#[test]
fn a_path_that_reaches_its_work_limit_keeps_the_steps_that_it_has_found() {
    let position = read(ROUNDABOUT);
    let whole = path(&position, Techniques::ALL, &Budget::unlimited()).unwrap();
    for find in [path_so_far, short_path_so_far] {
        let part = find(&position, Techniques::ALL, &Budget::new(2000));
        assert_eq!((part.solved, part.stopped), (false, Some(Stopped::OutOfBudget)));
        assert!(!part.steps.is_empty() && whole.steps.starts_with(&part.steps));
    }
    assert_eq!(short_path(&position, Techniques::ALL, &Budget::new(2000)).err(), Some(Stopped::OutOfBudget));
    let is_enough = |&work: &u64| path(&position, Techniques::ALL, &Budget::new(work)).is_ok();
    let work = (0..).map(|power| 1 << power).find(is_enough).unwrap();
    let unshortened = short_path(&position, Techniques::ALL, &Budget::new(work)).unwrap();
    assert!(unshortened.solved && advanced(&unshortened.steps) > 2);
}
