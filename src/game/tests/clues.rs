//! Play under cages and the other clues.

use super::*;
use crate::board::{ClueId, Digits, Notation};
use crate::game::review::{Label, review};

/// Its solution is 1234 3412 2143 4321.
pub const KILLER: &str = "................ cage=3:r1c1,r1c2 cage=9:r1c3,r1c4,r2c4 cage=5:r2c1,r3c1 cage=5:r2c2,r2c3 \
                          cage=5:r3c2,r3c3 cage=4:r3c4,r4c4 cage=7:r4c1,r4c2 cage=2:r4c3";

/// An empty 9x9 with these clues, and some entries.
fn under(clues: &str, entries: &[(usize, usize)]) -> Game {
    let mut game = small_game(&format!("{} {clues}", ".".repeat(81)));
    entries.iter().for_each(|&(cell, value)| _ = enter(&mut game, cell, value));
    game
}

fn strike(game: &mut Game, cage: usize, values: &[usize]) -> bool {
    let set: Digits = values.iter().map(|&value| digit(value)).collect();
    game.act(Intent::ToggleCombinations { cage: ClueId::new(cage), sets: &[set] })
}

#[test]
fn every_kind_of_clash_is_flagged_and_told() {
    let (cage, arrow) = ("cage=15:r1c1,r1c2,r1c3", "arrow=r1c1,r1c2,r1c3");
    let cases = [
        ("even=r1c1", &[(0, 3)][..], "r1c1 holds a 3, but it must be even."),
        (cage, &[(0, 1), (1, 7), (2, 9)], "The 15 cage at r1c1 adds up to 17, not 15."),
        (cage, &[(0, 7), (1, 8)], "has 15 already, which leaves nothing for its last cell."),
        (cage, &[(0, 1), (1, 2)], "still needs 12, which its last cell cannot make."),
        (cage, &[(0, 3), (1, 6)], "still needs 6, which its last cell cannot make without a repeat."),
        ("cage=7:r1c1,r1c2,r1c3", &[(0, 3)], "still needs 4, which its other two cells cannot make without a repeat."),
        (arrow, &[(0, 7), (1, 4), (2, 5)], "The arrow at r1c1 adds up to 9, not 7."),
        (arrow, &[(1, 6), (2, 5)], "adds up to 11, which its circle cannot hold."),
        (arrow, &[(1, 9)], "has 9 already, and with its last cell that is too much for its circle."),
        ("thermo=r1c1,r1c2,r1c3", &[(0, 4), (2, 5)], "but the thermometer rises by 2 or more from r1c1 to r1c3."),
        ("white=r1c1,r1c2", &[(0, 4), (1, 6)], "they hold a 4 and a 6, but a white dot joins consecutive digits."),
        ("variant=non-consecutive", &[(0, 4), (1, 5)], "but cells that share a side are never consecutive."),
        ("variant=anti-king", &[(2, 4), (12, 4)], "both hold a 4, but they are touching at a corner."),
    ];
    for (clues, entries, words) in cases {
        let game = under(clues, entries);
        assert!(contradiction(&game).is_some_and(|told| told.ends_with(words)), "{words}: {:?}", contradiction(&game));
        assert!(entries.iter().all(|&(cell, _)| game.sheet().clashes(Cell::new(cell))), "{words}");
    }
    // The shaft's cells do not see each other, so they may repeat.
    assert_eq!(contradiction(&under("arrow=r3c3,r3c4,r4c3", &[(20, 2), (21, 1)])), None);
    assert_eq!(contradiction(&under(cage, &[(0, 1), (1, 5)])), None);
}

#[test]
fn a_what_if_runs_into_a_sum() {
    let game = under("cage=10:r1c1,r1c2", &[(0, 3), (8, 7)]);
    assert_eq!(contradiction(&game).unwrap(), "The 10 cage at r1c1 has no way left to make its sum.");
    assert!(!game.sheet().clashes(Cell::new(0)));
    let mut game = under("cage=10:r1c1,r1c2", &[(0, 3)]);
    assert!(contradiction(&game).is_none() && strike(&mut game, 0, &[3, 7]) && contradiction(&game).is_some());
}

#[test]
fn marks_respect_even_and_odd_and_an_entry_that_misses_its_sum_leaves_them_alone() {
    let mut game = under("odd=r1c1 cage=4:r2c1,r2c2 thermo=r5c5,r5c6", &[]);
    game.act(Intent::Fill);
    enter(&mut game, 9, 9);
    enter(&mut game, 40, 7);
    assert_eq!([marks(&game, 0), marks(&game, 41)], ["13579", "89"]);
    let game = under("odd=r1c1", &[]);
    let why = why(&game, Cell::new(0).with(digit(4)), Techniques::ALL, &Budget::unlimited());
    let Ok(Why::Plain(frame)) = why else { panic!("{why:?}") };
    assert_eq!(frame.text.plain(game.rules(), Notation::RowColumn), "r1c1 cannot be 4: it is marked as odd.");
}

#[test]
fn a_full_board_is_solved_only_if_its_sums_hold() {
    for (grid, is_solved) in [("1234341221434321", true), ("2134342112434312", false)] {
        let mut game = small_game(KILLER);
        grid.bytes().enumerate().for_each(|(cell, value)| _ = enter(&mut game, cell, usize::from(value - b'0')));
        assert_eq!(game.is_solved(), is_solved);
        assert_eq!(matches!(check(&game, &Budget::unlimited()), Ok(Check::Mistake(_))), !is_solved);
    }
}

