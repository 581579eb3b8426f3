//! SudokuWiki links, `?bd=`: a symbol for each cell, or two characters for each cell of a game in progress.

use std::sync::Arc;

use super::Piece;
use super::link::Link;
use crate::board::{Cell, Digit, Digits, Rules, Shape};
use crate::formats::Fault;
use crate::formats::read::saved::{self, Saved};
use crate::formats::read::{Prefaced, cells};

/// The site has a page for each kind of puzzle.
const VARIANTS: [(&str, &str); 2] = [("sudokux", "diagonal"), ("windoku", "windoku")];
const UNSUPPORTED: [(&str, &str); 7] = [
    ("coloursudoku", "Colour Sudoku"),
    ("colorsudoku", "Colour Sudoku"),
    ("killer", "killer"),
    ("jigsaw", "jigsaw"),
    ("kenken", "kenken"),
    ("kendoku", "kendoku"),
    ("str8ts", "str8ts"),
];

pub fn read_link(link: &Link) -> Option<Piece> {
    let board = link.parameter("bd").filter(|board| !board.is_empty())?;
    if let Some((_, kind)) = UNSUPPORTED.into_iter().find(|(page, _)| link.page.contains(page)) {
        let cause = format!("this is a link to a {kind} puzzle, and such links are not supported");
        return Some(Piece::Puzzle(Err(Fault::Other(cause))));
    }
    let has = |word: &str| VARIANTS.iter().any(|&(page, variant)| variant == word && link.page.contains(page));
    let rules = |size| Ok(Rules::new(Shape::plain(size).with_variants(has))?);
    // The link may end a sentence.
    let bare = board.trim_end_matches('.');
    Some(match board.starts_with("S9B") || (bare.len() == 162 && !bare.contains('.')) {
        true => Piece::Game(saved::or_fault(rules(9).and_then(|rules| unpack(bare, rules)))),
        false => Piece::Puzzle(cells::read_symbols(if board.contains('0') { bare } else { &board }, rules)),
    })
}

/// The same codes without their link.
pub fn read_packed(word: &str) -> Option<Piece> {
    let read = || saved::or_fault(unpack(word, Rules::classic()));
    if word.starts_with("S9B") && word.len() > 81 {
        return Some(Piece::Game(read()));
    }
    // Base 32 has no signature but that it makes a position. Digits alone would be two puzzles.
    (word.len() == 162 && word.contains(|c| c > 'f'))
        .then(read)
        .filter(|(position, _)| position.is_ok())
        .map(Piece::Game)
}

fn unpack(board: &str, rules: Arc<Rules>) -> Result<Prefaced, Fault> {
    let (pairs, radix) = board.strip_prefix("S9B").map_or((board, 32), |pairs| (pairs, 36));
    let values: Vec<u32> =
        pairs.chars().map(|c| c.to_digit(radix).ok_or(Fault::Symbol(c))).collect::<Result<_, _>>()?;
    if values.len() != 162 {
        return Err(Fault::Other(format!("this SudokuWiki board has {} characters, not 162", values.len())));
    }
    let codes: Vec<u32> = values.chunks(2).map(|pair| pair[0] * radix + pair[1]).collect();
    let read = |cell: Cell| {
        let index = cell.index();
        let saved = if radix == 36 { from_base_36(codes[index]) } else { from_base_32(&codes, cell, &rules) };
        saved.ok_or_else(|| Fault::cell(&pairs[2 * index..][..2], index, 9))
    };
    Ok(saved::game(&rules, &rules.cells().map(read).collect::<Result<Vec<_>, _>>()?))
}

/// 1 to 9 is a given, 10 to 18 an entry plus 9, and the rest a mask plus 18.
fn from_base_36(code: u32) -> Option<Saved> {
    match code {
        0..=9 => Some(Saved::given(Digit::new(code as usize))),
        10..=18 => Digit::new(code as usize - 9).map(Saved::Entry),
        _ => (code - 18 < 512).then(|| Saved::Marks(Digits::from_bits(code - 18))),
    }
}

/// A mask times 2, plus 1 for a given. Any other lone digit is an entry, unless a peer lists it.
fn from_base_32(codes: &[u32], cell: Cell, rules: &Rules) -> Option<Saved> {
    let marks = |cell: Cell| Digits::from_bits(codes[cell.index()] / 2);
    let is_given = |cell: Cell| codes[cell.index()] % 2 == 1;
    let is_listed = |digit| rules.peers(cell).iter().any(|&peer| !is_given(peer) && marks(peer).contains(digit));
    match marks(cell).single() {
        digit if is_given(cell) => digit.map(Saved::Given),
        Some(digit) if !is_listed(digit) => Some(Saved::Entry(digit)),
        _ => Some(Saved::Marks(marks(cell))),
    }
}
