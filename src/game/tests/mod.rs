//! Tests of the game, and the seeded play that the store's tests share.

#![expect(clippy::result_large_err, reason = "unboxed advice can be matched in a test")]

mod clues;
mod hints;
mod moves;

pub use self::clues::KILLER;
use super::*;
use crate::board::{Cell, Digit, Shape};
use crate::budget::Budget;
use crate::random::Random;
use crate::step::{Step, Techniques};

fn digit(value: usize) -> Digit {
    Digit::new(value).unwrap()
}

/// Cells 0 to 3 are the first row, and cells 0, 1, 4 and 5 the first box.
fn small_game(line: &str) -> Game {
    Game::new(crate::formats::puzzle_line::read(line).unwrap())
}

fn enter(game: &mut Game, cell: usize, value: usize) -> bool {
    game.act(Intent::Enter { cells: &[Cell::new(cell)], digit: digit(value), clear_peers: true })
}

fn toggle(game: &mut Game, cell: usize, value: usize) -> bool {
    game.act(Intent::ToggleMark { cells: &[Cell::new(cell)], digit: digit(value) })
}

fn erase(game: &mut Game, cell: usize) -> bool {
    game.act(Intent::Erase { cells: &[Cell::new(cell)] })
}

fn marks(game: &Game, cell: usize) -> String {
    game.sheet()[Cell::new(cell)].marks().to_string()
}

fn contradiction(game: &Game) -> Option<String> {
    Some(game.sheet().contradiction()?.frame(game.rules()).text.plain(game.rules(), Default::default()))
}

/// A game on each of several shapes, with a given, an entry and a struck-out candidate.
pub fn games_of_many_shapes() -> Vec<Game> {
    let shapes = [Shape::plain(4), Shape::plain(6), Shape::under(9, "diagonal"), Shape::plain(16)];
    let game = |shape| {
        let rules = Rules::new(shape).unwrap();
        let givens: Vec<_> = rules.cells().map(|cell| (cell.index() == 0).then(|| digit(1))).collect();
        let mut start = Position::new(rules, &givens).unwrap();
        start.place(Cell::new(1).with(digit(2)));
        start.remove(Cell::new(2).with(digit(3)));
        Game::new(start)
    };
    shapes.map(game).into()
}

/// Tries one move of any kind, sensible or not.
pub fn act_at_random(game: &mut Game, random: &mut Random) -> bool {
    let (size, cell_count) = (game.rules().size(), game.rules().cell_count());
    let cells: Vec<Cell> = (0..=random.below(3)).map(|_| Cell::new(random.below(cell_count))).collect();
    let (cells, digit) = (cells.as_slice(), Digit::from_index(random.below(size)));
    let colour = Colour::ALL.get(random.below(7)).copied();
    game.tick(Duration::from_millis(random.below(5000) as u64));
    game.act(match random.below(40) {
        0..8 => Intent::Enter { cells, digit, clear_peers: random.below(2) == 0 },
        8..16 => Intent::Erase { cells },
        16..19 => Intent::ToggleCorner { cells, digit },
        19..26 => Intent::ToggleMark { cells, digit },
        26..29 => Intent::ColourCells { cells, colour },
        29..33 => Intent::ColourMarks { cells, digit, colour },
        33 | 34 => Intent::Fill,
        35 => Intent::ClearColours,
        36 => Intent::Restart,
        37 => Intent::BeginWhatIf,
        38 => Intent::KeepWhatIf,
        _ => Intent::DiscardWhatIf,
    })
}

fn advise(game: &Game, allowed: Techniques, budget: &Budget) -> Result<Step, Advice> {
    SoundPosition::of(game, allowed, budget).and_then(|sound| sound.next_step(budget)).map_err(|advice| *advice)
}

fn advice(game: &Game) -> Result<Step, Advice> {
    advise(game, Techniques::ALL, &Budget::unlimited())
}
