//! A saved game of Simon Tatham's Solo: lines of `KEY:length:value`, with a game id and the moves.

use super::{Document, End, Format, Piece, solo};
use crate::board::{Digit, Digits};
use crate::formats::read::Prefaced;
use crate::formats::read::saved::{self, Saved};
use crate::formats::{Fault, quoted};

pub const FORMAT: Format = Format {
    opens,
    ends: |document, line| match document.text.is_empty() || line.trim().is_empty() {
        false if opens(line) || record(line).is_none() => End::BeforeLine,
        _ => End::NotYet,
    },
    read: |document| {
        let mut line = document.first_line;
        let game = replay(document, &mut line);
        Ok(vec![(if game.is_ok() { document.first_line } else { line }, Piece::Game(saved::or_fault(game)))])
    },
};

fn opens(line: &str) -> bool {
    line.starts_with("SAVEFILE:") && record(line).is_some()
}

/// The key and the value.
fn record(line: &str) -> Option<(&str, &str)> {
    let (key, rest) = line.split_once(':')?;
    let (length, value) = rest.split_once(':')?;
    length.parse::<usize>().ok().filter(|_| key.starts_with(char::is_uppercase)).map(|_| (key.trim(), value.trim()))
}

/// `line` follows the move that is being made, for its fault.
fn replay(document: &Document, line: &mut usize) -> Result<Prefaced, Fault> {
    let records = || document.lines().filter_map(|(number, text)| Some((number, record(text.trim())?)));
    let field = |name: &str| {
        let found = records().find(|(_, (key, _))| *key == name).map(|(_, (_, value))| value);
        found.ok_or_else(|| Fault::Other(format!("this Solo save has no {name} line")))
    };
    let unreadable = |text: &str| Fault::Other(format!("{} in this Solo save cannot be read", quoted(text)));
    if field("GAME")? != "Solo" {
        return Err(Fault::Other(format!("this is a save of {}, not of Solo", quoted(field("GAME")?))));
    }
    let (id, state) = (format!("{}:{}", field("CPARAMS")?, field("DESC")?), field("STATEPOS")?);
    let puzzle = solo::read_id(&id).ok_or_else(|| unreadable(&id))??;
    let start: Vec<Saved> = puzzle.values().map(Saved::given).collect();
    let mut cells = start.clone();
    let mut moves = records().filter(|(_, (key, _))| ["MOVE", "SOLVE", "RESTART"].contains(key));
    for _ in 1..state.parse::<usize>().map_err(|_| unreadable(state))? {
        let (number, (key, value)) =
            moves.next().ok_or_else(|| Fault::Other("this Solo save stops before its last move".to_owned()))?;
        *line = number;
        match key {
            "RESTART" => cells.clone_from(&start),
            _ => play(&mut cells, puzzle.rules().size(), value).ok_or_else(|| unreadable(value))?,
        }
    }
    Ok(saved::game(puzzle.rules(), &cells))
}

/// `Rx,y,n` enters, `Px,y,n` toggles a mark, `M` pencils everything in, and `S` lists the solution.
fn play(cells: &mut [Saved], size: usize, text: &str) -> Option<()> {
    let (kind, numbers) = text.split_at_checked(1)?;
    let numbers: Vec<usize> = numbers.split_terminator(',').map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let entry = |value| Saved::new(value, false, Digits::NONE, size);
    match (kind, &numbers[..]) {
        ("R" | "P", &[x, y, value]) if x < size && y < size => {
            let cell = &mut cells[y * size + x];
            cell.play(match (kind, entry(value)?, *cell) {
                ("P", Saved::Entry(digit), Saved::Marks(marks)) => Saved::Marks(toggled(marks, digit)),
                ("P", Saved::Entry(_), filled) => filled,
                (_, next, _) => next,
            });
        }
        ("M", []) => {
            cells.iter_mut().filter(|cell| matches!(cell, Saved::Marks(_))).for_each(|cell| {
                *cell = Saved::Marks(Digits::all(size));
            });
        }
        ("S", values) if values.len() == cells.len() => {
            cells.iter_mut().zip(values).try_for_each(|(cell, &value)| entry(value).map(|next| cell.play(next)))?;
        }
        _ => return None,
    }
    Some(())
}

fn toggled(marks: Digits, digit: Digit) -> Digits {
    if marks.contains(digit) { marks.without(digit) } else { marks.with(digit) }
}
