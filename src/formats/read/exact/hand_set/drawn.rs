//! The drawings of both kinds of JSON.

use serde_json::Value;

use super::draft::{HandSetDraft, is_set, label};
use super::{f_puzzles, scl};
use crate::board::sketch::{CELL, Form, Paint, Patch, Sketch, Spot};
use crate::formats::one_line;
use crate::formats::pad_link::{LETTER_HEIGHT, LINE_WIDTH};
use crate::formats::read::exact::json::items;

/// SudokuPad gives thicknesses in pixels, of which a cell has 64.
const PIXEL: f64 = CELL as f64 / 64.0;

fn number(value: &Value) -> Option<f64> {
    label(value).trim_end_matches("px").parse().ok().filter(|number: &f64| number.is_finite())
}

/// Kept far enough from overflow to be measured against the limits.
fn scaled(number: f64, unit: f64) -> i32 {
    (number * unit).round().clamp(-1e6, 1e6) as i32
}

fn length(value: &Value, usual: f64, unit: f64) -> i32 {
    scaled(number(value).unwrap_or(usual).abs(), unit)
}

/// `usual` is for a colour that is not given.
pub fn paint(value: &Value, usual: Option<Paint>) -> Option<Paint> {
    let name = label(value).to_ascii_lowercase();
    let named = [
        ("white", 0xffffff),
        ("black", 0),
        ("red", 0xff0000),
        ("green", 0x008000),
        ("blue", 0x0000ff),
        ("yellow", 0xffff00),
        ("orange", 0xffa500),
        ("purple", 0x800080),
    ];
    match name.as_str() {
        "" => usual,
        "none" | "transparent" => None,
        _ if let Some(&(_, colour)) = named.iter().find(|(known, _)| *known == name) => Some(Paint(colour)),
        hex if hex.trim_start_matches('#').chars().all(|it| it.is_ascii_hexdigit()) => Paint::from_hex(hex),
        _ => Some(Paint::GREY),
    }
}

/// On one line, and with nothing that a terminal would obey. What is over the limit stays so.
fn words(text: &str) -> String {
    one_line(text, Sketch::LONGEST_TEXT)
}

/// Whether it says that it only repeats a clue.
pub fn is_tagged(item: &Value) -> bool {
    let tags = ["fromConstraint", "isNewConstraint", "isLLConstraint"].map(|tag| f_puzzles::get(item, tag));
    tags.iter().any(|tag| !tag.is_null() && **tag != false)
}

/// From a name such as `R1C2`, which may be off the board or between cells.
fn named_spot(name: &Value) -> Option<Spot> {
    let name = label(name).to_ascii_lowercase();
    let (row, column) = name.strip_prefix('r')?.split_once('c')?;
    let at = |text: &str| number(&text.into()).map(|place| scaled(place - 0.5, CELL.into()));
    Some(Spot { x: at(column)?, y: at(row)? })
}

/// The middle of an item's `cells`, or of its `cell`.
fn centre_of(item: &Value) -> Option<Spot> {
    let names = items(f_puzzles::get(item, "cells")).iter().chain([f_puzzles::get(item, "cell")]);
    let spots = Vec::from_iter(names.filter_map(named_spot).take(Sketch::MOST));
    let mean = |of: fn(&Spot) -> i32| spots.iter().map(of).sum::<i32>().checked_div(spots.len() as i32);
    Some(Spot { x: mean(|it| it.x)?, y: mean(|it| it.y)? })
}

impl HandSetDraft {
    /// What could not be seen is dropped.
    pub fn draw(&mut self, form: Form) {
        let form = match form {
            Form::Line { ref points, width, .. } if points.len() < 2 || width == 0 => return,
            Form::Text { ref text, height, .. } if text.is_empty() || height == 0 => return,
            Form::Cage { ref cells, .. } if cells.is_empty() => return,
            Form::Shade { colour, .. } if colour.is_white() => return,
            Form::Patch(it) if it.fill.or(it.rim).is_none() || it.width.min(it.height) == 0 => return,
            // As a shade it gives way to the cursor and to hints.
            Form::Patch(patch @ Patch { centre, width: 95..=105, height: 95..=105, is_round: false, angle: 0, .. })
                if let Some((cell, colour)) = centre.cell(self.size).zip(patch.solid())
                    && centre.off_middle() == 0 =>
            {
                Form::Shade { cell, colour }
            }
            form => form,
        };
        // One more than the limit is enough to be refused.
        self.sketches.extend((self.sketches.len() <= Sketch::MOST).then(|| form.into()));
    }

    pub fn draw_cage(&mut self, spots: impl Iterator<Item = Spot>, label: &str, colour: Option<Paint>) {
        let mut cells = Vec::from_iter(spots.filter_map(|spot| spot.cell(self.size)));
        cells.sort_unstable();
        cells.dedup();
        match (colour.filter(|colour| !colour.is_white()), cells.first()) {
            (Some(colour), _) => self.draw(Form::Cage { cells, label: words(label), colour }),
            // With no outline, it is a way to write in a cell's corner.
            (None, Some(&first)) => {
                let Spot { x, y } = Spot::middle_of(first, self.size);
                let centre = Spot { x: x - 28, y: y - 32 };
                self.draw(Form::Text { centre, text: words(label), height: 25, colour: Paint::BLACK });
            }
            (None, None) => {}
        }
    }

