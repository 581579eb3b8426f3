//! A link to SudokuPad, with the rules, the entries and the marks. It holds f-puzzles' JSON, which states each rule.

use serde_json::{Map, Value, json};

use super::{Credits, Fault};
use crate::board::look::Outside;
use crate::board::sketch::{CELL, Form, Paint, Patch, Spot};
use crate::board::{self, Boxes, Cell, Clue, Fixed, Key, Notation, Position, Rule, Rules, Site};
use crate::picture::arrowhead;

const PAGE: &str = "https://sudokupad.app/fpuzzles";
/// Marks a link as ours, so that its entries are known to be a player's and not a setter's own solve.
pub const SOURCE: &str = "pencilmark";
const LARGEST: usize = 16;
/// A drawn line's `width` of 1, and a text's `size` of 1, in hundredths of a cell.
pub const LINE_WIDTH: f64 = 50.0;
pub const LETTER_HEIGHT: f64 = 60.0;

pub fn write(position: &Position, credits: Credits) -> Result<String, Fault> {
    let json = to_json(position, credits)?.to_string();
    Ok(PAGE.to_owned() + &lz_str::compress_to_base64(json.as_str()))
}

pub fn to_json(position: &Position, credits: Credits) -> Result<Value, Fault> {
    let (rules, size, setter) = (position.rules(), position.rules().size(), credits.setter);
    let shape = rules.shape();
    if size > LARGEST {
        return Err(lacks(&format!("boards larger than {LARGEST}x{LARGEST}")));
    }
    let unmarked = position.unmarked();
    let cells = rules.cells().map(|cell| write_cell(position, &unmarked, cell)).collect::<Result<Vec<_>, _>>()?;
    let mut puzzle = Puzzle { fields: Map::new(), rules };
    puzzle.set("size", size);
    credits.bare_title().into_iter().for_each(|title| puzzle.set("title", title));
    credits.author().into_iter().for_each(|author| puzzle.set("author", author));
    puzzle.set("ruleset", setter.and_then(|setter| setter.prose.clone()).unwrap_or_else(|| rules_in_words(rules)));
    if let Some(solution) = setter.and_then(|setter| setter.solution.as_ref()) {
        puzzle.set("solution", solution.iter().map(|digit| digit.map_or(0, |digit| digit.value())).collect::<Vec<_>>());
    }
    if *position != position.puzzle() {
        puzzle.set("metadata", json!({"source": SOURCE}));
    }
    puzzle.set("grid", cells.chunks(size).collect::<Vec<_>>());
    shape.variants.iter().try_for_each(|&variant| puzzle.add_variant(variant))?;
    shape.clues.iter().for_each(|clue| puzzle.add_clue(clue));
    // Where the setter changed the rules, their words and solution say so again when the link is read.
    let is_stated = setter.is_some_and(|setter| setter.changes_rules);
    for clue in &shape.drawn {
        match () {
            () if is_stated => puzzle.add_clue(clue),
            () if clue.is_cage() => {
                let (cells, value) = (puzzle.names(&clue.cells), clue.value.map(|total| total.to_string()));
                puzzle.add("cage", json!({"cells": cells, "value": value, "outlineC": "#000000", "fontC": "#000000"}));
            }
            () => return Err(lacks("a clue that is only drawn")),
        }
    }
    shape.unnamed().for_each(|form| puzzle.add_sketch(form));
    Ok(puzzle.fields.into())
}

