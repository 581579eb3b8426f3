//! What the reader can do in a lesson, and the keys for it.

use crate::board::Digit;
use crate::tui::keys::{KeyTable, bind};
use crate::tui::screens::play::{DOWN, Direction, LEFT, RIGHT, UP};
use crate::tui::widgets::Movement;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    Digit(Digit),
    ReadOn,
    GiveUp,
    Forward,
    /// On past the last page.
    Finish,
    Return,
    Back,
    Scroll(Movement),
    NextPage,
    PreviousPage,
    StepFilter(isize),
    FilterPairs,
    Drill,
    Puzzle,
    NextLesson,
    PreviousLesson,
}

pub const ANY_DIGIT: Action = Action::Digit(Digit::from_index(0));

const ON: &[&str] = &["Space", "Enter", "Right", "l", "]"];

pub const KEYS: KeyTable<Action> = KeyTable {
    title: "Lesson",
    bindings: &[
        bind(Action::Move(LEFT), &["Left", "h"], "left", "In a question, move"),
        bind(Action::Move(DOWN), &["Down", "j"], "down", ""),
        bind(Action::Move(UP), &["Up", "k"], "up", ""),
        bind(Action::Move(RIGHT), &["Right", "l"], "right", ""),
        bind(ANY_DIGIT, &["1-9"], "answer", "In a question, enter your answer"),
        bind(Action::ReadOn, ON, "read on", "Go on: more text, the next step, page or lesson"),
        bind(Action::GiveUp, ON, "show me", ""),
        bind(Action::Forward, ON, "next", ""),
        bind(Action::Finish, ON, "next lesson", ""),
        bind(Action::Return, ON, "done", ""),
        bind(Action::Back, &["Left", "h", "[", "Backspace"], "previous", "Go back a step or a page"),
        bind(Action::Scroll(Movement::Up), &["Up", "k"], "up", "Scroll"),
        bind(Action::Scroll(Movement::Down), &["Down", "j"], "down", ""),
        bind(Action::PreviousPage, &["PageUp"], "page back", "Turn a whole page, skipping the example's steps"),
        bind(Action::NextPage, &["PageDown"], "skip", ""),
        bind(Action::StepFilter(1), &["Tab"], "digit", "Show the next or the previous digit's candidates"),
        bind(Action::StepFilter(-1), &["Shift+Tab"], "previous digit", ""),
        bind(Action::FilterPairs, &["b"], "pairs", "Show the cells with two candidates"),
        bind(Action::Drill, &["d"], "drill", "Drill this technique"),
        bind(Action::Puzzle, &["n"], "puzzle", "Play a new puzzle that needs this"),
        bind(Action::PreviousLesson, &["<"], "previous lesson", "Open the previous or the next lesson"),
        bind(Action::NextLesson, &[">"], "next lesson", ""),
    ],
};
