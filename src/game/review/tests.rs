use super::*;
use crate::board::{Cell, Digit};
use crate::formats::puzzle_line;
use crate::game::Intent;
use crate::game::tests::{act_at_random, games_of_many_shapes};
use crate::generate::{self, Request};
use crate::logic;
use crate::random::Random;
use crate::step::Level;

/// Singles stall on it, and Pointing gets them going again.
const POINTING: &str = "..4..63..2....9.1....5...7.8.39..6....6...7....2..38.9.4...2....9.7....2..16..9..";
const SOLUTION: &str = "784216395265379418139584276813957624956428731472163859547892163698731542321645987";

fn game() -> Game {
    Game::new(puzzle_line::read(POINTING).unwrap())
}

fn path(game: &Game, allowed: Techniques) -> Vec<Step> {
    logic::path(&game.sheet().position().unwrap(), allowed, &Budget::unlimited()).unwrap().steps
}

fn enter(game: &mut Game, cell: Cell, digit: Digit) {
    assert!(game.act(Intent::Enter { cells: &[cell], digit, clear_peers: true }));
}

/// Makes the entries of the steps, five seconds apart, and writes no marks.
fn enter_all(game: &mut Game, steps: &[Step]) {
    for entry in steps.iter().flat_map(|step| &step.place) {
        game.tick(Duration::from_secs(5));
        enter(game, entry.cell, entry.digit);
    }
}

fn stalled() -> Game {
    let mut game = game();
    let singles = path(&game, Techniques::up_to(Level::Easy));
    enter_all(&mut game, &singles);
    game
}

fn moments(game: &Game) -> Vec<Moment> {
    review(game, Techniques::ALL, &Budget::unlimited()).unwrap().moments
}

fn labels(game: &Game) -> Vec<Label> {
    moments(game).iter().map(|moment| moment.label).collect()
}

/// The first cell holds 7.
fn enter_wrong(game: &mut Game) {
    enter(game, Cell::new(0), Digit::from_index(4));
}

#[test]
fn a_player_who_keeps_no_marks_is_credited_with_the_pattern() {
    let mut game = game();
    let steps = path(&game, Techniques::up_to(Level::Easy).with(Technique::Pointing));
    enter_all(&mut game, &steps);
    assert!(game.is_solved());
    let moments = moments(&game);
    assert!(moments.iter().all(|moment| matches!(moment.label, Label::Justified(_))), "{:?}", labels(&game));
    let first = moments.iter().find(|moment| moment.technique().is_some_and(|it| it.level() > Level::Easy)).unwrap();
    assert_eq!((first.played, first.label), (stalled().played(), Label::Justified(Technique::Pointing)));
    assert!(moments.iter().all(|moment| moment.thought == Duration::from_secs(5)));
}

#[test]
fn most_right_guesses_in_a_stalled_puzzle_are_leaps() {
    let start = stalled();
    let empty: Vec<_> = start.rules().cells().filter(|&cell| start.sheet()[cell].value.is_none()).collect();
    let guess = |&cell: &Cell| {
        let mut game = start.as_it_stood(start.played(), Duration::ZERO);
        enter(&mut game, cell, Digit::from_symbol(SOLUTION.as_bytes()[cell.index()].into()).unwrap());
        moments(&game).pop().unwrap()
    };
    let leaps: Vec<_> = empty.iter().map(guess).filter(|moment| moment.label == Label::Leap).collect();
    assert!(leaps.len() * 2 > empty.len() && leaps.len() < empty.len(), "{} of {}", leaps.len(), empty.len());
    assert!(leaps.iter().all(|leap| leap.technique() == Some(Technique::Pointing)));
    let (mut position, budget) = (leaps[0].position.clone(), Budget::unlimited());
    long_way(&start, &leaps[0], Techniques::ALL, &budget).unwrap().iter().for_each(|step| step.apply(&mut position));
    let entry = leaps[0].claims[0].candidate();
    assert_eq!(position.value(entry.cell), Some(entry.digit));
}

#[test]
fn the_removals_of_one_step_are_one_find() {
    let mut game = game();
    game.act(Intent::Fill);
    let pointing = Techniques::only(Technique::Pointing);
    let steps = logic::all_steps(game.start(), pointing, &Budget::unlimited()).unwrap();
    let step = steps.iter().find(|step| step.remove.len() > 1).unwrap();
    for mark in &step.remove {
        game.act(Intent::ToggleMark { cells: &[mark.cell], digit: mark.digit });
    }
    let review = review(&game, pointing, &Budget::unlimited()).unwrap();
    assert_eq!((review.moments.len(), review.tallies()[&Technique::Pointing].found), (1, 1));
    assert_eq!(review.moments[0].claims.len(), step.remove.len());
}

