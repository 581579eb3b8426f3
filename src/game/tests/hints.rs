use super::*;
use crate::budget::Stopped;
use crate::generate::{self, Request};

/// Its solution is 1234 3412 2143 4321.
const UNIQUE: &str = "....341221434321";
/// The blanks are 1 and 2 either way round.
const SEVERAL: &str = "..343412..434321";

fn mistake(game: &Game) -> Mistake {
    match advice(game) {
        Err(Advice::Mistake(mistake)) => mistake,
        other => panic!("expected a mistake, not {other:?}"),
    }
}

#[test]
fn hints_finish_a_partly_marked_puzzle_and_never_repeat() {
    let budget = Budget::unlimited();
    for (level, seed) in [(Level::Easy, 1), (Level::Medium, 2), (Level::Medium, 3), (Level::Hard, 4)] {
        let mut game = Game::new(generate::puzzle(&Request::new(level), seed, 0, &budget).unwrap());
        let Ok(Verdict::Unique(solution)) = game.verdict(&budget).cloned() else { panic!("not unique") };
        let mut random = Random::new(seed);
        for _ in 0..120 {
            let (cell, value) = (random.below(81), random.below(9) + 1);
            if solution[cell] != digit(value) || !game.sheet()[Cell::new(cell)].marks().contains(digit(value)) {
                toggle(&mut game, cell, value);
            }
        }
        let mut taken = Vec::new();
        while let Ok(step) = advice(&game) {
            assert!(!taken.contains(&step));
            let mut expected = game.sheet().position().unwrap();
            step.apply(&mut expected);
            assert!(game.act(Intent::ApplyAll {
                steps: std::slice::from_ref(&step),
                fill_all: false,
                clear_peers: seed % 2 == 0
            }));
            assert_eq!(game.sheet().position(), Some(expected));
            assert!(step.remove.iter().all(|gone| !game.sheet()[gone.cell].noted().contains(gone.digit)));
            taken.push(step);
        }
        assert_eq!(advice(&game), Err(Advice::Solved));
        assert_eq!(taken.iter().any(|step| !step.remove.is_empty()), level != Level::Easy);
    }
}

#[test]
fn mistakes_come_first_with_the_point_to_rewind_to() {
    let mut game = small_game(UNIQUE);
    enter(&mut game, 3, 4);
    enter(&mut game, 0, 3);
    enter(&mut game, 0, 4);
    for value in [2, 1, 2] {
        toggle(&mut game, 1, value);
    }
    let found = mistake(&game);
    assert_eq!((&found.wrong[..], &found.struck[..]), (&[Cell::new(0)][..], &[Cell::new(1)][..]));
    let text = found.frame().text.plain(game.rules(), Default::default());
    assert_eq!(text, "The entry in r1c1 is wrong. The true digit of r1c2 has been struck out.");
    assert_eq!(found.rewind_to, Some(1));
    game.go_to(1);
    assert_eq!(check(&game, &Budget::unlimited()), Ok(Check::AllRight));
}

#[test]
fn a_digit_never_pencilled_and_a_cell_left_unmarked_are_not_mistakes() {
    let mut game = small_game(UNIQUE);
    toggle(&mut game, 0, 3);
    toggle(&mut game, 1, 2);
    toggle(&mut game, 1, 2);
    assert_eq!(game.sheet().position().as_ref(), Some(game.start()));
    assert!(advice(&game).is_ok());
}

#[test]
fn a_mistake_that_came_with_the_puzzle_is_mended_by_erasing() {
    let mut start = small_game(UNIQUE).start().clone();
    start.remove(Cell::new(0).with(digit(1)));
    let mut game = Game::new(start);
    let found = mistake(&game);
    assert_eq!(found.rewind_to, None);
    game.act(Intent::Erase { cells: &found.cells() });
    assert!(advice(&game).is_ok());
}

#[test]
fn a_puzzle_with_several_solutions_accepts_any_of_them() {
    for (a, b) in [(1, 2), (2, 1)] {
        let mut game = small_game(SEVERAL);
        assert_eq!(advice(&game), Err(Advice::NoTechnique { several: true }));
        enter(&mut game, 0, a);
        assert_eq!(check(&game, &Budget::unlimited()), Ok(Check::AllRight));
        enter(&mut game, 9, b);
        assert_eq!(mistake(&game), Mistake { rewind_to: Some(1), ..Mistake::default() });
        for (cell, value) in [(9, a), (1, b), (8, b)] {
            enter(&mut game, cell, value);
        }
        assert_eq!(advice(&game), Err(Advice::Solved));
    }
}

#[test]
fn no_solution_and_no_budget_are_told_apart_from_no_step() {
    assert_eq!(advice(&small_game("12....3.......4.")), Err(Advice::NoSolution));
    assert_eq!(
        advise(&small_game(SEVERAL), Techniques::ALL, &Budget::new(0)),
        Err(Advice::Stopped(Stopped::OutOfBudget))
    );
    let none = advise(&small_game(UNIQUE), Techniques::NONE, &Budget::unlimited());
    assert_eq!(none, Err(Advice::NoTechnique { several: false }));
}

#[test]
fn a_hint_is_logged_once_at_its_furthest_stage() {
    let mut game = small_game(UNIQUE);
    for stage in [Stage::Where, Stage::Conclusion, Stage::Name] {
        game.note_hint(Some(Technique::FullHouse), stage);
    }
    assert_eq!(game.hint_requests().iter().map(|request| request.stage).collect::<Vec<_>>(), [Stage::Conclusion]);
}

#[test]
fn a_step_that_the_marks_show_comes_before_one_that_they_do_not() {
    let (budget, mut preferred) = (Budget::unlimited(), 0);
    let wanted = Preferences { allowed: Techniques::ALL, known: Techniques::NONE, simplest: false };
    for seed in 0..6 {
        let position = generate::bank::position(Technique::Pointing, seed, 0).unwrap().unmarked();
        let mut game = Game::new(position.clone());
        let unaided = suggest(&game, wanted, &budget).unwrap().step;
        let steps = crate::logic::all_steps(&position, Techniques::only(Technique::Pointing), &budget).unwrap();
        let other = steps.into_iter().find(|step| step.premises != unaided.premises);
        let Some(other) = other.filter(|_| unaided.technique.level() > Level::Easy) else { continue };
        let add = other.premises[0].candidates(game.rules()).into_iter().filter(|&mark| position.has(mark)).collect();
        game.play(Action::Corners { add, remove: Vec::new() });
        let hint = suggest(&game, wanted, &budget).unwrap();
        assert!(hint.what_to_mark(game.sheet()).is_empty() && hint.step != unaided);
        preferred += 1;
    }
    assert!(preferred > 0);
}
