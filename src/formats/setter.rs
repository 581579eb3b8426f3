//! What the setter of a hand-set puzzle says of it, beyond the rules that we can read.

use super::{one_line, puzzle_line};
use crate::board::{Cell, Digit, Position, Shape};
use crate::logic;
use crate::search::Verdict;

/// In characters.
const LONGEST_PROSE: usize = 10_000;

/// How far our rules account for a hand-set puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Understood {
    /// They give one solution, which is the setter's.
    Fully,
    /// They leave several, and do not rule out the setter's.
    Partly,
    /// They have no solution, or rule out the setter's.
    No,
}

impl Understood {
    pub fn id(self) -> &'static str {
        ["fully", "partly", "no"][self as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setter {
    /// The puzzle's title ends with it too.
    pub author: Option<String>,
    /// The rules in words. Its only control character is the newline.
    pub prose: Option<String>,
    /// A cell that the setter does not check is `None`.
    pub solution: Option<Vec<Option<Digit>>>,
    /// What the puzzle has that we could not read.
    pub left_out: Vec<String>,
    /// The clues cannot hold as we read them, so they are only drawn.
    pub changes_rules: bool,
}

impl Setter {
    /// A title or an author, as it is kept. The editors' placeholders are no names.
    pub fn name(text: &str) -> Option<String> {
        const LONGEST: usize = 60;
        let name = one_line(text, LONGEST);
        (!["", "Untitled", "Unknown"].contains(&name.as_str())).then_some(name)
    }

    /// Text from outside, as it is kept: a line to a paragraph, with nothing that a terminal would obey.
    pub fn tidy(prose: &str) -> Option<String> {
        let tidy = |line| one_line(line, LONGEST_PROSE);
        let mut text = prose.lines().map(tidy).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n");
        if let Some((end, _)) = text.char_indices().nth(LONGEST_PROSE) {
            text.replace_range(end.., "...");
        }
        let is_placeholder = text.is_empty() || text.to_ascii_lowercase().starts_with("no rules provided");
        (!is_placeholder).then_some(text)
    }

    /// From a value for each cell, where all but a digit of the board leaves the cell unchecked.
    pub fn read_solution(values: impl Iterator<Item = Option<Digit>>, size: usize) -> Option<Vec<Option<Digit>>> {
        let cells: Vec<_> = values.map(|digit| digit.filter(|digit| digit.value() <= size)).collect();
        (cells.len() == size * size && cells.iter().any(Option::is_some)).then_some(cells)
    }

    pub fn solution_line(&self) -> Option<String> {
        Some(puzzle_line::write_cells(self.solution.clone()?))
    }

    /// The solution, if it leaves no cell unchecked.
    pub fn whole_solution(&self) -> Option<Vec<Digit>> {
        self.solution.as_ref()?.iter().copied().collect()
    }

    /// The prose, unless it only repeats what we would say of these rules.
    pub fn own_words(&self, shape: &Shape) -> Option<&str> {
        let kinds = shape.rules_in_use();
        let is_ours = |line: &str| {
            let usual = line.to_ascii_lowercase().replace("standard", "normal").replace("classic", "normal");
            usual.trim_end_matches('.') == "normal sudoku rules apply" || kinds.iter().any(|kind| kind.sentence == line)
        };
        self.prose.as_deref().filter(|prose| !prose.lines().all(is_ours))
    }

    /// Whether the puzzle may have a solution that is the setter's. A long search gets the benefit of the doubt.
    pub fn fits(&self, puzzle: &Position) -> bool {
        self.filled_in(puzzle).is_some_and(|position| !logic::plainly_has_no_solution(&position))
    }

    /// The puzzle with as much of the solution as there is, unless that clashes.
    pub(super) fn filled_in(&self, puzzle: &Position) -> Option<Position> {
        let mut position = puzzle.clone();
        for (index, &digit) in self.solution.iter().flatten().enumerate() {
            let cell = Cell::new(index);
            match (digit, position.value(cell)) {
                (Some(digit), None) if position.has(cell.with(digit)) => position.place(cell.with(digit)),
                (Some(digit), held) if held != Some(digit) => return None,
                _ => {}
            }
        }
        Some(position)
    }

    /// `verdict` is about the puzzle as we read it.
    pub fn understood(&self, verdict: &Verdict) -> Understood {
        let agrees = |grid: &[Digit]| {
            self.solution.iter().flatten().zip(grid).all(|(theirs, ours)| theirs.is_none_or(|theirs| theirs == *ours))
        };
        match verdict {
            _ if self.changes_rules => Understood::No,
            Verdict::Unique(grid) if agrees(grid) => Understood::Fully,
            Verdict::Several => Understood::Partly,
            _ => Understood::No,
        }
    }
}