#[test]
fn struck_combinations_are_undone_discarded_and_checked() {
    let mut game = small_game(KILLER);
    let struck = |game: &Game| game.sheet().combinations(ClueId::new(2)).iter().filter(|it| it.struck).count();
    assert!(!strike(&mut game, 2, &[1, 2]) && !strike(&mut game, 99, &[1, 4]));
    assert!(strike(&mut game, 2, &[1, 4]) && check(&game, &Budget::unlimited()) == Ok(Check::AllRight));
    game.act(Intent::BeginWhatIf);
    strike(&mut game, 2, &[2, 3]);
    let Ok(Check::Mistake(mistake)) = check(&game, &Budget::unlimited()) else { panic!() };
    assert_eq!((&mistake.cages[..], mistake.rewind_to, struck(&game)), (&[Cell::new(4)][..], Some(2), 2));
    assert!(game.act(Intent::DiscardWhatIf) && struck(&game) == 1);
    assert!(game.act(Intent::Restart) && struck(&game) == 0);
    assert!(game.undo() && struck(&game) == 1);
    assert!(strike(&mut game, 2, &[1, 4]) && struck(&game) == 0);
}

#[test]
fn a_selection_adds_its_cages_and_entries_and_leaves_the_innies_and_outies() {
    let mut game = small_game(KILLER);
    enter(&mut game, 0, 1);
    enter(&mut game, 4, 3);
    let tally = |cells: &[usize]| game.sheet().tally(&cells.iter().map(|&cell| Cell::new(cell)).collect::<Vec<_>>());
    assert_eq!(tally(&[0, 1, 4]), SumSoFar { entries: 4, cages: 1, caged: 3, total: Some(6), leftover: None });
    let leftover = |cells| tally(cells).leftover.map(|it| (it.terms, it.total));
    assert_eq!(leftover(&[0, 1, 4, 5]), Some((vec![(Cell::new(5), 1)], 4)));
    assert_eq!(leftover(&[0, 1, 2, 3, 7]), Some((vec![(Cell::new(7), -1)], -2)));
}

#[test]
fn an_entry_that_a_sum_forces_after_a_mistake_is_a_knock_on_error() {
    let mut game = small_game(KILLER);
    enter(&mut game, 4, 1);
    enter(&mut game, 8, 4);
    let moments = review(&game, Techniques::ALL, &Budget::unlimited()).unwrap().moments;
    assert_eq!(moments.iter().map(|it| it.label).collect::<Vec<_>>(), [Label::Mistake, Label::KnockOn]);
}

fn narrowed(mut game: Game) -> Game {
    game.act(Intent::Fill);
    game.act(Intent::Narrow);
    game
}

#[test]
fn narrowing_keeps_what_each_kind_of_clue_allows() {
    let long = "whisper=r1c1,r1c2,r1c3,r1c4,r1c5,r2c5,r3c5,r4c5,r5c5,r5c6,r5c7,r5c8";
    for (clue, entries, marks) in [
        ("cage=3:r1c1,r1c2", &[][..], "12"),
        ("cage=37:r1c1,r1c2,r1c3,r1c4,r1c5,r1c6,r1c7,r1c8", &[], "12345679"),
        ("cage=10:r1c1,r1c2", &[(1, 3)], "7"),
        ("thermo=r1c2,r1c1,r2c1,r3c1", &[], "234567"),
        ("arrow=r1c1,r1c2,r1c3,r1c4", &[], "6789"),
        ("white=r1c1,r1c2", &[(37, 2)], "23456789"),
        ("black=r1c1,r1c2", &[], "123468"),
        ("x=r1c1,r1c2", &[], "12346789"),
        ("v=r1c1,r1c2", &[], "1234"),
        (long, &[], "12346789"),
        ("renban=r1c1,r1c2,r1c3", &[(8, 3)], "456789"),
        ("even=r1c1", &[], "2468"),
    ] {
        let (game, cell) = (narrowed(under(clue, entries)), Cell::new(0));
        let known = game.sheet().position().unwrap().candidates(cell);
        assert_eq!([game.sheet()[cell].marks(), known].map(|it| it.to_string()), [marks; 2], "{clue}");
    }
}

#[test]
fn hints_build_on_narrowed_marks() {
    let mut game = small_game(KILLER);
    enter(&mut game, 4, 3);
    let game = narrowed(game);
    assert!(!advice(&game).unwrap().place.is_empty());
}

#[test]
fn what_was_narrowed_by_a_wrong_entry_does_not_outlive_it() {
    for mend in [|game: &mut Game| erase(game, 0), |game: &mut Game| enter(game, 0, 1)] {
        let mut game = small_game(KILLER);
        enter(&mut game, 0, 2);
        let mut game = narrowed(game);
        assert!(mend(&mut game));
        assert_eq!(check(&game, &Budget::unlimited()), Ok(Check::AllRight));
        let left = game.sheet().candidates(Cell::new(1));
        assert!(left.contains(digit(2)) && !left.contains(digit(4)));
    }
}
