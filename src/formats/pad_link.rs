//! A link to SudokuPad, with the rules, the entries and the marks. It holds f-puzzles' JSON, which states each rule.

use serde_json::{Map, Value, json};

use super::{Credits, Fault};
use crate::board::{Boxes, Cell, Clue, ClueKind, Notation, Position, Rules, VARIANTS};

const PAGE: &str = "https://sudokupad.app/fpuzzles";
/// Marks a link as ours, so that its entries are known to be a player's and not a setter's own solve.
pub const SOURCE: &str = "pencilmark";
const LARGEST: usize = 16;

pub fn write(position: &Position, credits: Credits) -> Result<String, Fault> {
    let json = to_json(position, credits)?.to_string();
    Ok(PAGE.to_owned() + &lz_str::compress_to_base64(json.as_str()))
}

pub fn to_json(position: &Position, Credits { title, setter }: Credits) -> Result<Value, Fault> {
    let (rules, size) = (position.rules(), position.rules().size());
    let shape = rules.shape();
    if size > LARGEST {
        return Err(lacks(&format!("boards larger than {LARGEST}x{LARGEST}")));
    }
    let unmarked = position.unmarked();
    let cells = rules.cells().map(|cell| write_cell(position, &unmarked, cell)).collect::<Result<Vec<_>, _>>()?;
    let mut puzzle = Puzzle { fields: Map::new(), rules };
    puzzle.set("size", size);
    title.into_iter().for_each(|title| puzzle.set("title", title));
    puzzle.set("ruleset", setter.and_then(|setter| setter.prose.clone()).unwrap_or_else(|| rules_in_words(rules)));
    if let Some(solution) = setter.and_then(|setter| setter.solution.as_ref()) {
        puzzle.set("solution", solution.iter().map(|digit| digit.map_or(0, |digit| digit.value())).collect::<Vec<_>>());
    }
    if *position != position.puzzle() {
        puzzle.set("metadata", json!({"source": SOURCE}));
    }
    puzzle.set("grid", cells.chunks(size).collect::<Vec<_>>());
    shape.constraints.iter().try_for_each(|variant| puzzle.add_variant(variant.word()))?;
    shape.clues.iter().for_each(|clue| puzzle.add_clue(clue));
    // Where the setter changed the rules, their words and solution say so again when the link is read.
    let is_stated = setter.is_some_and(|setter| setter.changes_rules);
    for clue in &shape.drawn {
        match clue.kind {
            _ if is_stated => puzzle.add_clue(clue),
            ClueKind::Cage => {
                let (cells, value) = (puzzle.names(&clue.cells), clue.total.map(|total| total.to_string()));
                puzzle.add("cage", json!({"cells": cells, "value": value, "outlineC": "#000000", "fontC": "#000000"}));
            }
            _ => return Err(lacks("a clue that is only drawn")),
        }
    }
    Ok(puzzle.fields.into())
}

/// SudokuPad shows these to the player.
fn rules_in_words(rules: &Rules) -> String {
    let mut sentences: Vec<_> = rules.shape().kinds_of_constraint().into_iter().map(|kind| kind.rule()).collect();
    // The order of the clues is not kept.
    sentences.sort_unstable();
    sentences.dedup();
    sentences.insert(0, "Normal sudoku rules apply.");
    sentences.join("\n")
}

/// The houses that a variant adds to a board, if it fits one of this size and needs no boxes.
pub fn houses_of(word: &str, size: usize) -> Vec<Vec<Cell>> {
    let variants = VARIANTS.iter().filter(|variant| variant.word() == word && variant.sizes().contains(&size));
    variants.flat_map(|variant| variant.houses(size, &[])).map(|(_, cells)| cells).collect()
}

fn lacks(what: &str) -> Fault {
    Fault::Other(format!("a SudokuPad link cannot hold {what}"))
}

