//! The two ways to fill a rectangle's corners with a pair, which a screen can draw and words must spell out.

use crate::board::{Cell, Digit};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corners {
    /// The top left and the bottom right.
    pub span: [Cell; 2],
    /// The top row of the first way.
    pub pair: [Digit; 2],
    /// The word between the two ways.
    pub joint: &'static str,
}

impl Corners {
    /// "3 5 over 5 3 or 5 3 over 3 5." It ends a sentence.
    pub(super) fn in_words(self, in_numbers: bool) -> String {
        let [a, b] = self.pair.map(|digit| digit.name(in_numbers));
        format!("{a} {b} over {b} {a} {} {b} {a} over {a} {b}.", self.joint)
    }
}