#[test]
fn a_mistake_is_remembered_when_it_is_undone_and_played_over() {
    let mut game = game();
    let singles = path(&game, Techniques::up_to(Level::Easy));
    enter_wrong(&mut game);
    assert_eq!(labels(&game), [Label::Mistake]);
    game.undo();
    assert_eq!(labels(&game), [Label::Mistake]);
    enter_all(&mut game, &singles[..1]);
    assert_eq!(labels(&game), [Label::Mistake, Label::Justified(singles[0].technique)]);
    assert!(moments(&game)[0].taken_back && moments(&game)[0].available.is_some());
}

#[test]
fn a_true_digit_struck_out_is_a_mistake_and_what_it_forces_is_a_knock_on() {
    let mut game = game();
    game.act(Intent::Fill);
    let (cell, wrong) = (Cell::new(0), Digit::from_index(4));
    for digit in game.sheet()[cell].marks().without(wrong) {
        game.act(Intent::ToggleMark { cells: &[cell], digit });
    }
    enter_wrong(&mut game);
    let labels = labels(&game);
    assert_eq!(labels.iter().filter(|&&label| label == Label::Mistake).count(), 1);
    assert_eq!(labels.last(), Some(&Label::KnockOn));
}

#[test]
fn a_wrong_trial_is_no_mistake_until_it_is_kept() {
    let mut game = game();
    game.act(Intent::BeginWhatIf);
    enter_wrong(&mut game);
    assert_eq!(labels(&game), [Label::Trial]);
    game.act(Intent::KeepWhatIf);
    assert_eq!(labels(&game), [Label::Trial, Label::Mistake]);
}

#[test]
fn hints_and_long_pauses_show_what_there_was() {
    let mut game = stalled();
    let step = path(&game, Techniques::ALL).remove(0);
    game.tick(Duration::from_secs(90));
    let last = moments(&game).pop().unwrap();
    assert_eq!((last.label, last.is_long_pause(), last.available), (Label::Unplayed, true, Some(step.clone())));
    game.note_hint(Some(step.technique), Stage::Name);
    game.act(Intent::ApplyAll { steps: std::slice::from_ref(&step), fill_all: false, clear_peers: true });
    let review = review(&game, Techniques::ALL, &Budget::unlimited()).unwrap();
    let last = review.moments.last().unwrap();
    assert_eq!((last.label, last.hint.map(|hint| hint.stage)), (Label::Given(step.technique), Some(Stage::Name)));
    assert_eq!(
        review.tallies()[&step.technique],
        TechniqueTally { helped: 1, time: Duration::from_secs(90), ..TechniqueTally::default() }
    );
}

#[test]
fn with_several_solutions_only_losing_them_all_is_a_mistake() {
    let mut game = Game::new(puzzle_line::read(&".".repeat(16)).unwrap());
    enter(&mut game, Cell::new(0), Digit::from_index(0));
    enter(&mut game, Cell::new(1), Digit::from_index(0));
    enter(&mut game, Cell::new(2), Digit::from_index(1));
    assert_eq!(labels(&game), [Label::Leap, Label::Mistake, Label::KnockOn]);
}

#[test]
fn any_play_at_all_can_be_reviewed() {
    let mut random = Random::new(5);
    for mut game in games_of_many_shapes().into_iter().take(2).chain([game()]) {
        for turn in 0..120 {
            _ = if turn % 9 == 8 { game.undo() } else { act_at_random(&mut game, &mut random) };
        }
        let moments = review(&game, Techniques::up_to(Level::Medium), &Budget::unlimited()).unwrap().moments;
        assert!(!moments.is_empty() && moments.is_sorted_by_key(|moment| moment.at));
        assert!(moments.iter().map(|moment| moment.thought).sum::<Duration>() <= game.elapsed());
    }
}

#[test]
fn the_program_s_own_paths_have_no_leap_with_marks_or_without() {
    let budget = Budget::unlimited();
    for (variant, level) in
        [("killer", Level::Medium), ("killer", Level::Hard), ("thermo", Level::Medium), ("", Level::Expert)]
    {
        let puzzle = generate::puzzle(&Request::new(level).with_words(|word| word == variant), 1, 0, &budget).unwrap();
        for (find, strikes) in [logic::path, logic::short_path].into_iter().flat_map(|it| [(it, false), (it, true)]) {
            let mut game = Game::new(puzzle.clone());
            game.act(Intent::Fill);
            for step in find(&puzzle, Techniques::ALL, &budget).unwrap().steps {
                for mark in step.remove.iter().filter(|_| strikes) {
                    game.act(Intent::ToggleMark { cells: &[mark.cell], digit: mark.digit });
                }
                enter_all(&mut game, &[step]);
            }
            let unjustified = labels(&game).into_iter().filter(|label| !matches!(label, Label::Justified(_)));
            assert_eq!((game.is_solved(), unjustified.count()), (true, 0), "{variant} {level:?} {strikes}");
        }
    }
}

