//! What the side panel says when it has nothing else to. A tip is true of this board, or is not shown.

use crate::board::{Candidate, House, Position};
use crate::game::{Game, Sheet};
use crate::logic::is_single;
use crate::tui::commands::{Button, Command};
use crate::tui::widgets::{Page, Tone};

/// A tip stays for this many moves, so that the panel does not draw the eye at every key.
const MOVES_PER_TIP: usize = 6;

struct Tip {
    text: &'static str,
    button: Button,
    is_true: fn(&Position, &Sheet) -> bool,
}

const fn tip(text: &'static str, command: Command, label: &'static str, is_true: fn(&Position, &Sheet) -> bool) -> Tip {
    Tip { text, button: Button { command, label }, is_true }
}

const TIPS: &[Tip] = &[
    tip(
        "Some digit has just one place left in a row, column or box.",
        Command::Hint,
        "where to look",
        |position, _| has_hidden_single(position),
    ),
    tip("A cell with just two choices is worth a note.", Command::Pencil, "make notes", |position, sheet| {
        sheet.rules().cells().any(|cell| position.candidates(cell).len() == 2 && sheet[cell].noted().is_empty())
    }),
    tip("The singles can be played for you.", Command::PlayOn, "play on", |position, _| has_single(position)),
    tip(
        "No single is left. Cells with two marks can make wings and chains.",
        Command::Pairs,
        "pick them out",
        |position, sheet| {
            is_marked_and_stuck(position, sheet)
                && sheet.rules().cells().filter(|&it| sheet[it].marks().len() == 2).count() > 2
        },
    ),
    tip("An early slip is cheaper to find than a late one.", Command::Check, "check so far", |position, _| {
        position.entries().next().is_some()
    }),
];

pub fn for_board(game: &Game) -> Option<Page> {
    let (sheet, position) = (game.sheet(), game.sheet().position()?);
    let mut in_turn = TIPS.iter().cycle().skip(game.played() / MOVES_PER_TIP % TIPS.len()).take(TIPS.len());
    let tip = in_turn.find(|tip| (tip.is_true)(&position, sheet))?;
    Some(Page::new(Tone::Quiet, "Tip", tip.text).with(vec![tip.button]))
}

fn places(position: &Position, house: House, mark: Candidate) -> usize {
    position.rules().cells_of(house).iter().filter(|cell| position.has(cell.with(mark.digit))).count()
}

fn has_hidden_single(position: &Position) -> bool {
    let is_alone =
        |mark: Candidate| position.rules().houses_of(mark.cell)[..3].iter().any(|&it| places(position, it, mark) == 1);
    position.open_candidates().any(is_alone)
}

pub fn has_two_in_a_box(position: &Position) -> bool {
    position.open_candidates().any(|mark| places(position, position.rules().box_of(mark.cell), mark) == 2)
}

/// Of either kind.
pub fn has_marks(sheet: &Sheet) -> bool {
    sheet.marks().chain(sheet.corner_marks()).next().is_some()
}

pub fn has_single(position: &Position) -> bool {
    position.open_candidates().any(|mark| is_single(position, mark))
}

/// Where there are clues, the next step is more likely in one of those.
fn is_marked_and_stuck(position: &Position, sheet: &Sheet) -> bool {
    sheet.rules().has_only_houses() && sheet.marks().next().is_some() && !has_single(position)
}
