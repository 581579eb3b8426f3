//! A library line, wherever on its line it starts.

use crate::formats::library_line;
use crate::formats::read::Reading;

pub fn read(line: &str) -> Option<Reading> {
    line.match_indices(':').take(8).find_map(|(at, _)| {
        let fields: Vec<_> = line[at + 1..].splitn(5, ':').collect();
        let [code, _digits, grid, _removed, _] = fields[..] else { return None };
        let is_grid =
            grid.len() > 40 && !grid.contains([' ', ',']) && grid.contains(|c: char| c == '.' || c.is_ascii_digit());
        (is_grid && code.starts_with(|c: char| c.is_ascii_digit())).then(|| library_line::read(&line[at..]))
    })
}
