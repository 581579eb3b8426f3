//! Digits and sets of digits.

use std::fmt;
use std::ops::{Sub, SubAssign};

use derive_more::{BitAnd, BitAndAssign, BitOr, BitOrAssign};

use super::Candidate;

const SYMBOLS: &[u8; Digit::MAX] = b"123456789ABCDEFGHIJKLMNOP";

/// A value from 1 to 25, written `1`-`9` and then `A`-`P`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

impl Digit {
    pub const MAX: usize = 25;

    /// The digit worth `value`, counted from 1.
    pub fn new(value: usize) -> Option<Self> {
        (1..=Self::MAX).contains(&value).then(|| Self(value as u8 - 1))
    }

    /// The digit at `index`, counted from 0.
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::MAX);
        Self(index as u8)
    }

    /// Reads `1`-`9` or upper-case `A`-`P`.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '1'..='9' => Some(Self(symbol as u8 - b'1')),
            'A'..='P' => Some(Self(symbol as u8 - b'A' + 9)),
            _ => None,
        }
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn value(self) -> usize {
        self.0 as usize + 1
    }

    pub const fn symbol(self) -> char {
        SYMBOLS[self.0 as usize] as char
    }

    /// The symbol, or `10` to `25` in place of a letter.
    pub(crate) fn name(self, numbers: bool) -> String {
        if numbers { self.value().to_string() } else { self.to_string() }
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.symbol())
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of digits. Iterates from the lowest.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, BitAnd, BitAndAssign, BitOr, BitOrAssign)]
pub struct Digits(u32);

impl Digits {
    /// The digits that some candidates have among them.
    pub fn of(candidates: &[Candidate]) -> Self {
        candidates.iter().map(|candidate| candidate.digit).collect()
    }

    pub const NONE: Self = Self(0);

    /// Every digit of a board of `size`.
    pub const fn all(size: usize) -> Self {
        Self((1 << size) - 1)
    }

    pub const fn only(digit: Digit) -> Self {
        Self(1 << digit.0)
    }

    /// Bit `i` stands for the digit of index `i`.
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    pub const fn bits(self) -> u32 {
        self.0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.0 & 1 != 0
    }

    pub const fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    #[must_use]
    pub const fn with(self, digit: Digit) -> Self {
        Self(self.0 | 1 << digit.0)
    }

    #[must_use]
    pub const fn without(self, digit: Digit) -> Self {
        Self(self.0 & !(1 << digit.0))
    }

    pub const fn insert(&mut self, digit: Digit) {
        *self = self.with(digit);
    }

    pub const fn remove(&mut self, digit: Digit) {
        *self = self.without(digit);
    }

    pub fn first(self) -> Option<Digit> {
        (self.0 != 0).then(|| Digit(self.0.trailing_zeros() as u8))
    }

    /// The one digit in the set, if there is exactly one.
    pub fn single(self) -> Option<Digit> {
        self.first().filter(|_| self.0 & (self.0 - 1) == 0)
    }

    /// The two digits in the set, if there are exactly two.
    pub fn pair(self) -> Option<[Digit; 2]> {
        let low = self.first()?;
        Some([low, self.without(low).single()?])
    }

    pub const fn iter(self) -> DigitsIter {
        DigitsIter(self.0)
    }
}

#[derive(Clone)]
pub struct DigitsIter(u32);

impl Iterator for DigitsIter {
    type Item = Digit;

    fn next(&mut self) -> Option<Digit> {
        let digit = Digits(self.0).first()?;
        self.0 &= self.0 - 1;
        Some(digit)
    }
}

impl IntoIterator for Digits {
    type Item = Digit;
    type IntoIter = DigitsIter;

    fn into_iter(self) -> DigitsIter {
        self.iter()
    }
}

impl FromIterator<Digit> for Digits {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::NONE, Self::with)
    }
}

impl Sub for Digits {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl SubAssign for Digits {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

/// The symbols side by side: `158`.
impl fmt::Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|digit| digit.fmt(f))
    }
}

impl fmt::Debug for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{self}}}")
    }
}
