//! A jigsaw's regions as a grid of their own: nine symbols, nine times each, and each connected.
//!
//! Such a grid is known only by its last row, so the rows are watched as they pass on to the loose reader.

use std::collections::VecDeque;

use crate::formats::read::rule_words::RuleWords;

/// The last rows of nine letters or digits, with their lines.
#[derive(Default)]
pub struct Watch(VecDeque<(usize, Vec<u8>)>);

impl Watch {
    /// The regions and their first line, if this line is their ninth row.
    pub fn push(&mut self, number: usize, line: &str) -> Option<(usize, RuleWords)> {
        let row: Vec<u8> = line.bytes().filter(|byte| byte.is_ascii_alphanumeric() || *byte == b'.').take(10).collect();
        if row.len() != 9 || row.contains(&b'.') {
            // Borders may stand between the rows.
            self.0.retain(|_| !row.iter().any(u8::is_ascii_alphanumeric) && row.len() < 9);
            return None;
        }
        self.0.drain(..self.0.len().saturating_sub(8));
        self.0.push_back((number, row));
        let labels: Vec<u8> = self.0.iter().filter(|_| self.0.len() == 9).flat_map(|(_, row)| row).copied().collect();
        let mut kinds = labels.clone();
        kinds.sort_unstable();
        kinds.dedup();
        let are_whole = kinds.len() == 9 && kinds.iter().all(|&label| connected(&labels, label) == 9);
        // Damaged regions in digits get the fault of a puzzle, but letters would pass for titles.
        let are_letters = (8..=10).contains(&kinds.len()) && labels.iter().all(u8::is_ascii_alphabetic);
        let words = || RuleWords::take(&format!("regions={}", String::from_utf8_lossy(&labels))).0;
        (are_whole || are_letters).then(|| (std::mem::take(&mut self.0)[0].0, words()))
    }
}

/// How many cells with the label are joined to the first of them.
fn connected(labels: &[u8], label: u8) -> usize {
    let mut joined = Vec::from_iter(labels.iter().position(|&other| other == label));
    let touch = |a: usize, b: usize| (a / 9).abs_diff(b / 9) + (a % 9).abs_diff(b % 9) == 1;
    let is_next = |joined: &[usize], cell: usize| !joined.contains(&cell) && joined.iter().any(|&at| touch(at, cell));
    let cells: Vec<usize> = (0..81).filter(|&cell| labels[cell] == label).collect();
    while let Some(&cell) = cells.iter().find(|&&cell| cells.len() == 9 && is_next(&joined, cell)) {
        joined.push(cell);
    }
    joined.len()
}
