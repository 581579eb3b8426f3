//! What the player can do on the board, and the keys for it.

use crate::board::Digit;
use crate::tui::keys::{KeyTable, bind};
use crate::tui::widgets::Movement;

/// Rows down, and columns to the right.
pub type Direction = (isize, isize);

pub const UP: Direction = (-1, 0);
pub const DOWN: Direction = (1, 0);
pub const LEFT: Direction = (0, -1);
pub const RIGHT: Direction = (0, 1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    Extend(Direction),
    Select,
    Digit(Digit),
    Erase,
    Pencil,
    Digits,
    Fill,
    Undo,
    Redo,
    Hint,
    HintBack,
    HintForward,
    HintFirst,
    HintLast,
    Apply,
    Rewind,
    Lesson,
    Scroll(Movement),
    Check,
    Why,
    AllSteps,
    Path,
    PlayOn,
    Review,
    FilterDigit,
    StepFilter(isize),
    FilterPairs,
    Colour,
    StepColour(isize),
    Paint,
    ClearColours,
    WhatIf,
    Discard,
    Keep,
    Pause,
    Resume,
    Zoom,
    Restart,
    NewGame,
    Import,
    Export,
    Settings,
}

/// Stands in the table for every digit.
pub const ANY_DIGIT: Action = Action::Digit(Digit::from_index(0));

pub const KEYS: KeyTable<Action> = KeyTable {
    title: "Playing",
    bindings: &[
        bind(Action::Move(LEFT), &["Left", "h"], "left", "Move"),
        bind(Action::Move(DOWN), &["Down", "j"], "down", ""),
        bind(Action::Move(UP), &["Up", "k"], "up", ""),
        bind(Action::Move(RIGHT), &["Right", "l"], "right", ""),
        bind(ANY_DIGIT, &["1-9", "A-P"], "enter", "Enter a digit, or toggle its mark in pencil mode"),
        bind(Action::Erase, &["0", "Backspace", "Delete"], "erase", "Erase"),
        bind(Action::Pencil, &["p"], "pencil", "Pencil mode on or off"),
        bind(Action::Digits, &["p"], "digits", ""),
        bind(Action::Fill, &["f"], "fill", "Fill in the candidates, except those struck out"),
        bind(Action::Undo, &["u"], "undo", "Undo"),
        bind(Action::Redo, &["r"], "redo", "Redo"),
        bind(Action::Hint, &["t"], "hint", "Hint; again for more"),
        bind(Action::HintBack, &["["], "back", "Step back or forwards through the hint"),
        bind(Action::HintForward, &["]"], "more", ""),
        bind(Action::HintFirst, &["Home"], "first", "Jump to the hint's pattern or to its conclusion"),
        bind(Action::HintLast, &["End"], "last", ""),
        bind(Action::Apply, &["Enter"], "apply", "Apply the hint, or rewind to before a mistake"),
        bind(Action::Rewind, &["Enter"], "rewind", ""),
        bind(Action::Lesson, &["e"], "lesson", "Read the lesson for the hint, or else open the course"),
        bind(Action::Scroll(Movement::PageUp), &["PageUp"], "up", "Scroll a long explanation"),
        bind(Action::Scroll(Movement::PageDown), &["PageDown"], "read on", ""),
        bind(Action::Check, &["c"], "check", "Check whether all is right; again to see where not"),
        bind(Action::Why, &["y"], "why", "Then a digit: why this cell does or does not hold it"),
        bind(Action::AllSteps, &["a"], "all steps", "List all the steps available now"),
        bind(Action::Path, &["o"], "solution", "Walk the whole solution path"),
        bind(Action::PlayOn, &["z"], "play on", "Play on to the next interesting step"),
        bind(Action::Review, &["v"], "review", "Review the game"),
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
        bind(Action::WhatIf, &["w"], "what-if", "Begin a what-if; again to discard it"),
        bind(Action::Discard, &["w"], "discard", ""),
        bind(Action::Keep, &["g"], "keep", "Go on with the what-if: keep its entries"),
        bind(Action::Pause, &["Space"], "pause", "Pause or resume"),
        bind(Action::Resume, &["Space"], "resume", ""),
        bind(Action::Zoom, &["+"], "zoom", "On a large board, show every mark or every cell"),
        bind(Action::Restart, &["Ctrl+R"], "restart", "Restart the puzzle; undo brings the game back"),
        bind(Action::NewGame, &["n"], "new game", "New game"),
        bind(Action::Import, &["i"], "import", "Import a puzzle; pasting one works anywhere"),
        bind(Action::Export, &["x"], "export", "Export this puzzle or position"),
        bind(Action::Settings, &[","], "settings", "Settings"),
    ],
};

pub const ABOUT: &[&str] = &[
    "Fill the board so that every row, column and box holds each digit once.",
    "With the mouse, click a cell to go there and drag to select several; Ctrl or Alt with a click adds one. \
     In the cell that you are on, click a mark to enter it, or to toggle it in pencil mode. \
     A right click toggles a mark in any cell. Every key on show can be clicked too.",
];