fn write_cell(position: &Position, unmarked: &Position, cell: Cell) -> Result<Value, Fault> {
    let (rules, marks) = (position.rules(), position.candidates(cell));
    let mut fields = match position.value(cell) {
        Some(digit) if position.is_given(cell) => json!({"value": digit.value(), "given": true}),
        Some(digit) => json!({"value": digit.value()}),
        None if marks == unmarked.candidates(cell) => json!({}),
        None if marks.is_empty() => return Err(lacks("a cell that has no candidate")),
        None => json!({"centerPencilMarks": marks.iter().map(|digit| digit.value()).collect::<Vec<_>>()}),
    };
    if rules.shape().boxes != Boxes::usual(rules.size()) {
        fields["region"] = rules.number(rules.box_of(cell)).into();
    }
    Ok(fields)
}

struct Puzzle<'a> {
    fields: Map<String, Value>,
    rules: &'a Rules,
}

impl Puzzle<'_> {
    fn set(&mut self, key: &str, value: impl Into<Value>) {
        self.fields.insert(key.to_owned(), value.into());
    }

    fn add(&mut self, key: &str, item: Value) {
        if let Value::Array(items) = self.fields.entry(key).or_insert(json!([])) {
            items.push(item);
        }
    }

    fn names(&self, cells: &[Cell]) -> Vec<String> {
        cells.iter().map(|&cell| self.rules.cell_name(cell, Notation::RowColumn).to_ascii_uppercase()).collect()
    }

    fn add_variant(&mut self, word: &str) -> Result<(), Fault> {
        let has_dots =
            self.rules.shape().clues.iter().any(|clue| matches!(clue.kind, ClueKind::White | ClueKind::Black));
        match word {
            "diagonal" => ["diagonal+", "diagonal-"].into_iter().for_each(|key| self.set(key, true)),
            "windoku" => {
                for window in houses_of(word, self.rules.size()) {
                    self.add("extraregion", json!({"cells": self.names(&window)}));
                }
            }
            "anti-knight" => self.set("antiknight", true),
            "anti-king" => self.set("antiking", true),
            "disjoint" => self.set("disjointgroups", true),
            "non-consecutive" if has_dots => return Err(lacks("the non-consecutive rule together with dots")),
            "non-consecutive" => self.set("nonconsecutive", true),
            "all-dots" => {
                self.set("nonconsecutive", true);
                self.add("negative", "ratio".into());
            }
            "all-xv" => self.add("negative", "xv".into()),
            _ => return Err(lacks(&format!("the {word} rule"))),
        }
        Ok(())
    }

    fn add_clue(&mut self, clue: &Clue) {
        let cells = self.names(&clue.cells);
        // SudokuPad draws a whisper or a renban only from a plain line.
        let mut add_drawn = |key, name, colour| {
            self.add(key, json!({"lines": [cells]}));
            self.add("line", json!({"lines": [cells], "outlineC": colour, "width": 0.3, "fromConstraint": name}));
        };
        match (clue.kind, clue.total) {
            (ClueKind::Whisper, _) => add_drawn("whispers", "Whispers", "#67F067"),
            (ClueKind::Renban, _) => add_drawn("renban", "Renban", "#F067F0"),
            (ClueKind::Cage, Some(total)) => {
                self.add("killercage", json!({"cells": cells, "value": total.to_string()}))
            }
            (ClueKind::Cage, None) => self.add("killercage", json!({"cells": cells})),
            (ClueKind::Thermo, _) => self.add("thermometer", json!({"lines": [cells]})),
            (ClueKind::Arrow, _) => self.add("arrow", json!({"cells": [cells[0]], "lines": [cells]})),
            (ClueKind::White, _) => self.add("difference", json!({"cells": cells})),
            (ClueKind::Black, _) => self.add("ratio", json!({"cells": cells})),
            (ClueKind::X, _) => self.add("xv", json!({"cells": cells, "value": "X"})),
            (ClueKind::V, _) => self.add("xv", json!({"cells": cells, "value": "V"})),
            (ClueKind::Even | ClueKind::Odd, _) => {
                cells.iter().for_each(|cell| self.add(clue.kind.rule().word, json!({"cell": cell})));
            }
        }
    }
}
