//! Game ids of Simon Tatham's Solo, such as `3x3:c5c2b1…`, alone or at the end of a link.
//!
//! After the givens come a jigsaw's walls, and then a killer's walls and sums, with commas between.

use percent_encoding::percent_decode_str;

use crate::board::{ALL_SIZES, Boxes, Cell, Clash, Clue, Digit, Notation, Position, Rules, Shape, ShapeError};
use crate::formats::read::Reading;
use crate::formats::{Fault, quoted};

pub fn read_id(word: &str) -> Option<Reading> {
    word.contains([':', '#', '%']).then_some(())?;
    let word = percent_decode_str(word).decode_utf8().ok()?;
    if pattern!(r"^(.*solo\.html#)?\d\d?(x\d|j)[a-z\d]*#\d+$").is_match(word.get(..200).unwrap_or(&word)) {
        let cause = "this Solo id is only a random seed: copy the id from Game, Specific in Solo";
        return Some(Err(Fault::Other(cause.to_owned())));
    }
    let id = pattern!(r"^(\d\d?)(?:x([1-5])|j)([a-z\d]*):([\d,]*[a-z_][a-z\d_,]{2,})\.?$");
    let parts = id.captures(word.rsplit(['#', '=']).next()?)?;
    let (flags, description) = (&parts[3], &parts[4]);
    let (rows, columns) = (parts[1].parse().ok()?, parts.get(2).map_or(Ok(1), |side| side.as_str().parse()).ok()?);
    let boxes = (columns > 1 && !flags.contains('j')).then_some(Boxes::Regular { rows, columns });
    // The x of a difficulty, as in `dx`, is not the x of diagonals.
    let is_diagonal = flags.split('d').next()?.contains('x');
    let shape = Shape::plain(rows * columns).with_variants(|word| word == "diagonal" && is_diagonal);
    description
        .contains(|c: char| c.is_ascii_digit() || c == ',')
        .then(|| read(shape, boxes, flags.contains('k'), description))
}

/// A jigsaw has no `boxes`.
fn read(mut shape: Shape, boxes: Option<Boxes>, is_killer: bool, description: &str) -> Reading {
    let size = shape.size;
    ALL_SIZES.contains(&size).then_some(()).ok_or(ShapeError::Size(size))?;
    let mut parts = description.split(',');
    let mut next = |name| parts.next().ok_or_else(|| Fault::Other(format!("this Solo id stops before its {name}")));
    let digit = |(index, number): (usize, Option<usize>)| {
        number.map(|number| Digit::new(number).ok_or_else(|| Fault::cell(&number.to_string(), index, size))).transpose()
    };
    let givens = numbers(next("givens")?, size)?.into_iter().enumerate().map(digit).collect::<Result<Vec<_>, _>>()?;
    shape.boxes = match boxes {
        Some(boxes) => boxes,
        None => Boxes::Jigsaw(labels(&groups(next("regions")?, size)?, size)),
    };
    if is_killer {
        let (cages, sums) = (groups(next("cages")?, size)?, numbers(next("sums")?, size)?);
        shape.clues = cages.into_iter().map(|cells| cage(cells, &sums)).collect::<Result<_, _>>()?;
    }
    match parts.next().filter(|rest| rest.contains('_')) {
        Some(rest) => {
            Err(Fault::Other(format!("this Solo id has walls that its kind has no use for: {}", quoted(rest))))
        }
        None => Ok(Position::new(Rules::new(shape)?, &givens)?),
    }
}

/// One for each cell. A letter stands for so many cells with none.
fn numbers(text: &str, size: usize) -> Result<Vec<Option<usize>>, Fault> {
    let mut numbers = Vec::new();
    for item in pattern!(r"\d{1,9}|[a-z]").find_iter(text).map(|item| item.as_str()) {
        match item.parse() {
            Ok(number) => numbers.push(Some(number)),
            Err(_) => numbers.resize(numbers.len() + usize::from(item.as_bytes()[0] - b'a') + 1, None),
        }
    }
    let (found, wanted) = (numbers.len(), size * size);
    if found == wanted { Ok(numbers) } else { Err(Clash::CellCount { found, wanted }.into()) }
}

/// The groups of cells that no wall parts. The sides run row by row, then column by column, and end with one wall more.
fn groups(walls: &str, size: usize) -> Result<Vec<Vec<Cell>>, Fault> {
    let sides = size * (size - 1);
    // Solo writes `z` for 25 open sides with no wall after them, and reads it as 26.
    let decode = |longest: usize| {
        let mut are_open = Vec::new();
        for symbol in walls.bytes().take(2 * sides + 2) {
            let run = if symbol == b'_' { 0 } else { usize::from(symbol.checked_sub(b'a')?) + 1 };
            are_open.extend(vec![true; run.min(longest)].into_iter().chain((symbol != b'z').then_some(false)));
        }
        (are_open.len() == 2 * sides + 1).then_some(are_open)
    };
    let misfit = || Fault::Other(format!("the walls in this Solo id do not fit a {size}x{size} board"));
    let mut first: Vec<usize> = (0..size * size).collect();
    for (side, _) in decode(25).or_else(|| decode(26)).ok_or_else(misfit)?.into_iter().enumerate().filter(|side| side.1)
    {
        let (line, place) = (side % sides / (size - 1), side % (size - 1));
        let (cell, step) = if side < sides { (line * size + place, 1) } else { (place * size + line, size) };
        let (kept, joined) = (first[cell].min(first[cell + step]), first[cell].max(first[cell + step]));
        first.iter_mut().filter(|first| **first == joined).for_each(|first| *first = kept);
    }
    let group = |head| (0..size * size).filter(|&cell| first[cell] == head).map(Cell::new).collect();
    Ok((0..size * size).filter(|&cell| first[cell] == cell).map(group).collect())
}

fn labels(regions: &[Vec<Cell>], size: usize) -> Vec<u8> {
    let label = |cell| regions.iter().take_while(|region| !region.contains(&Cell::new(cell))).count().min(255) as u8;
    (0..size * size).map(label).collect()
}

fn cage(cells: Vec<Cell>, sums: &[Option<usize>]) -> Result<Clue, Fault> {
    match cells.iter().filter_map(|cell| sums[cell.index()]).collect::<Vec<_>>()[..] {
        [total] => Ok(Clue::cage(cells, total)),
        ref found => {
            let (index, size) = (cells[0].index(), sums.len().isqrt());
            let cell = Notation::RowColumn.cell(index / size, index % size);
            Err(Fault::Other(format!("the cage at {cell} in this Solo id has {} sums, not one", found.len())))
        }
    }
}
