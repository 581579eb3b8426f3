//! A saved game of KSudoku: the givens column by column, and then the moves.

use super::Piece;
use super::xml::Node;
use crate::board::{Digit, Digits, Rules, Shape};
use crate::formats::read::saved::{self, Saved};
use crate::formats::read::{Reading, cells};
use crate::formats::{Fault, quoted};

pub fn read(nodes: &[Node]) -> (usize, Piece) {
    let mut line = nodes[0].line;
    let game = replay(nodes, &mut line);
    (if game.is_ok() { nodes[0].line } else { line }, Piece::Puzzle(game))
}

/// `line` follows the tag that is being read, for its fault.
fn replay(nodes: &[Node], line: &mut usize) -> Reading {
    let missing = |name| Fault::Other(format!("this KSudoku game has no {name}"));
    let graph = nodes.iter().find(|node| node.name == "graph").ok_or_else(|| missing("<graph>"))?;
    *line = graph.line;
    let is_diagonal = match graph.attribute("specific-type").or(graph.attribute("type")).unwrap_or_default() {
        "Plain" | "sudoku" => false,
        "XSudoku" => true,
        kind => return Err(Fault::Other(format!("KSudoku's {} puzzles are not supported", quoted(kind)))),
    };
    let values = &nodes.windows(2).find(|pair| pair[0].name == "values").ok_or_else(|| missing("<values>"))?[1];
    *line = values.line;
    let symbols: Vec<char> = values.text.trim().chars().collect();
    let size = cells::side(symbols.len()).ok_or(Fault::CellCount(symbols.len()))?;
    let by_rows = |index: usize| index % size * size + index / size;
    let given = |index: usize| {
        let symbol = symbols[by_rows(index)];
        let value = if symbol == '_' { Some(0) } else { symbol.to_digit(36).and_then(|value| value.checked_sub(10)) };
        let saved = value.and_then(|value| Saved::new(value as usize, true, Digits::NONE, size));
        saved.ok_or_else(|| Fault::cell(&symbol.to_string(), index, size))
    };
    let mut cells = (0..size * size).map(given).collect::<Result<Vec<_>, _>>()?;
    for event in nodes.iter().filter(|node| node.name == "simple-event") {
        *line = event.line;
        let cause = "this move needs the index of a cell, and a value or markers that the board has";
        let (index, next) = read_move(event, size).ok_or_else(|| Fault::Other(cause.to_owned()))?;
        cells[by_rows(index)].play(next);
    }
    *line = values.line;
    saved::position(&Rules::new(Shape::plain(size).with_variants(|word| is_diagonal && word == "diagonal"))?, &cells)
}

fn read_move(event: &Node, size: usize) -> Option<(usize, Saved)> {
    let index = event.attribute("index")?.parse().ok().filter(|&index| index < size * size)?;
    let value = event.attribute("value").map_or(Some(0), |value| value.parse().ok())?;
    let markers = event.attribute("markers").unwrap_or_default();
    markers.bytes().all(|flag| matches!(flag, b'0' | b'1')).then_some(())?;
    let marks = markers.match_indices('1').map(|(at, _)| Digit::new(at + 1)).collect::<Option<_>>()?;
    Some((index, Saved::new(value, event.attribute("given") == Some("true"), marks, size)?))
}