#[test]
fn most_right_guesses_in_an_empty_killer_are_leaps_and_each_is_worked_out_once() {
    let (request, budget) = (Request::new(Level::Medium).with_words(|word| word == "killer"), Budget::unlimited());
    let mut game = Game::new(generate::puzzle(&request, 1, 0, &budget).unwrap());
    let entries: Vec<_> = path(&game, Techniques::ALL).into_iter().flat_map(|step| step.place).collect();
    let guess_all = |game: &mut Game| {
        for entry in &entries {
            enter(game, entry.cell, entry.digit);
            game.act(Intent::Erase { cells: &[entry.cell] });
        }
    };
    let leaps = |game: &Game, work| review(game, Techniques::ALL, &Budget::new(work)).map(|it| it.count(Label::Leap));
    guess_all(&mut game);
    let (work, once) = (18..).find_map(|power| Some((1 << power, leaps(&game, 1 << power).ok()?))).unwrap();
    assert!((60..81).contains(&once), "{once}");
    (1..10).for_each(|_| guess_all(&mut game));
    assert_eq!(leaps(&game, 2 * work), Ok(10 * once));
}

#[test]
fn a_step_that_was_read_from_the_list_of_all_steps_is_not_found_unaided() {
    let mut game = game();
    let steps = path(&game, Techniques::ALL);
    game.note_hint(None, Stage::Conclusion);
    enter_all(&mut game, &steps[..1]);
    let tally = review(&game, Techniques::ALL, &Budget::unlimited()).unwrap().tallies()[&steps[0].technique];
    assert_eq!((tally.found, tally.helped), (0, 1));
}

fn coaching(game: &Game) -> Review {
    coached(game, Techniques::ALL, &Budget::unlimited()).unwrap()
}

#[test]
fn every_wrong_digit_is_refuted_even_after_another_mistake() {
    let mut start = stalled();
    enter_wrong(&mut start);
    let cell = start.rules().cells().rfind(|&cell| start.sheet()[cell].value.is_none()).unwrap();
    let truth = Digit::from_symbol(SOLUTION.as_bytes()[cell.index()].into()).unwrap();
    let (mut clashes, mut reasoned) = (0, 0);
    for digit in start.rules().digits().without(truth) {
        let mut game = start.clone();
        enter(&mut game, cell, digit);
        let mistake = coaching(&game).moments.pop().unwrap();
        assert_eq!(mistake.available, None);
        match mistake.refutation.unwrap() {
            Why::Plain(_) => clashes += 1,
            Why::Steps(mut position, steps) => {
                assert!(position.has(cell.with(digit)));
                steps.iter().for_each(|step| step.apply(&mut position));
                assert!(!position.has(cell.with(digit)));
                reasoned += 1;
            }
        }
    }
    let open = stalled().sheet().candidates(cell).len();
    assert_eq!((clashes, reasoned), (9 - open, open - 1));
}

#[test]
fn a_digit_that_was_rightly_struck_out_and_then_entered_is_refuted_by_its_step() {
    let mut game = stalled();
    let step = path(&game, Techniques::ALL).remove(0);
    game.act(Intent::ApplyAll { steps: std::slice::from_ref(&step), fill_all: true, clear_peers: true });
    enter(&mut game, step.remove[0].cell, step.remove[0].digit);
    let mistake = coaching(&game).moments.pop().unwrap();
    assert!(matches!(mistake.refutation, Some(Why::Steps(_, steps)) if steps == [step]));
}

#[test]
fn the_highlight_is_a_mistake_before_a_pause_and_a_pause_before_a_find() {
    let mut game = game();
    let steps = path(&game, Techniques::up_to(Level::Easy).with(Technique::Pointing));
    let seen = |game: &Game| {
        let review = coaching(game);
        (review.moments[review.highlight()].worth(), review.to_practise().and_then(Moment::technique))
    };
    let last = steps.len() - 1;
    enter_all(&mut game, &steps[..last]);
    assert_eq!(seen(&game), (Some(Worth::Find), Some(Technique::Pointing)));
    game.tick(LONG_PAUSE);
    assert_eq!(seen(&game), (Some(Worth::Pause), Some(Technique::FullHouse)));
    let entry = steps[last].place[0];
    enter(&mut game, entry.cell, Digit::from_index((entry.digit.index() + 1) % 9));
    assert_eq!(seen(&game).0, Some(Worth::Mistake));
}
