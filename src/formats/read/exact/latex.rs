//! LaTeX's `sudoku` and `sudoku-block` environments, whose rows look like `|2| |5|…|.`

use super::{Document, End, Format, Piece, Pieces};
use crate::formats::Fault;
use crate::formats::read::Reading;
use crate::formats::read::cells::{self, Symbol};
use crate::formats::read::rule_words::RuleWords;

pub const FORMAT: Format = Format {
    opens: |line| line.contains('\\') && BEGINNINGS.iter().any(|begin| without_comment(line).contains(begin)),
    // One may begin on the line where another ends.
    ends: |_, line| End::with_line_if(without_comment(line).rfind(r"\end{") > without_comment(line).rfind(r"\begin{")),
    read: |document| Ok(read(document).unwrap_or(vec![(document.first_line, Piece::Loose(None))])),
};

const BEGINNINGS: [&str; 2] = [r"\begin{sudoku}", r"\begin{sudoku-block}"];

fn without_comment(line: &str) -> &str {
    line.split('%').next().unwrap_or_default()
}

fn read(document: &Document) -> Option<Pieces> {
    let text: String = document.text.lines().flat_map(|line| [without_comment(line), "\n"]).collect();
    let (mut line, mut pieces) = (document.first_line, Vec::new());
    for (index, part) in text.split(r"\begin{sudoku").enumerate() {
        if index > 0 {
            let body = part.split_once('}')?.1.split(r"\end").next().filter(|body| body.contains("|."))?;
            pieces.push(grid(body, line));
        }
        line += part.matches('\n').count();
    }
    Some(pieces.into_iter().map(|(line, reading)| (line, Piece::Puzzle(reading))).collect())
}

fn grid(body: &str, first_line: usize) -> (usize, Reading) {
    let (mut words, mut line) = (Vec::new(), first_line);
    for row in body.split('.').filter(|row| !row.trim().is_empty()) {
        line += row.matches('\n').count();
        let inside = row.trim().strip_prefix('|').unwrap_or(row);
        let cells: Vec<&str> = inside.strip_suffix('|').unwrap_or(inside).split('|').map(str::trim).collect();
        if cells.len() != 9 {
            return (line, Err(Fault::RowLength { found: cells.len(), wanted: 9 }));
        }
        words.extend(cells);
    }
    let reading = match words.len() {
        81 => Symbol::givens(&words, 9).map_err(|at| Fault::cell(words[at], at, 9)),
        count => Err(Fault::GridShape { rows: count / 9, columns: 9 }),
    };
    (first_line, reading.and_then(|givens| cells::puzzle(&givens, &RuleWords::default())))
}
