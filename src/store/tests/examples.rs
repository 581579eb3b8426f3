//! The files in `saves/` stand for those that players have. They must open like this in every release.

use super::*;
use crate::board::{Cell, Digit, Notation};
use crate::game::Colour;
use crate::step::{Level, Technique, Techniques};

fn examples() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("saves")
}

fn open(name: &str) -> Game {
    empty_store().1.open_file(&examples().join(name)).unwrap().game
}

#[test]
fn every_example_opens_with_its_known_contents_and_is_left_unchanged() {
    // The grid; then the marks, the moves played, all the moves, and the seconds on the clock.
    let known = [
        (
            "corner-marks.json",
            "3...12..9....5873.......62....78.41..6.....7..75.21....93.......5287....8..23....",
            [3, 6, 6, 95],
        ),
        (
            "in-progress.json",
            "967.825.1543197268218..679.3246789151869.547.795.148.6871.693..6527431894398.16.7",
            [30, 42, 43, 391],
        ),
        ("drawings.json", "1.343412..434321", [0, 1, 1, 1]),
        ("hand-set.json", "1.343412..434321", [0, 1, 1, 12]),
        ("killer.json", "..............2.", [2, 4, 4, 41]),
        (
            "solved.json",
            "731659248259481376684723159467892531915346827823175694598264713146537982372918465",
            [0, 55, 55, 551],
        ),
        (
            "what-if.json",
            "247.58931...32...4..371..2635.94.......5...9.....81.5373..95..89...6.3.5.158..2.9",
            [121, 14, 14, 128],
        ),
    ];
    let files = fs::read_dir(examples()).unwrap().filter(|entry| entry.as_ref().unwrap().path().is_file());
    assert_eq!(files.count(), known.len());
    for (name, grid, counts) in known {
        let ((_home, store), path) = (empty_store(), examples().join(name));
        let before = fs::read(&path).unwrap();
        let Opened { mut game, slot, .. } = store.open_file(&path).unwrap();
        assert_eq!(puzzle_line::write_cells(game.sheet().values()), grid);
        let seconds = game.elapsed().as_secs() as usize;
        assert_eq!([game.sheet().marks().count(), game.played(), game.moves().len(), seconds], counts);
        game.act(Intent::Restart);
        assert_eq!(slot.save(&game).unwrap(), "1");
        assert_eq!(fs::read(&path).unwrap(), before);
    }
}

#[test]
fn the_examples_keep_their_colours_hints_and_what_if() {
    assert_eq!(open("drawings.json").start().rules().shape().sketches.len(), 3);
    let game = open("in-progress.json");
    assert_eq!((game.level, game.title.as_deref()), (Some(Level::Hard), Some("Example: marks and colours")));
    assert_eq!(game.sheet()[Cell::new(3)].colours, [Colour::ALL[0]].into_iter().collect());
    assert_eq!(game.sheet()[Cell::new(22)].mark_colour(Digit::new(3).unwrap()), Some(Colour::ALL[1]));
    assert_eq!(game.hint_requests()[0].technique, Some(Technique::HiddenSingle));
    let sheet = open("corner-marks.json").sheet().clone();
    assert_eq!((sheet.corner_marks().count(), sheet[Cell::new(2)].struck_out().len()), (2, 0));
    assert!(open("solved.json").is_solved());
    let mut game = open("what-if.json");
    assert!(game.sheet()[Cell::new(1)].trial && game.act(Intent::DiscardWhatIf));
    assert_eq!(game.sheet()[Cell::new(1)].value, None);
}

#[test]
fn the_example_killer_keeps_its_struck_combination_and_a_false_one_is_refused() {
    let game = open("killer.json");
    let combinations = game.sheet().combinations(crate::board::ClueId::new(4));
    assert_eq!(combinations.iter().map(|it| it.struck).collect::<Vec<_>>(), [false, true]);
    let text = text_of(&game);
    assert_eq!(read_save(text.as_bytes()).unwrap().sheet(), game.sheet());
    for (cage, fault) in [("1", "move 2 does not fit the board"), ("9", "in move 2, there is no clue 9")] {
        let damaged = text.replace("\"cage\": 5", &format!("\"cage\": {cage}"));
        assert!(read_save(damaged.as_bytes()).unwrap_err().to_string().contains(fault));
    }
}

#[test]
fn the_example_diary_opens() {
    let diary: crate::learn::daily::Diary = Store::open(Some(examples().join("daily"))).unwrap().load().unwrap();
    let day = jiff::civil::date(2026, 12, 25);
    assert_eq!((diary.streak(day), diary.of_day(day).count()), (1, 2));
    assert_eq!(diary.get(day, Level::Hard).unwrap().solved, None);
    assert!(diary.get(day.yesterday().unwrap(), Level::Easy).is_some_and(|daily| daily.late));
}

#[test]
fn the_example_settings_open() {
    let settings: Settings = Store::open(Some(examples().join("settings"))).unwrap().load().unwrap();
    assert_eq!((settings.theme, settings.notation), (ThemeChoice::Light, Notation::Letters));
    assert_eq!((settings.show_clock, settings.new_game.level), (false, Level::Hard));
    assert_eq!(settings.techniques(), Techniques::ALL.without(Technique::Jellyfish));
}

#[test]
fn a_save_keeps_narrowed_marks_and_several_colours() {
    let (mut game, cells) = (open("killer.json"), &[Cell::new(4)]);
    assert!(game.act(Intent::Enter { cells, digit: Digit::new(3).unwrap(), clear_peers: true }));
    assert!(game.act(Intent::Fill) && game.act(Intent::Narrow));
    [0, 1, 2, 1].into_iter().for_each(|at| _ = game.act(Intent::ColourCells { cells, colour: Some(Colour::ALL[at]) }));
    let text = print_save(&game).unwrap();
    assert_eq!(read_save(&text).unwrap().sheet(), game.sheet());
}
