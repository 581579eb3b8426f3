//! What a hand-set puzzle states, gathered before it is checked.

use serde_json::Value;

use super::HandSet;
use crate::board::{Boxes, Cell, Clue, ClueKind, Digit, Digits, Position, Rules, SIZES, Shape, ShapeError};
use crate::formats::read::Preface;
use crate::formats::read::exact::json::items;
use crate::formats::read::saved::{self, Saved};
use crate::formats::{Fault, pad_link, printable, quoted};

const LONGEST_NAME: usize = 60;
const LONGEST_PROSE: usize = 4000;

/// The rules that we lack and whose keys run their words together.
const LACKING: [(&str, &str); 20] = [
    ("sandwichsum", "sandwich sums"),
    ("littlekillersum", "little killer sums"),
    ("palindrome", "palindrome lines"),
    ("betweenline", "between lines"),
    ("quadruple", "quadruple circles"),
    ("regionsumline", "region sum lines"),
    ("entropicline", "entropic lines"),
    ("modularline", "modular lines"),
    ("zipperline", "zipper lines"),
    ("nabner", "nabner lines"),
    ("doublearrow", "double arrows"),
    ("slowthermometer", "slow thermometers"),
    ("lockout", "lockout lines"),
    ("xsum", "X-sums"),
    ("skyscraper", "skyscraper clues"),
    ("rowindexer", "row indexers"),
    ("columnindexer", "column indexers"),
    ("boxindexer", "box indexers"),
    ("fogofwar", "fog of war"),
    ("foglight", "fog of war"),
];

#[derive(Default)]
pub struct Draft {
    pub size: usize,
    pub cells: Vec<Saved>,
    /// The setter's own marks, which are part of the puzzle.
    pub limits: Vec<(Cell, Digits)>,
    /// Each cell's.
    pub regions: Vec<Option<usize>>,
    pub variants: Vec<&'static str>,
    pub clues: Vec<Clue>,
    pub title: String,
    pub author: String,
    pub prose: String,
    lacking: Vec<String>,
    left_out: Vec<&'static str>,
}

impl Draft {
    /// With the cells in reading order.
    pub fn new(rows: &[Value]) -> Result<(Self, Vec<&Value>), Fault> {
        let size = rows.len();
        if let Some(columns) = rows.iter().map(|row| items(row).len()).find(|&columns| columns != size) {
            return Err(Fault::GridShape { rows: size, columns });
        }
        SIZES.contains(&size).then_some(()).ok_or(ShapeError::Size(size))?;
        Ok((Self { size, ..Self::default() }, rows.iter().flat_map(items).collect()))
    }

    /// Both are counted from 1.
    pub fn cell(&self, row: i64, column: i64) -> Result<Cell, Fault> {
        let size = self.size;
        let index = |place: i64| usize::try_from(place).ok()?.checked_sub(1).filter(|&index| index < size);
        let cell = index(row).zip(index(column)).map(|(row, column)| Cell::new(row * size + column));
        cell.ok_or_else(|| {
            Fault::Other(format!("a clue or a region names r{row}c{column}, off the {size}x{size} board"))
        })
    }

    /// The digit of the cell with this index, if it has one.
    pub fn digit(&self, value: &Value, index: usize) -> Result<Option<Digit>, Fault> {
        match label(value).as_str() {
            "" => Ok(None),
            text => (text.parse().ok().filter(|&value| value <= self.size).and_then(Digit::new).map(Some))
                .ok_or_else(|| Fault::cell(text, index, self.size)),
        }
    }

    /// Notes a rule that we cannot play, by the words for it.
    pub fn lack(&mut self, rule: &str) {
        if self.lacking.len() < 8 && !self.lacking.iter().any(|known| known == rule) {
            self.lacking.push(rule.to_owned());
        }
    }

    /// The same, by the key that the puzzle has for it.
    pub fn lack_key(&mut self, key: &str) {
        match LACKING.iter().find(|(known, _)| key.eq_ignore_ascii_case(known)) {
            Some((key, name)) => self.lack(&format!("{name} (\"{key}\")")),
            None => self.lack(&quoted(key)),
        }
    }

    /// Notes something that may or may not stand for a rule.
    pub fn leave_out(&mut self, what: &'static str) {
        self.left_out.extend((!self.left_out.contains(&what)).then_some(what));
    }

    pub fn add_cage(&mut self, cells: Vec<Cell>, label: &str) {
        match label.parse().ok() {
            _ if is_fog(label) => self.lack("fog of war"),
            _ if cells.is_empty() => {}
            None if !label.is_empty() => {
                self.leave_out("cage labels that are not sums");
                self.clues.push(Clue::new(ClueKind::Cage, cells));
            }
            total => self.clues.push(Clue { kind: ClueKind::Cage, cells, total }),
        }
    }

    /// From the rules for neighbours with no dot.
    pub fn add_negative_dots(&mut self, no_consecutive: bool, no_double: bool) {
        let has_dots = self.clues.iter().any(|clue| matches!(clue.kind, ClueKind::White | ClueKind::Black));
        match (no_consecutive, no_double) {
            (true, true) => self.variants.push("all-dots"),
            (true, false) if has_dots => self.lack("non-consecutive neighbours except at dots (\"nonconsecutive\")"),
            (true, false) => self.variants.push("non-consecutive"),
            (false, true) => self.lack("a negative rule for black dots alone (\"ratio\")"),
            (false, false) => {}
        }
    }

