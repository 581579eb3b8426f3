//! Sends thousands of seeded keys, clicks, pastes and resizes through every screen.

use std::collections::BTreeSet;

use ratatui::layout::Position as Point;

use super::harness::Harness;
use super::message::Gesture;
use super::screens::Play;
use super::{Command, Start};
use crate::board::Shape;
use crate::budget::Budget;
use crate::formats::{library_line, puzzle_line};
use crate::game::Game;
use crate::generate::{self, Request, bank};
use crate::random::Random;
use crate::step::{Level, Technique};

/// Beside every key that a command has, these come more often, or are only typed.
const MORE_KEYS: &str = "Enter Enter Esc Esc Esc Esc Up Up Down Down Down Down Down Left Right Right Right t t t \
    1 2 3 4 5 6 7 8 9 1 2 3 4 5 6 7 8 9 A G P { } / é 字";

/// Its Enter would write a file outside the test's own folder.
const SAVE_DIALOG: &str = "Save to a file";

struct Monkey {
    ui: Harness,
    random: Random,
    pastes: Vec<String>,
}

impl Monkey {
    fn point(&mut self) -> Point {
        let area = self.ui.buffer.area;
        let [x, y] = [area.width, area.height].map(|side| self.random.below(usize::from(side) + 2) as u16);
        Point::new(x, y)
    }

    fn act(&mut self) {
        let stays = Command::ALL.iter().filter(|command| !matches!(command, Command::Quit | Command::Suspend));
        let bound: BTreeSet<&str> = stays.flat_map(|command| command.row().keys).copied().collect();
        let keys: Vec<&str> = bound.into_iter().chain(MORE_KEYS.split_whitespace()).chain(["Enter"; 6]).collect();
        let at = self.point();
        match self.random.below(100) {
            _ if self.ui.app.title() == SAVE_DIALOG => self.ui.resize(80, 24).press("x Left Backspace Esc"),
            0..8 => self.ui.click(at),
            8..11 => {
                let gestures = [Gesture::Drag, Gesture::RightClick, Gesture::Scroll(1), Gesture::Scroll(-1)];
                self.ui.point(gestures[self.random.below(4)], at)
            }
            11 if self.random.below(3) == 0 => self.ui.paste(&self.pastes[self.random.below(self.pastes.len())]),
            12..15 => {
                let [width, height] = [130, 45].map(|most| 1 + self.random.below(most) as u16);
                let (usual_width, usual_height) = [(80, 24), (80, 24), (120, 40), (60, 20)][self.random.below(4)];
                self.ui.resize(1, 1).resize(width, height).press("Down").resize(usual_width, usual_height)
            }
            15 => self.ui.wait(self.random.below(100) as u64),
            _ => self.ui.press(keys[self.random.below(keys.len())]),
        };
    }

    fn assert_game_is_saved(&self) -> bool {
        let Some(game) = self.ui.app.top::<Play>().and_then(Play::kept_game) else { return false };
        let listing = self.ui.store.list().unwrap();
        let is_same = |saved: Game| {
            saved.sheet() == game.sheet() && saved.played() == game.played() && saved.moves().eq(game.moves())
        };
        assert_eq!(listing.problems, []);
        assert!(listing.games.iter().any(|save| is_same(self.ui.store.open_file(&save.path).unwrap().game)));
        true
    }
}

#[test]
fn no_input_panics_and_the_save_reopens_as_the_same_game() {
    let make = |size, jigsaw| {
        let request = Request { shape: Shape::plain(size), jigsaw, ..Request::new(Level::Easy) };
        puzzle_line::write(&generate::puzzle(&request, 1, 0, &Budget::unlimited()).unwrap())
    };
    let drill = library_line::write(&bank::position(Technique::AlsChain, 1, 0).unwrap()).unwrap();
    let collection = [make(4, false), make(6, true), "1".repeat(81), make(9, false)].join("\n");
    let killer = format!("{} thermo=r1c1,r2c1 even=r1c2", crate::game::tests::KILLER);
    let pastes =
        vec![drill.clone(), collection, make(4, false), make(16, false), ".".repeat(81), "\u{1b}[2J 字\r".repeat(40)];

    let (mut visited, mut saves_compared) = (BTreeSet::new(), 0);
    // Each run is led to a different screen, and wanders from there.
    let from_home =
        [(0, 0), (1, 0), (2, 0), (3, 0), (3, 1), (3, 2), (3, 3), (4, 0), (5, 0), (5, 1), (5, 2), (6, 0), (7, 0)].map(
            |(line, inner)| {
                let second =
                    if matches!(line, 3 | 5) { format!("{}Enter", "Down ".repeat(inner)) } else { String::new() };
                (None, format!("Home {}Enter {second}", "Down ".repeat(line)))
            },
        );
    let from_play = [
        "f t t",
        "f a",
        "f o",
        "f y 1",
        "t Enter v",
        "x Enter",
        "x s",
        "i Down Enter",
        "i Down Down Enter",
        ", Up Enter",
        ", Up Up Up Up Enter",
    ];
    let (drill, killer) = (library_line::read(&drill).unwrap(), puzzle_line::read(&killer).unwrap());
    let from_play = from_play.map(|keys| (Some(&drill), keys.to_owned()));
    let from_killer =
        ["f -", "T = b", "T a Space", "i Down Enter s s s s s #"].map(|keys| (Some(&killer), keys.to_owned()));
    for (seed, (puzzle, lead)) in from_home.into_iter().chain(from_play).chain(from_killer).enumerate() {
        let mut ui = Harness::new(puzzle.cloned().map_or(Start::Home, Start::Puzzle));
        if seed % 3 == 2 {
            ui.show_pictures();
        }
        ui.app.limit_jobs(3_000_000);
        ui.press(&lead);
        let mut monkey = Monkey { ui, random: Random::new(seed as u64), pastes: pastes.clone() };
        for turn in 0..600 {
            visited.insert(monkey.ui.app.title());
            monkey.act();
            if monkey.ui.quit {
                break;
            }
            saves_compared += usize::from(turn % 10 == 0 && monkey.assert_game_is_saved());
        }
    }
    assert!(visited.len() >= 24, "a screen was never reached: {visited:?}");
    assert!(saves_compared > 50, "{saves_compared}");
}
