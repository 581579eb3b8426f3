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
    for seed in 0..6 {
        let position = generate::bank::position(Technique::Pointing, seed, 0).unwrap().unmarked();
        let mut game = Game::new(position.clone());
        let unaided = suggest(&game, ANY_HINT, &budget).unwrap().step;
        let steps = crate::logic::all_steps(&position, Techniques::only(Technique::Pointing), &budget).unwrap();
        let other = steps.into_iter().find(|step| step.premises != unaided.premises);
        let Some(other) = other.filter(|_| unaided.technique.level() > Level::Easy) else { continue };
        let add = other.premises[0].candidates(game.rules()).into_iter().filter(|&mark| position.has(mark)).collect();
        game.play(Action::Corners { add, remove: Vec::new() });
        let hint = suggest(&game, ANY_HINT, &budget).unwrap();
        assert!(hint.what_to_mark(game.sheet()).is_empty() && hint.step != unaided);
        preferred += 1;
    }
    assert!(preferred > 0);
}

const ANY_HINT: Preferences = Preferences { allowed: Techniques::ALL, known: Techniques::NONE, simplest: false };

/// The hint, and all its words.
fn told(game: &Game) -> (Suggestion, String) {
    let hint = suggest(game, ANY_HINT, &Budget::unlimited()).unwrap();
    let words = [hint.step.text(), hint.credit()].map(|text| text.plain(game.rules(), Default::default()));
    (hint, words.join(" "))
}

/// A game in which singles have stalled, and its solution.
fn stalled(seed: u64) -> (Game, Vec<Digit>) {
    let game = Game::new(generate::bank::position(Technique::XyWing, seed, 0).unwrap().unmarked());
    let Ok(Verdict::Unique(solution)) = game.verdict(&Budget::unlimited()).cloned() else { panic!("not unique") };
    (game, solution)
}

#[test]
fn a_hint_builds_on_corner_marks_only_if_a_step_shows_them() {
    let (budget, mut guesses, mut proved) = (Budget::unlimited(), 0, 0);
    for (start, solution) in (0..3).map(stalled) {
        let position = start.start();
        let steps = crate::logic::all_steps(position, Techniques::up_to(Level::Medium), &budget).unwrap();
        for mark in position.open_candidates().filter(|mark| solution[mark.cell.index()] != mark.digit) {
            let cells = start.rules().cells_of(start.rules().box_of(mark.cell)).iter();
            let others = cells.map(|cell| cell.with(mark.digit)).filter(|&it| it != mark && position.has(it));
            let mut game = start.clone();
            game.play(Action::Corners { add: others.collect(), remove: Vec::new() });
            if game.sheet().corner_marks().count() == 2 {
                let (is_shown, (hint, words)) = (steps.iter().any(|step| step.remove.contains(&mark)), told(&game));
                assert_eq!(hint.position.has(mark), !is_shown);
                assert!(!words.contains("arlier steps"), "{words}");
                *(if is_shown { &mut proved } else { &mut guesses }) += 1;
            }
        }
    }
    assert!(guesses > 0 && proved > 0);
}

#[test]
fn a_hint_says_that_it_builds_on_a_removal_that_nothing_has_shown() {
    let (mut game, solution) = stalled(0);
    let budget = Budget::unlimited();
    let steps = crate::logic::path(game.start(), Techniques::up_to(Level::Medium), &budget).unwrap().steps;
    game.act(Intent::ApplyAll { steps: &steps, fill_all: true, clear_peers: true });
    game.act(Intent::Fill);
    assert_eq!(told(&game).0.taken_over, []);
    let cell = game.rules().cells().find(|&cell| game.sheet()[cell].marks().len() == 2).unwrap();
    let guess = game.sheet()[cell].marks().without(solution[cell.index()]).single().unwrap();
    toggle(&mut game, cell.index(), guess.value());
    let (hint, words) = told(&game);
    assert_eq!(hint.taken_over, [cell.with(guess)]);
    assert!(words.contains("he marks ") && words.contains("your own marks") && !words.contains("arlier"), "{words}");
}
