//! Seeded damage to good input. `PENCILMARK_FUZZ=100` makes every such test a hundred times as long.

use super::*;
use crate::formats::TextFormat;

pub fn rounds(usual: usize) -> usize {
    usual * std::env::var("PENCILMARK_FUZZ").map_or(1, |times| times.parse().unwrap())
}

const SCRAPS: [&str; 32] = [
    "\n",
    "\n\n",
    "\r",
    " ",
    "\t",
    ",",
    "|",
    "-",
    "+",
    ".",
    "0",
    "9",
    "G",
    "x",
    ":",
    "\"",
    "[",
    "]",
    "{",
    "}",
    "<",
    "#",
    "=",
    "é",
    "\u{1b}[",
    "\0",
    "99999999999999999999",
    "-1",
    "null",
    " variant=windoku",
    "\n[State]\n",
    "\nI005\n",
];

/// A few cuts, copies and insertions.
pub fn damage(text: &[u8], random: &mut Random) -> Vec<u8> {
    let mut bytes = text.to_vec();
    for _ in 0..=random.below(4) {
        let start = random.below(bytes.len() + 1);
        let reach = [2, 2, 12, 200][random.below(4)];
        let end = bytes.len().min(start + random.below(reach));
        let piece = match random.below(5) {
            0 => Vec::new(),
            1 => bytes[start..end].repeat(2),
            2 => vec![random.below(256) as u8],
            3 => vec![b'0' + random.below(10) as u8],
            _ => SCRAPS[random.below(SCRAPS.len())].into(),
        };
        bytes.splice(start..end, piece);
    }
    bytes
}

#[test]
fn no_input_panics_or_gets_a_control_character_through() {
    let mut random = Random::new(4);
    let mut samples = forms::samples();
    for size in [4, 6, 9, 16] {
        let position = scattered(Shape::under(size, if size == 6 { "diagonal" } else { "" }), &mut random);
        samples.extend(TextFormat::ALL.into_iter().filter_map(|format| format.write(&position).ok()));
    }
    samples.extend(exact::games().into_iter().chain(exact::keyed()).chain(exact::jigsaws()).chain(clues::samples()));
    let grid = plain(PUZZLE, ".", "");
    samples.push(format!("[Puzzle]\n{grid}[State]\n{grid}[PencilMarks]\n{}", "7,,,,,,,,\n".repeat(9)));
    samples.extend(["3x2x:1s2n3".to_owned(), "123456789".repeat(81), format!("{grid}I007\nE12009")]);
    for _ in 0..rounds(3000) {
        let text =
            (0..=random.below(2)).map(|_| random.pick(&samples).unwrap().as_str()).collect::<Vec<_>>().join("\n");
        let bytes = damage(text.as_bytes(), &mut random);
        let found = std::panic::catch_unwind(|| read(&bytes));
        let is_fine = found.is_ok_and(|found| !found.concat().contains(char::is_control));
        assert!(is_fine, "{:?}", String::from_utf8_lossy(&bytes));
    }
}
