//! The keys of the knights screen.

use crate::tui::keys::{KeyTable, bind};
use crate::tui::widgets::Movement;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Board,
    Chart,
    Table,
    Formula,
    Why,
}

impl View {
    pub const ALL: [Self; 5] = [Self::Board, Self::Chart, Self::Table, Self::Formula, Self::Why];

    /// Its first letter is its key.
    pub fn id(self) -> &'static str {
        ["board", "chart", "table", "formula", "why"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Focus(isize),
    Change(isize),
    Type(char),
    Rub,
    All,
    Distinct,
    Show(View),
    Across(isize),
    Go(Movement),
    AskNearest,
    Resume,
    Place,
    Army,
    Step(isize),
    Random,
    Clear,
    HeatMap,
    Scale,
}

pub const KEYS: KeyTable<Action> = KeyTable {
    title: "Knights",
    bindings: &[
        bind(Action::Focus(1), &["Tab"], "setting", "Choose a setting"),
        bind(Action::Focus(-1), &["Shift+Tab"], "", ""),
        bind(Action::Change(1), &["+", "="], "more", "Change it"),
        bind(Action::Change(-1), &["-"], "less", ""),
        bind(Action::Type('0'), &["0-9", ","], "type", "Type a number, or armies such as 3,2"),
        bind(Action::Rub, &["Backspace"], "", ""),
        bind(Action::All, &["a"], "all", "Count every number of pieces at once, or stop doing so"),
        bind(Action::Distinct, &["d"], "distinct", "Count turned and reflected placements as one, or apart"),
        bind(Action::Show(View::Board), &["b"], "board", "Show the board, the chart, the table, the formula, or why"),
        bind(Action::Show(View::Chart), &["c"], "chart", ""),
        bind(Action::Show(View::Table), &["t"], "table", ""),
        bind(Action::Show(View::Formula), &["f"], "formula", ""),
        bind(Action::Show(View::Why), &["w"], "why", ""),
        bind(
            Action::Across(-1),
            &["Left", "h"],
            "previous",
            "Move on the board, along the chart, or through the pages",
        ),
        bind(Action::Across(1), &["Right", "l"], "next", ""),
        bind(Action::Go(Movement::Up), &["Up", "k"], "up", "Move on the board or in the table, or scroll"),
        bind(Action::Go(Movement::Down), &["Down", "j"], "down", ""),
        bind(Action::Go(Movement::PageUp), &["PageUp"], "", ""),
        bind(Action::Go(Movement::PageDown), &["PageDown"], "", ""),
        bind(Action::AskNearest, &["Enter"], "ask that", "Ask the nearest question that has an answer, or count again"),
        bind(Action::Resume, &["Enter"], "count again", ""),
        bind(Action::Place, &["Space"], "place", "Place or lift a piece"),
        bind(Action::Army, &["v"], "army", "Choose the army to place"),
        bind(Action::Step(1), &["n"], "next", "Show the next or the previous peaceful placement"),
        bind(Action::Step(-1), &["p"], "previous", ""),
        bind(Action::Random, &["r"], "random", "Draw a peaceful placement at random"),
        bind(Action::Clear, &["x"], "clear", "Clear the board"),
        bind(Action::HeatMap, &["m"], "moves", "Show each square's number of moves as a heat map"),
        bind(Action::Scale, &["s"], "scale", "Switch the chart between a logarithmic and a linear scale"),
    ],
};
