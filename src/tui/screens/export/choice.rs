//! What is to be exported, and its text or its bytes.

use crate::board::{Notation, Position};
use crate::budget::Budget;
use crate::formats::pdf::{self, Printed};
use crate::formats::{Credits, TextFormat, svg};
use crate::game::Game;
use crate::picture::{Telling, page, pixels};
use crate::store;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Text(TextFormat),
    Pdf {
        solution: bool,
    },
    Png,
    Svg,
    Save,
    /// The grid of marks, and what is told of it.
    Post,
}

#[derive(Clone)]
pub struct Choice {
    pub format: Format,
    pub with_progress: bool,
    game: Game,
    /// `None` while two digits clash.
    position: Option<Position>,
    /// The hint, idea or moment that was on show, with its board.
    pub told: Option<(Position, Telling)>,
    /// That is what is exported.
    pub with_telling: bool,
}

impl Format {
    pub fn all(with_telling: bool) -> Vec<Self> {
        if with_telling {
            return vec![Self::Post, Self::Png, Self::Svg, Self::Pdf { solution: false }];
        }
        TextFormat::ALL
            .map(Self::Text)
            .into_iter()
            .chain([false, true].map(|solution| Self::Pdf { solution }))
            .chain([Self::Png, Self::Svg, Self::Save])
            .collect()
    }

    /// The name, the usual extension, and what it is for.
    pub fn about(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Text(TextFormat::Line) => ("line", "txt", "One line, which nearly every Sudoku program reads."),
            Self::Text(TextFormat::Grid) => ("grid", "txt", "Rows and borders, for people and for programs."),
            Self::Text(TextFormat::Marks) => ("pencil marks", "txt", "Every candidate, for asking on a forum."),
            Self::Text(TextFormat::Library) => ("library line", "txt", "The whole position in one line."),
            Self::Text(TextFormat::Csv) => ("CSV", "csv", "Rows for a spreadsheet, with 0 for a blank."),
            Self::Text(TextFormat::Link) => ("SudokuWiki link", "txt", "Opens in the solver at sudokuwiki.org."),
            Self::Text(TextFormat::SudokuPad) => {
                ("SudokuPad link", "txt", "Opens at sudokupad.app, with all the clues.")
            }
            Self::Post => ("forum post", "txt", "The grid of marks, the chain in a line, and the words."),
            Self::Png => ("PNG", "png", "A picture, to post or send."),
            Self::Svg => ("SVG", "svg", "A picture that is sharp at any size."),
            Self::Save => {
                ("saved game", "json", "The whole game, with both kinds of mark, for another pencilmark to open.")
            }
            Self::Pdf { solution: false } => ("PDF", "pdf", "A page for printing."),
            Self::Pdf { solution: true } => ("PDF + answer", "pdf", "A page for printing, and one with the solution."),
        }
    }
}

impl Choice {
    pub fn new(game: &Game, told: Option<(Position, Telling)>) -> Self {
        let (game, mut position) = (game.clone(), game.sheet().position());
        // The formats for candidates have no corner marks, so they get what those rule out.
        position.iter_mut().for_each(|position| game.sheet().apply_corners(position));
        let (with_telling, format) = (told.is_some(), Format::all(told.is_some())[0]);
        Self { format, with_progress: with_telling || position.is_some(), game, position, told, with_telling }
    }

    pub fn told(&self) -> Option<&(Position, Telling)> {
        self.told.as_ref().filter(|_| self.with_telling)
    }

    fn position(&self) -> Result<Position, String> {
        if let Some((position, _)) = self.told() {
            return Ok(position.clone());
        }
        let clash = || "A digit on the board clashes. Mend that, or export the puzzle alone.".to_owned();
        if self.with_progress { self.position.clone().ok_or_else(clash) } else { Ok(self.game.start().puzzle()) }
    }

    /// A format that has no way to write an entry gets it as a given.
    pub fn text(&self) -> Result<String, String> {
        if let (Format::Post, Some((position, Telling { title, frame, eureka }))) = (self.format, self.told()) {
            let grid =
                TextFormat::Marks.write_with(position, Credits::default()).map_err(|fault| format!("{fault}."))?;
            let words = format!("{title}: {}", frame.text.plain(position.rules(), Notation::RowColumn));
            return Ok(Vec::from_iter([grid].into_iter().chain(eureka.clone()).chain([words])).join("\n\n"));
        }
        let Format::Text(format) = self.format else { return Err("This can only be saved to a file.".to_owned()) };
        let mut position = self.position()?;
        if format.holds_only_givens(position.rules()) {
            let digits: Vec<_> = position.values().collect();
            position = Position::new(position.rules().clone(), &digits).map_err(|clash| format!("{clash}."))?;
        }
        format.write_with(&position, self.game.credits()).map_err(|fault| format!("Not in this format: {fault}."))
    }

    pub fn note(&self) -> Option<&'static str> {
        let (Format::Text(format), Ok(position)) = (self.format, self.position()) else { return None };
        let omitted = format.omits(&position, self.game.credits())?;
        let is_flat =
            format.holds_only_givens(position.rules()) && format.omits(&position, Credits::default()) == Some(omitted);
        Some(if is_flat { "this format writes entries as givens, and holds no marks" } else { omitted })
    }

    pub fn bytes(&self) -> Result<Vec<u8>, String> {
        if self.format == Format::Save {
            let mut alone = Game::new(self.game.start().puzzle());
            (alone.title, alone.setter) = (self.game.title.clone(), self.game.setter.clone());
            let game = if self.with_progress { &self.game } else { &alone };
            return store::print_save(game).map_err(|error| format!("Not saved: {error}."));
        }
        let caption = self.game.title.clone().unwrap_or("Sudoku".to_owned());
        let prose = self.game.setter.as_ref().and_then(|it| it.own_words(self.game.sheet().rules().shape()));
        if let Format::Png | Format::Svg = self.format {
            let position = self.position()?;
            let scene =
                self.told().map_or_else(|| page::position(&position, prose), |(_, it)| page::told(&position, it));
            let is_png = self.format == Format::Png;
            return Ok(if is_png {
                pixels::png(&scene, position.rules().size())
            } else {
                svg::write(&scene, &caption).into()
            });
        }
        let Format::Pdf { solution } = self.format else { return self.text().map(|text| (text + "\n").into_bytes()) };
        let solution = match solution.then(|| self.game.solution(&Budget::new(Budget::SEARCH))) {
            Some(Some(grid)) => Some(grid),
            Some(None) => return Err("No single solution was found to print.".to_owned()),
            None => None,
        };
        let sheet = self.game.sheet();
        let mut marks: Vec<_> =
            sheet.rules().cells().map(|cell| [sheet[cell].marks(), sheet[cell].corners()]).collect();
        marks.retain(|_| self.with_progress && !self.with_telling && sheet.corner_marks().next().is_some());
        let telling = self.told().map(|(_, telling)| telling.clone());
        let prose = prose.map(str::to_owned);
        Ok(pdf::write(&[Printed { marks, caption, prose, telling, position: self.position()?, solution }], 1))
    }
}
