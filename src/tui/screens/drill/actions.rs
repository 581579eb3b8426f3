//! What the learner can do in a drill, and the keys for it.

use crate::board::Digit;
use crate::tui::keys::{KeyTable, bind};
use crate::tui::screens::play::{DOWN, Direction, LEFT, RIGHT, UP};
use crate::tui::widgets::Movement;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    Extend(Direction),
    Select,
    Digit(Digit),
    Erase,
    Strike,
    Place,
    Undo,
    Redo,
    Submit,
    Retry,
    GoOn,
    Skip,
    Help,
    Lesson,
    Turn(isize),
    Scroll(Movement),
    FilterDigit,
    StepFilter(isize),
    FilterPairs,
    Colour,
    StepColour(isize),
    Paint,
    ClearColours,
}

pub const KEYS: KeyTable<Action> = KeyTable {
    title: "Drill",
    bindings: &[
        bind(Action::Move(LEFT), &["Left", "h"], "left", "Move"),
        bind(Action::Move(DOWN), &["Down", "j"], "down", ""),
        bind(Action::Move(UP), &["Up", "k"], "up", ""),
        bind(Action::Move(RIGHT), &["Right", "l"], "right", ""),
        bind(
            Action::Digit(Digit::from_index(0)),
            &["1-9"],
            "mark",
            "Strike out or place a candidate; again to take that back",
        ),
        bind(Action::Place, &["p"], "place", "Switch between striking out and placing"),
        bind(Action::Strike, &["p"], "strike out", ""),
        bind(Action::Erase, &["0", "Backspace", "Delete"], "erase", "Take back your answer in this cell"),
        bind(Action::Undo, &["u"], "undo", "Undo or redo"),
        bind(Action::Redo, &["r"], "redo", ""),
        bind(Action::Submit, &["Enter"], "submit", "Submit your answer; then try again, or go on"),
        bind(Action::Retry, &["Enter"], "try again", ""),
        bind(Action::GoOn, &["Enter"], "next", ""),
        bind(Action::Skip, &["n"], "next", "Go to the next position"),
        bind(Action::Help, &["t"], "hint", "Hint, which counts against mastery; again for more"),
        bind(Action::Lesson, &["e"], "lesson", "Read the lesson for the technique on show"),
        bind(Action::Turn(-1), &["["], "step back", "Step back or forwards through an explanation"),
        bind(Action::Turn(1), &["]"], "more", ""),
        bind(Action::Scroll(Movement::PageUp), &["PageUp"], "up", "Scroll a long explanation"),
        bind(Action::Scroll(Movement::PageDown), &["PageDown"], "read on", ""),
        bind(Action::Select, &["s"], "select", "Add this cell to the selection, or take it out"),
        bind(Action::Extend(LEFT), &["Shift+Left"], "select", "Select cells while moving"),
        bind(Action::Extend(DOWN), &["Shift+Down"], "select", ""),
        bind(Action::Extend(UP), &["Shift+Up"], "select", ""),
        bind(Action::Extend(RIGHT), &["Shift+Right"], "select", ""),
        bind(Action::FilterDigit, &["d"], "digit", "Then a digit: show its candidates; again to stop"),
        bind(Action::StepFilter(1), &["Tab"], "next digit", "Show the next or the previous digit's candidates"),
        bind(Action::StepFilter(-1), &["Shift+Tab"], "previous digit", ""),
        bind(Action::FilterPairs, &["b"], "pairs", "Show the cells with two candidates"),
        bind(Action::Colour, &["m"], "colour", "Colour mode on or off; a digit colours its mark"),
        bind(Action::Paint, &["Enter"], "paint cell", "In colour mode, colour the cell"),
        bind(Action::StepColour(1), &["Tab"], "next colour", "In colour mode, take another colour"),
        bind(Action::StepColour(-1), &["Shift+Tab"], "previous colour", ""),
        bind(Action::ClearColours, &["Ctrl+X"], "clear all", "Clear all your colours"),
    ],
};

pub const ABOUT: &[&str] = &[
    "Find the technique on the board, strike out what it removes or place what it proves, and submit. \
     Any instance counts. Only your first answer to a position changes your mastery.",
    "With the mouse, click a candidate to strike it out, place it or colour it, as the mode is. \
     A right click places where a left one strikes out, and the other way round.",
];
