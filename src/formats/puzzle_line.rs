//! The puzzle line: the cells row by row, then a word for each rule beyond the usual ones.

use std::fmt::Write;
use std::sync::Arc;

use super::{Fault, quoted, row_and_column};
use crate::board::{ALL_SIZES, Boxes, Cell, Clue, Digit, Notation, Position, Rule, Rules, Shape};

/// Before a clue's word, it makes the clue a mere drawing.
const DRAWN: &str = "drawn";

pub fn read(line: &str) -> Result<Position, Fault> {
    let mut words = line.split_ascii_whitespace();
    let givens = words.next().unwrap_or_default().chars().map(read_cell).collect::<Result<Vec<_>, _>>()?;
    let size = ALL_SIZES.into_iter().find(|size| size * size == givens.len()).ok_or(Fault::CellCount(givens.len()))?;
    Ok(Position::new(read_rules(size, words)?, &givens)?)
}

fn read_cell(symbol: char) -> Result<Option<Digit>, Fault> {
    match symbol {
        '.' | '0' => Ok(None),
        _ => Digit::from_symbol(symbol).map(Some).ok_or(Fault::Symbol(symbol)),
    }
}

/// The rules that `variant=`, `box=`, `regions=` and the clues' words give to a board of `size`.
pub fn read_rules<'a>(size: usize, words: impl IntoIterator<Item = &'a str>) -> Result<Arc<Rules>, Fault> {
    let (mut shape, mut variants) = (Shape::plain(size), Vec::new());
    for word in words {
        match word.split_once('=') {
            Some(("variant", names)) => {
                names.split(',').try_for_each(|name| check_variant(name).map(|()| variants.push(name)))?
            }
            Some(("box", sides)) => shape.boxes = read_box(sides)?,
            Some(("regions", labels)) => shape.boxes = Boxes::Jigsaw(labels.as_bytes().to_vec()),
            Some((name, value)) if let Some(rule) = Rule::from_word(name) => {
                shape.clues.extend(read_clue(rule, value, size)?.spelled_out(size));
            }
            Some((name, value)) if let Some(rule) = name.strip_prefix(DRAWN).and_then(Rule::from_word) => {
                shape.drawn.extend(read_clue(rule, value, size)?.spelled_out(size));
            }
            _ => {
                return Err(Fault::Other(format!(
                    "{} is not a rule: expected variant=, box=, regions= or a clue such as cage=",
                    quoted(word)
                )));
            }
        }
    }
    Ok(Rules::new(shape.with_variants(|word| variants.contains(&word)))?)
}

/// Reads `15:r1c1,r1c2`, or the same without a value.
fn read_clue(rule: Rule, value: &str, size: usize) -> Result<Clue, Fault> {
    let fault = |why| Fault::Other(format!("the {} {} cannot be: {why}", rule.noun, quoted(value)));
    let noun = rule.value.noun().unwrap_or("number");
    let read_total = |total: &str| total.parse().map_err(|_| fault(format!("{} is not a {noun}", quoted(total))));
    let read_cell = |name: &str| match row_and_column::<usize>(name) {
        Some((row @ 1.., column @ 1..)) if row.max(column) <= size => Ok(Cell::new((row - 1) * size + column - 1)),
        Some((row, column)) => Err(fault(format!("r{row}c{column} is off the {size}x{size} board"))),
        None => Err(fault(format!("{} is not a cell such as r1c1", quoted(name)))),
    };
    let (total, cells) = value.split_once(':').map_or((None, value), |(total, cells)| (Some(total), cells));
    let total = total.map(read_total).transpose()?;
    Ok(Clue { rule, value: total, cells: cells.split(',').map(read_cell).collect::<Result<_, _>>()? })
}

fn check_variant(name: &str) -> Result<(), Fault> {
    let known: Vec<_> = Rule::variants().map(|variant| variant.word).collect();
    match known.split_last() {
        Some((last, others)) if !known.contains(&name) => Err(Fault::Other(format!(
            "the variant {} is not supported: there are {} and {last}",
            quoted(name),
            others.join(", ")
        ))),
        _ => Ok(()),
    }
}

/// Reads `2x3`.
pub fn read_box(sides: &str) -> Result<Boxes, Fault> {
    let parsed = sides.split_once('x').and_then(|(rows, columns)| Some((rows.parse().ok()?, columns.parse().ok()?)));
    let (rows, columns) = parsed.ok_or_else(|| Fault::Other(format!("{} is not a box such as 2x3", quoted(sides))))?;
    Ok(Boxes::Regular { rows, columns })
}

/// The givens and the rules.
pub fn write(position: &Position) -> String {
    write_cells(position.givens()) + &write_rules(position.rules())
}

/// One symbol for each cell, with `.` for a blank.
pub fn write_cells(cells: impl IntoIterator<Item = Option<Digit>>) -> String {
    cells.into_iter().map(|cell| cell.map_or('.', Digit::symbol)).collect()
}

/// The words that follow the cells, each after a space.
pub fn write_rules(rules: &Rules) -> String {
    let shape = rules.shape();
    let mut words = String::new();
    let names: Vec<_> = shape.variants.iter().map(|variant| variant.word).collect();
    if !names.is_empty() {
        let _ = write!(words, " variant={}", names.join(","));
    }
    match &shape.boxes {
        boxes if *boxes == Boxes::usual(shape.size) => {}
        Boxes::Regular { rows, columns } => drop(write!(words, " box={rows}x{columns}")),
        Boxes::Jigsaw(regions) => {
            words.push_str(" regions=");
            words.extend(regions.iter().map(|&region| Digit::from_index(region.into()).symbol()));
        }
    }
    for (prefix, clue) in shape.clues.iter().map(|clue| ("", clue)).chain(shape.drawn.iter().map(|clue| (DRAWN, clue)))
    {
        let cells: Vec<_> =
            clue.cells_in_short().iter().map(|&cell| rules.cell_name(cell, Notation::RowColumn)).collect();
        let total = clue.value.map(|total| format!("{total}:")).unwrap_or_default();
        let _ = write!(words, " {prefix}{}={total}{}", clue.rule.word, cells.join(","));
    }
    words
}
