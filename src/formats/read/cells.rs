//! What the symbols in cells mean, which can depend on all the others.

use std::borrow::Cow;
use std::sync::Arc;

use super::Reading;
use super::rule_words::RuleWords;
use crate::board::{ALL_SIZES, Cell, Digit, Digits, Position, Rules, SIZES, ShapeError};
use crate::formats::Fault;

/// `x`, `X` and `0` are blanks too, but not in every alphabet.
pub const BLANKS: [char; 5] = ['.', '_', '*', '-', '?'];
const X: u8 = b'X' - b'A';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Blank,
    Number(u8),
    /// Counted from 0.
    Letter(u8),
}

impl Symbol {
    /// A cell written by itself: a symbol, a number as a spreadsheet prints it, or nothing.
    pub fn from_word(word: &str) -> Option<Self> {
        let mut symbols = word.chars();
        match (symbols.next(), symbols.next()) {
            (None, _) => Some(Self::Blank),
            (Some(digit @ '0'..='9'), None) => Some(Self::Number(digit as u8 - b'0')),
            (Some(letter @ ('a'..='z' | 'A'..='Z')), None) => {
                Some(Self::Letter(letter.to_ascii_uppercase() as u8 - b'A'))
            }
            (Some(other), None) => BLANKS.contains(&other).then_some(Self::Blank),
            _ if matches!(word, ".." | "--" | "__" | "-1" | "-1." | "-1.0") => Some(Self::Blank),
            _ => {
                let (whole, fraction) = word.split_once(['.', ',']).unwrap_or((word, ""));
                let is_whole = whole.bytes().all(|byte| byte.is_ascii_digit()) && fraction.bytes().all(|b| b == b'0');
                whole.parse().ok().filter(|_| is_whole && whole.len() <= 2).map(Self::Number)
            }
        }
    }

    /// The digit in each cell, or the index of the first word that is no cell of a board of this size.
    pub fn givens(words: &[&str], size: usize) -> Result<Vec<Option<Digit>>, usize> {
        let symbols = words.iter().enumerate().map(|(index, word)| Self::from_word(word).ok_or(index));
        digits(&symbols.collect::<Result<Vec<_>, _>>()?, size)
    }
}

/// From as many cells as a board has.
pub fn puzzle(givens: &[Option<Digit>], words: &RuleWords) -> Reading {
    Ok(Position::new(words.rules(givens.len().isqrt())?, givens)?)
}

/// `e`, for empty, is a blank in a 9x9 puzzle or row that has no other.
pub fn with_e_as_blank(text: &str) -> Cow<'_, str> {
    let symbols = || text.chars().filter(|&symbol| symbol.is_alphanumeric() || symbol == '.');
    let is_blank = symbols().all(|symbol| matches!(symbol, '1'..='9' | 'e')) && matches!(symbols().count(), 9 | 81);
    if is_blank { text.replace('e', ".").into() } else { text.into() }
}

pub fn is_blank(symbol: char) -> bool {
    BLANKS.contains(&symbol) || matches!(symbol, '0' | 'x' | 'X')
}

/// The side of a board with this many cells.
pub fn side(cell_count: usize) -> Option<usize> {
    SIZES.into_iter().find(|size| size * size == cell_count)
}

