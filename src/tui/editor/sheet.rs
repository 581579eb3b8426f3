//! A game's sheet under the editor: what an edit means there, and how the sheet is drawn.

use super::Edit;
use crate::game::{Colour, Intent, Sheet};
use crate::store::Settings;
use crate::tui::board::{BoardView, CellView, DigitOrigin};

impl Edit {
    /// With what to say if it changes nothing.
    pub fn intent(&self, sheet: &Sheet, settings: &Settings) -> Option<(Intent<'_>, String)> {
        let on_givens = |cells: &[_]| cells.iter().all(|&cell| sheet[cell].given);
        let excuse = match self {
            Self::Enter(cells, _) | Self::Mark(cells, _) | Self::Corner(cells, _) if on_givens(cells) => {
                "A given cannot be changed.".to_owned()
            }
            Self::Mark(..) | Self::Corner(..) => "Only an empty cell takes pencil marks.".to_owned(),
            Self::ColourMarks(_, digit, _) => {
                format!("There is no {} pencilled here. {{paint}} colours the cell.", digit.name(settings.show_numbers))
            }
            Self::ClearColours => "Nothing is coloured.".to_owned(),
            _ => String::new(),
        };
        let intent = match *self {
            Self::Enter(ref cells, digit) if cells.len() == 1 => {
                Intent::Enter { cells, digit, clear_peers: settings.auto_clear_marks }
            }
            // Several cells are selected to be marked: one digit entered in all of them would nearly always clash.
            Self::Enter(ref cells, digit) | Self::Mark(ref cells, digit) => Intent::ToggleMark { cells, digit },
            Self::Corner(ref cells, digit) => Intent::ToggleCorner { cells, digit },
            Self::Erase(ref cells) => Intent::Erase { cells },
            Self::EraseCorners(ref cells) => Intent::EraseCorners { cells },
            Self::ColourCells(ref cells, colour) => Intent::ColourCells { cells, colour },
            Self::ColourMarks(ref cells, digit, colour) => Intent::ColourMarks { cells, digit, colour: Some(colour) },
            Self::ClearColours => Intent::ClearColours,
            Self::Pick(_) => return None,
        };
        Some((intent, excuse))
    }
}

pub fn view_of<'a>(sheet: &Sheet, settings: &Settings) -> BoardView<'a> {
    let (rules, shade) = (sheet.rules(), |colour: Colour| colour.index() as u8);
    let cell_view = |cell| {
        let square = &sheet[cell];
        let kind = match (square.given, square.trial) {
            (true, _) => DigitOrigin::Given,
            (false, true) => DigitOrigin::WhatIf,
            (false, false) => DigitOrigin::Entry,
        };
        CellView {
            value: square.value,
            kind,
            marks: square.marks(),
            corners: square.corners(),
            clash: settings.highlight_clashes && sheet.clashes(cell),
            colours: square.colours,
            ..CellView::default()
        }
    };
    let marks = sheet.marks().chain(sheet.corner_marks());
    BoardView {
        cells: rules.cells().map(cell_view).collect(),
        mark_colours: marks.filter_map(|mark| Some((mark, shade(sheet[mark.cell].mark_colour(mark.digit)?)))).collect(),
        ..BoardView::new(rules.clone())
    }
}
