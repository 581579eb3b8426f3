//! Game ids of Simon Tatham's Solo, such as `3x3:c5c2b1…`, alone or at the end of a link.

use percent_encoding::percent_decode_str;

use crate::board::{Boxes, Digit, Position, Rules, Shape};
use crate::formats::Fault;
use crate::formats::read::Reading;

pub fn read_id(word: &str) -> Option<Reading> {
    let id = percent_decode_str(word.rsplit(['#', '=']).next()?).decode_utf8().ok().filter(|id| id.contains(':'))?;
    let parts = pattern!(r"^(\d\d?)(?:x([1-5])|j)([a-z\d]*):([\d,]*[a-z_][a-z\d_,]{2,})\.?$").captures(&id)?;
    let (flags, description) = (&parts[3], &parts[4]);
    let refusal =
        |kind| Some(Err(Fault::Other(format!("this is a Solo id of a {kind} puzzle, which is not supported"))));
    let Some(columns) = parts.get(2).filter(|_| !flags.contains(['j', 'k'])) else {
        return refusal(if flags.contains('k') { "killer" } else { "jigsaw" });
    };
    let (rows, columns) = (parts[1].parse().ok()?, columns.as_str().parse().ok()?);
    // The x of a difficulty, as in `dx`, is not the x of diagonals.
    let shape = Shape { boxes: Boxes::Regular { rows, columns }, ..Shape::plain(rows * columns) };
    let shape = shape.with_variants(|word| word == "diagonal" && flags.starts_with('x'));
    description.contains(|c: char| c.is_ascii_digit()).then(|| read_cells(shape, description))
}

/// A number is a given, and a letter so many blanks.
fn read_cells(shape: Shape, description: &str) -> Reading {
    let (rules, mut givens) = (Rules::new(shape)?, Vec::new());
    for item in pattern!(r"\d+|[^_]").find_iter(description).map(|item| item.as_str()) {
        match (item.as_bytes(), item.parse().ok().and_then(Digit::new)) {
            ([letter @ b'a'..=b'z'], _) => givens.resize(givens.len() + usize::from(letter - b'a') + 1, None),
            (_, None) => return Err(Fault::cell(item, givens.len(), rules.size())),
            (_, digit) => givens.push(digit),
        }
    }
    Ok(Position::new(rules, &givens)?)
}
