//! A saved game of KSudoku: the givens column by column, and then the moves.

use super::Piece;
use super::xml::Node;
use crate::board::{Cell, Clue, Digit, Digits, Rules, Shape};
use crate::formats::read::saved::{self, Saved};
use crate::formats::read::{Prefaced, cells, layout};
use crate::formats::{Fault, quoted};

pub fn read(nodes: &[Node]) -> (usize, Piece) {
    let mut line = nodes[0].line;
    let game = replay(nodes, &mut line);
    (if game.is_ok() { nodes[0].line } else { line }, Piece::Game(saved::or_fault(game)))
}

/// `line` follows the tag that is being read, for its fault.
fn replay(nodes: &[Node], line: &mut usize) -> Result<Prefaced, Fault> {
    let missing = |name| Fault::Other(format!("this KSudoku game has no {name}"));
    let graph = nodes.iter().find(|node| node.name == "graph").ok_or_else(|| missing("<graph>"))?;
    *line = graph.line;
    let is_diagonal = match graph.attribute("specific-type").or(graph.attribute("type")).unwrap_or_default() {
        "Plain" | "sudoku" | "Jigsaw" | "Aztec" | "KillerSudoku" => false,
        "XSudoku" => true,
        kind => return Err(Fault::Other(format!("KSudoku's {} puzzles are not supported", quoted(kind)))),
    };
    let values = nodes.iter().find(|node| node.name == "values").ok_or_else(|| missing("<values>"))?;
    *line = values.line;
    let symbols: Vec<char> = values.text.trim().chars().collect();
    let size = cells::side(symbols.len()).ok_or(Fault::CellCount(symbols.len()))?;
    let by_rows = |index: usize| by_rows(index, size);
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
    Ok(saved::game(&Rules::new(shape(nodes, graph, size, is_diagonal)?)?, &cells))
}

fn by_rows(index: usize, size: usize) -> usize {
    index % size * size + index / size
}

/// Whatever the type says, a custom graph is what its groups make it: lines and boxes by a flag, and others as cliques.
fn shape(nodes: &[Node], graph: &Node, size: usize, is_diagonal: bool) -> Result<Shape, Fault> {
    let named = |name: &'static str| nodes.iter().filter(move |node| node.name == name);
    let number = |node: &Node, name| node.attribute(name).and_then(|value| value.parse::<usize>().ok());
    let lacking = |what: &str| Fault::Other(format!("KSudoku's puzzles with {what} are not supported"));
    if number(graph, "order").is_some_and(|order| order != size) || number(graph, "sizeZ").is_some_and(|deep| deep > 1)
    {
        return Err(lacking("several grids"));
    }
    let cells_of = |node: &Node| {
        let index = |word: &str| word.parse().ok().filter(|&index| index < size * size);
        let cells = node.text.split_whitespace().map(|word| Some(Cell::new(by_rows(index(word)?, size))));
        let mut cells: Vec<Cell> = cells.collect::<Option<_>>().ok_or_else(|| lacking("cells off the board"))?;
        cells.sort_unstable();
        Ok::<_, Fault>(cells)
    };
    let mut groups = named("clique").take(Clue::MOST).map(cells_of).collect::<Result<Vec<_>, _>>()?;
    let has_boxes = named("sudokugroups").next().map_or(groups.is_empty(), |it| number(it, "withblocks") != Some(0));
    let shares = |cells: &[Cell], line: fn(usize, usize) -> usize| {
        cells.iter().all(|cell| line(cell.index(), size) == line(cells[0].index(), size))
    };
    groups.retain(|cells| !shares(cells, |at, size| at / size) && !shares(cells, |at, size| at % size));
    let mut regions: Vec<_> = (0..size * size).map(|at| has_boxes.then(|| layout::usual_box(at, size))).collect();
    let mut clues = Vec::new();
    for (label, cells) in groups.into_iter().enumerate() {
        if cells.iter().all(|cell| regions[cell.index()].is_none()) {
            cells.iter().for_each(|cell| regions[cell.index()] = Some(label));
        } else {
            clues.push(Clue::new(Clue::CAGE, cells));
        }
    }
    for cage in named("cage").take(Clue::MOST + 1) {
        // 4 adds, and 0 stands on a single cell.
        let total = number(cage, "value").filter(|_| matches!(number(cage, "operator"), Some(0 | 4)));
        clues.push(Clue::cage(cells_of(cage)?, total.ok_or_else(|| lacking("cages that are not sums"))?));
    }
    let regions: Vec<usize> = regions.into_iter().collect::<Option<_>>().ok_or_else(|| lacking("no boxes"))?;
    layout::shape(size, &regions, if is_diagonal { &["diagonal"] } else { &[] }, &clues)
}

fn read_move(event: &Node, size: usize) -> Option<(usize, Saved)> {
    let index = event.attribute("index")?.parse().ok().filter(|&index| index < size * size)?;
    let value = event.attribute("value").map_or(Some(0), |value| value.parse().ok())?;
    let markers = event.attribute("markers").unwrap_or_default();
    markers.bytes().all(|flag| matches!(flag, b'0' | b'1')).then_some(())?;
    let marks = markers.match_indices('1').map(|(at, _)| Digit::new(at + 1)).collect::<Option<_>>()?;
    Some((index, Saved::new(value, event.attribute("given") == Some("true"), marks, size)?))
}
