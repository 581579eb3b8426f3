//! The views of the knights screen.

use crate::tui::commands::Command;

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

    pub fn command(self) -> Command {
        [Command::ShowBoard, Command::ShowChart, Command::ShowTable, Command::ShowFormula, Command::ShowWhy]
            [self as usize]
    }

    pub fn id(self) -> &'static str {
        ["board", "chart", "table", "formula", "why"][self as usize]
    }
}