/// The digit in each cell, or the index of the first symbol that a board of this size does not have.
fn digits(symbols: &[Symbol], size: usize) -> Result<Vec<Option<Digit>>, usize> {
    let count = |wanted: &dyn Fn(Symbol) -> bool| symbols.iter().filter(|&&symbol| wanted(symbol)).count();
    let has = |wanted: &dyn Fn(Symbol) -> bool| size > 9 && count(wanted) > 0;
    let value = |symbol| match symbol {
        Symbol::Number(number) => usize::from(number),
        Symbol::Letter(letter) if letter != X => usize::from(letter) + 10,
        _ => 0,
    };
    let from_a =
        has(&|s| matches!(s, Symbol::Letter(_)) && value(s) > size) && !has(&|s| matches!(s, Symbol::Number(1..)));
    let x_is_value = from_a && size == 25 && count(&|s| s == Symbol::Letter(X)) <= size;
    // Zero is the lowest value where something else is the blank, or where it stands once in each row of a full grid.
    let zeros = count(&|s| s == Symbol::Number(0));
    let other_blank = has(&|s| matches!(s, Symbol::Blank | Symbol::Letter(X)));
    let full_in_letters = zeros == size && has(&|s| matches!(s, Symbol::Letter(_))) && !has(&|s| value(s) == size);
    let from_zero = !from_a && zeros > 0 && (other_blank || full_in_letters);

    let digit = |(index, &symbol): (usize, &Symbol)| {
        let value = match symbol {
            Symbol::Blank => return Ok(None),
            Symbol::Letter(X) if !x_is_value => return Ok(None),
            Symbol::Number(0) if !from_zero => return Ok(None),
            Symbol::Letter(letter) if from_a => usize::from(letter) + 1,
            _ => value(symbol) + usize::from(from_zero),
        };
        Digit::new(value).filter(|_| value <= size).map(Some).ok_or(index)
    };
    symbols.iter().enumerate().map(digit).collect()
}

/// One symbol for each cell.
pub fn read_symbols(text: &str, rules: impl Fn(usize) -> Result<Arc<Rules>, Fault>) -> Reading {
    let count = text.chars().count();
    // A samurai has 369 cells, or 441 with its gaps.
    let no_size = if matches!(count, 369 | 441) { Fault::Samurai } else { Fault::CellCount(count) };
    let has_regions = |&size: &usize| rules(size).err() != Some(ShapeError::NoBoxes(size).into());
    let size = side(count).or_else(|| ALL_SIZES.into_iter().find(|it| it * it == count).filter(has_regions));
    let size = size.ok_or(no_size)?;
    let words: Vec<&str> = text.split_inclusive(|_| true).collect();
    let unknown = |index: usize| Fault::cell(words[index], index, size);
    let givens = Symbol::givens(&words, size).map_err(unknown)?;
    // Among other blanks, a question mark is more likely a character that was lost on the way.
    if let Some(index) = text.find('?').filter(|_| text.contains(['.', '0'])) {
        return Err(unknown(index));
    }
    Ok(Position::new(rules(size)?, &givens)?)
}

/// A cell's candidates, less whatever decorates them.
pub fn group(word: &str, size: usize) -> Option<Digits> {
    let mut digits = Digits::NONE;
    for symbol in word.chars() {
        if "*#-+^@%&$<>".contains(symbol) || (size <= 9 && symbol.is_ascii_alphabetic()) {
            continue;
        }
        let digit = Digit::from_symbol(symbol.to_ascii_uppercase());
        digits.insert(digit.filter(|&digit| digit.value() <= size && !digits.contains(digit))?);
    }
    (!digits.is_empty()).then_some(digits)
}

/// A position from every cell's candidates. One digit alone is a given, unless an open peer still lists it.
pub fn from_marks(rules: Arc<Rules>, marks: &[Digits]) -> Reading {
    let lists = |peer: &Cell, digit| marks[peer.index()].len() > 1 && marks[peer.index()].contains(digit);
    let given = |cell: Cell| marks[cell.index()].single().filter(|&d| !rules.peers(cell).iter().any(|p| lists(p, d)));
    let givens: Vec<_> = rules.cells().map(given).collect();
    let mut position = Position::new(Arc::clone(&rules), &givens)?;
    rules.cells().for_each(|cell| position.restrict(cell, marks[cell.index()]));
    Ok(position)
}

/// Nine characters for each cell of a 9x9 board: the digit of that place, or a blank.
pub fn read_candidates(text: &str, rules: Arc<Rules>) -> Reading {
    let mut marks = [Digits::NONE; 81];
    for (index, symbol) in text.chars().enumerate().take(729).filter(|&(_, symbol)| !is_blank(symbol)) {
        let digit = Digit::from_index(index % 9);
        if symbol != digit.symbol() {
            let cause = format!("of 729 candidates, number {} must be {digit} or a blank: it is {symbol:?}", index + 1);
            return Err(Fault::Other(cause));
        }
        marks[index / 9].insert(digit);
    }
    from_marks(rules, &marks)
}