    /// One item of f-puzzles' `line`, `circle`, `rectangle`, `text` or `cage`.
    pub fn draw_listed(&mut self, key: &str, item: &Value) {
        let get = |name| f_puzzles::get(item, name);
        let (text, rim) = (words(&label(get("value"))), paint(get("outlineC"), Some(Paint::BLACK)));
        let ink = paint(get("fontC"), Some(Paint::BLACK));
        match (key, centre_of(item)) {
            ("line", _) => {
                let (width, has_head) = (length(get("width"), 0.3, LINE_WIDTH), is_set(get("arrowhead")));
                for (line, colour) in
                    items(get("lines")).iter().zip(paint(get("outlineC"), Some(Paint::GREY)).iter().cycle())
                {
                    let points = items(line).iter().filter_map(named_spot).collect();
                    self.draw(Form::Line { points, width, colour: *colour, has_head });
                }
            }
            ("cage", _) => {
                self.draw_cage(items(get("cells")).iter().filter_map(named_spot), ink.map_or("", |_| &text), rim)
            }
            (_, Some(centre)) => {
                let [width, height] = ["width", "height"].map(|side| length(get(side), 0.5, CELL.into()));
                let (fill, angle) = (paint(get("baseC"), Some(Paint::WHITE)), angle(get("angle")));
                let height = if key == "text" {
                    length(get("size"), 1.0, LETTER_HEIGHT)
                } else {
                    self.draw(Form::Patch(Patch {
                        centre,
                        width,
                        height,
                        is_round: key == "circle",
                        angle,
                        fill,
                        rim,
                    }));
                    (width.min(height) * 6 / 10).clamp(20, CELL)
                };
                let text = turned(text, angle);
                ink.into_iter().for_each(|colour| self.draw(Form::Text { centre, text: text.clone(), height, colour }));
            }
            _ => {}
        }
    }

    /// A clue whose rule we do not know, as plainly as its fields allow.
    pub fn draw_unknown(&mut self, item: &Value) {
        let get = |name| f_puzzles::get(item, name);
        let (text, cells) = (words(&label(get("value"))), items(get("cells")));
        let spots = Vec::from_iter(cells.iter().filter_map(named_spot));
        let is_on_a_side = matches!(spots[..], [a, b] if a.gap(b) == CELL && (a.x == b.x || a.y == b.y));
        self.draw_listed("line", item);
        match centre_of(item) {
            Some(_) if !get("cell").is_null() && !cells.is_empty() => {
                self.draw_unknown(&serde_json::json!({"cell": get("cell"), "value": get("value")}))
            }
            Some(_) if cells.len() > 1 && !is_on_a_side => self.draw_cage(spots.into_iter(), &text, Some(Paint::BLACK)),
            Some(centre) => {
                let side = if is_on_a_side { 32 } else { 80 };
                let (fill, rim) = (Some(Paint::WHITE), Some(Paint::GREY));
                if centre.cell(self.size).is_some() || text.is_empty() {
                    let patch = Patch { centre, width: side, height: side, is_round: true, angle: 0, fill, rim };
                    self.draw(Form::Patch(patch));
                }
                self.draw(Form::Text {
                    centre,
                    text,
                    height: if is_on_a_side { 22 } else { 38 },
                    colour: Paint::BLACK,
                });
            }
            None => {}
        }
    }

    /// SudokuPad's own drawings, the lowest first.
    pub fn draw_layers(&mut self, puzzle: &Value) {
        let spot = |place: &Value| {
            let at = |index| number(place.get(index)?).map(|at| scaled(at, CELL.into()));
            Some(Spot { x: at(1)?, y: at(0)? })
        };
        for key in ["underlays", "lines", "arrows", "overlays"] {
            for item in items(scl::get(puzzle, key)).iter().filter(|item| !is_tagged(item)) {
                let get = |name| scl::get(item, name);
                if let Some(centre) = spot(get("center")) {
                    let [width, height] = ["width", "height"].map(|side| length(get(side), 0.5, CELL.into()));
                    let [fill, rim] = ["backgroundColor", "borderColor"].map(|name| paint(get(name), None));
                    let (is_round, angle) = (is_set(get("rounded")), angle(get("angle")));
                    self.draw(Form::Patch(Patch { centre, width, height, is_round, angle, fill, rim }));
                    let (text, height) =
                        (turned(words(&label(get("text"))), angle), length(get("fontSize"), 24.0, PIXEL));
                    if let Some(colour) = paint(get("textColor"), paint(get("color"), Some(Paint::BLACK))) {
                        self.draw(Form::Text { centre, text, height, colour });
                    }
                } else if !is_set(get("wayPoints")) {
                    self.leave_out("drawings that are neither lines, shapes nor text");
                } else if let Some(colour) = paint(get("color"), Some(Paint::GREY)) {
                    let points = items(get("wayPoints")).iter().filter_map(spot).collect();
                    let width = length(get("thickness"), 2.0, PIXEL);
                    self.draw(Form::Line { points, width, colour, has_head: key == "arrows" });
                }
            }
        }
    }
}

fn angle(value: &Value) -> i32 {
    scaled(number(value).unwrap_or(0.0), 1.0).rem_euclid(360)
}

/// Text is drawn upright, so a sign that points is swapped for the one that points as it would.
fn turned(text: String, angle: i32) -> String {
    let signs = [[">", "v", "<", "^"], ["→", "↓", "←", "↑"], ["↘", "↙", "↖", "↗"]];
    let turn = |round: &[&str; 4]| {
        let place = round.iter().position(|sign| *sign == text)?;
        Some(round[(place + (angle as usize + 45) / 90) % 4].to_owned())
    };
    signs.iter().find_map(turn).unwrap_or(text)
}