/// SudokuPad shows these to the player.
fn rules_in_words(rules: &Rules) -> String {
    let mut sentences: Vec<_> = rules.shape().rules_in_use().into_iter().map(|rule| rule.sentence).collect();
    // The order of the clues is not kept.
    sentences.sort_unstable();
    sentences.dedup();
    sentences.insert(0, "Normal sudoku rules apply.");
    sentences.join("\n")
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

    fn add_variant(&mut self, rule: Rule) -> Result<(), Fault> {
        match rule.key {
            Key::Flags { all, unless } => {
                if let Some(clue) = self.rules.shape().clues.iter().find(|clue| unless.contains(&clue.rule)) {
                    return Err(lacks(&format!("the {} rule together with {}s", rule.word, clue.rule.noun)));
                }
                for flag in all {
                    match flag.split_once(':') {
                        Some((list, item)) => self.add(list, item.into()),
                        None => self.set(flag, true),
                    }
                }
            }
            Key::Houses(key) => {
                for (_, house) in rule.houses(self.rules.size(), &[]) {
                    self.add(key, json!({"cells": self.names(&house)}));
                }
            }
            Key::List(_) => return Err(lacks(&format!("the {} rule", rule.word))),
        }
        Ok(())
    }

    fn add_sketch(&mut self, form: &Form) {
        let (size, cells) = (self.rules.size(), |length: i32| f64::from(length) / f64::from(CELL));
        let name = |at: Spot| format!("R{}C{}", cells(at.y + CELL / 2), cells(at.x + CELL / 2));
        // A side or a corner is given by the cells round it.
        let around = |at: Spot| {
            let both = |at: i32| if at % CELL == 0 { vec![at - CELL / 2, at + CELL / 2] } else { vec![at] };
            Vec::from_iter(
                both(at.y).into_iter().flat_map(|y| both(at.x).into_iter().map(move |x| name(Spot { x, y }))),
            )
        };
        let hex = |paint: Option<Paint>| paint.map_or("#FFFFFF00".to_owned(), Paint::hex);
        match *form {
            Form::Line { ref points, width, colour, has_head } => {
                let line = |points: &[Spot]| {
                    let names = Vec::from_iter(points.iter().copied().map(name));
                    json!({"lines": [names], "outlineC": colour.hex(), "width": f64::from(width) / LINE_WIDTH})
                };
                let mut shaft = line(points);
                // f-puzzles has no arrowheads, so one is drawn as a line that is not read back.
                if let ([.., back, tip], true) = (&points[..], has_head) {
                    let [back, tip] = [back, tip].map(|at| (at.x as f32, at.y as f32));
                    let mut head =
                        line(&arrowhead(back, tip, 13.0, 0.9).map(|(x, y)| Spot { x: x as i32, y: y as i32 }));
                    (head["fromConstraint"], shaft["arrowhead"]) = ("Arrowhead".into(), true.into());
                    self.add("line", head);
                }
                self.add("line", shaft);
            }
            Form::Patch(Patch { centre, width, height, is_round, angle, fill, rim }) => {
                let patch = json!({
                    "cells": around(centre), "width": cells(width), "height": cells(height), "angle": angle,
                    "baseC": hex(fill), "outlineC": hex(rim), "fontC": "#000000",
                });
                self.add(if is_round { "circle" } else { "rectangle" }, patch);
            }
            Form::Text { centre, ref text, height, colour } => {
                let size = f64::from(height) / LETTER_HEIGHT;
                self.add("text", json!({"cells": around(centre), "value": text, "fontC": colour.hex(), "size": size}));
            }
            Form::Cage { ref cells, ref label, colour } => {
                let cells = self.names(cells);
                self.add("cage", json!({"cells": cells, "value": label, "outlineC": colour.hex(), "fontC": "#000000"}));
            }
            Form::Shade { cell, colour } => {
                self.fields["grid"][cell.index() / size][cell.index() % size]["c"] = colour.hex().into();
            }
        }
    }

    fn add_clue(&mut self, clue: &Clue) {
        let (rule, size, cells) = (clue.rule, self.rules.size(), self.names(&clue.cells));
        let Key::List(list) = rule.key else { return };
        let (line, (first, second)) = (self.names(&clue.line(size)), clue.parts());
        let items = match rule.site {
            Site::Cell | Site::Cells if !list.lists_cell => cells.iter().map(|cell| json!({"cell": cell})).collect(),
            Site::Board | Site::Cell | Site::Cells | Site::Side | Site::Corner | Site::Area => {
                vec![json!({"cells": cells})]
            }
            Site::Twins => vec![json!({"cells": self.names(first), "cloneCells": self.names(second)})],
            Site::Line(_) => vec![json!({"lines": [line]})],
            Site::Arrow | Site::Pill => vec![json!({"cells": self.names(first), "lines": [line]})],
            Site::Outside | Site::Diagonal => Vec::from_iter(Outside::before(&clue.cells, size).map(|at| {
                let cell = format!("R{}C{}", at.row + 1, at.column + 1);
                let direction = [["UL", "UR"], ["DL", "DR"]][usize::from(at.down > 0)][usize::from(at.across > 0)];
                match rule.site {
                    Site::Outside => json!({"cell": cell}),
                    _ => json!({"cell": cell, "cells": cells, "direction": direction}),
                }
            })),
        };
        for mut item in items {
            match (clue.value, rule.value, list.fixed) {
                (_, board::Value::Digits, _) => item["values"] = clue.listed().into(),
                (Some(value), ..) if rule.site != Site::Pill => item["value"] = value.to_string().into(),
                (.., Fixed::Label) => item["value"] = rule.label.into(),
                _ => {}
            }
            self.add(list.keys[0], item);
        }
        if let Some((name, colour)) = list.redrawn {
            let colour = self.rules.shape().paint_of(clue).map_or(colour.to_owned(), Paint::hex);
            self.add("line", json!({"lines": [line], "outlineC": colour, "width": 0.3, "fromConstraint": name}));
        }
    }
}