    pub fn finish(mut self) -> HandSet {
        let (position, unplayed) = match self.positions() {
            Ok([played, unplayed]) => (Ok(played.clone()), Some(unplayed).filter(|unplayed| *unplayed != played)),
            Err(fault) => (Err(fault), None),
        };
        let name =
            |text: &str, nobody| Some(one_line(text, LONGEST_NAME)).filter(|name| !name.is_empty() && name != nobody);
        let title = match (name(&self.title, "Untitled"), name(&self.author, "Unknown")) {
            (title, Some(author)) => Some(format!("{} by {author}", title.as_deref().unwrap_or("A puzzle"))),
            (title, None) => title,
        };
        let warning = position.as_ref().ok().and_then(|position| self.warning(position.rules()));
        (position, Preface { title, warning, unplayed })
    }

    /// As it stands, and as it was set.
    fn positions(&mut self) -> Result<[Position; 2], Fault> {
        if self.regions.contains(&None) {
            self.lack("cells that lie in no box or region");
        }
        if !self.lacking.is_empty() {
            return Err(Fault::Other(format!(
                "this puzzle has a rule that is not supported: {}",
                self.lacking.join("; ")
            )));
        }
        let rules = Rules::new(self.shape()?)?;
        let without = |is_dropped: &dyn Fn(&Saved) -> bool| -> Vec<Saved> {
            self.cells.iter().map(|saved| if is_dropped(saved) { Saved::BLANK } else { *saved }).collect()
        };
        // The player's notes must not pass for the setter's.
        let played = without(&|saved| matches!(saved, Saved::Marks(_)) && !self.limits.is_empty());
        let unplayed = saved::position(&rules, &without(&|saved| !matches!(saved, Saved::Given(_))))?;
        let played = saved::position(&rules, &played).unwrap_or_else(|_| {
            self.leave_out("the entries and marks, since an entry breaks a rule");
            unplayed.clone()
        });
        Ok([played, unplayed].map(|mut position| {
            self.limits.iter().for_each(|&(cell, digits)| position.restrict(cell, digits));
            position
        }))
    }

    /// Regions that are boxes and cages that are windows or houses go by their usual names.
    fn shape(&self) -> Result<Shape, Fault> {
        let size = self.size;
        let labels = self.regions.iter().flatten().map(|&region| region.min(255) as u8).collect();
        let drawn = Rules::new(Shape { boxes: Boxes::Jigsaw(labels), ..Shape::plain(size) })?;
        let plain = |rows| Shape { boxes: Boxes::Regular { rows, columns: size / rows }, ..Shape::plain(size) };
        let has_same_boxes = |shape: &Shape| {
            Rules::new(shape.clone())
                .is_ok_and(|rules| rules.cells().all(|cell| rules.box_of(cell) == drawn.box_of(cell)))
        };
        let mut shape = (2..size).map(plain).find(has_same_boxes).unwrap_or_else(|| drawn.shape().clone());

        let is_house = |clue: &Clue, house: &[Cell]| {
            let adds_nothing =
                clue.kind == ClueKind::Cage && clue.total.is_none_or(|total| total == size * (size + 1) / 2);
            adds_nothing && clue.cells.len() == size && house.iter().all(|cell| clue.cells.contains(cell))
        };
        // SudokuPad's form has diagonals only as cages.
        let is_caged = |house: &Vec<Cell>| self.clues.iter().any(|clue| is_house(clue, house));
        let is_spelled_out = |word: &str| {
            let houses =
                if ["windoku", "diagonal"].contains(&word) { pad_link::houses_of(word, size) } else { Vec::new() };
            !houses.is_empty() && houses.iter().all(is_caged)
        };
        shape = shape.with_variants(|word| self.variants.contains(&word) || is_spelled_out(word));
        let rules = Rules::new(shape.clone())?;
        let is_known = |clue: &Clue| rules.houses().any(|house| is_house(clue, rules.cells_of(house)));
        shape.clues = self.clues.iter().filter(|clue| !is_known(clue)).take(Clue::MOST + 1).cloned().collect();
        Ok(shape)
    }

    fn warning(&self, rules: &Rules) -> Option<String> {
        let prose = self.prose.trim();
        let says_nothing = pattern!(r"(?i)^((normal|standard|classic) sudoku rules apply\.?|no rules provided.*)?$");
        let has_prose = !says_nothing.is_match(prose) && prose != pad_link::rules_in_words(rules);
        let mut names = vec!["Sudoku"];
        for name in rules.shape().kinds_of_constraint().into_iter().map(|constraint| constraint.name()) {
            names.extend((!names.contains(&name)).then_some(name));
        }
        let known = names.join(", ");
        let mut warning = format!("Hints and checks go only by these rules: {known}.");
        if !self.left_out.is_empty() {
            warning += &format!("\nLeft out: {}.", self.left_out.join("; "));
        }
        if has_prose {
            let lines = prose.lines().map(|line| one_line(line, LONGEST_PROSE)).filter(|line| !line.is_empty());
            let mut text = lines.collect::<Vec<_>>().join("\n");
            if let Some((end, _)) = text.char_indices().nth(LONGEST_PROSE) {
                text.replace_range(end.., "...");
            }
            warning += &format!("\nThe setter's words may ask for more:\n\n{text}");
        }
        (has_prose || !self.left_out.is_empty()).then_some(warning)
    }
}

fn one_line(text: &str, most: usize) -> String {
    printable(&text.split_whitespace().collect::<Vec<_>>().join(" "), most)
}

pub fn is_fog(label: &str) -> bool {
    ["fow", "foglight"].iter().any(|fog| label.eq_ignore_ascii_case(fog))
}

/// A string or a number as text, and nothing for anything else.
pub fn label(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().to_owned(),
        _ => value.as_f64().map(|number| number.to_string()).unwrap_or_default(),
    }
}

/// Whether a field switches something on or lists something.
pub fn is_set(value: &Value) -> bool {
    *value == true || *value == "true" || !items(value).is_empty()
}
