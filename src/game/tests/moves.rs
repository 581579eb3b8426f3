use super::*;

const ONE_GIVEN: &str = "1...............";

#[test]
fn undo_and_redo_retrace_every_sheet_of_random_play() {
    for (mut game, seed) in games_of_many_shapes().into_iter().zip(0..) {
        let mut random = Random::new(seed);
        let mut sheets = vec![game.sheet().clone()];
        for round in 1..=700 {
            if round % 250 == 0 {
                game.go_to(random.below(sheets.len()));
            }
            if act_at_random(&mut game, &mut random) {
                sheets.truncate(game.played());
                sheets.push(game.sheet().clone());
            }
        }
        assert!(sheets.len() > 65 && !game.redo());
        for sheet in sheets.iter().rev().skip(1) {
            assert!(game.undo() && game.sheet() == sheet);
        }
        assert!(!game.undo());
        for sheet in &sheets[1..] {
            assert!(game.redo() && game.sheet() == sheet);
        }
    }
}

#[test]
fn an_entry_clears_its_peers_unless_it_clashes_or_the_setting_is_off() {
    let mut game = small_game(ONE_GIVEN);
    game.act(Intent::Fill);
    enter(&mut game, 1, 2);
    assert_eq!(marks(&game, 2), "34");
    game.undo();
    assert_eq!(marks(&game, 2), "234");
    game.act(Intent::Enter { cells: &[Cell::new(1)], digit: digit(2), clear_peers: false });
    assert_eq!(marks(&game, 2), "234");
    enter(&mut game, 3, 1);
    assert!(game.sheet().clashes(Cell::new(0)) && game.sheet().clashes(Cell::new(3)));
    assert_eq!((marks(&game, 7).as_str(), game.sheet().left(digit(1))), ("1234", 2));
}

#[test]
fn marks_and_clashes_go_by_a_rule_about_different_digits() {
    let mut game = Game::new(Position::empty(Rules::new(crate::board::Shape::under(6, "non-consecutive")).unwrap()));
    game.act(Intent::Fill);
    enter(&mut game, 0, 3);
    assert_eq!([marks(&game, 1), marks(&game, 2)], ["156", "12456"]);
    enter(&mut game, 1, 4);
    assert!(game.sheet().clashes(Cell::new(0)) && game.sheet().clashes(Cell::new(1)));
    let words = contradiction(&game).unwrap();
    assert_eq!(words, "r1c1 and r1c2 clash: they hold a 3 and a 4, but cells that share a side are never consecutive.");
}

#[test]
fn what_changes_nothing_is_no_move() {
    let mut game = small_game(ONE_GIVEN);
    assert!(!enter(&mut game, 0, 2) && !erase(&mut game, 0) && !toggle(&mut game, 0, 2) && !erase(&mut game, 1));
    assert!(!enter(&mut game, 1, 5) && !enter(&mut game, 16, 1) && !game.act(Intent::KeepWhatIf));
    assert_eq!(game.moves().len(), 0);
}

#[test]
fn fill_keeps_what_was_struck_out_but_not_what_was_tidied_away() {
    let mut game = small_game(ONE_GIVEN);
    game.act(Intent::Fill);
    toggle(&mut game, 1, 3);
    game.act(Intent::Enter { cells: &[Cell::new(2)], digit: digit(4), clear_peers: false });
    toggle(&mut game, 1, 4);
    erase(&mut game, 2);
    assert_eq!((marks(&game, 1), marks(&game, 2)), ("2".into(), "234".into()));
    game.act(Intent::Fill);
    assert_eq!(marks(&game, 1), "24");
}

#[test]
fn a_toggle_over_several_cells_passes_over_those_that_cannot_hold_the_digit() {
    let mut game = small_game(ONE_GIVEN);
    game.act(Intent::Fill);
    game.act(Intent::ToggleMark { cells: &[5, 6, 7].map(Cell::new), digit: digit(1) });
    assert_eq!([5, 6, 7].map(|cell| marks(&game, cell)), ["234"; 3]);
}

#[test]
fn a_colour_toggles_and_goes_with_its_mark() {
    let mut game = small_game(ONE_GIVEN);
    let (cells, colour) = (&[Cell::new(1)], Some(Colour::ALL[2]));
    game.act(Intent::Fill);
    for expected in [colour, None, colour] {
        game.act(Intent::ColourCells { cells, colour });
        game.act(Intent::ColourMarks { cells, digit: digit(2), colour });
        let square = game.sheet()[cells[0]];
        assert_eq!((square.colours.iter().next(), square.mark_colour(digit(2))), (expected, expected));
    }
    toggle(&mut game, 1, 2);
    toggle(&mut game, 1, 2);
    assert_eq!(game.sheet()[cells[0]].mark_colour(digit(2)), None);
}

#[test]
fn a_what_if_points_out_a_contradiction_and_is_kept_or_discarded_whole() {
    let mut game = small_game(ONE_GIVEN);
    game.act(Intent::Fill);
    let before = game.sheet().clone();
    game.act(Intent::BeginWhatIf);
    enter(&mut game, 6, 2);
    assert!(game.sheet()[Cell::new(6)].trial && contradiction(&game).is_none());
    enter(&mut game, 7, 3);
    assert_eq!(contradiction(&game).unwrap(), "There is no place left for a 1 in row 2.");
    enter(&mut game, 4, 4);
    assert_eq!(contradiction(&game).unwrap(), "No digit is left for r2c2.");
    enter(&mut game, 5, 1);
    assert_eq!(contradiction(&game).unwrap(), "r1c1 and r2c2 clash: both hold a 1.");
    game.act(Intent::DiscardWhatIf);
    assert_eq!(*game.sheet(), before);
    game.undo();
    game.act(Intent::KeepWhatIf);
    let square = game.sheet()[Cell::new(6)];
    assert_eq!((square.value, square.trial, game.sheet().in_what_if()), (Some(digit(2)), false, false));
}

#[test]
fn the_clock_stops_for_a_pause_and_for_a_solved_game() {
    let mut game = small_game(".234341221434321");
    game.tick(Duration::from_secs(3));
    game.set_paused(true);
    game.tick(Duration::from_secs(100));
    enter(&mut game, 0, 2);
    game.tick(Duration::from_secs(2));
    enter(&mut game, 0, 1);
    game.tick(Duration::from_secs(100));
    assert!(game.is_solved() && !erase(&mut game, 0));
    assert_eq!(game.moves().map(|made| made.at.as_secs()).collect::<Vec<_>>(), [3, 5]);
    assert_eq!(game.elapsed().as_secs(), 5);
}

#[test]
fn a_cell_takes_several_colours_but_the_move_of_older_saves_replaces_them() {
    let (mut game, cell) = (small_game(ONE_GIVEN), Cell::new(1));
    let worn = |game: &Game| Vec::from_iter(game.sheet()[cell].colours.iter().map(Colour::index));
    [4, 0]
        .into_iter()
        .for_each(|at| _ = game.act(Intent::ColourCells { cells: &[cell], colour: Some(Colour::ALL[at]) }));
    assert_eq!(worn(&game), [0, 4]);
    game.play(Action::ColourCells { cells: vec![cell], colour: Some(Colour::ALL[2]) });
    assert_eq!(worn(&game), [2]);
}
