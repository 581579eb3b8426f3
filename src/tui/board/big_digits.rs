//! Digits five columns wide, drawn with half blocks, for cells with room to spare.

use crate::board::Digit;

pub(super) const WIDTH: i32 = 5;
const PIXELS_HIGH: i32 = 7;

const FONT: [&str; PIXELS_HIGH as usize] = [
    "  #   ###  ###    # ##### ### ##### ###  ### ",
    " ##  #   ##   #  ## #    #        ##   ##   #",
    "  #      #    # # # #### #       # #   ##   #",
    "  #     #   ## #  #     #####   #   ###  ####",
    "  #    #      ######    ##   #  #  #   #    #",
    "  #   #   #   #   # #   ##   #  #  #   #    #",
    " ### ##### ###    #  ###  ###   #   ###  ### ",
];

/// The character at a column of the digit and a line of a cell `height` lines high.
pub(super) fn block(digit: Digit, column: i32, line: i32, height: i32) -> char {
    let lit = |pixel: i32| {
        let row = usize::try_from(pixel - (2 * height - PIXELS_HIGH + 1) / 2).ok().and_then(|row| FONT.get(row));
        row.and_then(|row| row.as_bytes().get(digit.index() * WIDTH as usize + column as usize)) == Some(&b'#')
    };
    match (lit(2 * line), lit(2 * line + 1)) {
        (true, true) => '█',
        (true, false) => '▀',
        (false, true) => '▄',
        (false, false) => ' ',
    }
}
