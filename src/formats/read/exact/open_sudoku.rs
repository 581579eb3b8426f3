//! OpenSudoku XML. Each `<game data="…"/>` has a symbol for each cell or, in an export, a game in progress.

use super::xml::Node;
use super::{Piece, Pieces};
use crate::board::{Digit, Digits, Rules, Shape};
use crate::formats::read::saved::{self, Saved};
use crate::formats::read::{Entry, Prefaced, cells};
use crate::formats::{Fault, quoted};

pub fn read(nodes: &[Node]) -> Pieces {
    let piece = |game: &Node| match game.attribute("data").map(|data| (data, data.strip_prefix("version:"))) {
        Some((_, Some(export))) => Piece::Game(saved::or_fault(exported(export.trim_start()))),
        // Text takes less room than a position.
        Some((data, None)) if Entry::plain(0, data.as_bytes()).is_some() => Piece::Text(data.to_owned()),
        Some((data, None)) => Piece::Puzzle(cells::read_symbols(data, |size| Ok(Rules::new(Shape::plain(size))?))),
        None => Piece::Puzzle(Err(Fault::Other("this game has no readable data attribute".to_owned()))),
    };
    nodes.iter().filter(|node| node.name == "game").map(|game| (game.line, piece(game))).collect()
}

/// The version, and then `value|notes|editable|` for each cell.
fn exported(data: &str) -> Result<Prefaced, Fault> {
    let (version, cells) = data.split_once(char::is_whitespace).unwrap_or((data, ""));
    if !["1", "2", "3"].contains(&version) {
        return Err(Fault::Other(format!("OpenSudoku's version {} is not supported, only 1 to 3", quoted(version))));
    }
    let fields: Vec<&str> = cells.split('|').map(str::trim).filter(|field| !field.is_empty()).collect();
    if fields.len() != 243 {
        return Err(Fault::Other(format!("this game has {} fields, where 81 cells have 243", fields.len())));
    }
    let cell = |fields: &[&str]| {
        let marks = match fields[1] {
            "-" => Digits::NONE,
            list if version == "1" => {
                list.split_terminator(',').map(|mark| Digit::new(mark.parse().ok()?)).collect::<Option<_>>()?
            }
            mask => Digits::from_bits(mask.parse::<u16>().ok()?.into()),
        };
        Saved::new(fields[0].parse().ok()?, fields[2] == "0", marks, 9).filter(|_| ["0", "1"].contains(&fields[2]))
    };
    let cells = fields.chunks(3).enumerate().map(|(at, f)| cell(f).ok_or_else(|| Fault::cell(&f.join("|"), at, 9)));
    Ok(saved::game(&Rules::classic(), &cells.collect::<Result<Vec<_>, _>>()?))
}
